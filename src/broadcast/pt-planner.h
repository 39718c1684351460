/* What the broadcast algorithms share. Private to this folder. */

#pragma once

#include "broadcast/pt-schedule.h"

G_BEGIN_DECLS

typedef struct
{
  const PtTopology *topology;
  guint root;
  GCancellable *cancellable; /* Once it is cancelled, an algorithm may stop half way. */

  gint64 busy[PT_MAX_PATH + 1]; /* By level, as is the next. */
  gint64 latency[PT_MAX_PATH + 1];

  gint64 *ready; /* When each rank that holds the data can next send. */
  PtSchedule *schedule;
} PtPlanner;

/* Adds the next message of @from, which holds the data, as early as it can go. */
void pt_planner_send (PtPlanner *self, guint from, guint to);

void pt_plan_flat (PtPlanner *planner);
void pt_plan_binomial (PtPlanner *planner);
void pt_plan_via_p0 (PtPlanner *planner);
void pt_plan_multilevel (PtPlanner *planner);
void pt_plan_greedy (PtPlanner *planner);
void pt_plan_optimal (PtPlanner *planner);

G_END_DECLS
