/* The ever coarser graphs of a V-cycle, and the partition in hand. */

#pragma once

#include "solve/multilevel/pt-coarse-graph.h"

G_BEGIN_DECLS

#define PT_MAX_LEVELS 40

/* Start one with `{ .level = { finest } }`. Level 0 is the finest, and is borrowed. */
typedef struct
{
  guint coarsest;
  const PtCoarseGraph *level[PT_MAX_LEVELS];
  guint32 *cluster[PT_MAX_LEVELS]; /* From each level's vertices to those of the next. */
  guint32 *group;                  /* Of the coarsest level's vertices. */
  guint32 *label;                  /* Likewise, what its clusters must share. */
} PtHierarchy;

/* A level that has fewer than @n_arcs, and still has @min_free vertices without a pin. */
typedef struct
{
  double n_arcs;
  double min_free;
} PtSmallLevel;

void pt_hierarchy_clear (PtHierarchy *self);

/* Adds levels until one is @small, or has only a few vertices for each of @n_groups.
 *
 * Returns: FALSE if stopped. */
gboolean pt_hierarchy_coarsen (PtHierarchy *self,
                               guint n_groups,
                               PtSmallLevel small,
                               PtRandom *random,
                               const PtStop *stop);

/* Returns: whether the coarsest level is @small. */
gboolean pt_hierarchy_is_small (const PtHierarchy *self, PtSmallLevel small);

/* Drops the coarsest level, and gives its partition to the next. */
void pt_hierarchy_project (PtHierarchy *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PtHierarchy, pt_hierarchy_clear)

G_END_DECLS
