"""partita-cli homework mark, record and results."""

import csv
import io
import json
import os
import shutil
import subprocess
import unittest
import zipfile

from cli import CLI, SIX, CliTest
from homework import answer_line, hand_in, read_key, zipped

PDF = b"%PDF-1.4 my working"


def line_of(task):
    return answer_line(task["task"]["variant"], task["partition"])


def paper(task):
    groups = range(1, max(task["partition"]) + 1)
    return " | ".join(" ".join(name for name, at in zip(task["names"], task["partition"])
                               if at == group) for group in groups)


def column(rows, key):
    return [row[key] for row in rows]


class MarkingTest(CliTest):
    def create(self, names, *words, folder="set", **options):
        self.write("class.txt", "\n".join(names))
        return self.ask("homework", "create", "class.txt", folder, "--seed", 5, *words, **options)

    def set_class(self, names, *words):
        self.create(names, *words)
        return read_key(self.folder / "set")

    def mark(self, returned="back", verb="mark", **options):
        return self.ask("homework", verb, "set/key.json", returned, **options)["rows"]

    def mark_zip(self, files, verb="mark", **options):
        return self.mark(self.write("download.zip", zipped(files)), verb, **options)

    def record(self, *words, **options):
        return self.cli("homework", "record", "set", *words, **options)

    def test_each_kind_of_return_gets_its_verdict(self):
        self.create([f"Student {i}" for i in range(1, 12)])
        key, back = read_key(self.folder / "set"), self.folder / "back"
        renumbered = [9 - group for group in key[0]["partition"]]
        hand_in(back / "Student 1.partita", key[0], partition=renumbered)
        hand_in(back / "Student 2_upload" / "answer.partita", key[1], partition=[1] * 9, target=1)
        hand_in(back / "renamed.partita", key[2], weights=[1] + key[2]["weights"][1:])
        hand_in(back / "Student 4" / "Student 1.partita", key[0])
        self.write("back/student 5.partita", json.dumps(key[4])[:200])
        hand_in(back / "6.partita", key[5], task={"student": "Student 6", "variant": "OLD"})
        hand_in(back / "Student 7.partita", key[6], edges=key[6]["edges"][1:])
        hand_in(back / "Student 10 (1).partita", key[9])
        self.write("back/photo.jpg", b"\xff\xd8\xff")
        shutil.copy(self.folder / "set" / "tasks" / "Student 8.pdf", back)

        rows = self.mark()
        self.assertEqual([row["verdict"] for row in rows], [
            "optimal", "misses-target", "changed-weights", "wrong-variant", "unreadable",
            "wrong-variant", "changed-weights", "not-returned", "not-returned", "optimal",
            "not-returned", "unreadable",
        ])
        self.assertEqual((rows[0]["np"], rows[0]["tk_gap"]), (3, 0))
        self.assertEqual((rows[1]["np"], rows[1]["tk"]), (1, sum(key[1]["weights"])))
        self.assertEqual(rows[2]["tk"], rows[2]["best_tk"])
        self.assertRegex(rows[2]["reason"], r"Task A takes 1, not \d+")
        self.assertIn("variant of Student 1", rows[3]["reason"])
        self.assertIn("cut short", rows[4]["reason"])
        self.assertIn("Message A–B takes 0", rows[6]["reason"])
        self.assertEqual((rows[11]["student"], rows[11]["file"]), (None, "photo.jpg"))

    def test_moodles_download(self):
        key = self.set_class(["Seán O'Dalby", "Mei Li", "Li Mei", "Ada Quill", "Ada Quillon",
                              "王小明", "Lia Meier", "Tom Ash", "Kim Roe"])
        page = (self.folder / "set" / "pages" / "Lia Meier.html").read_text()
        rows = self.mark_zip({
            "Seán ODalby_11_assignsubmission_file/x.partita": key[0],
            "Mei Li_12_assignsubmission_onlinetext/onlinetext.html":
                f"<p>Hi&nbsp;<b>{line_of(key[1]).replace('-', '</b>&ndash;', 1)}</p><p>Mei</p>",
            "Li Mei_13_assignsubmission_file_Mei Li.partita": key[1],
            "Ada Quillon_15_assignsubmission_file/a.partita": {**key[4], "partition": [1] * 9},
            "小明 王_16_assignsubmission_file/答案.txt": line_of(key[5]).encode("utf-16"),
            "Lia Meier_17_assignsubmission_file/page.html": page,
            "Tom Ash_18_assignsubmission_file/scan.PDF": PDF,
            "Kim Roe_19_assignsubmission_file/mine.pdf": PDF,
            "__MACOSX/Tom Ash_18_assignsubmission_file/._scan.PDF": "", ".DS_Store": "",
            "Tom Ash_18_assignsubmission_file/Thumbs.db": "",
        }, env={"LC_ALL": "C"})
        self.assertEqual([(row["verdict"], row["flags"]) for row in rows], [
            ("optimal", None), ("optimal", None), ("wrong-variant", "copied"),
            ("not-returned", None), ("misses-target", "untouched"), ("optimal", None),
            ("unreadable", None), *[("not-returned", "copied by-hand")] * 2])
        self.assertIn("web page", rows[6]["reason"])
        self.assertIn("scan.PDF", rows[7]["reason"])

    def test_canvas_names_go_by_id_and_then_by_name(self):
        key = self.set_class(["Student,ID,SIS User ID,SIS Login ID,Section",
                              '"Roe, Kim",501,s1,kim,A', '"Roe, Kim",502,s2,kr,A',
                              '"Müßig, Björn",503,s3,bm,B'])
        rows = self.mark_zip({"roekim_LATE_502_881_Roe Kim.partita": key[0],
                              "roekim_501_text.html": f"<div>{line_of(key[0])}</div>",
                              "mussigbjorn_77_883_Roe Kim.partita": key[0]}, "results")
        self.assertEqual(column(rows, "verdict"), ["optimal", "wrong-variant", "wrong-variant"])
        self.assertEqual(column(rows, "id"), ["501", "502", "503"])
        table = self.cli("homework", "results", "set", "download.zip", "--canvas", "-").stdout
        self.assertEqual(table.splitlines()[:3], [
            "Student,ID,SIS User ID,SIS Login ID,Section,Homework", "Points Possible,,,,,10",
            '"Roe, Kim",501,s1,kim,A,10'])

    def test_names_in_old_encodings(self):
        names = {"Björn Müßig": "cp850", "Иван Петров": "cp866", "王小明": "gbk"}
        self.set_class(names)
        raw = [name.encode(encoding) for name, encoding in names.items()]
        archive = zipped({chr(65 + i) * len(name) + "_1/a.pdf": PDF + name
                          for i, name in enumerate(raw)})
        for i, name in enumerate(raw):
            archive = archive.replace(bytes([65 + i]) * len(name), name)
        rows = self.mark(self.write("download.zip", archive))
        self.assertEqual(column(rows, "flags"), ["by-hand"] * 3)
        self.assertIn("Иван Петров_1/a.pdf", rows[1]["reason"])

    def test_a_bad_file_costs_only_its_own_row(self):
        key = self.set_class([f"Student {i}" for i in range(12)])
        link = zipfile.ZipInfo("Student 4/a.partita")
        link.external_attr, link.create_system = 0o120777 << 16, 3
        deep = zipped({"a.partita": key[5]})
        for _ in range(4):
            deep = zipped({"again.zip": deep})
        archive = bytearray(zipped({
            "Student 0/a.partita": key[0],
            "Student 1/huge.partita": bytes(3 << 20),
            "Student 2/many.zip": zipped({str(i): "" for i in range(500)}),
            "Student 3/bomb.zip": zipped({str(i): bytes(2 << 20) for i in range(10)}),
            link: "../Student 0/a.partita",
            "Student 5/deep.zip": deep,
            "Student 6/cut.zip": zipped({"a.partita": key[6]})[:200],
            "Student 7/empty.txt": "",
            "Student 8/twice.zip": zipped({"in.zip": zipped({"a.partita": key[8]})}),
            "Student 9/renamed.pdf": key[9],
            "Student 10/slip.txt": line_of(key[10])[:-1],
            "../Student 11/a.partita": key[11],
        }))
        archive[60:70] = b"\xff" * 10
        rows = self.mark(self.write("download.zip", bytes(archive)))
        for row, cause in zip(rows, [
                "damaged inside", "limit of 2 MiB", "limit of 64", "limit of 16 MiB", "a link",
                "too many times", "cut off", "empty", "better", "better", "slip", "better"],
                strict=True):
            self.assertIn(cause, row["reason"])
            self.assertEqual(row["verdict"], "optimal" if cause == "better" else "unreadable")

        self.assertEqual(column(self.mark_zip({"again.zip": bytes(archive)}), "verdict"),
                         column(rows, "verdict"))
        self.write("download.zip", bytes(archive[:-50]))
        error = self.cli("homework", "mark", "set", "download.zip", status=2).stderr
        self.assertIn("download.zip: the archive is damaged", error)

    def test_text_that_is_costly_to_read(self):
        key = self.set_class(["Ann", "Bo", "Cy"])
        attributes = " ".join(f"a{i}" for i in range(150000))
        rows = self.mark_zip({
            "Ann/a.html": f"<p {attributes}>{'<i>' * 9999}{'</q>' * 9999}{line_of(key[0])}"
                          f"<SCRIPT>{line_of(key[1])}</script><!-- > {line_of(key[1])} -->",
            "Bo/a": {"format": "partita", "version": 2, "weights": [1] * 9999, "scenes": [0]},
            "c": {**key[2], "task": {"student": "Cy" + "\u0301\u0316" * 99999,
                                     "variant": "V" * 99}},
        })
        self.assertEqual(column(rows, "verdict"), ["optimal", "wrong-variant", "wrong-variant"])
        self.assertLess(len(rows[2]["reason"]), 99)

    def test_links_and_pipes_are_not_read(self):
        self.set_class(["Student 1", "Student 2"])
        (self.folder / "back").mkdir()
        os.mkfifo(self.folder / "back" / "Student 1.partita")
        (self.folder / "back" / "Student 2").symlink_to(".")
        self.assertEqual(["a link, a pipe" in row["reason"] for row in self.mark()], [True] * 2)

    def test_a_list_of_lines(self):
        key = self.set_class(["Ann Lee", "Bo Ray", "Cy Fox", "Di Orr"])
        lines = [line_of(task) for task in key]
        slip = lines[2][:3] + ("B" if lines[2][3] != "B" else "C") + lines[2][4:]
        self.write("list.txt", f"{lines[0].lower()}\nRay, Bo\t{lines[0]}\n{slip}\n{lines[3]}")
        rows = self.mark("list.txt")
        self.assertEqual(column(rows, "verdict"),
                         ["optimal", "wrong-variant", "unreadable", "optimal"])
        self.assertEqual(rows[2]["file"], "list.txt:3")

        self.record("Di Orr", "--answer", "ABCDEFGHI")
        notices = self.record("--lines", "list.txt").stderr
        self.assertRegex(notices, "(?s)Line 2: .*Ann Lee.*Line 3: .*slip.*Line 4: Di Orr has")
        self.assertEqual(column(self.ask("homework", "results", "set")["rows"], "points"),
                         [10, None, None, 2])

    def test_records_outlast_marking_again(self):
        key = self.set_class(["Name,ID number,Email address", "Ann Lee,007,ann@example.org",
                              "Bo Ray,8,bo@example.org", "Cy Fox,9,", "Di Orr,10,"])
        self.record("ann@example.org", "--points", "7,5", "--comment", '=1+1, "late" <b>')
        self.record("ray bo", "--answer", paper(key[1]).lower())
        self.record("--rule", "optimal=20, untouched=1")
        blank = {**key[2], "partition": [1] * 9}
        files = {"Bo Ray/a.txt": "?", "Cy Fox/a.partita": blank, "Di Orr/a.jpg": b"\xff\xd8\xff"}
        self.assertEqual(column(self.mark_zip(files, "results"), "points"), [7.5, 20, 1, None])
        files.update({"Ann Lee/a.partita": key[0], "Cy Fox/b.partita": key[2], "Cy Fox/c": blank})
        self.assertEqual(column(self.mark_zip(files, "results"), "points"), [7.5, 20, 20, None])

        table = self.cli("homework", "results", "set", "download.zip", "--output", "-").stdout
        first = next(csv.DictReader(io.StringIO(table)))
        self.assertEqual([first[name] for name in ("id", "email", "points", "comment")],
                         ["007", "ann@example.org", "7.5", '\'=1+1, "late" <b>'])
        self.record("Ann Lee", "--points", "")
        first = self.mark("download.zip", "results")[0]
        self.assertEqual((first["points"], first["comment"]), (20, '=1+1, "late" <b>'))

    def test_commands_at_once_lose_nothing(self):
        self.set_class([f"Student {i}" for i in range(6)])
        words = [CLI, "homework", "record", "set"]
        runs = [subprocess.Popen([*words, f"Student {i}", f"--points={i}"],
                                 cwd=self.folder, stdout=subprocess.DEVNULL) for i in range(6)]
        self.assertEqual([run.wait() for run in runs], [0] * 6)
        self.assertEqual(column(self.ask("homework", "results", "set")["rows"], "points"),
                         list(range(6)))

    def test_mistakes_change_nothing(self):
        key = self.set_class(["Ann Lee", "Bo Ray", "Bo Ray"])
        self.record("Ann Lee", "--comment", "Kept")
        marks = self.folder / "set" / "marks.json"
        before = marks.read_text()
        for words, cause in (
            (("Ann Lee", "--comment", "Lost", "--answer", "A B | C"), "D, E, F"),
            (("Ann Lee", "--answer", line_of(key[1])), "variant of Bo Ray"),
            ((key[2]["task"]["variant"], "--answer", line_of(key[1])), "another student called Bo"),
            (("Ann Lee", "--points", "nan"), "from 0 to"),
            (("Bo Ray", "--points", 1), key[2]["task"]["variant"]),
            (("Nobody", "--points", 1), "no student"),
            (("--points", 1), "Give a student"),
            (("--rule", "best=3"), "--rule takes"),
        ):
            self.assertIn(cause, self.record(*words, status=2).stderr)
        self.cli("homework", "results", "set", "--output", marks, status=2)
        self.assertEqual(marks.read_text(), before)

        broken = before.replace('"comment"', '"coment"')
        marks.write_text(broken)
        self.assertRegex(self.record("Ann Lee", "--points", 1, status=2).stderr,
                         r"marks.json:\d+: “coment”")
        self.assertEqual(marks.read_text(), broken)
        variant = key[0]["task"]["variant"]
        marks.write_text(before.replace(variant, variant.lower()))
        self.assertIn("is not a variant", self.cli("homework", "results", "set", status=2).stderr)

    def test_every_kind_from_a_file_a_line_and_paper(self):
        for kind in ("fewest", "best", "swap", "proof"):
            with self.subTest(kind):
                shutil.rmtree(self.folder / "set", ignore_errors=True)
                key = self.set_class(["Ann", "Bo", "Cy", "Di"], "--kind", kind, "--size", 6)
                blank = (self.folder / "set" / "tasks" / "Di.partita").read_text()
                digits, typed = key[1]["partition"], paper(key[2])
                if kind in ("swap", "proof"):
                    start = key[2]["challenge"].get("start", [1] * 6)
                    typed = " ".join(name for name, now, was
                                     in zip("ABCDEF", key[2]["partition"], start) if now != was)
                if kind == "proof":
                    digits = [group - 1 for group in digits]
                self.record("Cy", "--answer", typed)
                rows = self.mark_zip({"a": key[0], "d": blank,
                                      "b": answer_line(key[1]["task"]["variant"], digits)},
                                     "results")
                self.assertEqual(column(rows, "points"), [10, 10, 10, 0])
                self.assertEqual(rows[3]["flags"], "untouched")
                self.cli("homework", "results", "set", "download.zip", "--feedback", kind)
                self.assertEqual(len(list((self.folder / kind).glob("*.feedback.pdf"))), 4)

    def test_the_keys_machine_counts(self):
        hosts = self.write("two.hosts", "a slots=1\nb slots=1 speed=3\n")
        key = self.set_class(["Ann", "Bo", "Cy"], "--kind", "best", "--parts", 2,
                             "--machine", hosts, "--graph", self.write("six.csv", SIX))
        del key[2]["machine"]
        rows = self.mark_zip({"a": answer_line(key[0]["task"]["variant"], [0, 0, 1, 1, 1, 1]),
                              "b": answer_line(key[1]["task"]["variant"], [1, 0, 0, 0, 0, 0]),
                              "c": {**key[2], "partition": [1, 1, 1, 1, 1, 2]}})
        self.assertEqual(column(rows, "tk"), [14 + 4, 28 + 5, 30 + 5])
        self.assertEqual(column(rows, "verdict")[1:], ["not-best", "changed-weights"])

    def test_long_names_are_typed_whole_or_by_number(self):
        graph = SIX.replace("A", "Read file").replace("B", "Read")
        self.set_class(["Ann"], "--graph", self.write("six.csv", graph), "--speedup", 1.8)
        for typed in ("read file, read, c | d e f", "#1 #2 #3 | 4 5 6"):
            row = self.ask("homework", "record", "set", "Ann", "--answer", typed)["rows"][0]
            self.assertEqual((row["answer"], row["verdict"]), (typed, "optimal"))
        self.assertIn("Task 2 is named twice",
                      self.record("Ann", "--answer", "1 2 | 2", status=2).stderr)

    @unittest.skipUnless(shutil.which("pdftotext"), "needs pdftotext")
    def test_feedback_tells_of_one_student_alone(self):
        key = self.set_class(["Name,Email address", "Ann <i>Lee</i>,ann@example.org", "Bo Ray,"])
        self.record("Ann <i>Lee</i>", "--comment", "<b>Good</b> &amp; early")
        self.write("download.zip", zipped({"a": key[0], "Bo Ray/a": key[0]}))
        self.cli("homework", "results", "set", "download.zip", "--feedback", "out")
        ann, bo = (subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")
                   for path in sorted((self.folder / "out").iterdir()))
        for words in ("Ann <i>Lee</i>", "Points: 10", "<b>Good</b> &amp; early", "Your answer",
                      "The bottleneck is", "A best answer", "Why 2 processors are too few"):
            self.assertIn(words, ann)
        self.assertNotIn("example.org", ann)
        self.assertNotIn("Ann ", bo)
