/* The Matrix view: a spy plot whose cells are edited in place like a spreadsheet. */

#pragma once

#include <adwaita.h>

#include "base/pt-rect.h"
#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

#define PT_TYPE_MATRIX_VIEW (pt_matrix_view_get_type ())
G_DECLARE_FINAL_TYPE (PtMatrixView, pt_matrix_view, PT, MATRIX_VIEW, AdwBin)

/* Call it once, before the view is shown. @workspace outlives the view. */
void pt_matrix_view_set_workspace (PtMatrixView *self, PtWorkspace *workspace);

/* Returns: whether the user or a scene has chosen the part in view. */
gboolean pt_matrix_view_is_zoomed (PtMatrixView *self);

/* Shows these columns (x) and rows (y), until the user pans or zooms. */
void pt_matrix_view_fit_range (PtMatrixView *self, PtRect range);

G_END_DECLS
