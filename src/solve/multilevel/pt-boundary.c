/* The problem: refinement proposes far more moves than it makes, so it must price one without
 * reading the vertex's edges. The method is a gain cache with a boundary list. Each vertex keeps
 * the weight of its edges into its own group, and a connection to each other group that it touches.
 *
 * Invariant: the loads, the sizes, the internal weights and the connections equal those computed
 * from scratch, and no connection has weight 0. The movable list holds exactly the free vertices
 * that have a connection.
 *
 * A vertex adds (its load alone) - 2 (its edges into the group) to a group that it joins, because
 * those edges stop being cut at both ends. Its other edges are cut before and after, so no third
 * group's load changes. All of this is in whole ticks, and so no error builds up.
 *
 * A vertex has at most min (degree, np - 1) connections, so all of them fit in O(m) memory. A move
 * searches the connections of the vertex and of each neighbour. */

#include "solve/multilevel/pt-boundary.h"

PtBoundary *
pt_boundary_new (const PtCoarseGraph *finest, guint n_groups)
{
  PtBoundary *self = g_new0 (PtBoundary, 1);

  self->n_groups = n_groups;
  self->load = g_new (gint64, n_groups);
  self->size = g_new (guint32, n_groups);
  self->connection_to = g_new (guint32, n_groups);
  self->state = g_new (PtVertexState, finest->n_vertices);
  self->movable = g_new (guint32, finest->n_vertices);

  /* Handed out from the front as vertices come to the boundary, so most is never touched. */
  self->connections = g_new (PtConnection, pt_coarse_graph_get_n_arcs (finest) + 1);
  return self;
}

void
pt_boundary_free (PtBoundary *self)
{
  g_free (self->load);
  g_free (self->size);
  g_free (self->connection_to);
  g_free (self->state);
  g_free (self->movable);
  g_free (self->connections);
  g_free (self);
}

static void
add_to_boundary (PtBoundary *self, guint v)
{
  PtVertexState *state = &self->state[v];

  if (state->first_connection == PT_NONE)
    {
      guint degree = self->level->first_arc[v + 1] - self->level->first_arc[v];

      state->first_connection = self->n_allocated;
      self->n_allocated += MIN (degree, self->n_groups - 1);
    }
  if (state->place == PT_NONE && !state->pinned)
    {
      state->place = self->n_movable++;
      self->movable[state->place] = v;
    }
}

static void
remove_from_boundary (PtBoundary *self, PtVertexState *state)
{
  guint last;

  if (state->place == PT_NONE)
    return;
  last = self->movable[--self->n_movable];
  self->movable[state->place] = last;
  self->state[last].place = state->place;
  state->place = PT_NONE;
}

static inline void
add_connection (PtBoundary *self, guint v, guint group, gint64 ticks)
{
  PtVertexState *state = &self->state[v];
  PtConnection *connection, *end;

  if (state->n_connections == 0)
    add_to_boundary (self, v);
  connection = self->connections + state->first_connection;
  /* A hub is connected to nearly every group, so these searches can be long. */
#pragma GCC unroll 4
  for (end = connection + state->n_connections; connection < end; connection++)
    if (connection->group == group)
      {
        connection->ticks += ticks;
        return;
      }
  *connection = (PtConnection){ ticks, group };
  state->n_connections++;
}

/* If this was the last connection of @state and it gets no other, the caller must remove it from
 * the boundary. */
static inline void
subtract_connection (PtBoundary *self, PtVertexState *state, guint group, gint64 ticks)
{
  PtConnection *first = self->connections + state->first_connection, *connection = first;

#pragma GCC unroll 4
  while (connection->group != group)
    connection++;
  g_assert (connection < first + state->n_connections && connection->ticks >= ticks);
  connection->ticks -= ticks;
  if (connection->ticks == 0)
    *connection = first[--state->n_connections];
}

