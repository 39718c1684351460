/* The loads on a machine of the partition that a PtBoundary holds, kept exact as vertices move. */

#pragma once

#include "solve/mapping/pt-pair-weights.h"
#include "solve/mapping/pt-rank-choice.h"
#include "solve/multilevel/pt-boundary.h"
#include "solve/multilevel/pt-load-penalty.h"

G_BEGIN_DECLS

typedef struct
{
  const PtRankChoice *choice;
  const PtBoundary *boundary;

  gint64 *load; /* Of each group. */
  gint64 *work; /* The weight of its vertices. */
  double *slowness;
  guint8 *level; /* Of the link between any two groups; NULL if they are too many. */

  PtPairWeights *pairs; /* NULL if no link has a start-up cost. */

  /* Means over the groups and over the cut edges, when last attached. */
  double typical_speed;
  double typical_factor;
  double scale[PT_MAX_PATH + 1]; /* By level, as in PtMovePrice. */
} PtRankLoads;

/* What a move would change. */
typedef struct
{
  gint64 from, to;      /* The loads of the two groups. */
  gint64 communication; /* The sum of all loads, but for compute. */
  double others;        /* The penalty of the other groups. */
  double scale; /* How dear the link between the two groups is, as a multiple of a typical one. */
} PtMovePrice;

/* Borrows its arguments. O(np²) up to 1,024 groups, and O(np) beyond. */
PtRankLoads *pt_rank_loads_new (const PtRankChoice *choice, const PtBoundary *boundary);
void pt_rank_loads_free (PtRankLoads *self);

/* Takes up the partition that the boundary has taken up. O(n + m).
 *
 * Returns: FALSE if stopped. */
gboolean pt_rank_loads_attach (PtRankLoads *self, const PtStop *stop);

/* Prices the move of @vertex to the group of @connection, in O(its connections). Compute times may
 * be a tick off. */
PtMovePrice pt_rank_loads_price (const PtRankLoads *self,
                                 const PtLoadPenalty *penalty,
                                 guint vertex,
                                 PtConnection connection);

/* Follows a move that the boundary is about to make, in O(the connections of @vertex).
 *
 * Returns: how many more groups now have a load of @threshold or more. */
int pt_rank_loads_move (PtRankLoads *self, guint vertex, guint to, gint64 threshold);

/* Returns: what edges of @ticks between the groups @a and @b cost each, without the start-up. */
gint64 pt_rank_loads_time_edges (const PtRankLoads *self, guint a, guint b, gint64 ticks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtRankLoads, pt_rank_loads_free)

G_END_DECLS
