/* Hit testing, fitting and the placing of labels. */

#include <math.h>

#include "model/pt-generate.h"
#include "model/pt-graph-builder.h"
#include "render/graph/paint/pt-painter.h"
#include "render/graph/pt-overlay.h"
#include "support/pt-test-canvas.h"
#include "support/pt-test-graphs.h"

static const PtPoint six_points[] = { { 0, 0 },    { 0, 120 }, { 120, 60 },
                                      { 240, 60 }, { 360, 0 }, { 360, 120 } };

/* At 100%, with the world's origin at (100, 100). */
static const PtViewport plain_view = { 1, { 100, 100 }, 560, 320 };

static PtStyle style;

static PtDiagram *
diagram_new (const PtGraph *graph, const PtPoint *points, const PtPartition *partition)
{
  g_autoptr (GBytes) positions = g_bytes_new (points, graph->n_vertices * sizeof *points);

  return pt_diagram_new (&(PtDiagramData){ graph, positions, partition }, NULL);
}

static PtDiagram *
diagram_six (const char *digits)
{
  g_autoptr (PtGraph) graph = graph_six ();
  g_autoptr (PtPartition) partition = partition_from_digits (digits);

  return diagram_new (graph, six_points, partition);
}

/* Points on a coarse grid, so that many coincide and distances tie. */
static PtDiagram *
diagram_scattered (PtRandom *random, guint n_vertices, guint side)
{
  PtRecipe recipe = pt_recipe_default (PT_FAMILY_SCALE_FREE, n_vertices, pt_random_next (random));
  g_autoptr (PtGraph) graph = pt_generate (&recipe, NULL, NULL);
  g_autofree PtPoint *points = g_new (PtPoint, n_vertices);

  for (guint v = 0; v < n_vertices; v++)
    points[v] = (PtPoint){ 20.0 * pt_random_below (random, side / 20),
                           20.0 * pt_random_below (random, side / 20) };
  return diagram_new (graph, points, NULL);
}

static PtLabels *
draw_labels (const PtDiagram *diagram, const PtViewport *viewport)
{
  cairo_t *cr = canvas_new (&style, viewport->width, viewport->height);
  PtLabels *labels = pt_diagram_draw_full (diagram, cr, &style, viewport, 0, NULL);

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  return labels;
}

static void
assert_hit (const PtDiagram *diagram, double x, double y, PtHit expected)
{
  PtHit hit = pt_diagram_hit (diagram, &style, &plain_view, (PtPoint){ x, y });

  g_assert_cmpmem (&hit, sizeof hit, &expected, sizeof expected);
}

static void
test_hits_vertex_rim_and_edge (void)
{
  g_autoptr (PtDiagram) diagram = diagram_six ("111222");

  g_assert_cmpfloat (pt_diagram_get_radius (diagram, &style, 1), ==, PT_VERTEX_RADIUS);
  assert_hit (diagram, 225, 165, (PtHit){ PT_HIT_VERTEX, 2, PT_NONE });
  /* This lies on the edge from C to D as well. */
  assert_hit (diagram, 242, 160, (PtHit){ PT_HIT_RIM, 2, PT_NONE });
  assert_hit (diagram, 280, 165, (PtHit){ PT_HIT_EDGE, 2, 3 });
  assert_hit (diagram, 280, 175, PT_NO_HIT);
}

static void
test_the_index_changes_no_answer (void)
{
  PtRandom random = { 1 };
  guint n_of_kind[PT_HIT_EDGE + 1] = { 0 };

  for (guint n_vertices = 4; n_vertices < 3000; n_vertices *= 4)
    {
      PtRandom same = random;
      g_autoptr (PtDiagram) plain = diagram_scattered (&same, n_vertices, 2000);
      g_autoptr (PtDiagram) indexed = diagram_scattered (&random, n_vertices, 2000);

      pt_diagram_build_index (indexed);
      for (guint i = 0; i < 500; i++)
        {
          PtViewport viewport = { 0.1 + 2 * pt_random_unit (&random), { 0, 0 }, 800, 600 };
          PtRect box = { pt_random_below (&random, 2000), pt_random_below (&random, 2000),
                         pt_random_below (&random, 400), pt_random_below (&random, 400) };
          PtPoint at = pt_viewport_to_screen (&viewport, (PtPoint){ box.x, box.y });
          PtHit expected = pt_diagram_hit (plain, &style, &viewport, at);
          PtHit hit = pt_diagram_hit (indexed, &style, &viewport, at);
          g_autoptr (GArray) all = pt_diagram_find_in_box (plain, box);
          g_autoptr (GArray) found = pt_diagram_find_in_box (indexed, box);

          g_assert_cmpmem (&hit, sizeof hit, &expected, sizeof expected);
          g_assert_cmpmem (found->data, (int) (found->len * sizeof (guint32)), all->data,
                           (int) (all->len * sizeof (guint32)));
          n_of_kind[hit.kind]++;
        }
    }
  for (guint kind = 0; kind < G_N_ELEMENTS (n_of_kind); kind++)
    g_assert_cmpuint (n_of_kind[kind], >, 0);
}

