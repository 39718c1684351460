#include "text/workbook/pt-package.h"

#include "base/pt-i18n.h"
#include "text/zip/pt-zip.h"

#define MAX_ENTRIES 4096U
#define MAX_NESTING 256U

/* A million rows from LibreOffice unpack to about 500 MB, which is 40 times their file. Deflate
 * reaches 1,000 times, on data that only repeats itself. */
#define MAX_UNPACKED_SIZE ((guint64) 1 << 30)
#define MIN_UNPACKED_LIMIT ((guint64) 32 << 20)
#define MAX_RATIO 300

/* libxml2 compares each attribute of a tag with every other. */
#define MAX_TAG_SIZE ((guint64) 256 << 10)
#define MAX_ATTRIBUTES 256

#define CHUNK_SIZE ((gsize) 1 << 14)

/* Stands between the parser and a handler, and keeps the XML within the limits. */
typedef struct
{
  PtPackage *package;
  const PtXmlHandler *handler;
  gpointer data;
  guint64 last_event; /* How much had been unpacked by then. */
} Guard;

gboolean
pt_package_detect (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= 4 && memcmp (g_bytes_get_data (bytes, NULL), "PK\3\4", 4) == 0;
}

gboolean
pt_package_fail (PtPackage *self, PtError code, guint row, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list args;

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);
  return self->error == NULL && pt_error_at (&self->error, code, self->name, row, "%s", cause);
}

gboolean
pt_package_refuse_damage (PtPackage *self)
{
  return pt_package_fail (self, PT_ERROR_INVALID, 0, _ ("the workbook is damaged or cut off"));
}

/* libarchive loads the whole directory before it gives the first entry, so the entries are counted
 * by their signature. */
static guint
count_entries (GBytes *bytes)
{
  gsize size;
  const char *at = g_bytes_get_data (bytes, &size), *end = at + size;
  guint count = 0;

  for (; (at = memchr (at, 'P', end - at)) != NULL && end - at >= 4; at++)
    count += memcmp (at, "PK\1\2", 4) == 0;
  return count;
}

gboolean
pt_package_check (PtPackage *self)
{
  g_autoptr (PtZip) archive = NULL;

  if (count_entries (self->bytes) > MAX_ENTRIES)
    return pt_package_fail (self, PT_ERROR_TOO_LARGE, 0,
                            _ ("the archive is above the limit of %u entries"), MAX_ENTRIES);
  archive = pt_zip_open (self->bytes, NULL, self->name, NULL);
  return archive != NULL || pt_package_refuse_damage (self);
}

/* Returns: (transfer full) (nullable): the archive, ready to read the part at @path. */
static PtZip *
open_part (PtPackage *self, const char *path, guint64 *declared_size)
{
  g_autoptr (PtZip) archive = pt_zip_open (self->bytes, NULL, self->name, NULL);
  PtZipEntry entry;

  while (archive != NULL && pt_zip_next (archive, &entry, NULL) && entry.path != NULL)
    if (g_ascii_strcasecmp (entry.path, path) == 0)
      {
        *declared_size = entry.size;
        return g_steal_pointer (&archive);
      }
  return NULL;
}

gboolean
pt_package_has (PtPackage *self, const char *path)
{
  guint64 size;
  g_autoptr (PtZip) archive = open_part (self, path, &size);

  return archive != NULL;
}

static gboolean
check_room (PtPackage *self, guint64 size)
{
  guint64 limit = CLAMP ((guint64) g_bytes_get_size (self->bytes) * MAX_RATIO, MIN_UNPACKED_LIMIT,
                         MAX_UNPACKED_SIZE);

  return size <= limit - self->n_unpacked ||
         pt_package_fail (self, PT_ERROR_TOO_LARGE, 0,
                          _ ("the unpacked content is above the limit of %u MiB"),
                          (guint) (limit >> 20));
}

static gboolean
refuse_tag (PtPackage *self)
{
  return pt_package_fail (self, PT_ERROR_TOO_LARGE, 0,
                          _ ("an XML tag is above the limit of %u KiB or %u attributes"),
                          (guint) (MAX_TAG_SIZE >> 10), MAX_ATTRIBUTES);
}

static gboolean
guard_start (gpointer data, const PtElement *element)
{
  Guard *self = data;

  self->last_event = self->package->n_unpacked;
  if (element->depth > MAX_NESTING)
    return pt_package_fail (self->package, PT_ERROR_TOO_LARGE, 0,
                            _ ("the nesting is above the limit of %u levels"), MAX_NESTING);
  if (element->n_attributes + element->n_namespaces > MAX_ATTRIBUTES)
    return refuse_tag (self->package);
  return self->handler->start (self->data, element);
}

static gboolean
guard_end (gpointer data, const PtElement *element)
{
  Guard *self = data;

  return self->handler->end == NULL || self->handler->end (self->data, element);
}

static gboolean
guard_text (gpointer data, PtWord text)
{
  Guard *self = data;

  self->last_event = self->package->n_unpacked;
  return self->handler->text == NULL || self->handler->text (self->data, text);
}

/* Returns: whether there is more to read. libarchive checks the CRC at the end of the part. */
static gboolean
feed (Guard *guard, PtZip *archive, PtXmlParser *parser)
{
  PtPackage *self = guard->package;
  char chunk[CHUNK_SIZE];
  gssize size = pt_zip_read (archive, chunk, sizeof chunk, self->name, NULL);

  if (size < 0)
    return pt_package_refuse_damage (self);
  if (g_cancellable_set_error_if_cancelled (self->cancellable, &self->error) ||
      !check_room (self, size))
    return FALSE;
  if (self->n_unpacked - guard->last_event > MAX_TAG_SIZE)
    return refuse_tag (self);
  self->n_unpacked += size;
  return pt_xml_parser_feed (parser, chunk, size, size == 0) && size > 0;
}

gboolean
pt_package_parse (PtPackage *self, const char *path, const PtXmlHandler *handler, gpointer data)
{
  static const PtXmlHandler guarded = { guard_start, guard_end, guard_text };
  Guard guard = { self, handler, data, self->n_unpacked };
  g_autoptr (PtXmlParser) parser = pt_xml_parser_new (&guarded, &guard);
  guint64 declared_size = 0;
  g_autoptr (PtZip) archive = open_part (self, path, &declared_size);

  g_return_val_if_fail (self->error == NULL, FALSE);

  if (archive == NULL)
    return pt_package_refuse_damage (self);
  if (!check_room (self, declared_size))
    return FALSE;
  while (feed (&guard, archive, parser))
    continue;
  if (pt_xml_parser_get_fault (parser) != NULL)
    pt_package_fail (self, PT_ERROR_INVALID, 0, _ ("the workbook is damaged: %s"),
                     pt_xml_parser_get_fault (parser));
  return self->error == NULL;
}
