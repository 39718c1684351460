#include "render/pt-picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <string.h>

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "render/graph/pt-tikz.h"

#define POINTS_PER_PIXEL 0.75

/* Sharp on a projector and on paper, within what Cairo and memory allow. */
#define PNG_RESOLUTION 2.0
#define PNG_MAX_SIDE 8192.0

/* In pixels. A heading that would take two lines is set smaller. */
#define SLIDE_MARGIN 24.0
#define SLIDE_HEADING_SIZE 32.0
#define HEADING_MARGIN 16.0
#define HEADING_SIZE 22.0
#define LONG_HEADING_SCALE 0.75
#define LEAST_HEADED_WIDTH 360.0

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

static const char *const extensions[PT_PICTURE_N_FORMATS] = { "svg", "pdf", "png", "tex", "csv" };

PtPicture *
pt_picture_new (const char *title,
                double width,
                double height,
                PtDrawFunc draw,
                gpointer user_data,
                GDestroyNotify destroy)
{
  PtPicture *self;

  g_return_val_if_fail (width > 0 && height > 0, NULL);
  g_return_val_if_fail (draw != NULL, NULL);

  self = g_atomic_rc_box_new0 (PtPicture);
  *self = (PtPicture){ .title = g_strdup (title),
                       .width = ceil (width),
                       .height = ceil (height),
                       .draw = draw,
                       .user_data = user_data,
                       .destroy = destroy };
  return self;
}

void
pt_picture_set_writer (PtPicture *self, PtPictureFormat format, PtWriteFunc write)
{
  g_return_if_fail (pt_picture_format_is_text (format));

  self->write[format] = write;
}

/* Returns: (transfer full) (nullable): @text as one paragraph of a bearable length. */
static char *
dup_heading (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);

  g_strstrip (g_strdelimit (valid, "\n\r", ' '));
  if (g_utf8_strlen (valid, -1) <= PT_MAX_HEADING)
    return *valid != '\0' ? g_steal_pointer (&valid) : NULL;
  *g_utf8_offset_to_pointer (valid, PT_MAX_HEADING - 1) = '\0';
  return g_strconcat (valid, "…", NULL);
}

void
pt_picture_set_slide (PtPicture *self, const char *heading)
{
  g_return_if_fail (!self->is_slide);

  self->is_slide = TRUE;
  self->heading = dup_heading (heading);
}

void
pt_picture_set_zoomed (PtPicture *self, PtPicture *zoomed)
{
  g_return_if_fail (self->zoomed == NULL);

  self->zoomed = zoomed;
}

void
pt_picture_set_pairing (PtPicture *self, const PtPicturePairing *pairing)
{
  g_return_if_fail (self->pairing.names == NULL);

  self->pairing = *pairing;
}

void
pt_picture_set_on_screen (PtPicture *self)
{
  self->is_on_screen = TRUE;
}

static PtPoint
locate_heading (const PtPicture *self)
{
  return self->is_slide ? (PtPoint){ SLIDE_MARGIN, 0.75 * SLIDE_MARGIN }
                        : (PtPoint){ HEADING_MARGIN, 0.75 * HEADING_MARGIN };
}

static PtTextFormat
choose_heading_format (const PtPicture *self, const PtStyle *style)
{
  PtPoint at = locate_heading (self);
  PtTextFormat format = { .size = self->is_slide ? SLIDE_HEADING_SIZE : HEADING_SIZE,
                          .bold = TRUE,
                          .anchor = PT_ANCHOR_LEFT | PT_ANCHOR_TOP };

  format.size *= MAX (1, self->width / PT_SLIDE_WIDTH);
  if (pt_text_measure (style, at, self->heading, &format).width > self->width - 2 * at.x)
    {
      format.size *= LONG_HEADING_SCALE;
      format.max_width = self->width - 2 * at.x;
      format.wrap = TRUE;
    }
  return format;
}

/* Returns: how far down the drawing starts. */
static double
get_top (const PtPicture *self, const PtStyle *style)
{
  PtTextFormat format;
  PtRect box;

  if (self->heading == NULL)
    return self->is_slide ? SLIDE_MARGIN : 0;
  format = choose_heading_format (self, style);
  box = pt_text_measure (style, locate_heading (self), self->heading, &format);
  return ceil (box.y + box.height + 4);
}

