/* The order of a matrix's rows, and where they are on screen. */

#include "render/matrix/pt-matrix.h"

#include <math.h>

#include "model/analysis/pt-traffic.h"

/* In ems. */
#define LEGIBLE_HEIGHT 1.4
#define DIGIT_WIDTH 0.66
#define PADDING 0.6
#define LEAST_LEFT_MARGIN 2.4
#define TOP_MARGIN 1.9
#define MOST_FITTED_HEIGHT 4.4

#define MAX_DIGITS 10
#define MAX_COLUMN_NAME 4U /* The row spells a name out, so its column need only recall it. */
#define SAMPLE_SIZE 256

/* In pixels: a smaller cell cannot be aimed at, so the pointer takes an entry that is this near. */
#define LEAST_TARGET 5.0
#define REACH 3.0

/* The search for that entry gives up after so many, and names the block. */
#define MAX_SEARCHED_ARCS 50000

static void
measure_texts (PtMatrix *self)
{
  const PtGraph *graph = self->graph;
  guint n_arcs = 2 * graph->n_edges;
  gsize weight = 1, name = 1;
  PtText scratch;

  for (guint rest = graph->n_vertices; rest > 0; rest -= 1 + (rest - 1) / SAMPLE_SIZE)
    {
      weight = MAX (weight, strlen (pt_number_show (graph->vertex_weight[rest - 1]).text));
      name = MAX (name, (gsize) g_utf8_strlen (pt_graph_get_name (graph, rest - 1, &scratch), -1));
    }
  for (guint arc = 0; arc < n_arcs; arc += 1 + n_arcs / SAMPLE_SIZE)
    weight = MAX (weight, strlen (pt_number_show (graph->arc_weight[arc]).text));
  self->longest_weight = (guint) MIN (weight, MAX_DIGITS);
  self->longest_name = (guint) MIN (name, MAX_DIGITS);
}

PtMatrix *
pt_matrix_new (const PtGraph *graph, const PtPartition *partition, gboolean by_group)
{
  guint n = graph->n_vertices;
  PtMatrix *self;

  g_return_val_if_fail (partition == NULL || partition->n_vertices == n, NULL);

  self = g_atomic_rc_box_new0 (PtMatrix);
  self->graph = pt_graph_ref (graph);
  self->partition = partition != NULL ? pt_partition_ref (partition) : pt_partition_new (n, NULL);
  self->by_group = by_group;
  self->machine = graph->machine;
  self->first = g_new0 (guint32, self->partition->n_groups + 1);
  self->vertex =
      by_group ? pt_partition_sort_vertices (self->partition, self->first) : g_new (guint32, n);
  self->place = g_new (guint32, n);
  for (guint place = 0; place < n; place++)
    {
      if (!by_group)
        self->vertex[place] = place;
      self->place[self->vertex[place]] = place;
    }
  measure_texts (self);
  return self;
}

PtMatrix *
pt_matrix_ref (const PtMatrix *self)
{
  return g_atomic_rc_box_acquire ((PtMatrix *) self);
}

static void
clear (gpointer data)
{
  PtMatrix *self = data;

  pt_graph_unref (self->graph);
  pt_partition_unref (self->partition);
  g_free (self->vertex);
  g_free (self->place);
  g_free (self->first);
}

