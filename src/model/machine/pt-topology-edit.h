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
  PT_EDIT_REMOVE_RANK, /* The target is a rank. */
  PT_EDIT_REMOVE_CLUSTER,
  PT_EDIT_RENAME,
  PT_EDIT_TOGGLE_VENDOR, /* Gives the target machine a level of vendor MPI, or takes it away. */
  PT_EDIT_SET_LINK,      /* The target is a level. */

  /* Gives the grid so many sites, or a site so many machines, by copying the last or by removing.
   * It has at least one, before and after. */
  PT_EDIT_SET_SUBCLUSTERS,

  /* The target of the rest is the first rank of a line: see pt_topology_count_alike(). */
  PT_EDIT_SET_CORES,
  PT_EDIT_SET_SPEED,
  PT_EDIT_ADD_LINE, /* As many cores again on the same host, at another speed. */
} PtTopologyEditKind;

typedef struct
{
  PtTopologyEditKind kind;
  guint32 target;
  const char *name; /* For renaming. */
  guint32 value;    /* A count, or a speed. */
  PtLevelCost link;
} PtTopologyEdit;

/* Fills in @new_rank: for each rank of @self, its number afterwards or PT_NONE.
 *
 * Returns: (transfer full): the new topology, or NULL with @error set if the edit would leave no
 * rank or too many, or the name is bad or taken. */
PtTopology *pt_topology_edit (const PtTopology *self,
                              const PtTopologyEdit *edit,
                              guint32 *new_rank,
                              GError **error);

/* Returns: (transfer full): only the ascending @ranks, which are numbered anew from 0. */
PtTopology *pt_topology_new_subset (const PtTopology *self, const guint32 *ranks, guint n_ranks);

/* Returns: how many clusters lie directly in @cluster. */
guint pt_topology_count_subclusters (const PtTopology *self, guint cluster);

/* Returns: the cluster that names the computer of @rank: its deepest, less any vendor's level. */
guint32 pt_topology_find_host (const PtTopology *self, guint rank);

G_END_DECLS
