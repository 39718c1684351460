/* Small pictures of scenes, which a worker draws one at a time. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/scenes/pt-lecture.h"

G_BEGIN_DECLS

/* In pixels. */
#define PT_THUMBNAIL_WIDTH 128
#define PT_THUMBNAIL_HEIGHT 72

typedef struct _PtThumbnails PtThumbnails;

/* They look like @widget, which gets @on_ready whenever there is another. Whatever is hidden now
 * stays hidden in them. */
PtThumbnails *
pt_thumbnails_new (PtLecture *lecture, GtkWidget *widget, void (*on_ready) (gpointer widget));
void pt_thumbnails_free (PtThumbnails *self);

/* Starts on @scene if it has no picture and the worker is free.
 *
 * Returns: (nullable) (transfer none): its picture. */
GdkPaintable *pt_thumbnails_get (PtThumbnails *self, const PtScene *scene);

G_END_DECLS
