"""The gestures of the canvas that the class does not use."""

import re

from partition_page import PartitionPage
from window import WindowTest, extents, xdotool


class Editing(WindowTest):
    def setUp(self):
        super().setUp()
        self.app = self.start()
        self.app.label("^3 processors")
        self.page = PartitionPage(self.app)
        self.page.new()

    def draw_path(self):
        for name, x, weight in (("A", 100, 4), ("B", 260, 5), ("C", 420, 6)):
            self.page.add_vertex(name, (x, 120), weight)
        self.page.add_edge("A", "B", 1)
        self.page.add_edge("B", "C", 2)

    def test_weights_and_names_in_place(self):
        app, page = self.app, self.page
        page.add_vertex("A", (100, 120), "2,5")
        page.add_vertex("B", (260, 120), "")
        page.figure("T1", 5)

        page.click("A")
        app.type("7x")
        app.key("Return")
        app.label("“7x” is not a number")
        page.figure("T1", 5)
        app.key("BackSpace", "Tab")
        app.described(page.canvas, "Vertex B, weight 2.5, group 1")
        page.enter(3)
        page.figure("T1", 10)

        app.key("F2")
        page.enter("<b>&")
        app.click(page.canvas, 400, 260, repeat=2)
        page.figure("T1", 13)
        app.key("Escape")
        page.figure("T1", 10)

        app.drag(page.canvas, (260, 120), (420, 220), hold="shift")
        page.enter(9)
        saved = page.saved()
        self.assertEqual(saved["names"][:2], ["A", "<b>&"])
        self.assertEqual((saved["weights"], saved["edges"]), ([7, 3, 3], [[2, 3, 9]]))
        app.key("ctrl+z")
        page.figure("T1", 10)

    def test_double_clicks_in_quick_succession(self):
        for x in (100, 260, 420):
            left, top = self.app.place(self.page.canvas, x, 120)
            xdotool("mousemove", left, top, "click", "--repeat", 2, "--delay", 30, 1,
                    "key", "4", "Return")
        self.page.figure("T1", 12)

    def test_box_move_copy_and_menu(self):
        app, page = self.app, self.page
        self.draw_path()
        app.drag(page.canvas, (40, 50), (320, 190))
        app.drag(page.canvas, (100, 120), (100, 220))
        app.key("ctrl+c", "ctrl+v")
        page.figure("T1", 24)
        page.click("C", button=3)
        app.click(app.find("Delete", "label"))
        page.figure("T1", 18)
        app.key("ctrl+z", "ctrl+z")
        page.figure("T1", 15)

        heights = [y for _, y in page.saved()["positions"]]
        self.assertEqual([round(y - heights[2]) for y in heights], [100, 100, 0])

    def test_the_brush_respects_pins_and_is_one_step(self):
        app, page = self.app, self.page
        self.draw_path()
        app.key("a")
        page.point_and_press("B", "p")
        app.press("Paint a New Group")
        app.drag(page.canvas, (40, 120), (480, 120))
        page.figure("Cut", 3)
        page.take_brush(1)
        page.click("A")
        page.figure("Cut", 2)
        app.key("Escape")
        app.gone(re.compile("to paint them"))
        app.key("ctrl+z", "ctrl+z")
        page.figure("Cut", 0)

    def test_the_keyboard_alone(self):
        app, page = self.app, self.page
        for weight in (4, 5, 6):
            app.key("v")
            page.enter(weight)
        app.key("Home", "shift+Right", "e")
        page.enter(2)
        app.key("a", "Home", "2")
        app.described(page.canvas, "Vertex A, weight 4, group 2")
        page.figure("Cut", 2)
        app.key("i")
        app.label("Move B to group 2 for Tk 9")
        app.key("Page_Down", "Return")
        app.label("Move B to$")
        app.key("Down", "Return")
        app.label("Tk 9 ")
        app.key("p")
        app.described(page.canvas, "pinned to group 2")
        app.key("shift+p")
        app.described(page.canvas, "weight 5, group 2")

    def test_shortcuts_under_a_russian_layout(self):
        app, page = self.app, self.page
        page.add_vertex("A", (100, 120), 4)
        app.key("Cyrillic_er")
        app.described(page.curve, "hidden")
        app.key("ctrl+Cyrillic_ya")
        app.label("No graph yet")

    def test_arranging_is_one_step(self):
        app, page = self.app, self.page
        self.draw_path()
        before = page.saved("before.partita")["positions"]
        app.menu("Graph Menu", "On a Circle")
        app.find("• before", "frame")
        self.assertGreater(len({round(y) for _, y in page.saved("circle.partita")["positions"]}), 1)
        app.key("ctrl+z")
        self.assertEqual(page.saved()["positions"], before)

    def test_dragging_the_limit_sets_the_target(self):
        app, page = self.app, self.page
        self.draw_path()
        page.curve_is(15, 11, 8)
        spin = app.find("Target speedup", "spin button").queryValue()
        box = extents(page.curve)

        # The line is somewhere in this range; a drag that misses it changes nothing.
        for y in range(box.height // 2, box.height - 30, 8):
            app.drag(page.curve, (box.width * 0.62, y), (box.width * 0.62, y - 35))
            if spin.currentValue != 2:
                break
        self.assertLess(spin.currentValue, 1.5)
        app.key("ctrl+z")
        app.until(lambda: spin.currentValue == 2, "one undo to bring the target back")
