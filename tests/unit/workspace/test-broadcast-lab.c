#include "base/pt-job.h"
#include "broadcast/pt-captions.h"
#include "fixture.h"
#include "model/machine/pt-topology-examples.h"
#include "workspace/pages/pt-broadcast-lab.h"

static const PtBroadcastResult *
plan (PtBroadcastLab *lab)
{
  pt_job_wait_for_all ();
  return pt_broadcast_lab_get_result (lab);
}

static void
test_only_the_last_request_is_answered (void)
{
  g_autoptr (PtBroadcastLab) lab = pt_broadcast_lab_new ();
  PtCosts costs = pt_costs_get_default ();

  costs.bytes = 1024;
  for (guint root = 0; root <= 5; root++)
    pt_broadcast_lab_set_root (lab, root);
  pt_broadcast_lab_set_root (lab, 12);
  pt_broadcast_lab_set_costs (lab, &costs);
  g_assert_cmpint (plan (lab)->replay->schedule->completion, ==, 11354352);
  g_assert_cmpint (plan (lab)->rivals.rival[PT_BROADCAST_FLAT].completion, ==, 14176000);
  g_assert_true (plan (lab)->rivals.rival[PT_BROADCAST_OPTIMAL].is_timed);
}

static void
test_an_algorithm_gives_way_beyond_its_limit (void)
{
  g_autoptr (PtBroadcastLab) lab = pt_broadcast_lab_new ();
  g_autoptr (PtTopology) eight_sites = pt_topology_new_eight_sites ();

  pt_broadcast_lab_set_algorithm (lab, PT_BROADCAST_OPTIMAL);
  pt_broadcast_lab_show_grid (lab, eight_sites, "");
  g_assert_cmpint (plan (lab)->replay->schedule->algorithm, ==, PT_BROADCAST_MULTILEVEL);
  g_assert_false (plan (lab)->rivals.rival[PT_BROADCAST_OPTIMAL].is_timed);
}

static void
follow (PtWorkspace *workspace, PtChange changes, PtBroadcastLab *lab)
{
  pt_broadcast_lab_follow (lab, workspace);
}

static PtBroadcastLab *
lab_for (PtWorkspace *workspace)
{
  PtBroadcastLab *lab = pt_broadcast_lab_new ();

  pt_broadcast_lab_follow (lab, workspace);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (follow), lab, 0);
  return lab;
}

static void
test_an_edit_of_an_old_picture_is_dropped (void)
{
  g_autoptr (PtWorkspace) workspace = pt_workspace_new ();
  g_autoptr (PtBroadcastLab) lab = lab_for (workspace);
  const PtReplay *shown = plan (lab)->replay;

  pt_broadcast_lab_edit (lab, shown, &(PtTopologyEdit){ PT_EDIT_REMOVE_RANK, 11 });
  pt_broadcast_lab_edit (lab, shown, &(PtTopologyEdit){ PT_EDIT_REMOVE_RANK, 10 });
  g_assert_cmpuint (plan (lab)->replay->topology->n_ranks, ==, 11);
}

static void
test_only_an_edit_gives_the_document_a_machine (void)
{
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());
  g_autoptr (PtBroadcastLab) lab = lab_for (workspace);
  g_autoptr (PtTopology) eight_sites = pt_topology_new_eight_sites ();
  g_autoptr (PtTopology) paper = pt_topology_new_paper ();

  pt_broadcast_lab_choose_grid (lab, eight_sites, "");
  pt_broadcast_lab_set_root (lab, 5);
  g_assert_null (pt_workspace_get_machine (workspace));

  pt_broadcast_lab_edit (lab, plan (lab)->replay, &(PtTopologyEdit){ PT_EDIT_REMOVE_RANK, 1 });
  g_assert_cmpuint (pt_workspace_get_machine (workspace)->n_ranks, ==, 31);
  g_assert_cmpuint (plan (lab)->replay->schedule->root, ==, 4);

  pt_broadcast_lab_choose_grid (lab, paper, "");
  g_assert_true (pt_topology_equal (pt_workspace_get_machine (workspace), paper));
  pt_document_undo (pt_workspace_get_document (workspace));
  pt_document_undo (pt_workspace_get_document (workspace));
  g_assert_null (pt_workspace_get_machine (workspace));
  g_assert_true (plan (lab)->replay->topology == eight_sites);
}

static void
test_ranks_in_use_keep_their_numbers (void)
{
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());
  g_autoptr (PtBroadcastLab) lab = lab_for (workspace);
  g_autoptr (PtTopology) paper = pt_topology_new_paper ();
  g_autofree char *caption = NULL;

  pt_workspace_set_machine (workspace, paper, NULL);
  assign (workspace, "333399");
  g_assert_cmpuint (plan (lab)->groups[0], ==, PT_NONE);
  g_assert_cmpuint (plan (lab)->groups[8], ==, 8);

  pt_broadcast_lab_set_skips_idle (lab, TRUE);
  caption = pt_replay_dup_caption (plan (lab)->replay, 1);
  g_assert_cmpstr (caption, ==, "Send 1 of 1: P2 to P8 · Wide area");
  pt_broadcast_lab_set_root (lab, 3);
  g_assert_cmpuint (pt_broadcast_lab_get_root (lab), ==, 8);
}

static void
test_processors_keep_their_groups (void)
{
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());
  g_autoptr (PtBroadcastLab) lab = lab_for (workspace);

  assign (workspace, "424242");
  pt_broadcast_lab_show_partition (lab);
  g_assert_cmpuint (plan (lab)->replay->schedule->n_on_level[PT_LEVEL_WIDE_AREA], ==, 1);
  g_assert_cmpmem (plan (lab)->groups, 2 * sizeof (guint32), ((guint32[]){ 1, 3 }),
                   2 * sizeof (guint32));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/broadcast-lab/only-the-last-request-is-answered",
                   test_only_the_last_request_is_answered);
  g_test_add_func ("/broadcast-lab/an-algorithm-gives-way-beyond-its-limit",
                   test_an_algorithm_gives_way_beyond_its_limit);
  g_test_add_func ("/broadcast-lab/an-edit-of-an-old-picture-is-dropped",
                   test_an_edit_of_an_old_picture_is_dropped);
  g_test_add_func ("/broadcast-lab/processors-keep-their-groups",
                   test_processors_keep_their_groups);
  g_test_add_func ("/broadcast-lab/adoption", test_only_an_edit_gives_the_document_a_machine);
  g_test_add_func ("/broadcast-lab/ranks-in-use", test_ranks_in_use_keep_their_numbers);
  return g_test_run ();
}
