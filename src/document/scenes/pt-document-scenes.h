/* Editing a document's scenes, title and notes. Each edit is one undo step, and reports
 * PT_CHANGE_SCENES. A homework exercise takes none of them. */

#pragma once

#include "document/pt-document.h"
#include "document/scenes/pt-scene.h"

G_BEGIN_DECLS

guint pt_document_get_n_scenes (PtDocument *self);
const PtScene *pt_document_get_scene (PtDocument *self, guint index);

/* Returns: whether there is room for another, and the document is no exercise. */
gboolean pt_document_can_add_scene (PtDocument *self);

void pt_document_insert_scene (PtDocument *self, guint index, const PtScene *scene);
void pt_document_replace_scene (PtDocument *self, guint index, const PtScene *scene);
void pt_document_remove_scene (PtDocument *self, guint index);

/* The scene at @from is at @to afterwards. */
void pt_document_move_scene (PtDocument *self, guint from, guint to);

/* Returns: (nullable): the title. */
const char *pt_document_get_title (PtDocument *self);

/* Blank text stands for none. */
void pt_document_describe (PtDocument *self, const char *title, const char *notes);

/* Returns: whether a redo if @forward, or else an undo, would take one of these edits. */
gboolean pt_document_can_step_scenes (PtDocument *self, gboolean forward);

G_END_DECLS
