/* Problem: make small challenges that reward locality, are pleasant to look at, and are alike in
 * difficulty.
 *
 * Method: draw graphs until one is fair. The vertices stand near the points of a triangular
 * lattice, and edges join only neighbours there, so none cross and each has room for its weight. A
 * puzzle is fair if it has few right answers, and its best groups are connected.
 *
 * Only whole numbers and proven optima decide anything, so a recipe gives the same puzzle anywhere.
 * Puzzles are shared by number: a change that alters them breaks that. */

#include "teach/challenge/pt-puzzle.h"

#include <math.h>

#include "base/pt-random.h"
#include "model/pt-graph-builder.h"
#include "model/pt-ticks.h"
#include "solve/pt-solve.h"
#include "teach/challenge/pt-conflicts.h"
#include "teach/challenge/pt-ranking.h"
#include "teach/challenge/pt-swap.h"

#define COLUMN_WIDTH 150
#define ROW_HEIGHT 125
#define JITTER 14
#define N_RANKED 5

/* Targets are multiples of one part in this many. */
#define TARGET_PARTS 20

/* On some machines one rank is always the best. */
#define MAX_MACHINE_TRIES 20

#define MAX_LATTICE_EDGES (3 * PT_MAX_PUZZLE_SIZE)

typedef struct
{
  const PtPuzzleRecipe *recipe;
  PtRandom random;
  guint n_groups; /* That the right answers use. */
} Maker;

static guint
draw_between (Maker *self, guint least, guint most)
{
  return least + pt_random_below (&self->random, most - least + 1);
}

static guint
count_rows (guint size)
{
  return size <= 7 ? 2 : size <= 13 ? 3 : 4;
}

/* Fills the columns in turn, so that the names run from left to right. Odd rows are set half a
 * column in, and @x counts half columns. */
static void
find_site (guint size, guint vertex, int *x, int *row)
{
  guint n_rows = count_rows (size), n_even = (n_rows + 1) / 2, place = vertex % n_rows;

  *row = (int) (place < n_even ? 2 * place : 2 * (place - n_even) + 1);
  *x = (int) (2 * (vertex / n_rows)) + *row % 2;
}

/* Lists each pair of neighbouring sites as u × PT_MAX_PUZZLE_SIZE + v. */
static guint
list_lattice_edges (guint size, guint32 *edges)
{
  guint count = 0;

  for (guint u = 0; u < size; u++)
    for (guint v = u + 1; v < size; v++)
      {
        int x[2], row[2];

        find_site (size, u, &x[0], &row[0]);
        find_site (size, v, &x[1], &row[1]);
        if (ABS (row[0] - row[1]) <= 1 && ABS (x[0] - x[1]) + ABS (row[0] - row[1]) == 2)
          edges[count++] = u * PT_MAX_PUZZLE_SIZE + v;
      }
  return count;
}

/* A random spanning tree, and a fixed number of edges more. A larger group has a smaller share of
 * its edges cut, so they weigh more in a larger graph. */
static void
add_edges (Maker *self, PtGraphBuilder *builder)
{
  guint size = self->recipe->size, n_spare = (size + 1) / 3 + size / 8;
  guint32 edges[MAX_LATTICE_EDGES] = { 0 }, tree[PT_MAX_PUZZLE_SIZE] = { 0 };
  guint n_edges = list_lattice_edges (size, edges);
  guint heaviest = 1 + size / 2 + (self->recipe->has_costly_edges ? 4 : 0);

  for (guint v = 0; v < size; v++)
    tree[v] = v;
  pt_random_shuffle (&self->random, edges, n_edges);
  for (guint e = 0; e < n_edges; e++)
    {
      guint u = edges[e] / PT_MAX_PUZZLE_SIZE, v = edges[e] % PT_MAX_PUZZLE_SIZE;
      guint from = tree[u], to = tree[v];

      if (from == to && n_spare == 0)
        continue;
      n_spare -= from == to;
      for (guint w = 0; w < size; w++)
        if (tree[w] == from)
          tree[w] = to;
      pt_graph_builder_add_edge (builder, u, v, draw_between (self, 1, heaviest));
    }
}

