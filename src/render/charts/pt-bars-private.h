/* What the files that make up the load bars share. */

#pragma once

#include "model/machine/pt-machine.h"
#include "render/charts/pt-bars.h"

G_BEGIN_DECLS

/* A bar or, on a machine, the heading of the ranks that have one host and one speed. */
typedef struct
{
  guint32 group; /* For a heading, the first of its ranks. */
  gboolean is_heading;
  gboolean begins_site; /* A heading, whose site is not that of the row above. */
  guint n_folded;       /* A heading's idle ranks that have no row. */
} PtBarsRow;

/* The blocks of group g are first_block[g] up to first_block[g + 1]: its vertices, then its arcs
 * and start-ups. */
typedef struct
{
  PtChartPart part;
  gint64 start, length; /* In ticks. */
} PtBarsBlock;

/* The bars at one size and style. Lengths are in pixels, and horizontal ones are from the left of
 * a column. */
typedef struct
{
  const PtBars *bars;
  const PtStyle *style;
  PtPoint origin;
  double legend_height;
  double top; /* Of the first row. */
  double pitch;
  guint n_rows; /* In a column. */
  double column_width, column_pitch;
  double padding;
  double swatch_width;
  double bar_left, bar_width;
  double value_right;
  gboolean has_levels; /* Messages take the colours of their levels. */
  double longest;      /* The ticks that fill a bar. */
} PtBarsLayout;

PtBarsLayout pt_bars_layout_make (const PtBars *bars, const PtStyle *style, PtRect box);

/* Returns: row number @index. */
PtRect pt_bars_layout_get_row (const PtBarsLayout *self, guint index);

/* Returns: the stretch of the bar in @row that is @length ticks long, from @start. */
PtRect pt_bars_layout_get_span (const PtBarsLayout *self, PtRect row, gint64 start, gint64 length);

/* Finds the blocks of @group that are wide enough to show: those of its vertices if @kind is
 * PT_BARS_VERTEX, and of its arcs and start-ups if it is PT_BARS_ARC. They show all or none.
 *
 * Returns: how many there are, from @first on. */
guint pt_bars_layout_get_blocks (const PtBarsLayout *self,
                                 guint group,
                                 PtBarsPart kind,
                                 const PtBarsBlock **first);

static inline const PtBarsRow *
pt_bars_get_row (const PtBars *self, guint index)
{
  return &g_array_index (self->rows, PtBarsRow, index);
}

/* Fills in @blocks and @first_block. */
void pt_bars_list_blocks (PtBars *self);

/* Returns: the level of the link that an arc's or a start-up's block is paid for. */
guint pt_bars_get_level (const PtBars *self, guint group, PtChartPart part);

/* Returns: (transfer full): the text of a heading. */
char *pt_bars_dup_heading (const PtBars *self, const PtBarsRow *row);

/* Returns: the height of the legend, which it draws in @box unless @cr is NULL. */
double pt_bars_draw_legend (const PtBars *self, cairo_t *cr, const PtStyle *style, PtRect box);
void pt_bars_draw_bottleneck_sign (cairo_t *cr, const PtStyle *style, PtPoint centre);

/* Returns: the limit in ticks, which need not be whole, or -1. */
double pt_bars_get_limit (const PtBars *self);

/* The functions of pt_chart_bars. */
double pt_bars_get_height (gconstpointer data, const PtStyle *style, double width);
PtChartPart pt_bars_hit (gconstpointer data, const PtStyle *style, PtRect box, PtPoint point);
PtRect pt_bars_locate (gconstpointer data, const PtStyle *style, PtRect box, PtChartPart part);
char *pt_bars_dup_description (gconstpointer data, PtChartPart part);
void pt_bars_draw (gconstpointer data, cairo_t *cr, const PtStyle *style, PtRect box);
void pt_bars_draw_highlight (gconstpointer data,
                             cairo_t *cr,
                             const PtStyle *style,
                             PtRect box,
                             PtChartPart part,
                             PtHighlight highlight);

G_END_DECLS
