/* What the view marks: the hover, the selection, the focus, and what is lit. */

#include "app/widgets/graph/pt-graph-view-private.h"

void
pt_graph_view_update_hover (PtGraphView *self)
{
  PtHit hit = self->has_pointer && !pt_graph_view_is_panning (self)
                  ? pt_graph_view_hit (self, self->pointer)
                  : PT_NO_HIT;

  if (hit.kind == self->hover.kind && hit.vertex == self->hover.vertex &&
      hit.other == self->hover.other)
    return;

  self->hover = hit;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "hover-changed");
}

PtHit
pt_graph_view_get_hover (PtGraphView *self)
{
  return self->hover;
}

void
pt_graph_view_set_shows_rim (PtGraphView *self, gboolean shows_rim)
{
  g_return_if_fail (PT_IS_GRAPH_VIEW (self));

  self->shows_rim = shows_rim;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Equal content keeps its address, and so the cached picture stays valid. */
static void
set_items (PtGraphView *self, GBytes **slot, gconstpointer items, gsize size)
{
  g_autoptr (GBytes) fresh = g_bytes_new (items, size);

  if (*slot != NULL && g_bytes_equal (*slot, fresh))
    return;

  g_clear_pointer (slot, g_bytes_unref);
  *slot = g_steal_pointer (&fresh);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pt_graph_view_set_selection (PtGraphView *self,
                             const guint32 *vertices,
                             guint n_vertices,
                             const PtDiagramEdge *edges,
                             guint n_edges)
{
  g_return_if_fail (PT_IS_GRAPH_VIEW (self));

  set_items (self, &self->selected.vertices, vertices, n_vertices * sizeof *vertices);
  set_items (self, &self->selected.edges, edges, n_edges * sizeof *edges);
}

void
pt_graph_view_set_lit (PtGraphView *self,
                       const guint32 *vertices,
                       guint n_vertices,
                       const PtDiagramEdge *edges,
                       guint n_edges)
{
  g_return_if_fail (PT_IS_GRAPH_VIEW (self));

  set_items (self, &self->lit.vertices, vertices, n_vertices * sizeof *vertices);
  set_items (self, &self->lit.edges, edges, n_edges * sizeof *edges);
}

void
pt_graph_view_update_paid_edges (PtGraphView *self)
{
  GArray *edges;
  gsize size;

  pt_shared_marks_clear (&self->paid);
  if (self->diagram == NULL || self->lit_group == PT_NONE)
    return;

  edges = pt_overlay_list_paid_edges (self->diagram, self->lit_group);
  size = edges->len * sizeof (PtDiagramEdge);
  self->paid.edges = g_bytes_new_take (g_array_free (edges, FALSE), size);
}

void
pt_graph_view_set_lit_group (PtGraphView *self, guint32 group)
{
  g_return_if_fail (PT_IS_GRAPH_VIEW (self));

  if (group == self->lit_group)
    return;

  self->lit_group = group;
  pt_graph_view_update_paid_edges (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pt_graph_view_set_focus_vertex (PtGraphView *self, guint32 vertex)
{
  g_return_if_fail (PT_IS_GRAPH_VIEW (self));

  self->focus_vertex = vertex;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
