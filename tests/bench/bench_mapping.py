"""Large graphs on machines: Tk after 3 s against METIS and Scotch, and a million edges"""

import math
import shutil
import statistics
from collections import Counter
from typing import NamedTuple

import partitioners

STOPS = (0.1, 0.5, 2)  # In seconds from the start.


class Machine(NamedTuple):
    """Equal sites of equal hosts. The costs are those between sites, hosts and cores."""

    name: str
    n_sites: int
    speeds: tuple  # Of the hosts of a site.
    n_cores: int
    factors: tuple
    startups: tuple = (0, 0, 0)

    @property
    def shape(self):
        return self.n_sites, len(self.speeds), self.n_cores

    @property
    def n_ranks(self):
        return math.prod(self.shape)

    def speed(self, rank):
        return self.speeds[rank // self.n_cores % len(self.speeds)]

    def level(self, a, b):
        sizes = self.n_cores * len(self.speeds), self.n_cores
        return sum(a // size == b // size for size in sizes)

    def write(self, folder):
        costs = enumerate(zip(self.factors, self.startups))
        lines = [f"link level={level} factor={f} startup={s}" for level, (f, s) in costs]
        lines += [
            f"s{site}/n{host} slots={self.n_cores} speed={speed}"
            for site in range(self.n_sites)
            for host, speed in enumerate(self.speeds)
        ]
        path = folder / f"{self.name}.hosts"
        path.write_text("\n".join(lines) + "\n")
        return path

    def score(self, path, ranks):
        """Tk, without start-up costs."""
        loads = Counter()
        for (compute, arcs), rank in zip(partitioners.read(path), ranks):
            cut = ((ranks[v - 1], weight) for v, weight in arcs if ranks[v - 1] != rank)
            loads[rank] += compute / self.speed(rank)
            loads[rank] += sum(self.factors[self.level(rank, other)] * w for other, w in cut)
        return max(loads.values())


MACHINES = [
    Machine("two-sites", 2, (1,) * 4, 8, (8, 3, 1)),
    Machine("unequal-hosts", 1, (2, 1.5, 1, 1), 4, (4, 4, 1)),
]
LARGE_MACHINES = [
    Machine("factors", 4, (1.5, 1) * 8, 16, (8, 3, 1)),
    Machine("start-ups", 4, (1.5, 1) * 8, 16, (8, 3, 1), (200, 50, 5)),
]


def best_of_metis(path, machine):
    """It knows the speeds, and its recursive bisection keeps neighbouring ranks close."""
    speeds, shares = list(map(machine.speed, range(machine.n_ranks))), path.with_suffix(".shares")
    shares.write_text("".join(f"{r} = {s / sum(speeds):.6f}\n" for r, s in enumerate(speeds[:-1])))
    settings = [
        (f"-ptype={scheme}", f"-ufactor={slack}", f"-tpwgts={shares}")
        for scheme in ("kway", "rb")
        for slack in (1, 30)
    ]
    found = (partitioners.run_metis(path, machine.n_ranks, *flags)[0] for flags in settings)
    return min(machine.score(path, list(map(int, ranks))) for ranks in found)


def best_of_scotch(path, machine):
    """It knows the links. A path in its tree costs the sum of the levels that it climbs."""
    steps = [a - b for a, b in zip(machine.factors, machine.factors[1:] + (0,))]
    levels = [f"{n} {max(step, 1)}" for n, step in zip(machine.shape, steps) if n > 1]
    target = path.with_suffix(".tgt")
    target.write_text(f"tleaf {len(levels)} {' '.join(levels)}\n")

    def run_with(flags):
        return partitioners.run_scotch(path, lambda a, b: ["scotch_gmap", a, target, b, *flags])

    return min(machine.score(path, run_with(flags)) for flags in ([], ["-cq"], ["-cqb", "-b0.01"]))


def compare_with_peers(bench):
    ratios = []
    bench.header("Graph", "Machine", "Partita", "METIS", "Scotch", "Over the better")
    for path in partitioners.list_graphs(bench):
        for machine in (each for each in MACHINES if bench.wants(f"{path.stem} {each.name}")):
            flags = ["--machine", machine.write(bench.scratch), "--parts", machine.n_ranks]
            answer = bench.ask("solve", path, *flags, "--threads", 1, "--time-limit", 3)
            tk = machine.score(path, [answer["ranks"][group - 1] for group in answer["partition"]])
            theirs = best_of_metis(path, machine), best_of_scotch(path, machine)
            ratios.append(tk / min(theirs))
            bench.row(path.stem, machine.name, *map(round, (tk, *theirs)), ratios[-1])
    if ratios:
        print(f"\nGeometric mean {statistics.geometric_mean(ratios):.3f}, worst {max(ratios):.3f}.")


def watch_first(bench, path, hostfile=None):
    runs = [partitioners.watch(bench, path, 1024, hostfile=hostfile) for _ in range(3)]
    return min(runs, key=lambda seen: seen["first_seconds"])


def time_first_answers(bench):
    titles = "Edges", "Links", "Seconds", "On identical processors", "Ratio", "MB", "Stop, ms"
    bench.header("Family", *titles)
    for family in ("grid", "geometric", "scale-free"):
        if not bench.wants(f"million {family}"):
            continue
        sample = partitioners.generate(bench, family, 20000, "1:9")
        n_vertices = round(20000 * 1000000 / bench.ask("info", sample)["edges"])
        path = partitioners.generate(bench, family, n_vertices, "1:9")
        plain = watch_first(bench, path)["first_seconds"]
        for machine in LARGE_MACHINES:
            hostfile = machine.write(bench.scratch)
            seen = watch_first(bench, path, hostfile)
            stops = [partitioners.watch(bench, path, 1024, 1, at, hostfile) for at in STOPS]
            times = seen["first_seconds"], plain, seen["first_seconds"] / plain
            stop = 1000 * max(each["stop_seconds"] for each in stops)
            bench.row(family, seen["edges"], machine.name, *times, seen["megabytes"], stop)


def run(bench):
    if shutil.which("gpmetis") and shutil.which("scotch_gmap"):
        compare_with_peers(bench)
    else:
        print("METIS and Scotch are not both installed.")
    print()
    time_first_answers(bench)
