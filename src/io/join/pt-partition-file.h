/* Files that give each vertex of a graph a group. They are read with pt_join_read(). */

#pragma once

#include <gio/gio.h>

#include "model/pt-partition.h"

G_BEGIN_DECLS

typedef enum
{
  PT_PARTITION_FORMAT_METIS,    /* One group a line, from 0, in the order of the vertices. */
  PT_PARTITION_FORMAT_CSV,      /* A row of name and group, from 1, for each vertex. */
  PT_PARTITION_FORMAT_RANKFILE, /* For Open MPI. The graph must have a machine. */
} PtPartitionFormat;

/* Returns: CSV for a @name that ends in .csv, a rankfile for one that ends in "rankfile" or .rf,
 * and otherwise METIS. */
PtPartitionFormat pt_partition_format_from_file_name (const char *name);

/* Returns: (transfer full): the content of a file. */
GBytes *pt_partition_file_write (const PtGraph *graph,
                                 const PtPartition *partition,
                                 PtPartitionFormat format);

G_END_DECLS
