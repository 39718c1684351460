#include "teach/scenes/pt-slide-layout.h"

#include <math.h>

/* In pixels. */
#define GAP 8.0
#define LINE_SIZE 17.0
#define CAPTION_SIZE 22.0
#define MAX_CAPTION_HEIGHT 96.0
#define MAX_LINE_HEIGHT 66.0
#define MAX_ENLARGEMENT 1.4

typedef struct
{
  PtPicture *picture;
  gboolean is_scaled;
} Item;

struct _PtSlide
{
  GString *line;
  char *caption;
  GArray *columns[PT_N_SLIDE_COLUMNS];
};

static void
clear_item (gpointer item)
{
  pt_picture_unref (((Item *) item)->picture);
}

PtSlide *
pt_slide_new (void)
{
  PtSlide *self = g_new0 (PtSlide, 1);

  self->line = g_string_new (NULL);
  for (guint i = 0; i < PT_N_SLIDE_COLUMNS; i++)
    {
      self->columns[i] = g_array_new (FALSE, FALSE, sizeof (Item));
      g_array_set_clear_func (self->columns[i], clear_item);
    }
  return self;
}

static void
slide_free (gpointer data)
{
  PtSlide *self = data;

  for (guint i = 0; i < PT_N_SLIDE_COLUMNS; i++)
    g_array_unref (self->columns[i]);
  g_string_free (self->line, TRUE);
  g_free (self->caption);
  g_free (self);
}

void
pt_slide_take_text (PtSlide *self, char *text)
{
  if (text != NULL && *text != '\0' && self->line->len > 0)
    g_string_append (self->line, g_str_has_suffix (self->line->str, ".") ? " " : " · ");
  if (text != NULL)
    g_string_append (self->line, text);
  g_free (text);
}

void
pt_slide_add (PtSlide *self, PtSlideColumn column, PtPicture *picture)
{
  if (picture != NULL)
    g_array_append_vals (self->columns[column], &(Item){ picture, FALSE }, 1);
}

void
pt_slide_add_scaled (PtSlide *self, PtSlideColumn column, PtPicture *picture)
{
  if (picture != NULL)
    g_array_append_vals (self->columns[column], &(Item){ picture, TRUE }, 1);
}

/* Sets @text smaller until it is at most @most high.
 *
 * Returns: the height taken, with a gap. */
static double
draw_words (cairo_t *cr,
            const PtStyle *style,
            PtPoint at,
            const char *text,
            PtTextFormat format,
            double most)
{
  if (*text == '\0')
    return 0;
  while (format.size > 8 && pt_text_measure (style, at, text, &format).height > most)
    format.size--;
  return round (pt_draw_text (cr, style, at, text, &format).height + GAP);
}

static void
draw_item (const Item *item, cairo_t *cr, const PtStyle *style, PtRect box)
{
  double width = pt_picture_get_width (item->picture);
  double height = pt_picture_get_height (item->picture);
  double scale = MIN (MAX_ENLARGEMENT, MIN (box.width / width, box.height / height));

  if (!item->is_scaled)
    {
      pt_picture_draw_in (item->picture, cr, style, box);
      return;
    }
  cairo_save (cr);
  cairo_translate (cr, box.x + (box.width - scale * width) / 2,
                   box.y + (box.height - scale * height) / 2);
  cairo_scale (cr, scale, scale);
  pt_picture_draw_in (item->picture, cr, style, (PtRect){ 0, 0, width, height });
  cairo_restore (cr);
}

static void
draw_columns (const PtSlide *self, cairo_t *cr, const PtStyle *style, PtRect body)
{
  static const double shares[PT_N_SLIDE_COLUMNS] = { 4, 3, 3 };
  double total = 0;

  for (guint i = 0; i < PT_N_SLIDE_COLUMNS; i++)
    total += self->columns[i]->len > 0 ? shares[i] : 0;
  for (guint i = 0; i < PT_N_SLIDE_COLUMNS; i++)
    {
      const GArray *items = self->columns[i];
      double width = items->len > 0 ? floor (body.width * shares[i] / total) : 0;

      for (guint k = 0; k < items->len; k++)
        {
          double height = floor (body.height / items->len);

          draw_item (&g_array_index (items, Item, k), cr, style,
                     (PtRect){ body.x, body.y + k * height, width, height });
        }
      body.x += width;
    }
}

static void
draw (cairo_t *cr, const PtStyle *style, double width, double height, gpointer user_data)
{
  const PtSlide *self = user_data;
  PtTextFormat line = { LINE_SIZE, FALSE, PT_ANCHOR_LEFT | PT_ANCHOR_TOP, width, TRUE, style->dim };
  PtTextFormat caption = { CAPTION_SIZE, FALSE, PT_ANCHOR_LEFT | PT_ANCHOR_BOTTOM, width, TRUE };
  double top = draw_words (cr, style, (PtPoint){ 0, 0 }, self->line->str, line, MAX_LINE_HEIGHT);
  double foot =
      draw_words (cr, style, (PtPoint){ 0, height }, self->caption, caption, MAX_CAPTION_HEIGHT);

  /* A caption of many lines may be higher than its room even in the smallest type. */
  draw_columns (self, cr, style, (PtRect){ 0, top, width, MAX (height - top - foot, height / 2) });
}

PtPicture *
pt_slide_end (PtSlide *self, const char *heading, const char *caption)
{
  PtPicture *picture =
      pt_picture_new (heading, PT_SLIDE_WIDTH, PT_SLIDE_HEIGHT, draw, self, slide_free);

  if (heading == NULL)
    g_string_truncate (self->line, 0);
  self->caption = g_strdup (heading != NULL ? caption : "");
  pt_picture_set_slide (picture, heading);
  return picture;
}
