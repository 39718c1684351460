/* What moving vertices between groups would cost. Times are in ticks. */

#pragma once

#include "model/pt-partition.h"

G_BEGIN_DECLS

/* Returns: the first empty group of @partition, or the one after its last. */
guint pt_moves_get_new_group (const PtPartition *partition);

/* Finds the Tk after moving all of @vertices, which has no repeats, into each group. O(n + m).
 *
 * Returns: (transfer full): a Tk for each group of @partition and for a new one or, on a machine,
 *   for each rank. */
gint64 *pt_moves_preview (const PtGraph *graph,
                          const PtPartition *partition,
                          const guint32 *vertices,
                          guint n_vertices);

typedef struct
{
  guint32 vertex;
  guint32 group;   /* Where @vertex goes. */
  guint32 partner; /* The vertex of @group that takes its place, or PT_NONE for a plain move. */
  gint64 tk;
} PtMove;

/* Finds the single move or swap that lowers Tk most and keeps the number of groups, leaving alone
 * the vertices that have @pins (which may be NULL). Where groups tie at Tk, so that no one step can
 * lower it, a step that leaves fewer of them there counts as well. Every move is tried, in O(n +
 * m); so is every swap unless there are over a million, and then only those of the vertices whose
 * moves are best. On a machine a vertex that is alone may go to an idle rank, and on a large graph
 * only the most promising moves and swaps are tried.
 *
 * Returns: whether it found one that helps, and set @move. */
gboolean pt_moves_find_best (const PtGraph *graph,
                             const PtPartition *partition,
                             const guint32 *pins,
                             PtMove *move);

G_END_DECLS
