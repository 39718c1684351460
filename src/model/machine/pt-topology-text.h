/* The parts of a topology as text: the same in a hostfile, a document and an entry. Each parser
 * returns FALSE with @error set to the cause, and takes a decimal point or comma. */

#pragma once

#include "model/machine/pt-topology-builder.h"

G_BEGIN_DECLS

gboolean pt_topology_parse_slots (const char *text, guint *slots, GError **error);
gboolean pt_topology_parse_speed (const char *text, guint32 *speed, GError **error);
gboolean pt_topology_parse_factor (const char *text, guint32 *factor, GError **error);
gboolean pt_topology_parse_startup (const char *text, double *startup, GError **error);
gboolean pt_topology_parse_level (const char *text, guint *level, GError **error);

/* Finds or adds the cluster that @host names. A host with no slash is a machine of the nameless
 * site, "/node/v" goes deeper in that site, and "node/" is a path of one part. */
gboolean pt_topology_builder_enter_host (PtTopologyBuilder *self,
                                         const char *host,
                                         guint *cluster,
                                         GError **error);

/* Returns: (transfer full): the host of @rank, spelled in that way. */
char *pt_topology_dup_host (const PtTopology *self, guint rank);

/* Returns: how many ranks in a row, from @rank on, have its host and speed: they make one line. */
guint pt_topology_count_alike (const PtTopology *self, guint rank);

static inline gboolean
pt_level_cost_is_default (PtLevelCost cost)
{
  return cost.factor == PT_HUNDREDTHS && cost.startup == 0;
}

G_END_DECLS
