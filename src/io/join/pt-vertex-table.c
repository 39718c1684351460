/* A table of vertices: any of names, weights, positions and groups. It may leave vertices out, and
 * may list some that the graph's file could not, because they have no edge. Those are added. */

#include "io/join/pt-records.h"

static gboolean
has_data (const PtRecords *self)
{
  return pt_records_has_column (self, PT_FIELD_WEIGHT) ||
         pt_records_has_column (self, PT_FIELD_GROUP) || pt_records_has_column (self, PT_FIELD_Y) ||
         pt_records_has_column (self, PT_FIELD_NAME);
}

/* Returns: the first free column that is @numeric or not, and how many there are in @count. */
static guint
find_free (const PtColumns *columns, gboolean numeric, guint *count)
{
  guint first = PT_NO_COLUMN;

  *count = 0;
  for (guint c = 0; c < MIN (columns->n_columns, PT_MAX_COLUMNS); c++)
    if (pt_columns_is_free (columns, c) && pt_columns_is_numeric (columns, c) == numeric)
      {
        first = MIN (first, c);
        ++*count;
      }
  return first;
}

static void
guess_column (PtRecords *self, PtField field)
{
  guint count, column = find_free (self->columns, field == PT_FIELD_WEIGHT, &count);
  g_autofree char *shown = NULL;

  if (count != 1)
    return;
  pt_columns_assign (self->columns, column, field);
  shown = pt_records_dup_column_name (self, column);
  if (field == PT_FIELD_WEIGHT)
    pt_reader_notice (self->reader, _ ("Column %s was taken as the times of the tasks."), shown);
  else
    pt_reader_notice (self->reader, _ ("Column %s was taken as the names of the tasks."), shown);
}

/* Columns are guessed only in a table that would otherwise give nothing. */
static gboolean
assign_columns (PtRecords *self, const PtJoin *join)
{
  PtColumns *columns = self->columns;
  gboolean has_both_axes =
      pt_records_has_column (self, PT_FIELD_X) && pt_records_has_column (self, PT_FIELD_Y);
  gboolean has_only_names;

  for (PtField field = PT_FIELD_X; !has_both_axes && field <= PT_FIELD_Z; field++)
    pt_columns_assign (columns, PT_NO_COLUMN, field);
  if (pt_records_find_heading (self, join->weight_column) != PT_NO_COLUMN)
    pt_columns_assign (columns, pt_records_find_heading (self, join->weight_column),
                       PT_FIELD_WEIGHT);

  has_only_names =
      pt_records_has_column (self, PT_FIELD_NAME) &&
      *pt_columns_get_heading (columns, pt_columns_find (columns, PT_FIELD_ID)) == '\0' &&
      !has_both_axes && !pt_records_has_column (self, PT_FIELD_WEIGHT) &&
      !pt_records_has_column (self, PT_FIELD_GROUP);
  if (!has_data (self) || has_only_names)
    guess_column (self, PT_FIELD_WEIGHT);
  if (columns->header == NULL)
    guess_column (self, PT_FIELD_NAME);
  return has_data (self) ||
         pt_reader_fail_at (self->reader, PT_ERROR_INVALID, 0,
                            _ ("no column is headed “name”, “time”, “x” and “y”, or “group”"));
}

/* Row numbers beside names are ids too, for a graph that knows its vertices by number. */
static gboolean
read_rows (PtRecords *self, const PtJoin *join)
{
  gboolean is_index = self->columns->index_column != PT_NO_COLUMN;
  gboolean guesses_ids;

  pt_records_find_names (self, join->graph);
  guesses_ids = pt_records_guess_ids (self) && !is_index;
  if (is_index && !pt_records_has_column (self, PT_FIELD_ID))
    pt_columns_assign (self->columns, self->columns->index_column, PT_FIELD_ID);
  if (!assign_columns (self, join) || !pt_records_read (self))
    return FALSE;
  if (guesses_ids && self->columns->header != NULL && self->cells[PT_FIELD_ID] != NULL &&
      pt_records_doubt_ids (self, join))
    pt_records_drop_field (self, PT_FIELD_ID);
  if (!pt_records_match (self, join, join->row_order))
    return FALSE;

  if (2 * self->n_matched >= MIN (self->n_rows, join->graph->n_vertices))
    return TRUE;
  return pt_reader_fail (
      pt_records_at (self, pt_records_find_unmatched (self)),
      _ ("the graph has no task “%s”; rows that match one: %u of %u"),
      pt_word_show (pt_word (pt_records_get (self, pt_records_find_unmatched (self), self->key)))
          .text,
      self->n_matched, self->n_rows);
}

