/* What a picture of a graph promises: its weights, its regions, its cut and its numbers. */

#include <math.h>

#include "document/pt-document-format.h"
#include "model/pt-graph-builder.h"
#include "render/graph/paint/pt-painter.h"
#include "render/graph/pt-overlay.h"
#include "support/pt-test-canvas.h"
#include "support/pt-test-graphs.h"

typedef struct
{
  PtDiagram *diagram;
  const PtGraph *graph;
  PtStyle style;
  PtViewport viewport;
  double radius;
  cairo_t *cr;
  PtLabels *labels;
} Drawing;

static Drawing
draw (const PtDiagramData *data, PtStyleFlags flags, double width, double height)
{
  Drawing self = { pt_diagram_new (data, NULL), data->graph };

  pt_style_init (&self.style, flags, NULL, 0);
  self.viewport = pt_diagram_fit (self.diagram, &self.style, width, height);
  self.radius = pt_diagram_get_radius (self.diagram, &self.style, self.viewport.zoom);
  self.cr = canvas_new (&self.style, width, height);
  self.labels = pt_diagram_draw_full (self.diagram, self.cr, &self.style, &self.viewport, 0, NULL);
  return self;
}

static void
drawing_clear (Drawing *self)
{
  pt_diagram_unref (self->diagram);
  cairo_destroy (self->cr);
  pt_labels_free (self->labels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Drawing, drawing_clear)

static PtPoint
locate (const Drawing *self, guint vertex)
{
  return pt_viewport_to_screen (&self->viewport, pt_diagram_get_position (self->diagram, vertex));
}

/* Returns: (transfer full): the boxes of the edges' weights. */
static GArray *
list_weights (const Drawing *self)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (PtRect));

  for (guint arc = 0; arc < 2 * self->graph->n_edges; arc++)
    if (pt_labels_find (self->labels, PT_LABEL_EDGE (arc)) != NULL)
      g_array_append_vals (boxes, pt_labels_find (self->labels, PT_LABEL_EDGE (arc)), 1);
  return boxes;
}

static guint
count_numbers (const Drawing *self, guint32 group)
{
  guint count = 0;

  for (guint v = 0; v < self->graph->n_vertices; v++)
    if (pt_diagram_get_group (self->diagram, v) == group &&
        pt_labels_find (self->labels, PT_LABEL_NUMBER (v)) != NULL)
      count++;
  return count;
}

static void
assert_every_weight_shows (const Drawing *self)
{
  g_autoptr (GArray) boxes = list_weights (self);
  PtPainter painter = pt_painter_make (self->diagram, NULL, &self->style, &self->viewport, 0);

  g_assert_true (pt_painter_holds_weights (&painter));
  if (pt_diagram_is_dense (self->diagram))
    return;

  g_assert_cmpuint (boxes->len, ==, self->graph->n_edges);
  for (guint i = 0; i < boxes->len; i++)
    {
      PtRect box = g_array_index (boxes, PtRect, i);

      for (guint j = 0; j < i; j++)
        g_assert_false (pt_rect_overlaps (box, g_array_index (boxes, PtRect, j)));
      for (guint v = 0; v < self->graph->n_vertices; v++)
        g_assert_false (
            pt_rect_overlaps (box, pt_rect_around (locate (self, v), 0.7 * self->radius)));
    }
}

