/* The method for large graphs. It works at any size, so on small ones its bounds can be held
 * against exhaustive search. */

#include <math.h>

#include "model/pt-generate.h"
#include "model/pt-graph-builder.h"
#include "model/pt-loads.h"
#include "solve/bounds/pt-flow-bound.h"
#include "solve/forest/pt-forest-search.h"
#include "solve/pt-certifier.h"
#include "solve/pt-components.h"
#include "solve/pt-lopsided.h"
#include "support/pt-oracle.h"
#include "support/pt-test-graphs.h"
#include "verify/pt-verify.h"

static const PtStop never = { 0 };

static Oracle *
oracle_new_forest (guint seed)
{
  PtRandom random = { seed };

  return oracle_new_for_graph (graph_random_forest (&random, 2 + seed % 10));
}

static void
assert_claim_is_true (const Oracle *oracle, PtCertificate *certificate)
{
  g_assert_cmpstr (pt_verify_certificate (oracle->graph, certificate, NULL), ==, NULL);
  for (guint k = certificate->fewest_groups; k <= certificate->most_groups; k++)
    g_assert_cmpint (oracle->tk[k], >, certificate->limit);
}

/* The groups' loads must bear out each round, not only the claim at the end. */
static void
assert_charges_are_true (const Oracle *oracle, const PtCertificate *certificate)
{
  for (guint i = 0; i < certificate->rounds->len; i++)
    for (guint set = 0; set < 1U << oracle->graph->n_vertices; set++)
      {
        const PtFlowRound *round = &g_array_index (certificate->rounds, PtFlowRound, i);
        gint64 sum = 0;

        for (guint v = 0; v < oracle->graph->n_vertices; v++)
          sum += (set >> v & 1) * round->charges[v];
        if (oracle->load[set] <= round->limit)
          g_assert_cmpint (sum, <=, oracle->load[set] << PT_CHARGE_BITS);
      }
}

/* Each task invites a false claim: its limit, or its np, is one that a partition meets. */
static void
test_flows_against_exhaustive_search (void)
{
  guint n_found = 0, n_chained = 0, count = oracle_count (300);

  for (guint seed = 0; seed < count; seed++)
    {
      g_autoptr (Oracle) oracle = seed % 5 == 0 ? oracle_new_forest (seed) : oracle_new (seed, 10);
      const PtGraph *graph = oracle->graph;
      guint k = 1 + seed / 2 % graph->n_vertices;
      PtFlowTask task = {
        .n_groups = k, .work = 50000 << seed % 7, .max_arcs = 2000, .seed = seed
      };
      g_autoptr (PtCertificate) certificate = NULL;

      if (oracle->tk[k] == IMPOSSIBLE)
        continue;
      task.limit = oracle->tk[k] + seed % 3;
      task.known_groups = seed % 2 == 0 ? k : 0;
      task.known_limit = seed % 2 == 0 ? (graph->serial_ticks - 1) / k : task.limit;
      certificate = pt_flow_bound_find (graph, &task, &never);
      if (certificate == NULL)
        continue;
      assert_claim_is_true (oracle, certificate);
      assert_charges_are_true (oracle, certificate);
      n_found++;
      n_chained += certificate->rounds->len > 2;
    }
  g_assert_cmpuint (n_found, >, count / 5);
  g_assert_cmpuint (n_chained, >, count / 20);
}

/* Returns: the number of steps in the proof of a no, 0 for a yes, or -1 if it is undecided. */
static int
check_forest (const Oracle *oracle, PtForest *forest, const PtForestQuestion *question)
{
  PtForestVerdict verdict = pt_forest_decide (forest, question, 1);
  g_autoptr (PtPartition) partition = verdict.partition;
  g_autoptr (PtCertificate) certificate = verdict.certificate;
  g_autoptr (PtLoads) loads = NULL;

  if (certificate != NULL)
    {
      g_assert_cmpint (certificate->limit, >=, question->limit);
      assert_claim_is_true (oracle, certificate);
      return (int) certificate->cases->len;
    }
  if (partition == NULL)
    return -1;
  loads = pt_loads_new (oracle->graph, partition);
  g_assert_cmpint (loads->tk, <=, question->limit);
  g_assert_cmpuint (partition->n_groups, <=, question->n_groups);
  g_assert_true (!question->exactly || partition->n_groups == question->n_groups);
  return 0;
}

