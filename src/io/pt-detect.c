/* Decides the format by content. Most formats announce themselves. A matrix, an edge list and a
 * METIS file can be nothing but numbers, and the choice among them matters even when the file is
 * broken: taking it for another kind would misread it where it should be refused. For the same
 * reason a table is read only once it is known not to be something else. */

#include <math.h>

#include "io/formats/pt-formats.h"
#include "io/tables/pt-matrix-layout.h"
#include "io/tables/pt-tables.h"

/* The block of cells under any titles and labels, as far as the sample reaches. */
typedef struct
{
  guint n_rows, n_columns;
  guint n_full_rows;   /* Those with the usual number of cells. */
  guint n_named_pairs; /* Rows whose second cell is a word. */
  guint n_odd_edges;   /* Rows that would be loops, lack an end, or end at a fraction. */
  guint narrowest;
  gboolean has_zero_weight;
  gboolean symmetric;
  gboolean triangular; /* Each row is one cell shorter than the last. */
} Block;

/* In a table that could be square, “4.0” is a value. In a longer one it may be a vertex. */
static gboolean
is_fraction (const char *cell, gboolean is_long)
{
  double value;

  return pt_number_parse (cell, -1, TRUE, &value) && strpbrk (cell, ".,") != NULL &&
         (!is_long || value != floor (value));
}

static gboolean
is_odd_edge (const PtRow *row, guint margin, gboolean is_long)
{
  const char *source = pt_row_get (row, margin), *target = pt_row_get (row, margin + 1);

  return pt_matrix_cell_is_empty (source) || pt_matrix_cell_is_empty (target) ||
         g_str_equal (source, target) || is_fraction (source, is_long) ||
         is_fraction (target, is_long);
}

static double
get_value (const PtTable *table, const PtMatrixLayout *layout, guint row, guint column)
{
  const PtRow *cells = pt_table_get (table, layout->first_row + row);
  double value = 0;

  pt_number_parse (pt_row_get (cells, layout->first_column + column), -1, TRUE, &value);
  return value;
}

static void
measure_block (const PtTable *table, const PtMatrixLayout *layout, Block *block)
{
  *block = (Block){ .narrowest = G_MAXUINT, .symmetric = TRUE, .triangular = TRUE };
  for (guint i = layout->first_row; i < table->rows->len; i++)
    {
      const PtRow *row = pt_table_get (table, i);
      guint width = MAX (row->n_used, layout->first_column) - layout->first_column;

      if (pt_row_count_words (row, 0) == row->n_filled && row->n_cells != table->n_cells)
        continue;
      block->n_rows++;
      block->n_columns = MAX (block->n_columns, width);
      block->narrowest = MIN (block->narrowest, row->n_cells);
      block->n_full_rows += row->n_cells == table->n_cells;
      block->n_named_pairs += !pt_matrix_cell_is_empty (pt_row_get (row, table->margin + 1)) &&
                              !pt_matrix_cell_is_missing (pt_row_get (row, table->margin + 1)) &&
                              !pt_row_is_number (row, table->margin + 1);
      block->n_odd_edges +=
          is_odd_edge (row, table->margin, table->rows->len - layout->first_row > table->n_cells);
      block->has_zero_weight |= g_str_equal (pt_row_get (row, table->margin + 2), "0");
      block->triangular &= row->n_cells == table->rows->len - i;
    }
  for (guint i = 0; i < MIN (block->n_rows, block->n_columns); i++)
    for (guint j = 0; j < i; j++)
      block->symmetric &= get_value (table, layout, i, j) == get_value (table, layout, j, i);
}

static gboolean
is_square (const PtTable *table, const Block *block)
{
  return table->whole && block->n_rows == block->n_columns;
}

