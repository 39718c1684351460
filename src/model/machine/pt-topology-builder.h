/* The one way to make a PtTopology. Callers that take input check PT_MAX_RANKS and PT_MAX_PATH. */

#pragma once

#include "model/machine/pt-topology.h"

G_BEGIN_DECLS

typedef struct _PtTopologyBuilder PtTopologyBuilder;

/* Returns: (transfer full): a builder that has only PT_WHOLE_GRID, and no ranks. */
PtTopologyBuilder *pt_topology_builder_new (void);
void pt_topology_builder_free (PtTopologyBuilder *self);

/* Finds or adds the cluster called @name in @parent.
 *
 * Returns: its number in the builder, which is not the one that it gets in the topology. */
guint pt_topology_builder_enter (PtTopologyBuilder *self, guint parent, const char *name);

/* Adds the next @count ranks, whose path ends at @cluster. */
void pt_topology_builder_add_ranks (PtTopologyBuilder *self, guint cluster, guint count);

/* Sets the @speed of the ranks that are added from now on. At first it is PT_HUNDREDTHS. */
void pt_topology_builder_set_speed (PtTopologyBuilder *self, guint32 speed);

void pt_topology_builder_set_link (PtTopologyBuilder *self, guint level, PtLevelCost cost);

guint pt_topology_builder_get_n_ranks (const PtTopologyBuilder *self);

/* Builds the topology in O(ranks + clusters), leaving out clusters that have no rank. There must
 * be a rank.
 *
 * Returns: (transfer full): the topology. */
PtTopology *pt_topology_builder_end (const PtTopologyBuilder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtTopologyBuilder, pt_topology_builder_free)

G_END_DECLS
