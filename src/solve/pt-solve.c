/* Validates a goal, picks the method that suits it, and has the result verified. */

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "solve/machine/pt-machine-answer.h"
#include "solve/machine/pt-place.h"
#include "solve/machine/pt-solve-ranks.h"
#include "verify/pt-verify.h"

#define MAX_SECONDS 1e9

/* Returns: whether some task takes a tick or more wherever it runs, so that Tk is never 0. */
static gboolean
takes_time (const PtGraph *graph)
{
  guint32 speed = graph->machine != NULL ? pt_relaxation_measure (graph).top_speed : PT_HUNDREDTHS;

  for (guint v = 0; v < graph->n_vertices; v++)
    if (graph->vertex_ticks[v] * PT_HUNDREDTHS >= speed)
      return TRUE;
  return FALSE;
}

static gboolean
check_graph (const PtGraph *graph, GError **error)
{
  if (graph->n_vertices == 0)
    return pt_refuse (error, _ ("The graph has no tasks."));
  if (!takes_time (graph) && graph->vertex_weight_sum > 0)
    return pt_refuse (error,
                      _ ("The task times are too small to count beside the message times, so "
                         "speedup has no meaning."));
  if (graph->serial_ticks == 0)
    return pt_refuse (error, _ ("All tasks take 0, so speedup has no meaning."));
  return TRUE;
}

static gboolean
check_pins (const PtGraph *graph, const guint32 *pins, GError **error)
{
  for (guint v = 0; graph->machine != NULL && pins != NULL && v < graph->n_vertices; v++)
    if (pins[v] != PT_NONE && pins[v] >= graph->machine->n_ranks)
      {
        PtText name;

        return pt_refuse (error, _ ("Task %s is pinned to P%u, but the machine ends at P%u."),
                          pt_graph_get_name (graph, v, &name), pins[v],
                          graph->machine->n_ranks - 1);
      }
  return TRUE;
}

static gboolean
check_target (const PtGoal *goal, GError **error)
{
  if (goal->n_groups == 0 && !(goal->speedup >= 1))
    return pt_refuse (error, _ ("The target speedup must be at least 1."));
  if (goal->n_groups > 0 && goal->method != PT_METHOD_AUTOMATIC)
    return pt_refuse (error,
                      _ ("Eq2_1 and Eq3_1 search for a target speedup, not for a given number "
                         "of processors."));
  return TRUE;
}

static gboolean
check_n_groups (const PtProblem *problem, guint n_groups, GError **error)
{
  guint most = problem->n_vertices;

  if (n_groups > most)
    pt_refuse (error,
               most == problem->graph->n_vertices
                   ? ngettext ("The graph has only enough tasks for %u processor.",
                               "The graph has only enough tasks for %u processors.", most)
                   : ngettext ("The pins leave only enough tasks for %u processor.",
                               "The pins leave only enough tasks for %u processors.", most),
               most);
  else if (n_groups > 0 && n_groups < problem->n_pins)
    pt_refuse (error,
               ngettext ("The pins need at least %u processor.",
                         "The pins need at least %u processors.", problem->n_pins),
               problem->n_pins);
  else
    return TRUE;
  return FALSE;
}

static PtStop
make_stop (const PtGoal *goal, GCancellable *cancellable)
{
  gint64 length = (gint64) (MIN (goal->time_limit, MAX_SECONDS) * G_USEC_PER_SEC);

  return (PtStop){
    .deadline = goal->time_limit > 0 ? g_get_monotonic_time () + length : 0,
    .cancellable = cancellable,
  };
}

static double
seconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static PtGraph *
relax (const PtGraph *graph)
{
  PtRelaxedMachine relaxation;

  if (graph->machine == NULL)
    return pt_graph_ref (graph);
  if (pt_topology_is_plain (graph->machine))
    return pt_graph_ref (graph->plain);
  relaxation = pt_relaxation_measure (graph);
  return pt_relaxation_new_graph (graph, relaxation.top_speed, relaxation.least_factor);
}

