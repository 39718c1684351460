/* Problem: a lower bound on Tk for np ranks of a machine, in constant time.
 *
 * Soundness: a rank's load is at least that of its group on the relaxed machine. And in time Tk the
 * ranks in use compute at most Tk times the sum of their speeds, which must cover T1. If the graph
 * is connected and np is at least 2, every rank also pays a start-up cost, on top of either. */

#include "solve/machine/pt-machine-bound.h"

PtMachineBound *
pt_machine_bound_new (const PtGraph *graph, const PtProblem *problem, const guint32 *pins)
{
  PtMachineBound *self = g_new (PtMachineBound, 1);
  guint most = MIN (graph->machine->n_ranks, problem->n_vertices);
  g_autofree guint32 *sorted = NULL;

  self->graph = graph;
  self->relaxation = pt_relaxation_measure (graph);
  self->pins = pt_problem_list_pins (problem, pins);
  self->speeds = g_new0 (gint64, most + 1);
  sorted = pt_machine_sort_ranks (graph->machine, self->pins, problem->n_pins);
  for (guint k = 1; k <= most; k++)
    self->speeds[k] = self->speeds[k - 1] + graph->machine->speed[sorted[k - 1]];
  return self;
}

void
pt_machine_bound_free (PtMachineBound *self)
{
  g_free (self->pins);
  g_free (self->speeds);
  g_free (self);
}

/* A compute time that was rounded down may have lost all but a tick. */
gint64
pt_machine_bound_share (const PtMachineBound *self, gint64 ticks, gint64 speeds)
{
  return self->relaxation.is_whole ? pt_divide_up (ticks * PT_HUNDREDTHS, speeds)
                                   : ticks * PT_HUNDREDTHS / speeds;
}

PtBound
pt_machine_bound_get (const PtMachineBound *self,
                      guint n_ranks,
                      PtBound relaxed,
                      gboolean is_connected)
{
  PtBound bound = {
    pt_machine_bound_share (self, self->graph->serial_ticks, self->speeds[n_ranks]),
    PT_ARGUMENT_WORK,
  };

  if (relaxed.argument == PT_ARGUMENT_PINS)
    return relaxed;
  if (relaxed.argument != PT_ARGUMENT_MIN_CUT)
    relaxed.argument = PT_ARGUMENT_RELAXED;
  bound = pt_bound_max (bound, relaxed);
  if (n_ranks > 1 && is_connected && self->relaxation.least_startup > 0)
    bound = (PtBound){ bound.tk + self->relaxation.least_startup, PT_ARGUMENT_RELAXED };
  return bound;
}
