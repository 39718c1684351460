#include "workspace/pt-live-curve.h"

#include "base/pt-job.h"
#include "model/machine/pt-machine.h"
#include "solve/pt-problem.h"
#include "solve/pt-solve.h"

/* Up to this size a curve takes about a frame, so it is not worth waiting for edits to pause. */
#define INSTANT_VERTICES 16
#define PAUSE_MS 200

#define TIME_LIMIT 10.0

struct _PtLiveCurve
{
  void (*on_change) (gpointer owner);
  gpointer owner;

  PtGraph *graph;
  GBytes *pins;
  PtCurveFocus *focus; /* A reference-counted box, which the worker reads. */
  PtCurve *curve;

  PtJob *job;
  guint pause_source;
};

typedef struct
{
  PtGraph *graph;
  GBytes *pins;
  PtCurveFocus *focus;
  _Atomic (PtCurve *) latest; /* A curve that the main thread has yet to merge, or NULL. */
} CurveJob;

static void
post (CurveJob *work, PtCurve *curve)
{
  PtCurve *unseen = atomic_exchange (&work->latest, curve);

  if (unseen != NULL)
    pt_curve_free (unseen);
}

static void
post_copy (const PtCurve *curve, gpointer work)
{
  post (work, pt_curve_copy (curve));
}

static void
solve (gpointer data, GCancellable *cancellable)
{
  CurveJob *work = data;
  const PtGoal goal = {
    .speedup = work->focus->speedup,
    .pins = g_bytes_get_data (work->pins, NULL),
    .time_limit = TIME_LIMIT,
    .n_threads = 1, /* The user did not ask for this, so it takes one core. */
    .seed = 1,
  };

  /* A graph that the solver refuses has no curve, and the verdict says why. */
  post (work, pt_solve_curve_with_focus (work->graph, &goal, work->focus, post_copy, work,
                                         cancellable, NULL));
}

static void
collect (gpointer owner, gpointer data)
{
  PtLiveCurve *self = owner;
  CurveJob *work = data;
  g_autoptr (PtCurve) latest = atomic_exchange (&work->latest, NULL);

  if (latest != NULL)
    pt_curve_merge_all (self->curve, latest);
  if (latest != NULL || self->job == NULL)
    self->on_change (self->owner);
}

static void
free_work (gpointer data)
{
  CurveJob *work = data;

  post (work, NULL);
  pt_graph_unref (work->graph);
  g_bytes_unref (work->pins);
  g_atomic_rc_box_release (work->focus);
  g_free (work);
}

static gboolean
start (gpointer data)
{
  static const PtJobKind kind = { solve, collect, collect, free_work };
  PtLiveCurve *self = data;
  CurveJob *work = g_new0 (CurveJob, 1);

  work->graph = pt_graph_ref (self->graph);
  work->pins = g_bytes_ref (self->pins);
  work->focus = g_atomic_rc_box_acquire (self->focus);
  self->pause_source = 0;
  pt_job_start (&self->job, &kind, work, self);
  return G_SOURCE_REMOVE;
}

static void
restart (PtLiveCurve *self)
{
  pt_job_abandon (&self->job);
  g_clear_handle_id (&self->pause_source, g_source_remove);

  if (self->graph != NULL && self->graph->n_vertices <= INSTANT_VERTICES)
    start (self);
  else if (self->graph != NULL)
    self->pause_source = g_timeout_add (PAUSE_MS, start, self);
}

PtLiveCurve *
pt_live_curve_new (void (*on_change) (gpointer owner), gpointer owner)
{
  PtLiveCurve *self = g_new (PtLiveCurve, 1);

  *self = (PtLiveCurve){ .on_change = on_change, .owner = owner, .curve = pt_curve_new () };
  self->focus = g_atomic_rc_box_new0 (PtCurveFocus);
  return self;
}

void
pt_live_curve_free (PtLiveCurve *self)
{
  pt_live_curve_set_graph (self, NULL, NULL, 1);
  pt_curve_free (self->curve);
  g_atomic_rc_box_release (self->focus);
  g_free (self);
}

void
pt_live_curve_set_graph (PtLiveCurve *self,
                         const PtGraph *graph,
                         const guint32 *pins,
                         double speedup)
{
  g_return_if_fail (speedup >= 1);

  g_clear_pointer (&self->graph, pt_graph_unref);
  g_clear_pointer (&self->pins, g_bytes_unref);
  if (graph != NULL)
    {
      self->graph = pt_graph_ref (graph);
      self->pins = g_bytes_new (pins, pins != NULL ? graph->n_vertices * sizeof *pins : 0);
    }
  self->focus->speedup = speedup;

  pt_curve_free (self->curve);
  self->curve = pt_curve_new ();
  restart (self);
}

void
pt_live_curve_set_speedup (PtLiveCurve *self, double speedup)
{
  self->focus->speedup = speedup;
  if (self->graph != NULL && self->graph->n_vertices > INSTANT_VERTICES &&
      self->curve->points->len < pt_machine_get_most_groups (self->graph))
    restart (self);
}

static gboolean
reveals_unproven_point (const PtLiveCurve *self, guint first, guint last)
{
  for (guint i = 0; i < self->curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (self->curve, i);
      guint k = point->n_groups;

      if (k >= first && k <= last && (k < self->focus->first || k > self->focus->last) &&
          !pt_curve_point_is_proven (point))
        return TRUE;
    }
  return FALSE;
}

static gboolean
lacks_samples (const PtLiveCurve *self, guint first, guint last)
{
  guint stride = pt_curve_focus_get_stride (first, last);

  if (self->graph->n_vertices <= PT_MAX_EXACT_VERTICES)
    return FALSE;
  for (guint k = MAX (first, 1); k <= MIN (last, pt_machine_get_most_groups (self->graph)); k++)
    if (k % stride == 0 && pt_curve_find (self->curve, k) == NULL)
      return TRUE;
  return FALSE;
}

void
pt_live_curve_set_focus (PtLiveCurve *self, guint first, guint last)
{
  gboolean has_more_to_do;

  g_return_if_fail (first <= last);

  if (first == self->focus->first && last == self->focus->last)
    return;

  /* A worker under way follows the focus, but takes its samples only at the start. */
  has_more_to_do =
      self->graph != NULL && (lacks_samples (self, first, last) ||
                              (self->job == NULL && reveals_unproven_point (self, first, last)));
  self->focus->first = first;
  self->focus->last = last;
  if (has_more_to_do && self->pause_source == 0)
    {
      restart (self);
      self->on_change (self->owner);
    }
}

PtCurve *
pt_live_curve_get (PtLiveCurve *self)
{
  return self->curve;
}

gboolean
pt_live_curve_is_busy (PtLiveCurve *self)
{
  return self->job != NULL || self->pause_source != 0;
}
