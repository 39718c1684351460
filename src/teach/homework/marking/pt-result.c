#include "teach/homework/marking/pt-result.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "teach/homework/marking/pt-owners.h"

/* An untouched exercise is worse than any attempt at it. */
static guint
get_rank (const PtMark *mark)
{
  return mark->flags & PT_MARK_UNTOUCHED ? 2 * PT_GRADE_UNREADABLE + 1 : 2 * mark->grade;
}

static gboolean
is_better (const PtMark *a, const PtMark *b)
{
  if (get_rank (a) != get_rank (b))
    return get_rank (a) < get_rank (b);
  if (a->grade == PT_GRADE_TOO_MANY && a->n_groups != b->n_groups)
    return a->n_groups < b->n_groups;
  return a->tk < b->tk;
}

/* The marks file may have been edited by hand. */
static PtMark *
mark_typed (const PtHomework *homework, guint exercise, const char *text)
{
  g_autoptr (GError) error = NULL;
  PtMark *mark = pt_mark_new_typed (homework, exercise, text, &error);

  if (mark != NULL)
    return mark;
  mark = pt_mark_new (homework, exercise, NULL);
  pt_mark_set_grade (mark, PT_GRADE_UNREADABLE, "%s", error->message);
  return mark;
}

PtResult *
pt_result_new_revised (const PtResult *self, const PtHomework *homework, const PtMarksFile *records)
{
  const PtRecord *record = pt_marks_file_get (records, self->returned->solution->variant);
  PtResult *result = g_atomic_rc_box_new (PtResult);
  gboolean is_untouched;

  *result = *self;
  result->returned = pt_mark_ref (self->returned);
  result->mark = record->answer != NULL
                     ? mark_typed (homework, self->returned->exercise, record->answer)
                     : pt_mark_ref (self->returned);
  result->comment = g_strdup (record->comment);
  result->answer = g_strdup (record->answer);
  result->copied = self->copied != NULL ? pt_mark_ref (self->copied) : NULL;
  result->flags = result->mark->flags | (self->returned->flags & PT_MARK_BY_HAND) |
                  (self->copied != NULL ? PT_MARK_COPIED : 0);

  is_untouched = (result->flags & PT_MARK_UNTOUCHED) != 0;
  result->rule_points = records->rule[is_untouched ? PT_RULE_UNTOUCHED : result->mark->grade];
  if (result->flags & PT_MARK_BY_HAND &&
      (is_untouched || result->mark->grade >= PT_GRADE_UNREADABLE))
    result->rule_points = NAN;
  result->is_overridden = !isnan (record->points);
  result->points = result->is_overridden ? record->points : result->rule_points;
  return result;
}

GPtrArray *
pt_results_new (const PtHomework *homework, const PtClassMarks *marks, const PtMarksFile *records)
{
  GPtrArray *results = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_result_unref);
  PtMark **rows = (PtMark **) marks->rows->pdata;

  for (guint exercise = 0, i = 0; exercise < homework->exercises->len; exercise++)
    {
      PtResult files = { .returned = rows[i] };

      for (; i < marks->rows->len && rows[i]->exercise == exercise; i++)
        {
          if (is_better (rows[i], files.returned))
            files.returned = rows[i];
          files.n_files += rows[i]->file != NULL;
          if (rows[i]->flags & PT_MARK_COPIED)
            files.copied = rows[i];
        }
      g_ptr_array_add (results, pt_result_new_revised (&files, homework, records));
    }
  return results;
}

PtResult *
pt_result_ref (const PtResult *self)
{
  return g_atomic_rc_box_acquire ((PtResult *) self);
}

static void
clear_result (gpointer data)
{
  PtResult *self = data;

  pt_mark_unref (self->mark);
  pt_mark_unref (self->returned);
  g_clear_pointer (&self->copied, pt_mark_unref);
  g_free (self->comment);
  g_free (self->answer);
}

void
pt_result_unref (PtResult *self)
{
  g_atomic_rc_box_release_full (self, clear_result);
}

gboolean
pt_result_is_waiting (const PtResult *self)
{
  return isnan (self->points) &&
         (self->mark->grade != PT_GRADE_NOT_RETURNED || self->flags & PT_MARK_BY_HAND);
}

