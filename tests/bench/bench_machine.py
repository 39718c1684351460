"""Whole curves on machines: how many points are proven, and how soon, on one thread"""

import families

TIME_LIMIT = 10
SIZES = (16, 24, 32, 40)

MACHINES = {
    "two boxes": "link level=1 factor=5\nfast slots=4 speed=2\nslow slots=4\n",
    "big and little": "phone speed=3\nphone slots=2 speed=1.5\nphone slots=3 speed=0.5\n",
    "two sites": (
        "link level=0 factor=8\nlink level=1 factor=3\n"
        "A/a slots=2\nA/b slots=2\nB/c slots=2 speed=1.5\nB/d slots=2\n"
    ),
    "start-up": "link level=2 startup=400\nnode slots=6\n",
}


def measure(bench, graph, hosts):
    """Returns the seconds to prove the curve, or else how much of it is proven."""
    limits = ("--threads", 1, "--time-limit", TIME_LIMIT)
    curve = bench.ask("curve", graph, "--machine", hosts, *limits)
    n_proven = sum(point["proven"] for point in curve["points"])
    n_points = len(curve["points"])
    return curve["seconds"] if n_proven == n_points else f"{n_proven} of {n_points} points"


def run(bench):
    paths = [bench.scratch / f"{i}.hosts" for i in range(len(MACHINES))]
    for path, text in zip(paths, MACHINES.values()):
        path.write_text(text)

    bench.header("Graph", *(f"{name}, s" for name in MACHINES))
    for n in SIZES:
        for family in ("dense", "grid", "geo", "scalefree", "tree"):
            if bench.wants(f"{family}_{n}"):
                graph = families.write(bench.scratch, family, n, bench.options.seed)
                bench.row(f"{family}_{n}", *(measure(bench, graph, path) for path in paths))
