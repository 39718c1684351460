/* The workspace's curves and its runs of the solver. The getters here are the only way to either,
 * and give nothing while answers are hidden. */

#include "workspace/pt-workspace-private.h"

/* The automatic method would go on for ever on a graph that it cannot prove. */
#define TIME_LIMIT 30.0

/* For a run that the user did not ask for. */
#define FIRST_TIME_LIMIT 5.0

/* Showing the best partition so far may take one part in this many of the GTK thread's time. */
#define PREVIEW_SHARE 10

void
pt_workspace_drop_run (PtWorkspace *self)
{
  self->run_changed |= self->run != NULL;
  if (self->run_job != NULL)
    pt_job_abandon (&self->run_job);
  else if (self->run != NULL)
    pt_run_free (self->run);
  self->run = NULL;
  g_clear_pointer (&self->best, pt_partition_unref);
  g_clear_pointer (&self->preview, pt_partition_unref);
}

static void
poll_run (gpointer owner, gpointer data)
{
  PtWorkspace *self = owner;
  g_autoptr (PtPartition) best = pt_counters_dup_best (self->run->counters, NULL);
  gint64 start = g_get_monotonic_time ();

  self->run_changed = TRUE;
  if (best == self->best || start < self->next_preview_time)
    {
      pt_workspace_notify (self);
      return;
    }

  g_clear_pointer (&self->best, pt_partition_unref);
  g_clear_pointer (&self->preview, pt_partition_unref);
  self->best = g_steal_pointer (&best);
  self->preview = pt_workspace_match (self, self->best);
  pt_workspace_refresh (self);
  self->next_preview_time = start + PREVIEW_SHARE * (g_get_monotonic_time () - start);
}

static void
put_answer (PtWorkspace *self, const PtPartition *partition, gboolean is_first)
{
  if (is_first && self->run_step == 0)
    {
      pt_workspace_put_answer (self, partition, pt_document_set_first_partition);
      return;
    }
  pt_document_amend (self->document, self->run_step);
  pt_workspace_put_answer (self, partition, pt_document_set_partition);
  pt_document_end (self->document);
}

static void
finish_run (gpointer owner, gpointer data)
{
  PtWorkspace *self = owner;
  PtRun *ended = data;
  PtRun *kept = pt_run_new (ended->graph, &ended->goal);
  const PtAnswer *answer = ended->answer;

  g_assert (ended == self->run && !pt_workspace_get_answers_hidden (self));

  kept->answer = g_steal_pointer (&ended->answer);
  kept->error = g_steal_pointer (&ended->error);
  kept->stopped = ended->stopped;
  kept->is_first = ended->is_first;
  self->run = NULL;

  if (answer != NULL && answer->partition != NULL)
    {
      pt_curve_merge (
          pt_live_curve_get (pt_workspace_get_live_curve (self)),
          &(PtCurvePoint){ answer->n_groups, answer->tk, answer->tk_bound, answer->partition });
      self->curve_changed = TRUE;
      put_answer (self, answer->partition, ended->is_first);
    }
  pt_workspace_drop_run (self);
  self->run = kept;
  self->run_changed = TRUE;
  pt_workspace_refresh (self);
}

static void
start_run (PtWorkspace *self, PtMethod method, guint n_groups, gboolean is_first)
{
  static const PtJobKind kind = { pt_run_work, poll_run, finish_run, pt_run_free };
  PtGoal goal = {
    .n_groups = n_groups,
    .speedup = pt_workspace_get_target (self),
    .pins = pt_document_get_pins (self->document),
    .method = n_groups > 0 ? PT_METHOD_AUTOMATIC : method,
    .seed = 1,
  };

  if (!pt_workspace_allows (self, PT_ALLOW_SOLVE))
    return;
  if (goal.method == PT_METHOD_AUTOMATIC)
    goal.time_limit = is_first ? FIRST_TIME_LIMIT : TIME_LIMIT;

  pt_workspace_drop_run (self);
  self->run = pt_run_new (self->graph, &goal);
  self->run->is_first = is_first;
  self->run_step = 0;
  pt_job_start (&self->run_job, &kind, self->run, self);
  self->run_changed = TRUE;
  pt_workspace_refresh (self);
}

