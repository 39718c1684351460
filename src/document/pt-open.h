/* Opens a document, or a graph in any other format. Callable on any thread. */

#pragma once

#include "document/pt-contents.h"
#include "io/pt-import.h"

G_BEGIN_DECLS

typedef struct
{
  /* Not yet shared. The positions of an import are in the file's own unit: see pt_layout_rescale()
   * and pt_contents_set_positions(). */
  PtContents *contents;

  /* NULL for a document. Otherwise its notices, and how it was read; such a file must not be saved
   * over. */
  PtImport *import;
} PtOpened;

/* Takes over @import. */
PtOpened *pt_opened_new_for_import (PtImport *import);
void pt_opened_free (PtOpened *self);

/* The arguments are as for pt_import_bytes().
 *
 * Returns: (transfer full): the result, or NULL. */
PtOpened *pt_open_bytes (GBytes *bytes,
                         const char *name,
                         const PtImportOptions *options,
                         PtCounters *counters,
                         GCancellable *cancellable,
                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtOpened, pt_opened_free)

G_END_DECLS
