#include "render/matrix/pt-matrix-draw.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "model/machine/pt-machine.h"
#include "render/pt-legend.h"

/* In pixels. */
#define STRIP_WIDTH 5.0  /* Of the band of colours along each heading. */
#define LEAST_BLOCK 14.0 /* Smaller blocks have no lines between them. */

/* Device pixels to a pixel, for the dots of a file. */
#define PICTURE_RESOLUTION 2.0

typedef struct
{
  const PtMatrix *matrix;
  cairo_t *cr;
  const PtStyle *style;
  const PtMatrixFrame *frame;
  double text_size; /* Or 0. */
} Drawing;

/* The heading of the rows or of the columns. Lengths along it are in screen pixels. */
typedef struct
{
  gboolean of_rows;
  PtSpan span;
  double origin, step;
  double start, end; /* Of the part in view. */
} Axis;

PtColor
pt_matrix_get_block_color (const PtStyle *style, guint group)
{
  return pt_color_mix (style->background, pt_style_get_group_color (style, group),
                       style->flags & PT_STYLE_DARK ? 0.22 : 0.16);
}

static guint32
get_group_at (const PtMatrix *matrix, guint place)
{
  return matrix->partition->group[matrix->vertex[place]];
}

/* Whole pixels keep the sides of cells sharp. */
static void
fill_box (cairo_t *cr, PtRect box, double gap, PtColor color)
{
  pt_set_color (cr, color);
  cairo_rectangle (cr, round (box.x) + gap, round (box.y) + gap,
                   round (box.x + box.width) - round (box.x) - gap,
                   round (box.y + box.height) - round (box.y) - gap);
  cairo_fill (cr);
}

static void
clip_to (cairo_t *cr, PtRect box)
{
  cairo_rectangle (cr, box.x, box.y, round (box.width), round (box.height));
  cairo_clip (cr);
}

static Axis
make_axis (const Drawing *self, gboolean of_rows, guint limit)
{
  const PtMatrixFrame *frame = self->frame;
  PtRect area = frame->area;

  if (of_rows)
    return (Axis){ TRUE,
                   pt_matrix_frame_get_rows (frame, limit),
                   frame->origin.y,
                   frame->cell.y,
                   area.y,
                   area.y + area.height };
  return (Axis){ FALSE,           pt_matrix_frame_get_columns (frame, limit),
                 frame->origin.x, frame->cell.x,
                 area.x,          area.x + area.width };
}

/* Returns: the part of @axis that is in view from @first up to @end. It reaches from @near to @far
 * outside the area. */
static PtRect
get_band (const Drawing *self, const Axis *axis, PtSpan places, double near, double far)
{
  double from = MAX (axis->origin + places.first * axis->step, axis->start);
  double to = MIN (axis->origin + places.end * axis->step, axis->end);

  if (axis->of_rows)
    return (PtRect){ self->frame->area.x - far, from, far - near, to - from };
  return (PtRect){ from, self->frame->area.y - far, to - from, far - near };
}

/* Returns: the places from @place on that have its group, or that share its pixel. */
static PtSpan
get_run (const Drawing *self, const Axis *axis, guint place)
{
  guint end = place + (guint) ceil (1 / axis->step);

  if (self->matrix->by_group)
    end = MAX (end, self->matrix->first[get_group_at (self->matrix, place) + 1]);
  return (PtSpan){ place, MIN (end, axis->span.end) };
}

static void
draw_blocks (const Drawing *self)
{
  const PtMatrix *matrix = self->matrix;
  Axis rows = make_axis (self, TRUE, matrix->graph->n_vertices);

  for (guint row = rows.span.first; row < rows.span.end; row = get_run (self, &rows, row).end)
    {
      guint32 group = get_group_at (matrix, row);
      double first = matrix->first[group], size = matrix->first[group + 1] - first;
      PtRect range = { first, first, size, size };
      /* Cairo's coordinates end at eight million. */
      PtRect box =
          pt_rect_intersect (pt_matrix_frame_locate (self->frame, range), self->frame->area);

      fill_box (self->cr, box, 0, pt_matrix_get_block_color (self->style, group));
    }
}

static PtColor
get_entry_color (const Drawing *self, PtCell cell)
{
  const PtStyle *style = self->style;
  const guint32 *group = self->matrix->partition->group;
  PtColor own = pt_style_get_group_color (style, group[cell.row]);

  if (group[cell.row] != group[cell.column])
    return style->ink;
  return self->text_size > 0 && cell.row != cell.column ? pt_color_mix (style->background, own, 0.5)
                                                        : own;
}

static void
draw_entry (const Drawing *self, guint row, guint column)
{
  PtCell cell = { self->matrix->vertex[row], self->matrix->vertex[column] };
  double weight = pt_cell_get_weight (cell, self->matrix->graph);
  PtTextFormat format = { .size = self->text_size, .bold = row == column };
  PtColor fill;
  PtRect box;

  if (weight == 0 && row != column)
    return;

  box = pt_matrix_frame_locate (self->frame, (PtRect){ column, row, 1, 1 });
  fill = get_entry_color (self, cell);
  fill_box (self->cr, box, 1, fill);
  format.color = pt_color_get_ink (fill);
  format.max_width = box.width - 2;
  if (self->text_size > 0)
    pt_draw_text (self->cr, self->style, pt_rect_get_centre (box), pt_number_show (weight).text,
                  &format);
}

