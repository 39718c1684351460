/* The problem: the fewest groups whose loads are within a limit, when each np is costly to try. The
 * method is bracketing and then safeguarded interpolation search. Over a short range Tk falls about
 * as a power of np, so quick cycles find the crossing in a few guesses. A thorough search then
 * merges groups, and evolves each smaller np until it is within the limit again or stalls.
 *
 * Invariant: the answer is the incumbent with the fewest groups whose exact Tk is within the limit.
 * An np that failed only steers the search, and is never reported as a bound. So it is sound even
 * where the curve rises: a wrong guess costs only a poorer answer.
 *
 * Each guess removes at least a quarter of the bracket, so narrowing it takes O(log np) quick
 * cycles. */

#include <math.h>

#include "solve/multilevel/pt-multilevel-private.h"

#define MAX_FAILED_GUESSES 3

/* On a machine the curve is flat where a further cluster has too few ranks in use to pay for its
 * links. So a guess fails only if it has over this many times the groups of the best. */
#define MAX_PLATEAU 2

/* Returns: the np at which the power law through @a and @b meets @limit. Without @b, or where the
 * curve is nearly flat, it assumes a slope. */
static double
predict (const PtIncumbent *a, const PtIncumbent *b, gint64 limit)
{
  double slope = 0.85;

  if (b != NULL)
    slope = log (((double) a->tk + 0.5) / ((double) b->tk + 0.5)) /
            log ((double) b->n_groups / a->n_groups);
  return a->n_groups *
         pow (((double) a->tk + 0.5) / ((double) limit + 0.5), 1 / CLAMP (slope, 0.2, 1));
}

/* Tries more and more groups from @n_groups until an incumbent is within @limit, or more groups do
 * not help.
 *
 * Returns: (nullable): the incumbent tried whose Tk is least. */
static PtIncumbent *
bracket (PtMultilevel *self, gint64 limit, guint n_groups)
{
  PtIncumbent *best = NULL, *previous = NULL;
  double margin = 0.02;
  guint n_failed = 0;

  while (n_failed < MAX_FAILED_GUESSES)
    {
      const PtIncumbent *within = pt_multilevel_get_within (self, limit);
      PtIncumbent *incumbent;
      double guess;

      if (within != NULL && within->n_groups <= n_groups)
        break;
      incumbent = pt_multilevel_probe (self, n_groups);
      if (incumbent == NULL)
        break;
      if (best == NULL || incumbent->tk < best->tk)
        best = incumbent;
      else if (self->mapper == NULL || n_groups > MAX_PLATEAU * best->n_groups)
        n_failed += n_groups > 8;
      if (incumbent->tk <= limit || n_groups == self->most_groups)
        break;

      guess = MIN (predict (incumbent, previous, limit), 4.0 * n_groups) * (1 + MIN (margin, 1));
      n_groups = (guint) CLAMP (ceil (guess), n_groups + 1, self->most_groups);
      previous = incumbent;
      margin *= 2;
    }
  return best;
}

/* On a machine the curve can dip between two guesses. Halves the wider gap beside @best until an
 * incumbent is within @limit, or both gaps are closed.
 *
 * Returns: the incumbent tried whose Tk is least. */
static PtIncumbent *
search_dip (PtMultilevel *self, gint64 limit, PtIncumbent *best, guint fewest)
{
  while (pt_multilevel_get_within (self, limit) == NULL)
    {
      const PtIncumbent *fewer = pt_multilevel_get_neighbour (self, best->n_groups, -1);
      const PtIncumbent *more = pt_multilevel_get_neighbour (self, best->n_groups, 1);
      guint below = best->n_groups - MAX (fewer != NULL ? fewer->n_groups : 0, fewest - 1);
      guint above = more != NULL ? more->n_groups - best->n_groups : 0;
      PtIncumbent *tried;

      if (MAX (below, above) <= 1 + best->n_groups / 50)
        break;
      tried = pt_multilevel_probe (self, below >= above ? best->n_groups - below / 2
                                                        : best->n_groups + above / 2);
      if (tried == NULL)
        break;
      best = tried->tk < best->tk ? tried : best;
    }
  return best;
}

