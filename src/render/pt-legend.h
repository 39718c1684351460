/* Rows of signs with their meanings. */

#pragma once

#include "render/pt-draw.h"

G_BEGIN_DECLS

typedef struct
{
  const char *text;
  void (*draw_sign) (cairo_t *cr, const PtStyle *style, PtPoint centre);
  PtColor color; /* The source when @draw_sign is called. */
} PtLegendItem;

/* Returns: the height of one row. */
double pt_legend_get_pitch (const PtStyle *style);

/* Returns: the height that the @items take at their full size, in rows of at most @width. */
double
pt_legend_get_height (const PtStyle *style, const PtLegendItem *items, guint n_items, double width);

/* Sets all the @items in rows from the top left of @box, which counts as at least one row high.
 * If they do not fit, they are drawn smaller. */
void pt_legend_draw (cairo_t *cr,
                     const PtStyle *style,
                     const PtLegendItem *items,
                     guint n_items,
                     PtRect box);

G_END_DECLS
