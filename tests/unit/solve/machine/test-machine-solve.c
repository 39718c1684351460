/* Holds the solver on machines against plain enumeration of every mapping. */

#include "base/pt-error.h"
#include "model/machine/pt-topology-builder.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "solve/explain/pt-explain.h"
#include "solve/machine/pt-cluster-bound.h"
#include "solve/machine/pt-place.h"
#include "solve/machine/pt-slot-branch.h"
#include "solve/pt-methods.h"
#include "support/pt-machine-cases.h"
#include "support/pt-test-graphs.h"
#include "teach/why/pt-walkthrough.h"
#include "verify/pt-verify.h"

static PtAnswer *
solve (const PtGraph *graph, PtGoal goal, GCancellable *cancellable)
{
  g_autoptr (PtCounters) counters = pt_counters_new ();
  g_autoptr (PtPartition) shown = NULL;
  g_autoptr (GError) error = NULL;
  PtAnswer *answer;
  gint64 tk;

  goal.n_threads = 1;
  answer = pt_solve (graph, &goal, counters, cancellable, &error);
  g_assert_no_error (error);

  shown = pt_counters_dup_best (counters, &tk);
  if (shown != NULL)
    {
      g_autoptr (PtLoads) loads = pt_loads_new (graph, shown);

      g_assert_cmpint (loads->tk, ==, tk);
    }
  return answer;
}

static PtCurve *
solve_curve (const PtGraph *graph, const guint32 *pins, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  PtGoal goal = { .pins = pins, .n_threads = 1 };
  PtCurve *curve = pt_solve_curve (graph, &goal, NULL, NULL, cancellable, &error);

  g_assert_no_error (error);
  return curve;
}

static void
check_curve (const MachineCase *c)
{
  g_autoptr (PtCurve) curve = solve_curve (c->graph, c->pins, NULL);

  g_assert_cmpuint (curve->points->len, ==, c->max_groups - c->min_groups + 1);
  for (guint k = c->min_groups; k <= c->max_groups; k++)
    {
      g_assert_cmpint (pt_curve_find (curve, k)->tk, ==, c->tk[k]);
      g_assert_cmpint (pt_curve_find (curve, k)->tk_bound, ==, c->tk[k]);
    }
  g_assert_cmpint (curve->least_tk, ==, c->least_tk);
  g_assert_cmpint (curve->least_tk_bound, ==, c->least_tk);
}

static void
check_target (const MachineCase *c, double speedup)
{
  g_autoptr (PtAnswer) answer = solve (c->graph, (PtGoal){ 0, speedup, c->pins }, NULL);
  guint fewest = machine_case_find_fewest (c, speedup);

  g_assert_cmpint (answer->status, ==, fewest > 0 ? PT_STATUS_OPTIMAL : PT_STATUS_UNREACHABLE);
  g_assert_cmpuint (answer->n_groups, ==, fewest);
  if (fewest == 0)
    g_assert_cmpint (answer->least_tk, ==, c->least_tk);
  else if (!pt_relaxation_measure (c->graph).is_uniform)
    g_assert_cmpint (answer->tk, ==, c->tk[fewest]);
}

static void
test_enumeration (void)
{
  PtRandom random = { 1 };

  for (guint round = 0; round < (g_test_thorough () ? 20000 : 150); round++)
    {
      g_autoptr (MachineCase) c = machine_case_new (&random);
      guint k = c->min_groups + pt_random_below (&random, c->max_groups - c->min_groups + 1);
      g_autoptr (PtAnswer) answer = solve (c->graph, (PtGoal){ k, 0, c->pins }, NULL);

      g_assert_cmpint (answer->status, ==, PT_STATUS_OPTIMAL);
      g_assert_cmpint (answer->tk, ==, c->tk[k]);
      check_curve (c);
      check_target (c, machine_case_get_speedup (c, k));
      check_target (c, machine_case_get_speedup (c, k) + 0.01);
    }
}

/* Annealing finds nearly every optimum this small, which would hide a search that prunes too much.
 */
