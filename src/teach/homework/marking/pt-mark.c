#include "teach/homework/marking/pt-mark.h"

#include <math.h>

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "base/pt-string.h"
#include "model/machine/pt-machine.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "teach/challenge/pt-judge.h"
#include "teach/challenge/pt-paper-answer.h"
#include "teach/homework/pt-sheet-words.h"

#define MAX_LINES 20000U
#define MAX_SHOWN_VARIANT 40

typedef struct
{
  const char *word, *title;
} Term;

static const Term grades[] = {
  /* Translators: this and the next nine are verdicts on a student's homework. */
  [PT_GRADE_OPTIMAL] = { "optimal", N_ ("Optimal") },
  [PT_GRADE_FEWEST] = { "fewest-processors", N_ ("Fewest processors") },
  [PT_GRADE_TOO_MANY] = { "too-many-processors", N_ ("Too many processors") },
  [PT_GRADE_NOT_BEST] = { "not-best", N_ ("Not the best") },
  [PT_GRADE_MISSES_TARGET] = { "misses-target", N_ ("Misses the target") },
  [PT_GRADE_WRONG_ANSWER] = { "wrong-answer", N_ ("Wrong answer") },
  [PT_GRADE_CHANGED_WEIGHTS] = { "changed-weights", N_ ("Changed weights") },
  [PT_GRADE_WRONG_VARIANT] = { "wrong-variant", N_ ("Wrong variant") },
  [PT_GRADE_UNREADABLE] = { "unreadable", N_ ("Unreadable") },
  [PT_GRADE_NOT_RETURNED] = { "not-returned", N_ ("Not returned") },
};

static const Term flag_terms[] = {
  /* Translators: this and the next two are said of a student's homework. */
  { "copied", NC_ ("homework", "Copied") },
  { "by-hand", NC_ ("homework", "Mark by hand") },
  { "untouched", NC_ ("homework", "Untouched") },
};

const char *
pt_grade_to_string (PtGrade grade)
{
  return grades[grade].word;
}

const char *
pt_grade_get_title (PtGrade grade)
{
  return _ (grades[grade].title);
}

static char *
join_flags (PtMarkFlags flags, gboolean for_people)
{
  const char *parts[G_N_ELEMENTS (flag_terms) + 1] = { 0 };
  guint n_parts = 0;

  for (guint i = 0; i < G_N_ELEMENTS (flag_terms); i++)
    if (flags & 1U << i)
      parts[n_parts++] = for_people
                             ? g_dpgettext2 (GETTEXT_PACKAGE, "homework", flag_terms[i].title)
                             : flag_terms[i].word;
  return n_parts > 0 ? g_strjoinv (for_people ? " · " : " ", (GStrv) parts) : NULL;
}

char *
pt_mark_flags_dup_string (PtMarkFlags flags)
{
  return join_flags (flags, FALSE);
}

char *
pt_mark_flags_dup_title (PtMarkFlags flags)
{
  return join_flags (flags, TRUE);
}

static gboolean
has_kind (const PtContents *solution, PtChallengeKind kind)
{
  return solution->challenge != NULL && solution->challenge->kind == kind;
}

static gboolean
picks_tasks (const PtContents *solution)
{
  return !pt_challenge_kind_is_split (pt_challenge_get_kind (solution->challenge));
}

static void
measure (const PtContents *solution, const PtPartition *partition, double *n_groups, double *tk)
{
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (solution);
  g_autoptr (PtLoads) loads = picks_tasks (solution) ? NULL : pt_loads_new (graph, partition);

  if (loads == NULL)
    return;
  *n_groups = loads->n_used;
  *tk = pt_ticks_to_time (graph, loads->tk);
}

PtMark *
pt_mark_new (const PtHomework *homework, guint32 exercise, const char *file)
{
  PtMark *self = g_atomic_rc_box_new0 (PtMark);

  self->exercise = exercise;
  self->file = g_strdup (file);
  self->n_groups = self->tk = self->best_n_groups = self->best_tk = NAN;
  pt_mark_set_grade (self, PT_GRADE_NOT_RETURNED, _ ("There is no file from this student."));
  if (exercise != PT_NONE)
    {
      self->solution = pt_contents_ref (pt_homework_get_exercise (homework, exercise)->solution);
      measure (self->solution, self->solution->partition, &self->best_n_groups, &self->best_tk);
    }
  return self;
}

