"""An installation finds its own files wherever it is moved to."""

import shutil
import subprocess
import unittest

from cli import BUILD, SOURCE
from window import WindowTest


class Moved(WindowTest):
    def setUp(self):
        super().setUp()
        stage = self.folder / "stage"
        subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet",
                        "--destdir", stage], check=True, stdout=subprocess.DEVNULL)
        prefix = next(stage.rglob("bin/partita-cli")).parents[1]
        subprocess.run(["glib-compile-schemas", prefix / "share/glib-2.0/schemas"], check=True)
        self.top = prefix.rename(self.folder / "Мои программы")

    def run_cli(self, *words, language=""):
        """Runs it through a link, as from a folder on the PATH."""
        link = self.folder / "link"
        link.unlink(missing_ok=True)
        link.symlink_to(self.top / "bin/partita-cli")
        done = subprocess.run([link, *words], capture_output=True, encoding="utf-8", timeout=120,
                              env={"LANG": "C.UTF-8", "LANGUAGE": language})
        return done.stdout + done.stderr

    def test_the_translations_are_its_own(self):
        self.assertIn("Использование", self.run_cli("--help", language="ru"))
        shutil.rmtree(self.top / "share/locale")
        self.assertIn("Usage", self.run_cli("--help", language="ru"))

    @unittest.skipUnless((BUILD / "src/libexec/partita-matlab").exists(), "built without matio")
    def test_the_reader_of_matlab_files_is_its_own(self):
        sample = SOURCE / "tests/cli/files/version-7.3.mat.gz"
        self.assertIn('"matlab"', self.run_cli("info", sample, "--json"))
        shutil.rmtree(self.top / "libexec")
        self.assertIn("without matio", self.run_cli("info", sample))

    def test_the_window_keeps_its_settings(self):
        program = self.top / "bin/partita"
        app = self.start(self.write("pair.csv", ",A,B\nA,8,3\nB,3,6\n"), program=program)
        app.figure("T1", 14)
        app.key("ctrl+q")
        app.wait_for_exit()

        app = self.start(program=program)
        app.menu("Open", "pair.csv")
        app.figure("T1", 14)
