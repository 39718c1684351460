#include <errno.h>
#include <glib/gstdio.h>

#include "base/platform/windows/pt-windows-private.h"
#include "support/pt-test-folder.h"

static void
test_any_name_is_saved (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "граф 图.partita", NULL);
  g_autoptr (GDir) dir = NULL;

  g_assert_true (test_save_text (path, "first", NULL));
  g_assert_true (test_save_text (path, "one\ntwo\n", NULL));
  test_assert_file_holds (path, "one\ntwo\n");
  dir = g_dir_open (folder, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (dir), ==, "граф 图.partita");
  g_assert_null (g_dir_read_name (dir));
}

/* As a spreadsheet holds the table that it shows. */
static void
test_a_held_file_is_refused (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "marks.csv", NULL);
  g_autoptr (GError) error = NULL;
  HANDLE held;

  g_assert_true (test_save_text (path, "old", NULL));
  held = CreateFileA (path, GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
  g_assert_false (test_save_text (path, "new", &error));
  CloseHandle (held);
  g_assert_true (g_str_has_prefix (error->message, "marks.csv: could not be written: "));
  test_assert_file_holds (path, "old");
}

static void
test_a_folder_has_one_lock (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *shouted = g_ascii_strup (folder, -1);
  PtFolderLock *lock = pt_platform_lock_folder (folder);

  g_assert_nonnull (lock);
  g_assert_null (pt_platform_lock_folder (shouted));
  g_assert_cmpint (errno, ==, EWOULDBLOCK);
  pt_platform_unlock_folder (lock);

  lock = pt_platform_lock_folder (shouted);
  g_assert_nonnull (lock);
  g_assert_no_errno (g_rmdir (folder));
  pt_platform_unlock_folder (lock);
  g_assert_null (pt_platform_lock_folder (folder));
  g_assert_cmpint (errno, ==, ENOENT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save/names", test_any_name_is_saved);
  g_test_add_func ("/save/held", test_a_held_file_is_refused);
  g_test_add_func ("/save/lock", test_a_folder_has_one_lock);
  return g_test_run ();
}
