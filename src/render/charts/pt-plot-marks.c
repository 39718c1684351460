/* What has a label on a plot: the answer, the split on show, attempts, frozen curves and values. */

#include <math.h>
#include <string.h>

#include "model/pt-ticks.h"
#include "render/charts/pt-plot-private.h"

/* Writes @text over or, failing that, elsewhere by a mark of @radius, clear of the lines.
 *
 * Returns: whether there was room. */
static gboolean
draw_label (const PtPlotFrame *frame,
            cairo_t *cr,
            PtLabels *labels,
            PtPoint at,
            double radius,
            const char *text,
            PtTextFormat look)
{
  const PtStyle *style = frame->style;
  PtTextFormat format = { .size = pt_plot_get_small_size (style),
                          .bold = look.bold,
                          .max_width = 14 * style->text_size,
                          .color = look.color };
  PtRect size = pt_rect_grow (pt_text_measure (style, at, text, &format), -2);
  double step = radius * style->scale + size.height / 2 + 4;
  double aside = size.width / 2 + 7;
  const PtPoint offsets[] = { { 0, -step },
                              { aside, -step },
                              { 0, step },
                              { -aside, -step },
                              { 0, -step - 0.6 * size.height },
                              { aside, -step - 0.6 * size.height },
                              { 0, -step - size.height },
                              { aside + radius * style->scale, 0 },
                              { -aside, step } };

  for (guint i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      PtRect box = { size.x + offsets[i].x - 4, size.y + offsets[i].y, size.width + 8,
                     size.height };

      if (pt_labels_add (labels, 0, box))
        {
          pt_draw_text (cr, style, pt_rect_get_centre (box), text, &format);
          return TRUE;
        }
    }
  return FALSE;
}

/* Frozen curves take the colours that stand out most from the blue of the live one. */
static PtColor
get_frozen_color (const PtStyle *style, guint index)
{
  static const guint groups[] = { 4, 3, 5, 1, 2 };

  return pt_color_mix (pt_style_get_group_color (style, groups[index % G_N_ELEMENTS (groups)]),
                       style->ink, 0.2);
}

static PtPoint
place_frozen (const PtPlotFrame *frame, const PtFrozenCurve *curve, guint index)
{
  const PtFrozenPoint *point = pt_frozen_curve_get_point (curve, index);

  return (PtPoint){ pt_plot_frame_get_x (frame, point->n_groups),
                    pt_plot_frame_get_y (frame, pt_plot_measure (frame->plot, point->ideal,
                                                                 curve->serial, point->tk)) };
}

void
pt_plot_draw_frozen (const PtPlotFrame *frame, cairo_t *cr, PtLabels *labels, guint index)
{
  const PtFrozenCurve *curve = frame->plot->data.frozen[index];
  PtColor color = get_frozen_color (frame->style, index);

  pt_set_color (cr, color);
  cairo_set_line_width (cr, frame->style->line_width);
  for (guint i = 1; i < curve->points->len; i++)
    {
      pt_draw_line (cr, place_frozen (frame, curve, i - 1), place_frozen (frame, curve, i));
      if (pt_plot_shows (frame->plot, pt_frozen_curve_get_point (curve, i)->n_groups))
        pt_labels_block_line (labels, place_frozen (frame, curve, i - 1),
                              place_frozen (frame, curve, i));
    }
  for (guint i = 0; i < curve->points->len; i++)
    pt_plot_draw_disc (
        cr, frame->style, place_frozen (frame, curve, i), 0.65,
        pt_frozen_curve_get_point (curve, i)->is_proven ? color : frame->style->background, color);
}

/* The name stands by the last point that has room for it. */
static void
name_frozen (const PtPlotFrame *frame, cairo_t *cr, PtLabels *labels, guint index)
{
  const PtFrozenCurve *curve = frame->plot->data.frozen[index];
  PtTextFormat format = { .bold = TRUE, .color = get_frozen_color (frame->style, index) };

  for (guint i = curve->points->len; i > 0; i--)
    if (pt_plot_shows (frame->plot, pt_frozen_curve_get_point (curve, i - 1)->n_groups) &&
        draw_label (frame, cr, labels, place_frozen (frame, curve, i - 1), PT_PLOT_POINT_RADIUS,
                    curve->name, format))
      return;
}

