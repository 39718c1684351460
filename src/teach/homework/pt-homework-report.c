#include "teach/homework/pt-homework-report.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "teach/challenge/pt-judge.h"
#include "teach/challenge/pt-paper-answer.h"
#include "teach/homework/pt-sheet-words.h"

/* An answer that serves most of a class is all but sure to be the key's for one of so many. */
#define N_TRIED_ANSWERS 8U

static void
add_path (PtReport *report,
          const PtHomeworkExercise *exercise,
          const char *folder,
          const char *suffix)
{
  g_autofree char *path = g_strconcat (folder, "/", exercise->stem, suffix, NULL);

  pt_report_add_text (report, path);
}

/* Adds np, Tk and the answer as it is written on the sheet. A swap and a proof only pick tasks. */
static void
add_answer (PtReport *report, const PtContents *solution, PtChallengeKind kind)
{
  g_autoptr (PtGraph) labelled = pt_sheet_dup_graph (solution->graph);
  g_autoptr (PtGraph) graph = pt_graph_new_on_machine (labelled, solution->machine);
  g_autoptr (PtPartition) answer = pt_partition_ref (solution->partition);
  g_autoptr (PtLoads) loads = pt_loads_new (graph, answer);
  gboolean picks = !pt_challenge_kind_is_split (kind);
  g_autofree char *text = NULL;

  if (kind == PT_CHALLENGE_SWAP)
    {
      g_autofree guint32 *moved = g_new (guint32, graph->n_vertices);

      for (guint v = 0; v < graph->n_vertices; v++)
        moved[v] = answer->group[v] != solution->challenge->start->group[v];
      pt_partition_unref (answer);
      answer = pt_partition_new (graph->n_vertices, moved);
    }
  text = picks ? pt_paper_answer_write_group (graph, answer, 1)
               : pt_paper_answer_write (graph, answer);
  pt_report_add_number (report, picks ? NAN : (double) loads->n_used);
  pt_report_add_number (report, picks ? NAN : pt_ticks_to_time (graph, loads->tk));
  pt_report_add_text (report, text);
}

static void
add_exercise (PtReport *report, const PtHomeworkExercise *exercise)
{
  const PtContents *solution = exercise->solution;
  PtChallengeKind kind = pt_challenge_get_kind (solution->challenge);
  gboolean has_target = kind != PT_CHALLENGE_SWAP && !pt_challenge_kind_has_count (kind);

  pt_report_add_text (report, solution->student);
  pt_report_add_text (report, solution->variant);
  pt_report_add_number (report, has_target ? solution->target : NAN);
  add_answer (report, solution, kind);
  for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
    pt_report_add_text (report, exercise->details[d]);
  add_path (report, exercise, PT_HOMEWORK_HANDOUTS_NAME, PT_DOCUMENT_SUFFIX);
  add_path (report, exercise, PT_HOMEWORK_HANDOUTS_NAME, ".pdf");
  add_path (report, exercise, PT_HOMEWORK_PAGES_NAME, ".html");
}

PtReport *
pt_exercises_report_new (const PtHomework *homework)
{
  gboolean has_target = pt_challenge_kind_has_limit (homework->assignment->kind);
  const PtReportColumn columns[] = {
    { "student", _ ("Student"), PT_COLUMN_TEXT },
    { "variant", _ ("Variant"), PT_COLUMN_TEXT },
    { "target", _ ("Target"), PT_COLUMN_REAL, .omit = has_target ? 0 : PT_IN_TERMINAL },
    { "np", NULL, PT_COLUMN_NUMBER, .omit = PT_IN_JSON },
    { "tk", NULL, PT_COLUMN_REAL, .omit = PT_IN_JSON },
    { "partition", NULL, PT_COLUMN_TEXT, .omit = PT_IN_JSON },
    { pt_student_detail_to_string (PT_STUDENT_ID), NULL, PT_COLUMN_TEXT },
    { pt_student_detail_to_string (PT_STUDENT_EMAIL), NULL, PT_COLUMN_TEXT },
    { pt_student_detail_to_string (PT_STUDENT_SIS_ID), NULL, PT_COLUMN_TEXT },
    { pt_student_detail_to_string (PT_STUDENT_LOGIN), NULL, PT_COLUMN_TEXT },
    { pt_student_detail_to_string (PT_STUDENT_SECTION), NULL, PT_COLUMN_TEXT },
    { "file", NULL, PT_COLUMN_TEXT },
    { "sheet", NULL, PT_COLUMN_TEXT, .omit = PT_IN_CSV },
    { "page", NULL, PT_COLUMN_TEXT, .omit = PT_IN_CSV },
    { 0 },
  };
  PtReport *report = pt_report_new (columns);

  for (guint i = 0; i < homework->exercises->len; i++)
    add_exercise (report, pt_homework_get_exercise (homework, i));
  return report;
}

static gboolean
earns_full_marks (const PtHomeworkExercise *exercise, const PtPartition *answer)
{
  const PtContents *solution = exercise->solution;
  g_autoptr (PtJudgement) given = pt_judge (solution, exercise->best, answer);
  g_autoptr (PtJudgement) best = pt_judge (solution, exercise->best, solution->partition);

  return given->is_solved &&
         (solution->challenge->kind != PT_CHALLENGE_FEWEST || given->tk <= best->tk);
}

char *
pt_homework_dup_copying_warning (const PtHomework *homework)
{
  guint n_students = homework->exercises->len, most = 0;

  for (guint i = 0; homework->assignment->varies && i < MIN (n_students, N_TRIED_ANSWERS); i++)
    {
      const PtPartition *answer = pt_homework_get_exercise (homework, i)->solution->partition;
      guint count = 0;

      for (guint other = 0; other < n_students; other++)
        count += earns_full_marks (pt_homework_get_exercise (homework, other), answer);
      most = MAX (most, count);
    }
  if (most < 2 || 2 * most <= n_students)
    return NULL;
  return g_strdup_printf (_ ("The times differ, but one answer earns full marks in %u of the %u "
                             "exercises. Generated exercises are harder to copy."),
                          most, n_students);
}