PtMark *
pt_mark_ref (const PtMark *self)
{
  return g_atomic_rc_box_acquire ((PtMark *) self);
}

static void
clear_mark (gpointer data)
{
  PtMark *self = data;

  g_clear_pointer (&self->solution, pt_contents_unref);
  g_clear_pointer (&self->answer, pt_partition_unref);
  g_clear_pointer (&self->positions, g_bytes_unref);
  g_free (self->file);
  g_free (self->reason);
  g_free (self->by_hand);
}

void
pt_mark_unref (PtMark *self)
{
  g_atomic_rc_box_release_full (self, clear_mark);
}

void
pt_mark_set_grade (PtMark *self, PtGrade grade, const char *format, ...)
{
  va_list args;

  g_free (self->reason);
  self->grade = grade;
  va_start (args, format);
  self->reason = g_strdup_vprintf (format, args);
  va_end (args);
}

/* Homework that asks for the fewest groups also asks for the least Tk on those. */
static void
grade_fewest (PtMark *self)
{
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (self->solution);
  g_autoptr (PtLoads) loads = pt_loads_new (graph, self->answer);
  gint64 limit = pt_ticks_limit (graph, self->solution->target);
  guint fewest = (guint) self->best_n_groups;

  if (loads->tk > limit)
    pt_mark_set_grade (self, PT_GRADE_MISSES_TARGET,
                       _ ("The finish time Tk is over the limit of %s."),
                       pt_ticks_show (graph, limit).text);
  else if (loads->n_used > fewest)
    pt_mark_set_grade (
        self, PT_GRADE_TOO_MANY,
        ngettext ("%u processor reaches the target.", "%u processors reach the target.", fewest),
        fewest);
  else if (self->tk > self->best_tk)
    pt_mark_set_grade (self, PT_GRADE_FEWEST,
                       _ ("It reaches the target, but the finish time Tk can be %s."),
                       pt_number_show (self->best_tk).text);
  else
    pt_mark_set_grade (self, PT_GRADE_OPTIMAL, _ ("No split is better."));
}

static void
grade_challenge (PtMark *self, const PtSolution *best)
{
  g_autoptr (PtJudgement) judgement = pt_judge (self->solution, best, self->answer);
  PtGrade grade = PT_GRADE_NOT_BEST;

  if (judgement->is_solved)
    grade = PT_GRADE_OPTIMAL;
  else if (judgement->rating == PT_RATING_MISSES && !picks_tasks (self->solution))
    grade = PT_GRADE_MISSES_TARGET;
  else if (judgement->rating <= PT_RATING_MISSES)
    grade = PT_GRADE_WRONG_ANSWER;
  else if (has_kind (self->solution, PT_CHALLENGE_FEWEST))
    grade = PT_GRADE_TOO_MANY;
  pt_mark_set_grade (self, grade, "%s", judgement->detail);
  if (judgement->is_solved && has_kind (self->solution, PT_CHALLENGE_FEWEST))
    grade_fewest (self);
}

/* @answer has as many vertices as the exercise, in any groups. */
static void
grade_answer (PtMark *self, const PtHomework *homework, const PtPartition *answer)
{
  const PtContents *solution = self->solution;
  g_autoptr (PtPartition) blank = solution->challenge != NULL
                                      ? pt_challenge_dup_blank (solution)
                                      : pt_partition_new (answer->n_vertices, NULL);

  if (!pt_machine_holds (solution->machine, answer))
    {
      pt_mark_set_grade (self, PT_GRADE_WRONG_ANSWER,
                         _ ("The answer uses a processor that the machine does not have."));
      return;
    }
  self->answer = solution->machine == NULL && answer->n_groups > answer->n_vertices
                     ? pt_partition_new_canonical (answer->n_vertices, answer->group)
                     : pt_partition_ref (answer);
  measure (solution, self->answer, &self->n_groups, &self->tk);
  if (solution->challenge != NULL)
    grade_challenge (self, pt_homework_get_exercise (homework, self->exercise)->best);
  else
    grade_fewest (self);
  if (self->grade != PT_GRADE_OPTIMAL && pt_partition_equal (answer, blank))
    self->flags |= PT_MARK_UNTOUCHED;
}

