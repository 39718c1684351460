/* The matrix to and from a spreadsheet's cells. */

#include "document/pt-document-private.h"

#include <math.h>

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "document/pt-document-format.h"
#include "io/pt-import.h"
#include "text/pt-cells.h"

#define BLANK (-1.0)
#define MAX_CELLS 4000000U
#define MAX_COPIED_VERTICES 1000U

typedef struct
{
  GPtrArray *rows;
  guint top, left; /* 1 if the first row, or column, holds names. */
  guint row, column, n_rows, n_columns;
  double *values;
  guint n_bad; /* Cells that are no weight. */

  guint n_vertices;   /* Once the block is in. */
  const char **names; /* For each of those: the name that the block gives it, or NULL. */
} Block;

static void
clear_block (Block *self)
{
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_free (self->values);
  g_free (self->names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Block, clear_block)

/* A spreadsheet sets cells apart with tabs, so in a single column "2,5" is one number, and an empty
 * line is an empty cell. Other text is taken for CSV. */
static GPtrArray *
split (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GPtrArray) column = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  gboolean tabs = strchr (text, '\t') != NULL;
  double number;

  if (strchr (text, '"') != NULL)
    return pt_cells_split (text, TRUE);
  for (guint i = 0; lines[i] != NULL && (lines[i + 1] != NULL || lines[i][0] != '\0'); i++)
    {
      GStrv cells = lines[i][0] != '\0' ? g_strsplit (lines[i], "\t", -1) : g_new0 (char *, 1);

      g_ptr_array_add (column, cells);
      for (guint c = 0; cells[c] != NULL; c++)
        if (g_strstrip (cells[c])[0] != '\0' && !tabs &&
            !pt_number_parse (cells[c], -1, TRUE, &number))
          return pt_cells_split (text, TRUE);
    }
  return g_steal_pointer (&column);
}

static gboolean
is_name (const char *cell)
{
  double number;

  return cell != NULL && cell[0] != '\0' && !pt_number_parse (cell, -1, TRUE, &number);
}

/* Names may be numbers too, where they run the same way along both sides from an empty corner. */
static gboolean
has_mirrored_names (const GPtrArray *rows)
{
  GStrv first = rows->pdata[0];

  if (rows->len < 3 || g_strv_length (first) != rows->len || first[0][0] != '\0')
    return FALSE;
  for (guint i = 1; i < rows->len; i++)
    if (first[i][0] == '\0' || g_strcmp0 (first[i], ((GStrv) rows->pdata[i])[0]) != 0)
      return FALSE;
  /* A matrix with an empty diagonal begins the same way. */
  return g_strv_length (rows->pdata[1]) > 1 && ((GStrv) rows->pdata[1])[1][0] != '\0';
}

/* Names are a whole row of words over numbers, and perhaps a whole column of them beside. */
static void
measure (Block *self)
{
  GStrv first = self->rows->pdata[0];
  guint width = 0;

  for (guint r = 0; r < self->rows->len; r++)
    width = MAX (width, g_strv_length (self->rows->pdata[r]));

  self->top = self->rows->len > 1 && width > 1 && g_strv_length (first) == width;
  for (guint c = 1; self->top && c < width; c++)
    self->top = is_name (first[c]);
  self->left = self->top;
  for (guint r = 1; self->left && r < self->rows->len; r++)
    self->left = is_name (((GStrv) self->rows->pdata[r])[0]);
  self->top = self->top && (self->left || is_name (first[0]));
  if (has_mirrored_names (self->rows))
    self->top = self->left = 1;

  self->n_rows = self->rows->len - self->top;
  self->n_columns = MAX (width - self->left, 1);
}

