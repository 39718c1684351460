/* The document's machine, as a workspace changes it. Each change is one undo step, and a command:
 * see pt-workspace-commands.h. A partition that a method made is then found anew, within that step,
 * and one that the user made is kept and scored again. */

#pragma once

#include "model/machine/pt-topology-edit.h"
#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

/* Returns: (nullable): the machine, or NULL for identical processors. */
const PtTopology *pt_workspace_get_machine (PtWorkspace *self);

/* Returns: the highest np that there can be: one for each vertex, and for each rank. */
guint pt_workspace_get_most_groups (PtWorkspace *self);

/* See pt_document_set_machine(). */
void pt_workspace_set_machine (PtWorkspace *self, const PtTopology *machine, const guint32 *moved);

/* There must be a machine. If @edit is refused, nothing changes and @error is set. */
gboolean pt_workspace_edit_machine (PtWorkspace *self, const PtTopologyEdit *edit, GError **error);

/* Returns: (transfer full): a machine to start editing from. It is one host, on which the partition
 * takes as long as on identical processors. */
PtTopology *pt_workspace_suggest_machine (PtWorkspace *self);

G_END_DECLS
