/* The problem: lower the Tk of a partition of one level. The method is simulated annealing on the
 * load penalty (pt-load-penalty.c), with the Metropolis rule and the schedule of pt-cooling.c. A
 * sweep proposes a step, to an adjacent group, for each boundary vertex. It then proposes some
 * jumps, of any vertex to any group, mostly out of the heavy groups. A proposal that fails only for
 * its effect on the balance is tried again as a swap.
 *
 * Invariant: no pinned vertex moves and no group is emptied, so every state is a valid partition,
 * whose exact loads pt-boundary.c keeps. The search may therefore stop at any proposal.
 *
 * On the finest level it returns the best state that it met. A state is better just when no group
 * is as heavy as the best Tk, so it counts such groups, in O(1) a move. It also logs the vertices
 * that have moved since the best state, and moves them back at the end.
 *
 * A sweep makes O(boundary + np) proposals. A step is priced in O(1), and a jump or a swap in
 * O(degree). On a machine the loads and prices come from mapping/pt-rank-loads.c instead.
 *
 * The constants were fitted together on generated meshes, geometric, scale-free and random graphs
 * of 100 to 10,000 vertices. */

#include "solve/multilevel/pt-refine.h"

#include "solve/multilevel/pt-invariants.h"
#include "solve/multilevel/pt-load-penalty.h"

#define N_EXPONENTIALS 1024
#define N_SWAP_SLOTS 4096
#define WORK_BETWEEN_CHECKS 40000

/* A sweep over more vertices than this counts as several, to keep the first answer quick. */
#define LONG_BOUNDARY 60000.0

/* On a machine so does one that takes more work than this, since pricing reads connections. */
#define LONG_WORK 4e6

#define JUMPS_A_STEP 0.1
#define JUMPS_A_GROUP 7.0
#define TO_MOST_SLACK 0.3 /* The share of jumps aimed at the group with most slack. */
#define MAX_INDEX_AGE 4.0 /* Proposals a vertex before the members are indexed again. */

#define MULTIPLIER_STEP 0.15 /* Of the multipliers, in a sweep. */

/* Metropolis accepts a rise below the temperature times one of these exponential variates. */
static float exponentials[N_EXPONENTIALS];

struct _PtRefiner
{
  PtRandom *random;
  const PtStop *stop;
  PtCounters *counters;
  PtBoundary *boundary;
  PtRankLoads *ranks; /* NULL on identical processors. */
  const gint64 *load; /* That of @ranks, or else of @boundary. */
  PtLoadPenalty *penalty;

  double temperature;

  /* By a hash of two groups, a vertex that only the balance kept from going between them. */
  guint32 swap_candidates[N_SWAP_SLOTS];

  /* Group g had members[first_member[g]] up to the next group's when they were last indexed. Some
   * may have left since. */
  guint32 *members;
  guint32 *first_member;
  double index_age; /* In proposals. */

  /* The best partition met differs from the present one only in the vertices that have moved.
   * @n_critical groups are as heavy as its Tk. */
  gboolean keeps_best;
  gint64 best_tk;
  guint n_critical;
  guint32 *best_group; /* PT_NONE unless moved. */
  guint32 *moved;
  guint n_moved;

  gsize work;        /* Since the clock was last read. */
  double sweep_work; /* Before that, in this sweep. */
  gint64 now;
  gboolean stopped;
};

PtRefiner *
pt_refiner_new (const PtCoarseGraph *finest,
                guint n_groups,
                PtRandom *random,
                const PtStop *stop,
                PtCounters *counters)
{
  static gsize tabulated;
  PtRefiner *self = g_new0 (PtRefiner, 1);

  self->random = random;
  self->stop = stop;
  self->counters = counters;
  self->boundary = pt_boundary_new (finest, n_groups);
  self->load = self->boundary->load;
  self->penalty = pt_load_penalty_new (n_groups);
  self->best_group = g_new (guint32, finest->n_vertices);
  self->members = g_new (guint32, finest->n_vertices);
  self->first_member = g_new (guint32, n_groups + 1);
  self->moved = g_new (guint32, finest->n_vertices);
  memset (self->best_group, 0xff, finest->n_vertices * sizeof *self->best_group);
  if (g_once_init_enter (&tabulated))
    {
      for (guint i = 0; i < N_EXPONENTIALS; i++)
        exponentials[i] = -logf (((float) i + 0.5F) / N_EXPONENTIALS);
      g_once_init_leave (&tabulated, 1);
    }
  return self;
}

