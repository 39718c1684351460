/* The fastest broadcast, by dynamic programming over sets of ranks.
 *
 * T(a, X) is the least time in which a, which holds the data, can get it to all of X. Its first
 * message goes to some b in X, which takes over some part U of the rest:
 *
 *   T(a, X) = min over b and U of  busy(a, b) + max (L(a, b) + T(b, U), T(a, X - b - U))
 *
 * Ranks with one path are interchangeable, so b need only be the lowest of its kind in X, and a
 * state is solved only if the root's own leads to it. */

#include "broadcast/pt-planner.h"

typedef struct
{
  gint64 time;
  guint16 share; /* U */
  guint8 first;  /* b */
  guint8 is_solved;
} State;

G_STATIC_ASSERT (PT_MAX_OPTIMAL_RANKS <= 16);

typedef struct
{
  PtPlanner *planner;
  guint n_ranks;
  guint lower_twins[PT_MAX_OPTIMAL_RANKS]; /* The lower ranks that have the same path. */
  State *states;
} Search;

static State *
get_state (const Search *search, guint sender, guint waiting)
{
  return &search->states[(gsize) sender << search->n_ranks | waiting];
}

/* NOLINTBEGIN(misc-no-recursion): each call has fewer waiting, so the depth is at most 16 */

static gint64 solve (const Search *search, guint sender, guint waiting);

static inline gint64
get_time (const Search *search, guint sender, guint waiting)
{
  const State *state = get_state (search, sender, waiting);

  return state->is_solved || waiting == 0 ? state->time : solve (search, sender, waiting);
}

static void
try_first (const Search *search, guint sender, guint waiting, guint first, State *best)
{
  const PtPlanner *planner = search->planner;
  guint level = pt_topology_get_link_level (planner->topology, sender, first);
  guint rest = waiting & ~(1U << first);
  guint share = rest;

  do
    {
      gint64 time =
          planner->busy[level] + planner->latency[level] + get_time (search, first, share);

      if (time < best->time)
        {
          gint64 own = planner->busy[level] + get_time (search, sender, rest & ~share);

          if (own < best->time)
            *best = (State){ MAX (time, own), (guint16) share, (guint8) first, TRUE };
        }
      share = (share - 1) & rest;
    }
  while (share != rest);
}

static gint64
solve (const Search *search, guint sender, guint waiting)
{
  State best = { .time = G_MAXINT64 };

  if (g_cancellable_is_cancelled (search->planner->cancellable))
    return 0;
  for (guint first = 0; first < search->n_ranks; first++)
    if ((waiting >> first & 1) != 0 && (waiting & search->lower_twins[first]) == 0)
      try_first (search, sender, waiting, first, &best);
  *get_state (search, sender, waiting) = best;
  return best.time;
}

static void
follow (const Search *search, guint sender, guint waiting)
{
  while (waiting != 0)
    {
      const State *state = get_state (search, sender, waiting);

      pt_planner_send (search->planner, sender, state->first);
      follow (search, state->first, state->share);
      waiting &= ~(1U << state->first | state->share);
    }
}

/* NOLINTEND(misc-no-recursion) */

void
pt_plan_optimal (PtPlanner *planner)
{
  const PtTopology *topology = planner->topology;
  g_autofree State *states = g_new0 (State, (gsize) topology->n_ranks << topology->n_ranks);
  Search search = { .planner = planner, .n_ranks = topology->n_ranks, .states = states };
  guint others = ((1U << topology->n_ranks) - 1) & ~(1U << planner->root);

  for (guint rank = 0; rank < topology->n_ranks; rank++)
    for (guint lower = 0; lower < rank; lower++)
      if (topology->home[lower] == topology->home[rank])
        search.lower_twins[rank] |= 1U << lower;

  get_time (&search, planner->root, others);
  if (!g_cancellable_is_cancelled (planner->cancellable))
    follow (&search, planner->root, others);
}
