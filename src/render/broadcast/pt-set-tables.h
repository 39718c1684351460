/* The paper's two tables. In each, the cells of the messages that arrive in the current step are
 * filled, and those of earlier ones tinted. */

#pragma once

#include "render/broadcast/pt-broadcast-scene.h"

G_BEGIN_DECLS

/* The color of each process on each level. */
extern const PtChart pt_chart_colors;

/* The sets, stage by stage. */
extern const PtChart pt_chart_sets;

G_END_DECLS
