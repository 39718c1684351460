/* A broadcast as plain data: who sends to whom, in what order, and when. */

#pragma once

#include <gio/gio.h>

#include "broadcast/pt-costs.h"
#include "model/machine/pt-topology.h"

G_BEGIN_DECLS

#define PT_MAX_GREEDY_RANKS 4096U
#define PT_MAX_OPTIMAL_RANKS 16U

typedef enum
{
  PT_BROADCAST_FLAT,       /* The root sends to all. */
  PT_BROADCAST_BINOMIAL,   /* One binomial tree over all ranks, blind to the topology. */
  PT_BROADCAST_VIA_P0,     /* The root sends to P0, which runs its own multilevel broadcast. */
  PT_BROADCAST_MULTILEVEL, /* Flat over the wide area, and a binomial tree in each other set. */
  PT_BROADCAST_GREEDY,     /* Always the send that would arrive soonest. */
  PT_BROADCAST_OPTIMAL,    /* The least completion time that any schedule has. */
  PT_N_BROADCASTS,
} PtBroadcast;

typedef struct
{
  guint32 from, to;
  guint level;
  gint64 start;   /* The sender is busy from here */
  gint64 sent;    /* to here, */
  gint64 arrival; /* and here the receiver has the data. */
} PtMessage;

typedef struct
{
  PtBroadcast algorithm;
  guint root;

  /* A rank receives before it sends, and sends in this order. Each but the root receives once. In
   * "via-p0" the root does too, and waits for that needless copy before it sends again. */
  PtMessage *messages;
  guint n_messages;
  guint n_on_level[PT_MAX_PATH + 1];

  gint64 *arrival;   /* When each rank first has the data: 0 at the root. */
  gint64 completion; /* When the last message arrives. */
} PtSchedule;

/* Plans and times a broadcast. Callable on any thread. "greedy" takes O(ranks² levels) and
 * "optimal" O(ranks² 3^ranks), within their limits; the others take O(ranks levels).
 *
 * Returns: (transfer full): the schedule, or NULL with @error set if @root does not exist, a limit
 * is passed, or the call is cancelled. */
PtSchedule *pt_schedule_new (const PtTopology *topology,
                             PtBroadcast algorithm,
                             guint root,
                             const PtCosts *costs,
                             GCancellable *cancellable,
                             GError **error);
void pt_schedule_free (PtSchedule *self);

/* Returns: the untranslated word for @algorithm that scripts rely on. */
const char *pt_broadcast_to_string (PtBroadcast algorithm);

/* The reverse. On failure @error lists the words. */
gboolean pt_broadcast_from_string (const char *word, PtBroadcast *algorithm, GError **error);

/* Each returns translated text: a word or two, and a sentence. */
const char *pt_broadcast_get_title (PtBroadcast algorithm);
const char *pt_broadcast_get_summary (PtBroadcast algorithm);

/* Returns: the most ranks that @algorithm takes. */
guint pt_broadcast_get_max_ranks (PtBroadcast algorithm);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtSchedule, pt_schedule_free)

G_END_DECLS
