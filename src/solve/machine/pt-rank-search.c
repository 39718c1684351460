/* Problem: the least Tk on exactly np ranks, with a true bound whenever it is stopped.
 *
 * Method: pt-rank-sets.c lists the sets of ranks that matter. Annealing on each gives incumbents. A
 * sweep runs branch and bound on one set after another, just below the incumbent. If that takes
 * long, a second sweep takes a share of the time at a lower limit, which raises the bound sooner.
 *
 * Invariant: no mapping onto a set has a Tk below the set's bound. If the list is complete, the
 * least of those bounds holds for the whole machine. */

#include "solve/machine/pt-rank-search.h"

#include "solve/machine/pt-slot-anneal.h"
#include "solve/machine/pt-slot-branch.h"
#include "solve/pt-work.h"

#define SHORTEST_TURN (300 * PT_KILOWORK)
#define LONGEST_TURN (8 * PT_MEGAWORK)
#define SETUP_WORK (30 * PT_KILOWORK)

/* Most searches end before this, and have no use for a bound on the way. */
#define WORK_BEFORE_PROBES (150 * PT_MEGAWORK)

typedef struct
{
  gint64 limit;
  guint set;
  PtSlotTables *tables; /* NULL between sets. */
  PtSlotBranch *branch;
} Sweep;

typedef struct
{
  PtRankSearch public;
  const PtProblem *problem;
  const guint32 *pins;
  const PtStop *stop;
  PtRandom random;

  GPtrArray *sets;
  gboolean is_complete;
  gint64 *set_bound;
  guint best_set; /* Where the incumbent was last improved. */
  guint last_annealed;

  guint n_turns;
  Sweep proof, probe;
} Search;

static PtSlotTables *
set_up (const Search *self, guint set)
{
  return pt_slot_tables_new (self->problem, self->pins, self->sets->pdata[set]);
}

static void
offer_slots (Search *self, guint set, const PtSlotTables *tables, const guint8 *slot)
{
  gint64 tk = pt_slot_tables_measure (tables, slot);

  if (tk >= self->public.tk)
    return;
  g_assert (tk >= self->public.bound.tk && tk >= self->set_bound[set]);
  self->public.tk = tk;
  self->best_set = set;
  for (guint v = 0; v < tables->n_vertices; v++)
    self->public.rank[v] = tables->set->member[slot[v]].rank;
}

static void
anneal (Search *self, guint set, gint64 work)
{
  g_autofree PtSlotTables *tables = set_up (self, set);
  guint8 slot[PT_MAX_ASSIGNED_VERTICES];

  pt_slot_anneal_start (tables, &self->random, slot);
  self->public.n_moves += pt_slot_anneal (tables, &self->random, work, self->stop, slot);
  offer_slots (self, set, tables, slot);
}

/* Returns: the first set from @first on, going round, that may be within @limit; or PT_NONE. */
static guint32
find_open_set (const Search *self, guint first, gint64 limit)
{
  for (guint i = 0; i < self->sets->len; i++)
    if (self->set_bound[(first + i) % self->sets->len] <= limit)
      return (first + i) % self->sets->len;
  return PT_NONE;
}

static void
clear_sweep (Sweep *sweep)
{
  g_clear_pointer (&sweep->branch, pt_slot_branch_free);
  g_clear_pointer (&sweep->tables, g_free);
}

static void
raise_set_bound (Search *self, guint set, gint64 bound)
{
  PtBound least = { G_MAXINT64, PT_ARGUMENT_SEARCH };

  self->set_bound[set] = MAX (self->set_bound[set], bound);
  for (guint i = 0; i < self->sets->len; i++)
    least.tk = MIN (least.tk, self->set_bound[i]);
  self->public.floor = MAX (self->public.floor, least.tk);
  if (self->is_complete)
    pt_rank_search_raise_bound (&self->public, least);
}

