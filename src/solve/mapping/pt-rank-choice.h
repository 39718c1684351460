/* Which ranks of a machine hold the groups of a partition. */

#pragma once

#include "model/machine/pt-machine.h"
#include "solve/multilevel/pt-coarse-graph.h"

G_BEGIN_DECLS

/* Group g is on @rank[g], and no two share a rank. */
typedef struct
{
  const PtGraph *graph;
  guint n_groups;
  guint32 *rank;
} PtRankChoice;

/* An order of preference among ranks. Above level @packed it fills one cluster before it enters the
 * next. From there down it takes the fastest ranks, and among equals those that are close or, with
 * @spread, far apart. */
typedef struct
{
  guint packed;
  gboolean spread;
} PtRankPreference;

/* Returns: (transfer full): a choice whose ranks are still to be filled in. It borrows @graph. */
PtRankChoice *pt_rank_choice_new (const PtGraph *graph, guint n_groups);
void pt_rank_choice_free (PtRankChoice *self);

/* Keeps the ranks of the first @n_kept groups, and gives the others the most preferred of the rest.
 * O(ranks × levels × log ranks). */
void pt_rank_choice_complete (PtRankChoice *self, guint n_kept, PtRankPreference preference);

/* Sorts the ranks so that those of any cluster are consecutive. */
void pt_rank_choice_sort (PtRankChoice *self);

/* Returns: (transfer full): for each rank of the machine, its group or PT_NONE. */
guint32 *pt_rank_choice_invert (const PtRankChoice *self);

static inline guint
pt_rank_choice_get_level (const PtRankChoice *self, guint a, guint b)
{
  return pt_topology_get_link_level (self->graph->machine, self->rank[a], self->rank[b]);
}

/* pt-rank-exchange.c */

/* Moves whole groups of the partition @group of @level to other ranks, while that lowers an
 * estimate of Tk. With @perturb it ends with one such move at random. Groups with a pin stay. */
void pt_rank_choice_improve (PtRankChoice *self,
                             const PtCoarseGraph *level,
                             const guint32 *group,
                             gboolean perturb,
                             PtRandom *random,
                             const PtStop *stop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtRankChoice, pt_rank_choice_free)

G_END_DECLS
