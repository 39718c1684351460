"""From 100,000 to a million edges, np = 64: first answer, memory, and the slowest Stop"""

import partitioners

STOPS = (0.01, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6)  # In seconds from the start.


def measure(bench, family, n_vertices):
    path = partitioners.generate(bench, family, n_vertices, "1:9")
    runs = [partitioners.watch(bench, path, 64) for _ in range(3)]
    return path, min(runs, key=lambda seen: seen["first_seconds"])


def run(bench):
    bench.header("Family", "Edges", "Seconds", "Edges", "Seconds", "Ratio", "MB", "Stop, ms")
    for family in filter(bench.wants, ("grid", "geometric", "scale-free")):
        sample = partitioners.generate(bench, family, 20000, "1:9")
        n_vertices = round(20000 * 100000 / bench.ask("info", sample)["edges"])
        _, small = measure(bench, family, n_vertices)
        path, large = measure(bench, family, 10 * n_vertices)
        stop = max(partitioners.watch(bench, path, 64, stop=at)["stop_seconds"] for at in STOPS)
        cells = [seen[key] for seen in (small, large) for key in ("edges", "first_seconds")]
        bench.row(family, *cells, cells[3] / cells[1], large["megabytes"], 1000 * stop)
