#include "app/dialogs/pt-import-dialog.h"

#include "app/dialogs/pt-excerpt-view.h"
#include "app/widgets/graph/pt-graph-view.h"
#include "app/widgets/pt-keys.h"
#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "text/pt-file.h"
#include "workspace/pt-preview.h"

struct _PtImportDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *window_title;
  GtkSpinner *spinner;
  GtkDropDown *choice, *format, *encoding, *separator, *vertex_weight, *edge_weight, *symmetrize;
  GtkCheckButton *has_header, *directed, *use_values, *row_entries;
  PtExcerptView *table;
  GtkWidget *controls, *outcome;
  PtGraphView *view;
  GtkLabel *choice_label, *refusal, *summary, *notices, *excerpt;

  GFile *file;
  GBytes *bytes;
  PtJob *job;
  PtExcerpt *rows; /* Those on show, or NULL. */
  PtCorrections corrections;
  gboolean filling; /* The controls are being set by us, and not by the user. */
};

G_DEFINE_FINAL_TYPE (PtImportDialog, pt_import_dialog, ADW_TYPE_WINDOW)

static guint chosen_signal;

static const struct
{
  const char *name, *title;
} encodings[] = {
  { NULL, N_ ("Automatic") },
  { "UTF-8", "UTF-8" },
  { "UTF-16", "UTF-16" },
  { "WINDOWS-1252", N_ ("Western (1252)") },
  { "WINDOWS-1250", N_ ("Central European (1250)") },
  { "WINDOWS-1251", N_ ("Cyrillic (1251)") },
  { "KOI8-R", N_ ("Cyrillic (KOI8-R)") },
  { "CP866", N_ ("Cyrillic (DOS)") },
  { "WINDOWS-1253", N_ ("Greek (1253)") },
  { "WINDOWS-1254", N_ ("Turkish (1254)") },
  { "GB18030", N_ ("Chinese (GB18030)") },
  { "BIG5", N_ ("Chinese (Big5)") },
  { "CP932", N_ ("Japanese (Shift JIS)") },
  { "CP949", N_ ("Korean (949)") },
};

/* In the order of the template's list. */
static const char separators[] = { '\0', ',', ';', '\t', '|', ' ' };

static GtkStringList *
get_list (GtkDropDown *drop_down)
{
  return GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));
}

/* Returns: the chosen attribute, or NULL for the first item, which is Automatic. */
static char *
get_attribute (GtkDropDown *drop_down)
{
  guint index = gtk_drop_down_get_selected (drop_down);

  return index > 0 ? (char *) gtk_string_list_get_string (get_list (drop_down), index) : NULL;
}

/* Returns: the options, which borrow from the controls. */
static PtImportOptions
get_options (PtImportDialog *self)
{
  return (PtImportOptions){
    .choice = (char *) gtk_string_list_get_string (get_list (self->choice),
                                                   gtk_drop_down_get_selected (self->choice)),
    .format = gtk_drop_down_get_selected (self->format),
    .encoding = (char *) encodings[gtk_drop_down_get_selected (self->encoding)].name,
    .separator = separators[gtk_drop_down_get_selected (self->separator)],
    .vertex_weight = get_attribute (self->vertex_weight),
    .edge_weight = get_attribute (self->edge_weight),
    .symmetrize = gtk_drop_down_get_selected (self->symmetrize),
    .use_values = gtk_check_button_get_active (self->use_values),
    .row_entries = gtk_check_button_get_active (self->row_entries),
    .directed = gtk_check_button_get_active (self->directed),
    .corrections = self->corrections,
  };
}

/* The list only grows, so a choice is never taken from under the user.
 *
 * Returns: the place of @attribute in it. */
static guint
offer_attribute (GtkDropDown *drop_down, const char *attribute)
{
  GtkStringList *list = get_list (drop_down);
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (list));

  for (guint i = 1; i < n_items; i++)
    if (g_str_equal (gtk_string_list_get_string (list, i), attribute))
      return i;
  gtk_string_list_append (list, attribute);
  return n_items;
}

static void
offer_choices (PtImportDialog *self, const PtPreview *preview)
{
  GtkStringList *list = get_list (self->choice);
  const char *read = preview->import != NULL ? preview->import->choice : preview->options->choice;

  gtk_label_set_label (self->choice_label,
                       preview->choices_are_sheets ? _ ("S_heet") : _ ("M_atrix"));
  gtk_string_list_splice (list, 0, g_list_model_get_n_items (G_LIST_MODEL (list)),
                          (const char *const *) preview->choices);
  for (guint i = 0; preview->choices[i] != NULL; i++)
    if (g_strcmp0 (preview->choices[i], read) == 0)
      gtk_drop_down_set_selected (self->choice, i);
}

