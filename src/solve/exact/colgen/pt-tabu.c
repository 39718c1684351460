/* Problem: find a group of high profit whose load is within a limit.
 *
 * Method: tabu search with strategic oscillation. A step adds or drops the vertex that gains the
 * most in profit less a multiplier times load, and that vertex is then tabu for a few steps. The
 * multiplier rises while the group is over the limit and falls while it is under. The search runs
 * on rounded 32-bit copies of the weights, so that a step is a few vector instructions.
 *
 * Invariant: the load, the profit and added[] are those of the current set, in the rounded weights.
 *
 * Soundness: the result is checked against the limit and the pins in exact ticks. The search may
 * miss better groups, so no bound rests on it.
 *
 * Complexity: O(n) for a step. */

#include "solve/exact/colgen/pt-tabu.h"

#include <math.h>

#include "base/platform/pt-platform.h"

/* What the limit, and a profit of 1, are scaled to. */
#define UNIT (1 << 20)

/* An artificial edge between pins that puts any group with two of them over the limit. */
#define PIN_CONFLICT (-UNIT)

#define OSCILLATION 1.08F
#define MIN_TENURE 3

/* This share of the searches must drop a vertex when over the limit and add one when under, so that
 * they swap vertices. Among groups of one size the loads differ far less than the profits, so they
 * may need a high multiplier. */
#define SWAP_SHARE 0.4
#define MAX_SWAP_MULTIPLIER 40

/* A step is ranked by a key that has its vertex in the low bits. */
#define VERTEX_BITS (PT_MAX_EXACT_VERTICES - 1)
#define VERTEX_SHIFT 7
#define NO_STEP G_MININT32
#define VECTOR_WIDTH 8

struct _PtTabu
{
  const PtProblem *problem;
  int width; /* n, rounded up to whole vectors. */
  gint64 limit;
  gint32 scaled_limit;
  gint32 alone[PT_MAX_EXACT_VERTICES];
  gint32 price[PT_MAX_EXACT_VERTICES];
  gint32 edge[]; /* Twice each weight, in rows of @width. */
};

typedef struct
{
  PtSet set;
  gint64 load, profit;
  gint32 added[PT_MAX_EXACT_VERTICES]; /* What each vertex adds to the load of the others. */
  gint32 sign[PT_MAX_EXACT_VERTICES];  /* 1 if it is out, -1 if it is in, 0 for padding. */
  gint32 tabu_until[PT_MAX_EXACT_VERTICES];
} TabuState;

PtTabu *
pt_tabu_new (const PtProblem *problem)
{
  gsize width = (gsize) (problem->n_vertices + VECTOR_WIDTH - 1) / VECTOR_WIDTH * VECTOR_WIDTH;
  PtTabu *self = g_malloc0 (sizeof *self + width * width * sizeof (gint32));

  self->problem = problem;
  self->width = (int) width;
  return self;
}

void
pt_tabu_free (PtTabu *self)
{
  g_free (self);
}

void
pt_tabu_set_limit (PtTabu *self, gint64 limit)
{
  const PtProblem *problem = self->problem;
  double scale = UNIT / (double) (limit + 1);

  /* A whole factor loses no ties. */
  scale = scale >= 1 ? floor (scale) : scale;
  self->limit = limit;
  self->scaled_limit = (gint32) ((double) limit * scale);
  for (guint v = 0; v < problem->n_vertices; v++)
    {
      gint32 *row = self->edge + (gsize) v * self->width;

      self->alone[v] = (gint32) ((double) MIN (problem->vertex_ticks[v], limit + 1) * scale);
      for (guint32 arc = problem->first_arc[v]; arc < problem->first_arc[v + 1]; arc++)
        {
          gint32 weight = (gint32) ((double) MIN (problem->arc_ticks[arc], limit + 1) * scale);

          row[problem->neighbour[arc]] = 2 * weight;
          self->alone[v] += weight;
        }
      for (guint u = 0; v < problem->n_pins && u < problem->n_pins; u++)
        row[u] = u != v ? PIN_CONFLICT : 0;
    }
}

void
pt_tabu_set_prices (PtTabu *self, const double *price)
{
  for (guint v = 0; v < self->problem->n_vertices; v++)
    self->price[v] = (gint32) (MIN (price[v], 2) * self->scaled_limit);
}

static inline void
flip (const PtTabu *self, TabuState *state, guint v)
{
  const gint32 *restrict row = self->edge + (gsize) v * self->width;
  gint32 *restrict added = state->added;
  gint32 sign = state->sign[v];
  int width = self->width & -VECTOR_WIDTH;

  state->set ^= pt_set_of (v);
  state->load += (gint64) sign * added[v];
  state->profit += (gint64) sign * self->price[v];
  state->sign[v] = -sign;
  for (int u = 0; u < width; u++)
    added[u] -= sign * row[u];
}

