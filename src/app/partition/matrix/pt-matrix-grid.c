/* The widget itself: what it follows, and how it is drawn. */

#include "app/partition/matrix/pt-matrix-grid-private.h"
#include "app/widgets/pt-pan-zoom.h"
#include "app/widgets/pt-theme.h"
#include "render/matrix/pt-matrix-draw.h"
#include "render/matrix/pt-matrix-marks.h"
#include "workspace/machine/pt-workspace-machine.h"
#include "workspace/views/pt-view-words.h"

/* Of more selected edges, only the last ones are marked. */
#define MAX_MARKED_EDGES 300

/* In pixels. */
#define LEAST_TOOLTIP_SIZE 11.0

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (PtMatrixGrid,
                               pt_matrix_grid,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

const PtMatrix *
pt_matrix_grid_get_matrix (PtMatrixGrid *self)
{
  /* The document's graph has the weights as they were typed, whatever messages cost. */
  if (self->matrix == NULL)
    {
      self->matrix = pt_matrix_new (
          pt_document_get_graph (pt_workspace_get_document (self->workspace)),
          pt_workspace_get_partition (self->workspace), pt_views_get_by_group (self->views));
      self->matrix->machine = pt_workspace_get_machine (self->workspace);
    }
  return self->matrix;
}

PtCell
pt_matrix_grid_get_cursor (PtMatrixGrid *self)
{
  return self->cursor;
}

void
pt_matrix_grid_set_cursor (PtMatrixGrid *self, PtCell cell)
{
  guint last = pt_matrix_grid_get_size (self) - 1;

  self->cursor = (PtCell){ MIN (cell.row, last), MIN (cell.column, last) };
  self->cursor_moved = TRUE;

  /* Not just an allocation: scrolling moves the scrollbars, which must be laid out afterwards. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static PtMatrixPart
get_hover (PtMatrixGrid *self, PtCell *cell)
{
  return self->has_pointer ? pt_matrix_grid_pick (self, self->pointer.x, self->pointer.y, cell)
                           : PT_MATRIX_NOTHING;
}

void
pt_matrix_grid_update_pointed (PtMatrixGrid *self)
{
  PtPointed pointed = PT_NOT_POINTED;
  PtCell cell = { PT_NONE, PT_NONE };
  PtMatrixPart part = get_hover (self, &cell);

  if (!self->has_pointer)
    return;
  if (MAX (cell.row, cell.column) < self->matrix->graph->n_vertices)
    {
      pointed.group = self->matrix->partition->group[cell.row];
      if (part == PT_MATRIX_CELL && cell.row == cell.column)
        pointed.u = cell.row;
      else if (part == PT_MATRIX_CELL && pt_cell_get_weight (cell, self->matrix->graph) > 0)
        pointed = (PtPointed){ cell.row, cell.column, pointed.group };
    }
  pt_views_point (self->views, pointed);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (PtMatrixGrid *self, double x, double y)
{
  self->has_pointer = TRUE;
  self->pointer = (PtPoint){ x, y };
  pt_matrix_grid_update_pointed (self);
}

static void
on_leave (PtMatrixGrid *self)
{
  self->has_pointer = FALSE;
  pt_views_point (self->views, PT_NOT_POINTED);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Marks the cell of the vertex @u or, unless @v is PT_NONE, both cells of the edge from it to @v.
 */
static void
mark_cells (PtMatrixGrid *self,
            cairo_t *cr,
            const PtMatrixFrame *frame,
            PtEdgeEnds ends,
            PtColor color)
{
  double width = 1.4 * pt_theme_get_style (GTK_WIDGET (self))->line_width;
  guint32 other = ends.v != PT_NONE ? ends.v : ends.u;

  pt_matrix_mark_cell (self->matrix, cr, frame, (PtCell){ ends.u, other }, color, width);
  pt_matrix_mark_cell (self->matrix, cr, frame, (PtCell){ other, ends.u }, color, width);
}

static void
draw_selection (PtMatrixGrid *self, cairo_t *cr, const PtStyle *style, const PtMatrixFrame *frame)
{
  const PtSelection *selection = pt_workspace_get_selection (self->workspace);
  guint n_edges = selection->edges->len, n_vertices = selection->vertices->len;
  gboolean is_legible = pt_matrix_grid_is_legible (self);

  pt_matrix_mark_rows (
      self->matrix, cr, frame, pt_selection_get_vertices (selection), n_vertices,
      pt_color_with_alpha (style->accent, is_legible || n_vertices > 1 ? 0.2 : 0.5));
  pt_matrix_mark_block (self->matrix, cr, frame, pt_views_get_selected_group (self->views), PT_NONE,
                        style->lit, 1.4 * style->line_width);
  if (n_vertices == 1)
    mark_cells (self, cr, frame, (PtEdgeEnds){ *pt_selection_get_vertices (selection), PT_NONE },
                style->accent);
  for (guint i = n_edges - MIN (n_edges, MAX_MARKED_EDGES); i < n_edges; i++)
    mark_cells (self, cr, frame, pt_selection_get_edges (selection)[i], style->accent);

  if (gtk_widget_is_focus (GTK_WIDGET (self)) && (is_legible || n_vertices == 1 || n_edges > 0))
    {
      pt_matrix_mark_cell (self->matrix, cr, frame, self->cursor, style->accent,
                           3 * style->line_width);
      if (is_legible)
        pt_matrix_mark_cell (self->matrix, cr, frame, self->cursor, style->background,
                             0.7 * style->line_width);
    }
}

static void
draw_pointed (PtMatrixGrid *self, cairo_t *cr, const PtStyle *style, const PtMatrixFrame *frame)
{
  PtPointed pointed = pt_views_get_pointed (self->views);

  if (pointed.u != PT_NONE)
    mark_cells (self, cr, frame, (PtEdgeEnds){ pointed.u, pointed.v }, style->lit);
  else if (!self->has_pointer)
    pt_matrix_mark_block (self->matrix, cr, frame, pointed.group, pointed.group, style->lit,
                          1.4 * style->line_width);
}

/* Returns: whether there was room for it, at least in smaller text. */
static gboolean
draw_tooltip (PtMatrixGrid *self, cairo_t *cr, const PtStyle *style, const char *words)
{
  GtkWidget *widget = GTK_WIDGET (self);
  PtRect bounds = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  double width =
      pt_text_measure (style, self->pointer, words, &(PtTextFormat){ .bold = TRUE, .wrap = TRUE })
          .width;
  PtStyle smaller = *style;

  smaller.text_size *= MIN (bounds.width / (width + 3 * style->text_size), 1);
  if (smaller.text_size < LEAST_TOOLTIP_SIZE)
    return FALSE;
  pt_draw_tooltip (cr, &smaller, (PtPoint){ self->pointer.x, self->pointer.y - style->text_size },
                   words, bounds);
  return TRUE;
}

/* A spy plot has no numbers to read, so what is under the pointer is explained at once. */
static void
draw_hover (PtMatrixGrid *self, cairo_t *cr, const PtStyle *style, const PtMatrixFrame *frame)
{
  const guint32 *group = self->matrix->partition->group;
  PtCell cell = { 0 };
  PtMatrixPart part = get_hover (self, &cell);
  g_autofree char *words = NULL;

  self->has_drawn_tooltip = FALSE;
  if (part == PT_MATRIX_NOTHING || pt_matrix_grid_is_legible (self))
    return;

  words = pt_describe_matrix_part (self->workspace, part, cell);
  pt_matrix_mark_block (self->matrix, cr, frame, group[cell.row], group[cell.column], style->dim,
                        style->line_width);
  self->has_drawn_tooltip = draw_tooltip (self, cr, style, words);
}

static void
pt_matrix_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PtMatrixGrid *self = PT_MATRIX_GRID (widget);
  const PtStyle *style = pt_theme_get_style (widget);
  PtMatrixFrame frame = pt_matrix_grid_get_frame (self);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                     (float) gtk_widget_get_height (widget)));

  if (pt_matrix_frame_has_dots (&frame))
    pt_dot_cache_draw (self->dots, self->matrix, cr, &frame);
  pt_matrix_draw (self->matrix, cr, style, &frame);
  draw_selection (self, cr, style, &frame);
  draw_pointed (self, cr, style, &frame);
  draw_hover (self, cr, style, &frame);
  cairo_destroy (cr);
}