/* Returns: whether the first row has a count past the limits, and no other row such a number. */
static gboolean
is_past_limits (const PtTable *table)
{
  guint n_large[2] = { 0, 0 };
  guint64 count;

  for (guint i = 0; i < table->rows->len; i++)
    for (guint c = 0; c < 2; c++)
      n_large[i > 0] +=
          pt_word_to_count (pt_word (pt_row_get (pt_table_get (table, i), c)), &count) &&
          count > (i == 0 && c == 1 ? PT_MAX_EDGES : PT_MAX_VERTICES);
  return n_large[0] > 0 && n_large[1] == 0;
}

static gboolean
is_metis (const PtTable *table, const Block *block, const PtMetisFit *fit, PtFormat by_name)
{
  gboolean is_regular = block->n_full_rows == block->n_rows;
  gboolean could_be_edges = block->narrowest >= 2 && block->n_columns <= 3;

  if (!fit->has_header || (is_square (table, block) && is_regular && block->symmetric))
    return FALSE;
  if (fit->has_lines && fit->has_words)
    return !fit->is_unsound || by_name == PT_FORMAT_METIS || !could_be_edges;

  /* From here on it would be a broken one. */
  if (by_name == PT_FORMAT_METIS)
    return table->rows->len == 1 || is_past_limits (table) || fit->has_lines || !is_regular ||
           fit->is_cut_short;
  if (fit->has_all_lines && fit->has_half_the_words)
    return TRUE;
  if (could_be_edges || block->triangular || fit->is_overlong ||
      (table->n_cells == block->n_rows && block->n_full_rows + 1 >= block->n_rows))
    return FALSE;
  return !is_regular;
}

static PtFormat
choose_table (PtReader *reader,
              const PtTable *table,
              const PtMatrixLayout *layout,
              const Block *block,
              PtFormat by_name)
{
  guint width = block->n_columns + layout->has_row_labels;

  if (block->n_named_pairs * 2 > block->n_rows)
    return PT_FORMAT_EDGE_LIST;
  if (layout->size != NULL && (is_square (table, block) || width > 3))
    return PT_FORMAT_MATRIX;
  if (is_square (table, block))
    {
      if (width > 3 || block->n_odd_edges > 0 || (block->has_zero_weight && !block->symmetric) ||
          layout->has_row_labels)
        return PT_FORMAT_MATRIX;
      if (block->symmetric && by_name != PT_FORMAT_EDGE_LIST)
        {
          if (layout->header == NULL || block->n_rows == 2)
            pt_reader_notice (reader,
                              _ ("This was read as a matrix, but could be a list of edges."));
          return PT_FORMAT_MATRIX;
        }
      pt_reader_notice (reader, _ ("This was read as a list of edges, since as a matrix it would "
                                   "not be symmetric."));
      return PT_FORMAT_EDGE_LIST;
    }

  /* What is left of matrices is a broken one, or one with empty rows or columns at its edge. */
  if (block->n_rows > width && block->n_odd_edges == 0 && !block->symmetric &&
      layout->header == NULL && !layout->has_row_labels)
    return PT_FORMAT_EDGE_LIST;
  if (by_name == PT_FORMAT_EDGE_LIST || block->n_rows > 2 * table->n_cells + 2)
    return block->n_odd_edges * 2 > block->n_rows && width > 4 ? PT_FORMAT_MATRIX
                                                               : PT_FORMAT_EDGE_LIST;
  return width > 3 || block->n_odd_edges * 2 >= MAX (block->n_rows, 1) ? PT_FORMAT_MATRIX
                                                                       : PT_FORMAT_EDGE_LIST;
}

/* Returns: whether the user gave some column the meaning called @id. */
static gboolean
is_said (const PtReader *reader, const char *id)
{
  for (guint c = 0; c < PT_MAX_COLUMNS; c++)
    if (pt_corrections_say (&reader->options->corrections, c, id))
      return TRUE;
  return FALSE;
}

static gboolean
has_zero (const PtTable *table, guint from, guint column)
{
  double value;

  for (guint i = from; i < table->rows->len; i++)
    if (!pt_number_parse (pt_row_get (pt_table_get (table, i), column), -1, TRUE, &value) ||
        value == 0)
      return TRUE;
  return FALSE;
}

