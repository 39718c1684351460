/* One drawing of a diagram: what its passes share. Private to this folder. */

#pragma once

#include "render/graph/pt-diagram-private.h"
#include "render/pt-labels.h"

G_BEGIN_DECLS

/* How much a vertex has room to show. */
typedef enum
{
  PT_DETAIL_DOTS,
  PT_DETAIL_DISCS, /* An outline. */
  PT_DETAIL_NAMES, /* One line: the weight or, if all weigh the same, a short name. */
  PT_DETAIL_FULL,  /* Both name and weight. */
} PtDetail;

typedef struct _PtRegions PtRegions;

typedef struct
{
  const PtDiagram *diagram;
  const PtGraph *graph;
  cairo_t *cr;
  const PtStyle *style;
  const PtViewport *viewport;

  PtRect area;   /* What lies wholly outside is skipped. */
  double radius; /* Of a vertex. */
  double unit;   /* @radius over its usual value: it sizes all that belongs to a vertex. */
  PtDetail detail;
  gboolean labelled; /* Names, weights and processor numbers are wanted. */

  /* Only while the diagram itself is drawn. */
  GArray *vertices;      /* Of guint32: those in @area. */
  GArray *edges;         /* Of PtDiagramEdge: those in @area or, if they are too many, a sample. */
  double coverage;       /* Their total length over the area of the graph on screen. */
  double uncut_coverage; /* The same for those that are not cut. */
  const PtRegions *regions; /* Or NULL. */

  PtLabels *labels;
  GCancellable *cancellable;
} PtPainter;

/* The keys of labels. An edge's is that of its arc from the lower end. */
#define PT_LABEL_EDGE(arc) (3 * (arc))
#define PT_LABEL_NAME(vertex) (3 * (vertex) + 1)
#define PT_LABEL_NUMBER(vertex) (3 * (vertex) + 2) /* Of the piece that @vertex is in. */

/* How much wider than the others the cut edges of a large graph are. */
#define PT_CUT_EMPHASIS 2.3

#define PT_NO_EDGE ((PtDiagramEdge){ PT_NONE, PT_NONE })

/* pt-painter.c */

PtPainter pt_painter_make (const PtDiagram *diagram,
                           cairo_t *cr,
                           const PtStyle *style,
                           const PtViewport *viewport,
                           double margin);

/* Returns: whether the @line of @edge is only the stub at its u. */
gboolean pt_painter_locate_edge (const PtPainter *self, PtDiagramEdge edge, PtPoint line[2]);

/* Finds the part of @edge that is in the area and @gap or more from both ends, if there is any. */
gboolean
pt_painter_find_line (const PtPainter *self, PtDiagramEdge edge, double gap, PtPoint line[2]);

/* Shortens @line to its part in @box, if there is any. */
gboolean pt_clip_line (PtPoint line[2], PtRect box);

gboolean pt_painter_has_cut_edge (const PtPainter *self, guint32 vertex);

double pt_painter_get_edge_width (const PtPainter *self, PtDiagramEdge edge);

/* Returns: the same, but with the emphasis that the cut of a large graph has at most. */
double pt_painter_get_full_width (const PtPainter *self, PtDiagramEdge edge);

/* The line between groups @a and @b has the colour of its link's level, or else @usual. The higher
 * the level is in the machine, the wider the line: by the second's factor. */
PtColor pt_painter_get_cut_color (const PtPainter *self, guint32 a, guint32 b, PtColor usual);
double pt_painter_get_cut_boldness (const PtPainter *self, guint32 a, guint32 b);

/* Returns: how much larger than usual the lines and numbers of a map may be. A large picture is
 * seen from further away. */
double pt_painter_get_map_scale (const PtPainter *self);

/* Returns: the viewport without the caption. */
PtRect pt_painter_get_label_area (const PtPainter *self);

/* Returns: the size of the labels outside vertices. */
double pt_painter_get_text_size (const PtPainter *self);

/* Sets the dashes for @line, a cut edge of the current width. */
void pt_painter_set_dashed (const PtPainter *self, const PtPoint line[2]);

static inline PtPoint
pt_painter_locate (const PtPainter *self, guint vertex)
{
  return pt_viewport_to_screen (self->viewport, self->diagram->positions[vertex]);
}

/* An edge is drawn from its lower end, unless it is two stubs. */
static inline gboolean
pt_painter_draws_from (const PtPainter *self, PtDiagramEdge edge)
{
  return edge.u < edge.v ||
         (self->diagram->stub_length > 0 && pt_diagram_find_stub (self->diagram, edge, NULL));
}

static inline gboolean
pt_painter_is_cut (const PtPainter *self, PtDiagramEdge edge)
{
  guint32 a = pt_diagram_get_group (self->diagram, edge.u);
  guint32 b = pt_diagram_get_group (self->diagram, edge.v);

  return a != b && a != PT_NONE && b != PT_NONE;
}

/* Dashes mark the cut in a small graph. In a large one they would weaken its strongest line. */
static inline gboolean
pt_painter_is_dashed (const PtPainter *self, PtDiagramEdge edge)
{
  return pt_diagram_is_small (self->diagram) && !pt_diagram_is_dense (self->diagram) &&
         !self->diagram->data.of_groups && self->detail > PT_DETAIL_DOTS &&
         pt_painter_is_cut (self, edge);
}

/* For long loops: checks for cancellation at every 256th step, to keep the check cheap. */
static inline gboolean
pt_painter_should_stop (const PtPainter *self, guint step)
{
  return step % 256 == 0 && g_cancellable_is_cancelled (self->cancellable);
}

/* pt-paint-regions.c */

void pt_paint_regions (const PtPainter *self);
void pt_paint_borders (const PtPainter *self);

/* Returns: whether the cut is drawn as a line between regions, as it is when edges are short. */
gboolean pt_painter_has_borders (const PtPainter *self);

/* pt-paint-vertices.c */

void pt_paint_vertices (const PtPainter *self);

/* Draws the pin and padlock that sit on the rim of @vertex. */
void pt_paint_badges (const PtPainter *self, guint vertex);

/* Return: whether the name of @vertex is written inside it, and whether the weights are. */
gboolean pt_painter_holds_name (const PtPainter *self, guint vertex);
gboolean pt_painter_holds_weights (const PtPainter *self);

/* Returns: (transfer full): the name of @vertex, marked with # if it could be taken for a weight.
 */
char *pt_painter_dup_name (const PtPainter *self, guint vertex);

/* pt-paint-labels.c */

void pt_paint_labels (const PtPainter *self);

/* Returns: whether an edge other than @own is known to cross @box. */
gboolean pt_painter_is_crossed (const PtPainter *self, PtRect box, PtDiagramEdge own);

/* Returns: (nullable): the first of the @boxes that has room and that no edge but @own crosses, or
 * else the first that has room. */
const PtRect *pt_painter_choose_box (const PtPainter *self,
                                     const PtRect *boxes,
                                     guint n_boxes,
                                     PtDiagramEdge own);

/* pt-paint-numbers.c */

void pt_paint_numbers (const PtPainter *self);

/* pt-paint-weights.c */

void pt_paint_weights (const PtPainter *self);

/* Writes the weight of @edge on a plate of @fill: where it is already, or else where there is room.
 *
 * Returns: whether there was a place. */
gboolean pt_paint_weight (const PtPainter *self, PtDiagramEdge edge, PtColor fill, PtColor ink);

G_END_DECLS
