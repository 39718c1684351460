/* The live state of marking one homework. Loading, marking and writing run on workers, and every
 * edit is saved at once.
 *
 * Signals:
 *   "changed" ()                         the results, or what is running
 *   "progress" (double fraction)
 *   "failed" (const char *heading, const char *message)
 *   "feedback-saved" (GFile *folder) */

#pragma once

#include "teach/homework/marking/pt-result.h"

G_BEGIN_DECLS

/* All is NULL until a key is open. */
typedef struct
{
  GFile *key;
  GFile *source; /* What was handed in, or NULL. */
  PtHomework *homework;
  PtClassMarks *marks;
  PtMarksFile *records;
  GPtrArray *results; /* Of PtResult. */
  GPtrArray *strays;  /* The PtMark of each file that is nobody's. */
} PtMarkingState;

#define PT_TYPE_MARKING (pt_marking_get_type ())
G_DECLARE_FINAL_TYPE (PtMarking, pt_marking, PT, MARKING, GObject)

PtMarking *pt_marking_new (void);

/* Returns: the state, which lasts until the next "changed". */
const PtMarkingState *pt_marking_get_state (PtMarking *self);

/* Marks @source, which may be NULL, by @key. If that fails or is stopped, the state stays. */
void pt_marking_open (PtMarking *self, GFile *key, GFile *source);
void pt_marking_save_feedback (PtMarking *self, GFile *folder);
gboolean pt_marking_is_busy (PtMarking *self);
void pt_marking_stop (PtMarking *self);

/* As pt_record_edit_new(). */
gboolean pt_marking_edit (PtMarking *self,
                          PtRecordField field,
                          guint index,
                          const char *text,
                          GError **error);

/* As pt_marks_file_gather_lines(). Returns: how many answers were recorded. */
guint pt_marking_add_lines (PtMarking *self, const char *text, GPtrArray *notices);

/* Returns: (nullable): why some edits are not saved. The next edit or opening tries again. */
const char *pt_marking_get_save_failure (PtMarking *self);

G_END_DECLS
