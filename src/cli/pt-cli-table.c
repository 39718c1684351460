#include "cli/pt-cli-table.h"

#define GUTTER 2

struct _PtCliTable
{
  const char *alignments;
  guint n_columns;
  int *widths;
  GPtrArray *cells;
};

PtCliTable *
pt_cli_table_new (const char *alignments)
{
  PtCliTable *self = g_new (PtCliTable, 1);

  self->alignments = alignments;
  self->n_columns = (guint) strlen (alignments);
  self->widths = g_new0 (int, self->n_columns);
  self->cells = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
pt_cli_table_free (PtCliTable *self)
{
  g_free (self->widths);
  g_ptr_array_unref (self->cells);
  g_free (self);
}

/* Returns: how many cells of a terminal @text takes. */
static int
measure (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (!g_unichar_iszerowidth (c))
        width += g_unichar_iswide (c) ? 2 : 1;
    }
  return width;
}

void
pt_cli_table_add_row (PtCliTable *self, ...)
{
  va_list cells;

  va_start (cells, self);
  for (guint column = 0; column < self->n_columns; column++)
    {
      char *cell = g_utf8_make_valid (va_arg (cells, const char *), -1);

      self->widths[column] = MAX (self->widths[column], measure (cell));
      g_ptr_array_add (self->cells, cell);
    }
  va_end (cells);
}

void
pt_cli_table_print (const PtCliTable *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < self->cells->len; i++)
    {
      const char *cell = self->cells->pdata[i];
      guint column = i % self->n_columns;
      int spare = self->widths[column] - measure (cell);
      int before = self->alignments[column] == 'r' ? spare : 0;

      g_string_append_printf (text, "%*s%s", before, "", cell);
      if (column + 1 < self->n_columns)
        g_string_append_printf (text, "%*s", spare - before + GUTTER, "");
      else
        g_string_append_c (text, '\n');
    }
  g_print ("%s", text->str);
}
