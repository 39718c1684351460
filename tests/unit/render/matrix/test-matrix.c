#include <math.h>

#include "model/pt-graph-builder.h"
#include "render/matrix/pt-matrix-draw.h"
#include "support/pt-test-canvas.h"
#include "support/pt-test-graphs.h"

static const PtRect box = { 0, 0, 500, 400 };
static PtStyle style;

static PtMatrix *
matrix_of_six (gboolean by_group)
{
  g_autoptr (PtGraph) graph = graph_six ();
  g_autoptr (PtPartition) partition = partition_from_digits ("313113");

  return pt_matrix_new (graph, partition, by_group);
}

/* The left and right halves of a mesh, whose vertices are mingled in the graph's own order. */
static PtMatrix *
matrix_of_mesh (guint side)
{
  g_autoptr (PtGraph) graph = graph_mesh (side, side);
  g_autoptr (PtPartition) partition = pt_partition_new (side * side, NULL);

  for (guint v = 0; v < side * side; v++)
    partition->group[v] = v % side >= side / 2;
  partition->n_groups = 2;
  return pt_matrix_new (graph, partition, TRUE);
}

static PtMatrixFrame
fit (const PtMatrix *matrix)
{
  guint n = matrix->graph->n_vertices;

  return pt_matrix_make_frame (matrix, &style, box, n,
                               pt_matrix_fit (matrix, &style, box, (PtPoint){ n, n }),
                               (PtPoint){ 0 });
}

static PtPoint
locate (const PtMatrix *matrix, const PtMatrixFrame *frame, PtCell cell)
{
  return pt_rect_get_centre (pt_matrix_frame_locate (
      frame, (PtRect){ matrix->place[cell.column], matrix->place[cell.row], 1, 1 }));
}

static void
test_order (void)
{
  static const guint32 ordered[] = { 1, 3, 4, 0, 2, 5 }, firsts[] = { 0, 3, 3, 6 };
  g_autoptr (PtMatrix) matrix = matrix_of_six (TRUE);
  g_autoptr (PtMatrix) plain = matrix_of_six (FALSE);

  g_assert_cmpmem (matrix->vertex, sizeof ordered, ordered, sizeof ordered);
  g_assert_cmpmem (matrix->first, sizeof firsts, firsts, sizeof firsts);
  for (guint v = 0; v <= 6; v++)
    {
      g_assert_cmpuint (pt_matrix_get_vertex (matrix, pt_matrix_get_place (matrix, v)), ==, v);
      g_assert_cmpuint (pt_matrix_get_place (plain, v), ==, v);
    }
}

static void
test_cells (void)
{
  g_autoptr (PtMatrix) matrix = matrix_of_six (TRUE);
  g_autoptr (cairo_t) cr = canvas_new (&style, box.width, box.height);
  PtMatrixFrame frame = fit (matrix);
  const struct
  {
    PtCell cell;
    PtColor color;
  } cases[] = {
    { { 0, 0 }, pt_style_get_group_color (&style, 2) },
    { { 1, 3 }, pt_matrix_get_block_color (&style, 0) },
    { { 0, 1 }, style.ink },
    { { 1, 0 }, style.ink },
    { { 0, 3 }, style.background },
  };

  g_assert_cmpfloat (pt_matrix_get_text_size (matrix, &style, &frame), >=, style.text_size);
  pt_matrix_draw (matrix, cr, &style, &frame);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PtPoint at = locate (matrix, &frame, cases[i].cell);
      PtColor seen = canvas_get_color (cr, at.x - 0.35 * frame.cell.x, at.y);
      PtCell hit;

      g_assert_cmpfloat (pt_color_get_contrast (seen, cases[i].color), <, 1.02);
      g_assert_cmpint (pt_matrix_hit (matrix, &style, &frame, at, &hit), ==, PT_MATRIX_CELL);
      g_assert_cmpmem (&hit, sizeof hit, &cases[i].cell, sizeof hit);
    }
}

