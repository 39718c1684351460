/* A bound from seeing each host, or each site, as one processor. */

#pragma once

#include "solve/bounds/pt-flow-bound.h"
#include "solve/machine/pt-machine-bound.h"

G_BEGIN_DECLS

/* @task is as for the relaxed machine: it seeks a Tk above its known limit on its number of ranks.
 * The flows that are found are checked by src/verify.
 *
 * Returns: a Tk below which there is no mapping onto that many ranks or fewer, or 0. */
gint64
pt_cluster_bound_find (const PtMachineBound *bound, const PtFlowTask *task, const PtStop *stop);

G_END_DECLS
