/* How each figure is drawn, and written as text. */

#include <math.h>

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-tables.h"
#include "render/graph/pt-tikz.h"
#include "render/matrix/pt-matrix-draw.h"
#include "render/matrix/pt-matrix-text.h"
#include "render/processors/pt-processors.h"
#include "render/pt-figure-private.h"
#include "render/pt-inset.h"
#include "render/pt-levels.h"

/* In pixels. */
#define MARGIN 16.0
#define BARS_WIDTH 440.0
#define SHEET_WIDTH 1120.0
#define SHEET_HEIGHT 630.0
#define PLAIN_WIDTH 736.0
#define SLIDE_TEXT_SIZE 17.0
#define SLIDE_SUMMARY_SIZE 22.0

#define MAX_ROWS 25

static const PtGraph *
get_graph (const PtFigureParts *self)
{
  return pt_diagram_get_data (self->diagram)->graph;
}

static PtBars
make_bars (const PtFigureParts *self, guint n_columns)
{
  PtBars bars = *self->bars;

  bars.n_columns = n_columns;
  return bars;
}

/* Draws the bars as large as fits @box, in however many columns makes them largest.
 *
 * Returns: the height taken. */
static double
draw_bars_in (const PtFigureParts *self, cairo_t *cr, const PtStyle *style, PtRect box)
{
  double best_scale = 0, height;
  PtBars best = make_bars (self, 1);

  for (guint n_columns = 1; n_columns * n_columns <= pt_bars_count_rows (self->bars); n_columns++)
    {
      PtBars bars = make_bars (self, n_columns);
      double width = MAX (box.width, n_columns * 220 * style->scale);
      double scale =
          MIN (box.width / width, box.height / pt_chart_bars.get_height (&bars, style, width));

      /* Bars are best compared in one column, so another must be well worth it. */
      if (scale > 1.2 * best_scale)
        {
          best_scale = scale;
          best = bars;
        }
    }

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, best_scale, best_scale);
  pt_chart_bars.draw (&best, cr, style, (PtRect){ .width = box.width / best_scale });
  height = best_scale * pt_chart_bars.get_height (&best, style, box.width);
  cairo_restore (cr);
  return height;
}

/* Returns: (transfer full) (nullable): what must be said of the machine and the cost of messages.
 */
static char *
dup_cost_note (const PtTopology *machine, double cost)
{
  g_autofree char *where = machine != NULL ? pt_machine_dup_note (machine) : NULL;
  g_autofree char *scaled = NULL;

  if (cost == 1)
    return g_steal_pointer (&where);
  scaled = g_strdup_printf (_ ("Message times are scaled ×%s"), pt_number_show (cost).text);
  return g_strjoin (" · ", scaled, where, NULL);
}

void
pt_figure_draw_cost (const PtTopology *machine,
                     double cost,
                     cairo_t *cr,
                     const PtStyle *style,
                     PtPoint corner)
{
  g_autofree char *note = dup_cost_note (machine, cost);
  PtTextFormat format = { .size = 0.86 * style->text_size,
                          .anchor = PT_ANCHOR_RIGHT | PT_ANCHOR_BOTTOM,
                          .color = style->dim,
                          .max_width = corner.x - MARGIN };

  if (note != NULL)
    pt_draw_text (cr, style, (PtPoint){ corner.x - MARGIN / 2, corner.y }, note, &format);
}

static void
draw_cost (const PtFigureParts *self, cairo_t *cr, const PtStyle *style, PtPoint corner)
{
  if (!self->omits_note)
    pt_figure_draw_cost (get_graph (self)->machine, self->cost, cr, style, corner);
}

PtViewport
pt_figure_fit (const PtDiagram *diagram,
               const PtStyle *style,
               PtRect view,
               double width,
               double height)
{
  PtPoint centre = pt_rect_get_centre (view);
  double zoom;

  if (view.width == 0)
    return pt_diagram_fit (diagram, style, width, height);
  zoom = MIN (width / view.width, height / view.height);
  return (PtViewport){
    zoom, { width / 2 - zoom * centre.x, height / 2 - zoom * centre.y }, width, height
  };
}

/* Draws @view of @diagram inside @box. */
static void
draw_graph_in (const PtDiagram *diagram, cairo_t *cr, const PtStyle *style, PtRect box, PtRect view)
{
  PtViewport viewport = pt_figure_fit (diagram, style, view, box.width, box.height);

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  if (view.width > 0)
    {
      cairo_rectangle (cr, 0, 0, box.width, box.height);
      cairo_clip (cr);
    }
  pt_diagram_draw (diagram, cr, style, &viewport);
  cairo_restore (cr);
}

