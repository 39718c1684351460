/* Refinement of one level, by simulated annealing on the load penalty. */

#pragma once

#include "model/pt-counters.h"
#include "solve/mapping/pt-rank-loads.h"

G_BEGIN_DECLS

typedef struct _PtRefiner PtRefiner;

typedef struct
{
  double n_sweeps;    /* Over the boundary. */
  gint64 end;         /* It cools faster if it must to be done by then; 0 for no hurry. */
  double temperature; /* The first temperature, in units of a typical vertex's edges. */
  gint64 tk_goal;     /* Reaching it ends the refinement. */

  /* Whether to end with balanced loads and the least Tk met. Otherwise a finer level follows, which
   * can balance them more cheaply than this one. */
  gboolean last;
} PtCoolingSchedule;

/* Typical magnitudes on a level, in ticks. */
typedef struct
{
  double edges;  /* How much a typical move changes the cut. */
  double vertex; /* How much it changes a load. */
  double load;
} PtScales;

/* @loads are those of the groups. @ranks is NULL on identical processors. */
PtScales pt_scales_measure (const PtCoarseGraph *level,
                            const gint64 *loads,
                            guint n_groups,
                            const PtRankLoads *ranks);

/* @progress runs from 0 to 1. */
double pt_cooling_get_temperature (const PtCoolingSchedule *schedule,
                                   const PtScales *scales,
                                   double progress);
double pt_cooling_get_penalty_weight (const PtCoolingSchedule *schedule,
                                      const PtScales *scales,
                                      double progress);

/* One refiner serves all levels of a V-cycle, from coarse to fine, so that the penalty's
 * multipliers carry over. It borrows its arguments, and @counters may be NULL. */
PtRefiner *pt_refiner_new (const PtCoarseGraph *finest,
                           guint n_groups,
                           PtRandom *random,
                           const PtStop *stop,
                           PtCounters *counters);
void pt_refiner_free (PtRefiner *self);

/* Makes the loads those of the groups on the ranks of @choice, which it borrows. */
void pt_refiner_set_ranks (PtRefiner *self, const PtRankChoice *choice);

/* Changes the partition @group of @level in place. It keeps the pins and empties no group.
 *
 * Returns: its Tk, or -1 if stopped before it could start. */
gint64 pt_refiner_run (PtRefiner *self,
                       const PtCoarseGraph *level,
                       const PtCoolingSchedule *schedule,
                       guint32 *group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtRefiner, pt_refiner_free)

G_END_DECLS
