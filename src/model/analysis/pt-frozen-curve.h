/* A curve kept under a name, to be drawn beside that of another graph or another cost of messages.
 * Its times are therefore in the unit of the weights, and not in ticks. */

#pragma once

#include "model/pt-curve.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_groups;
  double tk, tk_bound;
  gint64 tk_ticks; /* In those of its own graph, as @serial_ticks is, for an exact speedup. */
  gboolean is_proven;
  double ideal; /* See pt_machine_get_ideal_speedup(). */
} PtFrozenPoint;

typedef struct
{
  char *name;
  double cost;   /* Of messages. */
  double serial; /* T1 */
  gint64 serial_ticks;
  GArray *points; /* Of PtFrozenPoint, by ascending np. Shared among copies, and never changed. */
} PtFrozenCurve;

/* Returns: (transfer full): the points of @curve, which is of @graph. Its edges are already
 *   scaled by @cost. */
PtFrozenCurve *
pt_frozen_curve_new (const char *name, double cost, const PtGraph *graph, const PtCurve *curve);
PtFrozenCurve *pt_frozen_curve_copy (const PtFrozenCurve *self);
void pt_frozen_curve_free (PtFrozenCurve *self);

/* Returns: (nullable): the point at @n_groups. */
const PtFrozenPoint *pt_frozen_curve_find (const PtFrozenCurve *self, guint n_groups);

static inline const PtFrozenPoint *
pt_frozen_curve_get_point (const PtFrozenCurve *self, guint index)
{
  return &g_array_index (self->points, PtFrozenPoint, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtFrozenCurve, pt_frozen_curve_free)

G_END_DECLS
