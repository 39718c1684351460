/* Problem: the relaxed machine has only cheap links, but a mapping that fills several hosts must
 * use dear ones.
 *
 * Method: cut the machine's tree at a level, and see each part as one processor. With s the least
 * speed and f the least factor above that level, give a part the load work / s + f × cut. The flow
 * bound for identical processors then shows that some part has a load of at least P.
 *
 * Soundness: weight each rank's load by its speed over s, which is at least 1. The weighted loads
 * of a part add up to at least the part's load. So Tk × S / s is at least P, where S is the most
 * speed that a part has. */

#include "solve/machine/pt-cluster-bound.h"

#include "verify/pt-verify.h"

/* Where the parts have much more speed than the ranks in use, the bound is below that by work. */
#define MAX_SPARE_SPEED 1.5

typedef struct
{
  guint n_parts;
  gint64 speed; /* The most that one has. */
  guint32 factor;
} Parts;

static Parts
cut_at_level (const PtTopology *machine, guint level)
{
  g_autofree gint64 *speed = g_new0 (gint64, machine->n_clusters);
  Parts parts = { machine->first_cluster[level + 1] - machine->first_cluster[level], 1,
                  G_MAXUINT32 };

  for (guint rank = 0; rank < machine->n_ranks; rank++)
    {
      guint32 cluster = pt_topology_find_cluster (machine, rank, level);
      gint64 sum =
          cluster != PT_NONE ? speed[cluster] += machine->speed[rank] : machine->speed[rank];

      parts.n_parts += cluster == PT_NONE;
      parts.speed = MAX (parts.speed, sum);
    }
  for (guint above = 0; above < level; above++)
    if (pt_topology_has_links (machine, above))
      parts.factor = MIN (parts.factor, machine->link[above].factor);
  return parts;
}

static gboolean
are_promising (const PtMachineBound *bound, Parts parts, guint n_ranks)
{
  return parts.n_parts > 1 && parts.n_parts < n_ranks &&
         parts.factor > bound->relaxation.least_factor &&
         parts.n_parts * (double) parts.speed <= MAX_SPARE_SPEED * (double) bound->speeds[n_ranks];
}

static gint64
bound_by_parts (const PtMachineBound *bound, Parts parts, PtFlowTask task, const PtStop *stop)
{
  guint32 speed = bound->relaxation.least_speed;
  g_autoptr (PtGraph) graph = pt_relaxation_new_graph (bound->graph, speed, parts.factor);
  g_autoptr (PtCertificate) certificate = NULL;
  double scale = (double) parts.speed / speed, most = (double) graph->serial_ticks - 1;

  task.n_groups = task.known_groups = parts.n_parts;
  task.limit = (gint64) MIN (scale * (double) task.limit, most);
  task.known_limit = (gint64) MIN (scale * (double) task.known_limit, most);
  if (task.known_limit < task.limit)
    certificate = pt_flow_bound_find (graph, &task, stop);
  if (certificate == NULL || certificate->fewest_groups > 1 ||
      certificate->most_groups < parts.n_parts ||
      pt_verify_certificate (graph, certificate, stop->cancellable) != NULL)
    return 0;
  return (gint64) (((__int128) (certificate->limit + 1) * speed + parts.speed - 1) / parts.speed);
}

gint64
pt_cluster_bound_find (const PtMachineBound *bound, const PtFlowTask *task, const PtStop *stop)
{
  const PtTopology *machine = bound->graph->machine;
  gint64 best = 0;

  for (guint level = 1; level < machine->n_levels && bound->relaxation.is_whole; level++)
    if (pt_topology_has_links (machine, level - 1) && !pt_stop_is_due (stop))
      {
        Parts parts = cut_at_level (machine, level);
        gint64 found = are_promising (bound, parts, task->n_groups)
                           ? bound_by_parts (bound, parts, *task, stop)
                           : 0;

        best = MAX (best, found);
      }
  return best;
}
