/* The automatic method on a graph small enough to prove: sets up the board, sets the threads to
 * work on it, and reads the result off it. */

#include "solve/exact/pt-anneal.h"
#include "solve/exact/pt-attack.h"
#include "solve/exact/pt-merge.h"
#include "solve/pt-methods.h"

/* Most goals are proven in less time than it takes to start a thread. */
#define ROUNDS_ALONE 4

#define IDLE_SPELL (100 * PT_MICROSECOND)

/* What is spent on telling how near one group fewer comes to the target. */
#define ROUNDS_FOR_FEWER 4
#define MOST_VERTICES_FOR_FEWER 12

/* The least time between two reports of a curve. */
#define REPORT_INTERVAL (30 * G_TIME_SPAN_MILLISECOND)

static PtBoard *
set_up_board (const PtJob *job, guint n_groups, gint64 limit)
{
  PtBoard *board = pt_board_new (job->problem, &job->watch, n_groups, limit);
  guint n = job->problem->n_vertices;
  guint8 group[PT_SMALL];

  pt_min_cut_run (job->min_cut, G_MAXINT64);
  for (guint k = 1; k <= n; k++)
    pt_board_raise_bound (board, k, pt_job_get_bound (job, k));

  for (guint v = 0; v < n; v++)
    group[v] = (guint8) v;
  pt_merge_offer (board, group);
  if (job->min_cut->groups != NULL)
    {
      for (guint v = 0; v < n; v++)
        group[v] = (guint8) job->min_cut->groups[v];
      pt_merge_offer (board, group);
    }
  return board;
}

typedef struct
{
  PtBoard *board;
  guint64 seed;
  PtAnneal *anneal[PT_MOST_THREADS];
} Helpers;

static gboolean
anneal_meanwhile (gpointer data, guint worker)
{
  Helpers *helpers = data;
  PtQuestion question = pt_board_ask (helpers->board, helpers->board->n_groups);

  if (!pt_board_is_open (helpers->board, &question))
    {
      PtQuestion next = pt_board_ask (helpers->board, helpers->board->n_groups);

      return next.n_groups != question.n_groups || next.limit != question.limit;
    }
  if (helpers->anneal[worker] == NULL)
    helpers->anneal[worker] = pt_anneal_new (helpers->board, helpers->seed + worker);
  pt_anneal_run (helpers->anneal[worker], &question, IDLE_SPELL);
  return TRUE;
}

static void
attack_goal (const PtJob *job, PtBoard *board)
{
  g_autoptr (PtAttack) attack = pt_attack_new (board, board->n_groups, job->goal->seed);
  Helpers helpers = { board, job->goal->seed };
  PtCrew *crew = NULL;

  for (guint round = 1; pt_attack_run_round (attack, crew); round++)
    if (round == ROUNDS_ALONE && job->n_threads > 1)
      crew = pt_crew_new (job->n_threads - 1, anneal_meanwhile, &helpers);

  g_clear_pointer (&crew, pt_crew_free);
  for (guint worker = 0; worker < PT_MOST_THREADS; worker++)
    g_clear_pointer (&helpers.anneal[worker], pt_anneal_free);
}

/* On a graph of classroom size, the plainest reason is how little one group fewer can do. */
static gint64
find_tk_of_fewer (const PtJob *job, PtBoard *board, guint fewer)
{
  g_autoptr (PtAttack) attack = NULL;

  if (fewer < MAX (job->problem->n_pins, 2) || job->problem->n_vertices > MOST_VERTICES_FOR_FEWER)
    return 0;
  attack = pt_attack_new (board, fewer, job->goal->seed);
  for (guint round = 0; round < ROUNDS_FOR_FEWER && pt_attack_run_round (attack, NULL);)
    round++;

  /* Where the curve rises, yet fewer groups come nearer, and the figure would mislead. */
  for (guint k = 1; k <= fewer; k++)
    if (board->entry[k].bound < board->entry[fewer].tk &&
        (k == fewer || board->entry[k].tk < board->entry[fewer].tk))
      return 0;
  return board->entry[fewer].tk;
}

static void
copy_prices (const PtBoard *board, PtAnswer *answer)
{
  const PtProblem *problem = board->problem;

  answer->prices = g_new0 (gint64, problem->graph->n_vertices);
  answer->price_cap = board->prices.cap;
  for (guint v = 0; v < problem->n_vertices; v++)
    answer->prices[pt_problem_find_origin (problem, v)] = board->prices.price[v];
}

