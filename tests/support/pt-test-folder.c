#include "support/pt-test-folder.h"

#include <glib/gstdio.h>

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
