/* The workspace, its verdicts and its readings on a machine. */

#include "base/pt-job.h"
#include "model/machine/pt-topology-examples.h"
#include "model/pt-ticks.h"
#include "support/pt-test-machines.h"
#include "unit/workspace/fixture.h"
#include "workspace/machine/pt-workspace-machine.h"
#include "workspace/pt-workspace-commands.h"
#include "workspace/verdict/pt-readings.h"

static void
set_machine (PtWorkspace *workspace, PtTopology *taken)
{
  g_autoptr (PtTopology) machine = taken;

  pt_workspace_set_machine (workspace, machine, NULL);
  settle (workspace);
}

static PtWorkspace *
six_on (PtTopology *machine)
{
  PtWorkspace *workspace = workspace_for (graph_six ());

  set_machine (workspace, machine);
  return workspace;
}

static double
get_tk (PtWorkspace *workspace)
{
  return pt_ticks_to_time (pt_workspace_get_graph (workspace),
                           pt_workspace_get_loads (workspace)->tk);
}

static void
assert_verdict (PtWorkspace *workspace, const char *pattern)
{
  g_autoptr (PtVerdict) verdict = pt_verdict_new (workspace);
  g_autofree char *text = g_strjoin (" | ", verdict->headline, verdict->status,
                                     verdict->advice->str, verdict->reason, NULL);

  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

static void
test_an_answer_is_found_anew_in_one_step_and_own_work_stays (void)
{
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());

  solve (workspace, PT_METHOD_AUTOMATIC);
  set_machine (workspace, machine_two_boxes ());
  assert_verdict (workspace, "1 processor reaches 2.00× | Fewest possible*");
  pt_document_undo (pt_workspace_get_document (workspace));
  g_assert_null (pt_workspace_get_machine (workspace));
  g_assert_cmpuint (pt_workspace_get_loads (workspace)->n_used, ==, 3);

  assign (workspace, "555111");
  set_machine (workspace, machine_two_boxes ());
  g_assert_cmpfloat (get_tk (workspace), ==, 18 + 5);
}

static void
test_pins_name_ranks_and_follow_them (void)
{
  g_autoptr (PtWorkspace) workspace = six_on (machine_two_boxes ());
  const PtGraph *graph = pt_workspace_get_graph (workspace);
  g_autoptr (PtPartition) slow = pt_partition_new (6, (guint32[]){ 5, 5, 5, 5, 5, 5 });

  pt_workspace_toggle_pins (workspace, (guint32[]){ 0 }, 1);
  settle (workspace);
  g_assert_cmpint (pt_curve_find (pt_workspace_get_curve (workspace), 1)->tk, ==,
                   graph->serial_ticks / 2);
  pt_workspace_set_partition (workspace, slow);
  settle (workspace);
  g_assert_cmpint (pt_curve_find (pt_workspace_get_curve (workspace), 1)->tk, ==,
                   graph->serial_ticks);

  solve (workspace, PT_METHOD_AUTOMATIC);
  g_assert_cmpuint (pt_workspace_get_partition (workspace)->group[0], ==, 5);
  g_assert_true (pt_workspace_edit_machine (
      workspace, &(PtTopologyEdit){ PT_EDIT_SET_CORES, 0, .value = 2 }, NULL));
  settle (workspace);
  g_assert_cmpuint (pt_document_get_pins (pt_workspace_get_document (workspace))[0], ==, 3);
}

static void
test_a_hidden_answer_stays_hidden_when_its_ranks_move (void)
{
  g_autoptr (PtWorkspace) workspace = six_on (machine_two_boxes ());

  pt_workspace_set_target_groups (workspace, 4, FALSE);
  settle (workspace);
  g_assert_cmpuint (pt_workspace_get_loads (workspace)->n_used, ==, 4);
  pt_workspace_set_answers_hidden (workspace, TRUE);
  pt_workspace_edit_machine (workspace, &(PtTopologyEdit){ PT_EDIT_REMOVE_RANK, 0 }, NULL);
  settle (workspace);
  g_assert_cmpuint (pt_workspace_get_loads (workspace)->n_used, ==, 1);
  set_machine (workspace, NULL);
  g_assert_cmpuint (pt_workspace_get_loads (workspace)->n_used, ==, 1);
}

static void
test_the_verdict_knows_the_machine (void)
{
  g_autoptr (PtWorkspace) workspace = six_on (machine_two_boxes ());
  PtReading readings[PT_N_READINGS];

  assign (workspace, "555555");
  pt_workspace_set_target_groups (workspace, 2, FALSE);
  settle (workspace);
  pt_readings_get (workspace, readings);
  g_assert_cmpstr (readings[3].working.text, ==, "3.60 / 4 =");
  g_assert_cmpstr (readings[3].value.text, ==, "90%");

  pt_workspace_set_target_groups (workspace, 1, FALSE);
  assign (workspace, "555555");
  assert_verdict (workspace,
                  "1 processor reaches 1.00× | It can finish sooner | *18*faster processor*");

  set_machine (workspace, pt_topology_new_host (2));
  pt_workspace_set_target_groups (workspace, 5, FALSE);
  g_assert_cmpuint (pt_workspace_get_target_groups (workspace), ==, 2);
  pt_workspace_set_target_groups (workspace, 0, FALSE);
  assign (workspace, "111222");
  settle (workspace);
  assert_verdict (workspace, "* | Target out of reach | No split on this machine beats 1.89×.*");

  set_machine (workspace, machine_two_boxes ());
  solve (workspace, PT_METHOD_EQ2_1);
  assert_verdict (workspace, "*no machine*");
}

static void
test_a_large_graph_changes_machine_on_a_worker (void)
{
  g_autoptr (PtGraph) graph = graph_mesh (135, 135);
  g_autofree PtPoint *points = g_new0 (PtPoint, graph->n_vertices);
  g_autoptr (PtContents) contents = pt_contents_new (graph, points);
  g_autoptr (PtDocument) document = pt_document_new (contents);
  g_autoptr (PtWorkspace) workspace = pt_workspace_new ();
  g_autoptr (PtTopology) machine = machine_two_boxes ();
  g_autoptr (GError) error = NULL;

  pt_workspace_set_document (workspace, document);
  pt_workspace_set_machine (workspace, machine, NULL);
  g_assert_true (pt_workspace_is_busy (workspace));
  while (pt_workspace_is_busy (workspace))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (pt_workspace_get_machine (workspace) == machine);

  pt_workspace_run_command (workspace, &(PtCommand){ PT_COMMAND_UNDO }, NULL, NULL);
  g_assert_false (
      pt_workspace_edit_machine (workspace, &(PtTopologyEdit){ PT_EDIT_ADD_LINE }, &error));
  while (pt_workspace_is_busy (workspace))
    g_main_context_iteration (NULL, TRUE);
  g_assert_null (pt_workspace_get_machine (workspace));
  g_object_run_dispose (G_OBJECT (workspace));
  pt_job_wait_for_all ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/workspace-machine/answers",
                   test_an_answer_is_found_anew_in_one_step_and_own_work_stays);
  g_test_add_func ("/workspace-machine/pins", test_pins_name_ranks_and_follow_them);
  g_test_add_func ("/workspace-machine/hidden",
                   test_a_hidden_answer_stays_hidden_when_its_ranks_move);
  g_test_add_func ("/workspace-machine/verdict", test_the_verdict_knows_the_machine);
  g_test_add_func ("/workspace-machine/large", test_a_large_graph_changes_machine_on_a_worker);
  return g_test_run ();
}
