/* Course systems respell a name: Moodle makes "Seán ODalby_4104_assignsubmission_file" of "Seán
 * O'Dalby", and Canvas "odalbyseán_LATE_504_88004_…". So names are compared by their letters and
 * digits alone, without case or accents, and in each rotation of their words. A name matches only a
 * run of whole words of a path, so "Ada Quill" is not found in "Ada Quillon". */

#include "teach/homework/marking/pt-owners.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "teach/homework/marking/pt-answer-line.h"

#define MAX_LENGTH 1024U   /* Of a path, in bytes. The rest is not searched. */
#define MAX_WORDS 64U      /* Likewise. */
#define MAX_NAME_WORDS 12U /* Of a run. */
#define MIN_LONE_ID 5      /* A shorter number in a path may mean anything. */

/* Each table gives a GArray of students for a key that join_words() has made. */
struct _PtOwners
{
  const PtHomework *homework;
  GHashTable *names;
  GHashTable *rotated_names;
  GHashTable *details;
};

typedef struct
{
  const GArray *students; /* NULL if there is no match. */
  guint start;            /* Its first word. */
} Match;

/* Returns: (transfer full): the words of @text, and an empty one for each slash. */
static GPtrArray *
split_words (const char *text)
{
  g_autofree char *start = g_utf8_make_valid (text, (gssize) MIN (strlen (text), MAX_LENGTH));
  g_autofree char *lower = g_utf8_casefold (start, -1);
  g_autofree char *plain = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  g_autoptr (GString) word = g_string_new (NULL);
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (const char *at = plain; words->len < MAX_WORDS; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (g_unichar_isalnum (c) || g_unichar_type (c) == G_UNICODE_SPACING_MARK)
        g_string_append_unichar (word, c);
      else if (!g_unichar_ismark (c) && word->len > 0)
        {
          g_ptr_array_add (words, g_strdup (word->str));
          g_string_truncate (word, 0);
        }
      if (c == '/')
        g_ptr_array_add (words, g_strdup (""));
      if (c == 0)
        break;
    }
  return words;
}

/* Numbers stay apart, or "Student 1 (2)" would be "Student 12". */
static void
append_word (GString *key, const char *word)
{
  if (key->len > 0 && g_ascii_isdigit (key->str[key->len - 1]) && g_ascii_isdigit (*word))
    g_string_append_c (key, ' ');
  g_string_append (key, word);
}

/* Returns: (transfer full): all @words as one key, from the @first round to the one before it. */
static char *
join_words (const GPtrArray *words, guint first)
{
  GString *key = g_string_new (NULL);

  for (guint i = 0; i < words->len; i++)
    append_word (key, words->pdata[(first + i) % words->len]);
  return g_string_free (key, FALSE);
}

static char *
dup_key (const char *text)
{
  g_autoptr (GPtrArray) words = split_words (text);

  return join_words (words, 0);
}

/* Takes @key. */
static void
add_student (GHashTable *table, char *key, guint32 student)
{
  GArray *students = g_hash_table_lookup (table, key);

  if (students == NULL)
    {
      students = g_array_new (FALSE, FALSE, sizeof (guint32));
      g_hash_table_insert (table, g_strdup (key), students);
    }
  if (students->len == 0 || g_array_index (students, guint32, students->len - 1) != student)
    g_array_append_val (students, student);
  g_free (key);
}

static GHashTable *
table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
}

PtOwners *
pt_owners_new (const PtHomework *homework)
{
  PtOwners *self = g_new (PtOwners, 1);

  *self = (PtOwners){ homework, table_new (), table_new (), table_new () };
  for (guint i = 0; i < homework->exercises->len; i++)
    {
      const PtHomeworkExercise *exercise = pt_homework_get_exercise (homework, i);
      g_autoptr (GPtrArray) words = split_words (exercise->solution->student);

      add_student (self->names, dup_key (exercise->stem), i);
      for (guint first = 0; first < words->len; first++)
        add_student (first == 0 ? self->names : self->rotated_names, join_words (words, first), i);
      for (PtStudentDetail detail = 0; detail < PT_STUDENT_N_DETAILS; detail++)
        if (detail != PT_STUDENT_SECTION && exercise->details[detail] != NULL)
          add_student (self->details, dup_key (exercise->details[detail]), i);
    }
  return self;
}

