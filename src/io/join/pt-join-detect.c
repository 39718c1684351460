/* Tells a file that is to be joined from a graph.
 *
 * Both are tables, and a graph that is taken for something else does not open. So a file is a graph
 * unless there is evidence: headings that leave no doubt, a format's own header, its name, or rows
 * that fit the open graph one for one. The rest is left to the importer, so that whatever it
 * refuses as coordinates or as a table of vertices can be joined. */

#include "io/formats/pt-formats.h"
#include "io/join/pt-file-stem.h"
#include "io/join/pt-records.h"
#include "io/tables/pt-tables.h"
#include "text/workbook/pt-workbook.h"

#define MAX_SHEETS 8

/* A workbook takes as long to look at as to open. One larger than this is no table of vertices. */
#define WORKBOOK_BYTES (1 << 20)
#define WORKBOOK_BYTES_A_VERTEX 200

static guint
count_sampled (const PtRecords *self)
{
  return self->table->rows->len - MIN (self->columns->first_row, self->table->rows->len);
}

/* Columns count from the margin here. */
static const char *
get_sampled (const PtRecords *self, guint row, guint column)
{
  return pt_row_get (pt_table_get (self->table, self->columns->first_row + row),
                     self->table->margin + column);
}

static gboolean
is_numeric (const PtRecords *self, guint column)
{
  return pt_columns_is_numeric (self->columns, self->table->margin + column);
}

static gboolean
has_number (const PtRecords *self, guint column)
{
  double value;

  for (guint i = 0; i < count_sampled (self); i++)
    if (pt_number_parse (get_sampled (self, i, column), -1, TRUE, &value))
      return TRUE;
  return FALSE;
}

static gboolean
is_rectangular (const PtRecords *self)
{
  for (guint i = self->columns->first_row; i < self->table->rows->len; i++)
    if (pt_table_get (self->table, i)->n_filled != pt_records_get_width (self))
      return FALSE;
  return TRUE;
}

/* Returns: how many cells of @column also stand in @other. */
static guint
count_shared (const PtRecords *self, guint column, guint other)
{
  guint count = 0;

  for (guint i = 0; i < count_sampled (self); i++)
    for (guint j = 0; j < count_sampled (self); j++)
      if (g_str_equal (get_sampled (self, i, column), get_sampled (self, j, other)))
        {
          count++;
          break;
        }
  return count;
}

static gboolean
has_repeats (const PtRecords *self, guint column)
{
  for (guint i = 0; i < count_sampled (self); i++)
    for (guint j = 0; j < i; j++)
      if (g_str_equal (get_sampled (self, i, column), get_sampled (self, j, column)))
        return TRUE;
  return FALSE;
}

/* Returns: how many numbers in @column are negative or not whole. */
static guint
count_fractions (const PtRecords *self, guint column)
{
  guint count = 0;
  double value;

  for (guint i = 0; i < count_sampled (self); i++)
    count += pt_number_parse (get_sampled (self, i, column), -1, TRUE, &value) &&
             (value < 0 || (value < 1e15 && value != (double) (gint64) value));
  return count;
}

/* Returns: how many rows would be loops if they were edges. */
static guint
count_loops (const PtRecords *self)
{
  guint count = 0;

  for (guint i = 0; i < count_sampled (self); i++)
    count += g_str_equal (get_sampled (self, i, 0), get_sampled (self, i, 1));
  return count;
}

static PtReader *
new_importer (const PtRecords *self, const PtImportOptions *options, GError **error)
{
  return pt_reader_new (self->reader->name, self->table->text, options, NULL, NULL, error);
}

/* Returns: whether the headings name two ends; if @plainly, in words that mean nothing else. */
static gboolean
are_edges (const PtRecords *self, gboolean plainly)
{
  const PtImportOptions options = { .separator = self->decoded->separator };
  g_autoptr (PtReader) reader = new_importer (self, &options, NULL);
  g_autoptr (PtColumns) columns = pt_edge_columns_new (reader);

  return pt_edge_columns_are_named (columns, plainly);
}

