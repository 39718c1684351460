/* The problem: spend an unknown amount of time well on one np. The method is an elitist
 * evolutionary search whose mutation is a V-cycle. In each generation half the population are
 * cycles from the incumbent, which improve its details. The other half are immigrants: partitions
 * made from scratch, which may have a better overall shape. An immigrant is improved by itself for
 * a few generations, so that it can compete, and is then recombined with the incumbent and
 * replaced.
 *
 * Invariant: the incumbent is the best partition that any cycle has returned, so the search can end
 * after any generation. It ends when it reaches its goal or stalls. Stalling is an estimate from
 * the recent gains, and proves nothing.
 *
 * Generation g makes O(g) sweeps a level. So early answers come quickly, later ones are annealed
 * slowly, and G generations take O(G^2) sweeps. */

#include "solve/multilevel/pt-multilevel-private.h"

/* Generations that an immigrant gets to beat the incumbent. */
#define IMMIGRANT_GENERATIONS 4

/* Gains diminish, so the search goes on only while this many times the gain of its later half would
 * reach the goal or, if it need not reach one, would be a worthwhile share of Tk. */
#define EXTRAPOLATION 3
#define WORTHWHILE_GAIN 0.004
#define MAX_PATIENCE 70

static void
plan_generation (PtMultilevel *self,
                 const PtIncumbent *incumbent,
                 PtIncumbent *immigrants,
                 PtVCycle *cycles)
{
  for (guint i = 0; i < self->population_size; i++)
    {
      PtIncumbent *immigrant = &immigrants[i / 2];

      if (i % 2 == 0)
        {
          cycles[i] = pt_multilevel_plan (self, incumbent->n_groups, incumbent->age, incumbent);
          if (immigrant->age == IMMIGRANT_GENERATIONS)
            cycles[i].second_parent = immigrant->partition;
        }
      else if (immigrant->age % IMMIGRANT_GENERATIONS > 0)
        {
          immigrant->temperature = incumbent->temperature;
          cycles[i] = pt_multilevel_plan (self, incumbent->n_groups, incumbent->age, immigrant);
        }
      else
        {
          /* Its trials cost as much as its sweeps, and the other threads would wait for it. */
          cycles[i] =
              pt_multilevel_plan (self, incumbent->n_groups, (incumbent->age + 1) / 2, NULL);
        }
    }
}

/* Takes the partition of @cycle if it is a fresh start or no worse than @immigrant's. */
static void
update_immigrant (PtIncumbent *immigrant, const PtVCycle *cycle)
{
  immigrant->age = cycle->parent == NULL ? 1 : immigrant->age + 1;
  if (cycle->partition == NULL || (cycle->parent != NULL && cycle->tk > immigrant->tk))
    return;
  g_clear_pointer (&immigrant->partition, pt_partition_unref);
  immigrant->partition = pt_partition_ref (cycle->partition);
  immigrant->tk = cycle->tk;
  immigrant->start = cycle->start;
}

/* How the search has gone. */
typedef struct
{
  GArray *tks;   /* The incumbent's, at the start and after each generation. */
  double spread; /* How far above the incumbent recent cycles have ended. */
} Progress;

/* Where cycles end far apart, one may still gain much after a long time without gain, so the spread
 * counts as gain at first. Where they all end alike and far from the goal, it gives up early. */
static gboolean
has_stalled (const PtMultilevel *self, const Progress *progress, gint64 tk_goal, PtEvolveMode mode)
{
  guint length = progress->tks->len, half = length / 2;
  double tk = (double) g_array_index (progress->tks, gint64, length - 1);
  double gain = (double) g_array_index (progress->tks, gint64, half) - tk;

  if (mode == PT_EVOLVE_BRIEFLY)
    return length > IMMIGRANT_GENERATIONS + 1;
  if (mode == PT_EVOLVE_WHILE_GAINING)
    return length > MIN (3 * self->patience, MAX_PATIENCE) &&
           EXTRAPOLATION * gain <= WORTHWHILE_GAIN * tk;
  if (length <= self->patience)
    gain += progress->spread;
  return length > MAX (self->patience / 4, IMMIGRANT_GENERATIONS) &&
         EXTRAPOLATION * gain <= tk - (double) tk_goal;
}

void
pt_multilevel_evolve (PtMultilevel *self, PtIncumbent *incumbent, gint64 tk_goal, PtEvolveMode mode)
{
  g_autoptr (GArray) tks = g_array_new (FALSE, FALSE, sizeof (gint64));
  Progress progress = { tks, 0 };
  PtIncumbent immigrants[PT_MAX_POPULATION / 2] = { 0 };
  PtVCycle cycles[PT_MAX_POPULATION];

  if (!pt_multilevel_has_choice (self, incumbent->n_groups))
    return;

  g_array_append_val (tks, incumbent->tk);
  while (incumbent->tk > tk_goal && !pt_stop_is_due (&self->stop) &&
         !has_stalled (self, &progress, tk_goal, mode))
    {
      incumbent->age++;
      plan_generation (self, incumbent, immigrants, cycles);

      /* With a goal that must be reached, the cycles go on past it: the slack tells how many more
       * groups can be removed. */
      for (guint i = 0; i < self->population_size && mode != PT_EVOLVE_TO_GOAL; i++)
        cycles[i].tk_goal = tk_goal;
      pt_multilevel_run (self, cycles, self->population_size);
      for (guint i = 0; i < self->population_size; i++)
        {
          progress.spread += ((double) (cycles[i].tk - incumbent->tk) - progress.spread) / 4;
          if (i % 2 == 1)
            update_immigrant (&immigrants[i / 2], &cycles[i]);
          g_clear_pointer (&cycles[i].partition, pt_partition_unref);
        }
      g_array_append_val (tks, incumbent->tk);
    }

  for (guint i = 0; i < self->population_size / 2; i++)
    g_clear_pointer (&immigrants[i].partition, pt_partition_unref);
}
