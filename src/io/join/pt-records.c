#include "io/join/pt-records.h"

#include "io/tables/pt-tables.h"
#include "text/workbook/pt-workbook.h"

#define MAX_WRAPPING 64 /* What Python prints round a list, as in "array([…], dtype=int32)". */
#define NUMBER_WORDS PT_HEADINGS_ID "|number|no|nr|index"

static const PtMeaning meanings[] = {
  [PT_FIELD_ID] = { "id", NULL, PT_HEADINGS_ID "|" PT_HEADINGS_VERTEX,
                    PT_HEADINGS_VERTEX "|" NUMBER_WORDS },
  [PT_FIELD_NAME] = { "name", NULL, PT_HEADINGS_NAME "|" PT_HEADINGS_VERTEX, PT_HEADINGS_VERTEX },
  [PT_FIELD_GROUP] = { "group", NULL,
                       "processor|proc|group|part|partition|block|rank|cluster|community|"
                       "membership|modularityclass|subdomain|prozessor|gruppe|процессор|процессора|"
                       "группа|группы|处理器|组|分组",
                       NUMBER_WORDS },
  [PT_FIELD_WEIGHT] = { "weight", NULL,
                        PT_HEADINGS_WEIGHT "|" PT_HEADINGS_COMPUTE "|" PT_HEADINGS_TIME,
                        PT_HEADINGS_VERTEX "|" PT_HEADINGS_COMPUTE "|" PT_HEADINGS_TIME
                                           "|run|выполнения|执行|s|ms|us|sec|seconds" },
  [PT_FIELD_X] = { "x", NULL, "x|х|lon|lng|long|longitude|easting|долгота|经度",
                   "pos|position|coord|coordinate|координата|坐标" },
  [PT_FIELD_Y] = { "y", NULL, "y|у|lat|latitude|northing|широта|纬度",
                   "pos|position|coord|coordinate|координата|坐标" },
  [PT_FIELD_Z] = { "z", NULL, "z", "pos|position|coord|coordinate|координата|坐标" },
  { NULL },
};

gboolean
pt_cell_is_missing (const char *cell)
{
  static const char *const words[] = { "", "NA", "N/A", "#N/A", "<NA>", "NaN", "None", "null" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (cell, words[i]) == 0)
      return TRUE;
  return FALSE;
}

static guint
count_numbers (const char *text)
{
  guint count = 0;

  for (; *text != '\0'; text++)
    count += g_ascii_isdigit (text[0]) && !g_ascii_isdigit (text[1]) && text[1] != '.';
  return count;
}

/* A list is wrapped after a comma or at the margin. Other line breaks end the rows of a matrix. */
static gboolean
has_rows (const char *start, const char *end)
{
  gsize length;

  start += strspn (start, " \n");
  length = strcspn (start, "\n");
  return start + length + strspn (start + length, " \n") < end && length < MAX_WRAPPING &&
         start[length - 1] != ',';
}

/* Returns: (nullable): where the numbers of a flat list begin. It stands in square brackets, or is
 * the only line and too long for a row of a table. */
static const char *
find_list (const PtTable *table)
{
  const char *open = memchr (table->text, '[', MIN (table->end - table->text, MAX_WRAPPING));
  const char *end;

  if (open == NULL)
    return table->rows->len == 1 && count_numbers (table->text) > 3 &&
                   table->text[strspn (table->text, "0123456789.,; \t\n")] == '\0'
               ? table->text
               : NULL;
  end = open + 1 + strspn (open + 1, "0123456789.,- \t\n");
  return *end == ']' && !has_rows (open + 1, end) && open + strcspn (open, "0123456789") < end &&
                 table->end - end < MAX_WRAPPING && strchr (end, '[') == NULL &&
                 memchr (table->text, '\n', open - table->text) == NULL &&
                 memchr (table->text, '{', open - table->text) == NULL
             ? open + 1
             : NULL;
}

