#include "workspace/why/pt-why.h"

#include "base/pt-job.h"
#include "teach/why/pt-why-slide.h"
#include "workspace/verdict/pt-verdict.h"
#include "workspace/why/pt-inquiry.h"

struct _PtWhy
{
  GObject parent_instance;

  PtWorkspace *workspace;
  gboolean is_open;
  PtJob *job;
  PtWalkthrough *walkthrough;
  char *remark;
  guint n_groups, step;

  const PtProof *tried; /* The whole proof, or the case that was last on show. */
  PtSelection selection;
  PtProofTrial *trial; /* Only while it is on show. */
};

G_DEFINE_FINAL_TYPE (PtWhy, pt_why, G_TYPE_OBJECT)

static guint changed_signal;

static void
reset (PtWhy *self)
{
  pt_job_abandon (&self->job);
  g_clear_pointer (&self->trial, pt_proof_trial_free);
  g_clear_pointer (&self->walkthrough, pt_walkthrough_unref);
  g_clear_pointer (&self->remark, g_free);
  pt_selection_change (&self->selection, PT_SELECT_ONLY, NULL, 0);
  self->is_open = FALSE;
  self->tried = NULL;
  self->step = 0;
}

static guint
count_told_steps (PtWhy *self)
{
  return self->walkthrough != NULL ? self->walkthrough->explanation->steps->len : 0;
}

/* The pages are the steps, and that of the answer. */
static guint
count_pages (PtWhy *self)
{
  return self->walkthrough != NULL ? self->walkthrough->illustrations->len : 0;
}

