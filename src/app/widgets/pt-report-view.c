/* Each line is a grid of equal columns, which its cells span by their widths. So the lines agree
 * although they are separate widgets, and nothing shifts while a table fills. GtkColumnView has
 * neither a footer nor titles over groups of columns. */

#include "app/widgets/pt-report-view.h"

#include "app/widgets/pt-theme.h"

struct _PtReportView
{
  GtkBox parent_instance;

  GtkLabel *prefix_label;
  GtkBox *titles_box;
  GtkScrolledWindow *scroller;
  GtkListView *list;
  GtkSingleSelection *selection;
  GListStore *rows; /* Of bare objects: a row is known by its position. */
  GtkWidget *foot;
  GtkBox *foot_box;

  PtReport *report;
  PtReportOutput output; /* What the lines were built for, or 0. */
  GPtrArray *items;      /* The GtkListItems that are bound. */
  gboolean wraps;        /* A cell may take two lines. */
};

G_DEFINE_FINAL_TYPE (PtReportView, pt_report_view, GTK_TYPE_BOX)

enum
{
  PROP_LABEL = 1,
  PROP_PREFIX_TITLE,
  PROP_MAX_LIST_HEIGHT,
  PROP_SINGLE_CLICK_ACTIVATE,
  PROP_WRAP,
  N_PROPS,
};

static guint selection_changed_signal, row_activated_signal, row_created_signal;

static const char *const emphasis_classes[] = {
  [PT_EMPHASIS_STRONG] = "strong",   [PT_EMPHASIS_DIM] = "dim-label",
  [PT_EMPHASIS_SUCCESS] = "success", [PT_EMPHASIS_WARNING] = "warning",
  [PT_EMPHASIS_ERROR] = "error",
};

/* Returns: (nullable): the first column from *@index on that is shown, whose index it sets. */
static const PtReportColumn *
find_column (PtReportView *self, guint *index)
{
  const PtReportColumn *column;

  while ((column = pt_report_get_column (self->report, *index)) != NULL &&
         !pt_report_column_is_in (column, self->output))
    ++*index;
  return column;
}

static GtkWidget *
new_grid (PtReportView *self, const char *css_class)
{
  gboolean has_prefix = gtk_widget_get_visible (GTK_WIDGET (self->prefix_label));

  return g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "hexpand", !has_prefix, "valign",
                       GTK_ALIGN_CENTER, "css-classes",
                       (const char *[]){ "numeric", css_class, NULL }, NULL);
}

/* A cell tells what its column holds, after all its own text if that is cut short. */
static gboolean
on_query_tooltip (GtkLabel *label,
                  int x,
                  int y,
                  gboolean by_keyboard,
                  GtkTooltip *tooltip,
                  const char *hint)
{
  g_autofree char *text = NULL;

  if (pango_layout_is_ellipsized (gtk_label_get_layout (label)))
    text = g_strjoin ("\n", gtk_label_get_text (label), hint, NULL);
  gtk_tooltip_set_text (tooltip, text != NULL ? text : hint);
  return text != NULL || hint != NULL;
}

static GtkWidget *
attach_label (GtkWidget *grid, const char *text, gboolean at_start, int left, int width)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", at_start ? 0.0F : 1.0F,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_grid_attach (GTK_GRID (grid), label, left, 0, width, 1);
  return label;
}

/* Returns: (transfer floating): a line with a label for each column, which holds its title. */
static GtkWidget *
new_line (PtReportView *self, const char *css_class)
{
  GtkWidget *grid = new_grid (self, css_class);
  const PtReportColumn *column;
  int left = 0;

  for (guint c = 0; (column = find_column (self, &c)) != NULL; c++, left += column->width)
    {
      gboolean is_text = column->type == PT_COLUMN_TEXT;
      GtkWidget *label = attach_label (grid, column->title, is_text, left, column->width);

      gtk_widget_set_has_tooltip (label, TRUE);
      g_signal_connect (label, "query-tooltip", G_CALLBACK (on_query_tooltip),
                        (gpointer) column->hint);

      /* Or it would touch a number before it. */
      gtk_widget_set_margin_start (label, is_text && left > 0 ? 14 : 0);
    }
  return grid;
}

