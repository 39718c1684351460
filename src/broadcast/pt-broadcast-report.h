/* The tables of a broadcast. */

#pragma once

#include "broadcast/pt-schedule.h"
#include "text/pt-report.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a row for each level, and a column for each rank. */
PtReport *pt_colors_report_new (const PtTopology *topology);

/* Returns: (transfer full): a row for each stage of the multilevel broadcast from @root. */
PtReport *pt_sets_report_new (const PtTopology *topology, guint root);

/* Returns: (transfer full): a row for each message. */
/* @names may be NULL, or has the number to show for each rank. */
PtReport *pt_messages_report_new (const PtSchedule *schedule, const guint32 *names);

/* Returns: (transfer full): a table with no rows yet, to compare algorithms in. */
PtReport *pt_algorithms_report_new (void);

/* Adds the row of @algorithm, which sends @n_on_level messages on each of @n_levels. */
void pt_algorithms_report_add (PtReport *report,
                               PtBroadcast algorithm,
                               gint64 completion,
                               const guint *n_on_level,
                               guint n_levels);

G_END_DECLS
