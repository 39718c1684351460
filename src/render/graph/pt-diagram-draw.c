/* Draws a diagram: finds what is in view, then paints regions, edges, vertices and labels. */

#include <math.h>

#include "base/pt-random.h"
#include "render/graph/paint/pt-regions.h"

/* Edges cost by their length. Once they would cover the graph this many times over, more of them
 * would change the time taken and not the picture, so an even sample is drawn. */
#define MAX_COVERAGE 2.5

/* From the middle of a circle to an edge that only passes it, in radii. */
#define PASSING_GAP 1.5

static void
list_vertices (PtPainter *self)
{
  for (guint32 v = 0; v < self->graph->n_vertices; v++)
    if (pt_rect_contains (self->area, pt_painter_locate (self, v)))
      g_array_append_val (self->vertices, v);
}

/* Returns: the area of the screen that the graph takes. */
static double
get_screen_area (const PtPainter *self)
{
  PtRect bounds = self->diagram->geometry->bounds;
  double zoom = self->viewport->zoom;

  return CLAMP (bounds.width * zoom, 200, self->area.width) *
         CLAMP (bounds.height * zoom, 200, self->area.height);
}

static void
sample_edges (PtPainter *self, double share)
{
  guint n_kept = 0;

  for (guint i = 0; i < self->edges->len; i++)
    {
      PtDiagramEdge edge = g_array_index (self->edges, PtDiagramEdge, i);
      /* Seeded by the edge, so that the sample holds still as the view moves. */
      PtRandom random = { (guint64) edge.u << 32 | edge.v };

      if (pt_random_unit (&random) < share)
        g_array_index (self->edges, PtDiagramEdge, n_kept++) = edge;
    }
  g_array_set_size (self->edges, n_kept);
}

