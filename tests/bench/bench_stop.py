"""How late the automatic method returns from a time limit, on graphs that it cannot finish"""

import families

LIMITS = (0.003, 0.03, 0.1, 0.3, 1)


def run(bench):
    bench.header("Graph", "solve --parts, worst ms", "curve, worst ms")
    for name in filter(bench.wants, ("paper", "dense", "uniform")):
        path = families.write(bench.scratch, name, 128, bench.options.seed)
        delays = [
            max(bench.ask(*words, "--time-limit", limit)["seconds"] - limit for limit in LIMITS)
            for words in (("solve", path, "--parts", 27), ("curve", path))
        ]
        bench.row(path.stem, *(1000 * delay for delay in delays))
