"""The page that `partita-cli page` and `homework create` write, in Chromium."""

import json
import random

from selenium.webdriver.common.keys import Keys

from browser import LAPTOP, PHONE, BrowserTest
from cli import SIX
from homework import read_key

TWO_BOXES = "link level=1 factor=5 startup=2\nfast slots=2 speed=2\nslow slots=2\n"


def make_document(seed):
    chance = random.Random(seed)
    size = chance.randint(2, 14)
    times = chance.choice(([1, 2, 3], [0.1, 0.2, 0.3, 0.7], [1, 1000003, 12345.678]))
    edges = [[u, v, chance.choice(times)] for u in range(1, size + 1) for v in range(1, u)
             if chance.random() < 0.4]
    return {"format": "partita", "version": 1, "weights": chance.choices(times, k=size),
            "edges": edges}


def make_hosts(seed):
    chance = random.Random(seed)
    links = [f"link level={level} factor={chance.choice([0, 1, 1.25, 8])} "
             f"startup={chance.choice([0, 0.5, 20])}\n" for level in range(4)]
    hosts = [f"{chance.choice(['a/x', 'a/y', 'b/x/v', 'b/x', 'z'])} slots={chance.randint(1, 2)} "
             f"speed={chance.choice([1, 1.5, 3, 0.07, 1.01])}\n" for _ in range(4)]
    return "".join(links + hosts)