/* A name that is just the vertex's number is left out, so that a numbered graph stays one. A name
 * is one line of text. */
static void
set_name (PtGraphBuilder *builder, guint vertex, const char *name)
{
  g_autofree char *plain = g_strdup (name);
  PtText number;

  for (char *c = plain; *c != '\0'; c++)
    *c = g_ascii_iscntrl (*c) ? ' ' : *c;
  g_snprintf (number.text, sizeof number.text, "%u", vertex + 1);
  pt_graph_builder_set_name (builder, vertex, g_str_equal (plain, number.text) ? NULL : plain);
}

static PtGraphBuilder *
copy_vertices (const PtGraph *graph)
{
  PtGraphBuilder *builder = pt_graph_builder_new ();

  for (guint v = 0; v < graph->n_vertices; v++)
    pt_graph_builder_add_vertex (builder, graph->names != NULL ? graph->names[v] : NULL,
                                 graph->vertex_weight[v]);
  return builder;
}

static void
copy_edges (const PtGraph *graph, PtGraphBuilder *builder)
{
  for (guint v = 0; v < graph->n_vertices; v++)
    for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
      if (v < graph->neighbour[arc])
        pt_graph_builder_add_edge (builder, v, graph->neighbour[arc], graph->arc_weight[arc]);
}

/* Gives each row that has none a new vertex, in both builders. */
static gboolean
add_vertices (PtRecords *self, PtGraphBuilder *builder, PtGraphBuilder *ids)
{
  g_autoptr (GHashTable) added = pt_name_table_new (NULL, NULL);

  for (guint row = 0; row < self->n_rows && self->key != PT_N_FIELDS; row++)
    {
      const char *key = pt_records_get (self, row, self->key);

      if (self->vertex_of[row] != PT_NONE)
        continue;
      if (!g_hash_table_add (added, (char *) key))
        return pt_reader_fail (pt_records_at (self, row), _ ("the task “%s” has a row already"),
                               pt_word_show (pt_word (key)).text);
      self->vertex_of[row] = pt_graph_builder_add_vertex (builder, NULL, 1);
      set_name (builder, self->vertex_of[row], key);
      set_name (ids, pt_graph_builder_add_vertex (ids, NULL, 1), key);
    }
  return pt_reader_check_size (self->reader, pt_graph_builder_get_n_vertices (builder), 0);
}

static gboolean
fill_vertices (PtRecords *self, PtGraphBuilder *builder)
{
  guint n_blank = 0, first_blank = 0;

  for (guint row = 0; row < self->n_rows; row++)
    {
      const char *name = pt_records_get (self, row, PT_FIELD_NAME);
      const char *cell = pt_records_get (self, row, PT_FIELD_WEIGHT);
      guint32 vertex = self->vertex_of[row];
      double weight;

      if (vertex == PT_NONE)
        continue;
      if (self->key == PT_FIELD_ID && *name != '\0')
        set_name (builder, vertex, name);
      if (self->cells[PT_FIELD_WEIGHT] == NULL)
        continue;
      if (pt_cell_is_missing (cell))
        first_blank = n_blank++ == 0 ? row : first_blank;
      else if (pt_reader_parse_cell (pt_records_at (self, row), cell, &weight))
        pt_graph_builder_set_weight (builder, vertex, weight);
      else
        return FALSE;
    }
  if (n_blank > 0)
    pt_reader_notice (self->reader,
                      _ ("Rows that give no time leave it as it was: %u, from line %u on."),
                      n_blank, g_array_index (self->lines, guint, first_blank));
  return pt_reader_check_decimal_marks (self->reader);
}

