/* The ranges of a plot's axes, and where a value lies on them. */

#include <math.h>

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-plot-private.h"
#include "render/pt-legend.h"

/* A curve of up to this many points is shown whole at first. */
#define MAX_WHOLE_CURVE 12

/* Measures. */

static double
get_serial (const PtPlot *self)
{
  return pt_ticks_to_time (self->data.graph, MAX (self->data.graph->serial_ticks, 1));
}

static double
get_ideal (const PtPlot *self, double n_groups)
{
  return pt_machine_get_ideal_speedup (self->data.graph->machine, n_groups);
}

double
pt_plot_measure (const PtPlot *self, double ideal, double serial, double tk)
{
  double speedup = tk > 0 ? serial / tk : ideal;

  if (self->data.measure == PT_MEASURE_TIME)
    return tk;
  return self->data.measure == PT_MEASURE_SPEEDUP ? speedup : speedup / ideal;
}

double
pt_plot_measure_ideal (const PtPlot *self, double n_groups)
{
  double ideal = get_ideal (self, n_groups);

  return pt_plot_measure (self, ideal, get_serial (self), get_serial (self) / ideal);
}

double
pt_plot_measure_ticks (const PtPlot *self, double n_groups, gint64 ticks)
{
  return pt_plot_measure (self, get_ideal (self, n_groups), get_serial (self),
                          pt_ticks_to_time (self->data.graph, ticks));
}

double
pt_plot_get_target (const PtPlot *self)
{
  if (self->data.target > 0)
    return self->data.target;
  return (double) self->data.graph->serial_ticks / (double) MAX (self->data.limit, 1);
}

double
pt_plot_measure_limit (const PtPlot *self, double n_groups)
{
  if (self->data.measure == PT_MEASURE_TIME)
    return self->data.target > 0 ? get_serial (self) / self->data.target
                                 : pt_ticks_to_time (self->data.graph, self->data.limit);
  return pt_plot_measure (self, get_ideal (self, n_groups), pt_plot_get_target (self), 1);
}

/* The range of np. */

/* Returns: the least of 8, 12, 16, 24, 32... that is @least or more. An axis that ends on one of
 *   these does not move with every small change. */
static double
round_up_end (double least)
{
  double end = 8;

  while (1.5 * end < least)
    end *= 2;
  return end >= least ? end : 1.5 * end;
}

/* Returns: the np of the answer or, while there is none, the likeliest place for it. */
static double
guess_answer (const PtPlotData *data)
{
  const PtCurve *curve = data->hidden ? NULL : data->curve;
  const PtCurvePoint *within = curve != NULL ? pt_curve_find_within (curve, data->limit) : NULL;

  if (data->answer > 0 || data->limit < 0)
    return MAX (data->answer, 1);
  if (within != NULL)
    return within->n_groups;

  /* An impossible target is best understood from where the curve stops falling. */
  if (curve != NULL && curve->least_tk_bound > data->limit)
    within = pt_curve_find_within (curve, curve->least_tk);
  if (within != NULL)
    return within->n_groups;
  return ceil ((double) data->graph->serial_ticks / (double) MAX (data->limit, 1));
}

PtPlotRange
pt_plot_choose_range (const PtPlotData *data, PtPlotRange previous)
{
  double most = MAX (pt_machine_get_most_groups (data->graph), 2);
  double answer = MIN (guess_answer (data), most), current = data->current.n_groups;
  PtPlotRange range = { answer >= 5 && !data->hidden ? floor (round_up_end (answer) / 4) : 1,
                        round_up_end (MAX (2 * answer, current)) };

  if (most <= MAX_WHOLE_CURVE)
    return (PtPlotRange){ 1, most };
  if (previous.first <= MIN (answer, current > 1 ? current : answer) &&
      2 * previous.first > range.first && previous.last <= most &&
      previous.last >= MAX (answer + 1, current) && previous.last <= 2 * range.last)
    return previous;

  if (current > 1)
    range.first = MIN (range.first, current);
  range.last = MIN (range.last, most);
  return range;
}

