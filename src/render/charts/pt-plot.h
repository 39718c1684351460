/* The picture of finish time, speedup or efficiency against np. Over a wide range of np the axes
 * are logarithmic. */

#pragma once

#include "model/analysis/pt-frozen-curve.h"
#include "render/charts/pt-chart.h"

G_BEGIN_DECLS

typedef enum
{
  PT_MEASURE_TIME,       /* Tk */
  PT_MEASURE_SPEEDUP,    /* T1 / Tk */
  PT_MEASURE_EFFICIENCY, /* T1 / (np Tk) */
  PT_N_MEASURES,
} PtMeasure;

/* The np at either end of the axis. Zeros stand for all that there is to show. */
typedef struct
{
  double first, last;
} PtPlotRange;

/* A partition that somebody made. */
typedef struct
{
  guint n_groups;
  gint64 tk;
  const char *name; /* May be NULL. */
} PtPlotMark;

/* All but @graph and @limit may be left 0. Times are in the ticks of @graph. */
typedef struct
{
  const PtGraph *graph;
  gint64 limit; /* -1 for none. */
  const PtCurve *curve;
  const PtCurve *unpinned; /* Drawn in grey behind @curve. */
  gboolean hidden;         /* Leaves out every curve. */
  guint answer;            /* The np to ring, or 0 for the first within @limit. */
  double target;           /* The speedup that @limit comes from, or 0 for T1 / @limit. */
  gboolean is_limit_movable;

  PtMeasure measure;
  PtPlotRange range;
  guint max_groups; /* Without a @range, the np axis reaches at least this far. */

  PtPlotMark current; /* The partition on the canvas, unless its n_groups is 0. */
  const PtPlotMark *attempts;
  guint n_attempts;
  const PtFrozenCurve *const *frozen;
  guint n_frozen;

  /* For a binary search: the np still in question, and those tried, in order. */
  guint interval_low, interval_high;
  const guint *probes;
  guint n_probes;
} PtPlotData;

typedef enum
{
  PT_PLOT_NP = 1, /* The column of the np in its index, with its point if it has one. */
  PT_PLOT_ATTEMPT,
  PT_PLOT_LIMIT, /* Its index is 1 if it can be moved, and otherwise 0. */
  PT_PLOT_LEGEND,
} PtPlotPart;

/* Of a PtPlot. */
extern const PtChart pt_chart_plot;

typedef struct _PtPlot PtPlot;

/* Copies or references all of @data. */
PtPlot *pt_plot_new (const PtPlotData *data);
void pt_plot_free (PtPlot *self);

const PtPlotData *pt_plot_get_data (const PtPlot *self);
gboolean pt_plot_can_move_limit (const PtPlot *self);

/* Returns: where @part is drawn. */
PtPoint pt_plot_locate (const PtPlot *self, const PtStyle *style, PtRect box, PtChartPart part);

/* Returns: the speedup, at least 1 and in hundredths, whose limit line is at the height @y. */
double pt_plot_get_speedup_at (const PtPlot *self, const PtStyle *style, PtRect box, double y);

/* Returns: the range that matters: round the answer, and narrow enough for the limit to be read.
 *   That is the @previous one, which may be zeros, while it still serves, so that the axis holds
 * still. */
PtPlotRange pt_plot_choose_range (const PtPlotData *data, PtPlotRange previous);

/* Returns: the range on show, which has no zeros. */
PtPlotRange pt_plot_get_range (const PtPlot *self);

/* Returns: the range that is @factor times as narrow, and has at @to_x the np that is now at
 *   @from_x, as nearly as the ends of the axis allow. */
PtPlotRange pt_plot_move_range (const PtPlot *self,
                                const PtStyle *style,
                                PtRect box,
                                double from_x,
                                double to_x,
                                double factor);

/* Returns: the untranslated word for @measure that scripts and settings rely on. */
const char *pt_measure_to_string (PtMeasure measure);

/* Returns: the measure that has the word @text, or PT_N_MEASURES. */
PtMeasure pt_measure_from_string (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtPlot, pt_plot_free)

G_END_DECLS
