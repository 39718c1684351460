/* Stands in for multilevel partitioning until it lands: cuts the vertices into strips. */

#include "core/pt-loads.h"
#include "solve/multilevel/pt-multilevel.h"
#include "solve/pt-problem.h"

struct _PtMultilevel { PtProblem *problem; };

PtMultilevel *
pt_multilevel_new (const PtGraph *graph, const PtGoal *goal, PtCounters *counters, GCancellable *cancellable)
{
  PtMultilevel *self = g_new (PtMultilevel, 1);
  self->problem = pt_problem_new (graph, goal->pins);
  return self;
}
void pt_multilevel_free (PtMultilevel *self) { pt_problem_free (self->problem); g_free (self); }
void pt_multilevel_set_deadline (PtMultilevel *self, gint64 deadline) {}
void pt_multilevel_offer (PtMultilevel *self, const PtPartition *partition) {}

PtPartition *
pt_multilevel_find_least_tk (PtMultilevel *self, guint n_groups, gint64 tk_bound, PtEffort effort, gint64 *tk)
{
  guint n = self->problem->n_vertices;
  g_autofree guint32 *groups = g_new (guint32, n);
  g_autoptr (PtLoads) loads = NULL;
  PtPartition *partition;

  for (guint v = 0; v < n; v++)
    groups[v] = v < n_groups ? v : (guint32) ((guint64) v * n_groups / n);
  partition = pt_problem_expand (self->problem, groups);
  loads = pt_loads_new (self->problem->graph, partition);
  *tk = loads->tk;
  return partition;
}

PtPartition *
pt_multilevel_find_fewest (PtMultilevel *self, gint64 limit, guint n_groups_bound, PtEffort effort, gint64 *tk)
{
  for (guint k = n_groups_bound; k <= self->problem->n_vertices; k += 1 + k / 4)
    {
      PtPartition *partition = pt_multilevel_find_least_tk (self, k, 0, effort, tk);
      if (*tk <= limit)
        return partition;
      pt_partition_unref (partition);
    }
  return NULL;
}

void
pt_multilevel_sample_curve (PtMultilevel *self, guint most_groups, gint64 limit, PtCurve *curve, PtCurveFunc on_change, gpointer user_data)
{
  for (guint k = MAX (1, self->problem->n_pins); k <= MIN (most_groups, 64); k += 1 + k / 4)
    {
      PtCurvePoint point = { k };
      point.partition = pt_multilevel_find_least_tk (self, k, 0, PT_EFFORT_QUICK, &point.tk);
      pt_curve_merge (curve, &point);
      pt_partition_unref (point.partition);
    }
}
