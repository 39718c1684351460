#include "layout/pt-layout-private.h"

#define N_SAMPLED_EDGES 2000

PtSketch
pt_sketch_of (const PtGraph *graph)
{
  return (PtSketch){ graph->n_vertices, graph->first_arc, graph->neighbour };
}

void
pt_sketch_measure (const PtSketch *self, guint source, float *hops, guint32 *queue)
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
}

static int
compare_lengths (const void *first, const void *second)
{
  const double *a = first, *b = second;

  return (*a > *b) - (*a < *b);
}

double
pt_lengths_get_quantile (double *lengths, guint n, double fraction)
{
  if (n == 0)
    return 0;
  qsort (lengths, n, sizeof *lengths, compare_lengths);
  return lengths[(guint) (fraction * n)];
}

double
pt_sketch_get_edge_length (const PtSketch *self, const PtPoint *points)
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

PtPieces *
pt_pieces_new (const PtSketch *sketch, const guint32 *piece_of, guint n_pieces)
{
  guint n = sketch->n_vertices, n_arcs = 0;
  g_autofree guint32 *rank = g_new (guint32, n + 1);
  PtPieces *self = g_new (PtPieces, 1);

  self->n_pieces = n_pieces;
  self->start = g_new0 (guint32, n_pieces + 1);
  self->vertex = g_new0 (guint32, n + 1);
  self->first_arc = g_new0 (guint32, n + 1);
  self->neighbour = g_new (guint32, sketch->first_arc[n] - sketch->first_arc[0] + 1);

  for (guint v = 0; v < n; v++)
    rank[v] = self->start[piece_of[v] + 1]++;
  for (guint i = 0; i < n_pieces; i++)
    self->start[i + 1] += self->start[i];
  for (guint v = 0; v < n; v++)
    self->vertex[self->start[piece_of[v]] + rank[v]] = v;

  for (guint i = 0; i < n; i++)
    {
      guint v = self->vertex[i];

      for (guint arc = sketch->first_arc[v]; arc < sketch->first_arc[v + 1]; arc++)
        if (piece_of[sketch->neighbour[arc]] == piece_of[v])
          self->neighbour[n_arcs++] = rank[sketch->neighbour[arc]];
      self->first_arc[i + 1] = n_arcs;
    }
  return self;
}

PtPieces *
pt_pieces_new_components (const PtSketch *sketch)
{
  g_autofree guint32 *component = g_new (guint32, sketch->n_vertices + 1);
  g_autofree guint32 *stack = g_new (guint32, sketch->n_vertices + 1);
  guint n_components = 0;

  memset (component, 0xff, sketch->n_vertices * sizeof *component);
  for (guint root = 0; root < sketch->n_vertices; root++)
    {
      guint depth = 0;

      if (component[root] != PT_NONE)
        continue;
      component[root] = n_components++;
      stack[depth++] = root;
      while (depth > 0)
        for (guint v = stack[--depth], arc = sketch->first_arc[v]; arc < sketch->first_arc[v + 1];
             arc++)
          if (component[sketch->neighbour[arc]] == PT_NONE)
            {
              component[sketch->neighbour[arc]] = component[root];
              stack[depth++] = sketch->neighbour[arc];
            }
    }
  return pt_pieces_new (sketch, component, n_components);
}

PtSketch
pt_pieces_get (const PtPieces *self, guint index)
{
  return (PtSketch){ self->start[index + 1] - self->start[index],
                     self->first_arc + self->start[index], self->neighbour };
}

void
pt_pieces_free (PtPieces *self)
{
  g_free (self->start);
  g_free (self->vertex);
  g_free (self->first_arc);
  g_free (self->neighbour);
  g_free (self);
}
