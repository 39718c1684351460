/* Unweighted graphs for the layouts: hop distances, components and induced subgraphs. */

#include "base/pt-compare.h"
#include "layout/pt-layout-private.h"

#define N_SAMPLED_EDGES 2000

PtAdjacency
pt_adjacency_of (const PtGraph *graph)
{
  return (PtAdjacency){ graph->n_vertices, graph->first_arc, graph->neighbour };
}

void
pt_adjacency_find_hops (const PtAdjacency *self, guint source, float *hops, guint32 *queue)
{
  guint n_queued = 0;

  for (guint v = 0; v < self->n_vertices; v++)
    hops[v] = -1;
  hops[source] = 0;
  queue[n_queued++] = source;
  for (guint i = 0; i < n_queued; i++)
    for (guint v = queue[i], arc = self->first_arc[v]; arc < self->first_arc[v + 1]; arc++)
      if (hops[self->neighbour[arc]] < 0)
        {
          hops[self->neighbour[arc]] = hops[v] + 1;
          queue[n_queued++] = self->neighbour[arc];
        }
  g_assert (n_queued == self->n_vertices);
}

double
pt_lengths_get_quantile (double *lengths, guint n, double fraction)
{
  if (n == 0)
    return 0;
  g_assert (fraction >= 0 && fraction < 1);
  qsort (lengths, n, sizeof *lengths, pt_compare_doubles);
  return lengths[(guint) (fraction * n)];
}

double
pt_adjacency_get_edge_length (const PtAdjacency *self, const PtPoint *points)
{
  guint first = self->first_arc[0], end = self->first_arc[self->n_vertices];
  guint stride = (end - first) / N_SAMPLED_EDGES + 1;
  double lengths[N_SAMPLED_EDGES];
  guint n = 0, v = 0;

  for (guint arc = first; arc < end; arc += stride)
    {
      while (self->first_arc[v + 1] <= arc)
        v++;
      lengths[n++] = pt_point_distance (points[v], points[self->neighbour[arc]]);
    }
  return pt_lengths_get_quantile (lengths, n, 0.5);
}

PtSubgraphs *
pt_subgraphs_new (const PtAdjacency *adjacency, const guint32 *subgraph_of, guint n_subgraphs)
{
  guint n = adjacency->n_vertices, n_arcs = 0;
  g_autofree guint32 *rank = g_new (guint32, n + 1);
  PtSubgraphs *self = g_new (PtSubgraphs, 1);

  self->n_subgraphs = n_subgraphs;
  self->start = g_new0 (guint32, n_subgraphs + 1);
  self->vertex = g_new0 (guint32, n + 1);
  self->first_arc = g_new0 (guint32, n + 1);
  self->neighbour = g_new (guint32, adjacency->first_arc[n] - adjacency->first_arc[0] + 1);

  for (guint v = 0; v < n; v++)
    rank[v] = self->start[subgraph_of[v] + 1]++;
  for (guint i = 0; i < n_subgraphs; i++)
    self->start[i + 1] += self->start[i];
  for (guint v = 0; v < n; v++)
    self->vertex[self->start[subgraph_of[v]] + rank[v]] = v;

  for (guint i = 0; i < n; i++)
    {
      guint v = self->vertex[i];

      for (guint arc = adjacency->first_arc[v]; arc < adjacency->first_arc[v + 1]; arc++)
        if (subgraph_of[adjacency->neighbour[arc]] == subgraph_of[v])
          self->neighbour[n_arcs++] = rank[adjacency->neighbour[arc]];
      self->first_arc[i + 1] = n_arcs;
    }
  return self;
}

PtSubgraphs *
pt_subgraphs_new_components (const PtAdjacency *adjacency)
{
  g_autofree guint32 *component = g_new (guint32, adjacency->n_vertices + 1);
  g_autofree guint32 *stack = g_new (guint32, adjacency->n_vertices + 1);
  guint n_components = 0;

  memset (component, 0xff, adjacency->n_vertices * sizeof *component);
  for (guint root = 0; root < adjacency->n_vertices; root++)
    {
      guint depth = 0;

      if (component[root] != PT_NONE)
        continue;
      component[root] = n_components++;
      stack[depth++] = root;
      while (depth > 0)
        for (guint v = stack[--depth], arc = adjacency->first_arc[v];
             arc < adjacency->first_arc[v + 1]; arc++)
          if (component[adjacency->neighbour[arc]] == PT_NONE)
            {
              component[adjacency->neighbour[arc]] = component[root];
              stack[depth++] = adjacency->neighbour[arc];
            }
    }
  return pt_subgraphs_new (adjacency, component, n_components);
}

PtAdjacency
pt_subgraphs_get (const PtSubgraphs *self, guint index)
{
  return (PtAdjacency){ self->start[index + 1] - self->start[index],
                        self->first_arc + self->start[index], self->neighbour };
}

void
pt_subgraphs_free (PtSubgraphs *self)
{
  g_free (self->start);
  g_free (self->vertex);
  g_free (self->first_arc);
  g_free (self->neighbour);
  g_free (self);
}
