#include "teach/steps/pt-frame-pictures.h"

#include "base/pt-i18n.h"
#include "render/pt-figure.h"

/* In pixels. */
#define WIDTH 736.0
#define GRAPH_HEIGHT 552.0

typedef struct
{
  PtFrame *frame;
  PtDiagram *diagram;
  PtRect view;
} StepPicture;

static void
step_free (gpointer data)
{
  StepPicture *self = data;

  pt_frame_unref (self->frame);
  pt_diagram_unref (self->diagram);
  g_free (self);
}

static void
draw_graph (cairo_t *cr, const PtStyle *style, double width, double height, gpointer user_data)
{
  const StepPicture *self = user_data;
  PtViewport viewport = pt_figure_fit (self->diagram, style, self->view, width, height);

  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  pt_diagram_draw (self->diagram, cr, style, &viewport);
  pt_frame_draw_overlay (self->frame, cr, style, &viewport);
}

static PtPicture *
make_graph_picture (const PtFrame *frame, const PtDiagram *diagram, PtRect view)
{
  StepPicture step = { pt_frame_ref (frame), pt_diagram_ref (diagram), view };

  return pt_picture_new (_ ("Graph"), WIDTH, GRAPH_HEIGHT, draw_graph,
                         g_memdup2 (&step, sizeof step), step_free);
}

static void
add_figure (GPtrArray *pictures, PtFigure figure, const PtFigureData *data)
{
  PtPicture *picture = pt_figure_new (figure, data);

  if (picture != NULL)
    g_ptr_array_add (pictures, picture);
}

GPtrArray *
pt_frame_list_pictures (const PtFrame *frame,
                        const PtDiagram *diagram,
                        PtRect view,
                        double target,
                        const PtPlotData *plot)
{
  GPtrArray *pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_picture_unref);
  PtFigureData data = {
    .diagram = *pt_diagram_get_data (diagram),
    .plot = plot != NULL ? *plot : (PtPlotData){ .limit = frame->limit, .target = target },
  };

  g_ptr_array_add (pictures, make_graph_picture (frame, diagram, (PtRect){ 0 }));
  if (view.width > 0)
    pt_picture_set_zoomed (pictures->pdata[0], make_graph_picture (frame, diagram, view));
  if (frame->loads != NULL)
    add_figure (pictures, PT_FIGURE_BARS, &data);
  add_figure (pictures, PT_FIGURE_CURVE, &data);
  if (frame->tally != NULL)
    g_ptr_array_add (pictures, pt_chart_dup_picture (&pt_chart_tally, pt_tally_ref (frame->tally),
                                                     (GDestroyNotify) pt_tally_unref));
  return pictures;
}
