/* The problem: local moves on a large graph change a partition's shape too slowly. The method is
 * the V-cycle of multilevel partitioning (Hendrickson and Leland; Karypis and Kumar). Coarsen the
 * graph into a hierarchy of smaller ones, partition the coarsest, and then project that partition
 * to each finer level in turn and refine it there. A move on a coarse level carries a whole
 * cluster.
 *
 * A cycle may start from a parent partition instead (Walshaw's iterated multilevel). Clusters then
 * stay within the parent's groups, so the parent is also a partition of the coarsest level. With a
 * second parent they stay within the groups of both, which recombines the two.
 *
 * Invariant: the partition in hand keeps the pins and has no empty group, and projecting it changes
 * no load (see pt-coarse-graph.c). So the Tk found on any level is the Tk on the original graph,
 * and a cycle that is stopped half way need only project what it has. Annealing accepts moves that
 * lose, so the outcome may be worse than the parent; the caller compares them. */

#include "solve/multilevel/pt-vcycle.h"

#include <math.h>

#include "solve/multilevel/pt-invariants.h"

/* A cycle with no parent starts from the best of several trial cycles on a level with this share of
 * the arcs, if that level still has enough vertices a group to tell a good shape from a bad one. */
#define TRIAL_SHARE 0.1
#define TRIAL_VERTICES_A_GROUP 50.0

/* A coarser level gets this share of the sweeps, times a power of how much cheaper they are. */
#define COARSE_SHARE 0.5
#define COARSE_POWER 0.25
#define COARSE_TEMPERATURE 0.8 /* Its share of the temperature. */

static double
count_sweeps (const PtVCycle *self, const PtHierarchy *hierarchy, guint depth)
{
  double shrinkage = (pt_coarse_graph_get_n_arcs (hierarchy->level[0]) + 1.0) /
                     (pt_coarse_graph_get_n_arcs (hierarchy->level[depth]) + 1.0);

  return self->n_sweeps * (depth == 0 ? 1 : COARSE_SHARE * pow (shrinkage, COARSE_POWER));
}

/* Plans the refinement of the coarsest level. Its share of the time assumes that a boundary grows
 * as the square root of its graph, as in a plane. */
static PtCoolingSchedule
plan (const PtVCycle *self, const PtHierarchy *hierarchy)
{
  PtCoolingSchedule schedule = {
    .n_sweeps = count_sweeps (self, hierarchy, hierarchy->coarsest),
    .temperature = self->temperature * (hierarchy->coarsest == 0 ? 1 : COARSE_TEMPERATURE),
    .tk_goal = self->tk_goal,
    .last = hierarchy->coarsest == 0,
  };
  gint64 now = g_get_monotonic_time ();
  double cost = 0, total = 0;

  for (guint depth = 0; depth <= hierarchy->coarsest; depth++)
    {
      cost = count_sweeps (self, hierarchy, depth) * sqrt (hierarchy->level[depth]->n_vertices);
      total += cost;
    }
  if (self->end != 0)
    schedule.end = now + (gint64) ((double) (self->end - now) * cost / total);
  return schedule;
}

gint64
pt_vcycle_uncoarsen (const PtVCycle *self,
                     PtHierarchy *hierarchy,
                     PtRefiner *refiner,
                     const PtStop *stop)
{
  gint64 tk = -1;

  for (;; pt_hierarchy_project (hierarchy))
    {
      PtCoolingSchedule schedule = plan (self, hierarchy);

      if (!pt_stop_is_due (stop))
        {
          gint64 refined = pt_refiner_run (refiner, hierarchy->level[hierarchy->coarsest],
                                           &schedule, hierarchy->group);

          tk = refined >= 0 ? refined : tk;
        }
      if (hierarchy->coarsest == 0 || tk < 0)
        return tk;
    }
}

