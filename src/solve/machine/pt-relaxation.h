/* Identical processors that are at least as good as any ranks of a machine. A lower bound for them
 * is one for the machine. Times are in the ticks of the graph on the machine. */

#pragma once

#include "solve/pt-problem.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 least_speed, top_speed;
  guint32 least_factor;
  gint64 least_startup;
  gboolean is_whole; /* No compute time is rounded. */

  /* There is one speed, one factor and no start-up cost, so the relaxed machine is the machine. */
  gboolean is_uniform;
} PtRelaxedMachine;

/* @graph has a machine. O(ranks). */
PtRelaxedMachine pt_relaxation_measure (const PtGraph *graph);

/* Returns: (transfer full): @graph with no machine, whose ticks are its times at @speed, rounded
 *   down, and over links of @factor. Its weights are not scaled. */
PtGraph *pt_relaxation_new_graph (const PtGraph *graph, guint32 speed, guint32 factor);

/* Returns: (transfer full): the rank to which each vertex of @problem is pinned, or PT_NONE. @pins
 *   is as in PtGoal. If it gives a vertex several ranks, the first counts; and a rank goes to the
 *   first vertex that claims it. */
guint32 *pt_problem_list_pins (const PtProblem *problem, const guint32 *pins);

/* Returns: (transfer full): all ranks: those among the @n_pins @pins first, and the rest by falling
 *   speed. O(ranks + the top speed). */
guint32 *pt_machine_sort_ranks (const PtTopology *machine, const guint32 *pins, guint n_pins);

G_END_DECLS
