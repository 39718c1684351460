/* The live state of a long job. The job writes, and any other thread may read at any time. */

#pragma once

#include <stdatomic.h>

#include "model/pt-partition.h"

G_BEGIN_DECLS

/* Returns: (transfer full) (nullable): what to publish for @partition, with the same Tk. */
typedef PtPartition *(*PtCountersFilter) (const PtPartition *partition, gconstpointer data);

/* The atomic fields are each true on their own, and need not belong to one instant. */
typedef struct
{
  _Atomic guint64 examined;     /* Partitions, moves or search nodes so far. */
  _Atomic double total;         /* The most that will be examined, or 0 if that is not known. */
  _Atomic guint n_groups;       /* The np being tried. */
  _Atomic guint n_groups_bound; /* Fewer groups cannot reach the target. */
  _Atomic gint64 tk_bound;      /* For a given np: no Tk is lower. */

  /*< private >*/
  GMutex mutex;
  PtPartition *best;
  gint64 best_tk;
  PtCountersFilter filter;
  gconstpointer filter_data;
} PtCounters;

PtCounters *pt_counters_new (void);
PtCounters *pt_counters_ref (PtCounters *self);
void pt_counters_unref (PtCounters *self);

/* For a job whose search sees another problem than its watchers do. @filter may be NULL. Call it
 * only while nothing is being published. */
void pt_counters_set_filter (PtCounters *self, PtCountersFilter filter, gconstpointer data);

/* Publishes @partition as the best so far. */
void pt_counters_set_best (PtCounters *self, const PtPartition *partition, gint64 tk);

/* Returns: (transfer full) (nullable): the best partition so far, with its Tk in @tk if given. */
PtPartition *pt_counters_dup_best (PtCounters *self, gint64 *tk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtCounters, pt_counters_unref)

G_END_DECLS
