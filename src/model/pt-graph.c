#include "model/pt-graph.h"

#include "model/pt-graph-builder.h"

PtGraph *
pt_graph_ref (const PtGraph *self)
{
  return g_atomic_rc_box_acquire ((PtGraph *) self);
}

static void
clear_graph (gpointer data)
{
  PtGraph *self = data;

  g_free (self->vertex_ticks);
  g_free (self->arc_ticks);
  if (self->plain != NULL)
    {
      /* All else is borrowed from the plain graph. */
      g_free (self->startup_ticks);
      g_clear_pointer (&self->machine, pt_topology_unref);
      pt_graph_unref (self->plain);
      return;
    }
  g_free (self->first_arc);
  g_free (self->neighbour);
  g_free (self->names);
  g_free (self->vertex_weight);
  g_free (self->arc_weight);
}

void
pt_graph_unref (PtGraph *self)
{
  g_atomic_rc_box_release_full (self, clear_graph);
}

const char *
pt_graph_get_name (const PtGraph *self, guint vertex, PtText *scratch)
{
  g_return_val_if_fail (vertex < self->n_vertices, "");

  if (self->names != NULL)
    return self->names[vertex];
  g_snprintf (scratch->text, sizeof scratch->text, "%u", vertex + 1);
  return scratch->text;
}

guint32
pt_graph_find_vertex (const PtGraph *self, const char *name)
{
  PtText scratch;

  g_return_val_if_fail (name != NULL, PT_NONE);

  for (guint v = 0; v < self->n_vertices; v++)
    if (g_str_equal (pt_graph_get_name (self, v, &scratch), name))
      return v;
  return PT_NONE;
}

guint32
pt_graph_find_arc (const PtGraph *self, guint u, guint v)
{
  guint32 low = self->first_arc[u];
  guint32 high = self->first_arc[u + 1];

  g_assert (u < self->n_vertices && v < self->n_vertices);

  while (low < high)
    {
      guint32 middle = low + (high - low) / 2;

      if (self->neighbour[middle] == v)
        return middle;
      if (self->neighbour[middle] < v)
        low = middle + 1;
      else
        high = middle;
    }
  return PT_NONE;
}

double
pt_graph_get_edge_weight (const PtGraph *self, guint u, guint v)
{
  guint32 arc;

  g_return_val_if_fail (u < self->n_vertices && v < self->n_vertices, 0);

  arc = pt_graph_find_arc (self, u, v);
  return arc == PT_NONE ? 0 : self->arc_weight[arc];
}

gboolean
pt_graph_equal (const PtGraph *a, const PtGraph *b)
{
  PtText name_a, name_b;

  if (a->n_vertices != b->n_vertices || a->n_edges != b->n_edges ||
      !pt_topology_equal (a->machine, b->machine))
    return FALSE;
  for (guint v = 0; v < a->n_vertices; v++)
    if (a->vertex_weight[v] != b->vertex_weight[v] || a->first_arc[v] != b->first_arc[v] ||
        !g_str_equal (pt_graph_get_name (a, v, &name_a), pt_graph_get_name (b, v, &name_b)))
      return FALSE;
  for (guint arc = 0; arc < 2 * a->n_edges; arc++)
    if (a->neighbour[arc] != b->neighbour[arc] || a->arc_weight[arc] != b->arc_weight[arc])
      return FALSE;
  return TRUE;
}

PtGraph *
pt_graph_scale_edges (const PtGraph *self, double factor)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();

  g_return_val_if_fail (factor >= 0, NULL);

  for (guint v = 0; v < self->n_vertices; v++)
    pt_graph_builder_add_vertex (builder, self->names != NULL ? self->names[v] : NULL,
                                 self->vertex_weight[v]);
  for (guint u = 0; u < self->n_vertices; u++)
    for (guint32 arc = self->first_arc[u]; arc < self->first_arc[u + 1]; arc++)
      if (u < self->neighbour[arc])
        pt_graph_builder_add_edge (builder, u, self->neighbour[arc],
                                   MIN (self->arc_weight[arc] * factor, PT_MAX_WEIGHT));
  return pt_graph_builder_end (builder);
}
