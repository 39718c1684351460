/* Finds what is under the pointer. */

#include <math.h>

#include "base/pt-compare.h"
#include "render/graph/pt-diagram-private.h"

/* In pixels. */
#define EDGE_REACH 7.0
#define RIM_REACH 5.0 /* Outside the vertex. */
#define LEAST_VERTEX_REACH 5.0

/* The part of a vertex's radius that is not its rim. */
#define CORE 0.8

typedef struct
{
  const PtDiagram *diagram;
  PtPoint point;
  double least; /* The square of the distance to @hit, or of the reach until there is one. */
  PtHit hit;
} Search;

typedef struct
{
  const PtDiagram *diagram;
  PtRect box;
  GArray *found;
} BoxSearch;

static PtRect
get_vertex_box (guint32 vertex, gconstpointer user_data)
{
  const PtDiagram *self = user_data;

  return pt_rect_around (self->positions[vertex], 0);
}

static PtRect
get_edge_box (guint32 edge, gconstpointer user_data)
{
  const PtDiagram *self = user_data;
  PtPoint a = self->positions[self->geometry->edges[edge].u];
  PtPoint b = self->positions[self->geometry->edges[edge].v];
  gboolean has_stubs = pt_diagram_find_stub (self, self->geometry->edges[edge], NULL);

  return pt_rect_grow (
      (PtRect){ MIN (a.x, b.x), MIN (a.y, b.y), fabs (a.x - b.x), fabs (a.y - b.y) },
      has_stubs ? self->stub_length : 0);
}

void
pt_diagram_build_index (const PtDiagram *self)
{
  const PtGraph *graph = self->data.graph;
  PtGeometry *geometry = self->geometry;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&geometry->building);
  guint n_edges = 0;

  if (geometry->edge_tree != NULL)
    return;

  geometry->edges = g_new (PtDiagramEdge, graph->n_edges);
  for (guint32 u = 0; u < graph->n_vertices; u++)
    for (guint arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
      if (u < graph->neighbour[arc])
        geometry->edges[n_edges++] = (PtDiagramEdge){ u, graph->neighbour[arc] };
  g_assert (n_edges == graph->n_edges);

  g_atomic_pointer_set (
      &geometry->vertex_tree,
      pt_box_tree_new (graph->n_vertices, geometry->bounds, get_vertex_box, self));
  g_atomic_pointer_set (&geometry->edge_tree,
                        pt_box_tree_new (n_edges, geometry->bounds, get_edge_box, self));
}

static void
visit_vertices (const PtDiagram *self, PtRect box, PtVisitFunc visit, gpointer user_data)
{
  const PtBoxTree *tree = g_atomic_pointer_get (&self->geometry->vertex_tree);

  if (tree != NULL)
    pt_box_tree_search (tree, box, visit, user_data);
  else
    for (guint32 v = 0; v < self->data.graph->n_vertices; v++)
      visit (v, user_data);
}

/* Ties go to the highest vertex, which is drawn on top, in whatever order they are visited. */
static void
offer (Search *search, double dx, double dy, PtHit hit)
{
  double square = dx * dx + dy * dy;
  gboolean on_top = hit.vertex > search->hit.vertex ||
                    (hit.vertex == search->hit.vertex && hit.other > search->hit.other);

  if (square < search->least || (square == search->least && on_top))
    {
      search->least = square;
      search->hit = hit;
    }
}

static void
try_vertex (guint32 vertex, gpointer user_data)
{
  Search *search = user_data;
  PtPoint centre = search->diagram->positions[vertex];

  offer (search, centre.x - search->point.x, centre.y - search->point.y,
         (PtHit){ PT_HIT_VERTEX, vertex, PT_NONE });
}

static void
try_line (Search *search, PtPoint a, PtPoint b, PtHit hit)
{
  PtPoint along = { b.x - a.x, b.y - a.y }, to = { search->point.x - a.x, search->point.y - a.y };
  double square = along.x * along.x + along.y * along.y;
  double t = square > 0 ? (to.x * along.x + to.y * along.y) / square : 0;

  t = CLAMP (t, 0, 1);
  offer (search, to.x - t * along.x, to.y - t * along.y, hit);
}

static void
try_edge (Search *search, guint32 u, guint32 v)
{
  const PtDiagram *diagram = search->diagram;
  PtHit hit = { PT_HIT_EDGE, u, v };
  PtPoint end = diagram->positions[v];

  if (pt_diagram_find_stub (diagram, (PtDiagramEdge){ v, u }, &end))
    try_line (search, diagram->positions[v], end, hit);
  pt_diagram_find_stub (diagram, (PtDiagramEdge){ u, v }, &end);
  try_line (search, diagram->positions[u], end, hit);
}

static void
try_indexed_edge (guint32 edge, gpointer user_data)
{
  Search *search = user_data;
  PtDiagramEdge ends = search->diagram->geometry->edges[edge];

  try_edge (search, ends.u, ends.v);
}

static PtHit
find_edge (const PtDiagram *self, PtPoint point, double reach)
{
  const PtBoxTree *tree = g_atomic_pointer_get (&self->geometry->edge_tree);
  const PtGraph *graph = self->data.graph;
  Search search = { self, point, reach * reach, PT_NO_HIT };

  if (tree != NULL)
    pt_box_tree_search (tree, pt_rect_around (point, reach), try_indexed_edge, &search);
  else
    for (guint32 u = 0; u < graph->n_vertices; u++)
      for (guint arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
        if (u < graph->neighbour[arc])
          try_edge (&search, u, graph->neighbour[arc]);
  return search.hit;
}

PtHit
pt_diagram_hit (const PtDiagram *self,
                const PtStyle *style,
                const PtViewport *viewport,
                PtPoint screen)
{
  double zoom = viewport->zoom, radius = pt_diagram_get_radius (self, style, zoom);
  gboolean has_rim = radius >= 2 * RIM_REACH;
  double reach = (has_rim ? radius + RIM_REACH : MAX (radius + 1, LEAST_VERTEX_REACH)) / zoom;
  Search search = { self, pt_viewport_to_world (viewport, screen), reach * reach, PT_NO_HIT };

  visit_vertices (self, pt_rect_around (search.point, reach), try_vertex, &search);
  if (search.hit.kind == PT_HIT_NOTHING)
    return find_edge (self, search.point, EDGE_REACH * style->scale / zoom);

  if (has_rim && sqrt (search.least) * zoom > CORE * radius)
    search.hit.kind = PT_HIT_RIM;
  return search.hit;
}

static void
keep_if_inside (guint32 vertex, gpointer user_data)
{
  BoxSearch *search = user_data;

  if (pt_rect_contains (search->box, search->diagram->positions[vertex]))
    g_array_append_val (search->found, vertex);
}

GArray *
pt_diagram_find_in_box (const PtDiagram *self, PtRect world)
{
  BoxSearch search = { self, world, g_array_new (FALSE, FALSE, sizeof (guint32)) };

  visit_vertices (self, world, keep_if_inside, &search);
  g_array_sort (search.found, pt_compare_vertices);
  return search.found;
}
