/* Problem: to see early that a partial assignment cannot be completed within the limit.
 *
 * Method: forward checking, with three bounds. Each counts only compute times and the edges that
 * have an assigned end, and counts each of those once.
 *
 * - A free vertex adds to a slot that holds a neighbour wherever it goes: its compute time if it
 *   joins, and otherwise the edges. The lesser amounts of all free vertices add up.
 * - Weighted by any numbers, the loads add up to at most the weighted limits. The weights are the
 *   speeds, so that work counts the same everywhere, and 0 for a slot that no vertex can join. Each
 *   free vertex adds at least its least cost, and each empty slot needs a vertex of its own.
 * - A slot has room for only so many vertices, if each adds at least the least that any does.
 *
 * A slot leaves a vertex's domain if putting the vertex there would break one of the first two.
 * Many vertices may share a start-up cost, so it is counted for one vertex at a time only. */

#include "solve/machine/pt-slot-filter.h"

#include <math.h>

/* Far more than the rounding error of the weighted sums. */
#define TOLERANCE 1e-11

#define MAX_PASSES 3

/* The results of one pass over the free vertices. */
typedef struct
{
  double weight[PT_MAX_SET_RANKS];
  gint64 room[PT_MAX_SET_RANKS]; /* Beyond the least load that the pass before found. */
  gint64 least_gain[PT_MAX_SET_RANKS];
  guint n_candidates[PT_MAX_SET_RANKS];
  gboolean is_first;
} Pass;

/* Returns: what @v adds to the load of slot @s by joining it, without start-up costs; or -1 if that
 *   takes some load over the limit. */
static inline gint64
try_slot (PtSlotFilter *self, const PtSlotNode *node, const Pass *pass, guint v, guint s)
{
  const PtSlotTables *tables = self->tables;
  const gint64 *forced = self->forced[v];
  gint64 own = tables->time[v][s], startups = 0;
  double cost = 0;

  PT_FOR_EACH_BIT (t, node->touched[v] & ~PT_BIT (s))
    {
      gint64 edges = self->ticks[v][t] * tables->factor[s][t];
      gint64 startup = node->linked[s] & PT_BIT (t) ? 0 : tables->startup[s][t];

      if (edges + startup - forced[t] > pass->room[t])
        return -1;
      own += edges;
      startups += startup;
      cost += pass->weight[t] * (double) edges;
    }
  self->cost[v][s] = cost + pass->weight[s] * (double) own;
  return own + startups - forced[s] > pass->room[s] ? -1 : own;
}

static gboolean
filter_vertex (PtSlotFilter *self, PtSlotNode *node, Pass *pass, guint v)
{
  const PtSlotTables *tables = self->tables;
  gint64 own[PT_MAX_SET_RANKS];
  PtMask domain = node->domain[v];
  double least_cost = INFINITY;

  if (pass->is_first)
    memset (self->forced[v], 0, tables->n_slots * sizeof (gint64));
  self->work +=
      10 + __builtin_popcountll (domain) * (5 + 3 * __builtin_popcountll (node->touched[v]));
  PT_FOR_EACH_BIT (s, domain)
    {
      own[s] = try_slot (self, node, pass, v, (guint) s);
      if (own[s] < 0)
        domain &= ~PT_BIT (s);
      else
        least_cost = MIN (least_cost, self->cost[v][s]);
    }
  node->domain[v] = domain;
  self->least_cost[v] = least_cost;
  if (domain == 0)
    return FALSE;

  PT_FOR_EACH_BIT (t, node->touched[v] | ((domain & (domain - 1)) == 0 ? domain : 0))
    {
      gint64 least = G_MAXINT64;

      PT_FOR_EACH_BIT (s, domain)
        least = MIN (least, s == t ? own[s] : self->ticks[v][t] * tables->factor[s][t]);
      self->least_load[t] += least - self->forced[v][t];
      pass->room[t] -= least - self->forced[v][t];
      self->forced[v][t] = least;
      if (pass->room[t] < 0)
        return FALSE;
    }
  PT_FOR_EACH_BIT (s, domain)
    {
      pass->least_gain[s] = MIN (pass->least_gain[s], own[s] - self->forced[v][s]);
      pass->n_candidates[s]++;
    }
  return TRUE;
}

