#include "text/pt-json-writer.h"

#include <math.h>

#include "base/pt-number.h"

#define MAX_DEPTH 16
#define ITEMS_A_LINE 16

typedef struct
{
  PtJsonLayout layout;
  char closer;
  guint n_items;
  guint indent; /* Of the lines that it begins. */
} Container;

struct _PtJsonWriter
{
  GString *out;
  Container open[MAX_DEPTH];
  guint depth;
};

PtJsonWriter *
pt_json_writer_new (void)
{
  PtJsonWriter *self = g_new0 (PtJsonWriter, 1);

  self->out = g_string_new (NULL);
  return self;
}

void
pt_json_writer_free (PtJsonWriter *self)
{
  g_string_free (self->out, TRUE);
  g_free (self);
}

GBytes *
pt_json_writer_finish (PtJsonWriter *self)
{
  GString *text = self->out;

  g_return_val_if_fail (self->depth == 0, NULL);

  self->out = g_string_new (NULL);
  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}

static void
append_string (GString *out, const char *text)
{
  g_autofree char *valid = g_utf8_validate (text, -1, NULL) ? NULL : g_utf8_make_valid (text, -1);

  g_string_append_c (out, '"');
  for (const char *at = valid != NULL ? valid : text; *at != '\0'; at++)
    if (*at == '"' || *at == '\\')
      g_string_append_c (g_string_append_c (out, '\\'), *at);
    else if (*at == '\n')
      g_string_append (out, "\\n");
    else if ((guchar) *at < ' ')
      g_string_append_printf (out, "\\u%04x", (guint) *at);
    else
      g_string_append_c (out, *at);
  g_string_append_c (out, '"');
}

static void
begin_line (PtJsonWriter *self, guint indent)
{
  g_string_append_c (self->out, '\n');
  for (guint i = 0; i < 2 * indent; i++)
    g_string_append_c (self->out, ' ');
}

/* Writes the separator and the key that go before a value.
 *
 * Returns: where to write the value. */
static GString *
begin_value (PtJsonWriter *self, const char *key)
{
  Container *parent;
  guint index;

  if (self->depth == 0)
    return self->out;

  parent = &self->open[self->depth - 1];
  g_return_val_if_fail ((key != NULL) == (parent->closer == '}'), self->out);

  index = parent->n_items++;
  if (index > 0)
    g_string_append_c (self->out, ',');
  if (parent->layout == PT_JSON_LINES ||
      (parent->layout == PT_JSON_WRAPPED && index > 0 && index % ITEMS_A_LINE == 0))
    begin_line (self, parent->indent);
  else if (parent->layout != PT_JSON_COMPACT && index > 0)
    g_string_append_c (self->out, ' ');

  if (key != NULL)
    {
      append_string (self->out, key);
      g_string_append (self->out, parent->layout == PT_JSON_COMPACT ? ":" : ": ");
    }
  return self->out;
}

static void
begin_container (PtJsonWriter *self, const char *key, PtJsonLayout layout, const char *brackets)
{
  const Container *parent = self->depth > 0 ? &self->open[self->depth - 1] : NULL;
  gboolean starts_line = parent == NULL || parent->layout == PT_JSON_LINES;
  guint indent = parent != NULL ? parent->indent : 0;
  GString *out;

  g_return_if_fail (self->depth < MAX_DEPTH);

  /* What a compact value holds is compact too. */
  if (parent != NULL && parent->layout == PT_JSON_COMPACT)
    layout = PT_JSON_COMPACT;
  indent += layout == PT_JSON_LINES || (layout == PT_JSON_WRAPPED && starts_line);
  out = begin_value (self, key);
  g_string_append_c (out, brackets[0]);
  self->open[self->depth++] =
      (Container){ .layout = layout, .closer = brackets[1], .indent = indent };
}

void
pt_json_begin_object (PtJsonWriter *self, const char *key, PtJsonLayout layout)
{
  begin_container (self, key, layout, "{}");
}

void
pt_json_begin_array (PtJsonWriter *self, const char *key, PtJsonLayout layout)
{
  begin_container (self, key, layout, "[]");
}

void
pt_json_end (PtJsonWriter *self)
{
  const Container *ended;

  g_return_if_fail (self->depth > 0);

  ended = &self->open[--self->depth];
  if (ended->layout == PT_JSON_LINES && ended->n_items > 0)
    begin_line (self, ended->indent - 1);
  g_string_append_c (self->out, ended->closer);
}

void
pt_json_add_null (PtJsonWriter *self, const char *key)
{
  g_string_append (begin_value (self, key), "null");
}

void
pt_json_add_boolean (PtJsonWriter *self, const char *key, gboolean value)
{
  g_string_append (begin_value (self, key), value ? "true" : "false");
}

/* Autosave has seconds for millions of numbers, and most are whole: printf() is too slow. */
void
pt_json_add_int (PtJsonWriter *self, const char *key, gint64 value)
{
  char digits[24], *first = digits + sizeof digits;
  guint64 rest = value < 0 ? -(guint64) value : (guint64) value;

  do
    *--first = (char) ('0' + rest % 10);
  while ((rest /= 10) > 0);
  if (value < 0)
    *--first = '-';
  g_string_append_len (begin_value (self, key), first, digits + sizeof digits - first);
}

void
pt_json_add_number (PtJsonWriter *self, const char *key, double value)
{
  if (!isfinite (value))
    pt_json_add_null (self, key);
  else if (fabs (value) <= G_MAXUINT32 && (double) (gint64) value == value)
    pt_json_add_int (self, key, (gint64) value);
  else
    g_string_append (begin_value (self, key), pt_number_write (value).text);
}

void
pt_json_add_double (PtJsonWriter *self, const char *key, double value)
{
  pt_json_add_number (self, key, value);
  if (isfinite (value) && strpbrk (pt_number_write (value).text, ".e") == NULL)
    g_string_append (self->out, ".0");
}

void
pt_json_add_string (PtJsonWriter *self, const char *key, const char *value)
{
  if (value != NULL)
    append_string (begin_value (self, key), value);
  else
    pt_json_add_null (self, key);
}
