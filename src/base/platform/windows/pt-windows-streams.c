/* The standard streams on Windows, and streams for libraries that cannot read from memory. */

#include <fcntl.h>
#include <gio/gwin32inputstream.h>
#include <glib/gstdio.h>
#include <io.h>
#include <stdlib.h>

#include "base/platform/windows/pt-windows-private.h"

static UINT first_code_page;

static HANDLE
get_handle (FILE *stream)
{
  return (HANDLE) _get_osfhandle (_fileno (stream));
}

static void
restore_console (void)
{
  SetConsoleOutputCP (first_code_page);
}

/* With the console in UTF-8, GLib converts nothing, and a file gets the same bytes as on Linux. */
void
pt_windows_init_streams (void)
{
  _setmode (_fileno (stdin), _O_BINARY);
  _setmode (_fileno (stdout), _O_BINARY);
  _setmode (_fileno (stderr), _O_BINARY);

  first_code_page = GetConsoleOutputCP ();
  if (SetConsoleOutputCP (CP_UTF8))
    atexit (restore_console);
}

GInputStream *
pt_platform_open_stdin (void)
{
  return g_win32_input_stream_new (get_handle (stdin), FALSE);
}

const char *
pt_platform_get_stream_path (FILE *stream)
{
  HANDLE handle = get_handle (stream);
  g_autofree char *path =
      GetFileType (handle) == FILE_TYPE_DISK ? pt_windows_dup_path (handle) : NULL;

  return path != NULL ? g_intern_string (path) : "NUL";
}

/* Only a console that follows escape sequences counts, and it has to be asked to. */
gboolean
pt_platform_is_terminal (FILE *stream)
{
  DWORD mode;

  return GetConsoleMode (get_handle (stream), &mode) &&
         SetConsoleMode (get_handle (stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static char *
dup_temporary_path (const char *id)
{
  return g_strconcat (g_get_tmp_dir (), "\\partita-", id, NULL);
}

/* "T" keeps the file in memory if there is room, and "D" deletes it when it is closed. */
FILE *
pt_platform_open_text (char *text)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *path = dup_temporary_path (id);
  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  FILE *stream = _wfopen (wide, L"w+bTD");

  if (stream != NULL && (fputs (text, stream) == EOF || fseek (stream, 0, SEEK_SET) != 0))
    g_clear_pointer (&stream, fclose);
  return stream;
}

/* The folder for temporary files is the user's own. */
char *
pt_platform_save_input (const char *id)
{
  g_autofree char *path = dup_temporary_path (id);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GInputStream) input = pt_platform_open_stdin ();
  g_autoptr (GFileOutputStream) output = g_file_create (file, G_FILE_CREATE_PRIVATE, NULL, NULL);

  if (output == NULL ||
      g_output_stream_splice (G_OUTPUT_STREAM (output), input, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
                              NULL, NULL) < 0)
    return NULL;
  return g_steal_pointer (&path);
}

void
pt_platform_delete_input (const char *id)
{
  g_autofree char *path = dup_temporary_path (id);

  g_unlink (path);
}
