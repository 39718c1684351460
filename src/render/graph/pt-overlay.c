#include "render/graph/pt-overlay.h"

#include <math.h>

#include "render/graph/paint/pt-painter.h"

/* A hub may have thousands of edges, and hover has one frame in which to draw them. */
#define MAX_INCIDENT_LENGTH 25000.0
#define MAX_INCIDENT_EDGES 300

/* If more things than this are marked, none of them gets a label. */
#define MAX_LABELLED 40

/* The radius, in pixels, of the ring that helps to find a lone mark among tiny vertices. */
#define FINDER_RADIUS 15.0

static gboolean
has_edge (const PtGraph *graph, PtDiagramEdge edge)
{
  return edge.u < graph->n_vertices && edge.v < graph->n_vertices &&
         pt_graph_find_arc (graph, edge.u, edge.v) != PT_NONE;
}

static gboolean
is_in_view (const PtPainter *self, guint32 vertex)
{
  return vertex < self->graph->n_vertices &&
         pt_rect_contains (self->area, pt_painter_locate (self, vertex));
}

static double
paint_line (const PtPainter *self, PtDiagramEdge edge, PtColor color, double glow)
{
  cairo_t *cr = self->cr;
  double width = pt_painter_get_full_width (self, edge);
  gboolean dots = self->detail == PT_DETAIL_DOTS;
  PtPoint line[2];

  if (!pt_painter_find_line (self, edge, self->detail < PT_DETAIL_NAMES ? 0 : self->radius + 1,
                             line))
    return 0;

  /* Between dots an edge may be a pixel long, and must still be seen. */
  cairo_save (cr);
  cairo_set_line_cap (cr, dots ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_BUTT);
  if (glow > 0 && !dots)
    {
      pt_set_color (cr, pt_color_mix (self->style->background, color, glow));
      cairo_set_line_width (cr, width + MAX (2, 6 * self->unit));
      pt_draw_line (cr, line[0], line[1]);
    }
  pt_set_color (cr, color);
  cairo_set_line_width (cr, MAX (width, glow > 0 ? 2.5 : 1.3));
  if (pt_painter_is_dashed (self, edge))
    pt_painter_set_dashed (self, line);
  pt_draw_line (cr, line[0], line[1]);
  cairo_restore (cr);
  return hypot (line[1].x - line[0].x, line[1].y - line[0].y);
}

/* Draws @edge again in @color, over a glow of the given strength. Returns: the length drawn. */
static double
paint_edge (const PtPainter *self, PtDiagramEdge edge, PtColor color, double glow)
{
  if (pt_diagram_find_stub (self->diagram, edge, NULL))
    paint_line (self, (PtDiagramEdge){ edge.v, edge.u }, color, glow);
  return paint_line (self, edge, color, glow);
}

static void
paint_ring (const PtPainter *self, guint32 vertex, double gap, double width, PtColor color)
{
  double unit = CLAMP (self->unit, 0.7, self->style->scale);

  pt_path_circle (self->cr, pt_painter_locate (self, vertex),
                  MAX (self->radius, 1.5) + (gap + width / 2) * unit);
  pt_set_color (self->cr, color);
  cairo_set_line_width (self->cr, width * unit);
  cairo_stroke (self->cr);
}

static PtDiagramEdge
get_incident_edge (const PtPainter *self, guint32 vertex, guint index)
{
  guint32 other = self->graph->neighbour[self->graph->first_arc[vertex] + index];

  return (PtDiagramEdge){ MIN (vertex, other), MAX (vertex, other) };
}

/* Highlights the edges of @vertex, with their weights. */
static void
paint_incident_edges (const PtPainter *self, guint32 vertex)
{
  guint degree = pt_graph_get_degree (self->graph, vertex);
  double length = 0;

  for (guint i = 0; i < MIN (degree, MAX_INCIDENT_EDGES) && length < MAX_INCIDENT_LENGTH; i++)
    length += paint_edge (self, get_incident_edge (self, vertex, i), self->style->ink, 0);
  for (guint i = 0; degree <= MAX_LABELLED && self->detail >= PT_DETAIL_NAMES && i < degree; i++)
    pt_paint_weight (self, get_incident_edge (self, vertex, i), self->style->background,
                     self->style->ink);
}

/* The lines just drawn run over the badges of the vertices at their ends. */
static void
restore_badges (const PtPainter *self, PtDiagramEdge edge)
{
  if (self->detail < PT_DETAIL_NAMES)
    return;
  if (is_in_view (self, edge.u))
    pt_paint_badges (self, edge.u);
  if (edge.v != edge.u && is_in_view (self, edge.v))
    pt_paint_badges (self, edge.v);
}

static void
paint_marked_vertex (const PtPainter *self, guint32 vertex, PtColor color, gboolean crowded)
{
  if (crowded && self->detail == PT_DETAIL_DOTS)
    {
      PtRect dot = pt_rect_around (pt_painter_locate (self, vertex), MAX (self->radius, 0.8));

      pt_set_color (self->cr, pt_color_with_alpha (self->style->ink, 0.55));
      cairo_rectangle (self->cr, dot.x, dot.y, dot.width, dot.height);
      cairo_fill (self->cr);
      return;
    }
  paint_ring (self, vertex, 0.7, 2, self->style->background);
  paint_ring (self, vertex, 2.5, 3, color);
  restore_badges (self, (PtDiagramEdge){ vertex, vertex });
}

