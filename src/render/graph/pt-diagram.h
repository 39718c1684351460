/* A graph ready to be drawn and pointed at: immutable, reference counted, and safe on any thread.
 * A layout looks best with edges about PT_EDGE_LENGTH long. */

#pragma once

#include <gio/gio.h>

#include "model/pt-partition.h"
#include "render/graph/pt-viewport.h"
#include "render/pt-labels.h"

G_BEGIN_DECLS

/* In world units. */
#define PT_VERTEX_RADIUS 22.0
#define PT_EDGE_LENGTH 120.0

/* All but the first two may be left 0. Each array has an item a vertex. */
typedef struct
{
  const PtGraph *graph;
  GBytes *positions; /* Of PtPoint. */
  const PtPartition *partition;
  const guint32 *pins;      /* PT_NONE where free. */
  const char *const *notes; /* A short text beside the vertex, or NULL. */
  const guint8 *locked;     /* Shown faded, with a padlock. */
  const guint8 *unassigned; /* Shown in no group, whatever @partition says. */
  const double *shades;     /* From -1 to 1, shown in place of the group's fill; NAN for none. */
  gboolean thumbnail;       /* No text, and thin lines. */
  gboolean of_groups;       /* Each vertex is a whole group: see pt-processors.h. */

  /* Only with @of_groups, whose @graph has no machine: that of the tasks. */
  const PtTopology *groups_machine;
} PtDiagramData;

typedef struct
{
  guint32 u, v;
} PtDiagramEdge;

typedef enum
{
  PT_HIT_NOTHING,
  PT_HIT_VERTEX,
  PT_HIT_RIM, /* The outer ring of a vertex, from which an edge is dragged. */
  PT_HIT_EDGE,
} PtHitKind;

typedef struct
{
  PtHitKind kind;
  guint32 vertex; /* For an edge, its lower end. PT_NONE for nothing. */
  guint32 other;  /* An edge's higher end, or else PT_NONE. */
} PtHit;

#define PT_NO_HIT ((PtHit){ PT_HIT_NOTHING, PT_NONE, PT_NONE })

typedef struct _PtDiagram PtDiagram;

/* Copies or references all of @data, in O(n). What it can, it shares with @previous, which may be
 * NULL. */
PtDiagram *pt_diagram_new (const PtDiagramData *data, const PtDiagram *previous);

PtDiagram *pt_diagram_ref (const PtDiagram *self);
void pt_diagram_unref (PtDiagram *self);

const PtDiagramData *pt_diagram_get_data (const PtDiagram *self);

PtPoint pt_diagram_get_position (const PtDiagram *self, guint vertex);

/* Returns: the world box round the centres of the vertices. */
PtRect pt_diagram_get_bounds (const PtDiagram *self);

/* Returns: the radius of a vertex on screen. It is PT_VERTEX_RADIUS at 100%, but follows the zoom
 * only as far as keeps vertices legible and apart. */
double pt_diagram_get_radius (const PtDiagram *self, const PtStyle *style, double zoom);

/* Returns: a viewport of the given size that shows the whole graph. */
PtViewport
pt_diagram_fit (const PtDiagram *self, const PtStyle *style, double width, double height);

/* Returns: whether nearly all the vertices lie in a small part of the bounds, which is then @core.
 */
gboolean pt_diagram_find_core (const PtDiagram *self, PtRect *core);

/* Builds the spatial index, once, in O((n + m) log m). Until then hit tests give the same answers
 * in O(n + m). */
void pt_diagram_build_index (const PtDiagram *self);

/* Returns: what is at @screen. A vertex always wins over an edge. */
PtHit pt_diagram_hit (const PtDiagram *self,
                      const PtStyle *style,
                      const PtViewport *viewport,
                      PtPoint screen);

/* Returns: (transfer full): the ascending guint32 vertices whose centres lie in @world. */
GArray *pt_diagram_find_in_box (const PtDiagram *self, PtRect world);

/* Draws the graph, with no background, in as much detail as the zoom has room for. */
void pt_diagram_draw (const PtDiagram *self,
                      cairo_t *cr,
                      const PtStyle *style,
                      const PtViewport *viewport);

/* The same without the caption, and on to @margin pixels outside @viewport. Once cancelled it soon
 * stops, half done.
 *
 * Returns: (transfer full): where the labels went, for an overlay to know. */
PtLabels *pt_diagram_draw_full (const PtDiagram *self,
                                cairo_t *cr,
                                const PtStyle *style,
                                const PtViewport *viewport,
                                double margin,
                                GCancellable *cancellable);

/* The same with no margin, and with labels kept off @covered, where something else is to go. */
PtLabels *pt_diagram_draw_around (const PtDiagram *self,
                                  cairo_t *cr,
                                  const PtStyle *style,
                                  const PtViewport *viewport,
                                  PtRect covered);

/* The caption stands at the foot of the viewport, and gives the weights that are all alike. Its
 * height is 0 if there is none. */
double pt_diagram_get_caption_height (const PtDiagram *self, const PtStyle *style, double zoom);
void pt_diagram_draw_caption (const PtDiagram *self,
                              cairo_t *cr,
                              const PtStyle *style,
                              const PtViewport *viewport);

/* Draws all of the graph inside @box. */
void pt_diagram_draw_fitted (const PtDiagram *self, cairo_t *cr, const PtStyle *style, PtRect box);

static inline gboolean
pt_hit_is_vertex (PtHit hit)
{
  return hit.kind == PT_HIT_VERTEX || hit.kind == PT_HIT_RIM;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtDiagram, pt_diagram_unref)

G_END_DECLS
