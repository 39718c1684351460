/* A weight that all the vertices or all the edges of a large graph share is written once, under
 * the picture, and not on each of them. */

#include "base/pt-i18n.h"
#include "render/graph/paint/pt-painter.h"

/* In pixels. */
#define LEAST_TEXT_SIZE 9.0

static char *
dup_text (const PtDiagram *self)
{
  const PtGraph *graph = self->data.graph;
  gboolean tasks = !pt_diagram_shows_vertex_weights (self);
  gboolean messages = !pt_diagram_shows_edge_weights (self);
  PtText task = pt_number_show (graph->vertex_weight[0]);
  PtText message = pt_number_show (self->heaviest_edge);

  if (tasks && messages)
    return g_strdup_printf (_ ("Every task takes %s, and every message %s"), task.text,
                            message.text);
  return tasks ? g_strdup_printf (_ ("Every task takes %s"), task.text)
               : g_strdup_printf (_ ("Every message takes %s"), message.text);
}

double
pt_diagram_get_caption_height (const PtDiagram *self, const PtStyle *style, double zoom)
{
  PtPainter painter = pt_painter_make (self, NULL, style, &(PtViewport){ .zoom = zoom }, 0);

  if (!painter.labelled || painter.detail < PT_DETAIL_NAMES ||
      (pt_diagram_shows_vertex_weights (self) && pt_diagram_shows_edge_weights (self)))
    return 0;
  return 1.35 * style->text_size;
}

void
pt_diagram_draw_caption (const PtDiagram *self,
                         cairo_t *cr,
                         const PtStyle *style,
                         const PtViewport *viewport)
{
  PtTextFormat format = { .size = 0.92 * style->text_size,
                          .anchor = PT_ANCHOR_BOTTOM,
                          .color = style->dim };
  PtPoint foot = { viewport->width / 2, viewport->height };
  double room = MAX (viewport->width - style->text_size, 1), share;
  g_autofree char *text = NULL;

  if (pt_diagram_get_caption_height (self, style, viewport->zoom) == 0)
    return;

  /* An ellipsis would take the number, so the text shrinks first. */
  text = dup_text (self);
  share = room / pt_pill_measure (style, foot, text, &format).width;
  if (share < 1)
    format.size = MIN (format.size, MAX (0.95 * share * format.size, LEAST_TEXT_SIZE));
  format.max_width = room;
  pt_draw_pill (cr, style, foot, text, &format, style->background);
}
