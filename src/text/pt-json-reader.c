#include "text/pt-json-reader.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "base/pt-number.h"

#define MAX_NESTING 256
#define BOM "\xef\xbb\xbf"

void
pt_json_reader_init (PtJsonReader *self, GBytes *bytes, const char *name)
{
  gsize size = g_bytes_get_size (bytes);
  const char *text = size > 0 ? g_bytes_get_data (bytes, NULL) : "";

  *self = (PtJsonReader){ name, text, text, text + size, .scratch = g_string_new (NULL) };
  if (size >= strlen (BOM) && memcmp (text, BOM, strlen (BOM)) == 0)
    self->at += strlen (BOM);
}

void
pt_json_reader_clear (PtJsonReader *self)
{
  g_clear_error (&self->error);
  if (self->scratch != NULL)
    g_string_free (g_steal_pointer (&self->scratch), TRUE);
}

void
pt_json_reader_fail (PtJsonReader *self, PtError code, const char *format, ...)
{
  g_autofree char *cause = NULL;
  guint line = 1;
  va_list args;

  if (self->error != NULL)
    return;
  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);
  for (const char *at = self->start; at < self->at; at++)
    line += *at == '\n';
  pt_error_at (&self->error, code, self->name, line, "%s", cause);
}

/* At the end of the text, the likelier cause is that more is missing. */
static void
fail_to_find (PtJsonReader *self, const char *complaint)
{
  if (self->at == self->end)
    pt_json_reader_fail (self, PT_ERROR_INVALID, _ ("the file is cut short"));
  else
    pt_json_reader_fail (self, PT_ERROR_INVALID, "%s", complaint);
}

char
pt_json_reader_peek (PtJsonReader *self)
{
  while (self->at < self->end && g_ascii_isspace (*self->at))
    self->at++;
  return self->error == NULL && self->at < self->end ? *self->at : '\0';
}

void
pt_json_reader_expect (PtJsonReader *self, char mark)
{
  if (pt_json_reader_peek (self) == mark)
    self->at++;
  else if (self->error == NULL)
    {
      g_autofree char *complaint = g_strdup_printf (_ ("“%c” should stand here"), mark);

      fail_to_find (self, complaint);
    }
}

static gboolean
next_between (PtJsonReader *self, guint index, char opening, char closing)
{
  if (index == 0)
    pt_json_reader_expect (self, opening);
  if (pt_json_reader_peek (self) == closing)
    {
      self->at++;
      return FALSE;
    }
  if (index > 0)
    pt_json_reader_expect (self, ',');
  return self->error == NULL;
}

gboolean
pt_json_reader_next_item (PtJsonReader *self, guint index)
{
  return next_between (self, index, '[', ']');
}

/* Steps over a number, or a word such as null.
 *
 * Returns: its length. */
static gssize
skip_word (PtJsonReader *self)
{
  const char *first = self->at;

  /* A lenient number may have a space after its sign, or the "$" of hexadecimal. */
  if (self->lenient && self->at < self->end && *self->at == '-')
    for (self->at++; self->at < self->end && *self->at == ' ';)
      self->at++;
  self->at += self->lenient && self->at < self->end && *self->at == '$';

  while (self->at < self->end &&
         (g_ascii_isalnum (*self->at) || *self->at == '.' || *self->at == '-' || *self->at == '+'))
    self->at++;
  return self->at - first;
}

const char *
pt_json_reader_read_word (PtJsonReader *self)
{
  const char *first;

  g_string_truncate (self->scratch, 0);
  if (pt_json_reader_peek (self) == '\0')
    return "";
  first = self->at;
  return g_string_append_len (self->scratch, first, skip_word (self))->str;
}

double
pt_json_reader_read_number (PtJsonReader *self)
{
  double value = 0;
  const char *first;

  pt_json_reader_peek (self);
  first = self->at;
  if (self->error == NULL && !pt_number_parse (first, skip_word (self), FALSE, &value))
    fail_to_find (self, _ ("a number should stand here"));
  return value;
}

/* Reads "\uXXXX", if that is what comes next. */
static gboolean
read_code_unit (PtJsonReader *self, gunichar *unit)
{
  if (self->end - self->at < 6 || self->at[0] != '\\' || self->at[1] != 'u')
    return FALSE;
  *unit = 0;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (self->at[i]))
        return FALSE;
      *unit = *unit * 16 + g_ascii_xdigit_value (self->at[i]);
    }
  self->at += 6;
  return TRUE;
}

/* Returns: the character that @high begins. Half a surrogate pair is returned as it is. */
static gunichar
complete_pair (PtJsonReader *self, gunichar high)
{
  const char *after = self->at;
  gunichar low;

  if (high >= 0xd800 && high <= 0xdbff && read_code_unit (self, &low) && low >= 0xdc00 &&
      low <= 0xdfff)
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
  self->at = after;
  return high;
}

/* As in JavaScript, "\101" is octal, and a backslash before anything else is dropped. */
static void
read_lenient_escape (PtJsonReader *self, GString *text)
{
  const char *first = ++self->at;
  guint byte = 0;

  while (self->at < self->end && self->at - first < 3 && *self->at >= '0' && *self->at <= '7')
    byte = byte * 8 + (*self->at++ - '0');
  if (self->at > first)
    g_string_append_c (text, (char) byte);
}

static void
read_escape (PtJsonReader *self, GString *text)
{
  static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter =
      self->end - self->at > 1 && self->at[1] != '\0' ? strchr (letters, self->at[1]) : NULL;
  gunichar unit;

  if (letter != NULL)
    {
      g_string_append_c (text, meanings[letter - letters]);
      self->at += 2;
    }
  else if (read_code_unit (self, &unit))
    g_string_append_unichar (text, complete_pair (self, unit));
  else if (self->lenient)
    read_lenient_escape (self, text);
  else
    pt_json_reader_fail (self, PT_ERROR_INVALID, _ ("this text is not valid Unicode"));
}

