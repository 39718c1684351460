"""The base of tests that run partita-cli."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PARTITA_BUILD", SOURCE / "build"))
CLI = BUILD / "src" / "partita-cli"

SIX = """,A,B,C,D,E,F
A,8,3,2,0,0,0
B,3,6,2,0,0,0
C,2,2,4,1,0,0
D,0,0,1,5,2,2
E,0,0,0,2,7,3
F,0,0,0,2,3,6
"""
PAIRS = """,A,B,C,D,E,F
A,10,20,0,0,0,1
B,20,10,1,0,0,0
C,0,1,10,20,0,0
D,0,0,20,10,1,0
E,0,0,0,1,10,20
F,1,0,0,0,20,10
"""


class CliTest(unittest.TestCase):
    """Each test runs in a scratch folder of its own."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="partita-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def cli(self, *words, status=0, stdin=None, env=None):
        done = subprocess.run(
            [CLI, *map(str, words)], cwd=self.folder, input=stdin, capture_output=True,
            encoding="utf-8", env={**os.environ, **(env or {})}, timeout=120,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def ask(self, *words, **options):
        return json.loads(self.cli(*words, "--json", **options).stdout)