static void
test_branch_alone (void)
{
  PtRandom random = { 2 };

  for (guint round = 0; round < (g_test_thorough () ? 40000 : 400); round++)
    {
      g_autoptr (MachineCase) c = machine_case_new (&random);
      g_autoptr (PtProblem) problem = pt_problem_new (c->graph, c->pins);
      g_autofree guint32 *pins = pt_problem_list_pins (problem, c->pins);

      for (guint k = c->min_groups; k <= c->max_groups; k++)
        {
          gboolean is_complete;
          g_autoptr (GPtrArray) sets =
              pt_rank_sets_list (c->graph, k, pins, problem->n_pins, &(PtStop){ 0 }, &is_complete);
          gboolean is_found = FALSE;

          g_assert_true (is_complete);
          for (guint i = 0; i < sets->len; i++)
            {
              g_autofree PtSlotTables *tables = pt_slot_tables_new (problem, pins, sets->pdata[i]);
              g_autoptr (PtSlotBranch) branch = pt_slot_branch_new (tables);
              guint8 slot[PT_MAX_ASSIGNED_VERTICES];
              gint64 work = G_MAXINT64;
              guint64 n_nodes = 0;

              is_found |=
                  pt_slot_branch_run (branch, c->tk[k], &work, &n_nodes, slot) == PT_BRANCH_FOUND;
            }
          g_assert_true (is_found);
        }
    }
}

static void
test_bounds (void)
{
  PtRandom random = { 3 };

  for (guint round = 0; round < (g_test_thorough () ? 20000 : 300); round++)
    {
      g_autoptr (MachineCase) c = machine_case_new (&random);
      PtGoal goal = { .pins = c->pins };
      g_auto (PtSolver) solver = { 0 };

      pt_solver_init (&solver, c->graph, &goal, &(PtStop){ 0 }, NULL);
      pt_min_cut_run (solver.min_cut, G_MAXINT64);
      for (guint k = c->min_groups; k <= c->max_groups; k++)
        g_assert_cmpint (pt_solver_get_bound (&solver, k).tk, <=, c->tk[k]);
    }
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  PtRandom random = { 4 };

  g_cancellable_cancel (cancelled);
  for (guint round = 0; round < 150; round++)
    {
      g_autoptr (MachineCase) c = machine_case_new (&random);
      double speedup = machine_case_get_speedup (c, c->max_groups);
      guint fewest = machine_case_find_fewest (c, speedup);
      g_autoptr (PtAnswer) least =
          solve (c->graph, (PtGoal){ c->max_groups, 0, c->pins }, cancelled);
      g_autoptr (PtAnswer) target = solve (c->graph, (PtGoal){ 0, speedup, c->pins }, cancelled);
      g_autoptr (PtCurve) curve = solve_curve (c->graph, c->pins, cancelled);

      g_assert_nonnull (least->partition);
      g_assert_cmpint (least->tk_bound, <=, c->tk[c->max_groups]);
      g_assert_true (fewest == 0 ||
                     (target->status != PT_STATUS_UNREACHABLE && target->n_groups_bound <= fewest));
      g_assert_cmpint (curve->least_tk_bound, <=, c->least_tk);
      for (guint i = 0; i < curve->points->len; i++)
        g_assert_cmpint (pt_curve_get_point (curve, i)->tk_bound, <=,
                         c->tk[pt_curve_get_point (curve, i)->n_groups]);
    }
}

/* @n_hosts hosts of @n_cores ranks. Each host is @step hundredths faster than the one before. */
static PtGraph *
on_hosts (const PtGraph *graph, guint n_hosts, guint n_cores, guint step, PtLevelCost between)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  guint site = pt_topology_builder_enter (builder, PT_WHOLE_GRID, "");
  g_autoptr (PtTopology) machine = NULL;

  pt_topology_builder_set_link (builder, PT_LEVEL_SITE, between);
  for (guint i = 0; i < n_hosts; i++)
    {
      pt_topology_builder_set_speed (builder, PT_HUNDREDTHS + i * step);
      pt_topology_builder_add_ranks (
          builder, pt_topology_builder_enter (builder, site, pt_number_show (i).text), n_cores);
    }
  machine = pt_topology_builder_end (builder);
  return pt_graph_new_on_machine (graph, machine);
}

