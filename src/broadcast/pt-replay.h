/* A schedule cut into steps for a player: immutable and reference counted.
 *
 * One message may take a thousand times as long as the next, so an animation in true time would
 * show nothing but the slowest. Instead each step ends with the next arrival, and lasts as long as
 * any other. A position counts steps, from 0 to their number. The order of events stays true. */

#pragma once

#include "broadcast/pt-schedule.h"
#include "broadcast/pt-sets.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 time;
  double position;
} PtMoment;

typedef struct
{
  const PtMessage *message;
  double start; /* A position before the end of its step. */
  guint step;   /* From 1. */
} PtFlight;

typedef struct
{
  PtTopology *topology;
  guint32 *names; /* NULL, or what each rank is in a larger machine. Its maker may set it. */
  PtCosts costs;
  PtSchedule *schedule;
  PtStageTable *table; /* The sets that it follows, or NULL if the algorithm has none. */

  guint n_steps;
  PtFlight *flights; /* One for each message, in order of arrival. */
  guint *received;   /* For each rank: the step in which its message arrives, or 0 if none does. */
  GArray *moments;   /* Of PtMoment: every start and arrival, in order. */
} PtReplay;

/* Plans a broadcast as pt_schedule_new() does, and cuts it into steps in O(ranks log ranks). */
PtReplay *pt_replay_new (const PtTopology *topology,
                         PtBroadcast algorithm,
                         guint root,
                         const PtCosts *costs,
                         GCancellable *cancellable,
                         GError **error);
PtReplay *pt_replay_ref (const PtReplay *self);
void pt_replay_unref (PtReplay *self);

/* Between nanoseconds and positions, each kept within the replay. O(log ranks). */
double pt_replay_get_time (const PtReplay *self, double position);
double pt_replay_get_position (const PtReplay *self, double time);

/* Returns: how many flights have arrived by the end of @step. O(log ranks). */
guint pt_replay_count_arrived (const PtReplay *self, guint step);

/* Returns: the number that people know @rank by. */
static inline guint
pt_replay_name (const PtReplay *self, guint rank)
{
  return self->names != NULL ? self->names[rank] : rank;
}

static inline gboolean
pt_replay_holds_data (const PtReplay *self, guint rank, double position)
{
  return rank == self->schedule->root || position >= self->received[rank];
}

/* Returns: how far @self has come, from 0 to 1. */
static inline double
pt_flight_get_progress (const PtFlight *self, double position)
{
  return CLAMP ((position - self->start) / (self->step - self->start), 0, 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtReplay, pt_replay_unref)

G_END_DECLS
