/* Joins further files to a graph: coordinates, tables of vertices, and partitions. Callable on any
 * thread; time and memory are linear. */

#pragma once

#include <gio/gio.h>

#include "model/pt-partition.h"

G_BEGIN_DECLS

typedef enum
{
  PT_JOIN_NONE,
  PT_JOIN_VERTEX_TABLE, /* Files are best joined in this order, since a table may add vertices. */
  PT_JOIN_POSITIONS,
  PT_JOIN_PARTITION,
} PtJoinKind;

/* Which vertex a row without an id is about, where the vertices are named by numbers. */
typedef enum
{
  PT_ROW_ORDER_USUAL,  /* That of the file for a partition, and otherwise by number. */
  PT_ROW_ORDER_FILE,   /* The one that stands in that place in the graph's file. */
  PT_ROW_ORDER_NUMBER, /* The one that has the row's number. */
} PtRowOrder;

typedef struct
{
  char *name;
  PtPartition *partition;
} PtNamedPartition;

/* A graph, and what the files so far have given it. Reference counted: once it is shared, nobody
 * joins more to it. */
typedef struct
{
  /* Options, which may be set before a file is read. The pointers are borrowed. */
  PtRowOrder row_order;
  const char *weight_column; /* The heading of the compute times, if a table has it. */
  const PtTopology *machine; /* If not NULL, groups are its ranks, and are never renumbered. */

  PtGraph *original;
  PtGraph *graph;     /* With the tables' names and weights. Vertices that they add come last. */
  PtGraph *by_id;     /* The same vertices as files know them, if a table renamed them; or NULL. */
  PtPoint *positions; /* In the file's own unit, with y downwards; or NULL. */
  GArray *partitions; /* Of PtNamedPartition. */
  gboolean has_names, has_weights;

  /* About the latest file. */
  GStrv notices;              /* Translated sentences on what was guessed or left out. */
  gboolean differs_by_number; /* PT_ROW_ORDER_NUMBER would give another partition. */
} PtJoin;

/* @by_id is that of an earlier join to the same vertices, or NULL. */
PtJoin *pt_join_new (const PtGraph *graph, const PtGraph *by_id);
PtJoin *pt_join_ref (const PtJoin *self);
void pt_join_unref (PtJoin *self);

/* Joins @bytes, as pt_file_load() gives them, as a file of this @kind; with PT_JOIN_NONE, of the
 * kind that they are most like. Errors cite @name and the line, and leave @self as it was. */
gboolean pt_join_read (PtJoin *self,
                       PtJoinKind kind,
                       GBytes *bytes,
                       const char *name,
                       GCancellable *cancellable,
                       GError **error);

/* Returns: (transfer full): what was joined, as in "names, times"; empty if nothing was. */
char *pt_join_describe (const PtJoin *self);

/* Returns: what @bytes are meant as, or PT_JOIN_NONE if they may be a graph. @graph is the open
 * one, or NULL. A file that does not fit it counts too, so that reading can say what is wrong. */
PtJoinKind pt_join_detect (GBytes *bytes, const char *name, const PtGraph *graph);

/* The same for the workbook that a graph came from, which may have another sheet to join. */
PtJoinKind pt_join_detect_sheet (GBytes *bytes, const char *name);

/* Returns: whether @bytes are a table with a column of this @heading. */
gboolean pt_join_has_column (GBytes *bytes, const char *name, const char *heading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtJoin, pt_join_unref)

G_END_DECLS
