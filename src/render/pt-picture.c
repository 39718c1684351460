#include "render/pt-picture-private.h"

#include <math.h>
#include <string.h>

/* In pixels. A heading that would take two lines is set smaller. */
#define SLIDE_MARGIN 24.0
#define SLIDE_HEADING_SIZE 32.0
#define HEADING_MARGIN 16.0
#define HEADING_SIZE 22.0
#define LONG_HEADING_SCALE 0.75
#define LEAST_HEADED_WIDTH 360.0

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

void
pt_picture_draw (const PtPicture *self, cairo_t *cr, const PtStyle *style)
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