static void
test_defaults (void)
{
  PtRandom random = { 5 };

  for (guint round = 0; round < 40; round++)
    {
      g_autoptr (PtGraph) plain = graph_random (&random, 4 + round % 8);
      g_autoptr (PtGraph) graph = on_hosts (plain, 3, 4, 0, (PtLevelCost){ PT_HUNDREDTHS });
      PtGoal goal = { round % 2 * 3, 1 + 0.1 * (round % 13), .method = round % 6 / 2 };
      g_autoptr (PtAnswer) before = NULL, after = NULL;

      goal.method = goal.n_groups > 0 ? PT_METHOD_AUTOMATIC : goal.method;
      before = solve (plain, goal, NULL);
      after = solve (graph, goal, NULL);
      g_assert_cmpint (after->status, ==, before->status);
      g_assert_cmpstr (after->reason, ==, before->reason);
      g_assert_cmpint (after->least_tk, ==, before->least_tk);
      g_assert_cmpuint (after->examined, ==, before->examined);
      g_assert_cmpint (after->tk, ==, before->tk);
      g_assert_true (before->partition == NULL ||
                     pt_partition_equal (after->partition, before->partition));
    }
}

static void
test_six (void)
{
  static const double expected[] = { 18, 10, 10.5, 10, 13, 13 };
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtTopology) machine = machine_two_boxes ();
  g_autoptr (PtGraph) graph = pt_graph_new_on_machine (six, machine);
  g_autoptr (PtCurve) curve = solve_curve (graph, NULL, NULL);
  g_autoptr (PtAnswer) alone = solve (graph, (PtGoal){ 0, 2 }, NULL);
  g_autoptr (PtAnswer) beyond = solve (graph, (PtGoal){ 0, 3.61 }, NULL);

  for (guint k = 1; k <= G_N_ELEMENTS (expected); k++)
    g_assert_cmpfloat (pt_ticks_to_time (graph, pt_curve_find (curve, k)->tk), ==, expected[k - 1]);
  g_assert_cmpuint (alone->n_groups, ==, 1);
  g_assert_cmpint (beyond->status, ==, PT_STATUS_UNREACHABLE);
  g_assert_nonnull (strstr (beyond->reason, "3.6"));
}

static void
test_refusals (void)
{
  static const guint32 pins[] = { PT_NONE, 2, PT_NONE, PT_NONE, PT_NONE, PT_NONE };
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtGraph) graph = on_hosts (six, 2, 1, 50, (PtLevelCost){ 200 });
  g_autoptr (PtPartition) three = partition_from_digits ("112233");
  g_autoptr (GError) error = NULL;

  g_assert_null (pt_solve (graph, &(PtGoal){ 3 }, NULL, NULL, &error));
  g_assert_cmpstr (error->message, ==, "The machine has only 2 processors, and this takes 3.");
  g_clear_error (&error);
  g_assert_null (pt_place_groups (graph, three, NULL, &(PtStop){ 0 }, &error));
  g_assert_error (error, PT_ERROR, PT_ERROR_INVALID);
  g_clear_error (&error);
  g_assert_null (pt_solve (graph, &(PtGoal){ 2, 0, pins }, NULL, NULL, &error));
  g_assert_cmpstr (error->message, ==, "Task B is pinned to P2, but the machine ends at P1.");
}

static void
test_published (void)
{
  PtRandom random = { 6 };

  for (guint round = 0; round < 150; round++)
    {
      g_autoptr (MachineCase) c = machine_case_new (&random);
      PtGoal goal = { 0, 1 + 0.2 * (round % 5), c->pins, PT_METHOD_EQ2_1 + round % 2 };
      g_autoptr (PtAnswer) answer = solve (c->graph, goal, NULL);
      guint fewest = machine_case_find_fewest (c, goal.speedup);

      if (answer->status == PT_STATUS_OPTIMAL || answer->status == PT_STATUS_UNREACHABLE)
        g_assert_cmpuint (answer->n_groups, ==, fewest);
      if (!pt_topology_is_plain (c->graph->machine) && answer->n_groups != 1)
        g_assert_nonnull (strstr (answer->reason, "knows no machine"));
    }
}

static gint64
measure (const PtGraph *graph, const PtPartition *partition)
{
  g_autoptr (PtLoads) loads = pt_loads_new (graph, partition);

  return loads->tk;
}

