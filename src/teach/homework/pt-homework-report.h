/* What the lecturer is told of the exercises. */

#pragma once

#include "teach/homework/pt-homework.h"
#include "text/pt-report.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a row for each exercise. Only the CSV has the answers: it is the key
 * for people, who mark sheets of paper by it. */
PtReport *pt_exercises_report_new (const PtHomework *homework);

/* Returns: (transfer full) (nullable): a warning if the times were varied, and yet one answer
 * earns full marks for most of the class. It judges each student a few times. */
char *pt_homework_dup_copying_warning (const PtHomework *homework);

G_END_DECLS
