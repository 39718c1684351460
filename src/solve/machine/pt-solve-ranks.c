/* There is a PtRankSearch for each np, begun when it is first needed, and the one that has had the
 * least of its share of the work takes the next turn. More ranks are often slower, so no np says
 * anything about another.
 *
 * A search that lasts is helped by the exact solver for identical processors, on the relaxed
 * machine. Its bounds hold here too, and its partitions are placed and offered. Where the best
 * ranks are all alike, as inside one host, that settles the matter. */

#include "solve/machine/pt-solve-ranks.h"

#include "model/pt-loads.h"
#include "solve/exact/pt-portfolio.h"
#include "solve/machine/pt-place.h"
#include "solve/machine/pt-rank-search.h"

/* For what is good to know once the question itself is settled. */
#define SPARE_WORK (400 * PT_MEGAWORK)

#define WORK_BEFORE_RELAXING (40 * PT_MEGAWORK)

#define REPORT_INTERVAL (30 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  PtRankSearch *search; /* NULL until it is needed. */
  PtBound first_bound;
  PtPortfolio *relaxed;
  gint64 relaxed_tk; /* Of the partition that was placed last. */
} Point;

typedef struct
{
  const PtSolver *solver;
  PtProblem *problem; /* On the machine. */
  guint min_groups, max_groups;
  Point point[PT_MAX_SET_RANKS + 1];
  gint64 work;

  PtBoundTable *relaxed; /* NULL until it is needed. */
  PtCounters *relaxed_counters;

  guint shown_groups;
  gint64 shown_tk;
} Points;

static void
start_points (Points *self, const PtSolver *solver, guint max_groups)
{
  self->solver = solver;
  self->problem = pt_problem_new (solver->machine->graph, solver->goal->pins);
  self->min_groups = MAX (self->problem->n_pins, 1);
  self->max_groups = max_groups;
  pt_min_cut_run (solver->min_cut, G_MAXINT64);
  for (guint k = 1; k <= max_groups; k++)
    self->point[k].first_bound = pt_solver_get_bound (solver, k);
}

