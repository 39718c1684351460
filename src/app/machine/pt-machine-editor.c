/* Rows are made once and then filled in again, since an edit often comes just as the focus moves
 * from one of their fields to another. */

#include "app/machine/pt-machine-editor.h"

#include "app/machine/pt-link-row.h"
#include "app/machine/pt-machine-row.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-keys.h"
#include "base/pt-i18n.h"
#include "workspace/pt-workspace-commands.h"

#define EDITOR_KEY "pt-machine-editor"
#define SHOWN_KEY "pt-shown-text"
#define COMMIT_KEY "pt-commit"

/* So many lines are shown at first, and so many more at a time. */
#define LINES_A_PAGE 16

struct _PtMachineEditor
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *form;
  GtkBox *lines, *links;
  GtkWidget *more_button, *site_button, *links_section;
  GtkLabel *fault;

  PtWorkspace *workspace;
  guint most_lines;
};

G_DEFINE_FINAL_TYPE (PtMachineEditor, pt_machine_editor, ADW_TYPE_WINDOW)

/* Returns: the visible row of @type after @previous, or the first if that is NULL. */
static GtkWidget *
get_next_row (GtkBox *box, GtkWidget *previous, GType type)
{
  GtkWidget *row = previous != NULL ? gtk_widget_get_next_sibling (previous)
                                    : gtk_widget_get_first_child (GTK_WIDGET (box));

  if (row == NULL)
    gtk_box_append (box, row = g_object_new (type, NULL));
  gtk_widget_set_visible (row, TRUE);
  return row;
}

static void
hide_rows_after (GtkWidget *row)
{
  while (row != NULL && (row = gtk_widget_get_next_sibling (row)) != NULL)
    gtk_widget_set_visible (row, FALSE);
}

static void
show_lines (PtMachineEditor *self, const PtTopology *machine)
{
  GtkWidget *row = NULL;
  guint rank = 0;

  for (guint i = 0; i < self->most_lines && rank < machine->n_ranks; i++)
    {
      row = get_next_row (self->lines, row, PT_TYPE_MACHINE_ROW);
      pt_machine_row_show (PT_MACHINE_ROW (row), machine, rank);
      rank += pt_topology_count_alike (machine, rank);
    }
  hide_rows_after (row);
  gtk_widget_set_visible (self->more_button, rank < machine->n_ranks);
}

/* A row keeps its level, so that one which comes or goes does not shift those being edited. */
static void
show_links (PtMachineEditor *self, const PtTopology *machine)
{
  GtkWidget *row = NULL;

  for (guint level = 0; level < machine->n_levels; level++)
    {
      row = get_next_row (self->links, row, PT_TYPE_LINK_ROW);
      pt_link_row_show (PT_LINK_ROW (row), level, machine->link[level]);
      gtk_widget_set_visible (row, pt_topology_has_links (machine, level));
    }
  hide_rows_after (row);
  gtk_widget_set_visible (self->links_section, machine->n_ranks > 1);
}

static void
show_machine (PtMachineEditor *self)
{
  const PtTopology *machine = pt_workspace_get_machine (self->workspace);
  g_autofree char *size = NULL;

  if (machine == NULL)
    return;
  size = g_strdup_printf (ngettext ("%u core", "%u cores", machine->n_ranks), machine->n_ranks);
  adw_window_title_set_subtitle (self->title, size);
  show_lines (self, machine);
  show_links (self, machine);
  gtk_widget_set_sensitive (self->form, pt_workspace_allows (self->workspace, PT_ALLOW_EDIT));
}

static void
on_workspace_changed (PtMachineEditor *self, PtChange changes)
{
  if (!(changes & PT_CHANGE_MACHINE))
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->fault), FALSE);
  if (pt_workspace_get_machine (self->workspace) != NULL)
    show_machine (self);
  else
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
update_history (PtMachineEditor *self)
{
  PtDocument *document = pt_workspace_get_document (self->workspace);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.undo", pt_document_can_undo (document));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.redo", pt_document_can_redo (document));
}

void
pt_machine_editor_apply (GtkWidget *control, const PtTopologyEdit *edit, GError *cause)
{
  PtMachineEditor *self = (gpointer) gtk_widget_get_ancestor (control, PT_TYPE_MACHINE_EDITOR);
  g_autoptr (GError) error = cause;

  if (self == NULL || self->workspace == NULL || pt_workspace_get_machine (self->workspace) == NULL)
    return;
  if (error == NULL)
    pt_workspace_edit_machine (self->workspace, edit, &error);
  gtk_widget_set_visible (GTK_WIDGET (self->fault), error != NULL);
  if (error == NULL)
    return;

  gtk_label_set_text (self->fault, error->message);
  if (GTK_IS_ENTRY (control))
    gtk_widget_add_css_class (control, "error");
  show_machine (self);
}

static void
commit_entry (GtkWidget *entry)
{
  void (*commit) (GtkWidget *, const char *) = g_object_get_data (G_OBJECT (entry), COMMIT_KEY);
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));

  gtk_widget_remove_css_class (entry, "error");
  if (gtk_widget_get_mapped (entry) &&
      g_strcmp0 (text, g_object_get_data (G_OBJECT (entry), SHOWN_KEY)) != 0)
    commit (entry, text);
}

