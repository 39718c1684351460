#include "../fixture.h"
#include "base/pt-job.h"
#include "workspace/learning/pt-practice.h"
#include "workspace/learning/pt-quiz.h"
#include "workspace/why/pt-why.h"

static void
open_contents (PtWorkspace *workspace, const PtContents *contents)
{
  g_autoptr (PtDocument) document = pt_document_new (contents);

  pt_workspace_set_document (workspace, document);
}

static PtWorkspace *
pose_six (PtChallengeKind kind, double target, gboolean is_exercise)
{
  g_autoptr (PtDocument) six = document_six (is_exercise);
  g_autoptr (PtContents) contents = pt_contents_copy (pt_document_get_contents (six));
  g_autoptr (PtPartition) sides = partition_from_digits ("112122");
  g_autoptr (PtPartition) blank = NULL;
  PtWorkspace *workspace = pt_workspace_new ();

  contents->target = target;
  contents->challenge = pt_challenge_new (kind, sides);
  contents->challenge->conclusion = g_strdup ("Well done.");
  blank = pt_challenge_dup_blank (contents);
  pt_contents_set_partition (contents, blank);
  open_contents (workspace, contents);
  pt_job_wait_for_all ();
  return workspace;
}

static void
assert_hidden (PtWorkspace *workspace, gboolean hidden)
{
  g_assert_cmpint (pt_workspace_get_answers_hidden (workspace), ==, hidden);
  g_assert_cmpint (pt_workspace_get_curve (workspace)->points->len == 0, ==, hidden);
  g_assert_cmpint (pt_workspace_allows (workspace, PT_ALLOW_METHODS), ==, !hidden);
  g_assert_cmpint (pt_why_can_ask (workspace), ==, !hidden);
}

static void
test_check (void)
{
  g_autoptr (PtWorkspace) workspace = pose_six (PT_CHALLENGE_FEWEST, 2, FALSE);
  PtQuiz *quiz = pt_workspace_get_quiz (workspace);

  assign (workspace, "111222");
  g_assert_null (pt_quiz_get_judgement (quiz));
  pt_quiz_check (quiz);
  g_assert_cmpint (pt_quiz_get_judgement (quiz)->rating, ==, PT_RATING_MISSES);
  assert_hidden (workspace, TRUE);

  assign (workspace, "112233");
  g_assert_null (pt_quiz_get_judgement (quiz));
  pt_quiz_check (quiz);
  g_assert_cmpint (pt_quiz_get_state (quiz), ==, PT_QUIZ_SOLVED);
  g_assert_cmpstr (pt_quiz_get_remark (quiz), ==, "Well done.");
  assert_hidden (workspace, FALSE);
  g_assert_false (pt_workspace_allows (workspace, PT_ALLOW_EDIT));
  g_assert_false (pt_workspace_has_own_work (workspace));

  assign (workspace, "2");
  g_assert_cmpint (pt_quiz_get_judgement (quiz)->rating, ==, PT_RATING_MISSES);
  g_assert_cmpint (pt_quiz_get_state (quiz), ==, PT_QUIZ_SOLVED);
}

static void
test_hints_and_giving_up (void)
{
  static const char *const hints[] = { "A message*", "3 processors can finish in 18.",
                                       "Move task*" };
  g_autoptr (PtWorkspace) workspace = pose_six (PT_CHALLENGE_FEWEST, 2, FALSE);
  PtQuiz *quiz = pt_workspace_get_quiz (workspace);

  for (guint i = 0; i < G_N_ELEMENTS (hints); i++)
    {
      g_assert_false (pt_quiz_is_out_of_hints (quiz));
      pt_quiz_hint (quiz);
      g_assert_true (g_pattern_match_simple (hints[i], pt_quiz_get_remark (quiz)));
    }
  g_assert_true (pt_quiz_is_out_of_hints (quiz));
  assign (workspace, "2");
  g_assert_null (pt_quiz_get_remark (quiz));
  g_assert_false (pt_quiz_is_out_of_hints (quiz));

  pt_quiz_give_up (quiz);
  g_assert_cmpint (pt_quiz_get_state (quiz), ==, PT_QUIZ_GIVEN_UP);
  g_assert_cmpint (pt_workspace_get_loads (workspace)->tk, ==, 18);
  assert_hidden (workspace, FALSE);
}

