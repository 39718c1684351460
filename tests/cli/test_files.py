"""info, convert and evaluate; the limits; and our files in the hands of other programs."""

import bz2
import gzip
import lzma
import os
import resource
import shutil
import subprocess
import unittest

from cli import BUILD, CLI, PAIRS, SIX, SOURCE, CliTest

try:
    import networkx
except ImportError:
    networkx = None

NAMES = ["<b>&amp;", "=1+1", 'a"b\\']
HOSTILE = ',<b>&amp;,=1+1,"a""b\\"\n<b>&amp;,4,2,0\n=1+1,2,5,3\n"a""b\\",0,3,6\n'
SANITIZED = CLI.exists() and b"__asan_init" in CLI.read_bytes()


def needs(program):
    return unittest.skipUnless(shutil.which(program), f"{program} is not installed")


class Info(CliTest):
    def test_the_keys(self):
        answer = self.ask("info", "-", stdin=SIX)
        self.assertEqual(
            [answer[key] for key in ("format", "vertices", "edges", "vertex_weight_sum",
                                     "edge_weight_sum", "names", "notices")],
            ["matrix", 6, 7, 36, 15, list("ABCDEF"), []])

    def test_notices_go_to_standard_error(self):
        done = self.cli("info", self.write("loops.txt", "a a\na b\n").name)
        self.assertIn("loops.txt: 1 message from a task to itself was dropped.", done.stderr)

    def test_each_word_of_columns_is_checked(self):
        self.write("e.txt", "7 a b\n2 b c\n")
        answer = self.ask("info", "e.txt", "--columns", "weight,source,target")
        self.assertEqual((answer["names"], answer["edge_weight_sum"]), (list("abc"), 9))
        done = self.cli("info", "e.txt", "--columns", "weight,sauce,target", status=2)
        self.assertIn("not “sauce”", done.stderr)

    def test_every_member_of_a_gzip_file_is_read(self):
        packed = gzip.compress(b"a b 2\nb c 3\n") + gzip.compress(b"c d 4\nd e 5\n")
        self.assertEqual(self.ask("info", self.write("e.gz", packed))["edge_weight_sum"], 14)
        self.assertIn("cut off", self.cli("info", self.write("e", packed[:-9]), status=2).stderr)

    def test_a_packed_document_is_saved_as_its_name_says(self):
        self.cli("convert", self.write("six.csv", SIX), "six.partita")
        text = (self.folder / "six.partita").read_bytes()
        for ending, packer in (("gz", gzip), ("bz2", bz2), ("xz", lzma)):
            packed = self.write(f"six.partita.{ending}", packer.compress(text))
            self.assertEqual(self.ask("info", packed)["format"], "partita")
            self.cli("solve", packed, "--parts=2", "--output", packed)
            saved = packer.decompress(packed.read_bytes())
            self.assertIn(b'"partition": [1, 1, 1, 2, 2, 2]', saved)
            self.assertIn("pack", self.cli("convert", packed, f"a.csv.{ending}", status=2).stderr)

    def test_an_asymmetric_matrix_names_its_remedy(self):
        self.write("m.csv", ",A,B\nA,1,2\nB,4,1\n")
        done = self.cli("info", "m.csv", status=2)
        self.assertRegex(done.stderr, r"^m.csv:3: .*\n.*--symmetrize")
        self.assertEqual(self.ask("info", "m.csv", "--symmetrize=mean")["edge_weight_sum"], 3)

    def test_the_flags_overrule_the_content(self):
        self.write("t", "1;2;3\n2;4;5\n3;5;6\n")
        self.assertEqual(self.ask("info", "t", "--input-format=edgelist")["vertices"], 5)
        self.write("d", "graph { a [время=5]; a -- b [время=7, weight=2] }")
        answer = self.ask("info", "d", "--weight", "время")
        self.assertEqual((answer["vertex_weight_sum"], answer["edge_weight_sum"]), (6, 7))
        self.assertIn("sum, mean, max", self.cli("info", "t", "--symmetrize=x", status=2).stderr)

    def test_what_is_no_graph_is_named(self):
        for name, cause in [("absent", "no such file"), (".", "folder"),
                            (self.write("book.xlsx", b"PK\3\4\0").name, "damaged or cut off"),
                            (self.write("binary", b"\1\2\0\0\0\7\xff").name, "not a text file")]:
            self.assertIn(cause, self.cli("info", name, status=2).stderr)

    @needs("localedef")
    def test_a_decimal_comma_locale_changes_nothing(self):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8"],
                       check=True)
        german = {"LOCPATH": str(self.folder), "LC_ALL": "de_DE.UTF-8", "LANGUAGE": "en"}
        self.write("m.csv", "1.5,0.25\n0.25,2\n")
        self.assertIn("3,5", self.cli("info", "m.csv", env=german).stdout)
        for kind in ("matrix", "edgelist", "metis", "dot", "graphml"):
            words = ("convert", "m.csv", "-", "--to", kind)
            self.assertEqual(self.cli(*words, env=german).stdout, self.cli(*words).stdout)

        done = subprocess.run([BUILD / "tests/unit/test-formats"], capture_output=True, text=True,
                              env={**os.environ, **german, "G_TEST_SRCDIR": str(SOURCE / "tests")})
        self.assertIn("the decimal mark shows in 0,5", done.stdout)
        self.assertEqual(done.returncode, 0, done.stdout)