/* Like add_connection(), but in O(1), for vertices that get all their connections in turn. */
static inline void
attach_connection (PtBoundary *self, guint v, guint group, gint64 ticks)
{
  PtVertexState *state = &self->state[v];

  if (state->n_connections == 0)
    add_to_boundary (self, v);
  if (self->connection_to[group] <= state->first_connection)
    {
      self->connection_to[group] = state->first_connection + ++state->n_connections;
      self->connections[self->connection_to[group] - 1] = (PtConnection){ 0, group };
    }
  self->connections[self->connection_to[group] - 1].ticks += ticks;
}

gboolean
pt_boundary_attach (PtBoundary *self,
                    const PtCoarseGraph *level,
                    guint32 *group,
                    const PtStop *stop)
{
  self->level = level;
  self->group = group;
  self->n_allocated = self->n_movable = 0;
  memset (self->load, 0, self->n_groups * sizeof *self->load);
  memset (self->connection_to, 0, self->n_groups * sizeof *self->connection_to);
  memset (self->size, 0, self->n_groups * sizeof *self->size);

  for (guint v = 0; v < level->n_vertices; v++)
    {
      guint own = group[v];
      gint64 cut = 0;

      if (pt_stop_poll (stop, v))
        return FALSE;
      self->state[v] =
          (PtVertexState){ level->alone[v], 0, PT_NONE, 0, PT_NONE, level->pin[v] != PT_NONE };
      for (guint arc = level->first_arc[v], end = level->first_arc[v + 1]; arc < end; arc++)
        if (group[level->neighbour[arc]] != own && level->arc_ticks[arc] > 0)
          {
            attach_connection (self, v, group[level->neighbour[arc]], level->arc_ticks[arc]);
            cut += level->arc_ticks[arc];
          }
      self->state[v].internal = level->alone[v] - level->vertex_ticks[v] - cut;
      self->load[own] += level->vertex_ticks[v] + cut;
      self->size[own]++;
    }
  return TRUE;
}

/* Updates @v for a neighbour that moved from @from to @to, over an edge of @ticks. */
static inline void
redirect (PtBoundary *self, guint v, guint from, guint to, gint64 ticks)
{
  PtVertexState *state = &self->state[v];
  guint own = self->group[v];

  if (own == from)
    state->internal -= ticks;
  else
    subtract_connection (self, state, from, ticks);

  if (own != to)
    {
      add_connection (self, v, to, ticks);
      return;
    }
  state->internal += ticks;
  if (state->n_connections == 0)
    remove_from_boundary (self, state);
}

gsize
pt_boundary_move (PtBoundary *self, guint vertex, guint to)
{
  const PtCoarseGraph *level = self->level;
  PtVertexState *state = &self->state[vertex];
  guint from = self->group[vertex];
  gint64 joined = pt_boundary_get_connection (self, vertex, to);
  gsize work = state->n_connections;

  g_assert (to != from && to < self->n_groups);

  /* Otherwise the branches below would wait for one cache miss after another. */
  for (guint arc = level->first_arc[vertex];
       self->n_movable >= PT_BOUNDARY_CACHED && arc < level->first_arc[vertex + 1]; arc++)
    {
      __builtin_prefetch (&self->group[level->neighbour[arc]]);
      __builtin_prefetch (&self->connections[MIN (
          self->state[level->neighbour[arc]].first_connection, self->n_allocated)]);
    }

  self->load[from] -= pt_vertex_state_get_join_cost (state, state->internal);
  self->load[to] += pt_vertex_state_get_join_cost (state, joined);
  self->size[from]--;
  self->size[to]++;
  self->group[vertex] = to;

  if (joined > 0)
    subtract_connection (self, state, to, joined);
  if (state->internal > 0)
    add_connection (self, vertex, from, state->internal);
  if (state->n_connections == 0)
    remove_from_boundary (self, state);
  state->internal = joined;

  for (guint arc = level->first_arc[vertex], end = level->first_arc[vertex + 1]; arc < end; arc++)
    if (level->arc_ticks[arc] > 0)
      {
        redirect (self, level->neighbour[arc], from, to, level->arc_ticks[arc]);
        work += 1 + self->state[level->neighbour[arc]].n_connections;
      }
  return work;
}
