"""The Windows build under Wine against this one, in processor time on one thread"""

import json
import resource
import statistics
import sys
from pathlib import Path

import families

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))
import wine  # noqa: E402

CLI = wine.WORK / "Partita/bin/partita-cli.exe"
N_RUNS = 3

# The family, n and np of each. All end in a proof, so no time limit decides the work.
ROWS = (("uniform", 40, 4), ("uniform", 44, 5), ("dense", 44, 6), ("dense", 48, 8),
        ("grid", 128, 10), ("scalefree", 128, 5), ("scalefree", 128, 12))


def ask_wine(*words):
    return json.loads(wine.run(CLI, *words, "--json").stdout)


def measure(ask, *words):
    """Returns the answer, and the least processor time of the whole command."""
    times = []
    for _ in range(N_RUNS):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        answer = ask(*words)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return answer, min(times)


def run(bench):
    if not CLI.exists():
        print("Not measured: run tests/windows/run first.")
        return
    wine.set_up()
    tiny = families.write(bench.scratch, "grid", 4, bench.options.seed)
    starts = {ask: measure(ask, "info", tiny)[1] for ask in (bench.ask, ask_wine)}
    ratios = []
    bench.header("Proof, less the program's start", "Linux, s", "Wine, s", "Ratio", "Same work")
    for family, n, np in ROWS:
        name = f"{family} {n}, np = {np}"
        if not bench.wants(name):
            continue
        path = families.write(bench.scratch, family, n, bench.options.seed)
        words = "solve", path, "--parts", np, "--threads", 1, "--time-limit", 0
        (ours, native), (theirs, emulated) = (measure(ask, *words) for ask in starts)
        if ours["tk"] != theirs["tk"]:
            raise SystemExit(f"{name}: Tk is {ours['tk']} here, and {theirs['tk']} under Wine")
        native, emulated = native - starts[bench.ask], emulated - starts[ask_wine]
        ratios.append(emulated / native)
        bench.row(name, native, emulated, ratios[-1], ours["examined"] == theirs["examined"])
    if ratios:
        print(f"\nRatio: {statistics.geometric_mean(ratios):.2f} in the geometric mean, "
              f"{max(ratios):.2f} at most.")
