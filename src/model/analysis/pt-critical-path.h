/* The heaviest chain of a directed task graph. The model has no order of tasks, so this is the one
 * use of directions: a schedule that keeps them takes at least the compute times along that chain,
 * on any number of processors. Messages are left out, since a chain on one processor sends none. */

#pragma once

#include "model/pt-graph.h"

G_BEGIN_DECLS

/* One vertex must end before another begins. They need not share an edge. */
typedef struct
{
  guint32 before, after;
} PtDependency;

typedef struct
{
  gint64 ticks; /* The sum of the weights of @vertices; on a machine, at its highest speed. */
  guint n_vertices;
  guint32 vertices[]; /* From first to last. */
} PtCriticalPath;

/* @dependencies holds PtDependency, with repeats if need be, or is NULL. O(n + their number).
 *
 * Returns: (transfer full): the path, or NULL if there are no dependencies, or they
 * form a cycle. */
PtCriticalPath *pt_critical_path_new (const PtGraph *graph, GBytes *dependencies);
PtCriticalPath *pt_critical_path_ref (const PtCriticalPath *self);
void pt_critical_path_unref (PtCriticalPath *self);

/* Returns: (transfer full): a sentence on the tasks of @self, its length, and the speedup that it
 * allows. */
char *pt_critical_path_describe (const PtCriticalPath *self, const PtGraph *graph);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtCriticalPath, pt_critical_path_unref)

G_END_DECLS
