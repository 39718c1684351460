"""The first half of the class: drawing Six, and exploring it by hand."""

import re

from partition_page import PartitionPage
from window import WindowTest, extents


class Lesson(WindowTest):
    def test_steps_1_to_9(self):
        self.app = self.start()
        self.app.label("^3 processors")
        self.page = PartitionPage(self.app)
        self.draw()
        self.delete_and_undo()
        self.assign()
        self.move()
        self.keep_an_attempt()
        self.click_along_the_curve()
        self.aim_too_high()
        self.slide_the_cost()
        self.pin()

    def test_step_1_in_presentation_mode(self):
        self.app = self.start()
        self.app.label("^3 processors")
        self.page = PartitionPage(self.app)
        self.app.key("F11")
        self.page.rim = 33
        self.draw()

    def draw(self):
        app, page = self.app, self.page
        page.new()
        app.key("h")
        page.draw_six()
        page.figure("T1", 36)
        app.described(page.curve, "hidden")
        self.assertFalse([text for text in app.labels() if re.search("best|Proven", text)])

    def delete_and_undo(self):
        app, page = self.app, self.page
        page.click("C")
        app.key("Delete")
        page.figure("T1", 32)
        app.key("ctrl+z")
        page.figure("T1", 36)

        app.key("m")
        matrix = app.find("Weight matrix")
        app.click(matrix, 2.5 * min(extents(matrix).width // 8, 46), 45)
        app.described(matrix, "Edge A–B: communication time 3")
        app.described(page.canvas, "Edge from A to B, weight 3")
        app.key("m")
        app.gone("Weight matrix")

    def assign(self):
        app, page = self.app, self.page
        app.key("a")
        page.point_and_press("CEF", "2")
        page.figure("Speedup", "1.29×")
        page.choose_bar(1)
        app.label(r"19 \+ 9 = 28")
        page.choose_bar(2)
        app.label(r"17 \+ 9 = 26")

    def move(self):
        app, page = self.app, self.page
        page.click("C")
        app.click(app.find(re.compile("^Group 1: Tk 27")))
        app.label("Tk 27 > 18")
        page.point_and_press("D", "2")
        page.figure("Speedup", "1.89×")
        page.figure("Efficiency", "95%")
        page.figure("Cut", 1)

    def keep_an_attempt(self):
        app, page = self.app, self.page
        page.set_target(2)
        page.point_and_press("E", "n")
        page.point_and_press("F", "3")
        app.label("^3 processors reach 1.89×")
        app.key("ctrl+b")
        app.press("Attempts")
        app.label("np 3 · Tk 19 · .* misses the target")
        app.key("Escape")
        app.described(page.curve, "Limit 18")

    def click_along_the_curve(self):
        app, page = self.app, self.page
        app.key("h")
        app.label("1 above the best on 3")
        page.curve_is(36, 19, 18, 17, 16, 13)
        for np, tk in enumerate((36, 19, 18, 17, 16, 13), 1):
            page.click_curve((np - 1) / 5)
            app.label(f"^{np} processor")
            app.label(f"Tk {tk} ")

    def aim_too_high(self):
        app, page = self.app, self.page
        page.set_target(3)
        app.press("Solve")
        app.label("^Impossible")
        self.assertRegex(app.label(r"\bA\b"), r"2\.76")
        app.press("Aim for 2.76×")
        app.label("^6 processors reach 2.76×")

    def slide_the_cost(self):
        app, page = self.app, self.page
        page.set_target(2)
        app.label("^3 processors reach 2.00×")
        self.assertEqual(len(page.saved()["edges"]), 7)
        slider = app.find("Communication cost", "slider")
        box = extents(slider)
        app.drag(slider, (box.width / 4, box.height / 2), (box.width + 20, box.height / 2))
        app.label("^×5$")
        app.key(*["Left"] * 20)
        app.label("^×3$")
        page.curve_is(36, 21, 25, 22, 25, 23)
        app.press("×3")
        page.curve_is(36, 19, 18, 17, 16, 13)
        self.assertEqual(app.windows()[0].name, "saved")

    def pin(self):
        app, page = self.app, self.page
        page.point_and_press("A", "1")
        page.point_and_press("B", "2")
        page.point_and_press("AB", "p")
        app.key("ctrl+Return")
        app.label("^4 processors")
        app.label("^Proven")
        app.label("Without the pins, 3 processors")
        app.described(page.curve, "^np 2: Tk 28, proven")
