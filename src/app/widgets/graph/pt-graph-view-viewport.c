/* Which part of the graph the view shows, and where things are on screen. */

#include <math.h>

#include "app/widgets/graph/pt-graph-view-private.h"

#define ZOOM_STEP 1.4

static gboolean
emit_view_changed (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  pt_graph_view_update_hover (PT_GRAPH_VIEW (widget));
  g_signal_emit_by_name (widget, "view-changed");
  return G_SOURCE_REMOVE;
}

static void
set_viewport (PtGraphView *self, PtViewport viewport)
{
  self->viewport = viewport;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  /* Handlers change other widgets, which GTK forbids while it lays them out. */
  if (self->allocating)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), emit_view_changed, NULL, NULL);
  else
    emit_view_changed (GTK_WIDGET (self), NULL, NULL);
}

static PtViewport
get_fitted_viewport (PtGraphView *self)
{
  PtViewport viewport = self->viewport;

  if (self->diagram == NULL || viewport.width < 1 || viewport.height < 1)
    return viewport;
  return pt_diagram_fit (self->diagram, pt_graph_view_get_style (self), viewport.width,
                         viewport.height);
}

void
pt_graph_view_move (GtkWidget *widget, double factor, PtPoint centre, PtPoint shift)
{
  PtGraphView *self = PT_GRAPH_VIEW (widget);
  PtViewport viewport = self->viewport;

  if (factor != 1)
    {
      double fitted = get_fitted_viewport (self).zoom;
      double least = MIN (viewport.zoom, MIN (fitted / 3, 0.25));
      double most = MAX (viewport.zoom, MAX (4 * fitted, 8));

      pt_viewport_zoom_at (&viewport, CLAMP (viewport.zoom * factor, least, most), centre);
    }
  viewport.origin.x += shift.x;
  viewport.origin.y += shift.y;
  self->fitted = self->shows_core = FALSE;
  set_viewport (self, viewport);
}

static PtViewport
get_core_viewport (PtGraphView *self)
{
  PtViewport viewport = self->viewport;
  PtPoint centre = pt_rect_get_centre (self->core);

  if (viewport.width < 1 || viewport.height < 1)
    return viewport;
  viewport.zoom = MIN (viewport.width / self->core.width, viewport.height / self->core.height);
  viewport.origin = (PtPoint){ viewport.width / 2 - centre.x * viewport.zoom,
                               viewport.height / 2 - centre.y * viewport.zoom };
  return viewport;
}

void
pt_graph_view_refit (PtGraphView *self)
{
  set_viewport (self, self->fitted       ? get_fitted_viewport (self)
                      : self->shows_core ? get_core_viewport (self)
                                         : self->viewport);
}

void
pt_graph_view_fit (PtGraphView *self)
{
  g_return_if_fail (PT_IS_GRAPH_VIEW (self));

  self->fitted = TRUE;
  self->shows_core = FALSE;
  pt_graph_view_refit (self);
}

void
pt_graph_view_fit_core (PtGraphView *self)
{
  g_return_if_fail (PT_IS_GRAPH_VIEW (self));

  self->shows_core = self->diagram != NULL && pt_diagram_find_core (self->diagram, &self->core);
  self->fitted = !self->shows_core;
  pt_graph_view_refit (self);
}

void
pt_graph_view_fit_part (PtGraphView *self, PtRect part)
{
  self->core = part;
  self->shows_core = part.width > 0;
  self->fitted = !self->shows_core;
  pt_graph_view_refit (self);
}

gboolean
pt_graph_view_is_fitted (PtGraphView *self)
{
  return self->fitted;
}

PtRect
pt_graph_view_get_zoomed_part (PtGraphView *self)
{
  const PtViewport *viewport = &self->viewport;
  PtPoint corner = pt_viewport_to_world (viewport, (PtPoint){ 0, 0 });

  if (self->fitted || viewport->width < 1 || viewport->height < 1)
    return (PtRect){ 0 };
  return (PtRect){ corner.x, corner.y, viewport->width / viewport->zoom,
                   viewport->height / viewport->zoom };
}

static gboolean
has_vertex (PtGraphView *self, guint vertex)
{
  return self->diagram != NULL && vertex < pt_diagram_get_data (self->diagram)->graph->n_vertices;
}

