"""The command line of the portable zip, unpacked where no single code page could name it."""

import json
import subprocess
import unittest

import matlab
import wine

FOLDER = wine.DRIVE / "Иван 王"
SIX = FOLDER / "Partita/share/partita/examples/six.partita"

tearDownModule = wine.stop


def setUpModule():
    wine.set_up()
    wine.unzip(FOLDER)


def read_pdf(path):
    return subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")


class Zip(unittest.TestCase):
    def cli(self, *words, status=0, top="Partita", **options):
        done = wine.run(FOLDER / top / "bin/partita-cli.exe", *words, folder=FOLDER, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def ask(self, *words, **options):
        return json.loads(self.cli(*words, "--json", **options).stdout)

    def test_solves_and_saves_under_any_name(self):
        answer = self.ask("solve", SIX, "--speedup", 2, "--output", "граф 图.partita")
        self.assertEqual(answer["status"], "optimal")
        self.assertTrue((FOLDER / "граф 图.partita").exists())
        self.assertEqual(self.ask("evaluate", "граф 图.partita")["tk"], answer["tk"])

    def test_an_input_is_not_overwritten(self):
        (FOLDER / "own.csv").write_text(",A,B\nA,8,3\nB,3,6\n")
        done = self.cli("solve", "own.csv", "--output", "OWN.CSV", "--parts", 2, status=2)
        self.assertIn("also an input", done.stderr)

    def test_streams_carry_bytes_unchanged(self):
        dot = "graph { а -- 乙; 乙 -- c }".encode("utf-16")
        text = self.cli("convert", "-", "-", "--to", "edgelist", data=dot).stdout
        self.assertIn("乙".encode(), text)
        self.assertNotIn(b"\r\r", text)

    def test_finds_its_parts_after_a_move(self):
        moved = (FOLDER / "Partita").rename(FOLDER / "Программа 程序")
        self.addCleanup(moved.rename, FOLDER / "Partita")
        (FOLDER / "м.mat").write_bytes(matlab.version_5(A=matlab.dense([[1, 2], [2, 3]])))
        self.assertEqual(self.ask("info", "м.mat", top=moved)["edges"], 1)
        self.assertIn("Использование", self.cli("--help", top=moved, LANGUAGE="ru").stdout.decode())

    def test_json_is_in_english(self):
        self.assertIn("Proven", self.ask("solve", SIX, "--speedup", 2, LANGUAGE="ru")["reason"])

    def test_a_pdf_holds_its_letters(self):
        (FOLDER / "g.dot").write_text("graph { жук -- 图; 图 -- c }")
        self.cli("render", "g.dot", "图.pdf", "--parts", 2)
        self.assertIn("жук", read_pdf(FOLDER / "图.pdf"))
        self.assertIn("图", read_pdf(FOLDER / "图.pdf"))

    def test_sets_homework(self):
        (FOLDER / "class.csv").write_text("name\nАнна Орлова\n王芳\n")
        self.cli("homework", "create", "class.csv", "неделя", "--kind", "fewest", "--size", 8)
        for student in ("Анна Орлова", "王芳"):
            self.assertIn(student, read_pdf(FOLDER / f"неделя/tasks/{student}.pdf"))

    def test_every_library_has_its_licence_and_source(self):
        rows = (wine.TOP / "build-aux/bundles/windows/sources.txt").read_text().splitlines()
        readme = (FOLDER / "Partita/README.txt").read_text()
        for package, version, *_ in (row.split() for row in rows if not row.startswith("#")):
            self.assertTrue(any((FOLDER / "Partita/licences" / package).iterdir()), package)
            self.assertIn(version, readme)
