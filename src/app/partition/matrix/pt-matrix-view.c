/* The status line, the keys, the clipboard and the zoom of the Matrix view. */

#include "app/partition/matrix/pt-matrix-view-private.h"
#include "app/partition/pt-clipboard.h"
#include "app/pt-compat.h"
#include "app/widgets/graph/pt-footer.h"
#include "app/widgets/graph/pt-zoom-buttons.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-keys.h"
#include "base/pt-i18n.h"
#include "workspace/pt-workspace-commands.h"
#include "workspace/views/pt-view-words.h"

#define PAGE_ROWS 10
#define ZOOM_STEP 1.6

G_DEFINE_FINAL_TYPE (PtMatrixView, pt_matrix_view, ADW_TYPE_BIN)

/* Returns: (nullable): what the matrix shows, unless there is a cell to speak of. */
static const char *
get_caption (PtMatrixView *self)
{
  const PtSelection *selection = pt_workspace_get_selection (self->workspace);
  PtCell cell = pt_matrix_grid_get_cursor (self->grid);

  if (selection->vertices->len > 0 || selection->edges->len > 0 ||
      MAX (cell.row, cell.column) >= pt_workspace_get_graph (self->workspace)->n_vertices)
    return NULL;
  if (pt_workspace_get_loads (self->workspace)->n_used < 2)
    return _ ("Tasks lie on the diagonal, and their messages off it");
  return pt_views_get_by_group (self->views)
             ? _ ("Messages outside the blocks go between processors")
             : _ ("In the file’s order: messages without a colour go between processors");
}

static char *
describe_selection (PtMatrixView *self)
{
  guint n = pt_workspace_get_selection (self->workspace)->vertices->len;

  if (n < 2)
    return pt_describe_cell (self->workspace, pt_matrix_grid_get_cursor (self->grid));
  return g_strdup_printf (ngettext ("The shaded row is the %u selected task",
                                    "Shaded rows are the %u selected tasks", n),
                          n);
}

void
pt_matrix_view_set_status (PtMatrixView *self, const char *error)
{
  g_autofree char *text = error != NULL ? g_strdup (error) : describe_selection (self);
  const char *caption = error == NULL ? get_caption (self) : NULL;

  gtk_label_set_text (self->status, caption != NULL ? caption : text);
  pt_widget_set_css_class (self->status, "error", error != NULL);
  pt_widget_set_css_class (self->editor, "error", error != NULL);
  pt_widget_set_css_class (self->status, "dim-label", caption != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->grid), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->editor),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

void
pt_matrix_view_go_to (PtMatrixView *self, PtCell cell)
{
  guint n_vertices = pt_matrix_view_get_graph (self)->n_vertices;

  pt_matrix_grid_set_cursor (self->grid, cell);
  cell = pt_matrix_grid_get_cursor (self->grid);
  if (MAX (cell.row, cell.column) >= n_vertices)
    pt_workspace_select (self->workspace, PT_SELECT_ONLY, NULL, 0);
  else if (cell.row == cell.column)
    pt_workspace_select (self->workspace, PT_SELECT_ONLY, &cell.row, 1);
  else
    pt_workspace_select_edge (self->workspace, cell.row, cell.column);
  pt_matrix_view_set_status (self, NULL);
}

PtCellPlace
pt_matrix_view_get_place (PtMatrixView *self)
{
  const PtMatrix *matrix = pt_matrix_grid_get_matrix (self->grid);
  PtCell cell = pt_matrix_grid_get_cursor (self->grid);

  return (PtCellPlace){ pt_matrix_get_place (matrix, cell.row),
                        pt_matrix_get_place (matrix, cell.column) };
}

void
pt_matrix_view_go_to_place (PtMatrixView *self, gint64 row, gint64 column)
{
  const PtMatrix *matrix = pt_matrix_grid_get_matrix (self->grid);
  gint64 n = matrix->graph->n_vertices;
  gint64 last = pt_workspace_allows (self->workspace, PT_ALLOW_EDIT) ? n : MAX (n - 1, 0);

  pt_matrix_view_go_to (self,
                        (PtCell){ pt_matrix_get_vertex (matrix, (guint) CLAMP (row, 0, last)),
                                  pt_matrix_get_vertex (matrix, (guint) CLAMP (column, 0, last)) });
}

