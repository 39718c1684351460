/* A machine as JSON: see docs/document-format.md. */

#pragma once

#include "model/machine/pt-topology.h"
#include "text/pt-json-reader.h"
#include "text/pt-json-writer.h"

G_BEGIN_DECLS

void pt_machine_write_json (const PtTopology *machine, PtJsonWriter *out, const char *key);

/* Returns: (transfer full): the machine that @reader stands at, or NULL if the reader has failed.
 */
PtTopology *pt_machine_read_json (PtJsonReader *reader);

G_END_DECLS
