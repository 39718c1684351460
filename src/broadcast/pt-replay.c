#include "broadcast/pt-replay.h"

#include <stdlib.h>

#include "base/pt-compare.h"

static int
compare_flights (const void *a, const void *b)
{
  const PtMessage *first = ((const PtFlight *) a)->message;
  const PtMessage *second = ((const PtFlight *) b)->message;
  int order = pt_compare_ticks (&first->arrival, &second->arrival);

  return order != 0 ? order : (first > second) - (first < second);
}

static PtMoment *
get_moment (const PtReplay *self, guint index)
{
  return &g_array_index (self->moments, PtMoment, index);
}

/* Ends a step at @arrival. The @starts before then, which it moves past, share the step evenly. */
static void
add_step (PtReplay *self, gint64 arrival, const gint64 **starts)
{
  guint first = self->moments->len;
  PtMoment moment = { 0 };

  for (; **starts < arrival; ++*starts)
    if (**starts > get_moment (self, self->moments->len - 1)->time)
      {
        moment.time = **starts;
        g_array_append_val (self->moments, moment);
      }
  moment.time = arrival;
  g_array_append_val (self->moments, moment);

  for (guint i = first; i < self->moments->len; i++)
    get_moment (self, i)->position =
        self->n_steps + (i + 1.0 - first) / (self->moments->len - first);
  self->n_steps++;
}

static void
cut_into_steps (PtReplay *self)
{
  guint n_messages = self->schedule->n_messages;
  g_autofree gint64 *starts = g_new (gint64, n_messages + 1);
  const gint64 *next_start = starts;

  for (guint i = 0; i < n_messages; i++)
    {
      self->flights[i].message = &self->schedule->messages[i];
      starts[i] = self->schedule->messages[i].start;
    }
  starts[n_messages] = G_MAXINT64;
  qsort (starts, n_messages, sizeof *starts, pt_compare_ticks);
  qsort (self->flights, n_messages, sizeof *self->flights, compare_flights);

  for (guint i = 0; i < n_messages; i++)
    {
      PtFlight *flight = &self->flights[i];
      const PtMessage *message = flight->message;

      if (i == 0 || message->arrival > flight[-1].message->arrival)
        add_step (self, message->arrival, &next_start);
      flight->step = self->received[message->to] = self->n_steps;
      flight->start = pt_replay_get_position (self, (double) message->start);

      /* On a link that costs nothing, it would have no time to be seen. */
      if (flight->start >= flight->step)
        flight->start = flight->step - 1;
    }
}

PtReplay *
pt_replay_new (const PtTopology *topology,
               PtBroadcast algorithm,
               guint root,
               const PtCosts *costs,
               GCancellable *cancellable,
               GError **error)
{
  PtSchedule *schedule = pt_schedule_new (topology, algorithm, root, costs, cancellable, error);
  PtReplay *self;

  if (schedule == NULL)
    return NULL;

  self = g_atomic_rc_box_new0 (PtReplay);
  self->topology = pt_topology_ref (topology);
  self->costs = *costs;
  self->schedule = schedule;
  if (algorithm == PT_BROADCAST_MULTILEVEL || algorithm == PT_BROADCAST_VIA_P0)
    self->table = pt_stage_table_new (topology, algorithm == PT_BROADCAST_VIA_P0 ? 0 : root);
  self->flights = g_new (PtFlight, topology->n_ranks);
  self->received = g_new0 (guint, topology->n_ranks);
  self->moments = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (PtMoment)), 1);
  cut_into_steps (self);
  return self;
}

PtReplay *
pt_replay_ref (const PtReplay *self)
{
  return g_atomic_rc_box_acquire ((PtReplay *) self);
}

static void
clear_replay (gpointer data)
{
  PtReplay *self = data;

  pt_topology_unref (self->topology);
  pt_schedule_free (self->schedule);
  g_clear_pointer (&self->table, pt_stage_table_free);
  g_free (self->names);
  g_free (self->flights);
  g_free (self->received);
  g_array_unref (self->moments);
}

void
pt_replay_unref (PtReplay *self)
{
  g_atomic_rc_box_release_full (self, clear_replay);
}

static double
get_coordinate (const PtReplay *self, guint moment, gboolean time)
{
  return time ? (double) get_moment (self, moment)->time : get_moment (self, moment)->position;
}

/* Converts @value, a time if @is_time and otherwise a position, between the moments round it. */
static double
convert (const PtReplay *self, double value, gboolean is_time)
{
  guint low = 0;
  guint high = self->moments->len - 1;
  double share;

  if (value <= 0)
    return 0;
  if (value >= get_coordinate (self, high, is_time))
    return get_coordinate (self, high, !is_time);
  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      if (get_coordinate (self, middle, is_time) <= value)
        low = middle;
      else
        high = middle;
    }

  share = (value - get_coordinate (self, low, is_time)) /
          (get_coordinate (self, high, is_time) - get_coordinate (self, low, is_time));
  return (1 - share) * get_coordinate (self, low, !is_time) +
         share * get_coordinate (self, high, !is_time);
}

double
pt_replay_get_time (const PtReplay *self, double position)
{
  return convert (self, position, FALSE);
}

double
pt_replay_get_position (const PtReplay *self, double time)
{
  return convert (self, time, TRUE);
}

guint
pt_replay_count_arrived (const PtReplay *self, guint step)
{
  guint low = 0;
  guint high = self->schedule->n_messages;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (self->flights[middle].step <= step)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}
