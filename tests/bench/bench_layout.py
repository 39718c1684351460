"""The automatic layout"""

import subprocess


def run(bench):
    program = bench.program("layout")
    bench.header("Family", "Vertices", "Edges", "Seconds")
    for family in filter(bench.wants, ("grid", "scale-free")):
        for n_vertices in (1000, 50000, 500000):
            edges, seconds = subprocess.check_output([program, family, str(n_vertices)]).split()
            bench.row(family, n_vertices, int(edges), float(seconds))