static void
draw_entries (const Drawing *self)
{
  PtSpan rows = pt_matrix_frame_get_rows (self->frame, self->matrix->graph->n_vertices);
  PtSpan columns = pt_matrix_frame_get_columns (self->frame, self->matrix->graph->n_vertices);

  for (guint row = rows.first; row < rows.end; row++)
    for (guint column = columns.first; column < columns.end; column++)
      draw_entry (self, row, column);
}

/* Returns: the length of the side that is in use: the row for a new vertex needs legible cells. */
static guint
count_shown (const Drawing *self)
{
  return self->text_size > 0 ? self->frame->size : self->matrix->graph->n_vertices;
}

static void
draw_rule (const Drawing *self, const Axis *axis, guint place, double alpha)
{
  Axis across = make_axis (self, !axis->of_rows, count_shown (self));
  double at = axis->origin + place * axis->step;
  double length = MIN (across.origin + across.span.end * across.step, across.end) - across.start;

  if (at > axis->start - 0.5 && at < axis->end + 0.5)
    fill_box (self->cr,
              axis->of_rows ? (PtRect){ across.start, at, length + 1, 1 }
                            : (PtRect){ at, across.start, 1, length + 1 },
              0, pt_color_with_alpha (self->style->ink, alpha));
}

/* Lines run between legible cells, between blocks, and round the whole. */
static void
draw_rules (const Drawing *self, gboolean of_rows)
{
  const PtMatrix *matrix = self->matrix;
  Axis axis = make_axis (self, of_rows, count_shown (self));
  guint n = matrix->graph->n_vertices;
  gboolean parts = matrix->by_group && axis.step * n >= LEAST_BLOCK * matrix->partition->n_groups;

  for (guint place = axis.span.first; self->text_size > 0 && place <= axis.span.end; place++)
    draw_rule (self, &axis, place, 0.1);
  for (guint place = axis.span.first; parts && place < MIN (axis.span.end, n);
       place = get_run (self, &axis, place).end)
    if (place > 0 && place == matrix->first[get_group_at (matrix, place)])
      draw_rule (self, &axis, place, self->text_size > 0 ? 0.35 : 0.13);
  draw_rule (self, &axis, 0, 0.35);
  draw_rule (self, &axis, n, 0.35);
}

static double
get_strip_width (const Drawing *self)
{
  return round (STRIP_WIDTH * self->style->scale);
}

static void
draw_strip (const Drawing *self, gboolean of_rows)
{
  Axis axis = make_axis (self, of_rows, self->matrix->graph->n_vertices);

  for (guint place = axis.span.first; place < axis.span.end;
       place = get_run (self, &axis, place).end)
    fill_box (self->cr,
              get_band (self, &axis, get_run (self, &axis, place), 1, 1 + get_strip_width (self)),
              0, pt_style_get_group_color (self->style, get_group_at (self->matrix, place)));
}

/* Returns: the room for the labels of @places, beyond the strip. */
static PtRect
get_label_box (const Drawing *self, const Axis *axis, PtSpan places)
{
  return get_band (self, axis, places, get_strip_width (self) + 3,
                   axis->of_rows ? self->frame->margin.x : self->frame->margin.y);
}

/* Names each place where there is room, and otherwise those at round intervals. */
static void
draw_names (const Drawing *self, gboolean of_rows)
{
  const PtGraph *graph = self->matrix->graph;
  Axis axis = make_axis (self, of_rows, count_shown (self));
  double em = self->style->text_size, room = of_rows ? 0.8 * em : self->frame->margin.x;
  PtTextFormat format = { .anchor = of_rows ? PT_ANCHOR_RIGHT : PT_ANCHOR_CENTER };
  guint interval = 1;

  if (self->text_size == 0)
    {
      for (guint i = 0; interval * axis.step < (interval > 1 ? 3 * em + room / 2 : room); i++)
        interval = i % 3 == 1 ? interval / 2 * 5 : 2 * interval;
      format.size = MIN (0.86 * em, interval * axis.step);
      format.color = self->style->dim;
    }

  for (guint end = (axis.span.first / interval + 1) * interval; end <= axis.span.end;
       end += interval)
    {
      PtRect box = get_label_box (self, &axis, (PtSpan){ end - 1, end });
      guint vertex = pt_matrix_get_vertex (self->matrix, end - 1);
      PtPoint at = pt_rect_get_centre (box);
      double along = of_rows ? at.y : at.x;
      double half = self->text_size > 0 ? 0.4 * axis.step : room / 2;
      PtText scratch;

      if (along - half < axis.start - 0.3 * em || along + half > axis.end + 0.3 * em)
        continue;
      format.max_width = of_rows ? box.width - 2 : interval * axis.step;
      at.x = of_rows ? box.x + box.width - 2 : at.x;
      pt_draw_text (self->cr, self->style, at,
                    vertex < graph->n_vertices ? pt_graph_get_name (graph, vertex, &scratch) : "+",
                    &format);
    }
}

