/* Machines on the command line. */

#pragma once

#include "cli/pt-cli-files.h"
#include "document/pt-contents.h"

G_BEGIN_DECLS

/* Returns: (transfer full): the machine in the topology file or the document at @path. */
PtTopology *pt_cli_load_machine (PtCli *cli, const char *path, GError **error);

/* Puts @contents on @machine, or on identical processors if that is NULL. A sentence on each thing
 * that does not fit is added to @notices.
 *
 * Returns: whether the partition fitted. */
gboolean
pt_cli_change_machine (PtContents *contents, const PtTopology *machine, GStrvBuilder *notices);

/* Adds `machine`, if there is one. */
void pt_json_add_machine (PtJsonWriter *json, const PtTopology *machine);

/* Prints a line on the size of @machine, and the first lines of its hostfile. */
void pt_cli_print_machine (const PtTopology *machine);

G_END_DECLS
