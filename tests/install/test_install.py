"""What `meson install` puts in place, tried in a scratch folder."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlparse
from xml.etree import ElementTree

from cli import BUILD

APP_ID = "org.partita.Partita"
COMPLETE = """
. "$1"; shift
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_partita
printf '%s\\n' "${COMPREPLY[@]}"
"""
HOMEWORK_VERBS = ("create", "mark", "record", "results")


class Install(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="partita-")
        cls.addClassCleanup(scratch.cleanup)
        cls.root = Path(scratch.name)
        subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet",
                        "--destdir", cls.root], check=True, stdout=subprocess.DEVNULL)
        cls.bin = next(cls.root.rglob("bin/partita-cli")).parent
        cls.share = cls.bin.parent / "share"

    def run_tool(self, *words, check=True, **env):
        done = subprocess.run(words, cwd=self.root, capture_output=True, encoding="utf-8",
                              env={**os.environ, "UCX_TLS": "self,sm", **env}, timeout=120)
        if check:
            self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done

    def commands(self):
        usage = self.run_tool(self.bin / "partita-cli", "--help").stdout
        commands = re.findall(r"^  ([a-z]\S*)", usage, re.MULTILINE)
        self.assertLessEqual({"solve", "broadcast"}, set(commands))
        return commands

    def commands_with_verbs(self):
        return [[command] for command in self.commands() if command != "homework"] + [
            ["homework", verb] for verb in HOMEWORK_VERBS]

    def flags(self, program, *words):
        """Returns the program's own options, without those that only show more help."""
        usage = self.run_tool(self.bin / program, *words).stdout
        flags = set(re.findall(r"^  (--(?!help|gapplication)[\w-]+)", usage, re.MULTILINE))
        self.assertTrue(flags)
        return flags

    def man_page(self, program):
        page = self.share / "man" / "man1" / f"{program}.1"
        done = self.run_tool("groff", "-man", "-ww", "-Tutf8", "-P-cbou", "-rLL=300n", page)
        self.assertEqual(done.stderr, "")
        self.assertNotRegex(done.stdout, "@[A-Z_]+@")
        return done.stdout

    def complete(self, program, *words):
        script = self.share / "bash-completion" / "completions" / program
        reply = self.run_tool("bash", "-c", COMPLETE, "-", script, self.bin / program, *words)
        return set(reply.stdout.split())

    def test_the_installed_program_solves_an_installed_example(self):
        example = self.share / "partita" / "examples" / "six.partita"
        done = self.run_tool(self.bin / "partita-cli", "solve", example, "--speedup=2", "--json")
        self.assertEqual(json.loads(done.stdout)["np"], 3)
        self.assertTrue((self.share / "doc" / "partita" / "install.md").is_file())

    def test_the_desktop_file_is_valid_and_names_what_is_installed(self):
        path = self.share / "applications" / f"{APP_ID}.desktop"
        self.assertEqual(self.run_tool("desktop-file-validate", path).stdout, "")
        keys = dict(re.findall(r"^(\w+)=(.*)", path.read_text(), re.MULTILINE))
        self.assertTrue(os.access(self.bin / keys["Exec"].split()[0], os.X_OK))
        self.assertTrue((self.share / f"icons/hicolor/scalable/apps/{keys['Icon']}.svg").is_file())
        self.run_tool("glib-compile-schemas", "--strict", self.share / "glib-2.0" / "schemas")
        self.assertIn("color-scheme", self.run_tool(
            "gsettings", "--schemadir", self.share / "glib-2.0" / "schemas", "list-keys", APP_ID,
            GSETTINGS_BACKEND="memory").stdout)

    def test_appstream_data_is_valid_once_its_screenshots_are_published(self):
        path = self.share / "metainfo" / f"{APP_ID}.metainfo.xml"
        data = ElementTree.parse(path)
        version = self.run_tool(self.bin / "partita", "--version").stdout.split()[1]
        self.assertEqual(data.find("releases/release").get("version"), version)

        images = [urlparse(image.text) for image in data.iter("image")]
        self.assertEqual(len(images), 4)
        for image in images:
            if image.scheme == "file":
                self.assertEqual((self.root / image.path[1:]).read_bytes()[1:4], b"PNG")

        # The validator takes only web addresses. This one is reserved for examples, and not asked.
        published = self.root / path.name
        published.write_text(path.read_text().replace("file://", "https://example.org"))
        self.run_tool("appstreamcli", "validate", "--no-net", published)

    def test_a_document_is_known_by_its_name_and_by_its_content(self):
        self.run_tool("update-mime-database", self.share / "mime")
        example = self.share / "partita" / "examples" / "six.partita"
        (self.root / "nameless").write_bytes(example.read_bytes())
        for path in (example, self.root / "nameless"):
            done = self.run_tool("gio", "info", "-a", "standard::content-type", path,
                                 XDG_DATA_DIRS=str(self.share), XDG_DATA_HOME=str(self.root))
            self.assertIn("application/x-partita", done.stdout)

    def test_the_man_pages_cover_every_command_and_flag(self):
        page = self.man_page("partita-cli")
        imports = page.partition("IMPORT OPTIONS")[2]
        for words in self.commands_with_verbs():
            command = " ".join(words)
            text = re.search(rf"^   {command} .*\n(?:(?: {{4}}.*)?\n)+", page, re.MULTILINE)[0]
            listed = re.findall(r"^ +(--[\w-]+)", text + imports * ("import" in text), re.MULTILINE)
            self.assertLessEqual(self.flags("partita-cli", *words, "--help-all"), set(listed))

        for program in {path.name for path in self.bin.iterdir()} - {"partita-cli"}:
            listed = re.findall(r"^ +(--[\w-]+)", self.man_page(program), re.MULTILINE)
            self.assertEqual(self.flags(program, "--help") | {"--help"}, set(listed))

    def test_completion_covers_every_command_and_flag(self):
        self.assertLessEqual(set(self.commands()), self.complete("partita-cli", ""))
        for words in self.commands_with_verbs():
            self.assertLessEqual(self.flags("partita-cli", *words, "--help-all"),
                                 self.complete("partita-cli", *words, "--"))
        self.assertEqual(self.complete("partita", "--sp"), {"--speedup"})

    def test_completion_offers_values_and_leaves_files_to_the_shell(self):
        refusal = self.run_tool(self.bin / "partita-cli", "broadcast", "--algorithm=?", check=False)
        self.assertEqual(self.complete("partita-cli", "broadcast", "--algorithm", ""),
                         set(refusal.stderr.rpartition(": ")[2].strip().split(", ")))
        self.assertEqual(self.complete("partita-cli", "solve", "--algorithm", "=", "e"),
                         {"eq2_1", "eq3_1"})
        self.assertEqual(self.complete("partita-cli", "info", "--symmetrize", "="),
                         {"sum", "mean", "max"})
        self.assertEqual(self.complete("partita-cli", "homework", ""), set(HOMEWORK_VERBS))
        self.assertEqual(self.complete("partita-cli", "solve", "--json", ""), set())
