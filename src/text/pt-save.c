#include "text/pt-save.h"

#include "base/platform/pt-platform.h"
#include "base/pt-i18n.h"
#include "text/pt-file.h"

/* GIO says what it was doing, which means nothing to the user, and ends with the cause. */
static const char *
get_cause (const GError *failure)
{
  const char *colon = g_strrstr (failure->message, ": ");

  return colon != NULL ? colon + 2 : failure->message;
}

gboolean
pt_file_save (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = pt_file_dup_name (file);
  g_autoptr (GError) failure = NULL;
  gsize size = g_bytes_get_size (bytes);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  if (g_file_is_native (file))
    pt_platform_save_file (g_file_peek_path (file), bytes, &failure);
  else
    g_file_replace_contents (file, size > 0 ? g_bytes_get_data (bytes, NULL) : "", size, NULL,
                             FALSE, 0, NULL, cancellable, &failure);

  if (failure != NULL)
    g_set_error (error, failure->domain, failure->code, _ ("%s: could not be written: %s"), name,
                 get_cause (failure));
  return failure == NULL;
}

/* GIO's tag is the time of the last change, which some file systems round to seconds. */
char *
pt_file_dup_etag (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, "etag::value,standard::type,standard::size",
                                                  G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR ||
      !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
    return NULL;
  return g_strdup_printf ("%s %" G_GOFFSET_FORMAT, g_file_info_get_etag (info),
                          g_file_info_get_size (info));
}