void
pt_vcycle_inherit (const PtVCycle *self, PtHierarchy *hierarchy)
{
  guint n = self->parent->n_vertices;

  hierarchy->group = g_memdup2 (self->parent->group, n * sizeof (guint32));
  hierarchy->label = g_memdup2 (self->parent->group, n * sizeof (guint32));

  /* A label numbers a pair of groups, one from each parent. If the pairs are too many for 32 bits,
   * some groups of the second parent share a number. */
  for (guint v = 0; self->second_parent != NULL && v < n; v++)
    hierarchy->label[v] += self->second_parent->group[v] % (G_MAXUINT32 / self->parent->n_groups) *
                           self->parent->n_groups;
}

/* Runs whole cycles on the coarsest level, and keeps the best.
 *
 * Returns: FALSE if stopped. */
static gboolean
run_trials (const PtVCycle *self, PtHierarchy *hierarchy, PtRandom *random, const PtStop *stop)
{
  const PtCoarseGraph *coarsest = hierarchy->level[hierarchy->coarsest];
  gint64 least = G_MAXINT64;

  for (guint i = 0; i < self->n_trials; i++)
    {
      PtVCycle trial = *self;

      trial.n_trials = 0;
      trial.seed = pt_random_next (random);
      pt_vcycle_run (&trial, coarsest, stop, NULL);
      if (trial.partition != NULL && trial.tk < least)
        {
          least = trial.tk;
          g_free (hierarchy->group);
          hierarchy->group =
              g_memdup2 (trial.partition->group, coarsest->n_vertices * sizeof (guint32));
        }
      g_clear_pointer (&trial.partition, pt_partition_unref);
    }
  return hierarchy->group != NULL;
}

/* Builds the hierarchy and a partition of its coarsest level.
 *
 * Returns: FALSE if stopped. */
static gboolean
start (const PtVCycle *self, PtHierarchy *hierarchy, PtRandom *random, const PtStop *stop)
{
  PtSmallLevel for_trials = {
    self->n_trials > 1 ? TRIAL_SHARE * pt_coarse_graph_get_n_arcs (hierarchy->level[0]) : -1,
    TRIAL_VERTICES_A_GROUP * self->n_groups,
  };
  const PtCoarseGraph *coarsest;

  if (self->parent != NULL)
    pt_vcycle_inherit (self, hierarchy);
  if (!pt_hierarchy_coarsen (hierarchy, self->n_groups, for_trials, random, stop))
    return FALSE;

  coarsest = hierarchy->level[hierarchy->coarsest];
  if (self->parent != NULL)
    return pt_coarse_graph_regroup (coarsest, self->parent->n_groups, self->n_groups, stop,
                                    hierarchy->group);
  if (pt_hierarchy_is_small (hierarchy, for_trials))
    return run_trials (self, hierarchy, random, stop);
  hierarchy->group = g_new0 (guint32, coarsest->n_vertices);
  pt_coarse_graph_partition (coarsest, self->n_groups, random, stop, hierarchy->group);
  return TRUE;
}

void
pt_vcycle_run (PtVCycle *self,
               const PtCoarseGraph *finest,
               const PtStop *stop,
               PtCounters *counters)
{
  g_auto (PtHierarchy) hierarchy = { .level = { finest } };
  g_autoptr (PtRefiner) refiner = NULL;
  PtRandom random = { self->seed };

  if (pt_stop_is_due (stop) || !start (self, &hierarchy, &random, stop))
    return;
  refiner = pt_refiner_new (finest, self->n_groups, &random, stop, counters);
  self->tk = pt_vcycle_uncoarsen (self, &hierarchy, refiner, stop);
  if (self->tk < 0)
    return;
  g_assert (pt_coarse_graph_has_tk (finest, self->n_groups, hierarchy.group, self->tk));
  self->partition = pt_vcycle_number_groups (finest->n_vertices, hierarchy.group, self->n_groups);
}

PtPartition *
pt_vcycle_number_groups (guint n_vertices, const guint32 *group, guint n_groups)
{
  g_autofree guint32 *number = g_new0 (guint32, n_groups); /* From 1; 0 for none yet. */
  PtPartition *partition = pt_partition_new (n_vertices, NULL);

  partition->n_groups = 0;
  for (guint v = 0; v < n_vertices; v++)
    {
      if (number[group[v]] == 0)
        number[group[v]] = ++partition->n_groups;
      partition->group[v] = number[group[v]] - 1;
    }
  return partition;
}
