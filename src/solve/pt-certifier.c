/* Decides which of the certified bounds are worth trying, sets their budgets, and has each
 * certificate checked by src/verify as soon as it is made. A bound is always read from the claim of
 * its certificate, so the two cannot differ. */

#include "solve/pt-certifier.h"

#include "model/pt-loads.h"
#include "solve/bounds/pt-flow-bound.h"
#include "solve/forest/pt-forest-search.h"
#include "solve/machine/pt-cluster-bound.h"
#include "verify/pt-verify.h"

/* An arc of a tree takes 12 bytes during the search, and 4 in the certificate. A graph that is
 * itself large gets fewer. */
#define MAX_TREE_ARCS 3500000
#define MAX_TREE_ARCS_IF_LARGE 1500000
#define LARGE_EDGES 500000

/* A bound that would close less than this share of the gap is left out where it costs time. */
#define WORTHWHILE_SHARE 0.12
#define SMALL_EDGES 10000

/* These keep one cutting of a forest to some 50 ms. */
#define MAX_FOREST_VERTICES 4000
#define MAX_FOREST_CELLS 4000000

#define FOREST_WORK (300 * PT_MEGAWORK) /* For each question. A search may take twice that. */

void
pt_certifier_init (PtCertifier *self, const PtSolver *solver)
{
  const PtProblem *problem = solver->problem;

  self->solver = solver;
  self->largest = pt_largest_group_measure (problem, &solver->cuts);
  self->forest = problem->n_pins == 0 && problem->n_vertices <= MAX_FOREST_VERTICES &&
                         !pt_solver_sees_machine (solver)
                     ? pt_forest_new (problem->graph)
                     : NULL;
}

void
pt_certifier_clear (PtCertifier *self)
{
  g_clear_pointer (&self->forest, pt_forest_free);
}

/* Checks @certificate and puts it in @held, unless that has one which failed or the check is
 * cancelled. Takes it either way.
 *
 * Returns: whether it was put there. */
static gboolean
keep (const PtCertifier *self, PtCertificate **held, PtCertificate *certificate)
{
  g_autoptr (PtCertificate) taken = certificate;
  GCancellable *cancellable = self->solver->stop.cancellable;

  if (certificate == NULL || (*held != NULL && !(*held)->is_checked))
    return FALSE;
  if (!g_cancellable_is_cancelled (cancellable))
    pt_verify_certificate (self->solver->problem->graph, certificate, cancellable);
  if (!certificate->is_checked && g_cancellable_is_cancelled (cancellable))
    return FALSE;
  g_clear_pointer (held, pt_certificate_unref);
  *held = g_steal_pointer (&taken);
  return TRUE;
}

static void
raise_tk_bound (const PtCertifier *self, PtCurvePoint *point, PtCertificate *certificate)
{
  if (keep (self, &point->certificate, certificate))
    point->tk_bound = point->certificate->limit + 1;
}

static void
raise_n_groups_bound (const PtCertifier *self, PtAnswer *answer, PtCertificate *certificate)
{
  if (keep (self, &answer->certificate, certificate))
    answer->n_groups_bound = answer->certificate->most_groups + 1;
}

static PtCertificate *
certify_largest_group (guint fewest_groups, guint most_groups, gint64 limit)
{
  PtCertificate *certificate = pt_certificate_new (PT_CERTIFICATE_LARGEST_GROUP);

  certificate->fewest_groups = fewest_groups;
  certificate->most_groups = most_groups;
  certificate->limit = limit;
  return certificate;
}

void
pt_certifier_add_largest_group (const PtCertifier *self, PtCurvePoint *point)
{
  gint64 bound = pt_largest_group_get (&self->largest, point->n_groups);
  double least_gain = 0;

  /* Checking it takes a walk over the graph, which on a large one a tick or two is not worth. */
  if (self->solver->problem->graph->n_edges > SMALL_EDGES)
    least_gain = WORTHWHILE_SHARE * (double) (point->tk - point->tk_bound);
  if ((double) (bound - point->tk_bound) > least_gain)
    raise_tk_bound (self, point, certify_largest_group (2, point->n_groups, bound - 1));
}

static gboolean
forest_suits (const PtCertifier *self, gint64 limit)
{
  gint64 n_units = self->forest != NULL ? limit / self->forest->unit : 0;

  return n_units >= 1 && n_units <= PT_MAX_FOREST_LIMIT &&
         n_units * self->forest->graph->n_vertices <= MAX_FOREST_CELLS;
}

