#include "io/machine/pt-topology-reader.h"

#include "base/pt-i18n.h"

/* An error may quote the input, and a line may be megabytes long. */
#define MAX_CAUSE 240

gboolean
pt_topology_reader_fail (const PtTopologyReader *self, GError **error, const char *format, ...)
{
  g_autofree char *cause = NULL;
  gboolean is_long;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  is_long = g_utf8_strlen (cause, -1) > MAX_CAUSE;
  if (is_long)
    *g_utf8_offset_to_pointer (cause, MAX_CAUSE) = '\0';
  return pt_error_at (error, PT_ERROR_INVALID, self->file_name, self->line, "%s%s", cause,
                      is_long ? "…" : "");
}

gboolean
pt_topology_reader_pass_on (const PtTopologyReader *self, GError *cause, GError **error)
{
  pt_topology_reader_fail (self, error, "%s", cause->message);
  if (error != NULL)
    (*error)->code = cause->code;
  g_error_free (cause);
  return FALSE;
}

gboolean
pt_topology_reader_fail_too_many (const PtTopologyReader *self, GError **error)
{
  return pt_error_at (error, PT_ERROR_TOO_LARGE, self->file_name, self->line,
                      _ ("There are too many processes: the limit is %u"), PT_MAX_RANKS);
}

gboolean
pt_topology_reader_fail_too_deep (const PtTopologyReader *self, GError **error)
{
  return pt_error_at (error, PT_ERROR_TOO_LARGE, self->file_name, self->line,
                      _ ("The path has too many parts: the limit is %u"), PT_MAX_PATH);
}

const char *
pt_word_get_value (const char *word, const char *key)
{
  gsize length = strlen (key);

  return g_ascii_strncasecmp (word, key, length) == 0 && word[length] == '=' ? word + length + 1
                                                                             : NULL;
}

/* Appends the next line to @statement, less its comment, which may be in any encoding. */
static void
take_line (PtTopologyReader *self, GString *statement)
{
  gboolean in_comment = FALSE;

  for (; self->text < self->end && *self->text != '\n' && *self->text != '\r'; self->text++)
    {
      in_comment |= *self->text == '#';
      if (!in_comment)
        g_string_append_c (statement, *self->text);
    }
  if (self->end - self->text > 1 && self->text[0] == '\r' && self->text[1] == '\n')
    self->text++;
  if (self->text < self->end)
    self->text++;
  self->n_lines++;

  while (statement->len > 0 && g_ascii_isspace (statement->str[statement->len - 1]))
    g_string_truncate (statement, statement->len - 1);
}

/* Returns: (transfer full) (nullable): the words of @statement, without quotation marks. Spaces
 * round "=" and after "," divide nothing. */
static GStrv
split_words (const char *statement)
{
  g_autoptr (GString) spaced = g_string_new (NULL);
  gboolean after_space = FALSE;

  for (const char *p = statement; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isspace (c))
        after_space = TRUE;
      else if (c != '"')
        {
          if (after_space && spaced->len > 0 && c != '=' &&
              strchr ("=,", spaced->str[spaced->len - 1]) == NULL)
            g_string_append_c (spaced, ' ');
          g_string_append_unichar (spaced, c);
          after_space = FALSE;
        }
    }
  return spaced->len > 0 ? g_strsplit (spaced->str, " ", -1) : NULL;
}

gboolean
pt_topology_reader_next (PtTopologyReader *self, GError **error)
{
  g_autoptr (GString) statement = g_string_new (NULL);

  g_clear_pointer (&self->words, g_strfreev);
  while (self->words == NULL && self->text < self->end)
    {
      self->line = self->n_lines + 1;
      take_line (self, g_string_truncate (statement, 0));
      while (statement->len > 0 && statement->str[statement->len - 1] == '\\')
        take_line (self, g_string_truncate (statement, statement->len - 1));

      if (!g_utf8_validate_len (statement->str, statement->len, NULL))
        return pt_topology_reader_fail (self, error, _ ("This line is not UTF-8 text"));
      self->words = split_words (statement->str);
      if (self->words != NULL && pt_link_line_detect (self))
        {
          if (!pt_link_line_read (self, error))
            return FALSE;
          g_clear_pointer (&self->words, g_strfreev);
        }
    }
  return TRUE;
}