class Page(BrowserTest):
    def open_six(self, size, *flags):
        self.write("six.csv", SIX)
        self.cli("page", "six.csv", "six.html", *flags)
        self.open("six.html", size)

    def test_touch_and_mouse_assign_tasks_and_the_bars_follow(self):
        for size in (PHONE, LAPTOP):
            self.open_six(size, "--speedup", 2)
            self.assertEqual(self.loads(), ["36 + 0 = 36", "idle"])
            self.assign([0, 0, 1, 1, 2, 2])
            self.assertEqual(self.loads(), ["14 + 4 = 18", "9 + 8 = 17", "13 + 4 = 17", "idle"])
            self.assertEqual(self.text("#status"),
                             "Finish time 18 · processors: 3\nWithin the limit of 18")
            self.press(self.all("#undo")[0])
            self.assertIn("Over the limit of 18", self.text("#status"))
            self.press(self.all("#restart")[0])
            self.assertEqual(self.loads()[0], "36 + 0 = 36")
            self.assertFalse(self.all("#hand-in")[0].is_displayed())

    def test_the_keyboard_alone_will_do(self):
        self.open_six(LAPTOP, "--parts", 3)
        self.keys(Keys.TAB, Keys.TAB, Keys.END, "3", Keys.LEFT, "3", Keys.LEFT, Keys.ENTER, "9")
        self.keys(Keys.TAB, Keys.TAB, Keys.UP)
        self.assertEqual(self.browser.switch_to.active_element.accessible_name,
                         "Processor 1: tasks 18 + messages 1 = 19.")
        self.assertEqual(self.loads(), ["18 + 1 = 19", "5 + 5 = 10", "13 + 4 = 17"])
        self.assertEqual(self.all(".task")[3].accessible_name,
                         "Task D takes 5, on processor 2 Messages: C 1, E 2, F 2")

    def test_a_reload_keeps_the_work_even_without_storage(self):
        self.open_six(PHONE)
        self.tap_task(5)
        self.browser.refresh()
        self.assertEqual(self.loads()[1], "6 + 5 = 11")

        self.browser.execute_script("localStorage.setItem(localStorage.key(0), '[0,0,0,0,0,99]')")
        self.browser.refresh()
        self.assertEqual(self.loads()[0], "36 + 0 = 36")

        self.browser.execute_script("Storage.prototype.setItem = () => { throw new Error(); }")
        self.tap_task(0)
        self.browser.refresh()
        self.assertEqual(self.loads()[1], "8 + 5 = 13")

    def test_a_machine_has_its_speeds_and_links(self):
        self.write("boxes.hosts", TWO_BOXES)
        self.open_six(PHONE, "--machine", "boxes.hosts")
        self.assign([0, 0, 0, 2, 2, 2])
        self.assertEqual(self.loads(), ["9 + 7 = 16", "idle", "18 + 7 = 25", "idle"])
        self.assertEqual([h.text for h in self.all("#bars h3")], ["fast · speed 2", "slow"])
        self.assertEqual(self.text(".cut text"), "1×5")

    def test_its_loads_are_those_of_the_c_code(self):
        for seed in range(12):
            document, chance = make_document(seed), random.Random(seed)
            machine = ["--machine", self.write("m.hosts", make_hosts(seed))] if seed % 2 else []
            size = len(document["weights"])
            split = chance.choices(range(min(4, size)), k=size)
            self.write("g.partita", json.dumps(document))
            self.write("g.part", "".join(f"{group}\n" for group in split))
            self.cli("page", "g.partita", f"{seed}.html", *machine)
            scored = self.ask("evaluate", "g.partita", "g.part", *machine)
            self.open(f"{seed}.html")
            found = self.browser.execute_script(
                """const exercise = readExercise();
                   return scoreSplit(exercise, arguments[0]).loads.filter((load) => load.size > 0)
                     .map((load) => [load.compute, load.communication]
                     .map((ticks) => ticks / exercise.ticksPerUnit));""", split)
            expected = [[load["compute"], load["communication"]] for load in scored["groups"]
                        if load["vertices"] > 0]
            self.assertEqual(len(found), len(expected))
            for ours, theirs in zip(sum(sorted(found), []), sum(sorted(expected), [])):
                self.assertAlmostEqual(ours, theirs, delta=1e-13 * theirs, msg=seed)

    def test_a_tie_with_the_limit_reaches_it(self):
        self.write("tie.csv", ",A,B,C\nA,0.1,0,0\nB,0,0.2,0\nC,0,0,0.3\n")
        self.cli("page", "tie.csv", "tie.html", "--speedup", 2)
        self.open("tie.html")
        self.tap_task(2)
        self.assertIn("Within the limit of 0.3", self.text("#status"))

    def test_names_stay_text(self):
        names = ["</script><b>x", "<!--<script>", "@SCRIPT@ %s $&", "任务\u2028'\""]
        title = "</title><img src=x> & @STYLE@"
        self.write("g.partita", json.dumps({"format": "partita", "version": 1, "names": names,
                                            "weights": [1, 2, 3, 4], "title": title,
                                            "notes": "<i>Note</i>"}))
        self.cli("page", "g.partita", "g.html")
        self.open("g.html")
        self.assertEqual((self.browser.title, self.text("h1")), (title, title))
        self.assertEqual(self.text("#instructions"), "<i>Note</i>")
        self.assertEqual([task.get_attribute("textContent") for task in self.all(".task .name")],
                         names)
        self.assertEqual(self.all("b, i, img"), [])

    def test_a_phone_scrolls_only_downwards_and_has_room_for_a_finger(self):
        self.cli("generate", "geometric", 16, "--output", "g.partita")
        self.cli("page", "g.partita", "g.html", env={"LANGUAGE": "ru"})
        self.open("g.html", PHONE)
        self.assertEqual(self.browser.execute_script(
            "return [document.documentElement.scrollWidth, document.documentElement.lang]"),
            [PHONE[0], "ru"])
        self.assertGreaterEqual(min(task.rect["width"] for task in self.all(".task .reach")), 44)

    def test_long_names_do_not_make_a_phone_scroll_sideways(self):
        self.cli("generate", "grid", 16, "--output", "g.partita")
        document = json.loads((self.folder / "g.partita").read_text())
        self.write("g.partita", json.dumps({**document, "names": [f"Halo {i}" for i in range(16)]}))
        self.cli("page", "g.partita", "g.html")
        self.open("g.html", (390, 640))
        self.assertLessEqual(self.all("#graph")[0].rect["width"],
                             self.all("#drawing")[0].rect["width"])

    def test_a_page_holds_no_split_and_stays_small(self):
        self.cli("generate", "grid", 196, "--output", "g.partita")
        self.cli("page", "g.partita", "blank.html", "--parts", 4)
        self.cli("distribute", "g.partita", "blocks", "--output", "g.partita")
        self.assertLess(self.ask("page", "g.partita", "g.html")["bytes"], 100_000)
        self.assertEqual(*((self.folder / name).read_text() for name in ("blank.html", "g.html")))

        self.cli("generate", "grid", 225, "--output", "large.partita")
        self.assertIn("from 1 to 200 tasks",
                      self.cli("page", "large.partita", "g.html", status=2).stderr)

    def hand_in(self, flags, size=PHONE):
        """Solves a student's page as the key does, and returns the row of the saved file."""
        self.write("class.txt", "Анна O'Neil\n")
        week = self.folder / f"week{len(list(self.folder.glob('week*')))}"
        self.cli("homework", "create", "class.txt", week, *flags)
        self.open(next((week / "pages").iterdir()), size)
        solved = read_key(week)[0]
        split = [group - 1 for group in solved["partition"]]
        start = self.browser.execute_script("return readExercise().tasks.map((t) => t.start)")
        if self.all(".row input:enabled"):
            self.assign(split)
        else:
            for task in (task for task, group in enumerate(split) if group != start[task]):
                self.tap_task(task)

        self.press(self.all("#save")[0])
        saved = self.folder / "downloads" / "Анна O'Neil.txt"
        self.until(lambda: saved.exists() and saved.stat().st_size > 0)
        self.assertEqual(saved.read_text(), self.text("#line") + "\n")
        (week / "returned").mkdir()
        saved.rename(week / "returned" / "answer.txt")
        return self.ask("homework", "mark", week / "key.json", week / "returned")["rows"][0]

    def test_every_kind_of_answer_comes_back_and_is_marked(self):
        self.write("boxes.hosts", TWO_BOXES)
        for flags in ((), ("--kind", "best", "--machine", "boxes.hosts"), ("--kind", "swap"),
                      ("--kind", "proof")):
            self.assertEqual(self.hand_in(("--size", 6, *flags))["verdict"], "optimal", flags)
        self.press(self.all("#copy")[0])
        self.until(lambda: "The line is" in self.text("#handed"))