void
pt_solver_init (PtSolver *solver,
                const PtGraph *graph,
                const PtGoal *goal,
                const PtStop *stop,
                PtCounters *counters)
{
  solver->goal = goal;
  solver->limit = goal->speedup >= 1 ? pt_ticks_limit (graph, goal->speedup) : -1;
  solver->n_threads = goal->n_threads > 0 ? goal->n_threads : g_get_num_processors ();
  solver->stop = *stop;
  solver->counters = counters;
  solver->graph = relax (graph);
  solver->problem = pt_problem_new (solver->graph, goal->pins);
  solver->max_groups = solver->problem->n_vertices;
  if (graph->machine != NULL)
    {
      solver->machine = pt_machine_bound_new (graph, solver->problem, goal->pins);
      solver->max_groups = MIN (solver->max_groups, graph->machine->n_ranks);
    }
  solver->sizes = pt_size_bound_new (solver->problem);
  solver->cuts = (PtCutBound){ .size = 1 }; /* Claims nothing, in case Stop came first. */
  if (!g_cancellable_is_cancelled (stop->cancellable))
    solver->cuts = pt_cut_bound_measure (solver->problem);
  solver->min_cut = pt_min_cut_new (solver->problem, &solver->stop);
}

void
pt_solver_clear (PtSolver *solver)
{
  g_clear_pointer (&solver->min_cut, pt_min_cut_free);
  g_clear_pointer (&solver->sizes, pt_size_bound_free);
  g_clear_pointer (&solver->problem, pt_problem_free);
  g_clear_pointer (&solver->graph, pt_graph_unref);
  g_clear_pointer (&solver->machine, pt_machine_bound_free);
}

typedef struct
{
  void (*solve) (const PtSolver *solver, PtAnswer *answer, PtReasonFacts *facts);
  void (*solve_curve) (const PtSolver *solver,
                       guint max_groups,
                       const PtCurveFocus *focus,
                       PtCurve *curve,
                       PtCurveFunc on_change,
                       gpointer user_data);
} Search;

static Search
choose_search (const PtSolver *solver)
{
  guint n = solver->problem->n_vertices;

  if (pt_solver_sees_machine (solver) && n <= PT_MAX_ASSIGNED_VERTICES)
    return (Search){ pt_solve_ranks, pt_solve_ranks_curve };
  if (!pt_solver_sees_machine (solver) && n <= PT_MAX_EXACT_VERTICES)
    return (Search){ pt_solve_small, pt_solve_small_curve };
  return (Search){ pt_solve_large, pt_solve_large_curve };
}

static PtStatus
find_status (const PtSolver *solver, const PtAnswer *answer)
{
  if (solver->goal->n_groups > 0)
    return answer->tk_bound == answer->tk ? PT_STATUS_OPTIMAL : PT_STATUS_FEASIBLE;
  if (answer->partition != NULL)
    return answer->n_groups_bound == answer->n_groups ? PT_STATUS_OPTIMAL : PT_STATUS_FEASIBLE;
  return solver->min_cut->bound > solver->limit ? PT_STATUS_UNREACHABLE : PT_STATUS_UNKNOWN;
}

static void
finish_answer (const PtSolver *solver, PtAnswer *answer, const PtReasonFacts *facts)
{
  answer->status = find_status (solver, answer);
  if (solver->min_cut->groups != NULL)
    answer->least_tk = solver->min_cut->bound;
  if (answer->status == PT_STATUS_UNREACHABLE ||
      (solver->goal->n_groups > 0 && facts->argument == PT_ARGUMENT_MIN_CUT))
    answer->blamed_vertex = pt_problem_find_origin (solver->problem, solver->min_cut->blamed);
}

static gboolean
solve_automatically (const PtGraph *graph,
                     const PtGoal *goal,
                     const PtStop *stop,
                     PtCounters *counters,
                     PtAnswer *answer,
                     GError **error)
{
  g_auto (PtSolver) solver = { 0 };
  PtReasonFacts facts = { 0 };

  pt_solver_init (&solver, graph, goal, stop, counters);
  if (!pt_place_check_room (graph->machine, goal->n_groups, error) ||
      !check_n_groups (solver.problem, goal->n_groups, error))
    return FALSE;

  if (graph->machine != NULL)
    pt_machine_answer_begin (&solver);
  choose_search (&solver).solve (&solver, answer, &facts);
  if (graph->machine != NULL)
    pt_machine_answer_finish (&solver, answer, &facts);
  else
    finish_answer (&solver, answer, &facts);

  answer->examined = counters->examined;
  facts.least_tk_bound = solver.min_cut->bound;
  answer->reason = pt_reason_new (graph, goal, answer, &facts, FALSE);
  return TRUE;
}

/* A fault here is a bug of ours, and no answer is better than a wrong one. */
static gboolean
check_no_fault (const char *fault, GError **error)
{
  if (fault != NULL)
    pt_refuse (error, _ ("The solver’s answer failed its check (%s). This is a bug in Partita."),
               fault);
  return fault == NULL;
}

