"""The commands on a machine."""

import csv
import json
import os
import re
import shutil
import subprocess
import unittest

from cli import SIX, CliTest

BOXES = "link level=1 factor=5\nfast slots=4 speed=2\nslow slots=4\n"
ON_BOXES = ("--machine", "boxes.hosts")


def ranks_of(answer):
    return [answer["ranks"][group - 1] for group in answer["partition"]]


class MachineTest(CliTest):
    def setUp(self):
        super().setUp()
        self.write("six.csv", SIX)
        self.write("boxes.hosts", BOXES)
        self.write("split.part", "7\n7\n7\n1\n1\n1\n")

    def read(self, name):
        return (self.folder / name).read_text()

    def refusal(self, *words):
        return self.cli(*words, status=2).stderr


class Numbers(MachineTest):
    def test_groups_count_from_1_and_each_has_its_rank(self):
        answer = self.ask("evaluate", "six.csv", "split.part", *ON_BOXES)
        self.assertEqual((answer["np"], answer["tk"]), (2, 23))
        self.assertEqual((answer["partition"], answer["ranks"]), ([2, 2, 2, 1, 1, 1], [1, 7]))
        self.assertEqual([(g["rank"], g["host"], g["compute"]) for g in answer["groups"]],
                         [(1, "fast", 9), (7, "slow", 18)])
        self.assertRegex(self.cli("evaluate", "six.csv", "split.part", *ON_BOXES).stdout,
                         r"P7 +slow +18 +5 +23")
        self.assertNotIn("ranks", self.ask("evaluate", "six.csv", "split.part"))

    def test_a_rankfile_is_not_taken_for_a_table(self):
        self.cli("solve", "six.csv", "--parts=2", "--output=job.rankfile", *ON_BOXES)
        self.assertIn("job.rankfile: a rankfile is for mpirun",
                      self.refusal("evaluate", "six.csv", "job.rankfile", *ON_BOXES))

    def test_every_form_names_the_same_ranks(self):
        def rows(first, second):
            return "".join(f"{n},{first if n in 'ABC' else second}\n" for n in "FEDCBA")

        for text in ("[7, 7, 7, 1, 1, 1]", "6\n0\t7\n1\t7\n2\t7\n3\t1\n4\t1\n5\t1\n",
                     "name,group\n" + rows(8, 2), rows(8, 2), "Task,Rank\n" + rows(7, 1),
                     "name,processor\n" + rows("P7", "p1"), "P7: A B C\nP1: D E F\n",
                     "Rank 7: A, B, C\nGroup 2: D, E, F\n", "{8: [A, B, C], 2: [D, E, F]}"):
            with self.subTest(text):
                self.write("given", text)
                answer = self.ask("evaluate", "six.csv", "given", *ON_BOXES)
                self.assertEqual(ranks_of(answer), [7, 7, 7, 1, 1, 1])

    def test_a_bad_rank_is_refused_by_line(self):
        table = "name,group\nA,1\nB,{}\nC,1\nD,1\nE,1\nF,1\n"
        for text, cause in (("0\n0\n8\n1\n1\n1\n", "“8”.* 0 to 7"), (table.format(0), "1 to 8"),
                            (table.format(9), "“9”"), (table.format("fast"), "“fast”"),
                            ("P0: A B\nP1: C D\nP8: E F\n", "0 to 7")):
            with self.subTest(text):
                self.write("given", text)
                self.assertRegex(self.refusal("evaluate", "six.csv", "given", *ON_BOXES),
                                 f"^given:3: .*{cause}")
        self.assertRegex(self.refusal("solve", "six.csv", "--parts=2", "--pin=A=9", *ON_BOXES),
                         "A=9.*1 to 8")
        self.assertIn("8 ranks", self.refusal("distribute", "six.csv", "cyclic", "--parts=9",
                                              *ON_BOXES))

    def test_what_is_written_reads_back(self):
        for name in "out.csv", "out.part", "out.partita":
            answer = self.ask("solve", "six.csv", "--parts=2", "--pin=A=8", "--pin=F=P1",
                              "--output", name, *ON_BOXES)
            self.assertEqual(ranks_of(answer)[::5], [7, 1])
            words = [name] if name == "out.partita" else ["six.csv", name, *ON_BOXES]
            self.assertEqual(ranks_of(self.ask("evaluate", *words)), ranks_of(answer))
        for name in "out.graphml", "out.dot":
            self.assertIn("The machine is left out.",
                          self.ask("convert", "out.partita", name)["losses"])
            self.assertEqual(ranks_of(self.ask("evaluate", name, *ON_BOXES)), ranks_of(answer))

    def test_every_point_and_row_has_ranks(self):
        points = self.ask("curve", "six.csv", *ON_BOXES)["points"]
        self.assertEqual([point["tk"] for point in points], [18, 10, 10.5, 10, 13, 13])
        rows = self.ask("compare", "six.csv", "--partition=split.part", *ON_BOXES)["rows"]
        for each in points + rows:
            self.write("given", "".join(f"{rank}\n" for rank in ranks_of(each)))
            self.assertEqual(self.ask("evaluate", "six.csv", "given", *ON_BOXES)["tk"], each["tk"])

    def test_a_level_that_the_machine_lacks_gets_a_notice(self):
        self.write("odd.hosts", "link level=0 factor=9\na\nb\n")
        self.assertIn("level 0", self.cli("info", "six.csv", "--machine=odd.hosts").stderr)
        self.assertEqual(self.cli("info", "six.csv", *ON_BOXES).stderr, "")

    def test_the_bars_as_csv(self):
        self.cli("render", "six.csv", "bars.csv", "--figure=bars", "--partition=split.part",
                 *ON_BOXES)
        rows = csv.DictReader(self.read("bars.csv").splitlines())
        self.assertEqual([(r["group"], r["rank"], r["host"], r["load"]) for r in rows],
                         [("2", "1", "fast", "14"), ("8", "7", "slow", "23")])

    def test_the_critical_path_runs_at_the_highest_speed(self):
        self.write("chain.dot", "digraph { a [weight=4]; b [weight=6]; a -> b }")
        path = self.ask("info", "chain.dot", *ON_BOXES)["critical_path"]
        self.assertEqual((path["length"], path["speedup_limit"]), (5, 2))


