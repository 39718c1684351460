#include "broadcast/pt-rivals.h"

PtRivals
pt_rivals_compare (const PtTopology *topology,
                   guint root,
                   const PtCosts *costs,
                   GCancellable *cancellable)
{
  PtRivals rivals = { 0 };

  for (PtBroadcast algorithm = 0; algorithm < PT_N_BROADCASTS; algorithm++)
    {
      g_autoptr (PtSchedule) schedule =
          pt_schedule_new (topology, algorithm, root, costs, cancellable, NULL);
      PtRival *rival = &rivals.rival[algorithm];

      if (schedule == NULL)
        continue;
      rival->is_timed = TRUE;
      rival->completion = schedule->completion;
      for (guint level = 0; level < topology->n_levels; level++)
        rival->n_on_level[MIN (level, PT_N_COST_LEVELS - 1)] += schedule->n_on_level[level];
    }
  return rivals;
}
