/* Reads JSON text without building a tree, so that memory does not grow with a large graph's
 * millions of numbers and every error has a line. A value is known by where it stands in the text,
 * and the reader can go back to it.
 *
 * The first failure sets the error and sticks: every later call does nothing and returns nothing,
 * so a caller need only check at its end. */

#pragma once

#include "base/pt-error.h"

G_BEGIN_DECLS

typedef struct
{
  const char *name; /* Of the file, for errors. */
  const char *start, *at, *end;
  GError *error;

  /* For other programs' files. Strings may then be in single quotes, span lines and hold any
   * escape, and the last of a repeated member counts. */
  gboolean lenient;

  /*< private >*/
  GString *scratch;
} PtJsonReader;

/* Borrows @bytes, which are UTF-8, and @name. */
void pt_json_reader_init (PtJsonReader *self, GBytes *bytes, const char *name);
void pt_json_reader_clear (PtJsonReader *self);

/* Sets the error at the reader's line, unless it is set already. */
void pt_json_reader_fail (PtJsonReader *self, PtError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Returns: the next character that is not a space, or 0 at the end. */
char pt_json_reader_peek (PtJsonReader *self);
void pt_json_reader_expect (PtJsonReader *self, char mark);

/* Steps to item @index of an array, whose earlier items have been read:
 *
 *   for (guint i = 0; pt_json_reader_next_item (reader, i); i++)
 *
 * Returns: FALSE after the last. */
gboolean pt_json_reader_next_item (PtJsonReader *self, guint index);

/* The same for the value of member @index of an object.
 *
 * Returns: its key, which lasts until the next call on @self, or NULL after the last. */
const char *pt_json_reader_next_member (PtJsonReader *self, guint index);

/* Steps over a value. Only its quotes and brackets are checked.
 *
 * Returns: where it stands. */
const char *pt_json_reader_skip (PtJsonReader *self);

/* Steps over an object, and sets each of @values to where the value of the key of the same index
 * stands. It leaves the others alone. @keys ends in NULL. */
void pt_json_reader_find_members (PtJsonReader *self, const char *const *keys, const char **values);

/* Moves to a @value found that way. If its member is missing or null, the first returns FALSE, and
 * the second fails too. */
gboolean pt_json_reader_seek (PtJsonReader *self, const char *value);
gboolean pt_json_reader_seek_required (PtJsonReader *self, const char *value, const char *key);

/* Returns: whether such a @value is the string @text. It answers even after a failure. */
gboolean
pt_json_reader_holds_string (const PtJsonReader *self, const char *value, const char *text);

/* Returns: whether a string comes next. */
gboolean pt_json_reader_at_string (PtJsonReader *self);

double pt_json_reader_read_number (PtJsonReader *self);

/* The same for the value of @key, which fails with @least if it is out of range or not @whole. */
double pt_json_reader_read_within (PtJsonReader *self,
                                   const char *key,
                                   double least,
                                   double most,
                                   gboolean whole);

/* Returns: (transfer full): the string, which is empty after a failure. It is valid UTF-8 unless
 * the reader is lenient. */
char *pt_json_reader_read_string (PtJsonReader *self);

/* The same for a @value that pt_json_reader_find_members() has found.
 *
 * Returns: (transfer full) (nullable): NULL if its member is missing or null. */
char *pt_json_reader_read_string_at (PtJsonReader *self, const char *value);

/* Reads the value of @key, which fails unless it is true or false. */
gboolean pt_json_reader_read_boolean (PtJsonReader *self, const char *key);

/* Reads a number, or a word such as null, without judging it.
 *
 * Returns: its text, which lasts until the next call on @self. */
const char *pt_json_reader_read_word (PtJsonReader *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PtJsonReader, pt_json_reader_clear)

G_END_DECLS
