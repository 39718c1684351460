/* The V-cycle for a graph on a machine. pt-multilevel.h runs its searches over it. */

#pragma once

#include "solve/multilevel/pt-vcycle.h"

G_BEGIN_DECLS

/* Immutable, so cycles may run on several threads at once. */
typedef struct _PtMapper PtMapper;

/* Borrows @graph, which has a machine, and @finest, which was made of it and of @pins. Those are
 * ranks, and may be NULL. */
PtMapper *pt_mapper_new (const PtGraph *graph, const PtCoarseGraph *finest, const guint32 *pins);
void pt_mapper_free (PtMapper *self);

/* As pt_vcycle_run(), but the groups of the parents and of the outcome are ranks, and the number of
 * groups of @cycle is how many of them to use. */
void pt_mapper_run_cycle (const PtMapper *self,
                          PtVCycle *cycle,
                          const PtStop *stop,
                          PtCounters *counters);

/* Turns the partition @group into a mapping onto the fastest ranks, without reading an edge. Pin p
 * must be in group p. */
void pt_mapper_place_in_order (const PtMapper *self, guint n_groups, guint32 *group);

/* Returns: the fewest ranks that could do all compute within @limit, or all if none could. */
guint pt_mapper_count_by_compute (const PtMapper *self, gint64 limit);

G_END_DECLS