/* A proof needs heavy vertices: one more than can be picked, so that some must be ruled out. */
static PtContents *
draw_graph (Maker *self)
{
  guint size = self->recipe->size;
  guint n_heavy = self->recipe->kind == PT_CHALLENGE_PROOF ? self->n_groups + 1 : 0;
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autoptr (PtGraph) graph = NULL;
  PtPoint points[PT_MAX_PUZZLE_SIZE];

  for (guint v = 0; v < size; v++)
    {
      gboolean is_heavy = draw_between (self, 1, size - v) <= n_heavy;
      guint weight = is_heavy ? draw_between (self, size + 6, 2 * size + 8)
                     : self->recipe->kind == PT_CHALLENGE_PROOF ? draw_between (self, 2, 6)
                                                                : draw_between (self, 3, 12);
      int x, row;

      n_heavy -= (guint) is_heavy;
      pt_graph_builder_add_vertex (builder, (char[]){ (char) ('A' + v), '\0' }, weight);
      find_site (size, v, &x, &row);
      points[v].x = x * (COLUMN_WIDTH / 2.0) + draw_between (self, 0, 2 * JITTER);
      points[v].y = row * (double) ROW_HEIGHT + draw_between (self, 0, 2 * JITTER);
    }
  add_edges (self, builder);
  graph = pt_graph_builder_end (builder);
  return pt_contents_new (graph, points);
}

/* Returns: the highest round target that @tk reaches. */
static double
round_target (const PtGraph *graph, gint64 tk)
{
  gint64 parts = TARGET_PARTS * graph->serial_ticks / tk;

  return (double) parts / TARGET_PARTS;
}

/* Returns: whether the partitions within @limit are few, and all on the np wanted, and the best of
 * them have connected groups. */
static gboolean
is_fair (const Maker *self, const PtGraph *graph, const PtRanked *best, gint64 limit)
{
  for (guint i = 0; i < N_RANKED; i++)
    if (best[i].tk > limit)
      return TRUE;
    else if (best[i].n_groups != self->n_groups ||
             (best[i].tk == best[0].tk && !pt_ranked_is_connected (&best[i], graph)))
      return FALSE;
  return FALSE;
}

/* Where there is a choice, the fewest must be more than the target rounded up: messages, and not
 * the mere amount of work, are to decide it. */
static gboolean
pose_partition (const Maker *self, PtContents *puzzle)
{
  const PtGraph *graph = puzzle->graph;
  PtChallengeKind kind = self->recipe->kind;
  gboolean has_count = pt_challenge_kind_has_count (kind);
  PtRanked best[N_RANKED];

  pt_ranking_find_best (graph, self->n_groups, graph->serial_ticks, best, N_RANKED);
  puzzle->target = round_target (graph, best[0].tk);
  puzzle->target_groups = has_count ? self->n_groups : 0;
  if (puzzle->target <= 1 || (kind == PT_CHALLENGE_FEWEST && puzzle->target > self->n_groups - 1) ||
      !is_fair (self, graph, best, has_count ? best[0].tk : pt_ticks_limit (graph, puzzle->target)))
    return FALSE;

  /* The target would give the best away. */
  if (has_count)
    puzzle->target = PT_DEFAULT_TARGET;
  return TRUE;
}

/* Returns: the least load of a group that holds two of the @count heaviest vertices. */
static gint64
weigh_heaviest_pairs (const PtGraph *graph, guint count)
{
  guint64 taken = 0;
  gint64 least = G_MAXINT64;

  while (pt_picks_count (taken) < count)
    {
      guint next = pt_picks_get_first (~taken);

      for (guint v = next; v < graph->n_vertices; v++)
        if (!(taken & PT_BIT (v)) && graph->vertex_ticks[v] > graph->vertex_ticks[next])
          next = v;
      for (guint64 rest = taken; rest != 0; rest &= rest - 1)
        least = MIN (least, pt_conflicts_weigh_pair (graph, next, pt_picks_get_first (rest), NULL));
      taken |= PT_BIT (next);
    }
  return least;
}

/* The target is set so that the heaviest vertices are not the answer. The bound must be tight. */
static gboolean
pose_proof (const Maker *self, PtContents *puzzle)
{
  const PtGraph *graph = puzzle->graph;
  g_autoptr (PtAnswer) answer = NULL;
  gint64 limit;

  puzzle->target = round_target (graph, weigh_heaviest_pairs (graph, self->n_groups));
  if (puzzle->target <= 1)
    return FALSE;
  limit = pt_ticks_limit (graph, puzzle->target);
  if (pt_picks_count (pt_conflicts_find_largest (graph, limit, &(PtStop){ 0 })) != self->n_groups)
    return FALSE;
  answer =
      pt_solve (graph, &(PtGoal){ .speedup = puzzle->target, .n_threads = 1 }, NULL, NULL, NULL);
  return answer != NULL && answer->n_groups == self->n_groups;
}

