"""Solving, and what may happen to a run under way."""

import re

from cli import PAIRS, SIX
from partition_page import PartitionPage
from window import WindowTest


class Solving(WindowTest):
    def start_a_long_search(self):
        self.cli("generate", "complete", 22, "--output", "big.csv")
        app = self.start("big.csv")
        page = PartitionPage(app)
        app.label("^1 processor")
        page.set_target(2.5)
        page.set_method(1)
        app.press("Solve")
        app.label("At most .* left")
        return app, page

    def test_a_file_and_a_speedup(self):
        app = self.start(self.write("six.csv", SIX), "--speedup", 2)
        app.label("^3 processors reach 2.00×")
        app.label("^Proven")
        PartitionPage(app).curve_is(36, 19, 18, 17, 16, 13)

    def test_the_binary_search_misses_and_the_page_says_so(self):
        app = self.start(self.write("pairs.csv", PAIRS), "--speedup", 2.5)
        page = PartitionPage(app)
        page.curve_is(60, 42, 22, 31, 31, 31)
        page.set_method(2)
        app.press("Solve")
        app.label("No partition found")
        app.label("rises")
        page.figure("Examined", 82)

    def test_counters_move_and_stop_ends_the_run(self):
        app, _ = self.start_a_long_search()

        def examined():
            labels = app.labels()
            return float(labels[labels.index("Examined") + 1])

        first = app.until(examined)
        app.until(lambda: examined() > first, "the count to rise")
        app.press("Stop")
        app.label("No partition found")

    def test_opening_in_mid_run(self):
        app, page = self.start_a_long_search()
        app.key("ctrl+o")
        app.choose_file(self.write("six.csv", SIX))
        page.curve_is(36, 19, 18, 17, 16, 13)
        app.label("^1 processor")

    def test_closing_in_mid_run(self):
        app, _ = self.start_a_long_search()
        app.key("ctrl+w")
        self.assertEqual(app.process.wait(60), 0)

    def test_every_example_opens_with_a_verdict(self):
        app = self.start()
        for title in ("Pairs", "The Paper’s Twelve", "Chain", "Hub", "Clusters", "Tree", "Mesh"):
            app.menu("Open", title)
            app.find(title, "frame")
            app.label("^Impossible" if title == "Hub" else r"^\d+ processors reach")

    def test_help_shortcuts_and_about(self):
        app = self.start()
        for action, text in (("help", "Symbols"), ("shortcuts", "Assigning")):
            app.action(f"win.{action}")
            app.label(text)
            app.focus()
            app.key("Escape")
            app.gone(re.compile(text))
        app.focus()
        app.menu("Main Menu", "About Partita")
        app.label("The Partita authors")
