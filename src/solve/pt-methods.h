/* The methods by which pt_solve() and pt_solve_curve() get their results. Private to the solver. */

#pragma once

#include "solve/bounds/pt-cut-bound.h"
#include "solve/bounds/pt-min-cut.h"
#include "solve/bounds/pt-size-bound.h"
#include "solve/exact/pt-bound-table.h"
#include "solve/machine/pt-machine-bound.h"
#include "solve/pt-reason.h"
#include "solve/pt-solve.h"
#include "solve/pt-work.h"

G_BEGIN_DECLS

/* The state of one call: a valid goal, and the bounds that hold at any size. */
typedef struct
{
  const PtGoal *goal;
  gint64 limit; /* -1 if the goal has no speedup. */
  guint n_threads;
  PtStop stop;
  PtCounters *counters;
  guint max_groups;
  PtMachineBound *machine; /* NULL for identical processors. */

  /* From here on all is about identical processors: on a machine, those of its relaxation. */
  PtGraph *graph;
  PtProblem *problem;
  PtSizeBound *sizes;
  PtCutBound cuts;
  PtMinCut *min_cut; /* Not yet run. */
} PtSolver;

/* @goal's pins must be ranks of @graph's machine, if it has one. All but @stop is borrowed. */
void pt_solver_init (PtSolver *solver,
                     const PtGraph *graph,
                     const PtGoal *goal,
                     const PtStop *stop,
                     PtCounters *counters);
void pt_solver_clear (PtSolver *solver);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PtSolver, pt_solver_clear)

/* Returns: (transfer full): a table for a small problem, with the cheap bounds and greedy
 *   partitions. The arguments are as for pt_bound_table_new(). */
PtBoundTable *
pt_solver_new_table (const PtSolver *solver, PtCounters *counters, guint n_groups, gint64 limit);

/* Fills in all but the status, reason and time of @answer; and for the automatic method, the
 * argument and the Tk of fewer groups in @facts. */
void pt_solve_small (const PtSolver *solver, PtAnswer *answer, PtReasonFacts *facts);
void pt_solve_large (const PtSolver *solver, PtAnswer *answer, PtReasonFacts *facts);

/* Fills in @curve for np up to @max_groups, and tells @on_change of its final state too. */
void pt_solve_small_curve (const PtSolver *solver,
                           guint max_groups,
                           const PtCurveFocus *focus,
                           PtCurve *curve,
                           PtCurveFunc on_change,
                           gpointer user_data);
void pt_solve_large_curve (const PtSolver *solver,
                           guint max_groups,
                           const PtCurveFocus *focus,
                           PtCurve *curve,
                           PtCurveFunc on_change,
                           gpointer user_data);

/* Runs Eq2_1 or Eq3_1, and fills in all of @answer but its time. */
void pt_solve_published (const PtGraph *graph,
                         const PtGoal *goal,
                         const PtStop *stop,
                         PtCounters *counters,
                         PtAnswer *answer);

/* Returns: whether the searches must score on the machine, because it is not uniform. */
static inline gboolean
pt_solver_sees_machine (const PtSolver *solver)
{
  return solver->machine != NULL && !solver->machine->relaxation.is_uniform;
}

/* Returns: the best bound for exactly @n_groups identical processors that takes no search. */
static inline PtBound
pt_solver_get_relaxed_bound (const PtSolver *solver, guint n_groups)
{
  PtBound bound = pt_bound_max (pt_size_bound_get (solver->sizes, n_groups),
                                pt_cut_bound_get (&solver->cuts, solver->problem, n_groups));

  return pt_bound_max (bound, (PtBound){ solver->min_cut->bound, PT_ARGUMENT_MIN_CUT });
}

/* Returns: what a @relaxed bound for @n_groups identical processors proves for the goal. */
static inline PtBound
pt_solver_lift_bound (const PtSolver *solver, guint n_groups, PtBound relaxed)
{
  if (!pt_solver_sees_machine (solver))
    return relaxed;
  return pt_machine_bound_get (solver->machine, n_groups, relaxed,
                               solver->cuts.size == solver->problem->n_vertices);
}

static inline PtBound
pt_solver_get_bound (const PtSolver *solver, guint n_groups)
{
  return pt_solver_lift_bound (solver, n_groups, pt_solver_get_relaxed_bound (solver, n_groups));
}

G_END_DECLS
