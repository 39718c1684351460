#include "workspace/scenes/pt-lecture.h"

#include "base/pt-job.h"

struct _PtLecture
{
  GObject parent_instance;

  PtWorkspace *workspace;
  PtDocument *document;

  guint position;       /* Of the scene on show, or of the last that was. */
  PtScene *current;     /* These two are NULL while the document itself is on show. */
  PtScene *home;        /* How the document was left. */
  gboolean is_unedited; /* The scene on show has had no edit, not even one that was undone. */

  GPtrArray *findings;
  PtJob *job;
};

G_DEFINE_FINAL_TYPE (PtLecture, pt_lecture, G_TYPE_OBJECT)

enum
{
  CHANGED,
  CAPTURE,
  SHOWN,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static guint
count_scenes (PtLecture *self)
{
  return pt_document_get_n_scenes (self->document);
}

static guint
find_scene (PtLecture *self, const PtScene *scene)
{
  for (guint i = 0; i < count_scenes (self); i++)
    if (pt_scene_has_same_state (pt_document_get_scene (self->document, i), scene))
      return i;
  return PT_NONE;
}

const PtFindings *
pt_lecture_get_findings (PtLecture *self, const PtScene *scene)
{
  for (guint i = 0; i < self->findings->len; i++)
    if (pt_scene_has_same_state (((const PtFindings *) self->findings->pdata[i])->scene, scene))
      return self->findings->pdata[i];
  return NULL;
}

/* Preparing */

typedef struct
{
  PtScene *scene;
  GPtrArray *earlier;
  PtFindings *findings;
} Preparation;

static void prepare_next (PtLecture *self);

static void
work (gpointer data, GCancellable *cancellable)
{
  Preparation *job = data;

  job->findings = pt_findings_new (job->scene, job->earlier, PT_SCENE_TIME_LIMIT, cancellable);
}

static void
free_preparation (gpointer data)
{
  Preparation *job = data;

  pt_scene_unref (job->scene);
  g_ptr_array_unref (job->earlier);
  g_clear_pointer (&job->findings, pt_findings_unref);
  g_free (job);
}

static void
on_prepared (gpointer owner, gpointer data)
{
  PtLecture *self = owner;
  const PtFindings *findings = ((Preparation *) data)->findings;

  g_ptr_array_add (self->findings, pt_findings_ref (findings));
  if (self->current != NULL && self->is_unedited &&
      pt_scene_has_same_state (findings->scene, self->current))
    {
      pt_workspace_take_results (self->workspace, findings->scene);

      /* Why has begun on a curve from the file, and so on weaker bounds. */
      if (findings->walkthrough != NULL && findings->scene->is_read)
        g_signal_emit (self, signals[SHOWN], 0, self->current, findings->walkthrough);
    }
  prepare_next (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* The scene on show comes first, and then those that follow it. */
static void
prepare_next (PtLecture *self)
{
  static const PtJobKind kind = { work, NULL, on_prepared, free_preparation };

  for (guint i = 0; i < count_scenes (self) && self->job == NULL; i++)
    {
      const PtScene *scene =
          pt_document_get_scene (self->document, (self->position + i) % count_scenes (self));
      Preparation job = { 0 };

      if (pt_lecture_get_findings (self, scene) != NULL)
        continue;
      job.scene = pt_scene_ref (scene);
      job.earlier = pt_findings_array_new ();
      for (guint k = 0; k < self->findings->len; k++)
        g_ptr_array_add (job.earlier, pt_findings_ref (self->findings->pdata[k]));
      pt_job_start (&self->job, &kind, g_memdup2 (&job, sizeof job), self);
    }
}

static void
drop_unused_findings (PtLecture *self)
{
  for (guint i = self->findings->len; i-- > 0;)
    if (find_scene (self, ((const PtFindings *) self->findings->pdata[i])->scene) == PT_NONE)
      g_ptr_array_remove_index (self->findings, i);
}

gboolean
pt_lecture_is_preparing (PtLecture *self)
{
  return self->job != NULL;
}

/* Playing */

static PtScene *
capture (PtLecture *self)
{
  PtScene *scene = pt_workspace_dup_scene (self->workspace);

  g_signal_emit (self, signals[CAPTURE], 0, scene);
  return scene;
}

static void
set_current (PtLecture *self, const PtScene *scene)
{
  g_clear_pointer (&self->current, pt_scene_unref);
  self->current = scene != NULL ? pt_scene_ref (scene) : NULL;
}

void
pt_lecture_show (PtLecture *self, guint index)
{
  const PtFindings *findings;

  g_return_if_fail (index < count_scenes (self));

  if (self->home == NULL)
    self->home = capture (self);
  self->position = index;
  set_current (self, pt_document_get_scene (self->document, index));
  findings = pt_lecture_get_findings (self, self->current);
  pt_workspace_show_scene (self->workspace, findings != NULL ? findings->scene : self->current);
  self->is_unedited = TRUE;
  g_signal_emit (self, signals[SHOWN], 0, self->current,
                 findings != NULL ? findings->walkthrough : NULL);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
pt_lecture_leave (PtLecture *self)
{
  g_autoptr (PtScene) home = g_steal_pointer (&self->home);

  if (home == NULL)
    return;
  set_current (self, NULL);
  pt_workspace_show_own_document (self->workspace, home);
  g_signal_emit (self, signals[SHOWN], 0, home, NULL);
  g_signal_emit (self, signals[CHANGED], 0);
}

guint
pt_lecture_get_position (PtLecture *self)
{
  return self->current != NULL ? self->position : PT_NONE;
}

gboolean
pt_lecture_can_step (PtLecture *self, gboolean forward)
{
  if (self->current == NULL)
    return count_scenes (self) > 0;
  return forward ? self->position + 1 < count_scenes (self) : self->position > 0;
}

void
pt_lecture_step (PtLecture *self, gboolean forward)
{
  if (!pt_lecture_can_step (self, forward))
    return;
  if (self->current == NULL)
    pt_lecture_show (self, self->position);
  else
    pt_lecture_show (self, forward ? self->position + 1 : self->position - 1);
}

gboolean
pt_lecture_is_scene_edited (PtLecture *self)
{
  return self->current != NULL &&
         pt_document_is_modified (pt_workspace_get_document (self->workspace));
}

/* Editing */

/* What is on show has become @scene, so it need not be shown again. */
static void
accept_as_shown (PtLecture *self, const PtScene *scene)
{
  PtDocument *shown = pt_workspace_get_document (self->workspace);

  set_current (self, scene);
  self->is_unedited = TRUE;
  pt_document_mark_saved (shown, pt_document_get_revision (shown));
}

guint
pt_lecture_add (PtLecture *self)
{
  guint index = self->current != NULL ? self->position + 1 : count_scenes (self);
  g_autoptr (PtScene) scene = NULL;

  if (!pt_document_can_add_scene (self->document))
    return PT_NONE;
  scene = capture (self);
  if (self->current != NULL)
    accept_as_shown (self, scene);
  pt_document_insert_scene (self->document, index, scene);
  return index;
}

void
pt_lecture_update (PtLecture *self, guint index)
{
  const PtScene *old = pt_document_get_scene (self->document, index);
  g_autoptr (PtScene) scene = capture (self);

  pt_scene_set_words (scene, old->name, old->caption);
  scene->view.hidden =
      (scene->view.hidden & PT_PART_ANSWERS) | (old->view.hidden & ~PT_PART_ANSWERS);
  if (index == pt_lecture_get_position (self))
    accept_as_shown (self, scene);
  else if (old->contents->challenge != NULL && pt_scene_has_same_problem (scene, old))
    pt_scene_set_challenge (scene, old->contents->challenge);
  pt_document_replace_scene (self->document, index, scene);
}

/* The scene on show may have moved, changed or gone. */
static void
follow_scenes (PtLecture *self)
{
  guint index = self->current != NULL ? find_scene (self, self->current) : PT_NONE;

  self->position =
      index != PT_NONE ? index : MIN (self->position, MAX (count_scenes (self), 1) - 1);
  if (count_scenes (self) == 0)
    pt_lecture_leave (self);
  else if (self->current != NULL && index == PT_NONE)
    pt_lecture_show (self, self->position);
  prepare_next (self);
  drop_unused_findings (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
take_document (PtLecture *self)
{
  pt_job_abandon (&self->job);
  g_clear_pointer (&self->home, pt_scene_unref);
  set_current (self, NULL);
  g_ptr_array_set_size (self->findings, 0);
  self->position = 0;
  g_set_object (&self->document, pt_workspace_get_own_document (self->workspace));
  follow_scenes (self);
}

static void
on_workspace_changed (PtLecture *self, PtChange changes)
{
  if (self->document != pt_workspace_get_own_document (self->workspace))
    take_document (self);
  else if ((changes & PT_CHANGE_SCENES) && !(changes & PT_CHANGE_DOCUMENT))
    follow_scenes (self);
  else if (self->current != NULL)
    {
      self->is_unedited &= changes == PT_CHANGE_POSITIONS;
      g_signal_emit (self, signals[CHANGED], 0);
    }
}

static void
pt_lecture_dispose (GObject *object)
{
  PtLecture *self = PT_LECTURE (object);

  pt_job_abandon (&self->job);
  g_signal_handlers_disconnect_by_data (self->workspace, self);

  G_OBJECT_CLASS (pt_lecture_parent_class)->dispose (object);
}

static void
pt_lecture_finalize (GObject *object)
{
  PtLecture *self = PT_LECTURE (object);

  g_clear_pointer (&self->home, pt_scene_unref);
  g_clear_pointer (&self->current, pt_scene_unref);
  g_ptr_array_unref (self->findings);
  g_object_unref (self->document);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (pt_lecture_parent_class)->finalize (object);
}

static guint
new_signal (const char *name, guint n_pointers)
{
  return g_signal_new (name, PT_TYPE_LECTURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_pointers, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void
pt_lecture_class_init (PtLectureClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pt_lecture_dispose;
  G_OBJECT_CLASS (klass)->finalize = pt_lecture_finalize;
  signals[CHANGED] = new_signal ("changed", 0);
  signals[CAPTURE] = new_signal ("capture", 1);
  signals[SHOWN] = new_signal ("shown", 2);
}

static void
pt_lecture_init (PtLecture *self)
{
  self->findings = pt_findings_array_new ();
}

PtLecture *
pt_lecture_new (PtWorkspace *workspace)
{
  PtLecture *self = g_object_new (PT_TYPE_LECTURE, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_data (workspace, "changed", G_CALLBACK (on_workspace_changed), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  take_document (self);
  return self;
}

PtWorkspace *
pt_lecture_get_workspace (PtLecture *self)
{
  return self->workspace;
}

PtDocument *
pt_lecture_get_document (PtLecture *self)
{
  return self->document;
}

PtContents *
pt_lecture_dup_contents (PtLecture *self)
{
  return pt_contents_ref (pt_document_get_contents (self->document));
}