static void
test_a_box_finds_the_centres_in_it (void)
{
  g_autoptr (PtDiagram) diagram = diagram_six ("111222");
  g_autoptr (GArray) found = pt_diagram_find_in_box (diagram, (PtRect){ -10, 50, 250, 100 });
  const guint32 expected[] = { 1, 2, 3 };

  g_assert_cmpmem (found->data, (int) (found->len * sizeof (guint32)), expected, sizeof expected);
}

static void
test_a_fit_shows_every_vertex_whole (void)
{
  PtRandom random = { 2 };

  for (guint i = 0; i < 100; i++)
    {
      g_autoptr (PtDiagram) diagram = diagram_scattered (&random, 3 + i, 20U << (i % 12));
      PtViewport viewport = pt_diagram_fit (diagram, &style, 200 + pt_random_below (&random, 900),
                                            200 + pt_random_below (&random, 900));
      PtRect clear = pt_rect_grow (pt_viewport_get_rect (&viewport),
                                   -pt_diagram_get_radius (diagram, &style, viewport.zoom));

      for (guint v = 0; v < 3 + i; v++)
        g_assert_true (pt_rect_contains (
            clear, pt_viewport_to_screen (&viewport, pt_diagram_get_position (diagram, v))));
    }
}

static void
test_a_small_graph_shows_every_weight (void)
{
  g_autoptr (PtDiagram) diagram = diagram_six ("112233");
  g_autoptr (PtLabels) labels = draw_labels (diagram, &plain_view);
  const PtGraph *graph = pt_diagram_get_data (diagram)->graph;

  for (guint u = 0; u < graph->n_vertices; u++)
    for (guint arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
      g_assert_true ((pt_labels_find (labels, PT_LABEL_EDGE (arc)) != NULL) ==
                     (u < graph->neighbour[arc]));
}

static PtDiagram *
diagram_with_long_names (PtRandom *random, guint n_vertices)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autofree PtPoint *points = g_new (PtPoint, n_vertices);
  g_autoptr (PtGraph) graph = NULL;

  for (guint v = 0; v < n_vertices; v++)
    {
      g_autofree char *name = g_strnfill (6 + pt_random_below (random, 30), 'm');

      pt_graph_builder_add_vertex (builder, name, 1);
      pt_graph_builder_add_edge (builder, v, pt_random_below (random, n_vertices), 100.25 + v);
      points[v] = (PtPoint){ pt_random_below (random, 700), pt_random_below (random, 500) };
    }
  graph = pt_graph_builder_end (builder);
  return diagram_new (graph, points, NULL);
}

static void
test_labels_never_pile_up (void)
{
  PtRandom random = { 3 };

  for (guint round = 0; round < 10; round++)
    {
      g_autoptr (PtDiagram) diagram = diagram_with_long_names (&random, 28);
      PtViewport viewport = pt_diagram_fit (diagram, &style, 800, 600);
      g_autoptr (PtLabels) labels = draw_labels (diagram, &viewport);
      g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (PtRect));

      for (guint key = 0; key < PT_LABEL_EDGE (2 * 28); key++)
        if (pt_labels_find (labels, key) != NULL)
          g_array_append_vals (boxes, pt_labels_find (labels, key), 1);
      g_assert_cmpuint (boxes->len, >, 28);

      for (guint i = 0; i < boxes->len; i++)
        {
          PtRect box = g_array_index (boxes, PtRect, i);

          for (guint j = 0; j < i; j++)
            g_assert_false (pt_rect_overlaps (box, g_array_index (boxes, PtRect, j)));
          for (guint v = 0; v < 28; v++)
            g_assert_false (pt_rect_overlaps (
                box, pt_rect_around (
                         pt_viewport_to_screen (&viewport, pt_diagram_get_position (diagram, v)),
                         0.7 * pt_diagram_get_radius (diagram, &style, viewport.zoom))));
        }
    }
}

static void
test_weights_keep_off_a_crossing (void)
{
  static const PtPoint corners[] = { { 0, 0 }, { 160, 0 }, { 160, 160 }, { 0, 160 } };
  g_autoptr (PtGraph) graph = graph_from_matrix ("1 0 5 0\n0 1 0 7\n5 0 1 0\n0 7 0 1");
  g_autoptr (PtDiagram) diagram = diagram_new (graph, corners, NULL);
  g_autoptr (PtLabels) labels = draw_labels (diagram, &plain_view);

  for (guint32 u = 0; u < 2; u++)
    {
      PtPoint at =
          pt_overlay_locate_edge (diagram, labels, &plain_view, (PtDiagramEdge){ u, u + 2 });

      g_assert_cmpfloat (hypot (at.x - 180, at.y - 180), >, 10);
    }
}

