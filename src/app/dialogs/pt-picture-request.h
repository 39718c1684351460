/* One use of a picture by the export dialog: a preview, a file or a copy. It is made on a worker.
 */

#pragma once

#include <gtk/gtk.h>

#include "render/pt-picture.h"

G_BEGIN_DECLS

typedef struct
{
  PtPicture *picture;
  PtPictureFormat format;
  PtStyle style;
  double resolution; /* For a preview. */
  GFile *file;       /* For a check before saving. */

  GBytes *bytes;
  GBytes *png; /* For the clipboard, where few programs take anything else. */
  GdkTexture *texture;
  char *warning; /* Or NULL. */
  GError *error;
} PtPictureRequest;

void pt_picture_request_free (gpointer data);

/* The work of a job. It sets the texture or, for a text format, the bytes and the warning. */
void pt_picture_request_preview (gpointer data, GCancellable *cancellable);

/* The encoder of a PtSnapshot. */
GBytes *pt_picture_request_encode_file (gconstpointer data, const char *name, GError **error);

/* The work of a job. Unless it sets the error, the next gives what goes on the clipboard. */
void pt_picture_request_prepare_copy (gpointer data, GCancellable *cancellable);
GdkContentProvider *pt_picture_request_dup_content (const PtPictureRequest *request);

G_END_DECLS