/* Returns: FALSE if it has refuted its limit on all sets. */
static gboolean
run_sweep (Search *self, Sweep *sweep, gint64 limit, gint64 work)
{
  guint8 slot[PT_MAX_ASSIGNED_VERTICES];

  if (limit > sweep->limit)
    clear_sweep (sweep);
  while (work > 0)
    {
      PtBranchOutcome outcome;

      sweep->limit = MIN (limit, self->public.tk - 1);
      if (sweep->branch == NULL)
        {
          sweep->set = find_open_set (self, self->best_set, sweep->limit);
          if (sweep->set == PT_NONE || self->public.bound.tk > sweep->limit)
            return FALSE;
          sweep->tables = set_up (self, sweep->set);
          sweep->branch = pt_slot_branch_new (sweep->tables);
          work -= SETUP_WORK;
        }
      outcome =
          pt_slot_branch_run (sweep->branch, sweep->limit, &work, &self->public.n_nodes, slot);
      if (outcome == PT_BRANCH_FOUND)
        offer_slots (self, sweep->set, sweep->tables, slot);
      if (outcome == PT_BRANCH_EXHAUSTED)
        {
          raise_set_bound (self, sweep->set, sweep->limit + 1);
          clear_sweep (sweep);
        }
    }
  return TRUE;
}

static void
probe (Search *self, gint64 limit, gint64 work)
{
  gint64 bound = self->public.floor;

  if (self->probe.limit < bound || self->probe.limit > limit)
    {
      clear_sweep (&self->probe);
      self->probe.limit = bound + (limit - bound) / 6;
    }
  run_sweep (self, &self->probe, self->probe.limit, work);
}

void
pt_rank_search_take_turn (PtRankSearch *search, gint64 limit)
{
  Search *self = (Search *) search;
  gint64 work = CLAMP (search->work / 8, SHORTEST_TURN, LONGEST_TURN);
  guint turn = self->n_turns++;

  limit = MIN (limit, search->tk - 1);
  search->work += work;
  if (turn % 4 == 0 || (turn < 8 && turn % 2 == 0) || (!self->is_complete && turn % 4 != 1))
    {
      guint first =
          pt_random_below (&self->random, 3) == 0 ? self->best_set : ++self->last_annealed;
      guint32 set = find_open_set (self, first, limit);

      if (set != PT_NONE)
        anneal (self, set, work);
    }
  else if (turn % 8 == 2 && search->work > WORK_BEFORE_PROBES)
    probe (self, limit, work);
  else
    run_sweep (self, &self->proof, limit, work);
}

PtRankSearch *
pt_rank_search_new (const PtProblem *problem,
                    const guint32 *pins,
                    guint n_ranks,
                    guint64 seed,
                    const PtStop *stop)
{
  Search *self = g_new0 (Search, 1);
  guint32 pinned[PT_MAX_ASSIGNED_VERTICES];
  guint n_pinned = 0;

  g_assert (n_ranks <= problem->n_vertices && problem->n_vertices <= PT_MAX_ASSIGNED_VERTICES);
  for (guint v = 0; v < problem->n_vertices; v++)
    if (pins[v] != PT_NONE)
      pinned[n_pinned++] = pins[v];

  *self = (Search){ { G_MAXINT64 }, problem, pins, stop, { seed } };
  self->sets =
      pt_rank_sets_list (problem->graph, n_ranks, pinned, n_pinned, stop, &self->is_complete);
  self->set_bound = g_new0 (gint64, self->sets->len);
  anneal (self, 0, SHORTEST_TURN);
  return &self->public;
}

void
pt_rank_search_free (PtRankSearch *search)
{
  Search *self = (Search *) search;

  clear_sweep (&self->proof);
  clear_sweep (&self->probe);
  g_ptr_array_unref (self->sets);
  g_free (self->set_bound);
  g_free (self);
}

void
pt_rank_search_raise_bound (PtRankSearch *self, PtBound bound)
{
  g_assert (bound.tk <= self->tk);
  self->bound = pt_bound_max (self->bound, bound);
  self->floor = MAX (self->floor, bound.tk);
}

void
pt_rank_search_offer (PtRankSearch *search, const guint32 *rank, gint64 tk)
{
  if (tk >= search->tk)
    return;
  search->tk = tk;
  memcpy (search->rank, rank, ((Search *) search)->problem->n_vertices * sizeof *rank);
}

PtPartition *
pt_rank_search_dup_partition (const PtRankSearch *search)
{
  const PtProblem *problem = ((const Search *) search)->problem;
  g_autofree guint32 *rank = g_new (guint32, problem->graph->n_vertices);

  for (guint v = 0; v < problem->graph->n_vertices; v++)
    rank[v] = search->rank[pt_problem_get_image (problem, v)];
  return pt_partition_new (problem->graph->n_vertices, rank);
}