static gboolean
is_array (const char *text)
{
  PtScanner scanner = { text };
  PtWord words[3];

  return pt_scanner_next_filled_line (&scanner, "") &&
         pt_scanner_take_words (&scanner, words, 3) >= 3 &&
         pt_word_is (words[0], "%%MatrixMarket") && pt_word_is (words[2], "array");
}

/* Returns: how many lines of one whole number stand above wider rows. */
static guint
count_counts (const PtTable *table)
{
  for (guint i = 0; i < MIN (table->rows->len, 3); i++)
    {
      const PtRow *row = pt_table_get (table, i);
      guint64 count;

      if (row->n_filled > 1)
        return pt_table_get (table, table->rows->len - 1)->n_filled > 1 ? i : 0;
      if (!pt_word_to_count (pt_word (pt_row_get (row, 0)), &count))
        break;
    }
  return 0;
}

/* Returns: whether a row begins with a task of @graph whose name has a space, and then a comma. */
static gboolean
has_name_before_comma (const char *text, const PtGraph *graph)
{
  g_autoptr (PtTable) table =
      graph != NULL && graph->names != NULL ? pt_table_new (text, ',') : NULL;

  for (guint i = 0; table != NULL && i < table->rows->len; i++)
    {
      const PtRow *row = pt_table_get (table, i);
      const char *cell = pt_row_get (row, row->first_filled);

      if (row->n_filled > 1 && strchr (cell, ' ') != NULL &&
          pt_graph_find_vertex (graph, cell) != PT_NONE)
        return TRUE;
    }
  return FALSE;
}

/* Our own header or the graph's names settle the separator: a guess would take “task 1,2” for a
 * name and 1.2. Scotch mixes tabs and spaces. */
static PtTable *
sample_table (const PtDecoded *decoded, const PtGraph *graph, PtReader *reader)
{
  g_autoptr (PtTable) spaced = NULL;

  if (decoded->separator != 0)
    return pt_table_new (decoded->text, decoded->separator);
  if (g_str_has_prefix (decoded->text, "name,group\n") ||
      has_name_before_comma (decoded->text, graph))
    return pt_table_new (decoded->text, ',');
  spaced = pt_table_new (decoded->text, ' ');
  if (count_counts (spaced) == 2 || find_list (spaced) != NULL)
    return g_steal_pointer (&spaced);
  reader->rewritten = pt_pairs_dup_table (decoded->text);
  if (reader->rewritten != NULL)
    return pt_table_new (reader->rewritten, '\t');
  pt_reader_rewrite_printed (reader);
  return pt_table_new (reader->text, reader->separator);
}

PtRecords *
pt_records_new (GBytes *bytes,
                const char *name,
                const char *sheet,
                PtHeaderChoice header,
                const PtGraph *graph,
                GCancellable *cancellable,
                GError **error)
{
  PtDecoded *decoded = pt_decode_table (bytes, name, NULL, sheet, cancellable, error);
  PtRecords *self;

  if (decoded == NULL)
    return NULL;
  self = g_new0 (PtRecords, 1);
  self->decoded = decoded;
  self->reader = pt_reader_new (name, decoded->text, NULL, NULL, cancellable, &self->failure);
  self->table = sample_table (decoded, graph, self->reader);
  self->columns = pt_columns_new (self->table, meanings, &(PtCorrections){ header });
  self->lines = g_array_new (FALSE, FALSE, sizeof (guint));
  self->texts = g_string_chunk_new (4096);
  self->reader->separator = self->table->separator;
  self->list = find_list (self->table);

  if (is_array (decoded->text))
    self->form = PT_RECORDS_ARRAY;
  else if (self->list != NULL)
    self->form = PT_RECORDS_LIST;
  else if (self->columns->first_row == 0)
    self->n_counts = self->columns->first_row = count_counts (self->table);
  if (self->n_counts > 0)
    self->columns->n_columns = pt_table_get (self->table, self->n_counts)->n_used;
  return self;
}

