"""Runs the unittest cases of one file and reports them as TAP: tap.py FILE [PART_OF_A_NAME]."""

import importlib
import sys
import unittest
from pathlib import Path

# A window is driven from outside, where a click can arrive just before its widget has moved. So a
# test that waited in vain gets one more try, and its line says so. A crash or a warning gets none.
MISSED = "waited in vain"
ENDED = "AssertionError: exit "


class TapResult(unittest.TestResult):
    def __init__(self):
        super().__init__()
        self.outcomes = []

    def startTest(self, test):
        super().startTest(test)
        self.before = len(self.errors), len(self.failures), len(self.skipped)

    def stopTest(self, test):
        super().stopTest(test)
        errors, failures, skipped = self.before
        faults = [trace for _, trace in self.errors[errors:] + self.failures[failures:]]
        note = "".join(f" # SKIP {why}" for _, why in self.skipped[skipped:])
        del self.errors[errors:], self.failures[failures:]
        self.outcomes.append((test, "\n".join(faults), note))


def run(suite):
    """Returns (test, trace, note) for each test, and for each fixture that failed."""
    result = TapResult()
    suite.run(result)
    return result.outcomes + [(test, trace, "") for test, trace in result.errors + result.failures]


def main():
    path = Path(sys.argv[1]).resolve()
    sys.path.insert(0, str(path.parent))
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{part}*" for part in sys.argv[2:]] or None
    outcomes = run(loader.loadTestsFromModule(importlib.import_module(path.stem)))

    failed = not outcomes
    for number, (test, trace, note) in enumerate(outcomes, 1):
        if MISSED in trace and ENDED not in trace:
            print(f"{test.id()}, first try\n{trace}", file=sys.stderr)
            again = run(unittest.TestSuite([type(test)(test.id().rpartition(".")[2])]))
            trace, note = "".join(fault for _, fault, _ in again), " (second try)"
        if trace:
            failed = True
            print(f"{test.id()}\n{trace}", file=sys.stderr)
        print(f"{'not ok' if trace else 'ok'} {number} {test.id()}{note}", flush=True)
    print(f"1..{len(outcomes)}")
    return failed


if __name__ == "__main__":
    sys.exit(main())
