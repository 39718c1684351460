/* The problem: on a machine a move changes more than two loads, since every group that holds a
 * neighbour of the vertex now reaches it over another link. The method is to read the vertex's
 * connections, which the boundary keeps, and to take each from its old link and add it to its new
 * one. Start-up costs also need the weight of each link, to tell when one appears or vanishes.
 *
 * Invariant: each load is what pt_loads_new() gives. A factor makes whole ticks of every edge, so
 * edges can be added one by one, and compute is always taken from the group's whole work. The one
 * exception is a link whose edges are all rounded to 0 ticks, which pays no start-up here. */

#include "solve/mapping/pt-rank-loads.h"

#define MAX_TABULATED 1024

/* Even over free links the annealing needs some temperature. */
#define MIN_SCALE 0.1
#define MIN_TYPICAL_FACTOR 0.05

static guint8 *
tabulate_levels (const PtRankChoice *choice)
{
  gsize n = choice->n_groups;
  guint8 *level = g_new (guint8, n * n);

  for (guint a = 0; a < n; a++)
    for (guint b = 0; b <= a; b++)
      level[a * n + b] = level[b * n + a] = (guint8) pt_rank_choice_get_level (choice, a, b);
  return level;
}

PtRankLoads *
pt_rank_loads_new (const PtRankChoice *choice, const PtBoundary *boundary)
{
  const PtTopology *machine = choice->graph->machine;
  PtRankLoads *self = g_new0 (PtRankLoads, 1);

  self->choice = choice;
  self->boundary = boundary;
  self->load = g_new (gint64, choice->n_groups);
  self->work = g_new (gint64, choice->n_groups);
  self->slowness = g_new (double, choice->n_groups);
  for (guint g = 0; g < choice->n_groups; g++)
    {
      self->slowness[g] = (double) PT_HUNDREDTHS / machine->speed[choice->rank[g]];
      self->typical_speed += 1 / self->slowness[g] / choice->n_groups;
    }
  if (choice->n_groups <= MAX_TABULATED)
    self->level = tabulate_levels (choice);
  for (guint level = 0; level < machine->n_levels; level++)
    if (choice->graph->startup_ticks[level] > 0 && self->pairs == NULL)
      self->pairs = pt_pair_weights_new (choice->n_groups);
  return self;
}

void
pt_rank_loads_free (PtRankLoads *self)
{
  g_free (self->load);
  g_free (self->work);
  g_free (self->slowness);
  g_free (self->level);
  g_clear_pointer (&self->pairs, pt_pair_weights_free);
  g_free (self);
}

static inline guint
get_level (const PtRankLoads *self, guint a, guint b)
{
  return self->level != NULL ? self->level[a * self->choice->n_groups + b]
                             : pt_rank_choice_get_level (self->choice, a, b);
}

gint64
pt_rank_loads_time_edges (const PtRankLoads *self, guint a, guint b, gint64 ticks)
{
  return pt_machine_time_edges (self->choice->graph, get_level (self, a, b), ticks);
}

/* Returns: what the groups @a and @b each gain if the edges between them gain @ticks. */
static inline gint64
price_link (const PtRankLoads *self, guint a, guint b, gint64 ticks)
{
  const PtGraph *graph = self->choice->graph;
  guint level = get_level (self, a, b);
  gint64 cost = pt_machine_time_edges (graph, level, ticks), before;

  if (self->pairs == NULL || graph->startup_ticks[level] == 0)
    return cost;
  before = pt_pair_weights_get (self->pairs, a, b);
  return cost + graph->startup_ticks[level] * ((before + ticks > 0) - (before > 0));
}

/* Returns: 1 if that took the load of @group up to @threshold, -1 if below it, and otherwise 0. */
static inline int
add_to_load (PtRankLoads *self, guint group, gint64 change, gint64 threshold)
{
  int before = self->load[group] >= threshold;

  self->load[group] += change;
  return (self->load[group] >= threshold) - before;
}

static inline int
add_to_link (PtRankLoads *self, guint a, guint b, gint64 ticks, gint64 threshold)
{
  gint64 cost = price_link (self, a, b, ticks);

  if (self->pairs != NULL && self->choice->graph->startup_ticks[get_level (self, a, b)] > 0)
    pt_pair_weights_add (self->pairs, a, b, ticks);
  return add_to_load (self, a, cost, threshold) + add_to_load (self, b, cost, threshold);
}

