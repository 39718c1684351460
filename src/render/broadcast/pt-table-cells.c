#include "render/broadcast/pt-table-cells.h"

#include "base/pt-i18n.h"

#define MOST_RANKS 128U
#define MOST_CELLS 1024U

void
pt_table_draw_cell (cairo_t *cr,
                    const PtStyle *style,
                    PtRect box,
                    guint level,
                    PtGlow glow,
                    const char *text)
{
  PtColor color = pt_level_get_color (style, level);
  PtTextFormat format = { .size = 0.88 * style->text_size,
                          .bold = glow == PT_GLOW_NOW,
                          .color = style->ink };

  pt_path_rounded (cr, box, 3.5 * style->scale);
  if (glow == PT_GLOW_NONE)
    pt_set_color (cr, pt_color_with_alpha (style->ink, 0.04));
  else
    pt_set_color (cr, pt_color_with_alpha (color, glow == PT_GLOW_NOW ? 1 : 0.24));
  cairo_fill (cr);
  if (glow == PT_GLOW_NOW)
    format.color = pt_color_get_ink (color);
  if (box.height > 2 * PT_SET_PITCH * style->text_size - 4 * style->scale)
    {
      format.max_width = box.width - style->text_size;
      format.wrap = TRUE;
    }
  pt_draw_text (cr, style, pt_rect_get_centre (box), text, &format);
}

void
pt_table_draw_row_number (cairo_t *cr, const PtStyle *style, PtPoint at, guint number, guint level)
{
  pt_draw_text (cr, style, at, pt_number_write (number).text,
                &(PtTextFormat){ .size = 0.88 * style->text_size,
                                 .bold = TRUE,
                                 .anchor = PT_ANCHOR_LEFT,
                                 .color = pt_level_get_color (style, level) });
}

const char *
pt_table_find_placeholder (const PtBroadcastDiagram *diagram, gboolean needs_sets)
{
  const PtTopology *topology = diagram->replay->topology;

  if (topology->n_ranks > MOST_RANKS || topology->n_ranks * topology->n_levels > MOST_CELLS)
    return _ ("The grid is too large for this table.");
  return needs_sets && diagram->replay->table == NULL ? _ ("This algorithm does not use sets.")
                                                      : NULL;
}
