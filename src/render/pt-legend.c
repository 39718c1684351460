#include "render/pt-legend.h"

#include <math.h>

double
pt_legend_get_pitch (const PtStyle *style)
{
  return round (19 * style->scale);
}

void
pt_legend_draw (cairo_t *cr,
                const PtStyle *style,
                const PtLegendItem *items,
                guint n_items,
                PtRect box)
{
  double pitch = pt_legend_get_pitch (style), sign = 19 * style->scale;
  PtTextFormat format = { .size = 0.86 * style->text_size,
                          .anchor = PT_ANCHOR_LEFT,
                          .max_width = MAX (box.width - sign, 1),
                          .color = style->dim };
  double x = 0, height = pitch;

  for (guint i = 0; i < n_items; i++)
    {
      double width = sign + pt_text_measure (style, (PtPoint){ 0 }, items[i].text, &format).width;
      double y;

      if (x > 0 && x + width > box.width)
        {
          if (height + pitch > box.height)
            continue;
          x = 0;
          height += pitch;
        }

      y = box.y + height - pitch / 2;
      cairo_save (cr);
      items[i].draw_sign (cr, style, (PtPoint){ box.x + x + 7 * style->scale, y });
      cairo_restore (cr);
      pt_draw_text (cr, style, (PtPoint){ box.x + x + sign, y }, items[i].text, &format);
      x += width + 12 * style->scale;
    }
}