/* The canvas in windows from 640×480 up, and on Steps, where each vertex may have a note. */
static void
check_example (const char *name, const PtContents *example)
{
  static const PtPoint sizes[] = { { 330, 260 }, { 620, 240 },  { 580, 300 }, { 840, 270 },
                                   { 700, 400 }, { 1040, 350 }, { 1500, 760 } };
  guint n = example->graph->n_vertices;
  g_autofree guint32 *groups = g_new (guint32, n);
  g_autofree const char **notes = g_new (const char *, n);
  g_autoptr (PtPartition) partition = NULL;

  for (guint v = 0; v < n; v++)
    {
      groups[v] = 3 * v / n;
      notes[v] = v % 2 == 0 ? "+2" : "−18";
    }
  partition = pt_partition_new (n, groups);

  for (guint i = 0; i < 4 * G_N_ELEMENTS (sizes); i++)
    {
      PtDiagramData data = { example->graph, example->positions, partition,
                             .notes = i & 1 ? notes : NULL };
      g_auto (Drawing) drawing = draw (&data, i & 2 ? PT_STYLE_PRESENTATION : PT_STYLE_LIGHT,
                                       sizes[i / 4].x, sizes[i / 4].y);

      g_test_message ("%s, case %u", name, i);
      assert_every_weight_shows (&drawing);
      for (guint32 group = 0; group < 3; group++)
        g_assert_cmpuint (count_numbers (&drawing, group), >, 0);
    }
}

static void
test_no_small_example_loses_a_weight (void)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "..", "resources", "examples", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_checked = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
      g_autoptr (PtContents) example = pt_contents_read (bytes, name, NULL);

      if (example->graph->n_vertices > PT_SMALL_GRAPH)
        continue;
      check_example (name, example);
      n_checked++;
    }
  g_assert_cmpuint (n_checked, >=, 6);
}

/* A square grid, in blocks of @block vertices a side. With a @growth above 1 it gets
 * coarser towards the right and the bottom. */
typedef struct
{
  guint side, block;
  double growth;
  gboolean weighted;
} Mesh;

static Drawing
draw_mesh (Mesh mesh, PtStyleFlags flags, double width, double height)
{
  guint side = mesh.side, n = side * side;
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autofree guint32 *groups = g_new (guint32, n);
  PtPoint *points = g_new (PtPoint, n);
  g_autoptr (GBytes) positions = g_bytes_new_take (points, n * sizeof *points);
  g_autoptr (PtPartition) partition = NULL;
  g_autoptr (PtGraph) graph = NULL;

  for (guint v = 0; v < n; v++)
    {
      guint column = v % side, row = v / side;
      double weight = mesh.weighted ? 1 + v % 7 : 1;

      pt_graph_builder_add_vertex (builder, NULL, weight);
      if (column > 0)
        pt_graph_builder_add_edge (builder, v, v - 1, weight);
      if (row > 0)
        pt_graph_builder_add_edge (builder, v, v - side, weight);
      points[v] = (PtPoint){ 120 * pow (column, mesh.growth), 120 * pow (row, mesh.growth) };
      groups[v] = row / mesh.block * (side / mesh.block) + column / mesh.block;
    }
  graph = pt_graph_builder_end (builder);
  partition = pt_partition_new (n, groups);
  return draw (&(PtDiagramData){ graph, positions, partition }, flags, width, height);
}

static PtColor
get_color_between (const Drawing *self, guint u, guint v)
{
  PtPoint a = locate (self, u), b = locate (self, v);

  return canvas_get_color (self->cr, (a.x + b.x) / 2, (a.y + b.y) / 2);
}

static void
test_regions_have_no_holes (void)
{
  const Mesh meshes[] = { { 8, 4, 1 }, { 32, 16, 1 }, { 32, 8, 1.7 }, { 70, 35, 1.3 } };

  for (guint i = 0; i < G_N_ELEMENTS (meshes); i++)
    {
      g_auto (Drawing) drawing = draw_mesh (meshes[i], PT_STYLE_NO_LABELS, 700, 500);
      guint side = meshes[i].side;

      for (guint v = 0; v + side + 1 < side * side; v++)
        if (v % side + 1 < side && pt_diagram_get_group (drawing.diagram, v) ==
                                       pt_diagram_get_group (drawing.diagram, v + side + 1))
          g_assert_cmpfloat (pt_color_get_contrast (get_color_between (&drawing, v, v + side + 1),
                                                    drawing.style.background),
                             >, 1.05);
    }
}