void
pt_matrix_unref (PtMatrix *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

double
pt_cell_get_weight (PtCell cell, const PtGraph *graph)
{
  if (MAX (cell.row, cell.column) >= graph->n_vertices)
    return 0;
  return cell.row == cell.column ? graph->vertex_weight[cell.row]
                                 : pt_graph_get_edge_weight (graph, cell.row, cell.column);
}

double
pt_matrix_get_legible_zoom (const PtStyle *style)
{
  return LEGIBLE_HEIGHT * style->text_size;
}

static double
get_text_width (const PtStyle *style, guint n_characters)
{
  return (n_characters * DIGIT_WIDTH + PADDING) * style->text_size;
}

static double
get_legible_width (const PtMatrix *self, const PtStyle *style)
{
  return get_text_width (style,
                         MAX (MIN (self->longest_name, MAX_COLUMN_NAME), self->longest_weight));
}

/* Cells are square, but widen to what their text needs just before it appears. */
static double
get_cell_width (const PtMatrix *self, const PtStyle *style, double zoom)
{
  double share = CLAMP (5 * zoom / pt_matrix_get_legible_zoom (style) - 4, 0, 1);

  return zoom + share * MAX (get_legible_width (self, style) - zoom, 0);
}

double
pt_matrix_get_text_size (const PtMatrix *self, const PtStyle *style, const PtMatrixFrame *frame)
{
  double growth = MIN (frame->cell.x / get_legible_width (self, style),
                       0.6 * frame->cell.y / pt_matrix_get_legible_zoom (style));

  if (frame->cell.y < pt_matrix_get_legible_zoom (style))
    return 0;
  return style->text_size * CLAMP (growth, 1, 1.5);
}

static PtPoint
get_margin (const PtMatrix *self, const PtStyle *style)
{
  double left = get_text_width (style, self->longest_name + 1);

  return (PtPoint){ ceil (MAX (left, LEAST_LEFT_MARGIN * style->text_size)),
                    ceil (TOP_MARGIN * style->text_size) };
}

/* Returns: what the headings and the outline leave of @box. */
static PtRect
get_room (const PtMatrix *self, const PtStyle *style, PtRect box)
{
  PtPoint margin = get_margin (self, style);

  return (PtRect){ box.x + margin.x, box.y + margin.y, MAX (box.width - margin.x - 2, 1),
                   MAX (box.height - margin.y - 2, 1) };
}

PtMatrixFrame
pt_matrix_make_frame (const PtMatrix *self,
                      const PtStyle *style,
                      PtRect box,
                      guint size,
                      double zoom,
                      PtPoint scroll)
{
  PtPoint cell = { get_cell_width (self, style, zoom), zoom };
  PtRect room = get_room (self, style, box);
  PtPoint excess = { size * cell.x - room.width, size * cell.y - room.height };
  PtRect area = { round (room.x - MIN (excess.x, 0) / 2), round (room.y - MIN (excess.y, 0) / 2),
                  room.width + MIN (excess.x, 0), room.height + MIN (excess.y, 0) };

  return (PtMatrixFrame){
    .size = size,
    .cell = cell,
    .origin = { area.x - CLAMP (scroll.x * cell.x, 0, MAX (excess.x, 0)),
                area.y - CLAMP (scroll.y * cell.y, 0, MAX (excess.y, 0)) },
    .area = area,
    .margin = get_margin (self, style),
  };
}

double
pt_matrix_fit (const PtMatrix *self, const PtStyle *style, PtRect box, PtPoint counts)
{
  PtRect room = get_room (self, style, box);
  double high = MIN (MIN (room.width / counts.x, room.height / counts.y),
                     MOST_FITTED_HEIGHT * style->text_size);
  double square = 0.8 * pt_matrix_get_legible_zoom (style);

  /* Cells that are too narrow for their text had better be square. */
  if (high < pt_matrix_get_legible_zoom (style) ||
      counts.x * get_cell_width (self, style, high) > room.width + 0.01)
    return MIN (high, square);
  return high;
}

PtRect
pt_rect_intersect (PtRect box, PtRect bounds)
{
  PtPoint low = { MAX (box.x, bounds.x), MAX (box.y, bounds.y) };
  PtPoint high = { MIN (box.x + box.width, bounds.x + bounds.width),
                   MIN (box.y + box.height, bounds.y + bounds.height) };

  return (PtRect){ low.x, low.y, MAX (high.x - low.x, 0), MAX (high.y - low.y, 0) };
}

PtRect
pt_matrix_frame_get_range (const PtMatrixFrame *self)
{
  return (PtRect){ (self->area.x - self->origin.x) / self->cell.x,
                   (self->area.y - self->origin.y) / self->cell.y, self->area.width / self->cell.x,
                   self->area.height / self->cell.y };
}

PtRect
pt_matrix_frame_locate (const PtMatrixFrame *self, PtRect range)
{
  return (PtRect){ self->origin.x + range.x * self->cell.x, self->origin.y + range.y * self->cell.y,
                   range.width * self->cell.x, range.height * self->cell.y };
}

static PtSpan
make_span (double start, double length, guint limit)
{
  return (PtSpan){ (guint) CLAMP (start, 0, limit),
                   (guint) CLAMP (ceil (start + length - 1e-6), 0, limit) };
}

PtSpan
pt_matrix_frame_get_rows (const PtMatrixFrame *self, guint limit)
{
  PtRect range = pt_matrix_frame_get_range (self);

  return make_span (range.y, range.height, limit);
}

PtSpan
pt_matrix_frame_get_columns (const PtMatrixFrame *self, guint limit)
{
  PtRect range = pt_matrix_frame_get_range (self);

  return make_span (range.x, range.width, limit);
}

/* Finds the entry that is nearest to @at, a column and a row, if it is within @reach of it. */
static gboolean
find_entry (const PtMatrix *self, PtPoint at, double reach, PtCell *cell)
{
  const PtGraph *graph = self->graph;
  PtSpan rows = make_span (at.y - reach, 2 * reach, graph->n_vertices);
  double least = reach;
  guint n_arcs = 0;

  for (guint row = rows.first; row < rows.end && n_arcs < MAX_SEARCHED_ARCS; row++)
    {
      guint u = self->vertex[row], degree = MIN (pt_graph_get_degree (graph, u), MAX_SEARCHED_ARCS);

      for (guint i = 0; i <= degree; i++, n_arcs++)
        {
          guint v = i == 0 ? u : graph->neighbour[graph->first_arc[u] + i - 1];
          double distance = hypot (self->place[v] + 0.5 - at.x, row + 0.5 - at.y);

          if (distance < least)
            {
              least = distance;
              *cell = (PtCell){ u, v };
            }
        }
    }
  return least < reach;
}

PtMatrixPart
pt_matrix_hit (const PtMatrix *self,
               const PtStyle *style,
               const PtMatrixFrame *frame,
               PtPoint point,
               PtCell *cell)
{
  PtPoint at = { (point.x - frame->origin.x) / frame->cell.x,
                 (point.y - frame->origin.y) / frame->cell.y };
  PtPoint inside = { point.x - frame->area.x, point.y - frame->area.y };
  gboolean is_legible = pt_matrix_get_text_size (self, style, frame) > 0;
  gboolean is_heading = inside.x < 0 || inside.y < 0;

  if (is_heading)
    at.x = at.y = inside.x < 0 ? at.y : at.x;
  if ((inside.x < 0 && inside.y < 0) || inside.x < -frame->margin.x ||
      inside.y < -frame->margin.y ||
      MAX (at.x, at.y) >= (is_legible ? frame->size : self->graph->n_vertices))
    return PT_MATRIX_NOTHING;

  *cell = (PtCell){ pt_matrix_get_vertex (self, (guint) at.y),
                    pt_matrix_get_vertex (self, (guint) at.x) };
  if (is_heading)
    return self->by_group && !is_legible ? PT_MATRIX_HEADING : PT_MATRIX_CELL;
  if (is_legible || !self->by_group)
    {
      if (frame->cell.y < LEAST_TARGET)
        find_entry (self, at, REACH / frame->cell.y, cell);
      return PT_MATRIX_CELL;
    }
  if (frame->cell.y < LEAST_TARGET ? find_entry (self, at, REACH / frame->cell.y, cell)
                                   : pt_cell_get_weight (*cell, self->graph) > 0)
    return PT_MATRIX_CELL;
  return PT_MATRIX_BLOCK;
}
