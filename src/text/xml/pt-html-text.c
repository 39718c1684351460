/* One pass, whatever the input. libxml2's HTML parser takes quadratic time on many attributes or
 * unmatched tags, and a page may come from anybody. */

#include "text/xml/pt-html-text.h"

#include <libxml/HTMLparser.h>

#define MAX_NAME 10

/* Returns: what follows the first @mark from @at on, or the end. */
static const char *
skip_past (const char *at, const char *mark)
{
  gsize length = strlen (mark);

  while (*at != '\0' && g_ascii_strncasecmp (at, mark, length) != 0)
    at++;
  return *at != '\0' ? at + length : at;
}

/* Returns: (transfer full): the letters and digits at @at, if they are few. */
static char *
dup_name (const char *at)
{
  gsize length = 0;

  while (length < MAX_NAME && g_ascii_isalnum (at[length]))
    length++;
  return g_strndup (at, length);
}

/* Each of these two appends what the markup at @at shows, and returns what follows it. */
static const char *
read_tag (const char *at, GString *text)
{
  g_autofree char *name = dup_name (at + 1 + (at[1] == '/'));
  const htmlElemDesc *element = htmlTagLookup (BAD_CAST name);
  const char *known = element != NULL ? element->name : "";

  if (strncmp (at, "<!--", 4) == 0)
    return skip_past (at, "-->");
  if (at[1] != '/' && (g_str_equal (known, "script") || g_str_equal (known, "style")))
    at = skip_past (at, g_str_equal (known, "script") ? "</script" : "</style");
  else if (g_str_equal (known, "td"))
    g_string_append_c (text, ' ');
  else if (element != NULL && (!element->isinline || g_str_equal (known, "br")))
    g_string_append_c (text, '\n');
  return skip_past (at, ">");
}

static const char *
read_entity (const char *at, GString *text)
{
  gboolean is_number = at[1] == '#';
  g_autofree char *name = dup_name (at + 1 + is_number);
  const char *end = at + 1 + is_number + strlen (name);
  const htmlEntityDesc *entity = is_number ? NULL : htmlEntityLookup (BAD_CAST name);
  gboolean is_hex = g_ascii_tolower (*name) == 'x';
  gunichar c = entity != NULL ? entity->value : 0;

  if (is_number)
    c = (gunichar) g_ascii_strtoull (name + is_hex, NULL, is_hex ? 16 : 10);
  if (c == 0 || !g_unichar_validate (c) || *end != ';')
    {
      g_string_append_c (text, '&');
      return at + 1;
    }
  g_string_append_unichar (text, c);
  return end + 1;
}

char *
pt_html_dup_text (const char *html)
{
  GString *text = g_string_new (NULL);

  for (const char *at = html; *at != '\0';)
    if (*at == '<' && (g_ascii_isalpha (at[1]) || at[1] == '/' || at[1] == '!' || at[1] == '?'))
      at = read_tag (at, text);
    else if (*at == '&')
      at = read_entity (at, text);
    else
      g_string_append_c (text, *at++);
  return g_string_free (text, FALSE);
}
