/* The problem: map a large graph onto np ranks of a machine with the least Tk. The method is the
 * V-cycle of pt-vcycle.c, refining the true loads (pt-rank-loads.c). Contraction keeps those too,
 * since it keeps each group's work and the weight between any two groups.
 *
 * A cycle from scratch tries several starts on a level that is cheap enough: each choice of ranks
 * (pt-rank-choice.c), split along the machine's tree into blocks or strips (pt-multisection.c). It
 * refines each and goes on with the best. A cycle from a parent keeps the parent's ranks, but for
 * those that it must add or drop, and those that pt-rank-exchange.c trades.
 *
 * Invariant: within a cycle the groups are numbered from 0 to np - 1, none is empty, and a
 * PtRankChoice has the rank of each. The group of a pinned vertex is on the rank of its pin. The
 * outcome is scored from scratch by the model. */

#include "solve/mapping/pt-mapping.h"

#include "model/pt-loads.h"
#include "solve/mapping/pt-multisection.h"

/* The starts of a cycle share a level of about this many arcs, unless that would leave too few
 * vertices for each group. */
#define START_ARCS 200000.0
#define START_COARSENESS 4 /* It is coarsened as if for this many times the groups. */

#define SPLIT_SWEEPS 12.0
#define SPLIT_SHARE 0.5     /* Of the sweeps of a later cycle. */
#define PERTURBED_SHARE 0.2 /* Of the cycles from a parent. */
#define NO_STRIPS G_MAXUINT

struct _PtMapper
{
  const PtGraph *graph;
  const PtCoarseGraph *finest;
  guint32 *pin_rank;
  GArray *preferences;  /* Of PtRankPreference: those that may differ on this machine. */
  GArray *strip_levels; /* Of guint: likewise, after NO_STRIPS. */
};

/* One cycle's surroundings. */
typedef struct
{
  const PtMapper *mapper;
  const PtVCycle *cycle;
  const PtStop *stop;
  PtCounters *counters;
  PtRandom random;
} Run;

/* Packing a level matters only if it has links and speeds differ, spreading only if a deeper link
 * is dearer than a higher one, and strips only at or above a start-up cost. */
static void
list_starts (PtMapper *self)
{
  const PtTopology *machine = self->graph->machine;
  const PtLevelCost *above = NULL;
  gboolean same_speeds = TRUE, may_spread = FALSE;
  guint n_strip_levels = 1;

  for (guint rank = 1; rank < machine->n_ranks; rank++)
    same_speeds &= machine->speed[rank] == machine->speed[0];
  g_array_append_val (self->preferences, ((PtRankPreference){ 0, FALSE }));
  g_array_append_val (self->strip_levels, (guint){ NO_STRIPS });
  for (guint level = 0; level < machine->n_levels; level++)
    if (pt_topology_has_links (machine, level))
      {
        const PtLevelCost *cost = &machine->link[level];

        if (above != NULL && !same_speeds)
          g_array_append_val (self->preferences, ((PtRankPreference){ level, FALSE }));
        may_spread |=
            above != NULL && (cost->factor > above->factor || cost->startup > above->startup);
        g_array_append_val (self->strip_levels, level);
        n_strip_levels = cost->startup > 0 ? self->strip_levels->len : n_strip_levels;
        above = cost;
      }
  if (may_spread)
    g_array_append_val (self->preferences, ((PtRankPreference){ 0, TRUE }));
  g_array_set_size (self->strip_levels, n_strip_levels);
}

PtMapper *
pt_mapper_new (const PtGraph *graph, const PtCoarseGraph *finest, const guint32 *pins)
{
  PtMapper *self = g_new0 (PtMapper, 1);

  self->graph = graph;
  self->finest = finest;
  self->pin_rank = g_new (guint32, finest->n_pins);
  for (guint v = 0; pins != NULL && v < graph->n_vertices; v++)
    if (pins[v] != PT_NONE)
      self->pin_rank[finest->pin[v]] = pins[v];
  self->preferences = g_array_new (FALSE, FALSE, sizeof (PtRankPreference));
  self->strip_levels = g_array_new (FALSE, FALSE, sizeof (guint));
  list_starts (self);
  return self;
}

void
pt_mapper_free (PtMapper *self)
{
  g_free (self->pin_rank);
  g_array_unref (self->preferences);
  g_array_unref (self->strip_levels);
  g_free (self);
}

/* Returns: (transfer full): the ranks of the pins, in their order, and then those preferred. */
static PtRankChoice *
choose_ranks (const PtMapper *self, guint n_groups, guint preference)
{
  PtRankChoice *choice = pt_rank_choice_new (self->graph, n_groups);

  for (guint pin = 0; pin < self->finest->n_pins; pin++)
    choice->rank[pin] = self->pin_rank[pin];
  pt_rank_choice_complete (choice, self->finest->n_pins,
                           g_array_index (self->preferences, PtRankPreference, preference));
  return choice;
}

