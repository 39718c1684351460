/* Sets what a method has found beside the curve, which knows the best. */

#pragma once

#include "model/pt-curve.h"
#include "teach/steps/pt-trace.h"

G_BEGIN_DECLS

/* @frame has concluded. @curve keeps the pins only if the method does.
 *
 * Returns: (transfer full) (nullable): a translated sentence or two, unless @curve has nothing to
 *   compare with. */
char *
pt_outcome_dup_comparison (const PtTraceSetup *setup, const PtFrame *frame, const PtCurve *curve);

/* The groups of @frame, which has concluded on identical processors, finish at @placed_tk on the
 * machine of @graph. @curve is that of @graph.
 *
 * Returns: (transfer full): translated sentences. */
char *pt_outcome_dup_placement (const PtFrame *frame,
                                const PtGraph *graph,
                                gint64 placed_tk,
                                const PtCurve *curve);

/* Returns: (transfer full): what the binary search of @frame has seen of @curve: the classes that
 *   it has searched to their end or, once it has concluded, all. */
PtCurve *pt_outcome_dup_seen (const PtFrame *frame, const PtCurve *curve);

G_END_DECLS