/* A partition that is not the best on its np is joined to the best, and says how much later it is.
 */
static void
draw_current (const PtPlotFrame *frame, cairo_t *cr, PtLabels *labels)
{
  const PtPlot *plot = frame->plot;
  PtPlotMark current = plot->data.current;
  const PtCurvePoint *best = pt_curve_find (plot->curve, current.n_groups);
  PtPoint at = pt_plot_frame_place (frame, current.n_groups, current.tk);
  PtText value = pt_plot_show_mark (plot, current.n_groups, current.tk);
  g_autofree char *text = NULL;

  pt_plot_draw_sign (cr, frame->style, at, PT_SIGN_CURRENT);
  if (best != NULL && best->tk == current.tk && best == pt_plot_get_answer (plot))
    return;

  if (best != NULL && best->tk < current.tk)
    {
      PtPoint to = pt_plot_frame_place (frame, best->n_groups, best->tk);

      pt_labels_block_line (labels, at, to);
      cairo_move_to (cr, at.x, at.y);
      cairo_line_to (cr, to.x, to.y);
      pt_plot_stroke_dotted (cr, frame->style, frame->style->ink);
      if (plot->data.measure == PT_MEASURE_TIME)
        text = g_strdup_printf ("%s (+%s)", value.text,
                                pt_ticks_show (plot->data.graph, current.tk - best->tk).text);
    }
  draw_label (frame, cr, labels, at, PT_PLOT_CURRENT_RADIUS, text != NULL ? text : value.text,
              (PtTextFormat){ .bold = best == NULL || best->tk != current.tk });
}

static void
draw_attempts (const PtPlotFrame *frame, cairo_t *cr, PtLabels *labels)
{
  const PtPlot *plot = frame->plot;

  for (guint i = 0; i < plot->data.n_attempts; i++)
    if (pt_plot_shows (plot, plot->data.attempts[i].n_groups))
      {
        PtPoint at = pt_plot_frame_locate (frame, (PtChartPart){ PT_PLOT_ATTEMPT, i });

        pt_plot_draw_sign (cr, frame->style, at,
                           pt_plot_misses (plot, plot->data.attempts[i].tk) ? PT_SIGN_MISS
                                                                            : PT_SIGN_ATTEMPT);
        pt_labels_block_circle (labels, at, PT_PLOT_ATTEMPT_RADIUS * frame->style->scale);
      }
}

static void
name_attempts (const PtPlotFrame *frame, cairo_t *cr, PtLabels *labels)
{
  const PtPlot *plot = frame->plot;

  for (guint i = 0; i < plot->data.n_attempts; i++)
    if (plot->data.attempts[i].name != NULL &&
        pt_plot_shows (plot, plot->data.attempts[i].n_groups))
      draw_label (frame, cr, labels,
                  pt_plot_frame_locate (frame, (PtChartPart){ PT_PLOT_ATTEMPT, i }),
                  PT_PLOT_ATTEMPT_RADIUS, plot->data.attempts[i].name,
                  (PtTextFormat){ .color = frame->style->dim });
}

