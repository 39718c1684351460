/* The one error domain for bad input. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PT_ERROR (pt_error_quark ())

typedef enum
{
  PT_ERROR_INVALID,     /* The input is malformed, or the request makes no sense. */
  PT_ERROR_TOO_LARGE,   /* A stated limit was passed. */
  PT_ERROR_UNSUPPORTED, /* An unknown format, or one from a newer release. */
  PT_ERROR_ASYMMETRIC,  /* A matrix that would open if it were symmetrised. */
} PtError;

GQuark pt_error_quark (void);

/* Sets @error to a PT_ERROR_INVALID that is about no file.
 *
 * Returns: FALSE, so that a failing function can return the call. */
gboolean pt_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Sets @error to "FILE:LINE: cause", or to "FILE: cause" if @line is 0. The file and the line are
 * kept as data too. It returns FALSE as well. */
gboolean
pt_error_at (GError **error, PtError code, const char *file, guint line, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

/* Returns: (nullable): the name of the file that @error is about. Any error may be asked. */
const char *pt_error_get_file (const GError *error);

/* Returns: the line that @error is about, from 1, or 0 if it has none. */
guint pt_error_get_line (const GError *error);

G_END_DECLS