static void
notice_mismatches (PtRecords *self, const PtGraph *old, const PtGraph *graph)
{
  guint n_added = graph->n_vertices - old->n_vertices;
  guint n_missing = old->n_vertices - self->n_matched;

  if (n_added > 0)
    pt_reader_notice (
        self->reader,
        _ ("Tasks that only the table lists were added, with no messages: %u, such as “%s”."),
        n_added, pt_vertex_show (graph, old->n_vertices).text);
  else if (self->n_matched < self->n_rows)
    pt_records_notice_unmatched (self);
  if (n_missing > 0)
    pt_reader_notice (
        self->reader,
        _ ("Tasks that have no row in the table stay as they were: %u, such as “%s”."), n_missing,
        pt_vertex_show (old, pt_records_find_missing (self, old->n_vertices)).text);
}

/* Positions and groups are of use only if every vertex has one, but the rest of the table still is.
 */
static void
demote_failure (PtRecords *self, const char *sentence)
{
  pt_reader_notice (self->reader, "%s (%s)", sentence, self->failure->message);
  g_clear_error (&self->failure);
}

static void
take_positions_and_groups (PtRecords *self, PtJoin *join)
{
  PtPoint *positions = NULL;
  PtPartition *partition = NULL;

  if (self->cells[PT_FIELD_Y] != NULL &&
      (positions = pt_records_dup_positions (self, join->graph)) == NULL)
    demote_failure (self, _ ("The positions were left out."));
  if (self->cells[PT_FIELD_GROUP] != NULL &&
      (partition = pt_records_dup_partition (self, join)) == NULL)
    demote_failure (self, _ ("The processors were left out."));

  if (positions != NULL)
    {
      g_free (join->positions);
      join->positions = positions;
    }
  if (partition != NULL)
    pt_join_add_partition (join, self->reader->name, partition);
}

static gboolean
are_named_alike (const PtGraph *old, const PtGraph *graph)
{
  PtText first, second;

  for (guint v = 0; v < old->n_vertices; v++)
    if (!g_str_equal (pt_graph_get_name (old, v, &first), pt_graph_get_name (graph, v, &second)))
      return FALSE;
  return TRUE;
}

/* What an earlier table gave has no place for the vertices that this one adds. */
static void
drop_incomplete (PtRecords *self, PtJoin *join)
{
  if (join->positions != NULL)
    pt_reader_notice (self->reader, _ ("The positions were left out."));
  if (join->partitions->len > 0)
    pt_reader_notice (self->reader, _ ("The processors were left out."));
  g_clear_pointer (&join->positions, g_free);
  g_array_set_size (join->partitions, 0);
}

static void
install (PtRecords *self, PtJoin *join, const PtGraph *graph, PtGraphBuilder *ids)
{
  gboolean renames = !are_named_alike (join->graph, graph);

  notice_mismatches (self, join->graph, graph);
  join->has_names |= renames;
  join->has_weights |= self->cells[PT_FIELD_WEIGHT] != NULL;
  if (renames || join->by_id != NULL)
    {
      g_clear_pointer (&join->by_id, pt_graph_unref);
      join->by_id = pt_graph_builder_end (ids);
    }
  if (graph->n_vertices > join->graph->n_vertices)
    drop_incomplete (self, join);
  if (!pt_graph_equal (graph, join->graph))
    {
      pt_graph_unref (join->graph);
      join->graph = pt_graph_ref (graph);
    }
}

gboolean
pt_vertex_table_read (PtRecords *self, PtJoin *join)
{
  g_autoptr (PtGraphBuilder) builder = copy_vertices (join->graph);
  g_autoptr (PtGraphBuilder) ids = copy_vertices (join->by_id != NULL ? join->by_id : join->graph);
  g_autoptr (PtGraph) graph = NULL;

  if (self->form != PT_RECORDS_TABLE)
    return pt_reader_fail_at (self->reader, PT_ERROR_INVALID, 0,
                              _ ("no column is headed “name”, “time”, “x” and “y”, or “group”"));
  if (!read_rows (self, join) || !add_vertices (self, builder, ids) ||
      !fill_vertices (self, builder))
    return FALSE;

  copy_edges (join->graph, builder);
  graph = pt_graph_builder_end (builder);
  install (self, join, graph, ids);
  take_positions_and_groups (self, join);
  return TRUE;
}
