/* The Processors view: the shown partition with each processor as one circle. */

#pragma once

#include <adwaita.h>

#include "render/pt-draw.h"
#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

#define PT_TYPE_PROCESSORS_VIEW (pt_processors_view_get_type ())
G_DECLARE_FINAL_TYPE (PtProcessorsView, pt_processors_view, PT, PROCESSORS_VIEW, AdwBin)

/* Call it once, before the view is shown. @workspace outlives the view. */
void pt_processors_view_set_workspace (PtProcessorsView *self, PtWorkspace *workspace);

/* See pt_graph_view_get_zoomed_part(). */
PtRect pt_processors_view_get_zoomed_part (PtProcessorsView *self);
void pt_processors_view_fit_part (PtProcessorsView *self, PtRect part);

G_END_DECLS
