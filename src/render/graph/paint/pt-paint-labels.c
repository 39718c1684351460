/* The text outside vertices. Placed in this order: notes, weights, names, processor numbers. */

#include <math.h>

#include "render/graph/paint/pt-painter.h"

/* Among at most this many edges, a label looks for a place that no other edge crosses. */
#define MAX_EDGES_AVOIDED 120

/* The widest name, in multiples of its size. */
#define MAX_NAME_WIDTH 11

/* In pixels. */
#define LEAST_NAME_SIZE 9.0

gboolean
pt_painter_is_crossed (const PtPainter *self, PtRect box, PtDiagramEdge own)
{
  if (self->edges == NULL || self->edges->len > MAX_EDGES_AVOIDED)
    return FALSE;

  for (guint i = 0; i < self->edges->len; i++)
    {
      PtDiagramEdge edge = g_array_index (self->edges, PtDiagramEdge, i);
      PtPoint line[2];

      pt_painter_locate_edge (self, edge, line);
      if ((edge.u != own.u || edge.v != own.v) && pt_clip_line (line, box))
        return TRUE;
    }
  return FALSE;
}

const PtRect *
pt_painter_choose_box (const PtPainter *self, const PtRect *boxes, guint n_boxes, PtDiagramEdge own)
{
  const PtRect *fallback = NULL;

  for (guint i = 0; i < n_boxes; i++)
    if (pt_labels_has_room (self->labels, boxes[i]))
      {
        if (!pt_painter_is_crossed (self, boxes[i], own))
          return &boxes[i];
        if (fallback == NULL)
          fallback = &boxes[i];
      }
  return fallback;
}

static PtRect
centre_on (PtRect box, double x, double y)
{
  return pt_rect_centre_on (box, (PtPoint){ x, y });
}

/* Finds room for a pill of @text below, above or beside @vertex. */
static gboolean
place_beside (const PtPainter *self,
              guint vertex,
              const char *text,
              const PtTextFormat *format,
              PtRect *box)
{
  PtPoint at = pt_painter_locate (self, vertex);
  PtRect size = pt_pill_measure (self->style, at, text, format);
  double dx = self->radius + 4 + size.width / 2, dy = self->radius + 4 + size.height / 2;
  double slant = 0.28 * self->radius;
  const PtRect boxes[] = {
    centre_on (size, at.x, at.y + dy),
    centre_on (size, at.x, at.y - dy - 0.2 * self->radius),
    centre_on (size, at.x + dx, at.y + slant),
    centre_on (size, at.x - dx, at.y + slant),
    centre_on (size, at.x + dx - 2 * slant, at.y + dy - slant / 2),
    centre_on (size, at.x - dx + 2 * slant, at.y + dy - slant / 2),
  };
  const PtRect *chosen = pt_painter_choose_box (self, boxes, G_N_ELEMENTS (boxes), PT_NO_EDGE);

  if (chosen != NULL)
    *box = *chosen;
  return chosen != NULL;
}

/* A note that touches its vertex cannot be taken for a neighbour's. It sits low on the rim: at the
 * right for a @side of 1, and at the left for -1. */
static gboolean
place_on_rim (const PtPainter *self, guint vertex, double side, PtRect *box)
{
  PtPoint at = pt_painter_locate (self, vertex);
  double beyond = MAX (1, box->width - 0.6 * self->radius);
  PtRect outer = { 0, 0, beyond, box->height };
  double y = at.y + 0.62 * self->radius + box->height / 2;

  *box = centre_on (*box, at.x + side * (0.4 * self->radius + box->width / 2), y);
  return box->width < 2.5 * box->height &&
         pt_labels_has_room (self->labels,
                             centre_on (outer, at.x + side * (self->radius + beyond / 2), y)) &&
         !pt_painter_is_crossed (self, *box, PT_NO_EDGE);
}

static void
paint_note (const PtPainter *self, guint vertex)
{
  const char *note = self->diagram->data.notes[vertex];
  double size = MAX (0.6 * self->radius, 0.8 * pt_painter_get_text_size (self));
  PtTextFormat format = { .size = size, .bold = TRUE, .max_width = MAX_NAME_WIDTH * size };
  PtRect box;

  if (note == NULL)
    return;

  box = pt_pill_measure (self->style, (PtPoint){ 0 }, note, &format);
  if (!place_on_rim (self, vertex, 1, &box) && !place_on_rim (self, vertex, -1, &box) &&
      !place_beside (self, vertex, note, &format, &box))
    return;
  pt_labels_block (self->labels, box);
  pt_draw_pill (self->cr, self->style, pt_rect_get_centre (box), note, &format, self->style->ink);
}

static void
paint_name (const PtPainter *self, guint vertex)
{
  g_autofree char *name = pt_painter_dup_name (self, vertex);
  double size = pt_painter_get_text_size (self);
  PtTextFormat format = {
    .size = size, .bold = TRUE, .max_width = MAX_NAME_WIDTH * size, .color = self->style->ink
  };
  PtRect box;

  if (pt_painter_holds_name (self, vertex))
    return;

  /* A name with no room gets smaller, and then shorter. */
  for (guint i = 0; !place_beside (self, vertex, name, &format, &box); i++)
    {
      if (i == 3)
        return;
      format.size = MAX (LEAST_NAME_SIZE, 0.82 * format.size);
      format.max_width *= i == 0 ? 0.82 : 0.55;
    }
  pt_labels_add (self->labels, PT_LABEL_NAME (vertex), box);
  pt_draw_pill (self->cr, self->style, pt_rect_get_centre (box), name, &format,
                pt_color_with_alpha (self->style->background, 0.78));
}

void
pt_paint_labels (const PtPainter *self)
{
  const PtDiagramData *data = &self->diagram->data;
  gboolean few = self->vertices->len <= 2 * PT_SMALL_GRAPH;
  gboolean notes =
      data->notes != NULL && !data->thumbnail && (self->detail >= PT_DETAIL_NAMES || few);
  gboolean names = self->detail == PT_DETAIL_FULL ||
                   (self->detail == PT_DETAIL_NAMES && !pt_diagram_is_dense (self->diagram) &&
                    (pt_diagram_is_small (self->diagram) || (few && self->diagram->long_names)));

  for (guint i = 0; notes && i < self->vertices->len; i++)
    paint_note (self, g_array_index (self->vertices, guint32, i));
  if (!self->labelled)
    return;

  pt_paint_weights (self);
  for (guint i = 0; names && i < self->vertices->len && !pt_painter_should_stop (self, i); i++)
    paint_name (self, g_array_index (self->vertices, guint32, i));
  pt_paint_numbers (self);
}
