/* The picture of one step of a proof: the graph with marks on it, and a chart to go beside it.
 * Whoever makes one fills it in, and once it is shared nobody changes it. */

#pragma once

#include "render/charts/pt-bars.h"
#include "render/graph/pt-overlay.h"
#include "render/why/pt-gauges.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 tail, head;
  double strength; /* From 0 to 1. */
  PtText label;    /* May be empty. */
} PtFlowArrow;

/* A figure on the rim of a vertex. */
typedef struct
{
  guint32 vertex;
  PtText text;
  gboolean is_load; /* One that is over the limit. */
} PtVertexFlag;

typedef struct
{
  PtDiagramData diagram; /* It owns all of these, and has no positions. */
  GArray *members;       /* Of guint32: the group on show. */
  GArray *ringed;        /* Of guint32. */
  GArray *paid;          /* Of PtDiagramEdge: those that leave the group. */
  GArray *arrows;        /* Of PtFlowArrow. */
  GArray *flags;         /* Of PtVertexFlag. */
  GString *legend;       /* What the marks mean. */

  GArray *gauges; /* Of PtGauge. */
  PtBars *bars;   /* NULL, or what is shown in their place. */
} PtIllustration;

/* Returns: (transfer full): the bare graph. */
PtIllustration *pt_illustration_new (const PtGraph *graph);
void pt_illustration_free (PtIllustration *self);

/* Colours the @members as one processor, and lights the edges that it pays for. */
void pt_illustration_show_group (PtIllustration *self, const GArray *members);

/* Adds a sentence to the legend. */
void pt_illustration_explain (PtIllustration *self, const char *sentence);

/* Returns: (nullable): the data of the chart, whose kind goes in @chart. */
gpointer pt_illustration_get_chart (const PtIllustration *self, const PtChart **chart);

/* Returns: the rings and the lit edges, for whoever draws the diagram to draw over it. */
PtOverlay pt_illustration_get_overlay (const PtIllustration *self);

/* Draws the arrows and the flags over that. @labels are as for pt_overlay_draw(). */
void pt_illustration_draw_marks (const PtIllustration *self,
                                 const PtDiagram *diagram,
                                 const PtLabels *labels,
                                 cairo_t *cr,
                                 const PtStyle *style,
                                 const PtViewport *viewport);

/* Draws all of the graph and its marks inside @box. */
void pt_illustration_draw_fitted (const PtIllustration *self,
                                  GBytes *positions,
                                  cairo_t *cr,
                                  const PtStyle *style,
                                  PtRect box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtIllustration, pt_illustration_free)

G_END_DECLS
