/* The edges that wrap round a torus. */

#include "model/pt-generate.h"
#include "render/graph/pt-diagram.h"

#define SIDE 5

static PtHit
hit (const PtGraph *graph, const PtPoint *points, PtPoint at, gboolean is_indexed)
{
  g_autoptr (GBytes) positions = g_bytes_new (points, graph->n_vertices * sizeof *points);
  g_autoptr (PtDiagram) diagram = pt_diagram_new (&(PtDiagramData){ graph, positions }, NULL);
  PtStyle style;

  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);
  if (is_indexed)
    pt_diagram_build_index (diagram);
  return pt_diagram_hit (diagram, &style, &(PtViewport){ .zoom = 1 }, at);
}

static void
assert_edge (PtHit found, guint u, guint v)
{
  g_assert_cmpint (found.kind, ==, PT_HIT_EDGE);
  g_assert_cmpuint (found.vertex, ==, u);
  g_assert_cmpuint (found.other, ==, v);
}

static void
test_a_wrapped_edge_is_two_stubs (void)
{
  PtRecipe recipe = pt_recipe_default (PT_FAMILY_TORUS, 0, 1);
  g_autofree PtPoint *points = NULL;
  g_autoptr (PtGraph) graph = NULL;
  PtPoint first, last;

  recipe.stencil = (PtStencil){ { SIDE, SIDE, 1 } };
  graph = pt_generate (&recipe, &points, NULL);
  first = points[0];
  last = points[SIDE - 1];
  for (gboolean is_indexed = FALSE; is_indexed <= TRUE; is_indexed++)
    {
      assert_edge (hit (graph, points, (PtPoint){ first.x - 60, 0 }, is_indexed), 0, SIDE - 1);
      assert_edge (hit (graph, points, (PtPoint){ last.x + 60, 0 }, is_indexed), 0, SIDE - 1);
      assert_edge (hit (graph, points, (PtPoint){ first.x + 55, 0 }, is_indexed), 0, 1);
    }

  /* Once an end is dragged away, the edge is a line again. */
  points[SIDE - 1].y = -400;
  assert_edge (hit (graph, points, (PtPoint){ last.x / 2, -200 }, FALSE), 0, SIDE - 1);
  g_assert_cmpint (hit (graph, points, (PtPoint){ -60, 0 }, FALSE).kind, ==, PT_HIT_NOTHING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/torus/stubs", test_a_wrapped_edge_is_two_stubs);
  return g_test_run ();
}
