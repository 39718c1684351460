/* Saving and locking on Windows. A file is replaced by writing a new one beside it. */

#include <errno.h>
#include <gio/gwin32outputstream.h>

#include "base/platform/windows/pt-windows-private.h"

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* What Windows puts before the paths that it gives out. */
#define LOCAL_PREFIX "\\\\?\\"
#define NETWORK_PREFIX "\\\\?\\UNC\\"

struct _PtFolderLock
{
  HANDLE event;
};

const char *
pt_platform_get_name_delimiters (void)
{
  return "\\/:*?\"<>|";
}

/* Returns: @succeeded, which is the outcome of a system call. If not, @error is set from that. */
static gboolean
check (gboolean succeeded, GError **error)
{
  int code = (int) GetLastError ();
  g_autofree char *message = succeeded ? NULL : g_win32_error_message (code);

  if (!succeeded)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_win32_error (code), message);
  return succeeded;
}

static wchar_t *
widen (const char *text)
{
  return g_utf8_to_utf16 (text, -1, NULL, NULL, NULL);
}

char *
pt_windows_dup_path (HANDLE file)
{
  g_autofree wchar_t *wide = g_new (wchar_t, G_MAXINT16);
  DWORD length = GetFinalPathNameByHandleW (file, wide, G_MAXINT16, 0);
  g_autofree char *path = length > 0 ? g_utf16_to_utf8 (wide, length, NULL, NULL, NULL) : NULL;

  if (path == NULL)
    return NULL;
  if (g_str_has_prefix (path, NETWORK_PREFIX))
    return g_strconcat ("\\\\", path + strlen (NETWORK_PREFIX), NULL);
  return g_strdup (path + (g_str_has_prefix (path, LOCAL_PREFIX) ? strlen (LOCAL_PREFIX) : 0));
}

static gboolean
write_all (HANDLE file, GBytes *bytes, GError **error)
{
  g_autoptr (GOutputStream) stream = g_win32_output_stream_new (file, FALSE);

  return g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                    g_bytes_get_size (bytes), NULL, NULL, error);
}

/* A program that has the file open may let others write to it, and yet not let it go. */
static gboolean
can_replace (const wchar_t *path, GError **error)
{
  HANDLE file = CreateFileW (path, DELETE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);

  if (!check (file != INVALID_HANDLE_VALUE, error))
    return FALSE;
  CloseHandle (file);
  return TRUE;
}

/* ReplaceFile() keeps the old file's rights and attributes. Some file systems lack it, and it can
 * fail with the old file already gone, so a plain move comes second. */
static gboolean
put_in_place (const wchar_t *temporary, const wchar_t *target)
{
  return ReplaceFileW (target, temporary, NULL, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL) ||
         MoveFileExW (temporary, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

static gboolean
replace (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_strdup_printf ("%s\\.partita-%08x", folder, g_random_int ());
  g_autofree wchar_t *target = widen (path);
  g_autofree wchar_t *temporary = widen (name);
  HANDLE file = CreateFileW (temporary, GENERIC_WRITE, 0, NULL, CREATE_NEW, 0, NULL);
  gboolean written;

  if (!check (file != INVALID_HANDLE_VALUE, error))
    return FALSE;
  written = write_all (file, bytes, error) && check (FlushFileBuffers (file), error);
  CloseHandle (file);
  if (written && check (put_in_place (temporary, target), error))
    return TRUE;
  DeleteFileW (temporary);
  return FALSE;
}

/* Opening the old file refuses one that is read-only or that a spreadsheet holds, follows links,
 * and tells a device or a pipe. */
gboolean
pt_platform_save_file (const char *path, GBytes *bytes, GError **error)
{
  g_autofree wchar_t *wide = widen (path);
  g_autofree char *target = NULL;
  HANDLE old = CreateFileW (wide, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);

  if (old == INVALID_HANDLE_VALUE)
    return check (GetLastError () == ERROR_FILE_NOT_FOUND, error) && replace (path, bytes, error);
  if (GetFileType (old) != FILE_TYPE_DISK)
    {
      gboolean written = write_all (old, bytes, error);

      CloseHandle (old);
      return written;
    }
  target = pt_windows_dup_path (old);
  CloseHandle (old);
  return can_replace (wide, error) && replace (target != NULL ? target : path, bytes, error);
}

/* Returns: (transfer full) (nullable): a name that every path to the folder leads to. */
static wchar_t *
dup_lock_name (const char *path)
{
  g_autofree wchar_t *wide = widen (path);
  HANDLE folder =
      CreateFileW (wide, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
  g_autofree char *own_path = NULL, *folded = NULL, *digest = NULL, *name = NULL;

  if (folder == INVALID_HANDLE_VALUE)
    return NULL;
  own_path = pt_windows_dup_path (folder);
  CloseHandle (folder);
  folded = g_utf8_casefold (own_path != NULL ? own_path : path, -1);
  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, folded, -1);
  name = g_strconcat ("Global\\partita-", digest, NULL);
  return widen (name);
}

/* An open file would keep the folder from being deleted. So the lock is a named event, which exists
 * just as long as its maker holds it. */
PtFolderLock *
pt_platform_lock_folder (const char *path)
{
  g_autofree wchar_t *name = dup_lock_name (path);
  PtFolderLock lock;

  if (name == NULL)
    {
      errno = ENOENT;
      return NULL;
    }
  lock.event = CreateEventW (NULL, FALSE, FALSE, name);
  if (lock.event != NULL && GetLastError () != ERROR_ALREADY_EXISTS)
    return g_memdup2 (&lock, sizeof lock);
  if (lock.event != NULL)
    CloseHandle (lock.event);
  errno = EWOULDBLOCK;
  return NULL;
}

void
pt_platform_unlock_folder (PtFolderLock *lock)
{
  CloseHandle (lock->event);
  g_free (lock);
}
