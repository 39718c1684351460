/* A plot's data, and the parts of it that can be chosen. */

#include <math.h>

#include "base/pt-i18n.h"
#include "render/charts/pt-plot-private.h"

/* In pixels. */
#define MARK_REACH 9.0
#define LINE_REACH 6.0

/* Beyond this many columns, the keyboard visits only those that have a point. */
#define MAX_EMPTY_STOPS 64

static const char *const measure_words[PT_N_MEASURES] = { "time", "speedup", "efficiency" };

const char *
pt_measure_to_string (PtMeasure measure)
{
  return measure_words[measure];
}

PtMeasure
pt_measure_from_string (const char *text)
{
  PtMeasure measure = 0;

  while (measure < PT_N_MEASURES && g_ascii_strcasecmp (text, measure_words[measure]) != 0)
    measure++;
  return measure;
}

static PtCurve *
copy_shown (const PtPlotData *data, const PtCurve *curve)
{
  return curve != NULL && !data->hidden ? pt_curve_copy (curve) : NULL;
}

PtPlot *
pt_plot_new (const PtPlotData *data)
{
  PtPlot *self = g_new0 (PtPlot, 1);
  guint n_frozen = data->hidden ? 0 : data->n_frozen;
  PtPlotMark *attempts = g_memdup2 (data->attempts, data->n_attempts * sizeof *attempts);
  const PtFrozenCurve **frozen = g_new (const PtFrozenCurve *, n_frozen);

  for (guint i = 0; i < data->n_attempts; i++)
    attempts[i].name = g_strdup (attempts[i].name);
  for (guint i = 0; i < n_frozen; i++)
    frozen[i] = pt_frozen_curve_copy (data->frozen[i]);

  self->data = *data;
  self->data.graph = pt_graph_ref (data->graph);
  self->data.curve = copy_shown (data, data->curve);
  self->data.unpinned = copy_shown (data, data->unpinned);
  self->data.current.name = g_strdup (data->current.name);
  self->data.attempts = attempts;
  self->data.frozen = frozen;
  self->data.n_frozen = n_frozen;
  self->data.probes = g_memdup2 (data->probes, data->n_probes * sizeof *data->probes);

  self->empty = pt_curve_new ();
  self->curve = self->data.curve != NULL ? self->data.curve : self->empty;
  self->unpinned = self->data.unpinned != NULL ? self->data.unpinned : self->empty;
  pt_plot_choose_axes (self);
  return self;
}

void
pt_plot_free (PtPlot *self)
{
  PtPlotData *data = &self->data;

  for (guint i = 0; i < data->n_attempts; i++)
    g_free ((char *) data->attempts[i].name);
  for (guint i = 0; i < data->n_frozen; i++)
    pt_frozen_curve_free ((PtFrozenCurve *) data->frozen[i]);
  g_free ((gpointer) data->attempts);
  g_free ((gpointer) data->frozen);
  g_free ((gpointer) data->probes);
  g_free ((char *) data->current.name);
  if (data->curve != NULL)
    pt_curve_free ((PtCurve *) data->curve);
  if (data->unpinned != NULL)
    pt_curve_free ((PtCurve *) data->unpinned);
  pt_graph_unref ((PtGraph *) data->graph);
  pt_curve_free (self->empty);
  g_free (self);
}

const PtPlotData *
pt_plot_get_data (const PtPlot *self)
{
  return &self->data;
}

gboolean
pt_plot_can_move_limit (const PtPlot *self)
{
  return self->data.limit >= 0 && self->data.is_limit_movable &&
         self->data.measure != PT_MEASURE_EFFICIENCY;
}

const PtCurvePoint *
pt_plot_get_answer (const PtPlot *self)
{
  if (self->data.answer > 0)
    return pt_curve_find (self->curve, self->data.answer);
  return pt_curve_find_within (self->curve, self->data.limit);
}

static guint
get_column (const PtPlot *self, const PtChartPart *stop)
{
  return stop->kind == PT_PLOT_ATTEMPT ? self->data.attempts[stop->index].n_groups : stop->index;
}

static int
compare_stops (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return (int) get_column (user_data, a) - (int) get_column (user_data, b);
}

static void
add_stop (const PtPlot *self, GArray *stops, PtChartPart stop)
{
  if (pt_plot_shows (self, get_column (self, &stop)))
    g_array_append_val (stops, stop);
}