static void
test_forests_against_exhaustive_search (void)
{
  guint n_asked = 0, n_undecided = 0;

  for (guint seed = 0; seed < oracle_count (120); seed++)
    {
      g_autoptr (Oracle) oracle = oracle_new_forest (seed);
      g_autoptr (PtForest) forest = pt_forest_new (oracle->graph);

      for (guint i = 2; i < 2 * oracle->graph->n_vertices + 2; i++)
        {
          PtForestQuestion question = { i / 2, seed % 3 > 0, oracle->tk[i / 2] - i % 2,
                                        30 * PT_MEGAWORK, &never };
          int n_steps =
              question.limit < forest->unit ? 0 : check_forest (oracle, forest, &question);

          n_asked++;
          n_undecided += n_steps < 0;
        }
    }
  g_assert_cmpuint ((guint64) 1000 * n_undecided, <=, n_asked);
}

static void
check_curve (const PtCurve *curve, gpointer data)
{
  const Oracle *oracle = data;

  g_assert_cmpstr (pt_verify_curve (oracle->graph, oracle->pins, curve, NULL), ==, NULL);
  for (guint i = 0; i < curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (curve, i);

      g_assert_cmpint (point->tk_bound, <=, oracle->tk[point->n_groups]);
      if (point->certificate != NULL)
        assert_claim_is_true (oracle, point->certificate);
    }
}

/* Runs the large method on a small graph: for a curve if @goal has neither np nor speedup.
 *
 * Returns: whether an answer came with a certificate. */
static gboolean
check_goal (const Oracle *oracle, const PtGoal *goal, gint64 limit, const PtStop *stop)
{
  g_autoptr (PtCounters) counters = pt_counters_new ();
  g_autoptr (PtAnswer) answer = pt_answer_new ();
  g_autoptr (PtCurve) curve = pt_curve_new ();
  g_auto (PtSolver) solver = { 0 };
  PtReasonFacts facts = { 0 };

  pt_solver_init (&solver, oracle->graph, goal, stop, counters);
  solver.n_threads = 1;
  answer->limit = solver.limit = limit;
  if (goal->n_groups == 0 && limit < 0)
    pt_solve_large_curve (&solver, solver.max_groups, &(PtCurveFocus){ 0 }, curve, check_curve,
                          (gpointer) oracle);
  else
    pt_solve_large (&solver, answer, &facts);

  g_assert_cmpint (answer->tk_bound, <=, oracle->tk[answer->n_groups]);
  if (limit >= 0)
    g_assert_cmpuint (answer->n_groups_bound, <=, oracle_fewest (oracle, limit));
  if (answer->certificate != NULL)
    assert_claim_is_true (oracle, answer->certificate);
  return answer->certificate != NULL;
}

static void
test_every_goal_against_exhaustive_search (void)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  guint n_certified = 0, count = oracle_count (120);

  g_cancellable_cancel (cancelled);
  for (guint seed = 0; seed < count; seed++)
    {
      g_autoptr (Oracle) oracle = seed % 3 == 0 ? oracle_new_forest (seed) : oracle_new (seed, 9);
      PtGoal goal = { .pins = oracle->pins, .n_threads = 1, .seed = seed };
      guint k = 1 + seed / 3 % oracle->graph->n_vertices;
      PtStop stop = { seed % 13 == 0 ? cancelled : NULL };

      if (seed % 2 == 1)
        stop.deadline = g_get_monotonic_time () + (20 << seed / 2 % 10);
      if (seed % 5 == 0)
        check_goal (oracle, &goal, -1, &stop);
      if (oracle->tk[k] == IMPOSSIBLE)
        continue;
      n_certified += check_goal (oracle, &goal, oracle->tk[k], &stop);
      goal.n_groups = k;
      n_certified += check_goal (oracle, &goal, -1, &stop);
    }
  g_assert_cmpuint (n_certified, >, count / 20);
}

/* Returns: the least Tk of one group and @n_groups - 1 single vertices. */
static gint64
find_best_lopsided (const Oracle *oracle, guint n_groups)
{
  guint all = (1U << oracle->graph->n_vertices) - 1;
  gint64 least = IMPOSSIBLE;

  for (guint singles = 0; singles < all; singles++)
    if ((guint) __builtin_popcount (singles) == n_groups - 1)
      {
        gint64 tk = oracle->load[all ^ singles];

        for (guint rest = singles; rest != 0; rest &= rest - 1)
          tk = MAX (tk, oracle->load[rest & -rest]);
        least = MIN (least, tk);
      }
  return least;
}

