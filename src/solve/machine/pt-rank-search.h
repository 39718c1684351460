/* The least Tk of a small problem on exactly np ranks of a machine, sought in turns. It runs on one
 * thread, and the same seed and turns give the same results. Times are in ticks. */

#pragma once

#include "solve/machine/pt-slot-tables.h"
#include "solve/pt-argument.h"

G_BEGIN_DECLS

/* Read these fields and change none. */
typedef struct
{
  gint64 tk;
  guint32 rank[PT_MAX_ASSIGNED_VERTICES]; /* Of each vertex of the problem, which gives @tk. */
  PtBound bound;
  gint64 floor; /* It will find no lower Tk. This is above the bound if it left out some ranks. */
  gint64 work;  /* So far. */
  guint64 n_nodes;
  guint64 n_moves;
} PtRankSearch;

/* Borrows @problem, whose graph has a machine; @pins, with a rank or PT_NONE for each of its
 * vertices and no rank twice; and @stop. It has a mapping from the start. */
PtRankSearch *pt_rank_search_new (const PtProblem *problem,
                                  const guint32 *pins,
                                  guint n_ranks,
                                  guint64 seed,
                                  const PtStop *stop);
void pt_rank_search_free (PtRankSearch *self);

/* Records a @bound that was proven by other means. */
void pt_rank_search_raise_bound (PtRankSearch *self, PtBound bound);

/* Records a mapping onto as many ranks that keeps the pins, if its @tk is the best so far. */
void pt_rank_search_offer (PtRankSearch *self, const guint32 *rank, gint64 tk);

/* Works for some milliseconds on a Tk that is within @limit and lower than the best so far, or on
 * the proof that there is none. */
void pt_rank_search_take_turn (PtRankSearch *self, gint64 limit);

/* Returns: whether it may yet find such a Tk. */
static inline gboolean
pt_rank_search_is_open (const PtRankSearch *self, gint64 limit)
{
  return self->floor <= MIN (limit, self->tk - 1);
}

/* Returns: (transfer full): the best mapping, as a partition of the graph. */
PtPartition *pt_rank_search_dup_partition (const PtRankSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtRankSearch, pt_rank_search_free)

G_END_DECLS
