/* Ready-made topologies. Each is (transfer full). */

#pragma once

#include "model/machine/pt-topology.h"

G_BEGIN_DECLS

/* The paper's twelve processes on four machines at two sites. The factors are values for teaching.
 */
PtTopology *pt_topology_new_paper (void);

/* Eight sites of four processes, on which the flat wide-area level loses to a tree. */
PtTopology *pt_topology_new_eight_sites (void);

/* One machine, whose times are those of identical processors. */
PtTopology *pt_topology_new_host (guint n_ranks);

/* @n_ranks processes in rank order, spread evenly over about the cube root of that many sites, each
 * with about as many machines. */
PtTopology *pt_topology_new_spread (guint n_ranks);

typedef struct
{
  const char *id;
  const char *title; /* Marked with N_(). */
  PtTopology *(*make) (void);
} PtMachineExample;

#define PT_N_MACHINE_EXAMPLES 4U

/* Those that the window offers. */
extern const PtMachineExample pt_machine_examples[PT_N_MACHINE_EXAMPLES];

/* Returns: (nullable): the example that @machine equals. */
const PtMachineExample *pt_machine_example_find (const PtTopology *machine);

/* Returns: (transfer full): what the window calls @machine, which may be NULL. */
char *pt_machine_dup_title (const PtTopology *machine);

G_END_DECLS
