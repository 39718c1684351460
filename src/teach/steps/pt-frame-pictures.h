/* The pictures of one step of a method, for slides. */

#pragma once

#include "render/charts/pt-plot.h"
#include "teach/steps/pt-frame.h"

G_BEGIN_DECLS

/* @diagram is that of @frame, and @plot is the curve that goes with it, or NULL. Copies or
 * references all three, in O(n + m). @view is as in PtFigureData, and @target is the speedup that
 * the limit comes from.
 *
 * Returns: (transfer full): a PtPicture of the graph with what the method draws over it; then of
 *   the bars, the curve and the chart, where the step has them. */
GPtrArray *pt_frame_list_pictures (const PtFrame *frame,
                                   const PtDiagram *diagram,
                                   PtRect view,
                                   double target,
                                   const PtPlotData *plot);

G_END_DECLS
