"""Random clicks and keys. Any warning, critical or sanitizer report fails the test.

For a long run: PARTITA_MONKEY_EVENTS=10000 PARTITA_MONKEY_SEED=7 meson test -C build-asan monkey
"""

import os
import random

from window import WindowTest, xdotool

EVENTS = int(os.environ.get("PARTITA_MONKEY_EVENTS", 500))
SEED = int(os.environ.get("PARTITA_MONKEY_SEED", 1))
BATCH = 10

# GTK 4.8 loses count of presses by itself when a menu opens while a button is down.
GTK_FAULT = "Broken accounting of active state"

# Dialogs open in the screen's corner, so with the window here the pointer never strays into a file
# chooser. No key can type a path.
LEFT, TOP, WIDTH, HEIGHT = 1500, 800, 1024, 768

KEYS = """
    d d a a n p shift+p i f m v v e h 1 2 3 7 0 period x F2 F11 Delete BackSpace Return Return
    Escape Escape Tab shift+Tab space Left Right Up Down Home End Page_Down shift+Right alt+Up
    ctrl+space ctrl+z ctrl+z ctrl+z ctrl+shift+z ctrl+Return ctrl+Return ctrl+b ctrl+a ctrl+c ctrl+x
    ctrl+v ctrl+plus ctrl+minus shift+F10 alt+1 alt+1 alt+1 alt+2 alt+3 alt+4
""".split()


class Monkey(WindowTest):
    def point(self):
        """Anywhere but on the window's own buttons and borders, and most often on the graph."""
        if self.random.random() < 0.5:
            return LEFT + self.random.randint(30, 680), TOP + self.random.randint(130, 500)
        y = self.random.randint(20, HEIGHT - 25)
        return LEFT + self.random.randint(25, WIDTH - (170 if y < 60 else 25)), TOP + y

    def event(self):
        """Returns the words of one gesture for xdotool."""
        x, y = self.point()
        move = ["mousemove", x, y]
        if y < TOP + 60:  # Dragging the header bar would move the window.
            return [*move, "click", 1, "sleep", 0.05]
        return self.random.choices((
            ["key", self.random.choice(KEYS)],
            [*move, "click", 1],
            [*move, "click", "--repeat", 2, "--delay", 10, 1],
            [*move, "click", self.random.choice((3, 4, 5))],
            [*move, "mousedown", 1, "mousemove", *self.point(), "sleep", 0.02, "mouseup", 1],
            [*move, "mousedown", 1, "mousemove", *self.point(), "sleep", 0.02,
             "key", self.random.choice(KEYS), "mousemove", *self.point(), "mouseup", 1],
        ), weights=(45, 25, 7, 5, 13, 5))[0]

    def close_dialogs(self):
        def closed():
            windows = self.app.windows()
            if len(windows) > 1:
                discard = next(self.app.each("Discard", "push button", windows[-1]), None)
                if discard:
                    discard.queryAction().doAction(0)
                else:
                    self.app.focus(windows[-1])
                    self.app.key("Escape")
            return len(windows) == 1

        self.app.until(closed, "the dialogs to close")
        xdotool("windowfocus", self.window)

    def open_something(self):
        if self.random.random() < 0.3:
            self.app.action("win.new")
            return
        self.app.press("Open")
        self.app.key(*["Down"] * self.random.randint(2, 10), "Return")

    def test_nothing_breaks(self):
        self.random = random.Random(SEED)
        self.app = self.start(size=(WIDTH, HEIGHT), settings=["gtk-enable-animations=1"],
                              env={"G_DEBUG": "fatal-criticals"})
        self.app.label("^3 processors")
        self.window = self.app.move(LEFT, TOP)

        for done in range(BATCH, EVENTS + 1, BATCH):
            for _ in range(BATCH):
                xdotool(*self.event())
            self.close_dialogs()
            if done % 100 == 0:
                self.open_something()

        self.close_dialogs()
        warnings = [line for line in self.app.log.read_text().splitlines()
                    if "WARNING" in line and GTK_FAULT not in line]
        self.assertEqual(warnings, [])
