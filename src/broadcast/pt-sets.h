/* The sets of the multilevel broadcast from one root.
 *
 * The master of a cluster is the root if it holds the root, and otherwise its lowest rank. A
 * cluster's set is its children's masters in ascending order, rotated so that its own is first. */

#pragma once

#include "model/machine/pt-topology.h"

G_BEGIN_DECLS

/* What one set does at one stage: the first rank sends to the others, if there are any. */
typedef struct
{
  guint32 cluster;
  guint first_rank; /* In the table's @ranks. */
  guint n_ranks;
} PtStageCell;

typedef struct
{
  guint level;
  guint first_cell;
  guint n_cells;
} PtStage;

/* The table of sets as the paper prints it. Level 0 is one stage, and each other level has as many
 * as its largest set needs. A set of one rank shows in the first stage of its level. */
typedef struct
{
  GArray *stages; /* Of PtStage. */
  GArray *cells;  /* Of PtStageCell. */
  GArray *ranks;  /* Of guint32. */
} PtStageTable;

/* Finds every set in O(ranks + clusters).
 *
 * Returns: (transfer full): an array like the topology's children: the set of a cluster starts at
 * its first_child, and has n_children ranks. */
guint32 *pt_sets_new (const PtTopology *topology, guint root);

/* Returns: the distance in the first stage of a binomial tree over @size ranks: the largest power
 * of two below @size, or 0 if there is nobody to send to. */
guint pt_binomial_first_distance (guint size);

PtStageTable *pt_stage_table_new (const PtTopology *topology, guint root);
void pt_stage_table_free (PtStageTable *self);

/* Returns: (transfer full): @cell as "{4,6}". @names may be NULL, or has the number to show for
 * each rank. */
char *
pt_stage_table_dup_cell (const PtStageTable *self, const PtStageCell *cell, const guint32 *names);

/* Returns: (transfer full): the cells of @stage, as "{0,1} {4,6} {8,10}". */
char *pt_stage_table_dup_stage (const PtStageTable *self, guint stage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtStageTable, pt_stage_table_free)

G_END_DECLS
