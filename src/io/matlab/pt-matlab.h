/* A matrix of a MATLAB file as a graph, with the meaning that it has in Matrix Market. Private to
 * the folder above. */

#pragma once

#include "io/pt-reader.h"

G_BEGIN_DECLS

/* Feeds @reader, which has no text, and sets the choice and the choices of @import. */
gboolean pt_matlab_read (PtReader *reader, GBytes *bytes, PtImport *import);

/* Returns: (transfer full): the names of the square matrices, as far as @bytes can be read. */
GStrv pt_matlab_dup_choices (GBytes *bytes, GCancellable *cancellable);

G_END_DECLS
