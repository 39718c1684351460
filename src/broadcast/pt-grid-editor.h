/* The grid that a user works on, with its root and its undo history. */

#pragma once

#include "base/pt-undo.h"
#include "model/machine/pt-topology-edit.h"

G_BEGIN_DECLS

typedef struct
{
  PtTopology *topology;
  guint root;
  char *title;
  guint32 *groups;    /* NULL, or the group of a partition that each rank stands for. */
  gboolean is_edited; /* It is no longer the example or file that it began as. */
  guint origin;       /* A number that it shares only with the grids that edits lead to or from. */
} PtGrid;

/* Others may read the fields, set the root, and undo and redo. */
typedef struct
{
  PtGrid *grid;
  PtUndo *undo;
  PtTopology *saved; /* The one last written to a file, or NULL. */
  guint n_origins;
} PtGridEditor;

/* Returns: (transfer full): an editor of @topology, with nothing to undo. */
PtGridEditor *pt_grid_editor_new (const PtTopology *topology, const char *title);
void pt_grid_editor_free (PtGridEditor *self);

/* Turns to another grid, from root 0, as one undo step. @groups may be NULL, and is copied. */
void pt_grid_editor_replace (PtGridEditor *self,
                             const PtTopology *topology,
                             const char *title,
                             const guint32 *groups);

/* Makes @edit as one undo step, or changes nothing and sets @error. */
gboolean pt_grid_editor_apply (PtGridEditor *self, const PtTopologyEdit *edit, GError **error);

/* Returns: whether redoing, or undoing, would lead to a grid of another origin. */
gboolean pt_grid_editor_step_leaves_grid (const PtGridEditor *self, gboolean forward);

/* Notes that @topology is now in a file called @title. */
void pt_grid_editor_mark_saved (PtGridEditor *self, const PtTopology *topology, const char *title);

/* Returns: whether the grid has edits that are in no file. */
gboolean pt_grid_editor_is_modified (const PtGridEditor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtGridEditor, pt_grid_editor_free)

G_END_DECLS
