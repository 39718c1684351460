/* The judge against exhaustive search, which shares only the scoring of a partition with it. */

#include "document/pt-document-format.h"
#include "document/pt-document.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "support/pt-oracle.h"
#include "support/pt-test-graphs.h"
#include "support/pt-test-machines.h"
#include "teach/challenge/pt-judge.h"
#include "teach/challenge/pt-puzzle.h"

#define SIZE 6
#define MOST_GROUPS 4

static PtContents *
pose (const PtGraph *graph, PtChallengeKind kind, const char *start)
{
  g_autoptr (PtPartition) sides = start != NULL ? partition_from_digits (start) : NULL;
  PtContents *contents = pt_contents_new (graph, NULL);

  contents->challenge = pt_challenge_new (kind, sides);
  return contents;
}

/* Returns: (nullable): the partition whose groups are the digits of @code, or NULL after the last.
 */
static PtPartition *
decode (guint code, guint base)
{
  guint32 groups[SIZE];

  for (guint v = 0; v < SIZE; v++, code /= base)
    groups[v] = code % base;
  return code == 0 ? pt_partition_new (SIZE, groups) : NULL;
}

#define FOR_ALL(answer, base)                                                                      \
  for (guint code = 0; ((answer) = decode (code, base)) != NULL;                                   \
       pt_partition_unref (answer), code++)

static void
check_partition (const PtContents *contents,
                 const PtJudgement *judgement,
                 const gint64 *least,
                 gint64 limit)
{
  guint np = judgement->n_groups, fewest = 1;
  gboolean is_least = judgement->tk == least[np];

  if (contents->challenge->kind == PT_CHALLENGE_BEST)
    {
      g_assert_cmpint (judgement->rating, ==,
                       np != contents->target_groups ? PT_RATING_INVALID
                       : is_least                    ? PT_RATING_BEST_ON_COUNT
                                                     : PT_RATING_FITS);
      g_assert_cmpint (judgement->is_solved, ==, judgement->rating == PT_RATING_BEST_ON_COUNT);
      return;
    }
  while (least[fewest] > limit)
    fewest++;
  g_assert_cmpint (judgement->rating, ==,
                   judgement->tk > limit ? PT_RATING_MISSES
                   : np == fewest        ? PT_RATING_FEWEST
                   : is_least            ? PT_RATING_BEST_ON_COUNT
                                         : PT_RATING_FITS);
  g_assert_cmpint (judgement->is_solved, ==, judgement->rating == PT_RATING_FEWEST);
}

static void
check_all_partitions (PtContents *contents)
{
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (contents);
  gint64 least[MOST_GROUPS + 1] = { 0, G_MAXINT64, G_MAXINT64, G_MAXINT64, G_MAXINT64 };
  g_autoptr (PtSolution) solution = pt_solution_find (contents, NULL, NULL);
  PtPartition *answer;

  FOR_ALL (answer, MOST_GROUPS)
  {
    g_autoptr (PtLoads) loads = pt_loads_new (graph, answer);

    least[loads->n_used] = MIN (least[loads->n_used], loads->tk);
  }
  FOR_ALL (answer, MOST_GROUPS)
  {
    g_autoptr (PtJudgement) judgement = pt_judge (contents, solution, answer);

    check_partition (contents, judgement, least, pt_ticks_limit (graph, contents->target));
  }
}

static void
test_partitions (void)
{
  g_autoptr (PtTopology) machine = machine_of_speeds ((guint32[]){ 100, 200, 50, 100 }, 4);

  for (guint seed = 0; seed < oracle_count (12); seed++)
    {
      PtPuzzleRecipe recipe = { seed % 2, SIZE, seed, .machine = seed % 3 == 2 ? machine : NULL };
      g_autoptr (PtContents) contents = pt_puzzle_generate (&recipe);

      if (seed % 3 == 1)
        contents->cost = 0.5;
      check_all_partitions (contents);
    }
}

