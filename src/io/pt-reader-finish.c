/* Makes the graph of what a reader has collected, and says what was dropped or filled in. */

#include "io/pt-reader.h"

#include "model/analysis/pt-critical-path.h"

/* Drops the boxes that nothing ends at from the details and the dependencies.
 *
 * Returns: (transfer full): the new index of each vertex of @graph, or PT_NONE. */
static guint32 *
renumber_without_boxes (PtReader *self, const PtGraph *graph)
{
  PtDependency *dependencies = (PtDependency *) (gpointer) self->dependencies->data;
  guint32 *image = g_new (guint32, graph->n_vertices);

  for (guint i = 0; i < self->dependencies->len; i++)
    {
      pt_reader_get_detail (self, dependencies[i].before)->is_box = FALSE;
      pt_reader_get_detail (self, dependencies[i].after)->is_box = FALSE;
    }
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      PtVertexDetail detail = *pt_reader_get_detail (self, v);

      image[v] = detail.is_box && pt_graph_get_degree (graph, v) == 0 ? PT_NONE : v - self->n_boxes;
      if (image[v] != PT_NONE)
        *pt_reader_get_detail (self, image[v]) = detail;
      self->n_boxes += image[v] == PT_NONE;
      self->n_weighted_vertices -= image[v] == PT_NONE && detail.has_weight;
    }
  for (guint i = 0; i < self->dependencies->len; i++)
    dependencies[i] = (PtDependency){ image[dependencies[i].before], image[dependencies[i].after] };
  return image;
}

static void
drop_boxes (PtReader *self)
{
  g_autoptr (PtGraph) graph = pt_graph_builder_end (self->builder);
  g_autofree guint32 *image = renumber_without_boxes (self, graph);
  PtText scratch;

  pt_graph_builder_free (self->builder);
  self->builder = pt_graph_builder_new ();
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      if (image[v] != PT_NONE)
        pt_graph_builder_add_vertex (self->builder, pt_graph_get_name (graph, v, &scratch),
                                     graph->vertex_weight[v]);
      for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
        if (v < graph->neighbour[arc])
          pt_graph_builder_add_edge (self->builder, image[v], image[graph->neighbour[arc]],
                                     graph->arc_weight[arc]);
    }
}

static void
settle_holders (PtReader *self)
{
  guint count;

  drop_boxes (self);
  if ((count = self->n_boxes) > 0)
    pt_reader_notice (self,
                      ngettext ("%u group box was dropped, and the tasks in it were kept.",
                                "%u group boxes were dropped, and the tasks in them were kept.",
                                count),
                      count);
  if ((count = self->n_holders - self->n_boxes) > 0)
    pt_reader_notice (self,
                      ngettext ("%u group of nested vertices was read as a task of its own.",
                                "%u groups of nested vertices were read as tasks of their own.",
                                count),
                      count);
}

/* Positions and processors are of no use unless every vertex has one. */
static void
note_partial_details (PtReader *self, guint n_vertices)
{
  guint n_placed = 0, n_assigned = 0;

  for (guint v = 0; v < MIN (n_vertices, self->details->len); v++)
    {
      n_placed += pt_reader_get_detail (self, v)->has_position;
      n_assigned += pt_reader_get_detail (self, v)->has_processor;
    }
  if (n_placed > 0 && n_placed < n_vertices)
    pt_reader_notice (self, _ ("Only some tasks have a position, so none was used."));
  if (n_assigned > 0 && n_assigned < n_vertices)
    pt_reader_notice (self, _ ("Only some tasks have a processor, so none was used."));
}

/* The notice has no figures, since a table of times may yet be joined to @graph. */
static GBytes *
steal_dependencies (PtReader *self, const PtGraph *graph)
{
  gsize size = self->dependencies->len * sizeof (PtDependency);
  g_autoptr (GBytes) all = g_bytes_new_take (g_array_steal (self->dependencies, NULL), size);
  g_autoptr (PtCriticalPath) path = pt_critical_path_new (graph, all);

  if (size > 0)
    pt_reader_notice (
        self, path != NULL ? _ ("Splits ignore directions: the order of tasks is not modelled.")
                           : _ ("Splits ignore directions: the order of tasks is not modelled. The "
                                "directions form a cycle, so there is no critical path."));
  return path != NULL ? g_steal_pointer (&all) : NULL;
}

/* Writers that have no positions often put every vertex at the origin. */
static PtPoint *
dup_positions (PtReader *self, guint n_vertices)
{
  g_autofree PtPoint *positions = NULL;
  gboolean spread = FALSE;

  if (self->details->len < n_vertices || !pt_reader_get_detail (self, 0)->has_position)
    return NULL;
  positions = g_new (PtPoint, n_vertices);
  for (guint v = 0; v < n_vertices; v++)
    {
      if (!pt_reader_get_detail (self, v)->has_position)
        return NULL;
      positions[v] = pt_reader_get_detail (self, v)->position;
      spread |= positions[v].x != positions[0].x || positions[v].y != positions[0].y;
    }
  return spread ? g_steal_pointer (&positions) : NULL;
}

