/* The problem: the move or swap that lowers Tk most, on a machine. There a step changes the load of
 * every rank that holds a neighbour, so each is priced by making it and taking it back.
 *
 * A step lowers the bottleneck only if it moves one of its vertices or a neighbour of one. Lifting
 * a vertex off the machine only lowers loads, and putting it down only raises them. So what the
 * bottleneck is left with while a vertex is lifted bounds every move of that vertex from below. The
 * vertices are tried in order of that bound, until it exceeds the best Tk or the budget is spent.
 *
 * After O(n log n + m) of preparation, a step takes O(levels) for each edge of its vertices. */

#include "model/machine/pt-machine-moves.h"
#include "model/machine/pt-machine.h"
#include "model/pt-loads.h"

/* Steps and arcs that the moves may take, and as many again for the swaps. */
#define MAX_WORK 6000000
#define MAX_PARTNERS 1000

/* The edges between two ranks whose link has a start-up cost. */
typedef struct
{
  gint64 ranks;
  int n_edges;
} Link;

typedef struct
{
  guint32 vertex;
  gint64 bound; /* The bottleneck's load without it. */
} Candidate;

typedef struct
{
  const PtGraph *graph;
  const PtLoads *before;
  GArray *used; /* The ranks that have a vertex, heaviest first. */

  guint32 *rank; /* Of each vertex, or PT_NONE while it is lifted. */
  gint64 *work, *communication;
  GHashTable *links;

  guint32 *seen_in; /* For each rank, the last step that may have changed it. */
  guint32 n_steps;
  gsize n_read;

  PtMove best;
  gint64 best_peak; /* The highest of the loads that @best changes. */
} StepSearch;

static gint64
get_load (const StepSearch *self, guint32 rank)
{
  return pt_machine_time_work (self->graph, rank, self->work[rank]) + self->communication[rank];
}

static gint64
get_old_load (const PtLoads *before, guint32 rank)
{
  return rank < before->n_groups ? pt_load_total (&before->group[rank]) : 0;
}

/* Counts an edge more or, if @sign is -1, less between the ranks @a and @b.
 *
 * Returns: whether it is their only one. */
static gboolean
count_edge (StepSearch *self, guint32 a, guint32 b, int sign)
{
  Link key = { (gint64) MAX (a, b) * PT_MAX_RANKS + MIN (a, b) };
  Link *link = g_hash_table_lookup (self->links, &key);

  if (link == NULL)
    g_hash_table_add (self->links, link = g_memdup2 (&key, sizeof key));
  link->n_edges += sign;
  self->n_read += 2;
  return link->n_edges == (sign > 0);
}

