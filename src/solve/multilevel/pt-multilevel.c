/* The problem: on a graph too large for exact search, find the least Tk on np groups, or the fewest
 * groups within a limit. The method is multilevel partitioning with simulated annealing as its
 * refinement. One run of it is a V-cycle (pt-vcycle.c). Three searches decide which cycles to run:
 * pt-evolution.c for one np, pt-fewest-groups.c for a limit, and pt-curve-sampling.c for the curve.
 * This file holds what they share: the best partition of each np, called its incumbent, and the
 * threads.
 *
 * Invariant: the incumbents are sorted by np. Each keeps the pins, has no empty group, and carries
 * its exact Tk, which never rises. So whatever is published is a true upper bound, however early
 * the search is stopped. No lower bound comes from here.
 *
 * A cycle gets its seed before any thread starts, writes only to itself, and is compared with the
 * incumbents in a fixed order after all threads have ended. So the outcome does not depend on
 * scheduling, unless a deadline hurries it.
 *
 * Each thread takes O(n + m) memory. Finding an incumbent is linear in their number. */

#include <math.h>
#include <pthread.h>

#include "model/pt-loads.h"
#include "solve/multilevel/pt-bottleneck-repair.h"
#include "solve/multilevel/pt-invariants.h"
#include "solve/multilevel/pt-multilevel-private.h"

/* A cycle takes some 50 bytes for each vertex and arc, so this bounds all threads to 800 MB. */
#define MAX_ITEMS_AT_ONCE 16000000

#define QUICK_TRIALS 3
#define TRIALS 8
#define SWEEPS_A_GENERATION 12.0

/* A cycle from a parent starts between the base temperature and the parent's. INHERITANCE is the
 * parent's share on a log scale, and MUTATION is the largest random change on that scale. */
#define FRESH_TEMPERATURE 0.42
#define BASE_TEMPERATURE 0.35
#define INHERITANCE 0.7
#define MUTATION 0.5

static void
incumbent_free (gpointer data)
{
  PtIncumbent *incumbent = data;

  pt_partition_unref (incumbent->partition);
  g_free (incumbent);
}

PtMultilevel *
pt_multilevel_new (const PtGraph *graph,
                   const PtGoal *goal,
                   PtCounters *counters,
                   GCancellable *cancellable)
{
  guint n_items = graph->n_vertices + 2 * graph->n_edges;
  guint n_threads = goal->n_threads > 0 ? goal->n_threads : g_get_num_processors ();
  PtMultilevel *self;

  g_return_val_if_fail (graph->n_vertices > 0, NULL);

  self = g_new0 (PtMultilevel, 1);
  self->graph = graph;
  self->finest = pt_coarse_graph_new (graph, goal->pins);
  self->counters = counters;
  self->stop.cancellable = cancellable;
  self->random.state = goal->seed;
  self->fewest_groups = MAX (self->finest->n_pins, 1);
  self->most_groups = self->finest->n_pins + self->finest->n_free;
  if (graph->machine != NULL)
    {
      self->mapper = pt_mapper_new (graph, self->finest, goal->pins);
      self->most_groups = MIN (self->most_groups, graph->machine->n_ranks);
    }
  self->n_threads = CLAMP (MAX_ITEMS_AT_ONCE / n_items, 1, MIN (n_threads, PT_MAX_POPULATION));
  self->population_size = self->n_threads + self->n_threads % 2;
  self->patience = (guint) CLAMP (MIN (4000 / sqrt (n_items), graph->n_vertices), 6, 60);
  self->incumbents = g_ptr_array_new_with_free_func (incumbent_free);
  self->limit = -1;
  return self;
}

void
pt_multilevel_free (PtMultilevel *self)
{
  g_ptr_array_unref (self->incumbents);
  g_clear_pointer (&self->mapper, pt_mapper_free);
  pt_coarse_graph_free (self->finest);
  g_free (self);
}

void
pt_multilevel_set_deadline (PtMultilevel *self, gint64 deadline)
{
  self->stop.deadline = deadline;
}

/* Returns: the index of the first incumbent with @n_groups or more. */
static guint
locate (const PtMultilevel *self, guint n_groups)
{
  guint i = 0;

  while (i < self->incumbents->len &&
         ((PtIncumbent *) self->incumbents->pdata[i])->n_groups < n_groups)
    i++;
  return i;
}

PtIncumbent *
pt_multilevel_get_neighbour (const PtMultilevel *self, guint n_groups, int side)
{
  guint i = side > 0 ? locate (self, n_groups + 1) : locate (self, n_groups) - 1;

  return i < self->incumbents->len ? self->incumbents->pdata[i] : NULL;
}

