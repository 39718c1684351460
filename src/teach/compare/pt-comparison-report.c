#include "teach/compare/pt-comparison-report.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-tables.h"

static const char *
get_remark (const PtEntry *entry)
{
  if (entry->breaks_pins)
    return _ ("ignores the pins");
  return entry->proven ? _ ("proven best") : NULL;
}

static void
add_time (PtReport *report, const PtGraph *graph, gint64 ticks, gboolean hidden, gboolean is_least)
{
  pt_report_add_number (report, hidden ? NAN : pt_ticks_to_time (graph, ticks));
  if (hidden)
    pt_report_show_as (report, "?");
  else if (is_least)
    pt_report_emphasize (report, PT_EMPHASIS_STRONG);
}

/* The least cut and the least Tk stand out. They are seldom in the same row, which is the lesson.
 */
static void
add_rows (const PtComparison *self, PtReport *report, gboolean hidden)
{
  guint count = pt_comparison_count (self);
  const PtGraph *graph = pt_comparison_get_graph (self);
  PtComparisonBest best = pt_comparison_find_best (self, count);

  for (guint i = 0; i < count; i++)
    {
      const PtEntry *entry = pt_comparison_get_entry (self, i);
      const PtLoads *loads = entry->loads;
      gboolean competes = !hidden && loads->n_used == best.n_groups;
      gboolean is_hidden = hidden && !entry->given;

      pt_report_add_text (report, entry->method);
      pt_report_add_text (report, entry->title);
      pt_report_add_int (report, loads->n_used);
      add_time (report, graph, loads->cut, is_hidden, competes && loads->cut == best.cut);
      add_time (report, graph, loads->tk, is_hidden, competes && loads->tk == best.tk);
      pt_report_add_number (report, entry->given ? NAN : entry->seconds);
      if (entry->given)
        pt_report_show_as (report, "–");
      pt_report_add_number (report, entry->seconds);
      pt_report_add_int (report, entry->proven && !is_hidden);
      pt_report_add_int (report, !entry->breaks_pins);
      pt_report_add_number (report, is_hidden ? NAN : (double) entry->volume);
      pt_report_add_number (report, is_hidden ? NAN : (double) entry->max_neighbours);
      pt_report_add_text (report, is_hidden ? NULL : get_remark (entry));
      pt_report_add_partition (report, graph, is_hidden ? NULL : entry->partition);
    }
}

PtReport *
pt_comparison_report_new (const PtComparison *self, gboolean hidden)
{
  const PtReportColumn columns[] = {
    { "method", NULL, PT_COLUMN_TEXT },
    { "name", _ ("Method"), PT_COLUMN_TEXT }, /* The window puts it beside a thumbnail. */
    { "np", _ ("np"), PT_COLUMN_NUMBER },
    { "cut", _ ("Cut"), PT_COLUMN_REAL, 1,
      .hint = _ ("The total time of the messages between processors. The least is in bold.") },
    /* Translators: a narrow heading, of two short lines at most. */
    { "tk", C_ ("column", "Finish time Tk"), PT_COLUMN_REAL, 1,
      .hint = _ ("When the busiest processor is done with its tasks and messages. The least is in "
                 "bold.") },
    { "seconds", _ ("Time"), PT_COLUMN_REAL, 0, PT_IN_JSON, pt_number_show_duration },
    { "seconds", NULL, PT_COLUMN_REAL, .omit = PT_IN_CSV }, /* 0, not missing, for a given one. */
    { "proven", NULL, PT_COLUMN_BIT },
    { "keeps_pins", NULL, PT_COLUMN_BIT, .omit = PT_IN_CSV },
    { "communication_volume", _ ("Volume"), PT_COLUMN_NUMBER },
    { "max_neighbours", _ ("Neighbours"), PT_COLUMN_NUMBER },
    { NULL, "", PT_COLUMN_TEXT },
    { 0 },
  };
  PtReport *report = pt_report_new (columns);

  if (self != NULL)
    {
      pt_report_add_partition_columns (report, pt_comparison_get_graph (self), NULL);
      add_rows (self, report, hidden);
    }
  return report;
}

