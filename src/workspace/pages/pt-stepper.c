#include "workspace/pages/pt-stepper.h"

#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "solve/machine/pt-place.h"
#include "teach/steps/pt-outcome.h"

#define POLLS_UNTIL_SLOW 4

/* What is known of one setup. A job works on a copy, and fills in what is missing. */
typedef struct
{
  PtTraceSetup *setup;
  PtTrace *trace;
  GError *error;
  guint step;
  PtFrame *frame;
  PtFrame *placeholder; /* Only if @frame shows an answer. */

  PtGraph *on_machine;   /* NULL for identical processors, as are the next two. */
  PtPartition *placed;   /* The result of a @frame that has concluded, */
  GError *placing_error; /* or why it has no place. */
  gint64 placed_tk;
} StepState;

struct _PtStepper
{
  PtWorkspace *workspace;
  void (*on_change) (gpointer owner);
  gpointer owner;

  StepState state;
  guint wanted_step;
  gboolean paused;
  PtJob *job;
  guint n_polls;
};

static void start_job (PtStepper *self);

static void
clear_state (StepState *state)
{
  g_clear_pointer (&state->setup, pt_trace_setup_free);
  g_clear_pointer (&state->trace, pt_trace_unref);
  g_clear_pointer (&state->frame, pt_frame_unref);
  g_clear_pointer (&state->placeholder, pt_frame_unref);
  g_clear_error (&state->error);
  g_clear_pointer (&state->on_machine, pt_graph_unref);
  g_clear_pointer (&state->placed, pt_partition_unref);
  g_clear_error (&state->placing_error);
}

static void
free_state (gpointer state)
{
  clear_state (state);
  g_free (state);
}

static PtFrame *
new_placeholder (const PtGraph *graph, gint64 limit)
{
  PtFrame *frame = pt_frame_new (graph, NULL);

  pt_frame_say (frame, PT_NONE, "%s", _ ("This step gives an answer away. Press H to show it."));
  frame->limit = limit;
  return frame;
}

static gboolean
has_result (const PtFrame *frame)
{
  return frame != NULL && frame->concluded && frame->partition != NULL;
}

static void
place_result (StepState *state, GCancellable *cancellable)
{
  gboolean keeps_pins = pt_method_has (state->setup->method, PT_TRAIT_PUBLISHED);
  g_autoptr (PtLoads) loads = NULL;

  state->placed = pt_place_groups (state->on_machine, state->frame->partition,
                                   keeps_pins ? state->setup->pins : NULL, &(PtStop){ cancellable },
                                   &state->placing_error);
  if (state->placed == NULL)
    return;
  loads = pt_loads_new (state->on_machine, state->placed);
  state->placed_tk = loads->tk;
}

static void
work (gpointer data, GCancellable *cancellable)
{
  StepState *state = data;

  if (state->trace == NULL)
    state->trace = pt_trace_new (state->setup, cancellable, &state->error);
  if (state->trace != NULL)
    state->frame = pt_trace_dup_frame (
        state->trace, MIN (state->step, pt_trace_get_last_step (state->trace)), cancellable);
  if (state->frame != NULL && state->frame->shows_answer)
    state->placeholder = new_placeholder (state->setup->graph, state->frame->limit);
  if (state->on_machine != NULL && has_result (state->frame))
    place_result (state, cancellable);
}

static void
on_poll (gpointer owner, gpointer data)
{
  PtStepper *self = owner;

  if (++self->n_polls == POLLS_UNTIL_SLOW)
    self->on_change (self->owner);
}

static void
on_done (gpointer owner, gpointer data)
{
  PtStepper *self = owner;
  StepState fresh = *(StepState *) data;

  /* The job frees the old state in place of its own. */
  *(StepState *) data = self->state;
  self->state = fresh;
  start_job (self);
  self->on_change (self->owner);
}

