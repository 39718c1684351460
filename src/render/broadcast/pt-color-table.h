/* Wang and Su's table of the color of each process on each level. */

#pragma once

#include "render/broadcast/pt-broadcast-diagram.h"

G_BEGIN_DECLS

/* The index of a part is rank × levels + level. */
extern const PtChart pt_chart_colors;

G_END_DECLS
