"""What `partita-cli homework create` can set."""

import csv
import json
import shutil
import subprocess
import unittest

from cli import SIX, CliTest
from homework import read_key

HOSTS = "a slots=2 speed=2\nb slots=2\nlink level=1 factor=3 startup=1\n"
LECTURE = {
    "format": "partita", "version": 2, "title": "SECRET", "notes": "SECRET", "target": 1.5,
    "message_cost": 2, "names": list("ABCDEF"), "weights": [8, 6, 4, 5, 7, 6],
    "edges": [[1, 2, 3], [2, 3, 2], [3, 4, 1], [4, 5, 2], [5, 6, 3]],
    "partition": [1, 1, 1, 2, 2, 2], "pins": [1, 6],
    "attempts": [{"name": "SECRET", "kind": "kept", "partition": [1, 1, 1, 2, 2, 2]}],
    "challenge": {"kind": "fewest", "hint": "SECRET", "conclusion": "SECRET"},
    "scenes": [{"name": "SECRET"}],
}


class AssignmentTest(CliTest):
    def create(self, *words, count=3, folder="set", **options):
        self.write("class.txt", "".join(f"Student {i}\n" for i in range(1, count + 1)))
        return self.cli("homework", "create", "class.txt", folder, *words, **options)

    def table(self, folder="set"):
        with open(self.folder / folder / "key.csv", encoding="utf-8") as file:
            return list(csv.DictReader(file))

    def handout(self, folder="set"):
        return (self.folder / folder / "tasks/Student 1.partita").read_text()

    def assert_solver_agrees(self, folder="set"):
        for task, row in zip(read_key(self.folder / folder), self.table(folder)):
            self.write("open.partita", json.dumps({**task, "task": None, "challenge": None}))
            best = self.ask("solve", "open.partita", "--parts", row["np"])
            self.assertAlmostEqual(best["tk"], float(row["tk"]))
            if row["target"]:
                self.assertEqual(self.ask("solve", "open.partita")["np"], int(row["np"]))

    def test_each_kind_is_generated_in_a_key_of_version_2(self):
        for kind in "fewest", "best", "swap", "proof", "meet", "use":
            self.create("--kind", kind, "--size", 7, "--seed", 1, count=1, folder=kind)
            key = json.loads((self.folder / kind / "key.json").read_text())
            handout = json.loads(self.handout(kind))
            self.assertEqual((key["version"], handout["challenge"]["kind"]), (2, kind))
            self.assertTrue(key["solutions"][0]["proven"])
            self.assertNotEqual(handout["partition"], key["tasks"][0]["partition"])
        self.assertRegex(self.table("swap")[0]["partition"], "^[A-G] [A-G]$")
        self.assertRegex(self.table("proof")[0]["partition"], "^[A-G] [A-G] [A-G]$")

    def test_none_of_the_lecturers_work_comes_along(self):
        self.create("--graph", self.write("lecture.partita", json.dumps(LECTURE)), "--seed", 1)
        handout = json.loads(self.handout())
        self.assertNotIn("SECRET", self.handout() + (self.folder / "set/key.json").read_text())
        self.assertEqual((handout["partition"], handout["pins"]), ([1] * 6, []))
        self.assertEqual((handout["edges"][0], handout["target"]), ([1, 2, 6], 1.5))
        self.assertEqual(len({row["variant"] for row in self.table()}), 3)
        self.assertEqual({str(task["weights"]) for task in read_key(self.folder / "set")},
                         {str(LECTURE["weights"])})

    def test_a_target_that_is_not_the_question_stays_behind(self):
        self.create("--graph", self.write("lecture.partita", json.dumps(LECTURE)), "--parts", 2)
        self.assertEqual(json.loads(self.handout())["target"], 2)

    def test_varied_times_need_as_many_processors(self):
        self.create("--graph", self.write("six.csv", SIX), "--speedup", 2, "--vary", "--seed", 1,
                    count=6)
        self.assertEqual(len({str(task["weights"]) for task in read_key(self.folder / "set")}), 6)
        self.assertEqual({row["np"] for row in self.table()}, {"3"})
        self.assert_solver_agrees()

    def test_the_lecturer_is_told_if_one_answer_serves_the_class(self):
        self.write("twins.csv", "from,to,time\nA,B,1\nC,D,1\n")
        self.write("times.csv", "name,time\nA,1\nB,1\nC,1\nD,1\n")
        words = ("--vertex-table", "times.csv", "--parts", 2, "--vary", "--seed", 1)
        self.assertIn("full marks in 6 of the 6",
                      self.create("--graph", "twins.csv", *words, count=6).stderr)
        self.cli("generate", "complete", 9, "--seed", 1, "--output", "nine.partita")
        self.assertNotIn("full marks", self.create("--graph", "nine.partita", *words[2:], count=6,
                                                   folder="nine").stderr)

    def test_varied_swaps_start_from_other_halves(self):
        self.create("--graph", self.write("six.csv", SIX), "--kind", "swap", "--vary", "--seed", 1)
        self.assertGreater(len({row["partition"] for row in self.table()}), 1)

    def test_a_machine_goes_into_each_exercise(self):
        self.write("lab.hosts", HOSTS)
        self.create("--graph", self.write("six.csv", SIX), "--machine", "lab.hosts", "--parts", 3,
                    "--vary", "--seed", 1)
        self.create("--machine", "lab.hosts", "--size", 7, "--seed", 1, folder="made")
        for folder in "set", "made":
            self.assertIn("machine", json.loads(self.handout(folder)))
            self.assertEqual(len({row["np"] for row in self.table(folder)}), 1)
            self.assert_solver_agrees(folder)

    def test_a_late_student_gets_what_the_key_sets(self):
        words = ("--graph", self.write("six.csv", SIX), "--parts", 2, "--vary", "--seed", 4,
                 "--title", "Неделя 6", "--instructions", "<b>Show</b> & tell")
        self.assertNotIn("Target", self.create(*words, count=2).stdout)
        self.create()
        self.create(*words)
        self.create(*words, folder="whole")
        self.assertEqual((self.folder / "set/key.json").read_text(),
                         (self.folder / "whole/key.json").read_text())
        for other, cause in (("--parts", 3), "question"), (("--title", "x"), "title"):
            self.assertIn(f"What differs is the {cause}", self.create(*other, status=2).stderr)

    @unittest.skipUnless(shutil.which("pdftotext"), "needs pdftotext")
    def test_sheets_hold_the_words_as_text_and_number_long_names(self):
        graph = "".join(f"Сборка {i},Сборка {i + 1},1\n" for i in range(1, 20))
        self.create("--graph", self.write("path.csv", "source,target,weight\n" + graph), "--parts",
                    2, "--machine", self.write("lab.hosts", HOSTS), "--title", "Week 6",
                    "--instructions", "<b>Show</b> & tell")
        text = subprocess.check_output(["pdftotext", self.folder / "set/all-sheets.pdf", "-"],
                                       encoding="utf-8")
        for words in "<b>Show</b> & tell", "Week 6, ", "on a, speed 2", "P0: 1 2 3 |", "Сборка 20":
            self.assertEqual(text.count(words), 3, words)

    @unittest.skipUnless(shutil.which("pdftotext"), "needs pdftotext")
    def test_a_sheet_with_long_names_has_a_table_for_the_working(self):
        self.write("path.csv", "source,target\nRead,Solve\nSolve,Reduce\nReduce,Write\n")
        self.create("--graph", "path.csv", "--speedup", 1.3, "--machine",
                    self.write("pair.hosts", "a slots=2\n"), count=1)
        text = subprocess.check_output(["pdftotext", self.folder / "set/all-sheets.pdf", "-"],
                                       encoding="utf-8")
        for words in "Reduce", "Qi + Ri", "speed 1 takes", "\f":
            self.assertEqual(" ".join(text.split("\n")).count(words), 1, words)

    def test_what_cannot_be_set_is_refused_and_leaves_nothing(self):
        six = ("--graph", self.write("six.csv", SIX))
        self.cli("generate", "ring", 65, "--output", "ring.partita")
        self.create("--size", 6, folder="old", count=1)
        for words, cause in (
            ((*six, "--speedup", 5), "best possible speedup"),
            ((*six, "--speedup", 1), "One processor is enough"),
            (six, "take --speedup"),
            ((*six, "--kind", "best", "--speedup", 2), "take --parts"),
            ((*six, "--kind", "classic", "--speedup", 2), "are generated"),
            (("--graph", "ring.partita"), "at most 64 tasks"),
            (("--graph", "old/tasks/Student 1.partita"), "exercise"),
            (("--kind", "proof", "--machine", self.write("lab.hosts", HOSTS)), "no machine"),
            (("--machine", self.write("far.hosts", "a\nb\nlink level=1 factor=900\n"), "--size", 6),
             "one processor does best"),
            (("--kind", "hard"), "one of classic"),
            (("--vary",), "need --graph"),
            (("--instructions", "x" * 4001), "at most"),
        ):
            self.assertRegex(self.create(*words, status=2).stderr, cause)
            self.assertFalse((self.folder / "set").exists())

    def test_a_failure_halfway_blocks_no_second_try(self):
        (self.folder / "set/tasks/Student 3.pdf").mkdir(parents=True)
        self.create("--seed", 1, status=2)
        self.assertEqual([path.name for path in (self.folder / "set").rglob("*.*")],
                         ["Student 3.pdf"])
        (self.folder / "set/tasks/Student 3.pdf").rmdir()
        self.create("--seed", 2, "--kind", "best")
