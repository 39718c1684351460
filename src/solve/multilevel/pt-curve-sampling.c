/* The problem: the curve of Tk against np, on a graph too large to try every np. The method is
 * geometric sampling with warm starts. Each sampled np gets a quick cycle. More are sampled
 * where the curve crosses the limit, and where it is in view, which comes first. Rounds follow in
 * which each point gets a longer cycle: from itself, from a neighbouring point, or from scratch.
 *
 * Invariant: every point of the curve has an incumbent, and a point is only ever replaced by a
 * partition with a lower Tk. So the curve is a true upper bound whenever it is reported. Its lower
 * bounds are left as they are.
 *
 * A round runs one cycle for each unproven point. There are O(log np) points, unless all np are
 * cheap enough to take. */

#include <math.h>

#include "solve/multilevel/pt-multilevel-private.h"

/* Every np is taken if they are this few, or their count times the graph's size is this small. */
#define MAX_FOR_ALL 48
#define CHEAP_FOR_ALL 150000

#define SPACING 1.3
#define FIRST_STRIDES 8       /* The view is first sampled this many times as sparsely. */
#define WORTHWHILE_GAIN 0.001 /* In a round, on average over the points. */

typedef struct
{
  PtMultilevel *multilevel;
  guint most_groups;
  PtCurve *curve;
  PtCurveFunc on_change;
  gpointer user_data;
} Sampler;

/* Copies the incumbents that improve on the curve into it. */
static void
report (Sampler *self)
{
  const GPtrArray *incumbents = self->multilevel->incumbents;
  gboolean changed = FALSE;

  for (guint i = 0; i < incumbents->len; i++)
    {
      const PtIncumbent *incumbent = incumbents->pdata[i];
      const PtCurvePoint *known = pt_curve_find (self->curve, incumbent->n_groups);

      if (incumbent->n_groups > self->most_groups || (known != NULL && known->tk <= incumbent->tk))
        continue;
      pt_curve_merge (self->curve, &(PtCurvePoint){ incumbent->n_groups, incumbent->tk, 0,
                                                    incumbent->partition });
      changed = TRUE;
    }
  if (changed && self->on_change != NULL)
    self->on_change (self->curve, self->user_data);
}

/* Runs @cycles a few at a time, so that points arrive as they are found. */
static void
run (Sampler *self, GArray *cycles)
{
  guint population_size = self->multilevel->population_size;

  for (guint first = 0; first < cycles->len; first += population_size)
    {
      PtVCycle *batch = &g_array_index (cycles, PtVCycle, first);
      guint n = MIN (population_size, cycles->len - first);

      pt_multilevel_run (self->multilevel, batch, n);
      for (guint i = 0; i < n; i++)
        g_clear_pointer (&batch[i].partition, pt_partition_unref);
      report (self);
    }
}

static void
plan_if_missing (Sampler *self, guint n_groups, GArray *cycles)
{
  PtVCycle cycle;

  if (pt_multilevel_get_incumbent (self->multilevel, n_groups) != NULL)
    return;
  cycle = pt_multilevel_plan (self->multilevel, n_groups, 0, NULL);
  g_array_append_val (cycles, cycle);
}

/* Samples from @first to @last, each np about @spacing times the one before. */
static void
sample (Sampler *self, guint first, guint last, double spacing)
{
  g_autoptr (GArray) cycles = g_array_new (FALSE, FALSE, sizeof (PtVCycle));

  for (guint n = first; n <= last; n = MAX (n + 1, MIN ((guint) (n * spacing), last)))
    plan_if_missing (self, n, cycles);
  run (self, cycles);
}

static void
sample_crossing (Sampler *self, gint64 limit)
{
  PtMultilevel *multilevel = self->multilevel;
  const PtIncumbent *within = pt_multilevel_get_within (multilevel, limit);
  guint n, reach;

  if (within == NULL || within->n_groups > self->most_groups)
    return;
  pt_multilevel_narrow_bracket (multilevel, limit, multilevel->fewest_groups - 1);
  report (self);
  n = pt_multilevel_get_within (multilevel, limit)->n_groups;
  reach = MAX (n / 16, 2);
  sample (self, MAX (n, multilevel->fewest_groups + reach) - reach,
          MIN (n + reach, self->most_groups), 1.03);
}

static void
sample_multiples (Sampler *self, guint first, guint last, guint stride)
{
  g_autoptr (GArray) cycles = g_array_new (FALSE, FALSE, sizeof (PtVCycle));

  for (guint n = (first + stride - 1) / stride * stride; n <= last; n += stride)
    plan_if_missing (self, n, cycles);
  run (self, cycles);
}