static gboolean
are_task_lists (const PtRecords *self)
{
  const PtImportOptions options = { .separator = self->decoded->separator };
  g_autoptr (PtReader) reader = new_importer (self, &options, NULL);

  return pt_task_lists_detect (reader);
}

static PtJoinKind
ask_importer (const PtRecords *self)
{
  const PtImportOptions options = { .separator = self->decoded->separator };
  g_autoptr (GError) error = NULL;
  g_autoptr (PtReader) reader = new_importer (self, &options, &error);

  pt_format_detect (reader);
  return reader->has_points        ? PT_JOIN_POSITIONS
         : reader->has_vertex_rows ? PT_JOIN_VERTEX_TABLE
                                   : PT_JOIN_NONE;
}

/* Its vertices may be called anything: “x”, “load” or “group”. */
static gboolean
is_labelled_matrix (const PtRecords *self)
{
  guint width = pt_records_get_width (self), n_labels = 0;

  if (count_sampled (self) > width && self->columns->index_column != PT_NO_COLUMN)
    return FALSE;
  for (guint c = 1; c < MIN (width, PT_MAX_COLUMNS); c++)
    for (guint i = 0; i < count_sampled (self); i++)
      n_labels += *get_sampled (self, i, 0) != '\0' && is_numeric (self, c) &&
                  g_str_equal (pt_columns_get_heading (self->columns, self->table->margin + c),
                               get_sampled (self, i, 0));
  return n_labels > 0 && n_labels >= MIN (count_sampled (self), 2);
}

gboolean
pt_records_are_graph (const PtRecords *self)
{
  return self->form == PT_RECORDS_TABLE && (are_edges (self, TRUE) || is_labelled_matrix (self));
}

static gboolean
is_square (const PtRecords *self)
{
  guint width = pt_records_get_width (self);

  for (guint c = 0; c < MIN (width, PT_MAX_COLUMNS); c++)
    if (!is_numeric (self, c))
      return FALSE;
  return !pt_records_has_column (self, PT_FIELD_ID) &&
         !pt_records_has_column (self, PT_FIELD_NAME) &&
         (self->table->whole ? count_sampled (self) == width : count_sampled (self) <= width);
}

/* Returns: the kind that the headings suggest, or PT_JOIN_NONE. */
static PtJoinKind
get_headed_kind (const PtRecords *self)
{
  gboolean has_axes =
      pt_records_has_column (self, PT_FIELD_X) && pt_records_has_column (self, PT_FIELD_Y);
  gboolean has_groups = pt_records_has_column (self, PT_FIELD_GROUP);

  if (pt_records_has_column (self, PT_FIELD_WEIGHT) || (has_axes && has_groups) ||
      (pt_records_has_column (self, PT_FIELD_ID) && pt_records_has_column (self, PT_FIELD_NAME)))
    return PT_JOIN_VERTEX_TABLE;
  return has_axes ? PT_JOIN_POSITIONS : has_groups ? PT_JOIN_PARTITION : PT_JOIN_NONE;
}

/* Returns: whether the headings, which suggest some kind, can be no graph's. “task, next, time” and
 * “id, u, v, weight” can. */
static gboolean
are_headings_plain (const PtRecords *self)
{
  guint id = pt_columns_find (self->columns, PT_FIELD_ID);
  guint name = pt_columns_find (self->columns, PT_FIELD_NAME);
  guint x = pt_columns_find (self->columns, PT_FIELD_X), margin = self->table->margin;

  if (pt_records_are_graph (self) || (pt_records_get_width (self) > 1 && is_square (self)))
    return FALSE;
  if (x != PT_NO_COLUMN && pt_records_has_column (self, PT_FIELD_Y))
    return has_number (self, x - margin);
  if (are_edges (self, FALSE))
    return FALSE;
  if (id != PT_NO_COLUMN && name != PT_NO_COLUMN)
    return !pt_heading_is (pt_columns_get_heading (self->columns, name), PT_HEADINGS_VERTEX) ||
           count_shared (self, name - margin, id - margin) == 0;
  if (pt_records_get_width (self) <= 2)
    return TRUE;
  return MIN (id, name) != PT_NO_COLUMN && pt_records_has_column (self, PT_FIELD_GROUP) &&
         !has_repeats (self, MIN (id, name) - margin);
}

