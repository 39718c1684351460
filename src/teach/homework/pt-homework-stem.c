/* Students' names as the names of files. */

#include "teach/homework/pt-homework-private.h"

#define MAX_STEM_SIZE 120 /* In bytes, before any number. */
#define MAX_NUMBERED_SIZE 200

char *
pt_homework_fold (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_ALL_COMPOSE);
}

/* Only what is known to be harmless is kept, so nothing is a path, an option, a hidden file or a
 * formula. */
static GString *
keep_safe (const char *student, gsize max_size)
{
  GString *stem = g_string_new (NULL);

  for (const char *at = student; *at != '\0' && stem->len < max_size; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      if (g_unichar_isalnum (letter) || (stem->len > 0 && g_unichar_ismark (letter)))
        g_string_append_unichar (stem, letter);
      else if (stem->len > 0 && strchr (" -_", stem->str[stem->len - 1]) == NULL)
        g_string_append_c (stem, letter == '-' ? '-' : (strchr (" ,.", *at) != NULL ? ' ' : '_'));
    }
  while (stem->len > 0 && strchr (" -_", stem->str[stem->len - 1]) != NULL)
    g_string_truncate (stem, stem->len - 1);
  return stem;
}

/* The value of each name in @taken is the last number that was tried after it. */
static gboolean
take (const char *stem, GHashTable *taken)
{
  g_autofree char *folded = pt_homework_fold (stem);

  return !g_hash_table_contains (taken, folded) &&
         g_hash_table_insert (taken, g_steal_pointer (&folded), GUINT_TO_POINTER (1));
}

gboolean
pt_homework_take_stem (const char *stem, GHashTable *taken)
{
  g_autoptr (GString) safe = keep_safe (stem, MAX_NUMBERED_SIZE);

  return safe->len > 0 && g_str_equal (safe->str, stem) && take (stem, taken);
}

char *
pt_homework_dup_stem (const char *student, GHashTable *taken)
{
  g_autoptr (GString) safe = keep_safe (student, MAX_STEM_SIZE);
  char *folded, *stem = NULL;
  guint number;

  /* Windows keeps these names for devices. */
  if (safe->len == 0 ||
      g_regex_match_simple ("^(con|prn|aux|nul|com\\d|lpt\\d)$", safe->str, G_REGEX_CASELESS, 0))
    g_string_prepend (safe, safe->len == 0 ? "student" : "student ");

  if (take (safe->str, taken))
    return g_strdup (safe->str);

  folded = pt_homework_fold (safe->str);
  number = GPOINTER_TO_UINT (g_hash_table_lookup (taken, folded));
  do
    {
      g_free (stem);
      stem = g_strdup_printf ("%s %u", safe->str, ++number);
    }
  while (!take (stem, taken));
  g_hash_table_insert (taken, folded, GUINT_TO_POINTER (number));
  return stem;
}
