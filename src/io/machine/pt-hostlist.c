/* Slurm's lists of names: "tux[0-3,12],rack[1-2]n[01-04]". */

#include "base/pt-i18n.h"
#include "io/machine/pt-topology-file.h"
#include "io/machine/pt-topology-reader.h"

#define MAX_DIGITS 18
#define MAX_PATTERN 255

typedef struct
{
  guint64 first, last;
  int width; /* Of the first, whose leading zeros pad them all. */
} Range;

static gboolean
take_number (const char **text, guint64 *value, int *width)
{
  gsize n_digits = strspn (*text, "0123456789");

  *value = g_ascii_strtoull (*text, NULL, 10);
  *width = (int) MIN (n_digits, MAX_DIGITS);
  *text += n_digits;
  return n_digits > 0 && n_digits <= MAX_DIGITS;
}

/* Reads the ranges of a bracket into @ranges, moving @text from its "[" to past its "]". */
static gboolean
take_bracket (const char **text, GArray *ranges)
{
  do
    {
      Range range;
      int last_width;

      ++*text;
      if (!take_number (text, &range.first, &range.width))
        return FALSE;
      range.last = range.first;
      if (**text == '-')
        {
          ++*text;
          if (!take_number (text, &range.last, &last_width) || range.last < range.first)
            return FALSE;
        }
      g_array_append_val (ranges, range);
    }
  while (**text == ',');
  return *(*text)++ == ']';
}

static double
count_numbers (const GArray *ranges)
{
  double count = 0;

  for (guint r = 0; r < ranges->len; r++)
    count += (double) (g_array_index (ranges, Range, r).last -
                       g_array_index (ranges, Range, r).first + 1);
  return count;
}

/* Returns: (transfer full): each of @stems followed by @letters and each number of @ranges, or by
 * @letters alone if there is no range. */
static GPtrArray *
extend (const GPtrArray *stems, const char *letters, const GArray *ranges)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint s = 0; s < stems->len; s++)
    {
      const char *stem = g_ptr_array_index (stems, s);

      if (ranges->len == 0)
        g_ptr_array_add (names, g_strconcat (stem, letters, NULL));
      for (guint r = 0; r < ranges->len; r++)
        {
          const Range *range = &g_array_index (ranges, Range, r);

          for (guint64 i = range->first; i <= range->last; i++)
            g_ptr_array_add (names, g_strdup_printf ("%s%s%0*" G_GUINT64_FORMAT, stem, letters,
                                                     range->width, i));
        }
    }
  return names;
}

/* Expands the name at @text, and moves past it.
 *
 * Returns: (transfer full): what it stands for, or NULL with @error set. */
static GPtrArray *
take_pattern (const PtTopologyReader *reader, const char **text, guint room, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  const char *start = *text;

  g_ptr_array_add (names, g_strdup (""));
  while (**text != '\0' && **text != ',')
    {
      g_autofree char *letters = g_strndup (*text, strcspn (*text, ",["));
      g_autoptr (GArray) ranges = g_array_new (FALSE, FALSE, sizeof (Range));
      g_autoptr (GPtrArray) stems = g_steal_pointer (&names);

      *text += strlen (letters);
      if (**text == '[' && !take_bracket (text, ranges))
        pt_topology_reader_fail (reader, error,
                                 _ ("Expected rising ranges like “[0-3,12]” in “%s”"), start);
      else if (strlen (g_ptr_array_index (stems, 0)) + strlen (letters) > MAX_PATTERN)
        pt_topology_reader_fail (reader, error, _ ("A name is too long"));
      else if (MAX (count_numbers (ranges), 1) * stems->len > room)
        pt_topology_reader_fail_too_many (reader, error);
      else
        names = extend (stems, letters, ranges);

      if (names == NULL)
        return NULL;
    }
  return g_steal_pointer (&names);
}

gboolean
pt_hostlist_expand (const PtTopologyReader *reader,
                    const char *list,
                    guint room,
                    GPtrArray *names,
                    GError **error)
{
  do
    {
      g_autoptr (GPtrArray) found = take_pattern (reader, &list, room, error);

      if (found == NULL)
        return FALSE;
      if (found->len > room)
        return pt_topology_reader_fail_too_many (reader, error);
      room -= found->len;
      g_ptr_array_extend_and_steal (names, g_steal_pointer (&found));
    }
  while (*list++ == ',');
  return TRUE;
}
