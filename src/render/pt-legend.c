#include "render/pt-legend.h"

#include <math.h>

#define SHRINK_STEP 0.94

double
pt_legend_get_pitch (const PtStyle *style)
{
  return round (19 * style->scale);
}

/* Sets the @items in rows of at most @width from (0, 0), and draws them unless @cr is NULL.
 *
 * Returns: the height taken. */
static double
set_rows (cairo_t *cr, const PtStyle *style, const PtLegendItem *items, guint n_items, double width)
{
  double pitch = pt_legend_get_pitch (style), sign = 19 * style->scale;
  PtTextFormat format = { .size = 0.86 * style->text_size,
                          .anchor = PT_ANCHOR_LEFT,
                          .max_width = MAX (width - sign, 1),
                          .color = style->dim };
  PtPoint at = { 0, pitch / 2 };

  for (guint i = 0; i < n_items; i++)
    {
      double taken = sign + pt_text_measure (style, at, items[i].text, &format).width;

      if (at.x > 0 && at.x + taken > width)
        at = (PtPoint){ 0, at.y + pitch };
      if (cr != NULL)
        {
          cairo_save (cr);
          pt_set_color (cr, items[i].color);
          items[i].draw_sign (cr, style, (PtPoint){ at.x + 7 * style->scale, at.y });
          cairo_restore (cr);
          pt_draw_text (cr, style, (PtPoint){ at.x + sign, at.y }, items[i].text, &format);
        }
      at.x += taken + 12 * style->scale;
    }
  return at.y + pitch / 2;
}

double
pt_legend_get_height (const PtStyle *style, const PtLegendItem *items, guint n_items, double width)
{
  return set_rows (NULL, style, items, n_items, width);
}

void
pt_legend_draw (cairo_t *cr,
                const PtStyle *style,
                const PtLegendItem *items,
                guint n_items,
                PtRect box)
{
  double pitch = pt_legend_get_pitch (style), scale = 1;
  double height = set_rows (NULL, style, items, n_items, box.width);

  /* This ends at the latest when each item can have a row of its own. */
  while (height > MAX (box.height, pitch))
    {
      scale *= SHRINK_STEP;
      height = scale * set_rows (NULL, style, items, n_items, box.width / scale);
    }

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y + MAX (0, pitch - height) / 2);
  cairo_scale (cr, scale, scale);
  set_rows (cr, style, items, n_items, box.width / scale);
  cairo_restore (cr);
}