PtIncumbent *
pt_multilevel_get_incumbent (const PtMultilevel *self, guint n_groups)
{
  PtIncumbent *incumbent = pt_multilevel_get_neighbour (self, n_groups + 1, -1);

  return incumbent != NULL && incumbent->n_groups == n_groups ? incumbent : NULL;
}

PtIncumbent *
pt_multilevel_get_within (const PtMultilevel *self, gint64 limit)
{
  for (guint i = 0; i < self->incumbents->len; i++)
    if (((PtIncumbent *) self->incumbents->pdata[i])->tk <= limit)
      return self->incumbents->pdata[i];
  return NULL;
}

/* Returns: the np of @partition, which has empty groups only on a machine. */
static guint
count_groups (const PtMultilevel *self, const PtPartition *partition)
{
  return self->mapper != NULL ? pt_partition_count_used (partition) : partition->n_groups;
}

static void
publish (PtMultilevel *self, const PtIncumbent *incumbent)
{
  g_autoptr (PtPartition) shown = NULL;
  gint64 shown_tk;
  guint n_shown;

  if (self->counters == NULL ||
      (self->wanted_groups > 0 ? incumbent->n_groups != self->wanted_groups
                               : incumbent->tk > self->limit))
    return;
  shown = pt_counters_dup_best (self->counters, &shown_tk);
  n_shown = shown != NULL ? count_groups (self, shown) : 0;
  if (shown == NULL ||
      (n_shown == incumbent->n_groups
           ? incumbent->tk < shown_tk
           : incumbent->n_groups < n_shown || self->wanted_groups > 0 || shown_tk > self->limit))
    pt_counters_set_best (self->counters, incumbent->partition, incumbent->tk);
}

/* A tie replaces the incumbent, which lets the search drift across a plateau. */
static void
update_incumbent (PtMultilevel *self, const PtVCycle *cycle)
{
  const PtPartition *partition = cycle->partition;
  gint64 tk = cycle->tk;
  guint n_groups = count_groups (self, partition);
  PtIncumbent *incumbent = pt_multilevel_get_incumbent (self, n_groups);

  g_assert (self->mapper != NULL ||
            pt_coarse_graph_has_tk (self->finest, n_groups, partition->group, tk));

  if (incumbent == NULL)
    {
      incumbent = g_new0 (PtIncumbent, 1);
      incumbent->n_groups = n_groups;
      g_ptr_array_insert (self->incumbents, (int) locate (self, incumbent->n_groups), incumbent);
    }
  else if (tk > incumbent->tk)
    return;

  g_clear_pointer (&incumbent->partition, pt_partition_unref);
  incumbent->partition = pt_partition_ref (partition);
  incumbent->tk = tk;
  incumbent->temperature = cycle->temperature;
  incumbent->start = cycle->start;
  publish (self, incumbent);
}

static void
score_and_update (PtMultilevel *self, const guint32 *group, guint n_groups)
{
  g_autoptr (PtPartition) partition =
      self->mapper != NULL ? pt_partition_new (self->graph->n_vertices, group)
                           : pt_vcycle_number_groups (self->graph->n_vertices, group, n_groups);
  g_autoptr (PtLoads) loads = pt_loads_new (self->graph, partition);

  update_incumbent (
      self,
      &(PtVCycle){ .partition = partition, .tk = loads->tk, .temperature = BASE_TEMPERATURE });
}

void
pt_multilevel_offer (PtMultilevel *self, const PtPartition *partition)
{
  const PtIncumbent *incumbent;

  g_return_if_fail (partition->n_vertices == self->graph->n_vertices);

  incumbent = pt_multilevel_get_incumbent (self, count_groups (self, partition));
  if (incumbent == NULL || incumbent->partition != partition)
    score_and_update (self, partition->group, partition->n_groups);
}

PtVCycle
pt_multilevel_plan (PtMultilevel *self, guint n_groups, guint age, const PtIncumbent *parent)
{
  const PtIncumbent *rival = pt_multilevel_get_incumbent (self, n_groups);
  PtVCycle cycle = {
    .n_groups = n_groups,
    .seed = pt_random_next (&self->random),
    .n_sweeps = PT_QUICK_SWEEPS + SWEEPS_A_GENERATION * age,
    .temperature = FRESH_TEMPERATURE,
    .tk_goal = -1,
    .n_trials = parent != NULL ? 0 : (guint) (age == 0 ? QUICK_TRIALS : TRIALS),
    .end = self->stop.deadline,
    .tk_to_beat = rival != NULL ? rival->tk : G_MAXINT64,
    .start = rival != NULL ? rival->start : 0,
  };

  /* Self-adaptation: the best temperature depends on the graph, so a cycle inherits its parent's
   * with a random change, and the incumbent keeps that of the cycle which won. */
  if (parent != NULL)
    {
      cycle.parent = parent->partition;
      cycle.start = parent->start;
      cycle.temperature = pow (parent->temperature / BASE_TEMPERATURE, INHERITANCE) *
                          BASE_TEMPERATURE *
                          exp (MUTATION * (2 * pt_random_unit (&self->random) - 1));
    }
  return cycle;
}