static void
test_lopsided_against_exhaustive_search (void)
{
  guint n_tried = 0, n_best = 0;

  for (guint seed = 0; seed < oracle_count (300); seed++)
    {
      g_autoptr (Oracle) oracle = oracle_new (seed, 9);
      g_autoptr (PtProblem) problem = pt_problem_new (oracle->graph, oracle->pins);
      guint k = MAX (1 + seed % problem->n_vertices, problem->n_pins);
      gint64 tk = IMPOSSIBLE;
      g_autofree guint32 *group = pt_lopsided_find (problem, k, NULL, &tk);
      g_autoptr (PtPartition) partition = pt_problem_expand (problem, group);
      g_autoptr (PtLoads) loads = pt_loads_new (oracle->graph, partition);

      g_assert_cmpuint (partition->n_groups, ==, k);
      g_assert_cmpint (loads->tk, ==, tk);
      g_assert_true (pt_partition_keeps_pins (partition, oracle->pins));
      n_tried += oracle->pins == NULL;
      n_best += oracle->pins == NULL && tk == find_best_lopsided (oracle, k);
    }
  g_assert_cmpuint ((guint64) 100 * n_best, >=, (guint64) 97 * n_tried);
}

static void
test_components_give_a_partition_with_its_tk (void)
{
  for (guint seed = 0; seed < oracle_count (200); seed++)
    {
      PtRandom random = { seed };
      g_autoptr (PtGraph) graph =
          (seed % 2 == 0 ? graph_random_forest : graph_random) (&random, 12);
      g_autoptr (PtProblem) problem = pt_problem_new (graph, NULL);
      gint64 tk = IMPOSSIBLE;
      g_autofree guint32 *group = pt_components_partition (problem, 1 + seed / 2 % 12, &tk);
      g_autoptr (PtPartition) partition = pt_problem_expand (problem, group);
      g_autoptr (PtLoads) loads = pt_loads_new (graph, partition);

      g_assert_cmpuint (partition->n_groups, ==, 1 + seed / 2 % 12);
      g_assert_cmpint (loads->tk, ==, tk);
    }
}

static PtGraph *
generate_equal (PtFamily family, guint n_vertices, double compute)
{
  PtRecipe recipe = pt_recipe_default (family, n_vertices, 1);

  recipe.vertex_weights = (PtRange){ compute, compute };
  recipe.edge_weights = (PtRange){ 1, 1 };
  return pt_generate (&recipe, NULL, NULL);
}

static PtAnswer *
solve (const PtGraph *graph, PtGoal goal)
{
  g_autoptr (GError) error = NULL;
  PtAnswer *answer = pt_solve (graph, &goal, NULL, NULL, &error);

  g_assert_no_error (error);
  return answer;
}

/* Prices alone settle nearly all forests that can be searched exhaustively. These are larger, so
 * the solver for small graphs gives the truth. */
static void
test_a_proof_by_cases_agrees_with_exact_search (void)
{
  guint n_by_cases = 0;

  for (guint seed = 100; seed < 100 + oracle_count (40); seed++)
    {
      PtRandom random = { seed };
      g_autoptr (PtGraph) graph = graph_random_forest (&random, 28);
      g_autoptr (PtForest) forest = pt_forest_new (graph);
      g_autoptr (PtAnswer) best =
          solve (graph, (PtGoal){ .n_groups = 3 + seed % 4, .n_threads = 1 });
      PtForestQuestion question = { best->n_groups, TRUE, best->tk - 1, 30 * PT_MEGAWORK, &never };
      g_autoptr (PtCertificate) certificate = pt_forest_decide (forest, &question, 1).certificate;

      g_assert_nonnull (certificate);
      g_assert_cmpstr (pt_verify_certificate (graph, certificate, NULL), ==, NULL);
      n_by_cases += certificate->cases->len > 1;
      certificate->limit = best->tk;
      g_assert_nonnull (pt_verify_certificate (graph, certificate, NULL));
    }
  g_assert_cmpuint (n_by_cases, >, 0);
}

static void
test_a_complete_graph_gets_single_vertices (void)
{
  const guint sizes[] = { 100, 140 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      PtRecipe recipe = pt_recipe_default (PT_FAMILY_COMPLETE, sizes[i], 1);
      g_autoptr (PtGraph) graph = pt_generate (&recipe, NULL, NULL);
      g_autoptr (PtPartition) plain = pt_partition_new (sizes[i], NULL);
      g_autoptr (PtAnswer) answer = solve (graph, (PtGoal){ .n_groups = 3, .time_limit = 0.01 });
      g_autoptr (PtLoads) loads = NULL;

      plain->group[0] = 1;
      plain->group[1] = 2;
      plain->n_groups = 3;
      loads = pt_loads_new (graph, plain);
      g_assert_cmpint (answer->tk, <=, loads->tk);
    }
}

