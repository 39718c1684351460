#include "io/join/pt-partition-file.h"

#include "io/join/pt-records.h"
#include "io/machine/pt-rankfile.h"
#include "io/pt-portable-names.h"
#include "model/machine/pt-ranks.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "text/pt-report.h"

PtPartitionFormat
pt_partition_format_from_file_name (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  if (g_str_has_suffix (lower, "rankfile") || g_str_has_suffix (lower, ".rf"))
    return PT_PARTITION_FORMAT_RANKFILE;
  return g_str_has_suffix (lower, ".csv") ? PT_PARTITION_FORMAT_CSV : PT_PARTITION_FORMAT_METIS;
}

/* Returns: (nullable): the label of the group of @row, which for a number lies in @scratch. */
static const char *
parse_label (PtRecords *self, guint row, gboolean wants_number, PtText *scratch)
{
  const char *cell = pt_records_get (self, row, PT_FIELD_GROUP);
  double number = 0;
  gboolean is_number = pt_number_parse (cell, -1, TRUE, &number);

  if (*cell == '\0')
    pt_reader_fail (pt_records_at (self, row), _ ("the processor is missing"));
  else if (is_number ? number < 0 || number > G_MAXINT32 || number != (double) (gint64) number
                     : wants_number || pt_cell_is_missing (cell))
    pt_reader_fail (pt_records_at (self, row), _ ("“%s” is not the number of a processor"),
                    pt_word_show (pt_word (cell)).text);
  else if (!is_number)
    return cell;
  else
    {
      g_snprintf (scratch->text, sizeof scratch->text, "%u", (guint) number);
      return scratch->text;
    }
  return NULL;
}

/* A word among numbers is a slip, and not one more group. */
static gboolean
has_numbered_groups (const PtRecords *self)
{
  guint n_numbers = 0;
  double number;

  for (guint row = 0; row < self->n_rows; row++)
    n_numbers += pt_number_parse (pt_records_get (self, row, PT_FIELD_GROUP), -1, TRUE, &number);
  return 2 * n_numbers >= self->n_rows;
}

/* Shorter first, so that 9 comes before 10, and P9 before P10. */
static int
compare_labels (gconstpointer first, gconstpointer second)
{
  const char *a = *(const char *const *) first, *b = *(const char *const *) second;

  return strlen (a) != strlen (b) ? (strlen (a) < strlen (b) ? -1 : 1) : strcmp (a, b);
}

/* @labels leads from a label to the number, from 1, that stands for it in @groups. */
static PtPartition *
dup_sorted (GHashTable *labels, guint32 *groups, guint n_vertices)
{
  guint n_labels;
  g_autofree gpointer *sorted = g_hash_table_get_keys_as_array (labels, &n_labels);
  g_autofree guint32 *rank = g_new0 (guint32, n_labels + 1);

  qsort (sorted, n_labels, sizeof *sorted, compare_labels);
  for (guint i = 0; i < n_labels; i++)
    rank[GPOINTER_TO_UINT (g_hash_table_lookup (labels, sorted[i]))] = i;
  for (guint v = 0; v < n_vertices; v++)
    groups[v] = rank[groups[v]];
  return pt_partition_new (n_vertices, groups);
}

static PtPartition *
dup_groups (PtRecords *self, const PtGraph *graph)
{
  g_autoptr (GHashTable) labels = pt_name_table_new (g_free, NULL);
  g_autofree guint32 *groups = g_new0 (guint32, graph->n_vertices);
  gboolean wants_numbers = has_numbered_groups (self);

  for (guint row = 0; row < self->n_rows; row++)
    {
      PtText scratch;
      const char *label = parse_label (self, row, wants_numbers, &scratch);

      if (label == NULL)
        return NULL;
      if (self->vertex_of[row] == PT_NONE)
        continue;
      if (!g_hash_table_contains (labels, label))
        g_hash_table_insert (labels, g_strdup (label),
                             GUINT_TO_POINTER (g_hash_table_size (labels) + 1));
      groups[self->vertex_of[row]] = GPOINTER_TO_UINT (g_hash_table_lookup (labels, label));
    }
  return dup_sorted (labels, groups, graph->n_vertices);
}

/* Returns: the number that stands for rank 0. One number a line, a Scotch mapping and a column that
 * is headed “rank” count from 0, and any other table from 1. */
static guint
find_base (const PtRecords *self)
{
  const PtRow *header = self->columns->header;
  g_autofree char *heading = NULL;

  if (self->form == PT_RECORDS_LIST || self->n_counts > 0 || pt_records_get_width (self) == 1)
    return 0;
  if (header == NULL)
    return 1;
  heading =
      g_ascii_strdown (pt_row_get (header, pt_columns_find (self->columns, PT_FIELD_GROUP)), -1);
  return strstr (heading, "rank") != NULL ? 0 : 1;
}

