/* What the files that make up a plot share. */

#pragma once

#include "model/machine/pt-machine.h"
#include "render/charts/pt-plot.h"
#include "render/pt-labels.h"

G_BEGIN_DECLS

/* Over a range of np wider than this ratio, the curve would be squeezed into one corner of linear
 * axes. */
#define PT_PLOT_MAX_LINEAR_RATIO 32

typedef struct
{
  double low, high;
  gboolean is_logarithmic;
} PtPlotAxis;

struct _PtPlot
{
  PtPlotData data; /* With no curves if it is hidden. */

  /* Those of @data, or an empty one where it has none. */
  const PtCurve *curve;
  const PtCurve *unpinned;
  PtCurve *empty;

  PtPlotAxis x; /* Of np. */
  PtPlotAxis y; /* Of the measure; a time is in the unit of the weights. */
};

/* A plot at one size and style. */
typedef struct
{
  const PtPlot *plot;
  const PtStyle *style;
  PtRect box;   /* All of the picture. */
  PtRect inner; /* Between the axes. */
  const char *np_title;
} PtPlotFrame;

/* The signs of partitions. */
typedef enum
{
  PT_SIGN_ANSWER,
  PT_SIGN_CURRENT,
  PT_SIGN_ATTEMPT,
  PT_SIGN_MISS,
} PtPlotSign;

/* In pixels, at a scale of 1. */
#define PT_PLOT_POINT_RADIUS 4.5
#define PT_PLOT_RING_RADIUS 12.5
#define PT_PLOT_CURRENT_RADIUS 8.5
#define PT_PLOT_ATTEMPT_RADIUS 5.0

/* pt-plot-scale.c */

/* Sets the axes of a plot that has all else. */
void pt_plot_choose_axes (PtPlot *self);

/* Returns: the measure of a finish time @tk on processors whose @ideal speedup is given, where one
 * of speed 1 takes @serial. */
double pt_plot_measure (const PtPlot *self, double ideal, double serial, double tk);

/* Returns: the measure of @n_groups with no messages and no waiting. */
double pt_plot_measure_ideal (const PtPlot *self, double n_groups);

/* Returns: the measure of @ticks of the plot's own graph. */
double pt_plot_measure_ticks (const PtPlot *self, double n_groups, gint64 ticks);

/* Returns: the measure at which @n_groups just reach the target. */
double pt_plot_measure_limit (const PtPlot *self, double n_groups);

double pt_plot_get_target (const PtPlot *self);

PtPlotFrame pt_plot_frame_make (const PtPlot *plot, const PtStyle *style, PtRect box);

/* What is off an axis lies outside the frame. */
double pt_plot_frame_get_x (const PtPlotFrame *self, double n_groups);
double pt_plot_frame_get_y (const PtPlotFrame *self, double value);
double pt_plot_frame_get_np (const PtPlotFrame *self, double x);
PtPoint pt_plot_frame_place (const PtPlotFrame *self, guint n_groups, gint64 tk);
PtPoint pt_plot_frame_locate (const PtPlotFrame *self, PtChartPart part);

/* pt-plot.c */

/* Returns: (nullable): the point that is ringed. */
const PtCurvePoint *pt_plot_get_answer (const PtPlot *self);

/* pt-plot-words.c */

/* Returns: a value on the vertical axis: "18", "2×" or "50%". */
PtText pt_plot_show_value (const PtPlot *self, double value);

/* The same for a partition's, which is rounded as it is everywhere else. */
PtText pt_plot_show_mark (const PtPlot *self, guint n_groups, gint64 tk);

/* Returns: (transfer full): "limit 18" or "target 2×"; if @is_widest, as wide as it can get. */
char *pt_plot_dup_limit_text (const PtPlot *self, gboolean is_widest);

const char *pt_plot_get_title (const PtPlot *self);
char *pt_plot_dup_description (gconstpointer data, PtChartPart part);

/* pt-plot-signs.c */

void pt_plot_draw_sign (cairo_t *cr, const PtStyle *style, PtPoint at, PtPlotSign sign);
void pt_plot_draw_disc (cairo_t *cr,
                        const PtStyle *style,
                        PtPoint at,
                        double size,
                        PtColor fill,
                        PtColor line);
void pt_plot_stroke_dotted (cairo_t *cr, const PtStyle *style, PtColor color);
void pt_plot_stroke_dashed (cairo_t *cr, const PtStyle *style);
PtColor pt_plot_get_grey (const PtStyle *style);

/* Draws the title of the vertical axis, and the legend. */
void pt_plot_draw_heading (const PtPlotFrame *frame, cairo_t *cr);

/* pt-plot-axes.c */

/* Draws the grid, the axes and their numbers. */
void pt_plot_draw_axes (const PtPlotFrame *frame, cairo_t *cr);

/* Draws the limit line with its label and, unless @is_lit, shades the side that reaches it. */
void pt_plot_draw_limit (const PtPlotFrame *frame, cairo_t *cr, gboolean is_lit);

/* pt-plot-marks.c */

void pt_plot_draw_frozen (const PtPlotFrame *frame, cairo_t *cr, PtLabels *labels, guint index);
void pt_plot_draw_marks (const PtPlotFrame *frame, cairo_t *cr, PtLabels *labels);

/* pt-plot-draw.c */

void pt_plot_draw (gconstpointer data, cairo_t *cr, const PtStyle *style, PtRect box);
void pt_plot_draw_highlight (gconstpointer data,
                             cairo_t *cr,
                             const PtStyle *style,
                             PtRect box,
                             PtChartPart part,
                             PtHighlight highlight);

/* Returns: the size of the small text on the axes. */
static inline double
pt_plot_get_small_size (const PtStyle *style)
{
  return 0.86 * style->text_size;
}

static inline gboolean
pt_plot_misses (const PtPlot *self, gint64 tk)
{
  return self->data.limit >= 0 && tk > self->data.limit;
}

static inline gboolean
pt_plot_shows (const PtPlot *self, double n_groups)
{
  return n_groups >= self->x.low - 1e-6 && n_groups <= self->x.high + 1e-6;
}

/* An np without a point has only its column. */
static inline gboolean
pt_plot_has_mark (const PtPlot *self, PtChartPart part)
{
  return part.kind != PT_PLOT_NP || pt_curve_find (self->curve, part.index) != NULL;
}

G_END_DECLS
