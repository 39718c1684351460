/* The processor's number on each piece of a region, so that colour never has to tell it alone. It
 * stands on a square, as beside the bars, and never in a circle.
 *
 * Among circles with text it touches one of the piece's circles. On a map it stands amid the piece
 * or, if it would hide much of that, some way off with a line to it. */

#include <math.h>
#include <string.h>

#include "render/graph/paint/pt-regions.h"

/* More pieces than this could not be told apart by anyone, and get no numbers. */
#define MAX_PIECES 400

/* A number covers at most this share of its piece. */
#define MAX_COVER 0.25

#define N_DIRECTIONS 16
#define N_RINGS 7
#define N_LEADER_SPOTS 6

/* The vertices of a piece that are tried as the place for its number. */
#define MAX_SPOTS 200

typedef struct
{
  guint32 vertex;
  PtPoint at;
  double distance; /* From the middle of the piece, in whole pixels so that ties are ties. */
} Spot;

typedef struct
{
  guint32 group;
  double area;
  GArray *spots;        /* Of Spot: vertices on screen, the most central first. */
  const PtRect *square; /* Where its number goes, once that is known. */
} Piece;

static int
compare_spots (gconstpointer first, gconstpointer second)
{
  const Spot *a = first, *b = second;

  return (a->distance > b->distance) - (a->distance < b->distance);
}

static Piece
make_piece (const PtPainter *self, const PtRegionCell *cells, guint n_cells)
{
  Piece piece = { cells->group, 0, g_array_new (FALSE, FALSE, sizeof (Spot)) };
  PtPoint sum = { 0, 0 };

  for (guint i = 0, step = n_cells / MAX_SPOTS + 1; i < n_cells; i++)
    {
      Spot spot = { cells[i].vertex, pt_painter_locate (self, cells[i].vertex) };
      double area = cells[i].area + 1e-9;

      if (!pt_rect_contains (pt_viewport_get_rect (self->viewport), spot.at))
        continue;
      piece.area += area;
      sum = (PtPoint){ sum.x + area * spot.at.x, sum.y + area * spot.at.y };
      if (piece.spots->len == 0 || i % step == 0)
        g_array_append_val (piece.spots, spot);
    }
  for (guint i = 0; i < piece.spots->len; i++)
    {
      Spot *spot = &g_array_index (piece.spots, Spot, i);

      spot->distance =
          round (hypot (spot->at.x - sum.x / piece.area, spot->at.y - sum.y / piece.area));
    }
  g_array_sort (piece.spots, compare_spots);
  return piece;
}

static void
piece_clear (gpointer data)
{
  g_array_unref (((Piece *) data)->spots);
}

/* Returns: (transfer full): each Piece that has a vertex on screen. */
static GArray *
list_pieces (const PtPainter *self)
{
  const PtRegionCell *cells = (gconstpointer) self->regions->cells->data;
  guint n_cells = self->regions->cells->len;
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));

  g_array_set_clear_func (pieces, piece_clear);
  for (guint first = 0, end = 0; first < n_cells; first = end)
    {
      Piece piece;

      while (end < n_cells && cells[end].group == cells[first].group &&
             cells[end].piece == cells[first].piece)
        end++;
      piece = make_piece (self, cells + first, end - first);
      if (piece.spots->len > 0)
        g_array_append_val (pieces, piece);
      else
        piece_clear (&piece);
    }
  return pieces;
}

static PtRect
get_square (const PtPainter *self, const Piece *piece, PtPoint centre, double side)
{
  double n_digits =
      (double) strlen (pt_machine_show_group (self->diagram->machine, piece->group).text);
  double width = side * MAX (1, 0.28 + 0.46 * n_digits);

  return (PtRect){ centre.x - width / 2, centre.y - side / 2, width, side };
}

