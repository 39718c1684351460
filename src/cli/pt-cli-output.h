/* What commands put out: a graph, as a document or in another program's format, and reports. */

#pragma once

#include "cli/pt-cli-input.h"
#include "document/pt-contents.h"
#include "io/pt-format.h"
#include "model/pt-answer.h"
#include "text/pt-report.h"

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
GStrv pt_cli_output_write (PtCli *cli,
                           const PtContents *contents,
                           const PtPartition *partition,
                           const char *path,
                           PtFormat format,
                           GError **error);

/* Writes @partition of the graph of @input: in a document with the pins and target of @goal, in a
 * table, a rankfile, or as METIS does, as the name in @path says. */
gboolean pt_cli_save_partition (PtCli *cli,
                                const char *path,
                                const PtCliInput *input,
                                const PtGoal *goal,
                                const PtPartition *partition,
                                GError **error);

/* Fails unless a rankfile can be written for @input. */
gboolean pt_cli_check_rankfile (const PtCliInput *input, GError **error);

/* As pt_cli_check_output(), but a document may be written back into itself. */
gboolean pt_cli_check_partition_output (PtCli *cli,
                                        const PtCliInput *input,
                                        const char *path,
                                        GError **error);

/* Prints @report as a table for people. */
void pt_cli_print_table (const PtReport *report);

/* Prints @report as a table, or with --json as "rows". Then writes it as CSV to @output, unless
 * that is NULL. If it is "-", only the CSV is printed. */
gboolean
pt_cli_print_report (PtCli *cli, const PtReport *report, const char *output, GError **error);

G_END_DECLS
