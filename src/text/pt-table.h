/* Text in rows and cells, as spreadsheets save it and people type it. */

#pragma once

#include "text/pt-scanner.h"

G_BEGIN_DECLS

typedef struct
{
  guint line;
  PtScanner before; /* From here pt_row_read() gives this row again. */
  PtScanner after;
  guint n_cells;
  guint first_filled; /* The filled cells run from here up to @n_used. */
  guint n_used;
  guint n_filled;
  gboolean unclosed;        /* A quote was opened and never closed. */
  gboolean has_stray_quote; /* One stands as it would if the separator were another. */
  gboolean is_comment;

  /*< private >*/
  GString *texts;
  GArray *starts;
} PtRow;

PtRow *pt_row_new (void);
void pt_row_free (PtRow *self);

/* Reads the next row, passing over empty lines, rules and comments. A carriage return ends a row
 * but not its line. A row of empty cells is a row. Cells past the most that a matrix can have are
 * left out.
 *
 * Returns: FALSE at the end of the text. */
gboolean pt_row_read (PtRow *self, PtScanner *scanner, char separator);

/* The same, but a comment is a row too. */
gboolean pt_row_read_with_comments (PtRow *self, PtScanner *scanner, char separator);

/* Returns: the unquoted and trimmed cell, or "" beyond the last. */
const char *pt_row_get (const PtRow *self, guint column);

gboolean pt_row_is_number (const PtRow *self, guint column);

/* Returns: how many cells from @column on hold text, and not a good or bad number. */
guint pt_row_count_words (const PtRow *self, guint column);

/* Returns: whether the cells from @column on are @first, @first + 1 and so on. */
gboolean pt_row_counts_up (const PtRow *self, guint column, guint first);

/* Returns: whether @cell stands for a value even if it is no number, as “nan” or a dash does. */
gboolean pt_cell_is_meant_as_value (const char *cell);

/* Returns: whether a spreadsheet might run @text, once any apostrophes in front were taken off. */
gboolean pt_cell_is_formula (const char *text);

/* The top of a table, from which its layout is judged. */
typedef struct
{
  const char *text, *end; /* Borrowed. Only empty cells follow @end. */
  char separator;
  GPtrArray *rows; /* The first that are not blank. */
  gboolean whole;  /* There are no others. */
  guint n_cells;   /* The usual number in a row. */
  guint margin;    /* Columns on the left that are empty throughout. */
} PtTable;

/* Samples @text. If @separator is 0, it is the likeliest, and ' ' if there is no other. */
PtTable *pt_table_new (const char *text, char separator);
void pt_table_free (PtTable *self);

/* Returns: a row of the sample, or NULL beyond the last. */
static inline const PtRow *
pt_table_get (const PtTable *self, guint index)
{
  return index < self->rows->len ? self->rows->pdata[index] : NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtRow, pt_row_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtTable, pt_table_free)

G_END_DECLS
