#include "app/homework/pt-homework-creator.h"

#include "app/homework/pt-assignment-form.h"
#include "app/homework/pt-sheet-preview.h"
#include "app/pt-compat.h"
#include "app/widgets/pt-fields.h"
#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "teach/homework/pt-class-list.h"
#include "teach/homework/pt-homework-report.h"
#include "text/pt-file.h"

/* In pixels: where the columns of a class list begin. */
#define NAME_WIDTH 170
#define DETAIL_WIDTH 60

struct _PtHomeworkCreator
{
  AdwBin parent_instance;

  GtkLabel *count;
  GtkTextView *list;
  GtkTextBuffer *names;
  PtAssignmentForm *form;
  PtSheetPreview *preview;
  GtkLabel *status;
  GtkProgressBar *progress;
  GtkWidget *stop;

  GArray *students;    /* Those in the list, or NULL if there are none. */
  gboolean can_be_set; /* What the form says. */
  PtJob *job;
};

G_DEFINE_FINAL_TYPE (PtHomeworkCreator, pt_homework_creator, ADW_TYPE_BIN)

static guint created_signal;

/* Either job's: reading the class list in @file, or making the exercises in the folder @file. */
typedef struct
{
  GFile *file;
  GArray *students;
  GStrv notices;
  PtAssignment *assignment;
  PtChosen chosen;
  PtHomework *earlier, *homework;
  char *warning;
  PtCounters *counters;
  GError *error;
} Work;

static Work *
work_new (GFile *file)
{
  Work *work = g_new0 (Work, 1);

  work->file = g_object_ref (file);
  work->counters = pt_counters_new ();
  return work;
}

static void
work_free (gpointer data)
{
  Work *work = data;

  g_object_unref (work->file);
  g_strfreev (work->notices);
  g_clear_pointer (&work->students, g_array_unref);
  g_clear_pointer (&work->assignment, pt_assignment_free);
  g_clear_pointer (&work->earlier, pt_homework_free);
  g_clear_pointer (&work->homework, pt_homework_free);
  g_free (work->warning);
  pt_counters_unref (work->counters);
  g_clear_error (&work->error);
  g_free (work);
}

static void
update_controls (PtHomeworkCreator *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.create",
                                 self->students != NULL && self->can_be_set && self->job == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.open-list", self->job == NULL);
  gtk_widget_set_visible (self->stop, self->job != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), self->job != NULL);
}

/* @text may be NULL. */
static void
say (PtHomeworkCreator *self, const char *text, gboolean is_fault)
{
  gtk_label_set_text (self->status, text != NULL ? text : "");
  pt_widget_set_css_class (self->status, "error", is_fault);
  update_controls (self);
}

static const char *
get_first_name (const GArray *students)
{
  return students != NULL ? g_array_index (students, PtStudent, 0).name : NULL;
}

static void
update_preview (PtHomeworkCreator *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PtAssignment) assignment = pt_assignment_form_dup (self->form, &error);

  self->can_be_set = assignment != NULL;
  if (assignment != NULL)
    pt_sheet_preview_show (self->preview, assignment, get_first_name (self->students));
  else
    pt_sheet_preview_show_fault (self->preview, error->message);
  update_controls (self);
}

/* Takes over @students, which may be NULL. */
static void
take_students (PtHomeworkCreator *self, GArray *students, GStrv notices)
{
  g_autoptr (GArray) old = self->students;
  guint count = students != NULL ? students->len : 0;
  g_autofree char *text = g_strdup_printf (ngettext ("%u student", "%u students", count), count);
  g_autofree char *status = notices != NULL ? g_strjoinv (" ", notices) : NULL;

  self->students = students;
  gtk_label_set_text (self->count, count > 0 ? text : _ ("Students, one a line"));
  if (self->job == NULL)
    say (self, status, FALSE);
  if (g_strcmp0 (get_first_name (old), get_first_name (students)) != 0)
    update_preview (self);
}

static void
on_names_changed (PtHomeworkCreator *self)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) notices = NULL;
  g_autoptr (GError) error = NULL;
  GArray *students;

  g_object_get (self->names, "text", &text, NULL);
  students = pt_class_list_read (text, &notices, &error);
  take_students (self, students, notices);
  if (g_error_matches (error, PT_ERROR, PT_ERROR_TOO_LARGE))
    say (self, error->message, TRUE);
}

static void
read_list (gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  g_autofree char *name = pt_file_dup_name (work->file);
  g_autoptr (GBytes) bytes = pt_file_load (work->file, name, cancellable, &work->error);

  if (bytes != NULL)
    work->students =
        pt_class_list_load (bytes, name, NULL, &work->notices, cancellable, &work->error);
}

/* The list shows the students as they were understood, ready to be corrected. */
static void
on_list_read (gpointer owner, gpointer data)
{
  PtHomeworkCreator *self = owner;
  Work *work = data;
  g_autofree char *text = NULL;

  if (work->error != NULL)
    {
      say (self, work->error->message, TRUE);
      return;
    }
  text = pt_class_list_write (work->students);
  g_signal_handlers_block_by_func (self->names, on_names_changed, self);
  gtk_text_buffer_set_text (self->names, text, -1);
  g_signal_handlers_unblock_by_func (self->names, on_names_changed, self);
  take_students (self, g_steal_pointer (&work->students), work->notices);
}

static void
on_list_chosen (GtkWidget *widget, GFile *file)
{
  static const PtJobKind kind = { read_list, NULL, on_list_read, work_free };

  pt_job_start (&PT_HOMEWORK_CREATOR (widget)->job, &kind, work_new (file), widget);
}

