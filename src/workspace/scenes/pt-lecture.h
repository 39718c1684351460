/* Plays the scenes of a workspace's own document, and makes new ones. A worker proves each scene's
 * results ahead, so that changing scene waits for nothing.
 *
 * Signals:
 *   "changed" ()                 the scenes, the position or whether the scene is changed may
 * differ "capture" (PtScene *scene)   a scene is being made: the widgets fill in their part of its
 * view "shown" (const PtScene *scene, const PtWalkthrough *walkthrough) the workspace shows the
 * scene, and the widgets are to follow. The walkthrough is that of Why, or NULL if it is not ready
 */

#pragma once

#include "teach/scenes/pt-findings.h"
#include "workspace/scenes/pt-workspace-scene.h"

G_BEGIN_DECLS

#define PT_TYPE_LECTURE (pt_lecture_get_type ())
G_DECLARE_FINAL_TYPE (PtLecture, pt_lecture, PT, LECTURE, GObject)

/* Returns: (transfer full): a lecture. Dispose of it to stop its work. */
PtLecture *pt_lecture_new (PtWorkspace *workspace);

PtWorkspace *pt_lecture_get_workspace (PtLecture *self);

/* Returns: the document that holds the scenes. It may be edited at any time. */
PtDocument *pt_lecture_get_document (PtLecture *self);

/* Returns: (transfer full): its contents, to make slides of. */
PtContents *pt_lecture_dup_contents (PtLecture *self);

/* Returns: the number of the scene on show, or PT_NONE if the document itself is. */
guint pt_lecture_get_position (PtLecture *self);

/* Shows a scene as it was made, whatever has been done to it since. */
void pt_lecture_show (PtLecture *self, guint index);

/* Shows the document again, as it was left. */
void pt_lecture_leave (PtLecture *self);

/* From the document itself, either step leads back to the scene that was left. */
gboolean pt_lecture_can_step (PtLecture *self, gboolean forward);
void pt_lecture_step (PtLecture *self, gboolean forward);

/* Returns: whether the user has edited the scene on show. */
gboolean pt_lecture_is_scene_edited (PtLecture *self);

/* Adds the present state after the scene on show, or at the end.
 *
 * Returns: its number, or PT_NONE if the document takes no more. */
guint pt_lecture_add (PtLecture *self);

/* Gives a scene the present state. It keeps its words, the parts that it hides and, unless the
 * problem differs, its challenge. */
void pt_lecture_update (PtLecture *self, guint index);

/* Returns: whether the worker has scenes left to prove. */
gboolean pt_lecture_is_preparing (PtLecture *self);

/* Returns: (nullable): the findings of @scene, if they are ready. */
const PtFindings *pt_lecture_get_findings (PtLecture *self, const PtScene *scene);

G_END_DECLS
