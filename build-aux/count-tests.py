"""Adds up the cases in Meson's test logs, and prints "N passed, N failed"."""

import json
import re
import sys
from collections import Counter
from pathlib import Path


def count(program: dict) -> Counter:
    """Counts a program's TAP lines. One that speaks no TAP is one case, and a crash a failure."""
    tally: Counter = Counter()
    for line in program["stdout"].splitlines():
        if line.startswith("not ok"):
            tally["failed"] += 1
        elif re.match(r"ok \d", line):
            tally["skipped" if "# SKIP" in line else "passed"] += 1
    if program["result"] not in ("OK", "SKIP"):
        tally["failed"] = max(tally["failed"], 1)
    elif not tally:
        tally["passed" if program["result"] == "OK" else "skipped"] = 1
    return tally


def main(logs: list[str]) -> int:
    lines = [line for log in logs for line in Path(log).read_text().splitlines()]
    tally = sum((count(json.loads(line)) for line in lines), Counter())
    skipped = f", {tally['skipped']} skipped" if tally["skipped"] else ""
    print(f"{tally['passed']} passed, {tally['failed']} failed{skipped}")
    return int(tally["failed"] > 0 or tally["passed"] == 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