/* A control that has been changed stays in reach, to be changed back, and so does one in use. */
static void
offer (gpointer control, PtOption applies)
{
  GtkWidget *field = gtk_widget_get_ancestor (control, GTK_TYPE_FLOW_BOX_CHILD);
  gboolean is_changed = GTK_IS_DROP_DOWN (control) ? gtk_drop_down_get_selected (control) > 0
                                                   : gtk_check_button_get_active (control);

  gtk_widget_set_visible (field,
                          applies || is_changed || gtk_widget_get_focus_child (field) != NULL);
}

static void
offer_controls (PtImportDialog *self, const PtPreview *preview)
{
  const PtImport *import = preview->import;
  PtOption applicable = preview->applicable;

  for (guint i = 0; import != NULL && import->vertex_attributes[i] != NULL; i++)
    offer_attribute (self->vertex_weight, import->vertex_attributes[i]);
  for (guint i = 0; import != NULL && import->edge_attributes[i] != NULL; i++)
    offer_attribute (self->edge_weight, import->edge_attributes[i]);
  gtk_check_button_set_active (self->has_header, preview->table != NULL
                                                     ? preview->table->has_header
                                                     : self->corrections.header == PT_HEADER_YES);

  if (applicable & PT_OPTION_CHOICE)
    {
      offer_choices (self, preview);
      offer (self->choice, PT_OPTION_CHOICE);
    }
  offer (self->format, applicable & PT_OPTION_FORMAT);
  offer (self->separator, applicable & PT_OPTION_SEPARATOR);
  offer (self->encoding, applicable & PT_OPTION_ENCODING);
  offer (self->vertex_weight, applicable & PT_OPTION_VERTEX_WEIGHT);
  offer (self->edge_weight, applicable & PT_OPTION_EDGE_WEIGHT);
  offer (self->symmetrize, applicable & PT_OPTION_SYMMETRIZE);
  offer (self->has_header, applicable & PT_OPTION_HEADER);
  offer (self->directed, applicable & PT_OPTION_DIRECTED);
  offer (self->use_values, applicable & PT_OPTION_USE_VALUES);
  offer (self->row_entries, applicable & PT_OPTION_ROW_ENTRIES);
}

static char *
dup_summary (const PtImport *import)
{
  const PtGraph *graph = import->graph;
  g_autofree char *vertices =
      g_strdup_printf (ngettext ("%u task", "%u tasks", graph->n_vertices), graph->n_vertices);
  g_autofree char *edges =
      g_strdup_printf (ngettext ("%u message", "%u messages", graph->n_edges), graph->n_edges);

  /* Translators: a format, “6 tasks”, their time, “7 messages”, and their time. */
  return g_strdup_printf (_ ("%s · %s taking %s · %s taking %s"),
                          pt_format_get_title (import->format), vertices,
                          pt_number_show (graph->vertex_weight_sum).text, edges,
                          pt_number_show (graph->edge_weight_sum).text);
}

static void
set_label (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

static void
show_outcome (PtImportDialog *self, const PtPreview *preview)
{
  const PtImport *import = preview->import;
  g_autofree char *summary = import != NULL ? dup_summary (import) : NULL;
  g_autofree char *notices = import != NULL ? g_strjoinv ("\n", import->notices) : NULL;
  gboolean is_drawn = import != NULL && preview->positions != NULL;

  set_label (self->summary, summary);
  set_label (self->notices, notices);
  set_label (self->refusal, import == NULL ? preview->error->message : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->view), is_drawn);
  gtk_widget_set_vexpand (self->outcome, is_drawn);
  if (is_drawn)
    {
      pt_graph_view_set_data (
          self->view, &(PtDiagramData){ import->graph, preview->positions, import->partition });
      pt_graph_view_fit (self->view);
    }
}

static void
show_source (PtImportDialog *self, PtPreview *preview)
{
  g_clear_pointer (&self->rows, pt_excerpt_free);
  self->rows = g_steal_pointer (&preview->table);
  if (self->rows != NULL)
    pt_excerpt_view_show (self->table, self->rows,
                          preview->error != NULL ? pt_error_get_line (preview->error) : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->table), self->rows != NULL);
  set_label (self->excerpt, preview->text);
}

static void on_changed (PtImportDialog *self);

static void
show_preview (gpointer owner, gpointer data)
{
  PtImportDialog *self = owner;
  PtPreview *preview = data;
  gboolean is_first = self->bytes == NULL && preview->bytes != NULL;

  self->filling = TRUE;
  offer_controls (self, preview);
  self->filling = FALSE;
  if (is_first)
    {
      self->bytes = g_bytes_ref (preview->bytes);
      gtk_widget_child_focus (self->controls, GTK_DIR_TAB_FORWARD);
    }

  /* A refusal does not say which choice it is about, so the one on show is read instead. */
  if ((preview->applicable & PT_OPTION_CHOICE) && preview->import == NULL)
    {
      on_changed (self);
      return;
    }
  show_outcome (self, preview);
  show_source (self, preview);
  gtk_spinner_stop (self->spinner);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.open", preview->import != NULL);
}

