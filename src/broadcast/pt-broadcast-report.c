#include "broadcast/pt-broadcast-report.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "broadcast/pt-sets.h"

PtReport *
pt_colors_report_new (const PtTopology *topology)
{
  const PtReportColumn first[] = { { "level", _ ("Level"), PT_COLUMN_NUMBER }, { 0 } };
  PtReport *report = pt_report_new (first);

  for (guint rank = 0; rank < topology->n_ranks; rank++)
    {
      const char *title = g_intern_string (pt_number_write (rank).text);

      pt_report_add_columns (report, NULL, NULL,
                             (const PtReportColumn[]){ { title, title, PT_COLUMN_NUMBER }, { 0 } });
    }
  for (guint level = 0; level < topology->n_levels; level++)
    {
      pt_report_add_int (report, level);
      for (guint rank = 0; rank < topology->n_ranks; rank++)
        {
          guint32 color = pt_topology_get_color (topology, rank, level);

          pt_report_add_number (report, color != PT_NONE ? (double) color : NAN);
          if (color == PT_NONE)
            pt_report_show_as (report, "-");
        }
    }
  return report;
}

PtReport *
pt_sets_report_new (const PtTopology *topology, guint root)
{
  const PtReportColumn columns[] = {
    { "stage", _ ("Stage"), PT_COLUMN_NUMBER },
    { "sets", _ ("Sets"), PT_COLUMN_TEXT },
    { 0 },
  };
  g_autoptr (PtStageTable) table = pt_stage_table_new (topology, root);
  PtReport *report = pt_report_new (columns);

  for (guint stage = 0; stage < table->stages->len; stage++)
    {
      g_autofree char *sets = pt_stage_table_dup_stage (table, stage);

      pt_report_add_int (report, stage);
      pt_report_add_text (report, sets);
    }
  return report;
}

PtReport *
pt_messages_report_new (const PtSchedule *schedule, const guint32 *names)
{
  const PtReportColumn columns[] = {
    { "from", _ ("From"), PT_COLUMN_NUMBER },
    { "to", _ ("To"), PT_COLUMN_NUMBER },
    { "level", _ ("Level"), PT_COLUMN_NUMBER },
    { "start_ns", _ ("Start"), PT_COLUMN_NUMBER, .show = pt_nanoseconds_show },
    { "sent_ns", NULL, PT_COLUMN_NUMBER, .omit = PT_IN_JSON },
    { "arrival_ns", _ ("Arrival"), PT_COLUMN_NUMBER, .show = pt_nanoseconds_show },
    { 0 },
  };
  PtReport *report = pt_report_new (columns);

  for (const PtMessage *m = schedule->messages; m < schedule->messages + schedule->n_messages; m++)
    {
      pt_report_add_int (report, names != NULL ? names[m->from] : m->from);
      pt_report_add_int (report, names != NULL ? names[m->to] : m->to);
      pt_report_add_int (report, m->level);
      pt_report_add_int (report, m->start);
      pt_report_add_int (report, m->sent);
      pt_report_add_int (report, m->arrival);
    }
  return report;
}

PtReport *
pt_algorithms_report_new (void)
{
  const PtReportColumn columns[] = {
    { "algorithm", _ ("Algorithm"), PT_COLUMN_TEXT },
    { "completion_ns", _ ("Completion time"), PT_COLUMN_NUMBER, .show = pt_nanoseconds_show },
    { "messages_by_level", NULL, PT_COLUMN_ARRAY },
    { NULL, _ ("Sends by level"), PT_COLUMN_TEXT },
    { "level_0", NULL, PT_COLUMN_NUMBER, .omit = PT_IN_JSON },
    { "level_1", NULL, PT_COLUMN_NUMBER, .omit = PT_IN_JSON },
    { "level_2", NULL, PT_COLUMN_NUMBER, .omit = PT_IN_JSON },
    { "level_3", NULL, PT_COLUMN_NUMBER, .omit = PT_IN_JSON }, /* And the deeper levels. */
    { 0 },
  };

  return pt_report_new (columns);
}

void
pt_algorithms_report_add (PtReport *report,
                          PtBroadcast algorithm,
                          gint64 completion,
                          const guint *n_on_level,
                          guint n_levels)
{
  g_autoptr (GString) sum = g_string_new (NULL);
  guint by_cost[PT_N_COST_LEVELS] = { 0 };

  for (guint level = 0; level < n_levels; level++)
    {
      g_string_append_printf (sum, "%s%u", level > 0 ? " + " : "", n_on_level[level]);
      by_cost[MIN (level, PT_N_COST_LEVELS - 1)] += n_on_level[level];
    }
  pt_report_add_text (report, pt_broadcast_to_string (algorithm));
  pt_report_add_int (report, completion);
  pt_report_add_list (report, n_on_level, n_levels, 0);
  pt_report_add_text (report, sum->str);
  for (guint level = 0; level < PT_N_COST_LEVELS; level++)
    pt_report_add_int (report, by_cost[level]);
}
