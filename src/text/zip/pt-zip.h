/* Reads the files of a ZIP archive in turn, by libarchive. Nothing is unpacked until it is asked
 * for, and nothing is written to the disk. Errors cite the @name that is given. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct _PtZip PtZip;

typedef struct
{
  /* As the archive spells it, which need not be UTF-8; or NULL after the last. It lasts until the
   * next entry. */
  const char *path;
  goffset size; /* As declared. */
  gboolean is_regular;
} PtZipEntry;

/* Opens the archive in @bytes or, if that is NULL, the local @file. */
PtZip *pt_zip_open (GBytes *bytes, GFile *file, const char *name, GError **error);
void pt_zip_free (PtZip *self);

/* Steps to the next @entry that is not a folder. */
gboolean pt_zip_next (PtZip *self, PtZipEntry *entry, GError **error);

/* Unpacks more of the entry, which errors call @name. A failure does not harm later entries.
 *
 * Returns: how many bytes were put in @buffer, which is 0 at the end; or -1. */
gssize pt_zip_read (PtZip *self, void *buffer, gsize size, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtZip, pt_zip_free)

G_END_DECLS
