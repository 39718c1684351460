/* A folder for a test's files. G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks on purpose. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The path of a folder that is deleted, with all in it, when it goes out of scope. */
typedef char TestFolder;

TestFolder *test_folder_new (void);
void test_folder_free (TestFolder *path);

/* Saves @text by pt_file_save(). */
gboolean test_save_text (const char *path, const char *text, GError **error);
void test_assert_file_holds (const char *path, const char *expected);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestFolder, test_folder_free)

G_END_DECLS
