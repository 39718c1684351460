#include "teach/homework/marking/pt-marks-file.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "teach/homework/marking/pt-answer-line.h"
#include "text/pt-decode.h"
#include "text/pt-file.h"
#include "text/pt-scanner.h"

#define FORMAT "partita-homework-marks"
#define VERSION 1
#define FILE_NAME "marks.json"

const char *
pt_rule_case_to_string (guint index)
{
  return index == PT_RULE_UNTOUCHED ? "untouched" : pt_grade_to_string (index);
}

const char *
pt_rule_case_get_title (guint index)
{
  return index == PT_RULE_UNTOUCHED ? C_ ("homework", "Untouched") : pt_grade_get_title (index);
}

gboolean
pt_rule_case_applies (guint index, const PtAssignment *assignment)
{
  PtChallengeKind kind = assignment->is_classic ? PT_CHALLENGE_FEWEST : assignment->kind;
  gboolean has_target = pt_challenge_kind_has_limit (kind);

  switch (index)
    {
    case PT_GRADE_FEWEST:
    case PT_GRADE_TOO_MANY:
      return kind == PT_CHALLENGE_FEWEST;
    case PT_GRADE_MISSES_TARGET:
      return has_target;
    case PT_GRADE_NOT_BEST:
      return !has_target && kind != PT_CHALLENGE_USE;
    case PT_GRADE_WRONG_ANSWER:
      return !has_target || assignment->machine != NULL;
    default:
      return TRUE;
    }
}

guint32
pt_rule_find_case (const char *word)
{
  for (guint i = 0; i < PT_RULE_N_CASES; i++)
    if (g_ascii_strcasecmp (word, pt_rule_case_to_string (i)) == 0)
      return i;
  return PT_NONE;
}

static gboolean
parse_points (const char *text, double *points, GError **error)
{
  if (pt_number_parse (text, -1, TRUE, points) && *points >= 0 && *points <= PT_MAX_POINTS)
    return TRUE;
  return pt_refuse (error, _ ("Points are a number from 0 to %s."),
                    pt_number_show_count (PT_MAX_POINTS).text);
}

static gboolean
check_text (const PtRecordEdit *self, const PtHomework *homework, GError **error)
{
  int most = self->field == PT_RECORD_COMMENT ? PT_MAX_COMMENT : PT_MAX_TYPED_ANSWER;
  g_autoptr (PtMark) mark = NULL;

  if (g_utf8_strlen (self->text, -1) > most)
    {
      g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
                   _ ("The text is above the limit of %d characters."), most);
      return FALSE;
    }
  if (self->field == PT_RECORD_COMMENT)
    return TRUE;
  mark = pt_mark_new_typed (homework, self->index, self->text, error);
  return mark != NULL;
}

PtRecordEdit *
pt_record_edit_new (const PtHomework *homework,
                    PtRecordField field,
                    guint index,
                    const char *text,
                    GError **error)
{
  g_autoptr (PtRecordEdit) self = g_atomic_rc_box_new0 (PtRecordEdit);

  *self = (PtRecordEdit){ field, index, NULL, g_strstrip (g_utf8_make_valid (text, -1)), NAN };
  if (field != PT_RECORD_RULE)
    self->solution = pt_contents_ref (pt_homework_get_exercise (homework, index)->solution);
  if (*self->text == '\0')
    g_clear_pointer (&self->text, g_free);
  else if (field <= PT_RECORD_POINTS ? !parse_points (self->text, &self->points, error)
                                     : !check_text (self, homework, error))
    return NULL;
  return g_steal_pointer (&self);
}

PtRecordEdit *
pt_record_edit_ref (const PtRecordEdit *self)
{
  return g_atomic_rc_box_acquire ((PtRecordEdit *) self);
}

static void
clear_edit (gpointer data)
{
  PtRecordEdit *self = data;

  g_clear_pointer (&self->solution, pt_contents_unref);
  g_free (self->text);
}

void
pt_record_edit_unref (PtRecordEdit *self)
{
  g_atomic_rc_box_release_full (self, clear_edit);
}

static void
record_free (gpointer data)
{
  PtRecord *record = data;

  g_free (record->variant);
  g_free (record->student);
  g_free (record->comment);
  g_free (record->answer);
  g_free (record);
}

/* Returns: (transfer full): the default rule, and no student. */
static PtMarksFile *
new_default (void)
{
  PtMarksFile *self = g_new (PtMarksFile, 1);

  *self = (PtMarksFile){
    .rule = {
      [PT_GRADE_OPTIMAL] = 10,
      [PT_GRADE_FEWEST] = 8,
      [PT_GRADE_TOO_MANY] = 5,
      [PT_GRADE_NOT_BEST] = 5,
      [PT_GRADE_MISSES_TARGET] = 2,
      [PT_GRADE_UNREADABLE] = NAN,
      [PT_GRADE_NOT_RETURNED] = NAN,
    },
    .list = g_ptr_array_new_with_free_func (record_free),
    .by_variant = g_hash_table_new (g_str_hash, g_str_equal),
  };
  return self;
}

