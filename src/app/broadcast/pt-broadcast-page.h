/* The Broadcast page: a grid, its sends under a player, and their timeline. */

#pragma once

#include <adwaita.h>

#include "model/machine/pt-topology.h"

G_BEGIN_DECLS

#define PT_TYPE_BROADCAST_PAGE (pt_broadcast_page_get_type ())
G_DECLARE_FINAL_TYPE (PtBroadcastPage, pt_broadcast_page, PT, BROADCAST_PAGE, AdwBin)

/* See pt_broadcast_lab_choose_grid(). */
void pt_broadcast_page_choose_grid (PtBroadcastPage *self,
                                    const PtTopology *topology,
                                    const char *title);

G_END_DECLS
