/* The mark of one answer. Of what was handed in only the partition is believed: it is scored on the
 * key's graph and machine, against the key's question. */

#pragma once

#include "teach/homework/marking/pt-answer-line.h"
#include "teach/homework/pt-homework.h"

G_BEGIN_DECLS

/* From best to worst. */
typedef enum
{
  PT_GRADE_OPTIMAL,  /* All that was asked. */
  PT_GRADE_FEWEST,   /* It reaches the target on the fewest groups, with a higher Tk. */
  PT_GRADE_TOO_MANY, /* It reaches the target, on more groups than it needs. */
  PT_GRADE_NOT_BEST, /* A Tk on the np asked, a gain or a bound that can be bettered. */
  PT_GRADE_MISSES_TARGET,
  PT_GRADE_WRONG_ANSWER,    /* Another np than was asked, a swap with no gain, or no proof. */
  PT_GRADE_CHANGED_WEIGHTS, /* Or vertices, edges or the machine. */
  PT_GRADE_WRONG_VARIANT,
  PT_GRADE_UNREADABLE,
  PT_GRADE_NOT_RETURNED,
  PT_N_GRADES,
} PtGrade;

typedef enum
{
  PT_MARK_COPIED = 1 << 0,    /* Another student's exercise, or the very file that another sent. */
  PT_MARK_BY_HAND = 1 << 1,   /* The student sent a PDF, a photo or the like. */
  PT_MARK_UNTOUCHED = 1 << 2, /* The exercise as it was handed out. */
} PtMarkFlags;

/* Reference counted: whoever makes one fills it in, and once it is shared nobody changes it. Times
 * are in the unit of the weights, and a number that does not apply is NAN. */
typedef struct
{
  guint32 exercise;     /* PT_NONE if it is not known whose the file is. */
  PtContents *solution; /* Of that exercise, or NULL. */
  char *file;           /* From what was marked, or NULL. */
  PtGrade grade;
  PtMarkFlags flags;
  char *reason;  /* A translated sentence or two. */
  char *by_hand; /* NULL, or a sentence on the files that someone must look at. */

  PtPartition *answer; /* NULL if nothing could be scored. */
  GBytes *positions;   /* The student's own, or NULL. */
  double n_groups, tk;
  double best_n_groups, best_tk;
} PtMark;

/* Returns: (transfer full): a mark that says that nothing was returned. @file may be NULL. */
PtMark *pt_mark_new (const PtHomework *homework, guint32 exercise, const char *file);
PtMark *pt_mark_ref (const PtMark *self);
void pt_mark_unref (PtMark *self);

void pt_mark_set_grade (PtMark *self, PtGrade grade, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Each grades what was handed in, which may be of any variant. */
void pt_mark_grade_document (PtMark *self, const PtHomework *homework, const PtContents *returned);
void pt_mark_grade_line (PtMark *self, const PtHomework *homework, const PtAnswerLine *line);

/* Grades @text that the lecturer has typed: an answer from paper, or the student's own line.
 *
 * Returns: (transfer full): the mark, or NULL if @text is neither. */
PtMark *
pt_mark_new_typed (const PtHomework *homework, guint exercise, const char *text, GError **error);

/* Returns: (transfer full) (element-type PtAnswerLine): the one-line answers in @text. */
GArray *pt_homework_find_lines (const PtHomework *homework, const char *text);

/* Returns: (transfer full) (nullable): the exercise with the student's answer, as a document that
 * is not homework. */
PtContents *pt_mark_dup_attempt (const PtMark *self);

/* Returns: the untranslated word for @grade that scripts rely on. */
const char *pt_grade_to_string (PtGrade grade);
const char *pt_grade_get_title (PtGrade grade);

/* Returns: (transfer full) (nullable): the same for @flags, or NULL if there are none. */
char *pt_mark_flags_dup_string (PtMarkFlags flags);
char *pt_mark_flags_dup_title (PtMarkFlags flags);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtMark, pt_mark_unref)

G_END_DECLS
