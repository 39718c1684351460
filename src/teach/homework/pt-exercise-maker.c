/* Exercises must differ between students and yet be alike in difficulty. So one is drawn again
 * unless its answer is like a model's: as many processors, or as many tasks to pick. The model is
 * the lecturer's own question, or else the usual one among a few puzzles. A student's copy of the
 * lecturer's graph gets other weights, and a target that leaves the same share of slack over its
 * best Tk.
 *
 * Time never decides which exercise a student gets: a search that runs out of it fails the
 * creation.
 */

#include "teach/homework/pt-exercise-maker.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "model/pt-graph-builder.h"
#include "model/pt-ticks.h"
#include "teach/challenge/pt-judge.h"
#include "teach/challenge/pt-puzzle.h"
#include "teach/homework/marking/pt-answer-line.h"
#include "teach/homework/pt-homework-private.h"

/* In seconds. A model that is to be varied must be quick, and its copies get much longer, so that
 * bad luck seldom fails a class. */
#define MODEL_TIME_LIMIT 5.0
#define VARIED_MODEL_TIME_LIMIT 2.0
#define COPY_TIME_LIMIT 20.0

#define N_SAMPLES 9 /* The puzzles among which the usual one is found. */
#define SPREAD 0.25 /* A weight changes by at most this share, before it is rounded. */
#define MAX_DRAWS 200

struct _PtExerciseMaker
{
  const PtAssignment *assignment;
  GCancellable *cancellable;
  guint n_edges; /* Of a classic exercise. */

  /* Of the model's answer: see PtJudgement. @n_groups is 0 if the generator keeps puzzles alike. */
  guint n_groups;
  gboolean has_gain;

  /* The rest is for the lecturer's own graph. */
  PtContents *model;
  PtSolution *best;
  double slack; /* The limit over the least Tk. */
  int exponent; /* Varied weights are whole multiples of 10^-exponent. */
};

static PtChallenge *
halve_at_random (PtRandom *random, guint n_vertices)
{
  g_autofree guint32 *sides = g_new (guint32, n_vertices);
  g_autoptr (PtPartition) start = NULL;

  for (guint v = 0; v < n_vertices; v++)
    sides[v] = v % 2;
  pt_random_shuffle (random, sides + 1, n_vertices - 1);
  start = pt_partition_new (n_vertices, sides);
  return pt_challenge_new (PT_CHALLENGE_SWAP, start);
}

/* Returns: (transfer full): the lecturer's question, about @graph. */
static PtContents *
pose (const PtAssignment *assignment, const PtGraph *graph, PtRandom *random)
{
  const PtContents *source = assignment->source;
  PtContents *contents = pt_contents_new (graph, pt_contents_get_points (source));

  pt_contents_set_machine (contents, assignment->machine, NULL);
  /* A target that is not the question could give the answer away. */
  if (pt_challenge_kind_has_count (assignment->kind))
    contents->target_groups = source->target_groups;
  else if (assignment->kind != PT_CHALLENGE_SWAP)
    contents->target = source->target;
  if (assignment->kind != PT_CHALLENGE_SWAP)
    contents->challenge = pt_challenge_new (assignment->kind, NULL);
  else if (source->challenge != NULL)
    contents->challenge = pt_challenge_ref (source->challenge);
  else
    contents->challenge = halve_at_random (random, graph->n_vertices);
  return contents;
}

/* Weights keep their decimals, unless they are too small to vary with so few. */
static int
choose_exponent (const PtGraph *graph, PtChallengeKind kind)
{
  double mean = kind == PT_CHALLENGE_SWAP ? graph->edge_weight_sum / MAX (graph->n_edges, 1)
                                          : graph->vertex_weight_sum / graph->n_vertices;

  return graph->tick_exponent + (mean * pow (10, graph->tick_exponent) * SPREAD < 1);
}

static gboolean
check_n_groups (const PtExerciseMaker *self, GError **error)
{
  if (self->assignment->kind != PT_CHALLENGE_SWAP && self->n_groups < 2)
    return pt_refuse (
        error,
        self->model != NULL
            ? _ ("One processor is enough, so there is nothing to work out. Ask for more.")
            : _ ("On this machine one processor does best, so there is nothing to work out."));
  if (self->assignment->machine != NULL || self->n_groups < PT_LINE_BASE)
    return TRUE;
  g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
               _ ("An answer can use at most %u processors, and this one needs %u."),
               PT_LINE_BASE - 1, self->n_groups);
  return FALSE;
}

