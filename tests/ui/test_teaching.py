"""The Steps and Compare pages, through steps 10 to 16 of the class in docs/teaching.md."""

import csv
import re
import time

from cli import SIX
from partition_page import PartitionPage
from window import WindowTest

METHODS = [
    "Eq2_1, sequential search", "Eq3_1, binary search", "Kernighan–Lin", "Fiduccia–Mattheyses",
    "Breadth-first growing", "Coordinate bisection", "Inertial bisection", "Spectral bisection",
    "Multilevel",
]


class Area:
    """A part of the window. The two halves of Compare stay in the tree when they are hidden."""

    def __init__(self, app, name):
        self.app = app
        self.node = app.find(name)

    def find(self, name, role=None):
        return self.app.find(name, role, within=self.node)

    def texts(self, node=None):
        return [label.name for label in self.app.each(role="label", within=node or self.node)]

    def says(self, pattern):
        return self.find(re.compile(pattern), "label").name

    def shows(self, **facts):
        """Waits until each value stands right after its name."""
        def probe():
            texts = self.texts()
            return all(texts[texts.index(name) + 1] == str(value) if name in texts else False
                       for name, value in facts.items())

        self.app.until(probe, facts)

    def describes(self, name, pattern):
        self.app.described(self.find(name), pattern)

    def rows(self, name):
        return [self.texts(row) for row in self.app.each(role="list item", within=self.find(name))]

    def choose(self, name, index):
        choice = self.find(name, "combo box")
        self.app.click(choice)
        self.app.until(lambda: len(self.texts(choice)) > 1, "the list to open")
        self.app.key("Home", *["Down"] * index, "Return")


class Steps(Area):
    def __init__(self, app):
        app.show_page("Steps")
        super().__init__(app, "Steps of a method")
        self.sentence = None

    def tells(self, pattern):
        """Waits for the sentence under the graph."""
        self.sentence = self.sentence or self.find(re.compile(pattern), "label")
        self.app.until(lambda: re.search(pattern, self.sentence.name), pattern)

    def advance_to(self, pattern):
        """Steps on, one step at a time, until the sentence holds the pattern."""
        def arrived():
            before = self.sentence.name
            if re.search(pattern, before):
                return True
            self.app.key("Right")
            deadline = time.monotonic() + 3
            while self.sentence.name == before and time.monotonic() < deadline:
                time.sleep(0.05)
            return False

        self.app.until(arrived, pattern)

    def start(self, method, first_words):
        self.choose("Method to step through", METHODS.index(method))
        self.tells(first_words)

    def step(self, key, words):
        self.app.key(key)
        self.tells(words)


def open_example(app, title):
    app.menu("Open", title)
    app.label(f"^{title}$")


def open_methods(app):
    app.show_page("Compare")
    app.click(app.find("All Methods"))
    return Area(app, "Comparison")