void
pt_marks_file_free (PtMarksFile *self)
{
  g_hash_table_unref (self->by_variant);
  g_ptr_array_unref (self->list);
  g_free (self);
}

const PtRecord *
pt_marks_file_get (const PtMarksFile *self, const char *variant)
{
  static const PtRecord empty = { .points = NAN };
  const PtRecord *record = g_hash_table_lookup (self->by_variant, variant);

  return record != NULL ? record : &empty;
}

static PtRecord *
ensure_record (PtMarksFile *self, const char *variant)
{
  PtRecord *record = g_hash_table_lookup (self->by_variant, variant);

  if (record != NULL)
    return record;
  record = g_new (PtRecord, 1);
  *record = (PtRecord){ g_strdup (variant), .points = NAN };
  g_ptr_array_add (self->list, record);
  g_hash_table_insert (self->by_variant, record->variant, record);
  return record;
}

static void
set_text (char **place, const char *text)
{
  g_free (*place);
  *place = g_strdup (text);
}

void
pt_marks_file_apply (PtMarksFile *self, const PtRecordEdit *edit)
{
  PtRecord *record;

  if (edit->field == PT_RECORD_RULE)
    {
      self->rule[edit->index] = edit->points;
      return;
    }
  record = ensure_record (self, edit->solution->variant);
  set_text (&record->student, edit->solution->student);
  if (edit->field == PT_RECORD_POINTS)
    record->points = edit->points;
  else
    set_text (edit->field == PT_RECORD_COMMENT ? &record->comment : &record->answer, edit->text);
}

static void
write_record (const PtRecord *record, PtJsonWriter *out)
{
  if (isnan (record->points) && record->comment == NULL && record->answer == NULL)
    return;
  pt_json_begin_object (out, NULL, PT_JSON_SPACED);
  pt_json_add_string (out, "variant", record->variant);
  pt_json_add_string (out, "student", record->student);
  if (!isnan (record->points))
    pt_json_add_number (out, "points", record->points);
  if (record->comment != NULL)
    pt_json_add_string (out, "comment", record->comment);
  if (record->answer != NULL)
    pt_json_add_string (out, "answer", record->answer);
  pt_json_end (out);
}

GBytes *
pt_marks_file_write (const PtMarksFile *self)
{
  g_autoptr (PtJsonWriter) out = pt_json_writer_new ();

  pt_json_begin_object (out, NULL, PT_JSON_LINES);
  pt_json_add_string (out, "format", FORMAT);
  pt_json_add_int (out, "version", VERSION);
  pt_json_begin_object (out, "rule", PT_JSON_LINES);
  for (guint i = 0; i < PT_RULE_N_CASES; i++)
    pt_json_add_number (out, pt_rule_case_to_string (i), self->rule[i]);
  pt_json_end (out);
  pt_json_begin_array (out, "students", PT_JSON_LINES);
  for (guint i = 0; i < self->list->len; i++)
    write_record (self->list->pdata[i], out);
  pt_json_end (out);
  pt_json_end (out);
  return pt_json_writer_finish (out);
}

/* Returns: whether null comes next, which it then steps over. */
static gboolean
skip_null (PtJsonReader *reader)
{
  const char *at = pt_json_reader_peek (reader) == 'n' ? reader->at : NULL;

  if (at != NULL && !g_str_equal (pt_json_reader_read_word (reader), "null"))
    reader->at = at;
  return at != NULL && reader->at != at;
}

static double
read_points (PtJsonReader *reader)
{
  double points = skip_null (reader) ? NAN : pt_json_reader_read_number (reader);

  if (points < 0 || points > PT_MAX_POINTS)
    pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("Points are a number from 0 to %s."),
                         pt_number_show_count (PT_MAX_POINTS).text);
  return points;
}

static void
read_text (PtJsonReader *reader, char **place)
{
  g_free (*place);
  *place = skip_null (reader) ? NULL : pt_json_reader_read_string (reader);
}

/* What is not understood would be lost when the file is written again, so it is refused. */
static void
refuse_member (PtJsonReader *reader, const char *key)
{
  g_autofree char *copy = g_strdup (key);

  pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("“%s” has no meaning here"), copy);
}

static void
read_rule (PtMarksFile *self, PtJsonReader *reader)
{
  const char *key;

  for (guint i = 0; (key = pt_json_reader_next_member (reader, i)) != NULL; i++)
    {
      guint32 index = pt_rule_find_case (key);

      if (index != PT_NONE)
        self->rule[index] = read_points (reader);
      else
        refuse_member (reader, key);
    }
}