static gboolean
parse_values (Block *self, GError **error)
{
  self->values = g_new0 (double, (gsize) self->n_rows * self->n_columns);
  for (guint r = 0; r < self->n_rows; r++)
    {
      GStrv cells = self->rows->pdata[self->top + r];
      guint n_cells = g_strv_length (cells);

      for (guint c = 0; c < self->n_columns; c++)
        {
          const char *cell = self->left + c < n_cells ? cells[self->left + c] : "";
          double *value = &self->values[r * self->n_columns + c];

          *value = BLANK;
          if (cell[0] != '\0' &&
              !pt_number_parse_weight (cell, value, self->n_bad == 0 ? error : NULL) &&
              self->n_bad++ == 0)
            {
              /* Translators: the cause follows. */
              g_prefix_error (error, _ ("Pasted row %u, column %u: "), self->top + r + 1,
                              self->left + c + 1);
            }
        }
    }
  return self->n_bad == 0;
}

/* Returns: the value that the block gives the cell, BLANK, or NAN if it does not reach it. */
static double
get_value (const Block *self, guint row, guint column)
{
  guint r = row - self->row, c = column - self->column;

  return r < self->n_rows && c < self->n_columns ? self->values[r * self->n_columns + c] : NAN;
}

static gboolean
give_name (Block *self, guint vertex, const char *name, GError **error)
{
  if (self->names[vertex] != NULL && !g_str_equal (self->names[vertex], name))
    return pt_refuse (error, _ ("One task is called “%s” along the top and “%s” at the side"),
                      self->names[vertex], name);
  self->names[vertex] = name;
  return TRUE;
}

static gboolean
collect_names (Block *self, GError **error)
{
  self->names = g_new0 (const char *, self->n_vertices + 1);
  for (guint c = 0; self->top && c < self->n_columns; c++)
    self->names[self->column + c] = ((GStrv) self->rows->pdata[0])[self->left + c];
  for (guint r = 0; self->left && r < self->n_rows; r++)
    if (!give_name (self, self->row + r, ((GStrv) self->rows->pdata[1 + r])[0], error))
      return FALSE;
  return TRUE;
}

/* Leaves in @namer the names that the graph will have, but for those yet to be handed out. */
static gboolean
claim_names (const Block *self, const PtGraph *graph, PtNamer *namer, GError **error)
{
  PtText scratch;

  for (guint v = 0; v < graph->n_vertices; v++)
    if (self->names[v] != NULL)
      g_hash_table_remove (namer->taken, pt_graph_get_name (graph, v, &scratch));
  for (guint v = 0; v < self->n_vertices; v++)
    if (self->names[v] != NULL && !g_hash_table_add (namer->taken, g_strdup (self->names[v])))
      return pt_refuse (error, _ ("Another task is called “%s”"), self->names[v]);
  return TRUE;
}

/* As in a file, a new vertex whose weight is not given weighs 1. */
static gboolean
patch_vertices (const Block *self,
                const PtGraph *graph,
                const guint32 *ids,
                PtPatch *patch,
                GError **error)
{
  g_auto (PtNamer) namer = { 0 };
  PtText scratch;

  pt_namer_init (&namer, graph);
  if (!claim_names (self, graph, &namer, error))
    return FALSE;
  for (guint v = 0; v < self->n_vertices; v++)
    {
      gboolean is_new = v >= graph->n_vertices;
      const char *name = self->names[v];
      double weight = get_value (self, v, v);

      if (!is_new && name == NULL && !(weight >= 0))
        continue;
      if (name == NULL)
        name = is_new ? pt_namer_take (&namer, NULL) : pt_graph_get_name (graph, v, &scratch);
      if (!(weight >= 0))
        weight = is_new ? 1 : graph->vertex_weight[v];
      pt_patch_set_vertex (patch, ids[v], name, weight);
    }
  return TRUE;
}

/* A block whose cells on one side of the diagonal are all 0 or blank is a triangle, to mirror. */
static gboolean
is_triangle (const Block *self)
{
  gboolean filled[2] = { FALSE, FALSE };

  for (guint u = self->row; u < self->row + self->n_rows; u++)
    for (guint v = self->column; v < self->column + self->n_columns; v++)
      if (u != v && get_value (self, u, v) > 0 && !isnan (get_value (self, v, u)))
        filled[u < v] = TRUE;
  return !filled[0] || !filled[1];
}

