/* Vertices, with what is written in them and the badges on their rims. A bare number in a circle is
 * always the vertex's weight. */

#include <math.h>

#include "render/graph/paint/pt-regions.h"

/* In the units of a vertex, whose radius is PT_VERTEX_RADIUS. */
#define BADGE_RADIUS 8.5
#define BADGE_OFFSET 17.5
#define LINE_OFFSET 8.2
#define LINE_ROOM 34.0
#define MIDDLE_ROOM 39.0
#define LINE_SIZE 16.0
#define MIDDLE_SIZE 21.0

/* In pixels: half the side of the largest dot that is drawn as a square. */
#define MAX_SQUARE 1.9

/* Text shrinks to fit a vertex, but only to this share of its size. */
#define LEAST_SHRINK 0.58

/* In pixels. */
#define LEAST_TEXT_SIZE 7.5
#define LEAST_DOT_RADIUS 1.6

static gboolean
is_locked (const PtPainter *self, guint vertex)
{
  return self->diagram->data.locked != NULL && self->diagram->data.locked[vertex];
}

static PtColor
get_fill (const PtPainter *self, guint vertex)
{
  const PtDiagramData *data = &self->diagram->data;
  guint32 group = pt_diagram_get_group (self->diagram, vertex);
  PtColor fill = self->detail == PT_DETAIL_DOTS ? self->style->dim : self->style->neutral;

  if (data->shades != NULL && !isnan (data->shades[vertex]))
    fill = pt_style_get_shade (self->style, data->shades[vertex]);
  else if (group != PT_NONE)
    fill = pt_style_get_group_color (self->style, group);
  return is_locked (self, vertex) ? pt_color_mix (fill, self->style->background, 0.55) : fill;
}

/* Returns: half the side of a square such that those of near vertices just meet. */
static double
get_dot_size (const PtPainter *self)
{
  return MAX (0.6, 0.51 * self->diagram->geometry->spacing * self->viewport->zoom);
}

