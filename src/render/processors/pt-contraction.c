#include "render/processors/pt-contraction.h"

#include <math.h>

#include "model/pt-graph-builder.h"
#include "model/pt-points.h"
#include "model/pt-ticks.h"
#include "render/graph/pt-diagram.h"

#define MAX_NAMED_VERTICES 26
#define MAX_SPREAD_POINTS 600
#define SPREAD_ROUNDS 60

/* Returns: (transfer full): "AB" for names of one letter, and otherwise such as "10+11". */
static char *
dup_name (const PtGraph *graph, const PtPartition *clusters, guint32 cluster)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  gboolean are_letters = TRUE;

  for (guint v = 0; v < graph->n_vertices; v++)
    if (clusters->group[v] == cluster)
      {
        PtText scratch;
        const char *name = pt_graph_get_name (graph, v, &scratch);

        are_letters = are_letters && g_utf8_strlen (name, -1) == 1 && !g_ascii_isdigit (*name);
        g_ptr_array_add (names, g_strdup (name));
      }
  g_ptr_array_add (names, NULL);
  return g_strjoinv (are_letters ? "" : "+", (char **) names->pdata);
}

/* Returns: (transfer full): the contraction with ticks for weights, whose sums are exact. */
static PtGraph *
add_up_ticks (const PtGraph *graph, const PtPartition *clusters)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autofree gint64 *ticks = g_new0 (gint64, clusters->n_groups);

  for (guint v = 0; v < graph->n_vertices; v++)
    {
      ticks[clusters->group[v]] += graph->vertex_ticks[v];
      for (guint32 arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
        if (graph->neighbour[arc] < v)
          pt_graph_builder_add_edge (builder, clusters->group[v],
                                     clusters->group[graph->neighbour[arc]],
                                     (double) graph->arc_ticks[arc]);
    }
  for (guint cluster = 0; cluster < clusters->n_groups; cluster++)
    pt_graph_builder_add_vertex (builder, NULL, (double) ticks[cluster]);
  return pt_graph_builder_end (builder);
}

static double
to_weight (const PtGraph *graph, double ticks)
{
  return MIN (pt_ticks_to_time (graph, (gint64) ticks), PT_MAX_WEIGHT);
}

PtGraph *
pt_contract_graph (const PtGraph *graph, const PtPartition *clusters)
{
  g_autoptr (PtGraph) sums = add_up_ticks (graph, clusters);
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();

  for (guint v = 0; v < sums->n_vertices; v++)
    {
      g_autofree char *name =
          graph->n_vertices <= MAX_NAMED_VERTICES ? dup_name (graph, clusters, v) : NULL;

      pt_graph_builder_add_vertex (builder, name, to_weight (graph, sums->vertex_weight[v]));
      for (guint32 arc = sums->first_arc[v]; arc < sums->first_arc[v + 1]; arc++)
        if (sums->neighbour[arc] < v)
          pt_graph_builder_add_edge (builder, v, sums->neighbour[arc],
                                     to_weight (graph, sums->arc_weight[arc]));
    }
  return pt_graph_builder_end (builder);
}

/* Returns: how far apart the @points can be kept. The fewer they are, the larger each is drawn. */
static double
choose_gap (const PtPoint *points, guint n_points)
{
  PtRect box = pt_points_find_bounds (points, n_points);

  return fmax (4 * PT_VERTEX_RADIUS, 0.8 * sqrt (box.width * box.height / n_points));
}

static void
push_apart (PtPoint *a, PtPoint *b, double gap)
{
  double distance = hypot (b->x - a->x, b->y - a->y), push = (gap - distance) / 2, angle;

  if (push <= 0)
    return;
  angle = atan2 (b->y - a->y, b->x - a->x);
  *a = (PtPoint){ a->x - push * cos (angle), a->y - push * sin (angle) };
  *b = (PtPoint){ b->x + push * cos (angle), b->y + push * sin (angle) };
}

void
pt_spread_points (PtPoint *points, guint n_points, double gap)
{
  for (guint round = 0; n_points <= MAX_SPREAD_POINTS && round < SPREAD_ROUNDS; round++)
    for (guint i = 0; i < n_points; i++)
      for (guint j = 0; j < i; j++)
        if (fabs (points[i].x - points[j].x) < gap && fabs (points[i].y - points[j].y) < gap)
          push_apart (&points[j], &points[i], gap);
}

PtPoint *
pt_contract_centres (GBytes *positions, const PtPartition *clusters)
{
  const PtPoint *points = g_bytes_get_data (positions, NULL);
  g_autofree guint *sizes = g_new0 (guint, clusters->n_groups);
  PtPoint *centres = g_new0 (PtPoint, clusters->n_groups);

  for (guint v = 0; v < clusters->n_vertices; v++)
    {
      PtPoint *centre = &centres[clusters->group[v]];
      guint size = ++sizes[clusters->group[v]];

      centre->x += (points[v].x - centre->x) / size;
      centre->y += (points[v].y - centre->y) / size;
    }
  return centres;
}

GBytes *
pt_contract_positions (GBytes *positions, const PtPartition *clusters)
{
  PtPoint *centres = pt_contract_centres (positions, clusters);

  pt_spread_points (centres, clusters->n_groups, choose_gap (centres, clusters->n_groups));
  return g_bytes_new_take (centres, clusters->n_groups * sizeof *centres);
}