static void
start_job (PtStepper *self)
{
  static const PtJobKind kind = { work, on_poll, on_done, free_state };
  const StepState *state = &self->state;
  StepState *copy;

  if (self->paused || self->job != NULL || state->error != NULL ||
      (state->frame != NULL && state->step == self->wanted_step))
    return;

  copy = g_new0 (StepState, 1);
  copy->setup = pt_trace_setup_copy (state->setup);
  copy->trace = state->trace != NULL ? pt_trace_ref (state->trace) : NULL;
  copy->on_machine = state->on_machine != NULL ? pt_graph_ref (state->on_machine) : NULL;
  copy->step = self->wanted_step;
  self->n_polls = 0;
  pt_job_start (&self->job, &kind, copy, self);
}

PtStepper *
pt_stepper_new (PtWorkspace *workspace, void (*on_change) (gpointer owner), gpointer owner)
{
  PtStepper *self = g_new (PtStepper, 1);

  *self = (PtStepper){ workspace, on_change, owner, .paused = TRUE };
  return self;
}

void
pt_stepper_free (PtStepper *self)
{
  pt_job_abandon (&self->job);
  clear_state (&self->state);
  g_free (self);
}

gboolean
pt_stepper_set_setup (PtStepper *self, const PtTraceSetup *setup)
{
  const PtGraph *graph = pt_workspace_get_graph (self->workspace);
  const PtGraph *on_machine = graph->machine != NULL ? graph : NULL;
  gboolean differs = self->state.setup == NULL || on_machine != self->state.on_machine ||
                     !pt_trace_setup_equal (self->state.setup, setup);

  if (differs)
    {
      pt_job_abandon (&self->job);
      clear_state (&self->state);
      self->state.setup = pt_trace_setup_copy (setup);
      self->state.on_machine = on_machine != NULL ? pt_graph_ref (on_machine) : NULL;
      self->wanted_step = 0;
    }
  self->paused = !pt_workspace_allows (self->workspace, PT_ALLOW_METHODS);
  start_job (self);
  return differs;
}

void
pt_stepper_pause (PtStepper *self)
{
  self->paused = TRUE;
  pt_job_abandon (&self->job);
}

void
pt_stepper_go_to (PtStepper *self, guint step)
{
  self->wanted_step = step;
  start_job (self);
}

guint
pt_stepper_get_last_step (const PtStepper *self)
{
  return self->state.trace != NULL ? pt_trace_get_last_step (self->state.trace) : 0;
}

guint
pt_stepper_find_next (const PtStepper *self, PtLandmark landmark, guint step)
{
  if (step >= pt_stepper_get_last_step (self))
    return step;
  return pt_trace_find_next (self->state.trace, landmark, step);
}

const PtFrame *
pt_stepper_get_frame (const PtStepper *self)
{
  if (self->state.placeholder != NULL && pt_workspace_get_answers_hidden (self->workspace))
    return self->state.placeholder;
  return self->state.frame;
}

const PtPartition *
pt_stepper_get_result (const PtStepper *self)
{
  if (!has_result (pt_stepper_get_frame (self)))
    return NULL;
  return self->state.on_machine != NULL ? self->state.placed : self->state.frame->partition;
}

char *
pt_stepper_dup_placement (const PtStepper *self, const PtCurve *curve)
{
  const StepState *state = &self->state;

  if (state->on_machine == NULL || !has_result (pt_stepper_get_frame (self)))
    return NULL;
  if (state->placed == NULL)
    return g_strdup (state->placing_error->message);
  return pt_outcome_dup_placement (state->frame, state->on_machine, state->placed_tk, curve);
}

const char *
pt_stepper_get_error (const PtStepper *self)
{
  return self->state.error != NULL ? self->state.error->message : NULL;
}

gboolean
pt_stepper_is_slow (const PtStepper *self)
{
  return self->job != NULL && self->n_polls >= POLLS_UNTIL_SLOW;
}