class Limits(CliTest):
    def refuse(self, content, cause):
        """The file is refused for that cause, in no more than 1 GB of address space."""
        def cap():
            if not SANITIZED:
                resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))

        if content is not None:
            self.write("big", content)
        done = subprocess.run([CLI, "info", "big"], cwd=self.folder, capture_output=True,
                              encoding="utf-8", preexec_fn=cap)
        self.assertEqual(done.returncode, 2, done.stderr)
        self.assertIn(cause, done.stderr)

    def test_file_size(self):
        os.truncate(self.write("big", ""), 5 << 30)
        self.refuse(None, "limit of 256 MiB")

    def test_unpacked_size(self):
        self.refuse(gzip.compress(b"1 2\n" * (1 << 20)) * 1000, "unpacked content is above")
        self.refuse(lzma.compress(b"1 2\n" * (1 << 20), preset=0) * 1000, "unpacked content is")

    def test_counts_in_headers(self):
        for header in ("3000000000 1\n2\n1\n", "*Vertices 3000000000\n", "p edge 3000000000 1\n",
                       "0\n3000000000 2\n0 000\n", "3000000000\n1 2 3\n2 1 4\n3 4 1\n",
                       "%%MatrixMarket matrix array real general\n3000000000 3000000000\n"):
            self.refuse(header, "limit of 2000000 tasks")

    def test_nesting(self):
        for opening in ("graph [" + " a [" * 300, "graph " + "{" * 300, '{"a":' * 300,
                        "<graphml>" + "<a>" * 300):
            self.refuse(opening, "limit of 256 levels")

    def test_edges_that_dot_expands(self):
        left, right = (" ".join(f"{side}{i}" for i in range(1500)) for side in "ab")
        named = f"subgraph l {{{left}}} subgraph r {{{right}}} subgraph l {{}} -- subgraph r {{}}"
        for body in (f"{{{left}}} -- {{{right}}}", f"{left}--{right}".replace(" ", ","), named):
            self.refuse(f"graph {{ {body} }}", "500000 messages")

    def test_json_takes_no_memory_for_its_markup(self):
        self.refuse('{"links": [' + "{}," * 5000000 + "{}]}", "an edge needs two vertices")
        self.write("wide.json", '{"links": [[1, 2]],' + " " * (33 << 20) + '"nodes": [1, 2]}')
        self.assertEqual(self.ask("info", "wide.json")["edges"], 1)

    def test_memory_that_libcgraph_would_take(self):
        self.refuse("graph {" + "".join(f"n{i} [a{i}=1]\n" for i in range(20000)) + "}", "32 MiB")


