#include "io/pt-formats.h"

static const PtFormatInfo formats[PT_N_FORMATS] = {
  [PT_FORMAT_AUTO] = { "auto", N_ ("Automatic") },
  [PT_FORMAT_MATRIX] = { "matrix",
                         N_ ("Matrix"),
                         { "csv", "tsv", "txt" },
                         NULL,
                         pt_matrix_read,
                         .has_separator = TRUE },
  [PT_FORMAT_METIS] = { "metis", N_ ("METIS"), { "graph", "metis", "chaco" }, NULL, pt_metis_read },
};

const PtFormatInfo *
pt_format_get_info (PtFormat format)
{
  g_return_val_if_fail (format < PT_N_FORMATS, &formats[PT_FORMAT_AUTO]);

  return &formats[format];
}

const char *
pt_format_get_id (PtFormat format)
{
  return pt_format_get_info (format)->id;
}

const char *
pt_format_get_title (PtFormat format)
{
  return _ (pt_format_get_info (format)->title);
}

const char *const *
pt_format_get_extensions (PtFormat format)
{
  return pt_format_get_info (format)->extensions;
}

gboolean
pt_format_can_write (PtFormat format)
{
  return pt_format_get_info (format)->write != NULL;
}

gboolean
pt_format_has_separator (PtFormat format)
{
  return pt_format_get_info (format)->has_separator;
}

gboolean
pt_format_has_attributes (PtFormat format)
{
  return pt_format_get_info (format)->has_attributes;
}

PtFormat
pt_format_from_id (const char *id)
{
  for (PtFormat format = PT_FORMAT_AUTO + 1; format < PT_N_FORMATS; format++)
    if (g_strcmp0 (id, formats[format].id) == 0)
      return format;
  return PT_FORMAT_AUTO;
}

PtFormat
pt_format_from_file_name (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  const char *dot;

  if (g_str_has_suffix (lower, ".gz"))
    *strrchr (lower, '.') = '\0';
  dot = strrchr (lower, '.');
  for (PtFormat format = PT_FORMAT_AUTO + 1; dot != NULL && format < PT_N_FORMATS; format++)
    if (g_strv_contains (formats[format].extensions, dot + 1))
      return format;
  return PT_FORMAT_AUTO;
}

char *
pt_format_dup_ids (gboolean writable)
{
  GString *ids = g_string_new (NULL);

  for (PtFormat format = PT_FORMAT_AUTO + 1; format < PT_N_FORMATS; format++)
    if (!writable || pt_format_can_write (format))
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", formats[format].id);
  return g_string_free (ids, FALSE);
}