static double
find_last_np (const PtCurve *curve)
{
  return curve->points->len > 0 ? pt_curve_get_point (curve, curve->points->len - 1)->n_groups : 0;
}

/* Returns: the greatest np that has anything to show. */
static double
find_extent (const PtPlot *self)
{
  const PtPlotData *data = &self->data;
  double last = MAX (find_last_np (self->curve), find_last_np (self->unpinned));

  for (guint i = 0; i < data->n_attempts; i++)
    last = MAX (last, data->attempts[i].n_groups);
  for (guint i = 0; i < data->n_frozen; i++)
    if (data->frozen[i]->points->len > 0)
      last = MAX (
          last,
          pt_frozen_curve_get_point (data->frozen[i], data->frozen[i]->points->len - 1)->n_groups);
  return MAX (MAX (last, 2), MAX (data->current.n_groups, data->interval_high));
}

static PtPlotAxis
choose_np_axis (const PtPlot *self)
{
  const PtPlotData *data = &self->data;
  guint most = pt_machine_get_most_groups (data->graph);
  PtPlotRange range = data->range;

  /* A small graph's curve will reach np = n, and the axis should not move as it fills in. */
  if (range.last <= range.first)
    range = (PtPlotRange){ 1, MAX (find_extent (self), data->max_groups > 0 ? data->max_groups
                                                       : most <= PT_PLOT_MAX_LINEAR_RATIO ? most
                                                                                          : 8) };
  return (PtPlotAxis){ range.first, range.last,
                       range.last > PT_PLOT_MAX_LINEAR_RATIO * range.first };
}

/* The range of the measure. */

static void
include (PtPlot *self, double n_groups, double value)
{
  if (n_groups == 0 || !pt_plot_shows (self, n_groups))
    return;
  self->y.low = MIN (self->y.low, value);
  self->y.high = MAX (self->y.high, value);
}

static void
include_mark (PtPlot *self, guint n_groups, gint64 tk)
{
  include (self, n_groups, pt_plot_measure_ticks (self, n_groups, tk));
}

static void
include_curves (PtPlot *self)
{
  const PtCurve *curves[] = { self->curve, self->unpinned };

  for (gsize c = 0; c < G_N_ELEMENTS (curves); c++)
    for (guint i = 0; i < curves[c]->points->len; i++)
      include_mark (self, pt_curve_get_point (curves[c], i)->n_groups,
                    pt_curve_get_point (curves[c], i)->tk);

  for (guint c = 0; c < self->data.n_frozen; c++)
    for (guint i = 0; i < self->data.frozen[c]->points->len; i++)
      {
        const PtFrozenPoint *point = pt_frozen_curve_get_point (self->data.frozen[c], i);

        include (self, point->n_groups,
                 pt_plot_measure (self, point->ideal, self->data.frozen[c]->serial, point->tk));
      }
}

void
pt_plot_choose_axes (PtPlot *self)
{
  const PtPlotData *data = &self->data;
  double ideal;

  self->x = choose_np_axis (self);
  ideal = pt_plot_measure_ideal (self, self->x.low);
  self->y = (PtPlotAxis){ ideal, ideal,
                          self->x.is_logarithmic && data->measure != PT_MEASURE_EFFICIENCY };

  include_curves (self);
  include_mark (self, data->current.n_groups, data->current.tk);
  for (guint i = 0; i < data->n_attempts; i++)
    include_mark (self, data->attempts[i].n_groups, data->attempts[i].tk);

  /* With no curve to go by, there is room for anything that np allows. */
  if (self->curve->points->len < 2)
    include (self, self->x.high, pt_plot_measure_ideal (self, self->x.high));
  if (data->measure == PT_MEASURE_SPEEDUP)
    self->y.high = MAX (
        1.1 * self->y.high,
        data->limit >= 0 ? MIN (pt_plot_get_target (self), get_ideal (self, self->x.high)) : 0);
  self->y.low = self->y.is_logarithmic ? 0.6 * self->y.low : 0;
}

PtPlotRange
pt_plot_get_range (const PtPlot *self)
{
  return (PtPlotRange){ self->x.low, self->x.high };
}

