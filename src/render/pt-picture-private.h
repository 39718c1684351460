/* What the two files of PtPicture share. */

#pragma once

#include "render/pt-picture.h"

G_BEGIN_DECLS

struct _PtPicture
{
  char *title;
  char *heading; /* Or NULL. */
  gboolean is_slide, is_on_screen;
  PtPicture *zoomed; /* Or NULL. */
  PtPicturePairing pairing;
  PtPicture *original; /* Owns the @user_data of a picture that only adds a heading; or NULL. */
  double width, height;
  PtDrawFunc draw;
  PtWriteFunc write[PT_PICTURE_N_FORMATS];
  gpointer user_data;
  GDestroyNotify destroy;
};

/* Draws it whole, with its heading. */
void pt_picture_draw (const PtPicture *self, cairo_t *cr, const PtStyle *style);

G_END_DECLS
