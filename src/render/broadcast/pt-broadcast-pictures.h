/* The pictures of a broadcast that can be exported. */

#pragma once

#include "render/broadcast/pt-broadcast-diagram.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a PtPicture of each chart of @diagram. A chart's CSV has all its
 * numbers, so one that has a CSV is left out while answers are hidden. */
GPtrArray *pt_broadcast_list_pictures (const PtBroadcastDiagram *diagram);

G_END_DECLS
