"""The Generate dialog."""

import json

from window import WindowTest


class GenerateDialogTest(WindowTest):
    def ask_for(self, app):
        app.key("ctrl+g")
        app.focus(app.find("Seed", "spin button"))

    def set(self, app, name, text):
        app.click(app.find(name, "spin button"), 20)
        app.key("ctrl+a")
        app.type(text)

    def serial_time(self, *recipe):
        return f"^{sum(json.loads(self.cli('generate', *recipe).stdout)['weights']):g}$"

    def test_it_makes_the_same_graphs_as_the_command_line(self):
        app = self.start()
        app.label("processors")
        self.ask_for(app)
        app.type("20")
        app.key("Return")
        app.label("Random complete, seed 1")
        app.label(self.serial_time("complete", 20))

        app.focus()
        self.ask_for(app)
        app.key("shift+Tab", "space")
        app.label("^Scale-free$")
        app.key("Down", "Return")
        app.label("Rows and columns")
        self.set(app, "Seed", "77")
        self.set(app, "Least compute time", "30")
        app.key("Return")
        app.label("from the least to the most")
        self.set(app, "Least compute time", "0,5")
        app.press("Generate")
        app.label("Grid, seed 77")
        app.label(self.serial_time("grid", 20, "--seed", 77, "--vertex-weights", "0.5:20"))
