/* Invariant: a partition of the coarsest level stands for one of the finest with the same loads
 * (see pt-coarse-graph.c), and no cluster joins vertices with different labels.
 *
 * Each level has at most 90% of the vertices of the one before, and usually about half. It costs
 * O(n + m) of its own size to build. */

#include "solve/multilevel/pt-hierarchy.h"

#define VERTICES_A_GROUP 4 /* On the coarsest level. */
#define CLUSTER_CAP 2.5    /* As a multiple of the mean there. */

/* A level that keeps more than this share of the finer one's arcs is skipped, unless it is
 * small. */
#define MAX_ARC_RATIO 0.6
#define FEW_ARCS 200000

static void
pop_level (PtHierarchy *self)
{
  pt_coarse_graph_free ((PtCoarseGraph *) self->level[self->coarsest--]);
  g_free (self->cluster[self->coarsest]);
}

void
pt_hierarchy_clear (PtHierarchy *self)
{
  while (self->coarsest > 0)
    pop_level (self);
  g_free (self->group);
  g_free (self->label);
}

/* Replaces @values, one a vertex, by those of the vertices' clusters. */
static void
restrict_to_clusters (guint32 **values, const guint32 *cluster, guint n_vertices, guint n_clusters)
{
  g_autofree guint32 *fine = *values;

  if (fine == NULL)
    return;
  *values = g_new0 (guint32, n_clusters);
  for (guint v = 0; v < n_vertices; v++)
    (*values)[cluster[v]] = fine[v];
}

/* Takes @coarse and @cluster. In a small-world graph, contraction removes few edges. So a level
 * that removed too few is replaced rather than kept, which bounds the memory of the hierarchy. */
static void
push_level (PtHierarchy *self, PtCoarseGraph *coarse, guint32 *cluster)
{
  guint coarsest = self->coarsest, n = self->level[coarsest]->n_vertices;

  restrict_to_clusters (&self->group, cluster, n, coarse->n_vertices);
  restrict_to_clusters (&self->label, cluster, n, coarse->n_vertices);
  if (coarsest > 0 &&
      pt_coarse_graph_get_n_arcs (self->level[coarsest]) >
          MAX (MAX_ARC_RATIO * pt_coarse_graph_get_n_arcs (self->level[coarsest - 1]), FEW_ARCS))
    {
      for (guint v = 0; v < self->level[coarsest - 1]->n_vertices; v++)
        self->cluster[coarsest - 1][v] = cluster[self->cluster[coarsest - 1][v]];
      g_free (cluster);
      pt_coarse_graph_free ((PtCoarseGraph *) self->level[coarsest]);
    }
  else
    self->cluster[self->coarsest++] = cluster;
  self->level[self->coarsest] = coarse;
}

gboolean
pt_hierarchy_is_small (const PtHierarchy *self, PtSmallLevel small)
{
  const PtCoarseGraph *level = self->level[self->coarsest];

  return pt_coarse_graph_get_n_arcs (level) < small.n_arcs && level->n_free >= small.min_free;
}

gboolean
pt_hierarchy_coarsen (PtHierarchy *self,
                      guint n_groups,
                      PtSmallLevel small,
                      PtRandom *random,
                      const PtStop *stop)
{
  const PtCoarseGraph *level = self->level[0];
  guint n_wanted = VERTICES_A_GROUP * n_groups;
  double ticks = 0, size = 0;
  PtClusterRules rules = { .min_free = n_wanted };

  for (guint v = 0; v < level->n_vertices; v++)
    {
      ticks += (double) level->vertex_ticks[v];
      size += level->size[v];
    }
  rules.max_ticks = (gint64) (CLUSTER_CAP * ticks / n_wanted);
  rules.max_size = (guint) (1.5 * CLUSTER_CAP * size / n_wanted);

  while (level->n_free > 1.3 * n_wanted && self->coarsest + 1 < PT_MAX_LEVELS &&
         !pt_hierarchy_is_small (self, small))
    {
      g_autofree guint32 *cluster = g_new (guint32, level->n_vertices);
      guint n_clusters;
      PtCoarseGraph *coarse;

      rules.label = self->label;
      n_clusters = pt_coarse_graph_cluster (level, &rules, random, stop, cluster);
      if (n_clusters > 0.9 * level->n_vertices)
        break;
      coarse = n_clusters > 0 ? pt_coarse_graph_contract (level, cluster, n_clusters, stop) : NULL;
      if (coarse == NULL)
        return FALSE;
      push_level (self, coarse, g_steal_pointer (&cluster));
      level = coarse;
    }
  return TRUE;
}

void
pt_hierarchy_project (PtHierarchy *self)
{
  g_autofree guint32 *coarse = self->group;
  guint n = self->level[self->coarsest - 1]->n_vertices;

  self->group = g_new0 (guint32, n);
  for (guint v = 0; v < n; v++)
    self->group[v] = coarse[self->cluster[self->coarsest - 1][v]];
  pop_level (self);
}