/* Names the first weight that differs, if one does. The graphs have as many vertices. */
static void
check_weights (PtMark *self, const PtGraph *set, const PtGraph *returned)
{
  PtText first, second;

  for (guint u = 0; u < set->n_vertices; u++)
    for (guint v = u; v < set->n_vertices; v++)
      {
        double was = u == v ? set->vertex_weight[u] : pt_graph_get_edge_weight (set, u, v);
        double is = u == v ? returned->vertex_weight[u] : pt_graph_get_edge_weight (returned, u, v);

        if (was == is)
          continue;
        if (u == v)
          pt_mark_set_grade (self, PT_GRADE_CHANGED_WEIGHTS, _ ("Task %s takes %s, not %s."),
                             pt_graph_get_name (set, u, &first), pt_number_write (is).text,
                             pt_number_write (was).text);
        else
          pt_mark_set_grade (self, PT_GRADE_CHANGED_WEIGHTS, _ ("Message %s–%s takes %s, not %s."),
                             pt_graph_get_name (set, u, &first),
                             pt_graph_get_name (set, v, &second), pt_number_write (is).text,
                             pt_number_write (was).text);
        return;
      }
}

/* Returns: whether @variant is the student's own. If not, that is the grade. */
static gboolean
check_variant (PtMark *self, const PtHomework *homework, const char *variant)
{
  guint32 exercise = pt_homework_find_variant (homework, variant);
  g_autofree char *shown = pt_string_dup_start (variant, MAX_SHOWN_VARIANT);

  if (exercise == PT_NONE || self->solution == NULL)
    pt_mark_set_grade (self, PT_GRADE_WRONG_VARIANT, _ ("Variant %s is not in this key."), shown);
  else if (exercise == self->exercise)
    return TRUE;
  else
    {
      const char *owner = pt_homework_get_exercise (homework, exercise)->solution->student;

      pt_mark_set_grade (self, PT_GRADE_WRONG_VARIANT,
                         g_str_equal (owner, self->solution->student)
                             ? _ ("This is the variant of another student called %s.")
                             : _ ("This is the variant of %s."),
                         owner);
      self->flags |= PT_MARK_COPIED;
    }
  return FALSE;
}

void
pt_mark_grade_document (PtMark *self, const PtHomework *homework, const PtContents *returned)
{
  if (returned->variant == NULL)
    pt_mark_set_grade (self, PT_GRADE_WRONG_VARIANT,
                       _ ("This document is not a homework exercise."));
  if (returned->variant == NULL || !check_variant (self, homework, returned->variant))
    return;
  if (returned->graph->n_vertices != self->solution->graph->n_vertices)
    {
      pt_mark_set_grade (self, PT_GRADE_CHANGED_WEIGHTS, _ ("Tasks were added or removed."));
      return;
    }

  grade_answer (self, homework, returned->partition);
  self->positions = returned->positions != NULL ? g_bytes_ref (returned->positions) : NULL;
  if (self->solution->machine != NULL &&
      !pt_topology_equal (self->solution->machine, returned->machine))
    pt_mark_set_grade (self, PT_GRADE_CHANGED_WEIGHTS, _ ("The machine was changed."));
  check_weights (self, self->solution->graph, returned->graph);
  if (self->grade == PT_GRADE_CHANGED_WEIGHTS || returned->attempts->len > 0)
    self->flags &= ~PT_MARK_UNTOUCHED;
}

/* @picked is 1 for each picked task, and otherwise 0. */
static void
grade_picks (PtMark *self, const PtHomework *homework, const guint32 *picked)
{
  guint n_vertices = self->solution->graph->n_vertices;
  g_autofree guint32 *groups = g_new (guint32, n_vertices);
  g_autoptr (PtPartition) written = NULL, answer = NULL;

  for (guint v = 0; v < n_vertices; v++)
    groups[v] = picked[v] == 0;
  written = pt_partition_new (n_vertices, groups);
  answer = pt_challenge_dup_written_answer (self->solution, written);
  grade_answer (self, homework, answer);
}

static guint
get_digits_per_task (const PtContents *solution)
{
  return solution->machine != NULL && solution->machine->n_ranks > PT_LINE_BASE ? 2 : 1;
}

static guint
count_digits (const char *variant, gpointer homework)
{
  guint32 exercise = pt_homework_find_variant (homework, variant);
  const PtContents *solution;

  if (exercise == PT_NONE)
    return 0;
  solution = pt_homework_get_exercise (homework, exercise)->solution;
  return solution->graph->n_vertices * get_digits_per_task (solution);
}

GArray *
pt_homework_find_lines (const PtHomework *homework, const char *text)
{
  return pt_answer_lines_find (text, MAX_LINES, count_digits, (gpointer) homework);
}

