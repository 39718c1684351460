/* One pass, whatever the input. libxml2's HTML parser takes quadratic time on many attributes or
 * unmatched tags, and a page may come from anybody. */

#include "text/xml/pt-html-text.h"

#include "text/xml/pt-xml-parser.h"

#define MAX_NAME 10

static const char *const line_breakers[] = {
  "address", "article", "blockquote", "body",     "br",      "caption", "center", "dd",
  "div",     "dl",      "dt",         "fieldset", "footer",  "form",    "h1",     "h2",
  "h3",      "h4",      "h5",         "h6",       "head",    "header",  "hr",     "html",
  "li",      "ol",      "p",          "pre",      "section", "table",   "tbody",  "tfoot",
  "th",      "thead",   "title",      "tr",       "ul",      NULL,
};

/* Returns: what follows the first @mark from @at on, or the end. */
static const char *
skip_past (const char *at, const char *mark)
{
  gsize length = strlen (mark);

  while (*at != '\0' && g_ascii_strncasecmp (at, mark, length) != 0)
    at++;
  return *at != '\0' ? at + length : at;
}

/* Returns: (transfer full): the letters and digits at @at, after any "#", if they are few. */
static char *
dup_name (const char *at)
{
  gsize length = *at == '#';

  while (length < MAX_NAME && g_ascii_isalnum (at[length]))
    length++;
  return g_strndup (at, length);
}

/* Each of these two appends what the markup at @at shows, and returns what follows it. */
static const char *
read_tag (const char *at, GString *text)
{
  g_autofree char *written = dup_name (at + 1 + (at[1] == '/'));
  g_autofree char *name = g_ascii_strdown (written, -1);

  if (strncmp (at, "<!--", 4) == 0)
    return skip_past (at, "-->");
  if (at[1] != '/' && (g_str_equal (name, "script") || g_str_equal (name, "style")))
    at = skip_past (at, g_str_equal (name, "script") ? "</script" : "</style");
  else if (g_str_equal (name, "td"))
    g_string_append_c (text, ' ');
  else if (g_strv_contains (line_breakers, name))
    g_string_append_c (text, '\n');
  return skip_past (at, ">");
}

static const char *
read_entity (const char *at, GString *text)
{
  g_autofree char *name = dup_name (at + 1);
  const char *end = at + 1 + strlen (name);
  gunichar c = pt_look_up_entity (name);

  if (c == 0 || *end != ';')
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
