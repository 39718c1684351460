/* Problem: list the few partitions of least Tk, for a graph of puzzle size.
 *
 * Method: branch and bound, placing the vertices in order, each in a used group or the next new
 * one.
 *
 * Soundness: placing a vertex lowers no load, and adds at least its own weight to their sum. So a
 * start is dropped once its highest load, or the mean that it must reach, is no better than the
 * last place. */

#include "teach/challenge/pt-ranking.h"

typedef struct
{
  const PtGraph *graph;
  guint max_groups;
  guint32 group[PT_MAX_PUZZLE_SIZE];
  PtRanked *best;
  guint count;
} Search;

typedef struct
{
  gint64 of[PT_MAX_RANKED_GROUPS];
  gint64 least_sum; /* Of the loads, once all vertices are placed. */
} Loads;

static void
insert (Search *self, gint64 tk, guint n_groups)
{
  guint place = self->count - 1;

  for (; place > 0 && self->best[place - 1].tk > tk; place--)
    self->best[place] = self->best[place - 1];
  self->best[place] = (PtRanked){ tk, n_groups };
  memcpy (self->best[place].group, self->group, sizeof self->group);
}

/* Returns: the highest load. */
static gint64
place (Search *self, guint vertex, guint group, Loads *loads)
{
  const PtGraph *graph = self->graph;
  gint64 tk = 0;

  self->group[vertex] = group;
  loads->of[group] += graph->vertex_ticks[vertex];
  for (guint32 arc = graph->first_arc[vertex];
       arc < graph->first_arc[vertex + 1] && graph->neighbour[arc] < vertex; arc++)
    if (self->group[graph->neighbour[arc]] != group)
      {
        loads->of[group] += graph->arc_ticks[arc];
        loads->of[self->group[graph->neighbour[arc]]] += graph->arc_ticks[arc];
        loads->least_sum += 2 * graph->arc_ticks[arc];
      }
  for (guint g = 0; g < PT_MAX_RANKED_GROUPS; g++)
    tk = MAX (tk, loads->of[g]);
  return tk;
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than PT_MAX_PUZZLE_SIZE */
static void
search (Search *self, guint vertex, guint n_groups, const Loads *before)
{
  for (guint g = 0; g <= n_groups && g < self->max_groups; g++)
    {
      Loads loads = *before;
      gint64 tk = place (self, vertex, g, &loads), last = self->best[self->count - 1].tk;

      if (tk >= last || loads.least_sum > (last - 1) * self->max_groups)
        continue;
      if (vertex + 1 < self->graph->n_vertices)
        search (self, vertex + 1, MAX (n_groups, g + 1), &loads);
      else
        insert (self, tk, MAX (n_groups, g + 1));
    }
}

/* NOLINTEND(misc-no-recursion) */

void
pt_ranking_find_best (const PtGraph *graph,
                      guint max_groups,
                      gint64 ceiling,
                      PtRanked *best,
                      guint count)
{
  g_return_if_fail (graph->n_vertices <= PT_MAX_PUZZLE_SIZE && max_groups <= PT_MAX_RANKED_GROUPS);

  for (guint i = 0; i < count; i++)
    best[i] = (PtRanked){ ceiling };
  search (&(Search){ graph, max_groups, .best = best, .count = count }, 0, 0,
          &(Loads){ .least_sum = graph->serial_ticks });
}

gboolean
pt_ranked_is_connected (const PtRanked *self, const PtGraph *graph)
{
  guint32 piece[PT_MAX_PUZZLE_SIZE] = { 0 };
  guint n_pieces = 0;

  for (guint v = 0; v < graph->n_vertices; v++)
    piece[v] = v;
  for (guint round = 0; round < graph->n_vertices; round++)
    for (guint v = 0; v < graph->n_vertices; v++)
      for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
        if (self->group[graph->neighbour[arc]] == self->group[v])
          piece[v] = MIN (piece[v], piece[graph->neighbour[arc]]);
  for (guint v = 0; v < graph->n_vertices; v++)
    n_pieces += piece[v] == v;
  return n_pieces == self->n_groups;
}
