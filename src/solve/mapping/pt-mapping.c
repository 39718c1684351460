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
 * PtRankChoice has the rank of each. The group of a pinned vertex is on the rank of its pin. */

#include "solve/mapping/pt-mapping.h"

#include "model/pt-loads.h"
#include "solve/mapping/pt-multisection.h"
#include "solve/mapping/pt-starts.h"

/* The starts of a cycle share a level of about this many arcs, unless that would leave too few
 * vertices for each group. */
#define START_ARCS 200000.0
#define MIN_QUICK_STARTS 3
#define START_COARSENESS 4 /* It is coarsened as if for this many times the groups. */

#define SPLIT_SHARE 0.5     /* Of the sweeps of a later cycle. */
#define PERTURBED_SHARE 0.2 /* Of the cycles from a parent. */
#define SAME_START_SHARE                                                                           \
  0.5 /* Of the later cycles from scratch, those that start as the best did. */

struct _PtMapper
{
  const PtGraph *graph;
  const PtCoarseGraph *finest;
  guint32 *pin_rank;
  GArray *starts; /* Of PtStart. */
};

/* One cycle's surroundings. */
typedef struct
{
  const PtMapper *mapper;
  PtVCycle *cycle;
  const PtStop *stop;
  PtCounters *counters;
  PtRandom random;
} Run;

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
  self->starts = pt_starts_list (graph->machine);
  return self;
}

void
pt_mapper_free (PtMapper *self)
{
  g_free (self->pin_rank);
  g_array_unref (self->starts);
  g_free (self);
}

/* Returns: (transfer full): the ranks of the pins, in their order, and then those preferred. */
static PtRankChoice *
choose_ranks (const PtMapper *self, guint n_groups, PtRankPreference preference)
{
  PtRankChoice *choice = pt_rank_choice_new (self->graph, n_groups);

  for (guint pin = 0; pin < self->finest->n_pins; pin++)
    choice->rank[pin] = self->pin_rank[pin];
  pt_rank_choice_complete (choice, self->finest->n_pins, preference);
  return choice;
}

