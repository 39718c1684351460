#include "model/machine/pt-topology-examples.h"

#include <math.h>

#include "base/pt-i18n.h"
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

static void
set_factor (PtTopologyBuilder *builder, guint level, guint factor)
{
  pt_topology_builder_set_link (builder, level, (PtLevelCost){ factor * PT_HUNDREDTHS });
}

PtTopology *
pt_topology_new_paper (void)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();

  set_factor (builder, PT_LEVEL_WIDE_AREA, 8);
  set_factor (builder, PT_LEVEL_SITE, 3);
  set_factor (builder, PT_LEVEL_MACHINE, 2);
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

  set_factor (builder, PT_LEVEL_WIDE_AREA, 8);
  for (guint site = 0; site < 8; site++)
    {
      g_autofree char *name = g_strdup_printf ("s%u", site);

      add_machine (builder, name, "m", TRUE, 4);
    }
  return pt_topology_builder_end (builder);
}

static void
add_cores (PtTopologyBuilder *builder, const char *machine, guint n_cores, guint32 speed)
{
  pt_topology_builder_set_speed (builder, speed);
  add_machine (builder, "", machine, FALSE, n_cores);
}

/* Two machines of four cores, the first twice as fast, with links 5 times as dear between them. */
static PtTopology *
new_two_boxes (void)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();

  set_factor (builder, PT_LEVEL_SITE, 5);
  add_cores (builder, "fast", 4, 2 * PT_HUNDREDTHS);
  add_cores (builder, "slow", 4, PT_HUNDREDTHS);
  return pt_topology_builder_end (builder);
}

/* One machine with two fast cores and four slow ones. */
static PtTopology *
new_big_and_little (void)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();

  add_cores (builder, "laptop", 2, 2 * PT_HUNDREDTHS);
  add_cores (builder, "laptop", 4, PT_HUNDREDTHS / 2);
  return pt_topology_builder_end (builder);
}

PtTopology *
pt_topology_new_host (guint n_ranks)
{
  g_autoptr (PtTopologyBuilder) builder = pt_topology_builder_new ();

  add_cores (builder, "m1", n_ranks, PT_HUNDREDTHS);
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

const PtMachineExample pt_machine_examples[PT_N_MACHINE_EXAMPLES] = {
  { "two-boxes", N_ ("Two Unequal Boxes"), new_two_boxes },
  { "big-and-little", N_ ("Big and Little Cores"), new_big_and_little },
  { "paper", N_ ("Wang and Su’s Example"), pt_topology_new_paper },
  { "eight-sites", N_ ("Eight Sites"), pt_topology_new_eight_sites },
};

const PtMachineExample *
pt_machine_example_find (const PtTopology *machine)
{
  for (guint i = 0; i < PT_N_MACHINE_EXAMPLES; i++)
    {
      g_autoptr (PtTopology) example = pt_machine_examples[i].make ();

      if (pt_topology_equal (example, machine))
        return &pt_machine_examples[i];
    }
  return NULL;
}

char *
pt_machine_dup_title (const PtTopology *machine)
{
  const PtMachineExample *example = pt_machine_example_find (machine);

  if (machine == NULL || example != NULL)
    return g_strdup (example != NULL ? _ (example->title) : _ ("Identical Processors"));
  return g_strdup_printf (
      ngettext ("Your Machine, %u Core", "Your Machine, %u Cores", machine->n_ranks),
      machine->n_ranks);
}