void
pt_figure_draw_graph_on_slide (const PtDiagram *diagram,
                               cairo_t *cr,
                               const PtStyle *style,
                               PtRect box,
                               PtRect view)
{
  PtViewport viewport = pt_figure_fit (diagram, style, view, box.width, box.height);
  PtRect core;

  if (view.width > 0 && pt_diagram_find_core (diagram, &core))
    pt_inset_draw (diagram, cr, style, box, &viewport);
  else
    draw_graph_in (diagram, cr, style, box, view);
}

PtRect
pt_figure_find_core (const PtDiagramData *data)
{
  g_autoptr (PtDiagram) diagram = pt_diagram_new (data, NULL);
  PtRect core;

  return pt_diagram_find_core (diagram, &core) ? core : (PtRect){ 0 };
}

static void
draw_graph (cairo_t *cr, const PtStyle *style, double width, double height, gpointer user_data)
{
  const PtFigureParts *self = user_data;

  draw_graph_in (self->diagram, cr, style, (PtRect){ 0, 0, width, height }, self->view);
  draw_cost (self, cr, style, (PtPoint){ width, height });
}

static PtMatrix *
make_matrix (const PtFigureParts *self)
{
  return pt_matrix_new (get_graph (self), pt_diagram_get_data (self->diagram)->partition,
                        !self->is_spy_unordered);
}

static void
draw_spy_in (const PtFigureParts *self, cairo_t *cr, const PtStyle *style, PtRect box)
{
  g_autoptr (PtMatrix) matrix = make_matrix (self);

  pt_matrix_draw_fitted (matrix, cr, style, box, self->spy_view.width > 0 ? &self->spy_view : NULL);
}

static void
draw_spy (cairo_t *cr, const PtStyle *style, double width, double height, gpointer user_data)
{
  draw_spy_in (user_data, cr, style, pt_rect_grow ((PtRect){ 0, 0, width, height }, -MARGIN));
  draw_cost (user_data, cr, style, (PtPoint){ width, height });
}

static void
draw_processors (cairo_t *cr, const PtStyle *style, double width, double height, gpointer user_data)
{
  const PtFigureParts *self = user_data;
  g_autoptr (PtDiagram) diagram = pt_processors_diagram_new (pt_diagram_get_data (self->diagram));

  draw_graph_in (diagram, cr, style, pt_rect_grow ((PtRect){ 0, 0, width, height }, -MARGIN),
                 self->processors_view);
  draw_cost (self, cr, style, (PtPoint){ width, height });
}

static void
draw_bars (cairo_t *cr, const PtStyle *style, double width, double height, gpointer user_data)
{
  draw_bars_in (user_data, cr, style, pt_rect_grow ((PtRect){ 0, 0, width, height }, -MARGIN));
  draw_cost (user_data, cr, style, (PtPoint){ width, height });
}

static void
draw_curve (cairo_t *cr, const PtStyle *style, double width, double height, gpointer user_data)
{
  const PtFigureParts *self = user_data;

  pt_chart_plot.draw (self->plot, cr, style,
                      pt_rect_grow ((PtRect){ 0, 0, width, height }, -MARGIN));
  draw_cost (self, cr, style, (PtPoint){ width, height });
}

static char *
dup_summary (const PtFigureParts *self)
{
  const PtGraph *graph = get_graph (self);
  const PtLoads *loads = self->bars != NULL ? self->bars->loads : NULL;

  if (loads == NULL)
    return g_strdup_printf ("T1 = %s", pt_ticks_show (graph, graph->serial_ticks).text);
  return g_strdup_printf (ngettext ("%u processor · finish time Tk %s · total work T1 %s · speedup "
                                    "%s× · messages between processors %s",
                                    "%u processors · finish time Tk %s · total work T1 %s · "
                                    "speedup %s× · messages between processors %s",
                                    loads->n_used),
                          loads->n_used, pt_ticks_show (graph, loads->tk).text,
                          pt_ticks_show (graph, graph->serial_ticks).text,
                          pt_number_show_speedup (graph->serial_ticks, loads->tk).text,
                          pt_ticks_show (graph, loads->cut).text);
}

/* Returns: what is left under the summary. */
static PtRect
draw_summary (const PtFigureParts *self,
              cairo_t *cr,
              const PtStyle *style,
              double width,
              double height)
{
  g_autofree char *summary = dup_summary (self);
  PtTextFormat format = { .size = 1.3 * style->text_size,
                          .anchor = PT_ANCHOR_LEFT | PT_ANCHOR_TOP,
                          .max_width = width,
                          .wrap = TRUE,
                          .color = style->dim };
  double top =
      round (pt_draw_text (cr, style, (PtPoint){ 0, 0 }, summary, &format).height + MARGIN);

  return (PtRect){ 0, top, width, height - top };
}

