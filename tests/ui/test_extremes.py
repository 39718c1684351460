"""Odd graphs on every page, and settings that few people use."""

import json
import re

from partition_page import PartitionPage
from window import WindowTest, extents

BORDERS = 10  # Without a compositor, GTK draws five pixels round the extents of a window.
PAGES = ("Steps", "Compare", "Broadcast", "Partition")
CONTROLS = ("push button", "toggle button", "check box", "spin button", "slider", "combo box",
            "text")


class Extremes(WindowTest):
    def document(self, weights, edges=(), **more):
        content = {"format": "partita", "version": 1, "weights": weights, "edges": edges, **more}
        return self.write("odd.partita", json.dumps(content))

    def visit_pages(self, app):
        """Every page must fit the window that it was given."""
        for number in (2, 3, 4, 1):
            app.key(f"alt+{number}")
            app.labels()
            self.assertLessEqual(extents(app.windows()[0]).width + BORDERS, 1024, number)
            self.assertLessEqual(extents(app.windows()[0]).height + BORDERS, 768, number)

    def test_odd_graphs(self):
        for weights, edges, names, verdict in (
            ([], [], [], "No graph yet"),
            ([5], [], ["A"], "^Impossible"),
            ([0, 0, 0], [[1, 2, 4]], ["A", "B", "C"], "Nothing to speed up"),
            ([9, 1e-9], [[1, 2, 1e200]], ["W" * 3000, "<b>&"], "^Impossible|Nothing to speed up"),
            ([9, 1], [[1, 2, 1]], ["W" * 3000, "<b>&"], "^Impossible"),
        ):
            with self.subTest(weights=weights):
                app = self.start(self.document(weights, edges, names=names), "--speedup", 2)
                app.find("odd", "frame")
                app.label(verdict)
                app.key("m", "Home", "Return", "Escape")
                self.visit_pages(app)
                app.check_alive()
                app.kill()

    def test_two_hundred_groups(self):
        app = self.start(self.document([1] * 200), "--speedup", 200)
        app.label("^200 processors reach 200.00×")
        app.key("Home", "Return")
        app.label("^Move 1 to")
        app.key("Escape")
        self.visit_pages(app)

    def test_two_windows_on_one_file(self):
        path = self.document([4, 5])
        app = self.start(path, path, size=None)
        app.until(lambda: [frame.name for frame in app.windows()] == ["odd", "odd"], "two windows")
        for weight in (6, 7):
            app.focus(app.windows()[-1])
            app.key("v")
            PartitionPage(app).enter(weight)
            app.key("ctrl+s")
            if weight == 7:
                app.label("changed since")
                app.press("Replace")
            app.until(lambda: json.loads(path.read_text())["weights"] == [4, 5, weight], "the save")
            app.until(lambda: {frame.name for frame in app.windows()} == {"odd"}, "no dot")
            if weight == 6:
                app.key("ctrl+w")
                app.until(lambda: len(app.windows()) == 1, "one window")

    def test_every_page_fits_in_every_language(self):
        for language in ("en", "ru", "zh_CN"):
            with self.subTest(language):
                app = self.start(env={"LANGUAGE": language})
                app.label("^3 ")
                self.visit_pages(app)
                app.key("F11")
                self.visit_pages(app)
                app.kill()

    def test_high_contrast_large_text_and_scale_2(self):
        app = self.start(env={"ADW_DEBUG_HIGH_CONTRAST": "1", "GDK_SCALE": "2"},
                         settings=[f"gtk-xft-dpi={120 * 1024}"])
        PartitionPage(app).click_curve(1)
        app.label("^6 processors")
        self.visit_pages(app)

    def test_every_control_has_a_name(self):
        app = self.start()
        app.label("^3 processors")
        app.key("m")
        for page in PAGES:
            app.show_page(page)
            controls = [entry for entry in app.tree.read(app.root) if entry.role in CONTROLS
                        and entry.parent.role not in CONTROLS]
            self.assertGreater(len(controls), 10)
            nameless = re.compile(r"^$|^(Gtk|Adw|Pt)[A-Z]|^(.+) \2$")
            self.assertEqual([(page, entry.role, entry.name, entry.parent.name)
                              for entry in controls if nameless.search(entry.name)], [])
