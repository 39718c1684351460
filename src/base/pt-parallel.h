/* Shares the turns of a loop among all cores. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef gboolean (*PtParallelFunc) (guint index, gpointer data, GError **error);

/* Calls @func for each index below @count, starting them in order, and waits for the calls to end.
 * None starts after one has failed or @cancellable, which may be NULL, is cancelled. */
gboolean pt_parallel_for (guint count,
                          PtParallelFunc func,
                          gpointer data,
                          GCancellable *cancellable,
                          GError **error);

G_END_DECLS