void
pt_mapper_place_in_order (const PtMapper *self, guint n_groups, guint32 *group)
{
  g_autoptr (PtRankChoice) choice = choose_ranks (self, n_groups, 0);

  for (guint v = 0; v < self->graph->n_vertices; v++)
    group[v] = choice->rank[group[v]];
}

guint
pt_mapper_count_by_compute (const PtMapper *self, gint64 limit)
{
  const PtTopology *machine = self->graph->machine;
  g_autoptr (PtRankChoice) fastest = pt_rank_choice_new (self->graph, machine->n_ranks);
  double speed = 0;
  guint n = 0;

  /* Compute times are rounded down, so a rank may do just under a tick more. */
  pt_rank_choice_complete (fastest, 0, (PtRankPreference){ 0, FALSE });
  while (n < machine->n_ranks &&
         speed * (double) (limit + 1) < (double) self->graph->serial_ticks * PT_HUNDREDTHS)
    speed += machine->speed[fastest->rank[n++]];
  return n;
}

/* Returns: Tk on the finest level of @hierarchy, or -1 if stopped too early. */
static gint64
uncoarsen (Run *run, const PtVCycle *cycle, PtHierarchy *hierarchy, const PtRankChoice *choice)
{
  g_autoptr (PtRefiner) refiner = pt_refiner_new (hierarchy->level[0], choice->n_groups,
                                                  &run->random, run->stop, run->counters);

  pt_refiner_set_ranks (refiner, choice);
  return pt_vcycle_uncoarsen (cycle, hierarchy, refiner, run->stop);
}

static gboolean
coarsen_fully (Run *run, PtHierarchy *hierarchy)
{
  return pt_hierarchy_coarsen (hierarchy, run->cycle->n_groups, (PtSmallLevel){ 0 }, &run->random,
                               run->stop);
}

/* Splits the one level of @trial among the ranks of @choice, and refines that by a V-cycle.
 *
 * Returns: Tk, or -1 if stopped too early. */
static gint64
try_start (Run *run, PtHierarchy *trial, PtRankChoice *choice, PtMultisection plan)
{
  const PtCoarseGraph *level = trial->level[0];
  g_autofree guint32 *group_of = NULL;
  g_autofree guint32 *pin_group = g_new (guint32, level->n_pins);

  pt_rank_choice_sort (choice);
  group_of = pt_rank_choice_invert (choice);
  for (guint pin = 0; pin < level->n_pins; pin++)
    pin_group[pin] = group_of[run->mapper->pin_rank[pin]];
  plan.choice = choice;
  plan.pin_group = pin_group;

  trial->group = g_new (guint32, level->n_vertices);
  if (!pt_multisection_run (&plan, level, &run->random, run->stop, trial->group))
    return -1;
  pt_rank_choice_improve (choice, level, trial->group, FALSE, &run->random, run->stop);
  trial->label = g_memdup2 (trial->group, level->n_vertices * sizeof (guint32));
  if (plan.strip_level == NO_STRIPS && !coarsen_fully (run, trial))
    return -1;
  return uncoarsen (run, run->cycle, trial, choice);
}

/* The quick cycle tries every start, and a later one a single start at random.
 *
 * Returns: (transfer full): the ranks of the partition that it leaves in @hierarchy; NULL if
 *   stopped too early. */
static PtRankChoice *
map_afresh (Run *run, PtHierarchy *hierarchy)
{
  const PtMapper *mapper = run->mapper;
  guint n_groups = run->cycle->n_groups, n_shapes = mapper->strip_levels->len;
  guint n_starts =
      n_shapes * (n_groups < mapper->graph->machine->n_ranks ? mapper->preferences->len : 1);
  gboolean quick = run->cycle->n_sweeps <= SPLIT_SWEEPS;
  guint first = quick ? 0 : pt_random_below (&run->random, n_starts),
        n_tried = quick ? n_starts : 1;
  PtMultisection plan = { .n_sweeps = MAX (SPLIT_SWEEPS, SPLIT_SHARE * run->cycle->n_sweeps),
                          .n_trials = run->cycle->n_trials };
  PtRankChoice *best = NULL;
  gint64 least = G_MAXINT64;

  if (!pt_hierarchy_coarsen (hierarchy, START_COARSENESS * n_groups,
                             (PtSmallLevel){ START_ARCS / n_tried }, &run->random, run->stop))
    return NULL;
  for (guint i = first; i < first + n_tried && !pt_stop_is_due (run->stop); i++)
    {
      g_auto (PtHierarchy) trial = { .level = { hierarchy->level[hierarchy->coarsest] } };
      g_autoptr (PtRankChoice) choice = choose_ranks (mapper, n_groups, i / n_shapes);
      gint64 tk;

      plan.strip_level = g_array_index (mapper->strip_levels, guint, i % n_shapes);
      plan.caution = quick ? 1 : exp (2 * pt_random_unit (&run->random) - 1);
      tk = try_start (run, &trial, choice, plan);
      if (tk < 0 || tk >= least)
        continue;
      least = tk;
      g_clear_pointer (&best, pt_rank_choice_free);
      best = g_steal_pointer (&choice);
      g_free (hierarchy->group);
      hierarchy->group = g_steal_pointer (&trial.group);
    }
  if (best != NULL && hierarchy->coarsest > 0)
    {
      pt_hierarchy_project (hierarchy);
      uncoarsen (run, run->cycle, hierarchy, best);
    }
  return best;
}

