/* Changes to a topology. Each makes a new one in O(ranks levels). */

#pragma once

#include "model/machine/pt-topology.h"

G_BEGIN_DECLS

/* New ranks follow the last of the cluster that they join, and later ranks move up. A cluster that
 * loses its last rank goes too. */
typedef enum
{
  PT_EDIT_ADD_RANK,    /* To the target cluster itself. */
  PT_EDIT_ADD_MACHINE, /* With one rank, in the target site; or in a new site, for the grid. */
  PT_EDIT_REMOVE_RANK, /* The only edit whose target is a rank. */
  PT_EDIT_REMOVE_CLUSTER,
  PT_EDIT_RENAME,
  PT_EDIT_TOGGLE_VENDOR, /* Gives the target machine a level of vendor MPI, or takes it away. */
} PtTopologyEditKind;

typedef struct
{
  PtTopologyEditKind kind;
  guint32 target;
  const char *name; /* For renaming. */
} PtTopologyEdit;

/* Moves @root along with its process, or to rank 0 if that is removed.
 *
 * Returns: (transfer full): the new topology, or NULL with @error set if the edit would leave no
 * rank or too many, or the name is bad or taken. */
PtTopology *
pt_topology_edit (const PtTopology *self, const PtTopologyEdit *edit, guint *root, GError **error);

/* Returns: whether there is a cluster inside @cluster. */
gboolean pt_topology_has_subcluster (const PtTopology *self, guint cluster);

G_END_DECLS
