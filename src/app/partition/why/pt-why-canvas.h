/* The graph of the Why view. It shows the picture of the step, and picks tasks for the trial:
 * by a click, by a box, or with the arrow keys and Enter. */

#pragma once

#include "app/widgets/graph/pt-graph-view.h"
#include "workspace/why/pt-why.h"

G_BEGIN_DECLS

/* Makes @view that, for as long as it lives. */
void pt_why_canvas_attach (PtGraphView *view, PtWhy *why, PtWorkspace *workspace);

G_END_DECLS
