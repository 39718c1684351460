/* The legend of the load bars. */

#include <math.h>

#include "base/pt-i18n.h"
#include "render/charts/pt-bars-private.h"
#include "render/pt-legend.h"
#include "render/pt-levels.h"

static PtRect
get_sign_box (const PtStyle *style, PtPoint centre)
{
  return (PtRect){ round (centre.x - 7 * style->scale), round (centre.y - 5 * style->scale),
                   round (14 * style->scale), round (10 * style->scale) };
}

static void
draw_compute_sign (cairo_t *cr, const PtStyle *style, PtPoint centre)
{
  pt_set_color (cr, style->edge);
  pt_path_rounded (cr, get_sign_box (style, centre), 2);
  cairo_fill (cr);
}

static void
draw_communication_sign (cairo_t *cr, const PtStyle *style, PtPoint centre)
{
  pt_draw_hatch (cr, style, get_sign_box (style, centre));
}

void
pt_bars_draw_bottleneck_sign (cairo_t *cr, const PtStyle *style, PtPoint centre)
{
  double size = 4.5 * style->scale;

  cairo_move_to (cr, centre.x - 0.8 * size, centre.y);
  cairo_line_to (cr, centre.x + 0.8 * size, centre.y - size);
  cairo_line_to (cr, centre.x + 0.8 * size, centre.y + size);
  pt_set_color (cr, style->ink);
  cairo_fill (cr);
}

/* The messages have a sign for each level that has links, from the nearest on. */
static double
draw_levels (const PtTopology *machine, cairo_t *cr, const PtStyle *style, PtRect box)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  PtLegendItem items[PT_LEVEL_VENDOR + 2] = { { _ ("tasks"), draw_compute_sign } };
  guint n_items = 1;

  for (guint level = PT_LEVEL_VENDOR + 1; level-- > 0;)
    if (pt_topology_has_links (machine, level))
      {
        g_ptr_array_add (texts, pt_level_dup_costs (machine, level));
        items[n_items++] = (PtLegendItem){ texts->pdata[texts->len - 1], draw_communication_sign,
                                           pt_level_get_color (style, level) };
      }

  box.height = MIN (pt_legend_get_height (style, items, n_items, box.width),
                    2 * pt_legend_get_pitch (style));
  if (cr != NULL)
    pt_legend_draw (cr, style, items, n_items, box);
  return box.height;
}

/* One row: the bars need the room more than the last sign needs its name. */
double
pt_bars_draw_legend (const PtBars *self, cairo_t *cr, const PtStyle *style, PtRect box)
{
  const PtLegendItem items[] = {
    { _ ("tasks"), draw_compute_sign },
    { _ ("messages"), draw_communication_sign, style->edge },
    /* Translators: the processor with the greatest load. */
    { _ ("finishes last"), pt_bars_draw_bottleneck_sign },
  };

  if (pt_levels_differ (self->graph->machine))
    return draw_levels (self->graph->machine, cr, style, box);
  if (cr != NULL)
    pt_legend_draw (cr, style, items, G_N_ELEMENTS (items), box);
  return pt_legend_get_pitch (style);
}
