#include "model/machine/pt-topology-builder.h"
#include "model/pt-generate.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "solve/mapping/pt-rank-loads.h"
#include "solve/multilevel/pt-multilevel.h"
#include "support/pt-test-graphs.h"
#include "support/pt-test-machines.h"

#define MAX_SMALL_RANKS 4

static const PtStop never;

/* Takes both arguments. */
static PtGraph *
put_on (PtGraph *plain, PtTopology *machine)
{
  PtGraph *graph = pt_graph_new_on_machine (plain, machine);

  pt_graph_unref (plain);
  pt_topology_unref (machine);
  return graph;
}

static PtGraph *
draw_case (PtRandom *random, guint n_vertices, guint n_ranks)
{
  PtGraph *plain = pt_random_below (random, 3) == 0 ? graph_random_forest (random, n_vertices)
                                                    : graph_random (random, n_vertices);

  return put_on (plain, machine_random (random, n_ranks));
}

static guint32 *
draw_pins (PtRandom *random, const PtGraph *graph, guint one_in)
{
  guint32 *pins = g_new (guint32, graph->n_vertices);

  for (guint v = 0; v < graph->n_vertices; v++)
    pins[v] = pt_random_below (random, one_in) == 0
                  ? pt_random_below (random, graph->machine->n_ranks)
                  : PT_NONE;
  return pins;
}

/* Hosts of @n_cores each at one site. The last has @last_speed, and the others speed 1. */
static PtTopology *
machine_of_hosts (guint n_hosts,
                  guint n_cores,
                  guint32 last_speed,
                  PtLevelCost between,
                  PtLevelCost within)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  guint site = pt_topology_builder_enter (builder, PT_WHOLE_GRID, "");

  pt_topology_builder_set_link (builder, PT_LEVEL_SITE, between);
  pt_topology_builder_set_link (builder, PT_LEVEL_MACHINE, within);
  for (guint host = 0; host < n_hosts; host++)
    {
      g_autofree char *name = g_strdup_printf ("n%u", host);

      pt_topology_builder_set_speed (builder, host + 1 == n_hosts ? last_speed : PT_HUNDREDTHS);
      pt_topology_builder_add_ranks (builder, pt_topology_builder_enter (builder, site, name),
                                     n_cores);
    }
  return pt_topology_builder_end (builder);
}

static gboolean
keeps_pins (const PtPartition *partition, const guint32 *pins)
{
  for (guint v = 0; pins != NULL && v < partition->n_vertices; v++)
    if (pins[v] != PT_NONE && pins[v] != partition->group[v])
      return FALSE;
  return TRUE;
}

static void
assert_valid (const PtGraph *graph,
              const guint32 *pins,
              const PtPartition *partition,
              guint np,
              gint64 tk)
{
  g_autoptr (PtLoads) loads = pt_loads_new (graph, partition);

  g_assert_cmpint (loads->tk, ==, tk);
  g_assert_cmpuint (loads->n_used, ==, np);
  g_assert_true (keeps_pins (partition, pins));
}

/* Returns: the least Tk found on @np ranks, in the unit of the weights. */
static double
map (const PtGraph *graph, guint np, PtEffort effort)
{
  g_autoptr (PtMultilevel) search =
      pt_multilevel_new (graph, &(PtGoal){ .n_threads = 1 }, NULL, NULL);
  gint64 tk;
  g_autoptr (PtPartition) found = pt_multilevel_find_least_tk (search, np, 0, effort, &tk);

  assert_valid (graph, NULL, found, np, tk);
  return pt_ticks_to_time (graph, tk);
}

static void
assert_loads (const PtRankLoads *loads, gint64 threshold, int n_above)
{
  const PtRankChoice *choice = loads->choice;
  g_autoptr (PtPartition) partition = pt_partition_new (choice->graph->n_vertices, NULL);
  g_autoptr (PtLoads) expected = NULL;

  partition->n_groups = choice->graph->machine->n_ranks;
  for (guint v = 0; v < partition->n_vertices; v++)
    partition->group[v] = choice->rank[loads->boundary->group[v]];
  expected = pt_loads_new (choice->graph, partition);
  for (guint g = 0; g < choice->n_groups; g++)
    {
      g_assert_cmpint (loads->load[g], ==, pt_load_total (&expected->group[choice->rank[g]]));
      n_above -= loads->load[g] >= threshold;
    }
  g_assert_cmpint (n_above, ==, 0);
}

