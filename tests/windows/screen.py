"""Points and types at the windows of Wine, which tell nothing but their titles.

Importing this starts a private desktop.
"""

import os
import re
import subprocess
import time

import desktop
import wine

desktop.start()

PATIENCE = float(os.environ.get("PARTITA_PATIENCE", 120))
# Nothing tells when a window has dealt with its input.
PAUSE = 1


def xdotool(*words):
    done = subprocess.run(["xdotool", *map(str, words)], capture_output=True, encoding="utf-8")
    return done.stdout.strip()


def until(probe, what):
    """Waits until probe() gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.2)
    return found


def wait_for(title):
    """Waits until a window whose title holds the regular expression has the keyboard."""
    until(lambda: re.search(title, xdotool("getactivewindow", "getwindowname")), title)
    time.sleep(PAUSE)


def key(*keys):
    xdotool("key", "--delay", 100, *keys)
    time.sleep(PAUSE)


def point(x, y, *words):
    """Goes to a place in the active window, and gives xdotool the words. Wine misses one move."""
    window = xdotool("getactivewindow")
    for offset in (1, 0):
        xdotool("mousemove", "--window", window, x + offset, y, "sleep", 0.2)
    if words:
        xdotool(*words)
        time.sleep(PAUSE)


def choose_file(title, path):
    """Answers the file chooser by pasting, since no one keyboard has all letters."""
    wait_for(title)
    subprocess.run(["xclip", "-selection", "clipboard"], input=wine.windows_path(path).encode(),
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    time.sleep(PAUSE)
    key("Home", "shift+End", "ctrl+v")
    key("Return")
