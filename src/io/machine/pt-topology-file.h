/* Topology files: hostfiles, whose hosts may be paths, and Slurm's topology.conf. */

#pragma once

#include <gio/gio.h>

#include "model/machine/pt-topology.h"

G_BEGIN_DECLS

/* Returns: whether a file that could be anything is meant as one of these, even a faulty one. */
gboolean pt_topology_detect (GBytes *bytes, const char *file_name);

/* Reads either kind of file, telling them apart by content. Errors name @file_name and the line.
 * More than 64 MB is refused.
 *
 * Returns: (transfer full): the topology, or NULL with @error set. */
PtTopology *pt_topology_parse (GBytes *bytes, const char *file_name, GError **error);

/* The same for @file. */
PtTopology *
pt_topology_load (GFile *file, const char *file_name, GCancellable *cancellable, GError **error);

/* Returns: (transfer full): a hostfile that reads back as @self. */
char *pt_topology_to_hostfile (const PtTopology *self);

G_END_DECLS
