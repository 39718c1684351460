"""Homework for a whole class"""

import json
import time
import zipfile

MACHINE = "fast slots=2 speed=2\nslow slots=2\nlink level=1 factor=3 startup=1\n"


def create(bench, name, count, words):
    """Returns the folder, and the seconds that it took."""
    folder, students = bench.scratch / f"{name} {count}", bench.scratch / "class.csv"
    students.write_text("Name,ID,Email\n" + "".join(
        f"Student {i},{700000 + i},s{i}@example.org\n" for i in range(count)))
    start = time.perf_counter()
    bench.ask("homework", "create", students, folder, "--seed", bench.options.seed, *words)
    return folder, time.perf_counter() - start


def time_marking(bench, folder):
    """Returns the seconds to mark a download of every answer, and to write feedback as well."""
    download = folder / "download.zip"
    with zipfile.ZipFile(download, "w", zipfile.ZIP_DEFLATED) as archive:
        for i, task in enumerate(json.loads((folder / "key.json").read_text())["tasks"]):
            place = f"{task['task']['student']}_{9000 + i}_assignsubmission_file"
            archive.writestr(f"{place}/answer.partita", json.dumps(task))
            archive.writestr(f"{place}/working.pdf", f"%PDF-1.4 {i}" + "." * 100000)
    seconds = []
    for words in (), ("--feedback", folder / "feedback"):
        start = time.perf_counter()
        rows = bench.ask("homework", "results", folder, download, *words)["rows"]
        seconds.append(time.perf_counter() - start)
        assert all(row["verdict"] == "optimal" for row in rows)
    return seconds


def run(bench):
    graph, machine = bench.scratch / "own.partita", bench.scratch / "lab.hosts"
    bench.ask("generate", "geometric", 30, "--seed", bench.options.seed, "--output", graph)
    machine.write_text(MACHINE)
    folders = {}
    bench.header("Exercises", "Create 300, s", "Create 3,000, s", "Ratio")
    for name, words in {
        "classic, 9 tasks": (),
        "fewest, 9 tasks": ("--kind", "fewest"),
        "fewest, 16 tasks": ("--kind", "fewest", "--size", 16),
        "best, 12 tasks, on a machine": ("--kind", "best", "--size", 12, "--machine", machine),
        "own graph of 30, varied": ("--graph", graph, "--speedup", 3, "--vary"),
    }.items():
        if bench.wants(name):
            folders[name], (few, many) = zip(*(create(bench, name, n, words) for n in (300, 3000)))
            bench.row(name, few, many, many / few)

    print()
    bench.header("Exercises", "Mark 300, s", "Mark 3,000, s", "Ratio",
                 "With feedback, 300, s", "With feedback, 3,000, s", "Ratio")
    for name, pair in folders.items():
        times = zip(*(time_marking(bench, folder) for folder in pair))
        bench.row(name, *(cell for few, many in times for cell in (few, many, many / few)))