static guint
count_swaps (const PtGraph *graph, const PtPartition *sides, gint64 least_gain)
{
  guint count = 0;

  for (guint a = 0; a < graph->n_vertices; a++)
    for (guint b = 0; b < graph->n_vertices; b++)
      count += sides->group[a] == 0 && sides->group[b] == 1 &&
               pt_swap_new (graph, sides, a, b).gain >= least_gain;
  return count;
}

/* The sides are the left and right halves, somewhat mixed. Several swaps gain, and one gains most.
 */
static gboolean
pose_swap (Maker *self, PtContents *puzzle)
{
  guint size = self->recipe->size, half = size / 2;
  guint64 right = PT_BIT (size) - PT_BIT (half);
  g_autoptr (PtPartition) sides = NULL;
  PtSwap best;

  for (guint i = 0; i < size / 4; i++)
    {
      right ^= PT_BIT (draw_between (self, 0, half - 1));
      right ^= PT_BIT (draw_between (self, half, size - 1));
    }
  sides = pt_picks_to_partition (right, size);
  pt_contents_set_partition (puzzle, sides);
  return pt_picks_count (right) == size - half &&
         pt_swap_find_best (puzzle->graph, sides, NULL, &best) &&
         count_swaps (puzzle->graph, sides, best.gain) == 1 &&
         count_swaps (puzzle->graph, sides, 1) >= 3;
}

static guint
choose_n_groups (PtChallengeKind kind, guint size)
{
  if (kind == PT_CHALLENGE_FEWEST || kind == PT_CHALLENGE_PROOF)
    return size <= 9 ? 3 : 4;
  return size <= 6 ? 2 : size <= 11 ? 3 : 4;
}

static gboolean
pose (Maker *self, PtContents *puzzle)
{
  if (self->recipe->kind == PT_CHALLENGE_SWAP)
    return pose_swap (self, puzzle);
  if (self->recipe->kind == PT_CHALLENGE_PROOF)
    return pose_proof (self, puzzle);
  return pose_partition (self, puzzle);
}

static PtContents *
draw_fair_puzzle (Maker *self)
{
  for (;;)
    {
      g_autoptr (PtContents) puzzle = draw_graph (self);

      if (!pose (self, puzzle))
        continue;
      puzzle->challenge = pt_challenge_new (self->recipe->kind, puzzle->partition);
      return g_steal_pointer (&puzzle);
    }
}

/* Returns: the highest round target that exactly @n_groups reach. */
static double
find_best_target (const PtGraph *graph, guint n_groups)
{
  g_autoptr (PtAnswer) answer =
      pt_solve (graph, &(PtGoal){ n_groups, .n_threads = 1 }, NULL, NULL, NULL);

  return answer != NULL && answer->partition != NULL ? round_target (graph, answer->tk) : 0;
}

/* A target becomes what the machine can reach on as many ranks, or on fewer if that is more.
 *
 * Returns: whether the answer is better than one rank alone. */
static gboolean
move_to_machine (const Maker *self, PtContents *puzzle)
{
  const PtTopology *machine = self->recipe->machine;
  g_autoptr (PtGraph) graph = NULL;

  puzzle->machine = pt_topology_ref (machine);
  puzzle->target_groups = MIN (puzzle->target_groups, machine->n_ranks);
  if (self->recipe->kind == PT_CHALLENGE_SWAP)
    return TRUE;

  graph = pt_contents_dup_problem (puzzle);
  if (puzzle->target_groups > 0)
    return find_best_target (graph, puzzle->target_groups) > find_best_target (graph, 1);
  puzzle->target = 1;
  for (guint n_groups = 1; n_groups <= MIN (self->n_groups, machine->n_ranks); n_groups++)
    puzzle->target = fmax (puzzle->target, find_best_target (graph, n_groups));
  return puzzle->target > find_best_target (graph, 1);
}

PtContents *
pt_puzzle_generate (const PtPuzzleRecipe *recipe)
{
  Maker self = { recipe, { recipe->seed }, choose_n_groups (recipe->kind, recipe->size) };

  g_return_val_if_fail (recipe->size >= PT_MIN_PUZZLE_SIZE && recipe->size <= PT_MAX_PUZZLE_SIZE,
                        NULL);
  g_return_val_if_fail (recipe->machine == NULL || recipe->kind != PT_CHALLENGE_PROOF, NULL);

  for (guint tries = 1;; tries++)
    {
      g_autoptr (PtContents) puzzle = draw_fair_puzzle (&self);

      if (recipe->machine == NULL || move_to_machine (&self, puzzle) || tries == MAX_MACHINE_TRIES)
        return g_steal_pointer (&puzzle);
    }
}
