#include "model/pt-counters.h"

PtCounters *
pt_counters_new (void)
{
  PtCounters *self = g_atomic_rc_box_new0 (PtCounters);

  g_mutex_init (&self->mutex);
  return self;
}

PtCounters *
pt_counters_ref (PtCounters *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_counters (gpointer data)
{
  PtCounters *self = data;

  g_mutex_clear (&self->mutex);
  g_clear_pointer (&self->best, pt_partition_unref);
}

void
pt_counters_unref (PtCounters *self)
{
  g_atomic_rc_box_release_full (self, clear_counters);
}

void
pt_counters_set_filter (PtCounters *self, PtCountersFilter filter, gconstpointer data)
{
  self->filter = filter;
  self->filter_data = data;
}

void
pt_counters_set_best (PtCounters *self, const PtPartition *partition, gint64 tk)
{
  PtPartition *held;

  g_return_if_fail (partition != NULL && tk >= 0);

  held = self->filter != NULL ? self->filter (partition, self->filter_data)
                              : pt_partition_ref (partition);
  if (held == NULL)
    return;
  g_mutex_lock (&self->mutex);
  g_clear_pointer (&self->best, pt_partition_unref);
  self->best = held;
  self->best_tk = tk;
  g_mutex_unlock (&self->mutex);
}

PtPartition *
pt_counters_dup_best (PtCounters *self, gint64 *tk)
{
  PtPartition *best;

  g_mutex_lock (&self->mutex);
  best = self->best != NULL ? pt_partition_ref (self->best) : NULL;
  if (tk != NULL)
    *tk = self->best_tk;
  g_mutex_unlock (&self->mutex);
  return best;
}
