"""Every number in the lessons, in every language, is what the model or the solver gives.

A test lists, for each scene, the numbers of its words in the order in which they stand in English.
They must be all of them, so a quantity may not be spelled out in letters.
"""

import gettext
import json
import re
import subprocess
from itertools import combinations

from cli import SOURCE, CliTest

LESSONS = SOURCE / "resources/lessons"
SPELLED = {
    "en": r"(?i)\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty"
          r"|thirty|hundred|dozen|twice|double|half)\b",
    "ru": r"(?i)\b(дв[аеу][хм]?|тр[иё][хм]?|четыр\w+|пят[ьи]|шест[ьи]|сем[ьи]|вос[еь]м[ьи]"
          r"|девят[ьи]|десят[ьи]|\w+дцат[ьи]|вдвое|втрое|дважды|половин\w+)\b",
    "zh_CN": "[两二三四五六七八九十百](?!项树)",
}
PROBLEM = ("names", "weights", "edges", "target", "processors", "message_cost", "machine",
           "partition", "pins")


def list_words(scene):
    challenge = scene.get("challenge", {})
    texts = [scene.get(key) for key in ("title", "notes", "name", "caption")]
    texts += [challenge.get(key) for key in ("instructions", "hint", "conclusion")]
    return [text for text in texts if text]


def list_numbers(text):
    return [float(number.replace(",", ".")) for number in re.findall(r"\d+(?:[.,]\d+)?", text)]


class Problem:
    """What a scene shows, and what partita-cli says of it."""

    def __init__(self, test, members):
        self.test, self.members = test, members

    def __getitem__(self, key):
        return self.members[key]

    def but(self, **members):
        return Problem(self.test, {**self.members, **members})

    def ask(self, command, *words):
        members = {key: value for key, value in self.members.items() if value != "identical"}
        members["processors"] = members.get("processors") or None
        document = json.dumps({"format": "partita", "version": 2, **members})
        return self.test.ask(command, self.test.write("scene.partita", document), *words)

    def score(self, key):
        lines = "".join(f"{group - 1}\n" for group in self["partition"])
        return self.ask("evaluate", self.test.write("scene.part", lines))[key]

    def solve(self, *words):
        answer = self.ask("solve", *words)
        self.test.assertEqual(answer["status"], "optimal")
        return self.but(partition=answer["partition"])

    def best(self, np=None):
        return self.solve("--parts", np or self["processors"])

    def curve(self):
        return [self.best(np).score("tk") for np in range(1, len(self["weights"]) + 1)]

    def limit(self):
        return self.ask("solve")["limit"]

    def slowest(self, key):
        return max(self.score("groups"), key=lambda g: g["compute"] + g["communication"])[key]

    def task(self, name):
        return self["weights"][self["names"].index(name)]

    def message(self, pair):
        ends = {self["names"].index(name) + 1 for name in pair}
        return next(time for u, v, time in self["edges"] if {u, v} == ends)

    def holding(self, names):
        return self.but(partition=[1 if name in names else 2 for name in self["names"]])

    def least_load(self, names):
        """Of any processor that holds these tasks."""
        loads = (self.holding(names + "".join(more)).score("groups")[0] for size in range(4)
                 for more in combinations(sorted(set(self["names"]) - set(names)), size))
        return min(load["compute"] + load["communication"] for load in loads)

    def d_value(self, name):
        moved = [3 - side if name == other else side
                 for other, side in zip(self["names"], self["partition"])]
        return self.score("cut") - self.but(partition=moved).score("cut")

    def cut_after_best_swap(self):
        sides = self["partition"]
        free = [v for v in range(len(sides)) if v + 1 not in self["pins"]]
        swaps = ([3 - side if v in pair else side for v, side in enumerate(sides)]
                 for pair in combinations(free, 2) if sides[pair[0]] != sides[pair[1]])
        return min(self.but(partition=swapped).score("cut") for swapped in swaps)

    def link(self, key):
        return self["machine"]["links"][0][key]

    def sends_between_sites(self, algorithm):
        return self.ask("broadcast", "--algorithm", algorithm)["messages_by_level"][0]


