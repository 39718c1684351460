#include "broadcast/pt-rivals.h"

void
pt_rivals_time (PtRivals *self,
                const PtTopology *topology,
                PtBroadcast algorithm,
                guint root,
                const PtCosts *costs,
                GCancellable *cancellable)
{
  g_autoptr (PtSchedule) schedule =
      pt_schedule_new (topology, algorithm, root, costs, cancellable, NULL);
  PtRival *rival = &self->rival[algorithm];

  *rival = (PtRival){ .is_timed = schedule != NULL };
  if (schedule == NULL)
    return;
  rival->completion = schedule->completion;
  for (guint level = 0; level < topology->n_levels; level++)
    rival->n_on_level[MIN (level, PT_N_COST_LEVELS - 1)] += schedule->n_on_level[level];
}
