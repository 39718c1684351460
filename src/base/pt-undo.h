/* An undo stack: a list of steps and a cursor. It knows nothing of what a step holds. Taking a step
 * yields its opposite, which stays in its place, so a step need only describe one direction. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _PtUndo PtUndo;

/* Takes @step, which stays the stack's.
 *
 * Returns: (transfer full): the step that would take it back. */
typedef gpointer (*PtUndoFunc) (gconstpointer step, gpointer user_data);

PtUndo *pt_undo_new (PtUndoFunc take, GDestroyNotify free_step, gpointer user_data);
void pt_undo_free (PtUndo *self);

/* Returns: (transfer full): the same history for another @user_data, with each step passed through
 * @ref_step. */
PtUndo *pt_undo_copy (const PtUndo *self, GCopyFunc ref_step, gpointer user_data);

/* Takes over @step, the way back from an edit just made. Nothing is left to redo. */
void pt_undo_push (PtUndo *self, gpointer step);

/* Returns: (transfer full): the newest step, removed without being taken. There must be one, and
 * nothing to redo. */
gpointer pt_undo_pop (PtUndo *self);

gboolean pt_undo_can_undo (const PtUndo *self);
gboolean pt_undo_can_redo (const PtUndo *self);

/* Returns: (nullable): the step that a redo would take if @forward, or else an undo. */
gconstpointer pt_undo_peek (const PtUndo *self, gboolean forward);

void pt_undo_undo (PtUndo *self);
void pt_undo_redo (PtUndo *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtUndo, pt_undo_free)

G_END_DECLS