void
pt_mapper_place_in_order (const PtMapper *self, guint n_groups, guint32 *group)
{
  g_autoptr (PtRankChoice) choice = choose_ranks (self, n_groups, (PtRankPreference){ 0, FALSE });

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

static gboolean
is_quick (const PtVCycle *cycle)
{
  return cycle->n_sweeps <= PT_QUICK_SWEEPS;
}

/* Splits the one level of @trial among the ranks of @busy, which it sorts.
 *
 * Returns: FALSE if stopped. */
static gboolean
split (Run *run, PtHierarchy *trial, PtRankChoice *busy, guint strip_level)
{
  const PtCoarseGraph *level = trial->level[0];
  g_autofree guint32 *group_of = NULL;
  g_autofree guint32 *pin_group = g_new (guint32, level->n_pins);
  PtMultisection plan = {
    .choice = busy,
    .pin_group = pin_group,
    .n_sweeps = MAX (PT_QUICK_SWEEPS, SPLIT_SHARE * run->cycle->n_sweeps),
    .n_trials = run->cycle->n_trials,
    .caution = is_quick (run->cycle) ? 1 : exp (2 * pt_random_unit (&run->random) - 1),
    .strip_level = strip_level,
  };

  pt_rank_choice_sort (busy);
  group_of = pt_rank_choice_invert (busy);
  for (guint pin = 0; pin < level->n_pins; pin++)
    pin_group[pin] = group_of[run->mapper->pin_rank[pin]];
  trial->group = g_new (guint32, level->n_vertices);
  return pt_multisection_run (&plan, level, &run->random, run->stop, trial->group);
}

/* Maps the one level of @trial onto @choice as @start says, and refines that by a V-cycle.
 *
 * Returns: Tk, or -1 if stopped too early or if @start could not get below @least. */
static gint64
try_start (Run *run, PtHierarchy *trial, PtRankChoice *choice, const PtStart *start, gint64 least)
{
  const PtCoarseGraph *level = trial->level[0];
  PtRankChoice busy = { choice->graph, pt_start_count_busy (start, choice, level->n_pins, least),
                        choice->rank };

  if (busy.n_groups == 0 || !split (run, trial, &busy, start->strip_level))
    return -1;
  pt_starts_fill_idle (level, choice->n_groups, trial->group);
  pt_rank_choice_improve (choice, level, trial->group, FALSE, &run->random, run->stop);
  trial->label = g_memdup2 (trial->group, level->n_vertices * sizeof (guint32));
  if (start->strip_level == PT_NO_STRIPS && !coarsen_fully (run, trial))
    return -1;
  return uncoarsen (run, run->cycle, trial, choice);
}

/* Tries the starts from @first on, until @n_wanted have applied or none is left.
 *
 * Returns: (transfer full) (nullable): the ranks of the best, whose partition it leaves on the
 *   coarsest level of @hierarchy. */
static PtRankChoice *
try_starts (Run *run, PtHierarchy *hierarchy, guint first, guint n_wanted)
{
  const GArray *starts = run->mapper->starts;
  PtRankChoice *best = NULL;
  gint64 least = G_MAXINT64;

  for (guint i = 0; i < starts->len && n_wanted > 0 && !pt_stop_is_due (run->stop); i++)
    {
      guint index = (first + i) % starts->len;
      const PtStart *start = &g_array_index (starts, PtStart, index);
      g_auto (PtHierarchy) trial = { .level = { hierarchy->level[hierarchy->coarsest] } };
      g_autoptr (PtRankChoice) choice =
          choose_ranks (run->mapper, run->cycle->n_groups, start->preference);
      gint64 tk = try_start (run, &trial, choice, start, MIN (least, run->cycle->tk_to_beat));

      n_wanted -= tk >= 0;
      if (tk < 0 || tk >= least)
        continue;
      run->cycle->tk = least = tk;
      run->cycle->start = index;
      g_clear_pointer (&best, pt_rank_choice_free);
      best = g_steal_pointer (&choice);
      g_free (hierarchy->group);
      hierarchy->group = g_steal_pointer (&trial.group);
    }
  return best;
}

/* The quick cycle tries as many starts as are cheap. A later one takes a single start. It sets the
 * Tk of the cycle.
 *
 * Returns: (transfer full): the ranks of the partition that it leaves in @hierarchy; NULL if
 *   stopped too early. */
static PtRankChoice *
map_afresh (Run *run, PtHierarchy *hierarchy)
{
  const PtVCycle *cycle = run->cycle;
  guint n_starts = run->mapper->starts->len, n_wanted = is_quick (cycle) ? n_starts : 1, first = 0;
  PtRankChoice *best;
  double n_arcs;

  if (!is_quick (cycle))
    first = pt_random_unit (&run->random) < SAME_START_SHARE
                ? cycle->start
                : pt_random_below (&run->random, n_starts);
  if (!pt_hierarchy_coarsen (hierarchy, START_COARSENESS * cycle->n_groups,
                             (PtSmallLevel){ START_ARCS / MIN (n_wanted, MIN_QUICK_STARTS) },
                             &run->random, run->stop))
    return NULL;
  n_arcs = pt_coarse_graph_get_n_arcs (hierarchy->level[hierarchy->coarsest]);
  best = try_starts (run, hierarchy, first, (guint) CLAMP (START_ARCS / (n_arcs + 1), 1, n_wanted));
  if (best != NULL && hierarchy->coarsest > 0)
    {
      gint64 tk;

      pt_hierarchy_project (hierarchy);
      tk = uncoarsen (run, cycle, hierarchy, best);
      run->cycle->tk = tk >= 0 ? tk : cycle->tk;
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
  const PtStart *start = &g_array_index (run->mapper->starts, PtStart, cycle->start);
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
    pt_rank_choice_complete (choice, n_kept, start->preference);
  if (numbered->n_groups != cycle->n_groups || pt_random_unit (&run->random) < PERTURBED_SHARE)
    pt_rank_choice_improve (choice, level, hierarchy->group, numbered->n_groups == cycle->n_groups,
                            &run->random, run->stop);
  run->cycle->tk = uncoarsen (run, cycle, hierarchy, choice);
  return cycle->tk >= 0 ? g_steal_pointer (&choice) : NULL;
}

static gint64
score (const PtGraph *graph, const PtPartition *partition)
{
  g_autoptr (PtLoads) loads = pt_loads_new (graph, partition);

  return loads->tk;
}

void
pt_mapper_run_cycle (const PtMapper *self,
                     PtVCycle *cycle,
                     const PtStop *stop,
                     PtCounters *counters)
{
  g_auto (PtHierarchy) hierarchy = { .level = { self->finest } };
  g_autoptr (PtRankChoice) choice = NULL;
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

  /* Refinement does not see edges of 0 ticks, but they pay start-up costs. */
  if (self->graph->rounded)
    cycle->tk = score (self->graph, cycle->partition);
  g_assert (cycle->tk == score (self->graph, cycle->partition));
  g_assert (pt_partition_count_used (cycle->partition) == cycle->n_groups);
}
