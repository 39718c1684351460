#include "teach/challenge/pt-solution.h"

#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"
#include "solve/pt-solve.h"
#include "teach/challenge/pt-conflicts.h"
#include "teach/challenge/pt-swap.h"

typedef struct
{
  /* In seconds: for the question itself, and for the least Tk on each np near its answer. */
  double main_time, side_time;
  guint nearby; /* The least Tk is sought on np within this many of the fewest. */
  gboolean must_prove;
} Effort;

PtSolution *
pt_solution_new (const PtPartition *answer, gboolean is_proven)
{
  PtSolution *self = g_atomic_rc_box_new (PtSolution);

  *self = (PtSolution){ pt_partition_ref (answer), is_proven,
                        g_array_new (FALSE, FALSE, sizeof (gint64)) };
  return self;
}

PtSolution *
pt_solution_ref (const PtSolution *self)
{
  return g_atomic_rc_box_acquire ((PtSolution *) self);
}

static void
clear_solution (gpointer data)
{
  PtSolution *self = data;

  pt_partition_unref (self->answer);
  g_array_unref (self->least_tk);
}

void
pt_solution_unref (PtSolution *self)
{
  g_atomic_rc_box_release_full (self, clear_solution);
}

gint64
pt_solution_get_least_tk (const PtSolution *self, guint n_groups)
{
  return n_groups - 1 < self->least_tk->len ? g_array_index (self->least_tk, gint64, n_groups - 1)
                                            : -1;
}

static void
keep_least_tk (PtSolution *self, const PtAnswer *answer)
{
  const gint64 unknown = -1;

  if (answer->status != PT_STATUS_OPTIMAL)
    return;
  while (self->least_tk->len < answer->n_groups)
    g_array_append_val (self->least_tk, unknown);
  g_array_index (self->least_tk, gint64, answer->n_groups - 1) = answer->tk;
}

static PtSolution *
refuse (GError **error, const char *message)
{
  pt_refuse (error, "%s", message);
  return NULL;
}

static PtSolution *
refuse_unproven (const Effort *effort, GError **error)
{
  g_set_error (
      error, PT_ERROR, PT_ERROR_TOO_LARGE,
      _ ("The best answer could not be proven within %s s. Take a smaller graph, or ask for "
         "fewer processors."),
      pt_number_show (effort->main_time).text);
  return NULL;
}

/* This also makes the answer the best on its own np. */
static void
solve_nearby (PtSolution *self,
              const PtGraph *graph,
              PtGoal goal,
              const PtAnswer *fewest,
              const Effort *effort,
              GCancellable *cancellable)
{
  goal.time_limit = effort->side_time;
  for (goal.n_groups = MAX (fewest->n_groups, effort->nearby + 1) - effort->nearby;
       goal.n_groups <= fewest->n_groups + effort->nearby; goal.n_groups++)
    {
      g_autoptr (PtAnswer) answer = pt_solve (graph, &goal, NULL, cancellable, NULL);

      if (answer == NULL || answer->partition == NULL)
        continue;
      keep_least_tk (self, answer);
      if (answer->n_groups == fewest->n_groups && answer->tk < fewest->tk)
        {
          pt_partition_unref (self->answer);
          self->answer = pt_partition_ref (answer->partition);
        }
    }
}

static PtSolution *
solve_partition (const PtContents *contents,
                 const PtGraph *graph,
                 const Effort *effort,
                 GCancellable *cancellable,
                 GError **error)
{
  gboolean has_count = pt_challenge_kind_has_count (contents->challenge->kind);
  g_autofree guint32 *pins = pt_contents_dup_pins (contents);
  PtGoal goal = {
    .n_groups = has_count ? contents->target_groups : 0,
    .speedup = contents->target,
    .pins = pins,
    .time_limit = effort->main_time,
    .n_threads = effort->must_prove || graph->n_vertices <= 20 ? 1 : 0,
  };
  g_autoptr (PtAnswer) answer = NULL;
  g_autoptr (PtSolution) self = NULL;

  if (has_count && goal.n_groups == 0)
    return refuse (error, _ ("The challenge does not say how many processors to use."));
  answer = pt_solve (graph, &goal, NULL, cancellable, error);
  if (answer == NULL)
    return NULL;
  if (effort->must_prove && answer->status < PT_STATUS_OPTIMAL)
    return refuse_unproven (effort, error);
  if (answer->partition == NULL)
    return refuse (error, answer->reason);

  self = pt_solution_new (answer->partition, answer->status == PT_STATUS_OPTIMAL);
  if (has_count)
    keep_least_tk (self, answer);
  else if (self->is_proven)
    solve_nearby (self, graph, goal, answer, effort, cancellable);
  if (effort->must_prove && pt_solution_get_least_tk (self, answer->n_groups) < 0)
    return refuse_unproven (effort, error);
  return g_steal_pointer (&self);
}

static PtSolution *
solve_swap (const PtContents *contents, const PtGraph *graph, GError **error)
{
  const PtPartition *start = contents->challenge->start;
  g_autofree guint32 *pins = pt_contents_dup_pins (contents);
  g_autoptr (PtPartition) answer = NULL;
  PtSwap swap;

  if (start->n_vertices != graph->n_vertices || start->n_groups != 2 ||
      !pt_machine_holds (graph->machine, start) || !pt_swap_find_best (graph, start, pins, &swap))
    return refuse (error, _ ("A swap needs two processors, each with a task that is not pinned."));
  answer = pt_swap_apply (start, swap.a, swap.b);
  return pt_solution_new (answer, TRUE);
}