/* Tries every rank for each group of @groups from @next on. */
static gint64
place_by_enumeration (const MachineCase *c, const PtPartition *groups, guint32 *rank, guint next)
{
  gint64 least = G_MAXINT64;

  if (next == groups->n_groups)
    {
      guint32 of_vertex[MACHINE_CASE_MAX];
      g_autoptr (PtPartition) placed = NULL;

      for (guint v = 0; v < groups->n_vertices; v++)
        of_vertex[v] = rank[groups->group[v]];
      placed = pt_partition_new (groups->n_vertices, of_vertex);
      return pt_partition_count_used (placed) == next && machine_case_keeps_pins (c, of_vertex)
                 ? measure (c->graph, placed)
                 : least;
    }
  for (rank[next] = 0; rank[next] < c->graph->machine->n_ranks; rank[next]++)
    {
      gint64 tk = place_by_enumeration (c, groups, rank, next + 1);

      least = MIN (least, tk);
    }
  return least;
}

static void
test_place_few (void)
{
  PtRandom random = { 7 };

  for (guint round = 0; round < 100; round++)
    {
      g_autoptr (MachineCase) c = machine_case_new (&random);
      guint n = c->graph->n_vertices;
      guint32 rank[MACHINE_CASE_MAX];
      g_autoptr (PtPartition) groups = NULL, placed = NULL, again = NULL;

      for (guint v = 0; v < n; v++)
        rank[v] = c->pins != NULL && c->pins[v] != PT_NONE
                      ? c->pins[v]
                      : pt_random_below (&random, c->graph->machine->n_ranks);
      groups = pt_partition_new_canonical (n, rank);
      placed = pt_place_groups (c->graph, groups, c->pins, &(PtStop){ 0 }, NULL);
      again = pt_partition_new_canonical (n, placed->group);
      g_assert_true (pt_partition_equal (again, groups));
      g_assert_true (machine_case_keeps_pins (c, placed->group));
      g_assert_cmpint (measure (c->graph, placed), ==, place_by_enumeration (c, groups, rank, 0));
    }
}

static void
test_place_many (void)
{
  g_autoptr (PtGraph) mesh = graph_mesh (10, 10);
  g_autoptr (PtGraph) graph = on_hosts (mesh, 7, 16, 0, (PtLevelCost){ 900 });
  g_autoptr (PtPartition) groups = NULL, placed = NULL;
  guint32 group[100], pins[100];
  PtRandom random = { 8 };

  for (guint v = 0; v < 100; v++)
    {
      group[v] = v;
      pins[v] = v == 5 ? 111 : PT_NONE;
    }
  pt_random_shuffle (&random, group, 100);
  groups = pt_partition_new (100, group);
  placed = pt_place_groups (graph, groups, pins, &(PtStop){ 0 }, NULL);
  g_assert_cmpuint (pt_partition_count_used (placed), ==, 100);
  g_assert_cmpuint (placed->group[5], ==, 111);
  g_assert_cmpint (measure (graph, placed), <, measure (graph, groups));
}

static void
test_huge_machine (void)
{
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtGraph) alike = on_hosts (six, 1000, 1000, 0, (PtLevelCost){ 50, 1 });
  g_autoptr (PtGraph) few = on_hosts (six, 6, 6, 0, (PtLevelCost){ 50, 1 });
  g_autoptr (PtGraph) unlike = on_hosts (six, 2000, 2, 1, (PtLevelCost){ 500 });
  g_autoptr (PtAnswer) expected = solve (few, (PtGoal){ 4 }, NULL);
  g_autoptr (PtAnswer) answer = solve (alike, (PtGoal){ 4 }, NULL);
  g_autoptr (PtAnswer) other = solve (unlike, (PtGoal){ 4 }, NULL);

  g_assert_cmpint (answer->status, ==, PT_STATUS_OPTIMAL);
  g_assert_cmpint (answer->tk, ==, expected->tk);
  g_assert_cmpint (other->status, ==, PT_STATUS_OPTIMAL);
}