class Sentences(MachineTest):
    def write_path(self, n_tasks, edge):
        self.write("path.partita", json.dumps({
            "format": "partita", "version": 1, "weights": [1] * n_tasks,
            "edges": [[v, v + 1, edge] for v in range(1, n_tasks)]}))

    def test_nothing_is_fewer_than_one_processor(self):
        answer = self.ask("solve", "six.csv", "--speedup=1", "--algorithm=eq3_1", *ON_BOXES)
        self.assertEqual((answer["status"], answer["np"], answer["reason"]),
                         ("optimal", 1, "One processor is enough."))

    def test_rounded_loads_are_not_called_multiples(self):
        speeds = (1.01, 1.03, 1.07, 1.09, 1.13, 1.27, 1.31, 9.97)
        self.write("primes.hosts", "".join(f"a speed={speed}\n" for speed in speeds))
        self.write_path(3, 1)
        why = self.ask("solve", "path.partita", "--speedup=8", "--machine=primes.hosts", "--why")
        self.assertIn("3 / 8, rounded down to 0.37499", why["why"]["text"])

    def test_rounding_is_told_as_it_was_done(self):
        self.write("primes.hosts", "".join(f"a speed={s}\n" for s in (0.89, 0.97, 1.01, 1.03)))
        self.write("whole.dot", "graph { A [weight=1000000000]; B [weight=7] }")
        answer = self.ask("solve", "whole.dot", "--parts=1", "--machine=primes.hosts", "--why")
        for text in answer["reason"], answer["why"]["text"]:
            self.assertIn("Compute times on this machine were rounded down", text)
            self.assertNotIn("weights", text)
        self.assertRegex(answer["why"]["text"],
                         r"only 1000000006\.99999\d+ of work .* the tasks take 1000000007\.")

        self.write("halves.hosts", "link level=2 factor=0.5\na slots=2\n")
        self.write("wide.dot", "graph { A [weight=2000000000000]; B [weight=0.123456] }")
        answer = self.ask("solve", "wide.dot", "--parts=1", "--machine=halves.hosts")
        self.assertIn("The weights were first rounded to multiples of 0.01.", answer["reason"])

    def test_a_limit_differs_from_the_time_to_beat(self):
        self.write("primes.hosts", "".join(f"a speed={s}\n" for s in (0.97, 1.01, 1.03, 1.09)))
        self.write("whole.dot", "graph { A [weight=2000000000]; B [weight=7] }")
        why = self.ask("solve", "whole.dot", "--parts=1", "--machine=primes.hosts", "--why")["why"]
        to_beat, limit = re.search(r"sooner than (\S+), .* limit of (\S+)\. ", why["text"]).groups()
        self.assertAlmostEqual(float(to_beat), 2000000007 / 1.09, delta=1e-4)
        self.assertLess(float(limit), float(to_beat))

    def test_a_rounded_load_ties_only_with_its_own_limit(self):
        speeds = (1.01, 1.03, 1.07, 1.09, 1.13, 1.27, 1.31, 9.97)
        self.write("primes.hosts", "".join(f"a speed={speed}\n" for speed in speeds))
        self.write("wide.dot", "graph { A [weight=1]; B [weight=1]; A -- B [weight=1000] }")
        for speedup, status in ("9.97", "optimal"), ("9.9700000000001", "unreachable"):
            done = self.cli("solve", "wide.dot", f"--speedup={speedup}", "--machine=primes.hosts",
                            "--json", status=int(status == "unreachable"))
            answer = json.loads(done.stdout)
            self.assertEqual((answer["status"], answer["rounded"]), (status, False))
        done = self.cli("solve", "wide.dot", "--speedup=9.97", "--machine=primes.hosts")
        self.assertIn("Tk 0.200602, T1 2, limit 0.200602", done.stdout)

    def test_a_target_near_the_best_is_not_given_up(self):
        self.write("cores.hosts", "a slots=2 speed=2\na slots=4 speed=0.5\n")
        self.cli("generate", "geometric", "150", "--output=mesh.graph")
        answer = self.ask("solve", "mesh.graph", "--speedup=5.501", "--machine=cores.hosts",
                          "--threads=1", "--time-limit=0")
        self.assertEqual((answer["status"], answer["np"]), ("optimal", 6))

    def test_a_bound_that_needs_the_pins_says_so(self):
        self.write_path(70, 1)
        answer = self.ask("solve", "path.partita", "--parts=1", "--pin=1=P7", "--why", *ON_BOXES)
        self.assertEqual((answer["tk"], answer["why"]["kind"]), (70, "relaxed"))
        self.assertIn("The pins must be kept.", answer["why"]["text"])

    def test_tasks_that_would_take_no_time_are_refused(self):
        self.write("fast.hosts", "a slots=3 speed=10000\n")
        self.write_path(3, 1e14)
        self.assertIn("too small to count",
                      self.refusal("solve", "path.partita", "--parts=1", "--machine=fast.hosts"))


