#include "workspace/learning/pt-quiz.h"

#include "base/pt-i18n.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"
#include "teach/challenge/pt-conflicts.h"
#include "teach/challenge/pt-puzzle.h"
#include "teach/challenge/pt-swap.h"
#include "workspace/pt-workspace-private.h"
#include "workspace/scenes/pt-workspace-scene.h"

struct _PtQuiz
{
  GObject parent_instance;

  PtWorkspace *workspace;
  PtQuizState state;
  gboolean has_changed; /* And has yet to be announced. */

  PtContents *posed; /* As they were when the challenge appeared. NULL if there is none. */
  PtJob *job;
  PtSolution *solution;

  PtJudgement *judgement;
  char *remark;
  guint n_hints;
  guint32 first_pick; /* Of a swap that is half made, or PT_NONE. */
};

G_DEFINE_FINAL_TYPE (PtQuiz, pt_quiz, G_TYPE_OBJECT)

static guint changed_signal;

static const PtPartition *
get_answer (PtQuiz *self)
{
  return pt_document_get_partition (self->workspace->document);
}

static void
take_remark (PtQuiz *self, char *remark)
{
  g_free (self->remark);
  self->remark = remark;
}

void
pt_quiz_announce (PtQuiz *self)
{
  if (!self->has_changed)
    return;
  self->has_changed = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

/* Finishing reveals the workspace's answers, so it announces for both. */
static void
enter (PtQuiz *self, PtQuizState state)
{
  self->state = state;
  self->has_changed = TRUE;
  self->workspace->curve_changed |= pt_quiz_is_finished (self);
  pt_workspace_refresh (self->workspace);
}

typedef struct
{
  PtContents *posed;
  PtSolution *solution;
  GError *error;
} Search;

static void
find_solution (gpointer data, GCancellable *cancellable)
{
  Search *search = data;

  search->solution = pt_solution_find (search->posed, cancellable, &search->error);
}

static void
on_found (gpointer owner, gpointer data)
{
  PtQuiz *self = owner;
  Search *search = data;

  self->solution = g_steal_pointer (&search->solution);
  if (self->solution == NULL)
    take_remark (self, g_strdup (search->error->message));
  enter (self, self->solution != NULL ? PT_QUIZ_OPEN : PT_QUIZ_BROKEN);
}

static void
free_search (gpointer data)
{
  Search *search = data;

  pt_contents_unref (search->posed);
  g_clear_pointer (&search->solution, pt_solution_unref);
  g_clear_error (&search->error);
  g_free (search);
}

void
pt_quiz_stop (PtQuiz *self)
{
  pt_job_abandon (&self->job);
}

static void
reset (PtQuiz *self)
{
  pt_quiz_stop (self);
  g_clear_pointer (&self->posed, pt_contents_unref);
  g_clear_pointer (&self->solution, pt_solution_unref);
  g_clear_pointer (&self->judgement, pt_judgement_free);
  take_remark (self, NULL);
  self->n_hints = 0;
  self->state = PT_QUIZ_NONE;
}

static void
begin (PtQuiz *self, PtDocument *document)
{
  static const PtJobKind kind = { find_solution, NULL, on_found, free_search };
  Search *search;

  self->posed = pt_contents_ref (pt_document_get_contents (document));
  self->state = pt_document_is_exercise (document) ? PT_QUIZ_HOMEWORK : PT_QUIZ_PREPARING;
  if (self->state == PT_QUIZ_HOMEWORK)
    return;
  search = g_new0 (Search, 1);
  search->posed = pt_contents_ref (self->posed);
  pt_job_start (&self->job, &kind, search, self);
}

static void
judge (PtQuiz *self)
{
  g_clear_pointer (&self->judgement, pt_judgement_free);
  self->judgement = pt_judge (self->posed, self->solution, get_answer (self));
}

/* The nudge holds whatever the partition is. Later hints speak of the one that they were given for.
 */
static void
follow_answer (PtQuiz *self)
{
  g_clear_pointer (&self->judgement, pt_judgement_free);
  if (pt_quiz_is_finished (self) && self->solution != NULL)
    judge (self);
  else if (self->state == PT_QUIZ_OPEN && self->n_hints > PT_HINT_NUDGE + 1)
    take_remark (self, NULL);
}

gboolean
pt_quiz_follow (PtQuiz *self, PtChange changes)
{
  PtDocument *document = self->workspace->document;
  gboolean is_new = (changes & (PT_CHANGE_PROBLEM | PT_CHANGE_TARGET)) != 0;

  if (self->posed == NULL && pt_document_get_challenge (document) == NULL)
    return FALSE;
  if (is_new || (changes & PT_CHANGE_PARTITION))
    {
      self->has_changed = TRUE;
      self->first_pick = PT_NONE;
    }
  if (is_new)
    reset (self);
  if (is_new && pt_document_get_challenge (document) != NULL)
    begin (self, document);
  else if (changes & PT_CHANGE_PARTITION)
    follow_answer (self);
  return is_new;
}

PtQuizState
pt_quiz_get_state (PtQuiz *self)
{
  return self->state;
}

gboolean
pt_quiz_is_of_kind (PtQuiz *self, PtChallengeKind kind)
{
  return self->posed != NULL && self->posed->challenge->kind == kind;
}

char *
pt_quiz_dup_goal (PtQuiz *self)
{
  return pt_challenge_dup_goal (self->posed);
}

gboolean
pt_quiz_takes_picks (PtQuiz *self)
{
  return self->posed != NULL && !pt_challenge_kind_is_split (self->posed->challenge->kind) &&
         self->posed->graph->n_vertices <= PT_MAX_HAND_VERTICES && self->state != PT_QUIZ_BROKEN;
}

/* A swap has its reason in its judgement, and a partition has the Why view. */
static void
finish (PtQuiz *self, PtQuizState state)
{
  const char *conclusion = self->posed->challenge->conclusion;
  g_autofree char *reason = NULL;

  if (pt_quiz_is_of_kind (self, PT_CHALLENGE_PROOF))
    {
      g_autoptr (PtSolution) own = pt_solution_new (get_answer (self), TRUE);

      reason = pt_solution_dup_reason (own, self->posed);
    }
  take_remark (self, reason != NULL && conclusion != NULL
                         ? g_strjoin ("\n", reason, conclusion, NULL)
                         : g_strdup (reason != NULL ? reason : conclusion));
  enter (self, state);
}

void
pt_quiz_check (PtQuiz *self)
{
  if (self->state != PT_QUIZ_OPEN)
    return;
  take_remark (self, NULL);
  judge (self);
  if (self->judgement->is_solved)
    finish (self, PT_QUIZ_SOLVED);
  else
    enter (self, PT_QUIZ_OPEN);
}

void
pt_quiz_hint (PtQuiz *self)
{
  PtHintLevel level = MIN (self->n_hints, PT_HINT_MOVE);

  if (self->state != PT_QUIZ_OPEN)
    return;
  take_remark (self, pt_challenge_dup_hint (self->posed, self->solution, get_answer (self), level));
  g_clear_pointer (&self->judgement, pt_judgement_free);
  self->n_hints = level + 1;
  enter (self, PT_QUIZ_OPEN);
}

gboolean
pt_quiz_is_out_of_hints (PtQuiz *self)
{
  return self->state == PT_QUIZ_OPEN && self->n_hints > PT_HINT_MOVE && self->remark != NULL;
}

void
pt_quiz_give_up (PtQuiz *self)
{
  if (self->state != PT_QUIZ_OPEN)
    return;
  pt_workspace_set_partition (self->workspace, self->solution->answer);
  judge (self);
  finish (self, PT_QUIZ_GIVEN_UP);
}

void
pt_quiz_start_over (PtQuiz *self)
{
  g_autoptr (PtPartition) blank = NULL;

  if (self->posed == NULL)
    return;
  blank = pt_workspace_shows_scene (self->workspace) ? pt_partition_ref (self->posed->partition)
                                                     : pt_challenge_dup_blank (self->posed);
  pt_workspace_set_partition (self->workspace, blank);
}

const PtJudgement *
pt_quiz_get_judgement (PtQuiz *self)
{
  return self->judgement;
}

const char *
pt_quiz_get_remark (PtQuiz *self)
{
  return self->remark;
}

static void
pick_for_swap (PtQuiz *self, guint vertex)
{
  const PtPartition *start = self->posed->challenge->start;
  guint32 first = self->first_pick;
  g_autoptr (PtPartition) swapped = NULL;

  if (first != PT_NONE && start->group[first] != start->group[vertex])
    {
      swapped = pt_swap_apply (start, first, vertex);
      pt_workspace_set_partition (self->workspace, swapped);
      return;
    }
  pt_workspace_set_partition (self->workspace, start);
  self->first_pick = first == vertex ? PT_NONE : vertex;
  enter (self, self->state);
}

void
pt_quiz_pick (PtQuiz *self, guint vertex)
{
  guint32 picked = vertex;

  g_return_if_fail (pt_quiz_takes_picks (self) && vertex < self->posed->graph->n_vertices);

  if (pt_quiz_is_of_kind (self, PT_CHALLENGE_PROOF))
    pt_document_assign (self->workspace->document, &picked, 1,
                        get_answer (self)->group[vertex] == 0);
  else if (!pt_contents_is_pinned (self->posed, vertex))
    pick_for_swap (self, vertex);
}

static char *
dup_swap_status (PtQuiz *self, const PtGraph *graph)
{
  const PtPartition *start = self->posed->challenge->start;
  PtText scratch[2];
  PtSwap swap;

  if (self->first_pick != PT_NONE)
    return g_strdup_printf (_ ("Now click a task of the other colour, to swap it with %s."),
                            pt_graph_get_name (graph, self->first_pick, &scratch[0]));
  if (!pt_swap_find_between (graph, start, get_answer (self), &swap))
    return g_strdup (_ ("Click a task of each colour to swap them."));
  return g_strdup_printf (_ ("You have swapped %s and %s."),
                          pt_graph_get_name (graph, swap.a, &scratch[0]),
                          pt_graph_get_name (graph, swap.b, &scratch[1]));
}

static char *
dup_proof_status (PtQuiz *self, const PtGraph *graph)
{
  g_autofree char *names = pt_picks_dup_names (pt_picks_from_partition (get_answer (self)), graph);

  return *names == '\0' ? g_strdup (_ ("Click a task to pick it, and again to drop it."))
                        : g_strdup_printf (_ ("You have picked %s."), names);
}

/* Homework has no Check, so the status says whether the split is of the sort that was asked. */
static char *
dup_homework_status (const PtContents *posed, const PtGraph *graph, const PtLoads *loads)
{
  PtText tk = pt_ticks_show (graph, loads->tk), limit = pt_ticks_show_limit (graph, posed->target);

  if (pt_challenge_kind_has_count (posed->challenge->kind))
    return loads->n_used != posed->target_groups
               ? g_strdup_printf (_ ("Processors in use: %u. Asked for: %u."), loads->n_used,
                                  posed->target_groups)
               : NULL;
  if (loads->tk > pt_ticks_limit (graph, posed->target))
    return g_strdup_printf (_ ("Processor %s takes %s, which is over the limit of %s."),
                            pt_machine_show_group (graph->machine, loads->bottleneck).text, tk.text,
                            limit.text);
  return g_strdup_printf (ngettext ("%u processor finishes in %s, within the limit of %s.",
                                    "%u processors finish in %s, within the limit of %s.",
                                    loads->n_used),
                          loads->n_used, tk.text, limit.text);
}

char *
pt_quiz_dup_status (PtQuiz *self)
{
  const PtGraph *graph = self->workspace->graph;
  const PtLoads *loads = self->workspace->loads;
  char *status;

  if (self->state == PT_QUIZ_PREPARING && graph->n_vertices > PT_MAX_PUZZLE_SIZE)
    return g_strdup (_ ("Finding an answer to check yours against…"));
  if (pt_quiz_takes_picks (self))
    return pt_quiz_is_of_kind (self, PT_CHALLENGE_SWAP) ? dup_swap_status (self, graph)
                                                        : dup_proof_status (self, graph);
  if (loads->n_used <= 1)
    return g_strdup (_ ("All tasks are on one processor. Click a task to give it to another."));
  status = self->state == PT_QUIZ_HOMEWORK ? dup_homework_status (self->posed, graph, loads) : NULL;
  if (status != NULL)
    return status;
  return g_strdup_printf (
      ngettext ("%u processor finishes in %s.", "%u processors finish in %s.", loads->n_used),
      loads->n_used, pt_ticks_show (graph, loads->tk).text);
}

static void
pt_quiz_finalize (GObject *object)
{
  reset (PT_QUIZ (object));

  G_OBJECT_CLASS (pt_quiz_parent_class)->finalize (object);
}

static void
pt_quiz_class_init (PtQuizClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pt_quiz_finalize;
  changed_signal = g_signal_new ("changed", PT_TYPE_QUIZ, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pt_quiz_init (PtQuiz *self)
{
}

PtQuiz *
pt_quiz_new (PtWorkspace *workspace)
{
  PtQuiz *self = g_object_new (PT_TYPE_QUIZ, NULL);

  self->workspace = workspace;
  return self;
}

PtQuiz *
pt_workspace_get_quiz (PtWorkspace *workspace)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (workspace), NULL);

  return workspace->quiz;
}
