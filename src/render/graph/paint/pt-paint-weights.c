/* The weights of edges. They are shown by a rule that can be seen, and never some here and some
 * there: all of them, or those of the cut, or none.
 *
 * A small graph always shows all. Its weights shrink, and then step off their lines, until each has
 * a place. */

#include <math.h>

#include "render/graph/paint/pt-painter.h"

/* In pixels. */
#define LEAST_SIZE 8.0

#define SHRINK_STEP 0.86

/* More weights than this are not read, and would hide the picture. */
#define MAX_WEIGHTS 400

/* The weights of a dense graph appear from this zoom. */
#define CLOSE_ZOOM 2.0

/* A plate is a little higher than its text, by which the size of the text can be told again. */
#define PLATE_HEIGHT 1.15

/* How hard a weight tries to find a place. */
typedef enum
{
  ON_LONG_LINE,  /* Only where it leaves most of the line in view. */
  CLEAR_OF_LINE, /* The same, or else beside the line. */
  ON_LINE,
  BESIDE_LINE,
  ANYWHERE, /* Further off, and at worst over something else. */
} Effort;

/* How far a plate may stand from its line, on either side. At 1 it just touches. */
static const double distances[] = { 0, 0.5, 1.15, 1.7, 2.6, 3.6, 4.8 };

/* Those from FIRST_CLEAR on leave the line in view. Each effort tries so many. */
#define FIRST_CLEAR 2
static const guint n_distances[] = { [ON_LONG_LINE] = 1,
                                     [CLEAR_OF_LINE] = 3,
                                     [ON_LINE] = 1,
                                     [BESIDE_LINE] = 4,
                                     [ANYWHERE] = G_N_ELEMENTS (distances) };

typedef struct
{
  PtDiagramEdge edge;
  double length;
} Entry;

static guint32
find_arc (const PtPainter *self, PtDiagramEdge edge)
{
  return pt_graph_find_arc (self->graph, MIN (edge.u, edge.v), MAX (edge.u, edge.v));
}

/* A cut edge on a machine has the factor of its link after its weight, as in "3×5". */
static PtText
show_weight (const PtPainter *self, PtDiagramEdge edge)
{
  const PtTopology *machine = self->graph->machine;
  PtText text = pt_number_show (self->graph->arc_weight[find_arc (self, edge)]);
  guint level;

  if (machine == NULL || !pt_painter_is_cut (self, edge))
    return text;

  level = pt_topology_get_link_level (machine, pt_diagram_get_group (self->diagram, edge.u),
                                      pt_diagram_get_group (self->diagram, edge.v));
  if (machine->link[level].factor != PT_HUNDREDTHS)
    {
      g_strlcat (text.text, "×", sizeof text.text);
      g_strlcat (text.text, pt_hundredths_show (machine->link[level].factor).text,
                 sizeof text.text);
    }
  return text;
}

static PtRect
measure_plate (const PtPainter *self, PtDiagramEdge edge, double size)
{
  PtRect text = pt_text_measure (self->style, (PtPoint){ 0 }, show_weight (self, edge).text,
                                 &(PtTextFormat){ .size = size });

  return (PtRect){ 0, 0, MAX (text.width + 0.4 * size, size), PLATE_HEIGHT * size };
}

/* Returns: @plate at the @share of @line, and @side, a signed distance, off it. */
static PtRect
get_place (const PtPoint line[2], PtRect plate, double share, double side)
{
  PtPoint step = { line[1].x - line[0].x, line[1].y - line[0].y };
  double square = MAX (step.x * step.x + step.y * step.y, 1e-9);
  double away = side * (fabs (step.y) * plate.width + fabs (step.x) * plate.height) / 2 / square;

  return pt_rect_centre_on (plate, (PtPoint){ line[0].x + share * step.x - away * step.y,
                                              line[0].y + share * step.y + away * step.x });
}

static gboolean
place (const PtPainter *self, PtDiagramEdge edge, double size, Effort effort)
{
  static const double shares[] = { 0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9 };
  PtRect plate = measure_plate (self, edge, size), boxes[2 * G_N_ELEMENTS (shares)];
  const PtRect *chosen = NULL;
  guint first = 0;
  PtPoint line[2];

  if (!pt_painter_find_line (self, edge, self->radius, line) &&
      (effort < BESIDE_LINE || !pt_painter_find_line (self, edge, 0, line)))
    return FALSE;
  if (effort < ON_LINE && hypot (line[1].x - line[0].x, line[1].y - line[0].y) < 2.2 * plate.width)
    first = FIRST_CLEAR;

  for (guint j = first; chosen == NULL && j < n_distances[effort]; j++)
    {
      guint n_boxes = 0;

      for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
        {
          boxes[n_boxes++] = get_place (line, plate, shares[i], distances[j]);
          if (j > 0)
            boxes[n_boxes++] = get_place (line, plate, shares[i], -distances[j]);
        }
      chosen = pt_painter_choose_box (self, boxes, n_boxes, edge);
    }
  if (chosen == NULL && effort < ANYWHERE)
    return FALSE;

  pt_labels_put (self->labels, PT_LABEL_EDGE (find_arc (self, edge)),
                 chosen != NULL ? *chosen : get_place (line, plate, 0.5, 0));
  return TRUE;
}