static gboolean
has_places (const PtSlotFilter *self, const PtSlotNode *node, const Pass *pass)
{
  gint64 n_places = 0;

  for (guint s = 0; s < self->tables->n_slots; s++)
    {
      gint64 most = pass->n_candidates[s];

      if (most > 0 && pass->least_gain[s] > 0)
        most = MIN (most, pass->room[s] / pass->least_gain[s]);
      if (most == 0 && (node->empty & PT_BIT (s)))
        return FALSE;
      n_places += most;
    }
  return n_places >= __builtin_popcountll (node->free);
}

static gboolean
filter_by_total (const PtSlotFilter *self, PtSlotNode *node, const Pass *pass)
{
  double slack = 0, opening[PT_MAX_SET_RANKS];

  for (guint s = 0; s < self->tables->n_slots; s++)
    {
      slack += pass->weight[s] *
               ((double) (self->limit - node->load[s]) + TOLERANCE * (double) self->limit);
      opening[s] = node->empty & PT_BIT (s) ? INFINITY : 0;
    }
  PT_FOR_EACH_BIT (v, node->free)
    {
      slack -= self->least_cost[v];
      PT_FOR_EACH_BIT (s, node->domain[v] & node->empty)
        opening[s] = MIN (opening[s], self->cost[v][s] - self->least_cost[v]);
    }
  PT_FOR_EACH_BIT (s, node->empty)
    slack -= opening[s];
  if (slack < 0)
    return FALSE;

  PT_FOR_EACH_BIT (v, node->free)
    {
      PtMask domain = node->domain[v];

      PT_FOR_EACH_BIT (s, domain)
        if (self->cost[v][s] - self->least_cost[v] - opening[s] > slack)
          node->domain[v] &= ~PT_BIT (s);
    }
  return TRUE;
}

static gboolean
run_pass (PtSlotFilter *self, PtSlotNode *node, gboolean is_first)
{
  const PtSlotTables *tables = self->tables;
  PtMask open = 0;
  Pass pass;

  PT_FOR_EACH_BIT (v, node->free)
    open |= node->domain[v];
  pass.is_first = is_first;
  for (guint s = 0; s < tables->n_slots; s++)
    {
      pass.weight[s] = open & PT_BIT (s) ? tables->set->member[s].speed : 0;
      pass.room[s] = self->limit - self->least_load[s];
      pass.least_gain[s] = G_MAXINT64;
      pass.n_candidates[s] = 0;
      if (pass.room[s] < 0)
        return FALSE;
    }
  PT_FOR_EACH_BIT (v, node->free)
    if (!filter_vertex (self, node, &pass, (guint) v))
      return FALSE;
  return has_places (self, node, &pass) && filter_by_total (self, node, &pass);
}

gboolean
pt_slot_filter_run (PtSlotFilter *self, PtSlotNode *node)
{
  int n_spare = __builtin_popcountll (node->free) - __builtin_popcountll (node->empty);
  PtMask before[PT_MAX_ASSIGNED_VERTICES];
  gsize size = self->tables->n_vertices * sizeof *before;

  if (n_spare < 0)
    return FALSE;
  PT_FOR_EACH_BIT (v, n_spare == 0 ? node->free : 0)
    node->domain[v] &= node->empty;
  memcpy (self->least_load, node->load, self->tables->n_slots * sizeof *node->load);

  for (guint i = 0; i < MAX_PASSES; i++)
    {
      memcpy (before, node->domain, size);
      if (!run_pass (self, node, i == 0))
        return FALSE;
      if (memcmp (before, node->domain, size) == 0)
        break;
    }
  return TRUE;
}
