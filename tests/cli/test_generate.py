"""partita-cli generate."""

import json

from cli import CliTest

FAMILIES = ("complete", "grid", "ring", "tree", "geometric", "clusters", "scale-free")


class GenerateTest(CliTest):
    def test_every_family_pipes_into_other_commands(self):
        edges = {}
        for family in FAMILIES:
            info = self.ask("info", "-", stdin=self.cli("generate", family, 12).stdout)
            self.assertEqual((info["format"], info["vertices"]), ("partita", 12))
            edges[family] = info["edges"]
        self.assertLessEqual(
            {"complete": 66, "grid": 17, "ring": 12, "tree": 11, "scale-free": 21}.items(),
            edges.items(),
        )

    def test_the_default_complete_graph_is_the_papers(self):
        document = json.loads(self.cli("generate", "complete", 12).stdout)
        self.assertTrue(all(100 <= weight <= 150 for weight in document["weights"]))
        self.assertTrue(all(10 <= weight <= 15 for _, _, weight in document["edges"]))

    def test_the_seed_names_the_graph(self):
        texts = [self.cli("generate", "tree", 9, "--seed", seed).stdout for seed in (5, 5, 6)]
        self.assertEqual(texts[0], texts[1])
        self.assertNotEqual(json.loads(texts[0])["weights"], json.loads(texts[2])["weights"])

    def test_weights_and_formats_can_be_chosen(self):
        told = self.ask("generate", "ring", 5, "--vertex-weights", 3, "--edge-weights=8:8",
                        "--kf", 2, "--output", "ring.graph")
        info = self.ask("info", "ring.graph")
        self.assertEqual((told["vertices"], told["edges"], told["seed"]), (5, 5, 1))
        self.assertEqual(
            (info["format"], info["vertex_weight_sum"], info["edge_weight_sum"]), ("metis", 15, 20)
        )

    def test_mistakes_are_explained(self):
        for words, cause in (
            (("cube", 8), "scale-free"),
            (("ring", 0), "whole number"),
            (("complete", 100000), "from 1 to 6324"),
            (("ring", 5, "--edge-weights", "4:1"), "least to the most"),
            (("ring", 5, "--edge-weights", "1-4"), "5:20"),
            (("ring", 5, "--density", "0.5"), "complete"),
            (("ring", 5, "--output", "ring.docx"), ".partita"),
        ):
            self.assertIn(cause, self.cli("generate", *words, status=2).stderr)
