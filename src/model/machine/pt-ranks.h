/* Ranks as files and commands give them. Inside, group r is rank r; outside, groups count from 1,
 * and in an answer there are just np of them, each with its rank. */

#pragma once

#include "model/pt-partition.h"

G_BEGIN_DECLS

/* Reads "P4" as rank 4, and a bare number as counting from @base, which is 0 or 1.
 *
 * Returns: FALSE, with @error set to the cause, unless that is a rank of @machine. */
gboolean pt_rank_parse (const char *text,
                        guint base,
                        const PtTopology *machine,
                        guint32 *rank,
                        GError **error);

/* @ranks gets the old number of each new group.
 *
 * Returns: (transfer full): @self without its empty groups. The others keep their order. */
PtPartition *pt_partition_close_up (const PtPartition *self, guint32 **ranks);

/* Returns: (transfer full): ascending @ranks for people, such as "P0–P3, P6". */
char *pt_ranks_describe (const guint32 *ranks, guint n_ranks);

G_END_DECLS
