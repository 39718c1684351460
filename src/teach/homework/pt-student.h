/* A student, as a class list gives one. Callable on any thread. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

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

/* Each string may be NULL. */
typedef struct
{
  char *name; /* It holds no id and no e-mail address. */
  char *details[PT_STUDENT_N_DETAILS];

  /* What the first release took for the name, if that was something else, such as a whole line with
   * its address. A classic exercise follows from this. */
  char *former_name;
} PtStudent;

/* Returns: (transfer full): an empty array of PtStudent, which owns their strings. */
GArray *pt_students_new (void);
void pt_student_clear (PtStudent *self);

/* Finds who of @listed is among @known already: by an id or an address, or else by a name that
 * none of those contradicts. Namesakes are paired in order.
 *
 * Returns: (transfer full): for each of @listed, an index in @known or PT_NONE. */
guint32 *pt_students_match (const GArray *listed, const GArray *known);

/* Returns: the word for @detail in the key and in CSV. */
const char *pt_student_detail_to_string (PtStudentDetail detail);

G_END_DECLS
