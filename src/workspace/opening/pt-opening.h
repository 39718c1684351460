/* Reads the files that are dropped, chosen or named together, and tells by their content what each
 * is for. The first graph among them is opened, with the coordinates, tables and partitions that go
 * with it. If there is no graph, they are joined to the open one. So is a hostfile, as its machine.
 */

#pragma once

#include "document/pt-open.h"
#include "io/join/pt-join.h"
#include "workspace/saving/pt-recovery.h"

G_BEGIN_DECLS

/* A request to open something and, once read, its outcome. Reference counted; owns its fields. The
 * arrays hold GFile, unless they say otherwise, and are never NULL. */
typedef struct
{
  GPtrArray *files;
  GPtrArray *interrupted;   /* Those that were being read, and count if @files hold no graph. */
  GPtrArray *waiting;       /* Those that came before their graph, and are offered if they fit. */
  PtImportOptions *options; /* If not NULL, the first file is the graph and the rest go with it. */
  const char *example;      /* The id of the example that the file is, or NULL. */
  PtLostWork *lost;
  double speedup; /* A target to solve for at once, or 0. */

  PtGraph *graph; /* The open one, or NULL; and the same by its ids, as for pt_join_new(). */
  PtGraph *by_id;
  PtTopology *open_machine; /* That of the open document, or NULL. */
  gboolean only_joins;      /* No file is taken for a graph. */
  gboolean only_machine;    /* Each is taken for a hostfile. */
  PtRowOrder row_order;

  PtCounters *counters;

  /* The outcome. If there is an error beside @opened or @join, it is about a file left out. */
  GFile *file;          /* The graph's, or NULL if there is none. */
  char *etag;           /* That file's, from just before it was read. */
  gboolean is_import;   /* It was read as another program's graph. */
  gboolean has_choices; /* It was not read: it has several sheets or matrices, and no options. */
  PtOpened *opened;     /* With its positions in pixels, and with @join in it. */
  PtJoin *join;         /* The same; NULL unless a file was joined. */
  GError *error;
  PtTopology *machine; /* That of a hostfile, or NULL. It is in @opened, unless that is locked. */
  char *machine_name;
  GError *machine_error;
  GPtrArray *joined;
  GPtrArray *unjoined; /* Those that found no graph, or did not fit it. */
  GPtrArray *notices;  /* Of strings, about the joined files. Ends in NULL. */
  GPtrArray *others;   /* Of PtOpening: a request for each further graph. */

  /* What the user may want joined next: files beside the graph or, if @offers_by_number, the same
   * partitions with PT_ROW_ORDER_NUMBER. */
  GPtrArray *offered;
  char *offered_contents; /* As pt_join_describe() gives them, for files beside the graph. */
  gboolean offers_by_number;
} PtOpening;

/* @file, which may be NULL, is the first of `files`. */
PtOpening *pt_opening_new (GFile *file);
PtOpening *pt_opening_ref (PtOpening *self);
void pt_opening_unref (PtOpening *self);

/* Fills in the outcome. It may take long, and is callable on any thread. */
void pt_opening_read (PtOpening *self, GCancellable *cancellable);

/* Returns: (transfer full): an array that owns a reference to each GFile in it. */
GPtrArray *pt_files_new (void);
void pt_files_append (GPtrArray *files, GPtrArray *more);

/* Returns: (transfer full): the names of @files in quotation marks, for a sentence. */
char *pt_files_dup_names (GPtrArray *files);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtOpening, pt_opening_unref)

G_END_DECLS
