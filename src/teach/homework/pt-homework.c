#include "teach/homework/pt-homework-private.h"

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "teach/challenge/pt-judge.h"

void
pt_homework_exercise_clear (PtHomeworkExercise *exercise)
{
  g_free (exercise->stem);
  for (guint i = 0; i < PT_STUDENT_N_DETAILS; i++)
    g_free (exercise->details[i]);
  g_clear_pointer (&exercise->solution, pt_contents_unref);
  g_clear_pointer (&exercise->best, pt_solution_unref);
}

PtHomework *
pt_homework_new (const PtAssignment *assignment)
{
  PtHomework *self = g_new (PtHomework, 1);

  self->assignment = pt_assignment_copy (assignment);
  self->exercises = g_array_new (FALSE, FALSE, sizeof (PtHomeworkExercise));
  g_array_set_clear_func (self->exercises, (GDestroyNotify) pt_homework_exercise_clear);
  self->variants = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
pt_homework_free (PtHomework *self)
{
  pt_assignment_free (self->assignment);
  g_hash_table_unref (self->variants);
  g_array_unref (self->exercises);
  g_free (self);
}

void
pt_homework_take_exercise (PtHomework *self, PtHomeworkExercise *exercise)
{
  char *variant = exercise->solution->variant;

  g_array_append_val (self->exercises, *exercise);
  if (!g_hash_table_contains (self->variants, variant))
    g_hash_table_insert (self->variants, variant, GUINT_TO_POINTER (self->exercises->len));
  *exercise = (PtHomeworkExercise){ 0 };
}

guint32
pt_homework_find_variant (const PtHomework *self, const char *variant)
{
  gpointer number = variant != NULL ? g_hash_table_lookup (self->variants, variant) : NULL;

  return number != NULL ? GPOINTER_TO_UINT (number) - 1 : PT_NONE;
}

double
pt_homework_get_progress (PtCounters *counters)
{
  return MIN ((double) counters->examined / MAX (counters->total, 1), 1);
}

char *
pt_homework_dup_goal (const PtContents *exercise)
{
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (exercise);

  if (pt_challenge_get_kind (exercise->challenge) != PT_CHALLENGE_FEWEST)
    return pt_challenge_dup_goal (exercise);
  return g_strdup_printf (
      exercise->machine != NULL ? _ ("Share the tasks among as few processors as you can, so that "
                                     "the speedup is at least %s. "
                                     "A processor of speed 1 takes T1 = %s, so the finish time Tk "
                                     "may be at most %s. Then make Tk as "
                                     "small as you can on that many processors.")
                                : _ ("Share the tasks among as few processors as you can, so that "
                                     "the speedup is at least %s. "
                                     "One processor takes T1 = %s, so the finish time Tk may be at "
                                     "most %s. Then make Tk as "
                                     "small as you can on that many processors."),
      pt_number_show (exercise->target).text, pt_ticks_show (graph, graph->serial_ticks).text,
      pt_ticks_show_limit (graph, exercise->target).text);
}

static char *
dup_classic_notes (const PtContents *solution, const char *instructions)
{
  const char *ending = _ ("Save this file with your best split on show, and hand it in.");
  g_autofree char *goal = pt_homework_dup_goal (solution);

  return instructions != NULL ? g_strjoin ("\n", instructions, goal, ending, NULL)
                              : g_strjoin ("\n", goal, ending, NULL);
}

void
pt_homework_pose (PtContents *handout, const PtChallenge *challenge, const char *instructions)
{
  g_autoptr (PtPartition) blank = NULL;

  handout->challenge = pt_challenge_new (challenge->kind, challenge->start);
  /* Marking asks for more than the challenge's own goal does. */
  handout->challenge->instructions =
      challenge->kind == PT_CHALLENGE_FEWEST
          ? g_strjoin ("\n", _ ("On the fewest processors, finish as early as you can."),
                       instructions, NULL)
          : g_strdup (instructions);
  blank = pt_challenge_dup_blank (handout);
  pt_contents_set_partition (handout, blank);
}

/* It is built from nothing, so that no part of the answer can come along. */
PtContents *
pt_homework_dup_handout (const PtHomework *self, guint index)
{
  const PtContents *solution = pt_homework_get_exercise (self, index)->solution;
  PtContents *handout = pt_contents_new (solution->graph, pt_contents_get_points (solution));

  pt_contents_set_machine (handout, solution->machine, NULL);
  handout->target = solution->target;
  handout->target_groups = solution->target_groups;
  handout->title = g_strdup (solution->title);
  handout->student = g_strdup (solution->student);
  handout->variant = g_strdup (solution->variant);
  if (solution->challenge != NULL)
    pt_homework_pose (handout, solution->challenge, self->assignment->instructions);
  else
    handout->notes = dup_classic_notes (solution, self->assignment->instructions);
  return handout;
}
