"""partita-cli render --scenes and --scene"""

import json
import re
import subprocess

from cli import SIX, SOURCE, CliTest

LECTURE = SOURCE / "tests/unit/document/scenes/lecture.partita"


class Scenes(CliTest):
    def pages(self, name):
        text = subprocess.check_output(["pdftotext", "-raw", self.folder / name, "-"], text=True)
        return [re.sub(r"\s", "", page) for page in text.split("\f")[:-1]]

    def test_each_slide_shows_what_its_scene_shows(self):
        self.assertEqual(self.ask("render", LECTURE, "all.pdf", "--scenes")["pages"], 11)
        expected = [
            (["Eachcircleisatask&<takes>time.", "River"], ["Finishtime", "Target", "limit"]),
            (["Finishtime29", "Targetspeedup2.00"], ["limit"]),
            (["Theanswer", "Fewestpossible", "limit24"], []),
            (["Why2processorsaretoofew"], []),
            (["Thematrix"], []),
            (["Cheap", "scaled×3"], ["Fewestpossible"]),
            (["Kernighan–Lin", "swap"], []),
            (["Spectral", "Multilevel"], []),
            (["Tellingtheothers", "east", "P2"], []),
            (["Sharethework."], ["Wind"]),
            (["1processor"], ["3processors", "Fewest"]),
        ]
        pages = self.pages("all.pdf")
        self.assertEqual(len(pages), len(expected))
        for page, (shown, hidden) in zip(pages, expected):
            for part in shown:
                self.assertIn(part, page)
            for part in hidden:
                self.assertNotIn(part, page)

    def test_the_slide_of_a_challenge_has_no_answer(self):
        lecture = json.loads(LECTURE.read_text())
        lecture["scenes"].append({"like": 3, "found": True, "challenge": {"kind": "fewest"}})
        self.write("posed.partita", json.dumps(lecture))
        self.cli("render", "posed.partita", "posed.pdf", "--scene", 12)
        [page] = self.pages("posed.pdf")
        self.assertIn("limit24", page)
        self.assertNotRegex(page, "best|answer|23")

    def test_a_lecture_needs_no_graph(self):
        self.write("grid.partita", json.dumps({
            "format": "partita", "version": 2, "weights": [],
            "scenes": [{}, {"page": "steps"}, {"page": "broadcast", "root": 99, "step": 99}]}))
        self.cli("render", "grid.partita", "grid.pdf", "--scenes")
        self.assertIn("Send11of11", self.pages("grid.pdf")[2])

    def test_one_scene(self):
        self.cli("render", LECTURE, "one.pdf", "--scene", 3, "--title", "Mine")
        [page] = self.pages("one.pdf")
        self.assertRegex(page, "Mine.*Threeareenough")

    def test_what_cannot_be_drawn_is_refused(self):
        self.write("six.csv", SIX)
        for words in (("six.csv", "out.pdf", "--scenes"), (LECTURE, "out.png", "--scenes"),
                      (LECTURE, "out.pdf", "--scene", 12), (LECTURE, "out.csv", "--scene", 1),
                      (LECTURE, "out.pdf", "--scenes", "--parts", 2)):
            self.cli("render", *words, status=2)
            self.assertFalse((self.folder / words[1]).exists())

    def test_a_converted_lecture_keeps_its_scenes(self):
        self.cli("convert", LECTURE, "copy.partita")
        self.cli("render", "copy.partita", "last.svg", "--scene", 11)
