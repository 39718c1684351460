/* What a partition costs, in ticks. */

#pragma once

#include "model/pt-partition.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 compute;       /* Qi. On a machine, at the speed of its rank. */
  gint64 communication; /* Ri. On a machine, with the factors and start-up costs. */
  guint size;

  /* On a machine: Ri by the level of the link. Deeper levels count as the last. */
  gint64 at_level[PT_LEVEL_VENDOR + 1];
} PtLoad;

typedef struct
{
  guint n_groups;   /* As in the partition. */
  guint n_used;     /* np: the groups that are not empty. */
  guint bottleneck; /* The first group whose load is Tk. */
  gint64 tk;
  gint64 cut; /* Each cut edge counted once, at its plain weight. */
  PtLoad group[];
} PtLoads;

/* Scores @partition from scratch in O(n + m). If @graph has a machine, its groups are ranks.
 *
 * Returns: (transfer full): the loads. */
PtLoads *pt_loads_new (const PtGraph *graph, const PtPartition *partition);
PtLoads *pt_loads_copy (const PtLoads *self);
void pt_loads_free (PtLoads *self);

static inline gint64
pt_load_total (const PtLoad *load)
{
  return load->compute + load->communication;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtLoads, pt_loads_free)

G_END_DECLS
