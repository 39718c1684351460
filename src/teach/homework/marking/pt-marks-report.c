#include "teach/homework/marking/pt-marks-report.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "text/pt-cells.h"

/* Returns: how far a scored @mark is from the best, in a word or two. */
static PtText
show_gap (const PtMark *mark)
{
  PtText text = { "0" };

  if (mark->grade == PT_GRADE_TOO_MANY)
    g_snprintf (text.text, sizeof text.text, "np +%.0f", mark->n_groups - mark->best_n_groups);
  else if (mark->tk > mark->best_tk)
    g_snprintf (text.text, sizeof text.text, "Tk +%.20s",
                pt_number_show (mark->tk - mark->best_tk).text);
  return text;
}

static PtEmphasis
get_emphasis (PtGrade grade, PtMarkFlags flags)
{
  if (flags & PT_MARK_COPIED)
    return PT_EMPHASIS_ERROR;
  if (grade <= PT_GRADE_FEWEST)
    return PT_EMPHASIS_SUCCESS;
  if (flags & PT_MARK_BY_HAND)
    return PT_EMPHASIS_STRONG;
  if (grade == PT_GRADE_NOT_RETURNED || flags & PT_MARK_UNTOUCHED)
    return PT_EMPHASIS_DIM;
  return grade <= PT_GRADE_WRONG_ANSWER ? PT_EMPHASIS_WARNING : PT_EMPHASIS_ERROR;
}

/* For people. A flag stands in place of a verdict that it explains. */
static void
add_verdict (PtReport *report, const PtMark *mark, PtMarkFlags flags)
{
  g_autofree char *flagged = pt_mark_flags_dup_title (flags);
  gboolean is_explained = mark->answer == NULL || flags & PT_MARK_UNTOUCHED;
  g_autofree char *both = g_strjoin (" · ", pt_grade_get_title (mark->grade), flagged, NULL);

  pt_report_add_text (report, flagged != NULL && is_explained ? flagged : both);
  pt_report_emphasize (report, get_emphasis (mark->grade, flags));
}

static void
add_flags (PtReport *report, PtMarkFlags flags)
{
  g_autofree char *words = pt_mark_flags_dup_string (flags);

  pt_report_add_text (report, words);
}

static void
add_mark (PtReport *report, const PtMark *mark)
{
  const PtContents *solution = mark->solution;
  g_autofree char *reason = g_strjoin (" ", mark->reason, mark->by_hand, NULL);

  pt_report_add_text (report, solution != NULL ? solution->student : NULL);
  if (solution == NULL)
    pt_report_show_as (report, mark->file);
  pt_report_add_text (report, solution != NULL ? solution->variant : NULL);
  pt_report_add_text (report, pt_grade_to_string (mark->grade));
  pt_report_add_number (report, mark->n_groups);
  pt_report_add_number (report, mark->tk);
  pt_report_add_number (report, mark->best_n_groups);
  pt_report_add_number (report, mark->best_tk);
  pt_report_add_number (report, mark->n_groups - mark->best_n_groups);
  pt_report_add_number (report, mark->tk - mark->best_tk);
  if (!isnan (mark->tk))
    pt_report_show_as (report, show_gap (mark).text);
  add_verdict (report, mark, mark->flags);
  pt_report_add_text (report, reason);
  pt_report_add_text (report, mark->file);
  add_flags (report, mark->flags);
}