static void
read_record (PtMarksFile *self, PtJsonReader *reader)
{
  PtRecord *record = g_new (PtRecord, 1);
  const char *key;

  *record = (PtRecord){ .points = NAN };
  g_ptr_array_add (self->list, record);
  for (guint i = 0; (key = pt_json_reader_next_member (reader, i)) != NULL; i++)
    if (g_str_equal (key, "variant"))
      read_text (reader, &record->variant);
    else if (g_str_equal (key, "student"))
      read_text (reader, &record->student);
    else if (g_str_equal (key, "points"))
      record->points = read_points (reader);
    else if (g_str_equal (key, "comment"))
      read_text (reader, &record->comment);
    else if (g_str_equal (key, "answer"))
      read_text (reader, &record->answer);
    else
      refuse_member (reader, key);

  if (record->variant == NULL || !g_hash_table_insert (self->by_variant, record->variant, record))
    pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("each student needs a variant of their own"));
  else if (strspn (record->variant, PT_VARIANT_LETTERS) != PT_VARIANT_LENGTH ||
           record->variant[PT_VARIANT_LENGTH] != '\0')
    pt_json_reader_fail (reader, PT_ERROR_INVALID, _ ("“%s” is not a variant as the key spells it"),
                         pt_word_show (pt_word (record->variant)).text);
}

static void
read_members (PtMarksFile *self, PtJsonReader *reader)
{
  const char *key;

  for (guint i = 0; (key = pt_json_reader_next_member (reader, i)) != NULL; i++)
    if (g_str_equal (key, "rule"))
      read_rule (self, reader);
    else if (g_str_equal (key, "students"))
      for (guint j = 0; pt_json_reader_next_item (reader, j); j++)
        read_record (self, reader);
    else if (g_str_equal (key, "format") || g_str_equal (key, "version"))
      pt_json_reader_skip (reader);
    else
      refuse_member (reader, key);
}

PtMarksFile *
pt_marks_file_read (GBytes *bytes, const char *name, GError **error)
{
  static const char *const keys[] = { "format", "version", NULL };
  g_autoptr (GBytes) text = pt_decode_by_mark (bytes, name, error);
  g_autoptr (PtMarksFile) self = new_default ();
  g_auto (PtJsonReader) reader = { 0 };
  const char *values[2] = { 0 };

  if (text == NULL)
    return NULL;
  pt_json_reader_init (&reader, text, name);
  pt_json_reader_find_members (&reader, keys, values);
  if (reader.error == NULL && !pt_json_reader_holds_string (&reader, values[0], FORMAT))
    {
      pt_error_at (error, PT_ERROR_UNSUPPORTED, name, 0,
                   _ ("this is not Partita’s file of marks; give it another name"));
      return NULL;
    }
  pt_json_reader_seek_required (&reader, values[1], keys[1]);
  if (pt_json_reader_read_number (&reader) > VERSION)
    pt_json_reader_fail (&reader, PT_ERROR_UNSUPPORTED, _ ("these marks are from a newer Partita"));
  if (reader.error == NULL)
    reader.at = reader.start;
  read_members (self, &reader);

  if (reader.error == NULL)
    return g_steal_pointer (&self);
  g_propagate_error (error, g_steal_pointer (&reader.error));
  return NULL;
}

GFile *
pt_marks_file_locate (GFile *key)
{
  g_autoptr (GFile) folder = g_file_get_parent (key);
  g_autofree char *name = g_file_get_basename (key);
  g_autofree char *stem = pt_file_name_dup_stem (name);
  g_autofree char *own = g_strconcat (stem, "." FILE_NAME, NULL);

  if (folder == NULL || g_file_query_file_type (key, 0, NULL) == G_FILE_TYPE_DIRECTORY)
    return g_file_get_child (key, FILE_NAME);
  return g_file_get_child (folder, g_str_equal (name, PT_HOMEWORK_KEY_NAME) ? FILE_NAME : own);
}

PtMarksFile *
pt_marks_file_load (GFile *file, const GPtrArray *edits, GError **error)
{
  g_autofree char *name = pt_file_dup_name (file);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) bytes = pt_file_load (file, name, NULL, &failure);
  PtMarksFile *self = NULL;

  if (bytes != NULL)
    self = pt_marks_file_read (bytes, name, error);
  else if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    self = new_default ();
  else
    g_propagate_error (error, g_steal_pointer (&failure));
  for (guint i = 0; self != NULL && edits != NULL && i < edits->len; i++)
    pt_marks_file_apply (self, edits->pdata[i]);
  return self;
}