static gboolean
solve_model (PtExerciseMaker *self, GError **error)
{
  const PtAssignment *assignment = self->assignment;
  const PtContents *source = assignment->source;
  g_autoptr (PtJudgement) judgement = NULL;
  g_autoptr (PtGraph) problem = NULL;

  self->model = pose (assignment, source->graph, &(PtRandom){ assignment->seed });
  self->best = pt_solution_prove (self->model,
                                  assignment->varies ? VARIED_MODEL_TIME_LIMIT : MODEL_TIME_LIMIT,
                                  self->cancellable, error);
  if (self->best == NULL)
    return FALSE;
  judgement = pt_judge (self->model, self->best, self->best->answer);
  problem = pt_contents_dup_problem (self->model);
  self->n_groups = judgement->n_groups;
  self->has_gain = judgement->gain > 0;
  self->slack = (double) problem->serial_ticks / source->target / (double) MAX (judgement->tk, 1);
  self->exponent = choose_exponent (source->graph, assignment->kind);
  return check_n_groups (self, error);
}

static PtContents *
generate (const PtAssignment *assignment, PtRandom *random)
{
  return pt_puzzle_generate (&(PtPuzzleRecipe){ assignment->kind, assignment->size,
                                                pt_random_next (random),
                                                .machine = assignment->machine });
}

/* How many processors a puzzle needs depends on the machine. */
static gboolean
sample_puzzles (PtExerciseMaker *self, GError **error)
{
  PtRandom random = { self->assignment->seed };
  guint count[PT_MAX_PUZZLE_SIZE + 1] = { 0 };

  for (guint i = 0; i < N_SAMPLES; i++)
    {
      g_autoptr (PtContents) puzzle = generate (self->assignment, &random);
      g_autoptr (PtSolution) best =
          pt_solution_prove (puzzle, MODEL_TIME_LIMIT, self->cancellable, error);
      guint n_groups;

      if (best == NULL)
        return FALSE;
      n_groups = pt_partition_count_used (best->answer);
      if (++count[n_groups] > count[self->n_groups])
        self->n_groups = n_groups;
    }
  return check_n_groups (self, error);
}

PtExerciseMaker *
pt_exercise_maker_new (const PtAssignment *assignment, GCancellable *cancellable, GError **error)
{
  g_autoptr (PtExerciseMaker) self = g_new0 (PtExerciseMaker, 1);
  gboolean is_ready = pt_assignment_check (assignment, error);

  self->assignment = assignment;
  self->cancellable = cancellable;
  if (is_ready && assignment->is_classic)
    self->n_edges = pt_classic_count_edges (assignment->size);
  else if (is_ready && assignment->source != NULL)
    is_ready = solve_model (self, error);
  else if (is_ready && assignment->machine != NULL &&
           pt_challenge_kind_has_limit (assignment->kind))
    is_ready = sample_puzzles (self, error);
  return is_ready ? g_steal_pointer (&self) : NULL;
}

void
pt_exercise_maker_free (PtExerciseMaker *self)
{
  g_clear_pointer (&self->model, pt_contents_unref);
  g_clear_pointer (&self->best, pt_solution_unref);
  g_free (self);
}

static double
vary_weight (double weight, int exponent, PtRandom *random)
{
  double scale = pow (10, exponent), factor = 1 + SPREAD * (2 * pt_random_unit (random) - 1);

  return weight > 0 ? MIN (MAX (round (weight * scale * factor), 1) / scale, PT_MAX_WEIGHT) : 0;
}

static PtGraph *
vary_graph (const PtGraph *graph, int exponent, PtRandom *random)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();

  for (guint u = 0; u < graph->n_vertices; u++)
    {
      pt_graph_builder_add_vertex (builder, graph->names != NULL ? graph->names[u] : NULL,
                                   vary_weight (graph->vertex_weight[u], exponent, random));
      for (guint32 arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
        if (u < graph->neighbour[arc])
          pt_graph_builder_add_edge (builder, u, graph->neighbour[arc],
                                     vary_weight (graph->arc_weight[arc], exponent, random));
    }
  return pt_graph_builder_end (builder);
}