/* Hosts of two ranks, with dear links between them. */
static void
test_cluster_bound (void)
{
  PtRandom random = { 10 };
  guint n_raised = 0;

  for (guint round = 0; round < 30; round++)
    {
      g_autoptr (PtGraph) plain =
          round % 3 ? graph_random (&random, 10) : graph_mesh (3, 3 + round % 2);
      g_autoptr (PtGraph) graph =
          on_hosts (plain, 2, 2, round % 2 * 25, (PtLevelCost){ 150 + 10 * round });
      PtGoal goal = { 4 };
      g_autoptr (PtAnswer) answer = solve (graph, goal, NULL);
      PtFlowTask task = { 4, 2 * answer->tk, 4, 0, 3 * PT_MEGAWORK, .max_arcs = 10000 };
      g_auto (PtSolver) solver = { 0 };
      gint64 bound;

      pt_solver_init (&solver, graph, &goal, &(PtStop){ 0 }, NULL);
      bound = pt_cluster_bound_find (solver.machine, &task, &solver.stop);
      g_assert_cmpint (bound, <=, answer->tk);
      n_raised += bound > pt_machine_bound_share (solver.machine, graph->serial_ticks,
                                                  solver.machine->speeds[4]);
    }
  g_assert_cmpuint (n_raised, >, 0);
}

/* The fast host is the relaxed machine, whose solver helps a search that lasts. */
static void
test_one_host (void)
{
  static const guint32 speeds[] = { 200, 200, 200, 200 };
  g_autoptr (PtGraph) mesh = graph_mesh (7, 7);
  g_autoptr (PtTopology) boxes = machine_two_boxes (), host = machine_of_speeds (speeds, 4);
  g_autoptr (PtGraph) on_boxes = pt_graph_new_on_machine (mesh, boxes);
  g_autoptr (PtGraph) on_host = pt_graph_new_on_machine (mesh, host);
  g_autoptr (PtAnswer) answer = solve (on_boxes, (PtGoal){ 4, .time_limit = 60 }, NULL);
  g_autoptr (PtAnswer) expected = solve (on_host, (PtGoal){ 4 }, NULL);

  g_assert_cmpint (answer->status, ==, PT_STATUS_OPTIMAL);
  g_assert_cmpint (answer->tk, ==, expected->tk);
}

/* Beyond exact search, on a machine of each kind, with a pin. */
static void
test_large (void)
{
  g_autoptr (PtGraph) mesh = graph_mesh (12, 12);
  guint32 pins[144];

  for (guint v = 0; v < G_N_ELEMENTS (pins); v++)
    pins[v] = v == 7 ? 2 : PT_NONE;
  for (guint step = 0; step <= 50; step += 50)
    {
      g_autoptr (PtGraph) graph = on_hosts (mesh, 3, 1, step, (PtLevelCost){ 50 });
      PtGoal goal = { 0, 1.7, pins }, beyond = { 0, 4.6, pins };
      g_autoptr (PtAnswer) answer = solve (graph, goal, NULL), none = solve (graph, beyond, NULL);
      g_autoptr (PtProof) proof = pt_explain_answer (graph, &beyond, none, &(PtStop){ 0 }, NULL);

      g_assert_cmpuint (answer->n_groups, ==, step > 0 ? 1 : 2);
      g_assert_cmpint (answer->status, ==, PT_STATUS_OPTIMAL);
      g_assert_cmpint (none->status, ==, PT_STATUS_UNREACHABLE);
      g_assert_cmpint (proof->kind, ==, PT_PROOF_SPEEDS);
    }
}

static void
test_verifier (void)
{
  static const guint32 pins[] = { 4, PT_NONE, PT_NONE, PT_NONE, PT_NONE, PT_NONE };
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtTopology) machine = machine_two_boxes ();
  g_autoptr (PtGraph) graph = pt_graph_new_on_machine (six, machine);
  PtGoal goal = { 2 };
  g_autoptr (PtAnswer) answer = solve (graph, goal, NULL);

  g_assert_cmpstr (pt_verify_answer (graph, &(PtGoal){ 2, 0, pins }, answer), ==,
                   "a pin is broken");
  for (guint v = 0; v < 6; v++)
    answer->partition->group[v] += 4;
  answer->partition->n_groups += 4;
  g_assert_cmpstr (pt_verify_answer (graph, &goal, answer), ==, "Tk is misreported");
  answer->partition->n_groups = 9;
  g_assert_cmpstr (pt_verify_answer (graph, &goal, answer), ==, "a rank is out of range");
}

