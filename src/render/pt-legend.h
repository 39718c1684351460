/* A row of signs with their meanings. */

#pragma once

#include "render/pt-draw.h"

G_BEGIN_DECLS

typedef struct
{
  const char *text;
  void (*draw_sign) (cairo_t *cr, const PtStyle *style, PtPoint centre);
} PtLegendItem;

/* Returns: the height of one row. */
double pt_legend_get_pitch (const PtStyle *style);

/* Sets the @items in rows from the top left of @box, and leaves out those for which it has no room.
 * There is always room for one row. */
void pt_legend_draw (cairo_t *cr,
                     const PtStyle *style,
                     const PtLegendItem *items,
                     guint n_items,
                     PtRect box);

G_END_DECLS