void
pt_solve_small (const PtJob *job, PtAnswer *answer, PtGrounds *grounds)
{
  guint n_groups = job->goal->n_groups;
  g_autoptr (PtBoard) board = set_up_board (job, n_groups, n_groups > 0 ? -1 : job->limit);

  attack_goal (job, board);

  if (n_groups > 0)
    {
      answer->n_groups_bound = n_groups;
      grounds->argument = board->entry[n_groups].argument;
    }
  else
    {
      guint bound = answer->n_groups_bound = pt_board_find_fewest_possible (board, job->limit);

      n_groups = pt_board_find_fewest (board, job->limit);
      grounds->argument = board->entry[bound - 1].argument;
      if (board->prices.cap > 0 && board->prices.sum > (bound - 1) * board->prices.cap)
        copy_prices (board, answer);
      if (n_groups == bound)
        grounds->tk_of_fewer = find_tk_of_fewer (job, board, bound - 1);
    }

  if (n_groups > 0)
    {
      answer->partition = pt_board_dup_partition (board, n_groups, &answer->tk);
      answer->n_groups = n_groups;
      answer->tk_bound = board->entry[n_groups].bound;
    }
}

/* The threads go round the unproven points of a curve, each giving one point a round at a time. */
typedef struct
{
  const PtJob *job;
  PtBoard *board;
  guint least_groups, most_groups;
  PtCurveFunc on_change;
  gpointer user_data;

  GMutex mutex; /* Guards all below. */
  GQueue waiting;
  PtCurve *curve;
  guint reported_changes;
  gint64 next_report;
} Tour;

static void
report (Tour *tour)
{
  const PtMinCut *min_cut = tour->job->min_cut;

  tour->reported_changes = tour->board->n_changes;
  for (guint k = tour->least_groups; k <= tour->most_groups; k++)
    {
      PtCurvePoint point = { .n_groups = k, .tk_bound = tour->board->entry[k].bound };

      point.partition = pt_board_dup_partition (tour->board, k, &point.tk);
      pt_curve_merge (tour->curve, &point);
      pt_partition_unref (point.partition);
    }
  tour->curve->least_tk_bound = min_cut->bound;
  if (min_cut->groups != NULL)
    tour->curve->least_tk = min_cut->bound;
  tour->on_change (tour->curve, tour->user_data);
  tour->next_report = g_get_monotonic_time () + REPORT_INTERVAL;
}

static gpointer
go_round (gpointer data)
{
  Tour *tour = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&tour->mutex);

  for (PtAttack *attack; (attack = g_queue_pop_head (&tour->waiting)) != NULL;)
    {
      g_mutex_unlock (&tour->mutex);
      if (!pt_attack_run_round (attack, NULL))
        g_clear_pointer (&attack, pt_attack_free);
      g_mutex_lock (&tour->mutex);

      if (attack != NULL)
        g_queue_push_tail (&tour->waiting, attack);
      if (tour->board->n_changes != tour->reported_changes &&
          g_get_monotonic_time () >= tour->next_report)
        report (tour);
    }
  return NULL;
}

void
pt_solve_small_curve (const PtJob *job,
                      guint most_groups,
                      PtCurve *curve,
                      PtCurveFunc on_change,
                      gpointer user_data)
{
  g_autoptr (PtBoard) board = set_up_board (job, 0, -1);
  Tour tour = { job, board, MAX (job->problem->n_pins, 1), most_groups, on_change, user_data };
  GThread *helpers[PT_MOST_THREADS];
  guint n_threads;

  tour.curve = curve;
  g_mutex_init (&tour.mutex);
  report (&tour);

  for (guint k = tour.least_groups; k <= most_groups; k++)
    if (board->entry[k].bound < board->entry[k].tk)
      g_queue_push_tail (&tour.waiting, pt_attack_new (board, k, job->goal->seed + k));

  n_threads = MIN (MIN (job->n_threads, tour.waiting.length), PT_MOST_THREADS);
  for (guint i = 1; i < n_threads; i++)
    helpers[i] = g_thread_new ("curve", go_round, &tour);
  go_round (&tour);
  for (guint i = 1; i < n_threads; i++)
    g_thread_join (helpers[i]);

  if (board->n_changes != tour.reported_changes)
    report (&tour);
  g_mutex_clear (&tour.mutex);
}