static GArray *
list_stops (gconstpointer data)
{
  const PtPlot *self = data;
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (PtChartPart));
  guint last = MIN ((guint) self->x.high, pt_machine_get_most_groups (self->data.graph));

  for (guint i = 0; i < self->curve->points->len; i++)
    add_stop (self, stops,
              (PtChartPart){ PT_PLOT_NP, pt_curve_get_point (self->curve, i)->n_groups });
  if (!self->data.hidden && !self->x.is_logarithmic &&
      self->x.high - self->x.low <= MAX_EMPTY_STOPS)
    for (guint n_groups = (guint) self->x.low; n_groups <= last; n_groups++)
      if (pt_curve_find (self->curve, n_groups) == NULL)
        add_stop (self, stops, (PtChartPart){ PT_PLOT_NP, n_groups });
  for (guint i = 0; i < self->data.n_attempts; i++)
    add_stop (self, stops, (PtChartPart){ PT_PLOT_ATTEMPT, i });

  /* The sort is stable, so a point comes before the attempts at its np. */
  g_array_sort_with_data (stops, compare_stops, (gpointer) self);
  return stops;
}

static PtChartPart
find_mark (const PtPlotFrame *frame, PtPoint at)
{
  g_autoptr (GArray) stops = list_stops (frame->plot);
  double least = MARK_REACH * frame->style->scale;
  PtChartPart found = PT_NO_PART;

  for (guint i = 0; i < stops->len; i++)
    {
      PtChartPart stop = g_array_index (stops, PtChartPart, i);
      PtPoint centre = pt_plot_frame_locate (frame, stop);
      double distance = hypot (centre.x - at.x, centre.y - at.y);

      if (pt_plot_has_mark (frame->plot, stop) && distance <= least)
        {
          least = distance;
          found = stop;
        }
    }
  return found;
}

static PtChartPart
find_column (const PtPlotFrame *frame, double x)
{
  const PtPlot *plot = frame->plot;
  guint n_groups = (guint) CLAMP (round (pt_plot_frame_get_np (frame, x)), ceil (plot->x.low),
                                  floor (plot->x.high));
  double least = LINE_REACH;

  /* Where columns are narrower than a pointer can aim, a sampled point near by is what is meant. */
  for (guint i = 0; i < plot->curve->points->len; i++)
    {
      guint sampled = pt_curve_get_point (plot->curve, i)->n_groups;
      double distance = fabs (pt_plot_frame_get_x (frame, sampled) - x);

      if (distance < least && pt_plot_shows (plot, sampled))
        {
          least = distance;
          n_groups = sampled;
        }
    }

  if (plot->data.hidden || n_groups > pt_machine_get_most_groups (plot->data.graph))
    return PT_NO_PART;
  return (PtChartPart){ PT_PLOT_NP, n_groups };
}

/* A line that cannot be moved can be pointed at only by its label. */
static gboolean
is_on_limit (const PtPlotFrame *frame, PtPoint point)
{
  PtPoint end = pt_plot_frame_locate (frame, (PtChartPart){ PT_PLOT_LIMIT });
  double reach = LINE_REACH * frame->style->scale;

  if (frame->plot->data.limit < 0)
    return FALSE;
  if (point.x > end.x)
    return fabs (point.y - end.y) <= 2 * reach;
  return pt_plot_can_move_limit (frame->plot) && fabs (point.y - end.y) <= reach;
}

static PtChartPart
find_part (gconstpointer data, const PtStyle *style, PtRect box, PtPoint point)
{
  const PtPlot *self = data;
  PtPlotFrame frame = pt_plot_frame_make (self, style, box);
  PtChartPart part = find_mark (&frame, point);

  if (part.kind != 0 || !pt_rect_contains (box, point))
    return part;
  if (point.x >= frame.inner.x && is_on_limit (&frame, point))
    return (PtChartPart){ PT_PLOT_LIMIT, pt_plot_can_move_limit (self) };
  if (point.y < frame.inner.y || point.x < frame.inner.x ||
      point.x > frame.inner.x + frame.inner.width)
    return (PtChartPart){ PT_PLOT_LEGEND, 0 };
  return find_column (&frame, point.x);
}

static const char *
get_cursor (PtChartPart part)
{
  if (part.kind == PT_PLOT_LIMIT)
    return part.index ? "ns-resize" : NULL;
  return part.kind == PT_PLOT_LEGEND ? NULL : "pointer";
}

/* Points and attempts have a card, which the keyboard brings up too. */
static char *
dup_tooltip (gconstpointer data, PtChartPart part)
{
  if (part.kind == PT_PLOT_LIMIT || part.kind == PT_PLOT_LEGEND)
    return pt_plot_dup_description (data, part);
  return NULL;
}

const PtChart pt_chart_plot = {
  .title = N_ ("Curve"),
  .min_width = 200,
  .min_height = 120,
  .draw = pt_plot_draw,
  .draw_highlight = pt_plot_draw_highlight,
  .hit = find_part,
  .list_stops = list_stops,
  .get_cursor = get_cursor,
  .dup_description = pt_plot_dup_description,
  .dup_tooltip = dup_tooltip,
};
