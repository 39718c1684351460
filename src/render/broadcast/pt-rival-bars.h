/* A row for each broadcast algorithm: its finish time, and its sends on each level. One that is
 * not timed yet, or whose time is hidden, has a question mark. */

#pragma once

#include "render/broadcast/pt-broadcast-diagram.h"

G_BEGIN_DECLS

/* The index of a part is its PtBroadcast. */
extern const PtChart pt_chart_rivals;

G_END_DECLS