/* Twelve paths on 24 groups: no group need pay for more than one edge. */
static void
test_components_are_cut_once_each (void)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autoptr (PtGraph) graph = NULL;
  g_autoptr (PtAnswer) answer = NULL;

  for (guint v = 0; v < 600; v++)
    {
      pt_graph_builder_add_vertex (builder, NULL, 1 + floor (v / 50.0));
      if (v % 50 > 0)
        pt_graph_builder_add_edge (builder, v - 1, v, 5000);
    }
  graph = pt_graph_builder_end (builder);
  answer = solve (graph, (PtGoal){ .n_groups = 24, .time_limit = 1e-6 });
  g_assert_cmpint (answer->tk, <=, 5000 + 49 * 12);
}

static void
test_rings_and_trees_are_proven (void)
{
  for (PtFamily family = PT_FAMILY_RING; family <= PT_FAMILY_TREE; family++)
    {
      g_autoptr (PtGraph) graph = generate_equal (family, 150, 2);
      g_autoptr (PtCurve) curve =
          pt_solve_curve (graph, &(PtGoal){ .n_groups = 16 }, NULL, NULL, NULL, NULL);

      g_assert_cmpuint (curve->points->len, ==, 16);
      for (guint k = 2; k <= 16; k++)
        {
          g_assert_true (pt_curve_point_is_proven (pt_curve_find (curve, k)));
          if (family == PT_FAMILY_RING)
            g_assert_cmpint (pt_curve_find (curve, k)->tk, ==, 2 * ((149 + k) / k) + 2);
        }
    }
}

static void
test_each_certificate_has_its_reason (void)
{
  g_autoptr (PtGraph) ring = generate_equal (PT_FAMILY_RING, 200, 4);
  g_autoptr (PtGraph) tree = generate_equal (PT_FAMILY_TREE, 150, 2);
  g_autoptr (PtGraph) mesh = graph_mesh (12, 12);
  g_autoptr (PtAnswer) by_group = solve (ring, (PtGoal){ .n_groups = 32 });
  g_autoptr (PtAnswer) by_pieces = solve (tree, (PtGoal){ .n_groups = 12 });
  g_autoptr (PtAnswer) by_flows = solve (mesh, (PtGoal){ .speedup = 2.7 });

  g_assert_cmpint (by_group->tk_bound, ==, 30);
  g_assert_cmpint (by_group->certificate->kind, ==, PT_CERTIFICATE_LARGEST_GROUP);
  g_assert_nonnull (strstr (by_group->reason, "cannot compute less"));
  g_assert_cmpint (by_pieces->certificate->kind, ==, PT_CERTIFICATE_PIECES);
  g_assert_nonnull (strstr (by_pieces->reason, "Proven by pieces"));
  g_assert_cmpuint (by_flows->n_groups_bound, ==, 4);
  g_assert_cmpint (by_flows->certificate->kind, ==, PT_CERTIFICATE_FLOWS);
  g_assert_nonnull (strstr (by_flows->reason, "Proven by flows"));
}

/* Nine squares of 6 × 6 have a Tk of 60 at most. The work alone gives 36. */
static void
test_flows_close_most_of_the_gap_on_a_mesh (void)
{
  g_autoptr (PtGraph) mesh = graph_mesh (18, 18);
  PtFlowTask task = { 9, 59, 9, 35, 100 * PT_MEGAWORK, 0, 1000000, 1 };
  g_autoptr (PtCertificate) first = pt_flow_bound_find (mesh, &task, &never);
  g_autoptr (PtCertificate) second = pt_flow_bound_find (mesh, &task, &never);

  g_assert_cmpstr (pt_verify_certificate (mesh, first, NULL), ==, NULL);
  g_assert_cmpint (first->limit, >=, 47);
  g_assert_cmpint (first->limit, ==, second->limit);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/large/flows", test_flows_against_exhaustive_search);
  g_test_add_func ("/large/forests", test_forests_against_exhaustive_search);
  g_test_add_func ("/large/cases", test_a_proof_by_cases_agrees_with_exact_search);
  g_test_add_func ("/large/goals", test_every_goal_against_exhaustive_search);
  g_test_add_func ("/large/lopsided", test_lopsided_against_exhaustive_search);
  g_test_add_func ("/large/components", test_components_give_a_partition_with_its_tk);
  g_test_add_func ("/large/paths", test_components_are_cut_once_each);
  g_test_add_func ("/large/complete", test_a_complete_graph_gets_single_vertices);
  g_test_add_func ("/large/rings-and-trees", test_rings_and_trees_are_proven);
  g_test_add_func ("/large/reasons", test_each_certificate_has_its_reason);
  g_test_add_func ("/large/mesh", test_flows_close_most_of_the_gap_on_a_mesh);
  return g_test_run ();
}
