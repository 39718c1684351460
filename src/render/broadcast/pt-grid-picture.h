/* The picture of the grid, with the messages on their way. */

#pragma once

#include "render/broadcast/pt-grid-layout.h"

G_BEGIN_DECLS

extern const PtChart pt_chart_grid;

/* Draws @diagram as @layout has it, which lets a caller keep the layout between frames. */
void pt_grid_draw (const PtBroadcastDiagram *diagram,
                   const PtGridLayout *layout,
                   cairo_t *cr,
                   const PtStyle *style);

/* Rings @item, as under the pointer or with the keyboard's focus. */
void pt_grid_draw_ring (const PtGridLayout *layout,
                        const PtGridItem *item,
                        cairo_t *cr,
                        const PtStyle *style);

/* Returns: (transfer full): what @item is or does, in a few lines. */
char *pt_grid_item_dup_description (const PtGridItem *item, const PtBroadcastDiagram *diagram);

/* Returns: (transfer full) (nullable): the same for whatever is at @point, arrows and legend too.
 */
char *
pt_grid_dup_tooltip (const PtBroadcastDiagram *diagram, const PtGridLayout *layout, PtPoint point);

G_END_DECLS
