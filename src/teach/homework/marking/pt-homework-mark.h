/* Marks all that a class has handed in. Callable on any thread. */

#pragma once

#include "teach/homework/marking/pt-mark.h"

G_BEGIN_DECLS

typedef struct
{
  /* Of PtMark: one for each student in the key's order, one more for each further file of theirs,
   * and then those of nobody. A PDF has none, and only flags its student's. */
  GPtrArray *rows;
  GPtrArray *unclaimed; /* The PtMark of each PDF that may be nobody's, or a namesake's. */
} PtClassMarks;

/* Marks the documents and one-line answers in @source: a folder, a ZIP archive, one file, or NULL
 * for nothing. No file stops the rest. @counters may be NULL.
 *
 * Returns: (transfer full): the marks, or NULL if @source as a whole cannot be read. */
PtClassMarks *pt_homework_mark (const PtHomework *self,
                                GFile *source,
                                PtCounters *counters,
                                GCancellable *cancellable,
                                GError **error);
void pt_class_marks_free (PtClassMarks *self);

/* Returns: (transfer container): the PtMark of each file whose student is not known. */
GPtrArray *pt_class_marks_list_strays (const PtClassMarks *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtClassMarks, pt_class_marks_free)

G_END_DECLS
