#include "io/pt-import.h"

#include "io/formats/pt-formats.h"
#include "io/matlab/pt-mat-screen.h"
#include "io/matlab/pt-matlab.h"
#include "io/pt-xml.h"
#include "io/tables/pt-tables.h"
#include "text/workbook/pt-workbook.h"

PtImportOptions *
pt_import_options_copy (const PtImportOptions *self)
{
  PtImportOptions *copy = g_new0 (PtImportOptions, 1);

  if (self != NULL)
    *copy = *self;
  copy->choice = g_strdup (copy->choice);
  copy->encoding = g_strdup (copy->encoding);
  copy->vertex_weight = g_strdup (copy->vertex_weight);
  copy->edge_weight = g_strdup (copy->edge_weight);
  copy->corrections.columns = g_strdup (copy->corrections.columns);
  return copy;
}

void
pt_import_options_free (PtImportOptions *self)
{
  g_free (self->choice);
  g_free (self->encoding);
  g_free (self->vertex_weight);
  g_free (self->edge_weight);
  g_free (self->corrections.columns);
  g_free (self);
}

void
pt_import_free (PtImport *self)
{
  g_clear_pointer (&self->graph, pt_graph_unref);
  g_free (self->positions);
  g_clear_pointer (&self->partition, pt_partition_unref);
  g_clear_pointer (&self->dependencies, g_bytes_unref);
  g_strfreev (self->notices);
  g_strfreev (self->timed_notices);
  g_free (self->choice);
  g_strfreev (self->choices);
  g_free (self->encoding);
  g_strfreev (self->vertex_attributes);
  g_strfreev (self->edge_attributes);
  g_free (self);
}

static PtDecoded *
decode (GBytes *bytes,
        const char *name,
        const PtImportOptions *options,
        GCancellable *cancellable,
        GError **error)
{
  g_autofree char *declared = options->encoding == NULL ? pt_xml_dup_encoding (bytes) : NULL;
  g_autoptr (PtDecoded) decoded =
      pt_decode_table (bytes, name, options->encoding != NULL ? options->encoding : declared,
                       options->choice, cancellable, error);

  if (decoded == NULL || decoded->text[strspn (decoded->text, " \t\n")] != '\0')
    return g_steal_pointer (&decoded);
  pt_error_at (error, PT_ERROR_INVALID, name, 0, _ ("the file is empty"));
  return NULL;
}

static gboolean
read_text (PtImport *self, PtReader *reader, const PtDecoded *decoded)
{
  if (decoded->guessed)
    pt_reader_notice (reader, _ ("The text is not Unicode, and was read as %s."),
                      decoded->encoding);
  if (decoded->notice != NULL)
    pt_reader_notice (reader, "%s", decoded->notice);
  self->encoding = g_strdup (decoded->encoding);
  self->choice = g_strdup (decoded->sheet);
  reader->is_sheet = decoded->sheet != NULL;
  self->format = reader->options->format;
  if (self->format == PT_FORMAT_AUTO)
    self->format = pt_format_detect (reader);
  if (self->format == PT_FORMAT_AUTO)
    return FALSE;
  if (pt_format_get_info (self->format)->read (reader))
    return TRUE;

  /* Mermaid begins like DOT, and any XML or JSON like ours. */
  if (reader->options->format == PT_FORMAT_AUTO)
    pt_foreign_check_signature (reader);
  return FALSE;
}

static PtImport *
import_text (GBytes *bytes,
             const char *name,
             const PtImportOptions *given,
             PtExcerpt **excerpt,
             PtCounters *counters,
             GCancellable *cancellable,
             GError **error)
{
  g_autoptr (PtImportOptions) options = pt_import_options_copy (given);
  g_autoptr (PtDecoded) decoded = decode (bytes, name, options, cancellable, error);
  g_autoptr (PtImport) self = g_new0 (PtImport, 1);
  g_autoptr (PtReader) reader = NULL;

  if (decoded == NULL)
    return NULL;
  if (decoded->separator != 0)
    options->separator = decoded->separator;
  reader = pt_reader_new (name, decoded->text, options, counters, cancellable, error);
  reader->excerpt = excerpt;
  if (!read_text (self, reader, decoded))
    {
      pt_decoded_explain (decoded, error);
      return NULL;
    }

  /* Building the graph is when the most memory is in use, and it needs no text. */
  g_clear_pointer (&decoded, pt_decoded_free);
  return pt_reader_finish (reader, self) ? g_steal_pointer (&self) : NULL;
}

static PtImport *
import (GBytes *bytes,
        const char *name,
        const PtImportOptions *options,
        PtExcerpt **excerpt,
        PtCounters *counters,
        GCancellable *cancellable,
        GError **error)
{
  PtFormat format = options != NULL ? options->format : PT_FORMAT_AUTO;
  g_autoptr (PtImport) self = NULL;
  g_autoptr (PtReader) reader = NULL;

  if (format != PT_FORMAT_MATLAB && (format != PT_FORMAT_AUTO || !pt_mat_detect (bytes)))
    return import_text (bytes, name, options, excerpt, counters, cancellable, error);

  self = g_new0 (PtImport, 1);
  self->format = PT_FORMAT_MATLAB;
  reader = pt_reader_new (name, "", options, counters, cancellable, error);
  if (!pt_matlab_read (reader, bytes, self) || !pt_reader_finish (reader, self))
    return NULL;
  return g_steal_pointer (&self);
}

PtImport *
pt_import_bytes (GBytes *bytes,
                 const char *name,
                 const PtImportOptions *options,
                 PtCounters *counters,
                 GCancellable *cancellable,
                 GError **error)
{
  return import (bytes, name, options, NULL, counters, cancellable, error);
}

PtImport *
pt_import_bytes_with_excerpt (GBytes *bytes,
                              const char *name,
                              const PtImportOptions *options,
                              PtExcerpt **excerpt,
                              GCancellable *cancellable,
                              GError **error)
{
  *excerpt = NULL;
  return import (bytes, name, options, excerpt, NULL, cancellable, error);
}

GStrv
pt_import_dup_choices (GBytes *bytes, GCancellable *cancellable)
{
  if (pt_workbook_detect (bytes))
    return pt_workbook_dup_sheets (bytes, cancellable);
  return pt_matlab_dup_choices (bytes, cancellable);
}
