#include "app/homework/pt-homework-marker.h"

#include "app/dialogs/pt-file-export.h"
#include "app/pt-compat.h"
#include "app/widgets/graph/pt-graph-view.h"
#include "app/widgets/pt-report-view.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "teach/homework/marking/pt-marks-report.h"
#include "text/pt-file.h"

struct _PtHomeworkMarker
{
  AdwBin parent_instance;

  AdwActionRow *key_row, *folder_row;
  PtReportView *table;
  PtGraphView *attempt;
  GtkLabel *status;
  GtkSpinner *spinner;

  GFile *key, *folder;
  GPtrArray *marks; /* Of the table's rows, or NULL. */
  PtJob *job;
};

G_DEFINE_FINAL_TYPE (PtHomeworkMarker, pt_homework_marker, ADW_TYPE_BIN)

static guint open_attempt_signal;

static void
say (PtHomeworkMarker *self, const char *text, gboolean is_fault)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_label_set_text (self->status, text);
  (is_fault ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->status),
                                                                       "error");
  gtk_spinner_set_spinning (self->spinner, self->job != NULL);
  gtk_widget_action_set_enabled (widget, "dialog.mark", self->key != NULL && self->folder != NULL);
  gtk_widget_action_set_enabled (widget, "dialog.export", self->marks != NULL);
}

/* Takes over @marks, which may be NULL. */
static void
show_marks (PtHomeworkMarker *self, GPtrArray *marks)
{
  g_autoptr (PtReport) report = pt_marks_report_new (marks);

  g_clear_pointer (&self->marks, g_ptr_array_unref);
  self->marks = marks;
  pt_report_view_set_report (self->table, report);
  gtk_widget_set_visible (GTK_WIDGET (self->attempt), FALSE);
}

static void
on_row_created (PtHomeworkMarker *self, GtkWidget *box, guint row)
{
  const PtMark *mark = self->marks->pdata[row];

  gtk_widget_set_tooltip_text (box, mark->file);
}

static void
on_row_activated (PtHomeworkMarker *self, guint position)
{
  const PtMark *mark = self->marks->pdata[position];
  const PtContents *attempt = mark->attempt;

  gtk_widget_set_visible (GTK_WIDGET (self->attempt), attempt != NULL);
  if (attempt == NULL)
    {
      say (self, mark->reason, FALSE);
      return;
    }
  pt_graph_view_set_data (
      self->attempt, &(PtDiagramData){ attempt->graph, attempt->positions, attempt->partition });
  pt_graph_view_fit (self->attempt);
  g_signal_emit (self, open_attempt_signal, 0, attempt);
}

typedef struct
{
  GFile *folder, *key;
  GPtrArray *marks;
  GError *error;
} Work;

static void
work_free (gpointer data)
{
  Work *work = data;

  g_object_unref (work->folder);
  g_object_unref (work->key);
  g_clear_pointer (&work->marks, g_ptr_array_unref);
  g_clear_error (&work->error);
  g_free (work);
}

static void
mark_files (gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  g_autoptr (PtHomework) homework = pt_homework_load (work->key, cancellable, &work->error);

  if (homework != NULL)
    work->marks = pt_homework_mark (homework, work->folder, cancellable, &work->error);
}

static void
on_marked (gpointer owner, gpointer data)
{
  Work *work = data;
  guint n_returned = 0, n_optimal = 0;
  g_autofree char *summary = NULL;

  for (guint i = 0; work->marks != NULL && i < work->marks->len; i++)
    {
      const PtMark *mark = work->marks->pdata[i];

      n_returned += mark->grade != PT_GRADE_NOT_RETURNED;
      n_optimal += mark->grade == PT_GRADE_OPTIMAL;
    }
  summary = g_strdup_printf (_ ("Returned: %u. Optimal: %u. Click a row to see the attempt."),
                             n_returned, n_optimal);
  show_marks (owner, g_steal_pointer (&work->marks));
  say (owner, work->error != NULL ? work->error->message : summary, work->error != NULL);
}

static void
mark (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const PtJobKind kind = { mark_files, NULL, on_marked, work_free };
  PtHomeworkMarker *self = PT_HOMEWORK_MARKER (widget);
  Work *work;

  if (self->key == NULL || self->folder == NULL)
    return;
  work = g_new0 (Work, 1);
  work->folder = g_object_ref (self->folder);
  work->key = g_object_ref (self->key);
  pt_job_start (&self->job, &kind, work, self);
  show_marks (self, NULL);
  say (self, _ ("Marking…"), FALSE);
}

static void
show_file (AdwActionRow *row, GFile *file)
{
  g_autoptr (GFile) parent = g_file_get_parent (file);
  g_autofree char *folder = parent != NULL ? pt_file_dup_name (parent) : g_strdup ("");
  g_autofree char *name = pt_file_dup_name (file);
  g_autofree char *markup = g_markup_printf_escaped ("%s/%s", folder, name);

  adw_action_row_set_subtitle (row, markup);
}

void
pt_homework_marker_set_key (PtHomeworkMarker *self, GFile *key)
{
  g_set_object (&self->key, key);
  show_file (self->key_row, key);
  mark (GTK_WIDGET (self), NULL, NULL);
}

static void
on_key_chosen (GtkWidget *widget, GFile *key)
{
  pt_homework_marker_set_key (PT_HOMEWORK_MARKER (widget), key);
}

static void
on_folder_chosen (GtkWidget *widget, GFile *folder)
{
  PtHomeworkMarker *self = PT_HOMEWORK_MARKER (widget);

  g_set_object (&self->folder, folder);
  show_file (self->folder_row, folder);
  mark (widget, NULL, NULL);
}

static void
choose_key (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_choose_file (widget, PT_CHOOSE_OPEN, _ ("Open the Key"), NULL, on_key_chosen);
}

static void
choose_folder (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_choose_file (widget, PT_CHOOSE_FOLDER, _ ("Choose the Folder of Returned Files"), NULL,
                  on_folder_chosen);
}

static void
export_marks (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (PtReport) report = pt_marks_report_new (PT_HOMEWORK_MARKER (widget)->marks);

  pt_export_csv (widget, "marks.csv", pt_report_write_csv (report));
}

static void
pt_homework_marker_dispose (GObject *object)
{
  PtHomeworkMarker *self = PT_HOMEWORK_MARKER (object);

  pt_job_abandon (&self->job);
  G_OBJECT_CLASS (pt_homework_marker_parent_class)->dispose (object);

  /* Only now has the table let go of its rows. */
  g_clear_pointer (&self->marks, g_ptr_array_unref);
  g_clear_object (&self->key);
  g_clear_object (&self->folder);
}

static void
pt_homework_marker_class_init (PtHomeworkMarkerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_homework_marker_dispose;
  open_attempt_signal = g_signal_new ("open-attempt", PT_TYPE_HOMEWORK_MARKER, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "dialog.choose-key", NULL, choose_key);
  gtk_widget_class_install_action (widget_class, "dialog.choose-folder", NULL, choose_folder);
  gtk_widget_class_install_action (widget_class, "dialog.mark", NULL, mark);
  gtk_widget_class_install_action (widget_class, "dialog.export", NULL, export_marks);

  g_type_ensure (PT_TYPE_GRAPH_VIEW);
  g_type_ensure (PT_TYPE_REPORT_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/homework/pt-homework-marker.ui");
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, key_row);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, folder_row);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, table);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, attempt);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, status);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkMarker, spinner);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_row_created);
}

static void
pt_homework_marker_init (PtHomeworkMarker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_marks (self, NULL);
  say (self, _ ("Choose the key and the folder to mark."), FALSE);
}
