/* A graph as a matrix: vertex weights on the diagonal, and each edge on both sides of it. It is
 * immutable, reference counted, and safe on any thread.
 *
 * Rows and columns have the same order. A vertex's "place" is the number of its row. */

#pragma once

#include "model/pt-partition.h"
#include "render/pt-draw.h"

G_BEGIN_DECLS

/* The vertices of a row and a column. A number past the graph's end is a vertex yet to be added. */
typedef struct
{
  guint row, column;
} PtCell;

typedef struct
{
  PtGraph *graph;
  PtPartition *partition;
  const PtTopology
      *machine;      /* It names the groups: that of @graph, unless its owner lends another. */
  gboolean by_group; /* Or else in the graph's own order. */

  guint32 *vertex; /* At each place. */
  guint32 *place;  /* Of each vertex. */
  guint32 *first;  /* If @by_group, group g has the places from first[g] up to first[g + 1]. */

  /* In characters, estimated from a sample. */
  guint longest_name, longest_weight;
} PtMatrix;

/* @partition may be NULL, for one group. O(n). */
PtMatrix *pt_matrix_new (const PtGraph *graph, const PtPartition *partition, gboolean by_group);
PtMatrix *pt_matrix_ref (const PtMatrix *self);
void pt_matrix_unref (PtMatrix *self);

static inline guint
pt_matrix_get_vertex (const PtMatrix *self, guint place)
{
  return place < self->graph->n_vertices ? self->vertex[place] : place;
}

static inline guint
pt_matrix_get_place (const PtMatrix *self, guint vertex)
{
  return vertex < self->graph->n_vertices ? self->place[vertex] : vertex;
}

/* Returns: the weight in @cell, which is 0 outside the graph. */
double pt_cell_get_weight (PtCell cell, const PtGraph *graph);

/* Where a matrix stands on screen. Its "zoom" is the height of a row in pixels. */
typedef struct
{
  guint size;     /* Rows: one for each vertex, and perhaps one in which to add another. */
  PtPoint cell;   /* The width and height of one. */
  PtPoint origin; /* The top left corner of the first. */
  PtRect area;    /* Where cells show. The headings are above it and to its left. */
  PtPoint margin; /* The room that the headings have there. */
} PtMatrixFrame;

/* Returns: a frame with the row and column @scroll at the top left of @box, or as near as leaves no
 * room unused. A matrix that is smaller than @box stands in its middle. */
PtMatrixFrame pt_matrix_make_frame (const PtMatrix *self,
                                    const PtStyle *style,
                                    PtRect box,
                                    guint size,
                                    double zoom,
                                    PtPoint scroll);

/* Returns: the greatest zoom at which @box has room for so many columns and rows. */
double pt_matrix_fit (const PtMatrix *self, const PtStyle *style, PtRect box, PtPoint counts);

/* Returns: the least zoom at which cells show their weights. */
double pt_matrix_get_legible_zoom (const PtStyle *style);

/* Returns: the size of the text in cells, or 0 if they are too small for any. */
double
pt_matrix_get_text_size (const PtMatrix *self, const PtStyle *style, const PtMatrixFrame *frame);

/* Returns: the part of @box that lies in @bounds. Its width or height is 0 if there is none. */
PtRect pt_rect_intersect (PtRect box, PtRect bounds);

/* Returns: the columns (x) and rows (y) in view, which need not be whole. */
PtRect pt_matrix_frame_get_range (const PtMatrixFrame *self);

/* Returns: where a @range of columns and rows is on screen. */
PtRect pt_matrix_frame_locate (const PtMatrixFrame *self, PtRect range);

/* The places from @first up to @end. */
typedef struct
{
  guint first, end;
} PtSpan;

/* Returns: the rows, or the columns, below @limit that are at least partly in view. */
PtSpan pt_matrix_frame_get_rows (const PtMatrixFrame *self, guint limit);
PtSpan pt_matrix_frame_get_columns (const PtMatrixFrame *self, guint limit);

typedef enum
{
  PT_MATRIX_NOTHING,
  PT_MATRIX_CELL,    /* A cell that is large enough to aim at, or an entry near the point. */
  PT_MATRIX_BLOCK,   /* Somewhere in the block of the groups of the cell's two vertices. */
  PT_MATRIX_HEADING, /* The heading of the group of the cell's vertex. */
} PtMatrixPart;

/* Finds the @cell at @point. A name stands for its vertex's cell on the diagonal. */
PtMatrixPart pt_matrix_hit (const PtMatrix *self,
                            const PtStyle *style,
                            const PtMatrixFrame *frame,
                            PtPoint point,
                            PtCell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtMatrix, pt_matrix_unref)

G_END_DECLS
