#include "render/broadcast/pt-grid-arrows.h"

#include <math.h>

#include "model/pt-points.h"

/* Trying bends costs O(ranks²) a frame, and in a crowd no arrow can be kept clear anyway. */
#define MOST_AVOIDED_RANKS 48U
#define N_SAMPLES 24

/* A quadratic Bézier curve. */
typedef struct
{
  PtPoint from, control, to;
} Arc;

static PtPoint
mix (PtPoint a, PtPoint b, double share)
{
  return (PtPoint){ a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share };
}

static PtPoint
move_towards (PtPoint from, PtPoint to, double length)
{
  return mix (from, to, length / fmax (pt_point_distance (from, to), 1e-9));
}

static PtPoint
get_point (Arc arc, double share)
{
  return mix (mix (arc.from, arc.control, share), mix (arc.control, arc.to, share), share);
}

/* @bend is how far the control point lies to the left of the way, as a share of its length. */
static Arc
make_bent (PtPoint from, PtPoint to, double bend)
{
  PtPoint middle = mix (from, to, 0.5);

  return (
      Arc){ from, { middle.x + (to.y - from.y) * bend, middle.y - (to.x - from.x) * bend }, to };
}

/* Returns: how much of @arc runs through other processes or out of the picture, where it would
 * seem to end. */
static double
measure_clutter (const PtGridLayout *layout, guint n_ranks, const PtMessage *message, Arc arc)
{
  double clutter = 0;

  for (guint i = 1; i < N_SAMPLES; i++)
    {
      PtPoint point = get_point (arc, (double) i / N_SAMPLES);

      if (!pt_rect_contains (layout->area, point))
        clutter += 2 * layout->radius;
      for (guint rank = 0; rank < n_ranks; rank++)
        if (rank != message->from && rank != message->to)
          clutter +=
              MAX (1.45 * layout->radius - pt_point_distance (point, layout->centres[rank]), 0);
    }
  return clutter;
}

static Arc
route_between_boxes (const PtGridLayout *layout, guint n_ranks, const PtMessage *message)
{
  static const double bends[] = { 0.12, -0.12, 0.2, -0.2, 0.3, -0.3, 0.42, -0.42, 0.56, -0.56 };
  PtPoint from = layout->centres[message->from];
  PtPoint to = layout->centres[message->to];
  Arc best = make_bent (from, to, bends[0]);
  double least = G_MAXDOUBLE;

  for (gsize i = 0; n_ranks <= MOST_AVOIDED_RANKS && i < G_N_ELEMENTS (bends) && least > 0; i++)
    {
      Arc arc = make_bent (from, to, bends[i]);
      double clutter = measure_clutter (layout, n_ranks, message, arc);

      if (clutter < least)
        {
          best = arc;
          least = clutter;
        }
    }
  best.from = move_towards (from, best.control, 1.05 * layout->radius);
  best.to = move_towards (to, best.control, 1.12 * layout->radius);
  return best;
}

/* Under the leaves, longer ways hang lower, so arrows that nest do not cross. */
static Arc
route_under_tree (const PtGridLayout *layout, const PtMessage *message)
{
  PtPoint from = layout->centres[message->from];
  PtPoint to = layout->centres[message->to];
  double top = from.y + 1.05 * layout->radius;
  double room = layout->area.y + layout->area.height - top;
  double reach = fabs (to.x - from.x) / (layout->area.width - layout->gutter);
  double shift = copysign (0.3 * layout->radius, to.x - from.x);

  return (Arc){ { from.x + shift, top },
                { (from.x + to.x) / 2, top + 1.9 * room * pow (reach, 0.5) },
                { to.x - shift, top } };
}

static Arc
route (const PtBroadcastDiagram *diagram, const PtGridLayout *layout, const PtMessage *message)
{
  if (layout->shape == PT_GRID_TREE)
    return route_under_tree (layout, message);
  return route_between_boxes (layout, diagram->replay->topology->n_ranks, message);
}

/* Strokes the first @share of @arc. */
static void
stroke_arc (cairo_t *cr, Arc arc, double share)
{
  PtPoint control = mix (arc.from, arc.control, share);
  PtPoint end = get_point (arc, share);
  PtPoint first = mix (arc.from, control, 2.0 / 3);
  PtPoint second = mix (end, control, 2.0 / 3);

  cairo_move_to (cr, arc.from.x, arc.from.y);
  cairo_curve_to (cr, first.x, first.y, second.x, second.y, end.x, end.y);
  cairo_stroke (cr);
}