static void
test_swaps (void)
{
  for (guint seed = 0; seed < oracle_count (30); seed++)
    {
      g_autoptr (PtContents) drawn = pt_puzzle_generate (&(PtPuzzleRecipe){ 0, SIZE, seed });
      g_autoptr (PtContents) contents = pose (drawn->graph, PT_CHALLENGE_SWAP, "121122");
      g_autoptr (PtSolution) solution = pt_solution_find (contents, NULL, NULL);
      gint64 lowest = G_MAXINT64, highest_right = 0, lowest_wrong = G_MAXINT64;
      g_autoptr (PtLoads) before = pt_loads_new (drawn->graph, contents->challenge->start);
      guint n_swaps = 0;
      PtPartition *answer;

      FOR_ALL (answer, 2)
      {
        g_autoptr (PtJudgement) judgement = pt_judge (contents, solution, answer);
        g_autoptr (PtLoads) after = pt_loads_new (drawn->graph, answer);

        if (judgement->rating == PT_RATING_INVALID)
          continue;
        n_swaps++;
        g_assert_cmpint (judgement->gain, ==, before->cut - after->cut);
        lowest = MIN (lowest, after->cut);
        if (judgement->is_solved)
          highest_right = MAX (highest_right, after->cut);
        else
          lowest_wrong = MIN (lowest_wrong, after->cut);
      }
      g_assert_cmpuint (n_swaps, ==, 9);
      g_assert_cmpint (highest_right, ==, lowest);
      g_assert_cmpint (lowest_wrong, >, lowest);
    }
}

/* Returns: whether no set within @limit holds two of @picks. */
static gboolean
is_proof (const Oracle *oracle, gint64 limit, guint picks)
{
  for (guint set = 0; set < 1U << SIZE; set++)
    if (oracle->load[set] <= limit && __builtin_popcount (set & picks) >= 2)
      return FALSE;
  return __builtin_popcount (picks) >= 2;
}

static void
test_proofs (void)
{
  for (guint seed = 0; seed < oracle_count (20); seed++)
    {
      g_autoptr (PtContents) contents =
          pt_puzzle_generate (&(PtPuzzleRecipe){ PT_CHALLENGE_PROOF, SIZE, seed });
      g_autoptr (Oracle) oracle = oracle_new_for_graph (pt_graph_ref (contents->graph));
      g_autoptr (PtSolution) solution = pt_solution_find (contents, NULL, NULL);
      gint64 limit = pt_ticks_limit (contents->graph, contents->target);
      PtPartition *answer;

      FOR_ALL (answer, 2)
      {
        g_autoptr (PtJudgement) judgement = pt_judge (contents, solution, answer);

        g_assert_cmpint (judgement->rating >= PT_RATING_FITS, ==, is_proof (oracle, limit, code));
        g_assert_cmpint (judgement->is_solved, ==,
                         is_proof (oracle, limit, code) &&
                             judgement->n_groups == oracle_fewest (oracle, limit));
      }
    }
}

static PtJudgement *
judge_digits (const PtContents *contents, const PtSolution *solution, const char *digits)
{
  g_autoptr (PtPartition) written = partition_from_digits (digits);
  g_autoptr (PtPartition) answer = pt_challenge_dup_written_answer (contents, written);

  return pt_judge (contents, solution, answer);
}

static void
assert_rated (const PtContents *contents,
              const PtSolution *solution,
              const char *digits,
              PtRating rating,
              gboolean is_solved)
{
  g_autoptr (PtJudgement) judgement = judge_digits (contents, solution, digits);

  g_assert_cmpint (judgement->rating, ==, rating);
  g_assert_cmpint (judgement->is_solved, ==, is_solved);
}

static void
test_easy_kinds (void)
{
  g_autoptr (PtGraph) graph = graph_six ();
  g_autoptr (PtContents) use = pose (graph, PT_CHALLENGE_USE, NULL);
  g_autoptr (PtContents) meet = pose (graph, PT_CHALLENGE_MEET, NULL);
  g_autoptr (PtSolution) used = NULL;
  g_autoptr (PtSolution) met = NULL;

  use->target_groups = 2;
  meet->target = 1.5;
  used = pt_solution_find (use, NULL, NULL);
  met = pt_solution_find (meet, NULL, NULL);
  assert_rated (use, used, "111111", PT_RATING_INVALID, FALSE);
  assert_rated (use, used, "131111", PT_RATING_FITS, TRUE);
  assert_rated (meet, met, "121111", PT_RATING_MISSES, FALSE);
  assert_rated (meet, met, "112233", PT_RATING_BEST_ON_COUNT, TRUE);
}

static void
test_unproven_is_never_best (void)
{
  g_autoptr (PtGraph) graph = graph_six ();
  g_autoptr (PtContents) contents = pose (graph, PT_CHALLENGE_FEWEST, NULL);
  g_autoptr (PtPartition) found = partition_from_digits ("112233");
  g_autoptr (PtSolution) solution = pt_solution_new (found, FALSE);

  assert_rated (contents, solution, "112233", PT_RATING_BEST_FOUND, TRUE);
}

