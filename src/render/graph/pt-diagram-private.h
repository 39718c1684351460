/* What the files that make up a diagram share. */

#pragma once

#include "model/machine/pt-machine.h"
#include "model/stencil/pt-stencil.h"
#include "render/graph/pt-box-tree.h"
#include "render/graph/pt-diagram.h"

G_BEGIN_DECLS

/* All that follows from the graph and positions alone, and so outlives a change of partition. */
typedef struct
{
  PtRect bounds;
  double spacing;     /* How far a typical vertex is from the nearest other. */
  double edge_length; /* Of a typical edge. */

  /* NULL until built. The edges are numbered as in @edges. */
  PtBoxTree *vertex_tree;
  PtBoxTree *edge_tree;
  PtDiagramEdge *edges;
  GMutex building;
} PtGeometry;

struct _PtDiagram
{
  PtDiagramData data;
  const PtPoint *positions;
  PtGeometry *geometry;

  double heaviest_edge;
  gboolean even_edges; /* All weigh the same. */
  gboolean even_vertices;
  gboolean long_names; /* Many are too long to go inside a vertex. */

  const PtTopology *machine; /* NULL for identical processors. */
  gboolean has_levels;       /* Cut edges show the level of their link. */

  PtStencil stencil;             /* All zeros unless the graph is known to be one. */
  PtPoint torus_step[PT_N_AXES]; /* From one cell of a torus to the next. */
  double stub_length;            /* 0 if no edge is drawn as stubs. */
};

/* pt-diagram-stencil.c */

/* The first is for a new graph, and the second for new positions. */
void pt_diagram_recognize_stencil (PtDiagram *self);
void pt_diagram_measure_torus (PtDiagram *self);

/* Returns: whether @edge is drawn as two stubs. If so @tip, which may be NULL, receives the end of
 * the stub at its u. */
gboolean pt_diagram_find_stub (const PtDiagram *self, PtDiagramEdge edge, PtPoint *tip);

/* Returns: whether @edge wraps round a torus or joins two layers, so that no region lies along it.
 */
gboolean pt_diagram_leaves_plane (const PtDiagram *self, PtDiagramEdge edge);

/* Up to this size a graph was probably drawn by hand, and each of its weights matters. */
#define PT_SMALL_GRAPH 30

/* How far a region reaches beyond the centre of a vertex, over the vertex's radius. */
#define PT_REGION_PADDING 1.38

static inline gboolean
pt_diagram_is_small (const PtDiagram *self)
{
  return self->data.graph->n_vertices <= PT_SMALL_GRAPH;
}

/* Return: whether weights stand on the vertices, or on the edges, and not once in the caption. */

static inline gboolean
pt_diagram_shows_vertex_weights (const PtDiagram *self)
{
  return pt_diagram_is_small (self) || !self->even_vertices || self->data.of_groups;
}

static inline gboolean
pt_diagram_shows_edge_weights (const PtDiagram *self)
{
  return pt_diagram_is_small (self) || !self->even_edges || self->data.graph->n_edges == 0 ||
         self->data.of_groups;
}

/* Returns: the group that @vertex is shown in, or PT_NONE. */
static inline guint32
pt_diagram_get_group (const PtDiagram *self, guint vertex)
{
  if (self->data.partition == NULL || (self->data.unassigned && self->data.unassigned[vertex]))
    return PT_NONE;
  return self->data.partition->group[vertex];
}

/* Returns: the level of the link between two groups, or PT_NONE if levels are not shown. */
static inline guint32
pt_diagram_get_level (const PtDiagram *self, guint32 a, guint32 b)
{
  return self->has_levels && a != b && a != PT_NONE && b != PT_NONE
             ? pt_topology_get_link_level (self->machine, a, b)
             : PT_NONE;
}

/* Returns: whether there are more edges than could be drawn without crossing. */
static inline gboolean
pt_diagram_is_dense (const PtDiagram *self)
{
  return self->data.graph->n_edges > 3.5 * self->data.graph->n_vertices;
}

G_END_DECLS