gboolean
pt_paint_weight (const PtPainter *self, PtDiagramEdge edge, PtColor fill, PtColor ink)
{
  guint key = PT_LABEL_EDGE (find_arc (self, edge));
  const PtRect *box;

  if (pt_labels_find (self->labels, key) == NULL &&
      !place (self, edge, pt_painter_get_text_size (self), ON_LINE))
    return FALSE;

  box = pt_labels_find (self->labels, key);
  pt_path_rounded (self->cr, *box, 0.42 * box->height);
  pt_set_color (self->cr, fill);
  cairo_fill (self->cr);
  pt_draw_text (self->cr, self->style, pt_rect_get_centre (*box), show_weight (self, edge).text,
                &(PtTextFormat){ .size = box->height / PLATE_HEIGHT, .color = ink });
  return TRUE;
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const Entry *a = first, *b = second;

  return (a->length > b->length) - (a->length < b->length);
}

/* Returns: (transfer full): an Entry for each edge in view, or each cut one. The shortest have the
 * fewest places to choose from, and come first. */
static GArray *
list_entries (const PtPainter *self, gboolean only_cut)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  for (guint i = 0; i < self->edges->len; i++)
    {
      Entry entry = { g_array_index (self->edges, PtDiagramEdge, i) };
      PtPoint line[2];

      /* A stub has no room for a weight. */
      if (pt_painter_locate_edge (self, entry.edge, line) ||
          (only_cut && !pt_painter_is_cut (self, entry.edge)) ||
          !pt_clip_line (line, pt_viewport_get_rect (self->viewport)))
        continue;
      entry.length = hypot (line[1].x - line[0].x, line[1].y - line[0].y);
      g_array_append_val (entries, entry);
    }
  g_array_sort (entries, compare_entries);
  return entries;
}

/* An edge that runs off the screen may lack a weight: the reason can be seen. */
static gboolean
is_wholly_in_view (const PtPainter *self, PtDiagramEdge edge)
{
  PtRect screen = pt_rect_grow (pt_painter_get_label_area (self), -self->radius);

  return pt_rect_contains (screen, pt_painter_locate (self, edge.u)) &&
         pt_rect_contains (screen, pt_painter_locate (self, edge.v));
}

/* Draws the weights of all the @entries, if all have a place, and otherwise changes nothing. */
static gboolean
try_all (const PtPainter *self, GArray *entries, double size, Effort effort)
{
  g_autoptr (PtLabels) room = NULL;
  PtPainter trial = *self;

  if (entries->len > MAX_WEIGHTS)
    return FALSE;

  trial.labels = room = pt_labels_copy (self->labels);
  for (guint i = 0; i < entries->len; i++)
    {
      PtDiagramEdge edge = g_array_index (entries, Entry, i).edge;

      if (!is_wholly_in_view (self, edge))
        place (&trial, edge, size, ON_LINE);
      else if (!place (&trial, edge, size, effort) && effort < ANYWHERE)
        return FALSE;
    }

  pt_labels_swap (self->labels, room);
  for (guint i = 0; i < entries->len; i++)
    {
      PtDiagramEdge edge = g_array_index (entries, Entry, i).edge;

      if (pt_labels_find (self->labels, PT_LABEL_EDGE (find_arc (self, edge))) != NULL)
        pt_paint_weight (self, edge, self->style->background, self->style->ink);
    }
  return TRUE;
}

static gboolean
try_sizes (const PtPainter *self, GArray *entries, double least_share, Effort effort)
{
  double size = pt_painter_get_text_size (self), least = MAX (least_share * size, LEAST_SIZE);

  while (size >= least)
    {
      if (try_all (self, entries, size, effort))
        return TRUE;
      size *= SHRINK_STEP;
    }
  return FALSE;
}

static void
paint_every_weight (const PtPainter *self)
{
  g_autoptr (GArray) entries = list_entries (self, FALSE);
  double last = MAX (LEAST_SIZE, 0.55 * pt_painter_get_text_size (self));

  if (!try_sizes (self, entries, 0.7, ON_LINE) && !try_sizes (self, entries, 0.55, BESIDE_LINE))
    try_all (self, entries, last, ANYWHERE);
}

static gboolean
paint_if_clear (const PtPainter *self, gboolean only_cut)
{
  g_autoptr (GArray) entries = list_entries (self, only_cut);

  return try_sizes (self, entries, 0.7, only_cut ? CLEAR_OF_LINE : ON_LONG_LINE);
}

void
pt_paint_weights (const PtPainter *self)
{
  const PtDiagram *diagram = self->diagram;
  gboolean dense = pt_diagram_is_dense (diagram);

  if (self->detail < PT_DETAIL_NAMES || !pt_diagram_shows_edge_weights (diagram) ||
      (dense && self->viewport->zoom < CLOSE_ZOOM * self->style->scale))
    return;

  if (!dense && (pt_diagram_is_small (diagram) || self->graph->n_edges <= 2 * PT_SMALL_GRAPH))
    paint_every_weight (self);
  else if (self->detail < PT_DETAIL_FULL || !paint_if_clear (self, FALSE))
    paint_if_clear (self, TRUE);
}