/* Most vertices are then out of view, and the cells at the edge of the view are cut short. */
static void
test_regions_stay_filled_at_any_zoom (void)
{
  g_auto (Drawing) drawing = draw_mesh ((Mesh){ 70, 35, 1 }, PT_STYLE_NO_LABELS, 300, 200);
  const guint corner = 10 * 70 + 10;

  for (guint i = 0; i < 8; i++)
    {
      g_autoptr (cairo_t) cr = canvas_new (&drawing.style, 300, 200);
      PtPoint a = locate (&drawing, corner), b = locate (&drawing, corner + 71);
      PtPoint middle = { (a.x + b.x) / 2, (a.y + b.y) / 2 };

      pt_viewport_zoom_at (&drawing.viewport, 2 * drawing.viewport.zoom, middle);
      pt_diagram_draw (drawing.diagram, cr, &drawing.style, &drawing.viewport);
      g_assert_cmpfloat (pt_color_get_contrast (canvas_get_color (cr, middle.x, middle.y),
                                                drawing.style.background),
                         >, 1.05);
    }
}

/* Compares the middle of each cut edge along a row with the middle of each other edge there. */
static void
test_the_cut_is_the_strongest_line (void)
{
  const guint sides[] = { 8, 32, 70 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sides); i++)
    {
      guint side = sides[i / 2];
      g_auto (Drawing) drawing = draw_mesh (
          (Mesh){ side, side / 2, 1 }, PT_STYLE_NO_LABELS | (i % 2 ? PT_STYLE_DARK : 0), 800, 600);
      double cut = 0, own = 0;

      for (guint v = side; v + 1 < 2 * side; v++)
        {
          double contrast = pt_color_get_contrast (get_color_between (&drawing, v, v + 1),
                                                   drawing.style.background);

          if (v + 1 == side + side / 2)
            cut = contrast;
          else
            own = MAX (own, contrast);
        }
      g_assert_cmpfloat (cut, >, 12);
      g_assert_cmpfloat (cut, >, 1.2 * own);
    }
}

