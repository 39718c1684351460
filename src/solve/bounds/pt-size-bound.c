/* Problem: a lower bound on Tk for exactly k groups, strongest on dense graphs.
 *
 * Method: a cardinality bound. In a group of s vertices, a vertex has at most s - 1 edges inside,
 * so it costs at least its weight and all but its s - 1 heaviest edges. Invariant: while size s is
 * tabulated, cost[v] is that amount, and it never rises with s.
 *
 * Soundness, by the pigeonhole principle: the largest group has between n / k and n - k + 1
 * vertices, the smallest has at most n / k, and at least 2k - n groups have a single vertex. Each
 * fact gives a bound, taken at the most favourable size, and the result is the highest of them.
 *
 * Complexity: O(d n log n) for the tables, where d is the largest degree; then O(n) for each k. */

#include "solve/bounds/pt-size-bound.h"

#include <stdlib.h>

#include "base/pt-compare.h"

/* Limits on n and on n × the largest degree that keep the tables under some 50 ms. */
#define MAX_VERTICES 4000
#define MAX_CELLS 300000

/* The tables are indexed by a size s from 1 to n, and are NULL for a problem too large. */
struct _PtSizeBound
{
  const PtProblem *problem;
  gint64 *lightest; /* No group of s vertices has a lower load. */
  gint64 *total;    /* If no group is larger than s, the loads add up to at least this. */
  gint64 *alone;    /* The s-th lowest load of a vertex alone. */
};

static void
tabulate (PtSizeBound *self, guint max_degree)
{
  const PtProblem *problem = self->problem;
  guint n = problem->n_vertices;
  g_autofree gint64 *edges = g_new (gint64, problem->first_arc[n] + 1);
  g_autofree gint64 *cost = g_memdup2 (problem->alone, n * sizeof (gint64));
  g_autofree gint64 *sorted = g_new (gint64, n);

  for (guint v = 0; v < n; v++)
    {
      for (guint32 arc = problem->first_arc[v]; arc < problem->first_arc[v + 1]; arc++)
        edges[arc] = problem->arc_ticks[arc];
      qsort (edges + problem->first_arc[v], pt_problem_get_degree (problem, v), sizeof (gint64),
             pt_compare_ticks);
    }

  for (guint size = 1; size <= n; size++)
    {
      if (size > max_degree + 1)
        {
          self->total[size] = self->total[size - 1];
          self->lightest[size] = self->lightest[size - 1] + sorted[size - 1];
          continue;
        }

      for (guint v = 0; size > 1 && v < n; v++)
        if (size - 1 <= pt_problem_get_degree (problem, v))
          cost[v] -= edges[problem->first_arc[v + 1] - (size - 1)];
      memcpy (sorted, cost, n * sizeof (gint64));
      qsort (sorted, n, sizeof (gint64), pt_compare_ticks);
      if (size == 1)
        memcpy (self->alone + 1, sorted, n * sizeof (gint64));
      g_assert (sorted[0] >= 0);
      for (guint i = 0; i < n; i++)
        {
          self->total[size] += sorted[i];
          self->lightest[size] += i < size ? sorted[i] : 0;
        }
    }
}

PtSizeBound *
pt_size_bound_new (const PtProblem *problem)
{
  PtSizeBound *self = g_new0 (PtSizeBound, 1);
  guint n = problem->n_vertices, max_degree = 0;

  self->problem = problem;
  for (guint v = 0; v < n; v++)
    max_degree = MAX (max_degree, pt_problem_get_degree (problem, v));
  if (n > MAX_VERTICES || n * max_degree > MAX_CELLS)
    return self;

  self->lightest = g_new0 (gint64, n + 1);
  self->total = g_new0 (gint64, n + 1);
  self->alone = g_new0 (gint64, n + 1);
  tabulate (self, max_degree);
  return self;
}

void
pt_size_bound_free (PtSizeBound *self)
{
  g_free (self->lightest);
  g_free (self->total);
  g_free (self->alone);
  g_free (self);
}

PtBound
pt_size_bound_get (const PtSizeBound *self, guint n_groups)
{
  PtBound work = { pt_divide_up (self->problem->graph->serial_ticks, n_groups), PT_ARGUMENT_WORK };
  guint n = self->problem->n_vertices;
  gint64 largest = G_MAXINT64, smallest = G_MAXINT64, singles = 0;

  g_assert (n_groups >= 1 && n_groups <= n);
  if (n_groups < self->problem->n_pins)
    return (PtBound){ G_MAXINT64, PT_ARGUMENT_PINS };
  if (self->lightest == NULL)
    return work;

  for (guint size = (guint) pt_divide_up (n, n_groups); size <= n - n_groups + 1; size++)
    largest = MIN (largest, MAX (self->lightest[size], pt_divide_up (self->total[size], n_groups)));
  for (guint size = 1; size <= n / n_groups; size++)
    smallest = MIN (smallest, self->lightest[size]);

  /* There are too few vertices for every group to have two. */
  if (2 * n_groups > n)
    singles = self->alone[2 * n_groups - n];

  return pt_bound_max (work, (PtBound){ MAX (largest, MAX (smallest, singles)), PT_ARGUMENT_SIZE });
}

gint64
pt_size_bound_get_least_load (const PtSizeBound *self, guint size)
{
  return self->lightest != NULL ? self->lightest[size] : 0;
}
