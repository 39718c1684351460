/* Makes the exercises of an assignment, each with its proven answer. Immutable, and may be used on
 * several threads at once. */

#pragma once

#include "base/pt-random.h"
#include "teach/homework/pt-homework.h"

G_BEGIN_DECLS

typedef struct _PtExerciseMaker PtExerciseMaker;

/* Borrows @assignment and @cancellable.
 *
 * Returns: (transfer full): the maker; or NULL, within a few seconds, if the lecturer's question
 * has no answer that can be proven. */
PtExerciseMaker *
pt_exercise_maker_new (const PtAssignment *assignment, GCancellable *cancellable, GError **error);
void pt_exercise_maker_free (PtExerciseMaker *self);

/* Replaces the solution and the best of @exercise with the next that @random gives. The solution
 * has a variant, has no student, and is not yet shared. */
gboolean pt_exercise_maker_draw (const PtExerciseMaker *self,
                                 PtRandom *random,
                                 PtHomeworkExercise *exercise,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtExerciseMaker, pt_exercise_maker_free)

G_END_DECLS