void
pt_owners_free (PtOwners *self)
{
  g_hash_table_unref (self->names);
  g_hash_table_unref (self->rotated_names);
  g_hash_table_unref (self->details);
  g_free (self);
}

static const GArray *
find_name (const PtOwners *self, const char *key)
{
  const GArray *students = g_hash_table_lookup (self->names, key);

  return students != NULL ? students : g_hash_table_lookup (self->rotated_names, key);
}

static const GArray *
find_detail (const PtOwners *self, const char *key)
{
  return strlen (key) >= MIN_LONE_ID ? g_hash_table_lookup (self->details, key) : NULL;
}

/* Returns: the first run of words in @path that @find knows; of those that begin together, the
 * longest. Two words may also be swapped, as in a Chinese name that the list has as one. */
static Match
match_path (const PtOwners *self,
            const char *path,
            const GArray *(*find) (const PtOwners *self, const char *key))
{
  g_autoptr (GPtrArray) words = split_words (path);
  g_autoptr (GString) key = g_string_new (NULL);
  char **word = (char **) words->pdata;
  Match match = { NULL, G_MAXUINT };

  for (guint start = 0; start < words->len && match.students == NULL; start++)
    {
      g_string_truncate (key, 0);
      for (guint i = start; i < MIN (words->len, start + MAX_NAME_WORDS) && *word[i] != '\0'; i++)
        {
          const GArray *students;

          append_word (key, word[i]);
          students = find (self, key->str);
          if (students == NULL && i == start + 1 && g_unichar_iswide (g_utf8_get_char (word[i])))
            {
              g_autofree char *swapped = g_strconcat (word[i], word[start], NULL);

              students = find (self, swapped);
            }
          if (students != NULL)
            match = (Match){ students, start };
        }
    }
  return match;
}

/* Canvas calls a file NAME_[LATE_]USER_FILE_ORIGINAL, and a text entry NAME_[LATE_]USER_text. */
static guint32
find_canvas_id (const PtOwners *self, const char *path)
{
  static GRegex *pattern;
  g_autoptr (GMatchInfo) info = NULL;
  g_autofree char *id = NULL;
  const GArray *students;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (&pattern, g_regex_new ("(?:^|/)[^/_ ]*+_(?:(?i)late_)?([0-9]++)_"
                                              "(?:[0-9]++_|text\\.|link\\.)|assignsubmission",
                                              0, 0, NULL));
  if (!g_regex_match (pattern, path, 0, &info) || (id = g_match_info_fetch (info, 1)) == NULL)
    return PT_NONE;
  students = g_hash_table_lookup (self->details, id);
  for (guint i = 0; students != NULL && i < students->len; i++)
    {
      guint32 student = g_array_index (students, guint32, i);

      if (!g_strcmp0 (id,
                      pt_homework_get_exercise (self->homework, student)->details[PT_STUDENT_ID]))
        return student;
    }
  return PT_NONE;
}

static const char *
get_name (const PtOwners *self, guint student)
{
  return pt_homework_get_exercise (self->homework, student)->solution->student;
}

/* Returns: the one of @students who is meant, if the file has the variant of @claimed. */
static guint32
choose (const PtOwners *self, const GArray *students, guint32 claimed)
{
  for (guint i = 0; claimed != PT_NONE && i < students->len; i++)
    if (g_str_equal (get_name (self, g_array_index (students, guint32, i)),
                     get_name (self, claimed)))
      return claimed;
  return g_array_index (students, guint32, 0);
}