void
pt_refiner_free (PtRefiner *self)
{
  g_clear_pointer (&self->ranks, pt_rank_loads_free);
  pt_boundary_free (self->boundary);
  pt_load_penalty_free (self->penalty);
  g_free (self->best_group);
  g_free (self->moved);
  g_free (self->members);
  g_free (self->first_member);
  g_free (self);
}

void
pt_refiner_set_ranks (PtRefiner *self, const PtRankChoice *choice)
{
  self->ranks = pt_rank_loads_new (choice, self->boundary);
  self->load = self->ranks->load;
}

static gint64
get_tk (const PtRefiner *self)
{
  gint64 tk = 0;

  for (guint g = 0; g < self->boundary->n_groups; g++)
    tk = MAX (tk, self->load[g]);
  return tk;
}

static void
mark_best (PtRefiner *self)
{
  const PtBoundary *boundary = self->boundary;

  while (self->n_moved > 0)
    self->best_group[self->moved[--self->n_moved]] = PT_NONE;
  self->best_tk = get_tk (self);
  self->n_critical = 0;
  for (guint g = 0; g < boundary->n_groups; g++)
    self->n_critical += self->load[g] == self->best_tk;
  self->work += boundary->n_groups / 4;
}

/* Leaves the boundary stale. */
static void
restore_best (PtRefiner *self)
{
  while (self->n_moved > 0)
    {
      guint v = self->moved[--self->n_moved];

      self->boundary->group[v] = self->best_group[v];
      self->best_group[v] = PT_NONE;
    }
}

G_ALWAYS_INLINE static inline void
move (PtRefiner *self, gboolean on_machine, guint v, guint to)
{
  PtBoundary *boundary = self->boundary;
  guint from = boundary->group[v];

  g_assert (!boundary->state[v].pinned);

  if (self->keeps_best && self->best_group[v] == PT_NONE)
    {
      self->best_group[v] = from;
      self->moved[self->n_moved++] = v;
    }
  if (on_machine)
    {
      self->n_critical += pt_rank_loads_move (self->ranks, v, to, self->best_tk);
      self->work += pt_boundary_move (boundary, v, to);
      return;
    }
  self->n_critical -= (self->load[from] >= self->best_tk) + (self->load[to] >= self->best_tk);
  self->work += pt_boundary_move (boundary, v, to);
  self->n_critical += (self->load[from] >= self->best_tk) + (self->load[to] >= self->best_tk);
}

G_ALWAYS_INLINE static inline PtMovePrice
price (PtRefiner *self, gboolean on_machine, guint v, PtConnection connection)
{
  const PtVertexState *state = &self->boundary->state[v];
  gint64 from = -pt_vertex_state_get_join_cost (state, state->internal);
  gint64 to = pt_vertex_state_get_join_cost (state, connection.ticks);

  if (!on_machine)
    return (PtMovePrice){ from, to, from + to, 0, 1 };
  self->work += state->n_connections;
  return pt_rank_loads_price (self->ranks, self->penalty, v, connection);
}

G_ALWAYS_INLINE static inline double
get_penalty_delta (const PtRefiner *self, guint a, gint64 a_change, guint b, gint64 b_change)
{
  return pt_load_penalty_get_delta (self->penalty, a, self->load[a], a_change) +
         pt_load_penalty_get_delta (self->penalty, b, self->load[b], b_change);
}

static gint64
find_edge (PtRefiner *self, guint u, guint v)
{
  const PtCoarseGraph *level = self->boundary->level;

  if (level->first_arc[u + 1] - level->first_arc[u] > level->first_arc[v + 1] - level->first_arc[v])
    return find_edge (self, v, u);
  self->work += level->first_arc[u + 1] - level->first_arc[u];
  for (guint arc = level->first_arc[u]; arc < level->first_arc[u + 1]; arc++)
    if (level->neighbour[arc] == v)
      return level->arc_ticks[arc];
  return 0;
}

/* Tries to exchange @v for @u, which should be in group @to. @alone is the price of @v's move
 * alone. On a machine the sum of the two prices is an estimate, which only decides acceptance. */
