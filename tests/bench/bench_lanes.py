"""Large graphs on two threads against one: np = 64, until the search ends by itself"""

import partitioners


def run(bench):
    bench.header("Graph", "Tk, 1 thread", "Tk, 2 threads", "Seconds, 1", "Seconds, 2", "Ratio")
    for path in partitioners.list_graphs(bench):
        if bench.wants(path.stem):
            one, two = (partitioners.watch(bench, path, 64, threads, -1) for threads in (1, 2))
            seconds = one["seconds"], two["seconds"]
            bench.row(path.stem, one["tk"], two["tk"], *seconds, seconds[0] / seconds[1])
