/* The automatic method on a graph too large for exact search. A quick multilevel partition comes
 * first, so that there is something to show. Then come the bounds that take a search, and then the
 * thorough partitioning, which ends early if it meets them. */

#include "solve/bounds/pt-flow-bound.h"
#include "solve/multilevel/pt-multilevel.h"
#include "solve/pt-certifier.h"
#include "solve/pt-components.h"
#include "solve/pt-lopsided.h"

/* The minimum cuts start with the heaviest vertices, so a short run finds most of the bound. Longer
 * runs wait until there is a partition to show, or none can be found. */
#define SHORT_CUT_WORK (2 * PT_MEGAWORK)
#define LONG_CUT_WORK (100 * PT_MEGAWORK)

/* The most that the bounds may take of the time that is left. */
#define BOUNDS_SHARE 0.45

/* Flows prove more if they start from a lower Tk, so where it costs little that is sought first. */
#define MAX_EDGES_FOR_BRIEF 10000

/* The points of a curve share as much as this many single questions get, or for
 * flows at least this work. */
#define QUESTIONS_A_CURVE 5.0
#define MIN_CURVE_FLOW_WORK (2000.0 * PT_MEGAWORK)

/* A sampled point may stand for many np, so none is neglected altogether. */
#define MIN_WEIGHT 0.15

/* A forest gets a short search before the thorough partitioning, and a long one after it. */
#define LONG_FOREST_SHARE 10.0

static PtMultilevel *
start_multilevel (const PtSolver *solver, PtCounters *counters)
{
  const PtGraph *graph = pt_solver_sees_machine (solver) ? solver->machine->graph : solver->graph;
  PtMultilevel *multilevel =
      pt_multilevel_new (graph, solver->goal, counters, solver->stop.cancellable);

  pt_multilevel_set_deadline (multilevel, solver->stop.deadline);
  return multilevel;
}

/* Returns: when @share of the time from now until @end will have passed, or 0 if @end is 0. */
static gint64
split_time (gint64 end, double share)
{
  gint64 now = g_get_monotonic_time ();

  return end == 0 ? 0 : now + (gint64) (share * (double) (end - now));
}

static PtArgument
get_argument (const PtCertificate *certificate, PtArgument otherwise)
{
  static const PtArgument arguments[] = {
    [PT_CERTIFICATE_LARGEST_GROUP] = PT_ARGUMENT_LARGEST_GROUP,
    [PT_CERTIFICATE_FLOWS] = PT_ARGUMENT_FLOWS,
    [PT_CERTIFICATE_PIECES] = PT_ARGUMENT_PIECES,
  };

  return certificate != NULL ? arguments[certificate->kind] : otherwise;
}

static void
take_partition (const PtSolver *solver, PtAnswer *answer, PtPartition *partition, gint64 tk)
{
  if (partition == NULL)
    return;
  g_clear_pointer (&answer->partition, pt_partition_unref);
  answer->partition = partition;
  answer->n_groups = pt_partition_count_used (partition);
  answer->tk = tk;
}

/* Takes @group, which may be NULL, and whose Tk @point has already. */
static void
take_groups (const PtSolver *solver, PtCurvePoint *point, guint32 *group)
{
  if (group == NULL)
    return;
  pt_partition_unref (point->partition);
  point->partition = pt_problem_expand (solver->problem, group);
  g_free (group);
}

/* Tries the shapes that multilevel partitioning does not find by itself. */
static void
try_lopsided (const PtSolver *solver, PtCurvePoint *point)
{
  const PtProblem *problem = solver->problem;
  GCancellable *cancellable = solver->stop.cancellable;

  if (pt_solver_sees_machine (solver))
    return;
  take_groups (solver, point, pt_lopsided_find (problem, point->n_groups, cancellable, &point->tk));
  if (solver->cuts.size < problem->n_vertices && !g_cancellable_is_cancelled (cancellable))
    take_groups (solver, point, pt_components_partition (problem, point->n_groups, &point->tk));
}

