/* Exact prices of moves and swaps, for hints and previews, without scoring each from scratch.
 *
 * A set of vertices adds (its load alone) - 2 (its edges into the group) to a group that it joins,
 * and takes the same from one that it leaves. Its edges to a third group are cut before and after,
 * so a step changes two loads only. Tk after the step is the highest of those two and of the
 * heaviest other group, which is known beforehand. It follows that only a step into or out of the
 * bottleneck can lower Tk, and no other is tried.
 *
 * After O(n + m) of preparation, a move is priced in O(1) and a swap in O(log degree). */

#include "model/analysis/pt-moves.h"

#include "model/machine/pt-machine-moves.h"
#include "model/pt-loads.h"

#define MAX_SWAPS 1000000
#define SHORT_LIST 1000 /* Its square is MAX_SWAPS. */

guint
pt_moves_get_new_group (const PtPartition *partition)
{
  g_autofree gboolean *used = g_new0 (gboolean, partition->n_groups + 1);
  guint group = 0;

  for (guint v = 0; v < partition->n_vertices; v++)
    used[partition->group[v]] = TRUE;
  while (used[group])
    group++;
  return group;
}

static gint64 *
preview (const PtGraph *graph,
         const PtPartition *partition,
         const guint32 *vertices,
         guint n_vertices)
{
  guint extra = partition->n_groups;
  g_autoptr (PtPartition) separated = pt_partition_new (partition->n_vertices, partition->group);
  g_autofree gint64 *connection = g_new0 (gint64, extra + 1);
  g_autoptr (PtLoads) loads = NULL;
  g_autofree gint64 *tk = g_new (gint64, extra + 1);
  gint64 highest = 0, second = 0;

  /* Put the vertices in an extra group. Merging that into another changes no third group. */
  separated->n_groups = extra + 1;
  for (guint i = 0; i < n_vertices; i++)
    separated->group[vertices[i]] = extra;
  loads = pt_loads_new (graph, separated);
  for (guint i = 0; i < n_vertices; i++)
    for (guint32 arc = graph->first_arc[vertices[i]]; arc < graph->first_arc[vertices[i] + 1];
         arc++)
      connection[separated->group[graph->neighbour[arc]]] += graph->arc_ticks[arc];

  for (guint g = 0; g < extra; g++)
    {
      gint64 load = pt_load_total (&loads->group[g]);

      second = MAX (second, MIN (highest, load));
      highest = MAX (highest, load);
    }
  for (guint g = 0; g < extra; g++)
    {
      gint64 load = pt_load_total (&loads->group[g]);
      gint64 merged = load + pt_load_total (&loads->group[extra]) - 2 * connection[g];

      tk[g] = MAX (merged, load == highest ? second : highest);
    }
  tk[extra] = loads->tk;
  return g_steal_pointer (&tk);
}

gint64 *
pt_moves_preview (const PtGraph *graph,
                  const PtPartition *partition,
                  const guint32 *vertices,
                  guint n_vertices)
{
  g_return_val_if_fail (partition->n_vertices == graph->n_vertices, NULL);
  for (guint i = 0; i < n_vertices; i++)
    g_return_val_if_fail (vertices[i] < graph->n_vertices, NULL);

  if (graph->machine != NULL)
    return pt_machine_preview_moves (graph, partition, vertices, n_vertices);
  return preview (graph, partition, vertices, n_vertices);
}

/* The search for the best step into or out of the bottleneck. */
typedef struct
{
  const PtGraph *graph;
  const guint32 *group;
  const PtLoads *loads;
  guint32 runners_up[2]; /* The heaviest groups but the bottleneck, or PT_NONE. */

  gint64 *alone;         /* For each vertex: its load in a group of its own, */
  gint64 *internal;      /* the weight of its edges into its group, */
  gint64 *to_bottleneck; /* and of those into the bottleneck. */
  gint64 *connection;    /* For each group: the weight of the current vertex's edges to it. */

  PtMove best;
  gint64 best_peak; /* The higher of the two loads that @best changes. */
} MoveSearch;

