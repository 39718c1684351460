#include "model/machine/pt-topology-examples.h"

#include <math.h>

#include "model/machine/pt-topology-builder.h"

static void
add_machine (PtTopologyBuilder *builder,
             const char *site,
             const char *machine,
             gboolean has_vendor_mpi,
             guint n_ranks)
{
  guint cluster = pt_topology_builder_enter (builder, PT_WHOLE_GRID, site);

  cluster = pt_topology_builder_enter (builder, cluster, machine);
  if (has_vendor_mpi)
    cluster = pt_topology_builder_enter (builder, cluster, "v");
  pt_topology_builder_add_ranks (builder, cluster, n_ranks);
}

PtTopology *
pt_topology_new_paper (void)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();

  add_machine (builder, "A", "a1", TRUE, 2);
  add_machine (builder, "A", "a2", FALSE, 2);
  add_machine (builder, "B", "b1", TRUE, 4);
  add_machine (builder, "B", "b2", TRUE, 4);
  return pt_topology_builder_end (builder);
}

PtTopology *
pt_topology_new_eight_sites (void)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();

  for (guint site = 0; site < 8; site++)
    {
      g_autofree char *name = g_strdup_printf ("s%u", site);

      add_machine (builder, name, "m", TRUE, 4);
    }
  return pt_topology_builder_end (builder);
}

PtTopology *
pt_topology_new_spread (guint n_ranks)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();
  guint side = MAX (2, (guint) lround (cbrt (n_ranks)));
  guint n_machines = side * side;

  g_return_val_if_fail (n_ranks >= 1 && n_ranks <= PT_MAX_RANKS, NULL);

  for (guint m = 0; m < n_machines; m++)
    {
      g_autofree char *site = g_strdup_printf ("s%u", m / side + 1);
      g_autofree char *machine = g_strdup_printf ("m%u", m % side + 1);

      /* The remainder goes round the sites, so that even two processes are at two of them. */
      guint turn = m % side * side + m / side;

      add_machine (builder, site, machine, FALSE,
                   n_ranks / n_machines + (turn < n_ranks % n_machines ? 1 : 0));
    }
  return pt_topology_builder_end (builder);
}
