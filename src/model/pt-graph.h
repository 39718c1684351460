/* A weighted undirected graph: immutable, reference counted, and safe to read from any thread. */

#pragma once

#include <glib.h>

#include "model/machine/pt-topology.h"

G_BEGIN_DECLS

#define PT_MAX_VERTICES 2000000U
#define PT_MAX_EDGES 20000000U

/* A position on the plane. Positions are kept beside a graph, not in it: moving a vertex leaves
 * every answer valid. One unit is a pixel at 100% zoom, and y grows downwards. */
typedef struct
{
  double x, y;
} PtPoint;

/* Each edge stands twice, as an arc from either end. The arcs of v are first_arc[v] up to
 * first_arc[v + 1], by ascending neighbour. No edge is a loop, a repeat, or of weight 0.
 *
 * Every weight is held as it was given and as a whole number of ticks (see pt-ticks.h). All
 * comparisons of loads are made in ticks, so ties are exact. */
typedef struct _PtGraph PtGraph;

struct _PtGraph
{
  guint n_vertices;
  guint n_edges;

  guint32 *first_arc;
  guint32 *neighbour;
  char **names; /* NULL if the vertices are just numbered from 1. */

  double *vertex_weight;
  double *arc_weight;
  double vertex_weight_sum; /* T1 */
  double edge_weight_sum;

  gint64 *vertex_ticks;
  gint64 *arc_ticks;   /* May hold 0 if @rounded. */
  gint64 serial_ticks; /* T1 */
  int tick_exponent;   /* A weight of 1 is 10^tick_exponent × @tick_parts ticks. */
  gint64 tick_parts;   /* 1, except on a machine. */

  gboolean rounded;         /* The weights are, or on a machine only the compute times. */
  gboolean weights_rounded; /* To multiples of @tick_parts ticks. */

  /* All NULL for identical processors. See machine/pt-machine.h. */
  PtTopology *machine;
  PtGraph *plain;        /* The same graph without the machine. It has ticks of its own. */
  gint64 *startup_ticks; /* For each level of the machine. */
};

PtGraph *pt_graph_ref (const PtGraph *self);
void pt_graph_unref (PtGraph *self);

/* Returns: the name of @vertex. It borrows from @self, or from @scratch for a numbered vertex. */
const char *pt_graph_get_name (const PtGraph *self, guint vertex, PtText *scratch);

/* Returns: the first vertex called @name, or PT_NONE. O(n). */
guint32 pt_graph_find_vertex (const PtGraph *self, const char *name);

/* Returns: the arc from @u to @v, or PT_NONE. O(log degree). */
guint32 pt_graph_find_arc (const PtGraph *self, guint u, guint v);

/* Returns: the weight of the edge between @u and @v, or 0 if there is none. */
double pt_graph_get_edge_weight (const PtGraph *self, guint u, guint v);

/* Returns: whether the two have the same vertices, names, edges, weights and machine. */
gboolean pt_graph_equal (const PtGraph *a, const PtGraph *b);

/* Returns: (transfer full): @self with every edge weight multiplied by @factor, which is >= 0. It
 * has no machine. */
PtGraph *pt_graph_scale_edges (const PtGraph *self, double factor);

static inline guint
pt_graph_get_degree (const PtGraph *self, guint vertex)
{
  return self->first_arc[vertex + 1] - self->first_arc[vertex];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtGraph, pt_graph_unref)

G_END_DECLS
