#include "workspace/pt-preview.h"

#include "base/pt-error.h"
#include "io/matlab/pt-mat-screen.h"
#include "layout/pt-layout.h"
#include "text/pt-file.h"
#include "text/workbook/pt-workbook.h"

#define MOST_DRAWN_VERTICES 3000
#define MOST_DRAWN_EDGES 20000
#define EXCERPT_LINES 6
#define EXCERPT_WIDTH 120

PtPreview *
pt_preview_new (GFile *file, GBytes *bytes, const PtImportOptions *options)
{
  PtPreview *self = g_new0 (PtPreview, 1);

  self->file = g_object_ref (file);
  self->bytes = bytes != NULL ? g_bytes_ref (bytes) : NULL;
  self->options = pt_import_options_copy (options);
  return self;
}

void
pt_preview_free (gpointer preview)
{
  PtPreview *self = preview;

  g_object_unref (self->file);
  pt_import_options_free (self->options);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->import, pt_import_free);
  g_clear_error (&self->error);
  g_clear_pointer (&self->positions, g_bytes_unref);
  g_clear_pointer (&self->table, pt_excerpt_free);
  g_free (self->text);
  g_strfreev (self->choices);
  g_free (self);
}

static char *
dup_lines (const char *text, guint marked)
{
  GString *out = g_string_new (NULL);
  guint first = MAX (marked, EXCERPT_LINES - 1) - (EXCERPT_LINES - 2);

  for (guint line = 1; *text != '\0' && line < first + EXCERPT_LINES; line++)
    {
      const char *end = text + strcspn (text, "\n");

      if (line >= first)
        g_string_append_printf (out, "%s%s%4u  ", line > first ? "\n" : "",
                                line == marked ? "▸" : " ", line);
      for (guint i = 0; line >= first && i < EXCERPT_WIDTH && text < end; i++)
        {
          gunichar c = g_utf8_get_char (text);

          g_string_append_unichar (out, c == '\t' ? 0x21e5 : (g_unichar_iscntrl (c) ? ' ' : c));
          text = g_utf8_next_char (text);
        }
      text = end + (*end == '\n');
    }
  return g_string_free (out, FALSE);
}

static GBytes *
dup_positions (PtImport *import, GCancellable *cancellable)
{
  const PtGraph *graph = import->graph;
  PtPoint *points;

  if (graph->n_vertices > MOST_DRAWN_VERTICES || graph->n_edges > MOST_DRAWN_EDGES)
    return NULL;
  if (import->positions != NULL && pt_layout_rescale (graph, import->positions))
    points = g_steal_pointer (&import->positions);
  else
    points = pt_layout_automatic (graph, 1, NULL, cancellable);
  return points != NULL ? g_bytes_new_take (points, graph->n_vertices * sizeof *points) : NULL;
}

static gboolean
has_line (const PtExcerpt *table, guint line)
{
  return table != NULL && table->n_rows > 0 && line <= table->rows[table->n_rows - 1].line;
}

/* networkx writes an edge's attributes in one cell, so no column stands for any of them. */
static gboolean
has_dictionary (const PtExcerpt *table)
{
  for (guint i = 0; i < table->n_rows; i++)
    for (guint c = 0; c < table->n_columns; c++)
      if (table->rows[i].cells[c][0] == '{')
        return TRUE;
  return FALSE;
}

static PtOption
list_text_options (const PtPreview *self, const PtDecoded *decoded)
{
  PtFormat format = self->import != NULL ? self->import->format : self->options->format;
  PtOption options = PT_OPTION_FORMAT;

  if (self->choices_are_sheets)
    return options;
  if (decoded == NULL || !g_str_is_ascii (decoded->text))
    options |= PT_OPTION_ENCODING;
  if (format == PT_FORMAT_AUTO || pt_format_has_separator (format))
    options |= PT_OPTION_SEPARATOR;
  return options;
}

static PtOption
list_graph_options (const PtPreview *self)
{
  const PtImport *import = self->import;
  PtOption options = self->table != NULL ? PT_OPTION_HEADER : 0;

  if (import == NULL)
    return options |
           (g_error_matches (self->error, PT_ERROR, PT_ERROR_ASYMMETRIC) ? PT_OPTION_SYMMETRIZE
                                                                         : 0);
  if (import->vertex_attributes[0] != NULL)
    options |= PT_OPTION_VERTEX_WEIGHT;
  if (import->edge_attributes[0] != NULL && (self->table == NULL || has_dictionary (self->table)))
    options |= PT_OPTION_EDGE_WEIGHT;
  if (!import->is_directed && (import->format == PT_FORMAT_JSON ||
                               (import->format == PT_FORMAT_EDGE_LIST && self->table != NULL)))
    options |= PT_OPTION_DIRECTED;
  if (import->has_values)
    options |= PT_OPTION_USE_VALUES;
  if (import->is_sparse)
    options |= PT_OPTION_ROW_ENTRIES;
  return options;
}

static void
describe_text (PtPreview *self, const char *name, GCancellable *cancellable)
{
  guint line = self->error != NULL ? pt_error_get_line (self->error) : 0;
  g_autoptr (PtDecoded) decoded = pt_decode_table (
      self->bytes, name, self->import != NULL ? self->import->encoding : self->options->encoding,
      self->options->choice, cancellable, NULL);

  if (decoded != NULL && !has_line (self->table, line))
    self->text = dup_lines (decoded->text, line);
  self->applicable |= list_text_options (self, decoded);
}

static void
list_choices (PtPreview *self, GCancellable *cancellable)
{
  self->choices = self->import != NULL && self->import->choices != NULL
                      ? g_strdupv (self->import->choices)
                      : pt_import_dup_choices (self->bytes, cancellable);
  if (g_strv_length (self->choices) > 1)
    self->applicable |= PT_OPTION_CHOICE;
}

void
pt_preview_work (gpointer preview, GCancellable *cancellable)
{
  PtPreview *self = preview;
  g_autofree char *name = pt_file_dup_name (self->file);
  gboolean is_first = self->bytes == NULL;

  if (is_first)
    self->bytes = pt_file_load (self->file, name, cancellable, &self->error);
  if (self->bytes == NULL)
    return;
  self->choices_are_sheets = pt_workbook_detect (self->bytes);
  self->import = pt_import_bytes_with_excerpt (self->bytes, name, self->options, &self->table,
                                               cancellable, &self->error);
  if (is_first)
    list_choices (self, cancellable);
  if (self->import != NULL)
    self->positions = dup_positions (self->import, cancellable);
  self->applicable |= list_graph_options (self);
  if (!pt_mat_detect (self->bytes))
    describe_text (self, name, cancellable);
}
