/* The automatic method on a graph small enough for exact search. It fills the bound table with the
 * cheap bounds and with greedy partitions, runs a portfolio on it for each goal, and reads the
 * result from it. A result is optimal exactly when the table's bound has met its incumbent. */

#include "solve/exact/pt-curve-schedule.h"
#include "solve/exact/pt-merge.h"
#include "solve/exact/pt-portfolio.h"
#include "solve/pt-lopsided.h"
#include "solve/pt-methods.h"

/* Most goals are proven in less time than it takes to start a thread. */
#define SERIAL_TURNS 12

/* What is spent on telling how near one group fewer comes to the target. */
#define TURNS_FOR_FEWER 8
#define MAX_VERTICES_FOR_FEWER 12

/* The least time between two reports of a curve. */
#define REPORT_INTERVAL (30 * G_TIME_SPAN_MILLISECOND)

static void
offer_lopsided (PtBoundTable *table, guint n_groups)
{
  gint64 tk = table->entry[n_groups].tk;
  g_autofree guint32 *found =
      pt_lopsided_find (table->problem, n_groups, table->stop->cancellable, &tk);
  guint8 group[PT_MAX_EXACT_VERTICES];

  if (found == NULL)
    return;
  for (guint v = 0; v < table->problem->n_vertices; v++)
    group[v] = (guint8) found[v];
  pt_merge_offer (table, group);
}

PtBoundTable *
pt_solver_new_table (const PtSolver *solver, PtCounters *counters, guint n_groups, gint64 limit)
{
  PtBoundTable *table =
      pt_bound_table_new (solver->problem, &solver->stop, counters, n_groups, limit);
  guint n = solver->problem->n_vertices;
  guint8 group[PT_MAX_EXACT_VERTICES];

  table->max_groups = solver->max_groups;
  pt_min_cut_run (solver->min_cut, G_MAXINT64);
  for (guint k = 1; k <= n; k++)
    pt_bound_table_raise_bound (table, k, pt_solver_get_relaxed_bound (solver, k));

  for (guint v = 0; v < n; v++)
    group[v] = (guint8) v;
  pt_merge_offer (table, group);
  if (solver->min_cut->groups != NULL)
    {
      for (guint v = 0; v < n; v++)
        group[v] = (guint8) solver->min_cut->groups[v];
      pt_merge_offer (table, group);
    }
  for (guint k = MAX (solver->problem->n_pins, 1); k <= n && limit < 0; k++)
    if ((n_groups == 0 || k == n_groups) && table->entry[k].bound < table->entry[k].tk)
      offer_lopsided (table, k);
  return table;
}

/* Returns: whether @portfolio is finished. */
static gboolean
take_turns (PtPortfolio *portfolio, guint n_turns)
{
  for (guint turn = 0; turn < n_turns; turn++)
    if (pt_portfolio_take_turn (portfolio, NULL, FALSE) == PT_TURN_FINISHED)
      return TRUE;
  return FALSE;
}

static void
run_portfolio (const PtSolver *solver, PtBoundTable *table)
{
  g_autoptr (PtPortfolio) portfolio = pt_portfolio_new (table, table->n_groups, solver->goal->seed);

  if (!take_turns (portfolio, SERIAL_TURNS))
    pt_worker_pool_run (solver->n_threads, pt_portfolio_take_turn, portfolio);
}

/* On a graph of classroom size, the plainest reason is how little one group fewer can do. */
static gint64
find_tk_of_fewer (const PtSolver *solver, PtBoundTable *table, guint fewer)
{
  g_autoptr (PtPortfolio) portfolio = NULL;

  if (fewer < MAX (solver->problem->n_pins, 2) ||
      solver->problem->n_vertices > MAX_VERTICES_FOR_FEWER)
    return 0;
  portfolio = pt_portfolio_new (table, fewer, solver->goal->seed);
  take_turns (portfolio, TURNS_FOR_FEWER);

  /* Where the curve rises, still fewer groups come nearer, and the figure would mislead. */
  for (guint k = 1; k < fewer; k++)
    if (table->entry[k].tk < table->entry[fewer].tk)
      return 0;
  return table->entry[fewer].bound == table->entry[fewer].tk ? table->entry[fewer].tk : 0;
}

static void
copy_prices (const PtBoundTable *table, PtAnswer *answer)
{
  const PtProblem *problem = table->problem;

  answer->prices = g_new0 (gint64, problem->graph->n_vertices);
  answer->price_cap = table->prices.cap;
  for (guint v = 0; v < problem->n_vertices; v++)
    answer->prices[pt_problem_find_origin (problem, v)] = table->prices.price[v];
}

