/* The key is JSON that holds a whole document for each exercise, so marking never depends on making
 * the exercises again. */

#include "teach/homework/pt-homework-key.h"

#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "teach/homework/pt-homework-private.h"
#include "text/pt-file.h"

#define KEY_FORMAT "partita-homework-key"
#define KEY_VERSION 1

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
  pt_json_begin_array (out, "stems", PT_JSON_LINES);
  for (guint i = 0; i < self->exercises->len; i++)
    pt_json_add_string (out, NULL, pt_homework_get_exercise (self, i)->stem);
  pt_json_end (out);
}

GBytes *
pt_homework_key_write (const PtHomework *self)
{
  g_autoptr (PtJsonWriter) out = pt_json_writer_new ();

  pt_json_begin_object (out, NULL, PT_JSON_SPACED);
  pt_json_add_string (out, "format", KEY_FORMAT);
  pt_json_add_int (out, "version", KEY_VERSION);
  pt_json_add_int (out, "seed", self->seed);
  pt_json_begin_array (out, "tasks", PT_JSON_LINES);
  for (guint i = 0; i < self->exercises->len; i++)
    pt_contents_write_at (pt_homework_get_exercise (self, i)->solution, out);
  pt_json_end (out);
  if (!stems_follow_from_names (self))
    write_stems (self, out);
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

      if (solution->variant == NULL || solution->graph->serial_ticks == 0)
        pt_json_reader_fail (reader, PT_ERROR_INVALID,
                             _ ("this document is not a homework exercise"));
      if (reader->error != NULL)
        return;
      exercise.stem = pt_homework_dup_stem (solution->student, stems);
      exercise.solution = g_steal_pointer (&solution);
      g_array_append_val (self->exercises, exercise);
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

PtHomework *
pt_homework_key_read (GBytes *bytes, const char *name, GError **error)
{
  static const char *const keys[] = { "format", "version", "seed", "tasks", "stems", NULL };
  g_autoptr (PtHomework) self = pt_homework_new (0);
  g_auto (PtJsonReader) reader = { 0 };
  const char *values[5] = { 0 };
  double number;

  pt_json_reader_init (&reader, bytes, name);
  pt_json_reader_find_members (&reader, keys, values);
  if (!pt_json_reader_holds_string (&reader, values[0], KEY_FORMAT))
    {
      pt_error_at (error, PT_ERROR_UNSUPPORTED, name, 0, _ ("this is not the key of a homework"));
      return NULL;
    }

  pt_json_reader_seek_required (&reader, values[1], keys[1]);
  if (pt_json_reader_read_number (&reader) > KEY_VERSION)
    pt_json_reader_fail (&reader, PT_ERROR_UNSUPPORTED, _ ("this key is from a newer Partita"));
  pt_json_reader_seek_required (&reader, values[2], keys[2]);
  number = pt_json_reader_read_number (&reader);
  self->seed = (guint32) CLAMP (number, 0, G_MAXUINT32);
  pt_json_reader_seek_required (&reader, values[3], keys[3]);
  read_exercises (self, &reader);
  if (pt_json_reader_seek (&reader, values[4]))
    read_stems (self, &reader);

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
