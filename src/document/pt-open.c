#include "document/pt-open.h"

#include "document/pt-document-format.h"

void
pt_opened_free (PtOpened *self)
{
  g_clear_pointer (&self->contents, pt_contents_unref);
  g_clear_pointer (&self->import, pt_import_free);
  g_free (self);
}

PtOpened *
pt_opened_new_for_import (PtImport *import)
{
  PtOpened *self = g_new (PtOpened, 1);

  *self = (PtOpened){ pt_contents_new (import->graph, import->positions), import };
  pt_contents_set_dependencies (self->contents, import->dependencies);
  if (import->partition != NULL)
    pt_contents_set_partition (self->contents, import->partition);
  return self;
}

PtOpened *
pt_open_bytes (GBytes *bytes,
               const char *name,
               const PtImportOptions *options,
               PtCounters *counters,
               GCancellable *cancellable,
               GError **error)
{
  gboolean by_content = options == NULL || options->format == PT_FORMAT_AUTO;
  PtImport *import;

  if (by_content && pt_document_format_detect (bytes, name))
    {
      PtOpened document = { pt_contents_read (bytes, name, error) };

      return document.contents != NULL ? g_memdup2 (&document, sizeof document) : NULL;
    }
  import = pt_import_bytes (bytes, name, options, counters, cancellable, error);
  return import != NULL ? pt_opened_new_for_import (import) : NULL;
}