class Documents(MachineTest):
    def setUp(self):
        super().setUp()
        self.cli("convert", "six.csv", "work.partita", "--partition=split.part", *ON_BOXES)

    def test_its_own_machine_is_the_default(self):
        self.assertEqual(self.ask("evaluate", "work.partita")["tk"], 23)
        self.assertEqual(self.ask("evaluate", "work.partita", "--no-machine")["tk"], 19)
        self.assertEqual(self.ask("evaluate", "six.csv", "split.part",
                                  "--machine=work.partita")["tk"], 23)
        self.assertEqual(self.ask("broadcast", "work.partita"),
                         self.ask("broadcast", "boxes.hosts"))
        info = self.cli("info", "work.partita", "--json").stdout
        self.assertEqual(len(info.splitlines()), 1)
        self.assertEqual(json.loads(info)["machine"],
                         json.loads(self.read("work.partita"))["machine"])

    def test_all_on_the_first_rank_is_a_split(self):
        self.cli("convert", "six.csv", "one.partita", *ON_BOXES)
        self.assertEqual(self.ask("evaluate", "one.partita")["tk"], 18)

    def test_without_its_machine_it_is_version_1(self):
        self.cli("convert", "work.partita", "work.partita", "--no-machine")
        self.assertEqual(json.loads(self.read("work.partita"))["version"], 1)
        self.assertIn("no machine", self.refusal("broadcast", "work.partita"))

    def test_a_split_that_does_not_fit_is_not_scored(self):
        self.write("small.hosts", "a:2\n")
        self.assertIn("does not have",
                      self.refusal("evaluate", "work.partita", "--machine=small.hosts"))

    def test_the_machine_file_is_never_replaced(self):
        self.refusal("distribute", "work.partita", "cyclic", "--output=boxes.hosts", *ON_BOXES)
        self.assertEqual(self.read("boxes.hosts"), BOXES)