void
pt_records_free (PtRecords *self)
{
  for (PtField field = 0; field < PT_N_FIELDS; field++)
    g_clear_pointer (&self->cells[field], g_ptr_array_unref);
  g_free (self->vertex_of);
  g_string_chunk_free (self->texts);
  g_array_unref (self->lines);
  pt_columns_free (self->columns);
  pt_table_free (self->table);
  pt_reader_free (self->reader);
  g_clear_error (&self->failure);
  pt_decoded_free (self->decoded);
  g_free (self);
}

guint
pt_records_get_width (const PtRecords *self)
{
  return MAX (self->columns->n_columns, self->table->margin) - self->table->margin;
}

gboolean
pt_records_are_scotch_points (const PtRecords *self)
{
  guint64 dimension;

  return self->n_counts == 2 &&
         pt_word_to_count (pt_word (pt_row_get (pt_table_get (self->table, 0), 0)), &dimension) &&
         dimension + 1 == pt_records_get_width (self);
}

gboolean
pt_records_guess_ids (PtRecords *self)
{
  guint first = self->table->margin;

  if (self->form != PT_RECORDS_TABLE || pt_records_get_width (self) < 2 ||
      pt_records_has_column (self, PT_FIELD_ID) || pt_records_has_column (self, PT_FIELD_NAME) ||
      pt_columns_get_meaning (self->columns, first) != NULL)
    return FALSE;
  pt_columns_assign (self->columns, first, PT_FIELD_ID);
  return TRUE;
}

void
pt_records_find_names (PtRecords *self, const PtGraph *graph)
{
  const PtRow *first = pt_table_get (self->table, self->columns->first_row);
  guint margin = self->table->margin;

  if (first != NULL && self->columns->header == NULL && pt_records_get_width (self) == 2 &&
      pt_graph_find_vertex (graph, pt_row_get (first, margin)) == PT_NONE &&
      pt_graph_find_vertex (graph, pt_row_get (first, margin + 1)) != PT_NONE &&
      !pt_row_is_number (first, margin + 1))
    pt_columns_assign (self->columns, margin + 1, PT_FIELD_NAME);
}

guint
pt_records_find_heading (const PtRecords *self, const char *heading)
{
  for (guint c = 0; heading != NULL && c < MIN (self->columns->n_columns, PT_MAX_COLUMNS); c++)
    if (pt_word_is (pt_word (pt_columns_get_heading (self->columns, c)), heading))
      return c;
  return PT_NO_COLUMN;
}

char *
pt_records_dup_column_name (const PtRecords *self, guint column)
{
  const char *heading = pt_columns_get_heading (self->columns, column);

  return *heading != '\0' ? g_strdup_printf (_ ("“%s”"), pt_word_show (pt_word (heading)).text)
                          : g_strdup_printf ("%u", column + 1);
}

void
pt_records_drop_field (PtRecords *self, PtField field)
{
  pt_columns_assign (self->columns, PT_NO_COLUMN, field);
  g_clear_pointer (&self->cells[field], g_ptr_array_unref);
}

PtReader *
pt_records_at (PtRecords *self, guint row)
{
  if (self->n_rows > 0)
    self->reader->scanner.line = g_array_index (self->lines, guint, MIN (row, self->n_rows - 1));
  return self->reader;
}

static void
add_cell (PtRecords *self, PtField field, PtWord cell)
{
  if (self->cells[field] == NULL)
    self->cells[field] = g_ptr_array_new ();
  g_ptr_array_add (self->cells[field],
                   g_string_chunk_insert_len (self->texts, cell.text, (gssize) cell.length));
}

static gboolean
add_row (PtRecords *self, guint line)
{
  g_array_append_val (self->lines, line);
  return pt_reader_check_size (self->reader, ++self->n_rows, 0) && pt_reader_step (self->reader);
}

