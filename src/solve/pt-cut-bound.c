#include "solve/pt-cut-bound.h"

static PtCutBound
measure_component (const PtProblem *problem, guint32 start, guint8 *is_seen, guint32 *queue)
{
  PtCutBound component = { .lightest_edge = G_MAXINT64, .size = 1 };

  queue[0] = start;
  is_seen[start] = TRUE;
  for (guint i = 0; i < component.size; i++)
    {
      guint32 v = queue[i];

      component.weight += problem->vertex_ticks[v];
      for (guint32 arc = problem->first_arc[v]; arc < problem->first_arc[v + 1]; arc++)
        {
          guint32 u = problem->neighbour[arc];

          component.lightest_edge = MIN (component.lightest_edge, problem->arc_ticks[arc]);
          if (!is_seen[u])
            queue[component.size++] = u;
          is_seen[u] = TRUE;
        }
    }
  return component;
}

PtCutBound
pt_cut_bound_measure (const PtProblem *problem)
{
  g_autofree guint8 *is_seen = g_new0 (guint8, problem->n_vertices);
  g_autofree guint32 *queue = g_new (guint32, problem->n_vertices);
  PtCutBound heaviest = { .size = 1 };

  for (guint v = 0; v < problem->n_vertices; v++)
    if (!is_seen[v])
      {
        PtCutBound component = measure_component (problem, v, is_seen, queue);

        if (component.weight > heaviest.weight)
          heaviest = component;
      }
  return heaviest;
}

/* The more pieces, the lighter the heaviest can be, but the higher the mean load. The best number
 * is where the two cross, and the bisection passes both sides of it. */
PtBound
pt_cut_bound_get (const PtCutBound *self, const PtProblem *problem, guint n_groups)
{
  PtBound bound = { G_MAXINT64, PT_ARGUMENT_CUTS };

  for (gint64 low = 1, high = MIN (n_groups, self->size); low <= high;)
    {
      gint64 n_pieces = (low + high) / 2;
      gint64 total = problem->graph->serial_ticks + 2 * (n_pieces - 1) * self->lightest_edge;
      gint64 piece = pt_divide_up (self->weight, n_pieces), mean = pt_divide_up (total, n_groups);

      bound.tk = MIN (bound.tk, MAX (piece, mean));
      if (piece > mean)
        low = n_pieces + 1;
      else
        high = n_pieces - 1;
    }
  return bound;
}