/* Gives each group of the coarsest level the rank of its pin, or else the fastest of those that its
 * vertices had @before, which groups past the first @n_kept do not need. */
static void
keep_ranks (const Run *run,
            const PtHierarchy *hierarchy,
            const guint32 *before,
            guint n_kept,
            PtRankChoice *choice)
{
  const PtCoarseGraph *level = hierarchy->level[hierarchy->coarsest];
  const guint32 *speed = choice->graph->machine->speed;

  memset (choice->rank, 0xff, n_kept * sizeof *choice->rank);
  for (guint v = 0; v < level->n_vertices; v++)
    {
      guint32 *rank = &choice->rank[hierarchy->group[v]];

      if (*rank == PT_NONE || speed[before[v]] > speed[*rank])
        *rank = before[v];
    }
  for (guint v = 0; v < level->n_vertices; v++)
    if (level->pin[v] != PT_NONE)
      choice->rank[hierarchy->group[v]] = before[v];
}

/* As map_afresh(), from the cycle's parents. */
static PtRankChoice *
map_from_parent (Run *run, PtHierarchy *hierarchy)
{
  const PtVCycle *cycle = run->cycle;
  const GArray *preferences = run->mapper->preferences;
  g_autoptr (PtRankChoice) choice = pt_rank_choice_new (run->mapper->graph, cycle->n_groups);
  g_autoptr (PtPartition) numbered = NULL;
  g_autofree guint32 *before = NULL;
  const PtCoarseGraph *level;
  guint n_kept;

  pt_vcycle_inherit (cycle, hierarchy);
  if (!coarsen_fully (run, hierarchy))
    return NULL;
  level = hierarchy->level[hierarchy->coarsest];
  before = hierarchy->group;
  numbered = pt_vcycle_number_groups (level->n_vertices, before, cycle->parent->n_groups);
  hierarchy->group = g_memdup2 (numbered->group, level->n_vertices * sizeof (guint32));
  if (!pt_coarse_graph_regroup (level, numbered->n_groups, cycle->n_groups, run->stop,
                                hierarchy->group))
    return NULL;

  n_kept = MIN (numbered->n_groups, cycle->n_groups);
  keep_ranks (run, hierarchy, before, n_kept, choice);
  if (n_kept < cycle->n_groups)
    pt_rank_choice_complete (choice, n_kept,
                             g_array_index (preferences, PtRankPreference,
                                            pt_random_below (&run->random, preferences->len)));
  if (numbered->n_groups != cycle->n_groups || pt_random_unit (&run->random) < PERTURBED_SHARE)
    pt_rank_choice_improve (choice, level, hierarchy->group, numbered->n_groups == cycle->n_groups,
                            &run->random, run->stop);
  return uncoarsen (run, cycle, hierarchy, choice) >= 0 ? g_steal_pointer (&choice) : NULL;
}

void
pt_mapper_run_cycle (const PtMapper *self,
                     PtVCycle *cycle,
                     const PtStop *stop,
                     PtCounters *counters)
{
  g_auto (PtHierarchy) hierarchy = { .level = { self->finest } };
  g_autoptr (PtRankChoice) choice = NULL;
  g_autoptr (PtLoads) loads = NULL;
  Run run = { self, cycle, stop, counters, { cycle->seed } };

  if (!pt_stop_is_due (stop))
    choice =
        cycle->parent != NULL ? map_from_parent (&run, &hierarchy) : map_afresh (&run, &hierarchy);
  if (choice == NULL)
    return;

  /* A refinement that was stopped at once has left the partition on a coarse level. */
  while (hierarchy.coarsest > 0)
    pt_hierarchy_project (&hierarchy);
  for (guint v = 0; v < self->graph->n_vertices; v++)
    hierarchy.group[v] = choice->rank[hierarchy.group[v]];
  cycle->partition = pt_partition_new (self->graph->n_vertices, hierarchy.group);
  loads = pt_loads_new (self->graph, cycle->partition);
  g_assert (loads->n_used == cycle->n_groups);
  cycle->tk = loads->tk;
}
