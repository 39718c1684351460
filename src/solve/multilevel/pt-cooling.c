/* The temperature and the penalty's weight during pt-refine.c's annealing. Cooling is linear. Both
 * are relative to a level's typical ticks, so the unit of the weights does not matter. */

#include "solve/multilevel/pt-refine.h"

#include "base/pt-compare.h"

#define N_SAMPLES 63
#define FINAL_TEMPERATURE 0.1 /* As a share of the first. */

/* Where edges are light and groups small, the vertices' own weight sets the temperature. */
#define MIN_TEMPERATURE 0.25

/* The penalty's weight is low at first, and grows in the tail of the schedule: to FINAL_WEIGHT on
 * the finest level, and by a factor of COARSE_WEIGHT_GROWTH on the others. */
#define INITIAL_WEIGHT 6.0
#define TAIL_START 0.5
#define FINAL_WEIGHT 7.0
#define COARSE_WEIGHT_GROWTH 5.0

PtScales
pt_scales_measure (const PtCoarseGraph *level,
                   const gint64 *loads,
                   guint n_groups,
                   const PtRankLoads *ranks)
{
  double edges[N_SAMPLES], compute = 0, load = 0;
  guint n = 0;
  PtScales scales;

  for (guint i = 0; i < N_SAMPLES; i++)
    {
      guint v = (guint) ((guint64) i * level->n_vertices / N_SAMPLES);
      double squares = 0;

      for (guint arc = level->first_arc[v]; arc < level->first_arc[v + 1]; arc++)
        squares += (double) level->arc_ticks[arc] * (double) level->arc_ticks[arc];
      if (squares > 0)
        edges[n++] = sqrt (squares);
      compute += (double) level->vertex_ticks[v] / N_SAMPLES;
    }
  qsort (edges, n, sizeof *edges, pt_compare_doubles);
  for (guint g = 0; g < n_groups; g++)
    load += (double) loads[g] / n_groups;

  scales.load = MAX (load, 1);
  scales.edges = MAX (n > 0 ? edges[n / 2] : 0, 0.5);
  if (ranks != NULL)
    {
      compute /= ranks->typical_speed;
      scales.edges *= ranks->typical_factor;
    }
  scales.vertex = compute + scales.edges;
  scales.edges =
      MAX (scales.edges, MIN_TEMPERATURE * scales.vertex * MIN (scales.vertex / scales.load, 1));
  return scales;
}

double
pt_cooling_get_temperature (const PtCoolingSchedule *schedule,
                            const PtScales *scales,
                            double progress)
{
  return schedule->temperature * scales->edges * (1 - (1 - FINAL_TEMPERATURE) * progress);
}

double
pt_cooling_get_penalty_weight (const PtCoolingSchedule *schedule,
                               const PtScales *scales,
                               double progress)
{
  double tail = (progress - TAIL_START) / (1 - TAIL_START);
  double weight = INITIAL_WEIGHT * sqrt (scales->vertex / scales->load) * scales->edges /
                  (scales->vertex * scales->vertex);
  double growth =
      schedule->last ? MAX (FINAL_WEIGHT / scales->vertex / weight, 1) : COARSE_WEIGHT_GROWTH;

  return tail > 0 ? weight * pow (growth, tail * tail) : weight;
}