static void
test_pins_and_paper (void)
{
  g_autoptr (PtGraph) graph = graph_six ();
  g_autoptr (PtContents) contents = pose (graph, PT_CHALLENGE_SWAP, "112122");
  g_autoptr (PtSolution) solution = pt_solution_find (contents, NULL, NULL);
  g_autoptr (PtSolution) locked = NULL;

  assert_rated (contents, solution, "111222", PT_RATING_RIGHT, TRUE);
  assert_rated (contents, solution, "222111", PT_RATING_RIGHT, TRUE);
  assert_rated (contents, solution, "221122", PT_RATING_RIGHT, TRUE);
  assert_rated (contents, solution, "112123", PT_RATING_INVALID, FALSE);

  pt_contents_set_pins (contents, (guint32[]){ PT_NONE, PT_NONE, 1, PT_NONE, PT_NONE, PT_NONE });
  locked = pt_solution_find (contents, NULL, NULL);
  g_assert_cmpuint (locked->answer->group[2], ==, 1);
  assert_rated (contents, locked, "212112", PT_RATING_MISSES, FALSE);
  assert_rated (contents, locked, "111222", PT_RATING_INVALID, FALSE);
}

static void
assert_refused (const PtContents *contents, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (pt_solution_find (contents, NULL, &error));
  g_assert_true (g_pattern_match_simple (pattern, error->message));
}

static void
test_refusals (void)
{
  g_autoptr (PtGraph) graph = graph_six ();
  g_autoptr (PtGraph) mesh = graph_mesh (9, 9);
  g_autoptr (PtContents) fewest = pose (graph, PT_CHALLENGE_FEWEST, NULL);
  g_autoptr (PtContents) best = pose (graph, PT_CHALLENGE_BEST, NULL);
  g_autoptr (PtContents) swap = pose (graph, PT_CHALLENGE_SWAP, "111111");
  g_autoptr (PtContents) proof = pose (graph, PT_CHALLENGE_PROOF, NULL);
  g_autoptr (PtContents) large = pose (mesh, PT_CHALLENGE_PROOF, NULL);

  fewest->target = 5;
  proof->target = 1;
  assert_refused (fewest, "?*");
  assert_refused (best, "*how many processors*");
  assert_refused (swap, "*needs two processors*");
  assert_refused (proof, "*nothing to pick*");
  assert_refused (large, "*at most 64 tasks*");
}

/* Returns: (transfer full): @answer after doing what @hint says. */
static PtPartition *
follow (const PtPartition *answer, const char *hint)
{
  guint32 groups[PT_MAX_PUZZLE_SIZE];
  const char *task = strstr (hint, "task ") + strlen ("task ");

  memcpy (groups, answer->group, answer->n_vertices * sizeof *groups);
  groups[*task - 'A'] = g_str_has_prefix (hint, "Move") ? (guint32) (hint[strlen (hint) - 2] - '1')
                                                        : (guint32) g_str_has_prefix (hint, "Pick");
  return pt_partition_new (answer->n_vertices, groups);
}

static void
test_hints_lead_to_the_answer (void)
{
  static const PtChallengeKind kinds[] = { PT_CHALLENGE_FEWEST, PT_CHALLENGE_BEST,
                                           PT_CHALLENGE_PROOF };

  for (guint seed = 0; seed < oracle_count (60); seed++)
    {
      g_autoptr (PtContents) contents =
          pt_puzzle_generate (&(PtPuzzleRecipe){ kinds[seed % 3], 10, seed });
      g_autoptr (PtSolution) solution = pt_solution_find (contents, NULL, NULL);
      g_autoptr (PtPartition) answer = NULL;
      PtRandom random = { seed };
      guint32 groups[10];

      for (guint v = 0; v < 10; v++)
        groups[v] = pt_random_below (&random, 2 + seed % 5);
      answer = pt_partition_new (10, groups);
      for (guint step = 0;; step++)
        {
          g_autoptr (PtJudgement) judgement = pt_judge (contents, solution, answer);
          g_autofree char *hint = pt_challenge_dup_hint (contents, solution, answer, PT_HINT_MOVE);
          g_autoptr (PtPartition) before = NULL;

          if (judgement->is_solved)
            break;
          g_assert_cmpuint (step, <, 15);
          before = answer;
          answer = follow (before, hint);
        }
    }
}

