#include <math.h>

#include "document/pt-document-format.h"
#include "model/pt-loads.h"
#include "support/pt-test-machines.h"
#include "teach/challenge/pt-judge.h"
#include "teach/challenge/pt-puzzle.h"
#include "teach/challenge/pt-ranking.h"

static double
turn (PtPoint a, PtPoint b, PtPoint c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static void
assert_nothing_crosses (const PtGraph *graph, const PtPoint *at, guint a, guint b)
{
  for (guint c = 0; c < graph->n_vertices; c++)
    for (guint32 arc = graph->first_arc[c]; arc < graph->first_arc[c + 1]; arc++)
      {
        guint d = graph->neighbour[arc];

        g_assert_false (turn (at[a], at[b], at[c]) * turn (at[a], at[b], at[d]) < 0 &&
                        turn (at[c], at[d], at[a]) * turn (at[c], at[d], at[b]) < 0);
      }
}

static void
assert_is_tidy (const PtContents *puzzle)
{
  const PtGraph *graph = puzzle->graph;
  const PtPoint *at = pt_contents_get_points (puzzle);

  g_assert_true (pt_ranked_is_connected (&(PtRanked){ .n_groups = 1 }, graph));
  for (guint a = 0; a < graph->n_vertices; a++)
    for (guint b = 0; b < a; b++)
      {
        g_assert_cmpfloat (hypot (at[a].x - at[b].x, at[a].y - at[b].y), >, 100);
        if (pt_graph_find_arc (graph, a, b) != PT_NONE)
          assert_nothing_crosses (graph, at, a, b);
      }
}

static void
assert_rewards_locality (const PtContents *puzzle, const PtPartition *best)
{
  PtRanked ranked = { .n_groups = best->n_groups };

  memcpy (ranked.group, best->group, best->n_vertices * sizeof *best->group);
  g_assert_true (pt_ranked_is_connected (&ranked, puzzle->graph));
  if (puzzle->challenge->kind == PT_CHALLENGE_FEWEST)
    g_assert_cmpfloat (best->n_groups, >, ceil (puzzle->target));
}

static void
check_puzzle (const PtPuzzleRecipe *recipe)
{
  g_autoptr (PtContents) puzzle = pt_puzzle_generate (recipe);
  g_autoptr (PtSolution) solution = pt_solution_find (puzzle, NULL, NULL);
  g_autoptr (PtJudgement) right = pt_judge (puzzle, solution, solution->answer);
  g_autoptr (PtJudgement) blank = pt_judge (puzzle, solution, puzzle->partition);

  g_assert_cmpuint (puzzle->graph->n_vertices, ==, recipe->size);
  g_assert_true (solution->is_proven);
  g_assert_true (right->is_solved);
  g_assert_false (blank->is_solved);
  assert_is_tidy (puzzle);
  if (recipe->machine == NULL && recipe->kind <= PT_CHALLENGE_BEST)
    assert_rewards_locality (puzzle, solution->answer);
}

static void
test_properties (void)
{
  for (guint kind = 0; kind < PT_N_CHALLENGE_KINDS; kind++)
    for (guint size = PT_MIN_PUZZLE_SIZE; size <= PT_MAX_PUZZLE_SIZE; size++)
      for (guint seed = 0; seed < (g_test_thorough () ? 200 : size <= 11 ? 8 : 2); seed++)
        check_puzzle (&(PtPuzzleRecipe){ kind, size, seed, seed % 2 });
}

static void
test_machine (void)
{
  g_autoptr (PtTopology) boxes = machine_two_boxes ();
  g_autoptr (PtTopology) pair = machine_of_speeds ((guint32[]){ 100, 150 }, 2);

  for (guint kind = PT_CHALLENGE_FEWEST; kind <= PT_CHALLENGE_SWAP; kind++)
    for (guint seed = 0; seed < 3; seed++)
      check_puzzle (&(PtPuzzleRecipe){ kind, 7 + seed, seed, .machine = boxes });
  check_puzzle (&(PtPuzzleRecipe){ PT_CHALLENGE_BEST, 8, 1, .machine = pair });
}

/* Puzzles are shared by number, and homework is named by its seed. */
static void
test_never_changes (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

  for (guint kind = PT_CHALLENGE_FEWEST; kind <= PT_CHALLENGE_PROOF; kind++)
    for (guint size = 6; size <= 12; size += 3)
      {
        g_autoptr (PtContents) puzzle = pt_puzzle_generate (&(PtPuzzleRecipe){ kind, size, 7 });
        g_autoptr (GBytes) bytes = pt_contents_write (puzzle);

        g_checksum_update (sum, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
      }
  g_assert_cmpstr (g_checksum_get_string (sum), ==, "01f34b8699da5f91b58272e7b22e39c9");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/properties", test_properties);
  g_test_add_func ("/puzzle/never-changes", test_never_changes);
  g_test_add_func ("/puzzle/machine", test_machine);
  return g_test_run ();
}