/* Finds the best step that is neither tabu nor of @forbidden_sign, and in @finish the best that
 * ends within the limit. It has no branches, so that the compiler can vectorise it. */
static inline gint32
rank_steps (const PtTabu *self,
            const TabuState *state,
            float multiplier,
            gint32 now,
            gint32 forbidden_sign,
            gint32 *finish)
{
  gint32 room = (gint32) CLAMP (self->scaled_limit - state->load, -(1 << 30), 1 << 30);
  float per_gain = MIN (1 / multiplier, 1), per_cost = MIN (multiplier, 1);
  gint32 best = NO_STEP, best_finish = NO_STEP;
  int width = self->width & -VECTOR_WIDTH;

  for (int v = 0; v < width; v++)
    {
      gint32 gain = state->sign[v] * self->price[v], cost = state->sign[v] * state->added[v];
      gint32 key =
          ((gint32) (per_gain * (float) gain - per_cost * (float) cost) & ~VERTEX_BITS) | v;
      gint32 finish_key = gain * PT_MAX_EXACT_VERTICES + v;
      gint32 allowed = -(state->tabu_until[v] <= now) & -(state->sign[v] != forbidden_sign),
             fits = -(cost <= room) & -(state->sign[v] != 0);

      key = (key & allowed) | (NO_STEP & ~allowed);
      finish_key = (finish_key & fits) | (NO_STEP & ~fits);
      best = MAX (best, key);
      best_finish = MAX (best_finish, finish_key);
    }
  *finish = best_finish;
  return best;
}

static gboolean
is_allowed (const PtTabu *self, PtSet set)
{
  return pt_set_keeps_pins (set, self->problem) && pt_set_load (set, self->problem) <= self->limit;
}

G_GNUC_UNUSED static gint64
sum_prices (const PtTabu *self, PtSet set)
{
  gint64 sum = 0;

  while (set != 0)
    sum += self->price[pt_set_pop (&set)];
  return sum;
}

PT_VECTORISED static PtSet
search_from (const PtTabu *self, PtSet start, guint n_steps, PtRandom *random)
{
  TabuState state = { 0 };
  gboolean swaps = pt_random_unit (random) < SWAP_SHARE;
  double draw = pt_random_unit (random);
  float multiplier = (float) (swaps ? 0.8 * pow (MAX_SWAP_MULTIPLIER, draw) : 0.8 + 0.4 * draw);
  gint64 best_profit = -1;
  PtSet best = 0;

  memcpy (state.added, self->alone, sizeof state.added);
  for (int v = 0; v < self->width; v++)
    {
      state.sign[v] = v < (int) self->problem->n_vertices;
      state.tabu_until[v] = state.sign[v] ? 0 : G_MAXINT32;
    }
  for (PtSet rest = start; rest != 0;)
    flip (self, &state, pt_set_pop (&rest));
  if (pt_set_count (start) == 1)
    state.tabu_until[pt_set_first (start)] = G_MAXINT32;

  for (gint32 now = 0; now < (gint32) n_steps; now++)
    {
      gboolean is_over = state.load > self->scaled_limit;
      gint32 finish, step = rank_steps (self, &state, multiplier, now,
                                        !swaps    ? 0
                                        : is_over ? 1
                                                  : -1,
                                        &finish);

      if (!is_over && state.profit > best_profit)
        {
          best = state.set;
          best_profit = state.profit;
        }
      if (finish != NO_STEP && state.profit + (finish >> VERTEX_SHIFT) > best_profit)
        {
          best = state.set ^ pt_set_of (finish & VERTEX_BITS);
          best_profit = state.profit + (finish >> VERTEX_SHIFT);
        }
      if (step == NO_STEP)
        continue;
      flip (self, &state, step & VERTEX_BITS);
      state.tabu_until[step & VERTEX_BITS] =
          now + MIN_TENURE + (gint32) pt_random_below (random, 2 * MIN_TENURE);
      multiplier =
          state.load > self->scaled_limit ? multiplier * OSCILLATION : multiplier / OSCILLATION;
    }
  g_assert (state.profit == sum_prices (self, state.set));
  return best;
}

PtSet
pt_tabu_search (PtTabu *self, PtSet start, guint n_steps, PtRandom *random)
{
  PtSet best = search_from (self, start, n_steps, random);

  return is_allowed (self, best) ? best : 0;
}
