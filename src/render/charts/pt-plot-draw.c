/* The lines and points of a plot, and the order in which all of it is drawn. */

#include <math.h>

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-plot-private.h"
#include "render/pt-labels.h"

static void
draw_interval (const PtPlotFrame *frame, cairo_t *cr)
{
  const PtPlotData *data = &frame->plot->data;
  PtRect inner = frame->inner;
  double left = MAX (inner.x, pt_plot_frame_get_x (frame, data->interval_low - 0.4));
  double right =
      MIN (inner.x + inner.width, pt_plot_frame_get_x (frame, data->interval_high + 0.4));

  if (data->interval_low == 0 || data->interval_low > data->interval_high)
    return;

  pt_path_rounded (cr, (PtRect){ left, inner.y, right - left, inner.height }, 4);
  pt_set_color (cr, pt_color_with_alpha (frame->style->accent, 0.12));
  cairo_fill_preserve (cr);
  pt_set_color (cr, pt_color_with_alpha (frame->style->accent, 0.45));
  cairo_set_line_width (cr, frame->style->scale);
  cairo_stroke (cr);
}

/* Each probe is a line, with its place in the order of probes at the foot. */
static void
draw_probes (const PtPlotFrame *frame, cairo_t *cr, PtLabels *labels)
{
  const PtPlotData *data = &frame->plot->data;
  const PtStyle *style = frame->style;
  PtTextFormat format = { .size = 0.8 * style->text_size,
                          .bold = TRUE,
                          .anchor = PT_ANCHOR_BOTTOM };

  for (guint i = data->n_probes; i > 0; i--)
    {
      PtColor color = i == data->n_probes ? style->lit : style->dim;
      PtPoint foot = { pt_plot_frame_get_x (frame, data->probes[i - 1]),
                       frame->inner.y + frame->inner.height - 3 };
      /* Translators: the first, second... np that a binary search tried. */
      g_autofree char *text = g_strdup_printf (_ ("probe %u"), i);
      PtText number = pt_number_write (i);
      double column = pt_plot_frame_get_x (frame, data->probes[i - 1] + 1) - foot.x;
      PtRect pill = pt_pill_measure (style, foot, text, &format);
      const char *shown =
          pill.width + 4 < column && pt_labels_has_room (labels, pill) ? text : number.text;

      cairo_move_to (cr, foot.x, foot.y);
      cairo_line_to (
          cr, foot.x,
          pt_plot_frame_locate (frame, (PtChartPart){ PT_PLOT_NP, data->probes[i - 1] }).y);
      pt_plot_stroke_dotted (cr, style, color);
      if (pt_labels_add (labels, i, pt_pill_measure (style, foot, shown, &format)))
        pt_draw_pill (cr, style, foot, shown, &format, color);
    }
}

static void
draw_ideal (const PtPlotFrame *frame, cairo_t *cr)
{
  const PtPlot *plot = frame->plot;

  for (guint i = 0; i <= 64; i++)
    {
      double n_groups = plot->x.low * pow (plot->x.high / plot->x.low, i / 64.0);

      cairo_line_to (cr, pt_plot_frame_get_x (frame, n_groups),
                     pt_plot_frame_get_y (frame, pt_plot_measure_ideal (plot, n_groups)));
    }
  pt_plot_stroke_dotted (cr, frame->style, frame->style->edge);
}

/* With idle processors allowed, Tk never rises: it stays at the least so far. */
static void
draw_at_most (const PtPlotFrame *frame, cairo_t *cr)
{
  const PtCurve *curve = frame->plot->curve;
  gint64 least = G_MAXINT64;
  PtPoint last = { 0 };
  gboolean apart = FALSE;

  for (guint i = 0; i < curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (curve, i);
      PtPoint at = pt_plot_frame_place (frame, point->n_groups, MIN (least, point->tk));

      if (point->tk > least && !apart)
        cairo_move_to (cr, last.x, last.y);
      if (point->tk > least || apart)
        cairo_line_to (cr, at.x, at.y);
      apart = point->tk > least;
      least = MIN (least, point->tk);
      last = at;
    }
  pt_plot_stroke_dashed (cr, frame->style);
}

static void
draw_whisker (const PtPlotFrame *frame, cairo_t *cr, const PtCurvePoint *point, PtColor color)
{
  PtPoint foot = pt_plot_frame_place (frame, point->n_groups, point->tk_bound);
  double arm = 3.5 * frame->style->scale;

  cairo_move_to (cr, foot.x, pt_plot_frame_place (frame, point->n_groups, point->tk).y);
  cairo_line_to (cr, foot.x, foot.y);
  cairo_move_to (cr, foot.x - arm, foot.y);
  cairo_line_to (cr, foot.x + arm, foot.y);
  pt_set_color (cr, pt_color_with_alpha (color, 0.55));
  cairo_set_line_width (cr, 0.8 * frame->style->line_width);
  cairo_stroke (cr);
}

static gboolean
has_unproven_point (const PtCurve *curve)
{
  for (guint i = 0; i < curve->points->len; i++)
    if (!pt_curve_point_is_proven (pt_curve_get_point (curve, i)))
      return TRUE;
  return FALSE;
}

