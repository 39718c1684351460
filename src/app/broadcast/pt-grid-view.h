/* Shows the grid of a broadcast, and lets the user choose its root and edit it.
 *
 * Up and Down move among processes, boxes and handles. Enter does what a click does, Delete
 * removes, F2 renames, and the Menu key opens the context menu. */

#pragma once

#include <gtk/gtk.h>

#include "render/broadcast/pt-broadcast-diagram.h"
#include "workspace/pages/pt-broadcast-lab.h"

G_BEGIN_DECLS

#define PT_TYPE_GRID_VIEW (pt_grid_view_get_type ())
G_DECLARE_FINAL_TYPE (PtGridView, pt_grid_view, PT, GRID_VIEW, GtkWidget)

/* Shows @diagram, and passes what the user does to @lab. Both are borrowed for good. */
void
pt_grid_view_set_diagram (PtGridView *self, const PtBroadcastDiagram *diagram, PtBroadcastLab *lab);

/* Returns: the box that the picture is drawn in. */
PtRect pt_grid_view_get_box (PtGridView *self);

/* Shows handles that add and remove. */
void pt_grid_view_set_editing (PtGridView *self, gboolean is_editing);

/* Call it when anything but the diagram's position has changed. For that, a redraw is enough. */
void pt_grid_view_refresh (PtGridView *self);

G_END_DECLS