char *
pt_entry_dup_details (const PtEntry *entry, gboolean hidden)
{
  GString *details = g_string_new (NULL);
  const char *remark = hidden ? NULL : get_remark (entry);
  guint n_used = entry->loads->n_used;

  if (remark != NULL)
    g_string_append_printf (details, "%s · ", remark);
  if (entry->given)
    g_string_append_printf (
        details, ngettext ("yours, on %u processor", "yours, on %u processors", n_used), n_used);
  else
    /* Translators: how long a method took, as in “found in 63 ms”. */
    g_string_append_printf (details, _ ("found in %s"),
                            pt_number_show_duration (entry->seconds).text);
  return g_string_free (details, FALSE);
}

char *
pt_comparison_dup_conclusion (const PtComparison *self)
{
  const PtGraph *graph = pt_comparison_get_graph (self);
  guint count = pt_comparison_count (self);
  PtComparisonBest best = pt_comparison_find_best (self, count);
  gint64 tk_of_least_cut = G_MAXINT64, cut_of_least_tk = G_MAXINT64, most_tk = -1;
  gint64 most_tk_of_least_cut = -1;

  for (guint i = 0; i < count; i++)
    {
      const PtLoads *loads = pt_comparison_get_entry (self, i)->loads;

      if (loads->n_used != best.n_groups)
        continue;
      most_tk = MAX (most_tk, loads->tk);
      if (loads->cut == best.cut)
        {
          tk_of_least_cut = MIN (tk_of_least_cut, loads->tk);
          most_tk_of_least_cut = MAX (most_tk_of_least_cut, loads->tk);
        }
      if (loads->tk == best.tk)
        cut_of_least_tk = MIN (cut_of_least_tk, loads->cut);
    }

  if (most_tk < 0)
    return NULL;
  if (most_tk == best.tk)
    return g_strdup_printf (_ ("Every method finishes at %s here. Try another number of "
                               "processors, or a larger graph."),
                            pt_ticks_show (graph, best.tk).text);
  if (tk_of_least_cut == best.tk && most_tk_of_least_cut > best.tk)
    return g_strdup_printf (_ ("Splits with the same smallest cut, %s, finish as early as %s and "
                               "as late as %s, because only the busiest processor counts."),
                            pt_ticks_show (graph, best.cut).text,
                            pt_ticks_show (graph, best.tk).text,
                            pt_ticks_show (graph, most_tk_of_least_cut).text);
  if (tk_of_least_cut == best.tk)
    return g_strdup_printf (
        _ ("Here the smallest cut, %s, also finishes first, at %s. The slowest split takes %s."),
        pt_ticks_show (graph, best.cut).text, pt_ticks_show (graph, best.tk).text,
        pt_ticks_show (graph, most_tk).text);
  return g_strdup_printf (
      _ ("The smallest cut, %s, finishes at %s. A cut of %s finishes sooner, at %s, because only "
         "the busiest processor counts."),
      pt_ticks_show (graph, best.cut).text, pt_ticks_show (graph, tk_of_least_cut).text,
      pt_ticks_show (graph, cut_of_least_tk).text, pt_ticks_show (graph, best.tk).text);
}

char *
pt_entry_dup_working (const PtEntry *entry, const PtGraph *graph)
{
  const PtLoads *loads = entry->loads;
  const PtLoad *last = &loads->group[loads->bottleneck];

  return g_strdup_printf (_ ("Processor %s finishes last: tasks %s + messages %s = %s."),
                          pt_machine_show_group (graph->machine, loads->bottleneck).text,
                          pt_ticks_show (graph, last->compute).text,
                          pt_ticks_show (graph, last->communication).text,
                          pt_ticks_show (graph, loads->tk).text);
}

PtPanels *
pt_comparison_dup_panels (const PtComparison *self, const PtFigureData *data, gboolean hidden)
{
  PtPanels *panels = pt_panels_new (data);

  for (guint i = 0; i < pt_comparison_count (self); i++)
    {
      const PtEntry *entry = pt_comparison_get_entry (self, i);

      pt_panels_add (panels, entry->title, hidden && !entry->given ? NULL : entry->partition);
    }
  return panels;
}
