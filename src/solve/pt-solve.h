/* The solver's entry points. Both calls are synchronous and may run on any thread. @counters and
 * @cancellable may be NULL; other threads may read @counters meanwhile. Once cancelled or out of
 * time they return, within 100 ms, the best so far with its bounds. Every answer and curve that
 * they give out has passed src/verify.
 *
 * If the graph has a machine, partitions hold ranks and np counts the ranks in use. */

#pragma once

#include <gio/gio.h>

#include "model/pt-answer.h"
#include "model/pt-counters.h"
#include "model/pt-curve.h"
#include "solve/pt-curve-focus.h"

G_BEGIN_DECLS

/* Finds the fewest groups that reach @goal's speedup, or the least Tk on its number of groups.
 *
 * Returns: (transfer full): the answer, or NULL with @error set if @goal cannot be posed. */
PtAnswer *pt_solve (const PtGraph *graph,
                    const PtGoal *goal,
                    PtCounters *counters,
                    GCancellable *cancellable,
                    GError **error);

/* Told of the curve so far whenever it improves: on a solver's thread, one call at a time. */
typedef void (*PtCurveFunc) (const PtCurve *curve, gpointer user_data);

/* Finds the least Tk for each np up to @goal's number of groups, or for all np if that is 0. On a
 * large graph it samples them, most densely where the curve crosses @goal's speedup, if it has one.
 * @goal's method is ignored, and @on_change may be NULL.
 *
 * Returns: (transfer full): the curve, or NULL with @error set if @goal cannot be posed. */
PtCurve *pt_solve_curve (const PtGraph *graph,
                         const PtGoal *goal,
                         PtCurveFunc on_change,
                         gpointer user_data,
                         GCancellable *cancellable,
                         GError **error);

/* The same, working hardest where @focus says. */
PtCurve *pt_solve_curve_with_focus (const PtGraph *graph,
                                    const PtGoal *goal,
                                    const PtCurveFocus *focus,
                                    PtCurveFunc on_change,
                                    gpointer user_data,
                                    GCancellable *cancellable,
                                    GError **error);

G_END_DECLS
