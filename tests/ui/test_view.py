"""Panning and zooming the graph. The line of hints tells what is under the pointer."""

from partition_page import PartitionPage
from window import WindowTest, extents, xdotool


class View(WindowTest):
    def setUp(self):
        super().setUp()
        self.app = self.start()
        self.app.label("^3 processors")
        page = PartitionPage(self.app)
        self.canvas = page.canvas
        page.new()
        page.add_vertex("A", (200, 150), 5)
        self.app.key("a")
        self.app.click(self.canvas, 500, 40)

    def assert_vertex_at(self, x, y):
        self.app.hover(self.canvas, 20, 20)
        self.app.label("Drag to select")
        self.app.hover(self.canvas, x, y)
        self.app.label("Click to compare moves")

    def test_each_gesture_moves_the_graph(self):
        app, canvas = self.app, self.canvas
        self.assert_vertex_at(200, 150)

        app.drag(canvas, (400, 50), (500, 90), hold="space")
        self.assert_vertex_at(300, 190)

        app.hover(canvas, 100, 50)
        xdotool("mousedown", 2, "sleep", 0.1, "mousemove", *app.place(canvas, 220, 50),
                "sleep", 0.1, "mouseup", 2)
        self.assert_vertex_at(420, 190)

        app.click(canvas, 100, 50, button=5, repeat=2)
        self.assert_vertex_at(420, 190 - 2 * 48)

        # Three notches, about a point 100 to the left of the vertex.
        app.click(canvas, 320, 94, button=4, repeat=3, hold="ctrl")
        self.assert_vertex_at(320 + 100 * 1.2**3, 94)

        app.key("f")
        self.assert_vertex_at(extents(canvas).width / 2, extents(canvas).height / 2)
