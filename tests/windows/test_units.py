"""The unit tests, as they are cross-built."""

import os
import unittest
from concurrent.futures import ThreadPoolExecutor

import screen  # noqa: F401  (the end of a session is announced to a window)
import wine

setUpModule, tearDownModule = wine.set_up, wine.stop


def run(program):
    return wine.run(program, G_TEST_SRCDIR=wine.windows_path(wine.TOP / "tests"),
                    G_TEST_BUILDDIR=wine.windows_path(program.parents[1]),
                    G_DEBUG="fatal-warnings", PANGOCAIRO_BACKEND="fontconfig",
                    WINEPATH=wine.windows_path(wine.WORK / "Partita/bin"))


class Units(unittest.TestCase):
    def test_all_pass(self):
        programs = sorted(wine.WORK.glob("partita/tests/unit/test-*.exe"))
        self.assertTrue(programs)
        n_passed = 0
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for program, done in zip(programs, pool.map(run, programs)):
                n_passed += done.stdout.count(b"\nok ")
                with self.subTest(program.stem):
                    self.assertEqual(done.returncode, 0, done.stdout.decode()[-600:] + done.stderr)
                    self.assertIn(b"\nok ", done.stdout)
        print(f"{n_passed} unit tests passed in {len(programs)} programs")
