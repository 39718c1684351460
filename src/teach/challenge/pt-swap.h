/* One step of Kernighan-Lin between groups 0 and 1 of @sides. Gains are in ticks. */

#pragma once

#include "model/pt-partition.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 a, b; /* Of side 0 and of side 1. */
  gint64 gain;  /* D(a) + D(b) - 2 w(a, b), by which the cut falls. */
} PtSwap;

PtSwap pt_swap_new (const PtGraph *graph, const PtPartition *sides, guint a, guint b);

/* Finds the first swap of the highest gain that leaves @pins, which may be NULL, alone.
 *
 * Returns: whether there is any swap. */
gboolean pt_swap_find_best (const PtGraph *graph,
                            const PtPartition *sides,
                            const guint32 *pins,
                            PtSwap *swap);

/* Returns: whether one swap turns @sides into @after. */
gboolean pt_swap_find_between (const PtGraph *graph,
                               const PtPartition *sides,
                               const PtPartition *after,
                               PtSwap *swap);

/* Returns: (transfer full): @sides with @a and @b exchanged. */
PtPartition *pt_swap_apply (const PtPartition *sides, guint a, guint b);

/* Returns: (transfer full): "D(A) + D(B) − 2w(A,B) = 3 + 2 − 2 = 3". */
char *pt_swap_dup_formula (const PtSwap *self, const PtGraph *graph, const PtPartition *sides);

G_END_DECLS
