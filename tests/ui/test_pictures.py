"""The curve and the bars under the pointer and the keyboard, and their export."""

import re
import subprocess
import xml.etree.ElementTree as ElementTree

from cli import SIX
from window import WindowTest, extents, pyatspi


def paste(*options):
    return subprocess.run(["xclip", "-o", "-selection", "clipboard", *options],
                          capture_output=True, timeout=60).stdout


class Pictures(WindowTest):
    def setUp(self):
        super().setUp()
        self.app = self.start(self.write("six.csv", SIX), "--speedup", 2)
        self.app.label("^3 processors")
        self.curve = self.app.find("Tk curve")
        self.app.described(self.curve, "np 6: Tk 13, proven")

    def tab_to(self, node):
        def arrived():
            self.app.key("Tab")
            return node.getState().contains(pyatspi.STATE_FOCUSED)

        self.app.until(arrived, f"the focus on {node.name}")

    def open_dialog(self, *choices):
        self.app.key("ctrl+e")
        dialog = self.app.until(lambda: self.app.windows()[1:], "the dialog")[0]
        self.app.focus(dialog)
        for choice in choices:
            self.app.press(choice, within=dialog)
        return dialog

    def save(self, name, *choices):
        self.app.press("Save…", within=self.open_dialog(*choices))
        self.app.choose_file(self.folder / name)
        self.app.until(lambda: len(self.app.windows()) == 1, "the dialog to close")
        self.app.focus()
        return self.folder / name

    def copy(self, *choices):
        self.app.press("Copy", within=self.open_dialog(*choices))
        self.app.until(lambda: len(self.app.windows()) == 1, "the dialog to close")
        self.app.focus()

    def test_pictures_are_saved_for_slides_and_the_curve_as_numbers(self):
        text = subprocess.check_output(["pdftotext", self.save("slide.pdf"), "-"], text=True)
        self.assertIn("3processors·Tk=18", re.sub(r"\s", "", text))

        # The ending that is typed wins over the button.
        self.assertTrue(ElementTree.parse(self.save("graph.svg", "Graph")).getroot().tag
                        .endswith("svg"))

        rows = self.save("curve.csv", "Curve", "CSV").read_text().split()
        self.assertEqual([row.split(",")[1] for row in rows],
                         ["tk", "36", "19", "18", "17", "16", "13"])

    def saved_text(self, name, *choices):
        text = subprocess.check_output(["pdftotext", self.save(name, *choices), "-"], text=True)
        return re.sub(r"\s", "", text)

    def test_steps_and_compare_export_what_they_show(self):
        app = self.app
        app.show_page("Steps")
        app.label("36 / 2 = 18")
        app.key(*["Right"] * 10)
        app.label("has the load 36")
        self.assertIn("36", self.saved_text("bars.pdf", "Load bars"))
        self.assertIn("90", self.saved_text("chart.pdf", "Chart of this step"))

        app.key("End", "h")
        app.label("gives an answer away")
        dialog = self.open_dialog()
        self.assertEqual(list(app.each("Load bars", within=dialog)), [])
        app.press("Cancel", within=dialog)
        app.gone("Copy")
        app.focus()

        app.show_page("Compare")
        app.click(app.find("All Methods"))
        app.label("The answers are hidden")
        self.assertNotIn("Tk", self.saved_text("veiled.pdf"))
        app.key("h")
        app.label("in bold")
        self.assertIn("Kernighan–Lin2processors·Tk=19", self.saved_text("method.pdf"))

    def test_enter_saves_and_does_not_cancel(self):
        self.open_dialog()
        self.app.key("Return")
        self.app.choose_file(self.folder / "slide.pdf")
        self.app.until((self.folder / "slide.pdf").exists, "the file")

    def test_pictures_and_text_are_copied(self):
        self.copy("Load bars")
        self.assertTrue(paste("-t", "image/png").startswith(b"\x89PNG"))
        self.copy("Graph", "TikZ")
        self.assertIn(b"\\begin{tikzpicture}", paste())

    def test_the_curve_and_the_bars_answer_the_keyboard_and_the_pointer(self):
        app, bars = self.app, self.app.find("Load bars")
        app.described(bars, "Group 3: compute")

        box = extents(self.curve)
        app.click(self.curve, 0.25 * box.width, 0.35 * box.height)
        app.described(bars, r"^Group 1: .* load 19\..*\nGroup 2: .* load 19\.[^\n]*$")

        self.tab_to(self.curve)
        app.key("End")
        app.described(self.curve, "^6 processors\nTk 13, speedup 2.76\nProven")
        app.key("Left", "Left", "Return")
        app.described(bars, "Group 4: [^\n]*$")

        app.key("Up")
        app.described(self.curve, "Limit 19")
        app.key("Down", "Down")
        app.described(self.curve, "Limit 17")

        self.tab_to(bars)
        app.key("Home", "Down")
        app.described(bars, "^Group 2: [^\n]*$")
