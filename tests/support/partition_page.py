"""The Partition page, as a test sees it."""

import json
import re
import time

from window import extents

BAR_HEIGHT = 32
SIX_PLACES = {
    "A": (90, 70), "B": (90, 240), "C": (220, 155),
    "D": (370, 155), "E": (500, 70), "F": (500, 240),
}
SIX_WEIGHTS = {"A": 8, "B": 6, "C": 4, "D": 5, "E": 7, "F": 6}
SIX_EDGES = {"AB": 3, "AC": 2, "BC": 2, "CD": 1, "DE": 2, "DF": 2, "EF": 3}


class PartitionPage:
    def __init__(self, app):
        self.app = app
        self.canvas = app.find("Graph canvas")
        self.curve = app.find("Tk curve")
        self.places = {}
        self.rim = 20

    def new(self):
        """Starts an empty graph, and pans it, so that the view stays put from then on."""
        self.app.key("ctrl+n")
        self.app.label("No graph yet")
        self.app.click(self.canvas, button=4)

    def figure(self, caption, value):
        """Waits for the figure under a caption, such as T1."""
        def shown():
            labels = self.app.labels()
            return caption in labels and labels[labels.index(caption) + 1] == str(value)

        self.app.until(shown, f"{caption} to be {value}")

    def enter(self, text):
        self.app.label("Enter accepts")
        self.app.type(str(text))
        self.app.key("Return")
        self.app.gone(re.compile("Enter accepts"))

    def add_vertex(self, name, place, weight):
        self.places[name] = place
        self.app.click(self.canvas, *place, repeat=2)
        self.enter(weight)

    def add_edge(self, first, second, weight):
        x, y = self.places[first]
        self.app.drag(self.canvas, (x + self.rim, y), self.places[second])
        self.enter(weight)

    def draw_six(self):
        for name, place in SIX_PLACES.items():
            self.add_vertex(name, place, SIX_WEIGHTS[name])
        for (first, second), weight in SIX_EDGES.items():
            self.add_edge(first, second, weight)

    def click(self, name, **options):
        time.sleep(0.45)  # Or it could count as the second of a double click.
        self.app.click(self.canvas, *self.places[name], **options)

    def point_and_press(self, names, key):
        for name in names:
            self.app.hover(self.canvas, *self.places[name])
            self.app.key(key)

    def set_target(self, target):
        self.app.click(self.app.find("Target speedup", "spin button"), x=20)
        self.app.key("ctrl+a")
        self.app.type(str(target))
        self.app.key("Return")

    def set_method(self, steps_down):
        self.app.click(self.app.find("Method"))
        self.app.find("Eq3_1", "label")
        self.app.key("Home", *["Down"] * steps_down, "Return")
        self.app.label(["^Automatic", "^Eq2_1$", "^Eq3_1$"][steps_down])

    def click_curve(self, share):
        """Clicks the column that lies this share of the way along the curve's np axis."""
        box = extents(self.curve)
        self.app.click(self.curve, 60 + share * (box.width - 200), box.height * 0.72)

    def curve_is(self, *times):
        lines = [f"np {np}: Tk {tk}, proven" for np, tk in enumerate(times, 1)]
        self.app.described(self.curve, "\n".join(lines))

    def saved(self, name="saved.partita"):
        """Saves the document under a new name, and returns what the file holds."""
        path = self.app.home / name
        self.app.action("win.save-as")
        self.app.choose_file(path)
        self.app.find(path.stem, "frame")
        return json.loads(path.read_text())

    def _click_bar(self, group, x):
        """The bars are the last rows of their widget."""
        bars = self.app.find("Load bars")
        n_groups = int(self.app.label(r"^\d+ processor").split()[0])
        self.app.click(bars, x, extents(bars).height - (n_groups - group + 0.5) * BAR_HEIGHT - 2)

    def choose_bar(self, group):
        self._click_bar(group, 80)

    def take_brush(self, group):
        self._click_bar(group, 16)
        self.app.label("to paint them")