static void
draw_sheet (cairo_t *cr, const PtStyle *style, double width, double height, gpointer user_data)
{
  const PtFigureParts *self = user_data;
  PtRect body = draw_summary (self, cr, style, width, height);
  PtRect side = { body.x + body.width - BARS_WIDTH, body.y, BARS_WIDTH, body.height };

  if (self->bars != NULL || self->plot != NULL)
    body.width -= BARS_WIDTH + MARGIN;
  pt_figure_draw_graph_on_slide (self->diagram, cr, style, body, self->view);

  if (self->bars != NULL)
    {
      double most = self->plot != NULL ? 0.46 * side.height : side.height;
      double taken = round (
          draw_bars_in (self, cr, style, (PtRect){ side.x, side.y, side.width, most }) + MARGIN);

      side.y += taken;
      side.height -= taken;
    }
  if (self->plot != NULL)
    pt_chart_plot.draw (self->plot, cr, style, side);
  draw_cost (self, cr, style, (PtPoint){ width, height + MARGIN });
}

char *
pt_figure_dup_score (const PtGraph *graph, const PtLoads *loads)
{
  return g_strdup_printf (ngettext ("%u processor · cut %s · speedup %s×",
                                    "%u processors · cut %s · speedup %s×", loads->n_used),
                          loads->n_used, pt_ticks_show (graph, loads->cut).text,
                          pt_number_show_speedup (graph->serial_ticks, loads->tk).text);
}

/* Returns: the height taken. */
static double
draw_score (const PtFigureParts *self, cairo_t *cr, const PtStyle *style, double width)
{
  const PtGraph *graph = get_graph (self);
  g_autofree char *result =
      g_strdup_printf (_ ("Finish time %s"), pt_ticks_show (graph, self->bars->loads->tk).text);
  g_autofree char *score = pt_figure_dup_score (graph, self->bars->loads);
  g_autofree char *line = g_strjoin (" · ", result, score, NULL);
  PtTextFormat format = { SLIDE_SUMMARY_SIZE, FALSE, PT_ANCHOR_LEFT | PT_ANCHOR_TOP, width, TRUE,
                          style->dim };

  return round (pt_draw_text (cr, style, (PtPoint){ 0, 0 }, line, &format).height + MARGIN);
}

static void
draw_slide (cairo_t *cr, const PtStyle *style, double width, double height, gpointer user_data)
{
  const PtFigureParts *self = user_data;
  double top = self->bars != NULL ? draw_score (self, cr, style, width) : 0;
  double side = MIN (height - top, width / 2);
  PtStyle large;

  pt_style_init (&large, style->flags, style->font, SLIDE_TEXT_SIZE);
  pt_figure_draw_graph_on_slide (self->diagram, cr, &large,
                                 (PtRect){ 0, top, width - side - MARGIN, height - top },
                                 self->view);
  draw_spy_in (self, cr, &large, (PtRect){ width - side, top, side, height - top });
  draw_cost (self, cr, style, (PtPoint){ width, height + MARGIN });
}

/* Takes over @tikz. */
static char *
add_cost_comment (const PtFigureParts *self, char *tikz)
{
  g_autofree char *note = dup_cost_note (get_graph (self)->machine, self->cost);
  g_autofree char *plain = tikz;

  return note != NULL ? g_strconcat ("% ", note, "\n", plain, NULL) : g_steal_pointer (&plain);
}

static char *
write_graph (const PtStyle *style, gpointer user_data)
{
  const PtFigureParts *self = user_data;

  return add_cost_comment (self, pt_tikz_write (self->diagram, style));
}

static char *
write_spy (const PtStyle *style, gpointer user_data)
{
  g_autoptr (PtMatrix) matrix = make_matrix (user_data);

  return pt_matrix_dup_tikz (matrix, style);
}

static char *
write_entries (const PtStyle *style, gpointer user_data)
{
  g_autoptr (PtMatrix) matrix = make_matrix (user_data);

  return pt_matrix_dup_csv (matrix);
}

static char *
write_processors (const PtStyle *style, gpointer user_data)
{
  const PtFigureParts *self = user_data;
  g_autoptr (PtDiagram) diagram = pt_processors_diagram_new (pt_diagram_get_data (self->diagram));

  return add_cost_comment (self, pt_tikz_write (diagram, style));
}

