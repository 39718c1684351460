/* Problem: find the most vertices of which no two can share a group within a limit.
 *
 * Method: pinning two vertices together makes them one, and the lightest group that holds one
 * vertex is a minimum cut (solve/bounds/pt-min-cut.c). The largest clique of the conflicts is then
 * found by branching on the lowest candidate.
 *
 * Soundness: the cut is the least over all groups, whatever else they hold, so no partition within
 * the limit has a conflicting pair in one group. */

#include "teach/challenge/pt-conflicts.h"

#include "solve/bounds/pt-min-cut.h"

#define MAX_VERTICES 64

gint64
pt_conflicts_weigh_pair (const PtGraph *graph, guint u, guint v, guint64 *members)
{
  static const PtStop never = { 0 };
  g_autofree gint64 *flow = g_new0 (gint64, 2 * (gsize) graph->n_edges + 1);
  g_autoptr (PtProblem) problem = NULL;
  g_autoptr (PtMinCut) min_cut = NULL;
  guint8 is_member[MAX_VERTICES] = { 0 };
  guint32 pins[MAX_VERTICES];
  guint64 group = 0;
  gint64 load;

  g_return_val_if_fail (graph->n_vertices <= MAX_VERTICES && graph->machine == NULL, 0);

  for (guint w = 0; w < graph->n_vertices; w++)
    pins[w] = w == u || w == v ? 0 : PT_NONE;
  problem = pt_problem_new (graph, pins);
  min_cut = pt_min_cut_new (problem, &never);
  load = pt_min_cut_find_flow (min_cut, 0, 0, G_MAXINT64 / 2, is_member, flow);
  for (guint w = 0; w < graph->n_vertices; w++)
    if (is_member[pt_problem_get_image (problem, w)])
      group |= PT_BIT (w);
  if (members != NULL)
    *members = group;
  return load;
}

typedef struct
{
  guint64 later[MAX_VERTICES]; /* For each vertex, the higher ones that it conflicts with. */
  guint64 largest;
  const PtStop *stop;
} CliqueSearch;

static void
extend_clique (CliqueSearch *self, guint64 clique, guint64 candidates)
{
  if (pt_picks_count (clique) > pt_picks_count (self->largest))
    self->largest = clique;
  while (pt_picks_count (clique | candidates) > pt_picks_count (self->largest) &&
         !pt_stop_is_due (self->stop))
    {
      guint v = pt_picks_get_first (candidates);

      candidates &= ~PT_BIT (v);
      extend_clique (self, clique | PT_BIT (v), candidates & self->later[v]);
    }
}

guint64
pt_conflicts_find_largest (const PtGraph *graph, gint64 limit, const PtStop *stop)
{
  CliqueSearch search = { .stop = stop };
  guint64 all = 0;

  for (guint u = 0; u < graph->n_vertices && !pt_stop_is_due (stop); u++)
    {
      all |= PT_BIT (u);
      for (guint v = u + 1; v < graph->n_vertices; v++)
        if (pt_conflicts_weigh_pair (graph, u, v, NULL) > limit)
          search.later[u] |= PT_BIT (v);
    }
  extend_clique (&search, 0, all);
  return search.largest;
}

guint64
pt_picks_from_partition (const PtPartition *answer)
{
  guint64 picks = 0;

  for (guint v = 0; v < MIN (answer->n_vertices, MAX_VERTICES); v++)
    if (answer->group[v] != 0)
      picks |= PT_BIT (v);
  return picks;
}

PtPartition *
pt_picks_to_partition (guint64 picks, guint n_vertices)
{
  guint32 groups[MAX_VERTICES];

  g_return_val_if_fail (n_vertices <= MAX_VERTICES, NULL);

  for (guint v = 0; v < n_vertices; v++)
    groups[v] = (picks & PT_BIT (v)) != 0;
  return pt_partition_new (n_vertices, groups);
}

char *
pt_picks_dup_names (guint64 picks, const PtGraph *graph)
{
  GString *names = g_string_new (NULL);
  PtText scratch;

  for (; picks != 0; picks &= picks - 1)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                            pt_graph_get_name (graph, pt_picks_get_first (picks), &scratch));
  return g_string_free (names, FALSE);
}
