#include "teach/homework/pt-student.h"

#include "base/pt-number.h"

/* A shorter one may be just the number of a row, which changes when a student joins. */
#define LEAST_ID_LENGTH 4

/* What two students must have in common, from the surest sign to the weakest. */
typedef enum
{
  BY_NAME_AND_DETAIL,
  BY_DETAIL,
  BY_NAME,
  N_PASSES,
} Pass;

void
pt_student_clear (PtStudent *self)
{
  g_free (self->name);
  g_free (self->former_name);
  for (guint i = 0; i < PT_STUDENT_N_DETAILS; i++)
    g_free (self->details[i]);
}

GArray *
pt_students_new (void)
{
  GArray *students = g_array_new (FALSE, TRUE, sizeof (PtStudent));

  g_array_set_clear_func (students, (GDestroyNotify) pt_student_clear);
  return students;
}

const char *
pt_student_detail_to_string (PtStudentDetail detail)
{
  static const char *const words[] = { "id", "email", "sis_user_id", "login", "section" };

  return words[detail];
}

static gboolean
identifies (const PtStudent *student, PtStudentDetail detail)
{
  const char *value = student->details[detail];

  return value != NULL && detail != PT_STUDENT_SECTION &&
         (detail != PT_STUDENT_ID || student->name == NULL || strlen (value) >= LEAST_ID_LENGTH);
}

static gboolean
contradict (const PtStudent *a, const PtStudent *b)
{
  for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
    if (identifies (a, d) && identifies (b, d))
      return TRUE;
  return FALSE;
}

/* Returns: (transfer full): strings of which two students share one if they are alike in @pass. */
static GPtrArray *
dup_keys (const PtStudent *student, Pass pass)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);
  const char *name = pass != BY_DETAIL && student->name != NULL ? student->name : "";

  if (pass == BY_NAME && student->former_name != NULL)
    g_ptr_array_add (keys, g_strdup (student->former_name));
  if (pass == BY_NAME && student->name != NULL)
    g_ptr_array_add (keys, g_strdup (student->name));
  for (guint d = 0; pass != BY_NAME && d < PT_STUDENT_N_DETAILS; d++)
    if (identifies (student, d))
      {
        g_autofree char *value = g_utf8_casefold (student->details[d], -1);

        g_ptr_array_add (keys, g_strdup_printf ("%u\n%s\n%s", d, value, name));
      }
  return keys;
}

/* Returns: (transfer full): for each key, a GQueue of the students who have it. */
static GHashTable *
index_students (const GArray *students, Pass pass)
{
  GHashTable *index =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_queue_free);

  for (guint i = 0; i < students->len; i++)
    {
      PtStudent *student = &g_array_index (students, PtStudent, i);
      g_autoptr (GPtrArray) keys = dup_keys (student, pass);

      for (guint k = 0; k < keys->len; k++)
        {
          if (!g_hash_table_contains (index, keys->pdata[k]))
            g_hash_table_insert (index, g_strdup (keys->pdata[k]), g_queue_new ());
          g_queue_push_tail (g_hash_table_lookup (index, keys->pdata[k]), student);
        }
    }
  return index;
}

/* Returns: (nullable): the first in @index who is like @student and not yet in @paired. */
static const PtStudent *
pair (const PtStudent *student, Pass pass, GHashTable *index, GHashTable *paired)
{
  g_autoptr (GPtrArray) keys = dup_keys (student, pass);

  for (guint k = 0; k < keys->len; k++)
    {
      GQueue *alike = g_hash_table_lookup (index, keys->pdata[k]);

      while (alike != NULL && g_hash_table_contains (paired, g_queue_peek_head (alike)))
        g_queue_pop_head (alike);
      for (GList *link = alike != NULL ? alike->head : NULL; link != NULL; link = link->next)
        if ((pass != BY_NAME || !contradict (student, link->data)) &&
            g_hash_table_add (paired, link->data))
          return link->data;
    }
  return NULL;
}

guint32 *
pt_students_match (const GArray *listed, const GArray *known)
{
  g_autoptr (GHashTable) paired = g_hash_table_new (NULL, NULL);
  guint32 *match = g_new (guint32, listed->len);

  for (guint i = 0; i < listed->len; i++)
    match[i] = PT_NONE;
  for (Pass pass = 0; pass < N_PASSES; pass++)
    {
      g_autoptr (GHashTable) index = index_students (known, pass);

      for (guint i = 0; i < listed->len; i++)
        {
          const PtStudent *found =
              match[i] == PT_NONE
                  ? pair (&g_array_index (listed, PtStudent, i), pass, index, paired)
                  : NULL;

          if (found != NULL)
            match[i] = (guint32) (found - &g_array_index (known, PtStudent, 0));
        }
    }
  return match;
}
