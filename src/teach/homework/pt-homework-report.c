#include "teach/homework/pt-homework-report.h"

#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"

/* Returns: (transfer full): such as "A B | C D". */
static char *
spell_partition (const PtGraph *graph, const PtPartition *partition)
{
  GString *text = g_string_new (NULL);
  PtText scratch;

  for (guint g = 0; g < partition->n_groups; g++)
    {
      g_string_append (text, g > 0 ? "| " : "");
      for (guint v = 0; v < graph->n_vertices; v++)
        if (partition->group[v] == g)
          g_string_append_printf (text, "%s ", pt_graph_get_name (graph, v, &scratch));
    }
  return g_strchomp (g_string_free (text, FALSE));
}

static void
add_path (PtReport *report, const PtHomeworkExercise *exercise, const char *suffix)
{
  g_autofree char *path = g_strconcat (PT_HOMEWORK_HANDOUTS_NAME "/", exercise->stem, suffix, NULL);

  pt_report_add_text (report, path);
}

PtReport *
pt_exercises_report_new (const PtHomework *homework)
{
  const PtReportColumn columns[] = {
    { "student", _ ("Student"), PT_COLUMN_TEXT },
    { "variant", _ ("Variant"), PT_COLUMN_TEXT },
    { "target", _ ("Target"), PT_COLUMN_REAL },
    { "np", NULL, PT_COLUMN_NUMBER, .omit = PT_IN_JSON },
    { "tk", NULL, PT_COLUMN_REAL, .omit = PT_IN_JSON },
    { "partition", NULL, PT_COLUMN_TEXT, .omit = PT_IN_JSON },
    { "file", NULL, PT_COLUMN_TEXT, .omit = PT_IN_CSV },
    { "sheet", NULL, PT_COLUMN_TEXT, .omit = PT_IN_CSV },
    { 0 },
  };
  PtReport *report = pt_report_new (columns);

  for (guint i = 0; i < homework->exercises->len; i++)
    {
      const PtHomeworkExercise *exercise = pt_homework_get_exercise (homework, i);
      const PtContents *solution = exercise->solution;
      g_autoptr (PtLoads) loads = pt_loads_new (solution->graph, solution->partition);
      g_autofree char *groups = spell_partition (solution->graph, solution->partition);

      pt_report_add_text (report, solution->student);
      pt_report_add_text (report, solution->variant);
      pt_report_add_number (report, solution->target);
      pt_report_add_int (report, loads->n_used);
      pt_report_add_number (report, pt_ticks_to_time (solution->graph, loads->tk));
      pt_report_add_text (report, groups);
      add_path (report, exercise, PT_DOCUMENT_SUFFIX);
      add_path (report, exercise, ".pdf");
    }
  return report;
}
