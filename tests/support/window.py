"""Drives the real window from outside: AT-SPI finds and reads widgets, xdotool points and types.

Importing this starts a private desktop. In a test, derive from WindowTest and call self.start().
For a quick look, use `with Partita("graph.csv", dark=True) as app: app.screenshot("shot.png")`.
"""

import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

import desktop
from cli import BUILD, CliTest

desktop.start()

import pyatspi  # noqa: E402  (it connects to the bus as it is imported)
from gi.repository import GLib  # noqa: E402
from widget_tree import WidgetTree  # noqa: E402

PATIENCE = float(os.environ.get("PARTITA_PATIENCE", 60))
BUTTON = ("push button", "toggle button", "check box", "radio button")
MENU_ITEM = ("menu item", "check menu item", "radio menu item")


def xdotool(*words):
    done = subprocess.run(["xdotool", *map(str, words)], capture_output=True, encoding="utf-8")
    return done.stdout


def extents(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def _matches(wanted, text):
    if isinstance(wanted, re.Pattern):
        return wanted.search(text) is not None
    return wanted is None or (text in wanted if isinstance(wanted, tuple) else text == wanted)


class Partita:
    """One running program. Names may be strings, tuples of strings or compiled patterns."""

    def __init__(self, *words, home=None, size=(1024, 768), dark=False, env=None, settings=()):
        """settings are lines for GTK's settings.ini. Animations are off unless they say so."""
        self._scratch = tempfile.TemporaryDirectory(prefix="partita-home-")
        self.home = Path(home or self._scratch.name)
        self.log = Path(self._scratch.name) / "stderr"
        self._frames, self._x_windows = {}, {}
        config = Path(self._scratch.name) / "gtk-4.0"
        config.mkdir()
        lines = ("[Settings]", "gtk-enable-animations=0", "gtk-cursor-blink=0", *settings)
        (config / "settings.ini").write_text("\n".join(lines) + "\n")
        environment = {
            **{key: value for key, value in os.environ.items() if not key.endswith("_HOME")},
            "XDG_CONFIG_DIRS": self._scratch.name,
            "HOME": str(self.home), "GDK_BACKEND": "x11", "GSK_RENDERER": "cairo",
            "GSETTINGS_BACKEND": "keyfile", "G_DEBUG": "fatal-warnings", "LC_ALL": "C.UTF-8",
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "default",
            "ADW_DISABLE_PORTAL": "1", "ASAN_OPTIONS": "detect_leaks=0", **(env or {}),
        }
        self.scale = int(environment.get("GDK_SCALE", 1))
        with open(self.log, "w") as log:
            self.process = subprocess.Popen(
                [BUILD / "src" / "partita", *map(str, words)],
                cwd=self.home, env=environment, stderr=log,
            )
        try:
            self.root = self.until(self._find_root, "the window")
            self.tree = WidgetTree(self.root)
            if size:
                self.resize(*size)
            self.focus()
        except BaseException:
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        """Ends the program, and fails if it had crashed or warned."""
        try:
            if self.process.poll() not in (0, -9):
                self.check_alive()
        finally:
            self.kill()
            self._scratch.cleanup()

    def check_alive(self):
        if self.process.poll() is not None:
            raise AssertionError(f"exit {self.process.returncode}:\n{self.log.read_text()}")

    def until(self, probe, what="a condition"):
        """Waits until probe() gives something true, and returns that."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            self.check_alive()
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                if found := probe():
                    return found
            except (GLib.Error, LookupError, NotImplementedError):
                pass  # A widget went away while it was being read.
            time.sleep(0.05)
        shown = self.labels() if hasattr(self, "tree") else []
        raise AssertionError(f"waited in vain for {what}; the labels are {shown}")

    def _find_root(self):
        for app in pyatspi.Registry.getDesktop(0):
            if app is not None and app.get_process_id() == self.process.pid and app.childCount:
                app.set_cache_mask(pyatspi.Atspi.Cache.NONE)
                return app if extents(app[0]).width > 0 else None
        return None

    # Reading

    def each(self, name=None, role=None, within=None):
        """Yields the widgets on screen now that match."""
        for entry in self.tree.read(within or self.root):
            if _matches(name, entry.name) and _matches(role, entry.role):
                yield self.tree.node(entry)

    def find(self, name=None, role=None, within=None):
        return self.until(lambda: next(self.each(name, role, within), None), f"{role} {name!r}")

    def gone(self, name=None, role=None):
        self.until(lambda: next(self.each(name, role), None) is None, f"{name!r} to go")

    def labels(self):
        return [entry.name for entry in self.tree.read(self.root) if entry.role == "label"]

    def label(self, pattern):
        """Waits for a label that holds the regular expression, and returns its text."""
        def search():
            return next((text for text in self.labels() if re.search(pattern, text)), None)

        return self.until(search, f"the label {pattern!r}")

    def described(self, node, pattern):
        """Waits until the widget's description holds the regular expression."""
        try:
            return self.until(lambda: re.search(pattern, node.description or ""), repr(pattern))
        except AssertionError as fault:
            self.check_alive()
            raise AssertionError(f"{node.description!r} lacks {pattern!r}") from fault

    def windows(self):
        return [node for node in self.root if node is not None and extents(node).width > 0]

    def screenshot(self, path, settle=0.6):
        """Saves the screen area of the first window, with any dialog or popover over it."""
        time.sleep(settle)
        _, left, top, width, height = self._x_window(self.windows()[0])
        crop = f"{width}x{height}+{left}+{top}"
        subprocess.run(["import", "-window", "root", "-crop", crop, "+repage", path], check=True)

    # Acting

    def _frame(self, node):
        """Returns the window or popover that a widget is in."""
        if node.path not in self._frames:
            parent = node.parent
            if parent == self.root or node.name == "GtkPopoverContent":
                self._frames[node.path] = node if parent == self.root else parent
            else:
                self._frames[node.path] = self._frame(parent)
        return self._frames[node.path]

    def _x_window(self, node):
        """Returns the id and place of the X window of a widget. Only its size identifies it."""
        node = self._frame(node)
        is_popover = node.parent != self.root
        which = ("--name", "") if is_popover else ("--pid", self.process.pid)

        def search():
            box = extents(node)
            key = (node.path, box.width, box.height)
            if key in self._x_windows and not is_popover:
                return self._x_windows[key]
            found = []
            for window in xdotool("search", "--onlyvisible", *which).split():
                geometry = xdotool("getwindowgeometry", "--shell", window)
                place = [int(value) for value in re.findall(r"=(-?\d+)", geometry)[:5]]
                if place and 0 <= place[3] // self.scale - box.width <= 20 \
                        and 0 <= place[4] // self.scale - box.height <= 20:
                    found.append((xdotool("getwindowname", window).strip() == node.name, place))
            if found:
                self._x_windows[key] = max(found)[1]
            return found and self._x_windows[key]

        return self.until(search, "the X window")

    def resize(self, width, height):
        frame = self.windows()[0]
        xdotool("windowsize", self._x_window(frame)[0], width * self.scale, height * self.scale)
        self.until(lambda: abs(extents(frame).width - width) <= 20, f"a width of {width}")

    def move(self, left, top):
        """Moves the first window on the screen, and returns its id."""
        window = self._x_window(self.windows()[0])[0]
        xdotool("windowmove", "--sync", window, left, top)
        self._x_windows.clear()
        return window

    def focus(self, node=None):
        """Gives the keyboard to a widget's window, or to the newest. No window manager does."""
        xdotool("windowfocus", self._x_window(node or self.windows()[-1])[0])

    def place(self, node, x=None, y=None):
        """Returns the screen position of a point in a widget, by default its middle."""
        _, left, top, width, _ = self._x_window(node)
        box, frame = extents(node), extents(self._frame(node))
        border = (width // self.scale - frame.width) // 2
        x = box.x - frame.x + border + (box.width / 2 if x is None else x)
        y = box.y - frame.y + border + (box.height / 2 if y is None else y)
        return left + round(x * self.scale), top + round(y * self.scale)

    def hover(self, node, x=None, y=None):
        # No window manager keeps a dialog above its parent.
        if self._frame(node) in self.windows()[1:]:
            xdotool("windowraise", self._x_window(node)[0])
        xdotool("mousemove", *self.place(node, x, y), "sleep", 0.05)

    def click(self, node, x=None, y=None, button=1, repeat=1, hold=None):
        self.hover(node, x, y)
        down, up = (["keydown", hold], ["keyup", hold]) if hold else ([], [])
        xdotool(*down, "click", "--repeat", repeat, "--delay", 30, button, *up)

    def drag(self, node, *points, hold=None):
        """Presses at the first (x, y) in a widget, passes through the others, and lets go."""
        left, top = self.place(node, 0, 0)
        path = [(left + x * self.scale, top + y * self.scale) for x, y in points]
        words = ["keydown", hold] if hold else []
        words += ["mousemove", *map(round, path[0]), "sleep", 0.05, "mousedown", 1]
        for (x0, y0), (x1, y1) in zip(path, path[1:]):
            for part in (0.25, 0.5, 0.75, 1):
                x, y = x0 + (x1 - x0) * part, y0 + (y1 - y0) * part
                words += ["sleep", 0.03, "mousemove", round(x), round(y)]
        xdotool(*words, "sleep", 0.05, "mouseup", 1, *(["keyup", hold] if hold else []))

    def key(self, *keys):
        xdotool("key", "--delay", 30, *keys)

    def type(self, text):
        xdotool("type", "--delay", 30, "--", text)

    def press(self, name, role=BUTTON, within=None):
        """Clicks a button with the pointer, once it is sensitive."""
        def ready():
            for node in self.each(name, role, within):
                if node.getState().contains(pyatspi.STATE_SENSITIVE):
                    return node
            return None

        self.click(self.until(ready, f"the button {name!r}"))

    def action(self, name):
        """Runs an action of the first window, such as "win.save", as its menu item would."""
        actions = self.windows()[0].queryAction()
        names = [actions.getName(i) for i in range(actions.nActions)]
        actions.doAction(names.index(name))

    def menu(self, button, item):
        self.press(button)
        self.click(self.find(item, "label"))

    def show_page(self, title):
        self.click(self.find(title, "page tab"))

    def choose_file(self, path):
        """Answers the file chooser that is opening, for a file or a folder."""
        chooser = self._frame(self.find(("Other Locations", "Home"), "label"))
        self.focus(chooser)
        self.key("ctrl+l")

        def entry():
            for node in self.each(role="text", within=chooser):
                if node.getState().contains(pyatspi.STATE_FOCUSED):
                    return node
            return None

        def closed():
            if chooser not in self.windows():
                return True
            self.key("Return")
            time.sleep(0.5)
            return chooser not in self.windows()

        self.until(entry, "the chooser's entry").queryEditableText().setTextContents(str(path))
        time.sleep(0.5)
        self.until(closed, "the chooser to close")
        self.focus()

    def set_clipboard(self, text):
        subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


class WindowTest(CliTest):
    def start(self, *words, **options):
        """Starts the program, with the test's scratch folder as its home."""
        app = Partita(*words, home=self.folder, **options)
        self.addCleanup(app.close)
        return app