static gboolean
read_list (PtRecords *self)
{
  static const char gaps[] = ",; \t\n";
  PtScanner *scanner = &self->reader->scanner;

  *scanner = (PtScanner){ self->list, 1 };
  for (;;)
    {
      PtWord cell;

      pt_scanner_advance (scanner, scanner->at + strspn (scanner->at, gaps));
      cell = (PtWord){ scanner->at, strspn (scanner->at, "0123456789.-") };
      if (cell.length == 0)
        return TRUE;
      scanner->at += cell.length;
      add_cell (self, PT_FIELD_GROUP, cell);
      if (!add_row (self, scanner->line))
        return FALSE;
    }
}

static gboolean
take_entry (PtScanner *scanner, PtWord *word)
{
  return pt_scanner_next_word (scanner, word) ||
         (pt_scanner_next_filled_line (scanner, "%") && pt_scanner_next_word (scanner, word));
}

/* A row's line is that of its x. */
static gboolean
read_array (PtRecords *self)
{
  PtReader *reader = self->reader;
  guint64 n_rows = 0, n_columns = 0;
  PtWord word = { "" };

  pt_scanner_next_filled_line (&reader->scanner, "%");
  if (!take_entry (&reader->scanner, &word) || !pt_word_to_count (word, &n_rows) ||
      !take_entry (&reader->scanner, &word) || !pt_word_to_count (word, &n_columns) ||
      n_columns < 2 || n_columns > 3)
    return pt_reader_fail (reader, _ ("coordinates need two or three columns of numbers"));
  if (!pt_reader_check_size (reader, n_rows, 0))
    return FALSE;

  for (guint64 i = 0; i < n_rows * n_columns; i++)
    {
      if (!take_entry (&reader->scanner, &word))
        return pt_reader_fail (reader, _ ("a number is missing"));
      add_cell (self, PT_FIELD_X + (guint) (i / n_rows), word);
      if (i < n_rows ? !add_row (self, reader->scanner.line) : !pt_reader_step (reader))
        return FALSE;
    }
  return !take_entry (&reader->scanner, &word) ||
         pt_reader_fail (reader, _ ("there are more numbers than the header announces"));
}

static gboolean
read_table (PtRecords *self)
{
  PtColumns *columns = self->columns;
  PtScanner *scanner = &self->reader->scanner;

  *scanner = pt_columns_start (columns);
  while (pt_columns_read_row (columns, scanner))
    {
      if (columns->row->unclosed)
        return pt_reader_fail (self->reader, _ ("a quotation mark is never closed"));
      if (columns->row->n_used > columns->n_columns &&
          (columns->header == NULL || columns->row->n_used > columns->header->n_cells))
        return pt_reader_fail (self->reader, _ ("this row has more cells than the others"));
      for (PtField field = 0; field < PT_N_FIELDS; field++)
        if (pt_records_has_column (self, field))
          add_cell (self, field, pt_word (pt_columns_get (columns, field)));
      if (!add_row (self, columns->row->line))
        return FALSE;
    }
  return TRUE;
}

gboolean
pt_records_read (PtRecords *self)
{
  static gboolean (*const readers[]) (PtRecords *) = {
    [PT_RECORDS_TABLE] = read_table,
    [PT_RECORDS_LIST] = read_list,
    [PT_RECORDS_ARRAY] = read_array,
  };

  return readers[self->form](self) &&
         (self->n_rows > 0 ||
          pt_reader_fail_at (self->reader, PT_ERROR_INVALID, 0, _ ("the file holds no tasks")));
}

void
pt_records_notice_layout (PtRecords *self)
{
  g_autofree char *unused = pt_columns_dup_unused_notice (self->columns);
  gboolean is_pajek = g_ascii_strncasecmp (self->table->text, "*Vertices", 9) == 0;

  if (self->decoded->guessed)
    pt_reader_notice (self->reader, _ ("The text is not Unicode, and was read as %s."),
                      self->decoded->encoding);
  if (self->decoded->notice != NULL)
    pt_reader_notice (self->reader, "%s", self->decoded->notice);
  if (self->form != PT_RECORDS_TABLE || is_pajek)
    return;
  pt_reader_notice_columns (self->reader, self->columns);
  if (unused != NULL)
    pt_reader_notice (self->reader, "%s", unused);
}
