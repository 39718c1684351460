/* Checks the arguments that hold on a machine.
 *
 * A proof by search is checked by the plainest search: each vertex in turn goes to each rank, until
 * some load is over the limit. Loads only rise as vertices are added. Of the empty ranks that have
 * the same path and speed and no pin, only the first is tried. */

#include "verify/proof/pt-check.h"
#include "verify/pt-verify-private.h"

#define MAX_SEARCHED 64

/* The solver's own search is far quicker, so a long wait would seldom be rewarded. */
#define MAX_WORK 400000000

static int
compare_falling (const void *first, const void *second)
{
  guint32 a = *(const guint32 *) first, b = *(const guint32 *) second;

  return (a < b) - (a > b);
}

const char *
pt_check_speeds (const PtGraph *graph, const PtProof *proof)
{
  const PtTopology *machine = graph->machine;
  g_autofree guint32 *speed = g_memdup2 (machine->speed, machine->n_ranks * sizeof *speed);
  __int128 speeds = 0, work = 0;
  gboolean is_whole = TRUE;

  if (proof->speeds == NULL || proof->speeds->len != proof->claim.n_groups ||
      proof->speeds->len > machine->n_ranks)
    return "the speeds are not one for each rank";
  qsort (speed, machine->n_ranks, sizeof *speed, compare_falling);
  for (guint i = 0; i < proof->speeds->len; i++)
    {
      if (g_array_index (proof->speeds, guint32, i) != speed[i])
        return "the speeds are not the highest";
      speeds += speed[i];
    }
  for (guint rank = 0; rank < machine->n_ranks; rank++)
    is_whole &= graph->tick_parts * PT_HUNDREDTHS % speed[rank] == 0;
  for (guint v = 0; v < graph->n_vertices; v++)
    work += (__int128) graph->vertex_ticks[v] * PT_HUNDREDTHS;

  /* A compute time that is rounded down may be up to a tick longer than it seems. */
  if (is_whole ? speeds * proof->claim.limit < work : speeds * (proof->claim.limit + 1) <= work)
    return NULL;
  return "there is time for the work";
}

const char *
pt_check_neighbours (const PtGraph *graph, const PtProof *proof)
{
  g_autofree gint64 *ticks G_GNUC_UNUSED = NULL;
  PtGraph relaxed;
  const gint64 *time;
  guint32 v = proof->vertex;
  gint64 added = 0;

  if (v >= graph->n_vertices)
    return "the task is out of range";
  ticks = pt_verify_relax (graph, &relaxed);
  time = relaxed.vertex_ticks;
  for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
    added += MIN (relaxed.arc_ticks[arc], time[graph->neighbour[arc]]);
  if (proof->largest.compute != time[v] || proof->largest.communication != added)
    return "the task's load is misreported";
  return time[v] + added > proof->claim.limit ? NULL : "the task is within the limit";
}

typedef struct
{
  gint64 work[MAX_SEARCHED], messages[MAX_SEARCHED];
  guint64 linked[MAX_SEARCHED];
} Loads;

typedef struct
{
  const PtGraph *graph;
  const PtProof *proof;
  PtCheckBudget budget;
  guint64 pinned; /* Ranks. */
  guint32 order[MAX_SEARCHED], rank[MAX_SEARCHED];
} Search;

/* Each next vertex is the heaviest, with its edges to those before it counted threefold. */
static void
order_vertices (Search *self)
{
  const PtGraph *graph = self->graph;
  gint64 weight[MAX_SEARCHED];

  for (guint v = 0; v < graph->n_vertices; v++)
    weight[v] = graph->vertex_ticks[v];
  for (guint i = 0; i < graph->n_vertices; i++)
    {
      guint next = 0;

      for (guint v = 1; v < graph->n_vertices; v++)
        next = weight[v] > weight[next] ? v : next;
      self->order[i] = next;
      weight[next] = G_MININT64 / 2;
      for (guint32 arc = graph->first_arc[next]; arc < graph->first_arc[next + 1]; arc++)
        weight[graph->neighbour[arc]] += 3 * graph->arc_ticks[arc];
    }
}

