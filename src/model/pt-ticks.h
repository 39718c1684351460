/* Exact arithmetic on weights.
 *
 * A tie reaches the target, and doubles cannot decide ties: 0.1 + 0.2 exceeds 0.6 / 2. So each
 * graph has a tick, the largest power of ten (1 at most, unless the weights are huge) of which all
 * its weights are whole multiples. If that would take the weights of all vertices and arcs together
 * past PT_MAX_TICKS, the tick is the smallest that fits, and the graph is marked as rounded.
 *
 * On a machine the tick is divided into as many parts as make every weight over every speed, and
 * every weight times every factor, whole as well. */

#pragma once

#include "model/pt-graph.h"

G_BEGIN_DECLS

#define PT_MAX_TICKS 1e15

/* Chooses the tick of a graph under construction, and fills in its ticks and sums. */
void pt_ticks_assign (PtGraph *graph);

/* Returns: @ticks in the unit of the graph's weights. */
double pt_ticks_to_time (const PtGraph *graph, gint64 ticks);

/* Returns: @ticks as people read it, in the unit of the graph's weights. */
PtText pt_ticks_show (const PtGraph *graph, gint64 ticks);

/* The same for a lower bound: never rounded up, so that "at least" stays true. */
PtText pt_ticks_show_bound (const PtGraph *graph, gint64 ticks);

/* Returns: (transfer full): a sentence on what was rounded, and how far, in a rounded @graph. */
char *pt_ticks_describe_rounding (const PtGraph *graph);

/* Returns: the largest load that reaches @speedup, that is T1 / @speedup rounded down. @speedup is
 * at least 1, and is read as the decimal that it prints as: 1.1 is exactly 11 / 10. */
gint64 pt_ticks_limit (const PtGraph *graph, double speedup);

/* Returns: T1 / @speedup as people read it: rounded down, with two more decimals than the weights
 * have, and on a machine more if need be. So a load is within the limit just if it looks so. */
PtText pt_ticks_show_limit (const PtGraph *graph, double speedup);

G_END_DECLS