/* Numbers each block, as far as the numbers keep clear of each other. */
static void
draw_numbers (const Drawing *self, gboolean of_rows)
{
  Axis axis = make_axis (self, of_rows, self->matrix->graph->n_vertices);
  const PtTopology *machine = self->matrix->machine;
  double em = self->style->text_size, taken = -G_MAXDOUBLE;

  for (guint place = axis.span.first; place < axis.span.end;
       place = get_run (self, &axis, place).end)
    {
      guint32 group = get_group_at (self->matrix, place);
      PtRect room = get_label_box (self, &axis, get_run (self, &axis, place));
      PtRect box = { 0, 0,
                     (0.7 + 0.55 * (double) strlen (pt_machine_show_group (machine, group).text)) *
                         em,
                     1.25 * em };
      double from, to;

      box = pt_rect_centre_on (box, pt_rect_get_centre (room));
      box.x = of_rows ? room.x + room.width - box.width : box.x;
      from = of_rows ? box.y : box.x;
      to = from + (of_rows ? box.height : box.width);
      if (from < taken + 1 || to > axis.end + 2 ||
          box.x < self->frame->area.x - self->frame->margin.x)
        continue;
      pt_draw_swatch (self->cr, self->style, box, machine, group);
      taken = to;
    }
}

void
pt_matrix_draw (const PtMatrix *self, cairo_t *cr, const PtStyle *style, const PtMatrixFrame *frame)
{
  Drawing drawing = { self, cr, style, frame, pt_matrix_get_text_size (self, style, frame) };
  gboolean is_numbered = self->by_group && drawing.text_size == 0 && self->partition->n_groups > 1;

  cairo_save (cr);
  clip_to (cr, frame->area);
  if (!pt_matrix_frame_has_dots (frame) && self->by_group)
    draw_blocks (&drawing);
  if (!pt_matrix_frame_has_dots (frame))
    draw_entries (&drawing);
  cairo_restore (cr);

  for (gboolean of_rows = FALSE; of_rows <= TRUE; of_rows++)
    {
      draw_rules (&drawing, of_rows);
      draw_strip (&drawing, of_rows);
      (is_numbered ? draw_numbers : draw_names) (&drawing, of_rows);
    }
}

static void
draw_dots (const PtMatrix *self, cairo_t *cr, const PtStyle *style, const PtMatrixFrame *frame)
{
  cairo_surface_t *dots = pt_matrix_render_dots (self, style, frame, PICTURE_RESOLUTION, NULL);

  pt_matrix_paint_dots (cr, frame, dots, frame);
  cairo_surface_destroy (dots);
}

static void
draw_own_sign (cairo_t *cr, const PtStyle *style, PtPoint centre)
{
  double half = 5 * style->scale;

  for (guint g = 0; g < 2; g++)
    fill_box (cr, (PtRect){ centre.x - half + g * half, centre.y - half, half, 2 * half }, 0,
              pt_style_get_group_color (style, g));
}

static void
draw_cut_sign (cairo_t *cr, const PtStyle *style, PtPoint centre)
{
  fill_box (cr, pt_rect_around (centre, 5 * style->scale), 0, style->ink);
}

void
pt_matrix_draw_fitted (const PtMatrix *self,
                       cairo_t *cr,
                       const PtStyle *style,
                       PtRect box,
                       const PtRect *range)
{
  const PtLegendItem legend[] = { { _ ("Within one processor"), draw_own_sign },
                                  { _ ("Message between processors"), draw_cut_sign } };
  guint n = MAX (self->graph->n_vertices, 1);
  PtRect shown = range != NULL ? *range : (PtRect){ 0, 0, n, n };
  double foot = 1.3 * pt_legend_get_pitch (style);
  PtRect body = { box.x, box.y, box.width, box.height - foot }, wanted;
  double zoom = pt_matrix_fit (self, style, body, (PtPoint){ shown.width, shown.height });
  PtMatrixFrame frame =
      pt_matrix_make_frame (self, style, body, self->graph->n_vertices, zoom, (PtPoint){ 0 });

  /* The area shrinks to the range, about its middle. */
  wanted =
      pt_rect_centre_on (pt_matrix_frame_locate (&frame, shown), pt_rect_get_centre (frame.area));
  frame.area = (PtRect){ round (wanted.x), round (wanted.y), wanted.width, wanted.height };
  frame.origin =
      (PtPoint){ frame.area.x - shown.x * frame.cell.x, frame.area.y - shown.y * frame.cell.y };

  if (pt_matrix_frame_has_dots (&frame))
    draw_dots (self, cr, style, &frame);
  pt_matrix_draw (self, cr, style, &frame);
  pt_legend_draw (cr, style, legend, G_N_ELEMENTS (legend),
                  (PtRect){ frame.area.x, frame.area.y + frame.area.height + 0.23 * foot,
                            box.x + box.width - frame.area.x, 0 });
}