static gboolean
is_within (const Search *self, const Loads *loads, guint rank)
{
  return loads->work[rank] * PT_HUNDREDTHS / self->graph->machine->speed[rank] +
             loads->messages[rank] <=
         self->proof->claim.limit;
}

/* Returns: whether all @loads are still within the limit with @v on @rank. */
static gboolean
add_vertex (const Search *self, Loads *loads, guint v, guint rank)
{
  const PtGraph *graph = self->graph;

  loads->work[rank] += graph->vertex_ticks[v];
  for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
    {
      guint32 other = self->rank[graph->neighbour[arc]];
      guint level;
      gint64 cost;

      if (other == PT_NONE || other == rank)
        continue;
      level = pt_verify_find_level (graph->machine, rank, other);
      cost = graph->arc_ticks[arc] * graph->machine->link[level].factor / PT_HUNDREDTHS +
             (loads->linked[rank] >> other & 1 ? 0 : graph->startup_ticks[level]);
      loads->linked[rank] |= (guint64) 1 << other;
      loads->linked[other] |= (guint64) 1 << rank;
      loads->messages[rank] += cost;
      loads->messages[other] += cost;
      if (!is_within (self, loads, other))
        return FALSE;
    }
  return is_within (self, loads, rank);
}

static gboolean
is_worth_trying (const Search *self, guint v, guint rank, guint64 used)
{
  const PtTopology *machine = self->graph->machine;

  if (self->proof->pins != NULL && self->proof->pins[v] != PT_NONE)
    return rank == self->proof->pins[v];
  return rank == 0 || ((used | self->pinned) >> (rank - 1) & 3) != 0 ||
         machine->home[rank] != machine->home[rank - 1] ||
         machine->speed[rank] != machine->speed[rank - 1];
}

static PtCheckResult
search (Search *self, const Loads *loads, guint depth, guint64 used)
{
  const PtClaim *claim = &self->proof->claim;
  guint n_used = (guint) __builtin_popcountll (used), n = self->graph->n_vertices, v;
  PtCheckResult result = PT_CHECK_NONE;

  if (n_used > claim->n_groups ||
      (claim->kind == PT_CLAIM_LEAST_TK && n_used + n - depth < claim->n_groups))
    return PT_CHECK_NONE;
  if (depth == n)
    return PT_CHECK_FOUND;
  if (self->budget.work < 0 || pt_stop_poll (self->budget.stop, self->budget.n_steps++))
    return PT_CHECK_UNDECIDED;

  v = self->order[depth];
  for (guint rank = 0; rank < self->graph->machine->n_ranks && result == PT_CHECK_NONE; rank++)
    if (is_worth_trying (self, v, rank, used))
      {
        Loads more = *loads;

        self->budget.work -= 80 + 5 * (gint64) pt_graph_get_degree (self->graph, v);
        self->rank[v] = rank;
        if (add_vertex (self, &more, v, rank))
          result = search (self, &more, depth + 1, used | (guint64) 1 << rank);
      }
  self->rank[v] = PT_NONE;
  return result;
}

PtCheckResult
pt_check_mappings (const PtGraph *graph, const PtProof *proof, const PtCheckBudget *budget)
{
  Search self = { graph, proof, { MIN (budget->work, MAX_WORK), budget->stop } };
  Loads loads = { 0 };

  if (graph->n_vertices > MAX_SEARCHED || graph->machine->n_ranks > MAX_SEARCHED)
    return PT_CHECK_UNDECIDED;
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      self.rank[v] = PT_NONE;
      if (proof->pins != NULL && proof->pins[v] < MAX_SEARCHED)
        self.pinned |= (guint64) 1 << proof->pins[v];
    }
  order_vertices (&self);
  return search (&self, &loads, 0, 0);
}
