/* The verifier's own small graph, and its plain searches. Private to src/verify. */

#pragma once

#include "base/pt-stop.h"
#include "model/pt-proof.h"

G_BEGIN_DECLS

#define PT_MAX_NODES 128

typedef unsigned __int128 PtNodes;

/* What a search may still spend. A unit of work takes about a nanosecond. */
typedef struct
{
  gint64 work;
  const PtStop *stop;
  guint n_steps;
} PtCheckBudget;

typedef enum
{
  PT_CHECK_NONE,  /* A complete search found nothing. */
  PT_CHECK_FOUND, /* The claim is false. */
  PT_CHECK_UNDECIDED,
} PtCheckResult;

/* The vertices that a proof ties together are one node. Times are scaled up, so that whole numbers
 * are fine enough as rates of time to price. */
typedef struct
{
  guint n;
  gint64 weight[PT_MAX_NODES];
  gint64 alone[PT_MAX_NODES]; /* The load of each in a group of its own. */
  gint64 edge[PT_MAX_NODES][PT_MAX_NODES];
  PtNodes adjacent[PT_MAX_NODES];

  /* A group fits if it has no two nodes that are apart, and is within the size and the limit. */
  PtNodes apart[PT_MAX_NODES];
  guint size[PT_MAX_NODES];
  guint max_size;
  gint64 limit;

  /* A group that fits and is worth @target refutes the cap. For a floor the signs are turned. */
  gint64 price[PT_MAX_NODES];
  gint64 target;
  gint64 max_rate; /* Up to this, no sum overflows. */
} PtCheckGraph;

/* Returns: (transfer full) (nullable): for g_free(); NULL if there would be too many nodes. */
PtCheckGraph *pt_check_graph_new (const PtGraph *graph, const PtProof *proof, gint64 limit);

/* Returns: whether @group is not empty, fits, and is worth the target. */
gboolean pt_check_graph_is_refuted_by (const PtCheckGraph *self, PtNodes group);

/* Both look for such a group. The first suits sparse graphs, and the second dense ones. */
PtCheckResult pt_check_cap_by_cuts (const PtCheckGraph *graph, PtCheckBudget *budget);
PtCheckResult pt_check_cap_by_sizes (const PtCheckGraph *graph, PtCheckBudget *budget);

/* Returns: whether arithmetic shows that no group within @limit has more vertices than the cap. */
gboolean
pt_check_count (const PtGraph *graph, const PtProof *proof, gint64 limit, PtCheckBudget *budget);

/* Looks for a partition into between @fewest and @most groups that fit. */
PtCheckResult
pt_check_partitions (const PtCheckGraph *graph, guint fewest, guint most, PtCheckBudget *budget);

/* Returns: NULL if the flows of @proof show that no allowed group with its vertex is lighter than
 *   @load; or else the fault. */
const char *pt_check_task_flows (const PtGraph *graph, const PtProof *proof, gint64 load);

/* Returns: whether there was still anything to spend. */
static inline gboolean
pt_check_spend (PtCheckBudget *self, gint64 work)
{
  if (pt_stop_poll (self->stop, self->n_steps++))
    self->work = 0;
  self->work -= work;
  return self->work > 0;
}

/* For qsort() on gint64. */
static inline int
pt_check_compare_descending (gconstpointer first, gconstpointer second)
{
  const gint64 *a = first, *b = second;

  return (*a < *b) - (*a > *b);
}

static inline PtNodes
pt_node (guint node)
{
  return (PtNodes) 1 << node;
}

/* Removes the lowest node from @nodes, which is not empty, and returns it. */
static inline guint
pt_nodes_pop (PtNodes *nodes)
{
  guint64 low = (guint64) *nodes, high = (guint64) (*nodes >> 64);

  *nodes &= *nodes - 1;
  return low != 0 ? __builtin_ctzll (low) : 64 + __builtin_ctzll (high);
}

static inline gint64
pt_nodes_sum (PtNodes nodes, const gint64 *values)
{
  gint64 sum = 0;

  while (nodes != 0)
    sum += values[pt_nodes_pop (&nodes)];
  return sum;
}

/* For a graph on a machine. The first two return NULL if the argument holds. The last seeks a
 * mapping that refutes @proof's claim. */
const char *pt_check_speeds (const PtGraph *graph, const PtProof *proof);
const char *pt_check_neighbours (const PtGraph *graph, const PtProof *proof);
PtCheckResult
pt_check_mappings (const PtGraph *graph, const PtProof *proof, const PtCheckBudget *budget);

G_END_DECLS