char *
pt_result_dup_account (const PtResult *self)
{
  const PtMark *mark = self->mark;
  GString *text = g_string_new (NULL);

  if (mark->flags & PT_MARK_UNTOUCHED)
    g_string_append (text, _ ("The exercise came back as it was handed out."));
  else if (!isnan (mark->tk))
    g_string_printf (text, "np = %.0f, Tk = %s. %s", mark->n_groups, pt_number_show (mark->tk).text,
                     mark->reason);
  else
    g_string_append (text, mark->reason);
  if (self->n_files > 1 && mark == self->returned)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("The best of %u files counts."),
                            self->n_files);
  if (self->n_files > 0 && mark != self->returned)
    g_string_append_printf (text, " %s", _ ("The typed answer counts, not the file."));
  if (self->copied != NULL && self->copied != mark && self->copied->grade == PT_GRADE_WRONG_VARIANT)
    g_string_append_printf (text, " %s: %s", self->copied->file, self->copied->reason);
  if (self->returned->by_hand != NULL)
    g_string_append_printf (text, " %s", self->returned->by_hand);
  return g_string_free (text, FALSE);
}

char *
pt_results_dup_summary (const GPtrArray *results, guint n_strays)
{
  GString *text = g_string_new (NULL);
  guint n_returned = 0, n_optimal = 0, n_waiting = 0;

  for (guint i = 0; i < results->len; i++)
    {
      const PtResult *result = results->pdata[i];

      n_returned += result->mark->grade != PT_GRADE_NOT_RETURNED || result->flags & PT_MARK_BY_HAND;
      n_optimal += result->mark->grade == PT_GRADE_OPTIMAL;
      n_waiting += pt_result_is_waiting (result);
    }
  g_string_printf (text, _ ("Returned: %u of %u. Optimal: %u. Left for you to mark: %u."),
                   n_returned, results->len, n_optimal, n_waiting);
  if (n_strays > 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Files that match no student: %u."),
                            n_strays);
  return g_string_free (text, FALSE);
}

/* Returns: (transfer full): the edit that records @line, or NULL. */
static PtRecordEdit *
record_line (const PtMarksFile *records,
             const PtHomework *homework,
             const PtOwners *owners,
             const PtAnswerLine *line,
             GError **error)
{
  guint32 owner = pt_owners_find (owners, line->lead, NULL, line->variant);
  g_autoptr (PtMark) mark = pt_mark_new (homework, owner, NULL);
  g_autofree char *text = NULL;
  const char *before;

  pt_mark_grade_line (mark, homework, line);
  if (mark->answer == NULL)
    {
      pt_refuse (error, "%s", mark->reason);
      return NULL;
    }
  text = pt_answer_line_write (line->variant, line->digits->data, line->digits->len);
  before = pt_marks_file_get (records, line->variant)->answer;
  if (before == NULL || g_str_equal (before, text))
    return pt_record_edit_new (homework, PT_RECORD_ANSWER, owner, text, error);
  pt_refuse (error, _ ("%s has another typed answer, which stays."), mark->solution->student);
  return NULL;
}

GPtrArray *
pt_marks_file_gather_lines (const PtMarksFile *records,
                            const PtHomework *homework,
                            const char *text,
                            GPtrArray *notices)
{
  GPtrArray *edits = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_record_edit_unref);
  g_autoptr (PtOwners) owners = pt_owners_new (homework);
  g_autoptr (GArray) lines = pt_homework_find_lines (homework, text);

  if (lines->len == 0)
    g_ptr_array_add (notices, g_strdup (_ ("The text holds no one-line answer.")));
  for (guint i = 0; i < lines->len; i++)
    {
      const PtAnswerLine *line = &g_array_index (lines, PtAnswerLine, i);
      g_autoptr (GError) error = NULL;
      PtRecordEdit *edit = record_line (records, homework, owners, line, &error);

      if (edit != NULL)
        g_ptr_array_add (edits, edit);
      else
        g_ptr_array_add (notices, g_strdup_printf (_ ("Line %u: %s"), line->line, error->message));
    }
  return edits;
}
