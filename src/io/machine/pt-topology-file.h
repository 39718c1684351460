/* Topology files: hostfiles, whose hosts may be paths, and Slurm's topology.conf. */

#pragma once

#include <gio/gio.h>

#include "model/machine/pt-topology.h"

G_BEGIN_DECLS

/* Reads either kind of file, telling them apart by content. Errors name @file_name and the line.
 *
 * Returns: (transfer full): the topology, or NULL with @error set. */
PtTopology *pt_topology_parse (GBytes *bytes, const char *file_name, GError **error);

/* The same for @file, which is refused beyond 64 MB. */
PtTopology *
pt_topology_load (GFile *file, const char *file_name, GCancellable *cancellable, GError **error);

/* Returns: (transfer full): a hostfile that reads back as @self. */
char *pt_topology_to_hostfile (const PtTopology *self);

G_END_DECLS