PtReport *
pt_marks_report_new (const PtClassMarks *marks)
{
  const PtReportColumn columns[] = {
    { "student", _ ("Student"), PT_COLUMN_TEXT },
    { "variant", NULL, PT_COLUMN_TEXT },
    { "verdict", NULL, PT_COLUMN_TEXT },
    { "np", "np", PT_COLUMN_NUMBER },
    { "tk", "Tk", PT_COLUMN_NUMBER },
    { "best_np", NULL, PT_COLUMN_NUMBER },
    { "best_tk", NULL, PT_COLUMN_NUMBER },
    { "np_gap", NULL, PT_COLUMN_NUMBER },
    { "tk_gap", _ ("Gap"), PT_COLUMN_NUMBER },
    { NULL, _ ("Verdict"), PT_COLUMN_TEXT },
    { "reason", _ ("Reason"), PT_COLUMN_TEXT },
    { "file", NULL, PT_COLUMN_TEXT },
    { "flags", NULL, PT_COLUMN_TEXT },
    { 0 },
  };
  PtReport *report = pt_report_new (columns);

  for (guint i = 0; i < marks->rows->len; i++)
    add_mark (report, marks->rows->pdata[i]);
  return report;
}

static void
add_points (PtReport *report, const PtResult *result)
{
  pt_report_add_number (report, result->points);
  if (result->is_overridden)
    pt_report_emphasize (report, PT_EMPHASIS_STRONG);
  if (pt_result_is_waiting (result))
    pt_report_show_as (report, "?");
}

PtReport *
pt_gradebook_report_new (const PtHomework *homework, const GPtrArray *results)
{
  const PtReportColumn columns[] = {
    { "student", _ ("Student"), PT_COLUMN_TEXT },
    { "id", NULL, PT_COLUMN_TEXT },
    { "email", NULL, PT_COLUMN_TEXT },
    { "login", NULL, PT_COLUMN_TEXT },
    { NULL, _ ("Verdict"), PT_COLUMN_TEXT },
    { "points", C_ ("homework", "Points"), PT_COLUMN_REAL },
    { "comment", _ ("Comment"), PT_COLUMN_TEXT },
    { "verdict", NULL, PT_COLUMN_TEXT },
    { "flags", NULL, PT_COLUMN_TEXT },
    { "overridden", NULL, PT_COLUMN_BOOLEAN },
    { "variant", NULL, PT_COLUMN_TEXT },
    { 0 },
  };
  PtReport *report = pt_report_new (columns);

  for (guint i = 0; i < results->len; i++)
    {
      const PtHomeworkExercise *exercise = pt_homework_get_exercise (homework, i);
      const PtResult *result = results->pdata[i];
      char *const *details = exercise->details;

      pt_report_add_text (report, exercise->solution->student);
      pt_report_add_text (report,
                          details[details[PT_STUDENT_ID] ? PT_STUDENT_ID : PT_STUDENT_SIS_ID]);
      pt_report_add_text (report, details[PT_STUDENT_EMAIL]);
      pt_report_add_text (report, details[PT_STUDENT_LOGIN]);
      add_verdict (report, result->mark, result->flags);
      add_points (report, result);
      pt_report_add_text (report, result->comment);
      pt_report_add_text (report, pt_grade_to_string (result->mark->grade));
      add_flags (report, result->flags);
      pt_report_add_int (report, result->is_overridden);
      pt_report_add_text (report, exercise->solution->variant);
    }
  return report;
}

static PtText
write_points (double points)
{
  return isnan (points) ? (PtText){ "" } : pt_number_write (points);
}

/* Canvas wants these English headings in this order, and takes any further column for an
 * assignment. */
GBytes *
pt_gradebook_write_canvas (const PtHomework *homework,
                           const GPtrArray *results,
                           const PtMarksFile *records)
{
  static const PtStudentDetail order[] = { PT_STUDENT_ID, PT_STUDENT_SIS_ID, PT_STUDENT_LOGIN,
                                           PT_STUDENT_SECTION };
  const char *title = homework->assignment->title;
  GString *csv = g_string_new (NULL);

  pt_cells_append_row (csv, "Student", "ID", "SIS User ID", "SIS Login ID", "Section",
                       title != NULL ? title : _ ("Homework"), NULL);
  pt_cells_append_row (csv, "Points Possible", "", "", "", "",
                       write_points (records->rule[PT_GRADE_OPTIMAL]).text, NULL);
  for (guint i = 0; i < results->len; i++)
    {
      const PtHomeworkExercise *exercise = pt_homework_get_exercise (homework, i);
      const PtResult *result = results->pdata[i];
      const char *cells[G_N_ELEMENTS (order)];

      for (gsize c = 0; c < G_N_ELEMENTS (order); c++)
        cells[c] = exercise->details[order[c]] != NULL ? exercise->details[order[c]] : "";
      pt_cells_append_row (csv, exercise->solution->student, cells[0], cells[1], cells[2], cells[3],
                           write_points (result->points).text, NULL);
    }
  return g_string_free_to_bytes (csv);
}

