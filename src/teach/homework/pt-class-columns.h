/* What the columns of a class list hold: by their headings, and where those are in a language that
 * we do not know, by their cells. */

#pragma once

#include "teach/homework/pt-student.h"
#include "text/pt-columns.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean is_name[PT_MAX_COLUMNS];
  gboolean was_name[PT_MAX_COLUMNS]; /* For PtStudent's former name. */
  gboolean guessed_name;
  guint details[PT_STUDENT_N_DETAILS]; /* A column, or PT_NO_COLUMN. */
  gboolean is_canvas;
} PtClassColumns;

/* Returns: (transfer full) (nullable): the columns of @table, unless it has no header. */
PtColumns *pt_class_columns_find (PtClassColumns *self, const PtTable *table);

/* Returns: whether @text is a word such as “Name”. */
gboolean pt_class_columns_heads_names (const char *text);

G_END_DECLS
