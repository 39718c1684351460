/* On a machine a move changes more than two loads: every rank that holds a neighbour of the moved
 * vertices gets another link to them. So the vertices are first lifted off the machine. Putting
 * them down on a rank only raises loads, and only that of the rank and those of their neighbours.
 */

#include "model/machine/pt-machine-moves.h"

#include "model/analysis/pt-traffic.h"
#include "model/machine/pt-machine.h"

/* The machine without the lifted vertices, which are the group after its last rank. */
typedef struct
{
  const PtGraph *graph;
  const PtTraffic *traffic;
  guint lifted;
  gint64 *work;          /* For each group: the weight of its vertices, */
  gint64 *communication; /* and what its links to ranks cost it. */
  guint32 *linked_to;    /* For each rank: one more than the latest target that it has a link to. */
} Lifted;

static gint64
load_with (const Lifted *self, guint rank, gint64 work, gint64 communication)
{
  return pt_machine_time_work (self->graph, rank, self->work[rank] + work) +
         self->communication[rank] + communication;
}

/* Returns: the highest of the loads that change if the lifted vertices go to @target. */
static gint64
put_down (Lifted *self, guint target)
{
  const PtTraffic *traffic = self->traffic;
  gint64 highest = 0, added = 0;

  for (guint32 i = traffic->first_link[target]; i < traffic->first_link[target + 1]; i++)
    self->linked_to[traffic->links[i].other] = target + 1;

  for (guint32 i = traffic->first_link[self->lifted]; i < traffic->first_link[self->lifted + 1];
       i++)
    {
      const PtGroupLink *link = &traffic->links[i];
      guint level = pt_topology_get_link_level (self->graph->machine, target, link->other);
      gint64 cost;

      if (link->other == target)
        continue;
      cost = pt_machine_time_edges (self->graph, level, link->ticks);
      if (self->linked_to[link->other] != target + 1)
        cost += self->graph->startup_ticks[level];
      added += cost;
      highest = MAX (highest, load_with (self, link->other, 0, cost));
    }
  return MAX (highest, load_with (self, target, self->work[self->lifted], added));
}

gint64 *
pt_machine_preview_moves (const PtGraph *graph,
                          const PtPartition *partition,
                          const guint32 *vertices,
                          guint n_vertices)
{
  guint n_ranks = graph->machine->n_ranks;
  g_autoptr (PtPartition) separated = pt_partition_new (partition->n_vertices, partition->group);
  g_autoptr (PtTraffic) traffic = NULL;
  g_autofree gint64 *work = g_new0 (gint64, n_ranks + 1);
  g_autofree gint64 *communication = g_new0 (gint64, n_ranks);
  g_autofree guint32 *linked_to = g_new0 (guint32, n_ranks + 1);
  gint64 *tk = g_new (gint64, n_ranks);
  gint64 highest = 0;
  Lifted self;

  separated->n_groups = n_ranks + 1;
  for (guint i = 0; i < n_vertices; i++)
    separated->group[vertices[i]] = n_ranks;
  traffic = pt_traffic_new (graph, separated);
  self = (Lifted){ graph, traffic, n_ranks, work, communication, linked_to };

  for (guint v = 0; v < graph->n_vertices; v++)
    work[separated->group[v]] += graph->vertex_ticks[v];
  for (guint rank = 0; rank < n_ranks; rank++)
    {
      for (guint32 i = traffic->first_link[rank]; i < traffic->first_link[rank + 1]; i++)
        if (traffic->links[i].other != self.lifted)
          communication[rank] +=
              pt_machine_time_link (graph, rank, traffic->links[i].other, traffic->links[i].ticks);
      highest = MAX (highest, load_with (&self, rank, 0, 0));
    }
  for (guint rank = 0; rank < n_ranks; rank++)
    {
      gint64 changed = put_down (&self, rank);

      tk[rank] = MAX (highest, changed);
    }
  return tk;
}