void
pt_solve_small (const PtSolver *solver, PtAnswer *answer, PtReasonFacts *facts)
{
  guint n_groups = solver->goal->n_groups;
  g_autoptr (PtBoundTable) table =
      pt_solver_new_table (solver, solver->counters, n_groups, n_groups > 0 ? -1 : solver->limit);
  gint64 tk_bound;

  run_portfolio (solver, table);

  if (n_groups > 0)
    {
      answer->n_groups_bound = n_groups;
      facts->argument = table->entry[n_groups].argument;
      answer->certificate = pt_bound_table_dup_certificate (table, n_groups, &tk_bound);
    }
  else
    {
      guint bound = answer->n_groups_bound =
          pt_bound_table_find_fewest_possible (table, solver->limit);

      n_groups = pt_bound_table_find_fewest (table, solver->limit);
      facts->argument = table->entry[bound - 1].argument;
      answer->certificate = pt_bound_table_dup_certificate (table, bound - 1, &tk_bound);
      if (table->prices.cap > 0 && table->prices.sum > (bound - 1) * table->prices.cap)
        copy_prices (table, answer);
      if (n_groups == bound && bound <= solver->max_groups)
        facts->tk_of_fewer = find_tk_of_fewer (solver, table, bound - 1);
    }

  if (n_groups > 0)
    {
      answer->partition = pt_bound_table_dup_partition (table, n_groups, &answer->tk);
      answer->n_groups = n_groups;
      answer->tk_bound = table->entry[n_groups].bound;
    }
}

/* A curve has a portfolio for each unproven point, and a schedule that gives them turns. */
typedef struct
{
  const PtSolver *solver;
  PtBoundTable *table;
  guint min_groups, max_groups;
  PtCurveFunc on_change;
  gpointer user_data;
  PtPortfolio *portfolio[PT_MAX_EXACT_VERTICES + 1]; /* By np. */

  GMutex mutex; /* Guards all below. */
  PtCurveSchedule schedule;
  PtCurve *curve;
  guint reported_changes;
  gint64 next_report;
} CurveSearch;

static void
report (CurveSearch *search)
{
  const PtMinCut *min_cut = search->solver->min_cut;

  search->reported_changes = search->table->n_changes;
  for (guint k = search->min_groups; k <= search->max_groups; k++)
    {
      PtCurvePoint point = { .n_groups = k };

      point.certificate = pt_bound_table_dup_certificate (search->table, k, &point.tk_bound);
      point.partition = pt_bound_table_dup_partition (search->table, k, &point.tk);
      pt_curve_merge (search->curve, &point);
      pt_partition_unref (point.partition);
      g_clear_pointer (&point.certificate, pt_certificate_unref);
    }
  search->curve->least_tk_bound = min_cut->bound;
  if (min_cut->groups != NULL)
    search->curve->least_tk = min_cut->bound;
  search->on_change (search->curve, search->user_data);
  search->next_report = g_get_monotonic_time () + REPORT_INTERVAL;
}

static PtTurn
take_curve_turn (gpointer data, PtWorkerPool *pool, gboolean may_decline)
{
  CurveSearch *search = data;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&search->mutex);
  guint k = pt_curve_schedule_choose (&search->schedule);
  PtScheduledPoint *point = &search->schedule.point[k];
  PtTurn turn;

  if (k == 0)
    return PT_TURN_FINISHED;

  point->n_busy++;
  g_mutex_unlock (&search->mutex);
  turn = pt_portfolio_take_turn (search->portfolio[k], pool, may_decline);
  g_mutex_lock (&search->mutex);
  point->n_busy--;
  point->work = pt_portfolio_get_work (search->portfolio[k]);
  point->is_open &= turn != PT_TURN_FINISHED;

  if (search->table->n_changes != search->reported_changes &&
      g_get_monotonic_time () >= search->next_report)
    report (search);
  return turn == PT_TURN_DECLINED ? PT_TURN_DECLINED : PT_TURN_TAKEN;
}

void
pt_solve_small_curve (const PtSolver *solver,
                      guint max_groups,
                      const PtCurveFocus *focus,
                      PtCurve *curve,
                      PtCurveFunc on_change,
                      gpointer user_data)
{
  g_autoptr (PtBoundTable) table = pt_solver_new_table (solver, solver->counters, 0, -1);
  CurveSearch search = { solver,     table,     MAX (solver->problem->n_pins, 1),
                         max_groups, on_change, user_data };

  search.schedule = (PtCurveSchedule){ table, focus };
  search.curve = curve;
  g_mutex_init (&search.mutex);
  report (&search);

  for (guint k = search.min_groups; k <= max_groups; k++)
    if (table->entry[k].bound < table->entry[k].tk)
      {
        search.portfolio[k] = pt_portfolio_new (table, k, solver->goal->seed + k);
        search.schedule.point[k].is_open = TRUE;
      }
  if (pt_curve_schedule_choose (&search.schedule) != 0)
    pt_worker_pool_run (solver->n_threads, take_curve_turn, &search);

  if (table->n_changes != search.reported_changes)
    report (&search);
  for (guint k = search.min_groups; k <= max_groups; k++)
    g_clear_pointer (&search.portfolio[k], pt_portfolio_free);
  g_mutex_clear (&search.mutex);
}