static gint64
load_of (const MoveSearch *search, guint32 group)
{
  return group == PT_NONE ? 0 : pt_load_total (&search->loads->group[group]);
}

static void
consider (MoveSearch *search, PtMove move, guint32 other, gint64 first_load, gint64 second_load)
{
  gint64 peak = MAX (first_load, second_load);
  guint32 third = search->runners_up[search->runners_up[0] == other];

  move.tk = MAX (peak, load_of (search, third));
  if (move.tk < search->best.tk || (move.tk == search->best.tk && peak < search->best_peak))
    {
      search->best = move;
      search->best_peak = peak;
    }
}

static void
measure (MoveSearch *search)
{
  const PtGraph *graph = search->graph;
  guint32 *runners_up = search->runners_up;

  for (guint v = 0; v < graph->n_vertices; v++)
    {
      search->alone[v] = graph->vertex_ticks[v];
      for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
        {
          guint32 group = search->group[graph->neighbour[arc]];

          search->alone[v] += graph->arc_ticks[arc];
          search->internal[v] += group == search->group[v] ? graph->arc_ticks[arc] : 0;
          search->to_bottleneck[v] +=
              group == search->loads->bottleneck ? graph->arc_ticks[arc] : 0;
        }
    }
  for (guint g = 0; g < search->loads->n_groups; g++)
    if (g != search->loads->bottleneck && load_of (search, g) > load_of (search, runners_up[1]))
      {
        gboolean first = load_of (search, g) > load_of (search, runners_up[0]);

        runners_up[1] = first ? runners_up[0] : g;
        runners_up[0] = first ? g : runners_up[0];
      }
}

