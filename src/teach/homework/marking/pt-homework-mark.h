/* Marks returned homework. Of a returned file only the partition is believed: it is scored on the
 * key's graph, against the key's target. */

#pragma once

#include "teach/homework/pt-homework.h"

G_BEGIN_DECLS

/* How deep marking looks. Course systems give each student a folder, sometimes with one inside. */
#define PT_HOMEWORK_MAX_DEPTH 3

typedef enum
{
  PT_GRADE_OPTIMAL,  /* As good as the key's. */
  PT_GRADE_FEWEST,   /* It reaches the target on the fewest groups, with a higher Tk. */
  PT_GRADE_TOO_MANY, /* It reaches the target, on more groups than it needs. */
  PT_GRADE_MISSES_TARGET,
  PT_GRADE_CHANGED_WEIGHTS, /* Or vertices or edges. */
  PT_GRADE_WRONG_VARIANT,
  PT_GRADE_UNREADABLE,
  PT_GRADE_NOT_RETURNED,
} PtGrade;

/* Times are in the unit of the weights. */
typedef struct
{
  char *student; /* With @variant, NULL if it is not known whose the file is. */
  char *variant;
  char *file; /* From the folder that was marked, or NULL. */
  PtGrade grade;
  char *reason; /* A translated sentence. */

  guint best_n_groups; /* 0 if there is no student. */
  double best_tk;

  /* The key's graph with the student's partition, and no exercise mark; or NULL if nothing could be
   * scored, and then the next two are 0. */
  PtContents *attempt;
  guint n_groups;
  double tk;
} PtMark;

/* Marks each file in @folder and the folders inside it, but for hidden ones, sheets and keys. A
 * file is the student's who is named in its path, or else in the file. No file stops the rest.
 *
 * Returns: (transfer full) (element-type PtMark): a mark for each student in the key's order, one
 * more for each further file of theirs, and then those of no one; or NULL if @folder cannot be
 * listed. */
GPtrArray *
pt_homework_mark (const PtHomework *self, GFile *folder, GCancellable *cancellable, GError **error);

/* Returns: the untranslated word for @grade that scripts rely on. */
const char *pt_grade_to_string (PtGrade grade);
const char *pt_grade_get_title (PtGrade grade);

G_END_DECLS
