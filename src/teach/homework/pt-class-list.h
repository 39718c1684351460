/* Reads a class list: a student a line, or a table such as Moodle and Canvas export. Callable on
 * any thread. */

#pragma once

#include <gio/gio.h>

#include "teach/homework/pt-student.h"

G_BEGIN_DECLS

#define PT_MAX_STUDENTS 10000U

/* Sets @notices, which the caller frees, to sentences on what was skipped or guessed.
 *
 * Returns: (transfer full) (element-type PtStudent): at least one student, or NULL. */
GArray *pt_class_list_read (const char *text, GStrv *notices, GError **error);

/* The same for a file of text, or for a @sheet of a workbook (see pt_decode_table()). */
GArray *pt_class_list_load (GBytes *bytes,
                            const char *name,
                            const char *sheet,
                            GStrv *notices,
                            GCancellable *cancellable,
                            GError **error);

/* Returns: (transfer full): text to edit, from which pt_class_list_read() gets @students again. */
char *pt_class_list_write (const GArray *students);

G_END_DECLS
