"""Other programs' files in the window: notices, import options, partitions and exports."""

import re
import subprocess
import sys

from cli import PAIRS, SIX
from window import WindowTest, xdotool

ASYMMETRIC = ";A;B;C\nA;4;2;0\nB;2;5;3\nC;0;8;6\n"

# A window from which the file in argv[1] can be dragged, as from a file manager.
DRAG_SOURCE = """
import sys, gi
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk
uris = GLib.Bytes(Gio.File.new_for_path(sys.argv[1]).get_uri().encode() + b"\\r\\n")
window = Gtk.Window(title="drag source", decorated=False, default_width=80, default_height=80)
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)
window.add_controller(Gtk.DragSource(content=content))
window.present()
GLib.MainLoop().run()
"""


def press(app, title):
    """In the newest window. GTK 4.8 puts the mnemonic form of a label before a button's name."""
    app.press(re.compile(f"{title}$"), within=app.windows()[-1])


def choose(app, title, first, steps):
    """Opens a drop-down, and moves down its list from the first item."""
    shown = app.labels().count(first)
    app.click(app.find(title, "combo box"))
    app.until(lambda: app.labels().count(first) > shown, "the list")
    app.key(*["Down"] * steps, "Return")


class Opening(WindowTest):
    def test_a_notice_leads_to_another_weight(self):
        app = self.start(self.write("jobs.dot", "graph { a [cost=5]; b [cost=7]; a -- b }"))
        app.label("choose as weights: cost")
        press(app, "Import Options…")
        app.label("DOT · 2 vertices · 1 edge · compute 2 ")
        app.focus()
        choose(app, "Compute times from", "Automatic", 1)
        app.label("compute 12 ")
        press(app, "Open")
        app.label(r"^No communication times are given")
        app.press("Dismiss")
        app.gone("Import Options…")

    def test_an_asymmetric_matrix_can_be_symmetrised(self):
        app = self.start(self.write("flows.csv", ASYMMETRIC))
        app.label(r"flows.csv:4: .* cell \(B, C\) is 3 on line 3")
        press(app, "Import Options…")
        app.label("▸ +4  C;0;8;6")
        app.focus()
        choose(app, "Mirror cells that differ", "Refuse the file", 3)
        app.label("communication 10")
        press(app, "Open")
        app.find("flows", "frame")

    def test_a_bad_file_leaves_the_document_alone(self):
        app = self.start(self.write("six.csv", SIX))
        app.find("six", "frame")
        app.action("win.open")
        app.choose_file(self.write("bad.csv", ",A,B\nA,1,<b>&\nB,2,3\n"))
        app.label("bad.csv:2: the weight “<b>&” is not")
        press(app, "Close")
        app.gone("Could Not Open the File")
        app.find("six", "frame")


class Partitions(WindowTest):
    def drop(self, app, path):
        source = subprocess.Popen([sys.executable, "-c", DRAG_SOURCE, path],
                                  stderr=subprocess.DEVNULL)
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        window = app.until(lambda: xdotool("search", "--onlyvisible", "--name", "drag source"))
        xdotool("windowmove", "--sync", window.strip(), 0, 0)
        moves = [word for step in range(40, 400, 30)
                 for word in ("mousemove", step, step, "sleep", 0.15)]
        xdotool("mousemove", 30, 30, "sleep", 0.5, "mousedown", 1, *moves, "sleep", 0.5,
                "mouseup", 1)

    def test_a_dropped_partition_is_scored_beside_ours(self):
        app = self.start(self.write("pairs.csv", PAIRS))
        app.find("pairs", "frame")
        self.drop(app, self.write("pairs.graph.part.2", "0\n0\n0\n1\n1\n1\n"))
        app.label("Tk 51.* 9 above the best on 2 processors")
        app.press(re.compile("Attempts"))
        app.label("np 2 · Tk 51 · cut 21")
        app.label("^pairs.graph.part.2$")

    def test_a_partition_of_another_graph_is_refused(self):
        app = self.start(self.write("six.csv", SIX))
        app.find("six", "frame")
        app.action("win.open")
        app.choose_file(self.write("other.part", "0\n1\n0\n"))
        app.label("other.part:3: the partition is for 3 vertices, but the graph has 6")


class Exports(WindowTest):
    def test_a_graph_and_its_partition_are_exported(self):
        app = self.start(self.write("six.csv", SIX), "--speedup", 1.8)
        app.label("2 processors")
        app.action("win.export-graph")
        app.label("Compute times are left out. Groups are left out.")
        app.click(app.find("METIS", "label"))
        press(app, "Save…")
        app.choose_file(self.folder / "out.graph")
        app.label("Exported “out.graph”")

        app.action("win.export-partition")
        app.click(app.find("METIS", "label"))
        press(app, "Save…")
        app.choose_file(self.folder / "out.part")
        app.label("Exported “out.part”")
        self.assertEqual(self.ask("evaluate", "out.graph", "out.part")["tk"], 19)
