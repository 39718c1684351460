/* Gives each student of a class list an exercise: the one that an earlier key has for them, or else
 * the first that their name gives and that nobody has yet. */

#include "teach/homework/pt-homework-private.h"

#include "base/pt-i18n.h"
#include "base/pt-parallel.h"
#include "teach/homework/pt-exercise-maker.h"

/* A student of the list. */
typedef struct
{
  PtHomeworkExercise exercise;
  char *name;        /* These are NULL for one who is in the earlier key. */
  PtRandom *random;  /* Shared with namesakes. */
  gboolean is_first; /* Of those. */
} Place;

typedef struct
{
  PtHomework *homework;
  const PtHomework *earlier;
  PtExerciseMaker *maker; /* NULL if nobody is new. */
  GArray *places;
  GHashTable *randoms; /* By name. */
  GHashTable *stems;
  PtCounters *counters;
} Creation;

static void
place_clear (gpointer data)
{
  Place *place = data;

  pt_homework_exercise_clear (&place->exercise);
  g_free (place->name);
}

static guint64
derive_seed (guint32 seed, const char *student)
{
  g_autofree char *text = g_strdup_printf ("%u %s", seed, student);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  digest[16] = '\0';
  return g_ascii_strtoull (digest, NULL, 16);
}

static GArray *
dup_students (const PtHomework *homework)
{
  GArray *students = pt_students_new ();

  for (guint i = 0; i < homework->exercises->len; i++)
    {
      const PtHomeworkExercise *exercise = pt_homework_get_exercise (homework, i);
      PtStudent student = { g_strdup (exercise->solution->student) };

      for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
        student.details[d] = g_strdup (exercise->details[d]);
      g_array_append_val (students, student);
    }
  return students;
}

/* Fills in all that @exercise lacks from @old. */
static void
keep_exercise (PtHomeworkExercise *exercise, const PtHomeworkExercise *old)
{
  exercise->stem = g_strdup (old->stem);
  exercise->solution = pt_contents_ref (old->solution);
  exercise->best = old->best != NULL ? pt_solution_ref (old->best) : NULL;
  for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
    if (exercise->details[d] == NULL)
      exercise->details[d] = g_strdup (old->details[d]);
}

/* Returns: (transfer full): the next “Student N” after *@number that no file is named for. */
static char *
dup_numbered_name (GHashTable *stems, guint *number)
{
  for (;;)
    {
      /* Translators: stands for the name of a student whom a class list gives none. */
      g_autofree char *name = g_strdup_printf (_ ("Student %u"), ++*number);
      g_autofree char *folded = pt_homework_fold (name);

      if (!g_hash_table_contains (stems, folded))
        return g_steal_pointer (&name);
    }
}

static void
place_newcomer (Creation *self, Place *place, const PtStudent *student, guint *number)
{
  const PtAssignment *assignment = self->homework->assignment;
  const char *seed_name;

  place->name =
      student->name != NULL ? g_strdup (student->name) : dup_numbered_name (self->stems, number);
  place->exercise.stem = pt_homework_dup_stem (place->name, self->stems);
  place->exercise.is_new = TRUE;

  seed_name = assignment->is_classic && student->former_name ? student->former_name : place->name;
  place->random = g_hash_table_lookup (self->randoms, seed_name);
  place->is_first = place->random == NULL;
  if (place->is_first)
    {
      place->random = g_new (PtRandom, 1);
      place->random->state = derive_seed (assignment->seed, seed_name);
      g_hash_table_insert (self->randoms, g_strdup (seed_name), place->random);
    }
}

