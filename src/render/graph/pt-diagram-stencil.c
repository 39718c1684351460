/* In a torus that is drawn as a grid, the edges that wrap round would run behind a whole row of
 * vertices. Each is drawn instead as two stubs that point outwards, one at either end. An edge
 * whose ends have been moved from their places in the grid is an ordinary line again. */

#include <math.h>

#include "render/graph/pt-diagram-private.h"

/* A stub is longer than both: a share of the spacing, and of the drawing's shorter side. */
#define STUB_IN_SPACINGS 0.85
#define STUB_IN_SIDES 0.06

/* The layers of a larger graph have no regions to keep apart, which saves recognising it. */
#define MAX_LAYERED_VERTICES 50000

void
pt_diagram_recognize_stencil (PtDiagram *self)
{
  const PtGraph *graph = self->data.graph;
  gboolean may_be_regular =
      graph->n_edges > 0 &&
      (guint64) pt_graph_get_degree (graph, 0) * graph->n_vertices == 2 * (guint64) graph->n_edges;

  if ((!may_be_regular && graph->n_vertices > MAX_LAYERED_VERTICES) ||
      !pt_stencil_recognize (graph, &self->stencil))
    self->stencil = (PtStencil){ 0 };
}

static double
find_median (double a, double b, double c)
{
  return MAX (MIN (a, b), MIN (MAX (a, b), c));
}

/* Returns: the way from a cell to the next along @axis, which is @stride vertices on. It is
 * measured in three places, as any one may have been dragged. */
static PtPoint
measure_step (const PtDiagram *self, PtAxis axis, guint stride)
{
  guint n = self->data.graph->n_vertices, cells[] = { 0, n / 2, n - 1 };
  PtPoint ways[G_N_ELEMENTS (cells)];

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      guint from =
          cells[i] - (pt_stencil_get_coordinate (&self->stencil, cells[i], axis) > 0) * stride;

      ways[i] = (PtPoint){ self->positions[from + stride].x - self->positions[from].x,
                           self->positions[from + stride].y - self->positions[from].y };
    }
  return (PtPoint){ find_median (ways[0].x, ways[1].x, ways[2].x),
                    find_median (ways[0].y, ways[1].y, ways[2].y) };
}

void
pt_diagram_measure_torus (PtDiagram *self)
{
  const PtGraph *graph = self->data.graph;
  PtRect bounds = self->geometry->bounds;
  guint stride = 1;

  if (!self->stencil.wraps)
    return;
  self->stub_length = MAX (STUB_IN_SPACINGS * self->geometry->spacing,
                           STUB_IN_SIDES * MIN (bounds.width, bounds.height));
  for (PtAxis axis = 0; axis < PT_N_AXES; stride *= self->stencil.size[axis++])
    self->torus_step[axis] =
        self->stencil.size[axis] > 1 ? measure_step (self, axis, stride) : (PtPoint){ 0 };

  /* The first vertex is a corner, and its neighbours lie on the sides. */
  for (guint corner_arc = 0; corner_arc < graph->first_arc[1]; corner_arc++)
    {
      guint32 v = graph->neighbour[corner_arc];

      for (guint arc = graph->first_arc[v]; arc < graph->first_arc[v + 1]; arc++)
        if (pt_diagram_find_stub (self, (PtDiagramEdge){ v, graph->neighbour[arc] }, NULL))
          return;
    }
  self->stub_length = 0;
}

gboolean
pt_diagram_find_stub (const PtDiagram *self, PtDiagramEdge edge, PtPoint *tip)
{
  PtPoint from = self->positions[edge.u], in_grid = from, way = { 0 };
  double spacing = self->geometry->spacing, length;
  gboolean wraps = FALSE;
  int step[PT_N_AXES];

  if (self->stub_length == 0 || !pt_stencil_find_step (&self->stencil, edge.u, edge.v, step))
    return FALSE;
  for (PtAxis axis = 0; axis < PT_N_AXES; axis++)
    {
      PtPoint unit = self->torus_step[axis];
      int apart = (int) pt_stencil_get_coordinate (&self->stencil, edge.v, axis) -
                  (int) pt_stencil_get_coordinate (&self->stencil, edge.u, axis);

      wraps |= apart != step[axis];
      in_grid = (PtPoint){ in_grid.x + apart * unit.x, in_grid.y + apart * unit.y };
      way = (PtPoint){ way.x + step[axis] * unit.x, way.y + step[axis] * unit.y };
    }

  length = hypot (way.x, way.y);
  if (!wraps || length == 0 ||
      hypot (self->positions[edge.v].x - in_grid.x, self->positions[edge.v].y - in_grid.y) >
          spacing / 2)
    return FALSE;
  if (tip != NULL)
    *tip = (PtPoint){ from.x + way.x * self->stub_length / length,
                      from.y + way.y * self->stub_length / length };
  return TRUE;
}

gboolean
pt_diagram_leaves_plane (const PtDiagram *self, PtDiagramEdge edge)
{
  const PtStencil *stencil = &self->stencil;

  return (stencil->size[PT_AXIS_LAYER] > 1 &&
          pt_stencil_get_coordinate (stencil, edge.u, PT_AXIS_LAYER) !=
              pt_stencil_get_coordinate (stencil, edge.v, PT_AXIS_LAYER)) ||
         pt_diagram_find_stub (self, edge, NULL);
}
