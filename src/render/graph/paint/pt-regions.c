/* Divides the picture among the processors.
 *
 * A vertex claims the convex hull of itself and its neighbours, with some padding, and gives up
 * whatever is nearer to another vertex. What is left is its Voronoi cell, cut to the outline of the
 * drawing. Among thin triangles that can leave gaps, so a cell at one, or at the outline, claims
 * again, underneath, and this time yields only to other processors. A mesh is then covered however
 * uneven it is, and its real holes stay open.
 *
 * That makes a map. Round circles that are large enough for text, a halo looks better: a vertex
 * reaches only for near neighbours on its own processor, and gives up nothing. */

#include "render/graph/paint/pt-regions.h"

#include <math.h>

#include "render/graph/paint/pt-polygon.h"

/* Past this many vertices in view, the vertices cover the picture by themselves. */
#define MAX_CELLS 20000

/* In a heap of vertices each would be compared with all. A cell gives up after this many. */
#define MAX_RIVALS 1500

/* An edge this many times as long as its vertex's cell is wide belongs to a thin triangle. */
#define MAX_OVERHANG 2.8

#define MAX_EDGE_SPAN 8

/* As a share of the distance between neighbours. */
#define MAP_PADDING 0.9

typedef struct
{
  const PtPainter *painter;
  PtRegions *regions;

  GArray *sites;   /* Of guint32: the vertices whose cells may be in view. */
  PtPoint *places; /* Where each site is. */
  PtBoxTree *tree; /* Of the sites. */
  guint32 *parent; /* A union-find forest of the vertices, whose trees are the pieces. */

  /* The cell being made. Its polygon has the vertex at (0, 0). */
  PtPoint centre;
  PtPolygon polygon;
  double reach;
  guint n_rivals;
  guint32 spared; /* A group that it does not yield to, or PT_NONE. */
} Builder;

static guint32
find_root (guint32 *parent, guint32 v)
{
  while (parent[v] != v)
    v = parent[v] = parent[parent[v]];
  return v;
}

static void
join (Builder *self, guint32 u, guint32 v)
{
  guint32 root = find_root (self->parent, v);

  self->parent[find_root (self->parent, u)] = root;
}

/* The cell of a vertex outside the view reaches into it along the vertex's edges. */
static GArray *
list_sites (const PtPainter *painter)
{
  GArray *sites = g_array_copy (painter->vertices);
  g_autofree guint8 *listed = g_new0 (guint8, painter->graph->n_vertices);

  for (guint i = 0; i < sites->len; i++)
    listed[g_array_index (sites, guint32, i)] = TRUE;
  for (guint i = 0; i < 2 * painter->edges->len; i++)
    {
      PtDiagramEdge edge = g_array_index (painter->edges, PtDiagramEdge, i / 2);
      guint32 end = i % 2 == 0 ? edge.u : edge.v;

      if (!listed[end])
        g_array_append_val (sites, end);
      listed[end] = TRUE;
    }
  return sites;
}

static PtRect
get_site_box (guint32 site, gconstpointer user_data)
{
  const Builder *self = user_data;

  return pt_rect_around (self->places[site], 0);
}

static void
index_sites (Builder *self)
{
  self->places = g_new (PtPoint, self->sites->len);
  for (guint i = 0; i < self->sites->len; i++)
    self->places[i] = pt_painter_locate (self->painter, g_array_index (self->sites, guint32, i));
  self->tree = pt_box_tree_new (self->sites->len, self->painter->area, get_site_box, self);
}

static PtPoint
get_offset (const Builder *self, PtPoint at)
{
  return (PtPoint){ at.x - self->centre.x, at.y - self->centre.y };
}