/* Gives @point's partition to @multilevel, and takes back the best after a search with @effort. */
static void
partition_point (const PtSolver *solver,
                 PtMultilevel *multilevel,
                 PtEffort effort,
                 PtCurvePoint *point)
{
  if (point->certificate == NULL || point->certificate->is_checked)
    solver->counters->tk_bound = point->tk_bound;
  if (point->partition != NULL)
    pt_multilevel_offer (multilevel, point->partition);
  g_clear_pointer (&point->partition, pt_partition_unref);
  point->partition = pt_multilevel_find_least_tk (multilevel, point->n_groups, point->tk_bound,
                                                  effort, &point->tk);
}

static void
find_least_tk (PtCertifier *certifier, PtAnswer *answer, PtReasonFacts *facts)
{
  const PtSolver *solver = certifier->solver;
  g_autoptr (PtMultilevel) multilevel = start_multilevel (solver, solver->counters);
  PtBound bound = pt_solver_get_bound (solver, solver->goal->n_groups);
  PtCurvePoint point = { .n_groups = solver->goal->n_groups, .tk_bound = bound.tk };
  PtAllowance allowance = { 1 };

  partition_point (solver, multilevel, PT_EFFORT_QUICK, &point);
  try_lopsided (solver, &point);

  allowance.end = split_time (solver->stop.deadline, BOUNDS_SHARE);
  pt_certifier_add_largest_group (certifier, &point);
  pt_certifier_search_forest (certifier, allowance, &point);
  if (solver->problem->graph->n_edges <= MAX_EDGES_FOR_BRIEF)
    partition_point (solver, multilevel, PT_EFFORT_BRIEF, &point);
  pt_certifier_add_flows (certifier, allowance, &point);

  partition_point (solver, multilevel, PT_EFFORT_THOROUGH, &point);
  pt_certifier_search_forest (certifier, (PtAllowance){ LONG_FOREST_SHARE, solver->stop.deadline },
                              &point);

  take_partition (solver, answer, point.partition, point.tk);
  answer->n_groups_bound = point.n_groups;
  answer->tk_bound = point.tk_bound;
  answer->certificate = point.certificate;
  facts->argument = get_argument (
      point.certificate, point.tk_bound > bound.tk ? PT_ARGUMENT_CLUSTERS : bound.argument);
}

static guint
bound_n_groups (const PtSolver *solver, PtReasonFacts *facts)
{
  guint n_groups = 1, last = solver->machine != NULL ? solver->max_groups : solver->max_groups - 1;

  for (; n_groups <= last; n_groups++)
    {
      PtBound bound = pt_solver_get_bound (solver, n_groups);

      /* Leaving early gives a weaker bound, which is still true. */
      if (bound.tk <= solver->limit || (n_groups % 4096 == 0 && pt_stop_is_due (&solver->stop)))
        break;
      facts->argument = pt_argument_join (facts->argument, bound.argument);
    }
  return n_groups;
}

static void
partition_fewest (const PtSolver *solver,
                  PtMultilevel *multilevel,
                  PtEffort effort,
                  PtAnswer *answer)
{
  gint64 tk = 0;
  PtPartition *partition =
      pt_multilevel_find_fewest (multilevel, solver->limit, answer->n_groups_bound, effort, &tk);

  take_partition (solver, answer, partition, tk);
}

/* The minimum cuts end in either a partition within the limit or a proof that there is none. */
static void
finish_min_cut (const PtSolver *solver, PtAnswer *answer)
{
  PtMinCut *min_cut = solver->min_cut;
  gboolean may_find = min_cut->bound <= solver->limit && !pt_solver_sees_machine (solver) &&
                      answer->n_groups_bound <= solver->max_groups;

  pt_min_cut_run (min_cut, may_find ? G_MAXINT64 : 10 * LONG_CUT_WORK);
  if (!may_find || min_cut->groups == NULL || min_cut->bound > solver->limit)
    return;
  take_partition (solver, answer, pt_problem_expand (solver->problem, min_cut->groups),
                  min_cut->bound);
  pt_counters_set_best (solver->counters, answer->partition, min_cut->bound);
}

