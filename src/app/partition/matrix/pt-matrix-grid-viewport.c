/* Which part of the matrix the grid shows, and where its cells are on screen. */

#include <math.h>

#include "app/partition/matrix/pt-matrix-grid-private.h"
#include "app/widgets/pt-theme.h"

/* Up to this size a graph was probably typed, and opens with its weights showing. */
#define MAX_TYPED_SIZE 20

/* In legible zooms. */
#define EDITING_ZOOM 1.3
#define MOST_ZOOM 3.2
#define LEAST_ZOOM 0.3 /* Unless the whole matrix needs less. */

static const PtStyle *
get_style (PtMatrixGrid *self)
{
  return pt_theme_get_style (GTK_WIDGET (self));
}

static PtRect
get_bounds (PtMatrixGrid *self)
{
  return (PtRect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                   gtk_widget_get_height (GTK_WIDGET (self)) };
}

guint
pt_matrix_grid_get_size (PtMatrixGrid *self)
{
  gboolean can_grow = pt_workspace_allows (self->workspace, PT_ALLOW_EDIT);

  return MAX (pt_workspace_get_graph (self->workspace)->n_vertices + can_grow, 1);
}

PtMatrixFrame
pt_matrix_grid_get_frame (PtMatrixGrid *self)
{
  return pt_matrix_make_frame (pt_matrix_grid_get_matrix (self), get_style (self),
                               get_bounds (self), pt_matrix_grid_get_size (self), self->zoom,
                               self->scroll);
}

static double
get_whole_zoom (PtMatrixGrid *self)
{
  guint size = pt_matrix_grid_get_size (self);

  return pt_matrix_fit (pt_matrix_grid_get_matrix (self), get_style (self), get_bounds (self),
                        (PtPoint){ size, size });
}

/* Returns: the column and row of @cell's top left corner. */
static PtPoint
get_place (PtMatrixGrid *self, PtCell cell)
{
  const PtMatrix *matrix = pt_matrix_grid_get_matrix (self);

  return (PtPoint){ pt_matrix_get_place (matrix, cell.column),
                    pt_matrix_get_place (matrix, cell.row) };
}

static PtRect
locate (PtMatrixGrid *self, PtCell cell)
{
  PtMatrixFrame frame = pt_matrix_grid_get_frame (self);
  PtPoint place = get_place (self, cell);

  return pt_matrix_frame_locate (&frame, (PtRect){ place.x, place.y, 1, 1 });
}

GdkRectangle
pt_matrix_grid_get_area (PtMatrixGrid *self, PtCell cell)
{
  PtRect box = locate (self, cell);

  return (GdkRectangle){ (int) box.x, (int) box.y, (int) ceil (box.width),
                         (int) ceil (box.height) };
}

PtMatrixPart
pt_matrix_grid_pick (PtMatrixGrid *self, double x, double y, PtCell *cell)
{
  PtMatrixFrame frame = pt_matrix_grid_get_frame (self);

  return pt_matrix_hit (self->matrix, get_style (self), &frame, (PtPoint){ x, y }, cell);
}

static void
configure (GtkAdjustment *adjustment, guint size, double cell, double first, double n_shown)
{
  if (adjustment != NULL)
    gtk_adjustment_configure (adjustment, first * cell, 0, size * cell, MAX (cell, 16),
                              0.9 * n_shown * cell, n_shown * cell);
}

/* Keeps the scroll within the matrix, and tells the scrollbars and exports of it. */
static void
settle (PtMatrixGrid *self)
{
  PtMatrixFrame frame = pt_matrix_grid_get_frame (self);
  PtRect range = pt_matrix_frame_get_range (&frame);
  double n = self->matrix->graph->n_vertices;
  PtRect shown = pt_rect_intersect (range, (PtRect){ 0, 0, n, n });

  self->scroll = (PtPoint){ range.x, range.y };
  self->is_configuring = TRUE;
  configure (self->adjustments[GTK_ORIENTATION_HORIZONTAL], frame.size, frame.cell.x, range.x,
             range.width);
  configure (self->adjustments[GTK_ORIENTATION_VERTICAL], frame.size, frame.cell.y, range.y,
             range.height);
  self->is_configuring = FALSE;
  pt_views_set_matrix_range (self->views,
                             MIN (shown.width, shown.height) < n - 0.01 ? &shown : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pt_matrix_grid_follow_scrollbars (PtMatrixGrid *self)
{
  PtPoint cell;

  if (self->is_configuring || self->workspace == NULL)
    return;
  cell = pt_matrix_grid_get_frame (self).cell;
  self->scroll =
      (PtPoint){ gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL]) / cell.x,
                 gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL]) / cell.y };
  settle (self);
}

