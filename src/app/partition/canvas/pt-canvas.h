/* The graph as the user edits it: a PtGraphView with every gesture of Draw and Assign mode.
 *
 * Signals:
 *   "brush-changed" ()     the brush is taken up or put down
 *   "hover-changed" ()     the pointer is over something else
 *   "preview-changed" ()   dragged vertices are over another group, or over none
 *   "find-group" (const graphene_point_t *point) -> guint
 *                          vertices are dragged to this point outside the canvas; returns the group
 *                          that stands there plus one, or 0 */

#pragma once

#include <gtk/gtk.h>

#include "render/pt-draw.h"
#include "workspace/scenes/pt-workspace-scene.h"

G_BEGIN_DECLS

#define PT_TYPE_CANVAS (pt_canvas_get_type ())
G_DECLARE_FINAL_TYPE (PtCanvas, pt_canvas, PT, CANVAS, GtkWidget)

void pt_canvas_set_workspace (PtCanvas *self, PtWorkspace *workspace);

/* Returns: its actions, which it has as "canvas" and its page may share. */
GActionGroup *pt_canvas_get_actions (PtCanvas *self);

/* See pt_graph_view_get_zoomed_part(). */
PtRect pt_canvas_get_zoomed_part (PtCanvas *self);

/* Its tool and its zoom. Showing a scene also moves the vertices there from where they were. */
void pt_canvas_capture_scene (PtCanvas *self, PtSceneView *view);
void pt_canvas_show_scene (PtCanvas *self, const PtSceneView *view);

/* The brush is a group, or PT_NONE. Taking it up switches to Assign mode. */
guint32 pt_canvas_get_brush (PtCanvas *self);
void pt_canvas_set_brush (PtCanvas *self, guint32 group);

/* Lights the edges that @group pays for; PT_NONE for none. */
void pt_canvas_light_group (PtCanvas *self, guint32 group);

/* The vertex @u or, unless @v is PT_NONE, the edge from it to @v. @u is PT_NONE for nothing. */
void pt_canvas_light (PtCanvas *self, guint32 u, guint32 v);
void pt_canvas_get_hover (PtCanvas *self, guint32 *u, guint32 *v);

/* Returns: (nullable): the partition that letting go of the drag would make, and the @group that
 * the dragged vertices would go to. */
const PtPartition *pt_canvas_get_preview (PtCanvas *self, guint32 *group);

/* Shows a message in the line under the graph, until the next change. */
void pt_canvas_say (PtCanvas *self, gboolean is_error, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Cancels the edit or drag under way, or else puts the brush down.
 *
 * Returns: whether there was one. */
gboolean pt_canvas_escape (PtCanvas *self);

G_END_DECLS