PtPicture *
pt_picture_new_headed (const PtPicture *self, const char *heading, const PtStyle *style)
{
  PtPicture *headed;

  g_return_val_if_fail (self->original == NULL, NULL);

  headed =
      pt_picture_new (self->title, self->width, self->height, self->draw, self->user_data, NULL);
  memcpy (headed->write, self->write, sizeof self->write);
  headed->original = pt_picture_ref (self);
  headed->is_slide = self->is_slide;
  headed->heading = dup_heading (heading);
  if (!self->is_slide && headed->heading != NULL)
    {
      headed->width = MAX (headed->width, LEAST_HEADED_WIDTH);
      headed->height += get_top (headed, style);
    }
  return headed;
}

PtPicture *
pt_picture_new_pair (const PtPicture *self, const guint sides[2])
{
  g_return_val_if_fail (self->pairing.names != NULL, NULL);
  g_return_val_if_fail (MAX (sides[0], sides[1]) < g_strv_length (self->pairing.names), NULL);

  return self->pairing.make (sides, self->user_data);
}

PtPicture *
pt_picture_ref (const PtPicture *self)
{
  return g_atomic_rc_box_acquire ((PtPicture *) self);
}

static void
clear (gpointer data)
{
  PtPicture *self = data;

  if (self->destroy != NULL)
    self->destroy (self->user_data);
  g_clear_pointer (&self->original, pt_picture_unref);
  g_clear_pointer (&self->zoomed, pt_picture_unref);
  g_strfreev (self->pairing.names);
  g_free (self->heading);
  g_free (self->title);
}

void
pt_picture_unref (PtPicture *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
pt_picture_get_title (const PtPicture *self)
{
  return self->title;
}

double
pt_picture_get_width (const PtPicture *self)
{
  return self->width;
}

double
pt_picture_get_height (const PtPicture *self)
{
  return self->height;
}

const char *
pt_picture_get_heading (const PtPicture *self)
{
  return self->heading;
}

const PtPicture *
pt_picture_get_zoomed (const PtPicture *self)
{
  return self->zoomed;
}

const PtPicturePairing *
pt_picture_get_pairing (const PtPicture *self)
{
  return self->pairing.names != NULL ? &self->pairing : NULL;
}

gboolean
pt_picture_is_slide (const PtPicture *self)
{
  return self->is_slide;
}

gboolean
pt_picture_is_on_screen (const PtPicture *self)
{
  return self->is_on_screen;
}

gboolean
pt_picture_supports (const PtPicture *self, PtPictureFormat format)
{
  return !pt_picture_format_is_text (format) || self->write[format] != NULL;
}

void
pt_picture_draw_in (const PtPicture *self, cairo_t *cr, const PtStyle *style, PtRect box)
{
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  self->draw (cr, style, box.width, box.height, self->user_data);
  cairo_restore (cr);
}

static void
draw (const PtPicture *self, cairo_t *cr, const PtStyle *style)
{
  double margin = self->is_slide ? SLIDE_MARGIN : 0, top = get_top (self, style);

  if (self->heading != NULL)
    {
      PtTextFormat format = choose_heading_format (self, style);

      pt_draw_text (cr, style, locate_heading (self), self->heading, &format);
    }
  pt_picture_draw_in (
      self, cr, style,
      (PtRect){ margin, top, self->width - 2 * margin, self->height - top - margin });
}

static cairo_status_t
paint (const PtPicture *self, const PtStyle *style, cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  pt_set_color (cr, style->background);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  draw (self, cr, style);
  status = cairo_status (cr);
  cairo_destroy (cr);
  return status;
}

static cairo_surface_t *
create_image (const PtPicture *self, double *resolution)
{
  *resolution = MIN (*resolution, PNG_MAX_SIDE / MAX (self->width, self->height));
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (self->width * *resolution),
                                     (int) ceil (self->height * *resolution));
}

cairo_surface_t *
pt_picture_render (const PtPicture *self, const PtStyle *style, double resolution)
{
  cairo_surface_t *surface = create_image (self, &resolution);

  paint (self, style, surface, resolution);
  cairo_surface_flush (surface);
  return surface;
}