static gboolean
patch_edges (const Block *self, const guint32 *ids, PtPatch *patch, GError **error)
{
  gboolean triangle = is_triangle (self);

  for (guint u = self->row; u < self->row + self->n_rows; u++)
    for (guint v = self->column; v < self->column + self->n_columns; v++)
      {
        double value = get_value (self, u, v), mirror = get_value (self, v, u);

        if (u == v || (u > v && !isnan (mirror)))
          continue;
        if (!triangle && value >= 0 && mirror >= 0 && value != mirror)
          {
            g_set_error (error, PT_ERROR, PT_ERROR_ASYMMETRIC,
                         _ ("Pasted row %u, column %u holds %s, but its mirror cell holds %s"),
                         u - self->row + self->top + 1, v - self->column + self->left + 1,
                         pt_number_show (value).text, pt_number_show (mirror).text);
            return FALSE;
          }
        pt_patch_set_edge (patch, ids[u], ids[v], fmax (fmax (value, mirror), 0));
      }
  return TRUE;
}

static gboolean
read_block (Block *self, const char *text, GError **error)
{
  self->rows = split (text);
  if (self->rows->len == 0)
    {
      pt_refuse (error, _ ("There is nothing to paste"));
      return FALSE;
    }
  measure (self);
  if ((guint64) self->n_rows * self->n_columns > MAX_CELLS)
    {
      g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
                   _ ("More than %u cells cannot be pasted; open them as a file"), MAX_CELLS);
      return FALSE;
    }
  self->n_vertices = MAX (self->n_vertices, self->row + self->n_rows);
  self->n_vertices = MAX (self->n_vertices, self->column + self->n_columns);
  return parse_values (self, error) && collect_names (self, error);
}

static gboolean
commit_block (PtDocument *self, Block *block, GError **error)
{
  const PtContents *contents = pt_document_get_contents (self);
  guint n_old = contents->graph->n_vertices, n_added = block->n_vertices - n_old;
  g_autoptr (PtPatch) patch = pt_patch_new ();
  g_autofree guint32 *ids = NULL;
  guint32 first_id;

  if (!pt_document_check_editable (self, n_added, error))
    return FALSE;

  first_id = pt_document_reserve_ids (self, n_added);
  ids = g_new0 (guint32, block->n_vertices + 1);
  for (guint v = 0; v < block->n_vertices; v++)
    ids[v] = v < n_old ? pt_contents_get_ids (contents)[v] : first_id + v - n_old;
  if (!patch_vertices (block, contents->graph, ids, patch, error) ||
      !patch_edges (block, ids, patch, error))
    return FALSE;
  pt_document_place_beside (self, patch, first_id, n_added);
  pt_document_commit_patch (self, patch);
  return TRUE;
}

static char *
dup_cells (const PtGraph *graph, gboolean with_names)
{
  GString *out = g_string_new (NULL);
  PtText scratch;

  for (guint v = 0; with_names && v < graph->n_vertices; v++)
    pt_cells_append (g_string_append_c (out, '\t'), pt_graph_get_name (graph, v, &scratch));
  g_string_append (out, with_names ? "\n" : "");
  for (guint u = 0; u < graph->n_vertices; u++)
    {
      if (with_names)
        pt_cells_append (out, pt_graph_get_name (graph, u, &scratch));
      for (guint v = 0; v < graph->n_vertices; v++)
        {
          double weight = u == v ? graph->vertex_weight[u] : pt_graph_get_edge_weight (graph, u, v);

          g_string_append (out, with_names || v > 0 ? "\t" : "");
          if (u == v || weight > 0)
            g_string_append (out, pt_number_write (weight).text);
        }
      g_string_append_c (out, '\n');
    }
  return g_string_free (out, FALSE);
}

static gboolean
has_named_ends (const PtExcerpt *excerpt)
{
  guint n_named = 0;

  for (guint i = 0; excerpt != NULL && i < excerpt->n_rows; i++)
    for (guint c = 0; excerpt->rows[i].kind == PT_ROW_HEADER && c < excerpt->n_columns; c++)
      n_named += excerpt->meanings[c] != NULL && excerpt->meanings[c]->is_needed &&
                 pt_meaning_rank (excerpt->meanings[c], excerpt->rows[i].cells[c]) != PT_NO_MATCH;
  return n_named == 2;
}

