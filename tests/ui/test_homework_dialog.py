"""Steps 19 and 20 of the lesson: homework is set, done and marked."""

import csv

from homework import hand_in, read_key
from partition_page import PartitionPage
from window import WindowTest


class HomeworkDialogTest(WindowTest):
    def open_dialog(self):
        app = self.start()
        app.label("processors")
        app.action("win.homework")
        app.focus(app.find("Class list"))
        return app

    def test_creating(self):
        folder = self.folder / "week 5"
        folder.mkdir()
        app = self.open_dialog()

        app.press("Open Class List…")
        app.choose_file(self.write("class.txt", "Student 1\nStudent 2\n"))
        app.label("^2 students$")
        app.click(app.find("Class list"))
        app.type("Student 3")
        app.label("^3 students$")
        app.click(app.find("Seed", "spin button"), 20)
        app.key("ctrl+a")
        app.type("5")
        app.press("Create in Folder…")
        app.choose_file(folder)
        app.label("Made 3 tasks in “week 5”")

        self.assertEqual(
            sorted(path.name for path in (folder / "tasks").iterdir()),
            [f"Student {i}.{ending}" for i in (1, 2, 3) for ending in ("partita", "pdf")],
        )
        self.write("class.txt", "Student 1\nStudent 2\nStudent 3\n")
        self.cli("homework", "create", "class.txt", "same", "--seed", 5)
        self.assertEqual(read_key(folder), read_key(self.folder / "same"))

    def test_marking(self):
        self.write("class.txt", "".join(f"Student {i}\n" for i in range(1, 6)))
        self.cli("homework", "create", "class.txt", "set", "--seed", 5)
        key, back = read_key(self.folder / "set"), self.folder / "back"
        hand_in(back / "Student 1.partita", key[0])
        hand_in(back / "Student 2.partita", key[1], partition=[1] * 8 + [2])
        hand_in(back / "Student 3.partita", key[2], weights=[1] * 9)
        self.write("back/Student 4.partita", "{")
        app = self.open_dialog()

        app.click(app.find("Mark", "page tab"))
        app.press("Choose Key…")
        app.choose_file(self.folder / "set" / "key.json")
        app.press("Choose Folder…")
        app.choose_file(back)
        app.label(r"Returned: 4\. Optimal: 1\.")
        for text in ("Misses the target", r"^Tk \+\d+$", "Changed weights", "Not returned"):
            app.label(text)

        app.click(app.find("Student 2", "label"))
        app.find("Student 2", "label", within=app.windows()[0])
        app.label("^2 processors reach")

        app.action("win.homework")
        app.focus(app.find("Export CSV…"))
        app.press("Export CSV…")
        app.choose_file(self.folder / "marks.csv")
        app.until((self.folder / "marks.csv").exists, "the marks")
        with open(self.folder / "marks.csv") as file:
            self.assertEqual(
                [row["verdict"] for row in csv.DictReader(file)],
                ["optimal", "misses-target", "changed-weights", "unreadable", "not-returned"],
            )

    def test_a_student_works_on_a_task_and_hands_it_in(self):
        self.write("class.txt", "Student 1\n")
        self.cli("homework", "create", "class.txt", "set", "--seed", 5, "--size", 6)
        solution = read_key(self.folder / "set")[0]
        app = self.start(self.folder / "set" / "tasks" / "Student 1.partita")
        app.label("Share the vertices among as few processors")
        page = PartitionPage(app)

        # Neither the solver nor the keys that edit do anything.
        app.click(page.canvas, 8, 8)
        app.key("h", "ctrl+Return", "d", "ctrl+a", "Delete", "a")
        page.figure("T1", sum(solution["weights"]))
        self.assertNotIn("proven", (page.curve.description or "").lower())
        self.assertFalse([label for label in app.labels() if label.startswith("best ")])

        app.key("Home")
        for group in solution["partition"]:
            app.key(str(group), "Page_Down")
        app.label("^3 processors reach")
        app.key("ctrl+s")
        app.until(lambda: self.ask("homework", "mark", "set", "set")["rows"][0]["verdict"]
                  == "optimal", "the answer to be saved")
