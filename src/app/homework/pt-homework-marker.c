#include "app/homework/pt-homework-marker.h"

#include "app/dialogs/pt-file-export.h"
#include "app/homework/pt-mark-panel.h"
#include "app/homework/pt-rule-popover.h"
#include "app/pt-compat.h"
#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-keys.h"
#include "app/widgets/pt-report-view.h"
#include "base/pt-i18n.h"
#include "teach/homework/marking/pt-marks-report.h"
#include "teach/homework/marking/pt-owners.h"
#include "text/pt-file.h"

#define MAX_NOTICES 8U

struct _PtHomeworkMarker
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *key_label, *status;
  GtkMenuButton *source_button, *rule_button;
  GtkEditable *search;
  PtReportView *table;
  PtMarkPanel *panel;
  GtkProgressBar *progress;

  PtMarking *marking;
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (PtHomeworkMarker, pt_homework_marker, ADW_TYPE_BIN)

static guint open_attempt_signal;

static const PtMarkingState *
get_state (gpointer self)
{
  return pt_marking_get_state (PT_HOMEWORK_MARKER (self)->marking);
}

static void
show_status (PtHomeworkMarker *self)
{
  const PtMarkingState *state = get_state (self);
  const char *failure = pt_marking_get_save_failure (self->marking);
  g_autofree char *summary =
      pt_results_dup_summary (state->results, state->strays != NULL ? state->strays->len : 0);
  g_autofree char *source = state->source != NULL ? pt_file_dup_name (state->source) : NULL;
  g_autofree char *text = source != NULL ? g_strdup_printf ("%s · %s", source, summary) : NULL;
  g_autoptr (GFile) folder = g_file_get_parent (state->key);
  g_autofree char *name = pt_file_dup_name (folder != NULL ? folder : state->key);
  const char *title = state->homework->assignment->title;

  gtk_label_set_text (self->status, failure != NULL ? failure : text != NULL ? text : summary);
  pt_widget_set_css_class (self->status, "error", failure != NULL);
  pt_widget_set_css_class (gtk_widget_get_first_child (GTK_WIDGET (self->source_button)),
                           "suggested-action", state->source == NULL);
  gtk_label_set_text (self->key_label, title != NULL ? title : name);
}

static void
show_selected (PtHomeworkMarker *self)
{
  guint32 row = pt_report_view_get_selected (self->table);
  GtkWidget *widget = GTK_WIDGET (self);

  pt_mark_panel_show (self->panel, self->marking, row);
  gtk_widget_action_set_enabled (widget, "dialog.previous", row != PT_NONE && row > 0);
  gtk_widget_action_set_enabled (widget, "dialog.next", row != PT_NONE && row + 1 < self->n_rows);
}

static void
on_changed (PtHomeworkMarker *self)
{
  static const char *const long_actions[] = { "dialog.choose-file", "dialog.choose-folder",
                                              "dialog.mark", "dialog.export" };
  const PtMarkingState *state = get_state (self);
  g_autoptr (PtReport) report = pt_class_report_new (state->results, state->strays);
  gboolean is_busy = pt_marking_is_busy (self->marking), is_open = state->key != NULL;
  GtkWidget *widget = GTK_WIDGET (self);
  guint32 row = pt_report_view_get_selected (self->table);

  /* The rows may be other students now, so nothing typed may be saved by its old row. */
  self->n_rows = pt_report_get_n_rows (report);
  pt_mark_panel_show (self->panel, self->marking, row);
  pt_report_view_set_report (self->table, report);
  if (row >= self->n_rows && self->n_rows > 0)
    pt_report_view_select (self->table, 0);
  show_selected (self);
  if (is_open)
    show_status (self);

  gtk_stack_set_visible_child_name (self->stack, is_open ? "marks" : "empty");
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->progress)), is_busy);
  gtk_widget_set_visible (GTK_WIDGET (self->status), is_open && !is_busy);
  gtk_widget_action_set_enabled (widget, "dialog.find", is_open);
  gtk_widget_action_set_enabled (widget, "dialog.choose-key", !is_busy);
  for (gsize i = 0; i < G_N_ELEMENTS (long_actions); i++)
    gtk_widget_action_set_enabled (widget, long_actions[i], is_open && !is_busy);
}

