/* The table of marks. */

#pragma once

#include "teach/homework/marking/pt-homework-mark.h"
#include "text/pt-report.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a row for each of @marks, which may be NULL. */
PtReport *pt_marks_report_new (const GPtrArray *marks);

G_END_DECLS