/* A block with a slip in it must be refused, though as a file it might be a list of edges. */
static gboolean
is_mostly_text (const Block *block, const char *text)
{
  return block->n_bad >= MAX (block->n_rows, 2) ||
         (block->n_bad > 0 && strpbrk (text, "[({>") != NULL);
}

/* Returns: (nullable): the graph that @text is as a file, if that is more than the cells of @block:
 * a list of edges, or a matrix in brackets or among titles and totals. Text that is neither puts
 * its own error in place of @error. */
static PtImport *
import_instead (const Block *block, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (PtExcerpt) excerpt = NULL;
  g_autoptr (GError) failure = NULL;
  g_autoptr (PtImport) import = NULL;

  if (block->n_bad == 0 && (!block->top || *error != NULL))
    return NULL;
  import = pt_import_bytes_with_excerpt (bytes, _ ("Clipboard"), NULL, &excerpt, NULL, &failure);
  if (import == NULL && is_mostly_text (block, text))
    {
      g_clear_error (error);
      pt_document_drop_advice (failure);
      g_propagate_error (error, g_steal_pointer (&failure));
    }
  if (import == NULL)
    return NULL;
  if (import->format == PT_FORMAT_MATRIX
          ? block->n_bad > 0 || import->graph->n_vertices < MAX (block->n_rows, block->n_columns)
          : is_mostly_text (block, text) || has_named_ends (excerpt))
    return g_steal_pointer (&import);
  return NULL;
}

static gboolean
paste_matrix (PtDocument *self, guint row, guint column, const PtGraph *graph, GError **error)
{
  g_autofree char *cells = dup_cells (graph, graph->names != NULL);
  g_auto (Block) block = { .row = row,
                           .column = column,
                           .n_vertices = pt_document_get_graph (self)->n_vertices };

  return read_block (&block, cells, error) && commit_block (self, &block, error);
}

/* Takes over @import, which is @text. A document also passes for JSON, but holds more. */
static gboolean
paste_graph (PtDocument *self, const char *text, PtImport *import, GStrv *notices, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (PtOpened) opened = pt_opened_new_for_import (import);

  if (pt_document_format_detect (bytes, _ ("Clipboard")))
    return pt_document_paste (self, text, NULL, notices, error) > 0;
  return pt_document_paste_opened (self, opened, NULL, notices, error) > 0;
}

gboolean
pt_document_paste_cells (PtDocument *self,
                         guint row,
                         guint column,
                         const char *text,
                         GStrv *notices,
                         GError **error)
{
  guint n_old = pt_document_get_graph (self)->n_vertices;
  g_auto (Block) block = { .row = row, .column = column, .n_vertices = n_old };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GError) failure = NULL;
  g_autoptr (PtImport) import = NULL;
  gboolean is_block;

  g_return_val_if_fail (row <= n_old && column <= n_old, FALSE);

  is_block = read_block (&block, valid, &failure);
  import = import_instead (&block, valid, &failure);
  if (import == NULL && !is_block)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  if (import == NULL)
    return commit_block (self, &block, error);
  if (import->format != PT_FORMAT_MATRIX || import->graph->n_vertices > MAX_COPIED_VERTICES)
    return paste_graph (self, valid, g_steal_pointer (&import), notices, error);
  if (!paste_matrix (self, row, column, import->graph, error))
    return FALSE;
  if (notices != NULL)
    *notices = g_steal_pointer (&import->notices);
  return TRUE;
}

char *
pt_document_copy_cells (PtDocument *self, GError **error)
{
  const PtGraph *graph = pt_document_get_graph (self);

  if (!pt_contents_check_copyable (pt_document_get_contents (self), error))
    return NULL;
  if (graph->n_vertices > MAX_COPIED_VERTICES)
    {
      g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE,
                   _ ("A matrix of more than %u tasks cannot be copied; export it instead"),
                   MAX_COPIED_VERTICES);
      return NULL;
    }

  return dup_cells (graph, TRUE);
}