/* The hull also takes in those that cut the present polygon, if there is one. */
static void
claim_hull (Builder *self, guint32 vertex)
{
  const PtGraph *graph = self->painter->graph;
  PtPoint points[PT_MAX_HULL_POINTS] = { { 0, 0 } };
  PtRect area = self->painter->area;
  guint n_points = 1;

  for (guint arc = graph->first_arc[vertex];
       arc < graph->first_arc[vertex + 1] && n_points < PT_MAX_HULL_POINTS; arc++)
    {
      guint32 other = graph->neighbour[arc];
      PtPoint offset = get_offset (self, pt_painter_locate (self->painter, other));

      if (self->regions->halos)
        {
          if (!pt_regions_follow (self->regions, self->painter, (PtDiagramEdge){ vertex, other }))
            continue;
          join (self, vertex, other);
        }
      else if (pt_diagram_leaves_plane (self->painter->diagram, (PtDiagramEdge){ vertex, other }))
        continue;
      points[n_points++] = offset;
    }
  for (guint i = 0; i < self->polygon.n_corners && n_points < PT_MAX_HULL_POINTS; i++)
    if (self->polygon.corners[i].cut != PT_NONE)
      points[n_points++] =
          get_offset (self, pt_painter_locate (self->painter, self->polygon.corners[i].cut));

  pt_polygon_init_hull (&self->polygon, points, n_points, self->regions->padding);
  pt_polygon_clip (&self->polygon, (PtRect){ area.x - self->centre.x, area.y - self->centre.y,
                                             area.width, area.height });
}

/* Gives up what is nearer to @rival, which lies at @offset. */
static void
yield (Builder *self, guint32 rival, PtPoint offset)
{
  double square = offset.x * offset.x + offset.y * offset.y;

  if (square > 0 && (self->spared == PT_NONE ||
                     pt_diagram_get_group (self->painter->diagram, rival) != self->spared))
    pt_polygon_cut (&self->polygon, offset, square / 2, rival);
}

static void
yield_to_site (guint32 site, gpointer user_data)
{
  Builder *self = user_data;
  PtPoint offset = get_offset (self, self->places[site]);

  if (offset.x * offset.x + offset.y * offset.y < self->reach * self->reach &&
      self->n_rivals++ < MAX_RIVALS)
    yield (self, g_array_index (self->sites, guint32, site), offset);
}

/* The neighbours cut off most of the hull, which leaves few other vertices near enough to try. */
static void
yield_to_all (Builder *self, guint32 vertex)
{
  const PtGraph *graph = self->painter->graph;
  guint degree = MIN (pt_graph_get_degree (graph, vertex), PT_MAX_HULL_POINTS);

  for (guint i = 0; i < degree; i++)
    {
      guint32 other = graph->neighbour[graph->first_arc[vertex] + i];

      yield (self, other, get_offset (self, pt_painter_locate (self->painter, other)));
    }

  self->reach = 2 * pt_polygon_get_reach (&self->polygon);
  self->n_rivals = 0;
  pt_box_tree_search (self->tree, pt_rect_around (self->centre, self->reach), yield_to_site, self);
}

static PtPoint
locate_corner (const Builder *self, guint index)
{
  PtPoint at = self->polygon.corners[index % self->polygon.n_corners].at;

  return (PtPoint){ self->centre.x + at.x, self->centre.y + at.y };
}

/* Where a drawing folds, cells of two groups meet far from the cut. That is no border. */
static gboolean
is_border (const Builder *self, guint32 vertex, guint32 rival)
{
  return pt_painter_has_cut_edge (self->painter, vertex) ||
         pt_painter_has_cut_edge (self->painter, rival);
}

static void
keep_polygon (Builder *self, PtRegionCell *cell)
{
  cell->first_corner = self->regions->corners->len;
  cell->n_corners = self->polygon.n_corners;
  cell->area = pt_polygon_get_area (&self->polygon);

  g_array_set_size (self->regions->corners, cell->first_corner + cell->n_corners);
  for (guint i = 0; i < cell->n_corners; i++)
    g_array_index (self->regions->corners, PtPoint, cell->first_corner + i) =
        locate_corner (self, i);
}

/* Notes who is across each side of the cell.
 *
 * Returns: whether there is someone across every side. */