static inline int
add_work (PtRankLoads *self, guint group, gint64 ticks, gint64 threshold)
{
  const PtRankChoice *choice = self->choice;
  gint64 before = pt_machine_time_work (choice->graph, choice->rank[group], self->work[group]);

  self->work[group] += ticks;
  return add_to_load (self, group,
                      pt_machine_time_work (choice->graph, choice->rank[group], self->work[group]) -
                          before,
                      threshold);
}

/* Finds the typical factor and the scales from the weight that is @cut at each level. */
static void
measure_links (PtRankLoads *self, const double *cut)
{
  const PtTopology *machine = self->choice->graph->machine;
  double weight = 1, cost = 1;

  for (guint level = 0; level < machine->n_levels; level++)
    {
      weight += cut[level];
      cost += cut[level] * machine->link[level].factor / PT_HUNDREDTHS;
    }
  self->typical_factor = MAX (cost / weight, MIN_TYPICAL_FACTOR);
  for (guint level = 0; level < machine->n_levels; level++)
    self->scale[level] = MAX (
        (double) machine->link[level].factor / PT_HUNDREDTHS / self->typical_factor, MIN_SCALE);
}

gboolean
pt_rank_loads_attach (PtRankLoads *self, const PtStop *stop)
{
  const PtBoundary *boundary = self->boundary;
  double cut[PT_MAX_PATH + 1] = { 0 };

  for (guint g = 0; g < boundary->n_groups; g++)
    self->load[g] = self->work[g] = 0;
  if (self->pairs != NULL)
    pt_pair_weights_clear (self->pairs);

  for (guint v = 0; v < boundary->level->n_vertices; v++)
    {
      const PtVertexState *state = &boundary->state[v];
      guint own = boundary->group[v];

      if (pt_stop_poll (stop, v))
        return FALSE;
      self->work[own] += boundary->level->vertex_ticks[v];
      for (guint i = 0; i < state->n_connections; i++)
        {
          PtConnection connection = boundary->connections[state->first_connection + i];

          if (connection.group < own)
            continue;
          add_to_link (self, own, connection.group, connection.ticks, 0);
          cut[get_level (self, own, connection.group)] += (double) connection.ticks;
        }
    }
  for (guint g = 0; g < boundary->n_groups; g++)
    self->load[g] +=
        pt_machine_time_work (self->choice->graph, self->choice->rank[g], self->work[g]);
  measure_links (self, cut);
  return TRUE;
}

PtMovePrice
pt_rank_loads_price (const PtRankLoads *self,
                     const PtLoadPenalty *penalty,
                     guint vertex,
                     PtConnection connection)
{
  const PtBoundary *boundary = self->boundary;
  const PtVertexState *state = &boundary->state[vertex];
  guint from = boundary->group[vertex], to = connection.group;
  gint64 between = price_link (self, from, to, state->internal - connection.ticks);
  double work = (double) boundary->level->vertex_ticks[vertex];
  PtMovePrice price = { between, between, 2 * between, 0, self->scale[get_level (self, from, to)] };

  for (guint i = 0; i < state->n_connections; i++)
    {
      PtConnection third = boundary->connections[state->first_connection + i];
      gint64 lost, gained;

      if (third.group == to)
        continue;
      lost = price_link (self, from, third.group, -third.ticks);
      gained = price_link (self, to, third.group, third.ticks);
      price.from += lost;
      price.to += gained;
      price.communication += 2 * (lost + gained);
      price.others +=
          pt_load_penalty_get_delta (penalty, third.group, self->load[third.group], lost + gained);
    }
  price.from -= (gint64) (work * self->slowness[from] + 0.5);
  price.to += (gint64) (work * self->slowness[to] + 0.5);
  return price;
}

int
pt_rank_loads_move (PtRankLoads *self, guint vertex, guint to, gint64 threshold)
{
  const PtBoundary *boundary = self->boundary;
  const PtVertexState *state = &boundary->state[vertex];
  guint from = boundary->group[vertex];
  gint64 work = boundary->level->vertex_ticks[vertex];
  int n_more = add_to_link (self, from, to, state->internal, threshold);

  for (guint i = 0; i < state->n_connections; i++)
    {
      PtConnection connection = boundary->connections[state->first_connection + i];

      n_more += add_to_link (self, from, connection.group, -connection.ticks, threshold);
      if (connection.group != to)
        n_more += add_to_link (self, to, connection.group, connection.ticks, threshold);
    }
  n_more += add_work (self, from, -work, threshold);
  return n_more + add_work (self, to, work, threshold);
}
