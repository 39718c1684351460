/* Homework: an exercise for each student, and a key to mark the answers by. Callable on any thread.
 * @counters and @cancellable may be NULL. */

#pragma once

#include "model/pt-counters.h"
#include "teach/challenge/pt-solution.h"
#include "teach/homework/pt-assignment.h"
#include "teach/homework/pt-student.h"

G_BEGIN_DECLS

/* What pt_homework_save() puts in its folder. */
#define PT_HOMEWORK_KEY_NAME "key.json"
#define PT_HOMEWORK_TABLE_NAME "key.csv"
#define PT_HOMEWORK_SHEETS_NAME "all-sheets.pdf"
#define PT_HOMEWORK_HANDOUTS_NAME "tasks"
#define PT_HOMEWORK_PAGES_NAME "pages"

typedef struct
{
  char *stem; /* The student's name, made safe and unique as the start of a file's name. */
  char *details[PT_STUDENT_N_DETAILS]; /* Each may be NULL. */

  /* The exercise, with the student and the variant, and with a proven best answer. Without a
   * challenge that is a partition on the fewest groups that reach the target, with the least Tk on
   * those. Its variant is unique in the key, even if all students have one graph. */
  PtContents *solution;
  PtSolution *best; /* The same answer, for pt_judge(); or NULL if there is no challenge. */

  gboolean is_new; /* It has not been saved in any key. */
} PtHomeworkExercise;

typedef struct
{
  PtAssignment *assignment;
  GArray *exercises; /* Of PtHomeworkExercise, in the order of the class list. */

  /*< private >*/
  GHashTable *variants;
} PtHomework;

PtHomework *pt_homework_new (const PtAssignment *assignment);
void pt_homework_free (PtHomework *self);

/* Makes an exercise for each of @students, a list of PtStudent. It depends on the student's name,
 * not on the place in the list, so a late student changes no other's. Everyone in @earlier, which
 * may be NULL, keeps their exercise, whether they are in the list or not.
 *
 * Returns: (transfer full): the homework; or NULL if an answer cannot be proven, or if @earlier was
 * set otherwise. */
PtHomework *pt_homework_create (const PtAssignment *assignment,
                                const GArray *students,
                                const PtHomework *earlier,
                                PtCounters *counters,
                                GCancellable *cancellable,
                                GError **error);

/* Sets @earlier to the homework of the key in @folder, or to NULL if there is no such file. */
gboolean
pt_homework_recall (GFile *folder, PtHomework **earlier, GCancellable *cancellable, GError **error);

/* Writes the key, all the sheets, and each student's files into @folder, which it makes if need be.
 * Students who are not new keep their files. Rather than replace other work, it fails before it
 * writes anything; and if it fails or is cancelled later, it takes the new students' files away.
 * With @bom, the key's table begins with a byte order mark. */
gboolean pt_homework_save (const PtHomework *self,
                           GFile *folder,
                           gboolean bom,
                           PtCounters *counters,
                           GCancellable *cancellable,
                           GError **error);

/* Returns: how much is done, from 0 to 1, of creating and then saving with @counters. */
double pt_homework_get_progress (PtCounters *counters);

/* Returns: (transfer full): the files that pt_homework_save() writes, from its folder. */
GStrv pt_homework_dup_paths (const PtHomework *self);

/* Returns: (transfer full): the homework whose key is @file, or is in it if that is a folder. */
PtHomework *pt_homework_load (GFile *file, GCancellable *cancellable, GError **error);

/* Returns: the exercise that has @variant, which may be NULL; or PT_NONE. O(1). */
guint32 pt_homework_find_variant (const PtHomework *self, const char *variant);

/* Returns: (transfer full): the student's copy of exercise @index, which holds no answer. */
PtContents *pt_homework_dup_handout (const PtHomework *self, guint index);

static inline const PtHomeworkExercise *
pt_homework_get_exercise (const PtHomework *self, guint index)
{
  return &g_array_index (self->exercises, PtHomeworkExercise, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtHomework, pt_homework_free)

G_END_DECLS
