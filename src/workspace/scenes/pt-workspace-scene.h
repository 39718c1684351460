/* A workspace that shows a scene. The scene is shown as a document of its own, which is thrown away
 * afterwards. So every widget and edit works on it as usual, and the user's own document, which is
 * the one that is saved, cannot change. Meanwhile "changed" reports PT_CHANGE_SCENES for that one.
 */

#pragma once

#include "document/scenes/pt-document-scenes.h"
#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

/* Returns: the document that was opened. It is the one on show, unless a scene is. */
PtDocument *pt_workspace_get_own_document (PtWorkspace *self);

gboolean pt_workspace_shows_scene (PtWorkspace *self);

/* Returns: whether the scene on show hides @part. For the answers, ask
 * pt_workspace_get_answers_hidden(). */
gboolean pt_workspace_hides (PtWorkspace *self, PtParts part);

/* Returns: the limit to draw, which is -1 if it is hidden. */
gint64 pt_workspace_get_shown_limit (PtWorkspace *self);

/* Returns: (transfer full): an unshared scene of all that the workspace knows, hidden answers too.
 * The widgets add the rest of its view. */
PtScene *pt_workspace_dup_scene (PtWorkspace *self);

/* Each takes O(n + m), and waits for nothing. For the second, @scene is one that was made of the
 * own document. */
void pt_workspace_show_scene (PtWorkspace *self, const PtScene *scene);
void pt_workspace_show_own_document (PtWorkspace *self, const PtScene *scene);

/* Takes the curve, the answer and the frozen curves of @scene, which is on show and unchanged. */
void pt_workspace_take_results (PtWorkspace *self, const PtScene *scene);

G_END_DECLS
