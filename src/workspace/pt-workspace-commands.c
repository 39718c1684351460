/* A slow command runs on a draft of the document, on a worker. That is the same code as runs a
 * quick one, so the two cannot differ. The draft is merged when it is ready.
 *
 * The document may have changed meanwhile, as when a layout or a run has ended. Then the draft is
 * dropped, and the command runs again on this thread if it still means the same, or else fails. */

#include "workspace/pt-workspace-commands.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "workspace/machine/pt-workspace-machine.h"
#include "workspace/pt-workspace-private.h"

/* So many vertices and edges take about a frame. */
#define MAX_QUICK_WORK 50000

typedef struct
{
  PtCommand *command;
  PtCommandDoneFunc done;
  GWeakRef owner;
  PtContents *origin;
  PtRevision origin_revision;

  PtDocument *draft;
  PtOutcome outcome;
  PtGraph *problem; /* The draft's, or NULL if it is that of @origin. */
} CommandJob;

static void
work (gpointer data, GCancellable *cancellable)
{
  CommandJob *job = data;
  const PtContents *edited;

  job->outcome = pt_command_run (job->command, job->draft);
  edited = pt_document_get_contents (job->draft);
  if (edited->graph != job->origin->graph || edited->cost != job->origin->cost ||
      edited->machine != job->origin->machine)
    job->problem = pt_contents_dup_problem (edited);
}

static void
free_job (gpointer data)
{
  CommandJob *job = data;

  pt_command_free (job->command);
  g_weak_ref_clear (&job->owner);
  pt_contents_unref (job->origin);
  g_object_unref (job->draft);
  pt_outcome_clear (&job->outcome);
  g_clear_pointer (&job->problem, pt_graph_unref);
  g_free (job);
}

static PtOutcome
refuse (void)
{
  return (PtOutcome){
    .error = g_error_new_literal (PT_ERROR, PT_ERROR_INVALID,
                                  _ ("Another change came in between. Try again.")),
    .first_added = PT_NONE,
  };
}

static gboolean
is_undo_or_redo (const PtCommand *command)
{
  return command->kind == PT_COMMAND_UNDO || command->kind == PT_COMMAND_REDO;
}

static gboolean
still_means_the_same (const CommandJob *job, PtDocument *document)
{
  if (is_undo_or_redo (job->command))
    return pt_document_get_revision (document) == job->origin_revision &&
           !pt_document_is_in_group (document);
  return pt_document_get_graph (document) == job->origin->graph &&
         pt_document_get_machine (document) == job->origin->machine;
}

/* A layout or a run under way would replace what the files gave. A partition that was not the
 * user's own is found anew for new times, within the same undo step. */
static void
conclude_join (PtWorkspace *self, const PtJoin *join, PtRevision step)
{
  if (join->positions != NULL)
    pt_job_abandon (&self->arrange_job);
  if (join->partitions->len > 0)
    {
      pt_workspace_drop_run (self);
      pt_workspace_set_partition (self, pt_document_get_partition (self->document));
    }
  else if (join->graph != join->original && (self->holds_answer || self->loads->n_used == 1))
    pt_workspace_solve_within (self, step);
  pt_workspace_refresh (self);
  if (join->positions != NULL)
    pt_workspace_emit_arranged (self);
}

/* A distribution is the user's own choice, so it shows even where it equals a hidden answer. */
static void
conclude_distribution (PtWorkspace *self, PtDistribution distribution)
{
  PtPartition **made = &self->distributed[distribution];

  g_clear_pointer (made, pt_partition_unref);
  *made = pt_partition_ref (pt_document_get_partition (self->document));
  pt_workspace_set_partition (self, *made);
}

