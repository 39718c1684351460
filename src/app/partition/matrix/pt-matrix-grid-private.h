/* What the two files of the grid share. */

#pragma once

#include "app/partition/matrix/pt-dot-cache.h"
#include "app/partition/matrix/pt-matrix-grid.h"
#include "workspace/views/pt-views.h"

G_BEGIN_DECLS

typedef enum
{
  PT_FIT_NONE, /* The user has chosen the zoom. */
  PT_FIT_WHOLE,
  PT_FIT_OPENING, /* The same, but a small graph keeps legible cells even if it must scroll. */
  PT_FIT_RANGE,
} PtMatrixFit;

struct _PtMatrixGrid
{
  GtkWidget parent_instance;

  PtWorkspace *workspace;
  PtViews *views;
  PtMatrix *matrix; /* NULL until it is next needed. */
  PtDotCache *dots;

  PtMatrixFit fit;
  PtRect range; /* The columns and rows for PT_FIT_RANGE. */
  double zoom;
  PtPoint scroll;                /* The column and row at the top left. */
  GtkAdjustment *adjustments[2]; /* By GtkOrientation, in pixels. */
  gboolean is_configuring;       /* They are being set to the above. */

  PtCell cursor;
  gboolean cursor_moved; /* And has yet to be scrolled into view. */
  gboolean has_pointer;
  PtPoint pointer;
  gboolean has_drawn_tooltip; /* Or else GTK shows one if the pointer rests. */
};

/* pt-matrix-grid.c */

void pt_matrix_grid_update_pointed (PtMatrixGrid *self);

/* pt-matrix-grid-viewport.c */

/* Returns: its rows: one for each vertex and, if edits are allowed, one in which to add another. */
guint pt_matrix_grid_get_size (PtMatrixGrid *self);

PtMatrixFrame pt_matrix_grid_get_frame (PtMatrixGrid *self);

/* A PtMoveFunc. */
void pt_matrix_grid_move (GtkWidget *widget, double factor, PtPoint centre, PtPoint shift);

void pt_matrix_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline);
void pt_matrix_grid_follow_scrollbars (PtMatrixGrid *self);

G_END_DECLS