G_ALWAYS_INLINE static inline gboolean
try_swap (PtRefiner *self,
          gboolean on_machine,
          guint v,
          guint u,
          guint to,
          PtMovePrice alone,
          double max_rise)
{
  const PtBoundary *boundary = self->boundary;
  const PtVertexState *state = &boundary->state[u];
  guint from = boundary->group[v];
  gint64 from_change, to_change, still_cut;
  PtMovePrice back;

  if (boundary->group[u] != to || state->pinned)
    return FALSE;
  self->work += state->n_connections;
  back = price (self, on_machine, u,
                (PtConnection){ pt_boundary_get_connection (boundary, u, from), from });
  from_change = alone.from + back.to;
  to_change = alone.to + back.from;
  max_rise -= alone.others + back.others;
  if (get_penalty_delta (self, from, from_change, to, to_change) >= max_rise)
    return FALSE;

  /* Each move alone would stop cutting an edge between the two, but the swap still cuts it. */
  still_cut = 2 * find_edge (self, u, v);
  if (on_machine)
    still_cut = pt_rank_loads_time_edges (self->ranks, from, to, still_cut);
  if (get_penalty_delta (self, from, from_change + still_cut, to, to_change + still_cut) >=
      max_rise)
    return FALSE;
  move (self, on_machine, v, to);
  move (self, on_machine, u, from);
  return TRUE;
}

/* Notes @v as a candidate to go from group @from to group @to.
 *
 * Returns: the last candidate for the other way. It may be stale, so the caller checks its
 * group. */
static inline guint
pair_for_swap (PtRefiner *self, guint v, guint from, guint to)
{
  self->swap_candidates[(from * 67 + to) % N_SWAP_SLOTS] = v;
  return self->swap_candidates[(to * 67 + from) % N_SWAP_SLOTS];
}

/* Proposes to move @v to the group of @connection. If only the balance forbids that, it proposes a
 * swap with @partner or, if that is PT_NONE, with the last swap candidate. */
G_ALWAYS_INLINE static inline void
propose (PtRefiner *self,
         gboolean on_machine,
         guint v,
         PtConnection connection,
         guint partner,
         guint64 bits)
{
  const PtBoundary *boundary = self->boundary;
  guint from = boundary->group[v];
  PtMovePrice change = price (self, on_machine, v, connection);

  /* A group's slope multiplies the cost of its cut edges as well. So the temperature is scaled by
   * the slopes. Otherwise a heavy group would accept no move just when it must lose vertices, and a
   * light one would accept nearly all. */
  double max_rise = self->temperature * exponentials[bits % N_EXPONENTIALS] *
                    (self->penalty->slope[from] + self->penalty->slope[connection.group]) / 2 *
                    change.scale;

  if (get_penalty_delta (self, from, change.from, connection.group, change.to) <
          max_rise - change.others &&
      boundary->size[from] > 1)
    move (self, on_machine, v, connection.group);
  else if ((double) change.communication > max_rise ||
           !try_swap (self, on_machine, v,
                      partner != PT_NONE ? partner
                                         : pair_for_swap (self, v, from, connection.group),
                      connection.group, change, max_rise))
    return;

  if (self->keeps_best && self->n_critical == 0)
    mark_best (self);
}

/* Of two of @v's connections drawn at random, takes the heavier. */
G_ALWAYS_INLINE static inline void
propose_step (PtRefiner *self, gboolean on_machine, guint v, guint64 bits)
{
  const PtVertexState *state = &self->boundary->state[v];
  const PtConnection *connections = self->boundary->connections + state->first_connection;
  guint first = (guint) (((bits >> 16) & 0xffffff) * state->n_connections >> 24);
  guint second = (guint) ((bits >> 40) * state->n_connections >> 24);

  propose (self, on_machine, v,
           connections[connections[first].ticks >= connections[second].ticks ? first : second],
           PT_NONE, bits);
}

static void
index_members (PtRefiner *self)
{
  const PtBoundary *boundary = self->boundary;
  guint end = 0;

  for (guint g = 0; g < boundary->n_groups; g++)
    self->first_member[g] = end += boundary->size[g];
  self->first_member[boundary->n_groups] = end;
  for (guint v = 0; v < end; v++)
    self->members[--self->first_member[boundary->group[v]]] = v;
  self->index_age = 0;
}

static inline guint
draw_member (const PtRefiner *self, guint group, PtRandom *random)
{
  const guint32 *first = &self->first_member[group];

  return self->members[first[0] + pt_random_below (random, first[1] - first[0])];
}

/* Proposes to move a member of group @from to a group that it need not touch. Nothing else moves
 * whole components, or takes leaves out of a heavy group. */
