/* A partition of a level, kept so that a move's effect on the loads is known without looking at the
 * vertex's edges. Making a move costs O(degree), times the groups that a neighbour touches. */

#pragma once

#include "solve/multilevel/pt-coarse-graph.h"

G_BEGIN_DECLS

/* Up to this many movable vertices stay in the cache by themselves. */
#define PT_BOUNDARY_CACHED 20000

/* A vertex's edges into one other group. Packed, because there can be one for every arc. */
typedef struct __attribute__ ((packed, aligned (4)))
{
  gint64 ticks;
  guint32 group;
} PtConnection;

typedef struct
{
  gint64 alone;             /* As in the level. */
  gint64 internal;          /* Its edges into its own group. */
  guint32 first_connection; /* PT_NONE until it first needs connections. */
  guint32 n_connections;
  guint32 place; /* In the list of movable vertices, or PT_NONE. */
  guint32 pinned;
} PtVertexState;

typedef struct
{
  const PtCoarseGraph *level;
  guint n_groups;
  guint32 *group; /* Borrowed. */
  gint64 *load;
  guint32 *size;

  PtVertexState *state;
  PtConnection *connections;
  guint n_allocated;
  guint32 *connection_to; /* By group: its latest connection while attaching, from 1. */

  /* The free vertices that have a connection. */
  guint32 *movable;
  guint n_movable;
} PtBoundary;

/* Makes room for partitions of @finest and of any level coarser. */
PtBoundary *pt_boundary_new (const PtCoarseGraph *finest, guint n_groups);
void pt_boundary_free (PtBoundary *self);

/* Takes up the partition @group of @level, which moves then change in place. O(n + m).
 *
 * Returns: FALSE if stopped. */
gboolean pt_boundary_attach (PtBoundary *self,
                             const PtCoarseGraph *level,
                             guint32 *group,
                             const PtStop *stop);

/* Returns: the work that it took, in arcs and connections read. */
gsize pt_boundary_move (PtBoundary *self, guint vertex, guint to);

/* Returns: the weight of @vertex's edges into @group, which is not its own. */
static inline gint64
pt_boundary_get_connection (const PtBoundary *self, guint vertex, guint group)
{
  const PtVertexState *state = &self->state[vertex];

  for (guint i = 0; i < state->n_connections; i++)
    if (self->connections[state->first_connection + i].group == group)
      return self->connections[state->first_connection + i].ticks;
  return 0;
}

/* Prefetches what a sweep that is at @place in the movable list will soon read. */
static inline void
pt_boundary_prefetch (const PtBoundary *self, guint place)
{
  if (self->n_movable < PT_BOUNDARY_CACHED || place + 16 >= self->n_movable)
    return;
  __builtin_prefetch (&self->state[self->movable[place + 16]]);
  __builtin_prefetch (&self->group[self->movable[place + 16]]);
  __builtin_prefetch (&self->connections[self->state[self->movable[place + 8]].first_connection]);
}

/* Returns: what a group's load gains when the vertex at @state joins it, given its @edges into that
 * group. Leaving is the opposite of joining. */
static inline gint64
pt_vertex_state_get_join_cost (const PtVertexState *state, gint64 edges)
{
  return state->alone - 2 * edges;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtBoundary, pt_boundary_free)

G_END_DECLS
