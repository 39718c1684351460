"""Includes run one way, as docs/architecture.md says."""

import re
import unittest

from cli import SOURCE

LOGIC = {
    "core": set(),
    "solve": {"core"},
    "io": {"core"},
    "layout": {"core"},
    "broadcast": {"core"},
    "document": {"core", "io"},
    "render": {"core", "broadcast"},
    "teach": {"core", "solve", "io", "layout", "document", "render"},
    "workspace": {"core", "solve", "io", "layout", "broadcast", "document", "render", "teach"},
}
MAY_INCLUDE = {**LOGIC, "cli": set(LOGIC), "app": set(LOGIC), "mpi": {"core", "broadcast"}}


def includes():
    for path in sorted((SOURCE / "src").glob("*/**/*.[ch]")):
        folder = path.relative_to(SOURCE / "src").parts[0]
        for header in re.findall(r'^#include ([<"].*)[>"]', path.read_text(), re.MULTILINE):
            yield path.name, folder, header


class Includes(unittest.TestCase):
    def test_folders_include_only_those_below_them(self):
        own = [(name, folder, header[1:]) for name, folder, header in includes()
               if header.startswith('"') and header != '"pt-config.h']
        self.assertGreater(len(own), 100)
        self.assertEqual([(name, header) for name, folder, header in own
                          if header.split("/")[0] not in MAY_INCLUDE[folder] | {folder}], [])

    def test_only_the_window_uses_gtk(self):
        users = {folder for _, folder, header in includes()
                 if re.match("<(g[td]k/|adwaita)", header)}
        self.assertEqual(users, {"app"})