static gboolean
meet_rivals (Builder *self, const PtRegionCell *cell)
{
  gboolean closed = TRUE;

  for (guint i = 0; i < cell->n_corners; i++)
    {
      guint32 rival = self->polygon.corners[i].cut;
      guint32 group =
          rival != PT_NONE ? pt_diagram_get_group (self->painter->diagram, rival) : PT_NONE;
      PtBorder side = { { locate_corner (self, i), locate_corner (self, i + 1) },
                        { cell->group, group } };

      closed &= rival != PT_NONE;
      if (group == cell->group)
        join (self, cell->vertex, rival);
      else if (group != PT_NONE && is_border (self, cell->vertex, rival))
        g_array_append_val (self->regions->borders, side);
    }
  return closed;
}

static void
shape_map_cell (Builder *self, PtRegionCell *cell)
{
  double claimed = pt_polygon_get_reach (&self->polygon) - self->regions->padding;
  PtRegionCell claim = *cell;

  self->spared = PT_NONE;
  yield_to_all (self, cell->vertex);
  keep_polygon (self, cell);
  if (meet_rivals (self, cell) && claimed < MAX_OVERHANG * pt_polygon_get_reach (&self->polygon))
    return;

  self->spared = cell->group;
  claim_hull (self, cell->vertex);
  yield_to_all (self, cell->vertex);
  keep_polygon (self, &claim);
  g_array_append_val (self->regions->claims, claim);
}

static void
shape_cells (Builder *self)
{
  GArray *cells = self->regions->cells;

  index_sites (self);
  for (guint i = 0; i < cells->len && !pt_painter_should_stop (self->painter, i); i++)
    {
      PtRegionCell *cell = &g_array_index (cells, PtRegionCell, i);

      self->centre = pt_painter_locate (self->painter, cell->vertex);
      self->polygon.n_corners = 0;
      claim_hull (self, cell->vertex);
      if (self->regions->halos)
        keep_polygon (self, cell);
      else
        shape_map_cell (self, cell);
    }
  g_free (self->places);
  pt_box_tree_free (self->tree);
}

/* Returns: whether the regions fall into so many scraps that filling them would only make mud. */
static gboolean
are_mingled (Builder *self)
{
  GArray *cells = self->regions->cells;
  guint n_scraps = 0;

  for (guint i = 0; i < cells->len; i++)
    {
      const PtRegionCell *cell = &g_array_index (cells, PtRegionCell, i);

      if (cell->n_corners > 0 && find_root (self->parent, cell->vertex) == cell->vertex)
        n_scraps++;
    }
  return !self->regions->halos &&
         n_scraps > 2 * self->painter->diagram->data.partition->n_groups + cells->len / 12;
}

