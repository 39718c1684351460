#include <glib/gstdio.h>

#include "base/platform/pt-platform.h"
#include "base/pt-job.h"
#include "document/pt-document-format.h"
#include "model/machine/pt-topology-examples.h"
#include "support/pt-test-folder.h"
#include "support/system/pt-test-system.h"
#include "text/pt-file.h"
#include "workspace/machine/pt-workspace-machine.h"
#include "workspace/saving/pt-document-saver.h"

#define ORIGIN "file:///work.partita"
#define ETAG "as it was read"

static gboolean
has_file (const char *file)
{
  g_autofree char *root = g_build_filename (g_get_user_state_dir (), "partita", "recovery", NULL);
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  const char *name = dir != NULL ? g_dir_read_name (dir) : NULL;
  g_autofree char *path = g_build_filename (root, name, file, NULL);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

static void
wait_for_file (const char *file, gboolean wanted)
{
  while (has_file (file) != wanted)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (5000);
}

static guint
count_lost (void)
{
  g_autoptr (GPtrArray) lost = pt_lost_work_list ();

  return lost->len;
}

/* The other process: it edits without a pause until it is killed. */
static gboolean
keep_editing (gpointer document)
{
  pt_document_move (document, (guint32[]){ 0 }, 1, (PtPoint){ 1, 0 });
  return G_SOURCE_CONTINUE;
}

static int
edit_until_killed (void)
{
  g_autoptr (PtWorkspace) workspace = pt_workspace_new ();
  g_autoptr (PtSaver) saver = pt_document_saver_new (workspace);
  g_autoptr (GFile) origin = g_file_new_for_uri (ORIGIN);
  PtDocument *document = pt_workspace_get_document (workspace);
  gint64 deadline = g_get_monotonic_time () + 120 * G_TIME_SPAN_SECOND;

  pt_saver_reset (saver, origin, ETAG);
  pt_document_add_vertex (document, (PtPoint){ 0, 0 }, 42);
  g_timeout_add (50, keep_editing, document);
  while (g_get_monotonic_time () < deadline)
    g_main_context_iteration (NULL, TRUE);
  return 0;
}

static void
test_killed_work_is_offered_once (gconstpointer program)
{
  g_autoptr (GSubprocess) other = g_subprocess_new (0, NULL, program, "--edit", NULL);
  g_autoptr (PtWorkspace) workspace = pt_workspace_new ();
  g_autoptr (PtSaver) saver = pt_document_saver_new (workspace);
  g_autoptr (GBytes) copy = NULL;
  g_autoptr (PtContents) contents = NULL;
  g_autoptr (GPtrArray) list = NULL;
  g_autofree char *uri = NULL;
  PtLostWork *lost;

  wait_for_file ("etag", TRUE);
  g_assert_cmpuint (count_lost (), ==, 0);

  g_subprocess_force_exit (other);
  g_subprocess_wait (other, NULL, NULL);
  g_assert_cmpuint (count_lost (), ==, 1);
  list = pt_lost_work_list ();
  g_assert_cmpuint (list->len, ==, 1);
  g_assert_cmpuint (count_lost (), ==, 0);

  lost = g_ptr_array_steal_index (list, 0);
  uri = g_file_get_uri (lost->origin);
  g_assert_cmpstr (uri, ==, ORIGIN);
  g_assert_cmpstr (lost->etag, ==, ETAG);
  copy = pt_file_load (lost->copy, "copy", NULL, NULL);
  contents = pt_contents_read (copy, "copy", NULL);
  g_assert_cmpfloat (contents->graph->vertex_weight_sum, ==, 42);

  pt_saver_recover (saver, lost);
  g_assert_true (pt_saver_is_unsaved (saver));
  g_assert_true (has_file ("work.partita"));
  g_object_run_dispose (G_OBJECT (saver));
  g_assert_false (has_file ("work.partita"));
}

/* The other process: it is told to end right after an edit. */
static int
edit_grid_and_terminate (void)
{
  g_autoptr (PtWorkspace) workspace = pt_workspace_new ();
  G_GNUC_UNUSED g_autoptr (PtSaver) saver = pt_document_saver_new (workspace);
  g_autoptr (PtTopology) machine = pt_topology_new_host (3);
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  pt_platform_before_termination (pt_saver_flush_all);
  pt_workspace_set_machine (workspace, machine, NULL);
  test_log_out ();
  g_main_loop_run (loop);
  return 0;
}

static void
test_a_grid_outlives_termination (gconstpointer program)
{
  g_autoptr (GSubprocess) other = g_subprocess_new (0, NULL, program, "--edit-grid", NULL);
  g_autoptr (PtTopology) machine = pt_topology_new_host (3);
  g_autoptr (GPtrArray) list = NULL;
  g_autoptr (GBytes) copy = NULL;
  g_autoptr (PtContents) contents = NULL;

  g_subprocess_wait (other, NULL, NULL);
  g_assert_true (test_was_logged_out (other));
  list = pt_lost_work_list ();
  g_assert_cmpuint (list->len, ==, 1);

  copy = pt_file_load (((PtLostWork *) list->pdata[0])->copy, "copy", NULL, NULL);
  contents = pt_contents_read (copy, "copy", NULL);
  g_assert_true (pt_topology_equal (contents->machine, machine));
  pt_lost_work_discard (list->pdata[0]);
}

static void
test_saving_deletes_the_copy (void)
{
  g_autoptr (PtWorkspace) workspace = pt_workspace_new ();
  g_autoptr (PtSaver) saver = pt_document_saver_new (workspace);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_state_dir (), "saved", NULL);

  pt_document_add_vertex (pt_workspace_get_document (workspace), (PtPoint){ 0, 0 }, 42);
  wait_for_file ("work.partita", TRUE);
  pt_saver_save_to (saver, file);
  wait_for_file ("work.partita", FALSE);
  pt_job_wait_for_all ();
  g_assert_true (g_file_query_exists (file, NULL));
}

static void
on_failed (PtSaver *saver, const char *message, gpointer seen)
{
  *(char **) seen = g_strdup (message);
}

static void
test_a_failure_is_told (void)
{
  g_autofree char *blocker = g_build_filename (g_get_user_state_dir (), "partita", NULL);
  g_autoptr (PtWorkspace) workspace = pt_workspace_new ();
  g_autoptr (PtSaver) saver = pt_document_saver_new (workspace);
  g_autofree char *message = NULL;

  test_folder_free (g_strdup (blocker));
  g_file_set_contents (blocker, "", 0, NULL);
  g_signal_connect (saver, "autosave-failed", G_CALLBACK (on_failed), &message);
  pt_document_add_vertex (pt_workspace_get_document (workspace), (PtPoint){ 0, 0 }, 42);
  while (message == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (g_str_has_suffix (message, "recovery: Not a directory"));
  g_remove (blocker);
  pt_job_wait_for_all ();
}

int
main (int argc, char **argv)
{
  g_autoptr (TestFolder) state = NULL;

  if (argc == 2 && g_str_equal (argv[1], "--edit"))
    return edit_until_killed ();
  if (argc == 2 && g_str_equal (argv[1], "--edit-grid"))
    return edit_grid_and_terminate ();

  state = test_folder_new ();
  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/recovery/killed", argv[0], test_killed_work_is_offered_once);
  g_test_add_data_func ("/recovery/terminated", argv[0], test_a_grid_outlives_termination);
  g_test_add_func ("/recovery/saved", test_saving_deletes_the_copy);
  g_test_add_func ("/recovery/failure", test_a_failure_is_told);
  return g_test_run ();
}
