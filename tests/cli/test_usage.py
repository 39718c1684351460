import re

from cli import CliTest


class Usage(CliTest):
    def test_an_unknown_command_is_named(self):
        self.assertIn("“slove”", self.cli("slove", status=2).stderr)

    def test_every_command_has_help_with_an_example(self):
        commands = re.findall(r"^  (\w+) ", self.cli("--help").stdout, re.MULTILINE)
        self.assertIn("solve", commands)
        for command in commands:
            self.assertIn(f"Example:\n  partita-cli {command}", self.cli(command, "--help").stdout)

    def test_symbols_survive_a_system_with_no_locale(self):
        self.assertIn("“slove”", self.cli("slove", status=2, env={"LC_ALL": "POSIX"}).stderr)
