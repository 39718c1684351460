/* The pictures of proofs, and trials, against loads that are scored from scratch. */

#include <string.h>

#include "solve/explain/pt-explain.h"
#include "solve/pt-solve.h"
#include "support/pt-test-graphs.h"
#include "teach/why/pt-walkthrough.h"
#include "teach/why/pt-why-slide.h"

#define MAX_VERTICES 8

static PtProof *
prove (const PtGraph *graph, PtGoal goal)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PtAnswer) answer = NULL;
  PtProof *proof;

  goal.n_threads = 1;
  answer = pt_solve (graph, &goal, NULL, NULL, &error);
  g_assert_no_error (error);
  proof = pt_explain_answer (graph, &goal, answer, &(PtStop){ 0 }, &error);
  g_assert_no_error (error);
  return proof;
}

static GArray *
list_members (guint mask)
{
  GArray *members = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 v = 0; v < MAX_VERTICES; v++)
    if (mask >> v & 1)
      g_array_append_val (members, v);
  return members;
}

static PtLoad
score (const PtGraph *graph, const GArray *members)
{
  g_autoptr (PtPartition) partition = pt_partition_new (graph->n_vertices, NULL);
  g_autoptr (PtLoads) loads = NULL;

  partition->n_groups = 2;
  for (guint i = 0; i < members->len; i++)
    partition->group[g_array_index (members, guint32, i)] = 1;
  loads = pt_loads_new (graph, partition);
  return loads->group[1];
}

static const PtGauge *
get_gauge (const PtIllustration *illustration, guint index)
{
  g_assert_cmpuint (index, <, illustration->gauges->len);
  return &g_array_index (illustration->gauges, PtGauge, index);
}

/* The pink edges add up to what the group pays. */
static void
assert_lights_its_messages (const PtIllustration *illustration)
{
  const PtGraph *graph = illustration->diagram.graph;
  gint64 sum = 0;

  for (guint i = 0; i < illustration->paid->len; i++)
    {
      PtDiagramEdge edge = g_array_index (illustration->paid, PtDiagramEdge, i);

      sum += graph->arc_ticks[pt_graph_find_arc (graph, edge.u, edge.v)];
    }
  g_assert_cmpint (sum, ==, score (graph, illustration->members).communication);
}

static void
assert_cannot_be_beaten (const PtGraph *graph, const PtProof *proof)
{
  for (guint mask = 0; mask < 1U << graph->n_vertices; mask++)
    {
      g_autoptr (GArray) members = list_members (mask);
      g_autoptr (PtProofTrial) trial = pt_proof_trial_new (graph, proof, members);
      const PtGauge *gauge = get_gauge (trial->illustration, 0);
      PtLoad load = score (graph, members);

      g_assert_false (trial->is_beaten);
      g_assert_cmpfloat (gauge->solid, ==, (double) load.compute);
      g_assert_cmpfloat (gauge->hatched, ==, (double) load.communication);
      g_assert_cmpint (gauge->is_over, ==, pt_load_total (&load) > proof->claim.limit);
    }
}

static void
assert_fills_a_slide (const PtWalkthrough *walkthrough, guint step)
{
  PtPoint points[MAX_VERTICES];
  g_autoptr (GBytes) positions = NULL;
  g_autoptr (PtPicture) slide = NULL;
  cairo_surface_t *image;
  PtStyle style;

  for (guint v = 0; v < MAX_VERTICES; v++)
    points[v] = (PtPoint){ 120.0 * v, 120.0 * (v % 3) };
  positions = g_bytes_new (points, walkthrough->graph->n_vertices * sizeof *points);
  slide = pt_why_slide_new (walkthrough, step, positions, 1);
  g_assert_cmpstr (pt_picture_get_heading (slide), ==, walkthrough->explanation->title);

  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);
  image = pt_picture_render (slide, &style, 0.25);
  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (image);
}