static void
make_exercises (gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  const PtAssignment *assignment = work->assignment;

  if (!pt_homework_recall (work->file, &work->earlier, cancellable, &work->error))
    return;
  if (work->earlier != NULL && work->chosen == PT_CHOSEN_NOTHING)
    assignment = work->earlier->assignment;
  else if (work->earlier != NULL && work->chosen == PT_CHOSEN_ALL_BUT_SEED)
    work->assignment->seed = work->earlier->assignment->seed;
  work->homework = pt_homework_create (assignment, work->students, work->earlier, work->counters,
                                       cancellable, &work->error);
  if (work->homework != NULL && pt_homework_save (work->homework, work->file, TRUE, work->counters,
                                                  cancellable, &work->error))
    work->warning = pt_homework_dup_copying_warning (work->homework);
}

static void
on_progress (gpointer owner, gpointer data)
{
  Work *work = data;

  gtk_progress_bar_set_fraction (PT_HOMEWORK_CREATOR (owner)->progress,
                                 pt_homework_get_progress (work->counters));
}

static char *
dup_outcome (const Work *work)
{
  g_autofree char *folder = pt_file_dup_name (work->file);
  guint count = work->homework->exercises->len;

  if (work->earlier != NULL)
    return g_strdup_printf (_ ("“%s” had this homework already. New exercises: %u. In all: %u."),
                            folder, count - MIN (count, work->earlier->exercises->len), count);
  return g_strdup_printf (
      ngettext ("Made %u exercise in “%s”. Hand out “tasks” or “pages”, and keep the key.",
                "Made %u exercises in “%s”. Hand out “tasks” or “pages”, and keep the key.", count),
      count, folder);
}

static void
on_exercises_made (gpointer owner, gpointer data)
{
  PtHomeworkCreator *self = owner;
  Work *work = data;
  g_autoptr (GFile) key = g_file_get_child (work->file, PT_HOMEWORK_KEY_NAME);
  g_autofree char *outcome = work->error == NULL ? dup_outcome (work) : NULL;
  g_autofree char *text = g_strjoin (" ", outcome, work->warning, NULL);

  if (g_error_matches (work->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    say (self, _ ("Stopped. No exercise was added to the folder."), FALSE);
  else
    say (self, work->error != NULL ? work->error->message : text, work->error != NULL);
  if (work->error != NULL)
    return;
  if (work->earlier != NULL)
    pt_assignment_form_recall (self->form, work->homework->assignment);
  g_signal_emit (self, created_signal, 0, key);
}

static void
on_folder_chosen (GtkWidget *widget, GFile *folder)
{
  static const PtJobKind kind = { make_exercises, on_progress, on_exercises_made, work_free };
  PtHomeworkCreator *self = PT_HOMEWORK_CREATOR (widget);
  g_autoptr (PtAssignment) assignment = pt_assignment_form_dup (self->form, NULL);
  Work *work;

  if (self->students == NULL || assignment == NULL)
    return;
  work = work_new (folder);
  work->students = g_array_ref (self->students);
  work->assignment = g_steal_pointer (&assignment);
  work->chosen = pt_assignment_form_get_chosen (self->form);
  pt_job_start (&self->job, &kind, work, self);
  on_progress (self, work);
  say (self, _ ("Making the exercises…"), FALSE);
}

static void
open_list (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_choose_file (widget, PT_CHOOSE_OPEN, _ ("Open a Class List"), NULL, on_list_chosen);
}

static void
create (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (pt_fields_commit (widget))
    pt_choose_file (widget, PT_CHOOSE_FOLDER, _ ("Choose a Folder for the Homework"), NULL,
                    on_folder_chosen);
}

static void
stop (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_job_stop (PT_HOMEWORK_CREATOR (widget)->job);
}

void
pt_homework_creator_set_document (PtHomeworkCreator *self, const PtContents *contents)
{
  pt_assignment_form_set_document (self->form, contents);
}

static void
pt_homework_creator_dispose (GObject *object)
{
  PtHomeworkCreator *self = PT_HOMEWORK_CREATOR (object);

  pt_job_abandon (&self->job);
  g_clear_pointer (&self->students, g_array_unref);

  G_OBJECT_CLASS (pt_homework_creator_parent_class)->dispose (object);
}

static void
pt_homework_creator_class_init (PtHomeworkCreatorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_homework_creator_dispose;
  created_signal = g_signal_new ("created", PT_TYPE_HOMEWORK_CREATOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_FILE);

  gtk_widget_class_install_action (widget_class, "dialog.open-list", NULL, open_list);
  gtk_widget_class_install_action (widget_class, "dialog.create", NULL, create);
  gtk_widget_class_install_action (widget_class, "dialog.stop", NULL, stop);

  g_type_ensure (PT_TYPE_ASSIGNMENT_FORM);
  g_type_ensure (PT_TYPE_SHEET_PREVIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/homework/pt-homework-creator.ui");
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkCreator, count);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkCreator, list);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkCreator, names);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkCreator, form);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkCreator, preview);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkCreator, status);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkCreator, progress);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkCreator, stop);
  gtk_widget_class_bind_template_callback (widget_class, on_names_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);
  gtk_widget_class_bind_template_callback (widget_class, say);
}

static void
pt_homework_creator_init (PtHomeworkCreator *self)
{
  g_autoptr (PangoTabArray) tabs = pango_tab_array_new_with_positions (
      2, TRUE, PANGO_TAB_LEFT, NAME_WIDTH, PANGO_TAB_LEFT, NAME_WIDTH + DETAIL_WIDTH);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_view_set_tabs (self->list, tabs);
  on_names_changed (self);
  update_preview (self);
}