/* Returns: (transfer full) (nullable): the file joined to @graph as @kind, if nothing in it is left
 * over. */
static PtJoin *
try_kind (GBytes *bytes, const char *name, const PtGraph *graph, PtJoinKind kind)
{
  g_autoptr (PtJoin) join = NULL;

  if (graph == NULL || graph->n_vertices == 0)
    return NULL;
  join = pt_join_new (graph, NULL);
  return pt_join_read (join, kind, bytes, name, NULL, NULL) &&
                 join->graph->n_vertices == graph->n_vertices
             ? g_steal_pointer (&join)
             : NULL;
}

static gboolean
fits (GBytes *bytes, const char *name, const PtGraph *graph, PtJoinKind kind)
{
  g_autoptr (PtJoin) join = try_kind (bytes, name, graph, kind);

  return join != NULL;
}

/* Returns: whether some number in @column is above @limit. */
static gboolean
exceeds (const PtRecords *self, guint column, double limit)
{
  double value;

  for (guint i = 0; i < count_sampled (self); i++)
    if (pt_number_parse (get_sampled (self, i, column), -1, TRUE, &value) && value > limit)
      return TRUE;
  return FALSE;
}

/* Two columns are also an edge list, or names and times. They are a partition if they give each
 * vertex of the open graph a group, and the groups are too few to be its vertices or too small to
 * be times. */
static gboolean
are_pairs_a_partition (const PtRecords *self, GBytes *bytes, const char *name, const PtGraph *graph)
{
  g_autoptr (PtJoin) join = NULL;
  guint n_groups;

  if (graph == NULL || (graph->names != NULL && self->n_counts == 0 &&
                        pt_graph_find_vertex (graph, get_sampled (self, 0, 0)) == PT_NONE))
    return FALSE;
  join = try_kind (bytes, name, graph, PT_JOIN_PARTITION);
  if (join == NULL)
    return FALSE;
  n_groups = g_array_index (join->partitions, PtNamedPartition, 0).partition->n_groups;
  if (n_groups * 2 <= graph->n_vertices || (self->n_counts == 1 && n_groups < graph->n_vertices))
    return TRUE;
  return pt_graph_find_vertex (graph, get_sampled (self, 0, 1)) == PT_NONE &&
         !exceeds (self, 1, graph->n_vertices) &&
         (n_groups < graph->n_vertices || !is_numeric (self, 0));
}

static PtJoinKind
detect_pairs (const PtRecords *self, GBytes *bytes, const char *name, const PtGraph *graph)
{
  if (pt_file_name_get_kind (name) == PT_JOIN_VERTEX_TABLE && is_numeric (self, 1) &&
      fits (bytes, name, graph, PT_JOIN_VERTEX_TABLE))
    return PT_JOIN_VERTEX_TABLE;
  return are_pairs_a_partition (self, bytes, name, graph) ? PT_JOIN_PARTITION : PT_JOIN_NONE;
}

static gboolean
is_shaped_like_coordinates (const PtRecords *self)
{
  guint width = pt_records_get_width (self);

  for (guint c = width > 2 ? 1 : 0; c < MIN (width, PT_MAX_COLUMNS); c++)
    if (!is_numeric (self, c))
      return FALSE;
  return width >= 2 && width <= 4 && is_rectangular (self);
}

static gboolean
are_coordinates (const PtRecords *self, GBytes *bytes, const char *name, const PtGraph *graph)
{
  if (!is_shaped_like_coordinates (self))
    return FALSE;
  if (pt_records_are_scotch_points (self) || pt_file_name_get_kind (name) == PT_JOIN_POSITIONS)
    return TRUE;
  return count_sampled (self) > pt_records_get_width (self) &&
         (!is_numeric (self, 0) || count_loops (self) > 1 ||
          (count_fractions (self, 1) > 0 && count_shared (self, 1, 0) < count_sampled (self))) &&
         fits (bytes, name, graph, PT_JOIN_POSITIONS);
}