static void
place_students (Creation *self, const GArray *students)
{
  g_autoptr (GArray) known = dup_students (self->earlier);
  g_autofree guint32 *match = pt_students_match (students, known);
  guint number = 0;

  for (guint i = 0; i < known->len; i++)
    pt_homework_take_stem (pt_homework_get_exercise (self->earlier, i)->stem, self->stems);
  g_array_set_size (self->places, students->len);
  for (guint i = 0; i < students->len; i++)
    {
      const PtStudent *student = &g_array_index (students, PtStudent, i);
      Place *place = &g_array_index (self->places, Place, i);

      for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
        place->exercise.details[d] = g_strdup (student->details[d]);
      if (match[i] != PT_NONE)
        keep_exercise (&place->exercise, pt_homework_get_exercise (self->earlier, match[i]));
      else
        place_newcomer (self, place, student, &number);
    }
}

/* Namesakes must draw in turn, so only the first of them draws here. */
static gboolean
draw_first (guint index, gpointer data, GError **error)
{
  Creation *self = data;
  Place *place = &g_array_index (self->places, Place, index);

  if (!place->is_first)
    return TRUE;
  if (self->counters != NULL)
    self->counters->examined++;
  return pt_exercise_maker_draw (self->maker, place->random, &place->exercise, error);
}

static gboolean
needs_drawing (const Creation *self, const PtContents *solution)
{
  return solution == NULL ||
         pt_homework_find_variant (self->homework, solution->variant) != PT_NONE ||
         pt_homework_find_variant (self->earlier, solution->variant) != PT_NONE;
}

static gboolean
settle (Creation *self, Place *place, GCancellable *cancellable, GError **error)
{
  PtHomeworkExercise *exercise = &place->exercise;

  while (exercise->is_new && needs_drawing (self, exercise->solution))
    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        !pt_exercise_maker_draw (self->maker, place->random, exercise, error))
      return FALSE;
  if (exercise->is_new)
    exercise->solution->student = g_steal_pointer (&place->name);
  if (self->counters != NULL && !place->is_first)
    self->counters->examined++;
  pt_homework_take_exercise (self->homework, exercise);
  return TRUE;
}

static void
keep_the_unlisted (Creation *self)
{
  for (guint i = 0; i < self->earlier->exercises->len; i++)
    {
      const PtHomeworkExercise *old = pt_homework_get_exercise (self->earlier, i);
      PtHomeworkExercise exercise = { 0 };

      if (pt_homework_find_variant (self->homework, old->solution->variant) != PT_NONE)
        continue;
      keep_exercise (&exercise, old);
      pt_homework_take_exercise (self->homework, &exercise);
    }
}

static gboolean
check_earlier (const PtAssignment *assignment, const PtHomework *earlier, GError **error)
{
  const char *difference = earlier != NULL && earlier->exercises->len > 0
                               ? pt_assignment_find_difference (assignment, earlier->assignment)
                               : NULL;

  if (difference != NULL)
    pt_refuse (error,
               _ ("The folder holds the key of another homework, which would be lost. What "
                  "differs is %s. Choose another folder."),
               difference);
  return difference == NULL;
}

PtHomework *
pt_homework_create (const PtAssignment *assignment,
                    const GArray *students,
                    const PtHomework *earlier,
                    PtCounters *counters,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (PtHomework) homework = pt_homework_new (assignment);
  g_autoptr (PtHomework) none = pt_homework_new (assignment);
  g_autoptr (GArray) places = g_array_new (FALSE, TRUE, sizeof (Place));
  g_autoptr (GHashTable) randoms = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (PtExerciseMaker) maker = check_earlier (assignment, earlier, error)
                                          ? pt_exercise_maker_new (assignment, cancellable, error)
                                          : NULL;
  Creation self = { homework, earlier != NULL ? earlier : none, maker, places, randoms, stems,
                    counters };

  if (maker == NULL)
    return NULL;
  if (counters != NULL)
    counters->total = PT_HOMEWORK_STEPS * students->len;
  g_array_set_clear_func (places, place_clear);
  place_students (&self, students);
  if (!pt_parallel_for (places->len, draw_first, &self, cancellable, error))
    return NULL;
  for (guint i = 0; i < places->len; i++)
    if (!settle (&self, &g_array_index (places, Place, i), cancellable, error))
      return NULL;
  keep_the_unlisted (&self);
  return g_steal_pointer (&homework);
}
