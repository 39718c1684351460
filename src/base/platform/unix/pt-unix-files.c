/* Saving and locking on Unix.
 *
 * A file is replaced by writing a new one beside it and renaming that. GLib has two functions for
 * this, and neither will do. g_file_replace() writes over the old content where it cannot make a
 * temporary file, or where the file has other links. g_file_set_contents_full() loses the group,
 * and its temporary name is too long for a file whose own name is near the limit. */

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/platform/pt-platform.h"

#define MAX_LINKS 40

struct _PtFolderLock
{
  int descriptor;
};

const char *
pt_platform_get_name_delimiters (void)
{
  return "/";
}

/* Returns: @succeeded, which is the outcome of a system call. If not, @error is set from errno. */
static gboolean
check (gboolean succeeded, GError **error)
{
  int code = errno;

  if (!succeeded)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return succeeded;
}

static gboolean
write_all (int descriptor, GBytes *bytes, GError **error)
{
  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (descriptor, FALSE);

  return g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                    g_bytes_get_size (bytes), NULL, NULL, error);
}

static gboolean
append (const char *path, GBytes *bytes, GError **error)
{
  int descriptor = g_open (path, O_WRONLY | O_APPEND | O_CLOEXEC, 0);
  gboolean written = check (descriptor >= 0, error) && write_all (descriptor, bytes, error);

  if (descriptor >= 0)
    g_close (descriptor, NULL);
  return written;
}

/* Only root can keep the owner, and only a member the group. A group that has to change gets no
 * more rights than everybody has. Some file systems have none of this, so nothing here fails. */
static void
copy_permissions (int descriptor, const GStatBuf *old)
{
  mode_t mode = old->st_mode & 0777;

  if (fchown (descriptor, old->st_uid, old->st_gid) != 0 &&
      fchown (descriptor, (uid_t) -1, old->st_gid) != 0)
    mode = (mode & ~S_IRWXG) | (mode & S_IRWXO) << 3;
  fchmod (descriptor, mode);
}

/* Makes a new name in @folder last through a power cut, where the system lets us. */
static void
sync_folder (const char *folder)
{
  int descriptor = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (descriptor >= 0)
    {
      fsync (descriptor);
      g_close (descriptor, NULL);
    }
}

/* @old describes the file at @path, or is NULL if there is none. */
static gboolean
replace (const char *path, const GStatBuf *old, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".partita-XXXXXX", NULL);
  gboolean written;
  int descriptor;

  /* Renaming asks only the folder for permission, and would replace a read-only file. */
  if (old != NULL && !check (g_access (path, W_OK) == 0, error))
    return FALSE;
  descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  if (!check (descriptor >= 0, error))
    return FALSE;

  if (old != NULL)
    copy_permissions (descriptor, old);
  written = write_all (descriptor, bytes, error) &&
            check (fsync (descriptor) == 0 || errno == EINVAL, error);
  written = g_close (descriptor, written ? error : NULL) && written;
  if (!written || !check (g_rename (temporary, path) == 0, error))
    {
      g_unlink (temporary);
      return FALSE;
    }
  sync_folder (folder);
  return TRUE;
}

/* Returns: whether @path, whose last part is not followed, names an open descriptor, as /dev/fd/1
 * does. If so, @descriptor is its number, or -1 if it belongs to another process. */
static gboolean
names_descriptor (const char *path, int *descriptor)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *folder = realpath (parent, NULL);
  g_autofree char *own = g_strdup_printf ("/proc/%d/", (int) getpid ());
  guint64 number;

  if (folder == NULL || !g_ascii_string_to_unsigned (name, 10, 0, G_MAXINT, &number, NULL))
    return FALSE;
  if (!g_str_equal (folder, "/dev/fd") && !g_pattern_match_simple ("/proc/*/fd", folder))
    return FALSE;
  *descriptor =
      g_str_equal (folder, "/dev/fd") || g_str_has_prefix (folder, own) ? (int) number : -1;
  return TRUE;
}

/* Unlike realpath(), this follows a link to a file that is yet to be made, and stops at the name of
 * a descriptor. */
static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);
  int descriptor;

  for (guint i = 0; i < MAX_LINKS && !names_descriptor (path, &descriptor); i++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      if (target == NULL)
        break;
      g_free (path);
      path = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                         : g_build_filename (folder, target, NULL);
    }
  return path;
}

gboolean
pt_platform_save_file (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = follow_links (path);
  GStatBuf old;
  int descriptor;

  if (names_descriptor (target, &descriptor))
    return descriptor >= 0 ? write_all (descriptor, bytes, error) : append (target, bytes, error);
  if (g_stat (target, &old) != 0)
    return check (errno == ENOENT, error) && replace (target, NULL, bytes, error);
  return S_ISREG (old.st_mode) ? replace (target, &old, bytes, error)
                               : append (target, bytes, error);
}

PtFolderLock *
pt_platform_lock_folder (const char *path)
{
  PtFolderLock lock = { g_open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0) };

  if (lock.descriptor < 0)
    return NULL;
  if (flock (lock.descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      g_close (lock.descriptor, NULL);
      errno = EWOULDBLOCK;
      return NULL;
    }
  return g_memdup2 (&lock, sizeof lock);
}

void
pt_platform_unlock_folder (PtFolderLock *lock)
{
  g_close (lock->descriptor, NULL);
  g_free (lock);
}