static void
make_random_moves (PtRandom *random, PtBoundary *boundary, PtRankLoads *loads)
{
  g_autoptr (PtLoadPenalty) penalty = pt_load_penalty_new (boundary->n_groups);
  gint64 threshold = loads->load[0];
  int n_above = 0;

  g_assert_cmpuint (boundary->n_groups, >, 1);
  pt_load_penalty_update (penalty, loads->load, 1, 0);
  for (guint g = 0; g < boundary->n_groups; g++)
    n_above += loads->load[g] >= threshold;
  for (guint i = 0; i < 60; i++)
    {
      guint v = pt_random_below (random, boundary->level->n_vertices), from = boundary->group[v];
      guint to = (from + 1 + pt_random_below (random, boundary->n_groups - 1)) % boundary->n_groups;
      PtMovePrice price = pt_rank_loads_price (
          loads, penalty, v, (PtConnection){ pt_boundary_get_connection (boundary, v, to), to });

      price.from += loads->load[from];
      price.to += loads->load[to];
      n_above += pt_rank_loads_move (loads, v, to, threshold);
      pt_boundary_move (boundary, v, to);
      assert_loads (loads, threshold, n_above);
      g_assert_cmpint (ABS (price.from - loads->load[from]), <=, 1);
      g_assert_cmpint (ABS (price.to - loads->load[to]), <=, 1);
    }
}

/* The first rounds have too many groups for a table of their links. */
static void
test_incremental_loads_are_the_models (void)
{
  PtRandom random = { 1 };

  for (guint round = 0; round < 150; round++)
    {
      guint np = round < 3 ? 1100 : 2 + pt_random_below (&random, 14);
      g_autoptr (PtGraph) graph =
          draw_case (&random, 2 + pt_random_below (&random, 30), np + round % 3);
      g_autoptr (PtCoarseGraph) level = pt_coarse_graph_new (graph, NULL);
      g_autoptr (PtBoundary) boundary = pt_boundary_new (level, np);
      g_autoptr (PtRankChoice) choice = pt_rank_choice_new (graph, np);
      g_autoptr (PtRankLoads) loads = NULL;
      g_autofree guint32 *group = g_new (guint32, graph->n_vertices);

      if (graph->rounded)
        continue;
      pt_rank_choice_complete (choice, 0, (PtRankPreference){ round % 4, round % 5 == 0 });
      loads = pt_rank_loads_new (choice, boundary);
      for (guint v = 0; v < graph->n_vertices; v++)
        group[v] = pt_random_below (&random, np);
      g_assert_true (pt_boundary_attach (boundary, level, group, &never));
      g_assert_true (pt_rank_loads_attach (loads, &never));
      make_random_moves (&random, boundary, loads);
    }
}

/* Lowers @least[np] to the least Tk of the mappings that extend the first @n_placed vertices. */
static void
exhaust (const PtGraph *graph,
         const guint32 *pins,
         PtPartition *partition,
         guint n_placed,
         gint64 *least)
{
  g_autoptr (PtLoads) loads = NULL;

  for (guint rank = 0; n_placed < graph->n_vertices && rank < partition->n_groups; rank++)
    if (pins[n_placed] == PT_NONE || pins[n_placed] == rank)
      {
        partition->group[n_placed] = rank;
        exhaust (graph, pins, partition, n_placed + 1, least);
      }
  if (n_placed < graph->n_vertices)
    return;
  loads = pt_loads_new (graph, partition);
  least[loads->n_used] = MIN (least[loads->n_used], loads->tk);
}

static void
test_small_cases_are_nearly_always_optimal (void)
{
  PtRandom random = { 2 };
  guint n_cases = 0, n_optimal = 0;

  for (guint round = 0; round < 60; round++)
    {
      g_autoptr (PtGraph) graph =
          draw_case (&random, 1 + round % 7, 1 + pt_random_below (&random, MAX_SMALL_RANKS));
      g_autofree guint32 *pins = draw_pins (&random, graph, round % 2 == 0 ? 4 : 1000);
      g_autoptr (PtPartition) scratch = pt_partition_new (graph->n_vertices, NULL);
      g_autoptr (PtMultilevel) search =
          pt_multilevel_new (graph, &(PtGoal){ .pins = pins, .n_threads = 1 }, NULL, NULL);
      gint64 least[MAX_SMALL_RANKS + 2], tk;

      for (guint np = 0; np < G_N_ELEMENTS (least); np++)
        least[np] = G_MAXINT64;
      scratch->n_groups = graph->machine->n_ranks;
      exhaust (graph, pins, scratch, 0, least);
      for (guint np = 1; np < G_N_ELEMENTS (least); np++)
        {
          g_autoptr (PtPartition) found =
              pt_multilevel_find_least_tk (search, np, least[np], PT_EFFORT_BRIEF, &tk);

          g_assert_cmpint (found != NULL, ==, least[np] < G_MAXINT64);
          if (found == NULL)
            continue;
          assert_valid (graph, pins, found, np, tk);
          n_cases++;
          n_optimal += tk == least[np];
        }
    }
  g_test_message ("%u of %u are optimal", n_optimal, n_cases);
  g_assert_cmpuint (n_optimal, >=, n_cases - n_cases / 20);
}