/* A hundred rows share a pixel, and yet each message shows and can be pointed at. */
static void
test_dots (void)
{
  const guint side = 200;
  g_autoptr (PtMatrix) matrix = matrix_of_mesh (side);
  PtMatrixFrame frame = fit (matrix);
  cairo_surface_t *image = pt_matrix_render_dots (matrix, &style, &frame, 1, NULL);
  g_autoptr (cairo_t) cr = cairo_create (image);
  PtPoint corner = { frame.area.x + frame.area.width - 5, frame.area.y + 5 };
  PtCell hit;

  cairo_surface_destroy (image);
  g_assert_true (pt_matrix_frame_has_dots (&frame));
  for (guint u = side / 2 - 1; u < side * side; u += side)
    {
      PtPoint at = locate (matrix, &frame, (PtCell){ u, u + 1 });
      PtText seen = canvas_read (cr, floor (at.x - frame.area.x), floor (at.y - frame.area.y));
      PtText ink = pt_color_write (style.ink);

      g_assert_cmpstr (seen.text, ==, ink.text);
      g_assert_cmpint (pt_matrix_hit (matrix, &style, &frame, at, &hit), ==, PT_MATRIX_CELL);
      g_assert_cmpuint (hit.row, ==, u);
      g_assert_cmpuint (hit.column, ==, u + 1);
    }

  g_assert_cmpint (pt_matrix_hit (matrix, &style, &frame, corner, &hit), ==, PT_MATRIX_BLOCK);
  g_assert_cmpuint (matrix->partition->group[hit.row], ==, 0);
  g_assert_cmpuint (matrix->partition->group[hit.column], ==, 1);
  corner.y -= 10;
  g_assert_cmpint (pt_matrix_hit (matrix, &style, &frame, corner, &hit), ==, PT_MATRIX_HEADING);
  g_assert_cmpuint (matrix->partition->group[hit.row], ==, 1);
}

/* Cells grow without a jump, and scrolling never leaves the matrix. */
static void
test_any_zoom (void)
{
  g_autoptr (PtMatrix) matrix = matrix_of_mesh (40);
  g_autoptr (cairo_t) cr = canvas_new (&style, box.width, box.height);
  double width = 0.1;

  for (int step = 0; step < 130; step++)
    {
      PtMatrixFrame frame = pt_matrix_make_frame (matrix, &style, box, 1601, 0.1 * pow (1.05, step),
                                                  (PtPoint){ 1e9, -5 });
      PtRect range = pt_matrix_frame_get_range (&frame);

      g_assert_cmpfloat (frame.cell.x, >=, width);
      g_assert_cmpfloat (frame.cell.x, <, 1.5 * width);
      g_assert_cmpfloat_with_epsilon (range.x + range.width, 1601, 1e-6);
      g_assert_cmpfloat (range.y, ==, 0);
      width = frame.cell.x;
      pt_matrix_draw (matrix, cr, &style, &frame);
    }
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
}

/* A part of the second block fills the picture. */
static void
test_drawn_as_zoomed (void)
{
  g_autoptr (PtMatrix) matrix = matrix_of_mesh (40);
  g_autoptr (cairo_t) cr = canvas_new (&style, box.width, box.height);
  PtColor block = pt_matrix_get_block_color (&style, 1);

  pt_matrix_draw_fitted (matrix, cr, &style, box, NULL);
  g_assert_cmpfloat (pt_color_get_contrast (canvas_get_color (cr, 400, 60), style.background), <,
                     1.02);
  pt_matrix_draw_fitted (matrix, cr, &style, box, &(PtRect){ 1200, 1200, 9, 9 });
  g_assert_cmpfloat (pt_color_get_contrast (canvas_get_color (cr, 400, 60), block), <, 1.02);
}

static void
test_long_names_leave_room_for_numbers (void)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  g_autoptr (PtGraph) graph = NULL;
  g_autoptr (PtMatrix) matrix = NULL;
  PtMatrixFrame frame;

  for (guint v = 0; v < 8; v++)
    pt_graph_builder_add_vertex (builder, "Pressure solve", 10 + v);
  graph = pt_graph_builder_end (builder);
  matrix = pt_matrix_new (graph, NULL, FALSE);
  frame =
      pt_matrix_make_frame (matrix, &style, box, 8,
                            pt_matrix_fit (matrix, &style, box, (PtPoint){ 8, 8 }), (PtPoint){ 0 });
  g_assert_cmpfloat (pt_matrix_get_text_size (matrix, &style, &frame), >=, style.text_size);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);
  g_test_add_func ("/matrix/order", test_order);
  g_test_add_func ("/matrix/cells", test_cells);
  g_test_add_func ("/matrix/dots", test_dots);
  g_test_add_func ("/matrix/any-zoom", test_any_zoom);
  g_test_add_func ("/matrix/drawn-as-zoomed", test_drawn_as_zoomed);
  g_test_add_func ("/matrix/long-names", test_long_names_leave_room_for_numbers);
  return g_test_run ();
}
