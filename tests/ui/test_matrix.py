"""The matrix beside the graph."""

import json
import re
import subprocess

from cli import SIX
from window import WindowTest, extents


class MatrixTest(WindowTest):
    def open(self, path):
        self.app = self.start(path)
        self.app.label(f"^{path.stem}$")
        self.app.key("m")
        self.grid = self.app.find("Weight matrix")

    def at(self, text):
        self.app.described(self.grid, f"^{re.escape(text)}$")

    def enter(self, text, key="Return"):
        self.app.type(text)
        self.app.key(key)

    def test_editing(self):
        self.open(self.write("six.csv", SIX))
        app = self.app

        # Each cell is as wide as the panel allows, and the first row and column hold the names.
        width = min(extents(self.grid).width // 8, 46)
        app.click(self.grid, 2.5 * width, 45)
        self.at("Edge A–B: communication time 3")
        app.described(app.find("Graph canvas"), r"\bA\b.*\bB\b")

        self.enter("2,5")
        app.key("Down", "Left")
        self.at("Edge B–A: communication time 2.5")

        self.enter("-1")
        app.label("A weight cannot be negative")
        app.key("Escape")
        self.at("Edge B–A: communication time 2.5")

        self.enter("4", "Tab")
        self.enter("16")
        self.at("Vertex B: compute time 16")
        app.label("^46$")

        app.key("Up", "Delete")
        self.at("No edge A–B")
        app.key("ctrl+z")
        self.at("Edge A–B: communication time 4")

        app.key("ctrl+End", "Down", "Right")
        self.enter("9")
        self.at("Vertex G: compute time 9")

        app.key("m")
        app.gone("Weight matrix")

    def test_the_cursor_follows_the_canvas(self):
        self.open(self.write("one.csv", ",A,B\nA,8,3\nB,3,6\n"))
        self.app.key("Right")
        self.at("Edge A–B: communication time 3")
        self.app.key("Down")
        self.app.type("12")
        self.app.click(self.app.find("Graph canvas"), 8, 8)
        self.app.label("^20$")
        self.app.key("Home")
        self.at("Vertex A: compute time 8")

    def test_cells_come_from_a_spreadsheet_and_go_back(self):
        self.open(self.write("two.csv", ",A,B\nA,1,1\nB,1,1\n"))
        app, cells = self.app, SIX.replace(",0", ",").replace(",", "\t")

        app.set_clipboard("5\t2\n2\tsix\n")
        app.key("ctrl+v")
        app.label("Pasted row 2, column 2: “six” is not a number")

        app.set_clipboard(cells)
        app.key("ctrl+v")
        app.label("^36$")

        app.set_clipboard("")
        app.key("ctrl+c")
        app.label("Copied the matrix")
        copied = subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True)
        self.assertEqual(copied.stdout.decode(), cells)

        app.key("ctrl+z")
        self.at("Vertex A: compute time 1")

    def test_a_large_matrix_scrolls_to_its_end(self):
        self.cli("generate", "grid", 10000, "--vertex-weights", 7, "--output", "grid.partita")
        self.open(self.folder / "grid.partita")
        self.app.key("ctrl+End")
        self.at("Vertex 10000: compute time 7")
        box = extents(self.grid)
        self.app.key("Left", "Return", "Escape")
        self.app.click(self.grid, box.width - 30, 60)
        self.app.described(self.grid, r"^(No edge|Edge) 99\d\d–10000")

    def test_a_task_is_read_only(self):
        self.open(self.write("task.partita", json.dumps({
            "format": "partita", "version": 1, "weights": [8, 6],
            "task": {"student": "Student 1", "variant": "B"},
        })))
        self.app.type("5")
        self.at("The graph of a homework task cannot be changed")
        self.app.key("Delete", "Left")
        self.at("Vertex 1: compute time 8")
