/* A PDF for each student: their mark, their split and its bottleneck, the best split, and why none
 * is better. It names no other student, and holds no id or address. Callable on any thread. */

#pragma once

#include "teach/homework/marking/pt-result.h"

G_BEGIN_DECLS

/* Follows the stem of a student's files. No sheet and no returned file is called so. */
#define PT_FEEDBACK_SUFFIX ".feedback.pdf"

/* Writes one for each of @results, which are of PtResult, into @folder, which it makes if need be.
 * @counters, which may be NULL, get the students done out of `total`. */
gboolean pt_feedback_save (const PtHomework *homework,
                           const GPtrArray *results,
                           GFile *folder,
                           PtCounters *counters,
                           GCancellable *cancellable,
                           GError **error);

G_END_DECLS
