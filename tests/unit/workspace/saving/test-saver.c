/* Saving, and the questions that go with it, as a user would meet them but without a window. */

#include <glib/gstdio.h>

#include "base/pt-job.h"
#include "document/pt-document-format.h"
#include "support/pt-test-folder.h"
#include "text/pt-file.h"
#include "text/pt-save.h"
#include "workspace/saving/pt-document-saver.h"

typedef struct
{
  PtWorkspace *workspace;
  PtSaver *saver;
  GString *events;
} Window;

static void
on_ask (GString *events, PtSaveQuestion question)
{
  static const char *const names[] = { "unsaved?", "gone?", "replace?" };

  g_string_append_printf (events, "%s ", names[question]);
}

static void
on_choose_file (GString *events)
{
  g_string_append (events, "where? ");
}

static void
on_saved (GString *events)
{
  g_string_append (events, "saved ");
}

static void
on_failed (GString *events)
{
  g_string_append (events, "failed ");
}

static void
on_confirmed (gpointer events)
{
  g_string_append (events, "closed ");
}

static GString *
listen_to (PtSaver *saver)
{
  GString *events = g_string_new (NULL);

  g_signal_connect_swapped (saver, "ask", G_CALLBACK (on_ask), events);
  g_signal_connect_swapped (saver, "choose-file", G_CALLBACK (on_choose_file), events);
  g_signal_connect_swapped (saver, "saved", G_CALLBACK (on_saved), events);
  g_signal_connect_swapped (saver, "failed", G_CALLBACK (on_failed), events);
  return events;
}

#define EXPECT(events, expected)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    pt_job_wait_for_all ();                                                                        \
    g_assert_cmpstr (g_strchomp ((events)->str), ==, expected);                                    \
    g_string_truncate (events, 0);                                                                 \
  }                                                                                                \
  G_STMT_END

static void
window_free (Window *self)
{
  g_object_run_dispose (G_OBJECT (self->saver));
  g_object_unref (self->saver);
  g_object_run_dispose (G_OBJECT (self->workspace));
  g_object_unref (self->workspace);
  pt_job_wait_for_all ();
  g_string_free (self->events, TRUE);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Window, window_free)

static Window *
window_new (void)
{
  Window *self = g_new (Window, 1);

  self->workspace = pt_workspace_new ();
  self->saver = pt_document_saver_new (self->workspace);
  self->events = listen_to (self->saver);
  return self;
}

static void
add_task (Window *self)
{
  pt_document_add_vertex (pt_workspace_get_document (self->workspace), (PtPoint){ 0, 0 }, 1);
}

static void
try_to_close (Window *self)
{
  pt_saver_confirm_unsaved (self->saver, on_confirmed, self->events);
}

static PtContents *
load (GFile *file)
{
  g_autoptr (GBytes) bytes = pt_file_load (file, "file", NULL, NULL);

  return pt_contents_read (bytes, "file", NULL);
}

static guint
count_tasks (GFile *file)
{
  g_autoptr (PtContents) contents = load (file);

  return contents != NULL ? contents->graph->n_vertices : 0;
}

static GFile *
new_file (const char *name)
{
  g_autofree char *unique = g_strdelimit (g_strconcat (g_test_get_path (), name, NULL), "/", '_');

  return g_file_new_build_filename (g_get_user_state_dir (), unique, NULL);
}

static void
overwrite (GFile *file)
{
  g_assert_true (g_file_set_contents (g_file_peek_path (file), "another's", -1, NULL));
}

/* Returns: a window whose one task is saved in @file. */
static Window *
window_new_saved (GFile *file)
{
  Window *self = window_new ();

  add_task (self);
  pt_saver_save_to (self->saver, file);
  EXPECT (self->events, "saved");
  return self;
}

static void
test_closing_asks_about_changes (void)
{
  g_autoptr (Window) window = window_new ();
  g_autoptr (GFile) file = new_file ("a");

  try_to_close (window);
  EXPECT (window->events, "closed");

  add_task (window);
  try_to_close (window);
  try_to_close (window);
  pt_saver_answer (window->saver, PT_REPLY_CANCEL);
  EXPECT (window->events, "unsaved?");

  try_to_close (window);
  pt_saver_answer (window->saver, PT_REPLY_DISCARD);
  EXPECT (window->events, "unsaved? closed");

  try_to_close (window);
  pt_saver_answer (window->saver, PT_REPLY_SAVE);
  pt_saver_save_to (window->saver, file);
  EXPECT (window->events, "unsaved? where? saved closed");
  g_assert_cmpuint (count_tasks (file), ==, 1);
}

static void
test_a_cancelled_chooser_cancels_closing (void)
{
  g_autoptr (Window) window = window_new ();
  g_autoptr (GFile) file = new_file ("a");

  add_task (window);
  try_to_close (window);
  pt_saver_answer (window->saver, PT_REPLY_SAVE);
  pt_saver_save (window->saver);
  pt_saver_save_to (window->saver, file);
  EXPECT (window->events, "unsaved? where? where? saved");
}

static void
test_saves_land_in_order (void)
{
  g_autoptr (GFile) first = new_file ("a");
  g_autoptr (GFile) second = new_file ("b");
  g_autoptr (Window) window = window_new_saved (first);

  add_task (window);
  pt_saver_save (window->saver);
  add_task (window);
  pt_saver_save_to (window->saver, second);
  add_task (window);
  pt_saver_save (window->saver);
  add_task (window);
  try_to_close (window);
  EXPECT (window->events, "saved saved saved unsaved?");
  g_assert_cmpuint (count_tasks (first), ==, 2);
  g_assert_cmpuint (count_tasks (second), ==, 4);
}

