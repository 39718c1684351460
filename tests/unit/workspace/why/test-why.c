#include <string.h>

#include "../fixture.h"
#include "base/pt-job.h"
#include "workspace/why/pt-why.h"

static const PtProof *
wait_for_proof (PtWhy *why)
{
  while (pt_why_is_seeking (why))
    g_main_context_iteration (NULL, TRUE);
  return pt_why_get_walkthrough (why)->explanation->proof;
}

static void
assert_claim (PtWhy *why, guint asked, PtClaimKind kind, guint n_groups, gint64 limit)
{
  const PtProof *proof;

  pt_why_ask (why, asked);
  proof = wait_for_proof (why);
  g_assert_cmpint (proof->claim.kind, ==, kind);
  g_assert_cmpint (proof->claim.limit, ==, limit);
  if (kind != PT_CLAIM_UNREACHABLE)
    g_assert_cmpuint (proof->claim.n_groups, ==, n_groups);
  g_assert_false (pt_proof_leaves_gap (proof));
}

static void
assert_closed (PtWhy *why)
{
  g_assert_false (pt_why_is_open (why));
  pt_job_wait_for_all ();
  g_assert_null (pt_why_get_walkthrough (why));
  g_assert_null (pt_why_get_illustration (why));
  g_assert_null (pt_why_get_trial (why));
  g_assert_null (pt_why_get_remark (why));
  g_assert_null (pt_why_list_pictures (why));
}

static void
test_each_verdict_has_its_claim (void)
{
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());
  g_autoptr (PtWhy) why = pt_why_new (workspace);

  assert_claim (why, 0, PT_CLAIM_TOO_FEW, 2, 18);
  assign (workspace, "111222");
  assert_claim (why, 0, PT_CLAIM_LEAST_TK, 2, 18);
  assert_claim (why, 4, PT_CLAIM_LEAST_TK, 4, 16);

  pt_workspace_set_target (workspace, 3, FALSE);
  assert_claim (why, 0, PT_CLAIM_UNREACHABLE, 0, 12);
  solve (workspace, PT_METHOD_AUTOMATIC);
  assert_claim (why, 0, PT_CLAIM_UNREACHABLE, 0, 12);

  pt_workspace_set_target_groups (workspace, 5, FALSE);
  assert_claim (why, 0, PT_CLAIM_LEAST_TK, 5, 15);
}

static void
test_it_need_not_wait_for_the_curve (void)
{
  g_autoptr (PtDocument) document = document_six (FALSE);
  g_autoptr (PtWorkspace) workspace = pt_workspace_new ();
  g_autoptr (PtWhy) why = pt_why_new (workspace);

  pt_workspace_set_document (workspace, document);
  assert_claim (why, 0, PT_CLAIM_TOO_FEW, 2, 18);
}

static void
count_call (guint *count)
{
  (*count)++;
}

static void
test_a_trial_changes_nothing (void)
{
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());
  g_autoptr (PtWhy) why = pt_why_new (workspace);
  guint n_changes = 0;

  g_signal_connect_swapped (workspace, "changed", G_CALLBACK (count_call), &n_changes);
  g_signal_connect_swapped (workspace, "notify", G_CALLBACK (count_call), &n_changes);
  assert_claim (why, 0, PT_CLAIM_TOO_FEW, 2, 18);
  pt_why_set_step (why, -1);
  g_assert_null (pt_why_get_trial (why));
  pt_why_set_step (why, G_MAXINT);
  g_assert_cmpuint (pt_why_get_step (why), ==, pt_why_get_n_steps (why) - 1);

  pt_why_select (why, PT_SELECT_ADD, (guint32[]){ 0, 1, 2 }, 3);
  g_assert_nonnull (strstr (pt_why_get_trial (why)->outcome, "over the limit"));
  pt_why_select (why, PT_SELECT_TOGGLE, (guint32[]){ 2 }, 1);
  g_assert_nonnull (strstr (pt_why_get_trial (why)->outcome, "do not beat it"));

  /* A click on an earlier step neither leaves it nor changes what was picked. */
  pt_why_set_step (why, 1);
  pt_why_select (why, PT_SELECT_TOGGLE, (guint32[]){ 2 }, 1);
  g_assert_cmpuint (pt_why_get_step (why), ==, 1);
  pt_why_set_step (why, G_MAXINT);
  g_assert_cmpuint (pt_why_get_trial (why)->illustration->members->len, ==, 2);

  pt_why_close (why);
  assert_closed (why);
  g_assert_cmpuint (n_changes, ==, 0);
  g_signal_handlers_disconnect_by_data (workspace, &n_changes);
}

static void
test_an_edit_drops_it (void)
{
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());
  g_autoptr (PtWhy) why = pt_why_new (workspace);

  pt_why_ask (why, 0);
  pt_workspace_set_cost (workspace, 2, FALSE);
  assert_closed (why);

  pt_why_ask (why, 0);
  wait_for_proof (why);
  pt_document_undo (pt_workspace_get_document (workspace));
  assert_closed (why);
}

static void
test_stop_leaves_a_true_claim (void)
{
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());
  g_autoptr (PtWhy) why = pt_why_new (workspace);

  pt_why_ask (why, 0);
  pt_why_stop (why);
  g_assert_cmpuint (wait_for_proof (why)->claim.n_groups, ==, 2);
  g_assert_nonnull (pt_why_get_illustration (why));
}

static void
test_it_is_hidden_with_the_answers (void)
{
  g_autoptr (PtDocument) exercise = document_six (TRUE);
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());
  g_autoptr (PtWhy) why = pt_why_new (workspace);

  assert_claim (why, 0, PT_CLAIM_TOO_FEW, 2, 18);
  pt_workspace_set_answers_hidden (workspace, TRUE);
  assert_closed (why);
  pt_why_ask (why, 2);
  assert_closed (why);

  pt_workspace_set_answers_hidden (workspace, FALSE);
  pt_why_ask (why, 0);
  pt_workspace_set_document (workspace, exercise);
  assert_closed (why);
  pt_why_ask (why, 0);
  assert_closed (why);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/why/claims", test_each_verdict_has_its_claim);
  g_test_add_func ("/why/before-the-curve", test_it_need_not_wait_for_the_curve);
  g_test_add_func ("/why/trial", test_a_trial_changes_nothing);
  g_test_add_func ("/why/edit", test_an_edit_drops_it);
  g_test_add_func ("/why/stop", test_stop_leaves_a_true_claim);
  g_test_add_func ("/why/hidden", test_it_is_hidden_with_the_answers);
  status = g_test_run ();
  pt_job_wait_for_all ();
  return status;
}
