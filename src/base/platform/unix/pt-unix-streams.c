/* The standard streams on Unix, and streams for libraries that cannot read from memory. */

#include <gio/gunixinputstream.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/platform/pt-platform.h"

GInputStream *
pt_platform_open_stdin (void)
{
  return g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

const char *
pt_platform_get_stream_path (FILE *stream)
{
  return stream == stdin ? "/dev/stdin" : "/dev/stdout";
}

gboolean
pt_platform_is_terminal (FILE *stream)
{
  return isatty (fileno (stream));
}

FILE *
pt_platform_open_text (char *text)
{
  return fmemopen (text, strlen (text), "r");
}

/* A file from memfd_create() would not do, since HDF5 insists on resolving the path. Containers
 * keep /dev/shm small, so there is a second place. */
static char *
dup_input_path (const char *id, gboolean on_disk)
{
  return g_strconcat (on_disk ? g_get_tmp_dir () : "/dev/shm", "/partita-", id, NULL);
}

char *
pt_platform_save_input (const char *id)
{
  g_autofree char *content = NULL;
  gsize size;

  if (!g_file_get_contents ("/dev/stdin", &content, &size, NULL))
    return NULL;
  for (int on_disk = 0; on_disk <= 1; on_disk++)
    {
      g_autofree char *path = dup_input_path (id, on_disk);

      if (g_file_set_contents_full (path, content, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600,
                                    NULL))
        return g_steal_pointer (&path);
      g_unlink (path);
    }
  return NULL;
}

void
pt_platform_delete_input (const char *id)
{
  for (int on_disk = 0; on_disk <= 1; on_disk++)
    {
      g_autofree char *path = dup_input_path (id, on_disk);

      g_unlink (path);
    }
}
