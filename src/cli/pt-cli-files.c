#include "cli/pt-cli-files.h"

#include "base/platform/pt-platform.h"
#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "cli/pt-cli-interrupt.h"
#include "cli/pt-cli-stdout.h"
#include "text/pt-file.h"
#include "text/pt-save.h"

GFile *
pt_cli_file_new (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

/* Returns: (transfer full): the file at @path, or for "-" the one behind @stream. */
static GFile *
file_or_stream_new (const char *path, FILE *stream)
{
  return pt_cli_file_new (g_str_equal (path, "-") ? pt_platform_get_stream_path (stream) : path);
}

/* Returns: (transfer full) (nullable): what every name of @file has in common, or NULL if it has no
 *   content to lose: it is missing, empty, a pipe or a device. */
static char *
dup_identity (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "id::file,standard::type,standard::size", 0, NULL, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR ||
      g_file_info_get_size (info) == 0)
    return NULL;
  return g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than @depth */
static void
protect_file (PtCli *cli, GFile *file, guint depth)
{
  char *identity = dup_identity (file);
  g_autoptr (GFileEnumerator) children = NULL;
  GFile *child;

  if (identity != NULL && g_hash_table_contains (cli->inputs, identity))
    g_free (identity);
  else if (identity != NULL)
    g_hash_table_add (cli->inputs, identity);
  else if (depth > 0)
    children = g_file_enumerate_children (file, "standard::name", 0, NULL, NULL);

  while (children != NULL && g_file_enumerator_iterate (children, NULL, &child, NULL, NULL) &&
         child != NULL)
    protect_file (cli, child, depth - 1);
}

void
pt_cli_protect (PtCli *cli, const char *path, guint depth)
{
  g_autoptr (GFile) file = file_or_stream_new (path, stdin);

  protect_file (cli, file, depth);
}

void
pt_cli_protect_always (PtCli *cli, const char *path)
{
  g_autoptr (GFile) file = file_or_stream_new (path, stdin);
  char *identity = dup_identity (file);

  if (identity != NULL)
    g_hash_table_replace (cli->inputs, identity, NULL);
}

void
pt_cli_unprotect (PtCli *cli, const char *path)
{
  g_autoptr (GFile) file = pt_cli_file_new (path);
  g_autofree char *identity = dup_identity (file);

  if (identity != NULL && g_hash_table_lookup (cli->inputs, identity) != NULL)
    g_hash_table_remove (cli->inputs, identity);
}

void
pt_cli_unprotect_table (PtCli *cli, const char *path, const PtReport *report)
{
  g_autoptr (GFile) file = pt_cli_file_new (path);
  g_autoptr (GBytes) bytes = NULL;

  if (pt_cli_check_output (cli, path, NULL))
    return;
  bytes = pt_file_load (file, NULL, NULL, NULL);
  if (bytes != NULL && pt_report_matches_csv (report, bytes))
    pt_cli_unprotect (cli, path);
}

gboolean
pt_cli_check_output (PtCli *cli, const char *path, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autofree char *identity = NULL, *name = NULL;

  if (path == NULL)
    return TRUE;
  file = file_or_stream_new (path, stdout);
  identity = dup_identity (file);
  if (identity == NULL || !g_hash_table_contains (cli->inputs, identity))
    return TRUE;

  name = g_filename_display_name (path);
  return pt_error_at (error, PT_ERROR_INVALID, name, 0,
                      _ ("this file is also an input, and would be lost; choose another output"));
}

GBytes *
pt_cli_load (PtCli *cli, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GFile) file = NULL;

  pt_cli_protect (cli, path, 0);
  if (g_str_equal (path, "-"))
    {
      stream = pt_platform_open_stdin ();
      return pt_stream_load (stream, name, cli->interrupt, error);
    }
  file = pt_cli_file_new (path);
  return pt_file_load (file, name, cli->interrupt, error);
}

gboolean
pt_cli_save (PtCli *cli, const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = pt_cli_file_new (path);

  if (!pt_cli_check_output (cli, path, error))
    return FALSE;
  if (!g_str_equal (path, "-"))
    {
      pt_cli_catch_interrupt (cli);
      return pt_file_save (file, bytes, NULL, error);
    }
  pt_cli_stdout_write (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return TRUE;
}
