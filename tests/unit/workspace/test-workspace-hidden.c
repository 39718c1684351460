/* Nothing that a workspace gives out depends on an answer while answers are hidden, and a homework
 * exercise has no way out. tests/project/test_hidden.py checks that no getter is left out here. */

#include "base/pt-error.h"
#include "base/pt-job.h"
#include "document/pt-document-format.h"
#include "fixture.h"
#include "workspace/pages/pt-stepper.h"
#include "workspace/pt-workspace-pictures.h"

static const PtPermission permissions[] = {
  PT_ALLOW_EDIT, PT_ALLOW_EXPORT, PT_ALLOW_METHODS, PT_ALLOW_SOLVE, PT_ALLOW_REVEAL,
};

static PtWorkspace *
open_six (gboolean is_exercise)
{
  g_autoptr (PtDocument) document = document_six (is_exercise);
  PtWorkspace *workspace = pt_workspace_new ();

  pt_workspace_set_document (workspace, document);
  return workspace;
}

static void
dump_curve (GString *out, const char *name, const PtCurve *curve)
{
  if (curve != NULL)
    g_string_append_printf (out, "%s: %u points, least Tk %d to %d\n", name, curve->points->len,
                            (int) curve->least_tk_bound, (int) curve->least_tk);
}

static void
dump_loads (GString *out, const char *name, const PtLoads *loads)
{
  g_string_append_printf (out, "%s: np %u, Tk %d, cut %d\n", name, loads->n_used, (int) loads->tk,
                          (int) loads->cut);
}

/* An answer may renumber the pins, so this leaves out which group has which number. */
static void
dump_partition (GString *out, const PtPartition *partition)
{
  g_autoptr (PtPartition) canonical =
      pt_partition_new_canonical (partition->n_vertices, partition->group);

  for (guint v = 0; v < canonical->n_vertices; v++)
    g_string_append_printf (out, "%u ", canonical->group[v]);
}

static void
dump_properties (GString *out, PtWorkspace *workspace)
{
  guint n_properties;
  g_autofree GParamSpec **properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (workspace), &n_properties);

  for (guint i = 0; i < n_properties; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT;
      g_autofree char *text = NULL;

      g_object_get_property (G_OBJECT (workspace), properties[i]->name, &value);
      text = G_VALUE_HOLDS_POINTER (&value)
                 ? g_strdup (g_value_get_pointer (&value) != NULL ? "set" : "NULL")
                 : g_strdup_value_contents (&value);
      g_string_append_printf (out, "%s: %s\n", properties[i]->name, text);
    }
}

static void
dump_pictures (GString *out, PtWorkspace *workspace)
{
  g_autoptr (PtPlot) plot = pt_workspace_dup_plot (workspace);
  g_autoptr (GPtrArray) pictures = pt_workspace_list_pictures (workspace, "Six", (PtRect){ 0 });
  g_autoptr (PtContents) contents = pt_workspace_dup_contents (workspace);
  const PtPlotData *data = pt_plot_get_data (plot);

  g_assert_true (pt_partition_equal (contents->partition, pt_workspace_get_partition (workspace)));
  dump_curve (out, "plotted", data->curve);
  dump_curve (out, "plotted without pins", data->unpinned);
  g_string_append_printf (out, "marked Tk: %d\npictures: %u\n", (int) data->current.tk,
                          pictures->len);
  for (guint i = 0; i < pictures->len; i++)
    {
      const PtPicturePairing *pairing = pt_picture_get_pairing (pictures->pdata[i]);

      for (guint side = 0; pairing != NULL && pairing->names[side] != NULL; side++)
        g_string_append_printf (out, "side by side: %s\n", pairing->names[side]);
    }
}