/* A square array is a graph's matrix, unless its name says otherwise. */
static gboolean
is_array_of_points (const PtRecords *self, const char *name)
{
  PtScanner scanner = { self->decoded->text };
  guint64 n_rows, n_columns;
  PtWord words[2];

  return pt_scanner_next_filled_line (&scanner, "%") &&
         pt_scanner_take_words (&scanner, words, 2) == 2 && pt_word_to_count (words[0], &n_rows) &&
         pt_word_to_count (words[1], &n_columns) && n_columns >= 2 && n_columns <= 3 &&
         (n_rows != n_columns || pt_file_name_get_kind (name) == PT_JOIN_POSITIONS);
}

/* A METIS graph that is a matching has one number a line too, under a header of two. */
static gboolean
is_one_number_a_line (const PtRecords *self)
{
  const PtRow *top = pt_table_get (self->table, 0);

  return pt_records_get_width (self) == 1 && is_rectangular (self) && is_numeric (self, 0) &&
         (self->columns->first_row == 0 || !pt_row_is_number (top, 0));
}

static gboolean
is_in_graph_format (const PtRecords *self, const char *name)
{
  PtFormat by_name = pt_format_from_file_name (name);

  return pt_format_sniff (self->table->text) != PT_FORMAT_AUTO || by_name == PT_FORMAT_METIS ||
         by_name == PT_FORMAT_EDGE_LIST;
}

static gboolean
is_headed (const PtRecords *self)
{
  return self->columns->header_is_known && get_headed_kind (self) != PT_JOIN_NONE;
}

static PtJoinKind
detect_table (const PtRecords *self, GBytes *bytes, const char *name, const PtGraph *graph)
{
  PtJoinKind kind;

  if (self->table->rows->len < 2 || count_sampled (self) == 0)
    return PT_JOIN_NONE;
  if (!is_headed (self) && is_one_number_a_line (self))
    return 2 * count_fractions (self, 0) > count_sampled (self) ||
                   pt_file_name_get_kind (name) == PT_JOIN_VERTEX_TABLE
               ? PT_JOIN_VERTEX_TABLE
               : PT_JOIN_PARTITION;
  if (is_in_graph_format (self, name) || pt_records_are_graph (self) || are_task_lists (self))
    return PT_JOIN_NONE;
  if (is_headed (self))
    return are_headings_plain (self) || ask_importer (self) != PT_JOIN_NONE ? get_headed_kind (self)
                                                                            : PT_JOIN_NONE;
  kind = pt_records_get_width (self) == 2 ? detect_pairs (self, bytes, name, graph) : PT_JOIN_NONE;
  if (kind != PT_JOIN_NONE && pt_file_name_get_kind (name) != PT_JOIN_POSITIONS)
    return kind;
  return are_coordinates (self, bytes, name, graph) ? PT_JOIN_POSITIONS : ask_importer (self);
}

typedef gboolean (*SheetTest) (const PtRecords *sheet, PtJoinKind kind);

/* Returns: (transfer full) (nullable): the first of several sheets that passes @test. */
static char *
find_sheet (GBytes *bytes,
            const char *name,
            SheetTest test,
            PtJoinKind kind,
            GCancellable *cancellable)
{
  g_auto (GStrv) sheets =
      pt_workbook_detect (bytes) ? pt_workbook_dup_sheets (bytes, cancellable) : NULL;
  guint n_sheets = sheets != NULL ? g_strv_length (sheets) : 0;

  for (guint i = 0; n_sheets > 1 && i < MIN (n_sheets, MAX_SHEETS); i++)
    {
      g_autoptr (PtRecords) sheet =
          pt_records_new (bytes, name, sheets[i], PT_HEADER_AUTO, NULL, cancellable, NULL);

      if (sheet != NULL && count_sampled (sheet) > 0 && test (sheet, kind))
        return g_strdup (sheets[i]);
    }
  return NULL;
}