static cairo_status_t
append (void *closure, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (closure, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static gboolean
check_status (cairo_status_t status, GError **error)
{
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s"),
                 cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

/* Returns: @status if that is a failure, and otherwise how the surface ended. */
static cairo_status_t
finish_surface (cairo_surface_t *surface, cairo_status_t status)
{
  cairo_surface_finish (surface);
  return status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (surface);
}

struct _PtPdf
{
  GByteArray *bytes;
  cairo_surface_t *surface;
  cairo_status_t status;
  int n_pages;
};

PtPdf *
pt_pdf_new (const char *title)
{
  PtPdf *self = g_new0 (PtPdf, 1);

  self->bytes = g_byte_array_new ();
  self->surface = cairo_pdf_surface_create_for_stream (append, self->bytes, 1, 1);
  /* The newest that pdfLaTeX includes without a warning. */
  cairo_pdf_surface_restrict_to_version (self->surface, CAIRO_PDF_VERSION_1_5);
  if (title != NULL)
    cairo_pdf_surface_set_metadata (self->surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (self->surface, CAIRO_PDF_METADATA_CREATOR, "Partita");
  return self;
}

void
pt_pdf_free (PtPdf *self)
{
  cairo_surface_destroy (self->surface);
  g_byte_array_unref (self->bytes);
  g_free (self);
}

static void
add_page (PtPdf *self, const PtPicture *picture, const PtStyle *style)
{
  cairo_pdf_surface_set_size (self->surface, picture->width * POINTS_PER_PIXEL,
                              picture->height * POINTS_PER_PIXEL);
  if (self->status == CAIRO_STATUS_SUCCESS)
    self->status = paint (picture, style, self->surface, POINTS_PER_PIXEL);
  cairo_surface_show_page (self->surface);
  self->n_pages++;
}

void
pt_pdf_add (PtPdf *self, const PtPicture *picture, const PtStyle *style)
{
  g_autofree char *link = g_strdup_printf ("page=%d", self->n_pages + 1);

  add_page (self, picture, style);
  if (picture->heading != NULL)
    cairo_pdf_surface_add_outline (self->surface, CAIRO_PDF_OUTLINE_ROOT, picture->heading, link,
                                   0);
}

GBytes *
pt_pdf_finish (PtPdf *self, GError **error)
{
  if (!check_status (finish_surface (self->surface, self->status), error))
    return NULL;
  return g_byte_array_free_to_bytes (g_byte_array_ref (self->bytes));
}

static GBytes *
encode_pdf (const PtPicture *self, const PtStyle *style, GError **error)
{
  g_autoptr (PtPdf) pdf = pt_pdf_new (self->heading != NULL ? self->heading : self->title);

  add_page (pdf, self, style);
  return pt_pdf_finish (pdf, error);
}

static GBytes *
encode_image (const PtPicture *self, const PtStyle *style, PtPictureFormat format, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  double scale = format == PT_PICTURE_PNG ? PNG_RESOLUTION : POINTS_PER_PIXEL;
  cairo_surface_t *surface;
  cairo_status_t status;

  if (format == PT_PICTURE_PNG)
    surface = create_image (self, &scale);
  else
    {
      surface = cairo_svg_surface_create_for_stream (append, bytes, self->width * scale,
                                                     self->height * scale);
      cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
    }

  status = paint (self, style, surface, scale);
  if (status == CAIRO_STATUS_SUCCESS && format == PT_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (surface, append, bytes);
  status = finish_surface (surface, status);
  cairo_surface_destroy (surface);
  return check_status (status, error) ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes))
                                      : NULL;
}

GBytes *
pt_picture_encode (const PtPicture *self,
                   const PtStyle *style,
                   PtPictureFormat format,
                   GError **error)
{
  if (!pt_picture_supports (self, format))
    {
      /* Translators: the title of a picture, and a file ending such as "csv". */
      g_set_error (error, PT_ERROR, PT_ERROR_UNSUPPORTED, _ ("“%s” cannot be written as .%s"),
                   self->title, extensions[format]);
      return NULL;
    }
  if (pt_picture_format_is_text (format))
    {
      g_autofree char *written = self->write[format](style, self->user_data);
      char *text = format == PT_PICTURE_TIKZ && self->heading != NULL
                       ? pt_tikz_add_heading (written, self->heading)
                       : g_steal_pointer (&written);

      return g_bytes_new_take (text, strlen (text));
    }

  return format == PT_PICTURE_PDF ? encode_pdf (self, style, error)
                                  : encode_image (self, style, format, error);
}

const char *
pt_picture_format_get_extension (PtPictureFormat format)
{
  g_return_val_if_fail (format < PT_PICTURE_N_FORMATS, NULL);

  return extensions[format];
}

gboolean
pt_picture_format_from_name (const char *name, PtPictureFormat *format, GError **error)
{
  const char *dot = strrchr (name, '.');
  const char *ending = dot != NULL ? dot + 1 : name;

  if (g_ascii_strcasecmp (ending, "tikz") == 0)
    ending = extensions[PT_PICTURE_TIKZ];
  for (*format = 0; *format < PT_PICTURE_N_FORMATS; (*format)++)
    if (g_ascii_strcasecmp (ending, extensions[*format]) == 0)
      return TRUE;
  return pt_error_at (error, PT_ERROR_UNSUPPORTED, name, 0,
                      _ ("not a picture format; use svg, pdf, png, tex or csv"));
}