/* Rings a lone mark that would be lost in a fine mesh. */
static void
paint_finder (const PtPainter *self, PtDiagramEdge ends, PtColor color)
{
  PtPoint a = pt_painter_locate (self, ends.u), b = pt_painter_locate (self, ends.v);
  double radius = FINDER_RADIUS * self->style->scale;

  if (self->detail >= PT_DETAIL_NAMES || hypot (a.x - b.x, a.y - b.y) > 2 * radius)
    return;

  pt_path_circle (self->cr, (PtPoint){ (a.x + b.x) / 2, (a.y + b.y) / 2 }, radius);
  pt_set_color (self->cr, self->style->background);
  cairo_set_line_width (self->cr, 0.42 * radius);
  cairo_stroke_preserve (self->cr);
  pt_set_color (self->cr, color);
  cairo_set_line_width (self->cr, 0.22 * radius);
  cairo_stroke (self->cr);
}

static void
paint_marks (const PtPainter *self, const PtMarks *marks, PtColor color)
{
  double length = 0, most = self->area.width * self->area.height;

  for (guint i = 0; i < marks->n_edges && length < most; i++)
    if (has_edge (self->graph, marks->edges[i]))
      length += paint_edge (self, marks->edges[i], color, length < most / 50 ? 0.25 : 0);

  for (guint i = 0; i < marks->n_edges; i++)
    if (has_edge (self->graph, marks->edges[i]))
      {
        PtDiagramEdge edge = marks->edges[i];
        guint32 arc = pt_graph_find_arc (self->graph, MIN (edge.u, edge.v), MAX (edge.u, edge.v));

        restore_badges (self, edge);
        if (pt_labels_find (self->labels, PT_LABEL_EDGE (arc)) != NULL ||
            (marks->n_edges <= MAX_LABELLED && self->detail >= PT_DETAIL_NAMES))
          pt_paint_weight (self, edge, color, pt_color_get_ink (color));
      }

  for (guint i = 0; i < marks->n_vertices; i++)
    if (is_in_view (self, marks->vertices[i]))
      paint_marked_vertex (self, marks->vertices[i], color, marks->n_vertices > MAX_LABELLED);

  if (marks->n_edges == 1 && has_edge (self->graph, marks->edges[0]))
    paint_finder (self, marks->edges[0], color);
  else if (marks->n_vertices == 1 && is_in_view (self, marks->vertices[0]))
    paint_finder (self, (PtDiagramEdge){ marks->vertices[0], marks->vertices[0] }, color);
}

/* Returns: whether it was needed, because the circle does not show both name and weight. */
static gboolean
paint_vertex_tooltip (const PtPainter *self, guint32 vertex)
{
  PtPoint at = pt_painter_locate (self, vertex);
  g_autofree char *words = NULL;

  if (pt_painter_holds_weights (self) && pt_painter_holds_name (self, vertex))
    return FALSE;

  words = pt_overlay_dup_words (self->diagram, self->style, self->viewport,
                                (PtHit){ PT_HIT_VERTEX, vertex, PT_NONE });
  pt_draw_tooltip (self->cr, self->style, (PtPoint){ at.x, at.y - self->radius }, words,
                   pt_viewport_get_rect (self->viewport));
  return TRUE;
}

/* Returns: whether it needed a tooltip, because there was no room for its weight. */
static gboolean
paint_hovered_edge (const PtPainter *self, PtDiagramEdge edge)
{
  g_autofree char *words = NULL;
  PtPoint line[2];

  paint_edge (self, edge, self->style->ink, 0.14);
  restore_badges (self, edge);
  if (self->detail >= PT_DETAIL_NAMES &&
      pt_paint_weight (self, edge, self->style->ink, self->style->background))
    return FALSE;
  if (!pt_painter_find_line (self, edge, 0, line))
    return FALSE;

  words = pt_overlay_dup_words (self->diagram, self->style, self->viewport,
                                (PtHit){ PT_HIT_EDGE, edge.u, edge.v });
  pt_draw_tooltip (self->cr, self->style,
                   (PtPoint){ (line[0].x + line[1].x) / 2, (line[0].y + line[1].y) / 2 }, words,
                   pt_viewport_get_rect (self->viewport));
  return TRUE;
}

static void
paint_neighbourhood (const PtPainter *self, guint32 vertex)
{
  paint_incident_edges (self, vertex);
  for (guint i = 0; i < MIN (pt_graph_get_degree (self->graph, vertex), MAX_LABELLED); i++)
    {
      guint32 other = self->graph->neighbour[self->graph->first_arc[vertex] + i];

      restore_badges (self, (PtDiagramEdge){ other, other });
    }
}