/* The matrix of the processors' graph has their loads, and the messages between each two. */
static char *
write_traffic (const PtStyle *style, gpointer user_data)
{
  const PtFigureParts *self = user_data;
  g_autoptr (PtDiagram) diagram = pt_processors_diagram_new (pt_diagram_get_data (self->diagram));
  const PtDiagramData *data = pt_diagram_get_data (diagram);
  g_autoptr (PtMatrix) matrix = pt_matrix_new (data->graph, data->partition, TRUE);

  return pt_matrix_dup_csv (matrix);
}

static char *
write_bars (const PtStyle *style, gpointer user_data)
{
  const PtFigureParts *self = user_data;
  g_autoptr (PtReport) report =
      pt_loads_report_new (get_graph (self), pt_diagram_get_data (self->diagram)->partition, FALSE);

  return pt_report_dup_csv (report);
}

static PtReport *
report_curves (const PtFigureParts *self)
{
  const PtPlotData *data = pt_plot_get_data (self->plot);
  g_autoptr (GPtrArray) curves =
      g_ptr_array_new_with_free_func ((GDestroyNotify) pt_frozen_curve_free);

  if (data->n_frozen == 0 && self->cost == 1 && data->measure != PT_MEASURE_EFFICIENCY)
    return pt_curve_report_new (data->graph, data->curve);

  g_ptr_array_add (curves, pt_frozen_curve_new (self->title, self->cost, data->graph, data->curve));
  for (guint i = 0; i < data->n_frozen; i++)
    g_ptr_array_add (curves, pt_frozen_curve_copy (data->frozen[i]));
  return pt_curves_report_new (curves);
}

static char *
write_curve (const PtStyle *style, gpointer user_data)
{
  g_autoptr (PtReport) report = report_curves (user_data);

  return pt_report_dup_csv (report);
}

/* The picture takes the shape of the graph, and is at 100% unless that would be huge. */
static PtPoint
measure_graph (const PtFigureParts *self)
{
  PtRect bounds = pt_diagram_get_bounds (self->diagram), view = self->view;
  double zoom = MIN (1, 1400 / MAX (1, MAX (bounds.width, 1.3 * bounds.height)));
  double margin = get_graph (self)->names != NULL ? 140 : 100;

  if (view.width == 0)
    return (PtPoint){ zoom * bounds.width + margin + 30, zoom * bounds.height + margin };
  zoom = PLAIN_WIDTH / MAX (view.width, view.height);
  return (PtPoint){ zoom * view.width, zoom * view.height };
}

static PtPoint
measure_bars (const PtFigureParts *self)
{
  guint n_columns = MIN (6, (pt_bars_count_rows (self->bars) + MAX_ROWS - 1) / MAX_ROWS);
  PtBars bars = make_bars (self, n_columns);
  double width = n_columns == 1 ? BARS_WIDTH : n_columns * 0.6 * BARS_WIDTH;
  PtStyle style;

  pt_style_init (&style, PT_STYLE_PRINT, NULL, 0);
  return (PtPoint){ width + 2 * MARGIN,
                    MIN (pt_chart_bars.get_height (&bars, &style, width), 4000) + 2 * MARGIN };
}

const PtFigureKind pt_figure_kinds[PT_N_FIGURES] = {
  /* Translators: a picture of the graph, the load bars and the curve together. */
  [PT_FIGURE_SHEET] = { "sheet", N_ ("Sheet"), draw_sheet, { SHEET_WIDTH, SHEET_HEIGHT } },
  [PT_FIGURE_SLIDE] = { "slide",
                        N_ ("Graph and spy plot"),
                        draw_slide,
                        { PT_SLIDE_WIDTH, PT_SLIDE_HEIGHT } },
  [PT_FIGURE_GRAPH] = { "graph",
                        N_ ("Graph"),
                        draw_graph,
                        { 0 },
                        write_graph,
                        NULL,
                        measure_graph },
  [PT_FIGURE_SPY] = { "spy", N_ ("Spy plot"), draw_spy, { 560, 580 }, write_spy, write_entries },
  [PT_FIGURE_PROCESSORS] = { "processors",
                             N_ ("Processors"),
                             draw_processors,
                             { PLAIN_WIDTH, 552 },
                             write_processors,
                             write_traffic },
  [PT_FIGURE_BARS] = { "bars", N_ ("Load bars"), draw_bars, { 0 }, NULL, write_bars, measure_bars },
  [PT_FIGURE_CURVE] = { "curve",
                        N_ ("Curve"),
                        draw_curve,
                        { PLAIN_WIDTH, 414 },
                        NULL,
                        write_curve },
};