class Lessons(CliTest):
    def open(self, name):
        self.lesson = json.loads((LESSONS / f"{name}.partita").read_text())
        problems = []
        for scene in self.lesson["scenes"]:
            base = problems[scene["like"] - 1].members if "like" in scene else self.lesson
            members = scene if "weights" in scene else {**base, **scene}
            problems.append(Problem(self, {k: members[k] for k in PROBLEM if k in members}))
        return problems

    def load_catalogue(self, language):
        if language == "en":
            return gettext.NullTranslations()
        compiled = self.folder / "words.mo"
        subprocess.run(["msgfmt", "-o", compiled, SOURCE / f"po/{language}.po"], check=True)
        with compiled.open("rb") as file:
            return gettext.GNUTranslations(file)

    def assert_numbers(self, *numbers):
        scenes = [list_words(scene) for scene in (self.lesson, *self.lesson["scenes"])]
        self.assertEqual([list_numbers(" ".join(texts)) for texts in scenes], [[], *numbers])
        for language, spelled in SPELLED.items():
            catalogue = self.load_catalogue(language)
            for english in sum(scenes, []):
                text = catalogue.pgettext("lesson", english)
                self.assertEqual(sorted(list_numbers(text)), sorted(list_numbers(english)), text)
                self.assertNotRegex(text, spelled)

    def test_each_lesson_has_a_test(self):
        for path in LESSONS.iterdir():
            self.assertTrue(hasattr(self, "test_" + path.stem.replace("-", "_")), path)

    def test_tour(self):
        tasks, bars, messages, limit, curve, end = self.open("tour")
        fewest = limit.solve().score("np")
        self.assert_numbers(
            [tasks.score("tk")],
            [bars.score("tk"), bars.score("t1"), bars.best().score("tk")],
            [messages.but(edges=[]).score("tk"), messages.score("tk")],
            [limit.score("t1"), limit["target"], limit.limit(), limit["target"], fewest],
            [min(curve.curve()), curve.curve().index(min(curve.curve())) + 1],
            [])
        self.assertEqual(messages.holding("AC").score("tk"), messages.best().score("tk"))
        self.assertLessEqual(end.score("tk"), end.limit())

    def test_strips_and_blocks(self):
        row, square, strips, blocks, dear_blocks, dear_strips, _ = self.open("strips-and-blocks")

        def time_with(shape, startup):
            links = [{**shape["machine"]["links"][0], "startup": startup}]
            return shape.but(machine={**shape["machine"], "links": links}).score("tk")

        tie = next(s for s in range(20) if time_with(dear_blocks, s) == time_with(dear_strips, s))
        self.assert_numbers(
            [row.slowest("communication"), row.best().score("cut")],
            [square.slowest("compute"), square.slowest("communication"),
             square.best().slowest("communication")],
            [len(strips["weights"]), strips.score("np"), strips.slowest("communication"),
             strips.score("tk")],
            [blocks.slowest("communication"), blocks.score("tk"), blocks.score("max_neighbours"),
             strips.score("max_neighbours")],
            [dear_blocks.link("startup"), dear_blocks.score("tk")],
            [dear_strips.score("tk"), dear_blocks.score("tk"), tie],
            [])
        self.assertEqual({edge[2] for grid in (row, strips) for edge in grid["edges"]}, {1})

    def test_slower(self):
        two, pairs, another, curve, apart, free = self.open("slower")
        times = curve.curve()
        turn = times.index(min(times)) + 1
        self.assert_numbers(
            [two.score("tk"), two.task("A"), two.holding("A").slowest("communication")],
            [pairs.message("AB"), pairs.score("tk")],
            [another.score("np"), another.score("tk"), another.task("A"), another.message("AB")],
            [times[turn - 1], turn, times[turn], turn + 1],
            [apart.score("tk")],
            [free.score("np"), free.score("tk")])
        self.assertEqual(free.curve(), sorted(free.curve(), reverse=True))

    def test_proofs(self):
        find, prove, _, talk, close, end = self.open("proofs")
        by_work = find.score("t1") / find.limit()
        fewest = close.solve().score("np")
        self.assert_numbers(
            [find.score("t1"), find.limit(), by_work, find.solve().score("np"), by_work],
            [prove.limit(), prove.solve().score("np")],
            [],
            [talk.task("B") + talk.task("E"), talk.limit(), talk.least_load("BE"),
             -(-talk.score("t1") // talk.limit()), fewest],
            [fewest, fewest],
            [])
        self.assertEqual(end.score("np"), fewest)
        self.assertLessEqual(end.score("tk"), end.limit())

    def test_kernighan_lin(self):
        cut, gain, _, stuck, hill, whole, end = self.open("kernighan-lin")
        swapped_gain = gain.score("cut") - gain.holding("ACY").score("cut")
        self.assert_numbers(
            [cut.score("cut"), cut.score("cut"), cut.cut_after_best_swap()],
            [gain.message("BY"), gain.message("AB"), gain.message("BC"), gain.d_value("B"),
             gain.d_value("Y"), gain.message("BY"), gain.d_value("B"), gain.d_value("Y"),
             (gain.d_value("B") + gain.d_value("Y") - swapped_gain) / gain.message("BY"),
             gain.message("BY")],
            [],
            [stuck.score("cut"), stuck.cut_after_best_swap()],
            [hill.score("cut"), stuck.score("cut"), hill.cut_after_best_swap()],
            [end.score("cut")],
            [whole.score("tk"), end.score("tk")])
        self.assertEqual(end.score("tk"), end.best(2).score("tk"))

    def test_machine(self):
        speeds, sites, ring, *broadcasts, _ = self.open("machine")
        fast, slow = speeds.score("groups")
        best = speeds.best().score("groups")
        near, far = (host["slots"] for host in sites["machine"]["hosts"])
        flat, binomial, multilevel = (
            problem.sends_between_sites(scene.get("algorithm", "multilevel"))
            for problem, scene in zip(broadcasts, self.lesson["scenes"][3:]))
        self.assert_numbers(
            [fast["rank"], fast["speed"] / slow["speed"], slow["rank"], slow["compute"],
             *(group["compute"] * group["speed"] for group in best)],
            [0, near - 1, near, near + far - 1, sites.link("factor")],
            [ring.score("np"), ring.score("tk")],
            [broadcasts[0].ask("broadcast")["root"], flat],
            [binomial],
            [multilevel],
            [])
        self.assertEqual(fast["compute"] * fast["speed"], slow["compute"])
        self.assertEqual(len({group["host"] for group in ring.solve().score("groups")}), 1)
