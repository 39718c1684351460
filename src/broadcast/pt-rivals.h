/* All broadcast algorithms on one problem, as totals. A plain value. */

#pragma once

#include "broadcast/pt-schedule.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean is_timed; /* FALSE if the problem is beyond the algorithm's limits. */
  gint64 completion;
  guint n_on_level[PT_N_COST_LEVELS]; /* The last counts the deeper levels too. */
} PtRival;

typedef struct
{
  PtRival rival[PT_N_BROADCASTS];
} PtRivals;

/* Times one algorithm into @self, on any thread. If cancelled, it leaves that one untimed. */
void pt_rivals_time (PtRivals *self,
                     const PtTopology *topology,
                     PtBroadcast algorithm,
                     guint root,
                     const PtCosts *costs,
                     GCancellable *cancellable);

G_END_DECLS
