#include "io/pt-export.h"

#include <math.h>

#include "io/formats/pt-formats.h"
#include "io/pt-portable-names.h"
#include "text/pt-file.h"

/* The side of the largest matrix whose cells, at two bytes each, stay within PT_MAX_FILE_SIZE. */
#define MAX_MATRIX_SIZE 11000

/* The characters in a weight that is written in full. */
#define MAX_DIGITS 20

gboolean
pt_export_has_distinct_names (const PtGraph *graph)
{
  g_autoptr (GHashTable) seen = pt_name_table_new (NULL, NULL);

  for (guint v = 0; graph->names != NULL && v < graph->n_vertices; v++)
    if (!g_hash_table_add (seen, graph->names[v]))
      return FALSE;
  return TRUE;
}

/* Returns: (transfer full) (nullable): why no file in @format could be read back. */
static GError *
find_refusal (const PtGraph *graph, PtFormat format)
{
  if (graph->n_vertices == 0)
    return g_error_new_literal (PT_ERROR, PT_ERROR_INVALID,
                                _ ("An empty graph can be saved only as a document."));
  if (format == PT_FORMAT_EDGE_LIST && graph->n_edges == 0)
    return g_error_new_literal (
        PT_ERROR, PT_ERROR_INVALID,
        _ ("An edge list needs at least one message. Choose another format."));
  if (format == PT_FORMAT_MATRIX && graph->n_vertices > MAX_MATRIX_SIZE)
    return g_error_new (PT_ERROR, PT_ERROR_TOO_LARGE,
                        _ ("A matrix can have at most %u rows. Choose another format."),
                        MAX_MATRIX_SIZE);
  return NULL;
}

static GBytes *
write_portably (const PtExport *self, PtFormat format)
{
  g_auto (GStrv) names = pt_portable_names_new (self->graph);
  PtGraph graph = pt_graph_view_renamed (self->graph, names);
  GString *out = g_string_new (NULL);
  PtExport content = *self;

  content.graph = &graph;
  pt_format_get_info (format)->write (&content, out);
  return g_string_free_to_bytes (out);
}

GBytes *
pt_export_write (const PtExport *self, PtFormat format, GError **error)
{
  GError *refusal;

  g_return_val_if_fail (pt_format_can_write (format), NULL);

  refusal = find_refusal (self->graph, format);
  if (refusal == NULL)
    return write_portably (self, format);
  g_propagate_error (error, refusal);
  return NULL;
}

static gboolean
has_names (const PtGraph *graph)
{
  for (guint v = 0; graph->names != NULL && v < graph->n_vertices; v++)
    if (!g_str_equal (graph->names[v], pt_number_write (v + 1).text))
      return TRUE;
  return FALSE;
}

static gboolean
suits_metis (const double *weights, gsize count)
{
  double sum = 0;

  for (gsize i = 0; i < count; i++)
    {
      if (weights[i] != floor (weights[i]))
        return FALSE;
      sum += weights[i];
    }
  return sum <= G_MAXINT32;
}

static void
list_edge_list_losses (const PtGraph *graph, GStrvBuilder *losses)
{
  gboolean has_weights = FALSE, has_isolated = FALSE;

  for (guint v = 0; v < graph->n_vertices; v++)
    {
      has_weights |= graph->vertex_weight[v] != 1;
      has_isolated |= pt_graph_get_degree (graph, v) == 0;
    }
  if (has_weights)
    g_strv_builder_add (losses, _ ("Task times are left out."));
  if (has_isolated)
    g_strv_builder_add (losses, _ ("Tasks that have no message are left out."));
  if (!pt_export_has_distinct_names (graph))
    g_strv_builder_add (losses, _ ("Tasks that share a name become one."));
}

static void
list_metis_losses (const PtGraph *graph, GStrvBuilder *losses)
{
  if (has_names (graph))
    g_strv_builder_add (losses, _ ("Names are left out."));
  if (!suits_metis (graph->vertex_weight, graph->n_vertices) ||
      !suits_metis (graph->arc_weight, 2 * (gsize) graph->n_edges))
    g_strv_builder_add (losses, _ ("Fractions and very large weights are kept, but METIS itself "
                                   "takes only whole ones that add up to less than 2³¹."));
  if (graph->n_edges == 0)
    g_strv_builder_add (losses, _ ("METIS itself refuses a graph that has no messages."));
}