/* Adds the edges of @vertex to the connections, or takes them away if @sign is -1. */
static void
add_connections (MoveSearch *search, guint32 vertex, int sign)
{
  const PtGraph *graph = search->graph;

  for (guint32 arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
    search->connection[search->group[graph->neighbour[arc]]] += sign * graph->arc_ticks[arc];
}

static gint64
load_without (const MoveSearch *search, guint32 vertex)
{
  return load_of (search, search->group[vertex]) - search->alone[vertex] +
         2 * search->internal[vertex];
}

static void
try_move (MoveSearch *search, guint32 vertex, guint32 group, gint64 connection)
{
  guint32 from = search->group[vertex];

  if (group != from && search->loads->group[from].size > 1)
    consider (search, (PtMove){ vertex, group, PT_NONE },
              from == search->loads->bottleneck ? group : from, load_without (search, vertex),
              load_of (search, group) + search->alone[vertex] - 2 * connection);
}

/* Of the groups that @vertex has no edge to, the lightest is the best to move to. */
static void
try_moves_out (MoveSearch *search, guint32 vertex, guint32 lightest)
{
  const PtGraph *graph = search->graph;

  add_connections (search, vertex, 1);
  try_move (search, vertex, lightest, search->connection[lightest]);
  for (guint32 arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
    {
      guint32 group = search->group[graph->neighbour[arc]];

      try_move (search, vertex, group, search->connection[group]);
    }
  add_connections (search, vertex, -1);
}

static void
try_swaps (MoveSearch *search, guint32 vertex, const GArray *partners)
{
  add_connections (search, vertex, 1);
  for (guint i = 0; i < partners->len; i++)
    {
      guint32 partner = g_array_index (partners, guint32, i), group = search->group[partner];
      guint32 arc = pt_graph_find_arc (search->graph, vertex, partner);
      gint64 between = arc == PT_NONE ? 0 : search->graph->arc_ticks[arc];

      consider (search, (PtMove){ vertex, group, partner }, group,
                load_without (search, vertex) + search->alone[partner] -
                    2 * (search->to_bottleneck[partner] - between),
                load_without (search, partner) + search->alone[vertex] -
                    2 * (search->connection[group] - between));
    }
  add_connections (search, vertex, -1);
}

/* Returns: what the bottleneck gains if @vertex leaves or joins it. */
static gint64
gain_of (const MoveSearch *search, guint32 vertex)
{
  gint64 share = search->alone[vertex] - 2 * search->to_bottleneck[vertex];

  return search->group[vertex] == search->loads->bottleneck ? share : -share;
}

static int
compare_gains (gconstpointer first, gconstpointer second, gpointer search)
{
  gint64 a = gain_of (search, *(const guint32 *) first);
  gint64 b = gain_of (search, *(const guint32 *) second);

  return (a < b) - (a > b);
}

static void
shorten (MoveSearch *search, GArray *vertices, guint length)
{
  if (vertices->len > length)
    {
      g_array_sort_with_data (vertices, compare_gains, search);
      g_array_set_size (vertices, length);
    }
}

static guint32
find_lightest (const MoveSearch *search)
{
  guint32 lightest = PT_NONE;

  for (guint g = 0; g < search->loads->n_groups; g++)
    if (g != search->loads->bottleneck && search->loads->group[g].size > 0 &&
        (lightest == PT_NONE || load_of (search, g) < load_of (search, lightest)))
      lightest = g;
  return lightest;
}

/* Returns: the Tk after @move, scored from scratch. */
G_GNUC_UNUSED static gint64
rescore (const PtGraph *graph, const PtPartition *partition, const PtMove *move)
{
  g_autoptr (PtPartition) after = pt_partition_new (partition->n_vertices, partition->group);
  g_autoptr (PtLoads) loads = NULL;

  if (move->partner != PT_NONE)
    after->group[move->partner] = partition->group[move->vertex];
  after->group[move->vertex] = move->group;
  after->n_groups = MAX (after->n_groups, move->group + 1);
  loads = pt_loads_new (graph, after);
  return loads->tk;
}

static gboolean
find_best (const PtGraph *graph, const PtPartition *partition, const guint32 *pins, PtMove *move)
{
  guint n = graph->n_vertices;
  g_autoptr (PtLoads) loads = pt_loads_new (graph, partition);
  g_autofree gint64 *memory = g_new0 (gint64, 3 * (gsize) n + loads->n_groups + 1);
  g_autoptr (GArray) inside = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) outside = g_array_new (FALSE, FALSE, sizeof (guint32));
  MoveSearch search = {
    .graph = graph,
    .group = partition->group,
    .loads = loads,
    .runners_up = { PT_NONE, PT_NONE },
    .alone = memory,
    .internal = memory + n,
    .to_bottleneck = memory + 2 * (gsize) n,
    .connection = memory + 3 * (gsize) n,
    .best = { PT_NONE, PT_NONE, PT_NONE, loads->tk },
    .best_peak = loads->tk,
  };
  guint32 lightest = find_lightest (&search);

  if (lightest == PT_NONE)
    return FALSE;
  measure (&search);
  for (guint32 v = 0; v < n; v++)
    if (pins == NULL || pins[v] == PT_NONE)
      g_array_append_val (partition->group[v] == loads->bottleneck ? inside : outside, v);

  for (guint i = 0; i < inside->len; i++)
    try_moves_out (&search, g_array_index (inside, guint32, i), lightest);
  for (guint i = 0; i < outside->len; i++)
    try_move (&search, g_array_index (outside, guint32, i), loads->bottleneck,
              search.to_bottleneck[g_array_index (outside, guint32, i)]);

  if ((guint64) inside->len * outside->len > MAX_SWAPS)
    {
      shorten (&search, inside, SHORT_LIST);
      shorten (&search, outside, SHORT_LIST);
    }
  for (guint i = 0; i < inside->len; i++)
    try_swaps (&search, g_array_index (inside, guint32, i), outside);

  *move = search.best;
  return move->vertex != PT_NONE;
}

gboolean
pt_moves_find_best (const PtGraph *graph,
                    const PtPartition *partition,
                    const guint32 *pins,
                    PtMove *move)
{
  g_return_val_if_fail (partition->n_vertices == graph->n_vertices, FALSE);

  if (!(graph->machine != NULL ? pt_machine_find_best_move : find_best) (graph, partition, pins,
                                                                         move))
    return FALSE;
  g_assert (move->tk == rescore (graph, partition, move));
  return TRUE;
}