static void
test_picks (void)
{
  g_autoptr (PtWorkspace) workspace = pose_six (PT_CHALLENGE_SWAP, 2, FALSE);
  g_autoptr (PtPartition) swapped = partition_from_digits ("111222");
  PtQuiz *quiz = pt_workspace_get_quiz (workspace);

  /* A second pick on the same side replaces the first, and a second swap the first. */
  for (const char *name = "BAFCD"; *name != '\0'; name++)
    pt_quiz_pick (quiz, *name - 'A');
  g_assert_true (pt_partition_equal (pt_workspace_get_partition (workspace), swapped));
  pt_quiz_check (quiz);
  g_assert_cmpint (pt_quiz_get_state (quiz), ==, PT_QUIZ_SOLVED);
}

static void
test_homework (void)
{
  g_autoptr (PtWorkspace) workspace = pose_six (PT_CHALLENGE_FEWEST, 2, TRUE);
  PtQuiz *quiz = pt_workspace_get_quiz (workspace);
  g_autofree char *over = NULL, *within = NULL;

  assign (workspace, "111122");
  over = pt_quiz_dup_status (quiz);
  g_assert_cmpstr (over, ==, "Processor 1 takes 27, which is over the limit of 18.");
  assign (workspace, "112233");
  within = pt_quiz_dup_status (quiz);
  g_assert_cmpstr (within, ==, "3 processors finish in 18, within the limit of 18.");
  pt_quiz_check (quiz);
  pt_quiz_hint (quiz);
  pt_quiz_give_up (quiz);
  pt_document_set_challenge (pt_workspace_get_document (workspace), NULL);
  g_assert_cmpint (pt_quiz_get_state (quiz), ==, PT_QUIZ_HOMEWORK);
  g_assert_null (pt_quiz_get_judgement (quiz));
  g_assert_null (pt_quiz_get_remark (quiz));
  g_assert_true (pt_workspace_has_own_work (workspace));
  assert_hidden (workspace, TRUE);
}

static void
test_unlocking (void)
{
  g_autoptr (PtWorkspace) workspace = pose_six (PT_CHALLENGE_FEWEST, 2, FALSE);
  PtDocument *document = pt_workspace_get_document (workspace);

  pt_workspace_toggle_pins (workspace, (guint32[]){ 0 }, 1);
  g_assert_null (pt_document_get_pins (document));
  pt_document_set_challenge (document, NULL);
  g_assert_true (pt_workspace_allows (workspace, PT_ALLOW_EDIT));
  solve (workspace, PT_METHOD_AUTOMATIC);
  assert_hidden (workspace, FALSE);

  while (pt_document_can_undo (document))
    pt_document_undo (document);
  pt_job_wait_for_all ();
  g_assert_cmpint (pt_quiz_get_state (pt_workspace_get_quiz (workspace)), ==, PT_QUIZ_OPEN);
  assert_hidden (workspace, TRUE);
}

static void
test_without_an_answer (void)
{
  g_autoptr (PtWorkspace) workspace = pose_six (PT_CHALLENGE_FEWEST, 5, FALSE);
  PtQuiz *quiz = pt_workspace_get_quiz (workspace);

  assign (workspace, "12");
  g_assert_cmpint (pt_quiz_get_state (quiz), ==, PT_QUIZ_BROKEN);
  g_assert_nonnull (pt_quiz_get_remark (quiz));
}