static void
conclude (PtWorkspace *self, const PtCommand *command, const PtOutcome *outcome)
{
  if (command->kind == PT_COMMAND_DISTRIBUTE && outcome->error == NULL)
    conclude_distribution (self, command->u);
  if (command->kind == PT_COMMAND_JOIN && outcome->error == NULL)
    conclude_join (self, command->join, outcome->step);
  if (command->kind == PT_COMMAND_SET_MACHINE && outcome->step != 0 && self->holds_answer)
    pt_workspace_solve_within (self, outcome->step);
}

static void
finish (gpointer data, gpointer job_data)
{
  PtWorkspace *self = data;
  CommandJob *job = job_data;
  g_autoptr (GObject) owner = g_weak_ref_get (&job->owner);
  gboolean merged;

  self->prepared_graph = g_steal_pointer (&job->problem);
  merged = pt_document_merge (self->document, job->draft);
  g_clear_pointer (&self->prepared_graph, pt_graph_unref);

  if (!merged)
    {
      pt_outcome_clear (&job->outcome);
      job->outcome = still_means_the_same (job, self->document)
                         ? pt_command_run (job->command, self->document)
                         : refuse ();
    }
  conclude (self, job->command, &job->outcome);
  pt_workspace_notify (self);
  if (owner != NULL)
    job->done (owner, job->command, &job->outcome);
}

static void
start (PtWorkspace *self, const PtCommand *command, PtCommandDoneFunc done, gpointer owner)
{
  static const PtJobKind kind = { work, NULL, finish, free_job };
  CommandJob *job = g_new0 (CommandJob, 1);

  job->command = pt_command_copy (command);
  job->done = done;
  g_weak_ref_init (&job->owner, owner);
  job->origin = pt_contents_ref (pt_document_get_contents (self->document));
  job->origin_revision = pt_document_get_revision (self->document);
  job->draft = pt_document_new_draft (self->document);
  pt_job_start (&self->command_job, &kind, job, self);

  /* The step will outdate the run, whose answer must not become the step to take instead. */
  if (is_undo_or_redo (command) && self->run_job != NULL)
    pt_workspace_drop_run (self);
  pt_workspace_refresh (self);
}

void
pt_workspace_run_command (PtWorkspace *self,
                          const PtCommand *command,
                          PtCommandDoneFunc done,
                          gpointer owner)
{
  g_auto (PtOutcome) outcome = { 0 };

  g_return_if_fail (PT_IS_WORKSPACE (self));
  g_return_if_fail ((done == NULL) == (owner == NULL));

  if (self->command_job != NULL)
    outcome = refuse ();
  else if (pt_command_estimate_work (command, self->document) <= MAX_QUICK_WORK ||
           pt_document_is_in_group (self->document))
    outcome = pt_command_run (command, self->document);
  else
    {
      start (self, command, done, owner);
      return;
    }
  conclude (self, command, &outcome);
  if (done != NULL)
    done (owner, command, &outcome);
}

guint
pt_workspace_choose_groups (PtWorkspace *self)
{
  guint asked = pt_workspace_get_target_groups (self);

  if (asked > 0)
    return asked;
  return self->loads->n_used > 1 ? self->loads->n_used
                                 : MIN (PT_USUAL_GROUPS, pt_workspace_get_most_groups (self));
}

void
pt_workspace_distribute (PtWorkspace *self,
                         PtDistribution distribution,
                         PtCommandDoneFunc done,
                         gpointer owner)
{
  PtCommand command = { PT_COMMAND_DISTRIBUTE, .u = distribution };

  g_return_if_fail (PT_IS_WORKSPACE (self));

  if (self->graph->n_vertices == 0 || !pt_workspace_allows (self, PT_ALLOW_METHODS))
    return;
  command.v = pt_workspace_choose_groups (self);

  /* The run's answer would replace the distribution, even one that changes nothing. */
  if (self->run_job != NULL)
    {
      pt_workspace_drop_run (self);
      pt_workspace_refresh (self);
    }
  pt_workspace_run_command (self, &command, done, owner);
}

gboolean
pt_workspace_is_busy (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), FALSE);

  return self->command_job != NULL;
}
