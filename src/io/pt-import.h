/* Reads a graph in any of the formats. Callable on any thread; time and memory are linear. */

#pragma once

#include <gio/gio.h>

#include "io/pt-format.h"
#include "model/pt-counters.h"
#include "text/pt-columns.h"

G_BEGIN_DECLS

/* What to make of two mirror cells of a matrix that differ. */
typedef enum
{
  PT_SYMMETRIZE_REFUSE, /* Fail with PT_ERROR_ASYMMETRIC. */
  PT_SYMMETRIZE_SUM,
  PT_SYMMETRIZE_MEAN,
  PT_SYMMETRIZE_MAX,
} PtSymmetrize;

/* All zeros, or a NULL pointer to the whole, leaves everything to be decided by content. */
typedef struct
{
  PtFormat format;
  char *choice;        /* The sheet or matrix, by its name or its place from 1. */
  char *encoding;      /* A name that iconv knows. */
  char separator;      /* ' ' stands for any run of spaces and tabs. */
  char *vertex_weight; /* The attribute that holds compute times. */
  char *edge_weight;   /* The attribute or column that holds communication times. */
  PtSymmetrize symmetrize;
  gboolean use_values;  /* Matrix Market: take the values as weights, not just the pattern. */
  gboolean row_entries; /* A sparse matrix: a vertex weighs as much as its row has entries. */
  gboolean directed;    /* An edge list or JSON: the source of each edge comes before its target. */
  PtCorrections corrections; /* For tables. */
  guint n_ranks;             /* Of the machine whose ranks the file's processors are, or 0. */
} PtImportOptions;

PtImportOptions *pt_import_options_copy (const PtImportOptions *self);
void pt_import_options_free (PtImportOptions *self);

typedef struct
{
  PtGraph *graph;         /* Has at least one vertex. */
  PtPoint *positions;     /* In the file's own unit. NULL unless it places every vertex. */
  PtPartition *partition; /* NULL unless the file gives every vertex a processor. */
  GBytes *dependencies;   /* Of PtDependency. NULL unless there are directions, and no cycle. */
  GStrv notices;          /* Translated sentences on what was guessed or dropped. Never NULL. */
  GStrv timed_notices;    /* What is left of them once a table of task times has been joined. */

  /* How the file was read. */
  PtFormat format;
  char *choice;   /* The name of the sheet or matrix, or NULL. */
  GStrv choices;  /* As from pt_import_dup_choices(), if reading has listed them; or NULL. */
  char *encoding; /* NULL if the file is not text. */
  char separator; /* 0 if the format has none. */
  GStrv vertex_attributes; /* The numeric attributes that could serve as weights. Never NULL. */
  GStrv edge_attributes;
  gboolean is_directed; /* Some edges are, with or without a cycle. */
  gboolean is_sparse;   /* A sparse matrix, to which `row_entries` applies. */
  gboolean has_values;  /* One to which `use_values` applies too. */
} PtImport;

void pt_import_free (PtImport *self);

/* Reads @bytes, as pt_file_load() gives them. @name stands for the file in errors ("NAME:LINE:
 * cause"), and its ending settles what the content leaves open. @counters, which may be NULL, gets
 * the bytes read so far in `examined`, out of `total`.
 *
 * Returns: (transfer full): the result, or NULL with a PT_ERROR or G_IO_ERROR_CANCELLED. */
PtImport *pt_import_bytes (GBytes *bytes,
                           const char *name,
                           const PtImportOptions *options,
                           PtCounters *counters,
                           GCancellable *cancellable,
                           GError **error);

/* The same. If the file is a table, @excerpt gets its first rows as they were understood, even if
 * reading fails. Otherwise it gets NULL. */
PtImport *pt_import_bytes_with_excerpt (GBytes *bytes,
                                        const char *name,
                                        const PtImportOptions *options,
                                        PtExcerpt **excerpt,
                                        GCancellable *cancellable,
                                        GError **error);

/* Returns: (transfer full): what the option `choice` can name in @bytes, whether or not they can be
 * read as a graph. It may take as long as reading them. */
GStrv pt_import_dup_choices (GBytes *bytes, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtImportOptions, pt_import_options_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtImport, pt_import_free)

G_END_DECLS
