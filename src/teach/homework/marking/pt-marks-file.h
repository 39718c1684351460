/* The marks file, which lies beside the key: the lecturer's rule for points, and what they have
 * recorded for each student. It holds nothing that marking works out, so marking never writes it.
 *
 * It is changed by edits of one field each, which are applied to the file as it is at that moment.
 * So the window and the command line keep each other's work. Callable on any thread. */

#pragma once

#include "teach/homework/marking/pt-mark.h"

G_BEGIN_DECLS

#define PT_MAX_POINTS 1e6
#define PT_MAX_COMMENT 1000 /* In characters, as is the next. */
#define PT_MAX_TYPED_ANSWER 10000

/* The rule has a case for each PtGrade, and one more. */
#define PT_RULE_UNTOUCHED ((guint) PT_N_GRADES)
#define PT_RULE_N_CASES (PT_RULE_UNTOUCHED + 1)

typedef struct
{
  char *variant;
  char *student; /* Only for someone who reads the file. */
  double points; /* In place of the rule's, or NAN. */
  char *comment; /* May be NULL, as may the answer. */
  char *answer;  /* As it was typed. */
} PtRecord;

typedef struct
{
  double rule[PT_RULE_N_CASES]; /* NAN leaves the points to the lecturer. */

  /*< private >*/
  GPtrArray *list;
  GHashTable *by_variant;
} PtMarksFile;

typedef enum
{
  PT_RECORD_RULE,
  PT_RECORD_POINTS,
  PT_RECORD_COMMENT,
  PT_RECORD_ANSWER,
} PtRecordField;

/* Immutable and reference counted. */
typedef struct
{
  PtRecordField field;
  guint index;          /* Of the rule's case, or of the exercise. */
  PtContents *solution; /* That exercise, or NULL. */
  char *text;           /* NULL if it clears the field. */
  double points;
} PtRecordEdit;

/* Checks @text as the new value of @field. A blank one clears it.
 *
 * Returns: (transfer full): the edit, or NULL. */
PtRecordEdit *pt_record_edit_new (const PtHomework *homework,
                                  PtRecordField field,
                                  guint index,
                                  const char *text,
                                  GError **error);
PtRecordEdit *pt_record_edit_ref (const PtRecordEdit *self);
void pt_record_edit_unref (PtRecordEdit *self);

void pt_marks_file_free (PtMarksFile *self);

/* Returns: the record of @variant, which is empty if there is none. */
const PtRecord *pt_marks_file_get (const PtMarksFile *self, const char *variant);
void pt_marks_file_apply (PtMarksFile *self, const PtRecordEdit *edit);

/* Errors are "NAME:LINE: cause". */
PtMarksFile *pt_marks_file_read (GBytes *bytes, const char *name, GError **error);
GBytes *pt_marks_file_write (const PtMarksFile *self);

/* @key is a key, or the folder that holds it.
 *
 * Returns: (transfer full): its marks file. */
GFile *pt_marks_file_locate (GFile *key);

/* Returns: (transfer full): what @file holds, if it exists, after @edits, which may be NULL. */
PtMarksFile *pt_marks_file_load (GFile *file, const GPtrArray *edits, GError **error);

/* The untranslated word for a case of the rule, and its title. */
const char *pt_rule_case_to_string (guint index);
const char *pt_rule_case_get_title (guint index);

/* Returns: whether an exercise of @assignment can fall under the case. */
gboolean pt_rule_case_applies (guint index, const PtAssignment *assignment);

/* Returns: the case that @word names, or PT_NONE. */
guint32 pt_rule_find_case (const char *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtRecordEdit, pt_record_edit_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtMarksFile, pt_marks_file_free)

G_END_DECLS