static PtPartition *
dup_ranks (PtRecords *self, const PtJoin *join)
{
  g_autofree guint32 *ranks = g_new0 (guint32, join->graph->n_vertices);
  guint base = find_base (self);

  for (guint row = 0; row < self->n_rows; row++)
    {
      g_autoptr (GError) cause = NULL;
      PtText scratch;
      guint32 rank;

      if (parse_label (self, row, FALSE, &scratch) == NULL)
        return NULL;
      if (!pt_rank_parse (pt_word_show (pt_word (pt_records_get (self, row, PT_FIELD_GROUP))).text,
                          base, join->machine, &rank, &cause))
        {
          pt_reader_fail (pt_records_at (self, row), "%s", cause->message);
          return NULL;
        }
      if (self->vertex_of[row] != PT_NONE)
        ranks[self->vertex_of[row]] = rank;
    }
  return pt_partition_new (join->graph->n_vertices, ranks);
}

PtPartition *
pt_records_dup_partition (PtRecords *self, const PtJoin *join)
{
  g_autoptr (PtPartition) partition =
      join->machine != NULL ? dup_ranks (self, join) : dup_groups (self, join->graph);
  guint32 missing = pt_records_find_missing (self, join->graph->n_vertices);

  if (partition == NULL || missing == PT_NONE)
    return g_steal_pointer (&partition);
  pt_reader_fail (pt_records_at (self, self->n_rows), _ ("the task “%s” has no processor"),
                  pt_vertex_show (join->graph, missing).text);
  return NULL;
}

static guint
count_values (const PtColumns *columns, guint column)
{
  g_autoptr (GHashTable) values = pt_name_table_new (NULL, NULL);

  for (guint i = columns->first_row; i < columns->table->rows->len; i++)
    g_hash_table_add (values, (char *) pt_row_get (pt_table_get (columns->table, i), column));
  return g_hash_table_size (values);
}

/* Returns: the free column with the fewest values, though more than one if it can; and in @n_free
 * how many there were to choose from. */
static guint
find_coarsest (const PtColumns *columns, guint *n_free)
{
  guint best = PT_NO_COLUMN, fewest = G_MAXUINT;

  for (guint c = 0; c < MIN (columns->n_columns, PT_MAX_COLUMNS); c++)
    if (pt_columns_is_free (columns, c))
      {
        guint count = count_values (columns, c) > 1 ? count_values (columns, c) : G_MAXUINT - 1;

        ++*n_free;
        best = count < fewest ? c : best;
        fewest = MIN (fewest, count);
      }
  return best;
}

/* Without a heading that says so, the groups are in a column that has no other meaning. R heads a
 * bare vector “x”. */
static gboolean
assign_groups (PtRecords *self)
{
  PtColumns *columns = self->columns;
  guint column, n_free = 0;

  if (!pt_records_has_column (self, PT_FIELD_Y))
    pt_columns_assign (columns, PT_NO_COLUMN, PT_FIELD_X);
  if (!pt_records_has_column (self, PT_FIELD_GROUP))
    pt_columns_assign (columns, pt_records_find_heading (self, "cpu"), PT_FIELD_GROUP);
  if (pt_records_has_column (self, PT_FIELD_GROUP))
    return TRUE;
  if (pt_records_get_width (self) == 2 && pt_records_has_column (self, PT_FIELD_ID))
    pt_columns_assign (columns, PT_NO_COLUMN, PT_FIELD_NAME);

  column = find_coarsest (columns, &n_free);
  if (n_free == 0 || (n_free > 1 && columns->header != NULL))
    return pt_reader_fail_at (self->reader, PT_ERROR_INVALID, 0,
                              _ ("no column is headed “group” or “processor”"));
  pt_columns_assign (columns, column, PT_FIELD_GROUP);
  if (pt_records_get_width (self) > 2)
    {
      g_autofree char *shown = pt_records_dup_column_name (self, column);

      pt_reader_notice (self->reader, _ ("Column %s was taken as the processors."), shown);
    }
  return TRUE;
}

static gboolean
read_table (PtRecords *self, const PtJoin *join)
{
  gboolean guesses_ids;

  pt_records_find_names (self, join->graph);
  guesses_ids = pt_records_guess_ids (self);
  if (!assign_groups (self))
    return FALSE;
  for (PtField field = PT_FIELD_WEIGHT; field <= PT_FIELD_Z; field++)
    pt_columns_assign (self->columns, PT_NO_COLUMN, field);
  if (!pt_records_read (self))
    return FALSE;
  if (guesses_ids && pt_records_get_width (self) > 2 && self->columns->header != NULL &&
      pt_records_doubt_ids (self, join))
    pt_records_drop_field (self, PT_FIELD_ID);
  return TRUE;
}

