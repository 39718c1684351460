/* The least Tk against np, as far as it is known. Times are in ticks. */

#pragma once

#include "model/pt-certificate.h"
#include "model/pt-partition.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_groups;
  gint64 tk;
  gint64 tk_bound; /* The point is proven if this equals @tk. */
  PtPartition *partition;
  PtCertificate *certificate; /* NULL, or the evidence for @tk_bound. */
} PtCurvePoint;

/* Owned by one thread at a time; hand a copy to another. */
typedef struct
{
  GArray *points; /* Of PtCurvePoint, by ascending np. Some np may be missing. */

  /* The least Tk over all np lies between these two. @least_tk is -1 until one is known. */
  gint64 least_tk;
  gint64 least_tk_bound;

  double seconds;
} PtCurve;

PtCurve *pt_curve_new (void);

/* Returns: (transfer full): a copy that shares the partitions. */
PtCurve *pt_curve_copy (const PtCurve *self);
void pt_curve_free (PtCurve *self);

/* Adds @point, or improves the one at its np with the lower Tk and the higher bound of the two. */
void pt_curve_merge (PtCurve *self, const PtCurvePoint *point);

/* The same for all that @other, a curve of the same problem, knows. */
void pt_curve_merge_all (PtCurve *self, const PtCurve *other);

/* Returns: (nullable): the point at @n_groups. */
const PtCurvePoint *pt_curve_find (const PtCurve *self, guint n_groups);

/* Returns: (nullable): the point with the fewest groups whose Tk is within @limit. */
const PtCurvePoint *pt_curve_find_within (const PtCurve *self, gint64 limit);

static inline const PtCurvePoint *
pt_curve_get_point (const PtCurve *self, guint index)
{
  return &g_array_index (self->points, PtCurvePoint, index);
}

static inline gboolean
pt_curve_point_is_proven (const PtCurvePoint *point)
{
  return point->tk_bound == point->tk;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtCurve, pt_curve_free)

G_END_DECLS