/* Of two groups that meet, the vertices of the later one make the border. */
static gboolean
is_on_border (const PtPainter *self, guint vertex)
{
  const PtGraph *graph = self->graph;
  guint32 group = pt_diagram_get_group (self->diagram, vertex);

  for (guint arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
    if (pt_diagram_get_group (self->diagram, graph->neighbour[arc]) < group)
      return group != PT_NONE;
  return FALSE;
}

/* From afar groups are patches, and need borders in case their colours are alike. Not so where
 * groups are mingled: most of the graph would be border. */
static gboolean
has_borders (const PtPainter *self)
{
  guint n_tried = 0, n_on_border = 0;

  if (self->diagram->data.shades != NULL)
    return FALSE;
  for (guint v = 0; v < self->graph->n_vertices; v += 17, n_tried++)
    n_on_border += is_on_border (self, v) ? 1 : 0;
  return 4 * n_on_border < n_tried;
}

/* Squares are ten times as fast as discs, and at the least sizes look the same. */
static void
paint_dot (const PtPainter *self, guint vertex, PtColor fill)
{
  PtPoint centre = pt_painter_locate (self, vertex);
  double half = get_dot_size (self);

  pt_set_color (self->cr, fill);
  if (half < MAX_SQUARE)
    cairo_rectangle (self->cr, centre.x - half, centre.y - half, 2 * half, 2 * half);
  else
    pt_path_circle (self->cr, centre, MAX (2, self->radius));
  cairo_fill (self->cr);
}

static void
paint_border_dots (const PtPainter *self)
{
  for (guint i = 0; i < self->vertices->len && !pt_painter_should_stop (self, i); i++)
    {
      guint32 vertex = g_array_index (self->vertices, guint32, i);
      PtRect box = pt_rect_around (pt_painter_locate (self, vertex), MAX (1, get_dot_size (self)));

      if (!is_on_border (self, vertex))
        continue;
      cairo_rectangle (self->cr, box.x, box.y, box.width, box.height);
      pt_set_color (self->cr, self->style->ink);
      cairo_fill (self->cr);
      pt_labels_block (self->labels, box);
    }
}

/* On a filled region a vertex only marks a corner of the mesh. Where the mesh is fine, it shrinks
 * with its shortest edge until it is gone. */
static void
paint_mesh_point (const PtPainter *self, guint vertex)
{
  const PtGraph *graph = self->graph;
  PtPoint centre = pt_painter_locate (self, vertex);
  double radius = MAX (0.48 * self->radius, 3.2);

  for (guint arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
    {
      PtPoint other = pt_painter_locate (self, graph->neighbour[arc]);

      radius = MIN (radius, 0.22 * hypot (other.x - centre.x, other.y - centre.y));
    }
  if (radius < LEAST_DOT_RADIUS)
    return;

  pt_path_circle (self->cr, centre, radius);
  pt_set_color (self->cr, pt_color_mix (get_fill (self, vertex), self->style->ink, 0.18));
  cairo_fill (self->cr);
}

static void
paint_disc (const PtPainter *self, guint vertex)
{
  const PtStyle *style = self->style;
  PtColor fill = get_fill (self, vertex);
  double strength = pt_diagram_get_group (self->diagram, vertex) == PT_NONE ? 0.5 : 0.22;

  if (style->flags & PT_STYLE_HIGH_CONTRAST)
    strength = 1;

  pt_path_circle (self->cr, pt_painter_locate (self, vertex), self->radius);
  pt_set_color (self->cr, fill);
  cairo_fill_preserve (self->cr);
  pt_set_color (self->cr, pt_color_mix (fill, style->ink, strength));
  cairo_set_line_width (self->cr, style->line_width * CLAMP (self->unit / style->scale, 0.45, 1));
  cairo_stroke (self->cr);
}

gboolean
pt_painter_holds_weights (const PtPainter *self)
{
  return self->labelled && self->detail >= PT_DETAIL_NAMES &&
         pt_diagram_shows_vertex_weights (self->diagram);
}

char *
pt_painter_dup_name (const PtPainter *self, guint vertex)
{
  PtText scratch;
  const char *name = pt_graph_get_name (self->graph, vertex, &scratch);
  double number;

  return g_strconcat (pt_number_parse (name, -1, TRUE, &number) ? "#" : "", name, NULL);
}

/* Sizes @format so that @text fits a vertex, @alone or as one of two lines.
 *
 * Returns: whether it is still legible. */
static gboolean
fit_text (const PtPainter *self, const char *text, gboolean alone, PtTextFormat *format)
{
  double room = (alone ? MIDDLE_ROOM : LINE_ROOM) * self->unit, width;

  format->size = MAX ((alone && !format->bold ? MIDDLE_SIZE : LINE_SIZE) * self->unit, 9);
  width = pt_text_measure (self->style, (PtPoint){ 0 }, text, format).width;
  if (width <= room)
    return TRUE;
  format->size *= room / width;
  return room / width >= LEAST_SHRINK && format->size >= LEAST_TEXT_SIZE;
}

static gboolean
fit_name (const PtPainter *self, const char *name, PtTextFormat *format)
{
  gboolean alone = !pt_painter_holds_weights (self);

  format->bold = TRUE;
  return self->labelled && self->detail >= (alone ? PT_DETAIL_NAMES : PT_DETAIL_FULL) &&
         !self->diagram->long_names && fit_text (self, name, alone, format);
}

gboolean
pt_painter_holds_name (const PtPainter *self, guint vertex)
{
  g_autofree char *name = pt_painter_dup_name (self, vertex);

  return fit_name (self, name, &(PtTextFormat){ 0 });
}

/* Returns: @weight in two or three digits, such as "20k" for 20206. */
static PtText
abbreviate (double weight)
{
  guint n_thousands =
      weight >= 999.5 && weight < 999.5e9 ? (guint) (log10 (weight / 0.9995) / 3) : 0;
  double rest = weight / pow (1000, n_thousands);
  gboolean has_three = rest >= (n_thousands > 0 ? 99.5 : 1) && rest < 1000;
  PtText text;

  g_snprintf (text.text, sizeof text.text, has_three ? "%.3g%s" : "%.2g%s", rest,
              (const char *[]){ "", "k", "M", "G" }[MIN (n_thousands, 3)]);
  return text;
}

static void
paint_weight (const PtPainter *self, guint vertex, PtPoint at, gboolean alone, PtColor ink)
{
  double weight = self->graph->vertex_weight[vertex];
  PtText text = pt_number_show (weight);
  PtTextFormat format = { .color = ink };

  if (!fit_text (self, text.text, alone, &format))
    {
      text = abbreviate (weight);
      fit_text (self, text.text, alone, &format);
    }
  pt_draw_text (self->cr, self->style, at, text.text, &format);
}

static void
paint_text (const PtPainter *self, guint vertex)
{
  g_autofree char *name = pt_painter_dup_name (self, vertex);
  PtPoint at = pt_painter_locate (self, vertex);
  PtTextFormat format = { .color = pt_color_get_ink (get_fill (self, vertex)) };
  gboolean named = fit_name (self, name, &format), weighed = pt_painter_holds_weights (self);
  double offset = named && weighed ? LINE_OFFSET * self->unit : 0;

  if (named)
    pt_draw_text (self->cr, self->style, (PtPoint){ at.x, at.y - offset }, name, &format);
  if (weighed)
    paint_weight (self, vertex, (PtPoint){ at.x, at.y + 1.05 * offset }, !named, format.color);
}

/* The two signs are drawn about (0, 0), inside a circle of BADGE_RADIUS. */

static void
trace_pin (cairo_t *cr)
{
  static const PtPoint outline[] = { { 3, -5.6 }, { 3, -4.2 }, { 2, -3.8 }, { 2, -1 },
                                     { 4, 0.8 },  { 4, 2 },    { 0.7, 2 },  { 0, 7 } };

  cairo_rotate (cr, -G_PI / 4);
  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i].x, outline[i].y);
  for (guint i = G_N_ELEMENTS (outline); i > 0; i--)
    cairo_line_to (cr, -outline[i - 1].x, outline[i - 1].y);
  cairo_fill (cr);
}

