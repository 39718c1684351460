/* A partition as a graph of its own: a vertex for each group that is not empty, whose weight is the
 * group's load, and an edge for all the edges between two groups. */

#pragma once

#include "render/graph/pt-diagram.h"

G_BEGIN_DECLS

/* @tasks has a graph, its positions and a partition. The partition of the result gives the group
 * that each vertex stands for, in ascending order. O(n + m).
 *
 * Returns: (transfer full): the diagram. */
PtDiagram *pt_processors_diagram_new (const PtDiagramData *tasks);

/* Returns: the vertex of @diagram that stands for @group, or PT_NONE. */
guint32 pt_processors_find (const PtDiagram *diagram, guint32 group);

G_END_DECLS