/* Adds @vertex to the loads as if on @rank, or takes it out of them if @sign is -1. */
static void
account (StepSearch *self, guint32 vertex, guint32 rank, int sign)
{
  const PtGraph *graph = self->graph;

  self->work[rank] += sign * graph->vertex_ticks[vertex];
  self->rank[vertex] = sign > 0 ? rank : PT_NONE;
  self->n_read += 1 + pt_graph_get_degree (graph, vertex);
  for (guint32 arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
    {
      guint32 other = self->rank[graph->neighbour[arc]];
      guint level;
      gint64 cost;

      if (other == rank || other == PT_NONE)
        continue;
      level = pt_topology_get_link_level (graph->machine, rank, other);
      cost = pt_machine_time_edges (graph, level, graph->arc_ticks[arc]);
      if (graph->startup_ticks[level] > 0 && count_edge (self, rank, other, sign))
        cost += graph->startup_ticks[level];
      self->communication[rank] += sign * cost;
      self->communication[other] += sign * cost;
    }
}

static void
put_down (StepSearch *self, guint32 vertex, guint32 rank)
{
  account (self, vertex, rank, 1);
}

/* Returns: the rank that @vertex was on. */
static guint32
lift (StepSearch *self, guint32 vertex)
{
  guint32 rank = self->rank[vertex];

  account (self, vertex, rank, -1);
  return rank;
}

/* Returns: the load of @rank if the step has changed it, and otherwise 0. */
static gint64
see_rank (StepSearch *self, guint32 rank)
{
  gint64 load = get_load (self, rank);

  if (load == get_old_load (self->before, rank))
    return 0;
  self->seen_in[rank] = self->n_steps;
  return load;
}

/* Returns: the highest changed load on the ranks of @vertex and its neighbours. */
static gint64
see_around (StepSearch *self, guint32 vertex)
{
  const PtGraph *graph = self->graph;
  gint64 peak = see_rank (self, self->rank[vertex]);

  for (guint32 arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
    {
      gint64 load = see_rank (self, self->rank[graph->neighbour[arc]]);

      peak = MAX (peak, load);
    }
  return peak;
}

/* Judges @move, which has just been made from the rank @from. */
static void
consider (StepSearch *self, PtMove move, guint32 from)
{
  gint64 peak, load = get_load (self, self->before->bottleneck);
  guint i = 0;

  if (load >= self->before->tk || load > self->best.tk)
    return;
  self->n_steps++;
  peak = see_around (self, move.vertex);
  load = move.partner != PT_NONE ? see_around (self, move.partner) : see_rank (self, from);
  move.tk = peak = MAX (peak, load);

  while (i < self->used->len &&
         self->seen_in[g_array_index (self->used, guint32, i)] == self->n_steps)
    i++;
  if (i < self->used->len)
    move.tk = MAX (peak, get_old_load (self->before, g_array_index (self->used, guint32, i)));
  if (move.tk < self->best.tk || (move.tk == self->best.tk && peak < self->best_peak))
    {
      self->best = move;
      self->best_peak = peak;
    }
}

/* To keep np, a vertex that is alone goes to an idle rank, and any other to one in use. */
static void
try_moves (StepSearch *self, guint32 vertex)
{
  const PtLoads *before = self->before;
  guint32 from = lift (self, vertex);
  gboolean alone = before->group[from].size == 1;
  guint n_targets = alone ? self->graph->machine->n_ranks : self->used->len;

  for (guint i = 0; i < n_targets && self->n_read < MAX_WORK; i++)
    {
      guint32 to = alone ? i : g_array_index (self->used, guint32, n_targets - 1 - i);

      if (to == from || (alone && to < before->n_groups && before->group[to].size > 0))
        continue;
      put_down (self, vertex, to);
      consider (self, (PtMove){ vertex, to, PT_NONE }, from);
      lift (self, vertex);
    }
  put_down (self, vertex, from);
}

static void
try_swaps (StepSearch *self, guint32 vertex, const Candidate *partners, guint n_partners)
{
  guint32 from = lift (self, vertex);

  for (guint i = 0; i < n_partners && self->n_read < MAX_WORK; i++)
    {
      guint32 partner = partners[i].vertex, to = self->rank[partner];

      self->n_read++;
      if (to == from)
        continue;
      lift (self, partner);
      put_down (self, partner, from);
      put_down (self, vertex, to);
      consider (self, (PtMove){ vertex, to, partner }, from);
      lift (self, vertex);
      lift (self, partner);
      put_down (self, partner, to);
    }
  put_down (self, vertex, from);
}

static gboolean
touches_bottleneck (const StepSearch *self, guint32 vertex)
{
  const PtGraph *graph = self->graph;
  gboolean touches = self->rank[vertex] == self->before->bottleneck;

  for (guint32 arc = graph->first_arc[vertex]; !touches && arc < graph->first_arc[vertex + 1];
       arc++)
    touches = self->rank[graph->neighbour[arc]] == self->before->bottleneck;
  return touches;
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first, *b = second;

  return (a->bound > b->bound) - (a->bound < b->bound);
}

/* Returns: (transfer full): the vertices without @pins by ascending bound. The first @n_near are on
 * or next to the bottleneck. */
static GArray *
list_candidates (StepSearch *self, const guint32 *pins, guint *n_near)
{
  GArray *near = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GArray) far = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint32 v = 0; v < self->graph->n_vertices; v++)
    {
      Candidate candidate = { v, self->before->tk };
      guint32 from;

      if (pins != NULL && pins[v] != PT_NONE)
        continue;
      if (!touches_bottleneck (self, v))
        {
          g_array_append_val (far, candidate);
          continue;
        }
      from = lift (self, v);
      candidate.bound = get_load (self, self->before->bottleneck);
      put_down (self, v, from);
      g_array_append_val (near, candidate);
    }
  g_array_sort (near, compare_candidates);
  *n_near = near->len;
  return g_array_append_vals (near, far->data, far->len);
}

static int
compare_ranks (gconstpointer first, gconstpointer second, gpointer before)
{
  gint64 a = get_old_load (before, *(const guint32 *) first);
  gint64 b = get_old_load (before, *(const guint32 *) second);

  return (a < b) - (a > b);
}

static void
search (StepSearch *self, const guint32 *pins)
{
  guint n_near, n_partners;
  g_autoptr (GArray) list = list_candidates (self, pins, &n_near);
  const Candidate *candidates = (const Candidate *) (gpointer) list->data;

  self->n_read = 0;
  for (guint i = 0; i < n_near && candidates[i].bound <= self->best.tk && self->n_read < MAX_WORK;
       i++)
    try_moves (self, candidates[i].vertex);

  /* On a large graph, the budget goes to pairs of which both are promising. */
  n_partners = MIN (list->len, MAX_PARTNERS);
  self->n_read = 0;
  for (guint i = 0; i < MIN (n_near, n_partners) && self->n_read < MAX_WORK; i++)
    try_swaps (self, candidates[i].vertex, candidates + i + 1, n_partners - i - 1);
}

gboolean
pt_machine_find_best_move (const PtGraph *graph,
                           const PtPartition *partition,
                           const guint32 *pins,
                           PtMove *move)
{
  guint n_ranks = graph->machine->n_ranks;
  g_autoptr (PtLoads) before = pt_loads_new (graph, partition);
  g_autoptr (GArray) used = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GHashTable) links = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autofree guint32 *rank = g_new (guint32, graph->n_vertices);
  g_autofree gint64 *work = g_new0 (gint64, n_ranks);
  g_autofree gint64 *communication = g_new0 (gint64, n_ranks);
  g_autofree guint32 *seen_in = g_new0 (guint32, n_ranks);
  StepSearch self = {
    graph,
    before,
    used,
    rank,
    work,
    communication,
    links,
    seen_in,
    .best = { PT_NONE, PT_NONE, PT_NONE, before->tk },
    .best_peak = before->tk,
  };

  for (guint32 v = 0; v < graph->n_vertices; v++)
    rank[v] = PT_NONE;
  for (guint32 v = 0; v < graph->n_vertices; v++)
    put_down (&self, v, partition->group[v]);
  for (guint32 r = 0; r < before->n_groups; r++)
    if (before->group[r].size > 0)
      g_array_append_val (used, r);
  g_array_sort_with_data (used, compare_ranks, before);

  search (&self, pins);
  *move = self.best;
  return move->vertex != PT_NONE;
}
