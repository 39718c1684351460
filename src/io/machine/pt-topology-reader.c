#include "io/machine/pt-topology-reader.h"

#include "base/pt-i18n.h"

/* An error may quote the input, and a line may be megabytes long. */
#define MAX_CAUSE 240

/* Files that were put together have one on a later line. */
#define BYTE_ORDER_MARK 0xFEFF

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

static gboolean
is_at (const PtTopologyReader *self, const char *pair)
{
  return self->end - self->text > 1 && memcmp (self->text, pair, 2) == 0;
}

/* In "A//v" a name is missing, and "v" is no comment. */
static gboolean
is_at_line_comment (const PtTopologyReader *self, const GString *statement)
{
  if (!is_at (self, "//"))
    return *self->text == '#';
  return statement->len == 0 || g_ascii_isspace (statement->str[statement->len - 1]) ||
         memchr (statement->str, '=', statement->len) != NULL || self->text + 2 == self->end ||
         g_ascii_isspace (self->text[2]);
}

/* Appends the next line to @statement, less its comments, which may be in any encoding. */
static void
take_line (PtTopologyReader *self, GString *statement)
{
  gboolean in_comment = FALSE;

  for (; self->text < self->end && *self->text != '\n' && *self->text != '\r'; self->text++)
    {
      in_comment |= self->comment_line == 0 && is_at_line_comment (self, statement);
      if (!in_comment && is_at (self, self->comment_line == 0 ? "/*" : "*/"))
        {
          self->comment_line = self->comment_line == 0 ? self->n_lines + 1 : 0;
          self->text++;
          g_string_append_c (statement, ' ');
        }
      else if (!in_comment && self->comment_line == 0)
        g_string_append_c (statement, *self->text);
    }
  if (is_at (self, "\r\n"))
    self->text++;
  if (self->text < self->end)
    self->text++;
  self->n_lines++;

  while (statement->len > 0 && g_ascii_isspace (statement->str[statement->len - 1]))
    g_string_truncate (statement, statement->len - 1);
}

/* Returns: whether @text is a comma or semicolon that ends the line or stands before "key=". */
static gboolean
is_divider (const char *text)
{
  const char *end = text + 1;

  if (*text != ',' && *text != ';')
    return FALSE;
  end += strspn (end, " \t");
  if (!g_ascii_isalpha (*end))
    return *end == '\0';
  while (g_ascii_isalpha (*end) || *end == '_' || *end == '-')
    end++;
  return end[strspn (end, " \t")] == '=';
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

      if (g_unichar_isspace (c) || c == BYTE_ORDER_MARK || is_divider (p))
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
  if (self->words == NULL && self->comment_line != 0)
    return pt_error_at (error, PT_ERROR_INVALID, self->file_name, self->comment_line,
                        _ ("The comment that starts here has no “*/”"));
  return TRUE;
}
