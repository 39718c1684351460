/* Open MPI's rankfile, which says on which host and core each process of a job runs. */

#pragma once

#include "model/pt-partition.h"

G_BEGIN_DECLS

/* Vertex i of @graph, which has a machine, is MPI rank i. It is bound to the core of its group, so
 * the vertices of a group share one.
 *
 * Returns: (transfer full): the content of the file. */
GBytes *pt_rankfile_write (const PtGraph *graph, const PtPartition *partition);

/* Returns: whether @text starts as a rankfile does, with a line like "rank 0=node0 slot=1". */
gboolean pt_rankfile_detect (const char *text);

G_END_DECLS