static void
test_curves_keep_pins_and_np (void)
{
  PtRandom random = { 3 };

  for (guint round = 0; round < 12; round++)
    {
      g_autoptr (PtGraph) graph =
          round % 2 == 0 ? draw_case (&random, 10 + 3 * round, 12)
                         : put_on (graph_mesh (round + 3, 12), machine_random (&random, 12));
      g_autofree guint32 *pins = draw_pins (&random, graph, graph->n_vertices / 3);
      g_autoptr (PtMultilevel) search =
          pt_multilevel_new (graph, &(PtGoal){ .pins = pins, .n_threads = 1 }, NULL, NULL);
      g_autoptr (PtCurve) curve = pt_curve_new ();
      g_autoptr (PtPartition) fewest = NULL;
      const PtCurvePoint *point;
      gint64 tk;

      pt_multilevel_sample_curve (search, 100, -1, NULL, PT_EFFORT_QUICK, curve, NULL, NULL);
      for (guint i = 0; i < curve->points->len; i++)
        {
          point = pt_curve_get_point (curve, i);
          assert_valid (graph, pins, point->partition, point->n_groups, point->tk);
        }
      g_assert_cmpuint (pt_curve_get_point (curve, curve->points->len - 1)->n_groups, <=, 12);

      point = pt_curve_get_point (curve, curve->points->len / 2);
      fewest = pt_multilevel_find_fewest (search, point->tk, 0,
                                          round < 3 ? PT_EFFORT_THOROUGH : PT_EFFORT_QUICK, &tk);
      assert_valid (graph, pins, fewest, pt_partition_count_used (fewest), tk);
      g_assert_cmpuint (pt_partition_count_used (fewest), <=, point->n_groups);
      g_assert_cmpint (tk, <=, point->tk);
    }
}

static void
test_start_up_costs_give_strips (void)
{
  PtRecipe recipe = pt_recipe_default (PT_FAMILY_STENCIL, 0, 1);
  PtLevelCost cost = { PT_HUNDREDTHS, 20 };

  recipe.vertex_weights = (PtRange){ 4, 4 };
  for (guint n_hosts = 1; n_hosts <= 4; n_hosts *= 4)
    {
      g_autoptr (PtGraph) graph =
          put_on (pt_generate (&recipe, NULL, NULL),
                  machine_of_hosts (n_hosts, 16 / n_hosts, PT_HUNDREDTHS, cost, cost));

      g_assert_cmpfloat (map (graph, 16, PT_EFFORT_BRIEF), <=, 136);
    }
}

/* A 20 × 20 mesh in four has squares of 100 with 20 cut edges each. */
static void
test_it_chooses_fast_close_or_far_ranks (void)
{
  PtLevelCost cheap = { 100 }, dear = { 5000 };
  g_autoptr (PtGraph) fast =
      put_on (graph_mesh (20, 20), machine_of_hosts (3, 4, 200, dear, cheap));
  g_autoptr (PtGraph) far = put_on (graph_mesh (20, 20), machine_of_hosts (4, 4, 100, cheap, dear));
  g_autoptr (PtGraph) close =
      put_on (graph_mesh (20, 20), machine_of_hosts (2, 4, 100, dear, cheap));

  g_assert_cmpfloat (map (fast, 1, PT_EFFORT_QUICK), ==, 200);
  g_assert_cmpfloat (map (fast, 4, PT_EFFORT_BRIEF), <=, 72);
  g_assert_cmpfloat (map (far, 4, PT_EFFORT_BRIEF), <=, 122);
  g_assert_cmpfloat (map (close, 4, PT_EFFORT_BRIEF), <=, 122);

  /* A fifth rank can only do harm, and least with a corner of two edges. */
  g_assert_cmpfloat (map (close, 5, PT_EFFORT_BRIEF), <=, 150);
}

