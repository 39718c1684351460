#include "support/pt-test-folder.h"

#include <glib/gstdio.h>

#include "text/pt-save.h"

TestFolder *
test_folder_new (void)
{
  char *path = g_dir_make_tmp ("partita-XXXXXX", NULL);

  g_assert_nonnull (path);
  return path;
}

void
test_folder_free (TestFolder *path) /* NOLINT(misc-no-recursion): as deep as the test made it */
{
  g_autoptr (GDir) dir =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    test_folder_free (g_build_filename (path, name, NULL));
  g_remove (path);
  g_free (path);
}

gboolean
test_save_text (const char *path, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return pt_file_save (file, bytes, NULL, error);
}

void
test_assert_file_holds (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  g_assert_cmpstr (text, ==, expected);
}
