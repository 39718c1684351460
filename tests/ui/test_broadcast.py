"""The Broadcast page, with real clicks and keys."""

import re

from cli import SIX
from window import MENU_ITEM, WindowTest, extents

PAPER_SETS = """0: {0,4}
1: {0,2} {4,8}
2: {0} {2,3} {4} {8}
3: {0,1} {4,6} {8,10}
4: {4,5} {6,7} {8,9} {10,11}"""


class Broadcast(WindowTest):
    def open_page(self, *words):
        self.app = self.start(*words)
        self.app.show_page("Broadcast")
        self.app.label("P0 reaches 11 others in 1161.5 ms")
        self.grid = self.app.find("Grid of processes")
        return self.app

    def choose(self, entry):
        self.app.menu("Grid", entry)

    def point_at(self, pattern, *share):
        """Points at a place in the grid, given as shares of its size, and checks what is there."""
        box = extents(self.grid)
        place = (share[0] * box.width, share[1] * box.height)
        self.app.hover(self.grid, *place)
        self.app.described(self.grid, pattern)
        return place

    def test_a_click_changes_the_root_and_the_tables_follow(self):
        app = self.open_page()
        sets = app.find("Table of sets")
        self.assertEqual(sets.description, PAPER_SETS)
        app.described(app.find("Color table"), "3: 0 0 - - 1 1 1 1 2 2 2 2")

        app.press("Tree")
        app.click(self.grid, *self.point_at("P5 on B/b1/v", 0.56, 0.69))
        app.label("P5 reaches 11 others in 1161.6 ms")
        app.described(sets, re.escape("0: {5,0}\n1: {0,2} {5,8}"))

    def test_the_player_steps_plays_and_seeks(self):
        app = self.open_page()
        app.key("Home")
        app.label("only the root, P0")
        app.key("Right", "Right", "Left")
        app.label("Step 1 of 11: at 1058.6 ms, P4 gets the data from P0 on level 0")
        app.press("Step forward")
        app.label("Step 2 of 11")
        app.key("plus", "plus", "plus", "space")
        app.label("Step 11 of 11")
        app.find("Play")

        app.find("Position", "slider").queryValue().currentValue = 4
        app.label("Step 4 of 11")
        app.click(app.find("Timeline"), 5, 30)
        app.label("only the root, P0")

    def test_the_bars_follow_size_and_costs_and_choose_the_algorithm(self):
        app = self.open_page()
        bars = app.find("Algorithms compared")
        app.described(bars, "Optimal: 1147.3 ms")
        app.find("Message size", "slider").queryValue().currentValue = 10
        app.described(bars, "Flat: 18.582 ms; messages on levels 0 to 3: 8, 2, 0, 1")
        app.click(bars, 30, 0.2 * extents(bars).height)
        app.label("others in 18.582 ms")
        app.described(app.find("Table of sets"), "does not use sets")

        app.press("Link Costs")
        app.find("Latency on level 0")
        app.key("ctrl+a")
        app.type("20000,5")
        app.key("Return")
        app.label("others in 28.583 ms")

    def test_edits_undo_and_are_not_lost(self):
        app = self.open_page()
        app.press("Edit")
        app.key("Down", "Delete")
        app.label("P0 reaches 10 others")
        app.press("Undo")
        app.label("P0 reaches 11 others")
        app.press("Redo")
        app.label("P0 reaches 10 others")

        app.key("Up", "F2")
        app.find("Name", "text")
        app.type("fast")
        app.key("Return")
        app.gone("Name", "text")
        app.click(self.grid, 3, 3, button=3)
        app.press("Add a Site", MENU_ITEM)
        app.label("P0 reaches 11 others")

        app.key("ctrl+w")
        app.label("Save the Grid")
        app.press(re.compile("Cancel"))
        app.gone("Save the Grid?")
        app.focus()
        app.key("ctrl+s")
        app.choose_file(self.folder / "mine.hosts")
        app.label("^mine.hosts$")
        self.assertEqual(
            (self.folder / "mine.hosts").read_text(),
            "A/a1/v slots=1\nA/fast slots=2\nB/b1/v slots=4\nB/b2/v slots=4\nC/c1 slots=1\n")

    def test_export_offers_the_pages_own_pictures(self):
        app = self.open_page()
        app.key("ctrl+e")
        app.click(app.find("Algorithms", "label"))
        app.click(app.find("CSV", "label"))
        app.press(re.compile("Save…"))
        table = self.folder / "rivals.csv"
        app.choose_file(table)
        app.until(lambda: table.exists() and "multilevel,1161510448,1,2,1,7" in table.read_text())

    def test_other_grids(self):
        app = self.open_page(self.write("six.csv", SIX), "--speedup", 2)
        self.choose("Eight Sites")
        app.label("P0 reaches 31 others in 7358.6 ms")
        app.described(app.find("Algorithms compared"), "Greedy: 3184.2 ms")
        self.choose("The Partition’s Processors")
        app.label("P0 reaches 2 others")

        self.choose("Open Grid…")
        app.choose_file(self.write("big.conf", "SwitchName=s Nodes=n[1-2000]\n"))
        app.label("P0 reaches 1999 others")
        app.described(self.grid, "too many processes to draw")
        self.choose("Open Grid…")
        app.choose_file(self.write("bad.hosts", "a\nb slots=two\n"))
        app.label("bad.hosts:2: ")
        app.label("P0 reaches 1999 others")