/* Hosts of 8 with links 3 times as dear: a few ranks of a second host gain nothing, but all do. */
static PtGraph *
graph_with_a_plateau (void)
{
  PtRecipe recipe = pt_recipe_default (PT_FAMILY_SCALE_FREE, 600, 1);

  recipe.vertex_weights = recipe.edge_weights = (PtRange){ 1, 20 };
  return put_on (pt_generate (&recipe, NULL, NULL),
                 machine_of_hosts (4, 8, 100, (PtLevelCost){ 300 }, (PtLevelCost){ 100 }));
}

static void
test_the_fewest_are_found_past_a_plateau (void)
{
  g_autoptr (PtGraph) graph = graph_with_a_plateau ();
  g_autoptr (PtMultilevel) search =
      pt_multilevel_new (graph, &(PtGoal){ .n_threads = 1 }, NULL, NULL);
  gint64 limit = (gint64) (0.95 * map (graph, 8, PT_EFFORT_BRIEF)), tk;
  g_autoptr (PtPartition) found =
      pt_multilevel_find_fewest (search, limit, 0, PT_EFFORT_QUICK, &tk);

  g_assert_nonnull (found);
  g_assert_cmpint (tk, <=, limit);
  g_assert_cmpuint (pt_partition_count_used (found), <=, 16);
}

/* Each rank of the second host costs the first at most a vertex of four edges. */
static void
test_ranks_behind_a_dear_link_get_next_to_nothing (void)
{
  g_autoptr (PtGraph) graph =
      put_on (graph_mesh (40, 40),
              machine_of_hosts (2, 2, 100, (PtLevelCost){ 5000 }, (PtLevelCost){ 100 }));

  g_assert_cmpfloat (map (graph, 4, PT_EFFORT_BRIEF), <=, 800 + 45 + 4 * 50);
}

static void
test_threads_change_nothing (void)
{
  g_autoptr (PtGraph) graph = put_on (graph_mesh (24, 24), machine_two_boxes ());
  g_autoptr (PtCounters) counters = pt_counters_new ();
  g_autoptr (PtMultilevel) one = pt_multilevel_new (graph, &(PtGoal){ .n_threads = 1 }, NULL, NULL);
  g_autoptr (PtMultilevel) two =
      pt_multilevel_new (graph, &(PtGoal){ .n_threads = 2 }, counters, NULL);
  gint64 tk;
  g_autoptr (PtPartition) first = pt_multilevel_find_least_tk (one, 6, 0, PT_EFFORT_BRIEF, &tk);
  g_autoptr (PtPartition) second = pt_multilevel_find_least_tk (two, 6, 0, PT_EFFORT_BRIEF, &tk);
  g_autoptr (PtPartition) shown = pt_counters_dup_best (counters, &tk);

  g_assert_true (pt_partition_equal (first, second));
  assert_valid (graph, NULL, shown, 6, tk);
  g_assert_cmpuint (counters->examined, >, 0);
}

/* Deadlines of up to 8 ms fall in every phase of a cycle. The first is past already. */
static void
test_stopped_it_still_answers (void)
{
  PtRandom random = { 4 };
  g_autoptr (PtGraph) graph = put_on (graph_mesh (40, 40), machine_two_boxes ());
  g_autofree guint32 *pins = draw_pins (&random, graph, 500);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  for (guint round = 0; round < 40; round++)
    {
      g_autoptr (PtMultilevel) search = pt_multilevel_new (
          graph, &(PtGoal){ .pins = pins, .n_threads = 1 }, NULL, round == 0 ? cancelled : NULL);
      g_autoptr (PtPartition) found = NULL;
      gint64 tk;

      pt_multilevel_set_deadline (search, g_get_monotonic_time () + 200 * (gint64) round);
      found = pt_multilevel_find_least_tk (search, 7, 0, PT_EFFORT_THOROUGH, &tk);
      assert_valid (graph, pins, found, 7, tk);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mapping/incremental-loads", test_incremental_loads_are_the_models);
  g_test_add_func ("/mapping/small-cases", test_small_cases_are_nearly_always_optimal);
  g_test_add_func ("/mapping/curves", test_curves_keep_pins_and_np);
  g_test_add_func ("/mapping/strips", test_start_up_costs_give_strips);
  g_test_add_func ("/mapping/choice-of-ranks", test_it_chooses_fast_close_or_far_ranks);
  g_test_add_func ("/mapping/plateau", test_the_fewest_are_found_past_a_plateau);
  g_test_add_func ("/mapping/dear-link", test_ranks_behind_a_dear_link_get_next_to_nothing);
  g_test_add_func ("/mapping/threads", test_threads_change_nothing);
  g_test_add_func ("/mapping/stopped", test_stopped_it_still_answers);
  return g_test_run ();
}