/* Ever more densely, so that a search that runs out of time still spans the view. */
static void
sample_view (Sampler *self, const PtCurveFocus *focus, gint64 limit)
{
  guint first = focus->first, last = focus->last, stride;

  if (last == 0 || first > last)
    return;
  stride = pt_curve_focus_get_stride (first, last);
  first = MAX (first, self->multilevel->fewest_groups);
  last = MIN (last, self->most_groups);

  sample_multiples (self, first, last, FIRST_STRIDES * stride);
  sample_crossing (self, limit);
  for (guint factor = FIRST_STRIDES / 2; factor > 0; factor /= 2)
    sample_multiples (self, first, last, factor * stride);
}

/* Returns: (nullable): what the point at @incumbent should start from in @round. In odd rounds that
 * is itself. In even ones it is the point before if that has a lower Tk, and otherwise by turns the
 * point after and nothing. */
static const PtIncumbent *
choose_parent (const PtMultilevel *multilevel, const PtIncumbent *incumbent, guint round)
{
  const PtIncumbent *fewer = pt_multilevel_get_neighbour (multilevel, incumbent->n_groups, -1);
  const PtIncumbent *more = pt_multilevel_get_neighbour (multilevel, incumbent->n_groups, 1);

  if (round % 2 == 1)
    return incumbent;
  if (fewer != NULL && fewer->tk < incumbent->tk)
    return fewer;
  return round % 4 == 0 ? NULL : more;
}

/* Returns: the mean share by which the round lowered the open points. */
static double
improve (Sampler *self, guint round)
{
  PtMultilevel *multilevel = self->multilevel;
  g_autoptr (GArray) cycles = g_array_new (FALSE, FALSE, sizeof (PtVCycle));
  g_autoptr (GPtrArray) parents =
      g_ptr_array_new_with_free_func ((GDestroyNotify) pt_partition_unref);
  g_autofree double *before = g_new0 (double, self->curve->points->len + 1);
  double gain = 0;

  for (guint i = 0; i < self->curve->points->len; i++)
    {
      const PtCurvePoint *point = pt_curve_get_point (self->curve, i);
      const PtIncumbent *incumbent = pt_multilevel_get_incumbent (multilevel, point->n_groups);
      PtVCycle cycle;

      if (pt_curve_point_is_proven (point) || point->n_groups > self->most_groups ||
          !pt_multilevel_has_choice (multilevel, point->n_groups))
        continue;
      cycle = pt_multilevel_plan (multilevel, point->n_groups, round,
                                  choose_parent (multilevel, incumbent, round));
      cycle.tk_goal = point->tk_bound;

      /* An earlier batch may replace the incumbent that this cycle starts from. */
      if (cycle.parent != NULL)
        g_ptr_array_add (parents, pt_partition_ref (cycle.parent));
      before[cycles->len] = (double) incumbent->tk;
      g_array_append_val (cycles, cycle);
    }

  run (self, cycles);
  for (guint i = 0; i < cycles->len; i++)
    {
      guint n_groups = g_array_index (cycles, PtVCycle, i).n_groups;

      gain += 1 - (double) pt_multilevel_get_incumbent (multilevel, n_groups)->tk / before[i];
    }
  return gain / MAX (cycles->len, 1);
}

static double
choose_spacing (const PtGraph *graph, guint most_groups)
{
  if (most_groups <= MAX_FOR_ALL ||
      (graph->n_vertices + 2.0 * graph->n_edges) * most_groups <= CHEAP_FOR_ALL)
    return 1;
  return MAX (SPACING, pow (most_groups, 1.0 / 30));
}

void
pt_multilevel_sample_curve (PtMultilevel *self,
                            guint most_groups,
                            gint64 limit,
                            const PtCurveFocus *focus,
                            PtEffort effort,
                            PtCurve *curve,
                            PtCurveFunc on_change,
                            gpointer user_data)
{
  Sampler sampler = { self, MIN (most_groups, self->most_groups), curve, on_change, user_data };
  guint n_idle = 0;

  self->wanted_groups = 0;
  self->limit = -1;
  for (guint i = 0; i < curve->points->len; i++)
    pt_multilevel_offer (self, pt_curve_get_point (curve, i)->partition);
  report (&sampler);

  if (focus != NULL)
    sample_view (&sampler, focus, limit);
  sample (&sampler, self->fewest_groups, sampler.most_groups,
          choose_spacing (self->graph, sampler.most_groups));
  sample_crossing (&sampler, limit);
  if (effort != PT_EFFORT_THOROUGH)
    return;
  for (guint round = 1; n_idle < 3 && round <= 2 * self->patience && !pt_stop_is_due (&self->stop);
       round++)
    n_idle = improve (&sampler, round) < WORTHWHILE_GAIN ? n_idle + 1 : 0;
  sample_crossing (&sampler, limit);
}
