/* A graph's matrix under its headings, at any zoom from legible cells to a spy plot. It follows the
 * pointer and the selection, and edits nothing. */

#pragma once

#include <gtk/gtk.h>

#include "render/matrix/pt-matrix.h"
#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

#define PT_TYPE_MATRIX_GRID (pt_matrix_grid_get_type ())
G_DECLARE_FINAL_TYPE (PtMatrixGrid, pt_matrix_grid, PT, MATRIX_GRID, GtkWidget)

void pt_matrix_grid_set_workspace (PtMatrixGrid *self, PtWorkspace *workspace);

/* Returns: what it shows, borrowed until the next change of the workspace. */
const PtMatrix *pt_matrix_grid_get_matrix (PtMatrixGrid *self);

/* The cursor stays with its vertices when their rows move. */
PtCell pt_matrix_grid_get_cursor (PtMatrixGrid *self);

/* Moves the cursor as near to @cell as there is one, and scrolls it into view. If edits are allowed
 * there is a last row in which to add a vertex. */
void pt_matrix_grid_set_cursor (PtMatrixGrid *self, PtCell cell);

PtMatrixPart pt_matrix_grid_pick (PtMatrixGrid *self, double x, double y, PtCell *cell);
GdkRectangle pt_matrix_grid_get_area (PtMatrixGrid *self, PtCell cell);

/* Returns: whether the cells are large enough to show their weights. */
gboolean pt_matrix_grid_is_legible (PtMatrixGrid *self);

/* Makes them so, round the cursor. */
void pt_matrix_grid_zoom_to_cursor (PtMatrixGrid *self);

/* Zooms about the cursor if something is selected and it is in view, or else about the middle. */
void pt_matrix_grid_zoom_by (PtMatrixGrid *self, double factor);

/* Shows the whole matrix, and does so again at each resize until the user zooms. */
void pt_matrix_grid_fit (PtMatrixGrid *self);
gboolean pt_matrix_grid_is_zoomed (PtMatrixGrid *self);
void pt_matrix_grid_fit_range (PtMatrixGrid *self, PtRect range);

G_END_DECLS