static void
draw_arrived (cairo_t *cr, Arc arc, double radius)
{
  double head = fmin (2.2 * cairo_get_line_width (cr) + 0.26 * radius,
                      0.6 * pt_point_distance (arc.from, arc.to));
  double speed = 2 * pt_point_distance (arc.control, arc.to);
  double share = fmax (1 - 0.85 * head / fmax (speed, 1e-9), 0);
  PtPoint neck = move_towards (arc.to, get_point (arc, share), head);
  PtPoint side = { 0.45 * (arc.to.y - neck.y), -0.45 * (arc.to.x - neck.x) };

  stroke_arc (cr, arc, share);
  cairo_move_to (cr, arc.to.x, arc.to.y);
  cairo_line_to (cr, neck.x + side.x, neck.y + side.y);
  cairo_line_to (cr, neck.x - side.x, neck.y - side.y);
  cairo_fill (cr);
}

void
pt_grid_draw_arrows (const PtBroadcastDiagram *diagram,
                     const PtGridLayout *layout,
                     cairo_t *cr,
                     const PtStyle *style)
{
  double weight = CLAMP (layout->radius / (15 * style->scale), 0.3, 1);

  cairo_save (cr);
  for (guint i = diagram->replay->schedule->n_messages; i-- > 0;)
    {
      const PtFlight *flight = &diagram->replay->flights[i];
      double progress = pt_flight_get_progress (flight, diagram->position);
      Arc arc = route (diagram, layout, flight->message);

      pt_level_set_stroke (cr, style, flight->message->level, weight);
      if (progress >= 1)
        {
          draw_arrived (cr, arc, layout->radius);
          continue;
        }
      if (progress > 0)
        stroke_arc (cr, arc, progress);
      if (diagram->is_hidden)
        continue;
      pt_set_color (cr,
                    pt_color_with_alpha (pt_level_get_color (style, flight->message->level), 0.16));
      stroke_arc (cr, arc, 1);
    }
  cairo_restore (cr);
}

static gboolean
is_near (Arc arc, PtPoint point, double reach)
{
  double length =
      pt_point_distance (arc.from, arc.control) + pt_point_distance (arc.control, arc.to);
  guint n_samples = (guint) ceil (length / reach) + 1;

  for (guint i = 0; i <= n_samples; i++)
    if (pt_point_distance (get_point (arc, (double) i / n_samples), point) <= reach)
      return TRUE;
  return FALSE;
}

guint32
pt_grid_hit_arrow (const PtBroadcastDiagram *diagram, const PtGridLayout *layout, PtPoint point)
{
  const PtFlight *flights = diagram->replay->flights;

  for (guint i = 0; i < diagram->replay->schedule->n_messages; i++)
    if (pt_broadcast_diagram_reveals (diagram, flights[i].step) &&
        is_near (route (diagram, layout, flights[i].message), point,
                 fmax (0.25 * layout->radius, 3)))
      return i;
  return PT_NONE;
}

void
pt_grid_draw_packets (const PtBroadcastDiagram *diagram,
                      const PtGridLayout *layout,
                      cairo_t *cr,
                      const PtStyle *style)
{
  double half = fmax (0.46 * layout->radius, 2);

  for (guint i = 0; i < diagram->replay->schedule->n_messages; i++)
    {
      const PtFlight *flight = &diagram->replay->flights[i];
      double progress = pt_flight_get_progress (flight, diagram->position);
      PtColor color = pt_level_get_color (style, flight->message->level);
      PtPoint at;

      if (progress <= 0 || progress >= 1)
        continue;
      at = get_point (route (diagram, layout, flight->message), progress);
      pt_path_rounded (cr, pt_rect_around (at, half), 0.4 * half);
      pt_set_color (cr, color);
      cairo_fill_preserve (cr);
      pt_set_color (cr, style->background);
      cairo_set_line_width (cr, 0.14 * half);
      cairo_stroke (cr);
      if (half >= 5)
        pt_draw_text (cr, style, at, pt_number_write (flight->message->level).text,
                      &(PtTextFormat){
                          .size = 1.35 * half, .bold = TRUE, .color = pt_color_get_ink (color) });
    }
}
