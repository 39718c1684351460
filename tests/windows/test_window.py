"""The window of the portable zip, under real clicks and keys. Its files show what it did."""

import json
import re
import shutil
import subprocess
import tempfile
import unittest

import screen
import wine

FOLDER = wine.DRIVE / "Окно 窗口"
STATE = wine.USER / "AppData/Local/partita"
SETTINGS_KEY = r"HKCU\Software\GSettings\org\partita"
WINE_LACKS = re.compile("DwmEnableBlurBehindWindow|device node property|FS volume label"
                        "|GetUpdatedClipboardFormats|shell item from shortcut")
CANVAS = (200, 250), (700, 450), (750, 250)
TIMES = [41, 40, 39]

setUpModule = wine.set_up


def read(path):
    screen.until(path.exists, path.name)
    return json.loads(path.read_text())


class Window(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.program = wine.unzip(FOLDER) / "partita.exe"

    def setUp(self):
        shutil.rmtree(STATE, ignore_errors=True)
        wine.run("reg", "delete", SETTINGS_KEY, "/f")
        self.log = self.enterContext(tempfile.TemporaryFile())
        self.addCleanup(wine.stop)

    def tearDown(self):
        self.log.seek(0)
        lines = self.log.read().decode().splitlines()
        self.assertEqual([line for line in lines if line and not WINE_LACKS.search(line)], [])

    def start(self, *words):
        process = wine.start(self.program, *words, stdout=self.log, stderr=self.log)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def draw_tasks(self):
        screen.wait_for("Six")
        screen.key("ctrl+n")
        screen.wait_for("Untitled")
        for place, time in zip(CANVAS, TIMES):
            screen.point(*place, "click", "--repeat", 2, 1)
            screen.key(*str(time), "Return")

    def save_as(self, name):
        screen.key("ctrl+shift+s")
        screen.choose_file("Save", FOLDER / f"{name}.partita")
        screen.wait_for(name)
        return read(FOLDER / f"{name}.partita")

    def test_draws_solves_and_saves_under_any_name(self):
        self.start()
        self.draw_tasks()
        screen.point(*CANVAS[0], "mousedown", 1)
        screen.point(*CANVAS[1], "mouseup", 1)
        screen.key("3", "Return")
        drawn = self.save_as("чертёж")
        self.assertEqual((drawn["weights"], drawn["edges"]), (TIMES, [[1, 2, 3]]))

        screen.key("ctrl+Return")
        self.assertCountEqual(self.save_as("图纸")["partition"], [1, 2, 3])

    def test_work_comes_back_after_a_kill(self):
        process = self.start()
        self.draw_tasks()
        screen.until(lambda: any(read(copy)["weights"] == TIMES
                                 for copy in STATE.rglob("work.partita")), "a copy")
        process.kill()
        process.wait()

        self.start()
        screen.wait_for("Recover")
        screen.key("Return")
        screen.wait_for("Untitled")
        self.assertEqual(self.save_as("recovered")["weights"], TIMES)

    def test_imports_dot_and_exports_a_pdf(self):
        graph, picture = FOLDER / "сеть.dot", FOLDER / "网络.pdf"
        graph.write_text("graph { node [weight=9]; жук -- 图; 图 -- c; c -- d }")
        self.start()
        screen.wait_for("Six")
        screen.key("ctrl+o")
        screen.choose_file("Open", graph)
        screen.wait_for(graph.stem)

        screen.key("ctrl+e")
        screen.wait_for("Export")
        screen.key("ctrl+s")
        screen.choose_file("Export", picture)
        screen.until(picture.exists, picture.name)
        text = subprocess.check_output(["pdftotext", picture, "-"], encoding="utf-8")
        self.assertIn("жук", text)
        self.assertIn("图", text)

    def test_a_recent_file_is_kept_in_the_registry(self):
        document = FOLDER / "recent.partita"
        document.write_text('{"format": "partita", "version": 1, "weights": [4]}')
        process = self.start(document)
        screen.wait_for(document.stem)
        screen.key("ctrl+q")
        self.assertEqual(process.wait(screen.PATIENCE), 0)
        self.assertIn(b"recent.partita", wine.run("reg", "query", SETTINGS_KEY, "/s").stdout)