gboolean
pt_json_reader_at_string (PtJsonReader *self)
{
  char mark = pt_json_reader_peek (self);

  return mark == '"' || (mark == '\'' && self->lenient);
}

/* Reads a string into the scratch buffer. Between single quotes there are no escapes. */
static const char *
read_scratch_string (PtJsonReader *self)
{
  GString *text = g_string_truncate (self->scratch, 0);
  char quote = pt_json_reader_at_string (self) ? *self->at : '"';

  pt_json_reader_expect (self, quote);
  while (self->error == NULL && self->at < self->end && *self->at != quote &&
         (*self->at != '\n' || self->lenient))
    if (*self->at == '\\' && quote == '"')
      read_escape (self, text);
    else
      g_string_append_c (text, *self->at++);

  if (!self->lenient && !g_utf8_validate_len (text->str, text->len, NULL))
    pt_json_reader_fail (self, PT_ERROR_INVALID, _ ("this text is not valid Unicode"));
  if (self->at < self->end && *self->at == quote)
    self->at++;
  else
    fail_to_find (self, _ ("this text has no closing quote"));
  return self->error == NULL ? text->str : "";
}

double
pt_json_reader_read_within (PtJsonReader *self,
                            const char *key,
                            double least,
                            double most,
                            gboolean whole)
{
  double value = pt_json_reader_read_number (self);

  if (value >= least && value <= most && (!whole || value == floor (value)))
    return value;
  pt_json_reader_fail (self, PT_ERROR_INVALID,
                       whole ? _ ("“%s” takes whole numbers from %s to %s here, not %s")
                             : _ ("“%s” takes numbers from %s to %s here, not %s"),
                       key, pt_number_write (least).text, pt_number_write (most).text,
                       pt_number_write (value).text);
  return least;
}

char *
pt_json_reader_read_string (PtJsonReader *self)
{
  return g_strdup (read_scratch_string (self));
}

const char *
pt_json_reader_skip (PtJsonReader *self)
{
  const char *value;
  guint depth = 0;

  pt_json_reader_peek (self);
  value = self->at;
  do
    {
      char mark = pt_json_reader_peek (self);
      gboolean opens = mark == '[' || mark == '{', closes = mark == ']' || mark == '}';

      if (mark == '"' || (mark == '\'' && self->lenient))
        read_scratch_string (self);
      else if (opens || (depth > 0 && (closes || mark == ',' || mark == ':')))
        {
          depth += opens - closes;
          self->at++;
        }
      else if (skip_word (self) == 0)
        fail_to_find (self, _ ("this is not valid JSON"));
      if (depth > MAX_NESTING)
        pt_json_reader_fail (self, PT_ERROR_TOO_LARGE, _ ("brackets are nested over %u deep"),
                             MAX_NESTING);
    }
  while (depth > 0 && self->error == NULL);
  return value;
}

const char *
pt_json_reader_next_member (PtJsonReader *self, guint index)
{
  const char *key;

  if (!next_between (self, index, '{', '}'))
    return NULL;
  key = read_scratch_string (self);
  pt_json_reader_expect (self, ':');
  pt_json_reader_peek (self);
  return self->error == NULL ? key : NULL;
}

void
pt_json_reader_find_members (PtJsonReader *self, const char *const *keys, const char **values)
{
  const char *key;

  for (guint i = 0; (key = pt_json_reader_next_member (self, i)) != NULL; i++)
    {
      guint k = 0;

      while (keys[k] != NULL && !g_str_equal (key, keys[k]))
        k++;
      if (keys[k] != NULL && values[k] != NULL && !self->lenient)
        pt_json_reader_fail (self, PT_ERROR_INVALID, _ ("“%s” is given twice"), key);
      else if (keys[k] != NULL)
        values[k] = self->at;
      pt_json_reader_skip (self);
    }
}

gboolean
pt_json_reader_seek (PtJsonReader *self, const char *value)
{
  if (value == NULL || self->error != NULL)
    return FALSE;
  if (self->end - value >= 4 && memcmp (value, "null", 4) == 0)
    return FALSE;
  self->at = value;
  return TRUE;
}

gboolean
pt_json_reader_seek_required (PtJsonReader *self, const char *value, const char *key)
{
  if (!pt_json_reader_seek (self, value))
    pt_json_reader_fail (self, PT_ERROR_INVALID, _ ("“%s” is missing"), key);
  return self->error == NULL;
}

gboolean
pt_json_reader_holds_string (const PtJsonReader *self, const char *value, const char *text)
{
  /* It starts at the value, or a failure would count every line before that. */
  g_auto (PtJsonReader) probe = { self->name, value, value, self->end,
                                  .scratch = g_string_new (NULL) };

  return value != NULL && g_str_equal (read_scratch_string (&probe), text);
}

char *
pt_json_reader_read_string_at (PtJsonReader *self, const char *value)
{
  return pt_json_reader_seek (self, value) ? pt_json_reader_read_string (self) : NULL;
}

gboolean
pt_json_reader_read_boolean (PtJsonReader *self, const char *key)
{
  const char *word = pt_json_reader_read_word (self);

  if (g_strcmp0 (word, "true") == 0)
    return TRUE;
  if (g_strcmp0 (word, "false") != 0)
    pt_json_reader_fail (self, PT_ERROR_INVALID, _ ("“%s” must be one of: %s"), key, "true, false");
  return FALSE;
}
