#include "teach/challenge/pt-swap.h"

#include "model/pt-ticks.h"

/* Returns: D: the edges of @vertex to the other side, less those to its own. */
static gint64
get_difference (const PtGraph *graph, const PtPartition *sides, guint vertex)
{
  gint64 difference = 0;

  for (guint32 arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
    if (sides->group[graph->neighbour[arc]] == sides->group[vertex])
      difference -= graph->arc_ticks[arc];
    else
      difference += graph->arc_ticks[arc];
  return difference;
}

static gint64
get_edge_ticks (const PtGraph *graph, guint a, guint b)
{
  guint32 arc = pt_graph_find_arc (graph, a, b);

  return arc == PT_NONE ? 0 : graph->arc_ticks[arc];
}

PtSwap
pt_swap_new (const PtGraph *graph, const PtPartition *sides, guint a, guint b)
{
  return (PtSwap){ a, b,
                   get_difference (graph, sides, a) + get_difference (graph, sides, b) -
                       2 * get_edge_ticks (graph, a, b) };
}

static gboolean
is_free_on (const PtPartition *sides, const guint32 *pins, guint vertex, guint side)
{
  return sides->group[vertex] == side && (pins == NULL || pins[vertex] == PT_NONE);
}

gboolean
pt_swap_find_best (const PtGraph *graph,
                   const PtPartition *sides,
                   const guint32 *pins,
                   PtSwap *swap)
{
  *swap = (PtSwap){ .gain = G_MININT64 };
  for (guint a = 0; a < graph->n_vertices; a++)
    for (guint b = 0; b < graph->n_vertices; b++)
      if (is_free_on (sides, pins, a, 0) && is_free_on (sides, pins, b, 1))
        {
          PtSwap other = pt_swap_new (graph, sides, a, b);

          if (other.gain > swap->gain)
            *swap = other;
        }
  return swap->gain != G_MININT64;
}

gboolean
pt_swap_find_between (const PtGraph *graph,
                      const PtPartition *sides,
                      const PtPartition *after,
                      PtSwap *swap)
{
  guint32 moved[2] = { PT_NONE, PT_NONE };

  if (after->n_groups > 2)
    return FALSE;
  for (guint v = 0; v < graph->n_vertices; v++)
    if (after->group[v] != sides->group[v])
      {
        if (moved[sides->group[v]] != PT_NONE)
          return FALSE;
        moved[sides->group[v]] = v;
      }
  if (moved[0] == PT_NONE || moved[1] == PT_NONE)
    return FALSE;
  *swap = pt_swap_new (graph, sides, moved[0], moved[1]);
  return TRUE;
}

PtPartition *
pt_swap_apply (const PtPartition *sides, guint a, guint b)
{
  PtPartition *after = pt_partition_new (sides->n_vertices, sides->group);

  after->group[a] = sides->group[b];
  after->group[b] = sides->group[a];
  return after;
}

char *
pt_swap_dup_formula (const PtSwap *self, const PtGraph *graph, const PtPartition *sides)
{
  PtText scratch[2];
  const char *a = pt_graph_get_name (graph, self->a, &scratch[0]);
  const char *b = pt_graph_get_name (graph, self->b, &scratch[1]);
  gint64 first = get_difference (graph, sides, self->a);
  gint64 second = get_difference (graph, sides, self->b);

  return g_strdup_printf ("D(%s) + D(%s) − 2w(%s,%s) = %s%s %s %s − %s = %s%s", a, b, a, b,
                          first < 0 ? "−" : "", pt_ticks_show (graph, ABS (first)).text,
                          second < 0 ? "−" : "+", pt_ticks_show (graph, ABS (second)).text,
                          pt_ticks_show (graph, 2 * get_edge_ticks (graph, self->a, self->b)).text,
                          self->gain < 0 ? "−" : "", pt_ticks_show (graph, ABS (self->gain)).text);
}
