"""The first answer on a large graph, against gpmetis; times are the least of five runs"""

import shutil

import partitioners


def run(bench):
    if not shutil.which("gpmetis"):
        print("gpmetis is not installed.")
        return
    bench.header("Graph", "np", "Tk", "Its Tk", "ms", "Its ms", "Ratio", "Ratio with reading")
    for path in partitioners.list_graphs(bench):
        for np in (8, 64):
            if not bench.wants(f"{path.stem} {np}"):
                continue
            ours = [partitioners.watch(bench, path, np) for _ in range(5)]
            theirs = [partitioners.run_metis(path, np) for _ in range(5)]
            first = min(run["first_seconds"] for run in ours)
            read = min(run["read_seconds"] for run in ours)
            their_read, their_first = (min(run[i] for run in theirs) for i in (1, 2))
            tks = ours[0]["first_tk"], partitioners.score(path, theirs[0][0])
            ratios = first / their_first, (first + read) / (their_first + their_read)
            bench.row(path.stem, np, *tks, 1000 * first, 1000 * their_first, *ratios)