static gboolean
on_grid_key (PtMatrixView *self, guint key, guint code, GdkModifierType state)
{
  static const struct
  {
    guint key;
    int down, across;
  } moves[] = {
    { GDK_KEY_Left, 0, -1 },
    { GDK_KEY_Right, 0, 1 },
    { GDK_KEY_Up, -1, 0 },
    { GDK_KEY_Down, 1, 0 },
    { GDK_KEY_Page_Up, -PAGE_ROWS, 0 },
    { GDK_KEY_Page_Down, PAGE_ROWS, 0 },
    { GDK_KEY_Home, 0, -G_MAXINT },
    { GDK_KEY_End, 0, G_MAXINT },
  };
  PtCellPlace from = pt_matrix_view_get_place (self);
  gint64 last = (gint64) pt_matrix_view_get_graph (self)->n_vertices - 1;
  gunichar letter = gdk_keyval_to_unicode (key);

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    if (key == moves[i].key)
      {
        gboolean far = ABS (moves[i].across) > 1;
        gint64 column = far ? MIN (moves[i].across, last) : from.column + moves[i].across;

        pt_matrix_view_go_to_place (
            self, far && (state & GDK_CONTROL_MASK) ? column : from.row + moves[i].down, column);
        return GDK_EVENT_STOP;
      }

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || letter == 0 || letter > 127 ||
      strchr ("0123456789.,-", (int) letter) == NULL)
    return GDK_EVENT_PROPAGATE;
  pt_matrix_view_start_editing (self, (char[]){ (char) letter, '\0' });
  return GDK_EVENT_STOP;
}

static void
show_menu (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtMatrixView *self = PT_MATRIX_VIEW (widget);
  GdkRectangle area = pt_matrix_grid_get_area (self->grid, pt_matrix_grid_get_cursor (self->grid));

  gtk_popover_set_pointing_to (self->menu, &area);
  gtk_popover_popup (self->menu);
}

/* A double click edits a legible cell, and otherwise zooms in until it is legible. */
static void
on_pressed (PtMatrixView *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  const PtPartition *partition;
  PtMatrixPart part;
  PtCell cell = { 0 };

  if (!pt_matrix_view_commit (self))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  partition = pt_workspace_get_partition (self->workspace);
  part = pt_matrix_grid_pick (self->grid, x, y, &cell);
  if (part == PT_MATRIX_NOTHING)
    return;
  if (part != PT_MATRIX_CELL && n_presses == 1 && button == GDK_BUTTON_PRIMARY &&
      partition->group[cell.row] == partition->group[cell.column])
    {
      pt_matrix_grid_set_cursor (self->grid, (PtCell){ cell.row, cell.row });
      pt_views_toggle_group (self->views, partition->group[cell.row]);
      return;
    }

  pt_matrix_view_go_to (self, cell);
  if (button == GDK_BUTTON_SECONDARY)
    show_menu (GTK_WIDGET (self), NULL, NULL);
  else if (n_presses == 2 && pt_matrix_grid_is_legible (self->grid))
    pt_matrix_view_start_editing (self, NULL);
  else if (n_presses == 2)
    pt_matrix_grid_zoom_to_cursor (self->grid);
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtMatrixView *self = PT_MATRIX_VIEW (widget);

  if (!pt_matrix_view_commit (self))
    return;
  if (g_str_equal (action, "cells.fit"))
    pt_matrix_grid_fit (self->grid);
  else
    pt_matrix_grid_zoom_by (self->grid,
                            g_str_equal (action, "cells.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP);
}

static void
edit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_matrix_view_start_editing (PT_MATRIX_VIEW (widget), NULL);
}

static void
clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtMatrixView *self = PT_MATRIX_VIEW (widget);
  PtCell cell = pt_matrix_grid_get_cursor (self->grid);

  if (pt_cell_get_weight (cell, pt_matrix_view_get_graph (self)) > 0)
    pt_matrix_view_paste_text (self, cell, "0");
}

static void
on_copied (gpointer self, const PtCommand *command, const PtOutcome *outcome)
{
  if (outcome->error != NULL)
    {
      pt_matrix_view_set_status (self, outcome->error->message);
      return;
    }
  pt_clipboard_set (self, outcome->text);
  pt_toast (self, "%s", _ ("Copied the matrix"));
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_workspace_run_command (PT_MATRIX_VIEW (widget)->workspace,
                            &(PtCommand){ PT_COMMAND_COPY_CELLS }, on_copied, widget);
}

static gboolean
has_several_cells (GBytes *text)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);
  g_autofree char *start = size > 0 ? g_strndup (data, MIN (size, 64)) : g_strdup ("");
  double weight;

  return !pt_number_parse (g_strstrip (start), -1, TRUE, &weight);
}

static gboolean
is_in_file_order (const PtMatrix *matrix)
{
  for (guint place = 0; place < matrix->graph->n_vertices; place++)
    if (matrix->vertex[place] != place)
      return FALSE;
  return TRUE;
}

/* A block lands in the file's order, as a copy is written in it. So that order is shown. */
static void
on_clipboard_read (GtkWidget *widget, GBytes *text)
{
  PtMatrixView *self = PT_MATRIX_VIEW (widget);
  PtCell cell = pt_matrix_grid_get_cursor (self->grid);

  if (text != NULL && has_several_cells (text) &&
      !is_in_file_order (pt_matrix_grid_get_matrix (self->grid)))
    g_object_set (self->views, "by-group", FALSE, NULL);
  if (text != NULL)
    pt_matrix_view_paste_bytes (self, cell, text);
  else
    pt_matrix_view_paste_text (self, cell, "");
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_clipboard_read (widget, on_clipboard_read);
}

