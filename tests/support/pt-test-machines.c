#include "support/pt-test-machines.h"

#include "model/machine/pt-topology-builder.h"

#define PICK(random, values) (values)[pt_random_below (random, G_N_ELEMENTS (values))]

PtTopology *
machine_two_boxes (void)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  guint site = pt_topology_builder_enter (builder, PT_WHOLE_GRID, "");

  pt_topology_builder_set_link (builder, PT_LEVEL_SITE, (PtLevelCost){ 500, 0 });
  pt_topology_builder_set_speed (builder, 200);
  pt_topology_builder_add_ranks (builder, pt_topology_builder_enter (builder, site, "fast"), 4);
  pt_topology_builder_set_speed (builder, 100);
  pt_topology_builder_add_ranks (builder, pt_topology_builder_enter (builder, site, "slow"), 4);
  return pt_topology_builder_end (builder);
}

PtTopology *
machine_of_speeds (const guint32 *speeds, guint n_ranks)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  guint site = pt_topology_builder_enter (builder, PT_WHOLE_GRID, "");
  guint host = pt_topology_builder_enter (builder, site, "node");

  for (guint rank = 0; rank < n_ranks; rank++)
    {
      pt_topology_builder_set_speed (builder, speeds[rank]);
      pt_topology_builder_add_ranks (builder, host, 1);
    }
  return pt_topology_builder_end (builder);
}

PtTopology *
machine_random (PtRandom *random, guint n_ranks)
{
  static const guint32 speeds[] = { 100, 100, 100, 200, 200, 150, 50, 300, 107 };
  static const guint32 factors[] = { 100, 100, 200, 500, 250, 50, 125, 0 };
  static const double startups[] = { 0, 0, 0, 1, 3, 0.5 };
  static const char *const names[] = { "a", "b" };
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();

  for (guint level = 0; level <= PT_LEVEL_VENDOR; level++)
    {
      PtLevelCost cost = { PICK (random, factors) };

      cost.startup = PICK (random, startups);
      pt_topology_builder_set_link (builder, level, cost);
    }
  for (guint added = 0, count; added < n_ranks; added += count)
    {
      guint cluster = PT_WHOLE_GRID;

      for (guint depth = 1 + pt_random_below (random, 3); depth > 0; depth--)
        cluster = pt_topology_builder_enter (builder, cluster, PICK (random, names));
      count = 1 + pt_random_below (random, MIN (n_ranks - added, 3));
      pt_topology_builder_set_speed (builder, PICK (random, speeds));
      pt_topology_builder_add_ranks (builder, cluster, count);
    }
  return pt_topology_builder_end (builder);
}