/* Namesakes are written as labels, and a reader trims those. */
static gboolean
loses_outer_spaces (const PtGraph *graph)
{
  for (guint v = 0; graph->names != NULL && v < graph->n_vertices; v++)
    if (g_str_has_prefix (graph->names[v], " ") || g_str_has_suffix (graph->names[v], " "))
      return !pt_export_has_distinct_names (graph);
  return FALSE;
}

/* Returns: about the size of the file in bytes, erring on the large side. */
static double
estimate_size (const PtGraph *graph, PtFormat format)
{
  const PtFormatInfo *info = pt_format_get_info (format);
  double size = (double) graph->n_vertices * info->vertex_markup +
                (double) graph->n_edges * info->edge_markup;
  gboolean names_ends = format != PT_FORMAT_METIS && format != PT_FORMAT_MATRIX;

  if (format == PT_FORMAT_MATRIX)
    size += 2.0 * graph->n_vertices * graph->n_vertices;
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      double name = graph->names != NULL ? (double) strlen (graph->names[v]) : log10 (v + 1) + 1;

      size += name * (names_ends ? pt_graph_get_degree (graph, v) + 1 : 2);
    }
  for (gsize arc = 0; arc < 2 * (gsize) graph->n_edges; arc++)
    size += graph->arc_weight[arc] == floor (graph->arc_weight[arc])
                ? MIN (log10 (graph->arc_weight[arc]) + 1, MAX_DIGITS)
                : MAX_DIGITS;
  return size;
}

static void
list_size_losses (const PtGraph *graph, PtFormat format, GStrvBuilder *losses)
{
  gsize limit = format == PT_FORMAT_DOT ? PT_MAX_HEAVY_SIZE : PT_MAX_FILE_SIZE;

  if (format == PT_FORMAT_DOT && graph->n_edges > PT_MAX_HEAVY_EDGES)
    g_strv_builder_add (losses, _ ("The file will be too large for Partita to read as DOT."));
  else if (estimate_size (graph, format) > (double) limit)
    g_strv_builder_add (losses, _ ("The file may be too large for Partita to read."));
}

GStrv
pt_export_list_losses (const PtExport *self, PtFormat format)
{
  g_autoptr (GStrvBuilder) losses = g_strv_builder_new ();
  g_autoptr (GError) refusal = find_refusal (self->graph, format);
  g_auto (GStrv) names = format != PT_FORMAT_METIS ? pt_portable_names_new (self->graph) : NULL;
  PtGraph graph = pt_graph_view_renamed (self->graph, names);
  gboolean holds_all = format == PT_FORMAT_DOT || format == PT_FORMAT_GRAPHML;

  if (refusal != NULL)
    {
      g_strv_builder_add (losses, refusal->message);
      return g_strv_builder_end (losses);
    }
  if (names != NULL)
    g_strv_builder_add (losses, _ ("Empty names and unprintable characters are replaced."));
  if (format == PT_FORMAT_GRAPHML && loses_outer_spaces (&graph))
    g_strv_builder_add (losses, _ ("Spaces round names are left out."));
  if (format == PT_FORMAT_EDGE_LIST)
    list_edge_list_losses (&graph, losses);
  if (format == PT_FORMAT_METIS)
    list_metis_losses (&graph, losses);
  if (format == PT_FORMAT_MATRIX && graph.vertex_weight_sum == 0)
    g_strv_builder_add (losses, _ ("A diagonal of zeros is read back as task times of 1."));
  list_size_losses (&graph, format, losses);
  if (self->graph->machine != NULL)
    g_strv_builder_add (losses, _ ("The machine is left out."));
  if (self->has_dependencies)
    g_strv_builder_add (losses, _ ("Directions are left out."));
  if (!holds_all && self->partition != NULL)
    g_strv_builder_add (losses, _ ("The split is left out."));
  if (!holds_all && self->positions != NULL)
    g_strv_builder_add (losses, _ ("Positions are left out."));
  return g_strv_builder_end (losses);
}
