"""The source tree has the shape that docs/architecture.md describes."""

import re
import unittest
from collections import Counter

from cli import SOURCE

SRC = SOURCE / "src"
MOST_FILES = 27

# The layers that each layer stands on. It may include those, and whatever they may include.
BELOW = {
    "base": [],
    "text": ["base"],
    "model": ["base"],
    "verify": ["model"],
    "io": ["model", "text"],
    "solve": ["verify"],
    "layout": ["model"],
    "broadcast": ["model", "text"],
    "document": ["io", "broadcast"],
    "render": ["broadcast"],
    "teach": ["solve", "layout", "document", "render"],
    "workspace": ["teach"],
    "cli": ["teach"],
    "app": ["workspace"],
    "libexec": ["io"],
    "mpi": ["broadcast", "io"],
}

# Headers that are the same on every system: C's own, pthreads, and those of the libraries.
PORTABLE = re.compile(
    r"<(errno|float|limits|locale|math|std\w+|string|pthread"
    r"|glib|glib-object|glib/gi18n|glib/gstdio|gio/gio|gtk/gtk|adwaita|cairo[-\w]*|pango/\w+"
    r"|archive\w*|cgraph|Clp_C_Interface|libxml/\w+|matio|mpi|uchardet|zlib)\.h")
# What such headers declare all the same, and other signs of one system.
UNPORTABLE = re.compile(
    r'\b(fmemopen|open_memstream|realpath|uselocale|isatty|fsync|getpid|g_(unix|win32)_\w+) \('
    r'|"/(dev|proc|tmp|usr)/|\b(G_OS_\w+|_WIN32|__GLIBC__|__linux__)\b')


def may_include(layer):
    return {layer}.union(*map(may_include, BELOW[layer]))


def sources():
    return sorted(SRC.glob("*/**/*.[ch]"))


def includes():
    for path in sources():
        layer = path.relative_to(SRC).parts[0]
        for header in re.findall(r'^#include ([<"].*)[>"]', path.read_text(), re.MULTILINE):
            yield path.name, layer, header


class Layout(unittest.TestCase):
    def test_layers_include_only_those_below_them(self):
        own = [(name, layer, header[1:]) for name, layer, header in includes()
               if header.startswith('"') and header != '"pt-config.h']
        self.assertGreater(len(own), 100)
        self.assertEqual([(name, header) for name, layer, header in own
                          if header.split("/")[0] not in may_include(layer)], [])

    def test_the_verifier_calls_no_code_that_a_search_could_use(self):
        text = "".join(path.read_text() for path in (SRC / "verify").glob("*.[ch]"))
        used = set(re.findall(r"\bpt_[a-z]+|g_auto\w* \(Pt\w+", text))
        self.assertEqual(used, {"pt_verify"})

    def test_only_the_window_uses_gtk(self):
        users = {layer for _, layer, header in includes() if re.match("<(g[td]k/|adwaita)", header)}
        self.assertEqual(users, {"app"})

    def test_only_the_platform_module_knows_the_system(self):
        def signs(path):
            text = path.read_text()
            headers = re.findall(r"^#include (<.*)>", text, re.MULTILINE)
            return ([header for header in headers if not PORTABLE.fullmatch(header)]
                    + [match[0] for match in UNPORTABLE.finditer(text)])

        platform = SRC / "base/platform"
        self.assertLessEqual({"<unistd.h", "fmemopen (", '"/dev/'},
                             set(signs(platform / "unix/pt-unix-streams.c")))
        self.assertEqual([(path.name, sign) for path in sources() if platform not in path.parents
                          for sign in signs(path)], [])

    def test_no_type_is_defined_twice(self):
        names = Counter(name for path in sources()
                        for name in re.findall(r"^\} (Pt\w+);", path.read_text(), re.MULTILINE))
        self.assertGreater(len(names), 100)
        self.assertEqual([name for name, count in names.items() if count > 1], [])

    def test_no_folder_is_crowded(self):
        sizes = Counter(path.parent for path in sources())
        self.assertEqual({folder: n for folder, n in sizes.items() if n > MOST_FILES}, {})

    def test_a_template_lies_in_the_folder_of_its_widget(self):
        templates = sorted((SOURCE / "ui").rglob("*.ui"))
        self.assertGreater(len(templates), 20)
        for path in templates:
            twin = SRC / "app" / path.relative_to(SOURCE / "ui")
            self.assertTrue(twin.parent.is_dir(), path)
            if "<template" in path.read_text():
                self.assertTrue(twin.with_suffix(".c").exists(), path)

    def test_unit_tests_mirror_the_sources(self):
        unit = SOURCE / "tests/unit"
        folders = {path.parent.relative_to(unit) for path in unit.rglob("test-*.c")}
        self.assertGreater(len(folders), 10)
        self.assertEqual([folder for folder in folders if not (SRC / folder).is_dir()], [])
