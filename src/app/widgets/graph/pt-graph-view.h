/* Shows a graph, and lets the user pan and zoom it. It edits nothing: its owner attaches
 * controllers for that. "Screen" points are in the widget's own coordinates.
 *
 * Signals:
 *   "draw-overlay" (cairo_t *cr)   draw over the graph, in screen coordinates
 *   "view-changed" ()              the zoom or the pan has changed
 *   "hover-changed" ()             the pointer is over something else
 *
 * Actions, for buttons and shortcuts inside it: view.zoom-in, view.zoom-out, view.fit. */

#pragma once

#include <gtk/gtk.h>

#include "render/graph/pt-diagram.h"

G_BEGIN_DECLS

#define PT_TYPE_GRAPH_VIEW (pt_graph_view_get_type ())
G_DECLARE_FINAL_TYPE (PtGraphView, pt_graph_view, PT, GRAPH_VIEW, GtkWidget)

GtkWidget *pt_graph_view_new (void);

/* Shows @data, which is copied, or nothing if it is NULL. Cheap enough to call at each motion of a
 * drag. The view stays where it is: call pt_graph_view_fit() for another graph. Marks on vertices
 * or edges that are gone are not drawn. */
void pt_graph_view_set_data (PtGraphView *self, const PtDiagramData *data);

/* A large graph's old picture stays on show while the new one is drawn. This drops it at once, for
 * when it must not be seen any more. So does data that is NULL. */
void pt_graph_view_drop_picture (PtGraphView *self);

/* Returns: (nullable): what is shown. */
const PtDiagram *pt_graph_view_get_diagram (PtGraphView *self);

/* Returns: (nullable): where the labels of the picture are, if it has been drawn as it is now. */
const PtLabels *pt_graph_view_get_labels (PtGraphView *self);

/* Shows the whole graph, and does so again at each resize until the user pans or zooms. */
void pt_graph_view_fit (PtGraphView *self);

/* The same, but of a graded mesh it shows the part that holds nearly all the vertices. */
void pt_graph_view_fit_core (PtGraphView *self);

/* The same for the world box @part. Zeros stand for the whole graph. */
void pt_graph_view_fit_part (PtGraphView *self, PtRect part);

/* Returns: whether the user has left the view alone since pt_graph_view_fit(). */
gboolean pt_graph_view_is_fitted (PtGraphView *self);

/* Returns: the world box that is in view, or zeros if the view is fitted. */
PtRect pt_graph_view_get_zoomed_part (PtGraphView *self);

void pt_graph_view_zoom_in (PtGraphView *self);
void pt_graph_view_zoom_out (PtGraphView *self);

/* Pans as little as brings @vertex into view. */
void pt_graph_view_reveal (PtGraphView *self, guint vertex);

/* Returns: whether Space is held or a pan is under way, when other gestures should do nothing. */
gboolean pt_graph_view_is_panning (PtGraphView *self);

const PtViewport *pt_graph_view_get_viewport (PtGraphView *self);
const PtStyle *pt_graph_view_get_style (PtGraphView *self);

PtPoint pt_graph_view_to_world (PtGraphView *self, PtPoint screen);
PtPoint pt_graph_view_to_screen (PtGraphView *self, PtPoint world);

/* On screen: the radius of a vertex, its centre, and the place of an edge's weight. */
double pt_graph_view_get_radius (PtGraphView *self);
PtPoint pt_graph_view_locate_vertex (PtGraphView *self, guint vertex);
PtPoint pt_graph_view_locate_edge (PtGraphView *self, guint u, guint v);

PtHit pt_graph_view_hit (PtGraphView *self, PtPoint screen);

/* Returns: (transfer full): the ascending guint32 vertices in the box with these screen corners. */
GArray *pt_graph_view_find_in_box (PtGraphView *self, PtPoint corner, PtPoint opposite);

/* Returns: what the pointer is over. The view follows the pointer, and marks that, by itself. */
PtHit pt_graph_view_get_hover (PtGraphView *self);

/* Whether a vertex under the pointer shows the rim from which an edge is dragged. Off at first. */
void pt_graph_view_set_shows_rim (PtGraphView *self, gboolean shows_rim);

/* These copy their arrays. */
void pt_graph_view_set_selection (PtGraphView *self,
                                  const guint32 *vertices,
                                  guint n_vertices,
                                  const PtDiagramEdge *edges,
                                  guint n_edges);
void pt_graph_view_set_lit (PtGraphView *self,
                            const guint32 *vertices,
                            guint n_vertices,
                            const PtDiagramEdge *edges,
                            guint n_edges);

/* Lights the cut edges that @group pays for, whatever the partition becomes; PT_NONE for none.
 * Edges given to pt_graph_view_set_lit() are shown in their place. */
void pt_graph_view_set_lit_group (PtGraphView *self, guint32 group);

/* The ring shows while the view has the keyboard focus. PT_NONE for none. */
void pt_graph_view_set_focus_vertex (PtGraphView *self, guint32 vertex);

G_END_DECLS