/* Shades the space between the points and their bounds, in which the best possible lies. */
static void
draw_band (const PtPlotFrame *frame, cairo_t *cr, const PtCurve *curve, PtColor color)
{
  guint n_points = curve->points->len;

  for (guint i = 0; i < 2 * n_points; i++)
    {
      gboolean is_way_back = i >= n_points;
      const PtCurvePoint *point =
          pt_curve_get_point (curve, is_way_back ? 2 * n_points - 1 - i : i);
      PtPoint at =
          pt_plot_frame_place (frame, point->n_groups, is_way_back ? point->tk_bound : point->tk);

      cairo_line_to (cr, at.x, at.y);
    }
  pt_set_color (cr, pt_color_with_alpha (color, 0.2));
  cairo_fill (cr);
}

static guint
count_shown (const PtPlot *plot, const PtCurve *curve)
{
  guint count = 0;

  for (guint i = 0; i < curve->points->len; i++)
    count += pt_plot_shows (plot, pt_curve_get_point (curve, i)->n_groups) ? 1 : 0;
  return count;
}

static void
draw_curve (const PtPlotFrame *frame, cairo_t *cr, const PtCurve *curve, PtColor color, double size)
{
  const PtStyle *style = frame->style;

  if (curve == frame->plot->curve && has_unproven_point (curve))
    draw_band (frame, cr, curve, color);
  for (guint i = 0; i < curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (curve, i);
      PtPoint at = pt_plot_frame_place (frame, point->n_groups, point->tk);

      cairo_line_to (cr, at.x, at.y);
    }
  pt_set_color (cr, color);
  cairo_set_line_width (cr, 1.35 * style->line_width * size);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);

  size *= CLAMP (frame->inner.width / (count_shown (frame->plot, curve) * 16 * style->scale + 1),
                 0.6, 1);
  for (guint i = 0; i < curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (curve, i);
      gboolean proven = pt_curve_point_is_proven (point);

      if (!pt_plot_shows (frame->plot, point->n_groups))
        continue;
      if (!proven && curve == frame->plot->curve)
        draw_whisker (frame, cr, point, color);
      pt_plot_draw_disc (cr, style, pt_plot_frame_place (frame, point->n_groups, point->tk), size,
                         proven ? color : style->background, color);
    }
}

static void
draw_lines (const PtPlotFrame *frame, cairo_t *cr, PtLabels *labels)
{
  const PtPlot *plot = frame->plot;

  cairo_save (cr);
  cairo_rectangle (cr, frame->inner.x, frame->inner.y, frame->inner.width, frame->inner.height + 5);
  cairo_clip (cr);
  draw_ideal (frame, cr);
  for (guint i = 0; i < plot->data.n_frozen; i++)
    pt_plot_draw_frozen (frame, cr, labels, i);
  draw_curve (frame, cr, plot->unpinned, pt_plot_get_grey (frame->style), 0.65);
  if (plot->data.measure != PT_MEASURE_EFFICIENCY)
    draw_at_most (frame, cr);
  draw_curve (frame, cr, plot->curve, frame->style->accent, 1);
  cairo_restore (cr);
}

void
pt_plot_draw (gconstpointer data, cairo_t *cr, const PtStyle *style, PtRect box)
{
  const PtPlot *self = data;
  PtPlotFrame frame = pt_plot_frame_make (self, style, box);
  double headroom = 4 * style->scale;
  g_autoptr (PtLabels) labels = pt_labels_new ((PtRect){
      frame.inner.x, frame.inner.y - headroom, frame.inner.width, frame.inner.height + headroom });

  cairo_save (cr);
  cairo_new_path (cr);
  pt_plot_draw_heading (&frame, cr);
  pt_plot_draw_axes (&frame, cr);
  draw_interval (&frame, cr);
  if (self->data.limit >= 0)
    pt_plot_draw_limit (&frame, cr, FALSE);
  draw_probes (&frame, cr, labels);
  draw_lines (&frame, cr, labels);
  pt_plot_draw_marks (&frame, cr, labels);
  cairo_restore (cr);
}

void
pt_plot_draw_highlight (gconstpointer data,
                        cairo_t *cr,
                        const PtStyle *style,
                        PtRect box,
                        PtChartPart part,
                        PtHighlight highlight)
{
  const PtPlot *self = data;
  PtPlotFrame frame = pt_plot_frame_make (self, style, box);
  PtPoint at = pt_plot_frame_locate (&frame, part);
  g_autofree char *description = NULL;

  cairo_save (cr);
  if (part.kind == PT_PLOT_LIMIT)
    pt_plot_draw_limit (&frame, cr, TRUE);
  else if (part.kind != PT_PLOT_LEGEND)
    {
      pt_set_color (cr, pt_color_with_alpha (style->ink, 0.18));
      cairo_rectangle (cr, floor (at.x), frame.inner.y, 1, frame.inner.height);
      if (pt_plot_has_mark (self, part))
        pt_path_circle (cr, at, PT_PLOT_RING_RADIUS * style->scale);
      cairo_fill (cr);

      description = pt_plot_dup_description (self, part);
      pt_draw_tooltip (cr, style, at, description, box);
    }
  cairo_restore (cr);
}