static void
on_changed (PtImportDialog *self)
{
  static const PtJobKind kind = { pt_preview_work, NULL, show_preview, pt_preview_free };
  PtImportOptions options;

  if (self->filling || self->file == NULL)
    return;
  options = get_options (self);
  gtk_spinner_start (self->spinner);
  pt_job_start (&self->job, &kind, pt_preview_new (self->file, self->bytes, &options), self);
}

/* What was said of the columns of one table is not true of another. */
static void
on_reshaped (PtImportDialog *self)
{
  if (self->filling || self->file == NULL)
    return;
  self->corrections.header = PT_HEADER_AUTO;
  g_clear_pointer (&self->corrections.columns, g_free);
  on_changed (self);
}

static void
on_header_toggled (PtImportDialog *self)
{
  if (self->filling)
    return;
  self->corrections.header =
      gtk_check_button_get_active (self->has_header) ? PT_HEADER_YES : PT_HEADER_NO;
  on_changed (self);
}

static void
on_corrected (PtImportDialog *self, guint column, const char *id)
{
  if (self->rows == NULL || column >= self->rows->n_columns)
    return;
  g_free (self->corrections.columns);
  self->corrections.columns = pt_excerpt_correct (self->rows, column, id);
  on_changed (self);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtImportDialog *self = PT_IMPORT_DIALOG (widget);
  PtImportOptions options = get_options (self);

  g_signal_emit (self, chosen_signal, 0, self->file, &options);
  gtk_window_close (GTK_WINDOW (self));
}

static void
set_options (PtImportDialog *self, const PtImportOptions *options)
{
  gtk_drop_down_set_selected (self->format, options->format);
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    if (g_strcmp0 (encodings[i].name, options->encoding) == 0)
      gtk_drop_down_set_selected (self->encoding, i);
  for (guint i = 0; i < G_N_ELEMENTS (separators); i++)
    if (separators[i] == options->separator)
      gtk_drop_down_set_selected (self->separator, i);
  if (options->vertex_weight != NULL)
    gtk_drop_down_set_selected (self->vertex_weight,
                                offer_attribute (self->vertex_weight, options->vertex_weight));
  if (options->edge_weight != NULL)
    gtk_drop_down_set_selected (self->edge_weight,
                                offer_attribute (self->edge_weight, options->edge_weight));
  gtk_drop_down_set_selected (self->symmetrize, options->symmetrize);
  gtk_check_button_set_active (self->use_values, options->use_values);
  gtk_check_button_set_active (self->row_entries, options->row_entries);
  gtk_check_button_set_active (self->directed, options->directed);
  self->corrections =
      (PtCorrections){ options->corrections.header, g_strdup (options->corrections.columns) };
  if (options->choice != NULL)
    gtk_string_list_append (get_list (self->choice), options->choice);
}

static void
pt_import_dialog_dispose (GObject *object)
{
  PtImportDialog *self = PT_IMPORT_DIALOG (object);

  pt_job_abandon (&self->job);
  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->rows, pt_excerpt_free);
  g_clear_pointer (&self->corrections.columns, g_free);

  G_OBJECT_CLASS (pt_import_dialog_parent_class)->dispose (object);
}

static void
pt_import_dialog_class_init (PtImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_import_dialog_dispose;

  chosen_signal = g_signal_new ("chosen", PT_TYPE_IMPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_FILE, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/dialogs/pt-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, window_title);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, encoding);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, separator);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, vertex_weight);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, edge_weight);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, symmetrize);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, use_values);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, row_entries);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, has_header);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, directed);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, choice);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, choice_label);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, table);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, controls);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, view);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, refusal);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, notices);
  gtk_widget_class_bind_template_child (widget_class, PtImportDialog, excerpt);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_reshaped);
  gtk_widget_class_bind_template_callback (widget_class, on_header_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_corrected);
  gtk_widget_class_install_action (widget_class, "import.open", NULL, on_open);
}

static void
pt_import_dialog_init (PtImportDialog *self)
{
  static const PtKey keys[] = { { "Escape", "window.close" }, { 0 } };

  g_type_ensure (PT_TYPE_EXCERPT_VIEW);
  g_type_ensure (PT_TYPE_GRAPH_VIEW);
  gtk_widget_init_template (GTK_WIDGET (self));
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.open", FALSE);

  for (PtFormat format = PT_FORMAT_AUTO; format < PT_N_FORMATS; format++)
    gtk_string_list_append (get_list (self->format), pt_format_get_title (format));
  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    gtk_string_list_append (get_list (self->encoding), _ (encodings[i].title));
}

GtkWindow *
pt_import_dialog_new (GtkWindow *parent, GFile *file, const PtImportOptions *options)
{
  PtImportDialog *self = g_object_new (PT_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
  g_autofree char *name = pt_file_dup_name (file);

  adw_window_title_set_subtitle (self->window_title, name);
  if (options != NULL)
    set_options (self, options);
  self->file = g_object_ref (file);
  on_changed (self);
  return GTK_WINDOW (self);
}
