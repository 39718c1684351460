#include "app/scenes/pt-thumbnails.h"

#include "app/widgets/graph/pt-diagram-cache.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-job.h"
#include "teach/scenes/pt-slides.h"

/* In seconds, for each search. */
#define TIME_LIMIT 0.2

/* Drawn larger than it is shown, a thumbnail keeps its thin lines. */
#define RESOLUTION (2.0 * PT_THUMBNAIL_WIDTH / PT_SLIDE_WIDTH)

typedef struct
{
  PtScene *scene;
  PtFindings *findings; /* NULL if the lecture has none yet. */
  PtStyle style;
  PtParts hidden;
  GdkTexture *texture;
} Thumbnail;

struct _PtThumbnails
{
  PtLecture *lecture;
  GtkWidget *widget;
  void (*on_ready) (gpointer widget);
  PtParts hidden;
  GPtrArray *done; /* Of Thumbnail. */
  PtJob *job;
};

static void
clear_thumbnail (gpointer data)
{
  Thumbnail *self = data;

  pt_scene_unref (self->scene);
  g_clear_pointer (&self->findings, pt_findings_unref);
  g_clear_object (&self->texture);
}

static void
unref_thumbnail (gpointer self)
{
  g_atomic_rc_box_release_full (self, clear_thumbnail);
}

static void
draw (gpointer data, GCancellable *cancellable)
{
  Thumbnail *self = data;
  g_autoptr (GPtrArray) none = pt_findings_array_new ();
  g_autoptr (PtPicture) slide = NULL;

  if (self->findings == NULL)
    self->findings = pt_findings_new (self->scene, none, TIME_LIMIT, cancellable);
  slide = pt_findings_dup_slide (self->findings, NULL, self->hidden, TIME_LIMIT, cancellable);
  self->texture = pt_texture_new_for_picture (slide, &self->style, RESOLUTION);
}

static void
on_drawn (gpointer owner, gpointer data)
{
  PtThumbnails *self = owner;

  g_ptr_array_add (self->done, g_atomic_rc_box_acquire (data));
  self->on_ready (self->widget);
}

static void
start (PtThumbnails *self, const PtScene *scene)
{
  static const PtJobKind kind = { draw, NULL, on_drawn, unref_thumbnail };
  const PtFindings *findings = pt_lecture_get_findings (self->lecture, scene);
  Thumbnail *thumbnail = g_atomic_rc_box_new (Thumbnail);

  *thumbnail =
      (Thumbnail){ pt_scene_ref (scene), findings != NULL ? pt_findings_ref (findings) : NULL,
                   *pt_theme_get_style (self->widget), self->hidden };
  pt_job_start (&self->job, &kind, thumbnail, self);
}

GdkPaintable *
pt_thumbnails_get (PtThumbnails *self, const PtScene *scene)
{
  for (guint i = 0; i < self->done->len; i++)
    {
      const Thumbnail *thumbnail = self->done->pdata[i];

      if (pt_scene_has_same_state (thumbnail->scene, scene))
        return GDK_PAINTABLE (thumbnail->texture);
    }
  if (self->job == NULL)
    start (self, scene);
  return NULL;
}

PtThumbnails *
pt_thumbnails_new (PtLecture *lecture, GtkWidget *widget, void (*on_ready) (gpointer widget))
{
  gboolean is_hidden = pt_workspace_get_answers_hidden (pt_lecture_get_workspace (lecture));
  PtThumbnails *self = g_new (PtThumbnails, 1);

  *self = (PtThumbnails){ lecture, widget, on_ready, is_hidden ? PT_PART_ANSWERS : 0,
                          g_ptr_array_new_with_free_func (unref_thumbnail) };
  return self;
}

void
pt_thumbnails_free (PtThumbnails *self)
{
  pt_job_abandon (&self->job);
  g_ptr_array_unref (self->done);
  g_free (self);
}
