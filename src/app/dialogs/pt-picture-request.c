#include "app/dialogs/pt-picture-request.h"

#include "app/widgets/graph/pt-diagram-cache.h"
#include "render/graph/pt-tikz.h"
#include "text/pt-cells.h"

void
pt_picture_request_free (gpointer data)
{
  PtPictureRequest *request = data;

  pt_picture_unref (request->picture);
  g_clear_object (&request->file);
  g_clear_pointer (&request->bytes, g_bytes_unref);
  g_clear_pointer (&request->png, g_bytes_unref);
  g_clear_object (&request->texture);
  g_free (request->warning);
  g_clear_error (&request->error);
  g_free (request);
}

static gboolean
encode (PtPictureRequest *request)
{
  request->bytes =
      pt_picture_encode (request->picture, &request->style, request->format, &request->error);
  if (request->bytes != NULL && request->format == PT_PICTURE_TIKZ)
    {
      g_auto (GStrv) warnings = pt_tikz_list_warnings (request->bytes);

      request->warning = warnings[0] != NULL ? g_strjoinv ("\n", warnings) : NULL;
    }
  return request->bytes != NULL;
}

void
pt_picture_request_preview (gpointer data, GCancellable *cancellable)
{
  PtPictureRequest *request = data;

  if (pt_picture_format_is_text (request->format))
    encode (request);
  else
    request->texture =
        pt_texture_new_for_picture (request->picture, &request->style, request->resolution);
}

GBytes *
pt_picture_request_encode_file (gconstpointer data, const char *name, GError **error)
{
  const PtPictureRequest *request = data;

  return pt_cells_add_bom (
      pt_picture_encode (request->picture, &request->style, request->format, error),
      request->format == PT_PICTURE_CSV);
}

void
pt_picture_request_prepare_copy (gpointer data, GCancellable *cancellable)
{
  PtPictureRequest *request = data;

  if (encode (request) && (request->format == PT_PICTURE_SVG || request->format == PT_PICTURE_PDF))
    request->png =
        pt_picture_encode (request->picture, &request->style, PT_PICTURE_PNG, &request->error);
}

GdkContentProvider *
pt_picture_request_dup_content (const PtPictureRequest *request)
{
  static const char *const types[] = { "image/svg+xml", "application/pdf", "image/png" };
  GdkContentProvider *providers[2];
  guint n_providers = 0;

  if (pt_picture_format_is_text (request->format))
    {
      g_autofree char *text =
          g_strndup (g_bytes_get_data (request->bytes, NULL), g_bytes_get_size (request->bytes));

      return gdk_content_provider_new_typed (G_TYPE_STRING, text);
    }

  providers[n_providers++] =
      gdk_content_provider_new_for_bytes (types[request->format], request->bytes);
  if (request->png != NULL)
    providers[n_providers++] = gdk_content_provider_new_for_bytes ("image/png", request->png);
  return gdk_content_provider_new_union (providers, n_providers);
}