static gboolean
pt_matrix_grid_query_tooltip (GtkWidget *widget,
                              int x,
                              int y,
                              gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
  PtMatrixGrid *self = PT_MATRIX_GRID (widget);
  PtCell cell = { 0 };
  PtMatrixPart part = pt_matrix_grid_pick (self, x, y, &cell);
  g_autofree char *words = NULL;

  if (!by_keyboard && !self->has_drawn_tooltip)
    words = pt_describe_matrix_part (self->workspace, part, cell);
  gtk_tooltip_set_text (tooltip, words);
  return words != NULL;
}

static void
forget_matrix (PtMatrixGrid *self)
{
  g_clear_pointer (&self->matrix, pt_matrix_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_order_changed (PtMatrixGrid *self)
{
  forget_matrix (self);
  if (pt_matrix_grid_is_legible (self))
    pt_matrix_grid_set_cursor (self, self->cursor);
}

static void
on_workspace_changed (PtMatrixGrid *self, PtChange changes)
{
  if (changes & (PT_CHANGE_GRAPH | PT_CHANGE_PARTITION | PT_CHANGE_MACHINE))
    forget_matrix (self);
  if ((changes & PT_CHANGE_STRUCTURE) ||
      ((changes & PT_CHANGE_PARTITION) && pt_workspace_get_answers_hidden (self->workspace)))
    pt_dot_cache_clear (self->dots);
  if (changes & PT_CHANGE_DOCUMENT)
    {
      self->cursor = (PtCell){ 0, 0 };
      self->fit = PT_FIT_OPENING;
    }
  if (changes & PT_CHANGE_GRAPH)
    pt_matrix_grid_set_cursor (self, self->cursor);
}

static gboolean
is_selected (const PtSelection *selection, PtCell cell)
{
  const PtEdgeEnds *edge = &selection->edge;

  if (cell.row == cell.column)
    return pt_selection_has (selection, cell.row);
  return (edge->u == cell.row && edge->v == cell.column) ||
         (edge->v == cell.row && edge->u == cell.column);
}

static void
on_selection_changed (PtMatrixGrid *self)
{
  const PtSelection *selection = pt_workspace_get_selection (self->workspace);

  if (!is_selected (selection, self->cursor))
    {
      const PtEdgeEnds *edge = &selection->edge;
      const guint32 *vertices = pt_selection_get_vertices (selection);

      if (edge->u != PT_NONE)
        pt_matrix_grid_set_cursor (self,
                                   (PtCell){ MIN (edge->u, edge->v), MAX (edge->u, edge->v) });
      else if (selection->vertices->len > 0)
        pt_matrix_grid_set_cursor (self, (PtCell){ vertices[0], vertices[0] });
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pt_matrix_grid_set_workspace (PtMatrixGrid *self, PtWorkspace *workspace)
{
  static const char *const redrawing[] = { "pointed", "notify::selected-group", "traffic-changed" };

  g_return_if_fail (PT_IS_MATRIX_GRID (self));

  self->workspace = workspace;
  self->views = pt_workspace_get_views (workspace);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::selection", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "notify::by-group", G_CALLBACK (on_order_changed), self,
                           G_CONNECT_SWAPPED);
  for (gsize i = 0; i < G_N_ELEMENTS (redrawing); i++)
    g_signal_connect_object (self->views, redrawing[i], G_CALLBACK (gtk_widget_queue_draw), self,
                             G_CONNECT_SWAPPED);
  on_workspace_changed (self, PT_CHANGE_ALL);
}

static void
pt_matrix_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, PT_MATRIX_GRID (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
pt_matrix_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkAdjustment **slot;

  if (id > PROP_VADJUSTMENT)
    return;
  slot = &PT_MATRIX_GRID (object)->adjustments[id - PROP_HADJUSTMENT];
  if (g_set_object (slot, g_value_get_object (value)) && *slot != NULL)
    g_signal_connect_object (*slot, "value-changed", G_CALLBACK (pt_matrix_grid_follow_scrollbars),
                             object, G_CONNECT_SWAPPED);
}

static void
pt_matrix_grid_dispose (GObject *object)
{
  PtMatrixGrid *self = PT_MATRIX_GRID (object);

  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_pointer (&self->dots, pt_dot_cache_free);
  g_clear_pointer (&self->matrix, pt_matrix_unref);

  G_OBJECT_CLASS (pt_matrix_grid_parent_class)->dispose (object);
}

static void
pt_matrix_grid_class_init (PtMatrixGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = pt_matrix_grid_get_property;
  object_class->set_property = pt_matrix_grid_set_property;
  object_class->dispose = pt_matrix_grid_dispose;
  widget_class->query_tooltip = pt_matrix_grid_query_tooltip;
  widget_class->snapshot = pt_matrix_grid_snapshot;
  widget_class->size_allocate = pt_matrix_grid_size_allocate;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pt_matrix_grid_init (PtMatrixGrid *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->zoom = 1;
  self->dots = pt_dot_cache_new (GTK_WIDGET (self));
  pt_pan_zoom_attach (GTK_WIDGET (self), pt_matrix_grid_move);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (gtk_widget_queue_resize),
                           self, G_CONNECT_SWAPPED);
}
