"""The class lists that `partita-cli homework create` reads."""

import json
import shutil

from cli import CliTest
from homework import read_key
from workbooks import ods, xlsx

CLASS = ["Ada Quill", "Björn Müßig"]


class ClassListTest(CliTest):
    def create(self, content, *words):
        shutil.rmtree(self.folder / "set", ignore_errors=True)
        return self.cli("homework", "create", self.write("list", content).name, "set", "--size", 6,
                        "--seed", 1, *words)

    def read(self, content, *words):
        """Returns the names and the notices."""
        notices = self.create(content, *words).stderr
        return [task["task"]["student"] for task in read_key(self.folder / "set")], notices

    def test_headings_never_become_a_student(self):
        for text in [
            "\ufeffVorname,Nachname,E-Mail-Adresse,Gruppen\nAda,Quill,a@x,\nBjörn,Müßig,b@x,\n",
            "名,姓,电子邮件地址\r\nAda,Quill,a@x\r\nBjörn,Müßig,b@x\r\n",
            "Parallel computing\n\nNr;FULL NAME;Mark\n1;Ada Quill;\n\n2;Björn Müßig;3\n",
            "Participant\tID\nAda Quill\t1\nBjörn Müßig\t2\n",
            "Etunimi,Sukunimi,Sähköposti\nAda,Quill,a@x\nBjörn,Müßig,b@x\n",
            "Opiskelija;Pisteet\nAda Quill;4\nBjörn Müßig;5\n",
            "```\nName,ID\nAda Quill,1\nBjörn Müßig,2\n```\n",
            "Kurssi 5,,\nEtunimi,Sukunimi,Tunnus\nAda,Quill,s1234567\nBjörn,Müßig,s1234568\n",
            "Name:\nAda Quill\nBjörn Müßig\n",
        ]:
            with self.subTest(text):
                self.assertEqual(self.read(text)[0], CLASS)

    def test_canvas_adds_rows_that_are_no_students(self):
        names, notices = self.read('Student,ID,SIS User ID,Section,Week 5\n'
                                   '    Points Possible,,,,10\n'
                                   '"Quill, Ada",1,2,A,\n"Student, Test",3,,A,\n')
        self.assertEqual(names, ["Quill, Ada"])
        self.assertIn("Line 2 is no student", notices)

    def test_an_id_that_became_a_float_is_whole_again(self):
        self.create('Student,ID,SIS User ID,Section\n"Quill, Ada",51200.0,1.05,A\n')
        self.assertEqual(self.details(), [{"id": "51200", "sis_user_id": "1.05", "section": "A"}])

    def details(self):
        return json.loads((self.folder / "set/key.json").read_text())["students"]

    def test_ids_and_addresses_go_into_the_key_alone(self):
        for text in [
            "First name,Last name,ID number,Email address\nAda,Quill,{0},{1}\nBjörn,Müßig,{2},{3}",
            "Ad;Soyad;Kimlik numarası;E-posta;Not\nAda;Quill;{0};{1};7\nBjörn;Müßig;{2};{3};9",
            "Nome,Apelido,Número,Correio\nAda,Quill,{0},{1}\nBjörn,Müßig,{2},{3}",
            "Tunnus,Opiskelija,Posti\n{0},Ada Quill,{1}\n{2},Björn Müßig,{3}",
            "Ada,Quill,{0},{1}\nBjörn,Müßig,{2},{3}",
            "{0}\tAda Quill\t{1}\n{2}\tBjörn Müßig\t{3}",
            "Ada Quill ({0}) <{1}>; Björn Müßig ({2}) <{3}>",
        ]:
            with self.subTest(text):
                secrets = "s7001234", "quill@uni.example", "s7005678", "bm@uni.example"
                self.assertEqual(self.read(text.format(*secrets))[0], CLASS)
                self.assertEqual(self.details(), [{"id": secrets[0], "email": secrets[1]},
                                                  {"id": secrets[2], "email": secrets[3]}])
                self.assertIn(",s7001234,quill@uni.example,,,,tasks/Ada Quill.partita\n",
                              (self.folder / "set/key.csv").read_text())
                for path in (self.folder / "set").glob("*/*"):
                    self.assertNotRegex(path.read_bytes(), rb"s700[15]|@uni\.")

    def test_a_student_without_a_name_gets_a_number(self):
        for text in "a@x\nb@x", "a@x, b@x", "Sähköposti\na@x\nb@x", "Name,Email\na@x,a@x\n,b@x":
            self.assertEqual(self.read(text)[0], ["Student 1", "Student 2"], text)
        self.add("c@x\nB@x")
        self.assertEqual([task["task"]["student"] for task in read_key(self.folder / "set")],
                         ["Student 3", "Student 2", "Student 1"])

    def test_canvas_is_known_in_any_language(self):
        names, _ = self.read("Deltagare,ID,SIS användar-ID,SIS inloggnings-ID,Sektion,Vecka 5\n"
                             '    Möjliga poäng,,,,,10\n"Quill, Ada",51,7000,aq@x,A,\n'
                             f'"Elev, Prov",59,,{"0a" * 20},A,\n')
        self.assertEqual((names, self.details()), (["Quill, Ada"], [
            {"id": "51", "email": "aq@x", "sis_user_id": "7000", "login": "aq@x", "section": "A"}]))

    def add(self, text):
        return self.ask("homework", "create", self.write("list", text), "set")["rows"]

    def test_namesakes_are_told_apart_by_their_addresses(self):
        self.create("Name,Email\nLi Mei,a@x\nLi Mei,b@x\nLi Mei,b@x")
        rows = self.add("Name,Email\nLi Mei,c@x\nLi Mei-Lin,b@x")
        self.assertEqual([(row["email"], row["file"]) for row in rows], [
            ("c@x", "tasks/Li Mei 3.partita"), ("b@x", "tasks/Li Mei 2.partita"),
            ("a@x", "tasks/Li Mei.partita")])

    def test_numbers_of_rows_tell_nobody_apart(self):
        self.create("ID,Name\n1,Ada\n2,Mei")
        self.assertEqual([row["file"] for row in self.add("ID,Name\n1,Ada\n2,Lia\n3,Mei")],
                         [f"tasks/{name}.partita" for name in ("Ada", "Lia", "Mei")])

    def test_nobody_is_dropped(self):
        self.assertEqual(self.read("Ada Quill\nBjörn Müßig\nName\nLi, Mei\n"),
                         ([*CLASS, "Li, Mei"], "list: Line 3 is a heading, and was skipped.\n"))
        self.assertEqual(self.read("Name,Email\nAda Quill,a@x\nBjörn Müßig,\n\nAs of May\n"),
                         (CLASS, "list: The text under the table was skipped.\n"))
        self.assertEqual(self.read("Quill, Ada\nLi, Mei\n"), (["Quill, Ada", "Li, Mei"], ""))

    def test_a_workbook_gives_the_exercises_that_its_text_would(self):
        rows = [name.split() for name in CLASS]
        self.create("\n".join(CLASS))
        key = (self.folder / "set/key.json").read_text()
        for write in xlsx, ods:
            book = write({"Bare": rows, "Headed": [["First name", "Last name"], *rows]})
            for sheet in "Bare", "Headed":
                self.assertIn(f"“{sheet}” was read", self.create(book, "--sheet", sheet).stderr)
                self.assertEqual((self.folder / "set/key.json").read_text(), key)

    def test_marks_for_excel(self):
        self.create("=1+1\nBjörn\n", "--bom")
        self.assertRegex((self.folder / "set/key.csv").read_text(),
                         "^\ufeffstudent,.*\n\"'=1\\+1\"")
        for _ in range(2):
            self.cli("homework", "mark", "set", "set/tasks", "--output", "set/tasks/m.csv", "--bom")
        self.assertRegex((self.folder / "set/tasks/m.csv").read_text(), "^\ufeffstudent,")
