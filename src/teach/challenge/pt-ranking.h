/* The few best partitions of a puzzle. The solver finds one, but how hard a puzzle is depends on
 * how many come near it; and a puzzle must not change when the solver does. */

#pragma once

#include "teach/challenge/pt-puzzle.h"

G_BEGIN_DECLS

#define PT_MAX_RANKED_GROUPS 4

typedef struct
{
  gint64 tk;
  guint n_groups; /* 0 for a place that no partition took. */
  guint32 group[PT_MAX_PUZZLE_SIZE];
} PtRanked;

/* Fills the @count places of @best, by ascending Tk, with the best partitions of @graph into at
 * most @max_groups whose Tk is below @ceiling. A place that is left over has @ceiling for its Tk.
 * @graph has no machine.
 */
void pt_ranking_find_best (const PtGraph *graph,
                           guint max_groups,
                           gint64 ceiling,
                           PtRanked *best,
                           guint count);

/* Returns: whether each group of @self is connected in @graph. */
gboolean pt_ranked_is_connected (const PtRanked *self, const PtGraph *graph);

G_END_DECLS