guint32
pt_owners_find (const PtOwners *self, const char *path, const char *student, const char *variant)
{
  guint32 claimed = variant != NULL ? pt_homework_find_variant (self->homework, variant) : PT_NONE;
  guint32 by_id = find_canvas_id (self, path);
  const GArray *students = match_path (self, path, find_name).students;

  if (by_id != PT_NONE)
    return by_id;
  if (students == NULL && student != NULL)
    {
      g_autofree char *key = dup_key (student);

      students = *key != '\0' ? g_hash_table_lookup (self->names, key) : NULL;
    }
  if (students == NULL && claimed == PT_NONE)
    students = match_path (self, path, find_detail).students;
  return students != NULL ? choose (self, students, claimed) : claimed;
}

gboolean
pt_owners_is_shared (const PtOwners *self, const char *path)
{
  const GArray *students = match_path (self, path, find_name).students;

  return students != NULL && students->len > 1 && find_canvas_id (self, path) == PT_NONE;
}

guint32
pt_owners_look_up (const PtOwners *self, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *upper = g_ascii_strup (valid, -1);
  g_autofree char *key = dup_key (valid);
  g_autoptr (GString) variants = g_string_new (NULL);
  guint32 found = pt_homework_find_variant (self->homework, upper);
  const GArray *students = g_hash_table_lookup (self->details, key);

  if (found != PT_NONE)
    return found;
  if (students == NULL)
    students = find_name (self, key);
  if (students == NULL)
    {
      pt_refuse (error, _ ("The key has no student “%s”."), valid);
      return PT_NONE;
    }
  if (students->len == 1)
    return g_array_index (students, guint32, 0);

  for (guint i = 0; i < students->len; i++)
    g_string_append_printf (
        variants, "%s%s", i > 0 ? ", " : "",
        pt_homework_get_exercise (self->homework, g_array_index (students, guint32, i))
            ->solution->variant);
  pt_refuse (error, _ ("Several students are “%s”. Give the variant of one: %s."), valid,
             variants->str);
  return PT_NONE;
}

guint32
pt_owners_find_mistyped (const PtOwners *self, const char *variant)
{
  guint32 found = PT_NONE;

  for (guint i = 0; i < PT_VARIANT_LENGTH && found == PT_NONE; i++)
    {
      g_autofree char *near = g_strdup (variant);

      for (const char *letter = PT_VARIANT_LETTERS; *letter != '\0' && found == PT_NONE; letter++)
        {
          near[i] = *letter;
          found = pt_homework_find_variant (self->homework, near);
        }
      if (found == PT_NONE && i > 0)
        {
          near[i] = variant[i - 1];
          near[i - 1] = variant[i];
          found = pt_homework_find_variant (self->homework, near);
        }
    }
  return found;
}

char *
pt_owners_decode_path (const PtOwners *self, const char *raw)
{
  /* What Windows puts in a ZIP archive, or in the names of files, by region. */
  static const char *const encodings[] = {
    "CP850",  "CP437",  "CP866", "GB18030", "CP852", "CP857", "CP737",  "CP775",  "CP862",
    "CP1252", "CP1251", "CP932", "CP949",   "BIG5",  "CP874", "CP1250", "CP1256", "CP1258",
  };
  Match best = { NULL, G_MAXUINT };
  char *path = NULL;

  if (g_utf8_validate (raw, -1, NULL))
    return g_strdup (raw);
  for (gsize i = 0; i < G_N_ELEMENTS (encodings) && best.start > 0; i++)
    {
      g_autofree char *text = g_convert (raw, -1, "UTF-8", encodings[i], NULL, NULL, NULL);
      Match match = text != NULL ? match_path (self, text, find_name) : best;

      if (match.start < best.start)
        {
          best = match;
          g_free (path);
          path = g_steal_pointer (&text);
        }
    }
  return path != NULL ? path : g_utf8_make_valid (raw, -1);
}

guint32
pt_homework_search (const PtHomework *homework, const char *text)
{
  for (guint i = 0; i < homework->exercises->len; i++)
    {
      const PtHomeworkExercise *exercise = pt_homework_get_exercise (homework, i);
      g_autofree char *words =
          g_strjoin (" ", exercise->solution->student, exercise->solution->variant,
                     exercise->details[PT_STUDENT_ID], NULL);

      if (g_str_match_string (text, words, TRUE))
        return i;
    }
  return PT_NONE;
}
