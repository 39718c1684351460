/* Problem: to see early that a partial assignment cannot be completed within the limit.
 *
 * Method: forward checking, with three bounds. They count compute times, the edges that have an
 * assigned end, and of a free vertex's other edges those that must leave its slot: to neighbours
 * that cannot join it, and all but the heaviest if the slot has too few places.
 *
 * - A free vertex adds to a slot that holds a neighbour wherever it goes: its compute time if it
 *   joins, and otherwise the edges. The lesser amounts of all free vertices add up. A vertex must
 *   also go to each empty slot, which may add more.
 * - Weighted by any numbers, the loads add up to at most the weighted limits. The weights are the
 *   speeds, so that work counts the same everywhere, and 0 for a slot that no vertex can join. Each
 *   free vertex adds at least its least cost, and each empty slot needs a vertex of its own.
 * - A slot has room for only so many vertices, even those that add least to it.
 *
 * A slot leaves a vertex's domain if putting the vertex there would break one of the first two.
 * Many vertices may share a start-up cost, so it is counted for one vertex at a time only. */

#include "solve/machine/pt-slot-filter.h"

#include <math.h>

/* Far more than the rounding error of the weighted sums. */
#define TOLERANCE 1e-11

#define MAX_PASSES 2

/* The results of one pass over the free vertices. */
typedef struct
{
  double weight[PT_MAX_SET_RANKS];
  gint64 room[PT_MAX_SET_RANKS];      /* Beyond the least load that the pass before found. */
  gint64 free_room[PT_MAX_SET_RANKS]; /* What the pass before left of it for vertices that join. */
  PtMask candidates[PT_MAX_SET_RANKS];
  gint64 gains[PT_MAX_SET_RANKS][PT_MAX_ASSIGNED_VERTICES]; /* What each of those would add. */
  guint n_gains[PT_MAX_SET_RANKS];
  gboolean is_first;
} Pass;

/* The edges of one vertex to free ones, the heaviest first. */
typedef struct
{
  guint n_edges;
  guint8 end[PT_MAX_ASSIGNED_VERTICES];
  gint64 ticks[PT_MAX_ASSIGNED_VERTICES];
  gint64 total;
} FreeEdges;

void
pt_slot_filter_init (PtSlotFilter *self, const PtSlotTables *tables)
{
  const PtProblem *problem = tables->problem;

  self->tables = tables;
  for (guint s = 0; s < tables->n_slots; s++)
    {
      self->least_factor[s] = G_MAXUINT32;
      PT_FOR_EACH_BIT (t, tables->slots & ~PT_BIT (s))
        self->least_factor[s] = MIN (self->least_factor[s], tables->factor[s][t]);
      self->least_factor[s] *= tables->n_slots > 1;
    }
  for (guint v = 0; v < tables->n_vertices; v++)
    for (guint i = 0; i < pt_problem_get_degree (problem, v); i++)
      {
        const gint64 *row = pt_problem_get_row (problem, v);
        guint u = problem->neighbour[problem->first_arc[v] + i], place = i;

        for (; place > 0 && row[u] > row[self->heaviest[v][place - 1]]; place--)
          self->heaviest[v][place] = self->heaviest[v][place - 1];
        self->heaviest[v][place] = (guint8) u;
        self->neighbours[v] |= PT_BIT (u);
      }
}

static void
list_free_edges (const PtSlotFilter *self, const PtSlotNode *node, guint v, FreeEdges *edges)
{
  const PtProblem *problem = self->tables->problem;

  edges->n_edges = 0;
  edges->total = 0;
  for (guint i = 0; i < pt_problem_get_degree (problem, v); i++)
    if (node->free & PT_BIT (self->heaviest[v][i]))
      {
        edges->end[edges->n_edges] = self->heaviest[v][i];
        edges->total += edges->ticks[edges->n_edges++] =
            pt_problem_get_row (problem, v)[self->heaviest[v][i]];
      }
}

/* Returns: the least weight of the @edges that leave a slot with so many @places and @candidates.
 */
static inline gint64
find_least_cut (const FreeEdges *edges, guint places, PtMask candidates)
{
  gint64 cut = edges->total;

  for (guint i = 0; i < edges->n_edges && places > 1; i++)
    if (candidates & PT_BIT (edges->end[i]))
      {
        cut -= edges->ticks[i];
        places--;
      }
  return cut;
}

/* Returns: what @v adds to the load of slot @s by joining it, without start-up costs; or -1 if that
 *   takes some load over the limit. */
static inline gint64
try_slot (PtSlotFilter *self,
          const PtSlotNode *node,
          const Pass *pass,
          guint v,
          guint s,
          const FreeEdges *free_edges)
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
  own += self->least_factor[s] * find_least_cut (free_edges, node->places[s], pass->candidates[s]);
  self->cost[v][s] = cost + pass->weight[s] * (double) own;
  return own + startups - forced[s] > MIN (pass->room[s], pass->free_room[s]) ? -1 : own;
}

