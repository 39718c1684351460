"""Work is never lost."""

import json
import time

from cli import SIX
from partition_page import PartitionPage
from window import WindowTest, extents


class Documents(WindowTest):
    def start_with_work(self):
        app = self.start()
        app.label("^3 processors")
        page = PartitionPage(app)
        page.new()
        page.add_vertex("A", (100, 120), 41)
        return app, page

    def copies(self):
        return list((self.folder / ".local/state").rglob("*.partita"))

    def answer(self, app, response):
        button = app.find(response, "push button")

        def answered():
            """A dialog that opens with its window shifts when that gets its size."""
            app.click(button)
            return any(time.sleep(0.1) or len(app.windows()) == 1 for _ in range(30))

        app.until(answered, "the dialog to close")
        app.focus()

    def test_closing_asks_and_saving_carries_on(self):
        app, page = self.start_with_work()
        app.key("ctrl+w")
        app.label("Save Changes")
        self.answer(app, "Cancel")
        page.saved("work.partita")
        page.add_vertex("B", (260, 120), 1)
        app.key("ctrl+w")
        app.press("Save")
        self.assertEqual(app.process.wait(60), 0)
        self.assertEqual(json.loads((self.folder / "work.partita").read_text())["weights"], [41, 1])
        self.assertEqual(self.copies(), [])

        app = self.start()
        app.menu("Open", "work.partita")
        PartitionPage(app).figure("T1", 42)

    def test_work_comes_back_after_a_kill(self):
        app, _ = self.start_with_work()
        app.until(lambda: any("41" in copy.read_text() for copy in self.copies()), "a copy")
        app.kill()

        app = self.start(size=None)
        self.answer(app, "Recover")
        PartitionPage(app).figure("T1", 41)
        app.find("• Untitled", "frame")

    def test_a_failed_save_keeps_the_work(self):
        app, page = self.start_with_work()
        (self.folder / "disk").mkdir()
        page.saved("disk/work.partita")
        (self.folder / "disk").rename(self.folder / "unplugged")
        page.add_vertex("B", (260, 120), 1)
        app.key("ctrl+w")
        app.press("Save")
        app.label("Could Not Save")
        app.focus()
        app.key("Escape")
        app.gone("Could Not Save")

        old = json.loads((self.folder / "unplugged/work.partita").read_text())
        self.assertEqual(old["weights"], [41])
        self.assertEqual(page.saved()["weights"], [41, 1])

    def test_a_bad_file_leaves_the_document_alone(self):
        app, page = self.start_with_work()
        app.key("ctrl+o")
        app.choose_file(self.write("bad.csv", SIX.replace("C,2,2,4", "C,2,2,-4")))
        app.label("bad.csv:4: ")
        page.figure("T1", 41)

    def test_the_size_is_remembered(self):
        app = self.start(size=(1100, 700))
        app.label("^3 processors")
        app.key("ctrl+q")
        self.assertEqual(app.process.wait(60), 0)
        box = extents(self.start(size=None).windows()[0])
        self.assertAlmostEqual(box.width, 1100, delta=20)
