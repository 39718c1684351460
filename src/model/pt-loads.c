#include "model/pt-loads.h"

#include "model/analysis/pt-traffic.h"
#include "model/machine/pt-machine.h"

static gsize
size_for (guint n_groups)
{
  return sizeof (PtLoads) + n_groups * sizeof (PtLoad);
}

/* Turns the loads on identical processors into those on the graph's machine. */
static void
apply_machine (PtLoads *self, const PtGraph *graph, const PtPartition *partition)
{
  g_autoptr (PtTraffic) traffic = pt_traffic_new (graph, partition);

  for (guint rank = 0; rank < self->n_groups; rank++)
    {
      PtLoad *load = &self->group[rank];

      load->compute = pt_machine_time_work (graph, rank, load->compute);
      load->communication = 0;
      for (guint32 i = traffic->first_link[rank]; i < traffic->first_link[rank + 1]; i++)
        {
          const PtGroupLink *link = &traffic->links[i];
          guint level = pt_topology_get_link_level (graph->machine, rank, link->other);
          gint64 time = pt_machine_time_link (graph, rank, link->other, link->ticks);

          load->communication += time;
          load->at_level[MIN (level, PT_LEVEL_VENDOR)] += time;
        }
    }
}

PtLoads *
pt_loads_new (const PtGraph *graph, const PtPartition *partition)
{
  PtLoads *self;

  g_return_val_if_fail (graph->n_vertices == partition->n_vertices, NULL);
  g_return_val_if_fail (pt_machine_holds (graph->machine, partition), NULL);

  self = g_malloc0 (size_for (partition->n_groups));
  self->n_groups = partition->n_groups;

  for (guint v = 0; v < graph->n_vertices; v++)
    {
      guint own = partition->group[v];
      PtLoad *load = &self->group[own];
      gint64 cut = 0;

      g_assert (own < self->n_groups);

      /* A product, since a branch on whether an edge is cut may be wrong half the time. */
      for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
        cut += graph->arc_ticks[arc] * (partition->group[graph->neighbour[arc]] != own);
      load->size++;
      load->compute += graph->vertex_ticks[v];
      load->communication += cut;
      self->cut += cut;
    }
  g_assert (self->cut % 2 == 0); /* Each cut edge was counted at both ends. */
  self->cut /= 2;

  if (graph->machine != NULL)
    apply_machine (self, graph, partition);

  for (guint g = 0; g < self->n_groups; g++)
    {
      const PtLoad *load = &self->group[g];

      if (load->size == 0)
        continue;
      if (self->n_used++ == 0 || pt_load_total (load) > self->tk)
        {
          self->tk = pt_load_total (load);
          self->bottleneck = g;
        }
    }
  return self;
}

PtLoads *
pt_loads_copy (const PtLoads *self)
{
  return g_memdup2 (self, size_for (self->n_groups));
}

void
pt_loads_free (PtLoads *self)
{
  g_free (self);
}
