/* A graded mesh, such as that round an aerofoil, has nearly all its vertices in a speck of its
 * area. Seen whole it shows none of its partition. */

#include "base/pt-compare.h"
#include "render/graph/pt-diagram.h"

#define MIN_VERTICES 300
#define N_SAMPLES 1000
#define N_OUTLIERS (N_SAMPLES / 20) /* On each side. */
#define MAX_SHARE 0.125             /* Of the whole extent. */

gboolean
pt_diagram_find_core (const PtDiagram *self, PtRect *core)
{
  guint n = pt_diagram_get_data (self)->graph->n_vertices, last = N_SAMPLES - 1 - N_OUTLIERS;
  PtRect bounds = pt_diagram_get_bounds (self);
  double x[N_SAMPLES], y[N_SAMPLES], extent;

  if (n < MIN_VERTICES)
    return FALSE;
  for (guint i = 0; i < N_SAMPLES; i++)
    {
      PtPoint point = pt_diagram_get_position (self, (guint) ((guint64) i * n / N_SAMPLES));

      x[i] = point.x;
      y[i] = point.y;
    }
  qsort (x, N_SAMPLES, sizeof *x, pt_compare_doubles);
  qsort (y, N_SAMPLES, sizeof *y, pt_compare_doubles);

  *core =
      (PtRect){ x[N_OUTLIERS], y[N_OUTLIERS], x[last] - x[N_OUTLIERS], y[last] - y[N_OUTLIERS] };
  extent = MAX (core->width, core->height);
  *core = pt_rect_grow (*core, extent / 20);
  return extent > 0 && extent < MAX_SHARE * MAX (bounds.width, bounds.height);
}
