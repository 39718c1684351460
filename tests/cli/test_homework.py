"""partita-cli homework."""

import csv
import io
import json
import shutil

from cli import CliTest
from homework import hand_in, read_key


class HomeworkTest(CliTest):
    def create(self, names, *words, folder="set", **options):
        self.write("class.txt", "\n".join(names))
        return self.ask("homework", "create", "class.txt", folder, "--seed", 5, *words, **options)

    def mark(self):
        return self.ask("homework", "mark", "set/key.json", "back")["rows"]

    def test_exercises_differ_and_hold_no_answer(self):
        rows = self.create([f"Student {i}" for i in range(1, 9)] + ["Student 1"])["rows"]
        tasks = [json.loads((self.folder / "set" / row["file"]).read_text()) for row in rows]
        self.assertEqual(len({str(task["weights"]) for task in tasks}), 9)
        for row, task in zip(rows, tasks):
            self.assertEqual((task["partition"], task["attempts"]), ([1] * 9, []))
            self.assertEqual(task["task"], {"student": row["student"], "variant": row["variant"]})
            self.assertRegex(row["variant"], "^[A-Z]{8}$")
            self.assertEqual((self.folder / "set" / row["sheet"]).read_bytes()[:5], b"%PDF-")
            page = (self.folder / "set" / row["page"]).read_text()
            self.assertIn(row["variant"], page)
            self.assertIn("On the fewest processors, finish as early", page)
            self.assertNotIn("Save this file", page)
        self.cli("solve", self.folder / "set" / rows[0]["file"], status=2)

    def test_a_key_is_replaced_only_by_one_that_covers_it(self):
        first = self.create(["Student 1", "Student 2"])["rows"]
        self.assertEqual(self.create(["Student 0", "Student 1", "Student 2"])["rows"][1:], first)
        key = (self.folder / "set" / "key.json").read_bytes()
        error = self.cli("homework", "create", "class.txt", "set", "--seed", 6, status=2).stderr
        self.assertIn("another homework", error)
        self.assertEqual((self.folder / "set" / "key.json").read_bytes(), key)

    def test_whoever_is_in_the_key_stays(self):
        first = self.create(["Student 1", "Student 2"])["rows"]
        again = self.create(["Student 3", "Student 2"])["rows"]
        self.assertEqual(again[1:], first[::-1])

    def test_a_seed_gives_the_exercises_of_the_first_release(self):
        rows = self.create(["Student One", "Élève Deux"], "--size", 8)["rows"]
        self.assertEqual([(row["variant"], row["target"]) for row in rows],
                         [("CRTSRKPD", 2.3), ("HCBFMLVM", 2.27)])
        self.assertEqual(list(json.loads((self.folder / "set/key.json").read_text()).items())[:3],
                         [("format", "partita-homework-key"), ("version", 1), ("seed", 5)])

    def test_seed_and_size_come_from_the_key(self):
        first = self.create(["Student 1"], "--size", 7)
        (self.folder / "set" / first["rows"][0]["file"]).unlink()
        self.write("class.txt", "Student 1\nStudent 2")
        again = self.ask("homework", "create", "class.txt", "set")
        self.assertEqual((again["seed"], again["rows"][:1]), (5, first["rows"]))
        for row in again["rows"]:
            document = json.loads((self.folder / "set" / row["file"]).read_text())
            self.assertEqual(len(document["weights"]), 7)

    def test_a_late_student_resets_no_answer(self):
        self.create(["Student 1", "Student 2"])
        tasks = self.folder / "set" / "tasks"
        hand_in(tasks / "Student 1.partita", read_key(self.folder / "set")[0])
        (tasks / "Student 2.partita").write_text("cut short")
        (tasks / "Student 2.pdf").write_text("answered on the sheet")
        before = {path: path.read_bytes() for path in tasks.iterdir()}
        self.create(["Student 0", "Student 1", "Student 2"])
        self.assertEqual({path: path.read_bytes() for path in before}, before)
        self.assertTrue((tasks / "Student 0.partita").exists())

    def test_without_its_key_only_an_untouched_file_gives_way(self):
        self.create(["Student 1"])
        (self.folder / "set" / "key.json").unlink()
        self.create(["Student 1"], "--size", 7)
        file, key = self.folder / "set/tasks/Student 1.partita", read_key(self.folder / "set")
        self.assertEqual(json.loads(file.read_text())["task"], key[0]["task"])

        hand_in(file, key[0])
        (self.folder / "set" / "key.json").unlink()
        error = self.cli("homework", "create", "class.txt", "set", status=2).stderr
        self.assertIn("Student 1.partita: this file holds other work", error)
        self.assertEqual(json.loads(file.read_text()), key[0])
        self.assertFalse((self.folder / "set" / "key.json").exists())

    def test_a_late_namesake_gets_a_file_name_of_their_own(self):
        self.create(["Student A"])
        for names in (["student a", "Student A"], ["STUDENT A", "student a", "Student A"]):
            rows = self.create(names)["rows"]
        self.assertEqual([row["file"] for row in rows], [
            "tasks/STUDENT A 3.partita", "tasks/student a 2.partita", "tasks/Student A.partita"])
        shutil.copytree(self.folder / "set" / "tasks", self.folder / "back")
        self.assertEqual([(row["verdict"], "tasks/" + row["file"]) for row in self.mark()],
                         [("misses-target", row["file"]) for row in rows])

    def test_a_key_without_positions_is_still_printed(self):
        self.create(["Student 1"])
        key = json.loads((self.folder / "set" / "key.json").read_text())
        del key["tasks"][0]["positions"]
        self.write("set/key.json", json.dumps(key))
        self.assertEqual(len(self.create(["Student 2"])["rows"]), 2)

    def test_a_key_cannot_name_a_file_elsewhere(self):
        self.create(["Student 1"])
        key = json.loads((self.folder / "set" / "key.json").read_text())
        self.write("set/key.json", json.dumps({**key, "stems": ["../up"]}))
        error = self.cli("homework", "mark", "set", ".", status=2).stderr
        self.assertIn("cannot be the name", error)

    def test_names_are_safe_as_files_and_cells(self):
        names = ["../../up", "=1+1", "CON", "-rf", "a/b", "A_b", "Студент, 1", "学生 2", "?",
                 "é" * 150]
        rows = self.create(names)["rows"]
        stems = [row["file"].removeprefix("tasks/").removesuffix(".partita") for row in rows]
        self.assertEqual(stems, ["up", "1_1", "student CON", "rf", "a_b", "A_b 2", "Студент 1",
                                 "学生 2", "student", "é" * 60])

        shutil.copytree(self.folder / "set" / "tasks", self.folder / "back")
        text = self.cli("homework", "mark", "set", "back", "--output", "-").stdout
        marks = list(csv.DictReader(io.StringIO(text)))
        self.assertEqual([mark["student"] for mark in marks[1:4]], ["'=1+1", "CON", "'-rf"])
        self.assertEqual([mark["verdict"] for mark in marks], ["misses-target"] * len(names))

    def test_a_table_gives_its_name_columns(self):
        table = ["Group 5;;;", "ID;Last name;First name;Email", "7;Student;One;one@example.org",
                 "8;Student;Deuxie\u0300me;"]
        self.assertEqual([row["student"] for row in self.create(table)["rows"]],
                         ["Student One", "Student Deuxième"])

    def test_mistakes_are_explained(self):
        self.create(["Student 1"])
        for words, cause in (
            (("create", self.write("none.txt", " \n"), "out"), "no names"),
            (("create", "class.txt", "out", "--size", 40), "from 6 to 16"),
            (("mark", "class.txt", "set"), "not the key"),
            (("mark", "set/key.json", "missing"), "missing"),
            (("grade", "a", "b"), "“mark”"),
        ):
            self.assertIn(cause, self.cli("homework", *words, status=2).stderr)
