"""Runs the unittest cases of one file and reports them as TAP: tap.py FILE [PART_OF_A_NAME]."""

import importlib
import sys
import unittest
from pathlib import Path


class TapResult(unittest.TestResult):
    def __init__(self):
        super().__init__()
        self.reported = 0
        self.skips = 0

    def stopTest(self, test):
        super().stopTest(test)
        faults = self.errors + self.failures
        mine = len(faults) > self.reported
        skip = f" # SKIP {self.skipped[-1][1]}" if len(self.skipped) > self.skips else ""
        self.reported, self.skips = len(faults), len(self.skipped)
        print(f"{'not ok' if mine else 'ok'} {self.testsRun} {test.id()}{skip}", flush=True)


def main():
    path = Path(sys.argv[1]).resolve()
    sys.path.insert(0, str(path.parent))
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{part}*" for part in sys.argv[2:]] or None
    result = TapResult()
    loader.loadTestsFromModule(importlib.import_module(path.stem)).run(result)
    for test, trace in result.errors + result.failures:
        print(f"{test}\n{trace}", file=sys.stderr)
    print(f"1..{result.testsRun}")
    return not result.wasSuccessful() or result.testsRun == 0


if __name__ == "__main__":
    sys.exit(main())
