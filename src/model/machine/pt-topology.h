/* A parallel machine: where its ranks live, how fast they are, and what their links cost.
 * Immutable, reference counted, and safe to read from any thread.
 *
 * Each rank has a path, such as (site, machine) or (site, machine, vendor MPI). The ranks that
 * share their first l parts form a cluster at level l, so the clusters form a tree whose top, at
 * level 0, is the whole grid. Lower levels are slower. */

#pragma once

#include "base/pt-number.h"

G_BEGIN_DECLS

#define PT_MAX_RANKS 1000000U
#define PT_MAX_PATH 64U

/* Speeds and factors are whole hundredths. A speed is at least 1 of them, and a factor may be 0. */
#define PT_HUNDREDTHS 100U
#define PT_MAX_HUNDREDTHS (10000 * PT_HUNDREDTHS)

/* The cluster that holds every rank. */
#define PT_WHOLE_GRID 0U

enum
{
  PT_LEVEL_WIDE_AREA,
  PT_LEVEL_SITE,
  PT_LEVEL_MACHINE,
  PT_LEVEL_VENDOR,
};

/* A cluster one level down, or a rank whose path ends here. */
typedef struct
{
  guint32 cluster; /* PT_NONE for a rank by itself. */
  guint32 lowest_rank;
} PtChild;

typedef struct
{
  char *name;     /* The last part of its path. Empty for the grid, and for a nameless site. */
  guint32 parent; /* PT_NONE for the grid. */
  guint level;
  guint32 lowest_rank;
  guint n_ranks; /* At least 1. */
  guint first_child;
  guint n_children; /* By ascending lowest rank. */
} PtCluster;

/* Two ranks whose link has this level each pay @startup + @factor × the weight between them, if
 * they share any edge. */
typedef struct
{
  guint32 factor;
  double startup; /* In the unit of the graph's weights. */
} PtLevelCost;

typedef struct
{
  guint n_ranks; /* At least 1. */
  guint n_levels;
  guint n_clusters;

  /* By level, then by lowest rank. Those of level l are first_cluster[l] up to
   * first_cluster[l + 1], and a cluster's color is its place among them. */
  PtCluster *clusters;
  guint first_cluster[PT_MAX_PATH + 2];

  PtChild *children; /* There are n_ranks + n_clusters - 1. */
  guint32 *home;     /* The deepest cluster of each rank. */

  guint32 *speed;                    /* Of each rank: a task takes its weight over this. */
  PtLevelCost link[PT_MAX_PATH + 1]; /* By level. */
} PtTopology;

PtTopology *pt_topology_ref (const PtTopology *self);
void pt_topology_unref (PtTopology *self);

/* Either may be NULL. */
gboolean pt_topology_equal (const PtTopology *a, const PtTopology *b);

/* Returns: whether the link between some two ranks has @level. */
gboolean pt_topology_has_links (const PtTopology *self, guint level);

/* Returns: whether all ranks have speed 1 and all links cost their weight, so that it differs from
 * identical processors only in having so many. */
gboolean pt_topology_is_plain (const PtTopology *self);

/* Returns: the cluster of @rank at @level, or PT_NONE if its path is shorter. O(levels). */
guint32 pt_topology_find_cluster (const PtTopology *self, guint rank, guint level);

/* Returns: the color of @rank at @level, or PT_NONE if its path is shorter. O(levels). */
guint32 pt_topology_get_color (const PtTopology *self, guint rank, guint level);

/* Returns: the level of the link between two ranks: the length of their common path. O(levels). */
guint pt_topology_get_link_level (const PtTopology *self, guint a, guint b);

/* Returns: (transfer full): the names from the top down to @cluster, joined by slashes. */
char *pt_topology_dup_path (const PtTopology *self, guint cluster);

/* Returns: whether @rank exists. If not, @error tells which do. */
gboolean pt_topology_check_root (const PtTopology *self, guint64 rank, GError **error);

/* Returns: whether @name can be one part of a path in a hostfile. If not, @error tells why. */
gboolean pt_topology_check_name (const char *name, GError **error);

/* Returns: the translated name of the links at @level, such as "Wide area". */
const char *pt_level_get_name (guint level);

static inline gboolean
pt_topology_holds (const PtTopology *self, guint cluster, guint rank)
{
  return pt_topology_find_cluster (self, rank, self->clusters[cluster].level) == cluster;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtTopology, pt_topology_unref)

G_END_DECLS