static void
test_a_failed_save_closes_nothing (void)
{
  g_autoptr (Window) window = window_new ();
  g_autoptr (GFile) folder = new_file ("missing");
  g_autoptr (GFile) file = g_file_get_child (folder, "a");

  add_task (window);
  try_to_close (window);
  pt_saver_answer (window->saver, PT_REPLY_SAVE);
  pt_saver_save_to (window->saver, file);
  EXPECT (window->events, "unsaved? where? failed");
  g_assert_true (pt_saver_is_unsaved (window->saver));
  g_assert_null (pt_saver_get_file (window->saver));
}

static void
test_a_newer_file_is_replaced_only_on_request (void)
{
  g_autoptr (GFile) file = new_file ("a");
  g_autoptr (Window) window = window_new_saved (file);

  overwrite (file);
  add_task (window);
  pt_saver_save (window->saver);
  pt_saver_save (window->saver);
  EXPECT (window->events, "replace?");
  pt_saver_answer (window->saver, PT_REPLY_SAVE_AS);
  EXPECT (window->events, "where?");
  g_assert_cmpuint (count_tasks (file), ==, 0);

  pt_saver_save (window->saver);
  EXPECT (window->events, "replace?");
  pt_saver_answer (window->saver, PT_REPLY_REPLACE);
  EXPECT (window->events, "saved");
  g_assert_cmpuint (count_tasks (file), ==, 2);
}

static void
test_closing_asks_if_the_file_is_gone (void)
{
  g_autoptr (GFile) file = new_file ("a");
  g_autoptr (Window) window = window_new_saved (file);

  try_to_close (window);
  EXPECT (window->events, "closed");

  g_assert_true (g_file_delete (file, NULL, NULL));
  try_to_close (window);
  EXPECT (window->events, "gone?");
  pt_saver_answer (window->saver, PT_REPLY_SAVE);
  EXPECT (window->events, "saved closed");
  g_assert_cmpuint (count_tasks (file), ==, 1);

  overwrite (file);
  try_to_close (window);
  EXPECT (window->events, "gone?");
  pt_saver_answer (window->saver, PT_REPLY_SAVE);
  EXPECT (window->events, "replace?");
}

/* Leaves what a killed process would, with no etag if @etag is NULL, as the first release did. */
static void
leave_lost_work (const char *name, GFile *file, const char *etag)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_state_dir (), "partita", "recovery", name, NULL);
  g_autofree char *origin = g_build_filename (folder, "origin", NULL);
  g_autofree char *etag_path = g_build_filename (folder, "etag", NULL);
  g_autoptr (GFile) copy = g_file_new_build_filename (folder, "work.partita", NULL);
  g_autofree char *uri = g_file_get_uri (file);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_copy (file, copy, 0, NULL, NULL, NULL, NULL));
  g_assert_true (g_file_set_contents (origin, uri, -1, NULL));
  g_assert_true (etag == NULL || g_file_set_contents (etag_path, etag, -1, NULL));
}

static Window *
window_new_recovered (void)
{
  g_autoptr (GPtrArray) list = pt_lost_work_list ();
  PtLostWork *lost = g_ptr_array_steal_index (list, 0);
  g_autoptr (PtContents) contents = load (lost->copy);
  g_autoptr (PtDocument) document = pt_document_new (contents);
  Window *self = window_new ();

  pt_workspace_set_document (self->workspace, document);
  pt_saver_recover (self->saver, lost);
  g_assert_true (pt_saver_is_unsaved (self->saver));
  return self;
}

static void
test_of_two_recovered_windows_the_second_asks (void)
{
  g_autoptr (GFile) file = new_file ("a");
  g_autoptr (Window) first = NULL;
  g_autoptr (Window) second = NULL;
  g_autofree char *etag = NULL;

  window_free (window_new_saved (file));
  etag = pt_file_dup_etag (file);
  leave_lost_work ("first", file, etag);
  leave_lost_work ("second", file, etag);
  first = window_new_recovered ();
  second = window_new_recovered ();

  add_task (first);
  pt_saver_save (first->saver);
  EXPECT (first->events, "saved");
  g_assert_false (pt_saver_is_unsaved (first->saver));
  pt_saver_save (second->saver);
  EXPECT (second->events, "replace?");
  g_assert_cmpuint (count_tasks (file), ==, 2);
}

static void
test_a_copy_of_the_first_release_is_recovered_and_asks (void)
{
  g_autoptr (GFile) file = new_file ("a");
  g_autoptr (Window) window = NULL;

  window_free (window_new_saved (file));
  leave_lost_work ("old", file, NULL);
  window = window_new_recovered ();
  g_assert_cmpuint (pt_workspace_get_graph (window->workspace)->n_vertices, ==, 1);
  pt_saver_save (window->saver);
  EXPECT (window->events, "replace?");
}

int
main (int argc, char **argv)
{
  g_autoptr (TestFolder) state = test_folder_new ();

  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saver/closing", test_closing_asks_about_changes);
  g_test_add_func ("/saver/cancelled-chooser", test_a_cancelled_chooser_cancels_closing);
  g_test_add_func ("/saver/order", test_saves_land_in_order);
  g_test_add_func ("/saver/failure", test_a_failed_save_closes_nothing);
  g_test_add_func ("/saver/newer-file", test_a_newer_file_is_replaced_only_on_request);
  g_test_add_func ("/saver/file-gone", test_closing_asks_if_the_file_is_gone);
  g_test_add_func ("/saver/recovered-twice", test_of_two_recovered_windows_the_second_asks);
  g_test_add_func ("/saver/first-release", test_a_copy_of_the_first_release_is_recovered_and_asks);
  return g_test_run ();
}
