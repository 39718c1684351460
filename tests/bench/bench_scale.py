"""From 100,000 to a million edges, np = 64: first answer, memory, and the slowest Stop"""

import partitioners

STOPS = (0.01, 0.1, 0.3, 1, 5)  # In seconds from the start, on two threads.


def measure(bench, family, n_vertices):
    path = partitioners.generate(bench, family, n_vertices, "1:9")
    runs = [partitioners.watch(bench, path, 64) for _ in range(3)]
    return path, min(runs, key=lambda seen: seen["first_seconds"])


def run(bench):
    titles = "Edges", "Seconds", "Edges", "Seconds", "Ratio", "MB", "MB, 2 threads", "Stop, ms"
    bench.header("Family", *titles)
    for family in filter(bench.wants, ("grid", "geometric", "scale-free")):
        sample = partitioners.generate(bench, family, 20000, "1:9")
        n_vertices = round(20000 * 100000 / bench.ask("info", sample)["edges"])
        _, small = measure(bench, family, n_vertices)
        path, large = measure(bench, family, 10 * n_vertices)
        stops = [partitioners.watch(bench, path, 64, 2, at) for at in STOPS]
        cells = [seen[key] for seen in (small, large) for key in ("edges", "first_seconds")]
        memory = large["megabytes"], max(seen["megabytes"] for seen in stops)
        stop = 1000 * max(seen["stop_seconds"] for seen in stops)
        bench.row(family, *cells, cells[3] / cells[1], *memory, stop)
