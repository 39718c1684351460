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

# The window manager keeps dialogs outside this area, and no key can type a path.
WIDTH, HEIGHT = 1024, 768
BORDER = 25

# Nothing in the header bar closes the window or changes its size.
SETTINGS = ("gtk-enable-animations=1", "gtk-double-click-time=400", "gtk-decoration-layout=:",
            "gtk-titlebar-double-click=none")

KEYS = """
    d d a a n p shift+p i f m c F9 v v e h 1 2 3 7 0 period x F2 F11 Delete BackSpace Return
    Return ctrl+shift+a plus minus w w w Page_Up m m o o g r shift+m s b y
    Escape Escape Tab shift+Tab space Left Right Up Down Home End Page_Down shift+Right alt+Up
    ctrl+space ctrl+z ctrl+z ctrl+z ctrl+shift+z ctrl+Return ctrl+Return ctrl+b ctrl+a ctrl+c ctrl+x
    ctrl+v ctrl+plus ctrl+minus shift+F10 alt+1 alt+1 alt+1 alt+2 alt+3 alt+4
""".split()


EDITOR_KEYS = """
    Tab Tab Tab Tab shift+Tab Up Up Down Page_Up 0 1 2 period x BackSpace Return Return space
    ctrl+z ctrl+shift+z
""".split()


class Monkey(WindowTest):
    def point(self):
        """Anywhere but on the window's borders, and most often where the graph is at first."""
        (left, top), (right, bottom) = self.random.choice(self.areas)
        return self.random.randint(left, right), self.random.randint(top, bottom)

    def event(self):
        """Returns the words of one gesture for xdotool."""
        x, y = self.point()
        move = ["mousemove", x, y]
        if y < self.header_bottom:  # Dragging the header bar would move the window.
            return [*move, "click", 1]
        return self.random.choices((
            ["key", self.random.choice(KEYS)],
            [*move, "click", 1],
            [*move, "click", "--repeat", 2, "--delay", 10, 1],
            [*move, "click", self.random.choice((3, 4, 5))],
            [*move, "mousedown", 1, "mousemove", *self.point(), "mouseup", 1],
            [*move, "mousedown", 1, "mousemove", *self.point(),
             "key", self.random.choice(KEYS), "mousemove", *self.point(), "mouseup", 1],
        ), weights=(45, 25, 7, 5, 13, 5))[0]

    def keep_keyboard(self):
        """X can leave the keyboard with no window after a menu. On a desktop the next click cures
        that, but this window manager sees no clicks."""
        if xdotool("getwindowfocus", "-f").strip() == "0":
            xdotool("windowfocus", self.x_window)

    def dismiss_dialog(self):
        """Returns whether there was one."""
        self.keep_keyboard()
        for dialog in self.app.windows()[:0:-1]:
            discard = next(self.app.each("Discard", "push button", dialog), None)
            if discard:
                discard.queryAction().doAction(0)
            else:
                xdotool("key", "Escape")
            return True
        return False

    def close_dialogs(self):
        self.app.until(lambda: not self.dismiss_dialog(), "the dialogs to close")

    def close_window(self):
        """The request comes after all other input, so by the end all of it has been handled."""
        def ask():
            if not self.dismiss_dialog():
                xdotool("key", "Escape", "alt+F4")

        self.app.until(ask, "the program to end", or_exit=True)

    def find_header_bar(self):
        """It is hidden while presenting, which enough presses of Esc will end."""
        if any(self.app.each("Open")):
            return True
        self.keep_keyboard()
        xdotool("key", "Escape")
        return False

    def open_something(self):
        if self.random.random() < 0.3:
            self.app.action("win.new")
            return
        if self.random.random() < 0.4:
            self.app.action("win.learn")
            self.app.label("^Endless puzzles")
            xdotool("key", *["Down"] * self.random.randint(0, 6), "Return")
            return
        self.app.until(self.find_header_bar, "the header bar")
        self.app.press("Open")
        xdotool("key", *["Down"] * self.random.randint(2, 10), "Return")

    def reach_partition_page(self):
        """By way of Broadcast, so that all earlier input has been handled, and Why is closed."""
        def on_broadcast():
            self.keep_keyboard()
            xdotool("key", "Escape", "alt+4")
            return any(self.app.each("Grid of processes"))

        self.app.until(on_broadcast, "the Broadcast page")
        xdotool("key", "alt+1", "Escape", "Escape")
        self.app.gone("Grid of processes")
        self.app.gone("Back")

    def choose_for_machine(self, item):
        self.app.menu("Machine", item)
        self.app.gone("Edit Machine…")

    def change_machine(self):
        """Takes an example, and then types at random in the editor."""
        self.reach_partition_page()
        if not any(self.app.each("Machine")):
            return
        self.choose_for_machine(self.random.choice(("Big and Little Cores", "Eight Sites")))
        self.choose_for_machine("Edit Machine…")
        self.app.find("Add a Site")
        xdotool("key", *self.random.choices(EDITOR_KEYS, k=20))
        self.close_dialogs()

    def test_nothing_breaks(self):
        self.random = random.Random(SEED)
        self.app = self.start(size=(WIDTH, HEIGHT), settings=SETTINGS,
                              env={"G_DEBUG": "fatal-criticals"})
        self.app.label("^3 processors")
        canvas = self.app.find("Graph canvas")
        self.x_window = self.app.x_window(canvas)[0]
        self.areas = (((BORDER, BORDER), (WIDTH - BORDER, HEIGHT - BORDER)),
                      (self.app.place(canvas, 0.05, 0.05), self.app.place(canvas, 0.95, 0.95)))
        self.header_bottom = self.app.place(self.app.find("Main Menu"), down=1.5)[1]

        for done in range(BATCH, EVENTS + 1, BATCH):
            for _ in range(BATCH):
                xdotool(*self.event())
            self.close_dialogs()
            if done % 100 == 0:
                self.open_something()
            elif done % 100 == 30:
                self.change_machine()

        self.close_window()
        warnings = [line for line in self.app.log.read_text().splitlines()
                    if "WARNING" in line and GTK_FAULT not in line]
        self.assertEqual(warnings, [])