/* Returns: (transfer full): all that @workspace gives out, as text. */
static char *
dump (PtWorkspace *workspace)
{
  g_autoptr (PtVerdict) verdict = pt_verdict_new (workspace);
  GString *out = g_string_new (NULL);

  dump_partition (out, pt_workspace_get_partition (workspace));
  dump_loads (out, "shown", pt_workspace_get_loads (workspace));
  dump_loads (out, "attempt", pt_workspace_get_attempt_loads (workspace, 0));
  dump_curve (out, "curve", pt_workspace_get_curve (workspace));
  dump_curve (out, "curve without pins", pt_workspace_get_unpinned_curve (workspace));
  g_string_append_printf (
      out, "bound %u, run %d, solving %d, busy %d\n", pt_workspace_get_fewest_bound (workspace),
      pt_workspace_get_run (workspace) != NULL, pt_workspace_is_solving (workspace),
      pt_workspace_is_curve_busy (workspace));
  g_string_append_printf (out, "T1 %d, cost %g, target %g, limit %d\n",
                          (int) pt_workspace_get_graph (workspace)->serial_ticks,
                          pt_workspace_get_cost (workspace), pt_workspace_get_target (workspace),
                          (int) pt_workspace_get_limit (workspace));
  g_string_append_printf (
      out, "hidden %d %d, own work %d, arranging %g, selected %u\n",
      pt_workspace_get_answers_hidden (workspace), pt_workspace_get_hidden_by_user (workspace),
      pt_workspace_has_own_work (workspace), pt_workspace_get_arranging (workspace),
      pt_workspace_get_selection (workspace)->vertices->len);
  g_string_append_printf (out, "%d %d %s. %s. %s Reason %d, offer %g\n", verdict->kind,
                          verdict->tone, verdict->headline, verdict->status, verdict->advice->str,
                          verdict->reason != NULL, verdict->reachable_target);
  g_string_append_printf (out, "np asked for: %u\n", pt_workspace_get_target_groups (workspace));
  g_string_append_printf (
      out, "can freeze %d, zoomed to %g\n", pt_workspace_can_freeze_curve (workspace),
      pt_plot_settings_get_range (pt_workspace_get_plot_settings (workspace)).last);
  dump_properties (out, workspace);
  dump_pictures (out, workspace);
  return g_string_free (out, FALSE);
}

typedef struct
{
  double target;
  gboolean pinned;
  gboolean mid_run;
  guint n_groups;
} Case;

/* Returns: (transfer full): a workspace that knows no answer, as the main loop has not run. */
static PtWorkspace *
pose (const Case *posed)
{
  PtWorkspace *workspace = open_six (FALSE);

  pt_workspace_keep_attempt (workspace);
  pt_document_set_target_groups (pt_workspace_get_document (workspace), posed->n_groups);
  pt_workspace_set_target (workspace, posed->target, FALSE);
  if (posed->pinned)
    pt_workspace_toggle_pins (workspace, (guint32[]){ 0, 4 }, 2);
  return workspace;
}

static void
test_knowing_the_answer_changes_nothing (gconstpointer data)
{
  const Case *posed = data;
  g_autoptr (PtWorkspace) knowing = pose (posed);
  g_autoptr (PtWorkspace) ignorant = NULL;
  g_autofree char *expected = NULL, *found = NULL, *before = NULL, *unsolved = NULL, *after = NULL;

  solve (knowing, PT_METHOD_AUTOMATIC);
  if (posed->mid_run)
    pt_workspace_solve (knowing, PT_METHOD_EQ2_1);
  before = dump (knowing);
  ignorant = pose (posed);
  unsolved = dump (ignorant);
  g_assert_cmpstr (before, !=, unsolved);

  pt_workspace_set_answers_hidden (ignorant, TRUE);
  expected = dump (ignorant);
  pt_workspace_set_answers_hidden (knowing, TRUE);
  pt_workspace_solve (knowing, PT_METHOD_AUTOMATIC);
  pt_job_wait_for_all ();
  found = dump (knowing);
  g_assert_cmpstr (found, ==, expected);

  pt_workspace_set_answers_hidden (knowing, FALSE);
  after = dump (knowing);
  if (!posed->mid_run)
    g_assert_cmpstr (after, ==, before);
}

static void
test_undo_brings_back_no_earlier_answer (void)
{
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());

  solve (workspace, PT_METHOD_AUTOMATIC);
  pt_workspace_set_target (workspace, 1.5, FALSE);
  g_assert_cmpuint (pt_workspace_get_loads (workspace)->n_used, ==, 2);

  pt_workspace_set_answers_hidden (workspace, TRUE);
  pt_document_undo (pt_workspace_get_document (workspace));
  g_assert_cmpuint (pt_workspace_get_loads (workspace)->n_used, ==, 1);
  pt_workspace_set_answers_hidden (workspace, FALSE);
  g_assert_cmpuint (pt_workspace_get_loads (workspace)->n_used, ==, 3);
}

