/* The key is JSON that holds a whole document for each exercise, so marking never depends on making
 * the exercises again. */

#include "teach/homework/pt-homework-key.h"

#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "layout/pt-layout.h"
#include "teach/homework/pt-homework-private.h"
#include "text/pt-file.h"

#define KEY_FORMAT "partita-homework-key"
#define KEY_VERSION 2

enum
{
  FORMAT,
  VERSION,
  SEED,
  ASSIGNMENT,
  TASKS,
  STEMS,
  STUDENTS,
  SOLUTIONS,
  N_KEYS,
};

static const char *const keys[N_KEYS + 1] = { "format", "version", "seed",     "assignment",
                                              "tasks",  "stems",   "students", "solutions" };

static gboolean
stems_follow_from_names (const PtHomework *self)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->exercises->len; i++)
    {
      const PtHomeworkExercise *exercise = pt_homework_get_exercise (self, i);
      g_autofree char *stem = pt_homework_dup_stem (exercise->solution->student, taken);

      if (!g_str_equal (stem, exercise->stem))
        return FALSE;
    }
  return TRUE;
}

static void
write_stems (const PtHomework *self, PtJsonWriter *out)
{
  pt_json_begin_array (out, keys[STEMS], PT_JSON_LINES);
  for (guint i = 0; i < self->exercises->len; i++)
    pt_json_add_string (out, NULL, pt_homework_get_exercise (self, i)->stem);
  pt_json_end (out);
}

static gboolean
has_details (const PtHomework *self)
{
  for (guint i = 0; i < self->exercises->len; i++)
    for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
      if (pt_homework_get_exercise (self, i)->details[d] != NULL)
        return TRUE;
  return FALSE;
}

static void
write_details (const PtHomework *self, PtJsonWriter *out)
{
  pt_json_begin_array (out, keys[STUDENTS], PT_JSON_LINES);
  for (guint i = 0; i < self->exercises->len; i++)
    {
      char *const *details = pt_homework_get_exercise (self, i)->details;

      pt_json_begin_object (out, NULL, PT_JSON_SPACED);
      for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
        if (details[d] != NULL)
          pt_json_add_string (out, pt_student_detail_to_string (d), details[d]);
      pt_json_end (out);
    }
  pt_json_end (out);
}

static void
write_solutions (const PtHomework *self, PtJsonWriter *out)
{
  pt_json_begin_array (out, keys[SOLUTIONS], PT_JSON_LINES);
  for (guint i = 0; i < self->exercises->len; i++)
    pt_solution_write (pt_homework_get_exercise (self, i)->best, out, NULL);
  pt_json_end (out);
}

GBytes *
pt_homework_key_write (const PtHomework *self)
{
  const PtAssignment *assignment = self->assignment;
  g_autoptr (PtJsonWriter) out = pt_json_writer_new ();

  pt_json_begin_object (out, NULL, PT_JSON_SPACED);
  pt_json_add_string (out, keys[FORMAT], KEY_FORMAT);
  pt_json_add_int (out, keys[VERSION], assignment->is_classic ? 1 : 2);
  pt_json_add_int (out, keys[SEED], assignment->seed);
  if (!assignment->is_classic || assignment->title != NULL || assignment->instructions != NULL)
    pt_assignment_write (assignment, out, keys[ASSIGNMENT]);
  pt_json_begin_array (out, keys[TASKS], PT_JSON_LINES);
  for (guint i = 0; i < self->exercises->len; i++)
    pt_contents_write_at (pt_homework_get_exercise (self, i)->solution, out, NULL);
  pt_json_end (out);
  if (!stems_follow_from_names (self))
    write_stems (self, out);
  if (has_details (self))
    write_details (self, out);
  if (!assignment->is_classic)
    write_solutions (self, out);
  pt_json_end (out);
  return pt_json_writer_finish (out);
}

static void
read_exercises (PtHomework *self, PtJsonReader *reader)
{
  g_autoptr (GHashTable) stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; pt_json_reader_next_item (reader, i); i++)
    {
      g_autoptr (PtContents) solution = pt_contents_read_at (reader);
      PtHomeworkExercise exercise = { 0 };

      if (solution->variant == NULL || solution->graph->serial_ticks == 0 ||
          (solution->challenge == NULL) != self->assignment->is_classic)
        pt_json_reader_fail (reader, PT_ERROR_INVALID,
                             _ ("this document is not a homework exercise"));
      if (reader->error != NULL)
        return;
      if (solution->positions == NULL)
        {
          g_autofree PtPoint *points = pt_layout_circle (solution->graph, NULL);

          pt_contents_set_positions (solution, points);
        }
      exercise.stem = pt_homework_dup_stem (solution->student, stems);
      exercise.solution = g_steal_pointer (&solution);
      pt_homework_take_exercise (self, &exercise);
    }
}

