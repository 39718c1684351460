/* Problem: Tk is a maximum, so most moves do not change it and give a search no direction.
 *
 * Method: simulated annealing on the 16-norm of the loads, which is near their maximum but falls
 * with each of them. A move takes a vertex to another slot, most often a neighbour's, and may bring
 * a vertex of that slot back. Invariant: no slot is empty, and no pinned vertex moves. */

#include "solve/machine/pt-slot-anneal.h"

#include <math.h>

/* As shares of a mean vertex's part of a mean load. */
#define FIRST_TEMPERATURE 0.12
#define LAST_TEMPERATURE 0.004

typedef struct
{
  const PtSlotTables *tables;
  guint8 slot[PT_MAX_ASSIGNED_VERTICES];
  PtMask members[PT_MAX_SET_RANKS];
  gint64 load[PT_MAX_SET_RANKS];
  guint16 n_edges[PT_MAX_SET_RANKS][PT_MAX_SET_RANKS];
} State;

static gboolean
is_pinned (const PtSlotTables *tables, guint vertex)
{
  return tables->allowed[vertex] != tables->slots;
}

static guint
pick_bit (PtRandom *random, PtMask mask)
{
  for (guint skip = pt_random_below (random, (guint) __builtin_popcountll (mask)); skip > 0; skip--)
    mask &= mask - 1;
  return (guint) __builtin_ctzll (mask);
}

void
pt_slot_anneal_start (const PtSlotTables *tables, PtRandom *random, guint8 *slot)
{
  PtMask empty = tables->slots;

  for (guint v = 0; v < tables->n_vertices; v++)
    if (is_pinned (tables, v))
      empty &= ~tables->allowed[v];
  for (guint v = 0; v < tables->n_vertices; v++)
    {
      PtMask allowed = tables->allowed[v];

      slot[v] = (guint8) pick_bit (random, (allowed & empty) != 0 ? empty : allowed);
      empty &= ~PT_BIT (slot[v]);
    }
}

/* Adds an edge between two slots if @sign is 1, and removes it if that is -1. */
static inline void
count_edge (State *state, guint s, guint t, gint64 ticks, int sign)
{
  gint64 cost = ticks * state->tables->factor[s][t];
  guint16 *n_edges = &state->n_edges[MIN (s, t)][MAX (s, t)];

  cost += *n_edges == (sign < 0) ? state->tables->startup[s][t] : 0;
  *n_edges = (guint16) (*n_edges + sign);
  state->load[s] += sign * cost;
  state->load[t] += sign * cost;
}

static void
move (State *state, guint v, guint to)
{
  const PtProblem *problem = state->tables->problem;
  guint from = state->slot[v];

  for (guint32 arc = problem->first_arc[v]; arc < problem->first_arc[v + 1]; arc++)
    {
      count_edge (state, from, state->slot[problem->neighbour[arc]], problem->arc_ticks[arc], -1);
      count_edge (state, to, state->slot[problem->neighbour[arc]], problem->arc_ticks[arc], 1);
    }
  state->load[from] -= state->tables->time[v][from];
  state->load[to] += state->tables->time[v][to];
  state->members[from] ^= PT_BIT (v);
  state->members[to] ^= PT_BIT (v);
  state->slot[v] = (guint8) to;
}

static void
fill_state (State *state, const guint8 *slot)
{
  const PtProblem *problem = state->tables->problem;

  for (guint v = 0; v < problem->n_vertices; v++)
    {
      state->slot[v] = slot[v];
      state->members[slot[v]] |= PT_BIT (v);
      state->load[slot[v]] += state->tables->time[v][slot[v]];
      for (guint32 arc = problem->first_arc[v]; arc < problem->first_arc[v + 1]; arc++)
        if (problem->neighbour[arc] < v)
          count_edge (state, slot[v], slot[problem->neighbour[arc]], problem->arc_ticks[arc], 1);
    }
}

/* Returns: the 16-norm of the loads, with their maximum in @top. */
static double
find_energy (const State *state, gint64 *top)
{
  double sum = 0;

  *top = 0;
  for (guint s = 0; s < state->tables->n_slots; s++)
    {
      double power = (double) state->load[s];

      for (guint i = 0; i < 4; i++)
        power *= power;
      sum += power;
      *top = MAX (*top, state->load[s]);
    }
  return sqrt (sqrt (sqrt (sqrt (sum))));
}

typedef struct
{
  guint vertex, from, to;
  guint32 partner; /* Goes the other way, or is PT_NONE. */
} Move;

static gboolean
choose_move (const State *state, PtRandom *random, Move *chosen)
{
  const PtSlotTables *tables = state->tables;
  const PtProblem *problem = tables->problem;
  guint v = pt_random_below (random, tables->n_vertices), from = state->slot[v];
  guint degree = pt_problem_get_degree (problem, v), to = from;

  if (degree > 0 && pt_random_below (random, 4) > 0)
    to = state->slot[problem->neighbour[problem->first_arc[v] + pt_random_below (random, degree)]];
  if (to == from)
    to = pt_random_below (random, tables->n_slots);
  *chosen = (Move){ v, from, to, PT_NONE };
  if (to == from || is_pinned (tables, v))
    return FALSE;
  if (state->members[from] != PT_BIT (v) && pt_random_below (random, 2) == 0)
    return TRUE;
  chosen->partner = pick_bit (random, state->members[to]);
  return !is_pinned (tables, chosen->partner);
}

static void
make_move (State *state, const Move *chosen, gboolean is_forwards)
{
  move (state, chosen->vertex, is_forwards ? chosen->to : chosen->from);
  if (chosen->partner != PT_NONE)
    move (state, chosen->partner, is_forwards ? chosen->from : chosen->to);
}

guint64
pt_slot_anneal (const PtSlotTables *tables,
                PtRandom *random,
                gint64 work,
                const PtStop *stop,
                guint8 *slot)
{
  guint n = tables->n_vertices, step = 0;
  gint64 work_a_move = 60 + 3 * tables->n_slots + 20 * tables->problem->first_arc[n] / n;
  guint n_moves = (guint) (work / work_a_move) + 1;
  double cooling = pow (LAST_TEMPERATURE / FIRST_TEMPERATURE, 1.0 / n_moves);
  double temperature = FIRST_TEMPERATURE * tables->n_slots / n, energy;
  State state = { tables };
  gint64 best;

  fill_state (&state, slot);
  energy = find_energy (&state, &best);
  for (; step < n_moves && tables->n_slots > 1 && !pt_stop_poll (stop, step); step++)
    {
      Move chosen;
      double next, rise;
      gint64 top;

      temperature *= cooling;
      if (!choose_move (&state, random, &chosen))
        continue;
      make_move (&state, &chosen, TRUE);
      next = find_energy (&state, &top);
      if (top < best)
        {
          best = top;
          memcpy (slot, state.slot, n);
        }
      rise = (next - energy) / (temperature * MAX (energy, 1));
      if (rise <= 0 || (rise < 12 && pt_random_unit (random) < exp (-rise)))
        energy = next;
      else
        make_move (&state, &chosen, FALSE);
    }
  return step;
}
