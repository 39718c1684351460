#include "render/graph/paint/pt-painter.h"

#include <math.h>

#include "render/pt-levels.h"

/* The least radius, in pixels, for each level of detail. A small graph holds on to its weights. */
#define RADIUS_FOR_DISCS 3.5
#define RADIUS_FOR_SMALL_NAMES 5.5
#define RADIUS_FOR_NAMES 9.5
#define RADIUS_FOR_SMALL_FULL 12.5
#define RADIUS_FOR_FULL 17.0

/* The radius that each character of a name such as #1234 needs. */
#define RADIUS_PER_CHARACTER 3.1

/* In pixels. */
#define USUAL_MAP_SIDE 480.0

/* Returns: the radius from which circles hold text. Empty ones would only hide the map. */
static double
get_radius_for_names (const PtDiagram *diagram, const PtStyle *style)
{
  const PtDiagramData *data = &diagram->data;

  if (data->thumbnail)
    return INFINITY;
  if (pt_diagram_is_small (diagram))
    return RADIUS_FOR_SMALL_NAMES;
  if (data->notes != NULL || data->locked != NULL)
    return RADIUS_FOR_NAMES;
  if ((style->flags & PT_STYLE_NO_LABELS) && data->graph->n_vertices > 2 * PT_SMALL_GRAPH)
    return INFINITY;
  if (pt_diagram_shows_vertex_weights (diagram))
    return RADIUS_FOR_NAMES;
  return MAX (RADIUS_FOR_NAMES,
              RADIUS_PER_CHARACTER * (2 + floor (log10 (data->graph->n_vertices))));
}

static PtDetail
choose_detail (const PtDiagram *diagram, const PtStyle *style, double radius)
{
  /* The steps of a method speak of vertices by name. */
  gboolean needs_names = pt_diagram_is_small (diagram) || diagram->data.notes != NULL;

  if (radius < RADIUS_FOR_DISCS)
    return PT_DETAIL_DOTS;
  if (radius < get_radius_for_names (diagram, style))
    return PT_DETAIL_DISCS;
  if (radius < (needs_names ? RADIUS_FOR_SMALL_FULL : RADIUS_FOR_FULL))
    return PT_DETAIL_NAMES;
  return PT_DETAIL_FULL;
}

PtPainter
pt_painter_make (const PtDiagram *diagram,
                 cairo_t *cr,
                 const PtStyle *style,
                 const PtViewport *viewport,
                 double margin)
{
  double radius = pt_diagram_get_radius (diagram, style, viewport->zoom);

  return (PtPainter){
    .diagram = diagram,
    .graph = diagram->data.graph,
    .cr = cr,
    .style = style,
    .viewport = viewport,
    .area = pt_rect_grow (pt_viewport_get_rect (viewport), margin + 2 * radius + 2),
    .radius = radius,
    .unit = radius / PT_VERTEX_RADIUS,
    .detail = choose_detail (diagram, style, radius),
    .labelled = !diagram->data.thumbnail && !(style->flags & PT_STYLE_NO_LABELS),
  };
}

/* Narrows the @range of t for which @start + t * @step lies between @low and @high. */
static gboolean
narrow (double range[2], double start, double step, double low, double high)
{
  double enter, leave;

  if (step == 0)
    return start >= low && start <= high;

  enter = ((step > 0 ? low : high) - start) / step;
  leave = ((step > 0 ? high : low) - start) / step;
  range[0] = MAX (range[0], enter);
  range[1] = MIN (range[1], leave);
  return range[0] <= range[1];
}

static gboolean
cut_line (PtPoint line[2], double range[2], PtRect box)
{
  PtPoint start = line[0], step = { line[1].x - start.x, line[1].y - start.y };

  if (!narrow (range, start.x, step.x, box.x, box.x + box.width) ||
      !narrow (range, start.y, step.y, box.y, box.y + box.height))
    return FALSE;

  for (guint i = 0; i < 2; i++)
    line[i] = (PtPoint){ start.x + range[i] * step.x, start.y + range[i] * step.y };
  return TRUE;
}

gboolean
pt_clip_line (PtPoint line[2], PtRect box)
{
  return cut_line (line, (double[]){ 0, 1 }, box);
}

gboolean
pt_painter_locate_edge (const PtPainter *self, PtDiagramEdge edge, PtPoint line[2])
{
  PtPoint end = self->diagram->positions[edge.v];
  gboolean is_stub =
      self->diagram->stub_length > 0 && pt_diagram_find_stub (self->diagram, edge, &end);

  line[0] = pt_painter_locate (self, edge.u);
  line[1] = pt_viewport_to_screen (self->viewport, end);
  return is_stub;
}

