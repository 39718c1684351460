/* The slow half of judging a challenge: all that must be known to judge any answer at once. */

#pragma once

#include <gio/gio.h>

#include "document/pt-contents.h"

G_BEGIN_DECLS

/* The most vertices in a swap or a proof, which are worked out by hand. */
#define PT_MAX_HAND_VERTICES 64

/* Immutable, and owns its fields. */
typedef struct
{
  PtPartition *answer; /* A right answer; or, unless @is_proven, the best that was found. */
  gboolean is_proven;
  GArray *least_tk; /* Of gint64, from np = 1: the proven least Tk in ticks, or -1 if unknown. */
} PtSolution;

/* Solves the challenge of @contents. It is synchronous and may run on any thread. After some
 * seconds it gives the best found.
 *
 * Returns: (transfer full): the solution; or NULL, with @error set, if it was cancelled or the
 * challenge has no right answer. */
PtSolution *
pt_solution_find (const PtContents *contents, GCancellable *cancellable, GError **error);

/* The same on one thread, and with the least Tk only on the np of the answer. It fails with
 * PT_ERROR_TOO_LARGE if a search ends after @seconds without a proof. */
PtSolution *pt_solution_prove (const PtContents *contents,
                               double seconds,
                               GCancellable *cancellable,
                               GError **error);

/* Returns: (transfer full): a solution that knows no least Tk yet. */
PtSolution *pt_solution_new (const PtPartition *answer, gboolean is_proven);
PtSolution *pt_solution_ref (const PtSolution *self);
void pt_solution_unref (PtSolution *self);

/* Returns: the proven least Tk on @n_groups, or -1. */
gint64 pt_solution_get_least_tk (const PtSolution *self, guint n_groups);

void pt_solution_write (const PtSolution *self, PtJsonWriter *out, const char *key);

/* Reads the object at @reader, which solves the challenge of @contents, and stops after it.
 *
 * Returns: (transfer full): a solution, even if @reader has failed. */
PtSolution *pt_solution_read (PtJsonReader *reader, const PtContents *contents);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtSolution, pt_solution_unref)

G_END_DECLS