static void
trace_padlock (cairo_t *cr)
{
  pt_path_rounded (cr, (PtRect){ -4, -1.2, 8, 6 }, 1.2);
  cairo_fill (cr);
  cairo_move_to (cr, -2.3, 0);
  cairo_arc (cr, 0, -2.6, 2.3, G_PI, 0);
  cairo_line_to (cr, 2.3, 0);
  cairo_set_line_width (cr, 1.4);
  cairo_stroke (cr);
}

static void
paint_sign (const PtPainter *self, PtPoint at, void (*trace) (cairo_t *cr))
{
  double unit = MAX (self->unit, 0.6);

  cairo_save (self->cr);
  cairo_translate (self->cr, at.x, at.y);
  cairo_scale (self->cr, unit, unit);
  pt_path_circle (self->cr, (PtPoint){ 0 }, BADGE_RADIUS + 0.5);
  pt_set_color (self->cr, self->style->ink);
  cairo_fill (self->cr);
  pt_set_color (self->cr, self->style->background);
  trace (self->cr);
  cairo_restore (self->cr);
  pt_labels_block_circle (self->labels, at, BADGE_RADIUS * unit);
}

void
pt_paint_badges (const PtPainter *self, guint vertex)
{
  const PtDiagramData *data = &self->diagram->data;
  PtPoint at = pt_painter_locate (self, vertex);
  double offset = BADGE_OFFSET * self->unit + (self->detail < PT_DETAIL_FULL ? 1.5 : 0);

  if (data->thumbnail)
    return;

  if (data->pins != NULL && data->pins[vertex] != PT_NONE)
    paint_sign (self, (PtPoint){ at.x - offset, at.y - offset }, trace_pin);
  if (is_locked (self, vertex) && self->detail >= PT_DETAIL_NAMES)
    paint_sign (self, (PtPoint){ at.x - offset, at.y + offset }, trace_padlock);
}

void
pt_paint_vertices (const PtPainter *self)
{
  gboolean on_map = pt_regions_are_filled (self->regions) && !self->regions->halos;
  gboolean squares = !on_map && self->detail == PT_DETAIL_DOTS && get_dot_size (self) < MAX_SQUARE;

  /* Soft edges would leave seams between squares, in a moiré. */
  cairo_set_antialias (self->cr, squares ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_DEFAULT);
  for (guint i = 0; i < self->vertices->len && !pt_painter_should_stop (self, i); i++)
    {
      guint32 vertex = g_array_index (self->vertices, guint32, i);

      if (on_map && pt_diagram_get_group (self->diagram, vertex) != PT_NONE)
        paint_mesh_point (self, vertex);
      else if (self->detail == PT_DETAIL_DOTS)
        paint_dot (self, vertex, get_fill (self, vertex));
      else
        paint_disc (self, vertex);

      if (self->detail >= PT_DETAIL_NAMES)
        {
          paint_text (self, vertex);
          pt_labels_block_circle (self->labels, pt_painter_locate (self, vertex), self->radius);
        }
    }
  if (squares && has_borders (self))
    paint_border_dots (self);
  cairo_set_antialias (self->cr, CAIRO_ANTIALIAS_DEFAULT);

  for (guint i = 0; i < self->vertices->len && !pt_painter_should_stop (self, i); i++)
    pt_paint_badges (self, g_array_index (self->vertices, guint32, i));
}