static void
test_the_target_finds_no_answer (void)
{
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());

  pt_workspace_set_answers_hidden (workspace, TRUE);
  pt_workspace_set_target (workspace, 1.5, FALSE);
  pt_workspace_set_answers_hidden (workspace, FALSE);
  g_assert_cmpuint (pt_workspace_get_loads (workspace)->n_used, ==, 1);
}

static void
test_only_what_is_shown_is_kept_or_pinned (void)
{
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());

  solve (workspace, PT_METHOD_AUTOMATIC);
  pt_workspace_set_answers_hidden (workspace, TRUE);
  g_assert_cmpuint (pt_workspace_keep_attempt (workspace)->partition->n_groups, ==, 1);
  pt_workspace_toggle_pins (workspace, (guint32[]){ 0, 2, 4 }, 3);
  g_assert_cmpuint (pt_workspace_get_loads (workspace)->n_used, ==, 1);
}

static void
test_own_work_shows_even_if_it_is_the_answer (void)
{
  g_autoptr (PtWorkspace) workspace = workspace_for (graph_six ());
  g_autoptr (PtPartition) answer = NULL;

  solve (workspace, PT_METHOD_AUTOMATIC);
  answer = pt_partition_ref (pt_workspace_get_partition (workspace));
  pt_workspace_set_answers_hidden (workspace, TRUE);
  pt_workspace_set_partition (workspace, answer);
  g_assert_true (pt_partition_equal (pt_workspace_get_partition (workspace), answer));
}

static void
count_call (gpointer count)
{
  ++*(guint *) count;
}

static PtTraceSetup
search_setup (PtWorkspace *workspace)
{
  return (PtTraceSetup){
    .method = PT_METHOD_EQ2_1,
    .graph = pt_workspace_get_graph (workspace),
    .positions = pt_document_get_positions (pt_workspace_get_document (workspace)),
    .speedup = 2,
  };
}

static void
test_a_step_that_shows_the_answer_is_withheld (void)
{
  g_autoptr (PtWorkspace) workspace = open_six (FALSE);
  guint n_calls = 0;
  PtStepper *stepper = pt_stepper_new (workspace, count_call, &n_calls);
  PtTraceSetup setup = search_setup (workspace);

  pt_stepper_set_setup (stepper, &setup);
  pt_job_wait_for_all ();
  pt_stepper_go_to (stepper, pt_stepper_get_last_step (stepper));
  pt_job_wait_for_all ();
  g_assert_cmpuint (n_calls, >=, 2);
  g_assert_cmpuint (pt_stepper_get_frame (stepper)->loads->n_used, ==, 3);

  pt_workspace_set_answers_hidden (workspace, TRUE);
  g_assert_null (pt_stepper_get_frame (stepper)->partition);
  g_assert_cmpuint (pt_stepper_get_frame (stepper)->n_facts, ==, 0);
  g_assert_cmpuint (pt_stepper_get_frame (stepper)->n_found, ==, 0);

  pt_stepper_go_to (stepper, 1);
  pt_job_wait_for_all ();
  g_assert_nonnull (pt_stepper_get_frame (stepper)->partition);
  pt_stepper_free (stepper);
}

static void
test_an_exercise_allows_nothing (void)
{
  g_autoptr (PtWorkspace) plain = open_six (FALSE);
  g_autoptr (PtWorkspace) exercise = open_six (TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (permissions); i++)
    {
      g_assert_true (pt_workspace_allows (plain, permissions[i]));
      g_assert_false (pt_workspace_allows (exercise, permissions[i]));
    }

  pt_workspace_set_answers_hidden (exercise, FALSE);
  pt_workspace_set_cost (exercise, 0, FALSE);
  pt_workspace_set_target (exercise, 1.5, FALSE);
  pt_workspace_set_target_groups (exercise, 2, FALSE);
  pt_workspace_show_best_on (exercise, 2);
  pt_workspace_solve_opened (exercise);
  pt_workspace_solve (exercise, PT_METHOD_AUTOMATIC);
  pt_job_wait_for_all ();
  g_assert_true (pt_workspace_get_answers_hidden (exercise));
  g_assert_false (pt_workspace_get_hidden_by_user (exercise));
  g_assert_cmpfloat (pt_workspace_get_cost (exercise), ==, 1);
  g_assert_cmpuint (pt_workspace_get_curve (exercise)->points->len, ==, 0);
  g_assert_false (pt_document_is_modified (pt_workspace_get_document (exercise)));
}

