#include "teach/homework/marking/pt-answer-line.h"

#define DIGITS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
#define MODULUS 1021U
#define N_CHECK_DIGITS 2U
#define GROUP_SIZE 4U

#define FULL_WIDTH 0xFEE0U /* From an ASCII character to its wide form. */
#define MINUS_SIGN 0x2212U

/* Of the variant's letters, so many must be such as a variant has. Otherwise it is just text. */
#define LEAST_VARIANT_LETTERS 6
#define MAX_LEAD 200

/* Returns: the digit or Latin capital that @c looks like, or 0. */
static char
fold (gunichar c)
{
  static const char alike[] = "АВЕЗКМНОРСТУХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
  static const char latin[] = "ABE3KMHOPCTYXIJSABEZHIKMNOPTYX";
  const char *at;

  if (c >= FULL_WIDTH + '0' && c <= FULL_WIDTH + 'z')
    c -= FULL_WIDTH;
  if (c < 0x80)
    return g_ascii_isalnum (c) ? g_ascii_toupper ((char) c) : '\0';
  at = g_utf8_strchr (alike, -1, g_unichar_toupper (c));
  return at != NULL ? latin[g_utf8_pointer_to_offset (alike, at)] : '\0';
}

/* Returns: @c, or its counterpart in @to if it is one of @from. */
static char
replace (char c, const char *from, const char *to)
{
  const char *at = strchr (from, c);

  return at != NULL ? to[at - from] : c;
}

static guint8
get_value (char symbol)
{
  return (guint8) (strchr (DIGITS, replace (symbol, "OILU", "011V")) - DIGITS);
}

static guint
get_remainder (const char *variant, const guint8 *digits, guint n_digits)
{
  guint remainder = 0;

  for (guint i = 0; i < PT_VARIANT_LENGTH; i++)
    remainder = (remainder * PT_LINE_BASE + get_value (variant[i])) % MODULUS;
  for (guint i = 0; i < n_digits; i++)
    remainder = (remainder * PT_LINE_BASE + digits[i]) % MODULUS;
  return remainder;
}

char *
pt_answer_line_write (const char *variant, const guint8 *digits, guint n_digits)
{
  guint shifted, check;
  GString *text;

  g_return_val_if_fail (strspn (variant, PT_VARIANT_LETTERS) == PT_VARIANT_LENGTH, NULL);

  shifted = get_remainder (variant, digits, n_digits) * PT_LINE_BASE * PT_LINE_BASE % MODULUS;
  check = (MODULUS + 1 - shifted) % MODULUS;
  text = g_string_append (g_string_new ("PT-"), variant);
  for (guint i = 0; i < n_digits + N_CHECK_DIGITS; i++)
    {
      guint digit = i < n_digits ? digits[i] : i == n_digits ? check / PT_LINE_BASE : check;

      if (i % GROUP_SIZE == 0)
        g_string_append_c (text, '-');
      g_string_append_c (text, DIGITS[digit % PT_LINE_BASE]);
    }
  return g_string_free (text, FALSE);
}

/* Steps over separators and one symbol. Mail programs break a line after a dash.
 *
 * Returns: the symbol, or 0 if none comes next, and then @at stays. */
static char
read_symbol (const char **at, gboolean skip_spaces)
{
  gboolean after_dash = FALSE;

  for (const char *next = *at; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar c = g_utf8_get_char (next);
      GUnicodeType type = g_unichar_type (c);

      if (fold (c) != '\0')
        {
          *at = g_utf8_next_char (next);
          return fold (c);
        }
      if (type == G_UNICODE_DASH_PUNCTUATION || c == MINUS_SIGN)
        after_dash = TRUE;
      else if (c == '\n' && after_dash)
        after_dash = FALSE;
      else if (type != G_UNICODE_FORMAT && !(skip_spaces && c != '\n' && g_unichar_isspace (c)))
        break;
    }
  return '\0';
}

static gboolean
is_at_symbol (const char *at)
{
  return fold (g_utf8_get_char (at)) != '\0';
}

/* Returns: whether the next symbols look like a variant. */
static gboolean
read_variant (const char **at, char *variant)
{
  guint n_letters = 0;

  for (guint i = 0; i < PT_VARIANT_LENGTH; i++)
    {
      char symbol = read_symbol (at, TRUE);

      if (symbol == '\0')
        return FALSE;
      n_letters += strchr (PT_VARIANT_LETTERS, symbol) != NULL;
      variant[i] = replace (symbol, "1IU568", "LLVSGB");
    }
  return n_letters >= LEAST_VARIANT_LETTERS;
}

/* Reads @n_digits and their check or, if that is 0, all up to a space.
 *
 * Returns: (transfer full): the tasks' digits, or NULL if there is a slip. */
static GByteArray *
read_digits (const char **at, const char *variant, guint n_digits)
{
  g_autoptr (GByteArray) digits = g_byte_array_new ();
  guint length = n_digits > 0 ? n_digits + N_CHECK_DIGITS : G_MAXUINT;
  char symbol;

  while (digits->len < length && (symbol = read_symbol (at, n_digits > 0)) != '\0')
    g_byte_array_append (digits, &(guint8){ get_value (symbol) }, 1);
  if (digits->len < MAX (n_digits, 1) + N_CHECK_DIGITS || is_at_symbol (*at) ||
      get_remainder (variant, digits->data, digits->len) != 1)
    return NULL;
  g_byte_array_set_size (digits, digits->len - N_CHECK_DIGITS);
  return g_steal_pointer (&digits);
}

/* If an answer begins at @at, steps over it. One that lacks its "PT" must have a known variant. */
static gboolean
read_answer (const char **at, PtAnswerLine *answer, PtCountDigitsFunc count, gpointer data)
{
  const char *next = *at;
  char first = read_symbol (&next, TRUE);

  if (first != 'P' || read_symbol (&next, TRUE) != 'T' || !read_variant (&next, answer->variant))
    {
      next = *at;
      if (!read_variant (&next, answer->variant) || count (answer->variant, data) == 0 ||
          !g_ascii_isdigit (read_symbol (&(const char *){ next }, FALSE)))
        return FALSE;
    }
  *at = next;
  answer->digits = read_digits (&next, answer->variant, count (answer->variant, data));
  if (answer->digits != NULL)
    *at = next;
  /* A slip ends at a space, so that an answer that is too short cannot swallow the next. */
  while (answer->digits == NULL && read_symbol (at, FALSE) != '\0')
    continue;
  return TRUE;
}

static void
clear_answer (gpointer data)
{
  PtAnswerLine *answer = data;

  g_free (answer->lead);
  g_clear_pointer (&answer->digits, g_byte_array_unref);
}

GArray *
pt_answer_lines_find (const char *text, guint most, PtCountDigitsFunc count, gpointer data)
{
  GArray *answers = g_array_new (FALSE, FALSE, sizeof (PtAnswerLine));
  const char *lead = text, *rest = text;
  gboolean in_word = FALSE;
  guint line = 1;

  g_array_set_clear_func (answers, clear_answer);
  for (const char *at = text; *at != '\0' && answers->len < most; at = g_utf8_next_char (at))
    {
      PtAnswerLine answer = { line };
      const char *end = at;

      if (*at == '\n')
        {
          line++;
          lead = MAX (at + 1, rest);
        }
      if (at >= rest && !in_word && is_at_symbol (at) && read_answer (&end, &answer, count, data))
        {
          answer.lead = g_strndup (lead, at - lead <= MAX_LEAD ? at - lead : 0);
          g_array_append_val (answers, answer);
          lead = rest = end;
        }
      in_word = is_at_symbol (at);
    }
  return answers;
}
