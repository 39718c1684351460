"""Large graphs for the benchmark, and the partitioners that it measures against."""

import json
import os
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

METIS_EXAMPLES = Path("/usr/share/doc/libmetis-dev/examples/graphs")
ONE_THREAD = dict(os.environ, OMP_NUM_THREADS="1", SCOTCH_PTHREAD_NUMBER="1")


def generate(bench, family, n_vertices, edge_weights):
    path = bench.scratch / f"{family}-{n_vertices}.graph"
    flags = ["--vertex-weights=1:20", f"--edge-weights={edge_weights}", f"--output={path}"]
    command = [bench.cli, "generate", family, str(n_vertices), f"--seed={bench.options.seed}"]
    if not path.exists():
        subprocess.run(command + flags, check=True, capture_output=True)
    return path


def list_graphs(bench):
    """Three weighted families, and the meshes that come with METIS. All are in the scratch folder,
    because the peers write beside their input."""
    given = sorted((bench.cases / "large").glob("*.graph")) if bench.cases else []
    meshes = [METIS_EXAMPLES / name for name in ("4elt.graph", "copter2.graph")]
    paths = [Path(shutil.copy(path, bench.scratch)) for path in given + meshes if path.exists()]
    if given:
        return paths
    families = {"grid": "1:60", "geometric": "1:60", "scale-free": "1:5"}
    return [generate(bench, name, 10000, weights) for name, weights in families.items()] + paths


def watch(bench, path, np, threads=1, stop=0, hostfile=None):
    """Runs the solver as large.c describes, and returns what that saw."""
    command = [bench.program("large"), path, np, threads, stop] + [hostfile] * bool(hostfile)
    return json.loads(subprocess.check_output(list(map(str, command))))


def read(path):
    """Yields each vertex's weight and arcs, from a METIS file that has both kinds of weight or
    neither."""
    lines = [line for line in path.read_text().splitlines() if not line.startswith("%")]
    weighted = lines[0].split()[2:3] in (["11"], ["011"])
    for line in lines[1:]:
        row = list(map(int, line.split()))
        arcs = zip(row[1::2], row[2::2]) if weighted else ((v, 1) for v in row)
        yield row[0] if weighted else 1, arcs


def score(path, groups):
    """Tk on identical processors."""
    loads = Counter()
    for (compute, arcs), group in zip(read(path), groups):
        loads[group] += compute + sum(weight for v, weight in arcs if groups[v - 1] != group)
    return max(loads.values())


def call(*words):
    command = list(map(str, words))
    return subprocess.check_output(command, text=True, env=ONE_THREAD)


def run_metis(path, np, *flags):
    """Returns its groups, and the seconds that it reports for reading and for partitioning."""
    report = call("gpmetis", *flags, path, np)
    times = [re.search(rf"{name}:\s*([\d.]+)", report)[1] for name in ("I/O", "Partitioning")]
    return Path(f"{path}.part.{np}").read_text().split(), *map(float, times)


def best_of_metis(path, np):
    settings = [
        (f"-ptype={scheme}", f"-ufactor={slack}", f"-seed={seed}")
        for scheme in ("kway", "rb")
        for slack in (1, 10, 30)
        for seed in (1, 2)
    ]
    return min(score(path, run_metis(path, np, *flags)[0]) for flags in settings)


def run_scotch(path, write_command):
    """Returns the groups. write_command is given the files of the graph and of the result."""
    source, result = path.with_suffix(".grf"), path.with_suffix(".map")
    call("gcv", "-ic", path, source)
    call(*write_command(source, result), "-Cd")
    pairs = sorted(tuple(map(int, line.split())) for line in result.read_text().splitlines()[1:])
    return [group for _, group in pairs]


def best_of_scotch(path, np):
    return score(path, run_scotch(path, lambda *files: ["scotch_gpart", np, *files]))


def best_of_kahip(path, np):
    """Its strong setting is slow, and runs only on the smaller graphs with few groups."""
    result, found = path.with_suffix(".kahip"), []
    for setting in ("eco", "strong")[: 2 if path.stat().st_size < 1e6 and np <= 8 else 1]:
        flags = [f"--k={np}", f"--preconfiguration={setting}", f"--output_filename={result}"]
        call("kaffpa", path, *flags)
        found.append(score(path, result.read_text().split()))
    return min(found)


def find_peers():
    """Those on the PATH, by name."""
    peers = [
        ("METIS", "gpmetis", best_of_metis),
        ("Scotch", "scotch_gpart", best_of_scotch),
        ("KaHIP", "kaffpa", best_of_kahip),
    ]
    return {name: function for name, program, function in peers if shutil.which(program)}