static PtPartition *
dup_partition (PtReader *self, guint n_vertices)
{
  g_autofree guint32 *groups = g_new (guint32, n_vertices);
  guint n_ranks = self->options->n_ranks;
  gboolean from_one = TRUE;

  for (guint v = 0; v < n_vertices; v++)
    {
      if (!pt_reader_get_detail (self, v)->has_processor)
        return NULL;
      groups[v] = pt_reader_get_detail (self, v)->processor - 1;
      from_one &= groups[v] < (n_ranks > 0 ? n_ranks : n_vertices);
    }
  if (!from_one && n_ranks > 0)
    {
      pt_reader_notice (self, _ ("The split uses ranks that this machine does not have."));
      return NULL;
    }
  return from_one ? pt_partition_new (n_vertices, groups)
                  : pt_partition_new_canonical (n_vertices, groups);
}

static void
note_changes (PtReader *self, const PtGraph *graph)
{
  guint count;

  if ((count = self->n_loops) > 0)
    pt_reader_notice (self,
                      ngettext ("%u message from a task to itself was dropped.",
                                "%u messages from a task to itself were dropped.", count),
                      count);
  if ((count = self->n_zero_edges) > 0)
    pt_reader_notice (self,
                      ngettext ("%u message that takes 0 was dropped.",
                                "%u messages that take 0 were dropped.", count),
                      count);
  if ((count = self->n_edges - graph->n_edges) > 0)
    pt_reader_notice (self,
                      ngettext ("%u repeated or opposite message was added to its twin.",
                                "%u repeated or opposite messages were added to their twins.",
                                count),
                      count);
  if ((count = self->n_unweighted_edges) > 0 && count < self->n_edges)
    pt_reader_notice (self,
                      ngettext ("%u message has no time given, and takes 1.",
                                "%u messages have no time given, and take 1.", count),
                      count);
}

static void
note_missing_times (PtReader *self, const PtGraph *graph, guint n_timed)
{
  guint count = graph->n_vertices - n_timed;
  gboolean lacks_edge_times = self->n_unweighted_edges == self->n_edges && self->n_edges > 0;

  if (count > 0 && n_timed > 0)
    pt_reader_notice (self,
                      ngettext ("%u task has no time given, and takes 1.",
                                "%u tasks have no time given, and take 1.", count),
                      count);
  if (n_timed == 0)
    pt_reader_notice (self, lacks_edge_times
                                ? _ ("No times are given, so every task and message takes 1.")
                                : _ ("No task times are given, so every task takes 1."));
  else if (lacks_edge_times)
    pt_reader_notice (self, _ ("No message times are given, so every message takes 1."));
}

/* Returns: (transfer full): all the notices, as they are if @n_timed vertices have a time. */
static GStrv
dup_notices (PtReader *self, const PtGraph *graph, guint n_timed)
{
  guint n_common = self->notices->len;
  GStrv notices;

  note_missing_times (self, graph, n_timed);
  notices = g_strdupv ((GStrv) self->notices->pdata);
  g_ptr_array_set_size (self->notices, (int) n_common);
  return notices;
}

gboolean
pt_reader_finish (PtReader *self, PtImport *import)
{
  guint n_vertices;

  if (self->n_holders > 0)
    settle_holders (self);
  n_vertices = pt_graph_builder_get_n_vertices (self->builder);
  if (n_vertices == 0)
    return pt_reader_fail_at (self, PT_ERROR_INVALID, 0, _ ("the file holds no tasks"));
  if (self->options->row_entries && !self->is_sparse)
    pt_reader_notice (self,
                      _ ("This is no sparse matrix, so the entries of rows were not counted."));
  if (!pt_reader_check_decimal_marks (self))
    return FALSE;

  g_hash_table_remove_all (self->ids);
  note_partial_details (self, n_vertices);
  g_clear_pointer (&self->rewritten, g_free);
  import->positions = dup_positions (self, n_vertices);
  import->partition = dup_partition (self, n_vertices);
  g_free (g_array_steal (self->details, NULL));
  import->graph = pt_graph_builder_end (self->builder);
  import->is_directed = self->dependencies->len > 0;
  if (self->options->directed && !import->is_directed)
    pt_reader_notice (self, _ ("No directions could be taken from this file."));
  import->dependencies = steal_dependencies (self, import->graph);
  note_changes (self, import->graph);
  import->is_sparse = self->is_sparse;
  import->has_values = self->has_values;
  import->separator = self->separator;
  import->notices = dup_notices (self, import->graph, self->n_weighted_vertices);
  import->timed_notices = dup_notices (self, import->graph, import->graph->n_vertices);
  import->vertex_attributes = g_strdupv ((GStrv) self->vertex_attributes->pdata);
  import->edge_attributes = g_strdupv ((GStrv) self->edge_attributes->pdata);
  if (self->counters != NULL)
    self->counters->examined = self->length;
  return TRUE;
}
