#include <math.h>

#include "render/processors/pt-processors.h"
#include "support/pt-test-graphs.h"

#define SIDE 48

/* Contracts @graph, whose vertices stand in rows of SIDE. */
static PtDiagram *
contract (const PtGraph *graph, const PtPartition *partition)
{
  PtPoint *points = g_new (PtPoint, graph->n_vertices);
  g_autoptr (GBytes) positions = NULL;

  for (guint v = 0; v < graph->n_vertices; v++)
    points[v] =
        (PtPoint){ PT_EDGE_LENGTH * (v % SIDE), PT_EDGE_LENGTH * floor ((double) v / SIDE) };
  positions = g_bytes_new_take (points, graph->n_vertices * sizeof *points);
  return pt_processors_diagram_new (&(PtDiagramData){ graph, positions, partition });
}

/* Splits a mesh into @across × @down blocks or, if @down is 0, deals it out to @across groups. */
static PtDiagram *
contract_mesh (guint across, guint down)
{
  g_autoptr (PtGraph) graph = graph_mesh (SIDE, SIDE);
  g_autoptr (PtPartition) partition = NULL;
  guint32 groups[SIDE * SIDE];

  for (guint v = 0; v < SIDE * SIDE; v++)
    groups[v] = down == 0 ? v % across : v / SIDE * down / SIDE * across + v % SIDE * across / SIDE;
  partition = pt_partition_new (SIDE * SIDE, groups);
  return contract (graph, partition);
}

static void
test_loads_and_sums (void)
{
  g_autoptr (PtGraph) six = graph_six ();
  g_autoptr (PtPartition) partition = partition_from_digits ("112244");
  g_autoptr (PtDiagram) diagram = contract (six, partition);
  const PtGraph *graph = pt_diagram_get_data (diagram)->graph;

  g_assert_cmpuint (graph->n_vertices, ==, 3);
  g_assert_cmpstr (graph->names[2], ==, "P4");
  g_assert_cmpfloat (graph->vertex_weight[0], ==, 18);
  g_assert_cmpfloat (graph->vertex_weight[1], ==, 17);
  g_assert_cmpuint (graph->n_edges, ==, 2);
  g_assert_cmpfloat (pt_graph_get_edge_weight (graph, 1, 2), ==, 4);
  g_assert_cmpuint (pt_processors_find (diagram, 3), ==, 2);
  g_assert_cmpuint (pt_processors_find (diagram, 2), ==, PT_NONE);
  g_assert_cmpuint (pt_processors_find (diagram, 9), ==, PT_NONE);
}

static void
test_placed_where_their_tasks_lie (void)
{
  g_autoptr (PtDiagram) diagram = contract_mesh (4, 3);

  for (guint v = 0; v < 11; v++)
    {
      PtPoint from = pt_diagram_get_position (diagram, v),
              to = pt_diagram_get_position (diagram, v + 1);

      if (v % 4 < 3)
        g_assert_cmpfloat (to.x - from.x, >, 10 * fabs (to.y - from.y));
      else
        g_assert_cmpfloat (to.y - from.y, >, PT_VERTEX_RADIUS);
    }
}

/* Blocks, strips and cyclic splits: no two circles touch, and each is large enough for a number. */
static void
test_legible (void)
{
  static const guint splits[][2] = { { 1, 1 },   { 2, 1 }, { 1, 8 }, { 48, 1 }, { 1, 48 },
                                     { 16, 16 }, { 2, 0 }, { 7, 0 }, { 97, 0 } };
  PtStyle style;

  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (splits); i++)
    {
      g_autoptr (PtDiagram) diagram = contract_mesh (splits[i][0], splits[i][1]);
      PtViewport viewport = pt_diagram_fit (diagram, &style, 900, 600);
      double radius = pt_diagram_get_radius (diagram, &style, viewport.zoom);

      g_test_message ("%u × %u", splits[i][0], splits[i][1]);
      g_assert_cmpfloat (radius, >=, 9.5);
      for (guint u = 0; u < pt_diagram_get_data (diagram)->graph->n_vertices; u++)
        for (guint v = 0; v < u; v++)
          {
            PtPoint a = pt_diagram_get_position (diagram, u),
                    b = pt_diagram_get_position (diagram, v);

            g_assert_cmpfloat (hypot (a.x - b.x, a.y - b.y) * viewport.zoom, >, 2 * radius);
          }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/processors/loads-and-sums", test_loads_and_sums);
  g_test_add_func ("/processors/placed-where-their-tasks-lie", test_placed_where_their_tasks_lie);
  g_test_add_func ("/processors/legible", test_legible);
  return g_test_run ();
}