/* A list that was not kept in step with the exercises, by whoever edited the key, is ignored. */
static void
read_stems (PtHomework *self, PtJsonReader *reader)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) stems = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; pt_json_reader_next_item (reader, i); i++)
    {
      g_ptr_array_add (stems, pt_json_reader_read_string (reader));
      if (!pt_homework_take_stem (stems->pdata[i], taken))
        pt_json_reader_fail (reader, PT_ERROR_INVALID,
                             _ ("this cannot be the name of a student’s file"));
    }
  for (guint i = 0; stems->len == self->exercises->len && i < stems->len; i++)
    {
      PtHomeworkExercise *exercise = &g_array_index (self->exercises, PtHomeworkExercise, i);

      g_free (exercise->stem);
      exercise->stem = g_steal_pointer (&stems->pdata[i]);
    }
}

/* Unlike stems, these are never ignored: a mark must not go to another student's id. */
static PtHomeworkExercise *
next_in_step (PtHomework *self, PtJsonReader *reader, guint index)
{
  if (pt_json_reader_next_item (reader, index) != (index < self->exercises->len))
    pt_json_reader_fail (reader, PT_ERROR_INVALID,
                         _ ("this list must have one item for each exercise"));
  return reader->error == NULL && index < self->exercises->len
             ? &g_array_index (self->exercises, PtHomeworkExercise, index)
             : NULL;
}

static void
read_details (PtHomework *self, PtJsonReader *reader)
{
  const char *words[PT_STUDENT_N_DETAILS + 1] = { 0 };
  PtHomeworkExercise *exercise;

  for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
    words[d] = pt_student_detail_to_string (d);
  for (guint i = 0; (exercise = next_in_step (self, reader, i)) != NULL; i++)
    {
      const char *values[PT_STUDENT_N_DETAILS] = { 0 }, *end;

      pt_json_reader_find_members (reader, words, values);
      end = reader->at;
      for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
        if (pt_json_reader_seek (reader, values[d]))
          exercise->details[d] = pt_json_reader_read_string (reader);
      reader->at = end;
    }
}

static void
read_solutions (PtHomework *self, PtJsonReader *reader)
{
  PtHomeworkExercise *exercise;

  for (guint i = 0; (exercise = next_in_step (self, reader, i)) != NULL; i++)
    exercise->best = pt_solution_read (reader, exercise->solution);
}

static void
read_members (PtHomework *self, PtJsonReader *reader, const char **values)
{
  PtAssignment *assignment = self->assignment;
  double number;

  pt_json_reader_seek_required (reader, values[VERSION], keys[VERSION]);
  if (pt_json_reader_read_number (reader) > KEY_VERSION)
    pt_json_reader_fail (reader, PT_ERROR_UNSUPPORTED, _ ("this key is from a newer Partita"));
  pt_json_reader_seek_required (reader, values[SEED], keys[SEED]);
  number = pt_json_reader_read_number (reader);
  assignment->seed = (guint32) CLAMP (number, 0, G_MAXUINT32);
  if (pt_json_reader_seek (reader, values[ASSIGNMENT]))
    pt_assignment_read (assignment, reader);

  pt_json_reader_seek_required (reader, values[TASKS], keys[TASKS]);
  read_exercises (self, reader);
  if (assignment->is_classic && self->exercises->len > 0)
    assignment->size = CLAMP (pt_homework_get_exercise (self, 0)->solution->graph->n_vertices,
                              PT_HOMEWORK_MIN_SIZE, PT_HOMEWORK_MAX_SIZE);
  if (pt_json_reader_seek (reader, values[STEMS]))
    read_stems (self, reader);
  if (pt_json_reader_seek (reader, values[STUDENTS]))
    read_details (self, reader);
  if (!assignment->is_classic &&
      pt_json_reader_seek_required (reader, values[SOLUTIONS], keys[SOLUTIONS]))
    read_solutions (self, reader);
}

PtHomework *
pt_homework_key_read (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (PtAssignment) classic = pt_assignment_new (0);
  g_autoptr (PtHomework) self = pt_homework_new (classic);
  g_auto (PtJsonReader) reader = { 0 };
  const char *values[N_KEYS] = { 0 };

  pt_json_reader_init (&reader, bytes, name);
  pt_json_reader_find_members (&reader, keys, values);
  if (!pt_json_reader_holds_string (&reader, values[FORMAT], KEY_FORMAT))
    {
      pt_error_at (error, PT_ERROR_UNSUPPORTED, name, 0, _ ("this is not the key of a homework"));
      return NULL;
    }
  read_members (self, &reader, values);
  if (reader.error == NULL)
    return g_steal_pointer (&self);
  g_propagate_error (error, g_steal_pointer (&reader.error));
  return NULL;
}

PtHomework *
pt_homework_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) key = g_file_query_file_type (file, 0, cancellable) == G_FILE_TYPE_DIRECTORY
                              ? g_file_get_child (file, PT_HOMEWORK_KEY_NAME)
                              : g_object_ref (file);
  g_autofree char *name = pt_file_dup_name (key);
  g_autoptr (GBytes) bytes = pt_file_load (key, name, cancellable, error);

  return bytes != NULL ? pt_homework_key_read (bytes, name, error) : NULL;
}

gboolean
pt_homework_recall (GFile *folder, PtHomework **earlier, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = g_file_get_child (folder, PT_HOMEWORK_KEY_NAME);
  gboolean exists = g_file_query_exists (file, NULL);

  *earlier = exists ? pt_homework_load (file, cancellable, error) : NULL;
  return !exists || *earlier != NULL;
}
