/* The workspace's question, and how the partition follows when it changes. */

#include "model/pt-ticks.h"
#include "workspace/machine/pt-workspace-machine.h"
#include "workspace/pt-workspace-private.h"

double
pt_workspace_get_target (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), 0);

  return pt_document_get_target (self->document);
}

guint
pt_workspace_get_target_groups (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), 0);

  return MIN (pt_document_get_target_groups (self->document), pt_workspace_get_most_groups (self));
}

gint64
pt_workspace_get_limit (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), 0);

  if (self->graph->serial_ticks == 0 || pt_workspace_get_target_groups (self) > 0)
    return -1;
  return pt_ticks_limit (self->graph, pt_workspace_get_target (self));
}

/* A partition that the user made is unfinished for as long as the curve does better. */
static gboolean
shows_unfinished_work (PtWorkspace *self)
{
  const PtCurvePoint *best = pt_curve_find (pt_workspace_get_curve (self), self->loads->n_used);

  return self->loads->n_used > 1 && !self->holds_answer &&
         (best == NULL || self->loads->tk > best->tk);
}

/* Returns: whether the curve has the answer to the question. */
static gboolean
follow_curve (PtWorkspace *self)
{
  const PtCurve *curve = pt_workspace_get_curve (self);
  guint n_groups = pt_workspace_get_target_groups (self);
  const PtCurvePoint *point = n_groups > 0
                                  ? pt_curve_find (curve, n_groups)
                                  : pt_curve_find_within (curve, pt_workspace_get_limit (self));

  if (point == NULL || (n_groups == 0 && pt_workspace_get_fewest_bound (self) != point->n_groups))
    return FALSE;
  if (point->n_groups != self->loads->n_used || point->tk < self->loads->tk)
    pt_workspace_show_answer (self, point->partition);
  return TRUE;
}

void
pt_workspace_set_target (PtWorkspace *self, double target, gboolean amend)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));
  g_return_if_fail (target >= 1);

  if (target == pt_workspace_get_target (self))
    return;

  pt_document_amend (self->document, amend ? self->target_step : 0);
  pt_document_set_target (self->document, target);
  if (!shows_unfinished_work (self))
    follow_curve (self);
  self->target_step = pt_document_end (self->document);
}

void
pt_workspace_set_target_groups (PtWorkspace *self, guint n_groups, gboolean amend)
{
  gboolean is_settled;

  g_return_if_fail (PT_IS_WORKSPACE (self));

  if (n_groups == pt_workspace_get_target_groups (self))
    return;

  pt_document_amend (self->document, amend ? self->target_step : 0);
  pt_document_set_target_groups (self->document, n_groups);
  is_settled = shows_unfinished_work (self) || follow_curve (self);
  self->target_step = pt_document_end (self->document);

  if (!is_settled)
    pt_workspace_solve (self, PT_METHOD_AUTOMATIC);
}