static void
on_selection_changed (PtHomeworkMarker *self)
{
  const char *fault = self->marking != NULL ? pt_mark_panel_commit (self->panel) : NULL;

  if (fault != NULL)
    pt_toast (GTK_WIDGET (self), _ ("Not saved. %s"), fault);
  if (self->marking != NULL)
    show_selected (self);
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtHomeworkMarker *self = PT_HOMEWORK_MARKER (widget);
  guint32 row = pt_report_view_get_selected (self->table);

  if (pt_mark_panel_commit (self->panel) == NULL)
    pt_report_view_select (self->table, g_str_equal (action, "dialog.next") ? row + 1 : row - 1);
}

static void
find (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (PT_HOMEWORK_MARKER (widget)->search));
}

static void
on_search_changed (PtHomeworkMarker *self)
{
  const char *text = gtk_editable_get_text (self->search);
  guint32 found = *text != '\0' ? pt_homework_search (get_state (self)->homework, text) : PT_NONE;

  pt_widget_set_css_class (self->search, "error", *text != '\0' && found == PT_NONE);
  if (found != PT_NONE)
    pt_report_view_select (self->table, found);
}

static void
on_search_activated (PtHomeworkMarker *self)
{
  if (gtk_widget_has_css_class (GTK_WIDGET (self->search), "error"))
    return;
  gtk_editable_set_text (self->search, "");
  pt_mark_panel_focus_answer (self->panel);
}

static void
open_attempt (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PtMark *mark = pt_mark_panel_get_mark (PT_HOMEWORK_MARKER (widget)->panel);
  g_autoptr (PtContents) attempt = mark != NULL ? pt_mark_dup_attempt (mark) : NULL;

  if (attempt != NULL)
    g_signal_emit (widget, open_attempt_signal, 0, attempt);
}

static void
on_row_activated (GtkWidget *widget)
{
  open_attempt (widget, NULL, NULL);
}

static void
on_row_clicked (GtkGesture *click, int n_presses, double x, double y, PtHomeworkMarker *self)
{
  pt_report_view_select (self->table,
                         GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (click), "row")));
  if (n_presses == 1)
    on_row_activated (GTK_WIDGET (self));
}

/* The list's own activation by one click would also select each row that the pointer crosses. */
static void
on_row_created (PtHomeworkMarker *self, GtkWidget *box, guint row)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_object_set_data (G_OBJECT (click), "row", GUINT_TO_POINTER (row));
  g_signal_connect (click, "released", G_CALLBACK (on_row_clicked), self);
  gtk_widget_add_controller (box, GTK_EVENT_CONTROLLER (click));
}

static void
open_files (PtHomeworkMarker *self, GFile *key, GFile *source)
{
  pt_mark_panel_commit (self->panel);
  pt_marking_open (self->marking, key, source);
}

void
pt_homework_marker_set_key (PtHomeworkMarker *self, GFile *key)
{
  const PtMarkingState *state = get_state (self);

  open_files (self, key,
              state->key != NULL && g_file_equal (state->key, key) ? state->source : NULL);
}

static void
on_key_chosen (GtkWidget *widget, GFile *key)
{
  pt_homework_marker_set_key (PT_HOMEWORK_MARKER (widget), key);
}

static void
on_source_chosen (GtkWidget *widget, GFile *source)
{
  open_files (PT_HOMEWORK_MARKER (widget), get_state (widget)->key, source);
}

static void
mark_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  on_source_chosen (widget, get_state (widget)->source);
}

static void
choose_key (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_choose_file (widget, PT_CHOOSE_OPEN, _ ("Open the Key"), NULL, on_key_chosen);
}

static void
choose_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_choose_file (widget, PT_CHOOSE_OPEN, _ ("Open the Download"), NULL, on_source_chosen);
}

static void
choose_folder (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_choose_file (widget, PT_CHOOSE_FOLDER, _ ("Choose the Folder of Returned Files"), NULL,
                  on_source_chosen);
}

static void
add_lines (PtHomeworkMarker *self, const char *text)
{
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  guint n_added = pt_marking_add_lines (self->marking, text, notices);
  g_autofree char *heading = g_strdup_printf (_ ("Answers recorded: %u"), n_added);
  g_autoptr (GString) body = g_string_new (NULL);

  for (guint i = 0; i < MIN (notices->len, MAX_NOTICES + 1); i++)
    g_string_append_printf (body, "%s\n", i < MAX_NOTICES ? (char *) notices->pdata[i] : "…");
  if (notices->len > 0)
    pt_alert (GTK_WIDGET (self), heading, g_strchomp (body->str));
  else
    pt_toast (GTK_WIDGET (self), "%s", heading);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PtHomeworkMarker) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    add_lines (self, text != NULL ? text : "");
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_pasted,
                                 g_object_ref (widget));
}