static void
paint_square (const PtPainter *self, const Piece *piece)
{
  PtRect box = *piece->square;
  PtColor fill = pt_style_get_group_color (self->style, piece->group);
  PtTextFormat format = { .size = 0.74 * box.height,
                          .bold = TRUE,
                          .color = pt_color_get_ink (fill) };

  pt_path_rounded (self->cr, box, 0.2 * box.height);
  pt_set_color (self->cr, self->style->background);
  cairo_set_line_width (self->cr, 0.16 * box.height);
  cairo_stroke_preserve (self->cr);
  pt_set_color (self->cr, fill);
  cairo_fill (self->cr);
  pt_draw_text (self->cr, self->style, pt_rect_get_centre (box),
                pt_machine_show_group (self->diagram->machine, piece->group).text, &format);
}

static void
put_square (const PtPainter *self, Piece *piece, guint32 vertex, PtRect box)
{
  pt_labels_put (self->labels, PT_LABEL_NUMBER (vertex), box);
  piece->square = pt_labels_find (self->labels, PT_LABEL_NUMBER (vertex));
}

/* Direction 0 is up and to the right, and the four diagonals come first. */
static PtPoint
get_direction (guint index)
{
  static const double quarters[N_DIRECTIONS / 4] = { 0, 0.5, 0.25, 0.75 };
  double angle = -G_PI_4 - G_PI_2 * (index % 4 + quarters[index / 4]);

  return (PtPoint){ cos (angle), sin (angle) };
}

/* Returns: the square in the given @direction from @spot whose nearest point is @gap from it. */
static PtRect
get_square_beside (const PtPainter *self,
                   const Piece *piece,
                   const Spot *spot,
                   guint direction,
                   double gap,
                   double side)
{
  PtPoint way = get_direction (direction);
  PtRect box = get_square (self, piece, spot->at, side);
  double distance = gap + 0.44 * (fabs (way.x) * box.width + fabs (way.y) * box.height);

  box.x += distance * way.x;
  box.y += distance * way.y;
  return box;
}

