/* Wang and Su's table of sets, stage by stage. While answers are hidden, a set shows once it
 * sends. */

#pragma once

#include "render/broadcast/pt-broadcast-diagram.h"

G_BEGIN_DECLS

/* The index of a part is that of its cell in the stage table. */
extern const PtChart pt_chart_sets;

G_END_DECLS
