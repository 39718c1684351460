/* Two vertices conflict if every group that holds both is over the limit. Vertices that all
 * conflict with each other need a group each, which proves a lower bound on np. The graph has no
 * machine and at most 64 vertices, and a set of them is a mask. */

#pragma once

#include "base/pt-stop.h"
#include "model/pt-partition.h"

G_BEGIN_DECLS

#define PT_BIT(vertex) ((guint64) 1 << (vertex))

/* Finds the lightest group that holds @u and @v, by a minimum cut. @members may be NULL.
 *
 * Returns: its load. */
gint64 pt_conflicts_weigh_pair (const PtGraph *graph, guint u, guint v, guint64 *members);

/* Returns: the first of the largest sets of vertices that all conflict under @limit. */
guint64 pt_conflicts_find_largest (const PtGraph *graph, gint64 limit, const PtStop *stop);

/* Returns: the vertices of @answer that are picked: those outside its first group. */
guint64 pt_picks_from_partition (const PtPartition *answer);
PtPartition *pt_picks_to_partition (guint64 picks, guint n_vertices);

/* Returns: (transfer full): "A, C, F". */
char *pt_picks_dup_names (guint64 picks, const PtGraph *graph);

static inline guint
pt_picks_count (guint64 picks)
{
  return (guint) __builtin_popcountll (picks);
}

/* @picks is not empty. */
static inline guint
pt_picks_get_first (guint64 picks)
{
  return (guint) __builtin_ctzll (picks);
}

G_END_DECLS