/* Returns: whether @box is clearly nearer to the piece than to any other processor's vertex. */
static gboolean
is_unambiguous (const PtPainter *self, const Piece *piece, const Spot *spot, PtRect box)
{
  PtPoint centre = pt_rect_get_centre (box);
  double least = 1.25 * hypot (centre.x - spot->at.x, centre.y - spot->at.y);

  for (guint i = 0; i < self->vertices->len; i++)
    {
      guint32 other = g_array_index (self->vertices, guint32, i);
      PtPoint at = pt_painter_locate (self, other);

      if (pt_diagram_get_group (self->diagram, other) != piece->group &&
          fabs (centre.x - at.x) < least && hypot (centre.x - at.x, centre.y - at.y) < least)
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_on_screen (const PtPainter *self, PtRect box)
{
  return box.x >= 0 && box.y >= 0 && box.x + box.width <= self->viewport->width &&
         box.y + box.height <= self->viewport->height;
}

static gboolean
try_rims (const PtPainter *self, Piece *piece, double side, gboolean clear_of_edges)
{
  for (guint i = 0; i < piece->spots->len * N_DIRECTIONS; i++)
    {
      const Spot *spot = &g_array_index (piece->spots, Spot, i / N_DIRECTIONS);
      PtRect box = get_square_beside (self, piece, spot, i % N_DIRECTIONS, self->radius + 1, side);

      if (pt_labels_has_room (self->labels, pt_rect_grow (box, -0.1 * side - 1)) &&
          is_on_screen (self, pt_rect_grow (box, 2)) &&
          !(clear_of_edges && pt_painter_is_crossed (self, box, PT_NO_EDGE)) &&
          is_unambiguous (self, piece, spot, box))
        {
          put_square (self, piece, spot->vertex, box);
          return TRUE;
        }
    }
  return FALSE;
}

static void
number_on_rim (const PtPainter *self, Piece *piece)
{
  const Spot *first = &g_array_index (piece->spots, Spot, 0);
  double side = CLAMP (0.62 * self->radius + 8, 13, 2.2 * self->style->text_size);
  double larger = pt_diagram_is_small (self->diagram) ? side : 1.3 * side;

  if (!try_rims (self, piece, larger, TRUE) && !try_rims (self, piece, side, TRUE) &&
      !try_rims (self, piece, side, FALSE) && !try_rims (self, piece, 0.75 * side, FALSE))
    put_square (self, piece, first->vertex,
                get_square_beside (self, piece, first, 0, 0.8 * self->radius, 0.75 * side));
}

/* A place well away from the borders is preferred to a central one. */
static gboolean
try_inside (const PtPainter *self, Piece *piece, double side, double most_cover)
{
  PtRect size = get_square (self, piece, (PtPoint){ 0 }, side);

  if (size.width * size.height > most_cover * piece->area)
    return FALSE;

  for (guint i = 0, n_spots = piece->spots->len; i < 2 * n_spots; i++)
    {
      const Spot *spot = &g_array_index (piece->spots, Spot, i < n_spots ? i : i - n_spots);
      PtRect box = get_square (self, piece, spot->at, side);

      if (pt_labels_has_room (self->labels, pt_rect_grow (box, i < n_spots ? 0.4 * side : 0)))
        {
          put_square (self, piece, spot->vertex, box);
          return TRUE;
        }
    }
  return FALSE;
}

static double
get_least_side (const PtPainter *self)
{
  return PT_TEXT_SIZE * sqrt (self->style->scale);
}

static void
number_inside (const PtPainter *self, Piece *piece)
{
  double usual = PT_TEXT_SIZE * pt_painter_get_map_scale (self);

  if (!try_inside (self, piece, 2.2 * usual, MAX_COVER / 4) &&
      !try_inside (self, piece, 1.5 * usual, MAX_COVER / 2) &&
      !try_inside (self, piece, usual, MAX_COVER))
    try_inside (self, piece, get_least_side (self), MAX_COVER);
}

static void
paint_leader (const PtPainter *self, PtPoint from, PtPoint to)
{
  pt_set_color (self->cr, self->style->background);
  cairo_set_line_width (self->cr, 2.6);
  pt_draw_line (self->cr, from, to);
  pt_set_color (self->cr, self->style->ink);
  cairo_set_line_width (self->cr, 1);
  pt_draw_line (self->cr, from, to);
  pt_path_circle (self->cr, from, 1.6);
  cairo_fill (self->cr);
  pt_labels_block_line (self->labels, from, to);
}

static void
number_outside (const PtPainter *self, Piece *piece)
{
  guint n_spots = MIN (piece->spots->len, N_LEADER_SPOTS);
  double side = get_least_side (self);

  for (guint i = 0; i < N_RINGS * n_spots * N_DIRECTIONS; i++)
    {
      guint ring = i / N_DIRECTIONS / n_spots;
      const Spot *spot = &g_array_index (piece->spots, Spot,
                                         i / N_DIRECTIONS % n_spots * piece->spots->len / n_spots);
      PtRect box = get_square_beside (self, piece, spot, i % N_DIRECTIONS,
                                      sqrt (piece->area) / 2 + (0.4 + 0.7 * ring) * side, side);

      if (pt_labels_has_room (self->labels, pt_rect_grow (box, 1)))
        {
          paint_leader (self, spot->at, pt_rect_get_centre (box));
          put_square (self, piece, spot->vertex, box);
          return;
        }
    }
}

void
pt_paint_numbers (const PtPainter *self)
{
  g_autoptr (GArray) pieces = NULL;

  /* While all are on the first processor, its number tells nothing. */
  if (self->regions == NULL || self->diagram->data.partition->n_groups < 2)
    return;

  pieces = list_pieces (self);
  if (pieces->len > MAX_PIECES)
    return;

  for (guint i = 0; i < pieces->len; i++)
    if (self->detail >= PT_DETAIL_NAMES)
      number_on_rim (self, &g_array_index (pieces, Piece, i));
    else
      number_inside (self, &g_array_index (pieces, Piece, i));

  for (guint i = 0; i < pieces->len; i++)
    if (g_array_index (pieces, Piece, i).square == NULL)
      number_outside (self, &g_array_index (pieces, Piece, i));

  /* The squares come last, so that no line crosses one. */
  for (guint i = 0; i < pieces->len; i++)
    if (g_array_index (pieces, Piece, i).square != NULL)
      paint_square (self, &g_array_index (pieces, Piece, i));
}
