/* The tables of marking. @results are of PtResult. */

#pragma once

#include "teach/homework/marking/pt-result.h"
#include "text/pt-report.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a row for each file, and for each student who has none. */
PtReport *pt_marks_report_new (const PtClassMarks *marks);

/* Returns: (transfer full): a row for each student, which Moodle imports as CSV. */
PtReport *pt_gradebook_report_new (const PtHomework *homework, const GPtrArray *results);

/* Returns: (transfer full): the same as the CSV that Canvas imports. It takes no comments. */
GBytes *pt_gradebook_write_canvas (const PtHomework *homework,
                                   const GPtrArray *results,
                                   const PtMarksFile *records);

/* Returns: (transfer full): the window's list: each student, and then each of the @strays, which
 * are the PtMark of nobody's files. Both may be NULL. */
PtReport *pt_class_report_new (const GPtrArray *results, const GPtrArray *strays);

/* Returns: (transfer full): the points for each case of the rule. */
PtReport *pt_rule_report_new (const PtMarksFile *records);

/* Returns: (transfer full): the record of each student whom one of @edits is about. */
PtReport *pt_recorded_report_new (const PtHomework *homework,
                                  const PtMarksFile *records,
                                  const GPtrArray *edits);

G_END_DECLS
