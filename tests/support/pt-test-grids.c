#include "support/pt-test-grids.h"

#include "model/machine/pt-topology-builder.h"

PtTopology *
random_topology (PtRandom *random, guint most_ranks)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  guint n_ranks = 1 + pt_random_below (random, most_ranks);
  guint n_names = 1 + pt_random_below (random, 5);

  for (guint rank = 0; rank < n_ranks; rank++)
    {
      guint cluster = PT_WHOLE_GRID;

      for (guint parts = 1 + pt_random_below (random, 5); parts > 0; parts--)
        cluster = pt_topology_builder_enter (
            builder, cluster, pt_number_write (pt_random_below (random, n_names)).text);
      pt_topology_builder_add_ranks (builder, cluster, 1);
    }
  return pt_topology_builder_end (builder);
}

PtCosts
random_costs (PtRandom *random)
{
  PtCosts costs = { .bytes = pt_random_below (random, 4) };

  for (guint level = 0; level < PT_N_COST_LEVELS; level++)
    costs.link[level] = (PtLinkCost){ pt_random_below (random, 20), pt_random_below (random, 6),
                                      pt_random_below (random, 3) };
  return costs;
}