/* Cairo would clip too, but only after dashing all of the line, in numbers that overflow. */
gboolean
pt_painter_find_line (const PtPainter *self, PtDiagramEdge edge, double gap, PtPoint line[2])
{
  double far_gap = pt_painter_locate_edge (self, edge, line) ? 0 : gap;
  double dx, dy, length;

  dx = line[1].x - line[0].x;
  dy = line[1].y - line[0].y;
  length = sqrt (dx * dx + dy * dy);
  return length > gap + far_gap &&
         cut_line (line, (double[]){ gap / length, 1 - far_gap / length }, self->area);
}

gboolean
pt_painter_has_cut_edge (const PtPainter *self, guint32 vertex)
{
  const PtGraph *graph = self->graph;

  for (guint arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
    if (pt_painter_is_cut (self, (PtDiagramEdge){ vertex, graph->neighbour[arc] }))
      return TRUE;
  return FALSE;
}

double
pt_painter_get_edge_width (const PtPainter *self, PtDiagramEdge edge)
{
  const PtDiagram *diagram = self->diagram;
  double thinnest = self->style->line_width * sqrt (self->unit / self->style->scale);
  double share;

  if (diagram->even_edges)
    return MAX (0.5, 1.2 * thinnest);

  share = pt_graph_get_edge_weight (self->graph, edge.u, edge.v) / diagram->heaviest_edge;
  if (pt_diagram_is_dense (diagram) ||
      self->detail <
          (self->graph->n_vertices <= 2 * PT_SMALL_GRAPH ? PT_DETAIL_NAMES : PT_DETAIL_FULL))
    return MAX (0.5, thinnest * (0.6 + 1.1 * share));
  return thinnest * (1 + 1.9 * share * share * (2 - share));
}

double
pt_painter_get_full_width (const PtPainter *self, PtDiagramEdge edge)
{
  gboolean bold = pt_painter_is_cut (self, edge) && !pt_diagram_is_small (self->diagram) &&
                  !pt_diagram_is_dense (self->diagram) && !self->diagram->data.of_groups;

  return (bold ? PT_CUT_EMPHASIS : 1) * pt_painter_get_edge_width (self, edge);
}

PtColor
pt_painter_get_cut_color (const PtPainter *self, guint32 a, guint32 b, PtColor usual)
{
  guint32 level = pt_diagram_get_level (self->diagram, a, b);

  return level != PT_NONE
             ? pt_color_with_alpha (pt_level_get_color (self->style, level), usual.alpha)
             : usual;
}

double
pt_painter_get_cut_boldness (const PtPainter *self, guint32 a, guint32 b)
{
  static const double by_level[] = { 1.6, 1.25, 0.8, 0.6 };
  guint32 level = pt_diagram_get_level (self->diagram, a, b);

  return level != PT_NONE ? by_level[MIN (level, PT_LEVEL_VENDOR)] : 1;
}

double
pt_painter_get_map_scale (const PtPainter *self)
{
  return MAX (sqrt (self->style->scale),
              MIN (self->viewport->width, self->viewport->height) / USUAL_MAP_SIDE);
}

PtRect
pt_painter_get_label_area (const PtPainter *self)
{
  PtRect area = pt_viewport_get_rect (self->viewport);

  area.height -= pt_diagram_get_caption_height (self->diagram, self->style, self->viewport->zoom);
  return area;
}

double
pt_painter_get_text_size (const PtPainter *self)
{
  double usual = self->style->text_size;

  /* Larger text is granted as far as the vertices leave room for it. */
  return MAX (MAX (0.62 * self->radius, MIN (0.9 * self->radius, usual)), 10);
}

/* A dash starts exactly where a round label in the middle of the line ends, so that the label does
 * not cut a dash short on either side. */
void
pt_painter_set_dashed (const PtPainter *self, const PtPoint line[2])
{
  const double gap = 0.4; /* Of a period. */
  double plate = 1.2 * pt_painter_get_text_size (self);
  double length = hypot (line[1].x - line[0].x, line[1].y - line[0].y);
  /* Even a short edge has two dashes on each side, or it would not look dashed. */
  double wanted = CLAMP ((length - plate) / 4, 6, 6 + 2.5 * cairo_get_line_width (self->cr));
  double period = plate / (MAX (1, round (plate / wanted - gap)) + gap);
  double start = (length + plate) / 2;

  cairo_set_dash (self->cr, (double[]){ (1 - gap) * period, gap * period }, 2,
                  period - fmod (start, period));
}
