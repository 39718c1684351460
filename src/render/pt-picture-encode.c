/* A picture as pixels, or as the bytes of a file. */

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <string.h>

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "render/graph/pt-tikz.h"
#include "render/pt-picture-private.h"

#define POINTS_PER_PIXEL 0.75

/* Sharp on a projector and on paper, within what Cairo and memory allow. */
#define PNG_RESOLUTION 2.0
#define PNG_MAX_SIDE 8192.0

static const char *const extensions[PT_PICTURE_N_FORMATS] = { "svg", "pdf", "png", "tex", "csv" };

static cairo_status_t
paint (const PtPicture *self, const PtStyle *style, cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  pt_set_color (cr, style->background);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  pt_picture_draw (self, cr, style);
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
