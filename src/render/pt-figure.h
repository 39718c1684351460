/* The pictures of a partition, for slides and papers. */

#pragma once

#include "model/pt-loads.h"
#include "render/charts/pt-plot.h"
#include "render/graph/pt-diagram.h"
#include "render/pt-picture.h"

G_BEGIN_DECLS

typedef enum
{
  PT_FIGURE_SHEET,      /* A slide of the graph, the bars and the curve. */
  PT_FIGURE_SLIDE,      /* A slide of the graph and its spy plot. */
  PT_FIGURE_GRAPH,      /* Also as TikZ. */
  PT_FIGURE_SPY,        /* Also as TikZ and CSV. */
  PT_FIGURE_PROCESSORS, /* Also as TikZ and CSV. */
  PT_FIGURE_BARS,       /* Also as CSV. */
  PT_FIGURE_CURVE,      /* Also as CSV. */
  PT_N_FIGURES,
} PtFigure;

typedef struct
{
  const char *title; /* Heads the slides. May be NULL. */
  PtDiagramData diagram;
  PtPlotData plot;    /* Of the same graph. Its limit is that of the bars too. */
  const double *cost; /* What the edges are scaled by, to be stated unless it is 1. May be NULL. */

  /* What the user has zoomed to, in world units or in columns and rows; or zeros. */
  PtRect view, spy_view, processors_view;
  gboolean is_spy_unordered;  /* Its rows are in the graph's order, and not by group. */
  gboolean withholds_entries; /* No CSV may give the graph in a form that can be read back. */
  PtFigure on_screen;
  gboolean omits_note; /* Another figure beside it states the machine and the cost. */
} PtFigureData;

/* Copies or references all of @data, in O(n + m). The rest of the work is done by each drawing. The
 * picture shows the whole, and has a zoomed one if @data has a view or a range for it.
 *
 * Returns: (transfer full) (nullable): the picture, or NULL if it would be empty: bars or
 * processors with no partition, or a curve with neither points nor attempts. */
PtPicture *pt_figure_new (PtFigure figure, const PtFigureData *data);

/* Returns: (transfer full): the PtPicture of each figure that is not empty. */
GPtrArray *pt_figure_list (const PtFigureData *data);

/* Returns: a viewport of the given size that shows @view, or all of @diagram if that is zeros. */
PtViewport pt_figure_fit (const PtDiagram *diagram,
                          const PtStyle *style,
                          PtRect view,
                          double width,
                          double height);

/* Draws that inside @box and, beside a part of a graded mesh, the whole as an inset. */
void pt_figure_draw_graph_on_slide (const PtDiagram *diagram,
                                    cairo_t *cr,
                                    const PtStyle *style,
                                    PtRect box,
                                    PtRect view);

/* Returns: the view of pt_diagram_find_core(), or zeros. O(n + m). */
PtRect pt_figure_find_core (const PtDiagramData *data);

/* States the @machine, unless it is NULL, and the @cost of messages, unless it is 1, above and to
 * the left of @corner. */
void pt_figure_draw_cost (const PtTopology *machine,
                          double cost,
                          cairo_t *cr,
                          const PtStyle *style,
                          PtPoint corner);

/* Returns: (transfer full): a line with the np, cut and speedup of @loads. */
char *pt_figure_dup_score (const PtGraph *graph, const PtLoads *loads);

/* Returns: the untranslated word for @figure that scripts rely on. */
const char *pt_figure_to_string (PtFigure figure);

G_END_DECLS