static void
test_groups_colour_vertices_and_halos (void)
{
  g_autoptr (PtDiagram) diagram = diagram_six ("112233");
  cairo_t *cr = canvas_new (&style, plain_view.width, plain_view.height);

  pt_diagram_draw (diagram, cr, &style, &plain_view);
  for (int v = 0; v < 6; v++)
    g_assert_true (g_str_equal (
        canvas_read (cr, 100 + (int) six_points[v].x - 16, 100 + (int) six_points[v].y).text,
        pt_color_write (pt_style_get_group_color (&style, (guint) v / 2)).text));

  /* Beside the edge from C to D, which is their group's own, and then the cut one from A to C. */
  g_assert_false (g_str_equal (canvas_read (cr, 280, 185).text, "#ffffff"));
  g_assert_true (g_str_equal (canvas_read (cr, 170, 112).text, "#ffffff"));
  cairo_destroy (cr);
}

static void
test_a_group_pays_for_its_cut_edges (void)
{
  g_autoptr (PtDiagram) diagram = diagram_six ("112233");
  g_autoptr (GArray) edges = pt_overlay_list_paid_edges (diagram, 2);
  const PtDiagramEdge expected[] = { { 3, 4 }, { 3, 5 } };

  g_assert_cmpmem (edges->data, (int) (edges->len * sizeof *expected), expected, sizeof expected);
}

static void
test_marks_that_are_gone_are_passed_over (void)
{
  g_autoptr (PtDiagram) diagram = diagram_six ("112233");
  const guint32 vertices[] = { 77, 0 };
  const PtDiagramEdge edges[] = { { 0, 5 }, { 2, 99 } };
  const PtMarks marks = { vertices, 2, edges, 2 };
  PtOverlay overlay = { marks, marks, 6, { PT_HIT_EDGE, 1, 4 } };
  cairo_t *cr = canvas_new (&style, plain_view.width, plain_view.height);

  pt_overlay_draw (&overlay, diagram, NULL, cr, &style, &plain_view);
  g_assert_true (g_str_equal (canvas_read (cr, 74, 100).text, pt_color_write (style.accent).text));
  g_assert_true (g_str_equal (canvas_read (cr, 280, 160).text, "#ffffff"));
  cairo_destroy (cr);
}

static void
test_any_zoom_can_be_drawn (void)
{
  PtRandom random = { 4 };
  g_autoptr (PtDiagram) six = diagram_six ("112233");
  g_autoptr (PtDiagram) heap = diagram_scattered (&random, 50, 20);
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autoptr (PtGraph) nothing = pt_graph_builder_end (builder);
  g_autoptr (PtDiagram) empty = diagram_new (nothing, NULL, NULL);
  const PtDiagram *diagrams[] = { six, heap, empty };

  for (guint i = 0; i < G_N_ELEMENTS (diagrams); i++)
    for (int power = -12; power <= 12; power += 2)
      pt_labels_free (
          draw_labels (diagrams[i], &(PtViewport){ pow (10, power), { 50, 50 }, 200, 200 }));
}

static void
test_only_a_graded_mesh_has_a_core (void)
{
  g_autoptr (PtGraph) graph = graph_mesh (20, 20);
  g_autoptr (PtDiagram) even = NULL, graded = NULL;
  PtPoint points[400];
  PtRect core;

  for (guint v = 0; v < 400; v++)
    points[v] = (PtPoint){ v % 20, floor (v / 20.0) };
  even = diagram_new (graph, points, NULL);
  g_assert_false (pt_diagram_find_core (even, &core));

  points[0] = (PtPoint){ -500, -500 };
  graded = diagram_new (graph, points, NULL);
  g_assert_true (pt_diagram_find_core (graded, &core));
  g_assert_true (pt_rect_contains (core, (PtPoint){ 1, 1 }));
  g_assert_cmpfloat (core.width, <, 25);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);

  g_test_add_func ("/diagram/hits-vertex-rim-and-edge", test_hits_vertex_rim_and_edge);
  g_test_add_func ("/diagram/the-index-changes-no-answer", test_the_index_changes_no_answer);
  g_test_add_func ("/diagram/a-box-finds-the-centres-in-it", test_a_box_finds_the_centres_in_it);
  g_test_add_func ("/diagram/a-fit-shows-every-vertex-whole", test_a_fit_shows_every_vertex_whole);
  g_test_add_func ("/diagram/a-small-graph-shows-every-weight",
                   test_a_small_graph_shows_every_weight);
  g_test_add_func ("/diagram/labels-never-pile-up", test_labels_never_pile_up);
  g_test_add_func ("/diagram/weights-keep-off-a-crossing", test_weights_keep_off_a_crossing);
  g_test_add_func ("/diagram/groups-colour-vertices-and-halos",
                   test_groups_colour_vertices_and_halos);
  g_test_add_func ("/diagram/a-group-pays-for-its-cut-edges", test_a_group_pays_for_its_cut_edges);
  g_test_add_func ("/diagram/marks-that-are-gone-are-passed-over",
                   test_marks_that_are_gone_are_passed_over);
  g_test_add_func ("/diagram/only-a-graded-mesh-has-a-core", test_only_a_graded_mesh_has_a_core);
  g_test_add_func ("/diagram/any-zoom-can-be-drawn", test_any_zoom_can_be_drawn);

  return g_test_run ();
}