typedef struct
{
  const PtMultilevel *multilevel;
  PtVCycle *cycles;
  guint n_cycles;
  _Atomic guint n_taken;
} Batch;

static void *
work (void *data)
{
  Batch *batch = data;
  const PtMultilevel *self = batch->multilevel;

  for (guint i = batch->n_taken++; i < batch->n_cycles; i = batch->n_taken++)
    if (self->mapper != NULL)
      pt_mapper_run_cycle (self->mapper, &batch->cycles[i], &self->stop, self->counters);
    else
      {
        pt_vcycle_run (&batch->cycles[i], self->finest, &self->stop, self->counters);
        if (batch->cycles[i].n_sweeps > PT_QUICK_SWEEPS)
          pt_repair_bottleneck (&batch->cycles[i], self->finest, &self->stop, self->counters);
      }
  return NULL;
}

void
pt_multilevel_run (PtMultilevel *self, PtVCycle *cycles, guint n_cycles)
{
  Batch batch = { self, cycles, n_cycles, 0 };
  pthread_t threads[PT_MAX_POPULATION];
  guint n_started = 0;

  if (self->counters != NULL && n_cycles > 0)
    self->counters->n_groups = cycles[0].n_groups;

  /* If the system refuses a thread, the others do its share. */
  while (n_started + 1 < MIN (self->n_threads, n_cycles) &&
         pthread_create (&threads[n_started], NULL, work, &batch) == 0)
    n_started++;
  work (&batch);
  while (n_started > 0)
    pthread_join (threads[--n_started], NULL);

  for (guint i = 0; i < n_cycles; i++)
    if (cycles[i].partition != NULL)
      update_incumbent (self, &cycles[i]);
}

PtIncumbent *
pt_multilevel_probe (PtMultilevel *self, guint n_groups)
{
  const PtIncumbent *fewer = pt_multilevel_get_neighbour (self, n_groups, -1);
  const PtIncumbent *more = pt_multilevel_get_neighbour (self, n_groups, 1);
  PtVCycle cycles[2];
  guint n_cycles = 0;

  if (pt_multilevel_get_incumbent (self, n_groups) != NULL)
    return pt_multilevel_get_incumbent (self, n_groups);

  cycles[n_cycles++] = pt_multilevel_plan (self, n_groups, 0, NULL);
  if (more != NULL && (more->n_groups <= 2 * n_groups || more->tk <= self->limit))
    cycles[n_cycles++] = pt_multilevel_plan (self, n_groups, 0, more);
  else if (fewer != NULL && fewer->n_groups >= 0.8 * n_groups)
    cycles[n_cycles++] = pt_multilevel_plan (self, n_groups, 0, fewer);
  pt_multilevel_run (self, cycles, n_cycles);
  for (guint i = 0; i < n_cycles; i++)
    g_clear_pointer (&cycles[i].partition, pt_partition_unref);
  return pt_multilevel_get_incumbent (self, n_groups);
}

PtPartition *
pt_multilevel_find_least_tk (PtMultilevel *self,
                             guint n_groups,
                             gint64 tk_bound,
                             PtEffort effort,
                             gint64 *tk)
{
  PtIncumbent *incumbent;

  if (n_groups < self->fewest_groups || n_groups > self->most_groups)
    return NULL;

  self->wanted_groups = n_groups;
  self->limit = -1;
  incumbent = pt_multilevel_probe (self, n_groups);
  if (incumbent == NULL)
    {
      /* The stop is due, so this only assigns the vertices to the groups in order. */
      g_autofree guint32 *group = g_new (guint32, self->graph->n_vertices);

      pt_coarse_graph_partition (self->finest, n_groups, &self->random, &self->stop, group);
      if (self->mapper != NULL)
        pt_mapper_place_in_order (self->mapper, n_groups, group);
      score_and_update (self, group, n_groups);
      incumbent = pt_multilevel_get_incumbent (self, n_groups);
    }
  publish (self, incumbent);
  if (effort != PT_EFFORT_QUICK)
    pt_multilevel_evolve (self, incumbent, tk_bound,
                          effort == PT_EFFORT_BRIEF ? PT_EVOLVE_BRIEFLY : PT_EVOLVE_WHILE_GAINING);

  *tk = incumbent->tk;
  return pt_partition_ref (incumbent->partition);
}