static gboolean
filter_vertex (PtSlotFilter *self, PtSlotNode *node, Pass *pass, guint v)
{
  const PtSlotTables *tables = self->tables;
  gint64 *own = self->own;
  PtMask domain = node->domain[v];
  double least_cost = INFINITY;
  FreeEdges edges;

  list_free_edges (self, node, v, &edges);
  if (pass->is_first)
    memset (self->forced[v], 0, tables->n_slots * sizeof (gint64));
  self->work += 10 + __builtin_popcountll (domain) * (10 + (int) MIN (edges.n_edges, 6) +
                                                      3 * __builtin_popcountll (node->touched[v]));
  PT_FOR_EACH_BIT (s, domain)
    {
      own[s] = try_slot (self, node, pass, v, (guint) s, &edges);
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
    pass->gains[s][pass->n_gains[s]++] = own[s] - self->forced[v][s];
  return TRUE;
}

/* Returns: how many of the @n_gains @gains fit in @room together, up to @most. It reorders them. */
static guint
count_places (gint64 *gains, guint n_gains, gint64 room, guint most)
{
  guint count = 0;

  for (; count < most && n_gains > 0; count++)
    {
      guint least = 0;

      for (guint i = 1; i < n_gains; i++)
        least = gains[i] < gains[least] ? i : least;
      room -= gains[least];
      if (room < 0)
        break;
      gains[least] = gains[--n_gains];
    }
  return count;
}

/* Returns: the least that the first vertices of the other empty slots add to the least load of @s.
 */
static gint64
sum_openings (PtSlotFilter *self, const PtSlotNode *node, const Pass *pass, guint s)
{
  gint64 sum = 0;

  PT_FOR_EACH_BIT (t, node->empty & PT_BIT (s) ? 0 : node->empty)
    {
      gint64 least = pass->candidates[t] != 0 ? G_MAXINT64 : 0;

      PT_FOR_EACH_BIT (v, pass->candidates[t])
        {
          least = MIN (least, self->ticks[v][s] * self->tables->factor[s][t] - self->forced[v][s]);
          self->work += 2;
          if (least <= 0)
            break;
        }
      sum += MAX (least, 0);
    }
  return sum;
}

static gboolean
has_places (PtSlotFilter *self, PtSlotNode *node, Pass *pass, guint n_slots)
{
  int n_places = 0;

  for (guint s = 0; s < n_slots; s++)
    {
      gint64 room = pass->free_room[s] = pass->room[s] - sum_openings (self, node, pass, s);
      guint most = count_places (pass->gains[s], pass->n_gains[s], room, node->places[s]);

      if (room < 0 || (most == 0 && (node->empty & PT_BIT (s))))
        return FALSE;
      self->work += (gint64) most * pass->n_gains[s];
      node->places[s] = (guint8) most;
      n_places += (int) most;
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
run_pass (PtSlotFilter *self, PtSlotNode *node, Pass *pass)
{
  const PtSlotTables *tables = self->tables;
  guint n_slots = tables->n_slots;
  PtMask open = 0;

  memset (pass->candidates, 0, tables->n_slots * sizeof (PtMask));
  for (guint s = 0; s < tables->n_slots; s++)
    open |= node->places[s] > 0 ? PT_BIT (s) : 0;
  PT_FOR_EACH_BIT (v, node->free)
    PT_FOR_EACH_BIT (s, node->domain[v] &= open)
      pass->candidates[s] |= PT_BIT (v);
  for (guint s = 0; s < n_slots; s++)
    {
      pass->weight[s] = pass->candidates[s] != 0 ? tables->set->member[s].speed : 0;
      pass->room[s] = self->limit - self->least_load[s];
      pass->free_room[s] = pass->is_first ? pass->room[s] : pass->free_room[s];
      pass->n_gains[s] = 0;
      if (pass->room[s] < 0)
        return FALSE;
    }
  PT_FOR_EACH_BIT (v, node->free)
    if (!filter_vertex (self, node, pass, (guint) v))
      return FALSE;
  return has_places (self, node, pass, n_slots) && filter_by_total (self, node, pass);
}

gboolean
pt_slot_filter_run (PtSlotFilter *self, PtSlotNode *node)
{
  int n_spare = __builtin_popcountll (node->free) - __builtin_popcountll (node->empty);
  PtMask before[PT_MAX_ASSIGNED_VERTICES];
  gsize size = self->tables->n_vertices * sizeof *before;
  Pass pass;

  if (n_spare < 0)
    return FALSE;
  PT_FOR_EACH_BIT (v, n_spare == 0 ? node->free : 0)
    node->domain[v] &= node->empty;
  memcpy (self->least_load, node->load, self->tables->n_slots * sizeof *node->load);

  for (guint i = 0; i < MAX_PASSES; i++)
    {
      memcpy (before, node->domain, size);
      pass.is_first = i == 0;
      if (!run_pass (self, node, &pass))
        return FALSE;
      if (memcmp (before, node->domain, size) == 0)
        break;
    }
  return TRUE;
}