static void
test_random_proofs (void)
{
  PtRandom random = { 14 };
  guint kinds = 0;

  for (guint round = 0; round < 150; round++)
    {
      guint n = 3 + round % (MAX_VERTICES - 2);
      g_autoptr (PtGraph) graph = graph_random (&random, n);
      const guint32 pins[MAX_VERTICES] = { 0, PT_NONE, 3, PT_NONE, PT_NONE, 0, PT_NONE, PT_NONE };
      PtGoal goal = { .n_groups = round % 4 == 0 ? 2 + round % 3 % (n - 1) : 0,
                      .speedup = 1 + 1.5 * pt_random_unit (&random),
                      .pins = round % 5 == 0 ? pins : NULL };
      g_autoptr (PtProof) proof = prove (graph, goal);
      g_autoptr (PtWalkthrough) walkthrough = pt_walkthrough_new (graph, proof, NULL);
      const PtProof *tried = NULL;

      for (guint i = 0; i < walkthrough->explanation->steps->len; i++)
        {
          const PtExplanationStep *step = pt_explanation_get_step (walkthrough->explanation, i);

          assert_lights_its_messages (walkthrough->illustrations->pdata[i]);
          if (step->proof != tried && pt_proof_trial_suits (step->proof))
            assert_cannot_be_beaten (graph, tried = step->proof);
          if (!(kinds >> proof->kind & 1))
            assert_fills_a_slide (walkthrough, i == 0 ? PT_ALL_STEPS : i);
        }
      kinds |= 1U << proof->kind;
    }
  for (PtProofKind kind = PT_PROOF_PINS; kind <= PT_PROOF_PRICES; kind++)
    g_assert_cmpuint (kinds >> kind & 1, ==, 1);
}

static const PtIllustration *
find_illustration (const PtWalkthrough *walkthrough, PtTopic topic)
{
  guint step = 0;

  while (pt_explanation_get_step (walkthrough->explanation, step)->topic != topic)
    g_assert_cmpuint (++step, <, walkthrough->illustrations->len);
  return walkthrough->illustrations->pdata[step];
}

static void
test_six (void)
{
  g_autoptr (PtGraph) graph = graph_six ();
  g_autoptr (PtProof) proof = prove (graph, (PtGoal){ .speedup = 2 });
  g_autoptr (PtPartition) found = partition_from_digits ("112233");
  g_autoptr (PtWalkthrough) walkthrough = pt_walkthrough_new (graph, proof, found);
  const PtIllustration *fullest = find_illustration (walkthrough, PT_TOPIC_FULLEST);
  const PtIllustration *total = find_illustration (walkthrough, PT_TOPIC_TOTAL);

  g_assert_cmpuint (fullest->members->len, ==, 2);
  g_assert_cmpuint (fullest->flags->len, ==, 4);
  for (guint i = 0; i < fullest->flags->len; i++)
    {
      const PtVertexFlag *flag = &g_array_index (fullest->flags, PtVertexFlag, i);
      g_autoptr (GArray) grown = g_array_copy (fullest->members);
      PtLoad load = score (graph, g_array_append_val (grown, flag->vertex));

      g_assert_cmpint (g_ascii_strtoll (flag->text.text, NULL, 10), ==, pt_load_total (&load));
    }
  g_assert_cmpuint (get_gauge (total, 0)->n_blocks, ==, 2);
  g_assert_cmpstr (get_gauge (total, 0)->mark_label, ==, "no room for 2 of 6");
  g_assert_cmpint (find_illustration (walkthrough, PT_TOPIC_NEAREST)->bars->loads->tk, ==, 19);
  g_assert_cmpstr (walkthrough->answer, ==,
                   "3 processors do reach the target: they finish at 18. So that is the fewest.");
  g_assert_cmpint (((PtIllustration *) walkthrough->illustrations->pdata[4])->bars->loads->tk, ==,
                   18);
}

static void
test_what_is_absorbed_is_all_the_flow (void)
{
  g_autoptr (PtGraph) graph = graph_six ();
  g_autoptr (PtProof) proof = prove (graph, (PtGoal){ .speedup = 3 });
  g_autoptr (PtWalkthrough) walkthrough = pt_walkthrough_new (graph, proof, NULL);
  const PtIllustration *flow = find_illustration (walkthrough, PT_TOPIC_FLOW);
  gint64 sum = 0;

  for (guint i = 0; i < flow->flags->len; i++)
    sum += g_ascii_strtoll (g_array_index (flow->flags, PtVertexFlag, i).text.text, NULL, 10);
  g_assert_cmpint (sum, ==, 13);
  g_assert_cmpuint (flow->arrows->len, >=, 2);
}

