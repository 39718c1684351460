/* What the files of the graph view share. */

#pragma once

#include "app/widgets/graph/pt-diagram-cache.h"
#include "app/widgets/graph/pt-graph-view.h"
#include "app/widgets/pt-pan-zoom.h"

G_BEGIN_DECLS

struct _PtGraphView
{
  GtkWidget parent_instance;

  PtDiagram *diagram;
  PtDiagramCache *cache;
  PtPanZoom *pan_zoom;

  PtViewport viewport;
  gboolean allocating;
  gboolean fitted;
  gboolean shows_core; /* It follows its size as a fitted view does, but shows @core. */
  PtRect core;

  gboolean has_pointer;
  PtPoint pointer;
  PtHit hover;
  gboolean shows_rim;
  gboolean has_drawn_tooltip;

  PtSharedMarks selected;
  PtSharedMarks lit;
  guint32 lit_group;
  PtSharedMarks paid; /* The edges of @lit_group. */
  guint32 focus_vertex;
};

/* pt-graph-view.c */

/* Returns: what the cache should draw now. It borrows from @self. */
PtRenderRequest pt_graph_view_get_request (PtGraphView *self);

/* pt-graph-view-viewport.c */

/* A PtMoveFunc. */
void pt_graph_view_move (GtkWidget *widget, double factor, PtPoint centre, PtPoint shift);

/* Follows a change of size or style: fits the graph again, unless the user has moved the view. */
void pt_graph_view_refit (PtGraphView *self);

/* pt-graph-view-marks.c */

void pt_graph_view_update_hover (PtGraphView *self);
void pt_graph_view_update_paid_edges (PtGraphView *self);

G_END_DECLS
