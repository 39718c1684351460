"""The Steps page: making a trace, and jumping about in it"""

import subprocess

# By the value of PtTechnique.
ROWS = [
    (0, "Eq2_1", 13), (2, "Kernighan–Lin", 10000), (3, "Fiduccia–Mattheyses", 10000),
    (4, "Breadth-first growing", 10000), (6, "Inertial bisection", 10000),
    (7, "Spectral bisection", 10000), (8, "Multilevel", 10000),
]


def run(bench):
    program = bench.program("traces")
    bench.header("Method", "Vertices", "Steps", "Whole run, s", "Slowest jump, s", "Peak, MB")
    for technique, name, size in ROWS:
        if bench.wants(name):
            steps, *figures = subprocess.check_output([program, str(technique), str(size)]).split()
            bench.row(name, size, int(steps), *map(float, figures))