static void
find_fewest (PtCertifier *certifier, PtAnswer *answer, PtReasonFacts *facts)
{
  const PtSolver *solver = certifier->solver;
  g_autoptr (PtMultilevel) multilevel = start_multilevel (solver, solver->counters);

  solver->counters->n_groups_bound = answer->n_groups_bound = bound_n_groups (solver, facts);
  if (solver->min_cut->bound <= solver->limit && answer->n_groups_bound <= solver->max_groups)
    {
      partition_fewest (solver, multilevel, PT_EFFORT_QUICK, answer);
      if (answer->partition == NULL && pt_solver_sees_machine (solver))
        partition_fewest (solver, multilevel, PT_EFFORT_THOROUGH, answer);
    }
  if (answer->partition == NULL)
    finish_min_cut (solver, answer);
  if (answer->partition == NULL)
    return;

  pt_certifier_bound_fewest (
      certifier, (PtAllowance){ 1, split_time (solver->stop.deadline, BOUNDS_SHARE) }, answer);
  if (answer->certificate != NULL && answer->certificate->is_checked)
    solver->counters->n_groups_bound = answer->n_groups_bound;
  facts->argument = get_argument (answer->certificate, facts->argument);

  if (answer->n_groups > answer->n_groups_bound && !pt_stop_is_due (&solver->stop))
    {
      pt_multilevel_offer (multilevel, answer->partition);
      partition_fewest (solver, multilevel, PT_EFFORT_THOROUGH, answer);
    }
  answer->tk_bound = pt_solver_get_bound (solver, answer->n_groups).tk;
}

void
pt_solve_large (const PtSolver *solver, PtAnswer *answer, PtReasonFacts *facts)
{
  g_auto (PtCertifier) certifier = { 0 };

  pt_certifier_init (&certifier, solver);
  pt_min_cut_run (solver->min_cut, SHORT_CUT_WORK);
  if (solver->goal->n_groups > 0)
    find_least_tk (&certifier, answer, facts);
  else
    find_fewest (&certifier, answer, facts);
}

typedef struct
{
  PtCertifier *certifier;
  const PtCurveFocus *focus;
  PtCurve *curve;
  PtCurveFunc on_change;
  gpointer user_data;
} CurveSampling;

static void
merge_and_clear (PtCurve *curve, PtCurvePoint *point)
{
  pt_curve_merge (curve, point);
  g_clear_pointer (&point->partition, pt_partition_unref);
  g_clear_pointer (&point->certificate, pt_certificate_unref);
}

/* Adds what takes next to no search, and reports the curve. */
static void
report (const PtCurve *changed, gpointer data)
{
  const CurveSampling *sampling = data;
  const PtSolver *solver = sampling->certifier->solver;
  PtCurve *curve = sampling->curve;

  for (guint i = 0; i < curve->points->len; i++)
    {
      PtCurvePoint point = *pt_curve_get_point (curve, i);
      gboolean is_new = point.tk_bound == 0;

      point.tk_bound = pt_solver_get_bound (solver, point.n_groups).tk;
      point.partition = pt_partition_ref (point.partition);
      point.certificate = NULL;
      if (is_new)
        {
          try_lopsided (solver, &point);
          pt_certifier_add_largest_group (sampling->certifier, &point);
        }
      merge_and_clear (curve, &point);
    }
  curve->least_tk_bound = solver->min_cut->bound;
  if (solver->min_cut->groups != NULL)
    curve->least_tk = solver->min_cut->bound;
  sampling->on_change (curve, sampling->user_data);
}

typedef void (*PointFunc) (PtCertifier *certifier, PtAllowance allowance, PtCurvePoint *point);

static void
try_flows (PtCertifier *certifier, PtAllowance allowance, PtCurvePoint *point)
{
  pt_certifier_add_flows (certifier, allowance, point);
}