static void
fill_line (PtReportView *self, GtkWidget *line, guint row)
{
  GtkWidget *label = gtk_widget_get_first_child (line);
  PtText scratch;

  for (guint c = 0; find_column (self, &c) != NULL; c++)
    {
      PtEmphasis emphasis = pt_report_get_emphasis (self->report, row, c);
      g_autofree char *text = g_strconcat (pt_report_show (self->report, row, c, &scratch),
                                           emphasis == PT_EMPHASIS_DIAMOND ? " ◆" : "", NULL);

      /* A label lays itself out again even for the text that it has. */
      if (!g_str_equal (gtk_label_get_text (GTK_LABEL (label)), text))
        gtk_label_set_text (GTK_LABEL (label), text);
      gtk_widget_set_css_classes (label, (const char *[]){ emphasis_classes[emphasis], NULL });
      label = gtk_widget_get_next_sibling (label);
    }
}

/* Lets the labels of @line take two lines. Returns: @line. */
static GtkWidget *
wrap_labels (GtkWidget *line, float yalign)
{
  for (GtkWidget *label = gtk_widget_get_first_child (line); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    g_object_set (
        label, "wrap", TRUE, "lines", 2, "yalign", yalign, "justify",
        gtk_label_get_xalign (GTK_LABEL (label)) > 0 ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT, NULL);
  return line;
}

/* Adds a line with a title over each group of columns, if there are groups. */
static void
add_group_titles (PtReportView *self)
{
  g_autoptr (GtkWidget) grid = g_object_ref_sink (new_grid (self, "titles"));
  const PtReportColumn *column = NULL;
  gboolean has_groups = FALSE;
  guint c = 0;

  for (int left = 0, width; (column = find_column (self, &c)) != NULL; left += width)
    {
      const char *title = column->group_title;

      for (width = 0; column != NULL && column->group_title == title;
           c++, column = find_column (self, &c))
        width += column->width;
      attach_label (grid, title, TRUE, left, width);
      has_groups |= title != NULL;
    }
  if (has_groups)
    gtk_box_append (self->titles_box, wrap_labels (grid, 1));
}

static void
empty_box (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

static void
build_row (PtReportView *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *line = new_line (self, NULL);
  guint row = gtk_list_item_get_position (item);

  fill_line (self, line, row);
  g_signal_emit (self, row_created_signal, 0, box, row);
  gtk_box_append (GTK_BOX (box), self->wraps ? wrap_labels (line, 0.5F) : line);
  g_object_set_data_full (G_OBJECT (box), "row", g_object_ref (gtk_list_item_get_item (item)),
                          g_object_unref);
  g_object_set_data (G_OBJECT (box), "output", GUINT_TO_POINTER (self->output));
  gtk_list_item_set_child (item, box);
}

/* Builds every line again if large type was turned on or off, which changes the columns. */
static void
update_columns (PtReportView *self)
{
  PtReportOutput output =
      pt_theme_is_presenting (GTK_WIDGET (self)) ? PT_IN_PRESENTATION : PT_IN_WINDOW;

  if (output == self->output)
    return;
  self->output = output;
  empty_box (self->titles_box);
  add_group_titles (self);
  gtk_box_append (self->titles_box, wrap_labels (new_line (self, "headings"), 1));
  empty_box (self->foot_box);
  gtk_box_append (self->foot_box, new_line (self, NULL));
  for (guint i = 0; i < self->items->len; i++)
    build_row (self, self->items->pdata[i]);
}

void
pt_report_view_set_report (PtReportView *self, const PtReport *report)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_rows, n_kept;

  g_return_if_fail (PT_IS_REPORT_VIEW (self) && report != NULL);

  n_rows = pt_report_get_n_rows (report);
  n_kept = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  if (n_rows < n_kept)
    g_list_store_splice (self->rows, n_rows, n_kept - n_rows, NULL, 0);
  g_clear_pointer (&self->report, pt_report_unref);
  self->report = pt_report_ref (report);
  update_columns (self);

  for (guint i = 0; i < self->items->len; i++)
    fill_line (self, gtk_widget_get_last_child (gtk_list_item_get_child (self->items->pdata[i])),
               gtk_list_item_get_position (self->items->pdata[i]));
  gtk_widget_set_visible (self->foot, pt_report_has_footer (report));
  if (pt_report_has_footer (report))
    fill_line (self, gtk_widget_get_first_child (GTK_WIDGET (self->foot_box)), n_rows);

  while (n_kept + added->len < n_rows)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  if (added->len > 0)
    g_list_store_splice (self->rows, n_kept, 0, added->pdata, added->len);
}

guint32
pt_report_view_get_selected (PtReportView *self)
{
  G_STATIC_ASSERT (GTK_INVALID_LIST_POSITION == PT_NONE);

  return gtk_single_selection_get_selected (self->selection);
}

void
pt_report_view_select (PtReportView *self, guint row)
{
  gtk_single_selection_set_selected (self->selection, row);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", row);
}

/* GTK 4.8 binds a row again when the pointer selects it. The label under the pointer must outlive
 * that, because the event is still on its way there. */
static void
on_bind (PtReportView *self, GtkListItem *item)
{
  GtkWidget *box = gtk_list_item_get_child (item);

  g_ptr_array_add (self->items, item);
  if (box != NULL && g_object_get_data (G_OBJECT (box), "row") == gtk_list_item_get_item (item) &&
      g_object_get_data (G_OBJECT (box), "output") == GUINT_TO_POINTER (self->output))
    fill_line (self, gtk_widget_get_last_child (box), gtk_list_item_get_position (item));
  else
    build_row (self, item);
}

static void
on_unbind (PtReportView *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
on_selected (PtReportView *self)
{
  g_signal_emit (self, selection_changed_signal, 0);
}

static void
on_activate (PtReportView *self, guint row)
{
  g_signal_emit (self, row_activated_signal, 0, row);
}

static void
pt_report_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PtReportView *self = PT_REPORT_VIEW (object);

  if (id == PROP_LABEL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    g_value_get_string (value), -1);
  else if (id == PROP_PREFIX_TITLE)
    g_object_set (self->prefix_label, "label", g_value_get_string (value), "visible", TRUE, NULL);
  else if (id == PROP_MAX_LIST_HEIGHT)
    g_object_set (self->scroller, "max-content-height", g_value_get_int (value),
                  "propagate-natural-height", TRUE, "vexpand", FALSE, NULL);
  else if (id == PROP_SINGLE_CLICK_ACTIVATE)
    gtk_list_view_set_single_click_activate (self->list, g_value_get_boolean (value));
  else if (id == PROP_WRAP)
    self->wraps = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pt_report_view_finalize (GObject *object)
{
  PtReportView *self = PT_REPORT_VIEW (object);

  g_clear_pointer (&self->report, pt_report_unref);
  g_ptr_array_unref (self->items);

  G_OBJECT_CLASS (pt_report_view_parent_class)->finalize (object);
}

static void
pt_report_view_class_init (PtReportViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, "", flags),
    [PROP_PREFIX_TITLE] = g_param_spec_string ("prefix-title", NULL, NULL, "", flags),
    [PROP_MAX_LIST_HEIGHT] =
        g_param_spec_int ("max-list-height", NULL, NULL, -1, G_MAXINT, -1, flags),
    [PROP_SINGLE_CLICK_ACTIVATE] =
        g_param_spec_boolean ("single-click-activate", NULL, NULL, FALSE, flags),
    [PROP_WRAP] = g_param_spec_boolean ("wrap", NULL, NULL, FALSE, flags),
  };

  object_class->set_property = pt_report_view_set_property;
  object_class->finalize = pt_report_view_finalize;
  g_object_class_install_properties (object_class, N_PROPS, properties);

  selection_changed_signal = g_signal_new ("selection-changed", PT_TYPE_REPORT_VIEW,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  row_activated_signal = g_signal_new ("row-activated", PT_TYPE_REPORT_VIEW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  row_created_signal = g_signal_new ("row-created", PT_TYPE_REPORT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 2, GTK_TYPE_BOX, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/widgets/pt-report-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PtReportView, prefix_label);
  gtk_widget_class_bind_template_child (widget_class, PtReportView, titles_box);
  gtk_widget_class_bind_template_child (widget_class, PtReportView, scroller);
  gtk_widget_class_bind_template_child (widget_class, PtReportView, list);
  gtk_widget_class_bind_template_child (widget_class, PtReportView, selection);
  gtk_widget_class_bind_template_child (widget_class, PtReportView, rows);
  gtk_widget_class_bind_template_child (widget_class, PtReportView, foot);
  gtk_widget_class_bind_template_child (widget_class, PtReportView, foot_box);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
pt_report_view_init (PtReportView *self)
{
  self->items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
