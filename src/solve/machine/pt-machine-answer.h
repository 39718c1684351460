/* Turns what a search has found into an answer or a curve on the machine. Private to the solver. */

#pragma once

#include "solve/pt-methods.h"

G_BEGIN_DECLS

/* Makes the best partitions that searches on a uniform machine publish in the solver's counters
 * hold ranks, until pt_machine_answer_finish(). */
void pt_machine_answer_begin (const PtSolver *solver);

/* Gives @answer its ranks, its status, and the cause if the target is unreachable. */
void pt_machine_answer_finish (const PtSolver *solver, PtAnswer *answer, PtReasonFacts *facts);

/* Merges @found, which is what the search has so far, into @curve. */
void pt_machine_curve_update (const PtSolver *solver, const PtCurve *found, PtCurve *curve);

/* Runs Eq2_1 or Eq3_1 without @graph's machine and places the groups, as pt_solve_published(). */
void pt_machine_solve_published (const PtGraph *graph,
                                 const PtGoal *goal,
                                 const PtStop *stop,
                                 PtCounters *counters,
                                 PtAnswer *answer);

G_END_DECLS
