/* The graph file that a command writes: a document, or one of the formats of other programs. */

#pragma once

#include "cli/pt-cli.h"
#include "document/pt-contents.h"
#include "io/pt-format.h"

G_BEGIN_DECLS

/* The values of --to. */
#define PT_CLI_OUTPUT_FORMATS "partita|matrix|edgelist|metis|dot|graphml"

/* Sets @format from @id, the value of --to, or else from the name in @path. PT_FORMAT_AUTO stands
 * for a document. */
gboolean pt_cli_output_choose (const char *id, const char *path, PtFormat *format, GError **error);

/* Writes @contents to @path, or to standard output for "-", and prints on standard error what
 * @format cannot hold. @partition, which may be NULL, is what other formats get as their groups.
 *
 * Returns: (transfer full): those losses, or NULL. */
GStrv pt_cli_output_write (const PtContents *contents,
                           const PtPartition *partition,
                           const char *path,
                           PtFormat format,
                           GError **error);

G_END_DECLS