static void
test_each_piece_has_one_number_that_does_not_hide_it (void)
{
  const Mesh meshes[] = { { 8, 2, 1 },   { 32, 16, 1 }, { 32, 4, 1 },
                          { 70, 10, 1 }, { 30, 6, 2 },  { 150, 50, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (meshes); i++)
    {
      g_auto (Drawing) drawing = draw_mesh (meshes[i], PT_STYLE_LIGHT, 700, 500);
      guint n_groups = pt_diagram_get_data (drawing.diagram)->partition->n_groups;
      g_autofree guint *n_hidden = g_new0 (guint, n_groups);

      for (guint v = 0; v < drawing.graph->n_vertices; v++)
        {
          const PtRect *box = pt_labels_find (drawing.labels, PT_LABEL_NUMBER (v));

          for (guint u = 0; box != NULL && u < drawing.graph->n_vertices; u++)
            if (pt_rect_contains (*box, locate (&drawing, u)))
              n_hidden[pt_diagram_get_group (drawing.diagram, u)]++;
        }
      for (guint32 group = 0; group < n_groups; group++)
        {
          g_assert_cmpuint (count_numbers (&drawing, group), ==, 1);
          g_assert_cmpuint (n_hidden[group], <, meshes[i].block * meshes[i].block / 2);
        }
    }
}

static void
test_a_large_graph_shows_all_weights_or_the_cut_or_none (void)
{
  guint n_all = 0, n_cut = 0, n_none = 0;

  for (guint side = 200; side <= 1000; side += 80)
    {
      g_auto (Drawing) drawing = draw_mesh ((Mesh){ 8, 4, 1, TRUE }, PT_STYLE_LIGHT, side, side);
      g_autoptr (GArray) boxes = list_weights (&drawing);

      n_all += boxes->len == 112;
      n_cut += boxes->len == 16;
      n_none += boxes->len == 0;
    }
  g_assert_cmpuint (n_all + n_cut + n_none, ==, 11);
  g_assert_true (n_all > 0 && n_cut > 0 && n_none > 0);
}

static void
test_weights_that_are_all_alike_go_in_the_caption (void)
{
  g_auto (Drawing) even = draw_mesh ((Mesh){ 8, 4, 1 }, PT_STYLE_LIGHT, 900, 900);
  g_auto (Drawing) uneven = draw_mesh ((Mesh){ 8, 4, 1, TRUE }, PT_STYLE_LIGHT, 900, 900);
  g_autoptr (GArray) boxes = list_weights (&even);
  double height = pt_diagram_get_caption_height (even.diagram, &even.style, even.viewport.zoom);

  g_assert_cmpuint (boxes->len, ==, 0);
  g_assert_cmpfloat (height, >, 0);
  g_assert_cmpfloat (locate (&even, 63).y + even.radius, <, 900 - height);
  g_assert_cmpfloat (
      pt_diagram_get_caption_height (uneven.diagram, &uneven.style, uneven.viewport.zoom), ==, 0);
}

static void
test_labels_keep_off_what_is_covered (void)
{
  g_auto (Drawing) mesh = draw_mesh ((Mesh){ 40, 20, 1 }, PT_STYLE_LIGHT, 400, 400);
  g_autoptr (PtLabels) labels = NULL;
  PtRect covered = { 0, 270, 130, 130 };
  guint n_numbers = 0, n_were_covered = 0;

  labels = pt_diagram_draw_around (mesh.diagram, mesh.cr, &mesh.style, &mesh.viewport, covered);
  for (guint v = 0; v < mesh.graph->n_vertices; v++)
    {
      const PtRect *before = pt_labels_find (mesh.labels, PT_LABEL_NUMBER (v));
      const PtRect *after = pt_labels_find (labels, PT_LABEL_NUMBER (v));

      n_were_covered += before != NULL && pt_rect_overlaps (*before, covered);
      n_numbers += after != NULL && !pt_rect_overlaps (*after, covered);
    }
  g_assert_cmpuint (n_were_covered, ==, 1);
  g_assert_cmpuint (n_numbers, ==, 4);
}

/* Returns: the width in pixels of the upright border in the square from @u to @v. */
static guint
measure_border (const Drawing *self, guint u, guint v)
{
  PtPoint a = locate (self, u), b = locate (self, v);
  guint width = 0;

  for (int offset = -4; offset <= 4; offset++)
    width += pt_color_get_contrast (
                 canvas_get_color (self->cr, (a.x + b.x) / 2 + offset, (a.y + b.y) / 2),
                 self->style.ink) < 1.5;
  return width;
}

static void
test_a_tiny_region_has_a_thin_border (void)
{
  g_auto (Drawing) mesh = draw_mesh ((Mesh){ 40, 10, 2.3 }, PT_STYLE_LIGHT, 500, 500);

  g_assert_cmpuint (measure_border (&mesh, 8 * 40 + 9, 9 * 40 + 10), <=, 1);
  g_assert_cmpuint (measure_border (&mesh, 38 * 40 + 29, 39 * 40 + 30), >=, 2);
}

static void
test_a_fit_uses_the_room (void)
{
  const guint sides[] = { 2, 4, 8, 32 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sides); i++)
    {
      Mesh mesh = { sides[i / 2], sides[i / 2] / 2, 1, TRUE };
      g_auto (Drawing) usual = draw_mesh (mesh, PT_STYLE_LIGHT, 1000, i % 2 ? 300 : 600);
      g_auto (Drawing) large = draw_mesh (mesh, PT_STYLE_PRESENTATION, 1000, usual.viewport.height);

      g_assert_cmpfloat (locate (&usual, 0).y - usual.radius, <, 0.07 * usual.viewport.height);
      g_assert_cmpfloat (locate (&large, 0).y - large.radius, <, 0.07 * usual.viewport.height);
      g_assert_cmpfloat (large.radius, >=, 0.999 * usual.radius);
    }
}