/* Returns: the weight of the point at @index, or 0 if it is proven. */
static double
get_weight (const CurveSampling *sampling, guint index)
{
  const PtCurvePoint *point = pt_curve_get_point (sampling->curve, index);
  const PtCurvePoint *answer =
      pt_curve_find_within (sampling->curve, sampling->certifier->solver->limit);
  double weight = pt_curve_focus_get_weight (sampling->focus, answer != NULL ? answer->n_groups : 0,
                                             point->n_groups);

  return pt_curve_point_is_proven (point) ? 0 : MAX (weight, MIN_WEIGHT);
}

static void
improve_point (CurveSampling *sampling, PointFunc improve, PtAllowance allowance, guint index)
{
  const PtCurvePoint *known = pt_curve_get_point (sampling->curve, index);
  PtCurvePoint point = { known->n_groups, known->tk, known->tk_bound,
                         pt_partition_ref (known->partition) };
  gboolean is_better;

  improve (sampling->certifier, allowance, &point);
  is_better = point.tk < known->tk || point.tk_bound > known->tk_bound;
  merge_and_clear (sampling->curve, &point);
  if (is_better)
    sampling->on_change (sampling->curve, sampling->user_data);
}

/* Calls @improve on each unproven point, heaviest first. They share @whole by their weights, but
 * none gets more than @max_share of a single question's work. */
static void
improve_points (CurveSampling *sampling, PointFunc improve, PtAllowance whole, double max_share)
{
  guint n_points = sampling->curve->points->len;
  g_autofree double *weight = g_new0 (double, n_points + 1);
  double total = 0;

  for (guint i = 0; i < n_points; i++)
    total += weight[i] = get_weight (sampling, i);

  for (double left = total; !pt_stop_is_due (&sampling->certifier->solver->stop);)
    {
      guint next = 0;

      for (guint i = 1; i < n_points; i++)
        next = weight[i] > weight[next] ? i : next;
      if (weight[next] == 0)
        return;
      improve_point (sampling, improve,
                     (PtAllowance){ MIN (whole.share * weight[next] / total, max_share),
                                    split_time (whole.end, weight[next] / left) },
                     next);
      left -= weight[next];
      weight[next] = 0;
    }
}

void
pt_solve_large_curve (const PtSolver *solver,
                      guint max_groups,
                      const PtCurveFocus *focus,
                      PtCurve *curve,
                      PtCurveFunc on_change,
                      gpointer user_data)
{
  g_autoptr (PtMultilevel) multilevel = start_multilevel (solver, NULL);
  g_auto (PtCertifier) certifier = { 0 };
  CurveSampling sampling = { &certifier, focus, curve, on_change, user_data };
  PtAllowance bounds = { QUESTIONS_A_CURVE };

  pt_certifier_init (&certifier, solver);
  pt_min_cut_run (solver->min_cut, LONG_CUT_WORK);
  report (curve, &sampling);
  pt_multilevel_sample_curve (multilevel, max_groups, solver->limit, focus, PT_EFFORT_QUICK, curve,
                              report, &sampling);

  bounds.end = split_time (solver->stop.deadline, BOUNDS_SHARE);
  improve_points (&sampling, pt_certifier_search_forest, bounds, 1);
  bounds.share =
      MAX (bounds.share,
           MIN_CURVE_FLOW_WORK / (double) pt_flow_bound_get_full_work (solver->problem->graph));
  improve_points (&sampling, try_flows, bounds, 1);

  pt_multilevel_sample_curve (multilevel, max_groups, solver->limit, focus, PT_EFFORT_THOROUGH,
                              curve, report, &sampling);
  improve_points (&sampling, pt_certifier_search_forest,
                  (PtAllowance){ QUESTIONS_A_CURVE * LONG_FOREST_SHARE, solver->stop.deadline },
                  LONG_FOREST_SHARE);
  pt_min_cut_run (solver->min_cut, 10 * LONG_CUT_WORK);
  report (curve, &sampling);
}
