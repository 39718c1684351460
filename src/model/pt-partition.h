/* The group of each vertex. Reference counted: whoever makes one fills it in, and once it is shared
 * nobody changes it. */

#pragma once

#include "model/pt-graph.h"

G_BEGIN_DECLS

/* Groups count from 0 here, and from 1 on screen and in files. A solver's partition uses every
 * group. One made by hand may leave some empty, so that the others keep their numbers. */
typedef struct
{
  guint n_vertices;
  guint n_groups; /* One more than the highest group. */
  guint32 group[];
} PtPartition;

/* Returns: (transfer full): a partition with the given @groups, or with all in one if NULL. */
PtPartition *pt_partition_new (guint n_vertices, const guint32 *groups);

/* Returns: (transfer full): a partition that has no empty group, with the @groups renumbered in
 * order of first appearance. They may be any numbers. */
PtPartition *pt_partition_new_canonical (guint n_vertices, const guint32 *groups);

/* Returns: (transfer full): @self with no empty group, and its groups renumbered so that as many
 * vertices as it can manage keep the number, and so the colour, that they have in @old. */
PtPartition *pt_partition_match (const PtPartition *self, const PtPartition *old);

PtPartition *pt_partition_ref (const PtPartition *self);
void pt_partition_unref (PtPartition *self);

/* Returns: np, the groups that are not empty. O(n). */
guint pt_partition_count_used (const PtPartition *self);

/* Returns: whether each vertex has the same group number in both. */
gboolean pt_partition_equal (const PtPartition *a, const PtPartition *b);

/* Returns: whether vertices with equal @pins share a group and those with different ones do not.
 * @pins has a number or PT_NONE for each vertex, or is NULL. */
gboolean pt_partition_keeps_pins (const PtPartition *self, const guint32 *pins);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtPartition, pt_partition_unref)

G_END_DECLS
