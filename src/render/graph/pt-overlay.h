/* What is drawn over a finished diagram, and changes more often than it does. Vertices and edges
 * that the diagram does not have are skipped. */

#pragma once

#include "render/graph/pt-diagram.h"

G_BEGIN_DECLS

typedef struct
{
  const guint32 *vertices;
  guint n_vertices;
  const PtDiagramEdge *edges;
  guint n_edges;
} PtMarks;

typedef struct
{
  PtMarks lit;
  PtMarks selected;
  guint32 focus; /* A vertex or PT_NONE. */
  PtHit hover;
  gboolean shows_rim;
} PtOverlay;

#define PT_NO_OVERLAY ((PtOverlay){ .focus = PT_NONE, .hover = PT_NO_HIT })

/* @labels are those of the diagram as it was drawn with this @viewport, or NULL if unknown. The
 * time taken grows with the marks, and not with the diagram.
 *
 * Returns: whether it drew a tooltip, as it does for what the picture leaves unlabelled. */
gboolean pt_overlay_draw (const PtOverlay *self,
                          const PtDiagram *diagram,
                          const PtLabels *labels,
                          cairo_t *cr,
                          const PtStyle *style,
                          const PtViewport *viewport);

/* Draws the tooltip of @vertex again, if it has one, over what has been drawn since. */
void pt_overlay_draw_tooltip (const PtDiagram *diagram,
                              guint32 vertex,
                              cairo_t *cr,
                              const PtStyle *style,
                              const PtViewport *viewport);

/* Returns: the middle of the label of @edge among @labels, which may be NULL, or else of the edge.
 */
PtPoint pt_overlay_locate_edge (const PtDiagram *diagram,
                                const PtLabels *labels,
                                const PtViewport *viewport,
                                PtDiagramEdge edge);

/* Returns: (transfer full): the PtDiagramEdge of each cut edge that @group pays for. O(n + m). */
GArray *pt_overlay_list_paid_edges (const PtDiagram *diagram, guint32 group);

/* Returns: (transfer full) (nullable): a sentence or two on the task or the message at @hit. */
char *pt_overlay_dup_words (const PtDiagram *diagram,
                            const PtStyle *style,
                            const PtViewport *viewport,
                            PtHit hit);

/* Draws the box that is being dragged out between these corners. */
void pt_draw_selection_box (cairo_t *cr, const PtStyle *style, PtPoint a, PtPoint b);

G_END_DECLS