/* A bar's block lights one edge, which must be found even where it is a few pixels long. */
static void
test_one_lit_edge_stands_out_on_a_mesh (void)
{
  g_auto (Drawing) drawing = draw_mesh ((Mesh){ 70, 35, 1 }, PT_STYLE_LIGHT, 500, 400);
  PtDiagramEdge edge = { 710, 711 };
  PtOverlay overlay = PT_NO_OVERLAY;
  PtPoint at = locate (&drawing, edge.u);
  guint n_lit = 0;

  overlay.lit = (PtMarks){ .edges = &edge, .n_edges = 1 };
  pt_overlay_draw (&overlay, drawing.diagram, drawing.labels, drawing.cr, &drawing.style,
                   &drawing.viewport);
  for (int y = -25; y < 25; y++)
    for (int x = -25; x < 25; x++)
      n_lit += g_str_equal (canvas_read (drawing.cr, at.x + x, at.y + y).text,
                            pt_color_write (drawing.style.lit).text);
  g_assert_cmpuint (n_lit, >, 100);
}

/* The one edge runs from the first vertex to the third, through the second. */
static void
test_an_edge_stops_short_of_a_circle_that_it_passes (void)
{
  static const PtPoint points[] = { { 0, 0 }, { 200, 0 }, { 600, 0 } };
  g_autoptr (PtGraph) graph = graph_from_matrix ("1 0 1\n0 1 0\n1 0 1");
  g_autoptr (GBytes) positions = g_bytes_new_static (points, sizeof points);
  g_auto (Drawing) drawing = draw (&(PtDiagramData){ graph, positions }, PT_STYLE_LIGHT, 800, 300);
  PtPoint end = locate (&drawing, 0), passed = locate (&drawing, 1);
  PtText background = canvas_read (drawing.cr, 1, 1);

  g_assert_cmpstr (canvas_read (drawing.cr, end.x + 1.3 * drawing.radius, end.y).text, !=,
                   background.text);
  g_assert_cmpstr (canvas_read (drawing.cr, passed.x - 1.3 * drawing.radius, passed.y).text, ==,
                   background.text);
  g_assert_cmpstr (canvas_read (drawing.cr, passed.x - 1.8 * drawing.radius, passed.y).text, !=,
                   background.text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/legibility/no-small-example-loses-a-weight",
                   test_no_small_example_loses_a_weight);
  g_test_add_func ("/legibility/an-edge-stops-short-of-a-circle-that-it-passes",
                   test_an_edge_stops_short_of_a_circle_that_it_passes);
  g_test_add_func ("/legibility/regions-have-no-holes", test_regions_have_no_holes);
  g_test_add_func ("/legibility/regions-stay-filled-at-any-zoom",
                   test_regions_stay_filled_at_any_zoom);
  g_test_add_func ("/legibility/the-cut-is-the-strongest-line", test_the_cut_is_the_strongest_line);
  g_test_add_func ("/legibility/each-piece-has-one-number-that-does-not-hide-it",
                   test_each_piece_has_one_number_that_does_not_hide_it);
  g_test_add_func ("/legibility/a-large-graph-shows-all-weights-or-the-cut-or-none",
                   test_a_large_graph_shows_all_weights_or_the_cut_or_none);
  g_test_add_func ("/legibility/weights-that-are-all-alike-go-in-the-caption",
                   test_weights_that_are_all_alike_go_in_the_caption);
  g_test_add_func ("/legibility/labels-keep-off-what-is-covered",
                   test_labels_keep_off_what_is_covered);
  g_test_add_func ("/legibility/a-tiny-region-has-a-thin-border",
                   test_a_tiny_region_has_a_thin_border);
  g_test_add_func ("/legibility/a-fit-uses-the-room", test_a_fit_uses_the_room);
  g_test_add_func ("/legibility/one-lit-edge-stands-out-on-a-mesh",
                   test_one_lit_edge_stands_out_on_a_mesh);

  return g_test_run ();
}