static void
test_documents (void)
{
  g_autoptr (PtGraph) graph = graph_six ();
  g_autoptr (PtContents) posed = pose (graph, PT_CHALLENGE_SWAP, "112122");
  g_autoptr (PtContents) plain = pt_contents_new (graph, NULL);
  g_autoptr (PtDocument) document = pt_document_new (plain);
  g_autoptr (PtContents) again = NULL;
  g_autoptr (GBytes) bytes = NULL;

  posed->challenge->instructions = g_strdup ("<b>\"Look\"</b>\n");
  pt_document_set_challenge (document, posed->challenge);
  pt_document_set_vertex_weight (document, 0, 99);
  pt_document_set_target (document, 3);
  bytes = pt_contents_write (pt_document_get_contents (document));
  again = pt_contents_read (bytes, "a.partita", NULL);
  g_assert_true (pt_contents_equal (again, posed));
  g_assert_nonnull (g_strstr_len (g_bytes_get_data (bytes, NULL), 60, "\"version\": 2"));

  pt_document_undo (document);
  g_assert_null (pt_document_get_challenge (document));
  pt_document_redo (document);
  g_assert_true (pt_challenge_equal (pt_document_get_challenge (document), posed->challenge));
}

static void
test_bad_documents (void)
{
  static const char *const cases[][2] = {
    { "{}", "*kind*" },
    { "{\"kind\": \"riddle\"}", "*“riddle” is no kind*" },
    { "{\"kind\": \"swap\"}", "*start*" },
    { "{\"kind\": \"swap\", \"start\": [1]}", "*a 1 or a 2*" },
    { "{\"kind\": \"swap\", \"start\": [1, 3]}", "*a 1 or a 2*" },
    { "{\"kind\": \"swap\", \"start\": [1, 2, 2, 2]}", "*a 1 or a 2*" },
    { "7", "*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "{\"format\": \"partita\", \"version\": 2, \"weights\": [1, 1],\n\"challenge\": %s}",
          cases[i][0]);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (GError) error = NULL;

      g_assert_null (pt_contents_read (bytes, "a.partita", &error));
      g_assert_cmpuint (pt_error_get_line (error), ==, 2);
      g_assert_true (g_pattern_match_simple (cases[i][1], error->message));
    }
}

static void
test_solution_is_saved (void)
{
  g_autoptr (PtGraph) graph = graph_six ();
  g_autoptr (PtContents) contents = pose (graph, PT_CHALLENGE_FEWEST, NULL);
  g_autoptr (PtContents) other = pose (graph, PT_CHALLENGE_SWAP, "112122");
  g_autoptr (PtSolution) solution = pt_solution_find (contents, NULL, NULL);
  g_autoptr (PtJsonWriter) out = pt_json_writer_new ();
  g_auto (PtJsonReader) reader = { 0 };
  g_autoptr (PtSolution) again = NULL;
  g_autoptr (GBytes) bytes = NULL;

  pt_solution_write (solution, out, NULL);
  bytes = pt_json_writer_finish (out);
  pt_json_reader_init (&reader, bytes, "key");
  again = pt_solution_read (&reader, contents);
  g_assert_no_error (reader.error);
  g_assert_true (again->is_proven && pt_partition_equal (again->answer, solution->answer));
  g_assert_cmpint (pt_solution_get_least_tk (again, 2), ==, 19);

  reader.at = reader.start;
  pt_solution_unref (pt_solution_read (&reader, other));
  g_assert_error (reader.error, PT_ERROR, PT_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/judge/swaps", test_swaps);
  g_test_add_func ("/judge/proofs", test_proofs);
  g_test_add_func ("/judge/easy-kinds", test_easy_kinds);
  g_test_add_func ("/judge/unproven-is-never-best", test_unproven_is_never_best);
  g_test_add_func ("/judge/pins-and-paper", test_pins_and_paper);
  g_test_add_func ("/judge/refusals", test_refusals);
  g_test_add_func ("/judge/hints-lead-to-the-answer", test_hints_lead_to_the_answer);
  g_test_add_func ("/judge/documents", test_documents);
  g_test_add_func ("/judge/bad-documents", test_bad_documents);
  g_test_add_func ("/judge/solution-is-saved", test_solution_is_saved);
  g_test_add_func ("/judge/partitions", test_partitions);
  return g_test_run ();
}