void
pt_machine_entry_watch (GtkEditable *entry, void (*commit) (GtkWidget *, const char *text))
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_object_set_data (G_OBJECT (entry), COMMIT_KEY, commit);
  g_signal_connect (entry, "activate", G_CALLBACK (commit_entry), NULL);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit_entry), entry);
  gtk_widget_add_controller (GTK_WIDGET (entry), focus);
}

void
pt_machine_entry_show (GtkEditable *entry, const char *text)
{
  if (g_strcmp0 (text, g_object_get_data (G_OBJECT (entry), SHOWN_KEY)) == 0)
    return;
  g_object_set_data_full (G_OBJECT (entry), SHOWN_KEY, g_strdup (text), g_free);
  gtk_widget_remove_css_class (GTK_WIDGET (entry), "error");
  if (!g_str_equal (text, gtk_editable_get_text (entry)))
    gtk_editable_set_text (entry, text);
}

void
pt_machine_control_set_name (gpointer control, const char *format, ...)
{
  g_autofree char *name = NULL;
  va_list args;

  va_start (args, format);
  name = g_strdup_vprintf (format, args);
  va_end (args);
  gtk_accessible_update_property (control, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
on_more (PtMachineEditor *self)
{
  self->most_lines += LINES_A_PAGE;
  show_machine (self);
}

static void
on_add_site (PtMachineEditor *self)
{
  const PtTopology *machine = pt_workspace_get_machine (self->workspace);
  guint n_sites = pt_topology_count_subclusters (machine, PT_WHOLE_GRID);

  pt_machine_editor_apply (
      self->site_button,
      &(PtTopologyEdit){ PT_EDIT_SET_SUBCLUSTERS, PT_WHOLE_GRID, .value = n_sites + 1 }, NULL);
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtCommand command = { g_str_equal (action, "editor.undo") ? PT_COMMAND_UNDO : PT_COMMAND_REDO };

  pt_workspace_run_command (PT_MACHINE_EDITOR (widget)->workspace, &command, NULL, NULL);
}

static gboolean
pt_machine_editor_close_request (GtkWindow *window)
{
  pt_fields_commit (GTK_WIDGET (window));
  return GTK_WINDOW_CLASS (pt_machine_editor_parent_class)->close_request (window);
}

/* The window's keyboard or pointer may keep a reference for a while after it is closed. */
static void
pt_machine_editor_unrealize (GtkWidget *widget)
{
  PtMachineEditor *self = PT_MACHINE_EDITOR (widget);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  if (parent != NULL)
    g_object_set_data (G_OBJECT (parent), EDITOR_KEY, NULL);
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_object (&self->workspace);
  GTK_WIDGET_CLASS (pt_machine_editor_parent_class)->unrealize (widget);
}

static void
pt_machine_editor_class_init (PtMachineEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = pt_machine_editor_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = pt_machine_editor_close_request;
  gtk_widget_class_install_action (widget_class, "editor.undo", NULL, on_step);
  gtk_widget_class_install_action (widget_class, "editor.redo", NULL, on_step);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/machine/pt-machine-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PtMachineEditor, title);
  gtk_widget_class_bind_template_child (widget_class, PtMachineEditor, form);
  gtk_widget_class_bind_template_child (widget_class, PtMachineEditor, lines);
  gtk_widget_class_bind_template_child (widget_class, PtMachineEditor, links);
  gtk_widget_class_bind_template_child (widget_class, PtMachineEditor, more_button);
  gtk_widget_class_bind_template_child (widget_class, PtMachineEditor, site_button);
  gtk_widget_class_bind_template_child (widget_class, PtMachineEditor, links_section);
  gtk_widget_class_bind_template_child (widget_class, PtMachineEditor, fault);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, on_add_site);
}

static void
pt_machine_editor_init (PtMachineEditor *self)
{
  static const PtKey keys[] = {
    { "<Control>z", "editor.undo" }, { "<Control><Shift>z", "editor.redo" },
    { "<Control>y", "editor.redo" }, { "<Control>w", "window.close" },
    { "Escape", "window.close" },    { NULL },
  };

  self->most_lines = LINES_A_PAGE;
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Ahead of the fields, each of which has a history of its own. */
  gtk_event_controller_set_propagation_phase (
      pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys), GTK_PHASE_CAPTURE);
}

static PtMachineEditor *
new_editor (GtkRoot *parent, PtWorkspace *workspace)
{
  PtMachineEditor *self = g_object_new (PT_TYPE_MACHINE_EDITOR, "transient-for", parent, NULL);

  self->workspace = g_object_ref (workspace);
  g_object_set_data (G_OBJECT (parent), EDITOR_KEY, self);
  g_signal_connect_swapped (workspace, "changed", G_CALLBACK (on_workspace_changed), self);
  g_signal_connect_swapped (workspace, "notify::can-undo", G_CALLBACK (update_history), self);
  g_signal_connect_swapped (workspace, "notify::can-redo", G_CALLBACK (update_history), self);
  update_history (self);
  show_machine (self);
  return self;
}

void
pt_machine_editor_show (GtkWidget *widget, PtWorkspace *workspace, const PtTopology *first)
{
  GtkRoot *parent = gtk_widget_get_root (widget);
  PtMachineEditor *self = g_object_get_data (G_OBJECT (parent), EDITOR_KEY);

  if (pt_workspace_get_machine (workspace) == NULL)
    pt_workspace_set_machine (workspace, first, NULL);
  gtk_window_present (GTK_WINDOW (self != NULL ? self : new_editor (parent, workspace)));
}