/* Sets a target, in hundredths, that @copy can reach on as many processors as the model. */
static gboolean
fit_target (const PtExerciseMaker *self, PtContents *copy, GError **error)
{
  g_autoptr (PtContents) on_count = pt_contents_copy (copy);
  g_autoptr (PtGraph) problem = pt_contents_dup_problem (copy);
  g_autoptr (PtSolution) best = NULL;
  gint64 tk;

  pt_challenge_unref (on_count->challenge);
  on_count->challenge = pt_challenge_new (PT_CHALLENGE_BEST, NULL);
  on_count->target_groups = self->n_groups;
  best = pt_solution_prove (on_count, COPY_TIME_LIMIT, self->cancellable, error);
  if (best == NULL)
    return FALSE;
  tk = pt_solution_get_least_tk (best, on_count->target_groups);
  copy->target =
      MAX (floor (100 * (double) problem->serial_ticks / ((double) tk * self->slack)), 100) / 100;
  return TRUE;
}

static gboolean
is_like_model (const PtExerciseMaker *self, const PtHomeworkExercise *exercise)
{
  g_autoptr (PtJudgement) judgement =
      pt_judge (exercise->solution, exercise->best, exercise->best->answer);

  return (self->n_groups == 0 || judgement->n_groups == self->n_groups) &&
         (judgement->gain > 0 || !self->has_gain);
}

static void
forget_solution (PtHomeworkExercise *exercise)
{
  g_clear_pointer (&exercise->solution, pt_contents_unref);
  g_clear_pointer (&exercise->best, pt_solution_unref);
}

static PtContents *
draw_candidate (const PtExerciseMaker *self, PtRandom *random, GError **error)
{
  g_autoptr (PtGraph) graph = NULL;
  g_autoptr (PtContents) copy = NULL;

  if (self->model == NULL)
    return generate (self->assignment, random);
  graph = vary_graph (self->model->graph, self->exponent, random);
  copy = pose (self->assignment, graph, random);
  return !pt_challenge_kind_has_limit (self->assignment->kind) || fit_target (self, copy, error)
             ? g_steal_pointer (&copy)
             : NULL;
}

static gboolean
draw_challenge (const PtExerciseMaker *self,
                PtRandom *random,
                PtHomeworkExercise *exercise,
                GError **error)
{
  if (self->model != NULL && !self->assignment->varies)
    {
      exercise->solution = pt_contents_copy (self->model);
      exercise->best = pt_solution_ref (self->best);
      return TRUE;
    }
  for (guint i = 0; i < MAX_DRAWS; i++)
    {
      g_autoptr (GError) failure = NULL;

      forget_solution (exercise);
      exercise->solution = draw_candidate (self, random, &failure);
      if (exercise->solution != NULL)
        exercise->best =
            pt_solution_prove (exercise->solution, COPY_TIME_LIMIT, self->cancellable, &failure);
      if (exercise->best != NULL && is_like_model (self, exercise))
        return TRUE;
      if (failure != NULL && !g_error_matches (failure, PT_ERROR, PT_ERROR_INVALID))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }
    }
  return pt_refuse (error,
                    _ ("With other weights this question has a different kind of answer. Change "
                       "the target, or give everyone the same weights."));
}

/* The variant is a digest of the graph and @salt, and so tells nothing of the answer. It is spelt
 * in consonants: a spreadsheet would take hexadecimal such as 650150E7 for a number. */
static char *
dup_variant (const PtGraph *graph, const char *salt)
{
  g_autoptr (PtContents) bare = pt_contents_new (graph, NULL);
  g_autoptr (GBytes) bytes = pt_contents_write (bare);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  char *variant;

  g_checksum_update (checksum, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_checksum_update (checksum, (const guchar *) salt, -1);
  variant = g_strndup (g_checksum_get_string (checksum), PT_VARIANT_LENGTH);
  for (guint i = 0; i < PT_VARIANT_LENGTH; i++)
    variant[i] = PT_VARIANT_LETTERS[g_ascii_xdigit_value (variant[i])];
  return variant;
}

gboolean
pt_exercise_maker_draw (const PtExerciseMaker *self,
                        PtRandom *random,
                        PtHomeworkExercise *exercise,
                        GError **error)
{
  const PtAssignment *assignment = self->assignment;
  g_autofree char *salt = NULL;

  forget_solution (exercise);
  if (assignment->is_classic)
    {
      exercise->solution = pt_classic_draw (random, assignment->size, self->n_edges);
      salt = g_strdup ("");
    }
  else
    {
      if (!draw_challenge (self, random, exercise, error))
        return FALSE;
      pt_contents_set_partition (exercise->solution, exercise->best->answer);
      salt = g_strdup_printf ("%s %" G_GUINT64_FORMAT, pt_assignment_get_kind_word (assignment),
                              pt_random_next (random));
    }
  exercise->solution->title = g_strdup (assignment->title);
  exercise->solution->variant = dup_variant (exercise->solution->graph, salt);
  return TRUE;
}
