#include "render/charts/pt-tables.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "model/machine/pt-machine.h"
#include "model/machine/pt-ranks.h"
#include "model/machine/pt-topology-text.h"
#include "model/pt-ticks.h"

/* The most vertices of a group that the table names. */
#define MOST_NAMES 12

/* Returns: (transfer full): the names of each group's first few vertices. */
static GString **
name_members (const PtGraph *graph, const PtPartition *partition)
{
  GString **names = g_new (GString *, partition->n_groups);
  g_autofree guint *count = g_new0 (guint, partition->n_groups);
  PtText scratch;

  for (guint g = 0; g < partition->n_groups; g++)
    names[g] = g_string_new (NULL);
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      guint g = partition->group[v];

      if (count[g] <= MOST_NAMES)
        g_string_append_printf (names[g], "%s%s", count[g] > 0 ? ", " : "",
                                count[g] < MOST_NAMES ? pt_graph_get_name (graph, v, &scratch)
                                                      : "…");
      count[g]++;
    }
  return names;
}

static void
add_host (PtReport *report, const PtTopology *machine, guint rank)
{
  g_autofree char *host = machine != NULL ? pt_topology_dup_host (machine, rank) : NULL;

  pt_report_add_text (report, host);
}

PtReport *
pt_loads_report_new (const PtGraph *graph, const PtPartition *partition, gboolean with_empty)
{
  const PtTopology *machine = graph->machine;
  const PtReportColumn rank_columns[] = {
    { "rank", NULL, PT_COLUMN_NUMBER },
    { "host", NULL, PT_COLUMN_TEXT },
    { "speed", NULL, PT_COLUMN_REAL },
    { 0 },
  };
  const PtReportColumn columns[] = {
    { "group", _ ("Processor"), PT_COLUMN_NUMBER, .omit = PT_IN_JSON },
    { NULL, machine != NULL ? _ ("Host") : NULL, PT_COLUMN_TEXT },
    { "vertices", NULL, PT_COLUMN_NUMBER, .omit = PT_IN_JSON },
    { "compute", _ ("Task time"), PT_COLUMN_REAL },
    { "communication", _ ("Message time"), PT_COLUMN_REAL },
    { "load", _ ("Load"), PT_COLUMN_REAL, .omit = PT_IN_JSON },
    { "vertices", _ ("Size"), PT_COLUMN_NUMBER, .omit = PT_IN_CSV },
    { NULL, _ ("Tasks"), PT_COLUMN_TEXT },
    { 0 },
  };
  PtReport *report = pt_report_new (columns);
  g_autoptr (PtLoads) loads = partition != NULL ? pt_loads_new (graph, partition) : NULL;
  g_autofree GString **names = partition != NULL ? name_members (graph, partition) : NULL;

  if (machine != NULL)
    pt_report_add_columns (report, NULL, NULL, rank_columns);
  for (guint g = 0; partition != NULL && g < partition->n_groups; g++)
    {
      g_autoptr (GString) members = names[g];
      const PtLoad *load = &loads->group[g];

      if (load->size == 0 && (!with_empty || machine != NULL))
        continue;
      pt_report_add_int (report, g + 1);
      pt_report_show_as (report, pt_machine_show_group (machine, g).text);
      add_host (report, machine, g);
      pt_report_add_int (report, load->size);
      pt_report_add_number (report, pt_ticks_to_time (graph, load->compute));
      pt_report_add_number (report, pt_ticks_to_time (graph, load->communication));
      pt_report_add_number (report, pt_ticks_to_time (graph, pt_load_total (load)));
      pt_report_add_int (report, load->size);
      pt_report_add_text (report, members->str);
      if (machine == NULL)
        continue;
      pt_report_add_int (report, g);
      add_host (report, machine, g);
      pt_report_add_number (report, (double) machine->speed[g] / PT_HUNDREDTHS);
    }
  return report;
}

void
pt_report_add_partition_columns (PtReport *report, const PtGraph *graph, const char *title)
{
  const PtReportColumn columns[] = {
    { "partition", NULL, PT_COLUMN_ARRAY },
    { graph->machine != NULL ? "ranks" : NULL, NULL, PT_COLUMN_ARRAY },
    { NULL, graph->machine != NULL ? title : NULL, PT_COLUMN_TEXT },
    { 0 },
  };

  pt_report_add_columns (report, NULL, NULL, columns);
}

