#include "app/homework/pt-homework-dialog.h"

#include "app/homework/pt-homework-creator.h"
#include "app/homework/pt-homework-marker.h"
#include "app/widgets/pt-keys.h"
#include "workspace/pt-workspace-pictures.h"

#define DIALOG_KEY "homework-dialog"

struct _PtHomeworkDialog
{
  AdwWindow parent_instance;

  PtHomeworkCreator *creator;
  PtHomeworkMarker *marker;
  PtWorkspace *workspace; /* The window's, which outlives the dialog. */
};

G_DEFINE_FINAL_TYPE (PtHomeworkDialog, pt_homework_dialog, ADW_TYPE_WINDOW)

static void
offer_document (PtHomeworkDialog *self)
{
  g_autoptr (PtContents) contents = pt_workspace_dup_contents (self->workspace);

  pt_homework_creator_set_document (self->creator, contents);
}

static void
on_active_changed (PtHomeworkDialog *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    offer_document (self);
}

static void
pt_homework_dialog_class_init (PtHomeworkDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PT_TYPE_HOMEWORK_CREATOR);
  g_type_ensure (PT_TYPE_HOMEWORK_MARKER);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/homework/pt-homework-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkDialog, creator);
  gtk_widget_class_bind_template_child (widget_class, PtHomeworkDialog, marker);
}

static void
pt_homework_dialog_init (PtHomeworkDialog *self)
{
  static const PtKey keys[] = {
    { "Escape", "window.close" },
    { "<Control>w", "window.close" },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys);
  g_signal_connect_object (self->creator, "created", G_CALLBACK (pt_homework_marker_set_key),
                           self->marker, G_CONNECT_SWAPPED);
}

void
pt_homework_dialog_show (PtWindow *window, PtWorkspace *workspace)
{
  PtHomeworkDialog *self = g_object_get_data (G_OBJECT (window), DIALOG_KEY);

  if (self == NULL)
    {
      self = g_object_new (PT_TYPE_HOMEWORK_DIALOG, "hide-on-close", TRUE, "transient-for", window,
                           NULL);
      self->workspace = workspace;
      g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
      g_object_set_data (G_OBJECT (window), DIALOG_KEY, self);
      g_signal_connect_object (window, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->marker, "open-attempt", G_CALLBACK (pt_window_open_contents),
                               window, G_CONNECT_SWAPPED);
    }
  offer_document (self);
  gtk_window_present (GTK_WINDOW (self));
}
