#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/resource.h>

#include "base/platform/pt-platform.h"
#include "support/pt-test-folder.h"

#define SHARED_GROUP 4242

static const char *watched_path;
static GString *syncs;

/* Stands in for the C library's, and notes what was synced and whether the file had its name. */
int
fsync (int descriptor)
{
  struct stat status;

  if (syncs != NULL && fstat (descriptor, &status) == 0)
    g_string_append_printf (syncs, "%s %s, ", S_ISDIR (status.st_mode) ? "folder" : "file",
                            g_file_test (watched_path, G_FILE_TEST_EXISTS) ? "after" : "before");
  return 0;
}

static void
test_a_first_save_is_synced (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "new", NULL);
  g_autoptr (GString) seen = g_string_new (NULL);

  watched_path = path;
  syncs = seen;
  g_assert_true (test_save_text (path, "work", NULL));
  watched_path = NULL;
  syncs = NULL;
  g_assert_cmpstr (seen->str, ==, "file before, folder after, ");
}

static void
test_the_longest_names_are_saved (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();

  for (gsize length = 252; length <= 255; length++)
    {
      g_autofree char *name = g_strnfill (length, 'n');
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_true (test_save_text (path, "first", NULL));
      g_assert_true (test_save_text (path, "", NULL));
      test_assert_file_holds (path, "");
    }
}

static void
test_links_are_followed (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *first = g_build_filename (folder, "first", NULL);
  g_autofree char *second = g_build_filename (folder, "second", NULL);
  g_autofree char *target = g_build_filename (folder, "target", NULL);
  g_autofree char *loop = g_build_filename (folder, "loop", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (symlink ("second", first));
  g_assert_no_errno (symlink (target, second));
  g_assert_true (test_save_text (first, "work", NULL));
  test_assert_file_holds (target, "work");
  g_assert_true (g_file_test (first, G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_test (second, G_FILE_TEST_IS_SYMLINK));

  g_assert_no_errno (symlink ("loop", loop));
  test_save_text (loop, "work", &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS);
}

static void
test_a_descriptor_is_written_to (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *log = g_build_filename (folder, "log", NULL);
  g_autofree char *link = g_build_filename (folder, "link", NULL);
  int descriptor = g_open (log, O_WRONLY | O_CREAT, 0600);
  g_autofree char *in_dev = g_strdup_printf ("/dev/fd/%d", descriptor);
  g_autofree char *in_proc = g_strdup_printf ("/proc/self/fd/%d", descriptor);

  g_assert_no_errno (symlink (in_dev, link));
  g_assert_true (test_save_text (in_dev, "a", NULL));
  g_assert_true (test_save_text (in_proc, "b", NULL));
  g_assert_true (test_save_text (link, "c", NULL));
  g_assert_cmpint (write (descriptor, "d", 1), ==, 1);
  g_close (descriptor, NULL);
  test_assert_file_holds (log, "abcd");
}

static void
test_the_group_and_mode_are_kept (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "shared", NULL);
  gid_t group = getuid () == 0 ? SHARED_GROUP : getgid ();
  mode_t mask = umask (077);
  GStatBuf status;

  g_assert_true (test_save_text (path, "old", NULL));
  g_assert_no_errno (chown (path, getuid (), group));
  g_assert_no_errno (g_chmod (path, 0664));
  g_assert_true (test_save_text (path, "new", NULL));
  umask (mask);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_gid, ==, group);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0664);
}

static void
test_a_size_limit_is_an_error (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "work", NULL);
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  g_assert_true (test_save_text (path, "old", NULL));
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max });
  test_save_text (path, "much longer", &error);
  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_cmpstr (error->message, ==, "work: could not be written: File too large");
  test_assert_file_holds (path, "old");
}

int
main (int argc, char **argv)
{
  pt_platform_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save/synced", test_a_first_save_is_synced);
  g_test_add_func ("/save/long-names", test_the_longest_names_are_saved);
  g_test_add_func ("/save/links", test_links_are_followed);
  g_test_add_func ("/save/descriptors", test_a_descriptor_is_written_to);
  g_test_add_func ("/save/group-and-mode", test_the_group_and_mode_are_kept);
  g_test_add_func ("/save/size-limit", test_a_size_limit_is_an_error);
  return g_test_run ();
}
