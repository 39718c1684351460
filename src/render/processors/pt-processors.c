#include "render/processors/pt-processors.h"

#include <math.h>

#include "model/analysis/pt-traffic.h"
#include "model/machine/pt-machine.h"
#include "model/machine/pt-ranks.h"
#include "model/pt-graph-builder.h"
#include "model/pt-loads.h"
#include "model/pt-ticks.h"
#include "render/processors/pt-contraction.h"

/* Groups are mingled if their centres account for less than this share of the vertices' variance.
 * Two halves of a square have 3/8. */
#define LEAST_SEPARATION 0.15

#define MAX_ON_CIRCLE 24

/* Of the box that the vertices share: width over height, and its area in squared edge lengths. */
#define MAX_ASPECT 2.6
#define AREA_PER_VERTEX 1.05

static double
to_weight (const PtGraph *graph, gint64 ticks)
{
  return MIN (pt_ticks_to_time (graph, ticks), PT_MAX_WEIGHT);
}

/* @groups has the number that each of the @clusters has in the @partition. */
static PtGraph *
contract (const PtGraph *graph,
          const PtPartition *partition,
          const PtPartition *clusters,
          const guint32 *groups)
{
  g_autoptr (PtLoads) loads = pt_loads_new (graph, partition);
  g_autoptr (PtTraffic) traffic = pt_traffic_new (graph, clusters);
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();

  for (guint g = 0; g < clusters->n_groups; g++)
    {
      g_autofree char *name = g_strdup_printf ("P%u", groups[g] + (graph->machine == NULL));

      pt_graph_builder_add_vertex (builder, name,
                                   to_weight (graph, pt_load_total (&loads->group[groups[g]])));
      for (guint32 i = traffic->first_link[g]; i < traffic->first_link[g + 1]; i++)
        {
          PtGroupLink link = traffic->links[i];

          if (graph->machine != NULL)
            link.ticks = pt_machine_time_link (graph, groups[g], groups[link.other], link.ticks);
          if (link.other < g)
            pt_graph_builder_add_edge (builder, g, link.other, to_weight (graph, link.ticks));
        }
    }
  return pt_graph_builder_end (builder);
}

/* Returns: the variance of the @points along each axis. */
static PtPoint
get_variance (const PtPoint *points, guint n_points)
{
  PtPoint mean = { 0 }, sum = { 0 };

  for (guint i = 0; i < n_points; i++)
    mean = (PtPoint){ mean.x + points[i].x / n_points, mean.y + points[i].y / n_points };
  for (guint i = 0; i < n_points; i++)
    {
      sum.x += (points[i].x - mean.x) * (points[i].x - mean.x) / n_points;
      sum.y += (points[i].y - mean.y) * (points[i].y - mean.y) / n_points;
    }
  return sum;
}

/* For groups that lie nowhere in particular: a circle, or rows if they are many. */
static void
place_in_order (PtPoint *points, guint n_points)
{
  guint n_columns = (guint) ceil (sqrt (1.6 * n_points));
  double radius = MAX (0.7, 0.2 * n_points) * PT_EDGE_LENGTH;

  for (guint i = 0; i < n_points; i++)
    {
      double angle = 2 * G_PI * i / n_points;
      guint row = i / n_columns;

      if (n_points <= MAX_ON_CIRCLE)
        points[i] = (PtPoint){ -radius * cos (angle), -radius * sin (angle) };
      else
        points[i] = (PtPoint){ (i % n_columns) * PT_EDGE_LENGTH, row * PT_EDGE_LENGTH };
    }
}

/* Scales the @points so that each has about the room that a layout gives a vertex. A long line of
 * them, as strips make, is shortened and then folds as they are spread. */
static void
rescale (PtPoint *points, guint n_points, PtPoint variance)
{
  double width = sqrt (12 * MAX (variance.x, variance.y));
  double height =
      MAX (sqrt (12 * MIN (variance.x, variance.y)), width / MAX (MAX_ASPECT, 64.0 / n_points));
  double scale = PT_EDGE_LENGTH * sqrt (AREA_PER_VERTEX * n_points / (width * height));

  scale = MIN (scale, 1.3 * PT_EDGE_LENGTH * n_points / width);
  for (guint i = 0; i < n_points; i++)
    {
      double nudge = 1e-3 * PT_EDGE_LENGTH * sin (2.4 * i);

      points[i] = (PtPoint){ points[i].x * scale + nudge, points[i].y * scale - nudge };
    }
}

static GBytes *
place (GBytes *positions, const PtPartition *clusters)
{
  guint n = clusters->n_groups;
  PtPoint *points = pt_contract_centres (positions, clusters);
  PtPoint all = get_variance (g_bytes_get_data (positions, NULL), clusters->n_vertices);
  PtPoint between = get_variance (points, n);

  if (between.x + between.y > LEAST_SEPARATION * (all.x + all.y))
    {
      rescale (points, n, between);
      pt_spread_points (points, n, PT_EDGE_LENGTH);
    }
  else
    place_in_order (points, n);
  return g_bytes_new_take (points, n * sizeof *points);
}

PtDiagram *
pt_processors_diagram_new (const PtDiagramData *tasks)
{
  g_autofree guint32 *groups = NULL;
  g_autoptr (PtPartition) clusters = pt_partition_close_up (tasks->partition, &groups);
  g_autoptr (PtPartition) colors = pt_partition_new (clusters->n_groups, groups);
  g_autoptr (PtGraph) graph = contract (tasks->graph, tasks->partition, clusters, colors->group);
  g_autoptr (GBytes) positions = place (tasks->positions, clusters);

  return pt_diagram_new (&(PtDiagramData){ graph, positions, colors, .of_groups = TRUE,
                                           .groups_machine = tasks->graph->machine },
                         NULL);
}

guint32
pt_processors_find (const PtDiagram *diagram, guint32 group)
{
  const PtPartition *partition = pt_diagram_get_data (diagram)->partition;

  for (guint32 v = MIN (group, partition->n_vertices - 1) + 1; v > 0; v--)
    if (partition->group[v - 1] <= group)
      return partition->group[v - 1] == group ? v - 1 : PT_NONE;
  return PT_NONE;
}
