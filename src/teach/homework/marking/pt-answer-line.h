/* The one-line answer, which an exercise's page makes: PT-BCDFGHJK-1122-3312-3KV.
 *
 * After "PT" come the variant's eight letters, the tasks' digits and two check digits, all in
 * Crockford's base 32 (0-9 and A-Z without I, L, O and U; an L in the variant counts as 1). A
 * task's digit is the number of its processor as people see it, or, in a proof, 1 if picked or 0.
 * On a machine of more than 32 ranks a task has two digits.
 *
 * The check digits make all that follows "PT", read as one number, leave 1 when divided by 1021. A
 * wrong digit changes that number by d × 32^k, and a swap of neighbours by 31 d × 32^k, where
 * 0 < |d| < 32. As 1021 is prime it divides neither, so both are always caught.
 *
 * Reading ignores case, spaces and dashes, and takes O for 0, I for 1, U for V, and Cyrillic, Greek
 * and full-width letters for the Latin ones that they look like. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PT_LINE_BASE 32U
#define PT_VARIANT_LETTERS "BCDFGHJKLMNPRSTV"
#define PT_VARIANT_LENGTH 8

/* Returns: (transfer full): the line of @digits, each of which is below PT_LINE_BASE. */
char *pt_answer_line_write (const char *variant, const guint8 *digits, guint n_digits);

typedef struct
{
  guint line;                          /* In the text, from 1. */
  char *lead;                          /* What stands before it there, such as a name. */
  char variant[PT_VARIANT_LENGTH + 1]; /* As it was typed. */
  GByteArray *digits;                  /* Of the tasks, or NULL if there is a slip. */
} PtAnswerLine;

/* Returns: how many digits the tasks of @variant have together, or 0 if it is unknown. */
typedef guint (*PtCountDigitsFunc) (const char *variant, gpointer data);

/* Finds the first @most answers, right or mistyped, in any UTF-8 @text.
 *
 * Returns: (transfer full) (element-type PtAnswerLine): them, in order. */
GArray *pt_answer_lines_find (const char *text, guint most, PtCountDigitsFunc count, gpointer data);

G_END_DECLS
