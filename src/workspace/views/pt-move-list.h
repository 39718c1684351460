/* The processors that some tasks are offered to move to. */

#pragma once

#include "model/analysis/pt-moves.h"
#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

/* Of more groups than this, those that give the least Tk are listed. */
#define PT_MAX_LISTED_MOVES 24U

/* Lists the groups in use and one new group or, on a machine, idle ranks. A large machine offers
 * only its few best, none of which is like the one before it. @home, which is always listed, is the
 * group that all of @vertices are in, or PT_NONE.
 *
 * Returns: (transfer full): a PtMove for each, with only its group and Tk. */
GArray *pt_move_list_new (PtWorkspace *workspace, const GArray *vertices, guint32 home);

/* Returns: (transfer full): what such a list calls @group. */
char *pt_move_dup_target_name (PtWorkspace *workspace, guint group);

G_END_DECLS