static PtSolution *
solve_proof (const PtContents *contents,
             const PtGraph *graph,
             GCancellable *cancellable,
             GError **error)
{
  const PtStop stop = { cancellable };
  g_autoptr (PtPartition) answer = NULL;
  guint64 picks;

  if (graph->machine != NULL)
    return refuse (error, _ ("A proof by picking tasks needs identical processors."));
  picks = pt_conflicts_find_largest (graph, pt_ticks_limit (graph, contents->target), &stop);
  if (pt_picks_count (picks) < 2)
    return refuse (error, _ ("Any two tasks can share a processor within the limit, so there is "
                             "nothing to pick. Raise the target."));
  answer = pt_picks_to_partition (picks, graph->n_vertices);
  return pt_solution_new (answer, TRUE);
}

static PtSolution *
find (const PtContents *contents, const Effort *effort, GCancellable *cancellable, GError **error)
{
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (contents);
  PtChallengeKind kind = contents->challenge->kind;
  g_autoptr (PtSolution) self = NULL;
  g_autoptr (GError) failure = NULL;

  if (pt_challenge_kind_is_split (kind))
    self = solve_partition (contents, graph, effort, cancellable, &failure);
  else if (graph->n_vertices > PT_MAX_HAND_VERTICES)
    g_set_error (&failure, PT_ERROR, PT_ERROR_TOO_LARGE,
                 _ ("A swap or a proof can have at most %u tasks."), PT_MAX_HAND_VERTICES);
  else if (kind == PT_CHALLENGE_SWAP)
    self = solve_swap (contents, graph, &failure);
  else
    self = solve_proof (contents, graph, cancellable, &failure);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (self == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return g_steal_pointer (&self);
}

PtSolution *
pt_solution_find (const PtContents *contents, GCancellable *cancellable, GError **error)
{
  return find (contents, &(Effort){ .main_time = 10, .side_time = 0.5, .nearby = 3 }, cancellable,
               error);
}

PtSolution *
pt_solution_prove (const PtContents *contents,
                   double seconds,
                   GCancellable *cancellable,
                   GError **error)
{
  return find (contents, &(Effort){ seconds, seconds, .must_prove = TRUE }, cancellable, error);
}

enum
{
  ANSWER,
  PROVEN,
  LEAST_TICKS,
  N_KEYS,
};

static const char *const keys[N_KEYS + 1] = { "answer", "proven", "least_ticks" };

void
pt_solution_write (const PtSolution *self, PtJsonWriter *out, const char *key)
{
  pt_json_begin_object (out, key, PT_JSON_SPACED);
  pt_partition_write_json (self->answer, out, keys[ANSWER]);
  pt_json_add_boolean (out, keys[PROVEN], self->is_proven);
  pt_json_begin_array (out, keys[LEAST_TICKS], PT_JSON_SPACED);
  for (guint i = 0; i < self->least_tk->len; i++)
    pt_json_add_int (out, NULL, g_array_index (self->least_tk, gint64, i));
  pt_json_end (out);
  pt_json_end (out);
}

/* Appends to @numbers, of gint64, a list of whole numbers from @least to @most. */
static void
read_list (PtJsonReader *reader, GArray *numbers, double least, double most)
{
  for (guint i = 0; pt_json_reader_next_item (reader, i); i++)
    {
      double value = pt_json_reader_read_number (reader);
      gint64 number = (gint64) CLAMP (value, least, most);

      if ((double) number != value)
        pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("the solution does not suit its graph"));
      g_array_append_val (numbers, number);
    }
}

static PtPartition *
read_answer (PtJsonReader *reader, const PtContents *contents)
{
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (contents);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autofree guint32 *groups = g_new0 (guint32, graph->n_vertices + 1);

  read_list (reader, numbers, 1,
             graph->machine != NULL ? graph->machine->n_ranks : MAX (graph->n_vertices, 1));
  if (numbers->len != graph->n_vertices)
    pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("the solution does not suit its graph"));
  for (guint v = 0; v < MIN (numbers->len, graph->n_vertices); v++)
    groups[v] = (guint32) g_array_index (numbers, gint64, v) - 1;
  return pt_partition_new (graph->n_vertices, groups);
}

/* Judging relies on these. */
static gboolean
suits (const PtSolution *self, const PtContents *contents)
{
  const PtChallenge *challenge = contents->challenge;
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (contents);
  PtSwap swap;

  if (challenge != NULL && challenge->kind == PT_CHALLENGE_SWAP)
    return graph->n_vertices <= PT_MAX_HAND_VERTICES &&
           pt_swap_find_between (graph, challenge->start, self->answer, &swap);
  if (challenge != NULL && challenge->kind == PT_CHALLENGE_PROOF)
    return graph->n_vertices <= PT_MAX_HAND_VERTICES && graph->machine == NULL &&
           pt_picks_count (pt_picks_from_partition (self->answer)) >= 2;
  return TRUE;
}

PtSolution *
pt_solution_read (PtJsonReader *reader, const PtContents *contents)
{
  const char *values[N_KEYS] = { 0 };
  g_autoptr (PtPartition) answer = NULL;
  PtSolution *self;
  const char *end;

  pt_json_reader_find_members (reader, keys, values);
  end = reader->at;
  pt_json_reader_seek_required (reader, values[ANSWER], keys[ANSWER]);
  answer = read_answer (reader, contents);
  self = pt_solution_new (answer, pt_json_reader_seek (reader, values[PROVEN]) &&
                                      pt_json_reader_read_boolean (reader, keys[PROVEN]));
  if (pt_json_reader_seek (reader, values[LEAST_TICKS]))
    read_list (reader, self->least_tk, -1, 0x1p53);
  if (!suits (self, contents))
    pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("the solution does not suit its graph"));
  reader->at = end;
  return self;
}
