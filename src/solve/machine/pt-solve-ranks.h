/* The automatic method on a machine, for a graph small enough for exact search. */

#pragma once

#include "solve/machine/pt-slot-tables.h"
#include "solve/pt-methods.h"

G_BEGIN_DECLS

/* As pt_solve_small() and pt_solve_small_curve(), for up to PT_MAX_ASSIGNED_VERTICES. */
void pt_solve_ranks (const PtSolver *solver, PtAnswer *answer, PtReasonFacts *facts);
void pt_solve_ranks_curve (const PtSolver *solver,
                           guint max_groups,
                           const PtCurveFocus *focus,
                           PtCurve *curve,
                           PtCurveFunc on_change,
                           gpointer user_data);

/* Returns: the least Tk over all np, or -1 if a short search does not prove it. */
gint64 pt_solve_ranks_find_least_tk (const PtSolver *solver);

G_END_DECLS
