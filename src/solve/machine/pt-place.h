/* Puts the groups of a partition that was made without the machine onto its ranks. */

#pragma once

#include "base/pt-stop.h"
#include "model/pt-partition.h"

G_BEGIN_DECLS

/* Gives each group of @partition a rank of @graph's machine, so that Tk is as low as it can manage
 * in a tenth of a second or two. For up to a dozen groups or so that is the least possible. Unless
 * @stop comes due, the result is always the same.
 *
 * @pins is as in PtGoal. A group goes to the rank of its first pinned vertex that no group before
 * has claimed, so all pins are kept if @partition keeps them apart and together as they say.
 *
 * Returns: (transfer full): the partition into ranks, or NULL with @error set if there are more
 *   groups in use than ranks. With no machine it is @partition. */
PtPartition *pt_place_groups (const PtGraph *graph,
                              const PtPartition *partition,
                              const guint32 *pins,
                              const PtStop *stop,
                              GError **error);

/* The same where all ranks are alike, for a @partition that keeps the @pins and has no empty group:
 * groups with no pin take the lowest free ranks. O(n).
 *
 * Returns: (transfer full): the partition into ranks. */
PtPartition *pt_place_in_order (const PtPartition *partition, const guint32 *pins);

/* Returns: whether @machine, which may be NULL, has @n_groups ranks. If not, @error says so. */
gboolean pt_place_check_room (const PtTopology *machine, guint n_groups, GError **error);

G_END_DECLS