class StepsTest(WindowTest):
    def test_10_and_11_both_searches_on_six(self):
        app = self.start()
        app.label("^3 processors")
        app.click(app.find("Graph canvas"), 30, 15)
        app.key("ctrl+a", "p")
        steps = Steps(app)
        steps.describes("Chart of this step", r"0 \(2\), 1 \(3\), 0 \(4\)")
        app.show_page("Partition")
        app.click(app.find("Graph canvas"), 30, 15)
        app.key("shift+p")
        steps = Steps(app)
        steps.tells("36 / 2 = 18")
        steps.describes("Chart of this step",
                        r"1 \(1\), 31 \(2\), 90 \(3\), 65 \(4\), 15 \(5\), 1 \(6\)")
        app.key(*["Right"] * 10)
        steps.shows(psi=112222, chi=112112, Examined=10, Tk=36)
        app.press("Step back", within=steps.node)
        app.key("Left")
        steps.shows(psi=111222, chi=111222, Examined=8, Tk=19)
        steps.describes("Pseudocode", "Tk = the largest load")
        steps.describes("Loads at this step", "19")

        app.key(*["plus"] * 5, "space")
        steps.tells(r"stops after 48 partitions: 3 groups \(AB, CD, EF\)")
        steps.step("h", "gives an answer away")
        self.assertNotIn("112233", steps.texts())
        steps.step("h", "stops after 48")

        steps.start("Eq3_1, binary search", "36 / 2 = 18")
        steps.step("c", "class 1 has no more")
        steps.step("c", "Classes 2 to 6 remain, so probe class 4")
        steps.step("i", "lowest so far|A hit")
        app.press("Next Class")
        steps.tells("Classes 2 to 4 remain, so probe class 3")
        steps.step("c", "Classes 2 to 3 remain, so probe class 2")
        steps.step("End", "stops after 51 partitions: 3 groups")

    def test_12_binary_search_misses_on_pairs(self):
        app = self.start()
        open_example(app, "Pairs")
        steps = Steps(app)
        steps.find("Speedup S of the search").queryValue().currentValue = 2.5
        steps.tells("60 / 2.5 = 24")
        steps.step("End", r"3 groups \(AB, CD, EF\), with Tk 22")

        steps.start("Eq3_1, binary search", "60 / 2.5 = 24")
        steps.describes("Interval on the curve", r"(?s)60.*42.*22.*31.*31.*31")
        app.key("c")
        steps.step("c", "probe class 4")
        steps.step("c", "probe class 5")
        steps.step("c", "class 6 has no more")
        steps.step("End", "found nothing")
        steps.says("3 processors reach the target, with Tk 22. When class 4 failed")
        steps.step("h", "gives an answer away")
        self.assertNotIn("missed", " ".join(steps.texts()))

    def test_15_kernighan_lin_from_the_partition_on_the_canvas(self):
        app = self.start(self.write("six.csv", SIX))
        app.key("ctrl+o")
        app.choose_file(self.write("abd.part", "0\n0\n1\n0\n1\n1\n"))
        app.label("^1.2[89]×")
        steps = Steps(app)
        steps.tells("To reach")
        steps.start("Kernighan–Lin", "Start from groups 1 and 2")
        steps.shows(Cut=9, Tk=28)
        steps.step("Right", "Pass 1")
        steps.step("Right", r"Swap C and D: gain \+8")
        steps.step("Right", "Swap A and E: gain −10")
        steps.step("Right", r"Swap B and F: gain \+2")
        steps.step("Right", "Keep 1 step of 3")
        steps.shows(Cut=1, Tk=19)

        app.press("Start from the current partition")
        steps.tells("Cut these 6 vertices")

        comparison = open_methods(app)
        comparison.says("proven")
        self.assertEqual(comparison.rows("Methods compared")[0][1:], ["2", "9", "28", "–"])

    def test_16_the_other_methods_on_a_mesh(self):
        app = self.start()
        open_example(app, "Mesh")
        steps = Steps(app)
        steps.tells("To reach")
        for method, first_words, words, chart in (
            ("Breadth-first growing", "Cut these", "layer 3 join", "each layer"),
            ("Coordinate bisection", "Cut these", "weighted median: the sides", "axis"),
            ("Inertial bisection", "Cut these", "spreads most along this axis", "axis"),
            ("Spectral bisection", "Cut these", "After 2 iterations", "Entries of x"),
            ("Multilevel", "Level 0", "on level 2", "each level"),
            ("Fiduccia–Mattheyses", "Start from|Cut these", "Move .* gain", "Gain of each"),
        ):
            steps.start(method, first_words)
            steps.advance_to(words)
            steps.describes("Chart of this step", chart)
            steps.step("End", "^Done: ")

        comparison = open_methods(app)
        comparison.find("Multilevel", "label")
        app.key("Escape")
        app.find("Run Again")
        rows = comparison.rows("Methods compared")
        self.assertEqual([row[0] for row in rows[:7]], METHODS[2:])

        app.click(comparison.find("Breadth-first growing", "label"))
        comparison.describes("Loads of the selected method", re.escape(rows[2][3]))
        app.press("Export CSV…", within=app.find("Run Again").parent)
        app.choose_file(self.folder / "methods.csv")
        app.label("Exported")
        with open(self.folder / "methods.csv") as file:
            self.assertEqual([row["tk"] for row in csv.DictReader(file)], [row[-2] for row in rows])

        app.key("h")
        app.until(lambda: comparison.rows("Methods compared")[0][2:4] == ["?", "?"], "the veil")
        comparison.says("The answers are hidden")
        app.key("h")
        app.click(comparison.find("Breadth-first growing", "label"))
        app.press("Use This Partition")
        PartitionPage(app).figure("Cut", rows[2][2])

    def test_homework_is_not_solved_for_the_student(self):
        self.write("class.txt", "Ada\n")
        self.cli("homework", "create", "class.txt", "out")
        app = self.start(next((self.folder / "out").rglob("*.partita")))
        Steps(app).says("This Is Homework")
        comparison = open_methods(app)
        comparison.says("This Is Homework")
        self.assertNotIn("Automatic", comparison.texts())

        actions = app.windows()[0].queryAction()
        enabled = [actions.getName(i) for i in range(actions.nActions)]
        self.assertIn("win.export-partition", enabled)
        self.assertNotIn("win.export-graph", enabled)

        # The experiment has graphs of its own, and nothing to hide.
        app.click(app.find("The Paper’s Experiment"))
        app.press("Run")
        app.label("curves? rises")

    def test_an_empty_graph_has_no_steps(self):
        app = self.start()
        app.action("win.new")
        Steps(app).says("Nothing to Partition")
        open_methods(app).says("Nothing to Partition")


