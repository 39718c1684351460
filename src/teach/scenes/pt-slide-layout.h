/* How a scene's slide is laid out: a line of figures, columns of pictures, and the caption. */

#pragma once

#include "render/pt-picture.h"

G_BEGIN_DECLS

typedef struct _PtSlide PtSlide;

typedef enum
{
  PT_SLIDE_MAIN,
  PT_SLIDE_MIDDLE,
  PT_SLIDE_SIDE,
  PT_N_SLIDE_COLUMNS,
} PtSlideColumn;

PtSlide *pt_slide_new (void);

/* Adds @text, which it takes over and which may be NULL, to the line of figures. */
void pt_slide_take_text (PtSlide *self, char *text);

/* Each puts @picture, which it takes over and which may be NULL, under the others of @column. The
 * first lays it out for its room, and the second scales it as it is. */
void pt_slide_add (PtSlide *self, PtSlideColumn column, PtPicture *picture);
void pt_slide_add_scaled (PtSlide *self, PtSlideColumn column, PtPicture *picture);

/* Returns: (transfer full): the picture, which takes over @self. With a NULL @heading it is a
 * thumbnail, which has no words. */
PtPicture *pt_slide_end (PtSlide *self, const char *heading, const char *caption);

G_END_DECLS