/* pandas and R number the rows of a data frame, and pandas its columns too, so that the top of an
 * edge list looks like a labelled matrix. */
static gboolean
is_data_frame (const PtReader *reader, const PtColumns *columns, const Block *block)
{
  const PtTable *table = columns->table;
  guint width = columns->n_columns - table->margin - 1;
  guint n_rows = table->rows->len - columns->first_row, n_odd = 0;

  if (columns->index_column == PT_NO_COLUMN || width < 2 || n_rows == 0)
    return FALSE;
  if (pt_row_count_words (pt_table_get (table, columns->first_row), 0) > 1)
    return !pt_matrix_cell_is_truth (
        pt_row_get (pt_table_get (table, columns->first_row), table->margin + 1));
  for (guint i = columns->first_row; i < table->rows->len; i++)
    n_odd += is_odd_edge (pt_table_get (table, i), table->margin + 1, TRUE);
  if (width == 3 && n_rows == 3)
    return n_odd == 0 && !block->symmetric && reader->options->symmetrize == PT_SYMMETRIZE_REFUSE &&
           pt_heading_is (pt_columns_get_heading (columns, table->margin + 1), "0|v1") &&
           !has_zero (table, columns->first_row, table->margin + 3);
  return width <= 3 && n_rows != width && n_odd * 4 <= n_rows &&
         !pt_heading_is (pt_columns_get_heading (columns, columns->n_columns - 1),
                         PT_MATRIX_EXTRAS);
}

/* Returns: whether two rows, such as “1 2” and “2 3”, join vertices that are numbered evenly. */
static gboolean
is_path (const PtTable *table, const PtMatrixLayout *layout)
{
  double first = get_value (table, layout, 0, 0), step = get_value (table, layout, 0, 1) - first;

  return step > 0 && get_value (table, layout, 1, 1) == first + 2 * step &&
         (step == 1 || step == first);
}

static gboolean
has_edge_headings (const PtReader *reader,
                   const PtColumns *columns,
                   const PtMatrixLayout *layout,
                   const Block *block)
{
  if (layout->labels_agree && columns->header == layout->header)
    return is_data_frame (reader, columns, block);
  if (is_square (columns->table, block) && block->symmetric && block->n_rows > 3 &&
      block->n_named_pairs == 0)
    return FALSE;
  if (pt_edge_columns_are_named (columns, TRUE))
    return TRUE;
  if (!pt_edge_columns_are_named (columns, FALSE) || layout->labels_agree)
    return is_data_frame (reader, columns, block);

  /* The tasks of a matrix may be called “u” and “v”, or “start” and “end”. */
  if (block->n_named_pairs > 0)
    return TRUE;
  if (columns->n_columns == columns->table->margin + 2)
    return block->n_rows < 2 || !is_square (columns->table, block) || !block->symmetric ||
           is_path (columns->table, layout);
  if (!columns->table->whole || block->n_rows != columns->header->n_filled)
    return columns->n_columns < 16 &&
           (block->n_odd_edges * 2 <= block->n_rows || block->n_rows > columns->n_columns);
  return !block->symmetric && block->n_odd_edges == 0 && block->n_columns <= 4;
}

/* Returns: whether the block is a square of numbers, and if @surely, one that chance would not make
 * symmetric. */
static gboolean
is_matrix (const PtTable *table, const PtMatrixLayout *layout, const Block *block, gboolean surely)
{
  if (!is_square (table, block) || block->n_named_pairs > 0)
    return FALSE;
  if (!surely)
    return block->n_columns > 1 || layout->header == NULL;
  return block->symmetric &&
         (block->n_rows > 2 ||
          (block->n_rows == 2 && (block->n_odd_edges > 0 || get_value (table, layout, 0, 0) == 0)));
}

