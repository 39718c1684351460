/* Anything that can be drawn, as a file. A picture is immutable and reference counted, and may be
 * drawn on several threads at once. */

#pragma once

#include <gio/gio.h>

#include "render/pt-draw.h"

G_BEGIN_DECLS

typedef enum
{
  PT_PICTURE_SVG,
  PT_PICTURE_PDF,
  PT_PICTURE_PNG,
  PT_PICTURE_TIKZ,
  PT_PICTURE_CSV,
  PT_PICTURE_N_FORMATS,
} PtPictureFormat;

/* Draws from (0, 0) to (@width, @height), over the style's background. */
typedef void (*PtDrawFunc) (cairo_t *cr,
                            const PtStyle *style,
                            double width,
                            double height,
                            gpointer user_data);

/* Returns: (transfer full): the picture as text. */
typedef char *(*PtWriteFunc) (const PtStyle *style, gpointer user_data);

typedef struct _PtPicture PtPicture;

/* @title is for people. The size is in pixels, 96 to the inch, and suits a style of scale 1. */
PtPicture *pt_picture_new (const char *title,
                           double width,
                           double height,
                           PtDrawFunc draw,
                           gpointer user_data,
                           GDestroyNotify destroy);

/* Offers TikZ or CSV too. Call it before the picture is shared. */
void pt_picture_set_writer (PtPicture *self, PtPictureFormat format, PtWriteFunc write);

PtPicture *pt_picture_ref (const PtPicture *self);
void pt_picture_unref (PtPicture *self);

const char *pt_picture_get_title (const PtPicture *self);
double pt_picture_get_width (const PtPicture *self);
double pt_picture_get_height (const PtPicture *self);

gboolean pt_picture_supports (const PtPicture *self, PtPictureFormat format);

/* Returns: (transfer full): an image with @resolution device pixels to a pixel. */
cairo_surface_t *pt_picture_render (const PtPicture *self, const PtStyle *style, double resolution);

/* Returns: (transfer full): the contents of a file, or NULL with @error set. */
GBytes *pt_picture_encode (const PtPicture *self,
                           const PtStyle *style,
                           PtPictureFormat format,
                           GError **error);

/* Returns: the usual ending of a file name, without the dot. */
const char *pt_picture_format_get_extension (PtPictureFormat format);

/* Finds the format that @name, a file name or just its ending, stands for. */
gboolean pt_picture_format_from_name (const char *name, PtPictureFormat *format, GError **error);

static inline gboolean
pt_picture_format_is_text (PtPictureFormat format)
{
  return format == PT_PICTURE_TIKZ || format == PT_PICTURE_CSV;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtPicture, pt_picture_unref)

G_END_DECLS