void
pt_multilevel_narrow_bracket (PtMultilevel *self, gint64 limit, guint too_few)
{
  for (;;)
    {
      const PtIncumbent *high = pt_multilevel_get_within (self, limit);
      const PtIncumbent *low = pt_multilevel_get_neighbour (self, high->n_groups, -1);
      guint n_low = MAX (too_few, low != NULL ? low->n_groups : 0), margin, guess;

      if (high->n_groups <= n_low + 1 + high->n_groups / 50)
        return;

      /* Keeping off the ends makes the gap shrink fast even if the prediction is poor. */
      margin = (high->n_groups - n_low + 3) / 4;
      guess = (guint) CLAMP (ceil (predict (high, low, limit)), n_low + margin,
                             high->n_groups - margin);
      if (pt_multilevel_probe (self, guess) == NULL)
        return;
    }
}

/* Merges @from down to @n_groups and searches on from there.
 *
 * Returns: whether that reached @limit. */
static gboolean
try_fewer (PtMultilevel *self, const PtIncumbent *from, guint n_groups, gint64 limit)
{
  guint age = from->age / 2 + 1;
  PtVCycle cycles[PT_MAX_POPULATION];
  PtIncumbent *incumbent;

  for (guint i = 0; i < self->population_size; i++)
    cycles[i] = pt_multilevel_plan (self, n_groups, age, i % 2 == 0 ? from : NULL);
  pt_multilevel_run (self, cycles, self->population_size);
  for (guint i = 0; i < self->population_size; i++)
    g_clear_pointer (&cycles[i].partition, pt_partition_unref);

  incumbent = pt_multilevel_get_incumbent (self, n_groups);
  if (incumbent == NULL)
    return FALSE;
  incumbent->age = MAX (incumbent->age, age);
  pt_multilevel_evolve (self, incumbent, limit, PT_EVOLVE_TO_GOAL);
  return incumbent->tk <= limit;
}

static void
reduce_groups (PtMultilevel *self, gint64 limit, guint fewest)
{
  guint stride = 1, too_few = fewest - 1;

  while (!pt_stop_is_due (&self->stop))
    {
      const PtIncumbent *best = pt_multilevel_get_within (self, limit);
      guint step = MAX (stride, best->n_groups - (guint) ceil (predict (best, NULL, limit)));
      guint n_groups;

      if (best->n_groups <= too_few + 1)
        return;
      n_groups = best->n_groups - MIN (step, (best->n_groups - too_few) / 2);
      if (!try_fewer (self, best, n_groups, limit))
        too_few = n_groups;

      /* A quick success suggests a flat stretch of the curve, so the stride grows. */
      else if (pt_multilevel_get_incumbent (self, n_groups)->age <= best->age / 2 + 2)
        stride = MIN (2 * stride, n_groups / 8 + 1);
      else
        stride = (stride + 1) / 2;
    }
}

/* Returns: how many groups the compute alone needs. */
static gint64
count_by_compute (const PtMultilevel *self, gint64 limit)
{
  if (self->mapper != NULL)
    return pt_mapper_count_by_compute (self->mapper, limit);
  return limit > 0 ? (self->graph->serial_ticks + limit - 1) / limit : 1;
}

PtPartition *
pt_multilevel_find_fewest (PtMultilevel *self,
                           gint64 limit,
                           guint n_groups_bound,
                           PtEffort effort,
                           gint64 *tk)
{
  gint64 by_compute = count_by_compute (self, limit);
  guint fewest =
      (guint) CLAMP (MAX (by_compute, n_groups_bound), self->fewest_groups, self->most_groups);
  PtIncumbent *nearest, *best;

  self->wanted_groups = 0;
  self->limit = limit;

  /* The bound leaves out most communication, so an answer comes sooner from a little above it. */
  nearest = bracket (self, limit, MIN (fewest + fewest / 8, self->most_groups));
  if (self->mapper != NULL && nearest != NULL)
    nearest = search_dip (self, limit, nearest, fewest);
  if (effort == PT_EFFORT_THOROUGH && nearest != NULL &&
      pt_multilevel_get_within (self, limit) == NULL)
    {
      pt_multilevel_evolve (self, nearest, limit, PT_EVOLVE_TO_GOAL);

      /* On a machine no minimum cut gives an answer to fall back on, so this gets a whole search.
       */
      if (self->mapper != NULL)
        pt_multilevel_evolve (self, nearest, limit, PT_EVOLVE_WHILE_GAINING);
    }
  if (pt_multilevel_get_within (self, limit) == NULL)
    return NULL;

  pt_multilevel_narrow_bracket (self, limit, fewest - 1);
  if (effort == PT_EFFORT_THOROUGH)
    reduce_groups (self, limit, fewest);
  best = pt_multilevel_get_within (self, limit);
  *tk = best->tk;
  return pt_partition_ref (best->partition);
}
