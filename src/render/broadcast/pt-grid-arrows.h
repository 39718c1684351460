/* The messages in a picture of the grid. */

#pragma once

#include "render/broadcast/pt-grid-layout.h"

G_BEGIN_DECLS

/* Draws each message as far as it has come, over a faint trace of its whole way. */
void pt_grid_draw_arrows (const PtBroadcastDiagram *diagram,
                          const PtGridLayout *layout,
                          cairo_t *cr,
                          const PtStyle *style);

/* Draws a packet, with the number of its level, at the head of each message under way. */
void pt_grid_draw_packets (const PtBroadcastDiagram *diagram,
                           const PtGridLayout *layout,
                           cairo_t *cr,
                           const PtStyle *style);

/* Returns: the send whose arrow passes @point, or PT_NONE. */
guint32
pt_grid_hit_arrow (const PtBroadcastDiagram *diagram, const PtGridLayout *layout, PtPoint point);

G_END_DECLS
