#include "support/pt-machine-cases.h"

#include <math.h>

#include "model/machine/pt-topology-builder.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "support/pt-test-graphs.h"

#define MAX_MAPPINGS 8000

/* Hosts of two ranks, two to a site, all of one speed. */
static PtTopology *
make_symmetric (PtRandom *random, guint n_ranks, gboolean is_uniform)
{
  static const char *const names[] = { "a", "b" };
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  PtLevelCost cost = { 50 * pt_random_below (random, 4) };

  for (guint level = 0; level <= PT_LEVEL_MACHINE; level++)
    {
      if (!is_uniform)
        cost = (PtLevelCost){ 50 * pt_random_below (random, 5), pt_random_below (random, 3) };
      pt_topology_builder_set_link (builder, level, cost);
    }
  pt_topology_builder_set_speed (builder, cost.factor == PT_HUNDREDTHS
                                              ? PT_HUNDREDTHS
                                              : 50 * (1 + pt_random_below (random, 3)));
  for (guint rank = 0; rank < n_ranks; rank++)
    {
      guint site = pt_topology_builder_enter (builder, PT_WHOLE_GRID, names[rank / 4]);

      pt_topology_builder_add_ranks (
          builder, pt_topology_builder_enter (builder, site, names[rank / 2 % 2]), 1);
    }
  return pt_topology_builder_end (builder);
}

gboolean
machine_case_keeps_pins (const MachineCase *self, const guint32 *rank)
{
  for (guint v = 0; self->pins != NULL && v < self->graph->n_vertices; v++)
    if (self->pins[v] != PT_NONE && self->pins[v] != rank[v])
      return FALSE;
  return TRUE;
}

static void
enumerate (MachineCase *self, PtPartition *partition, guint next)
{
  guint32 *rank = &partition->group[next];

  if (next == partition->n_vertices)
    {
      g_autoptr (PtLoads) loads = pt_loads_new (self->graph, partition);

      self->tk[loads->n_used] = MIN (self->tk[loads->n_used], loads->tk);
      self->least_tk = MIN (self->least_tk, loads->tk);
      self->min_groups = MIN (self->min_groups, loads->n_used);
      self->max_groups = MAX (self->max_groups, loads->n_used);
      return;
    }
  for (*rank = 0; *rank < partition->n_groups; ++*rank)
    if (self->pins == NULL || self->pins[next] == PT_NONE || self->pins[next] == *rank)
      enumerate (self, partition, next + 1);
}

MachineCase *
machine_case_new (PtRandom *random)
{
  MachineCase *self = g_new0 (MachineCase, 1);
  guint n_ranks = 1 + pt_random_below (random, MACHINE_CASE_MAX),
        kind = pt_random_below (random, 6);
  guint most = (guint) MIN (log (MAX_MAPPINGS) / log (MAX (n_ranks, 2)), MACHINE_CASE_MAX);
  guint n = most - pt_random_below (random, kind % 2 == 0 ? 1 : most);
  g_autoptr (PtTopology) machine =
      kind < 3 ? machine_random (random, n_ranks) : make_symmetric (random, n_ranks, kind == 5);
  g_autoptr (PtPartition) partition = pt_partition_new (n, NULL);

  while (self->graph == NULL || self->graph->serial_ticks == 0)
    {
      g_autoptr (PtGraph) plain = pt_random_below (random, 3) > 0 ? graph_random (random, n)
                                                                  : graph_random_forest (random, n);

      g_clear_pointer (&self->graph, pt_graph_unref);
      self->graph = pt_graph_new_on_machine (plain, machine);
    }
  if (pt_random_below (random, 3) == 0)
    self->pins = g_new (guint32, n);
  for (guint v = 0; self->pins != NULL && v < n; v++)
    self->pins[v] = pt_random_below (random, 3) == 0 ? pt_random_below (random, n_ranks) : PT_NONE;

  self->min_groups = MACHINE_CASE_MAX;
  self->least_tk = G_MAXINT64;
  for (guint k = 0; k <= MACHINE_CASE_MAX; k++)
    self->tk[k] = G_MAXINT64;
  partition->n_groups = n_ranks;
  enumerate (self, partition, 0);
  return self;
}

void
machine_case_free (MachineCase *self)
{
  pt_graph_unref (self->graph);
  g_free (self->pins);
  g_free (self);
}

double
machine_case_get_speedup (const MachineCase *self, guint n_groups)
{
  gint64 hundredths = 100 * self->graph->serial_ticks / MAX (self->tk[n_groups], 1);

  return (double) MAX (hundredths, 100) / 100;
}

guint
machine_case_find_fewest (const MachineCase *self, double speedup)
{
  for (guint k = self->min_groups; k <= self->max_groups; k++)
    if (self->tk[k] <= pt_ticks_limit (self->graph, speedup))
      return k;
  return 0;
}
