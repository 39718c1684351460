"""Editing, saving and opening documents"""

import subprocess


def run(bench):
    program = bench.program("document")
    bench.header("Edges", "Generate, ms", "One edit, ms", "Undo step, bytes", "Write, ms",
                 "Read, ms", "File, MB")
    for n_vertices in (50625, 501264):
        edges, *figures = subprocess.check_output([program, str(n_vertices)]).split()
        bench.row(int(edges), *map(float, figures))