class Rankfiles(MachineTest):
    def places(self, hosts):
        self.write("any.hosts", hosts)
        self.write("all.part", "0\n1\n2\n3\n0\n3\n")
        text = self.cli("convert", "six.csv", "-", "--to=rankfile", "--partition=all.part",
                        "--machine=any.hosts").stdout
        return [line.partition(" #")[0] for line in text.splitlines()[1:]]

    def test_each_task_is_on_the_host_and_core_of_its_rank(self):
        self.assertEqual(self.places("A/a/v speed=2\nB/b slots=2\nA/a/v\n"), [
            "rank 0=a slot=0", "rank 1=b slot=0", "rank 2=b slot=1", "rank 3=a slot=1",
            "rank 4=a slot=0", "rank 5=a slot=1"])
        tree = "SwitchName=s Nodes=n[0-2]\nSwitchName=t Switches=s\nSwitchName=u Nodes=m\n"
        self.assertEqual(self.places(tree)[2:4], ["rank 2=n2 slot=0", "rank 3=m slot=0"])
        self.assertIn("--machine", self.refusal("solve", "six.csv", "--parts=2", "--output=a.rf"))

    @unittest.skipUnless(shutil.which("mpirun.openmpi"), "needs Open MPI")
    def test_open_mpi_binds_each_process_as_told(self):
        cores = subprocess.run(["lscpu", "--parse=cpu,core"], capture_output=True, text=True).stdout
        core_of = dict(line.split(",") for line in cores.splitlines() if line[0] != "#")
        n_cores = min(2, len({core_of[str(cpu)] for cpu in os.sched_getaffinity(0)}))
        self.write("here.hosts", f"localhost slots={n_cores}\n")
        answer = self.ask("distribute", "six.csv", "cyclic", "--machine=here.hosts",
                          "--output=job.rankfile")
        done = subprocess.run(
            ["mpirun.openmpi", *["--allow-run-as-root"] * (os.geteuid() == 0), "-np", "6",
             "--rankfile", "job.rankfile", "sh", "-c",
             "grep Cpus_allowed_list /proc/self/status > cpus.$OMPI_COMM_WORLD_RANK"],
            cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120)
        self.assertEqual(done.returncode, 0, done.stderr)
        cpus = [self.read(f"cpus.{task}") for task in range(6)]
        self.assertEqual([cpus.index(each) for each in cpus], ranks_of(answer))