void
pt_workspace_solve (PtWorkspace *self, PtMethod method)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));

  start_run (self, method, pt_workspace_get_target_groups (self), FALSE);
}

void
pt_workspace_solve_opened (PtWorkspace *self)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));

  if (self->loads->n_used == 1)
    start_run (self, PT_METHOD_AUTOMATIC, pt_workspace_get_target_groups (self), TRUE);
}

void
pt_workspace_solve_within (PtWorkspace *self, PtRevision step)
{
  start_run (self, PT_METHOD_AUTOMATIC, pt_workspace_get_target_groups (self), TRUE);
  self->run_step = step;
}

void
pt_workspace_show_best_on (PtWorkspace *self, guint n_groups)
{
  const PtCurvePoint *point;

  g_return_if_fail (PT_IS_WORKSPACE (self));
  g_return_if_fail (n_groups > 0);

  pt_document_begin (self->document);
  if (pt_workspace_get_target_groups (self) > 0)
    pt_document_set_target_groups (self->document, n_groups);
  point = pt_curve_find (pt_workspace_get_curve (self), n_groups);
  if (point != NULL)
    pt_workspace_show_answer (self, point->partition);
  pt_document_end (self->document);

  if (point == NULL)
    start_run (self, PT_METHOD_AUTOMATIC, n_groups, FALSE);
}

void
pt_workspace_stop (PtWorkspace *self)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));

  pt_job_stop (self->run_job);
}

gboolean
pt_workspace_is_solving (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), FALSE);

  return self->run_job != NULL;
}

const PtRun *
pt_workspace_get_run (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  return pt_workspace_get_answers_hidden (self) ? NULL : self->run;
}

guint
pt_workspace_get_fewest_bound (PtWorkspace *self)
{
  const PtCurve *curve = pt_workspace_get_curve (self);
  gint64 limit = pt_workspace_get_limit (self);
  guint bound = MAX (self->pin_classes->n_groups - 1, 1);
  const PtCurvePoint *point;

  while (limit >= 0 && (point = pt_curve_find (curve, bound)) != NULL && point->tk_bound > limit)
    bound++;
  return bound;
}

gboolean
pt_workspace_get_answers_hidden (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), FALSE);

  return self->hidden || !pt_workspace_allows (self, PT_ALLOW_REVEAL);
}

void
pt_workspace_set_answers_hidden (PtWorkspace *self, gboolean hidden)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));

  if (self->hidden == hidden)
    return;

  self->hidden = hidden;
  if (self->run_job != NULL)
    pt_workspace_drop_run (self);
  self->curve_changed = self->run_changed = TRUE;
  pt_workspace_refresh (self);
}

gboolean
pt_workspace_get_hidden_by_user (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), FALSE);

  return self->hidden && pt_workspace_allows (self, PT_ALLOW_REVEAL);
}

PtLiveCurve *
pt_workspace_get_live_curve (PtWorkspace *self)
{
  return pt_document_get_pins (self->document) != NULL ? self->pinned_curve : self->unpinned_curve;
}

static const PtCurve *
get_visible_curve (PtWorkspace *self, PtLiveCurve *curve)
{
  return pt_workspace_get_answers_hidden (self) ? self->empty_curve : pt_live_curve_get (curve);
}

const PtCurve *
pt_workspace_get_curve (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  return get_visible_curve (self, pt_workspace_get_live_curve (self));
}

const PtCurve *
pt_workspace_get_unpinned_curve (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  if (pt_document_get_pins (self->document) == NULL)
    return NULL;
  return get_visible_curve (self, self->unpinned_curve);
}

void
pt_workspace_set_curve_focus (PtWorkspace *self, guint first, guint last)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));

  pt_live_curve_set_focus (self->pinned_curve, first, last);
  pt_live_curve_set_focus (self->unpinned_curve, first, last);
}

gboolean
pt_workspace_is_curve_busy (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), FALSE);

  return !pt_workspace_get_answers_hidden (self) && (pt_live_curve_is_busy (self->pinned_curve) ||
                                                     pt_live_curve_is_busy (self->unpinned_curve));
}
