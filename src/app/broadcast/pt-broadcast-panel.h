/* The side of the Broadcast page: what is asked, the verdict, the bars and, folded, the tables. */

#pragma once

#include <adwaita.h>

#include "render/broadcast/pt-broadcast-diagram.h"
#include "workspace/pages/pt-broadcast-lab.h"

G_BEGIN_DECLS

#define PT_TYPE_BROADCAST_PANEL (pt_broadcast_panel_get_type ())
G_DECLARE_FINAL_TYPE (PtBroadcastPanel, pt_broadcast_panel, PT, BROADCAST_PANEL, AdwBin)

/* Shows @diagram, and passes what the user does to @lab. Both are borrowed for good. */
void pt_broadcast_panel_set_diagram (PtBroadcastPanel *self,
                                     const PtBroadcastDiagram *diagram,
                                     PtBroadcastLab *lab);

/* Call the first when just the diagram's position has changed, and the second for anything else. */
void pt_broadcast_panel_follow (PtBroadcastPanel *self);
void pt_broadcast_panel_refresh (PtBroadcastPanel *self);

G_END_DECLS