PtReport *
pt_class_report_new (const GPtrArray *results, const GPtrArray *strays)
{
  const PtReportColumn columns[] = {
    { NULL, _ ("Student"), PT_COLUMN_TEXT, 9 },
    { NULL, _ ("Verdict"), PT_COLUMN_TEXT, 11 },
    { NULL, C_ ("homework", "Points"), PT_COLUMN_REAL, 4 },
    { 0 },
  };
  PtReport *report = pt_report_new (columns);

  for (guint i = 0; results != NULL && i < results->len; i++)
    {
      const PtResult *result = results->pdata[i];

      pt_report_add_text (report, result->mark->solution->student);
      add_verdict (report, result->mark, result->flags);
      add_points (report, result);
    }
  for (guint i = 0; strays != NULL && i < strays->len; i++)
    {
      const PtMark *mark = strays->pdata[i];

      pt_report_add_text (report, mark->file);
      pt_report_emphasize (report, PT_EMPHASIS_DIM);
      add_verdict (report, mark, mark->flags);
      pt_report_add_number (report, NAN);
    }
  return report;
}

PtReport *
pt_rule_report_new (const PtMarksFile *records)
{
  const PtReportColumn columns[] = {
    { "verdict", _ ("Verdict"), PT_COLUMN_TEXT },
    { "points", C_ ("homework", "Points"), PT_COLUMN_REAL },
    { 0 },
  };
  PtReport *report = pt_report_new (columns);

  for (guint i = 0; i < PT_RULE_N_CASES; i++)
    {
      pt_report_add_text (report, pt_rule_case_to_string (i));
      pt_report_add_number (report, records->rule[i]);
    }
  return report;
}

PtReport *
pt_recorded_report_new (const PtHomework *homework,
                        const PtMarksFile *records,
                        const GPtrArray *edits)
{
  const PtReportColumn columns[] = {
    { "student", _ ("Student"), PT_COLUMN_TEXT },
    { "variant", NULL, PT_COLUMN_TEXT },
    { "answer", _ ("Answer"), PT_COLUMN_TEXT },
    { "verdict", _ ("Verdict"), PT_COLUMN_TEXT },
    { "points", C_ ("homework", "Points"), PT_COLUMN_REAL },
    { "comment", _ ("Comment"), PT_COLUMN_TEXT },
    { 0 },
  };
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  PtReport *report = pt_report_new (columns);

  for (guint i = 0; i < edits->len; i++)
    {
      const PtRecordEdit *edit = edits->pdata[i];
      g_autoptr (PtMark) mark = NULL;
      const PtRecord *record;

      if (edit->solution == NULL || !g_hash_table_add (seen, edit->solution))
        continue;
      record = pt_marks_file_get (records, edit->solution->variant);
      if (record->answer != NULL)
        mark = pt_mark_new_typed (homework, edit->index, record->answer, NULL);
      pt_report_add_text (report, edit->solution->student);
      pt_report_add_text (report, edit->solution->variant);
      pt_report_add_text (report, record->answer);
      pt_report_add_text (report, mark != NULL ? pt_grade_to_string (mark->grade) : NULL);
      if (mark != NULL)
        pt_report_show_as (report, pt_grade_get_title (mark->grade));
      pt_report_add_number (report, mark != NULL && isnan (record->points)
                                        ? records->rule[mark->grade]
                                        : record->points);
      pt_report_add_text (report, record->comment);
    }
  return report;
}