/* Returns: the kind of the proof, which must be checked, and true by enumeration. */
static PtProofKind
check_why (const MachineCase *c, PtGoal goal)
{
  g_autoptr (PtAnswer) answer = solve (c->graph, goal, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (PtProof) proof = pt_explain_answer (c->graph, &goal, answer, &(PtStop){ 0 }, &error);
  g_autoptr (PtWalkthrough) walkthrough = NULL;
  guint most;

  g_assert_no_error (error);
  g_assert_true (proof->is_checked);
  most = MIN (proof->claim.n_groups, c->max_groups);
  for (guint k = goal.n_groups > 0 ? goal.n_groups : 1; k <= most; k++)
    g_assert_cmpint (c->tk[k], >, proof->claim.limit);
  walkthrough = pt_walkthrough_new (c->graph, proof, answer->partition);
  g_assert_null (walkthrough->explanation->open);

  /* The verifier must refuse the same argument for a limit that can be met. */
  if (goal.n_groups > 0 && proof->kind != PT_PROOF_CASES)
    {
      proof->claim.limit++;
      g_clear_pointer (&proof->nearest, pt_partition_unref);
      g_assert_nonnull (pt_verify_proof (c->graph, proof, G_MAXINT, &(PtStop){ 0 }));
    }
  return proof->kind;
}

static void
test_why (void)
{
  PtRandom random = { 9 };
  guint kinds = 0;

  for (guint round = 0; round < (g_test_thorough () ? 10000 : 150); round++)
    {
      g_autoptr (MachineCase) c = machine_case_new (&random);
      guint k = c->min_groups + pt_random_below (&random, c->max_groups - c->min_groups + 1);
      double speedup = machine_case_get_speedup (c, k);

      kinds |= 1U << check_why (c, (PtGoal){ k, 0, c->pins });
      kinds |= 1U << check_why (c, (PtGoal){ 0, speedup, c->pins });
      kinds |= 1U << check_why (c, (PtGoal){ 0, speedup + 0.3, c->pins });
    }
  g_assert_true (kinds >> PT_PROOF_PINS & kinds >> PT_PROOF_SPEEDS & kinds >> PT_PROOF_NEIGHBOURS &
                 kinds >> PT_PROOF_SEARCH & 1);
}

/* Prices that hold on identical processors say nothing where some are faster. */
static void
test_foreign_proof (void)
{
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtGraph) plain = on_hosts (six, 1, 2, 0, (PtLevelCost){ PT_HUNDREDTHS });
  g_autoptr (PtGraph) faster = on_hosts (six, 2, 1, 100, (PtLevelCost){ PT_HUNDREDTHS });
  PtGoal goal = { 0, 2 };
  g_autoptr (PtAnswer) answer = solve (plain, goal, NULL);
  g_autoptr (PtProof) proof = pt_explain_answer (plain, &goal, answer, &(PtStop){ 0 }, NULL);

  g_assert_cmpint (answer->status, ==, PT_STATUS_UNREACHABLE);
  g_assert_true (proof->uses_all && proof->is_checked && proof->kind != PT_PROOF_SEARCH);
  g_assert_nonnull (pt_verify_proof (faster, proof, G_MAXINT, &(PtStop){ 0 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/machine-solve/six", test_six);
  g_test_add_func ("/machine-solve/branch-alone", test_branch_alone);
  g_test_add_func ("/machine-solve/bounds", test_bounds);
  g_test_add_func ("/machine-solve/enumeration", test_enumeration);
  g_test_add_func ("/machine-solve/cancelled", test_cancelled);
  g_test_add_func ("/machine-solve/defaults", test_defaults);
  g_test_add_func ("/machine-solve/refusals", test_refusals);
  g_test_add_func ("/machine-solve/published", test_published);
  g_test_add_func ("/machine-solve/place-few", test_place_few);
  g_test_add_func ("/machine-solve/place-many", test_place_many);
  g_test_add_func ("/machine-solve/huge-machine", test_huge_machine);
  g_test_add_func ("/machine-solve/verifier", test_verifier);
  g_test_add_func ("/machine-solve/why", test_why);
  g_test_add_func ("/machine-solve/foreign-proof", test_foreign_proof);
  g_test_add_func ("/machine-solve/cluster-bound", test_cluster_bound);
  g_test_add_func ("/machine-solve/large", test_large);
  g_test_add_func ("/machine-solve/one-host", test_one_host);
  return g_test_run ();
}
