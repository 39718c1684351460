/* The parts that the layouts are made of. */

#pragma once

#include <math.h>

#include "base/pt-random.h"
#include "layout/pt-layout.h"
#include "model/pt-points.h"

G_BEGIN_DECLS

/* The least distance between the centres of two vertices. */
#define PT_LAYOUT_SPACING (3 * PT_LAYOUT_VERTEX_RADIUS)

/* Between neighbours on a circle that is full of edges, all with labels. */
#define PT_LAYOUT_DENSE_CHORD (1.6 * PT_LAYOUT_EDGE_LENGTH)

/* What one call of a layout shares among its parts. Work is counted in vertices placed. */
typedef struct
{
  PtRandom random;
  guint n_total;
  double n_placed;
  _Atomic double *progress;
  GCancellable *cancellable;
} PtLayoutJob;

/* Returns: FALSE if @job is cancelled. */
gboolean pt_layout_job_advance (PtLayoutJob *job, double n_placed);

/* pt-adjacency.c */

/* A graph without its weights. It borrows its arrays. */
typedef struct
{
  guint n_vertices;
  const guint32 *first_arc;
  const guint32 *neighbour;
} PtAdjacency;

/* Disjoint induced subgraphs. Subgraph i has vertex[start[i]] up to vertex[start[i + 1]]. */
typedef struct
{
  guint n_subgraphs;
  guint32 *start;
  guint32 *vertex;
  guint32 *first_arc;
  guint32 *neighbour;
} PtSubgraphs;

PtAdjacency pt_adjacency_of (const PtGraph *graph);

/* Fills @hops with each vertex's distance from @source in a connected graph. @queue is scratch. */
void pt_adjacency_find_hops (const PtAdjacency *self, guint source, float *hops, guint32 *queue);

/* Sorts @lengths.
 *
 * Returns: the one that a @fraction of them lie below, or 0 if @n is 0. */
double pt_lengths_get_quantile (double *lengths, guint n, double fraction);

/* Returns: the median length of the edges as drawn at @points, from a sample; 0 if there is none.
 */
double pt_adjacency_get_edge_length (const PtAdjacency *self, const PtPoint *points);

PtSubgraphs *
pt_subgraphs_new (const PtAdjacency *adjacency, const guint32 *subgraph_of, guint n_subgraphs);
PtSubgraphs *pt_subgraphs_new_components (const PtAdjacency *adjacency);
PtAdjacency pt_subgraphs_get (const PtSubgraphs *self, guint index);
void pt_subgraphs_free (PtSubgraphs *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtSubgraphs, pt_subgraphs_free)

/* pt-stress.c and pt-sparse-stress.c. They draw connected graphs, with edges about 1 long. */

/* Places @n points so that their distances follow the @n by @n matrix @hops. */
void pt_stress_fit (guint n, const float *hops, PtLayoutJob *job, PtPoint *points);

/* Each of these reports all the graph's vertices as placed. */
void pt_stress_draw (const PtAdjacency *adjacency, PtLayoutJob *job, PtPoint *points);
void pt_sparse_stress_draw (const PtAdjacency *adjacency, PtLayoutJob *job, PtPoint *points);

/* pt-unfold.c */

/* If the graph is a mesh of triangles that @points show folded, draws it flat, with edges about 1
 * long. Otherwise it leaves them alone. */
void pt_unfold (const PtAdjacency *adjacency, PtLayoutJob *job, PtPoint *points);

/* pt-orient.c */

/* Moves the middle of the points' bounding box to the origin.
 *
 * Returns: the width and height of the box. */
PtPoint pt_points_centre (PtPoint *points, guint n);
void pt_points_centre_mass (PtPoint *points, guint n);
void pt_points_scale (PtPoint *points, guint n, double x_factor, double y_factor);
void pt_points_rotate (PtPoint *points, guint n, double angle);

/* Turns and mirrors a drawing into the position in which a person would have drawn it. */
void pt_orient (const PtAdjacency *adjacency, PtPoint *points);

/* pt-overlap-removal.c */

/* Pushes overlapping discs apart. Their @radii are half PT_LAYOUT_SPACING if NULL. Some thousand
 * end with no overlap; more get the passes that a fixed budget allows. */
void pt_remove_disc_overlaps (PtPoint *points, const double *radii, guint n, PtLayoutJob *job);

/* Moves the vertices of a small drawing off the edges that pass through them, and makes room for
 * a label on each edge. O(nm). */
void pt_remove_edge_overlaps (const PtAdjacency *adjacency, PtPoint *points);

/* pt-layout-circle.c */

/* Puts @n points clockwise on a circle, @chord apart if that does not make it huge. */
void pt_circle_draw (guint n, double chord, PtPoint *points);

/* pt-layout.c */

/* Draws any graph. Its components fill a box about @aspect times as wide as tall. */
void
pt_layout_draw (const PtAdjacency *adjacency, double aspect, PtLayoutJob *job, PtPoint *points);

G_END_DECLS