static gboolean
holds_graph (const PtRecords *sheet, PtJoinKind kind)
{
  return pt_records_are_graph (sheet);
}

static gboolean
holds_kind (const PtRecords *sheet, PtJoinKind kind)
{
  return is_headed (sheet) &&
         (are_headings_plain (sheet) || ask_importer (sheet) != PT_JOIN_NONE) &&
         (kind != PT_JOIN_POSITIONS || pt_records_has_column (sheet, PT_FIELD_Y)) &&
         (kind != PT_JOIN_PARTITION || pt_records_has_column (sheet, PT_FIELD_GROUP));
}

char *
pt_join_dup_sheet (GBytes *bytes, const char *name, PtJoinKind kind, GCancellable *cancellable)
{
  return find_sheet (bytes, name, holds_kind, kind, cancellable);
}

static gboolean
is_large_workbook (GBytes *bytes, const char *name, const PtGraph *graph)
{
  gsize n_vertices = graph != NULL ? graph->n_vertices : 0;

  return pt_workbook_detect (bytes) && pt_file_name_get_kind (name) == PT_JOIN_NONE &&
         g_bytes_get_size (bytes) > WORKBOOK_BYTES + WORKBOOK_BYTES_A_VERTEX * n_vertices;
}

/* Without brackets they could as well be a graph. */
static gboolean
are_group_lists (const PtRecords *self, const PtGraph *graph)
{
  g_autoptr (PtPartition) partition = NULL;

  if (graph != NULL && strspn (self->decoded->text, "[({") > 0)
    partition = pt_group_lists_dup_partition (self->decoded->text, graph);
  return partition != NULL;
}

PtJoinKind
pt_join_detect (GBytes *bytes, const char *name, const PtGraph *graph)
{
  g_autoptr (PtRecords) self = NULL;
  g_autofree char *graph_sheet = NULL;
  PtJoinKind kind;

  if (!is_large_workbook (bytes, name, graph))
    self = pt_records_new (bytes, name, NULL, PT_HEADER_AUTO, graph, NULL, NULL);
  if (self == NULL)
    return PT_JOIN_NONE;
  if (self->form == PT_RECORDS_LIST || are_group_lists (self, graph))
    return PT_JOIN_PARTITION;
  if (self->form == PT_RECORDS_ARRAY)
    return is_array_of_points (self, name) ? PT_JOIN_POSITIONS : PT_JOIN_NONE;

  kind = detect_table (self, bytes, name, graph);
  if (kind != PT_JOIN_NONE)
    graph_sheet = find_sheet (bytes, name, holds_graph, kind, NULL);
  return graph_sheet == NULL ? kind : PT_JOIN_NONE;
}

PtJoinKind
pt_join_detect_sheet (GBytes *bytes, const char *name)
{
  g_autofree char *sheet = NULL;
  g_autoptr (PtRecords) self = NULL;

  if (!is_large_workbook (bytes, name, NULL))
    sheet = pt_join_dup_sheet (bytes, name, PT_JOIN_NONE, NULL);
  if (sheet != NULL)
    self = pt_records_new (bytes, name, sheet, PT_HEADER_AUTO, NULL, NULL, NULL);
  return self != NULL ? get_headed_kind (self) : PT_JOIN_NONE;
}

PtJoinKind
pt_records_guess_kind (PtRecords *self)
{
  if (self->form != PT_RECORDS_TABLE)
    return self->form == PT_RECORDS_LIST ? PT_JOIN_PARTITION : PT_JOIN_POSITIONS;
  if (get_headed_kind (self) != PT_JOIN_NONE)
    return get_headed_kind (self);
  return is_shaped_like_coordinates (self) ? PT_JOIN_POSITIONS : PT_JOIN_VERTEX_TABLE;
}
