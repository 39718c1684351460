/* A row for each broadcast algorithm: its completion time, and its messages on each level. */

#pragma once

#include "render/broadcast/pt-broadcast-scene.h"

G_BEGIN_DECLS

extern const PtChart pt_chart_rivals;

/* Returns: the algorithm whose row is at @point, or PT_N_BROADCASTS. */
PtBroadcast pt_rival_bars_hit (const PtStyle *style, PtRect box, PtPoint point);

G_END_DECLS
