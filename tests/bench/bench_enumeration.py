"""The published searches: incremental loads against the paper's way, n = 12"""

import subprocess


def run(bench):
    program = bench.program("enumeration")
    runs = [subprocess.check_output([program]).split() for _ in range(5)]
    count = int(runs[0][0])
    ours, theirs = (min(float(words[i]) for words in runs) for i in (1, 2))
    bench.header("Scoring", "Partitions", "Seconds", "Million a second")
    bench.row("Incremental", count, ours, count / ours / 1e6)
    bench.row("Every load anew", count, theirs, count / theirs / 1e6)
    print(f"\nIncremental is {theirs / ours:.1f} times as fast.")
