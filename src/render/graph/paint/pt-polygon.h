/* A convex polygon that can be cut down, and that remembers which cut made each side. */

#pragma once

#include "render/pt-draw.h"

G_BEGIN_DECLS

#define PT_MAX_HULL_POINTS 32
#define PT_MAX_CORNERS 160

typedef struct
{
  PtPoint at;
  guint32 cut; /* The cut that made the side from this corner to the next, or PT_NONE. */
} PtCorner;

/* The corners run clockwise on the screen. */
typedef struct
{
  guint n_corners;
  PtCorner corners[PT_MAX_CORNERS];
} PtPolygon;

/* Makes the convex hull of discs of @radius round the @points, which it reorders. There are from 1
 * to PT_MAX_HULL_POINTS of them. */
void pt_polygon_init_hull (PtPolygon *self, PtPoint *points, guint n_points, double radius);

/* Keeps the part where the dot product of a point and @normal is at most @limit. */
void pt_polygon_cut (PtPolygon *self, PtPoint normal, double limit, guint32 cut);

/* Keeps the part inside @box. */
void pt_polygon_clip (PtPolygon *self, PtRect box);

/* Returns: how far the furthest corner is from (0, 0). */
double pt_polygon_get_reach (const PtPolygon *self);

double pt_polygon_get_area (const PtPolygon *self);

G_END_DECLS
