/* The table of exercises. */

#pragma once

#include "teach/homework/pt-homework.h"
#include "text/pt-report.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a row for each exercise. Only the CSV has the answers: it is the key
 * for people, who mark sheets of paper by it. */
PtReport *pt_exercises_report_new (const PtHomework *homework);

G_END_DECLS
