"""Broadcast: the whole command on growing grids, from reading the hostfile to printing JSON"""

import os
import subprocess


def write_grid(path, ranks):
    """Sites of 100 machines of 10 processes; up to 16 processes, each with a path of its own."""
    if ranks <= 16:
        lines = [f"s{rank % 3}/m{rank}\n" for rank in range(ranks)]
    else:
        lines = [f"s{first // 1000}/m{first}/v slots={min(10, ranks - first)}\n"
                 for first in range(0, ranks, 10)]
    path.write_text("".join(lines))


def measure(command):
    """Returns the CPU seconds of one run."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{command} failed")
    return usage.ru_utime + usage.ru_stime


def run(bench):
    path = bench.scratch / "grid.hosts"
    bench.header("Algorithm", "Processes", "CPU seconds")
    for algorithm, ranks in [("multilevel", 10_000), ("multilevel", 100_000),
                             ("multilevel", 1_000_000), ("greedy", 4096), ("optimal", 16)]:
        if bench.wants(f"{algorithm} {ranks}"):
            write_grid(path, ranks)
            command = [bench.cli, "broadcast", path, "--json", f"--algorithm={algorithm}",
                       f"--root={ranks // 2 + 1}"]
            bench.row(algorithm, ranks, min(measure(command) for _ in range(3)))
