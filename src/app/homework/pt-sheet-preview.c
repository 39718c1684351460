#include "app/homework/pt-sheet-preview.h"

#include "app/widgets/graph/pt-diagram-cache.h"
#include "app/widgets/pt-keys.h"
#include "base/pt-job.h"
#include "teach/homework/pt-homework-sheet.h"

#define RESOLUTION 1.5

struct _PtSheetPreview
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkPicture *thumbnail;
  GtkLabel *fault;
  GtkWindow *viewer;
  GtkBox *pages;

  PtJob *job;
};

G_DEFINE_FINAL_TYPE (PtSheetPreview, pt_sheet_preview, ADW_TYPE_BIN)

typedef struct
{
  PtAssignment *assignment;
  GArray *students;
  GPtrArray *textures;
  GError *error;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  pt_assignment_free (request->assignment);
  g_array_unref (request->students);
  g_ptr_array_unref (request->textures);
  g_clear_error (&request->error);
  g_free (request);
}

static void
draw_pages (gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  g_autoptr (PtHomework) homework = pt_homework_create (request->assignment, request->students,
                                                        NULL, NULL, cancellable, &request->error);
  g_autoptr (PtContents) handout = NULL;
  g_autoptr (GPtrArray) pages = NULL;
  PtStyle style;

  if (homework == NULL)
    return;
  handout = pt_homework_dup_handout (homework, 0);
  pages = pt_homework_sheet_new (handout, request->assignment->instructions);
  pt_style_init (&style, PT_STYLE_PRINT, NULL, 0);
  for (guint i = 0; i < pages->len && !g_cancellable_is_cancelled (cancellable); i++)
    g_ptr_array_add (request->textures,
                     pt_texture_new_for_picture (pages->pdata[i], &style, RESOLUTION));
}

static void
show_pages (gpointer owner, gpointer data)
{
  PtSheetPreview *self = owner;
  Request *request = data;
  GtkWidget *page;

  if (request->error != NULL)
    {
      pt_sheet_preview_show_fault (self, request->error->message);
      return;
    }
  while ((page = gtk_widget_get_first_child (GTK_WIDGET (self->pages))) != NULL)
    gtk_box_remove (self->pages, page);
  for (guint i = 0; i < request->textures->len; i++)
    {
      page = gtk_picture_new_for_paintable (request->textures->pdata[i]);
      gtk_picture_set_alternative_text (GTK_PICTURE (page), gtk_window_get_title (self->viewer));
      gtk_box_append (self->pages, page);
    }
  gtk_picture_set_paintable (self->thumbnail, request->textures->pdata[0]);
  gtk_stack_set_visible_child_name (self->stack, "sheet");
  gtk_widget_remove_css_class (GTK_WIDGET (self), "outdated");
}

void
pt_sheet_preview_show (PtSheetPreview *self, const PtAssignment *assignment, const char *name)
{
  static const PtJobKind kind = { draw_pages, NULL, show_pages, request_free };
  Request request = { pt_assignment_copy (assignment), pt_students_new (),
                      g_ptr_array_new_with_free_func (g_object_unref) };

  g_array_append_vals (request.students, &(PtStudent){ g_strdup (name) }, 1);
  pt_job_start (&self->job, &kind, g_memdup2 (&request, sizeof request), self);
  gtk_widget_add_css_class (GTK_WIDGET (self), "outdated");
}

void
pt_sheet_preview_show_fault (PtSheetPreview *self, const char *text)
{
  pt_job_abandon (&self->job);
  gtk_label_set_text (self->fault, text);
  gtk_stack_set_visible_child_name (self->stack, "fault");
  gtk_widget_set_visible (GTK_WIDGET (self->viewer), FALSE);
}

static void
enlarge (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtSheetPreview *self = PT_SHEET_PREVIEW (widget);

  gtk_window_set_transient_for (self->viewer, GTK_WINDOW (gtk_widget_get_root (widget)));
  gtk_window_set_default_size (self->viewer,
                               gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (widget))),
                               gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (widget))));
  gtk_window_present (self->viewer);
}

static void
pt_sheet_preview_dispose (GObject *object)
{
  PtSheetPreview *self = PT_SHEET_PREVIEW (object);

  pt_job_abandon (&self->job);
  g_clear_pointer (&self->viewer, gtk_window_destroy);

  G_OBJECT_CLASS (pt_sheet_preview_parent_class)->dispose (object);
}

static void
pt_sheet_preview_class_init (PtSheetPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_sheet_preview_dispose;
  gtk_widget_class_install_action (widget_class, "preview.enlarge", NULL, enlarge);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/homework/pt-sheet-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, PtSheetPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, PtSheetPreview, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, PtSheetPreview, fault);
  gtk_widget_class_bind_template_child (widget_class, PtSheetPreview, viewer);
  gtk_widget_class_bind_template_child (widget_class, PtSheetPreview, pages);
}

static void
pt_sheet_preview_init (PtSheetPreview *self)
{
  static const PtKey keys[] = { { "Escape", "window.close" },
                                { "<Control>w", "window.close" },
                                { NULL } };

  gtk_widget_init_template (GTK_WIDGET (self));
  pt_keys_install (GTK_WIDGET (self->viewer), GTK_SHORTCUT_SCOPE_LOCAL, keys);
}
