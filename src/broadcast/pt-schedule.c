#include "broadcast/pt-schedule.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "broadcast/pt-planner.h"

static const struct
{
  const char *word;
  const char *title;
  const char *summary;
  guint max_ranks;
  void (*plan) (PtPlanner *planner);
} algorithms[PT_N_BROADCASTS] = {
  [PT_BROADCAST_FLAT] = { "flat", NC_ ("broadcast", "Flat"),
                          N_ ("The root sends to every other process in turn."), PT_MAX_RANKS,
                          pt_plan_flat },
  [PT_BROADCAST_BINOMIAL] = { "binomial", NC_ ("broadcast", "Binomial"),
                              N_ ("The holders double at each stage, wherever they are."),
                              PT_MAX_RANKS, pt_plan_binomial },
  [PT_BROADCAST_VIA_P0] = { "via-p0", NC_ ("broadcast", "Via P0"),
                            N_ ("The root sends to P0, which runs its own multilevel broadcast."),
                            PT_MAX_RANKS, pt_plan_via_p0 },
  [PT_BROADCAST_MULTILEVEL] = { "multilevel", NC_ ("broadcast", "Multilevel"),
                                N_ ("One send enters each site and machine, slow links first."),
                                PT_MAX_RANKS, pt_plan_multilevel },
  [PT_BROADCAST_GREEDY] = { "greedy", NC_ ("broadcast", "Greedy"),
                            N_ ("The next send is always the one that would arrive soonest."),
                            PT_MAX_GREEDY_RANKS, pt_plan_greedy },
  [PT_BROADCAST_OPTIMAL] = { "optimal", NC_ ("broadcast", "Optimal"),
                             N_ ("The fastest of all schedules, by exhaustive search."),
                             PT_MAX_OPTIMAL_RANKS, pt_plan_optimal },
};

void
pt_planner_send (PtPlanner *self, guint from, guint to)
{
  PtSchedule *schedule = self->schedule;
  PtMessage *message = &schedule->messages[schedule->n_messages++];

  g_assert (from != to && schedule->n_messages <= self->topology->n_ranks);

  message->from = from;
  message->to = to;
  message->level = pt_topology_get_link_level (self->topology, from, to);
  message->start = self->ready[from];
  message->sent = message->start + self->busy[message->level];
  message->arrival = message->sent + self->latency[message->level];

  self->ready[from] = message->sent;
  self->ready[to] = message->arrival;
  if (to != self->root)
    schedule->arrival[to] = message->arrival;
  schedule->completion = MAX (schedule->completion, message->arrival);
  schedule->n_on_level[message->level]++;
}

/* Returns: whether each rank receives once and before it sends, and sends one message at a time.
 * The root has the data from the start, and receives only in "via-p0". */
G_GNUC_UNUSED static gboolean
is_valid_broadcast (const PtSchedule *self, guint n_ranks)
{
  g_autofree guint8 *received = g_new0 (guint8, n_ranks);
  g_autofree gint64 *ready = g_new0 (gint64, n_ranks);
  gboolean root_receives = self->algorithm == PT_BROADCAST_VIA_P0 && self->root != 0;

  for (const PtMessage *message = self->messages; message < self->messages + self->n_messages;
       message++)
    {
      if ((message->from != self->root && !received[message->from]) || received[message->to] ||
          message->start < ready[message->from])
        return FALSE;
      received[message->to] = TRUE;
      ready[message->from] = message->sent;
      ready[message->to] = message->arrival;
    }
  return received[self->root] == root_receives && self->n_messages == n_ranks - !root_receives;
}

/* Refuses costs that could overflow. No schedule takes longer than all its messages one after
 * another on the slowest link. */
static gboolean
set_costs (PtPlanner *planner, const PtCosts *costs, GError **error)
{
  for (guint level = 0; level < planner->topology->n_levels; level++)
    {
      planner->busy[level] = pt_costs_get_busy (costs, level);
      planner->latency[level] = pt_costs_get_latency (costs, level);
      if (planner->busy[level] + planner->latency[level] > G_MAXINT64 / planner->topology->n_ranks)
        {
          g_set_error_literal (error, PT_ERROR, PT_ERROR_TOO_LARGE,
                               _ ("The broadcast could take centuries, which is too long to time. "
                                  "Choose a smaller message or faster links."));
          return FALSE;
        }
    }
  return TRUE;
}

PtSchedule *
pt_schedule_new (const PtTopology *topology,
                 PtBroadcast algorithm,
                 guint root,
                 const PtCosts *costs,
                 GCancellable *cancellable,
                 GError **error)
{
  PtPlanner planner = { .topology = topology, .root = root, .cancellable = cancellable };
  g_autoptr (PtSchedule) self = NULL;

  g_return_val_if_fail (algorithm < PT_N_BROADCASTS, NULL);

  if (!pt_topology_check_root (topology, root, error) || !set_costs (&planner, costs, error))
    return NULL;
  if (topology->n_ranks > algorithms[algorithm].max_ranks)
    {
      g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
                   _ ("There are too many processes for “%s”: %u, and its limit is %u"),
                   algorithms[algorithm].word, topology->n_ranks, algorithms[algorithm].max_ranks);
      return NULL;
    }

  self = g_new0 (PtSchedule, 1);
  self->algorithm = algorithm;
  self->root = root;
  self->messages = g_new (PtMessage, topology->n_ranks);
  self->arrival = g_new0 (gint64, topology->n_ranks);

  planner.schedule = self;
  planner.ready = g_new0 (gint64, topology->n_ranks);
  algorithms[algorithm].plan (&planner);
  g_free (planner.ready);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  g_assert (is_valid_broadcast (self, topology->n_ranks));
  return g_steal_pointer (&self);
}

void
pt_schedule_free (PtSchedule *self)
{
  g_free (self->messages);
  g_free (self->arrival);
  g_free (self);
}

const char *
pt_broadcast_to_string (PtBroadcast algorithm)
{
  return algorithms[algorithm].word;
}

gboolean
pt_broadcast_from_string (const char *word, PtBroadcast *algorithm, GError **error)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (PtBroadcast each = 0; each < PT_N_BROADCASTS; each++)
    {
      if (g_str_equal (word, algorithms[each].word))
        {
          *algorithm = each;
          return TRUE;
        }
      g_string_append_printf (words, "%s%s", each > 0 ? ", " : "", algorithms[each].word);
    }
  return pt_refuse (error, _ ("There is no broadcast algorithm “%s”. These exist: %s"), word,
                    words->str);
}

const char *
pt_broadcast_get_title (PtBroadcast algorithm)
{
  return g_dpgettext2 (NULL, "broadcast", algorithms[algorithm].title);
}

const char *
pt_broadcast_get_summary (PtBroadcast algorithm)
{
  return _ (algorithms[algorithm].summary);
}

guint
pt_broadcast_get_max_ranks (PtBroadcast algorithm)
{
  return algorithms[algorithm].max_ranks;
}
