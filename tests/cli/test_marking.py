"""partita-cli homework mark."""

import json
import shutil

from cli import CliTest
from homework import hand_in, read_key


class MarkingTest(CliTest):
    def create(self, names, *words, folder="set", **options):
        self.write("class.txt", "\n".join(names))
        return self.ask("homework", "create", "class.txt", folder, "--seed", 5, *words, **options)

    def mark(self):
        return self.ask("homework", "mark", "set/key.json", "back")["rows"]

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
