#pragma once

#include "base/pt-random.h"
#include "teach/homework/pt-homework.h"

G_BEGIN_DECLS

/* Counted for each student: one in creating, and two in saving. */
#define PT_HOMEWORK_STEPS 3.0

void pt_homework_exercise_clear (PtHomeworkExercise *exercise);

/* Appends @exercise, and leaves it empty. */
void pt_homework_take_exercise (PtHomework *self, PtHomeworkExercise *exercise);

/* Returns: (transfer full): @student as the start of a file's name on any system, different from
 * all in @taken even where case is ignored. It is added to @taken, a table that frees its keys. */
char *pt_homework_dup_stem (const char *student, GHashTable *taken);

/* Returns: whether @stem is as safe as those, and not in @taken. If so, it is added. */
gboolean pt_homework_take_stem (const char *stem, GHashTable *taken);

/* Returns: (transfer full): @text without its case, for comparing file names. */
char *pt_homework_fold (const char *text);

/* Returns: (transfer full): what the student is asked to do, translated. */
char *pt_homework_dup_goal (const PtContents *exercise);

/* Gives @handout, which has none, @challenge in its student's words and the split to start from. */
void pt_homework_pose (PtContents *handout, const PtChallenge *challenge, const char *instructions);

/* Returns: how many edges a classic exercise of @n_vertices has. */
guint pt_classic_count_edges (guint n_vertices);

/* Returns: (transfer full): unshared contents with a target and their best partition. */
PtContents *pt_classic_draw (PtRandom *random, guint n_vertices, guint n_edges);

G_END_DECLS
