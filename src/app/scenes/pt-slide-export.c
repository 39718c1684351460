#include "app/scenes/pt-slide-export.h"

#include "app/pt-compat.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "teach/scenes/pt-slides.h"
#include "text/pt-file.h"
#include "text/pt-save.h"

struct _PtSlideExport
{
  AdwBin parent_instance;

  GtkProgressBar *progress;

  PtJob *job;
};

G_DEFINE_FINAL_TYPE (PtSlideExport, pt_slide_export, ADW_TYPE_BIN)

typedef struct
{
  PtContents *document;
  GFile *file;
  PtStyle style;
  _Atomic guint n_done;
  GError *error;
} Export;

static void
work (gpointer data, GCancellable *cancellable)
{
  Export *job = data;
  g_autoptr (GBytes) pdf =
      pt_slides_encode (job->document, &job->style, &job->n_done, cancellable, &job->error);

  if (pdf != NULL)
    pt_file_save (job->file, pdf, cancellable, &job->error);
}

static void
show_progress (gpointer owner, gpointer data)
{
  const Export *job = data;

  gtk_progress_bar_set_fraction (PT_SLIDE_EXPORT (owner)->progress,
                                 (double) job->n_done / pt_contents_get_n_scenes (job->document));
}

static void
done (gpointer owner, gpointer data)
{
  const Export *job = data;
  g_autofree char *name = pt_file_dup_name (job->file);

  gtk_widget_set_visible (owner, FALSE);
  if (job->error != NULL)
    pt_alert (owner, _ ("Could Not Export"), job->error->message);
  else
    pt_toast (owner, _ ("Exported “%s”"), name);
}

static void
free_export (gpointer data)
{
  Export *job = data;

  pt_contents_unref (job->document);
  g_object_unref (job->file);
  g_clear_error (&job->error);
  g_free (job);
}

void
pt_slide_export_start (PtSlideExport *self, PtLecture *lecture, GFile *file)
{
  static const PtJobKind kind = { work, show_progress, done, free_export };
  PtStyleFlags labels = pt_theme_get_style (GTK_WIDGET (self))->flags & PT_STYLE_NO_LABELS;
  Export *job = g_new0 (Export, 1);

  job->document = pt_lecture_dup_contents (lecture);
  job->file = g_object_ref (file);
  pt_style_init (&job->style, PT_STYLE_PRINT | labels, NULL, 0);
  gtk_progress_bar_set_fraction (self->progress, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  pt_job_start (&self->job, &kind, job, self);
}

static void
on_stop (PtSlideExport *self)
{
  pt_job_abandon (&self->job);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
pt_slide_export_dispose (GObject *object)
{
  pt_job_abandon (&PT_SLIDE_EXPORT (object)->job);

  G_OBJECT_CLASS (pt_slide_export_parent_class)->dispose (object);
}

static void
pt_slide_export_class_init (PtSlideExportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_slide_export_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/scenes/pt-slide-export.ui");
  gtk_widget_class_bind_template_child (widget_class, PtSlideExport, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
pt_slide_export_init (PtSlideExport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
