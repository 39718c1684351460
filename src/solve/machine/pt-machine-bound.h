/* The bounds on a machine that take no search, beyond those of its relaxation. */

#pragma once

#include "solve/bounds/pt-cut-bound.h"
#include "solve/machine/pt-relaxation.h"

G_BEGIN_DECLS

/* Immutable. */
typedef struct
{
  const PtGraph *graph;
  PtRelaxedMachine relaxation;
  guint32 *pins;  /* As pt_problem_list_pins() gives them. */
  gint64 *speeds; /* By np: the most that so many ranks, with the pinned ones, have together. */
} PtMachineBound;

/* Borrows @graph, which has a machine. @problem has the @pins of a PtGoal.
 * O(n + ranks). */
PtMachineBound *
pt_machine_bound_new (const PtGraph *graph, const PtProblem *problem, const guint32 *pins);
void pt_machine_bound_free (PtMachineBound *self);

/* Returns: a Tk below which ranks whose speeds add up to @speeds cannot compute @ticks. */
gint64 pt_machine_bound_share (const PtMachineBound *self, gint64 ticks, gint64 speeds);

/* Returns: a bound for exactly @n_ranks ranks, given the @relaxed one for as many identical
 *   processors. @is_connected tells whether the graph is. */
PtBound pt_machine_bound_get (const PtMachineBound *self,
                              guint n_ranks,
                              PtBound relaxed,
                              gboolean is_connected);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtMachineBound, pt_machine_bound_free)

G_END_DECLS
