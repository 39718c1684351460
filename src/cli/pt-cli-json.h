/* JSON output. */

#pragma once

#include "model/analysis/pt-critical-path.h"
#include "model/pt-partition.h"
#include "text/pt-json-writer.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a writer in which the command's one object is open. */
PtJsonWriter *pt_cli_json_new (void);

/* Ends that object and prints it, on one line. */
void pt_cli_json_print (PtJsonWriter *json);

/* Adds `partition`: each vertex's group from 1, or null if there is no @partition. On a machine the
 * groups are those in use, and `ranks` follows with the rank of each. */
void pt_json_add_partition (PtJsonWriter *json, const PtGraph *graph, const PtPartition *partition);

/* Adds `critical_path`, if there is a @path. */
void
pt_json_add_critical_path (PtJsonWriter *json, const PtCriticalPath *path, const PtGraph *graph);

G_END_DECLS
