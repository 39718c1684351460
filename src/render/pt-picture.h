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

/* The things that a picture with two sides can show. */
typedef struct
{
  GStrv names;
  guint sides[2]; /* Those that it does show, left and right. */
  PtPicture *(*make) (const guint sides[2], gpointer user_data);
} PtPicturePairing;

/* In pixels. A PNG of it is 1920 by 1080. */
#define PT_SLIDE_WIDTH 960.0
#define PT_SLIDE_HEIGHT 540.0

/* In characters. */
#define PT_MAX_HEADING 160

/* @title names the picture in a list. The size is in pixels, 96 to the inch, and suits a style of
 * scale 1. */
PtPicture *pt_picture_new (const char *title,
                           double width,
                           double height,
                           PtDrawFunc draw,
                           gpointer user_data,
                           GDestroyNotify destroy);

/* Call the setters before the picture is shared. */

/* Offers TikZ or CSV too. */
void pt_picture_set_writer (PtPicture *self, PtPictureFormat format, PtWriteFunc write);

/* A slide keeps its size whatever its heading, and its PtDrawFunc gets the room that the margins
 * and the heading leave. @heading may be NULL. */
void pt_picture_set_slide (PtPicture *self, const char *heading);

/* Offers @zoomed, which it takes over, as the part of the picture that is in view. */
void pt_picture_set_zoomed (PtPicture *self, PtPicture *zoomed);

/* Lets the user choose what the two sides show. It takes over the names. */
void pt_picture_set_pairing (PtPicture *self, const PtPicturePairing *pairing);

/* Marks the picture that is most like what the user is looking at. */
void pt_picture_set_on_screen (PtPicture *self);

/* Returns: (transfer full): the same drawing under another @heading, or under none if that is NULL
 * or blank. Any picture but a slide grows to make room for it. */
PtPicture *pt_picture_new_headed (const PtPicture *self, const char *heading, const PtStyle *style);

/* Returns: (transfer full): a picture that has a pairing, with other @sides. */
PtPicture *pt_picture_new_pair (const PtPicture *self, const guint sides[2]);

PtPicture *pt_picture_ref (const PtPicture *self);
void pt_picture_unref (PtPicture *self);

const char *pt_picture_get_title (const PtPicture *self);
double pt_picture_get_width (const PtPicture *self);
double pt_picture_get_height (const PtPicture *self);

/* Each returns NULL if the picture has none. */
const char *pt_picture_get_heading (const PtPicture *self);
const PtPicture *pt_picture_get_zoomed (const PtPicture *self);
const PtPicturePairing *pt_picture_get_pairing (const PtPicture *self);

gboolean pt_picture_is_slide (const PtPicture *self);
gboolean pt_picture_is_on_screen (const PtPicture *self);

gboolean pt_picture_supports (const PtPicture *self, PtPictureFormat format);

/* Draws it without its heading, laid out for @box, as a part of another picture. */
void pt_picture_draw_in (const PtPicture *self, cairo_t *cr, const PtStyle *style, PtRect box);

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

/* A PDF with a picture on each page, at that picture's size. Headings become bookmarks. */
typedef struct _PtPdf PtPdf;

/* @title may be NULL. */
PtPdf *pt_pdf_new (const char *title);
void pt_pdf_free (PtPdf *self);
void pt_pdf_add (PtPdf *self, const PtPicture *picture, const PtStyle *style);

/* Returns: (transfer full): the file, or NULL with @error set. No page may be added afterwards. */
GBytes *pt_pdf_finish (PtPdf *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtPdf, pt_pdf_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtPicture, pt_picture_unref)

G_END_DECLS