/* On a large graph, Tab opens the next cell before the weight of the last one has arrived. */
static void
on_workspace_changed (PtMatrixView *self, PtChange changes)
{
  if (changes & PT_CHANGE_DOCUMENT)
    self->is_committing = FALSE;
  if ((changes & PT_CHANGE_GRAPH) && !(self->is_committing && self->editing))
    pt_matrix_view_stop_editing (self);
  else if ((changes & PT_CHANGE_PARTITION) && self->editing)
    pt_matrix_grid_set_cursor (self->grid, pt_matrix_grid_get_cursor (self->grid));
  else if (changes & PT_CHANGE_PARTITION)
    pt_matrix_view_set_status (self, NULL);
}

gboolean
pt_matrix_view_is_zoomed (PtMatrixView *self)
{
  return pt_matrix_grid_is_zoomed (self->grid);
}

void
pt_matrix_view_fit_range (PtMatrixView *self, PtRect range)
{
  pt_matrix_grid_fit_range (self->grid, range);
}

static void
reset_status (PtMatrixView *self)
{
  pt_matrix_view_set_status (self, NULL);
}

static void
on_range_changed (GtkAdjustment *adjustment, GtkWidget *scrollbar)
{
  gboolean is_needed =
      gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment) + 0.5;

  pt_widget_set_css_class (scrollbar, "unneeded", !is_needed);
}

static void
hide_when_unneeded (GtkWidget *scrollbar)
{
  g_signal_connect_object (gtk_scrollbar_get_adjustment (GTK_SCROLLBAR (scrollbar)), "changed",
                           G_CALLBACK (on_range_changed), scrollbar, 0);
}

void
pt_matrix_view_set_workspace (PtMatrixView *self, PtWorkspace *workspace)
{
  g_return_if_fail (PT_IS_MATRIX_VIEW (self));

  self->workspace = workspace;
  self->views = pt_workspace_get_views (workspace);
  pt_matrix_grid_set_workspace (self->grid, workspace);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::selection", G_CALLBACK (reset_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "notify::by-group", G_CALLBACK (reset_status), self,
                           G_CONNECT_SWAPPED);
  pt_matrix_view_set_status (self, NULL);
}

static gboolean
pt_matrix_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PT_MATRIX_VIEW (widget)->grid));
}

static void
pt_matrix_view_dispose (GObject *object)
{
  PtMatrixView *self = PT_MATRIX_VIEW (object);

  self->editing = FALSE;
  g_clear_handle_id (&self->leave_source, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), PT_TYPE_MATRIX_VIEW);

  G_OBJECT_CLASS (pt_matrix_view_parent_class)->dispose (object);
}

static void
pt_matrix_view_class_init (PtMatrixViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_matrix_view_dispose;
  widget_class->grab_focus = pt_matrix_view_grab_focus;

  gtk_widget_class_install_action (widget_class, "cells.edit", NULL, edit);
  gtk_widget_class_install_action (widget_class, "cells.clear", NULL, clear);
  gtk_widget_class_install_action (widget_class, "cells.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "cells.paste", NULL, paste);
  gtk_widget_class_install_action (widget_class, "cells.menu", NULL, show_menu);
  gtk_widget_class_install_action (widget_class, "cells.zoom-in", NULL, zoom);
  gtk_widget_class_install_action (widget_class, "cells.zoom-out", NULL, zoom);
  gtk_widget_class_install_action (widget_class, "cells.fit", NULL, zoom);

  g_type_ensure (PT_TYPE_MATRIX_GRID);
  g_type_ensure (PT_TYPE_FOOTER);
  g_type_ensure (PT_TYPE_ZOOM_BUTTONS);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/partition/matrix/pt-matrix-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PtMatrixView, scroller);
  gtk_widget_class_bind_template_child (widget_class, PtMatrixView, grid);
  gtk_widget_class_bind_template_child (widget_class, PtMatrixView, editor);
  gtk_widget_class_bind_template_child (widget_class, PtMatrixView, status);
  gtk_widget_class_bind_template_child (widget_class, PtMatrixView, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_grid_key);
  pt_matrix_view_bind_editor (widget_class);
}

static void
pt_matrix_view_init (PtMatrixView *self)
{
  static const PtKey keys[] = {
    { "F2", "cells.edit" },
    { "KP_Enter", "cells.edit" },
    { "Return", "cells.edit" },
    { "BackSpace", "cells.clear" },
    { "KP_Delete", "cells.clear" },
    { "Delete", "cells.clear" },
    { "<Control>c", "cells.copy" },
    { "<Control>v", "cells.paste" },
    { "<Shift>F10", "cells.menu" },
    { "Menu", "cells.menu" },
    { NULL },
  };
  static const PtKey page_keys[] = {
    { "r", "show.by-group" },
    { "<Shift>m", "show.beside-graph" },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  hide_when_unneeded (gtk_scrolled_window_get_hscrollbar (self->scroller));
  hide_when_unneeded (gtk_scrolled_window_get_vscrollbar (self->scroller));
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, page_keys);
  pt_keys_install (GTK_WIDGET (self->grid), GTK_SHORTCUT_SCOPE_LOCAL, keys);
  pt_keys_install_zoom (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, "cells");
}
