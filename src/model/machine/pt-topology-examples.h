/* Ready-made topologies. Each is (transfer full). */

#pragma once

#include "model/machine/pt-topology.h"

G_BEGIN_DECLS

/* The paper's twelve processes on four machines at two sites. */
PtTopology *pt_topology_new_paper (void);

/* Eight sites of four processes, on which the flat wide-area level loses to a tree. */
PtTopology *pt_topology_new_eight_sites (void);

/* @n_ranks processes in rank order, spread evenly over about the cube root of that many sites, each
 * with about as many machines. */
PtTopology *pt_topology_new_spread (guint n_ranks);

G_END_DECLS
