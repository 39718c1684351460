/* The functions behind the table of formats. Private to this folder.
 *
 * A format's `sniff` says whether decoded text begins as that format does, and its `read` feeds a
 * PtReader. Formats that are nothing but numbers have no `sniff`: pt-detect.c tells them apart. */

#pragma once

#include "io/pt-export.h"
#include "io/pt-reader.h"

G_BEGIN_DECLS

typedef struct
{
  const char *id;
  const char *title;
  const char *extensions[6];
  gboolean (*sniff) (const char *text);
  gboolean (*read) (PtReader *reader);
  void (*write) (const PtExport *content, GString *out);
  gboolean has_separator;
  gboolean has_attributes;
} PtFormatInfo;

const PtFormatInfo *pt_format_get_info (PtFormat format);

/* Returns: the format of @reader's text. A close call gets a notice. */
PtFormat pt_format_detect (PtReader *reader);

/* How well a text fits the METIS header that it may begin with. */
typedef struct
{
  gboolean has_header;
  gboolean has_lines;     /* One for each vertex, if blank ones at the end are counted as needed. */
  gboolean has_all_lines; /* The same without them. */
  gboolean has_words;     /* As many as the counts call for. */
  gboolean has_half_the_words; /* As many as if the header counted each edge twice. */
} PtMetisFit;

void pt_metis_measure (const char *text, PtMetisFit *fit);

gboolean pt_matrix_read (PtReader *reader);
gboolean pt_metis_read (PtReader *reader);

G_END_DECLS