static void
list_edges (PtPainter *self)
{
  const PtGraph *graph = self->graph;
  /* Between dots this near, in pixels either side, there is nothing to see of an edge. */
  double hidden = self->detail == PT_DETAIL_DOTS ? 1.5 : 0;
  double length[2] = { 0 }; /* Of own edges, and of cut ones. */

  for (guint32 u = 0; u < graph->n_vertices && !pt_painter_should_stop (self, u); u++)
    for (guint arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
      {
        PtDiagramEdge edge = { u, graph->neighbour[arc] };
        PtPoint line[2];

        if (pt_painter_draws_from (self, edge) && pt_painter_find_line (self, edge, hidden, line))
          {
            g_array_append_val (self->edges, edge);
            length[pt_painter_is_cut (self, edge)] +=
                hypot (line[1].x - line[0].x, line[1].y - line[0].y);
          }
      }

  self->coverage = (length[FALSE] + length[TRUE]) / get_screen_area (self);
  self->uncut_coverage = length[FALSE] / get_screen_area (self);
  if (self->coverage > MAX_COVERAGE)
    sample_edges (self, MAX_COVERAGE / self->coverage);
}

/* A group's own edges are crowded only by each other, so cut edges fade first, and groups stand
 * out. */
static double
get_coverage (const PtPainter *self, gboolean cut)
{
  return cut ? self->coverage : self->uncut_coverage;
}

/* Returns: 1 for edges that stand clear of each other, and more the more they cross. */
static double
get_crowding (const PtPainter *self, gboolean cut)
{
  double coverage = get_coverage (self, cut);
  /* The length of edge to a vertex, over the spacing. At any zoom a mesh has 2 or 3. */
  double length_per_vertex = coverage * self->diagram->geometry->spacing * self->viewport->zoom;

  if (pt_diagram_is_dense (self->diagram))
    return 1 + 9 * coverage;
  return MAX (1, MAX (4 * coverage,
                      self->graph->n_vertices > 2 * PT_SMALL_GRAPH ? length_per_vertex / 4 : 0));
}

/* Returns: whether cut edges stand clear enough of each other to be drawn bold. */
static gboolean
is_cut_clear (const PtPainter *self)
{
  if (pt_diagram_is_dense (self->diagram))
    return FALSE;
  return pt_diagram_is_small (self->diagram) ||
         (self->coverage - self->uncut_coverage) * MAX (2, 0.2 * self->radius) < 0.12;
}

/* The more edges cross, the fainter each is. */
static PtColor
get_edge_color (const PtPainter *self, PtDiagramEdge edge, gboolean cut)
{
  const PtStyle *style = self->style;
  guint32 group = pt_diagram_get_group (self->diagram, edge.u);
  double alpha = MAX (1 / get_crowding (self, cut),
                      pt_diagram_is_small (self->diagram) ? (cut ? 0.42 : 0.7) : 0.14);
  PtColor color;

  if (style->flags & PT_STYLE_HIGH_CONTRAST)
    alpha = sqrt (alpha);
  if (cut && is_cut_clear (self))
    return pt_color_with_alpha (style->ink, pt_painter_has_borders (self) ? 0.7 : 1);
  if (cut || group == PT_NONE || group != pt_diagram_get_group (self->diagram, edge.v) ||
      self->diagram->data.shades != NULL)
    return pt_color_with_alpha (style->edge, alpha);

  color = pt_style_get_group_color (style, group);
  if (self->detail > PT_DETAIL_DOTS || pt_regions_are_filled (self->regions))
    color = pt_color_mix (color, style->ink, style->flags & PT_STYLE_HIGH_CONTRAST ? 0.55 : 0.18);
  return pt_color_with_alpha (color, MIN (pt_painter_has_borders (self) ? 0.65 : 1, 1.3 * alpha));
}

/* Returns: the factor by which the cut edges, or the others, are wider than their weight says. */
static double
get_emphasis (const PtPainter *self, gboolean cut)
{
  if (pt_diagram_is_dense (self->diagram))
    return get_coverage (self, cut) > (cut ? 0.05 : 0.3) ? 0.55 : 1;
  if (cut && is_cut_clear (self) && !pt_diagram_is_small (self->diagram) &&
      !self->diagram->data.of_groups)
    return pt_painter_has_borders (self) ? 1.2 : PT_CUT_EMPHASIS;
  return 1;
}

static double
get_distance (PtPoint point, const PtPoint line[2])
{
  PtPoint along = { line[1].x - line[0].x, line[1].y - line[0].y };
  double square = MAX (along.x * along.x + along.y * along.y, 1e-9);
  double share = ((point.x - line[0].x) * along.x + (point.y - line[0].y) * along.y) / square;

  share = CLAMP (share, 0, 1);
  return hypot (line[0].x + share * along.x - point.x, line[0].y + share * along.y - point.y);
}

/* An edge that passes behind a circle would seem to end there, so it stops well short of it. */
static void
clip_out_passed_vertices (const PtPainter *self, PtDiagramEdge edge, const PtPoint line[2])
{
  for (guint i = 0; i < self->vertices->len; i++)
    {
      guint32 vertex = g_array_index (self->vertices, guint32, i);
      PtPoint centre = pt_painter_locate (self, vertex);

      if (vertex == edge.u || vertex == edge.v || get_distance (centre, line) > self->radius)
        continue;
      cairo_rectangle (self->cr, self->area.x, self->area.y, self->area.width, self->area.height);
      pt_path_circle (self->cr, centre, PASSING_GAP * self->radius);
      cairo_set_fill_rule (self->cr, CAIRO_FILL_RULE_EVEN_ODD);
      cairo_clip (self->cr);
    }
}

static void
paint_edges (const PtPainter *self, gboolean cut)
{
  cairo_t *cr = self->cr;
  gboolean circles = self->detail >= PT_DETAIL_NAMES;
  gboolean is_traceable =
      circles && pt_diagram_is_small (self->diagram) && !pt_diagram_is_dense (self->diagram);
  double emphasis = get_emphasis (self, cut);

  cairo_save (cr);
  for (guint i = 0; i < self->edges->len && !pt_painter_should_stop (self, i); i++)
    {
      PtDiagramEdge edge = g_array_index (self->edges, PtDiagramEdge, i);
      guint32 a = pt_diagram_get_group (self->diagram, edge.u);
      guint32 b = pt_diagram_get_group (self->diagram, edge.v);
      PtPoint line[2];

      if (pt_painter_is_cut (self, edge) != cut ||
          !pt_painter_find_line (self, edge, circles ? 0.9 * self->radius : 0, line))
        continue;

      pt_set_color (cr, pt_painter_get_cut_color (self, a, b, get_edge_color (self, edge, cut)));
      cairo_set_line_width (cr, emphasis * pt_painter_get_cut_boldness (self, a, b) *
                                    pt_painter_get_edge_width (self, edge));
      if (pt_painter_is_dashed (self, edge))
        pt_painter_set_dashed (self, line);
      cairo_save (cr);
      if (is_traceable)
        clip_out_passed_vertices (self, edge, line);
      pt_draw_line (cr, line[0], line[1]);
      cairo_restore (cr);
    }
  cairo_restore (cr);
}

static PtLabels *
paint (PtPainter painter, PtRect covered)
{
  g_autoptr (GArray) vertices = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (PtDiagramEdge));
  g_autoptr (PtRegions) regions = NULL;

  painter.vertices = vertices;
  painter.edges = edges;
  painter.labels = pt_labels_new (pt_painter_get_label_area (&painter));
  if (covered.width > 0)
    pt_labels_block (painter.labels, covered);
  list_vertices (&painter);
  list_edges (&painter);
  regions = pt_regions_new (&painter);
  painter.regions = regions;

  cairo_save (painter.cr);
  cairo_new_path (painter.cr);
  pt_paint_regions (&painter);
  paint_edges (&painter, !is_cut_clear (&painter));
  paint_edges (&painter, is_cut_clear (&painter));
  pt_paint_vertices (&painter);
  pt_paint_borders (&painter);
  pt_paint_labels (&painter);
  cairo_restore (painter.cr);
  return painter.labels;
}

PtLabels *
pt_diagram_draw_full (const PtDiagram *self,
                      cairo_t *cr,
                      const PtStyle *style,
                      const PtViewport *viewport,
                      double margin,
                      GCancellable *cancellable)
{
  PtPainter painter = pt_painter_make (self, cr, style, viewport, margin);

  painter.cancellable = cancellable;
  return paint (painter, (PtRect){ 0 });
}

PtLabels *
pt_diagram_draw_around (const PtDiagram *self,
                        cairo_t *cr,
                        const PtStyle *style,
                        const PtViewport *viewport,
                        PtRect covered)
{
  return paint (pt_painter_make (self, cr, style, viewport, 0), covered);
}

void
pt_diagram_draw (const PtDiagram *self,
                 cairo_t *cr,
                 const PtStyle *style,
                 const PtViewport *viewport)
{
  pt_labels_free (pt_diagram_draw_full (self, cr, style, viewport, 0, NULL));
  pt_diagram_draw_caption (self, cr, style, viewport);
}

void
pt_diagram_draw_fitted (const PtDiagram *self, cairo_t *cr, const PtStyle *style, PtRect box)
{
  PtViewport viewport = pt_diagram_fit (self, style, box.width, box.height);

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  pt_diagram_draw (self, cr, style, &viewport);
  cairo_restore (cr);
}
