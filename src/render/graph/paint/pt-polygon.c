#include "render/graph/paint/pt-polygon.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* An arc is drawn as chords that stray from it by at most this many pixels, if it has few enough.
 */
#define ARC_TOLERANCE 0.12
#define MAX_CHORDS 48

static int
compare_points (const void *first, const void *second)
{
  const PtPoint *a = first, *b = second;

  if (a->x != b->x)
    return a->x < b->x ? -1 : 1;
  return (a->y > b->y) - (a->y < b->y);
}

static gboolean
turns_clockwise (PtPoint a, PtPoint b, PtPoint c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) > 1e-6;
}

/* Andrew's monotone chain. @hull needs room for twice the @points.
 *
 * Returns: how many points the hull has. */
static guint
find_hull (PtPoint *points, guint n_points, PtPoint *hull)
{
  guint n = 0;

  qsort (points, n_points, sizeof *points, compare_points);
  if (compare_points (&points[0], &points[n_points - 1]) == 0)
    {
      hull[0] = points[0];
      return 1;
    }

  /* Each of the two chains leaves its last point to the other. */
  for (guint chain = 0; chain < 2; chain++, n--)
    for (guint i = 0, start = n; i < n_points; i++)
      {
        PtPoint next = points[chain == 0 ? i : n_points - 1 - i];

        while (n >= start + 2 && !turns_clockwise (hull[n - 2], hull[n - 1], next))
          n--;
        hull[n++] = next;
      }
  return n;
}

/* Returns: the direction that points out of a clockwise polygon from its side @from @to. */
static double
get_outward_angle (PtPoint from, PtPoint to)
{
  return atan2 (from.x - to.x, to.y - from.y);
}

static void
add_arc (PtPolygon *self, PtPoint centre, double radius, double start, double sweep)
{
  double step = MAX (sqrt (8 * ARC_TOLERANCE / radius), 2 * G_PI / MAX_CHORDS);
  guint n_chords = MAX (1, (guint) ceil (sweep / step));

  for (guint i = 0; i <= n_chords && self->n_corners < PT_MAX_CORNERS; i++)
    {
      double angle = start + sweep * i / n_chords;

      self->corners[self->n_corners++] =
          (PtCorner){ { centre.x + radius * cos (angle), centre.y + radius * sin (angle) },
                      PT_NONE };
    }
}

void
pt_polygon_init_hull (PtPolygon *self, PtPoint *points, guint n_points, double radius)
{
  PtPoint hull[2 * PT_MAX_HULL_POINTS] = { 0 };
  double before;
  guint n;

  g_return_if_fail (n_points >= 1 && n_points <= PT_MAX_HULL_POINTS && radius > 0);

  n = find_hull (points, n_points, hull);
  before = get_outward_angle (hull[n - 1], hull[0]);
  self->n_corners = 0;
  for (guint i = 0; i < n; i++)
    {
      double after = get_outward_angle (hull[i], hull[(i + 1) % n]);
      double sweep = n == 1 ? 2 * G_PI : after - before + (after < before ? 2 * G_PI : 0);

      add_arc (self, hull[i], radius, before, sweep);
      before = after;
    }
}

static double
get_excess (PtPoint at, PtPoint normal, double limit)
{
  return at.x * normal.x + at.y * normal.y - limit;
}

/* One step of Sutherland and Hodgman's clipping. */
void
pt_polygon_cut (PtPolygon *self, PtPoint normal, double limit, guint32 cut)
{
  PtCorner kept[2 * PT_MAX_CORNERS];
  guint n_kept = 0, first = 0;

  /* Most cuts miss. */
  while (first < self->n_corners && get_excess (self->corners[first].at, normal, limit) <= 0)
    first++;
  if (first == self->n_corners)
    return;

  for (guint i = 0; i < self->n_corners; i++)
    {
      PtCorner from = self->corners[i], to = self->corners[i + 1 < self->n_corners ? i + 1 : 0];
      double here = get_excess (from.at, normal, limit), there = get_excess (to.at, normal, limit);

      if (here <= 0)
        kept[n_kept++] = from;
      if ((here <= 0) != (there <= 0))
        {
          double t = here / (here - there);

          kept[n_kept++] = (PtCorner){ { from.at.x + t * (to.at.x - from.at.x),
                                         from.at.y + t * (to.at.y - from.at.y) },
                                       here <= 0 ? cut : from.cut };
        }
    }
  self->n_corners = MIN (n_kept, PT_MAX_CORNERS);
  memcpy (self->corners, kept, self->n_corners * sizeof *kept);
}

void
pt_polygon_clip (PtPolygon *self, PtRect box)
{
  pt_polygon_cut (self, (PtPoint){ -1, 0 }, -box.x, PT_NONE);
  pt_polygon_cut (self, (PtPoint){ 0, -1 }, -box.y, PT_NONE);
  pt_polygon_cut (self, (PtPoint){ 1, 0 }, box.x + box.width, PT_NONE);
  pt_polygon_cut (self, (PtPoint){ 0, 1 }, box.y + box.height, PT_NONE);
}

double
pt_polygon_get_reach (const PtPolygon *self)
{
  double square = 0;

  for (const PtCorner *corner = self->corners; corner < self->corners + self->n_corners; corner++)
    square = MAX (square, corner->at.x * corner->at.x + corner->at.y * corner->at.y);
  return sqrt (square);
}

double
pt_polygon_get_area (const PtPolygon *self)
{
  double twice = 0;

  for (guint i = 0; i < self->n_corners; i++)
    {
      PtPoint from = self->corners[i].at, to = self->corners[(i + 1) % self->n_corners].at;

      twice += from.x * to.y - from.y * to.x;
    }
  return twice / 2;
}