/* The flow leaves the second task, which is pinned with the first. */
static void
test_tasks_pinned_together_absorb_as_one (void)
{
  g_autoptr (PtGraph) graph = graph_from_matrix ("2 0 0\n0 3 1\n0 1 4");
  guint32 pins[] = { 0, 0, PT_NONE };
  g_autoptr (PtProof) proof = prove (graph, (PtGoal){ .speedup = 2, .pins = pins });
  g_autoptr (PtWalkthrough) walkthrough = pt_walkthrough_new (graph, proof, NULL);
  const GArray *flags = find_illustration (walkthrough, PT_TOPIC_FLOW)->flags;

  g_assert_cmpuint (flags->len, ==, 2);
  g_assert_cmpstr (g_array_index (flags, PtVertexFlag, 0).text.text, ==, "5");
  g_assert_cmpstr (g_array_index (flags, PtVertexFlag, 1).text.text, ==, "1");
}

/* Two triangles, each of which needs two processors. No one set of prices shows that. */
static void
test_each_case_has_its_own_tags (void)
{
  g_autoptr (PtGraph) graph = graph_from_matrix ("3 1 1 0 0 0\n1 3 1 0 0 0\n1 1 3 0 0 0\n"
                                                 "0 0 0 3 1 1\n0 0 0 1 3 1\n0 0 0 1 1 3");
  g_autoptr (PtProof) proof = prove (graph, (PtGoal){ .speedup = 2.25 });
  g_autoptr (PtWalkthrough) walkthrough = pt_walkthrough_new (graph, proof, NULL);

  g_assert_cmpint (proof->kind, ==, PT_PROOF_CASES);
  for (guint i = 0; i < 2; i++)
    {
      const PtIllustration *shown = walkthrough->illustrations->pdata[1 + i];

      g_assert_cmpuint (shown->ringed->len, ==, 2);
      for (guint v = 0; v < graph->n_vertices && shown->diagram.notes != NULL; v++)
        g_assert_cmpint (shown->diagram.notes[v] != NULL, ==, proof->cases[i]->prices[v] > 0);
      assert_cannot_be_beaten (graph, proof->cases[i]);
    }
}

/* Explains, with no search for a partition, why 4 groups are too few for a limit of 53. */
static PtProof *
prove_by_flows (const PtGraph *graph)
{
  g_autoptr (PtAnswer) answer = pt_answer_new ();
  PtProof *proof;

  answer->limit = 53;
  answer->n_groups_bound = 5;
  proof = pt_explain_answer (graph, &(PtGoal){ .speedup = 3.68 }, answer, &(PtStop){ 0 }, NULL);
  g_assert_cmpint (proof->kind, ==, PT_PROOF_FLOW);
  return proof;
}

static void
test_flows_on_a_mesh (void)
{
  g_autoptr (PtGraph) graph = graph_mesh (14, 14);
  g_autoptr (PtProof) proof = prove_by_flows (graph);
  g_autoptr (PtWalkthrough) walkthrough = pt_walkthrough_new (graph, proof, NULL);
  const PtIllustration *flow = find_illustration (walkthrough, PT_TOPIC_FLOW);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint32));

  /* The flow is a tree, and reaches more than a processor holds. */
  g_assert_cmpfloat (get_gauge (flow, 0)->solid, ==, flow->arrows->len + 1);
  g_assert_true (get_gauge (flow, 0)->is_over);
  g_assert_nonnull (find_illustration (walkthrough, PT_TOPIC_TOTAL)->diagram.shades);

  for (guint32 v = 0; v < graph->n_vertices; v++)
    {
      g_autoptr (PtProofTrial) trial =
          pt_proof_trial_new (graph, proof, g_array_append_val (rows, v));

      g_assert_false (trial->is_beaten);
    }
}

static void
test_a_false_proof_is_beaten (void)
{
  g_autoptr (PtGraph) graph = graph_six ();
  g_autoptr (PtProof) proof = prove (graph, (PtGoal){ .speedup = 2 });
  g_autoptr (PtProofTrial) trial = NULL;

  proof->cap--;
  trial = pt_proof_trial_new (graph, proof, proof->fullest);
  g_assert_true (trial->is_beaten);
  g_assert_nonnull (strstr (trial->outcome, "the proof is wrong"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/walkthrough/random", test_random_proofs);
  g_test_add_func ("/walkthrough/six", test_six);
  g_test_add_func ("/walkthrough/flow", test_what_is_absorbed_is_all_the_flow);
  g_test_add_func ("/walkthrough/cases", test_each_case_has_its_own_tags);
  g_test_add_func ("/walkthrough/mesh", test_flows_on_a_mesh);
  g_test_add_func ("/walkthrough/false", test_a_false_proof_is_beaten);
  g_test_add_func ("/walkthrough/pinned-absorb-as-one", test_tasks_pinned_together_absorb_as_one);
  return g_test_run ();
}