/* Where a drawing folds, a few vertices lie amid another region. They are no piece of their own. */
static void
join_along_edges (Builder *self)
{
  const PtGraph *graph = self->painter->graph;

  for (guint i = 0; i < self->sites->len && !pt_painter_should_stop (self->painter, i); i++)
    {
      guint32 vertex = g_array_index (self->sites, guint32, i);
      guint32 group = pt_diagram_get_group (self->painter->diagram, vertex);

      for (guint arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
        if (pt_diagram_get_group (self->painter->diagram, graph->neighbour[arc]) == group)
          join (self, graph->neighbour[arc], vertex);
    }
}

static void
find_pieces (Builder *self)
{
  PtRegions *regions = self->regions;
  guint n_vertices = self->painter->graph->n_vertices;
  g_autofree guint32 *parent = self->parent = g_new (guint32, n_vertices);

  for (guint32 v = 0; v < n_vertices; v++)
    parent[v] = v;

  if (self->sites->len <= MAX_CELLS)
    {
      shape_cells (self);
      if (are_mingled (self))
        {
          g_array_set_size (regions->corners, 0);
          g_array_set_size (regions->claims, 0);
          g_array_set_size (regions->borders, 0);
          return;
        }
    }

  if (n_vertices > 2 * PT_SMALL_GRAPH)
    join_along_edges (self);
  for (guint i = 0; i < regions->cells->len; i++)
    {
      PtRegionCell *cell = &g_array_index (regions->cells, PtRegionCell, i);

      cell->piece = find_root (parent, cell->vertex);
    }
}

static int
compare_cells (gconstpointer first, gconstpointer second)
{
  const PtRegionCell *a = first, *b = second;

  if (a->group != b->group)
    return a->group < b->group ? -1 : 1;
  return (a->piece > b->piece) - (a->piece < b->piece);
}

/* Lists the cells, as yet without a shape and with each group in one piece. Of too many, it lists
 * an even sample. */
static void
list_cells (Builder *self)
{
  double pitch = self->painter->diagram->geometry->spacing * self->painter->viewport->zoom;
  guint step = self->sites->len > MAX_CELLS ? self->sites->len / MAX_CELLS + 1 : 1;

  for (guint i = 0; i < self->sites->len; i += step)
    {
      guint32 vertex = g_array_index (self->sites, guint32, i);
      guint32 group = pt_diagram_get_group (self->painter->diagram, vertex);
      PtRegionCell cell = { vertex, group, .area = step * pitch * pitch };

      if (group != PT_NONE)
        g_array_append_val (self->regions->cells, cell);
    }
}

static void
choose_shape (PtRegions *self, const PtPainter *painter)
{
  const PtGeometry *geometry = painter->diagram->geometry;
  double longest = pt_diagram_is_dense (painter->diagram) && pt_diagram_is_small (painter->diagram)
                       ? 1.4 * geometry->spacing
                       : 2 * geometry->edge_length;
  /* A small network has too few vertices, and too long edges, for a map with a smooth outline. */
  gboolean network = painter->graph->n_vertices <= 5 * PT_SMALL_GRAPH &&
                     geometry->edge_length > 1.5 * geometry->spacing;

  self->halos =
      pt_diagram_is_small (painter->diagram) || network || painter->detail >= PT_DETAIL_NAMES;
  self->longest = longest;
  self->padding = MAX (PT_REGION_PADDING * painter->radius, 1.5);

  /* In an uneven mesh, a face with no edge across it would leave a sliver of background. */
  if (!self->halos)
    self->padding = MAX (self->padding, MAP_PADDING * geometry->spacing * painter->viewport->zoom);
}

/* Returns: whether a typical edge passes so many vertices that no map could be made. */
static gboolean
is_tangle (const PtDiagram *diagram)
{
  return diagram->geometry->edge_length > MAX_EDGE_SPAN * diagram->geometry->spacing;
}

PtRegions *
pt_regions_new (const PtPainter *painter)
{
  g_autoptr (GArray) sites = NULL;
  Builder builder = { .painter = painter };
  PtRegions *self;

  if (painter->diagram->data.partition == NULL || painter->diagram->data.shades != NULL ||
      painter->diagram->data.of_groups)
    return NULL;

  self = builder.regions = g_new (PtRegions, 1);
  self->cells = g_array_new (FALSE, FALSE, sizeof (PtRegionCell));
  self->claims = g_array_new (FALSE, FALSE, sizeof (PtRegionCell));
  self->corners = g_array_new (FALSE, FALSE, sizeof (PtPoint));
  self->borders = g_array_new (FALSE, FALSE, sizeof (PtBorder));

  sites = list_sites (painter);
  builder.sites = sites;
  choose_shape (self, painter);
  list_cells (&builder);
  if (!is_tangle (painter->diagram) || self->halos)
    find_pieces (&builder);
  g_array_sort (self->cells, compare_cells);
  g_array_sort (self->claims, compare_cells);
  return self;
}

gboolean
pt_regions_follow (const PtRegions *self, const PtPainter *painter, PtDiagramEdge edge)
{
  const PtDiagram *diagram = painter->diagram;
  PtPoint a = diagram->positions[edge.u], b = diagram->positions[edge.v];

  return pt_diagram_get_group (diagram, edge.u) == pt_diagram_get_group (diagram, edge.v) &&
         hypot (a.x - b.x, a.y - b.y) <= self->longest && !pt_diagram_leaves_plane (diagram, edge);
}

void
pt_regions_free (PtRegions *self)
{
  g_array_unref (self->cells);
  g_array_unref (self->claims);
  g_array_unref (self->corners);
  g_array_unref (self->borders);
  g_free (self);
}