static void
clear_points (Points *self)
{
  for (guint k = 1; k <= self->max_groups; k++)
    {
      g_clear_pointer (&self->point[k].search, pt_rank_search_free);
      g_clear_pointer (&self->point[k].relaxed, pt_portfolio_free);
    }
  g_clear_pointer (&self->relaxed, pt_bound_table_free);
  g_clear_pointer (&self->relaxed_counters, pt_counters_unref);
  g_clear_pointer (&self->problem, pt_problem_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Points, clear_points)

static PtBound
get_bound (const Points *self, guint k)
{
  return self->point[k].search != NULL ? self->point[k].search->bound : self->point[k].first_bound;
}

static gint64
get_tk (const Points *self, guint k)
{
  return self->point[k].search != NULL ? self->point[k].search->tk : G_MAXINT64;
}

static gint64
get_work (const Points *self, guint k)
{
  const Point *point = &self->point[k];

  return point->search == NULL ? 0
                               : 1 + point->search->work +
                                     (point->relaxed ? pt_portfolio_get_work (point->relaxed) : 0);
}

static gboolean
is_open (const Points *self, guint k, gint64 limit)
{
  const Point *point = &self->point[k];

  return point->search != NULL ? pt_rank_search_is_open (point->search, limit)
                               : point->first_bound.tk <= limit;
}

static gboolean
is_stopped (const Points *self)
{
  return pt_stop_is_due (&self->solver->stop);
}

static void
offer_relaxed (Points *self, guint k)
{
  const PtSolver *solver = self->solver;
  Point *point = &self->point[k];
  g_autoptr (PtPartition) groups =
      pt_bound_table_dup_partition (self->relaxed, k, &point->relaxed_tk);
  g_autoptr (PtPartition) placed =
      pt_place_groups (self->problem->graph, groups, solver->goal->pins, &solver->stop, NULL);
  g_autoptr (PtLoads) loads = pt_loads_new (self->problem->graph, placed);
  guint32 rank[PT_MAX_ASSIGNED_VERTICES];

  for (guint v = 0; v < placed->n_vertices; v++)
    rank[pt_problem_get_image (self->problem, v)] = placed->group[v];
  pt_rank_search_offer (point->search, rank, loads->tk);
}

/* Returns: whether the relaxed machine deserved a turn at @k, and so took it. */
static gboolean
take_relaxed_turn (Points *self, guint k, gint64 limit)
{
  Point *point = &self->point[k];
  const PtBoundTableEntry *entry;
  gint64 reach, share;

  if (point->search->work < WORK_BEFORE_RELAXING)
    return FALSE;
  if (self->relaxed == NULL)
    {
      self->relaxed_counters = pt_counters_new ();
      self->relaxed = pt_solver_new_table (self->solver, self->relaxed_counters, 0, -1);
    }
  if (point->relaxed == NULL)
    point->relaxed = pt_portfolio_new (self->relaxed, k, self->solver->goal->seed + k);

  /* It gets most of the work while it may settle the point, and a little while it may raise the
   * bound. */
  entry = &self->relaxed->entry[k];
  reach = pt_solver_lift_bound (self->solver, k, (PtBound){ entry->tk }).tk;
  share = reach >= MIN (limit + 1, point->search->tk) ? 3 * point->search->work
                                                      : point->search->work / 4;
  if (reach <= point->search->bound.tk && entry->tk == point->relaxed_tk)
    return FALSE;
  if (pt_portfolio_get_work (point->relaxed) > share)
    return FALSE;

  pt_portfolio_take_turn (point->relaxed, NULL, FALSE);
  if (entry->tk != point->relaxed_tk)
    offer_relaxed (self, k);
  pt_rank_search_raise_bound (point->search,
                              pt_solver_lift_bound (self->solver, k, (PtBound){ entry->bound }));
  return TRUE;
}

static void
take_turn (Points *self, guint k, gint64 limit)
{
  const PtSolver *solver = self->solver;
  Point *point = &self->point[k];
  guint64 examined = point->search != NULL ? point->search->n_nodes + point->search->n_moves : 0;

  solver->counters->n_groups = k;
  self->work -= get_work (self, k);
  if (point->search == NULL)
    {
      point->search = pt_rank_search_new (self->problem, solver->machine->pins, k,
                                          solver->goal->seed + k, &solver->stop);
      pt_rank_search_raise_bound (point->search, point->first_bound);
    }
  else if (!take_relaxed_turn (self, k, MIN (limit, point->search->tk)))
    pt_rank_search_take_turn (point->search, limit);
  self->work += get_work (self, k);
  solver->counters->examined += point->search->n_nodes + point->search->n_moves - examined;
  if (self->relaxed_counters != NULL)
    solver->counters->examined += atomic_exchange (&self->relaxed_counters->examined, 0);
}

/* Gives a turn to the np up to @most that may be within @limit and has had the least work.
 *
 * Returns: FALSE if there is none, or no time. */
static gboolean
take_fairest_turn (Points *self, guint most, gint64 limit)
{
  guint chosen = 0;

  for (guint k = self->min_groups; k <= most; k++)
    if (is_open (self, k, limit) && (chosen == 0 || get_work (self, k) < get_work (self, chosen)))
      chosen = k;
  if (chosen == 0 || is_stopped (self))
    return FALSE;
  take_turn (self, chosen, limit);
  return TRUE;
}

static void
show_best (Points *self, guint k)
{
  g_autoptr (PtPartition) partition = NULL;

  if (k == self->shown_groups && get_tk (self, k) == self->shown_tk)
    return;
  self->shown_groups = k;
  self->shown_tk = get_tk (self, k);
  partition = pt_rank_search_dup_partition (self->point[k].search);
  pt_counters_set_best (self->solver->counters, partition, self->shown_tk);
}

/* Lowers the Tk on @k ranks until it is proven or the work done reaches @end, and puts the result
 * in @answer. */
static void
finish_point (Points *self, guint k, gint64 end, PtAnswer *answer)
{
  if (self->point[k].search == NULL)
    take_turn (self, k, G_MAXINT64);
  for (;;)
    {
      show_best (self, k);
      if (self->solver->goal->n_groups > 0)
        self->solver->counters->tk_bound = get_bound (self, k).tk;
      if (!is_open (self, k, G_MAXINT64) || self->work >= end || is_stopped (self))
        break;
      take_turn (self, k, G_MAXINT64);
    }
  answer->partition = pt_rank_search_dup_partition (self->point[k].search);
  answer->n_groups = k;
  answer->tk = get_tk (self, k);
  answer->tk_bound = get_bound (self, k).tk;
}

/* Returns: the fewest ranks known to keep within @limit, or 0 if none are. */
static guint
find_fewest (const Points *self, gint64 limit)
{
  for (guint k = self->min_groups; k <= self->max_groups; k++)
    if (get_tk (self, k) <= limit)
      return k;
  return 0;
}

/* Returns: the fewest ranks that might keep within @limit, or one too many if none can. */
static guint
find_fewest_possible (const Points *self, gint64 limit, PtArgument *argument)
{
  guint k = 1;

  for (*argument = PT_ARGUMENT_NONE; k <= self->max_groups && get_bound (self, k).tk > limit; k++)
    *argument = pt_argument_join (*argument, get_bound (self, k).argument);
  return k;
}

static gint64
find_least_tk (Points *self)
{
  gint64 end = self->work + SPARE_WORK, least = G_MAXINT64;
  PtArgument argument;

  do
    for (guint k = self->min_groups; k <= self->max_groups; k++)
      least = MIN (least, get_tk (self, k));
  while (self->work < end && take_fairest_turn (self, self->max_groups, least - 1));
  return find_fewest_possible (self, least - 1, &argument) > self->max_groups ? least : -1;
}

static void
solve_for_target (Points *self, PtAnswer *answer, PtReasonFacts *facts)
{
  gint64 limit = self->solver->limit;
  guint found;

  do
    {
      found = find_fewest (self, limit);
      if (found > 0)
        show_best (self, found);
      answer->n_groups_bound = find_fewest_possible (self, limit, &facts->argument);
      self->solver->counters->n_groups_bound = MIN (answer->n_groups_bound, self->max_groups);
    }
  while (take_fairest_turn (self, found > 0 ? found - 1 : self->max_groups, limit));

  if (found > 0)
    finish_point (self, found, self->work + SPARE_WORK, answer);
  else if (answer->n_groups_bound > self->max_groups)
    answer->least_tk = find_least_tk (self);
}

void
pt_solve_ranks (const PtSolver *solver, PtAnswer *answer, PtReasonFacts *facts)
{
  g_auto (Points) points = { 0 };
  guint n_groups = solver->goal->n_groups;

  start_points (&points, solver, solver->max_groups);
  if (n_groups == 0)
    {
      solve_for_target (&points, answer, facts);
      return;
    }
  finish_point (&points, n_groups, G_MAXINT64, answer);
  answer->n_groups_bound = n_groups;
  facts->argument = get_bound (&points, n_groups).argument;
}

gint64
pt_solve_ranks_find_least_tk (const PtSolver *solver)
{
  g_auto (Points) points = { 0 };

  start_points (&points, solver, solver->max_groups);
  return find_least_tk (&points);
}

/* Returns: whether @curve changed. */
static gboolean
update_curve (const Points *self, PtCurve *curve)
{
  gboolean is_changed = FALSE;

  for (guint k = self->min_groups; k <= self->max_groups; k++)
    {
      const PtCurvePoint *known = pt_curve_find (curve, k);
      PtCurvePoint point = { k, get_tk (self, k), get_bound (self, k).tk };

      if (self->point[k].search == NULL ||
          (known != NULL && known->tk == point.tk && known->tk_bound == point.tk_bound))
        continue;
      point.partition = pt_rank_search_dup_partition (self->point[k].search);
      pt_curve_merge (curve, &point);
      pt_partition_unref (point.partition);
      is_changed = TRUE;
    }
  return is_changed;
}

/* Returns: the open np that is furthest behind its share, or 0 if none is open. */
static guint
choose_point (const Points *self, const PtCurveFocus *focus)
{
  double speedup = focus->speedup, least = 0;
  guint answer = 0, chosen = 0;

  if (speedup >= 1)
    answer = find_fewest (self, (gint64) ((double) self->problem->graph->serial_ticks / speedup));
  for (guint k = self->min_groups; k <= self->max_groups; k++)
    {
      double due = (double) get_work (self, k) / pt_curve_focus_get_weight (focus, answer, k);

      if (is_open (self, k, G_MAXINT64) && (chosen == 0 || due < least))
        {
          chosen = k;
          least = due;
        }
    }
  return chosen;
}

void
pt_solve_ranks_curve (const PtSolver *solver,
                      guint max_groups,
                      const PtCurveFocus *focus,
                      PtCurve *curve,
                      PtCurveFunc on_change,
                      gpointer user_data)
{
  g_auto (Points) points = { 0 };
  gint64 next_report = g_get_monotonic_time () + REPORT_INTERVAL;

  start_points (&points, solver, max_groups);
  take_turn (&points, points.min_groups, G_MAXINT64);
  for (guint k; !is_stopped (&points) && (k = choose_point (&points, focus)) > 0;)
    {
      take_turn (&points, k, G_MAXINT64);
      if (g_get_monotonic_time () >= next_report && update_curve (&points, curve))
        {
          on_change (curve, user_data);
          next_report = g_get_monotonic_time () + REPORT_INTERVAL;
        }
    }
  if (update_curve (&points, curve))
    on_change (curve, user_data);
}