/* Decides about a table that has no headings or counts to prove what it is. */
static PtFormat
detect_by_shape (PtReader *reader,
                 const PtColumns *columns,
                 const PtMatrixLayout *layout,
                 const Block *block,
                 const PtMetisFit *fit)
{
  const PtTable *table = columns->table;
  PtFormat by_name = pt_format_from_file_name (reader->name);
  gboolean is_plausible = is_matrix (table, layout, block, FALSE);
  gboolean is_trusted = by_name == PT_FORMAT_EDGE_LIST || is_matrix (table, layout, block, TRUE);

  if (!pt_foreign_check_signature (reader) || (!is_trusted && !pt_foreign_check_counts (reader)))
    return PT_FORMAT_AUTO;
  if (!(is_plausible && block->n_full_rows == block->n_rows && block->n_rows > 1) &&
      pt_notation_detect (reader) != PT_NOTATION_NONE)
    return PT_FORMAT_EDGE_LIST;
  if (is_metis (table, block, fit, by_name))
    return PT_FORMAT_METIS;
  if (!is_trusted && !pt_foreign_check_columns (reader, columns, is_plausible))
    return PT_FORMAT_AUTO;
  return choose_table (reader, table, layout, block, by_name);
}

static PtFormat
detect_table (PtReader *reader, const PtColumns *columns, PtFormat by_name)
{
  const PtTable *table = columns->table;
  PtMatrixLayout layout;
  PtMetisFit fit;
  Block block;

  pt_matrix_layout_find (table, &reader->options->corrections, &layout);
  measure_block (table, &layout, &block);
  if (!layout.labels_agree && !pt_edge_columns_are_named (columns, FALSE) &&
      pt_task_lists_detect (reader))
    return PT_FORMAT_EDGE_LIST;
  if (has_edge_headings (reader, columns, &layout, &block))
    return pt_edge_columns_are_named (columns, FALSE) ||
                   pt_foreign_check_columns (reader, columns, FALSE)
               ? PT_FORMAT_EDGE_LIST
               : PT_FORMAT_AUTO;

  pt_metis_measure (reader->rewritten == NULL ? reader->text : "", &fit);
  if (layout.labels_agree && !(fit.has_lines && fit.has_words))
    return PT_FORMAT_MATRIX;
  if (is_metis (table, &block, &fit, by_name) &&
      (by_name == PT_FORMAT_METIS || (fit.has_lines && fit.has_words && !fit.is_unsound)))
    return PT_FORMAT_METIS;
  if (by_name == PT_FORMAT_MATRIX_MARKET && pt_matrix_market_lacks_banner (reader->text))
    return PT_FORMAT_MATRIX_MARKET;
  return detect_by_shape (reader, columns, &layout, &block, &fit);
}

PtFormat
pt_format_sniff (const char *text)
{
  for (PtFormat format = PT_FORMAT_AUTO + 1; format < PT_N_FORMATS; format++)
    if (pt_format_get_info (format)->sniff != NULL && pt_format_get_info (format)->sniff (text))
      return format;
  return PT_FORMAT_AUTO;
}

PtFormat
pt_format_detect (PtReader *reader)
{
  PtFormat format = pt_format_sniff (reader->text);
  g_autoptr (PtColumns) columns = NULL;

  /* A formula for a SAT solver begins like DIMACS, and a matrix in brackets like JSON. */
  if (format == PT_FORMAT_DIMACS && !pt_foreign_check_signature (reader))
    return PT_FORMAT_AUTO;
  if (format != PT_FORMAT_AUTO && (format != PT_FORMAT_JSON || !pt_reader_rewrite_printed (reader)))
    return format;
  if (is_said (reader, "source") || is_said (reader, "target"))
    return PT_FORMAT_EDGE_LIST;
  if (is_said (reader, "name") || is_said (reader, "time"))
    return PT_FORMAT_MATRIX;
  columns = pt_edge_columns_new (reader);
  format = detect_table (reader, columns, pt_format_from_file_name (reader->name));

  /* The user may know better, and say which columns are the ends. */
  if (format == PT_FORMAT_AUTO && reader->excerpt != NULL && columns->table->n_cells > 1)
    *reader->excerpt = pt_columns_dup_excerpt (columns);
  return format;
}
