/* The verifier's own arithmetic for a graph on a machine. */

#include "verify/pt-verify-private.h"

guint
pt_verify_find_level (const PtTopology *machine, guint a, guint b)
{
  const PtCluster *x = &machine->clusters[machine->home[a]];
  const PtCluster *y = &machine->clusters[machine->home[b]];

  while (x != y)
    if (x->level >= y->level)
      x = &machine->clusters[x->parent];
    else
      y = &machine->clusters[y->parent];
  return x->level;
}

gboolean
pt_verify_is_plain (const PtGraph *graph)
{
  const PtTopology *machine = graph->machine;

  for (guint rank = 0; machine != NULL && rank < machine->n_ranks; rank++)
    if (machine->speed[rank] != PT_HUNDREDTHS)
      return FALSE;
  for (guint c = 0; machine != NULL && c < machine->n_clusters; c++)
    {
      PtLevelCost cost = machine->link[machine->clusters[c].level];

      if (machine->clusters[c].n_children > 1 && (cost.factor != PT_HUNDREDTHS || cost.startup > 0))
        return FALSE;
    }
  return TRUE;
}

const char *
pt_verify_mapping (const PtGraph *graph,
                   const guint32 *pins,
                   const PtPartition *partition,
                   guint n_groups,
                   gint64 tk)
{
  const PtTopology *machine = graph->machine;
  guint n_ranks = MIN (partition->n_groups, machine->n_ranks), n_used = 0;

  /* The vertices of each rank are a list, numbered from 1. */
  g_autofree guint32 *first = g_new0 (guint32, n_ranks), *next = g_new (guint32, graph->n_vertices);
  g_autofree guint32 *greeted_by = g_new0 (guint32, n_ranks);
  gint64 found = 0;

  if (partition->n_vertices != graph->n_vertices)
    return "the partition is for another graph";
  if (partition->n_groups > machine->n_ranks)
    return "a rank is out of range";
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      if (partition->group[v] >= n_ranks)
        return "a rank is out of range";
      if (pins != NULL && pins[v] != PT_NONE && pins[v] != partition->group[v])
        return "a pin is broken";
      next[v] = first[partition->group[v]];
      first[partition->group[v]] = v + 1;
    }

  for (guint rank = 0; rank < n_ranks; rank++)
    {
      gint64 work = 0, edges = 0, startups = 0;

      for (guint32 v = first[rank]; v-- > 0; v = next[v])
        {
          work += graph->vertex_ticks[v];
          for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
            {
              guint other = partition->group[graph->neighbour[arc]], level;

              if (other == rank)
                continue;
              level = pt_verify_find_level (machine, rank, other);
              edges += graph->arc_ticks[arc] * machine->link[level].factor;
              startups += greeted_by[other] == rank + 1 ? 0 : graph->startup_ticks[level];
              greeted_by[other] = rank + 1;
            }
        }
      n_used += first[rank] > 0;
      found = MAX (found,
                   work * PT_HUNDREDTHS / machine->speed[rank] + edges / PT_HUNDREDTHS + startups);
    }
  if (n_used != n_groups)
    return "np is misreported";
  return found != tk ? "Tk is misreported" : NULL;
}

gint64 *
pt_verify_relax (const PtGraph *graph, PtGraph *relaxed)
{
  const PtTopology *machine = graph->machine;
  guint32 speed = 1, factor = G_MAXUINT32;
  gint64 *ticks;

  *relaxed = *graph;
  if (machine == NULL)
    return NULL;
  for (guint rank = 0; rank < machine->n_ranks; rank++)
    speed = MAX (speed, machine->speed[rank]);
  for (guint c = 0; c < machine->n_clusters; c++)
    if (machine->clusters[c].n_children > 1)
      factor = MIN (factor, machine->link[machine->clusters[c].level].factor);
  if (machine->n_ranks == 1)
    factor = PT_HUNDREDTHS;

  ticks = g_new (gint64, graph->n_vertices + 2 * (gsize) graph->n_edges);
  relaxed->machine = NULL;
  relaxed->vertex_ticks = ticks;
  relaxed->arc_ticks = ticks + graph->n_vertices;
  relaxed->serial_ticks = 0;
  for (guint v = 0; v < graph->n_vertices; v++)
    relaxed->serial_ticks += ticks[v] = graph->vertex_ticks[v] * PT_HUNDREDTHS / speed;
  for (gsize arc = 0; arc < 2 * (gsize) graph->n_edges; arc++)
    relaxed->arc_ticks[arc] = graph->arc_ticks[arc] * factor / PT_HUNDREDTHS;
  return ticks;
}