static void
grade_digits (PtMark *self, const PtHomework *homework, const guint8 *digits)
{
  const PtContents *solution = self->solution;
  guint n_vertices = solution->graph->n_vertices, width = get_digits_per_task (solution);
  guint first = solution->machine == NULL;
  g_autofree guint32 *groups = g_new0 (guint32, n_vertices);
  g_autoptr (PtPartition) answer = NULL;

  for (guint i = 0; i < n_vertices * width; i++)
    groups[i / width] = groups[i / width] * PT_LINE_BASE + digits[i];
  if (has_kind (solution, PT_CHALLENGE_PROOF))
    {
      grade_picks (self, homework, groups);
      return;
    }
  for (guint v = 0; v < n_vertices; v++)
    groups[v] = groups[v] >= first ? groups[v] - first : PT_LINE_BASE - 1;
  answer = pt_partition_new (n_vertices, groups);
  grade_answer (self, homework, answer);
}

void
pt_mark_grade_line (PtMark *self, const PtHomework *homework, const PtAnswerLine *line)
{
  if (line->digits == NULL)
    pt_mark_set_grade (self, PT_GRADE_UNREADABLE,
                       _ ("The one-line answer has a typing slip, so it was not marked."));
  else if (check_variant (self, homework, line->variant))
    grade_digits (self, homework, line->digits->data);
}

/* A sheet numbers the tasks if their names are long, and then either may be typed. */
static PtPartition *
read_paper (const PtContents *solution, const char *text, gboolean is_pick, GError **error)
{
  PtPartition *(*read) (const PtGraph *, const char *, GError **) =
      is_pick ? pt_paper_answer_read_picks : pt_paper_answer_read;
  gboolean is_numbers = text[strspn (text, "#0123456789Pp:|;/,. ")] == '\0';
  g_autoptr (PtGraph) printed = pt_sheet_dup_graph (solution->graph);
  g_autoptr (PtGraph) numbered = pt_graph_new_on_machine (printed, solution->machine);
  g_autoptr (PtGraph) named = pt_contents_dup_problem (solution);
  g_autoptr (GError) failure = NULL;
  PtPartition *written = read (is_numbers ? numbered : named, text, &failure);

  if (written == NULL && (written = read (is_numbers ? named : numbered, text, NULL)) == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return written;
}

static gboolean
grade_paper (PtMark *self, const PtHomework *homework, const char *text, GError **error)
{
  const PtContents *solution = self->solution;
  gboolean is_pick = has_kind (solution, PT_CHALLENGE_PROOF) ||
                     (has_kind (solution, PT_CHALLENGE_SWAP) && strchr (text, '|') == NULL);
  g_autoptr (PtPartition) written = read_paper (solution, text, is_pick, error);
  g_autoptr (PtPartition) answer = NULL;

  if (written == NULL)
    return FALSE;
  if (!is_pick && solution->challenge != NULL)
    answer = pt_challenge_dup_written_answer (solution, written);
  if (is_pick)
    grade_picks (self, homework, written->group);
  else
    grade_answer (self, homework, answer != NULL ? answer : written);
  return TRUE;
}

PtMark *
pt_mark_new_typed (const PtHomework *homework, guint exercise, const char *text, GError **error)
{
  g_autoptr (PtMark) self = pt_mark_new (homework, exercise, NULL);
  g_autoptr (GArray) lines = pt_homework_find_lines (homework, text);

  if (lines->len > 0)
    pt_mark_grade_line (self, homework, &g_array_index (lines, PtAnswerLine, 0));
  else if (!grade_paper (self, homework, text, error))
    return NULL;
  if (self->answer == NULL)
    {
      pt_refuse (error, "%s", self->reason);
      return NULL;
    }
  self->flags &= ~PT_MARK_UNTOUCHED;
  return g_steal_pointer (&self);
}

PtContents *
pt_mark_dup_attempt (const PtMark *self)
{
  PtContents *attempt;

  if (self->answer == NULL)
    return NULL;
  attempt = pt_contents_copy (self->solution);
  g_free (attempt->title);
  attempt->title = g_steal_pointer (&attempt->student);
  g_clear_pointer (&attempt->variant, g_free);
  g_clear_pointer (&attempt->notes, g_free);
  if (self->positions != NULL)
    pt_contents_set_positions (attempt, g_bytes_get_data (self->positions, NULL));
  pt_contents_set_partition (attempt, self->answer);
  return attempt;
}
