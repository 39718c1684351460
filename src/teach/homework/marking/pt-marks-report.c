#include "teach/homework/marking/pt-marks-report.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "base/pt-number.h"

/* Returns: how far a scored @mark is from the best, in a word or two. */
static PtText
show_gap (const PtMark *mark)
{
  PtText text = { "0" };

  if (mark->grade == PT_GRADE_TOO_MANY)
    g_snprintf (text.text, sizeof text.text, "np +%u", mark->n_groups - mark->best_n_groups);
  else if (mark->tk > mark->best_tk)
    g_snprintf (text.text, sizeof text.text, "Tk +%.20s",
                pt_number_show (mark->tk - mark->best_tk).text);
  return text;
}

static PtEmphasis
get_emphasis (PtGrade grade)
{
  if (grade == PT_GRADE_NOT_RETURNED)
    return PT_EMPHASIS_DIM;
  if (grade <= PT_GRADE_FEWEST)
    return PT_EMPHASIS_SUCCESS;
  return grade <= PT_GRADE_MISSES_TARGET ? PT_EMPHASIS_WARNING : PT_EMPHASIS_ERROR;
}

static void
add_mark (PtReport *report, const PtMark *mark)
{
  gboolean known = mark->student != NULL, scored = mark->attempt != NULL;
  double np = scored ? (double) mark->n_groups : NAN, tk = scored ? mark->tk : NAN;
  double best_np = known ? (double) mark->best_n_groups : NAN;
  double best_tk = known ? mark->best_tk : NAN;

  pt_report_add_text (report, mark->student);
  if (!known)
    pt_report_show_as (report, mark->file);
  pt_report_add_text (report, mark->variant);
  pt_report_add_text (report, pt_grade_to_string (mark->grade));
  pt_report_add_number (report, np);
  pt_report_add_number (report, tk);
  pt_report_add_number (report, best_np);
  pt_report_add_number (report, best_tk);
  pt_report_add_number (report, np - best_np);
  pt_report_add_number (report, tk - best_tk);
  if (scored)
    pt_report_show_as (report, show_gap (mark).text);
  pt_report_add_text (report, pt_grade_get_title (mark->grade));
  pt_report_emphasize (report, get_emphasis (mark->grade));
  pt_report_add_text (report, mark->reason);
  pt_report_add_text (report, mark->file);
}

PtReport *
pt_marks_report_new (const GPtrArray *marks)
{
  const PtReportColumn columns[] = {
    { "student", _ ("Student"), PT_COLUMN_TEXT, 15 },
    { "variant", NULL, PT_COLUMN_TEXT },
    { "verdict", NULL, PT_COLUMN_TEXT },
    { "np", "np", PT_COLUMN_NUMBER, 3 },
    { "tk", "Tk", PT_COLUMN_NUMBER, 4 },
    { "best_np", NULL, PT_COLUMN_NUMBER },
    { "best_tk", NULL, PT_COLUMN_NUMBER },
    { "np_gap", NULL, PT_COLUMN_NUMBER },
    { "tk_gap", _ ("Gap"), PT_COLUMN_NUMBER, 7 },
    { NULL, _ ("Verdict"), PT_COLUMN_TEXT, 19 },
    { "reason", _ ("Reason"), PT_COLUMN_TEXT, 25 },
    { "file", NULL, PT_COLUMN_TEXT },
    { 0 },
  };
  PtReport *report = pt_report_new (columns);

  for (guint i = 0; marks != NULL && i < marks->len; i++)
    add_mark (report, marks->pdata[i]);
  return report;
}
