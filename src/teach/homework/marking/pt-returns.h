/* Walks through what students have handed in: a folder, a ZIP archive or one file. None of it is
 * trusted. Clutter is passed over, links are not followed, and a file that cannot be read, or only
 * at great cost, is given out with its error. */

#pragma once

#include "teach/homework/marking/pt-owners.h"

G_BEGIN_DECLS

/* How deep in folders it looks. */
#define PT_RETURNS_MAX_DEPTH 8U

/* Owns its fields. */
typedef struct
{
  char *path;          /* From the folder or archive that is walked, in UTF-8. */
  GBytes *bytes;       /* NULL if there is an error. Unpacked, if it was packed. */
  goffset size;        /* As stored. */
  gboolean is_picture; /* Or a PDF or an office document. Then @bytes are only its start. */
  gboolean is_alone;   /* It is the one file that was asked for. */
  GError *error;
} PtReturn;

typedef void (*PtReturnFunc) (const PtReturn *file, gpointer data);

/* Calls @func for each file. @counters, which may be NULL, get the files done out of `total`.
 *
 * Returns: FALSE if @source as a whole cannot be read, or if it was cancelled. */
gboolean pt_returns_walk (GFile *source,
                          const PtOwners *owners,
                          PtReturnFunc func,
                          gpointer data,
                          PtCounters *counters,
                          GCancellable *cancellable,
                          GError **error);

G_END_DECLS