static void
paint_hovered_vertex (const PtPainter *self, guint32 vertex, gboolean on_rim)
{
  if (on_rim)
    paint_ring (self, vertex, -1.5, 8, pt_color_with_alpha (self->style->accent, 0.6));
  else
    paint_ring (self, vertex, 0, 2, self->style->ink);
  restore_badges (self, (PtDiagramEdge){ vertex, vertex });
}

static void
paint_focus (const PtPainter *self, guint32 vertex)
{
  cairo_save (self->cr);
  cairo_set_dash (self->cr, (double[]){ 4 * self->style->scale, 3 * self->style->scale }, 2, 0);
  paint_ring (self, vertex, 7.5, 2, self->style->ink);
  cairo_restore (self->cr);
  restore_badges (self, (PtDiagramEdge){ vertex, vertex });
}

gboolean
pt_overlay_draw (const PtOverlay *self,
                 const PtDiagram *diagram,
                 const PtLabels *labels,
                 cairo_t *cr,
                 const PtStyle *style,
                 const PtViewport *viewport)
{
  PtPainter painter = pt_painter_make (diagram, cr, style, viewport, 0);
  g_autoptr (PtLabels) room =
      labels != NULL ? pt_labels_copy (labels) : pt_labels_new (pt_viewport_get_rect (viewport));
  PtDiagramEdge edge = { self->hover.vertex, self->hover.other };
  gboolean on_vertex = pt_hit_is_vertex (self->hover) && is_in_view (&painter, self->hover.vertex);
  gboolean focused = is_in_view (&painter, self->focus);
  guint32 single = self->selected.n_vertices == 1 ? self->selected.vertices[0] : self->focus;
  guint32 subject = on_vertex ? self->hover.vertex : single;
  gboolean has_tooltip = FALSE;

  painter.labels = room;
  cairo_save (cr);
  cairo_new_path (cr);

  /* A sparse graph already shows the weights round a selected vertex. */
  if (is_in_view (&painter, subject) && (on_vertex || pt_diagram_is_dense (diagram) ||
                                         diagram->data.graph->n_vertices > PT_SMALL_GRAPH))
    paint_neighbourhood (&painter, subject);
  if (self->hover.kind == PT_HIT_EDGE && has_edge (painter.graph, edge))
    has_tooltip = paint_hovered_edge (&painter, edge);
  paint_marks (&painter, &self->lit, style->lit);
  paint_marks (&painter, &self->selected, style->accent);
  if (focused)
    paint_focus (&painter, self->focus);
  if (on_vertex)
    paint_hovered_vertex (&painter, subject, self->shows_rim && self->hover.kind == PT_HIT_RIM);
  if (on_vertex || focused)
    has_tooltip |= paint_vertex_tooltip (&painter, on_vertex ? subject : self->focus);
  cairo_restore (cr);
  return has_tooltip;
}

void
pt_overlay_draw_tooltip (const PtDiagram *diagram,
                         guint32 vertex,
                         cairo_t *cr,
                         const PtStyle *style,
                         const PtViewport *viewport)
{
  PtPainter painter = pt_painter_make (diagram, cr, style, viewport, 0);

  if (is_in_view (&painter, vertex))
    paint_vertex_tooltip (&painter, vertex);
}

PtPoint
pt_overlay_locate_edge (const PtDiagram *diagram,
                        const PtLabels *labels,
                        const PtViewport *viewport,
                        PtDiagramEdge edge)
{
  guint32 arc = pt_graph_find_arc (diagram->data.graph, MIN (edge.u, edge.v), MAX (edge.u, edge.v));
  const PtRect *box =
      labels != NULL && arc != PT_NONE ? pt_labels_find (labels, PT_LABEL_EDGE (arc)) : NULL;
  PtPoint a = diagram->positions[edge.u], b = diagram->positions[edge.v];

  if (box != NULL)
    return pt_rect_get_centre (*box);
  return pt_viewport_to_screen (viewport, (PtPoint){ (a.x + b.x) / 2, (a.y + b.y) / 2 });
}

GArray *
pt_overlay_list_paid_edges (const PtDiagram *diagram, guint32 group)
{
  const PtGraph *graph = diagram->data.graph;
  GArray *edges = g_array_new (FALSE, FALSE, sizeof (PtDiagramEdge));

  for (guint32 u = 0; group != PT_NONE && u < graph->n_vertices; u++)
    {
      if (pt_diagram_get_group (diagram, u) != group)
        continue;

      for (guint arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
        {
          guint32 v = graph->neighbour[arc];
          PtDiagramEdge edge = { MIN (u, v), MAX (u, v) };

          if (pt_diagram_get_group (diagram, v) != group)
            g_array_append_val (edges, edge);
        }
    }
  return edges;
}

void
pt_draw_selection_box (cairo_t *cr, const PtStyle *style, PtPoint a, PtPoint b)
{
  cairo_rectangle (cr, MIN (a.x, b.x), MIN (a.y, b.y), fabs (a.x - b.x), fabs (a.y - b.y));
  pt_set_color (cr, pt_color_with_alpha (style->accent, 0.12));
  cairo_fill_preserve (cr);
  pt_set_color (cr, style->accent);
  cairo_set_line_width (cr, style->scale);
  cairo_stroke (cr);
}