static void
stop (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_marking_stop (PT_HOMEWORK_MARKER (widget)->marking);
}

static void
on_feedback_folder_chosen (GtkWidget *widget, GFile *folder)
{
  pt_marking_save_feedback (PT_HOMEWORK_MARKER (widget)->marking, folder);
}

static void
on_feedback_saved (GtkWidget *widget, GFile *folder)
{
  g_autofree char *name = pt_file_dup_name (folder);

  pt_toast (widget, _ ("The feedback is in “%s”"), name);
}

static void
export_marks (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *kind = g_variant_get_string (parameter, NULL);
  const PtMarkingState *state = get_state (widget);
  g_autoptr (PtReport) report = NULL;

  if (pt_mark_panel_commit (PT_HOMEWORK_MARKER (widget)->panel) != NULL)
    return;
  if (g_str_equal (kind, "feedback"))
    pt_choose_file (widget, PT_CHOOSE_FOLDER, _ ("Choose the Folder for the Feedback"), NULL,
                    on_feedback_folder_chosen);
  else if (g_str_equal (kind, "canvas"))
    pt_export_csv (widget, "canvas.csv",
                   pt_gradebook_write_canvas (state->homework, state->results, state->records));
  else
    {
      g_autofree char *name = g_strconcat (kind, ".csv", NULL);

      report = g_str_equal (kind, "marks")
                   ? pt_marks_report_new (state->marks)
                   : pt_gradebook_report_new (state->homework, state->results);
      pt_export_csv (widget, name, pt_report_write_csv (report));
    }
}

static void
pt_homework_marker_dispose (GObject *object)
{
  PtHomeworkMarker *self = PT_HOMEWORK_MARKER (object);

  if (self->marking != NULL)
    g_signal_handlers_disconnect_by_data (self->marking, self);
  g_clear_object (&self->marking);

  G_OBJECT_CLASS (pt_homework_marker_parent_class)->dispose (object);
}

static void
pt_homework_marker_class_init (PtHomeworkMarkerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_homework_marker_dispose;
  open_attempt_signal = g_signal_new ("open-attempt", PT_TYPE_HOMEWORK_MARKER, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "dialog.choose-key", NULL, choose_key);
  gtk_widget_class_install_action (widget_class, "dialog.choose-file", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "dialog.choose-folder", NULL, choose_folder);
  gtk_widget_class_install_action (widget_class, "dialog.paste", NULL, paste);
  gtk_widget_class_install_action (widget_class, "dialog.mark", NULL, mark_again);
  gtk_widget_class_install_action (widget_class, "dialog.stop", NULL, stop);
  gtk_widget_class_install_action (widget_class, "dialog.find", NULL, find);
  gtk_widget_class_install_action (widget_class, "dialog.next", NULL, step);
  gtk_widget_class_install_action (widget_class, "dialog.previous", NULL, step);
  gtk_widget_class_install_action (widget_class, "dialog.open-attempt", NULL, open_attempt);
  gtk_widget_class_install_action (widget_class, "dialog.export", "s", export_marks);

  g_type_ensure (PT_TYPE_MARK_PANEL);
  g_type_ensure (PT_TYPE_REPORT_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/homework/pt-homework-marker.ui");
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, stack);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, key_label);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, status);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, source_button);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, rule_button);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, search);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, table);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, panel);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_row_created);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
}

static void
pt_homework_marker_init (PtHomeworkMarker *self)
{
  static const PtKey keys[] = {
    { "Page_Down", "dialog.next" },
    { "Page_Up", "dialog.previous" },
    { "<Control>f", "dialog.find" },
    { "F5", "dialog.mark" },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, keys);
  self->marking = pt_marking_new ();
  gtk_menu_button_set_popover (self->rule_button, pt_rule_popover_new (self->marking));
  g_signal_connect_swapped (self->marking, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->marking, "failed", G_CALLBACK (pt_alert), self);
  g_signal_connect_swapped (self->marking, "feedback-saved", G_CALLBACK (on_feedback_saved), self);
  g_signal_connect_object (self->marking, "progress", G_CALLBACK (gtk_progress_bar_set_fraction),
                           self->progress, G_CONNECT_SWAPPED);
  on_changed (self);
}