static PtStop
make_stop (const PtCertifier *self, PtAllowance allowance)
{
  return (PtStop){ self->solver->stop.cancellable, allowance.end };
}

/* Puts a partition that it finds in @partition, and its Tk in @tk.
 *
 * Returns: (transfer full) (nullable): the certificate of a no. */
static PtCertificate *
ask_forest (PtCertifier *self,
            const PtForestQuestion *question,
            PtPartition **partition,
            gint64 *tk)
{
  guint64 seed = self->solver->goal->seed + (guint64) self->forest->work;
  PtForestVerdict verdict = pt_forest_decide (self->forest, question, seed);
  g_autoptr (PtPartition) found = verdict.partition;
  g_autoptr (PtLoads) loads = NULL;

  if (found == NULL)
    return verdict.certificate;
  pt_partition_unref (*partition);
  *partition = pt_partition_new_canonical (found->n_vertices, found->group);
  loads = pt_loads_new (self->forest->graph, *partition);
  *tk = loads->tk;
  g_assert (*tk <= question->limit);
  return NULL;
}

/* A bisection in which some questions stay undecided. They are taken to be a range, from @first to
 * @last, which is empty at the start. */
typedef struct
{
  gint64 first, last;
} Undecided;

/* Returns: what to ask next, from @low up to but not including @high; or 0 for nothing. */
static gint64
bisect (const Undecided *undecided, gint64 low, gint64 high)
{
  if (low < MIN (high, undecided->first))
    return (low + MIN (high, undecided->first)) / 2;
  low = MAX (low, undecided->last + 1);
  return low < high ? (low + high) / 2 : 0;
}

/* Lowers @question's work to what is left before @work_end.
 *
 * Returns: whether there is any, and time for it. */
static gboolean
may_ask (const PtForest *forest, PtForestQuestion *question, gint64 work_end)
{
  question->work = MIN (question->work, work_end - forest->work);
  return question->work > 0 && !pt_stop_is_due (question->stop);
}

static void
leave_undecided (Undecided *undecided, gint64 asked)
{
  undecided->first = MIN (undecided->first, asked);
  undecided->last = MAX (undecided->last, asked);
}

void
pt_certifier_search_forest (PtCertifier *self, PtAllowance allowance, PtCurvePoint *point)
{
  PtStop stop = make_stop (self, allowance);
  PtForestQuestion question = { point->n_groups, TRUE, 0, (gint64) (allowance.share * FOREST_WORK),
                                &stop };
  Undecided undecided = { G_MAXINT64, 0 };

  if (!forest_suits (self, point->tk - 1))
    return;
  for (gint64 end = self->forest->work + 2 * question.work; may_ask (self->forest, &question, end);)
    {
      gint64 unit = self->forest->unit;
      gint64 asked = bisect (&undecided, MAX (point->tk_bound / unit, 1), point->tk / unit);

      if (asked == 0)
        break;
      question.limit = asked * unit;
      raise_tk_bound (self, point, ask_forest (self, &question, &point->partition, &point->tk));
      if (point->tk_bound <= question.limit + unit - 1 && question.limit < point->tk)
        leave_undecided (&undecided, asked);
    }
}

static PtFlowTask
plan_flows (const PtCertifier *self, PtAllowance allowance)
{
  const PtGraph *graph = self->solver->problem->graph;
  double max_arcs = graph->n_edges > LARGE_EDGES ? MAX_TREE_ARCS_IF_LARGE : MAX_TREE_ARCS;

  return (PtFlowTask){
    .work = (gint64) (allowance.share * (double) pt_flow_bound_get_full_work (graph)) + 1,
    .time_end = allowance.end,
    .max_arcs = (gsize) (allowance.share * max_arcs) + 1,
    .seed = self->solver->goal->seed,
  };
}

/* A ball holds some three groups, and its source can send no more than its edges weigh. On a huge
 * graph the few balls that there is time for prove next to nothing. */
static gboolean
flows_are_worthwhile (const PtGraph *graph, const PtFlowTask *task, gint64 gap)
{
  double n = graph->n_vertices, edge_ticks = 0, work = (double) task->work;
  double work_a_ball = 3 * (200 * n + 12.0 * graph->n_edges) / task->n_groups;

  if (task->time_end == 0)
    return TRUE;
  for (guint32 arc = 0; arc < 2 * graph->n_edges; arc++)
    edge_ticks += (double) graph->arc_ticks[arc];
  work = MIN (work, 1000.0 * (double) (task->time_end - g_get_monotonic_time ()));
  return work / work_a_ball * edge_ticks / n / task->n_groups > WORTHWHILE_SHARE * (double) gap;
}

