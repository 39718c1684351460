"""Changing scene in a lecture that has just been opened, from the action to the painted frame"""

import subprocess


def run(bench):
    done = subprocess.run([bench.program("scenes")], capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(done.stderr)
    bench.header("Tasks", "Median, ms", "Longest, ms", "Most CPU of the window's thread, ms")
    for line in done.stderr.splitlines():
        if line.startswith("row\t"):
            _, tasks, *times = line.split("\t")
            bench.row(tasks, *map(float, times))
