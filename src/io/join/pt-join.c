#include "io/join/pt-join.h"

#include "io/join/pt-records.h"
#include "text/workbook/pt-workbook.h"

static void
clear_partition (gpointer data)
{
  PtNamedPartition *self = data;

  g_free (self->name);
  pt_partition_unref (self->partition);
}

PtJoin *
pt_join_new (const PtGraph *graph, const PtGraph *by_id)
{
  PtJoin *self;

  g_return_val_if_fail (graph->n_vertices > 0, NULL);
  g_return_val_if_fail (by_id == NULL || by_id->n_vertices == graph->n_vertices, NULL);

  self = g_atomic_rc_box_new0 (PtJoin);
  self->original = pt_graph_ref (graph);
  self->graph = pt_graph_ref (graph);
  self->by_id = by_id != NULL ? pt_graph_ref (by_id) : NULL;
  self->partitions = g_array_new (FALSE, FALSE, sizeof (PtNamedPartition));
  g_array_set_clear_func (self->partitions, clear_partition);
  self->notices = g_new0 (char *, 1);
  return self;
}

PtJoin *
pt_join_ref (const PtJoin *self)
{
  return g_atomic_rc_box_acquire ((PtJoin *) self);
}

static void
clear_join (gpointer data)
{
  PtJoin *self = data;

  pt_graph_unref (self->original);
  pt_graph_unref (self->graph);
  g_clear_pointer (&self->by_id, pt_graph_unref);
  g_free (self->positions);
  g_array_unref (self->partitions);
  g_strfreev (self->notices);
}

void
pt_join_unref (PtJoin *self)
{
  g_atomic_rc_box_release_full (self, clear_join);
}

void
pt_join_add_partition (PtJoin *self, const char *name, PtPartition *partition)
{
  PtNamedPartition named = { NULL, partition };

  named.name = self->row_order == PT_ROW_ORDER_NUMBER ? g_strdup_printf (_ ("%s, by number"), name)
                                                      : g_strdup (name);
  g_array_append_val (self->partitions, named);
}

static gboolean
read_records (PtJoin *self, PtJoinKind kind, PtRecords *records)
{
  static gboolean (*const readers[]) (PtRecords *, PtJoin *) = {
    [PT_JOIN_VERTEX_TABLE] = pt_vertex_table_read,
    [PT_JOIN_POSITIONS] = pt_coordinates_read,
    [PT_JOIN_PARTITION] = pt_partition_file_read,
  };

  if (records->table->rows->len == 0)
    return pt_reader_fail_at (records->reader, PT_ERROR_INVALID, 0, _ ("the file is empty"));
  if (pt_records_are_graph (records))
    return pt_reader_fail_at (records->reader, PT_ERROR_INVALID, 0,
                              _ ("this table holds a graph, with its messages; open it by itself"));
  if (!readers[kind != PT_JOIN_NONE ? kind : pt_records_guess_kind (records)](records, self))
    return FALSE;
  pt_records_notice_layout (records);
  g_strfreev (self->notices);
  self->notices = g_strdupv ((GStrv) records->reader->notices->pdata);
  return TRUE;
}

/* The point 0 1 looks like the headings that pandas gives unnamed columns, and a vertex may be
 * called “load” or “group”. */
static gboolean
has_doubtful_header (const PtRecords *records, const PtGraph *graph)
{
  const PtRow *header = records->columns->header;

  return header != NULL &&
         (pt_row_count_words (header, 0) == 0 ||
          pt_graph_find_vertex (graph, pt_row_get (header, header->first_filled)) != PT_NONE);
}

/* Those headings look like a point in turn, and so does a line with the count and the dimension. */
static gboolean
may_have_header (const PtRecords *records, const PtGraph *graph)
{
  const PtRow *first = pt_table_get (records->table, 0);

  return records->columns->header == NULL && first != NULL && first->n_filled > 1 &&
         (pt_row_counts_up (first, 0, 0) ||
          (g_str_equal (pt_row_get (first, 0), pt_number_write (graph->n_vertices).text) &&
           pt_heading_is (pt_row_get (first, 1), "2|3")));
}

gboolean
pt_join_read (PtJoin *self,
              PtJoinKind kind,
              GBytes *bytes,
              const char *name,
              GCancellable *cancellable,
              GError **error)
{
  g_autofree char *sheet = pt_join_dup_sheet (bytes, name, kind, cancellable);
  g_autoptr (PtRecords) records =
      pt_records_new (bytes, name, sheet, PT_HEADER_AUTO, self->graph, cancellable, error);
  g_autoptr (PtRecords) again = NULL;

  self->differs_by_number = FALSE;
  if (records == NULL)
    return FALSE;
  if (read_records (self, kind, records))
    return TRUE;
  if (has_doubtful_header (records, self->graph))
    again = pt_records_new (bytes, name, sheet, PT_HEADER_NO, self->graph, cancellable, NULL);
  else if (kind == PT_JOIN_POSITIONS && may_have_header (records, self->graph))
    again = pt_records_new (bytes, name, sheet, PT_HEADER_YES, self->graph, cancellable, NULL);
  if (again != NULL)
    again->columns->header_is_known = FALSE;
  if (again != NULL && read_records (self, kind, again))
    return TRUE;
  pt_decoded_explain (records->decoded, &records->failure);
  g_propagate_error (error, g_steal_pointer (&records->failure));
  return FALSE;
}

gboolean
pt_join_has_column (GBytes *bytes, const char *name, const char *heading)
{
  g_autofree char *sheet = pt_join_dup_sheet (bytes, name, PT_JOIN_VERTEX_TABLE, NULL);
  g_autoptr (PtRecords) records =
      pt_records_new (bytes, name, sheet, PT_HEADER_AUTO, NULL, NULL, NULL);

  return records != NULL && pt_records_find_heading (records, heading) != PT_NO_COLUMN;
}

char *
pt_join_describe (const PtJoin *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) parts = NULL;

  /* Translators: these stand for a %s of "Added %s from %s" and of "Found %s for this graph in
   * %s.". */
  if (self->graph->n_vertices > self->original->n_vertices)
    g_strv_builder_add (builder, C_ ("added", "tasks"));
  if (self->has_names)
    g_strv_builder_add (builder, C_ ("added", "names"));
  if (self->has_weights)
    g_strv_builder_add (builder, C_ ("added", "times"));
  if (self->positions != NULL)
    g_strv_builder_add (builder, C_ ("added", "positions"));
  if (self->partitions->len > 0)
    g_strv_builder_add (builder, C_ ("added", "a split"));
  parts = g_strv_builder_end (builder);
  return g_strjoinv (C_ ("list", ", "), parts);
}