/* The frame. */

static double
measure_text (const PtStyle *style, const char *text)
{
  PtTextFormat format = { .size = pt_plot_get_small_size (style), .bold = TRUE };

  return pt_text_measure (style, (PtPoint){ 0 }, text, &format).width;
}

static const char *
get_np_title (const PtPlot *plot, gboolean is_roomy)
{
  /* Translators: the title of an axis. Keep "np" as it is. "log" says that it is logarithmic. */
  const char *const titles[2][2] = { { "np", _ ("np (log)") },
                                     { _ ("processors np"), _ ("processors np (log)") } };

  return titles[is_roomy][plot->x.is_logarithmic];
}

PtPlotFrame
pt_plot_frame_make (const PtPlot *plot, const PtStyle *style, PtRect box)
{
  double scale = style->scale;
  double highest = plot->data.measure == PT_MEASURE_TIME ? plot->y.high : ceil (plot->y.high);
  const char *np_title = get_np_title (plot, box.width >= 380 * scale);
  /* The margin has room for any limit, so that the plot holds still while the line is dragged. */
  g_autofree char *limit = pt_plot_dup_limit_text (plot, TRUE);
  double left =
      MAX (measure_text (style, pt_plot_show_value (plot, highest).text), 16 * scale) + 14 * scale;
  double right =
      MAX (measure_text (style, limit) + 22 * scale, measure_text (style, np_title) + 14 * scale);
  /* A narrow plot needs a second row for its legend, unless it is too low to spare one. */
  guint n_rows = box.height >= 160 * scale && box.width < 700 * scale ? 2 : 1;
  double top = n_rows * pt_legend_get_pitch (style) + 6 * scale, bottom = 23 * scale;

  return (PtPlotFrame){ plot, style, box,
                        (PtRect){ round (box.x + left), round (box.y + top),
                                  MAX (1, round (box.width - left - right)),
                                  MAX (1, round (box.height - top - bottom)) },
                        np_title };
}

/* The space before the first np and after the last. */
static double
get_side_padding (const PtPlotFrame *self)
{
  return MIN (self->inner.width / 4, 22 * self->style->scale);
}

/* The height that the values take. The rest is for the number over the highest point. */
static double
get_span (const PtPlotFrame *self)
{
  return self->inner.height - MIN (self->inner.height / 4, 18 * self->style->scale);
}

static double
to_share (const PtPlotAxis *axis, double value)
{
  if (axis->is_logarithmic)
    return log (MAX (value, G_MINDOUBLE) / axis->low) / log (axis->high / axis->low);
  return (value - axis->low) / (axis->high - axis->low);
}

/* Cairo's coordinates have only 24 bits, so what is far off an axis is brought nearer. */
static double
to_drawn_share (const PtPlotAxis *axis, double value)
{
  return CLAMP (to_share (axis, value), -1000, 1000);
}

static double
from_share (const PtPlotAxis *axis, double share)
{
  return axis->is_logarithmic ? axis->low * pow (axis->high / axis->low, share)
                              : axis->low + share * (axis->high - axis->low);
}

static double
get_share_at (const PtPlotFrame *self, double x)
{
  double padding = get_side_padding (self);

  return (x - self->inner.x - padding) / (self->inner.width - 2 * padding);
}

double
pt_plot_frame_get_x (const PtPlotFrame *self, double n_groups)
{
  double padding = get_side_padding (self);

  return self->inner.x + padding +
         (self->inner.width - 2 * padding) * to_drawn_share (&self->plot->x, n_groups);
}

double
pt_plot_frame_get_np (const PtPlotFrame *self, double x)
{
  return from_share (&self->plot->x, get_share_at (self, x));
}

double
pt_plot_frame_get_y (const PtPlotFrame *self, double value)
{
  return self->inner.y + self->inner.height -
         get_span (self) * to_drawn_share (&self->plot->y, value);
}

PtPoint
pt_plot_frame_place (const PtPlotFrame *self, guint n_groups, gint64 tk)
{
  return (PtPoint){ pt_plot_frame_get_x (self, n_groups),
                    pt_plot_frame_get_y (self, pt_plot_measure_ticks (self->plot, n_groups, tk)) };
}

