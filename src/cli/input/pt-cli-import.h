/* Reads another program's graph file as the import flags say. Private to pt-cli-input.c. */

#pragma once

#include "cli/pt-cli-input.h"

G_BEGIN_DECLS

/* Sets @index to the place of @word, if that is not NULL, among @choices such as "a, b, c". */
gboolean pt_cli_choose (const char *option,
                        const char *word,
                        const char *choices,
                        int *index,
                        GError **error);

gboolean
pt_cli_input_import (PtCliInput *self, PtCli *cli, GBytes *bytes, const char *name, GError **error);

G_END_DECLS