class Convert(CliTest):
    def setUp(self):
        super().setUp()
        self.write("in.csv", HOSTILE)
        self.write("in.part", "0\n0\n1\n")

    def test_losses_are_told(self):
        self.assertEqual(self.ask("convert", "in.csv", "out.edges", "--partition=in.part"),
                         {"format": "edgelist",
                          "losses": ["Task times are left out.", "The split is left out."]})
        self.assertIn("Names are left out", self.cli("convert", "in.csv", "out.graph").stderr)
        self.assertIn("--to", self.cli("convert", "in.csv", "out.gexf", status=2).stderr)

    @needs("graphchk")
    def test_metis_takes_our_file(self):
        self.cli("convert", "in.csv", "out.graph")
        report = subprocess.check_output(["graphchk", self.folder / "out.graph"])
        self.assertIn(b"is correct", report)

    @needs("dot")
    def test_graphviz_draws_names_as_text(self):
        self.cli("convert", "in.csv", "out.dot", "--partition=in.part")
        done = subprocess.run(["dot", "-Tsvg", self.folder / "out.dot"], capture_output=True,
                              encoding="utf-8", check=True)
        self.assertEqual(done.stderr, "")
        for text in (">&lt;b&gt;&amp;", ">=1+1<", ">a&quot;b\\<"):
            self.assertIn(text, done.stdout)

    @unittest.skipUnless(networkx, "networkx is not installed")
    def test_networkx_agrees_both_ways(self):
        self.cli("convert", "in.csv", "out.graphml", "--partition=in.part")
        graph = networkx.read_graphml(self.folder / "out.graphml")
        self.assertEqual(list(graph.nodes("weight")), list(zip(NAMES, (4, 5, 6))))
        self.assertEqual(list(graph.nodes("processor")), list(zip(NAMES, (1, 1, 2))))
        for write in (networkx.write_gml, networkx.write_gexf, networkx.write_graphml):
            write(graph, self.folder / "back")
            answer = self.ask("info", "back")
            self.assertEqual(answer["names"], NAMES)
            self.assertEqual((answer["vertex_weight_sum"], answer["edge_weight_sum"]), (15, 5))

    def test_a_failed_write_keeps_the_old_file(self):
        def fill_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

        old = self.write("out.graphml", "precious")
        os.link(old, self.folder / "other-link")
        done = subprocess.run([CLI, "convert", "in.csv", old.name], cwd=self.folder,
                              capture_output=True, encoding="utf-8", preexec_fn=fill_disk)
        self.assertEqual(done.returncode, 2)
        self.assertIn("out.graphml: could not be written: File too large", done.stderr)
        self.assertEqual(old.read_text(), "precious")
        self.assertEqual(len(list(self.folder.iterdir())), 4)

    def test_standard_output_is_appended_to_by_any_name(self):
        graph = self.cli("convert", "in.csv", "-", "--to", "metis").stdout
        log = self.write("log", "earlier\n")
        with open(log, "a") as stream:
            for name in ("/dev/stdout", "/dev/fd/1", f"/proc/{os.getpid()}/fd/{stream.fileno()}"):
                subprocess.run([CLI, "convert", "in.csv", name, "--to", "metis"], cwd=self.folder,
                               stdout=stream, stderr=subprocess.DEVNULL, check=True)
        self.assertEqual(log.read_text(), "earlier\n" + 3 * graph)

    def test_a_link_and_a_mode_are_kept(self):
        self.write("real.dot", "old").chmod(0o640)
        (self.folder / "link.dot").symlink_to("real.dot")
        self.cli("convert", "in.csv", "link.dot")
        self.assertTrue((self.folder / "real.dot").read_text().startswith("graph {"))
        self.assertEqual((self.folder / "real.dot").stat().st_mode & 0o777, 0o640)


class Evaluate(CliTest):
    def test_equal_compute_is_not_the_least_tk(self):
        self.write("pairs.csv", PAIRS)
        answer = self.ask("evaluate", "pairs.csv", "-", stdin="0\n0\n0\n1\n1\n1\n")
        self.assertEqual([answer[key] for key in ("np", "tk", "cut")], [2, 51, 21])
        self.assertEqual((answer["communication_volume"], answer["max_neighbours"]), (4, 1))
        self.assertEqual([group["compute"] for group in answer["groups"]], [30, 30])

    def test_what_solve_writes_scores_the_same(self):
        self.write("six.csv", SIX)
        for name in ("groups.csv", "groups.part"):
            self.cli("solve", "six.csv", "--parts=3", "--output", name)
            self.assertIn("np 3, Tk 18", self.cli("evaluate", "six.csv", name).stdout)
        self.cli("convert", "six.csv", "six.dot", "--partition=groups.csv")
        self.assertEqual(self.ask("evaluate", "six.dot")["tk"], 18)
        self.assertIn("no partition", self.cli("evaluate", "six.csv", status=2).stderr)