static PtText
show_cut (const PtGraph *graph, const PtPartition *partition)
{
  g_autoptr (PtLoads) loads = pt_loads_new (graph, partition);

  return pt_ticks_show (graph, loads->cut);
}

/* A partitioner that was given a matrix wrote its lines by number, while an edge list brings its
 * vertices in any order. The two cuts tell the user which was meant. */
static void
compare_orders (PtRecords *self, PtJoin *join, const PtPartition *in_order)
{
  g_autofree guint32 *by_number = pt_join_dup_by_number (join, self->n_rows);
  g_autofree guint32 *groups = g_new (guint32, self->n_rows);
  g_autoptr (PtPartition) other = NULL;

  if (by_number == NULL)
    return;
  for (guint row = 0; row < self->n_rows; row++)
    groups[by_number[row]] = in_order->group[row];
  other = pt_partition_new (self->n_rows, groups);
  join->differs_by_number = !pt_partition_equal (other, in_order);
  if (join->differs_by_number)
    pt_reader_notice (
        self->reader,
        _ ("The lines were taken in the order of the graph’s file. Cut: %s; by task number: %s."),
        show_cut (join->graph, in_order).text, show_cut (join->graph, other).text);
}

static gboolean
read_rows (PtRecords *self, PtJoin *join)
{
  gboolean is_usual = join->row_order == PT_ROW_ORDER_USUAL;
  PtPartition *partition;
  guint32 row;

  if (self->form == PT_RECORDS_ARRAY)
    return pt_reader_fail_at (self->reader, PT_ERROR_INVALID, 0,
                              _ ("a line should hold one processor and nothing else"));
  if (!(self->form == PT_RECORDS_LIST ? pt_records_read (self) : read_table (self, join)) ||
      !pt_records_match (self, join, is_usual ? PT_ROW_ORDER_FILE : join->row_order))
    return FALSE;
  row = pt_records_find_unmatched (self);
  if (row != PT_NONE && self->key != PT_N_FIELDS)
    return pt_records_fail_unmatched (self);

  partition = pt_records_dup_partition (self, join);
  if (partition == NULL)
    return FALSE;
  if (row != PT_NONE)
    pt_records_notice_unmatched (self);
  if (is_usual && self->key == PT_N_FIELDS)
    compare_orders (self, join, partition);
  pt_join_add_partition (join, self->reader->name, partition);
  return TRUE;
}

gboolean
pt_partition_file_read (PtRecords *self, PtJoin *join)
{
  PtPartition *partition;

  if (pt_rankfile_detect (self->decoded->text))
    return pt_reader_fail_at (self->reader, PT_ERROR_INVALID, 0,
                              _ ("a rankfile is for mpirun and cannot be read back; save the split "
                                 "as a document or a table instead"));
  if (read_rows (self, join))
    return TRUE;
  partition = join->machine != NULL
                  ? pt_group_lists_dup_mapping (self, join)
                  : pt_group_lists_dup_partition (self->decoded->text, join->graph);
  if (partition == NULL)
    return FALSE;
  g_clear_error (&self->failure);
  g_ptr_array_set_size (self->reader->notices, 0);
  self->form = PT_RECORDS_LIST;
  pt_reader_notice (self->reader, _ ("Each list was read as the tasks of one processor."));
  pt_join_add_partition (join, self->reader->name, partition);
  return TRUE;
}

static GBytes *
write_csv (const PtGraph *graph, const PtPartition *partition)
{
  static const PtReportColumn columns[] = {
    { "name", NULL, PT_COLUMN_TEXT },
    { "group", NULL, PT_COLUMN_NUMBER },
    { 0 },
  };
  g_autoptr (PtReport) report = pt_report_new (columns);
  g_auto (GStrv) names = pt_portable_names_new (graph);
  PtText scratch;

  for (guint v = 0; v < graph->n_vertices; v++)
    {
      pt_report_add_text (report,
                          names != NULL ? names[v] : pt_graph_get_name (graph, v, &scratch));
      pt_report_add_int (report, partition->group[v] + 1);
    }
  return pt_report_write_csv (report);
}

GBytes *
pt_partition_file_write (const PtGraph *graph,
                         const PtPartition *partition,
                         PtPartitionFormat format)
{
  GString *out;

  if (format == PT_PARTITION_FORMAT_CSV)
    return write_csv (graph, partition);
  if (format == PT_PARTITION_FORMAT_RANKFILE)
    return pt_rankfile_write (graph, partition);
  out = g_string_new (NULL);
  for (guint v = 0; v < graph->n_vertices; v++)
    g_string_append_printf (out, "%u\n", partition->group[v]);
  return g_string_free_to_bytes (out);
}
