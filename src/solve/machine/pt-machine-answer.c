/* On a uniform machine the searches for identical processors run on its relaxation, which has the
 * same loads. What is left is to give their groups ranks, and to drop what needs too many. */

#include "solve/machine/pt-machine-answer.h"

#include "model/machine/pt-machine.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "solve/machine/pt-place.h"
#include "solve/machine/pt-solve-ranks.h"

/* Beyond this many np, a curve's bound on the least Tk does not look at each. */
#define MAX_BOUNDED_POINTS 1024

static PtPartition *
place_uniformly (const PtPartition *partition, gconstpointer data)
{
  const PtSolver *solver = data;

  if (partition->n_groups > solver->max_groups)
    return NULL;
  return pt_place_in_order (partition, solver->goal->pins);
}

void
pt_machine_answer_begin (const PtSolver *solver)
{
  if (!pt_solver_sees_machine (solver))
    pt_counters_set_filter (solver->counters, place_uniformly, solver);
}

static void
drop_partition (PtAnswer *answer)
{
  g_clear_pointer (&answer->partition, pt_partition_unref);
  answer->n_groups = 0;
  answer->tk = answer->tk_bound = 0;
}

static void
finish_uniform (const PtSolver *solver, PtAnswer *answer)
{
  g_autoptr (PtPartition) groups = g_steal_pointer (&answer->partition);

  pt_counters_set_filter (solver->counters, NULL, NULL);
  if (groups != NULL && (answer->partition = place_uniformly (groups, solver)) == NULL)
    drop_partition (answer);
}

/* Returns: whether the least Tk on any number of identical processors is that of the machine. */
static gboolean
reaches_min_cut (const PtSolver *solver)
{
  g_autoptr (PtPartition) groups = NULL;

  if (pt_solver_sees_machine (solver) || solver->min_cut->groups == NULL)
    return FALSE;
  groups = pt_problem_expand (solver->problem, solver->min_cut->groups);
  return groups->n_groups <= solver->max_groups;
}

static gint64
bound_by_work (const PtSolver *solver)
{
  const PtMachineBound *machine = solver->machine;

  return pt_machine_bound_share (machine, machine->graph->serial_ticks,
                                 machine->speeds[solver->max_groups]);
}

static void
blame (const PtSolver *solver, PtAnswer *answer, PtReasonFacts *facts)
{
  answer->status = PT_STATUS_UNREACHABLE;
  answer->n_groups_bound = MIN (answer->n_groups_bound, solver->max_groups);
  if (solver->min_cut->bound > solver->limit)
    {
      facts->argument = PT_ARGUMENT_MIN_CUT;
      answer->blamed_vertex = pt_problem_find_origin (solver->problem, solver->min_cut->blamed);
    }
  else if (bound_by_work (solver) > solver->limit)
    facts->argument = PT_ARGUMENT_WORK;
  else if (!pt_solver_sees_machine (solver))
    facts->argument = PT_ARGUMENT_RANKS;

  if (answer->least_tk < 0 && !pt_solver_sees_machine (solver) &&
      solver->problem->n_vertices <= PT_MAX_ASSIGNED_VERTICES)
    answer->least_tk = pt_solve_ranks_find_least_tk (solver);
}

void
pt_machine_answer_finish (const PtSolver *solver, PtAnswer *answer, PtReasonFacts *facts)
{
  gboolean is_proven;

  if (!pt_solver_sees_machine (solver))
    finish_uniform (solver, answer);
  else if (answer->certificate != NULL)
    facts->argument = PT_ARGUMENT_RELAXED;
  if (reaches_min_cut (solver))
    answer->least_tk = solver->min_cut->bound;

  is_proven = solver->goal->n_groups > 0 ? answer->tk_bound == answer->tk
                                         : answer->n_groups_bound == answer->n_groups;
  if (answer->partition != NULL)
    answer->status = is_proven ? PT_STATUS_OPTIMAL : PT_STATUS_FEASIBLE;
  else if (answer->n_groups_bound > solver->max_groups || solver->min_cut->bound > solver->limit)
    blame (solver, answer, facts);
  if (solver->goal->n_groups > 0 && facts->argument == PT_ARGUMENT_MIN_CUT)
    answer->blamed_vertex = pt_problem_find_origin (solver->problem, solver->min_cut->blamed);
}

