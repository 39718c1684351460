/* The .partita file, which docs/document-format.md describes. Callable on any thread; time and
 * memory are linear. */

#pragma once

#include <gio/gio.h>

#include "document/pt-contents.h"
#include "text/pt-json-reader.h"
#include "text/pt-json-writer.h"

G_BEGIN_DECLS

#define PT_DOCUMENT_SUFFIX ".partita"

/* The newest that is read. A document is written in the oldest version that can hold it. */
#define PT_DOCUMENT_VERSION 2

/* Returns: whether @bytes are meant as a document, even a broken one or one from a newer release.
 * @name settles what the content leaves open. */
gboolean pt_document_format_detect (GBytes *bytes, const char *name);

/* Errors are "NAME:LINE: cause"; a newer version is PT_ERROR_UNSUPPORTED.
 *
 * Returns: (transfer full): unshared contents, or NULL. */
PtContents *pt_contents_read (GBytes *bytes, const char *name, GError **error);

/* Reads a document that stands inside other JSON.
 *
 * Returns: (transfer full): unshared contents, which mean nothing if @reader has failed. */
PtContents *pt_contents_read_at (PtJsonReader *reader);

/* Returns: (transfer full): the text of the file. It is the same in every locale. */
GBytes *pt_contents_write (const PtContents *self);

/* Writes the document inside other JSON. @key is NULL in an array. */
void pt_contents_write_at (const PtContents *self, PtJsonWriter *out, const char *key);

/* Returns: (transfer full): the content of a file called @name, which is packed if that ends in
 * ".gz", ".bz2" or ".xz"; or NULL if the document would be too large to open again. */
GBytes *pt_contents_encode (const PtContents *self, const char *name, GError **error);

/* Writes that to @file in one step. If it fails, the old file is as it was. */
gboolean
pt_contents_save (const PtContents *self, GFile *file, GCancellable *cancellable, GError **error);

/* Returns: whether a file called @name should be written as a document, packed or not. */
gboolean pt_document_format_has_suffix (const char *name);

/* Writes the group of each vertex, numbered from 1. */
void pt_partition_write_json (const PtPartition *partition, PtJsonWriter *out, const char *key);

G_END_DECLS