static void
block_marks (const PtPlotFrame *frame, PtLabels *labels)
{
  const PtPlot *plot = frame->plot;
  double scale = frame->style->scale;

  for (guint i = 0; i < plot->curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (plot->curve, i);
      PtPoint at = pt_plot_frame_place (frame, point->n_groups, point->tk);

      if (!pt_plot_shows (plot, point->n_groups))
        continue;
      pt_labels_block_circle (labels, at, PT_PLOT_POINT_RADIUS * scale);
      if (i > 0)
        pt_labels_block_line (labels, pt_plot_frame_place (frame, point[-1].n_groups, point[-1].tk),
                              at);
    }
  if (plot->data.current.n_groups > 0)
    pt_labels_block_circle (
        labels, pt_plot_frame_place (frame, plot->data.current.n_groups, plot->data.current.tk),
        PT_PLOT_CURRENT_RADIUS * scale);
  if (plot->data.limit >= 0 && plot->data.measure != PT_MEASURE_EFFICIENCY)
    pt_labels_block (labels,
                     (PtRect){ frame->inner.x,
                               pt_plot_frame_locate (frame, (PtChartPart){ PT_PLOT_LIMIT }).y - 0.5,
                               frame->inner.width, 1 });
}

static void
draw_answer (const PtPlotFrame *frame, cairo_t *cr, PtLabels *labels)
{
  const PtCurvePoint *answer = pt_plot_get_answer (frame->plot);
  PtPoint at;

  if (answer == NULL || !pt_plot_shows (frame->plot, answer->n_groups))
    return;

  at = pt_plot_frame_place (frame, answer->n_groups, answer->tk);
  pt_plot_draw_sign (cr, frame->style, at, PT_SIGN_ANSWER);
  draw_label (frame, cr, labels, at, PT_PLOT_RING_RADIUS,
              pt_plot_show_mark (frame->plot, answer->n_groups, answer->tk).text,
              (PtTextFormat){ .bold = TRUE });
}

static PtText
find_widest_value (const PtPlot *plot)
{
  PtText widest = { "" };

  for (guint i = 0; i < plot->curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (plot->curve, i);
      PtText value = pt_plot_show_mark (plot, point->n_groups, point->tk);

      if (pt_plot_shows (plot, point->n_groups) && strlen (value.text) > strlen (widest.text))
        widest = value;
    }
  return widest;
}

/* The points have their numbers only if the columns are wide enough for all of them. */
static void
draw_values (const PtPlotFrame *frame, cairo_t *cr, PtLabels *labels)
{
  const PtPlot *plot = frame->plot;
  const PtStyle *style = frame->style;
  const PtCurvePoint *answer = pt_plot_get_answer (plot);
  PtText widest = find_widest_value (plot);
  double column =
      pt_plot_frame_get_x (frame, plot->x.high) - pt_plot_frame_get_x (frame, plot->x.high - 1);

  if (column < pt_text_measure (style, (PtPoint){ 0 }, widest.text, NULL).width + 12 * style->scale)
    return;

  for (guint i = 0; i < plot->curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (plot->curve, i);
      gboolean is_current =
          point->n_groups == plot->data.current.n_groups && point->tk == plot->data.current.tk;

      if (point != answer && !is_current && pt_plot_shows (plot, point->n_groups))
        draw_label (frame, cr, labels, pt_plot_frame_place (frame, point->n_groups, point->tk),
                    PT_PLOT_POINT_RADIUS, pt_plot_show_mark (plot, point->n_groups, point->tk).text,
                    (PtTextFormat){ 0 });
    }
}

/* Labels take the room in order of their importance. */
void
pt_plot_draw_marks (const PtPlotFrame *frame, cairo_t *cr, PtLabels *labels)
{
  const PtPlot *plot = frame->plot;
  gboolean is_current_higher = plot->data.measure == PT_MEASURE_TIME;

  block_marks (frame, labels);
  draw_attempts (frame, cr, labels);

  /* A label goes above its mark if it can, so the higher of these two has the first choice. */
  if (!is_current_higher)
    draw_answer (frame, cr, labels);
  if (plot->data.current.n_groups > 0 && pt_plot_shows (plot, plot->data.current.n_groups))
    draw_current (frame, cr, labels);
  if (is_current_higher)
    draw_answer (frame, cr, labels);
  for (guint i = 0; i < plot->data.n_frozen; i++)
    name_frozen (frame, cr, labels, i);
  name_attempts (frame, cr, labels);
  if (plot->data.n_frozen == 0)
    draw_values (frame, cr, labels);
}
