/* The numbers behind the bars and the curve. */

#pragma once

#include "model/analysis/pt-frozen-curve.h"
#include "model/pt-curve.h"
#include "model/pt-loads.h"
#include "text/pt-report.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a row for each group of @partition, with its times and its first few
 *   vertices. An empty group has one only if @with_empty, and never on a machine, where each row
 *   also has its rank and host. @partition may be NULL, for no rows. */
PtReport *
pt_loads_report_new (const PtGraph *graph, const PtPartition *partition, gboolean with_empty);

/* Adds the column `partition`, whose groups count from 1. On a machine they are just those in use,
 * and the column `ranks` follows with the rank of each. People see that under @title, if any. */
void pt_report_add_partition_columns (PtReport *report, const PtGraph *graph, const char *title);

/* Adds the cells of those columns. @partition may be NULL. */
void pt_report_add_partition (PtReport *report, const PtGraph *graph, const PtPartition *partition);

/* Returns: (transfer full): a row for each point. */
PtReport *pt_curve_report_new (const PtGraph *graph, const PtCurve *curve);

/* Returns: (transfer full): a row for each point of each PtFrozenCurve in @curves. In CSV it has
 * the same columns as the last, and then the efficiency, and the name and the cost of the row's
 * curve. */
PtReport *pt_curves_report_new (const GPtrArray *curves);

G_END_DECLS
