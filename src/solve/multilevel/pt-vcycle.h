/* One V-cycle: coarsen, make or inherit a partition, and refine it on the way back. */

#pragma once

#include "solve/multilevel/pt-hierarchy.h"
#include "solve/multilevel/pt-refine.h"

G_BEGIN_DECLS

/* The sweeps of the quick cycle, which gives a first answer. */
#define PT_QUICK_SWEEPS 12.0

typedef struct
{
  guint n_groups;
  guint n_trials; /* Fresh starts to choose among, on a coarse level; 0 with a @parent. */
  guint64 seed;
  double n_sweeps;    /* On the finest level. Coarser ones are cheaper, and get more. */
  double temperature; /* As in PtCoolingSchedule. */
  gint64 tk_goal;     /* Reaching it ends the refinement. */
  gint64 end;         /* When it should be done, or 0. */

  /* With no @parent it starts from scratch. Otherwise it starts from that one, which may have
   * another number of groups, and no cluster crosses its boundaries. Nor does one cross those of a
   * @second_parent, so that the regions in which the two differ can move whole. */
  const PtPartition *parent;
  const PtPartition *second_parent;

  /* On a machine only: the Tk of the incumbent, and the PtStart that it or @parent came from. A
   * cycle from scratch leaves here the start that it took. */
  gint64 tk_to_beat;
  guint start;

  /* The outcome, numbered in order of first appearance. NULL if stopped too early. */
  PtPartition *partition;
  gint64 tk;
} PtVCycle;

/* Fills in the outcome of @self. Cycles on one @finest level may run on several threads at once. */
void pt_vcycle_run (PtVCycle *self,
                    const PtCoarseGraph *finest,
                    const PtStop *stop,
                    PtCounters *counters);

/* Gives the finest level of @hierarchy the partition of the parent, and labels from both parents.
 */
void pt_vcycle_inherit (const PtVCycle *self, PtHierarchy *hierarchy);

/* Refines and projects from the coarsest level to the finest. Once stopped it only projects, which
 * leaves Tk as it is.
 *
 * Returns: Tk, or -1 if stopped before the first level. */
gint64 pt_vcycle_uncoarsen (const PtVCycle *self,
                            PtHierarchy *hierarchy,
                            PtRefiner *refiner,
                            const PtStop *stop);

/* Returns: (transfer full): the partition @group, all below @n_groups, numbered in order of first
 * appearance. */
PtPartition *pt_vcycle_number_groups (guint n_vertices, const guint32 *group, guint n_groups);

G_END_DECLS