void
pt_report_add_partition (PtReport *report, const PtGraph *graph, const PtPartition *partition)
{
  g_autoptr (PtPartition) groups = NULL;
  g_autofree guint32 *ranks = NULL;
  g_autofree char *words = NULL;

  if (partition != NULL && graph->machine != NULL)
    {
      partition = groups = pt_partition_close_up (partition, &ranks);
      words = pt_ranks_describe (ranks, groups->n_groups);
    }
  if (partition != NULL)
    pt_report_add_list (report, partition->group, partition->n_vertices, 1);
  else
    pt_report_add_text (report, NULL);
  if (groups != NULL)
    pt_report_add_list (report, ranks, groups->n_groups, 0);
  else
    pt_report_add_text (report, NULL);
  pt_report_add_text (report, words);
}

static double
divide (gint64 serial, gint64 tk)
{
  return tk > 0 ? (double) serial / (double) tk : NAN;
}

PtReport *
pt_curve_report_new (const PtGraph *graph, const PtCurve *curve)
{
  const PtReportColumn columns[] = {
    { "np", "np", PT_COLUMN_NUMBER },
    { "tk", "Tk", PT_COLUMN_REAL },
    { "tk_lower_bound", NULL, PT_COLUMN_REAL },
    { "proven", NULL, PT_COLUMN_BOOLEAN },
    { "speedup", _ ("Speedup"), PT_COLUMN_REAL, .omit = PT_IN_JSON },
    { NULL, _ ("Status"), PT_COLUMN_TEXT },
    { 0 },
  };
  PtReport *report = pt_report_new (columns);

  pt_report_add_partition_columns (report, graph, _ ("Ranks"));
  for (guint i = 0; i < curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (curve, i);
      gboolean proven = pt_curve_point_is_proven (point);
      g_autofree char *gap = g_strdup_printf (_ ("best found; Tk is at least %s"),
                                              pt_ticks_show_bound (graph, point->tk_bound).text);

      pt_report_add_int (report, point->n_groups);
      pt_report_add_number (report, pt_ticks_to_time (graph, point->tk));
      pt_report_add_number (report, pt_ticks_to_time (graph, point->tk_bound));
      pt_report_add_int (report, proven);
      pt_report_add_number (report, divide (graph->serial_ticks, point->tk));
      pt_report_show_as (report, pt_number_show_speedup (graph->serial_ticks, point->tk).text);
      pt_report_add_text (report, proven ? _ ("proven") : gap);
      pt_report_add_partition (report, graph, point->partition);
    }
  return report;
}

PtReport *
pt_curves_report_new (const GPtrArray *curves)
{
  static const PtReportColumn columns[] = {
    { "np", NULL, PT_COLUMN_NUMBER },
    { "tk", NULL, PT_COLUMN_REAL },
    { "tk_lower_bound", NULL, PT_COLUMN_REAL },
    { "proven", NULL, PT_COLUMN_BOOLEAN },
    { "speedup", NULL, PT_COLUMN_REAL },
    { "efficiency", NULL, PT_COLUMN_REAL },
    { "curve", NULL, PT_COLUMN_TEXT },
    { "message_cost", NULL, PT_COLUMN_REAL },
    { 0 },
  };
  PtReport *report = pt_report_new (columns);

  for (guint c = 0; c < curves->len; c++)
    {
      const PtFrozenCurve *curve = curves->pdata[c];

      for (guint i = 0; i < curve->points->len; i++)
        {
          const PtFrozenPoint *point = pt_frozen_curve_get_point (curve, i);
          double speedup = divide (curve->serial_ticks, point->tk_ticks);

          pt_report_add_int (report, point->n_groups);
          pt_report_add_number (report, point->tk);
          pt_report_add_number (report, point->tk_bound);
          pt_report_add_int (report, point->is_proven);
          pt_report_add_number (report, speedup);
          pt_report_add_number (report, speedup / point->ideal);
          pt_report_add_text (report, curve->name);
          pt_report_add_number (report, curve->cost);
        }
    }
  return report;
}