/* Sets the zoom, and scrolls so that @place, a column and a row, is at @screen. */
static void
put_place (PtMatrixGrid *self, double zoom, PtPoint place, PtPoint screen)
{
  PtMatrixFrame frame;

  if (zoom != self->zoom || self->fit == PT_FIT_RANGE)
    self->fit = zoom == get_whole_zoom (self) ? PT_FIT_WHOLE : PT_FIT_NONE;
  self->zoom = zoom;
  frame = pt_matrix_grid_get_frame (self);
  self->scroll = (PtPoint){ place.x - (screen.x - frame.area.x) / frame.cell.x,
                            place.y - (screen.y - frame.area.y) / frame.cell.y };
  settle (self);
  pt_matrix_grid_update_pointed (self);
}

void
pt_matrix_grid_move (GtkWidget *widget, double factor, PtPoint centre, PtPoint shift)
{
  PtMatrixGrid *self = PT_MATRIX_GRID (widget);
  PtMatrixFrame frame = pt_matrix_grid_get_frame (self);
  double legible = pt_matrix_get_legible_zoom (get_style (self));
  double least = MIN (self->zoom, MIN (get_whole_zoom (self), LEAST_ZOOM * legible));

  put_place (self, CLAMP (self->zoom * factor, least, MAX (self->zoom, MOST_ZOOM * legible)),
             (PtPoint){ (centre.x - frame.origin.x) / frame.cell.x,
                        (centre.y - frame.origin.y) / frame.cell.y },
             (PtPoint){ centre.x + shift.x, centre.y + shift.y });
}

void
pt_matrix_grid_zoom_by (PtMatrixGrid *self, double factor)
{
  const PtSelection *selection = pt_workspace_get_selection (self->workspace);
  PtRect area = pt_matrix_grid_get_frame (self).area;
  PtPoint cursor = pt_rect_get_centre (locate (self, self->cursor));
  gboolean has_selection = selection->vertices->len + selection->edges->len > 0;

  pt_matrix_grid_move (GTK_WIDGET (self), factor,
                       has_selection && pt_rect_contains (area, cursor) ? cursor
                                                                        : pt_rect_get_centre (area),
                       (PtPoint){ 0 });
}

gboolean
pt_matrix_grid_is_legible (PtMatrixGrid *self)
{
  return self->zoom >= pt_matrix_get_legible_zoom (get_style (self));
}

void
pt_matrix_grid_zoom_to_cursor (PtMatrixGrid *self)
{
  PtPoint place = get_place (self, self->cursor);

  if (!pt_matrix_grid_is_legible (self))
    put_place (self, EDITING_ZOOM * pt_matrix_get_legible_zoom (get_style (self)),
               (PtPoint){ place.x + 0.5, place.y + 0.5 }, pt_rect_get_centre (get_bounds (self)));

  /* They stay so as rows are added. */
  if (self->fit != PT_FIT_NONE)
    self->fit = self->matrix->graph->n_vertices < MAX_TYPED_SIZE ? PT_FIT_OPENING : PT_FIT_NONE;
}

void
pt_matrix_grid_fit (PtMatrixGrid *self)
{
  put_place (self, get_whole_zoom (self), (PtPoint){ 0 }, (PtPoint){ 0 });
  self->fit = PT_FIT_WHOLE;
}

gboolean
pt_matrix_grid_is_zoomed (PtMatrixGrid *self)
{
  return self->fit == PT_FIT_NONE || self->fit == PT_FIT_RANGE;
}

void
pt_matrix_grid_fit_range (PtMatrixGrid *self, PtRect range)
{
  self->fit = PT_FIT_RANGE;
  self->range = range;
  self->scroll = (PtPoint){ range.x, range.y };
  self->cursor_moved = FALSE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
reveal_cursor (PtMatrixGrid *self)
{
  PtMatrixFrame frame = pt_matrix_grid_get_frame (self);
  PtRect range = pt_matrix_frame_get_range (&frame);
  PtPoint place = get_place (self, self->cursor);

  self->scroll = (PtPoint){ MIN (MAX (range.x, place.x + 1 - range.width), place.x),
                            MIN (MAX (range.y, place.y + 1 - range.height), place.y) };
}

void
pt_matrix_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PtMatrixGrid *self = PT_MATRIX_GRID (widget);

  if (self->fit != PT_FIT_NONE)
    self->zoom = get_whole_zoom (self);
  if (self->fit == PT_FIT_RANGE)
    self->zoom =
        pt_matrix_fit (self->matrix, get_style (self), get_bounds (self),
                       (PtPoint){ MAX (self->range.width, 1), MAX (self->range.height, 1) });
  if (self->fit == PT_FIT_OPENING && self->matrix->graph->n_vertices <= MAX_TYPED_SIZE)
    self->zoom = MAX (self->zoom, pt_matrix_get_legible_zoom (get_style (self)));
  if (self->cursor_moved)
    reveal_cursor (self);
  self->cursor_moved = FALSE;
  settle (self);
}
