#include "text/zip/pt-zip.h"

#include <archive.h>
#include <archive_entry.h>

#include "base/platform/pt-platform.h"
#include "base/pt-error.h"
#include "base/pt-i18n.h"

#define BLOCK_SIZE ((gsize) 1 << 16)

struct _PtZip
{
  struct archive *archive;
  struct archive_entry *entry;
  GBytes *bytes;
  char *name;
};

static gboolean
refuse_damage (const char *name, GError **error)
{
  return pt_error_at (error, PT_ERROR_INVALID, name, 0, _ ("the archive is damaged or cut off"));
}

PtZip *
pt_zip_open (GBytes *bytes, GFile *file, const char *name, GError **error)
{
  g_autoptr (PtZip) self = g_new0 (PtZip, 1);
  int status = ARCHIVE_FATAL;

  self->archive = archive_read_new ();
  self->bytes = bytes != NULL ? g_bytes_ref (bytes) : NULL;
  self->name = g_strdup (name);
  archive_read_support_format_zip_seekable (self->archive);
  if (bytes != NULL)
    status = archive_read_open_memory (self->archive, g_bytes_get_data (bytes, NULL),
                                       g_bytes_get_size (bytes));
  else if (g_file_peek_path (file) != NULL)
    status = archive_read_open_filename (self->archive, g_file_peek_path (file), BLOCK_SIZE);
  if (status == ARCHIVE_OK)
    return g_steal_pointer (&self);
  refuse_damage (name, error);
  return NULL;
}

void
pt_zip_free (PtZip *self)
{
  archive_read_free (self->archive);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self->name);
  g_free (self);
}

gboolean
pt_zip_next (PtZip *self, PtZipEntry *entry, GError **error)
{
  /* libarchive drops a name that the locale cannot hold. */
  gpointer before = pt_platform_enter_utf8 ();
  int status;

  do
    status = archive_read_next_header (self->archive, &self->entry);
  while (status != ARCHIVE_EOF && status != ARCHIVE_FATAL &&
         archive_entry_filetype (self->entry) == AE_IFDIR);

  *entry = (PtZipEntry){ 0 };
  if (status != ARCHIVE_EOF && status != ARCHIVE_FATAL)
    {
      const char *path = archive_entry_pathname (self->entry);

      *entry = (PtZipEntry){ path != NULL ? path : "?", archive_entry_size (self->entry),
                             archive_entry_filetype (self->entry) == AE_IFREG };
    }
  pt_platform_leave_utf8 (before);
  return status != ARCHIVE_FATAL || refuse_damage (self->name, error);
}

gssize
pt_zip_read (PtZip *self, void *buffer, gsize size, const char *name, GError **error)
{
  gssize n_read = archive_read_data (self->archive, buffer, size);

  if (n_read < 0)
    pt_error_at (error, PT_ERROR_INVALID, name, 0, "%s",
                 archive_entry_is_encrypted (self->entry)
                     ? _ ("this file is locked with a password")
                     : _ ("this file is damaged inside the archive"));
  return MAX (n_read, -1);
}
