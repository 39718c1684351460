#include <math.h>

#include "model/analysis/pt-moves.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "support/pt-test-graphs.h"
#include "support/pt-test-machines.h"

static void
test_loads_on_two_boxes (void)
{
  g_autoptr (PtTopology) machine = machine_two_boxes ();
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtGraph) graph = pt_graph_new_on_machine (six, machine);
  g_autoptr (PtPartition) partition = partition_from_digits ("121666");
  g_autoptr (PtLoads) loads = pt_loads_new (graph, partition);

  g_assert_cmpuint (loads->n_used, ==, 3);
  g_assert_cmpfloat (pt_ticks_to_time (graph, loads->group[0].compute), ==, 6);
  g_assert_cmpfloat (pt_ticks_to_time (graph, loads->group[0].communication), ==, 3 + 2 + 5);
  g_assert_cmpfloat (pt_ticks_to_time (graph, loads->tk), ==, 23);
  g_assert_cmpfloat (pt_ticks_to_time (graph, loads->cut), ==, 6);
  g_assert_cmpfloat (pt_ticks_to_time (graph, graph->serial_ticks), ==, 36);
}

/* Twelve prime speeds have a common multiple of over 10^25. */
static void
test_ties_with_many_unlike_speeds (void)
{
  static const guint32 speeds[] = { 101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157 };
  g_autoptr (PtTopology) machine = machine_of_speeds (speeds, G_N_ELEMENTS (speeds));
  g_autoptr (PtGraph) plain = graph_from_matrix ("101 0 0\n0 103 0\n0 0 108");
  g_autoptr (PtGraph) graph = pt_graph_new_on_machine (plain, machine);
  g_autoptr (PtPartition) apart = partition_from_digits ("123");
  g_autoptr (PtPartition) together = partition_from_digits ("333");
  g_autoptr (PtLoads) loads = pt_loads_new (graph, apart);
  g_autoptr (PtLoads) serial = pt_loads_new (graph, together);

  g_assert_false (graph->rounded);
  g_assert_cmpint (loads->group[0].compute, ==, loads->group[1].compute);
  g_assert_cmpuint (loads->bottleneck, ==, 2);
  g_assert_cmpint (serial->tk, ==, pt_ticks_limit (graph, 1.07));
  g_assert_cmpint (serial->tk, >, pt_ticks_limit (graph, 1.0700001));
}

static void
test_thirds_are_shown_truly (void)
{
  static const guint32 speeds[] = { 300 };
  g_autoptr (PtTopology) machine = machine_of_speeds (speeds, 1);
  g_autoptr (PtGraph) plain = graph_from_matrix ("32");
  g_autoptr (PtGraph) graph = pt_graph_new_on_machine (plain, machine);
  gint64 tk = pt_machine_time_work (graph, 0, graph->serial_ticks);

  g_assert_cmpstr (pt_ticks_show (graph, tk).text, ==, "10.6667");
  g_assert_cmpstr (pt_ticks_show_limit (graph, 3).text, ==, "10.6667");
  g_assert_cmpstr (pt_ticks_show_bound (graph, tk).text, ==, "10.6666");

  /* The digits are the quotient's own, and enough of them to show that 10⅔ is within it. */
  g_assert_cmpstr (pt_ticks_show_limit (graph, 3.01).text, ==, "10.63");
  g_assert_cmpstr (pt_ticks_show_limit (graph, 2.9995).text, ==, "10.668");
}

/* Returns: the load of @rank straight from the definition, in doubles. */
static double
add_up (const PtGraph *graph, const PtPartition *partition, guint rank)
{
  const PtTopology *machine = graph->machine;
  double load = 0;

  for (guint other = 0; other < machine->n_ranks; other++)
    {
      PtLevelCost cost = machine->link[pt_topology_get_link_level (machine, rank, other)];
      double work = 0, between = 0;

      for (guint u = 0; u < graph->n_vertices; u++)
        {
          work += partition->group[u] == rank ? graph->vertex_weight[u] : 0;
          for (guint v = 0; v < graph->n_vertices; v++)
            if (partition->group[u] == rank && partition->group[v] == other)
              between += pt_graph_get_edge_weight (graph, u, v);
        }
      if (other == rank)
        load += work * 100 / machine->speed[rank];
      else if (between > 0)
        load += cost.startup + between * cost.factor / 100;
    }
  return load;
}

