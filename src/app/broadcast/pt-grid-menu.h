/* The context menu of a process or cluster. Its actions are those of PtGridView. */

#pragma once

#include "render/broadcast/pt-grid-layout.h"

G_BEGIN_DECLS

/* Returns: (transfer full): the menu for @item, or for the whole grid if that is NULL. */
GMenuModel *pt_grid_menu_new (const PtTopology *topology, const PtGridItem *item);

G_END_DECLS
