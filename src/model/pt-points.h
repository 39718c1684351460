/* Measures of positions on the plane. */

#pragma once

#include <math.h>

#include "base/pt-rect.h"
#include "model/pt-graph.h"

G_BEGIN_DECLS

static inline double
pt_point_distance (PtPoint a, PtPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* Returns: the box round the @points, which is all zeros if there are none. */
static inline PtRect
pt_points_find_bounds (const PtPoint *points, guint n_points)
{
  PtPoint low = n_points > 0 ? points[0] : (PtPoint){ 0 }, high = low;

  for (guint i = 1; i < n_points; i++)
    {
      low = (PtPoint){ MIN (low.x, points[i].x), MIN (low.y, points[i].y) };
      high = (PtPoint){ MAX (high.x, points[i].x), MAX (high.y, points[i].y) };
    }
  return (PtRect){ low.x, low.y, high.x - low.x, high.y - low.y };
}

G_END_DECLS
