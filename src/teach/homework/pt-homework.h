/* Homework: a different small graph for each student, and a key to mark the answers by. Callable on
 * any thread. @counters, which gets the students done out of `total`, and @cancellable may be NULL.
 */

#pragma once

#include <gio/gio.h>

#include "document/pt-contents.h"
#include "model/pt-counters.h"

G_BEGIN_DECLS

#define PT_HOMEWORK_MIN_SIZE 6U
#define PT_HOMEWORK_DEFAULT_SIZE 9U
#define PT_HOMEWORK_MAX_SIZE 16U
#define PT_HOMEWORK_MAX_STUDENTS 2000U

/* What pt_homework_save() puts in its folder. */
#define PT_HOMEWORK_KEY_NAME "key.json"
#define PT_HOMEWORK_TABLE_NAME "key.csv"
#define PT_HOMEWORK_HANDOUTS_NAME "tasks"

/* What a class list tells of a student beside the name. Only the key and the marks hold these. */
typedef enum
{
  PT_STUDENT_ID, /* Canvas's "ID", Moodle's "ID number", or a student number. */
  PT_STUDENT_EMAIL,
  PT_STUDENT_SIS_ID,  /* Canvas's "SIS User ID". */
  PT_STUDENT_LOGIN,   /* Canvas's "SIS Login ID", or Moodle's "Username". */
  PT_STUDENT_SECTION, /* Or Moodle's "Groups". */
  PT_STUDENT_N_DETAILS,
} PtStudentDetail;

typedef struct
{
  char *stem; /* The student's name, made safe and unique as the start of a file's name. */
  char *details[PT_STUDENT_N_DETAILS]; /* Each may be NULL. */

  /* The exercise, with the student and the variant, and with a proven best answer. Without a
   * challenge that is a partition on the fewest groups that reach the target, with the least Tk on
   * those. Its variant is unique in the key, even if all students have one graph. */
  PtContents *solution;
} PtHomeworkExercise;

typedef struct
{
  guint32 seed;
  GArray *exercises; /* Of PtHomeworkExercise, in the order of the class list. */
} PtHomework;

PtHomework *pt_homework_new (guint32 seed);
void pt_homework_free (PtHomework *self);

/* Reads a class list: a name a line, or a table whose heading has columns for names. Sets
 * @notices, which the caller frees, to sentences on what was skipped or guessed.
 *
 * Returns: (transfer full): the names, of which there is at least one; or NULL. */
GStrv pt_homework_read_class (const char *text, GStrv *notices, GError **error);

/* The same for a file of text, or for a @sheet of a workbook (see pt_decode_table()). */
GStrv pt_homework_load_class (GBytes *bytes,
                              const char *name,
                              const char *sheet,
                              GStrv *notices,
                              GCancellable *cancellable,
                              GError **error);

/* Makes exercises of like difficulty: all have @n_vertices, as many edges, the same fewest number
 * of groups, and from four to six partitions into that many that reach the target. An exercise
 * depends on the student's name, not on the place in the list, so a late student changes no
 * other's.
 *
 * Returns: (transfer full): the homework, or NULL if it was cancelled. */
PtHomework *pt_homework_create (const char *const *students,
                                guint n_vertices,
                                guint32 seed,
                                PtCounters *counters,
                                GCancellable *cancellable,
                                GError **error);

/* If @folder holds a key, sets the two to what that was made with. Either may be NULL. */
void pt_homework_recall (GFile *folder, guint *n_vertices, guint32 *seed);

/* Gives the students of the key in @folder, if there is one, the stems that they have there, and
 * the others new ones. It fails if that key has exercises which @self lacks, because those could no
 * longer be marked. */
gboolean pt_homework_join (PtHomework *self, GFile *folder, GError **error);

/* Writes the key into @folder, which it makes if need be, and each student's document and sheet
 * into a folder inside that. It joins the key that is there, whose students keep their files.
 * Rather than replace other work, it fails before it writes anything. With @bom, the key's table
 * begins with a byte order mark. */
gboolean pt_homework_save (PtHomework *self,
                           GFile *folder,
                           gboolean bom,
                           PtCounters *counters,
                           GCancellable *cancellable,
                           GError **error);

/* Returns: (transfer full): the homework whose key is @file, or is in it if that is a folder. */
PtHomework *pt_homework_load (GFile *file, GCancellable *cancellable, GError **error);

/* Returns: the exercise that has @variant, or PT_NONE. */
guint32 pt_homework_find_variant (const PtHomework *self, const char *variant);

static inline const PtHomeworkExercise *
pt_homework_get_exercise (const PtHomework *self, guint index)
{
  return &g_array_index (self->exercises, PtHomeworkExercise, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtHomework, pt_homework_free)

G_END_DECLS