/* Makes what the step on show needs, and announces it. */
static void
update (PtWhy *self)
{
  g_clear_pointer (&self->trial, pt_proof_trial_free);
  if (self->step < count_told_steps (self))
    {
      const PtProof *proof =
          pt_explanation_get_step (self->walkthrough->explanation, self->step)->proof;

      if (pt_proof_trial_suits (proof))
        self->tried = proof;
    }
  else if (self->tried != NULL && self->step == count_pages (self))
    self->trial =
        pt_proof_trial_new (self->walkthrough->graph, self->tried, self->selection.vertices);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes over @walkthrough, which may be NULL. */
static void
show_walkthrough (PtWhy *self, PtWalkthrough *walkthrough)
{
  self->walkthrough = walkthrough;
  for (guint i = 0; i < count_told_steps (self) && self->tried == NULL; i++)
    if (pt_proof_trial_suits (pt_explanation_get_step (self->walkthrough->explanation, i)->proof))
      self->tried = pt_explanation_get_step (self->walkthrough->explanation, i)->proof;
  self->step = MIN (self->step, MAX (pt_why_get_n_steps (self), 1) - 1);
  update (self);
}

static void
on_found (gpointer owner, gpointer data)
{
  PtWhy *self = owner;
  PtInquiry *inquiry = data;

  if (inquiry->error != NULL)
    {
      g_free (self->remark);
      self->remark = g_strdup (inquiry->error->message);
    }
  show_walkthrough (self, g_steal_pointer (&inquiry->walkthrough));
}

gboolean
pt_why_can_ask (PtWorkspace *workspace)
{
  return pt_workspace_allows (workspace, PT_ALLOW_SOLVE) && !pt_workspace_is_solving (workspace);
}

void
pt_why_ask (PtWhy *self, guint n_groups)
{
  static const PtJobKind kind = { pt_inquiry_work, NULL, on_found, pt_inquiry_free };

  g_return_if_fail (PT_IS_WHY (self));
  g_return_if_fail (n_groups <= pt_workspace_get_graph (self->workspace)->n_vertices);

  if (!pt_why_can_ask (self->workspace))
    return;

  reset (self);
  if (n_groups == 0)
    {
      g_autoptr (PtVerdict) verdict = pt_verdict_new (self->workspace);

      self->remark = g_steal_pointer (&verdict->reason);
      n_groups = verdict->kind == PT_VERDICT_BEST_ON_NP
                     ? pt_workspace_get_loads (self->workspace)->n_used
                     : pt_workspace_get_target_groups (self->workspace);
    }
  self->is_open = TRUE;
  self->n_groups = n_groups;
  pt_job_start (&self->job, &kind, pt_inquiry_new (self->workspace, n_groups), self);
  update (self);
}

void
pt_why_resume (PtWhy *self, guint n_groups, guint step, const PtWalkthrough *walkthrough)
{
  n_groups = MIN (n_groups, pt_workspace_get_graph (self->workspace)->n_vertices);
  if (!pt_why_can_ask (self->workspace))
    return;
  if (walkthrough == NULL)
    {
      pt_why_ask (self, n_groups);
      self->step = step;
      return;
    }
  reset (self);
  self->is_open = TRUE;
  self->n_groups = n_groups;
  self->step = step;
  show_walkthrough (self, pt_walkthrough_ref (walkthrough));
}

guint
pt_why_get_n_groups (PtWhy *self)
{
  return self->n_groups;
}

void
pt_why_stop (PtWhy *self)
{
  pt_job_stop (self->job);
}

void
pt_why_close (PtWhy *self)
{
  if (!self->is_open)
    return;

  reset (self);
  update (self);
}

gboolean
pt_why_is_open (PtWhy *self)
{
  return self->is_open;
}

gboolean
pt_why_is_seeking (PtWhy *self)
{
  return self->job != NULL;
}

const PtWalkthrough *
pt_why_get_walkthrough (PtWhy *self)
{
  return self->walkthrough;
}

const char *
pt_why_get_remark (PtWhy *self)
{
  return self->remark;
}

guint
pt_why_get_n_steps (PtWhy *self)
{
  return count_pages (self) + (self->tried != NULL ? 1 : 0);
}

guint
pt_why_get_step (PtWhy *self)
{
  return self->step;
}

void
pt_why_set_step (PtWhy *self, int step)
{
  guint wanted = MIN ((guint) MAX (step, 0), MAX (pt_why_get_n_steps (self), 1) - 1);

  if (wanted == self->step)
    return;

  self->step = wanted;
  update (self);
}

const PtProofTrial *
pt_why_get_trial (PtWhy *self)
{
  return self->trial;
}

const PtIllustration *
pt_why_get_illustration (PtWhy *self)
{
  if (self->trial != NULL)
    return self->trial->illustration;
  return count_told_steps (self) > 0 ? self->walkthrough->illustrations->pdata[self->step] : NULL;
}

void
pt_why_select (PtWhy *self, PtSelectMode mode, const guint32 *vertices, guint n_vertices)
{
  if (self->trial == NULL)
    return;

  pt_selection_change (&self->selection, mode, vertices, n_vertices);
  update (self);
}

GPtrArray *
pt_why_list_pictures (PtWhy *self)
{
  GBytes *positions = pt_document_get_positions (pt_workspace_get_document (self->workspace));
  double cost = pt_workspace_get_cost (self->workspace);
  GPtrArray *pictures;

  if (self->walkthrough == NULL || positions == NULL)
    return NULL;

  pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_picture_unref);
  g_ptr_array_add (pictures, pt_why_slide_new (self->walkthrough, PT_ALL_STEPS, positions, cost));
  if (self->step < count_told_steps (self))
    g_ptr_array_add (pictures, pt_why_slide_new (self->walkthrough, self->step, positions, cost));
  return pictures;
}

/* A layout may still arrive, and changes nothing that was proven. */
static void
on_workspace_changed (PtWhy *self, PtChange changes)
{
  if (changes & ~(PT_CHANGE_POSITIONS | PT_CHANGE_SCENES))
    pt_why_close (self);
  else if (self->is_open)
    update (self);
}

static void
close_if_forbidden (PtWhy *self)
{
  if (!pt_why_can_ask (self->workspace))
    pt_why_close (self);
}

static void
pt_why_finalize (GObject *object)
{
  reset (PT_WHY (object));
  pt_selection_clear (&PT_WHY (object)->selection);

  G_OBJECT_CLASS (pt_why_parent_class)->finalize (object);
}

static void
pt_why_class_init (PtWhyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pt_why_finalize;
  changed_signal =
      g_signal_new ("changed", PT_TYPE_WHY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pt_why_init (PtWhy *self)
{
  pt_selection_init (&self->selection);
}

PtWhy *
pt_why_new (PtWorkspace *workspace)
{
  PtWhy *self = g_object_new (PT_TYPE_WHY, NULL);

  self->workspace = workspace;
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify", G_CALLBACK (close_if_forbidden), self,
                           G_CONNECT_SWAPPED);
  return self;
}
