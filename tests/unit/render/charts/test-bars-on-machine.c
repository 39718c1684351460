/* The load bars and the plot of a graph on a machine. */

#include "model/machine/pt-topology-examples.h"
#include "render/charts/pt-bars-private.h"
#include "render/charts/pt-plot-private.h"
#include "support/pt-test-graphs.h"
#include "support/pt-test-machines.h"

static const PtRect box = { 0, 0, 700, 400 };

/* Takes over @plain and @machine. */
static PtBars *
bars_on (PtGraph *plain, PtTopology *machine, const PtPartition *partition)
{
  g_autoptr (PtGraph) graph = pt_graph_new_on_machine (plain, machine);
  g_autoptr (PtLoads) loads = pt_loads_new (graph, partition);

  pt_graph_unref (plain);
  pt_topology_unref (machine);
  return pt_bars_new (graph, partition, loads, -1);
}

static void
assert_says (const PtBars *bars, PtChartPart part, const char *expected)
{
  g_autofree char *text = pt_chart_bars.dup_description (bars, part);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_ranks_stand_under_their_hosts (void)
{
  g_autoptr (PtPartition) partition = partition_from_digits ("121666");
  g_autoptr (PtBars) bars = bars_on (graph_six (), machine_two_boxes (), partition);
  const PtChartPart last = { PT_BARS_BAR, 7 };
  PtStyle style;
  PtRect row;

  g_assert_cmpuint (pt_bars_count_rows (bars), ==, 10);
  assert_says (bars, (PtChartPart){ PT_BARS_HEADING, 0 }, "fast · speed 2");
  assert_says (bars, (PtChartPart){ PT_BARS_HEADING, 5 }, "slow");
  assert_says (bars, last, "Processor P7 is idle.\nIt is on slow, and has speed 1.");
  assert_says (bars, (PtChartPart){ PT_BARS_BAR, 0 },
               "Processor P0: tasks 6 + messages 10 = 16.\nIt is on fast, and has speed 2.\n"
               "Inside a site: 5\nInside a machine: 5");
  assert_says (bars, pt_bars_find_block (bars, 3, 2),
               "The message between D and C takes 1\nInside a site: P0 and P5 each pay 1 × 5 = 5\n"
               "Processor P5: tasks 18 + messages 5 = 23. It finishes last.");

  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);
  row = pt_chart_bars.locate (bars, &style, box, last);
  g_assert_true (
      pt_chart_part_equal (pt_chart_bars.hit (bars, &style, box, pt_rect_get_centre (row)), last));
}

static void
test_a_large_machine_folds_its_idle_ranks (void)
{
  g_autoptr (PtPartition) partition = partition_from_digits ("111333");
  g_autoptr (PtBars) bars = bars_on (graph_six (), pt_topology_new_spread (1000), partition);

  g_assert_cmpuint (pt_bars_count_rows (bars), ==, 2 * 100 + 2);
  g_assert_cmpuint (pt_bars_get_row (bars, 0)->n_folded, ==, 7);
}

static void
test_blocks_add_up_to_the_load (void)
{
  PtRandom random = { 7 };

  for (guint round = 0; round < 300; round++)
    {
      guint32 ranks[7];
      g_autoptr (PtPartition) partition = NULL;
      g_autoptr (PtBars) bars = NULL;
      PtGraph *graph = graph_random_forest (&random, G_N_ELEMENTS (ranks));

      for (guint v = 0; v < G_N_ELEMENTS (ranks); v++)
        ranks[v] = pt_random_below (&random, 5);
      partition = pt_partition_new (G_N_ELEMENTS (ranks), ranks);
      bars = bars_on (graph, machine_random (&random, 6), partition);
      for (guint rank = 0; rank < 6; rank++)
        {
          const PtLoad *load = &bars->loads->group[rank];
          gint64 sum = 0, by_level = 0;

          for (guint32 i = bars->first_block[rank]; i < bars->first_block[rank + 1]; i++)
            sum += g_array_index (bars->blocks, PtBarsBlock, i).length;
          for (guint level = 0; level < G_N_ELEMENTS (load->at_level); level++)
            by_level += load->at_level[level];
          g_assert_cmpint (sum, ==, pt_load_total (load));
          g_assert_cmpint (by_level, ==, load->communication);
        }
    }
}

static void
test_efficiency_counts_the_speeds (void)
{
  g_autoptr (PtTopology) machine = machine_two_boxes ();
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtGraph) graph = pt_graph_new_on_machine (six, machine);
  PtPlot *plot =
      pt_plot_new (&(PtPlotData){ .graph = graph, .limit = -1, .measure = PT_MEASURE_EFFICIENCY });

  g_assert_cmpfloat (pt_plot_measure_ticks (plot, 1, graph->serial_ticks / 2), ==, 1);
  g_assert_cmpfloat (pt_plot_measure_ticks (plot, 5, graph->serial_ticks / 3), ==, 3.0 / 9);
  pt_plot_free (plot);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/machine/ranks-stand-under-their-hosts", test_ranks_stand_under_their_hosts);
  g_test_add_func ("/machine/folds-idle-ranks", test_a_large_machine_folds_its_idle_ranks);
  g_test_add_func ("/machine/blocks-add-up-to-the-load", test_blocks_add_up_to_the_load);
  g_test_add_func ("/machine/efficiency-counts-the-speeds", test_efficiency_counts_the_speeds);
  return g_test_run ();
}