/* Returns: the middle of the selected vertices if that is in view, and otherwise of the view. */
static PtPoint
find_zoom_centre (PtGraphView *self)
{
  PtRect visible = pt_viewport_get_rect (&self->viewport);
  gsize size = 0;
  const guint32 *vertices =
      self->selected.vertices != NULL ? g_bytes_get_data (self->selected.vertices, &size) : NULL;
  gsize count = size / sizeof *vertices;
  PtPoint middle = { 0 };

  for (gsize i = 0; i < count && has_vertex (self, vertices[i]); i++)
    {
      PtPoint at = pt_graph_view_locate_vertex (self, vertices[i]);

      middle.x += at.x / (double) count;
      middle.y += at.y / (double) count;
    }
  return count > 0 && pt_rect_contains (visible, middle) ? middle : pt_rect_get_centre (visible);
}

static void
zoom_by (PtGraphView *self, double factor)
{
  pt_graph_view_move (GTK_WIDGET (self), factor, find_zoom_centre (self), (PtPoint){ 0 });
}

void
pt_graph_view_zoom_in (PtGraphView *self)
{
  zoom_by (self, ZOOM_STEP);
}

void
pt_graph_view_zoom_out (PtGraphView *self)
{
  zoom_by (self, 1 / ZOOM_STEP);
}

void
pt_graph_view_reveal (PtGraphView *self, guint vertex)
{
  PtPoint at = pt_graph_view_locate_vertex (self, vertex);
  double radius = pt_graph_view_get_radius (self), margin = radius + 10;
  PtRect clear = pt_viewport_get_rect (&self->viewport);

  if (clear.width < 4 * margin || clear.height < 4 * margin ||
      pt_rect_contains (pt_rect_grow (clear, -radius), at))
    return;

  clear = pt_rect_grow (clear, -2 * margin);
  pt_graph_view_move (GTK_WIDGET (self), 1, at,
                      (PtPoint){ CLAMP (at.x, clear.x, clear.x + clear.width) - at.x,
                                 CLAMP (at.y, clear.y, clear.y + clear.height) - at.y });
}

gboolean
pt_graph_view_is_panning (PtGraphView *self)
{
  return pt_pan_zoom_is_panning (self->pan_zoom);
}

const PtViewport *
pt_graph_view_get_viewport (PtGraphView *self)
{
  return &self->viewport;
}

PtPoint
pt_graph_view_to_world (PtGraphView *self, PtPoint screen)
{
  return pt_viewport_to_world (&self->viewport, screen);
}

PtPoint
pt_graph_view_to_screen (PtGraphView *self, PtPoint world)
{
  return pt_viewport_to_screen (&self->viewport, world);
}

double
pt_graph_view_get_radius (PtGraphView *self)
{
  if (self->diagram == NULL)
    return PT_VERTEX_RADIUS;
  return pt_diagram_get_radius (self->diagram, pt_graph_view_get_style (self), self->viewport.zoom);
}

PtPoint
pt_graph_view_locate_vertex (PtGraphView *self, guint vertex)
{
  g_return_val_if_fail (has_vertex (self, vertex), (PtPoint){ 0 });

  return pt_graph_view_to_screen (self, pt_diagram_get_position (self->diagram, vertex));
}

PtPoint
pt_graph_view_locate_edge (PtGraphView *self, guint u, guint v)
{
  PtRenderRequest request = pt_graph_view_get_request (self);

  g_return_val_if_fail (has_vertex (self, u) && has_vertex (self, v), (PtPoint){ 0 });

  return pt_overlay_locate_edge (self->diagram, pt_diagram_cache_get_labels (self->cache, &request),
                                 &self->viewport, (PtDiagramEdge){ u, v });
}

PtHit
pt_graph_view_hit (PtGraphView *self, PtPoint screen)
{
  if (self->diagram == NULL)
    return PT_NO_HIT;
  return pt_diagram_hit (self->diagram, pt_graph_view_get_style (self), &self->viewport, screen);
}

GArray *
pt_graph_view_find_in_box (PtGraphView *self, PtPoint corner, PtPoint opposite)
{
  PtPoint a = pt_graph_view_to_world (self, corner), b = pt_graph_view_to_world (self, opposite);

  if (self->diagram == NULL)
    return g_array_new (FALSE, FALSE, sizeof (guint32));
  return pt_diagram_find_in_box (self->diagram, (PtRect){ MIN (a.x, b.x), MIN (a.y, b.y),
                                                          fabs (a.x - b.x), fabs (a.y - b.y) });
}