class ExperimentTest(WindowTest):
    def start_experiment(self):
        app = self.start()
        app.show_page("Compare")
        return app, Area(app, "Experiment")

    def test_13_the_papers_experiment(self):
        app, experiment = self.start_experiment()
        app.press("Run")
        experiment.says("None of the 10 curves rises")
        experiment.says(r"Eq3_1 ran \d+\.\d\d times as fast as Eq2_1; the paper has 1.67")
        rows = experiment.rows("Runs of the experiment")
        for row, run in zip(rows, self.ask("experiment")["rows"], strict=True):
            self.assertEqual(row[1], f"{run['limit']:.1f}")
            for column, search in ((2, "eq2_1"), (6, "eq3_1")):
                self.assertEqual([int(row[column]), int(row[column + 2])],
                                 [run[search]["np"], run[search]["examined"]])

        for name, value in (("Vertices n", 8), ("Factor kf", 1), ("Edges kept, %", 30),
                            ("Speedup S", 1.5), ("Runs", 40)):
            experiment.find(name, "spin button").queryValue().currentValue = value
        app.press("Run")
        experiment.says(r"curves of 40 rise.*missed the best answer: [1-9]")
        app.click(experiment.find("Runs of the experiment"), 100, 10)
        app.press("Open Graph")
        app.show_page("Partition")
        app.label("Run 1 of the Experiment")

    def test_14_twenty_vertices_are_too_many_for_the_published_search(self):
        app = self.start()
        app.label("^3 processors")
        app.key("ctrl+g")
        app.focus(app.find("Seed", "spin button"))
        app.type("20")
        app.key("Return")
        app.label("Random complete")
        app.focus()

        page = PartitionPage(app)
        page.set_target(3)
        page.set_method(1)
        app.press("Solve")
        app.label(r"Partitions in all: 5\.17\d*e\+?13")
        app.label("At most .* left")
        app.press("Stop")
        app.gone("Solving…")
        page.set_method(0)
        app.press("Solve")
        app.label("^Proven")

        steps = Steps(app)
        steps.tells("To reach a speedup of 3")
        steps.step("End", r"could go on to 5\.17\d*e\+?13 partitions")

    def test_a_hopeless_experiment_can_be_stopped(self):
        app, experiment = self.start_experiment()
        experiment.find("Vertices n", "spin button").queryValue().currentValue = 22
        app.press("Run")
        app.until(lambda: experiment.rows("Runs of the experiment"), "the first row")
        Steps(app).says("36 / 2 = 18")
        app.show_page("Compare")
        app.press("Stop", within=app.find("Open Graph").parent)
        app.find("Run", "push button")
        self.assertEqual(len(experiment.rows("Runs of the experiment")), 1)