PtAnswer *
pt_solve (const PtGraph *graph,
          const PtGoal *goal,
          PtCounters *counters,
          GCancellable *cancellable,
          GError **error)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (PtCounters) held = counters != NULL ? pt_counters_ref (counters) : pt_counters_new ();
  g_autoptr (PtAnswer) answer = pt_answer_new ();
  PtStop stop = make_stop (goal, cancellable);

  if (!check_graph (graph, error) || !check_pins (graph, goal->pins, error) ||
      !check_target (goal, error))
    return NULL;
  if (goal->n_groups == 0)
    answer->limit = pt_ticks_limit (graph, goal->speedup);

  if (goal->method != PT_METHOD_AUTOMATIC && graph->machine != NULL)
    pt_machine_solve_published (graph, goal, &stop, held, answer);
  else if (goal->method != PT_METHOD_AUTOMATIC)
    pt_solve_published (graph, goal, &stop, held, answer);
  else if (!solve_automatically (graph, goal, &stop, held, answer, error))
    return NULL;

  if (!check_no_fault (pt_verify_answer (graph, goal, answer), error))
    return NULL;
  answer->seconds = seconds_since (start);
  return g_steal_pointer (&answer);
}

/* Verifies each state of a curve before anybody sees it. */
typedef struct
{
  const PtGraph *graph;
  const PtGoal *goal;
  PtCurveFunc on_change;
  gpointer user_data;
  gint64 start;
  PtCurve *verified; /* The last state that passed. */
  GError *error;
  const PtSolver *solver;
  PtCurve *on_machine;
} CurveVerifier;

static void
verify_curve (const PtCurve *curve, gpointer data)
{
  CurveVerifier *verifier = data;

  if (verifier->graph->machine != NULL)
    {
      pt_machine_curve_update (verifier->solver, curve, verifier->on_machine);
      curve = verifier->on_machine;
    }
  if (verifier->error != NULL ||
      !check_no_fault (
          pt_verify_curve (verifier->graph, verifier->goal->pins, curve, verifier->verified),
          &verifier->error))
    return;
  pt_curve_free (verifier->verified);
  verifier->verified = pt_curve_copy (curve);
  verifier->verified->seconds = seconds_since (verifier->start);
  if (verifier->on_change != NULL)
    verifier->on_change (verifier->verified, verifier->user_data);
}

PtCurve *
pt_solve_curve (const PtGraph *graph,
                const PtGoal *goal,
                PtCurveFunc on_change,
                gpointer user_data,
                GCancellable *cancellable,
                GError **error)
{
  PtCurveFocus focus = { .speedup = goal->speedup };

  return pt_solve_curve_with_focus (graph, goal, &focus, on_change, user_data, cancellable, error);
}

PtCurve *
pt_solve_curve_with_focus (const PtGraph *graph,
                           const PtGoal *goal,
                           const PtCurveFocus *focus,
                           PtCurveFunc on_change,
                           gpointer user_data,
                           GCancellable *cancellable,
                           GError **error)
{
  g_autoptr (PtCounters) counters = pt_counters_new ();
  g_autoptr (PtCurve) curve = pt_curve_new ();
  g_autoptr (PtCurve) on_machine = pt_curve_new ();
  g_autoptr (PtCurve) verified = NULL;
  CurveVerifier verifier = { graph, goal, on_change, user_data, g_get_monotonic_time () };
  PtStop stop = make_stop (goal, cancellable);
  g_auto (PtSolver) solver = { 0 };
  guint max_groups;

  if (!check_graph (graph, error) || !check_pins (graph, goal->pins, error))
    return NULL;
  pt_solver_init (&solver, graph, goal, &stop, counters);
  max_groups = MIN (goal->n_groups > 0 ? goal->n_groups : G_MAXUINT, solver.max_groups);
  if (!check_n_groups (solver.problem, max_groups, error))
    return NULL;

  verifier.verified = pt_curve_new ();
  verifier.solver = &solver;
  verifier.on_machine = on_machine;
  choose_search (&solver).solve_curve (&solver, max_groups, focus, curve, verify_curve, &verifier);
  verified = verifier.verified;

  if (verifier.error != NULL)
    {
      g_propagate_error (error, verifier.error);
      return NULL;
    }
  verified->seconds = seconds_since (verifier.start);
  return g_steal_pointer (&verified);
}