G_ALWAYS_INLINE static inline void
propose_jump (PtRefiner *self, gboolean on_machine, guint from, PtRandom *random)
{
  const PtBoundary *boundary = self->boundary;
  guint v = draw_member (self, from, random);
  guint64 bits = pt_random_next (random);
  guint to = (double) (bits >> 56) < 256 * TO_MOST_SLACK
                 ? self->penalty->most_slack
                 : pt_random_below (random, boundary->n_groups);

  self->work += boundary->state[v].n_connections;
  if (to != boundary->group[v] && !boundary->state[v].pinned)
    propose (self, on_machine, v,
             (PtConnection){ pt_boundary_get_connection (boundary, v, to), to },
             draw_member (self, to, random), bits);
}

/* Counts one proposal, and now and then looks at the clock. */
static inline gboolean
may_go_on (PtRefiner *self)
{
  if (++self->work > WORK_BETWEEN_CHECKS)
    {
      self->sweep_work += (double) self->work;
      self->work = 0;
      self->now = g_get_monotonic_time ();
      self->stopped = pt_stop_is_due (self->stop);
    }
  return !self->stopped;
}

/* @on_machine is a constant, so that identical processors get code without the other case.
 *
 * Returns: how many moves it considered. */
G_ALWAYS_INLINE static inline guint
sweep (PtRefiner *self, gboolean on_machine)
{
  const PtBoundary *boundary = self->boundary;
  guint n_steps = boundary->n_movable;
  double n_jumps = JUMPS_A_STEP * n_steps + JUMPS_A_GROUP * boundary->n_groups, due;
  PtRandom random = *self->random;

  for (guint i = 0; i < MIN (n_steps, boundary->n_movable) && may_go_on (self); i++)
    {
      pt_boundary_prefetch (boundary, i);
      propose_step (self, on_machine, boundary->movable[i], pt_random_next (&random));
    }

  self->index_age += n_steps + n_jumps;
  if (self->index_age > MAX_INDEX_AGE * boundary->level->n_vertices)
    index_members (self);

  /* Each group gets jumps in proportion to its slope. */
  due = pt_random_unit (&random);
  for (guint g = 0; g < boundary->n_groups; g++)
    {
      guint n_due;

      due += self->penalty->slope[g] * n_jumps / boundary->n_groups;
      n_due = (guint) MIN (due, n_jumps * 2);
      due -= floor (due);
      for (guint i = 0; i < n_due && may_go_on (self); i++)
        propose_jump (self, on_machine, g, &random);
    }
  *self->random = random;
  return n_steps + (guint) n_jumps;
}

gint64
pt_refiner_run (PtRefiner *self,
                const PtCoarseGraph *level,
                const PtCoolingSchedule *schedule,
                guint32 *group)
{
  gint64 start = self->now = g_get_monotonic_time ();
  guint64 n_proposals = 0;
  double progress = 0;
  PtScales scales;

  if (!pt_boundary_attach (self->boundary, level, group, self->stop) ||
      (self->ranks != NULL && !pt_rank_loads_attach (self->ranks, self->stop)))
    return -1;
  scales = pt_scales_measure (level, self->load, self->boundary->n_groups, self->ranks);
  index_members (self);
  memset (self->swap_candidates, 0, sizeof self->swap_candidates);
  self->keeps_best = schedule->last;
  mark_best (self);

  while (progress < 1 && !self->stopped && self->best_tk > schedule->tk_goal)
    {
      double length = CLAMP (self->boundary->n_movable / LONG_BOUNDARY, 1, 2.5);

      if (self->ranks != NULL)
        length = CLAMP (self->sweep_work / LONG_WORK, length, schedule->n_sweeps);
      self->sweep_work = 0;
      progress += length / schedule->n_sweeps;
      if (schedule->end != 0)
        progress =
            MAX (progress, (double) (self->now - start) / (double) MAX (schedule->end - start, 1));
      progress = MIN (progress, 1);
      self->temperature = pt_cooling_get_temperature (schedule, &scales, progress);
      pt_load_penalty_update (self->penalty, self->load,
                              pt_cooling_get_penalty_weight (schedule, &scales, progress),
                              MULTIPLIER_STEP);
      n_proposals += self->ranks != NULL ? sweep (self, TRUE) : sweep (self, FALSE);
      if (self->counters != NULL && (n_proposals > WORK_BETWEEN_CHECKS || progress >= 1))
        {
          atomic_fetch_add_explicit (&self->counters->examined, n_proposals, memory_order_relaxed);
          n_proposals = 0;
        }
    }

  g_assert (pt_boundary_is_consistent (self->boundary));
  if (!schedule->last)
    return get_tk (self);
  restore_best (self);
  g_assert (self->ranks != NULL ||
            pt_coarse_graph_has_tk (level, self->boundary->n_groups, group, self->best_tk));
  return self->best_tk;
}