static void
check_previews (const PtGraph *graph, const PtPartition *partition, guint n_moved)
{
  static const guint32 vertices[] = { 2, 0, 1 };
  g_autofree gint64 *tk = pt_moves_preview (graph, partition, vertices, n_moved);

  for (guint rank = 0; rank < graph->machine->n_ranks; rank++)
    {
      g_autoptr (PtPartition) after = pt_partition_new (graph->n_vertices, partition->group);
      g_autoptr (PtLoads) loads = NULL;

      for (guint i = 0; i < n_moved; i++)
        after->group[vertices[i]] = rank;
      after->n_groups = graph->machine->n_ranks;
      loads = pt_loads_new (graph, after);
      g_assert_cmpint (tk[rank], ==, loads->tk);
    }
}

static void
test_agrees_with_the_definition (void)
{
  PtRandom random = { 16 };

  for (guint round = 0; round < 1000; round++)
    {
      g_autoptr (PtTopology) machine = machine_random (&random, 1 + round % 7);
      g_autoptr (PtGraph) plain = graph_random (&random, 3 + round % 6);
      g_autoptr (PtGraph) graph = pt_graph_new_on_machine (plain, machine);
      g_autoptr (PtPartition) partition = NULL;
      g_autoptr (PtLoads) loads = NULL;
      guint32 ranks[8];

      for (guint v = 0; v < graph->n_vertices; v++)
        ranks[v] = pt_random_below (&random, machine->n_ranks);
      partition = pt_partition_new (graph->n_vertices, ranks);
      loads = pt_loads_new (graph, partition);
      for (guint rank = 0; rank < loads->n_groups && !graph->rounded; rank++)
        {
          double expected = add_up (graph, partition, rank);
          double found = pt_ticks_to_time (graph, pt_load_total (&loads->group[rank]));

          g_assert_cmpfloat (fabs (found - expected), <=, 1e-9 * expected);
        }
      check_previews (graph, partition, 1 + round % 3);
    }
}

/* Returns: the least Tk after a move or swap that keeps np and the @pins, or else the present Tk.
 */
static gint64
try_every_step (const PtGraph *graph, PtPartition *partition, const guint32 *pins)
{
  g_autoptr (PtLoads) before = pt_loads_new (graph, partition);
  guint n = graph->n_vertices;
  gint64 least = before->tk;

  for (guint v = 0; v < n; v++)
    for (guint step = 0; step < n + partition->n_groups && pins[v] == PT_NONE; step++)
      {
        g_autoptr (PtPartition) after = pt_partition_new (n, partition->group);
        g_autoptr (PtLoads) loads = NULL;

        after->n_groups = partition->n_groups;
        after->group[v] = step < n ? partition->group[step] : step - n;
        if (step < n && pins[step] == PT_NONE)
          after->group[step] = partition->group[v];
        loads = pt_loads_new (graph, after);
        if (loads->n_used == before->n_used)
          least = MIN (least, loads->tk);
      }
  return least;
}

static void
test_the_best_move_is_the_best (void)
{
  PtRandom random = { 5 };

  for (guint round = 0; round < 1500; round++)
    {
      g_autoptr (PtGraph) plain = graph_random (&random, 1 + pt_random_below (&random, 9));
      g_autoptr (PtTopology) machine = machine_random (&random, 1 + pt_random_below (&random, 7));
      g_autoptr (PtGraph) graph = pt_graph_new_on_machine (plain, machine);
      g_autoptr (PtPartition) partition = pt_partition_new (graph->n_vertices, NULL);
      g_autoptr (PtLoads) loads = NULL;
      guint32 pins[9];
      PtMove move;

      partition->n_groups = machine->n_ranks;
      for (guint v = 0; v < graph->n_vertices; v++)
        {
          partition->group[v] = pt_random_below (&random, machine->n_ranks);
          pins[v] = pt_random_below (&random, 6) == 0 ? partition->group[v] : PT_NONE;
        }
      loads = pt_loads_new (graph, partition);
      if (pt_moves_find_best (graph, partition, pins, &move))
        g_assert_cmpuint (pins[move.vertex], ==, PT_NONE);
      else
        move.tk = loads->tk;
      g_assert_cmpint (move.tk, ==, try_every_step (graph, partition, pins));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/machine/loads-on-two-boxes", test_loads_on_two_boxes);
  g_test_add_func ("/machine/ties-with-many-unlike-speeds", test_ties_with_many_unlike_speeds);
  g_test_add_func ("/machine/thirds-are-shown-truly", test_thirds_are_shown_truly);
  g_test_add_func ("/machine/agrees-with-the-definition", test_agrees_with_the_definition);
  g_test_add_func ("/machine/best-move", test_the_best_move_is_the_best);
  return g_test_run ();
}