static void
test_an_exercise_has_no_steps (void)
{
  g_autoptr (PtWorkspace) exercise = open_six (TRUE);
  guint n_calls = 0;
  PtStepper *stepper = pt_stepper_new (exercise, count_call, &n_calls);
  PtTraceSetup setup = search_setup (exercise);

  pt_stepper_set_setup (stepper, &setup);
  pt_job_wait_for_all ();
  g_assert_cmpuint (n_calls, ==, 0);
  g_assert_null (pt_stepper_get_frame (stepper));
  pt_stepper_free (stepper);
}

static void
assert_not_copied (GError **error)
{
  g_assert_error (*error, PT_ERROR, PT_ERROR_INVALID);
  g_assert_cmpstr ((*error)->message, ==, "The graph of a homework exercise cannot be copied");
  g_clear_error (error);
}

static void
test_an_exercise_cannot_be_copied (void)
{
  g_autoptr (PtDocument) exercise = document_six (TRUE);
  g_autoptr (PtDocument) empty = pt_document_new (NULL);
  g_autoptr (GBytes) saved = pt_contents_write (pt_document_get_contents (exercise));
  g_autofree char *text = g_strndup (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved));
  GError *error = NULL;

  g_assert_null (pt_document_copy_cells (exercise, &error));
  assert_not_copied (&error);
  g_assert_null (pt_document_copy (exercise, (guint32[]){ 0, 1 }, 2, &error));
  assert_not_copied (&error);
  g_assert_cmpuint (pt_document_paste (empty, text, NULL, NULL, &error), ==, 0);
  assert_not_copied (&error);
}

static void
test_an_exercise_gives_no_table_of_its_graph (void)
{
  for (gboolean is_exercise = FALSE; is_exercise <= TRUE; is_exercise++)
    {
      g_autoptr (PtWorkspace) workspace = pt_workspace_new ();
      g_autoptr (PtDocument) document = document_six (is_exercise);
      g_autoptr (GPtrArray) pictures = NULL;
      g_autoptr (GString) tables = g_string_new (NULL);

      pt_workspace_set_document (workspace, document);
      settle (workspace);
      pictures = pt_workspace_list_pictures (workspace, "Six", (PtRect){ 0 });
      for (guint i = 0; i < pictures->len; i++)
        if (pt_picture_supports (pictures->pdata[i], PT_PICTURE_CSV))
          g_string_append_printf (tables, "%s. ", pt_picture_get_title (pictures->pdata[i]));
      g_assert_cmpstr (tables->str, ==,
                       is_exercise ? "Load bars. "
                                   : "Side by side. Spy plot. Processors. Load bars. Curve. ");
    }
}

int
main (int argc, char **argv)
{
  static const Case reachable = { 2 }, unreachable = { 3 }, pinned = { 1.5, .pinned = TRUE },
                    mid_run = { 2, .mid_run = TRUE }, on_four = { 2, .n_groups = 4 };
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/hidden/reachable", &reachable, test_knowing_the_answer_changes_nothing);
  g_test_add_data_func ("/hidden/unreachable", &unreachable,
                        test_knowing_the_answer_changes_nothing);
  g_test_add_data_func ("/hidden/pinned", &pinned, test_knowing_the_answer_changes_nothing);
  g_test_add_data_func ("/hidden/mid-run", &mid_run, test_knowing_the_answer_changes_nothing);
  g_test_add_data_func ("/hidden/np", &on_four, test_knowing_the_answer_changes_nothing);
  g_test_add_func ("/hidden/undo", test_undo_brings_back_no_earlier_answer);
  g_test_add_func ("/hidden/target", test_the_target_finds_no_answer);
  g_test_add_func ("/hidden/keep-and-pin", test_only_what_is_shown_is_kept_or_pinned);
  g_test_add_func ("/hidden/own-work", test_own_work_shows_even_if_it_is_the_answer);
  g_test_add_func ("/hidden/steps", test_a_step_that_shows_the_answer_is_withheld);
  g_test_add_func ("/exercise/permissions", test_an_exercise_allows_nothing);
  g_test_add_func ("/exercise/steps", test_an_exercise_has_no_steps);
  g_test_add_func ("/exercise/copy", test_an_exercise_cannot_be_copied);
  g_test_add_func ("/exercise/tables", test_an_exercise_gives_no_table_of_its_graph);
  status = g_test_run ();
  pt_job_wait_for_all ();
  return status;
}
