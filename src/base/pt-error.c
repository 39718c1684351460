#include "base/pt-error.h"

typedef struct
{
  char *file;
  guint line;
} PtErrorPrivate;

static void
pt_error_private_init (PtErrorPrivate *priv)
{
  *priv = (PtErrorPrivate){ 0 };
}

static void
pt_error_private_copy (const PtErrorPrivate *from, PtErrorPrivate *to)
{
  *to = (PtErrorPrivate){ g_strdup (from->file), from->line };
}

static void
pt_error_private_clear (PtErrorPrivate *priv)
{
  g_free (priv->file);
}

G_DEFINE_EXTENDED_ERROR (PtError, pt_error)

gboolean
pt_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (PT_ERROR, PT_ERROR_INVALID, format, args));
  va_end (args);
  return FALSE;
}

gboolean
pt_error_at (GError **error, PtError code, const char *file, guint line, const char *format, ...)
{
  g_autofree char *cause = NULL;
  GError *located;
  va_list args;

  g_return_val_if_fail (file != NULL, FALSE);

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);

  if (line > 0)
    located = g_error_new (PT_ERROR, code, "%s:%u: %s", file, line, cause);
  else
    located = g_error_new (PT_ERROR, code, "%s: %s", file, cause);
  *pt_error_get_private (located) = (PtErrorPrivate){ g_strdup (file), line };
  g_propagate_error (error, located);
  return FALSE;
}

const char *
pt_error_get_file (const GError *error)
{
  g_return_val_if_fail (error != NULL, NULL);

  return error->domain == PT_ERROR ? pt_error_get_private (error)->file : NULL;
}

guint
pt_error_get_line (const GError *error)
{
  g_return_val_if_fail (error != NULL, 0);

  return error->domain == PT_ERROR ? pt_error_get_private (error)->line : 0;
}
