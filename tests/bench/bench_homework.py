"""Homework for a whole class"""

import time

MACHINE = "fast slots=2 speed=2\nslow slots=2\nlink level=1 factor=3 startup=1\n"


def create(bench, name, count, words):
    """Returns the folder, and the seconds that it took."""
    folder, students = bench.scratch / f"{name} {count}", bench.scratch / "class.csv"
    students.write_text("Name,ID,Email\n" + "".join(
        f"Student {i},{700000 + i},s{i}@example.org\n" for i in range(count)))
    start = time.perf_counter()
    bench.ask("homework", "create", students, folder, "--seed", bench.options.seed, *words)
    return folder, time.perf_counter() - start


def run(bench):
    graph, machine = bench.scratch / "own.partita", bench.scratch / "lab.hosts"
    bench.ask("generate", "geometric", 30, "--seed", bench.options.seed, "--output", graph)
    machine.write_text(MACHINE)
    bench.header("Exercises", "Create 300, s", "Create 3,000, s", "Ratio")
    for name, words in {
        "classic, 9 tasks": (),
        "fewest, 9 tasks": ("--kind", "fewest"),
        "fewest, 16 tasks": ("--kind", "fewest", "--size", 16),
        "best, 12 tasks, on a machine": ("--kind", "best", "--size", 12, "--machine", machine),
        "own graph of 30, varied": ("--graph", graph, "--speedup", 3, "--vary"),
    }.items():
        if bench.wants(name):
            few, many = (create(bench, name, count, words)[1] for count in (300, 3000))
            bench.row(name, few, many, many / few)
