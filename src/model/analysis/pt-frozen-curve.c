#include "model/analysis/pt-frozen-curve.h"

#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"

PtFrozenCurve *
pt_frozen_curve_new (const char *name, double cost, const PtGraph *graph, const PtCurve *curve)
{
  PtFrozenCurve *self = g_new (PtFrozenCurve, 1);

  *self =
      (PtFrozenCurve){ g_strdup (name), cost, pt_ticks_to_time (graph, graph->serial_ticks),
                       graph->serial_ticks, g_array_new (FALSE, FALSE, sizeof (PtFrozenPoint)) };
  for (guint i = 0; curve != NULL && i < curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (curve, i);
      PtFrozenPoint frozen = { point->n_groups,
                               pt_ticks_to_time (graph, point->tk),
                               pt_ticks_to_time (graph, point->tk_bound),
                               point->tk,
                               pt_curve_point_is_proven (point),
                               pt_machine_get_ideal_speedup (graph->machine, point->n_groups) };

      g_array_append_val (self->points, frozen);
    }
  return self;
}

PtFrozenCurve *
pt_frozen_curve_copy (const PtFrozenCurve *self)
{
  PtFrozenCurve *copy = g_new (PtFrozenCurve, 1);

  *copy = (PtFrozenCurve){ g_strdup (self->name), self->cost, self->serial, self->serial_ticks,
                           g_array_ref (self->points) };
  return copy;
}

void
pt_frozen_curve_free (PtFrozenCurve *self)
{
  g_array_unref (self->points);
  g_free (self->name);
  g_free (self);
}

const PtFrozenPoint *
pt_frozen_curve_find (const PtFrozenCurve *self, guint n_groups)
{
  for (guint i = 0; i < self->points->len; i++)
    if (pt_frozen_curve_get_point (self, i)->n_groups == n_groups)
      return pt_frozen_curve_get_point (self, i);
  return NULL;
}
