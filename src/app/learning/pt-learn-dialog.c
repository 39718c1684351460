#include "app/learning/pt-learn-dialog.h"

#include "app/widgets/pt-keys.h"
#include "base/pt-i18n.h"

struct _PtLearnDialog
{
  AdwWindow parent_instance;

  AdwPreferencesGroup *lessons, *levels;
  AdwActionRow *number_row;
  GtkEditable *number;

  PtCourse *course;
  PtPractice *practice;
};

G_DEFINE_FINAL_TYPE (PtLearnDialog, pt_learn_dialog, ADW_TYPE_WINDOW)

static void
start (PtLearnDialog *self, PtPuzzleId id)
{
  pt_practice_start (self->practice, id);
  gtk_window_close (GTK_WINDOW (self));
}

/* The dialog goes first, since a question about unsaved work may follow at once. */
static void
on_lesson (GtkWidget *widget, const char *action, GVariant *lesson)
{
  PtCourse *course = PT_LEARN_DIALOG (widget)->course;
  guint number = g_variant_get_uint32 (lesson);

  gtk_window_close (GTK_WINDOW (widget));
  pt_course_start (course, number);
}

static void
on_level (GtkWidget *widget, const char *action, GVariant *level)
{
  PtLearnDialog *self = PT_LEARN_DIALOG (widget);

  start (self, pt_practice_get_present (self->practice, g_variant_get_uint32 (level)));
}

static void
on_number_entered (PtLearnDialog *self)
{
  g_autofree char *complaint = NULL;
  PtPuzzleId id;

  if (pt_puzzle_id_parse (gtk_editable_get_text (self->number), &id))
    {
      start (self, id);
      return;
    }
  complaint = g_strdup_printf (_ ("Type a level from 1 to %u and a number, such as 2-17"),
                               PT_N_PRACTICE_LEVELS);
  adw_action_row_set_subtitle (self->number_row, complaint);
  gtk_widget_add_css_class (GTK_WIDGET (self->number), "error");
}

/* Adds a row that runs @action on @target, and says at its end how far the student has come.
 * @progress may be NULL. */
static GtkWidget *
add_row (AdwPreferencesGroup *group,
         const char *title,
         const char *subtitle,
         const char *progress,
         const char *action,
         GVariant *target)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "action-target", target, "action-name", action, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  if (progress != NULL)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                               g_object_new (GTK_TYPE_LABEL, "label", progress, "css-classes",
                                             (const char *[]){ "success", "numeric", NULL }, NULL));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
  adw_preferences_group_add (group, row);
  return row;
}

/* Returns: (nullable): the row of the first lesson that is not finished. */
static GtkWidget *
add_lessons (PtLearnDialog *self)
{
  GtkWidget *next = NULL;

  for (guint i = 0; i < PT_N_LESSONS; i++)
    {
      g_autoptr (PtContents) lesson = pt_lesson_load (i);
      guint reached = pt_course_get_reached (self->course, i);
      guint count = pt_contents_get_n_scenes (lesson);
      g_autofree char *progress = reached < count
                                      ? g_strdup_printf (C_ ("scenes", "%u of %u"), reached, count)
                                      : g_strdup (_ ("Finished"));
      GtkWidget *row =
          add_row (self->lessons, lesson->title, lesson->notes, reached > 0 ? progress : NULL,
                   "learn.lesson", g_variant_new_uint32 (i));

      if (next == NULL && reached < count)
        next = row;
    }
  return next;
}

/* Returns: (nullable): the row of the highest level that has been begun. */
static GtkWidget *
add_levels (PtLearnDialog *self)
{
  GtkWidget *latest = NULL;

  for (guint level = 0; level < PT_N_PRACTICE_LEVELS; level++)
    {
      guint n_solved = pt_practice_count_solved (self->practice, level);
      g_autofree char *title =
          g_strdup_printf ("%u. %s", level + 1, pt_practice_level_get_title (level));
      g_autofree char *solved =
          g_strdup_printf (ngettext ("%u solved", "%u solved", n_solved), n_solved);
      GtkWidget *row =
          add_row (self->levels, title, pt_practice_level_get_summary (level),
                   n_solved > 0 ? solved : NULL, "learn.level", g_variant_new_uint32 (level));

      if (pt_practice_get_present (self->practice, level).number > 1)
        latest = row;
    }
  return latest;
}

static void
pt_learn_dialog_class_init (PtLearnDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "learn.lesson", "u", on_lesson);
  gtk_widget_class_install_action (widget_class, "learn.level", "u", on_level);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/learning/pt-learn-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PtLearnDialog, lessons);
  gtk_widget_class_bind_template_child (widget_class, PtLearnDialog, levels);
  gtk_widget_class_bind_template_child (widget_class, PtLearnDialog, number_row);
  gtk_widget_class_bind_template_child (widget_class, PtLearnDialog, number);
  gtk_widget_class_bind_template_callback (widget_class, on_number_entered);
}

static void
pt_learn_dialog_init (PtLearnDialog *self)
{
  static const PtKey keys[] = {
    { "Escape", "window.close" },
    { "<Control>w", "window.close" },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys);
}

void
pt_learn_dialog_show (GtkWindow *parent, PtCourse *course, PtPractice *practice)
{
  PtLearnDialog *self = g_object_new (PT_TYPE_LEARN_DIALOG, "transient-for", parent, NULL);
  GtkWidget *lesson, *level;

  self->course = course;
  self->practice = practice;
  lesson = add_lessons (self);
  level = add_levels (self);
  gtk_window_set_focus (GTK_WINDOW (self), level != NULL ? level : lesson);
  gtk_window_present (GTK_WINDOW (self));
}