static void
solve_shown (PtWorkspace *workspace)
{
  g_autoptr (PtSolution) solution = NULL;

  pt_job_wait_for_all ();
  solution = pt_solution_find (pt_document_get_contents (pt_workspace_get_document (workspace)),
                               NULL, NULL);
  pt_workspace_set_partition (workspace, solution->answer);
  pt_quiz_check (pt_workspace_get_quiz (workspace));
  g_assert_cmpint (pt_quiz_get_state (pt_workspace_get_quiz (workspace)), ==, PT_QUIZ_SOLVED);
}

static void
assert_progress (PtPractice *practice, guint level, guint present, guint n_solved)
{
  g_assert_cmpuint (pt_practice_get_present (practice, level).number, ==, present);
  g_assert_cmpuint (pt_practice_count_solved (practice, level), ==, n_solved);
}

static void
test_progress (void)
{
  g_autoptr (PtWorkspace) workspace = pt_workspace_new ();
  g_autoptr (PtPractice) practice = pt_practice_new (workspace);
  g_autoptr (PtPractice) later = pt_practice_new (workspace);

  g_signal_connect_swapped (practice, "ready", G_CALLBACK (open_contents), workspace);
  for (guint level = 0; level < PT_N_PRACTICE_LEVELS; level++)
    {
      pt_practice_start (practice, pt_practice_get_present (practice, level));
      solve_shown (workspace);
      assert_progress (practice, level, 2, 1);
    }

  /* One that is solved again, given up or skipped does not count. */
  pt_practice_start (practice, (PtPuzzleId){ 0, 1 });
  solve_shown (workspace);
  pt_practice_next (practice);
  pt_job_wait_for_all ();
  assert_progress (practice, 0, 2, 1);
  pt_quiz_give_up (pt_workspace_get_quiz (workspace));
  pt_practice_next (practice);
  pt_job_wait_for_all ();
  pt_practice_next (practice);
  solve_shown (workspace);

  g_object_bind_property (practice, "progress", later, "progress", G_BINDING_SYNC_CREATE);
  assert_progress (later, 0, 5, 2);
  pt_job_wait_for_all ();
}

static void
test_the_machine_is_worth_using (void)
{
  for (PtPuzzleId id = { PT_N_PRACTICE_LEVELS - 1, 1 }; id.number <= 60; id.number++)
    {
      g_autoptr (PtContents) puzzle = pt_practice_generate (id);
      g_autoptr (PtSolution) solution = pt_solution_find (puzzle, NULL, NULL);
      g_autoptr (PtJudgement) best = pt_judge (puzzle, solution, solution->answer);
      g_autoptr (PtJudgement) alone = pt_judge (puzzle, solution, puzzle->partition);

      g_assert_cmpint (best->tk, <, alone->tk);
    }
}

static void
test_numbers (void)
{
  static const char *const good[] = { "2-17", " 2 – 17 ", "Puzzle 2.17", "２－１７", "02/017" };
  static const char *const bad[] = { "",    "17",     "0-1",           "8-1",
                                     "2-0", "2-17-1", "2-99999999999", "\xff" };
  PtPuzzleId id;

  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (pt_puzzle_id_parse (good[i], &id));
      g_assert_true (id.level == 1 && id.number == 17);
    }
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (pt_puzzle_id_parse (bad[i], &id));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/quiz/check", test_check);
  g_test_add_func ("/quiz/hints-and-giving-up", test_hints_and_giving_up);
  g_test_add_func ("/quiz/picks", test_picks);
  g_test_add_func ("/quiz/homework", test_homework);
  g_test_add_func ("/quiz/unlocking", test_unlocking);
  g_test_add_func ("/quiz/without-an-answer", test_without_an_answer);
  g_test_add_func ("/practice/progress", test_progress);
  g_test_add_func ("/practice/the-machine-is-worth-using", test_the_machine_is_worth_using);
  g_test_add_func ("/practice/numbers", test_numbers);
  return g_test_run ();
}
