/* One student's mark for the gradebook. A typed answer counts before any file. Of several files the
 * best counts: by verdict, then by np and Tk. Points that the lecturer has set count before the
 * rule's. The rule gives none while a PDF or photo waits and nothing else could be scored. */

#pragma once

#include "teach/homework/marking/pt-homework-mark.h"
#include "teach/homework/marking/pt-marks-file.h"

G_BEGIN_DECLS

/* Immutable and reference counted. */
typedef struct
{
  PtMark *mark;     /* The one that counts. */
  PtMark *returned; /* The best of what was handed in. */
  guint n_files;
  PtMarkFlags flags; /* Of @mark, and whether any file was copied or is to be marked by hand. */
  PtMark *copied;    /* One that was handed in as another student's, or NULL. */
  double points;     /* NAN if there are none yet. */
  double rule_points;
  gboolean is_overridden;
  char *comment; /* May be NULL, as may the typed answer. */
  char *answer;
} PtResult;

/* Returns: (transfer full) (element-type PtResult): one for each exercise, in order. */
GPtrArray *
pt_results_new (const PtHomework *homework, const PtClassMarks *marks, const PtMarksFile *records);

/* Returns: (transfer full): the result of the same files, after a change in @records. */
PtResult *pt_result_new_revised (const PtResult *self,
                                 const PtHomework *homework,
                                 const PtMarksFile *records);
PtResult *pt_result_ref (const PtResult *self);
void pt_result_unref (PtResult *self);

/* Returns: whether something was handed in for which there are no points yet. */
gboolean pt_result_is_waiting (const PtResult *self);

/* Returns: (transfer full): for the lecturer, a few sentences on the mark and where it is from. */
char *pt_result_dup_account (const PtResult *self);

/* Returns: (transfer full): how many of @results are returned, optimal and waiting, and how many
 * files are nobody's. */
char *pt_results_dup_summary (const GPtrArray *results, guint n_strays);

/* Finds one-line answers in @text, which may have a name before each, and makes them typed answers.
 * None replaces another that is in @records. Each that is left out adds a sentence to @notices.
 *
 * Returns: (transfer full) (element-type PtRecordEdit): the edits. */
GPtrArray *pt_marks_file_gather_lines (const PtMarksFile *records,
                                       const PtHomework *homework,
                                       const char *text,
                                       GPtrArray *notices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtResult, pt_result_unref)

G_END_DECLS
