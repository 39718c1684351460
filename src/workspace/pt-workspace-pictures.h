/* What a workspace shows, as the drawing code takes it. */

#pragma once

#include "render/pt-figure.h"
#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

/* Returns: (transfer full): the curve, with the limit, the shown partition and the attempts. */
PtPlot *pt_workspace_dup_plot (PtWorkspace *self);

/* Returns: (transfer full) (nullable): each PtPicture that can be exported, or NULL if the graph is
 * empty or not yet laid out. @view is the part of the graph or of the Processors view, whichever is
 * on show, that the user has zoomed to, or zeros.
 */
GPtrArray *pt_workspace_list_pictures (PtWorkspace *self, const char *title, PtRect view);

gboolean pt_workspace_can_freeze_curve (PtWorkspace *self);

/* Keeps the curve as it is now among the plot's settings.
 *
 * Returns: (transfer none): the frozen curve. */
const PtFrozenCurve *pt_workspace_freeze_curve (PtWorkspace *self);

/* Returns: (transfer full): the document's contents with the partition that is on show, and with no
 * attempts or scenes. */
PtContents *pt_workspace_dup_contents (PtWorkspace *self);

G_END_DECLS