static gint64
bound_least_tk (const PtSolver *solver, const PtCurve *curve)
{
  gint64 least = G_MAXINT64;

  if (solver->max_groups > MAX_BOUNDED_POINTS)
    return MAX (solver->min_cut->bound, bound_by_work (solver));
  for (guint k = 1; k <= solver->max_groups; k++)
    {
      const PtCurvePoint *point = pt_curve_find (curve, k);

      least = MIN (least, point != NULL ? point->tk_bound : pt_solver_get_bound (solver, k).tk);
    }
  return MAX (least, solver->min_cut->bound);
}

void
pt_machine_curve_update (const PtSolver *solver, const PtCurve *found, PtCurve *curve)
{
  for (guint i = 0; i < found->points->len; i++)
    {
      PtCurvePoint point = *pt_curve_get_point (found, i);
      const PtCurvePoint *known = pt_curve_find (curve, point.n_groups);
      g_autoptr (PtPartition) placed = NULL;

      if (!pt_solver_sees_machine (solver) && (known == NULL || point.tk < known->tk))
        placed = place_uniformly (point.partition, solver);
      if (placed != NULL)
        point.partition = placed;
      pt_curve_merge (curve, &point);
    }
  if (reaches_min_cut (solver))
    curve->least_tk = solver->min_cut->bound;
  curve->least_tk_bound = bound_least_tk (solver, curve);
}

static PtPartition *
show_nothing (const PtPartition *partition, gconstpointer data)
{
  return NULL;
}

/* On a plain machine the search's claims stand, as far as there are ranks for them. */
static void
keep_claims (const PtTopology *machine, const PtAnswer *plain, PtAnswer *answer)
{
  answer->n_groups_bound = MIN (plain->n_groups_bound, machine->n_ranks);
  if (answer->partition != NULL)
    answer->status = plain->status;
  else if (plain->status == PT_STATUS_UNREACHABLE || plain->n_groups_bound > machine->n_ranks)
    answer->status = PT_STATUS_UNREACHABLE;
  if (plain->n_groups_bound <= machine->n_ranks && plain->n_groups <= machine->n_ranks)
    {
      answer->least_tk = plain->least_tk;
      answer->reason = g_strdup (plain->reason);
    }
}

void
pt_machine_solve_published (const PtGraph *graph,
                            const PtGoal *goal,
                            const PtStop *stop,
                            PtCounters *counters,
                            PtAnswer *answer)
{
  g_autoptr (PtAnswer) plain = pt_answer_new ();
  g_autoptr (PtPartition) placed = NULL;
  g_autoptr (PtLoads) loads = NULL;
  gboolean is_plain = pt_topology_is_plain (graph->machine);

  plain->limit = pt_ticks_limit (graph->plain, goal->speedup);
  pt_counters_set_filter (counters, show_nothing, NULL);
  pt_solve_published (graph->plain, goal, stop, counters, plain);
  pt_counters_set_filter (counters, NULL, NULL);
  answer->examined = plain->examined;

  if (plain->partition != NULL && pt_machine_holds (graph->machine, plain->partition))
    placed = is_plain ? pt_place_in_order (plain->partition, goal->pins)
                      : pt_place_groups (graph, plain->partition, goal->pins, stop, NULL);
  if (placed != NULL)
    loads = pt_loads_new (graph, placed);
  if (loads != NULL && loads->tk <= answer->limit)
    {
      answer->status = loads->n_used == 1 ? PT_STATUS_OPTIMAL : PT_STATUS_FEASIBLE;
      answer->partition = g_steal_pointer (&placed);
      answer->n_groups = loads->n_used;
      answer->tk = loads->tk;
      pt_counters_set_best (counters, answer->partition, answer->tk);
    }
  if (is_plain)
    keep_claims (graph->machine, plain, answer);
  counters->n_groups_bound = answer->n_groups_bound;
  if (answer->reason == NULL)
    answer->reason = pt_reason_new_placed (graph, goal, plain, loads != NULL ? loads->tk : -1);
}
