#include "broadcast/pt-captions.h"

#include "base/pt-i18n.h"

#define LARGE_SHARE 0.1

static PtText
show_time (gint64 nanoseconds)
{
  return nanoseconds == 0 ? pt_number_show (0) : pt_nanoseconds_show ((double) nanoseconds);
}

/* The problem and the algorithm's idea, a sentence each. */
static char *
dup_idea (const PtReplay *self)
{
  /* Translators: the second sentence is the idea of a broadcast algorithm. */
  return g_strdup_printf (_ ("Only the root, P%u, has the data, and some links are slow. %s"),
                          pt_replay_name (self, self->schedule->root),
                          pt_broadcast_get_summary (self->schedule->algorithm));
}

char *
pt_replay_dup_send (const PtReplay *self, guint send)
{
  const PtMessage *message;

  g_return_val_if_fail (send < self->schedule->n_messages, NULL);

  message = self->flights[send].message;
  return g_strdup_printf (message->to == self->schedule->root
                              ? _ ("Send %u of %u: a needless copy from P%u to P%u · %s")
                              : _ ("Send %u of %u: P%u to P%u · %s"),
                          send + 1, self->schedule->n_messages,
                          pt_replay_name (self, message->from), pt_replay_name (self, message->to),
                          pt_level_get_name (message->level));
}

char *
pt_replay_dup_send_working (const PtReplay *self, guint send, gboolean with_share)
{
  g_autofree char *sum = NULL;
  const PtMessage *message;
  gint64 overhead;
  double share;

  g_return_val_if_fail (send < self->schedule->n_messages, NULL);

  message = self->flights[send].message;
  overhead = self->costs.link[MIN (message->level, PT_N_COST_LEVELS - 1)].overhead;
  sum = g_strdup_printf (
      _ ("Start %s + overhead %s + transfer %s + latency %s = %s"), show_time (message->start).text,
      show_time (overhead).text, show_time (message->sent - message->start - overhead).text,
      show_time (message->arrival - message->sent).text, show_time (message->arrival).text);
  share =
      (double) (message->arrival - message->start) / (double) MAX (self->schedule->completion, 1);
  if (!with_share || share < LARGE_SHARE)
    return g_steal_pointer (&sum);
  /* Translators: a sum that ends in a time, and a percentage. */
  return g_strdup_printf (_ ("%s. This send takes %s of the whole time."), sum,
                          pt_number_show_percent (share).text);
}

char *
pt_replay_dup_caption (const PtReplay *self, guint step)
{
  guint first, end;

  if (step == 0 || step > self->n_steps)
    return g_strdup (_ ("How does one process tell all the others?"));

  first = pt_replay_count_arrived (self, step - 1);
  end = pt_replay_count_arrived (self, step);
  if (end - first == 1)
    return pt_replay_dup_send (self, first);
  return g_strdup_printf (_ ("Sends %u to %u of %u arrive together"), first + 1, end,
                          self->schedule->n_messages);
}

char *
pt_replay_dup_working (const PtReplay *self, guint step, gboolean with_share)
{
  g_autofree char *working = NULL;
  guint first;

  if (step == 0 || step > self->n_steps)
    return dup_idea (self);

  first = pt_replay_count_arrived (self, step - 1);
  working = pt_replay_dup_send_working (self, first, with_share);
  if (pt_replay_count_arrived (self, step) - first == 1)
    return g_steal_pointer (&working);
  return g_strdup_printf (_ ("P%u to P%u: %s"),
                          pt_replay_name (self, self->flights[first].message->from),
                          pt_replay_name (self, self->flights[first].message->to), working);
}

const char *
pt_level_get_meaning (guint level)
{
  static const char *const meanings[PT_N_COST_LEVELS] = {
    N_ ("Sites are far apart, and linked by the internet."),
    N_ ("The machines of a site share a local network."),
    N_ ("The processes of a machine can talk by TCP."),
    N_ ("MPI is a library for sending messages, here tuned by the machine’s vendor."),
  };

  return _ (meanings[MIN (level, PT_N_COST_LEVELS - 1)]);
}

char *
pt_replay_dup_levels (const PtReplay *self)
{
  GString *text = g_string_new (NULL);

  for (guint level = 0; level < MIN (self->topology->n_levels, PT_N_COST_LEVELS); level++)
    {
      if (level > 0)
        g_string_append (text, "\n\n");
      g_string_append_printf (text, _ ("Level %u · %s: a send takes %s"), level,
                              pt_level_get_name (level),
                              show_time (pt_costs_get_busy (&self->costs, level) +
                                         pt_costs_get_latency (&self->costs, level))
                                  .text);
      g_string_append_printf (text, "\n%s", pt_level_get_meaning (level));
    }
  return g_string_free (text, FALSE);
}
