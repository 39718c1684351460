/* With a brush in hand, a click or a sweep paints vertices into its group. */

#include <math.h>

#include "app/partition/canvas/pt-canvas-private.h"

/* In pixels. A fast sweep comes as few events, so the way between them is sampled. */
#define SAMPLE_STEP 3

static void
brush_update (PtCanvas *canvas)
{
  PtPoint from = pt_graph_view_to_screen (canvas->view, canvas->drag.previous);
  PtPoint to = pt_graph_view_to_screen (canvas->view, canvas->drag.now);
  guint n_steps = (guint) MIN (hypot (to.x - from.x, to.y - from.y) / SAMPLE_STEP, 1000) + 1;
  PtSelection swept;

  pt_selection_init (&swept);
  for (guint i = 1; i <= n_steps; i++)
    {
      double share = (double) i / n_steps;
      PtHit hit = pt_graph_view_hit (canvas->view, (PtPoint){ from.x + (to.x - from.x) * share,
                                                              from.y + (to.y - from.y) * share });

      if (pt_hit_is_vertex (hit))
        pt_selection_change (&swept, PT_SELECT_ADD, &hit.vertex, 1);
    }
  pt_canvas_assign (canvas, pt_selection_get_vertices (&swept), swept.vertices->len, canvas->brush);
  pt_selection_clear (&swept);
}

static void
brush_draw (PtCanvas *canvas, cairo_t *cr)
{
  const PtStyle *style = pt_graph_view_get_style (canvas->view);
  double size = 22 * style->scale;

  pt_draw_swatch (cr, style, (PtRect){ canvas->pointer.x + 10, canvas->pointer.y + 10, size, size },
                  pt_workspace_get_graph (canvas->workspace)->machine, canvas->brush);
}

const PtTool pt_brush_tool = {
  .eager = TRUE,
  .edits = TRUE,
  .begin = brush_update,
  .update = brush_update,
  .draw = brush_draw,
};
