/* The graph file that a command works on. */

#pragma once

#include "cli/pt-cli-files.h"
#include "document/pt-contents.h"
#include "io/join/pt-join.h"
#include "io/pt-import.h"

G_BEGIN_DECLS

typedef struct
{
  PtGraph *graph;         /* On the machine of --machine, or else on that of the document. */
  PtPoint *positions;     /* Or NULL. */
  PtPartition *partition; /* Or NULL. */
  guint32 *pins;          /* A group or PT_NONE for each vertex, or NULL. */
  double speedup;         /* The target that the file sets, or 0. */
  const char *format;     /* As `info` prints it. */
  GStrv notices;
  GStrv timed_notices;           /* As in a PtImport, or NULL. */
  GBytes *dependencies;          /* Of PtDependency, or NULL. */
  PtCriticalPath *critical_path; /* Or NULL. */
  PtContents *document;          /* NULL unless the file is a document. */
  PtJoin *join;        /* NULL unless a flag named a file to join. All the above has it. */
  PtTopology *machine; /* That of --machine, or NULL. */

  /* A homework exercise is refused, unless a command that gives no answer away sets this first. */
  gboolean allow_exercise;
  gboolean allow_empty; /* Likewise a document with no tasks, whose scenes may have some. */

  /*< private >*/
  struct
  {
    char *format, *encoding, *separator, *weight, *vertex_weight, *edge_weight, *symmetrize;
    char *header, *columns;
    char *choice;
    gboolean use_values, row_entries, directed;
    char *positions, *vertex_table, *row_order;
    char *machine;
    gboolean no_machine;
  } flags;
  PtRowOrder row_order;
} PtCliInput;

/* Adds the import flags to @cli, so call it before pt_cli_parse():
 *
 *   g_autoptr (PtCliInput) input = pt_cli_input_new (cli);
 *
 *   if (!pt_cli_parse (cli, entries, 1, 1, error) ||
 *       !pt_cli_input_read (input, cli, cli->words[0], error))
 *     return PT_EXIT_BAD_INPUT;
 */
PtCliInput *pt_cli_input_new (PtCli *cli);
void pt_cli_input_free (PtCliInput *self);

/* Fills in @self from the file at @path and those that the flags join to it, and prints their
 * notices on standard error. */
gboolean pt_cli_input_read (PtCliInput *self, PtCli *cli, const char *path, GError **error);

/* The part of that which fills in the machine, for a command that has no @graph_path. */
gboolean
pt_cli_input_read_machine (PtCliInput *self, PtCli *cli, const char *graph_path, GError **error);

/* Returns: (transfer full): an unshared document of what was read, with @self's partition. */
PtContents *pt_cli_input_dup_contents (const PtCliInput *self);

/* Prints the notices of the file at @path too.
 *
 * Returns: (transfer full): the partition of @self's graph that it holds. */
PtPartition *
pt_cli_input_load_partition (const PtCliInput *self, PtCli *cli, const char *path, GError **error);

/* Returns: (transfer full): the same or, if @path is NULL, the partition that came with the graph.
 */
PtPartition *
pt_cli_input_dup_partition (const PtCliInput *self, PtCli *cli, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtCliInput, pt_cli_input_free)

G_END_DECLS
