/* The part of the picture that belongs to each processor. Private to this folder. */

#pragma once

#include "render/graph/paint/pt-painter.h"

G_BEGIN_DECLS

/* What belongs to one vertex: a convex polygon, on screen. */
typedef struct
{
  guint32 vertex;
  guint32 group;
  guint32 piece; /* The same for all cells of a group that touch or that its edges join. */
  guint first_corner, n_corners;
  double area;
} PtRegionCell;

typedef struct
{
  PtPoint ends[2];
  guint32 groups[2];
} PtBorder;

struct _PtRegions
{
  gboolean halos; /* Cells may overlap, and there are no borders. Otherwise they make a map. */
  double padding; /* How far a cell reaches beyond the drawing, on screen. */
  double longest; /* Of the edges that a halo follows, in world units. */

  GArray *cells;   /* Of PtRegionCell, by group and then by piece. */
  GArray *claims;  /* Of PtRegionCell, by group: shapes that go under the cells, to close gaps. */
  GArray *corners; /* Of PtPoint. None if the groups are too large or too mingled to be filled. */
  GArray *borders; /* Of PtBorder: where the cells of two groups meet, as seen from either. */
};

/* Takes about O(k log k) for k vertices in view.
 *
 * Returns: (transfer full) (nullable): the regions, or NULL if the diagram shows no groups. */
PtRegions *pt_regions_new (const PtPainter *painter);

void pt_regions_free (PtRegions *self);

/* Returns: whether a halo runs along @edge. */
gboolean pt_regions_follow (const PtRegions *self, const PtPainter *painter, PtDiagramEdge edge);

static inline gboolean
pt_regions_are_filled (const PtRegions *self)
{
  return self != NULL && self->corners->len > 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtRegions, pt_regions_free)

G_END_DECLS
