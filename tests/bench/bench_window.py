"""The window's resident memory over 1,000 solves, and a million edges from file to answer"""

import re
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "support"))


def resident_mb(app, field="VmRSS"):
    status = Path(f"/proc/{app.process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+)", status)[1]) / 1024


def solve_often(bench, app):
    app.label("^3 processors")
    app.menu("Open", "Clusters")
    app.label("^4 processors")
    actions = app.find("PtTargetPanel").queryAction()

    def solve():
        """Only enabled actions are listed. The button itself would merge quick presses."""
        names = [actions.getName(i) for i in range(actions.nActions)]
        return "target.solve" in names and actions.doAction(names.index("target.solve"))

    bench.header("Solves", "MB")
    for done in range(1, 1001):
        app.until(solve, "the last run to end")
        if done in (1, 100, 250, 500, 1000):
            bench.row(done, resident_mb(app))


def open_a_million_edges(bench, start):
    path = bench.scratch / "million.graph"
    bench.ask("generate", "grid", 500_000, "--output", path)
    began = time.monotonic()
    with start(path, "--speedup", 8) as app:
        worst = 0.0
        canvas = app.find("Graph canvas")
        for _ in range(300):
            asked = time.monotonic()
            canvas.getRole()
            worst = max(worst, time.monotonic() - asked)
            time.sleep(0.02)
        app.key("Escape")
        app.label(r"^\d+ processors reach")
        bench.header("Edges", "Watched for, s", "Longest wait for the window, ms", "Peak MB")
        bench.row("1,000,000", time.monotonic() - began, worst * 1000, resident_mb(app, "VmHWM"))


def run(bench):
    from window import Partita  # It starts a desktop, which the other sections do not need.

    if bench.wants("solves"):
        with Partita() as app:
            solve_often(bench, app)
    if bench.wants("million"):
        print()
        open_a_million_edges(bench, Partita)