static PtCertificate *
find_flows (const PtCertifier *self, const PtFlowTask *task, gint64 gap)
{
  const PtGraph *graph = self->solver->problem->graph;

  if (pt_stop_is_due (&self->solver->stop) || !flows_are_worthwhile (graph, task, gap))
    return NULL;
  return pt_flow_bound_find (graph, task, &self->solver->stop);
}

/* This bound has no certificate on the relaxed machine, and it gets half of the time. */
static void
add_cluster_flows (const PtCertifier *self, PtFlowTask task, PtCurvePoint *point)
{
  gint64 bound;

  if (!flows_are_worthwhile (self->solver->graph, &task, point->tk - point->tk_bound))
    return;
  if (task.time_end != 0)
    task.time_end = (g_get_monotonic_time () + task.time_end) / 2;
  bound = pt_cluster_bound_find (self->solver->machine, &task, &self->solver->stop);
  if (bound <= point->tk_bound || (point->certificate != NULL && !point->certificate->is_checked))
    return;
  g_clear_pointer (&point->certificate, pt_certificate_unref);
  point->tk_bound = bound;
}

/* Prices on a forest prove all that flows can, so flows only stand in where those fell short. */
void
pt_certifier_add_flows (const PtCertifier *self, PtAllowance allowance, PtCurvePoint *point)
{
  PtFlowTask task = plan_flows (self, allowance);
  gint64 gap = point->tk - point->tk_bound;

  if (gap == 0 || (forest_suits (self, point->tk - 1) && gap <= 2 * self->forest->unit))
    return;
  task.n_groups = task.known_groups = point->n_groups;
  task.limit = point->tk - 1;
  task.known_limit = point->tk_bound - 1;
  if (pt_solver_sees_machine (self->solver))
    add_cluster_flows (self, task, point);
  task.known_limit = point->tk_bound - 1;
  if (point->tk_bound < point->tk)
    raise_tk_bound (self, point, find_flows (self, &task, gap));
}

static gboolean
is_open (const PtAnswer *answer)
{
  return answer->n_groups_bound < answer->n_groups;
}

static void
bound_fewest_by_largest_group (const PtCertifier *self, PtAnswer *answer)
{
  guint most = answer->n_groups_bound;

  /* The certificate must rule out one group too, and without the pins. */
  if (self->largest.serial <= answer->limit)
    return;
  while (most < answer->n_groups && pt_largest_group_get (&self->largest, most) > answer->limit)
    most++;
  if (most > answer->n_groups_bound)
    raise_n_groups_bound (self, answer, certify_largest_group (1, most - 1, answer->limit));
}

static void
search_forest_for_fewest (PtCertifier *self, PtAllowance allowance, PtAnswer *answer)
{
  PtStop stop = make_stop (self, allowance);
  PtForestQuestion question = { 0, FALSE, answer->limit, (gint64) (allowance.share * FOREST_WORK),
                                &stop };
  Undecided undecided = { G_MAXINT64, 0 };

  for (gint64 end = self->forest->work + 2 * question.work; may_ask (self->forest, &question, end);)
    {
      question.n_groups = (guint) bisect (&undecided, answer->n_groups_bound, answer->n_groups);
      if (question.n_groups == 0)
        break;
      raise_n_groups_bound (self, answer,
                            ask_forest (self, &question, &answer->partition, &answer->tk));
      answer->n_groups = answer->partition->n_groups;
      if (answer->n_groups_bound <= question.n_groups && question.n_groups < answer->n_groups)
        leave_undecided (&undecided, question.n_groups);
    }
}

void
pt_certifier_bound_fewest (PtCertifier *self, PtAllowance allowance, PtAnswer *answer)
{
  PtFlowTask task = plan_flows (self, allowance);
  gint64 gap;

  if (g_cancellable_is_cancelled (self->solver->stop.cancellable))
    return;
  bound_fewest_by_largest_group (self, answer);
  if (forest_suits (self, answer->limit))
    search_forest_for_fewest (self, allowance, answer);
  if (!is_open (answer))
    return;

  task.n_groups = answer->n_groups - 1;
  task.known_groups = answer->n_groups_bound - 1;
  task.limit = task.known_limit = answer->limit;
  gap = answer->limit / answer->n_groups * (answer->n_groups - answer->n_groups_bound);
  raise_n_groups_bound (self, answer, find_flows (self, &task, gap));
}