/* An attempt stands a little to one side of its np, so that it does not hide the point that it
 * rivals, and further for each earlier attempt that it would hide. */
static PtPoint
locate_attempt (const PtPlotFrame *self, guint index)
{
  const PtPlotMark *attempts = self->plot->data.attempts;
  PtPoint at = pt_plot_frame_place (self, attempts[index].n_groups, attempts[index].tk);
  double column = pt_plot_frame_get_x (self, attempts[index].n_groups + 1) - at.x;
  double size = 2.2 * PT_PLOT_ATTEMPT_RADIUS * self->style->scale;

  for (guint i = 0; i < index; i++)
    if (attempts[i].n_groups == attempts[index].n_groups &&
        fabs (pt_plot_frame_place (self, attempts[i].n_groups, attempts[i].tk).y - at.y) < size)
      at.x += size;
  at.x += MIN (17 * self->style->scale, 0.35 * column);
  return at;
}

PtPoint
pt_plot_frame_locate (const PtPlotFrame *self, PtChartPart part)
{
  const PtPlot *plot = self->plot;
  const PtCurvePoint *point = pt_curve_find (plot->curve, part.index);
  double right = self->inner.x + self->inner.width;

  if (part.kind == PT_PLOT_LIMIT)
    {
      double y = pt_plot_frame_get_y (
          self, pt_plot_measure_limit (plot, pt_plot_frame_get_np (self, right)));

      return (PtPoint){ right, CLAMP (y, self->inner.y, self->inner.y + self->inner.height) };
    }
  if (part.kind == PT_PLOT_ATTEMPT && part.index < plot->data.n_attempts)
    return locate_attempt (self, part.index);
  if (point != NULL)
    return pt_plot_frame_place (self, point->n_groups, point->tk);
  return (PtPoint){ pt_plot_frame_get_x (self, MAX (part.index, 1)),
                    pt_rect_get_centre (self->inner).y };
}

PtPoint
pt_plot_locate (const PtPlot *self, const PtStyle *style, PtRect box, PtChartPart part)
{
  PtPlotFrame frame = pt_plot_frame_make (self, style, box);

  return pt_plot_frame_locate (&frame, part);
}

double
pt_plot_get_speedup_at (const PtPlot *self, const PtStyle *style, PtRect box, double y)
{
  PtPlotFrame frame = pt_plot_frame_make (self, style, box);
  const PtGraph *graph = self->data.graph;
  double share = (frame.inner.y + frame.inner.height - y) / get_span (&frame);
  double value = from_share (&self->y, CLAMP (share, 0, 1));
  double speedup = round (100 * value) / 100;

  /* Rounded down, so that the limit is the time pointed at and not the tick below it. */
  if (self->data.measure == PT_MEASURE_TIME)
    speedup = floor (100 * (double) graph->serial_ticks /
                     MAX (round (value / pt_ticks_to_time (graph, 1)), 1)) /
              100;
  return CLAMP (speedup, 1, MAX (get_ideal (self, graph->n_vertices), 1));
}

PtPlotRange
pt_plot_move_range (const PtPlot *self,
                    const PtStyle *style,
                    PtRect box,
                    double from_x,
                    double to_x,
                    double factor)
{
  PtPlotFrame frame = pt_plot_frame_make (self, style, box);
  double end = MAX (find_extent (self), pt_machine_get_most_groups (self->data.graph));
  double least = to_share (&self->x, 1), most = to_share (&self->x, end);
  double start = get_share_at (&frame, from_x) - get_share_at (&frame, to_x) / factor;
  PtPlotRange range;

  start = MAX (least, MIN (start, most - 1 / factor));
  range = (PtPlotRange){ MAX (from_share (&self->x, start), 1),
                         MIN (from_share (&self->x, start + 1 / factor), end) };

  /* At least two columns stay in view. */
  return range.last - range.first >= 2 || factor <= 1 ? range : pt_plot_get_range (self);
}
