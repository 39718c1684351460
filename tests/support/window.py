"""Drives the real program from outside: AT-SPI finds and reads widgets, xdotool points and types.

This is for what needs a process of its own or a desktop around it. Other tests of the window
belong in tests/unit/app, where they are quicker and know when their input has been handled.

Importing this starts a private desktop. In a test, derive from WindowTest and call self.start().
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

PATIENCE = float(os.environ.get("PARTITA_PATIENCE", 120))
POLL_SECONDS = 0.05
BUTTON = ("push button", "toggle button", "check box", "radio button")

# However slow the machine, two clicks on one spot are a double click, and no press is a long one.
SETTINGS = ("gtk-enable-animations=0", "gtk-cursor-blink=0", "gtk-double-click-time=600000",
            "gtk-long-press-time=600000")

# By default AT-SPI waits less than a second for an answer.
pyatspi.Atspi.set_timeout(int(1000 * PATIENCE), -1)


def xdotool(*words):
    done = subprocess.run(["xdotool", *map(str, words)], capture_output=True, encoding="utf-8")
    return done.stdout


def extents(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def _matches(wanted, text):
    if isinstance(wanted, re.Pattern):
        return wanted.search(text) is not None
    return wanted is None or (text in wanted if isinstance(wanted, tuple) else text == wanted)


def _can_be_pressed(node):
    """A menu button has no action of its own, but the toggle inside it has."""
    return node.getState().contains(pyatspi.STATE_SENSITIVE) and node.queryAction().nActions > 0


class Partita:
    """One running program. Names may be strings, tuples of strings or compiled patterns."""

    def __init__(self, *words, home=None, size=None, env=None, settings=(),
                 program=BUILD / "src" / "partita"):
        """settings are more lines for GTK's settings.ini."""
        self._scratch = tempfile.TemporaryDirectory(prefix="partita-home-")
        self.home = Path(home or self._scratch.name)
        self.log = Path(self._scratch.name) / "stderr"
        config = Path(self._scratch.name) / "gtk-4.0"
        config.mkdir()
        (config / "settings.ini").write_text("\n".join(("[Settings]", *SETTINGS, *settings, "")))
        environment = {
            **{key: value for key, value in os.environ.items() if not key.endswith("_HOME")},
            "XDG_CONFIG_DIRS": self._scratch.name,
            "HOME": str(self.home), "GDK_BACKEND": "x11", "GSK_RENDERER": "cairo",
            "GSETTINGS_BACKEND": "keyfile", "G_DEBUG": "fatal-warnings", "LC_ALL": "C.UTF-8",
            "ADW_DISABLE_PORTAL": "1", "ASAN_OPTIONS": "detect_leaks=0:handle_sigtrap=1",
            **(env or {}),
        }
        with open(self.log, "w") as log:
            self.process = subprocess.Popen(
                [program, *map(str, words)],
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

    def wait_for_exit(self):
        """Waits until the program ends by itself, and fails unless it ends well."""
        if self.process.wait(PATIENCE) != 0:
            self.check_alive()

    def close(self):
        """Ends the program, and fails if it had crashed or warned."""
        try:
            if self.process.poll() not in (0, -9, -15):
                self.check_alive()
        finally:
            self.kill()
            self._scratch.cleanup()

    def check_alive(self):
        if self.process.poll() is not None:
            raise AssertionError(f"exit {self.process.returncode}:\n{self.log.read_text()}")

    def until(self, probe, what="a condition", or_exit=False):
        """Waits until probe() gives something true, and returns that.

        The program must not end meanwhile, unless or_exit allows a good end.
        """
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            status = self.process.poll()
            if or_exit and status == 0:
                return None
            if status is not None:
                self.check_alive()
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                if found := probe():
                    return found
            except (GLib.Error, LookupError, NotImplementedError):
                pass  # A widget went away while it was being read.
            time.sleep(POLL_SECONDS)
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

    def figure(self, caption, value):
        """Waits for the figure after a caption, such as T1."""
        def shown():
            labels = self.labels()
            return any(name in (caption, f"{caption} =") and figure == str(value)
                       for name, figure in zip(labels, labels[1:]))

        self.until(shown, f"{caption} to be {value}")

    def windows(self):
        return [node for node in self.root if node is not None and extents(node).width > 0]

    def wait_for_windows(self, count):
        self.until(lambda: len(self.windows()) == count, f"{count} windows")

    def _frame(self, node):
        """Returns the window or popover that a widget is in."""
        while node.parent != self.root and node.name != "GtkPopoverContent":
            node = node.parent
        return node if node.parent == self.root else node.parent

    def _search_x_window(self, frame):
        """Returns the id and place of a frame's X window, known by its size and title, or None."""
        which = ("--pid", self.process.pid) if frame.parent == self.root else ("--name", "")
        box, found = extents(frame), []
        for window in xdotool("search", "--onlyvisible", *which).split():
            geometry = xdotool("getwindowgeometry", "--shell", window)
            place = [int(value) for value in re.findall(r"=(-?\d+)", geometry)[:5]]
            if place and 0 <= place[3] - box.width <= 20 and 0 <= place[4] - box.height <= 20:
                found.append((xdotool("getwindowname", window).strip() == frame.name, place))
        return max(found)[1] if found else None

    def x_window(self, node):
        """Returns the id, left, top, width and height of the X window that a widget is in."""
        return self.until(lambda: self._search_x_window(self._frame(node)), "the X window")

    def place(self, node, across=0.5, down=0.5):
        """Returns the screen position of a point in a widget, given as shares of its size."""
        _, left, top, width, _ = self.x_window(node)
        box, frame = extents(node), extents(self._frame(node))
        border = (width - frame.width) // 2
        return (left + border + box.x - frame.x + round(across * box.width),
                top + border + box.y - frame.y + round(down * box.height))

    # Acting

    def resize(self, width, height):
        frame = self.windows()[0]
        xdotool("windowsize", self.x_window(frame)[0], width, height)
        self.until(lambda: self.x_window(frame)[3:] == [width, height], f"{width} by {height}")

    def focus(self):
        """Waits until the window manager has given the keyboard to the newest window."""
        def focused():
            place = self._search_x_window(self.windows()[-1])
            return place and xdotool("getwindowfocus").strip() == str(place[0])

        self.until(focused, "the keyboard")

    def key(self, *keys):
        self.focus()
        xdotool("key", *keys)

    def click(self, node):
        xdotool("mousemove", *self.place(node), "click", 1)

    def press(self, name, within=None):
        """Presses a button as assistive technology does, once it is sensitive."""
        def ready():
            return next(filter(_can_be_pressed, self.each(name, BUTTON, within)), None)

        self.until(ready, f"the button {name!r}").queryAction().doAction(0)

    def answer(self, response):
        """Presses a button of the dialog that is open or opening, and waits until that is gone."""
        self.wait_for_windows(2)
        dialog = self.windows()[1]
        self.press(response, within=dialog)
        self.until(lambda: dialog not in self.windows(), "the dialog to close")

    def action(self, name):
        """Runs an action of the first window, such as "win.save", as its menu item would."""
        actions = self.windows()[0].queryAction()
        names = [actions.getName(i) for i in range(actions.nActions)]
        actions.doAction(names.index(name))

    def menu(self, button, item):
        self.press(button)
        self.click(self.find(item, "label"))

    def show_page(self, title):
        tab = self.find(title, "page tab")
        tab.queryAction().doAction(0)
        self.until(lambda: tab.getState().contains(pyatspi.STATE_SELECTED), f"the page {title}")

    def save_in_chooser(self, path):
        """Types a path into the file chooser that is open or opening, and saves."""
        self.wait_for_windows(2)
        chooser = self.windows()[1]
        self.find(role="text", within=chooser).queryEditableText().setTextContents(str(path))
        self.answer("Save")


class WindowTest(CliTest):
    def start(self, *words, **options):
        """Starts the program, with the test's scratch folder as its home."""
        app = Partita(*words, home=self.folder, **options)
        self.addCleanup(app.close)
        return app
