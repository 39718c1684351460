/* A file that says something about each vertex, as columns of text. Private to this folder.
 *
 * It is read in three steps: pt_records_new() finds the header, the reader of each kind of file
 * settles what the other columns mean and calls pt_records_read(), and pt_records_match() finds the
 * vertex of each row. Functions that fail have set @failure. */

#pragma once

#include "io/join/pt-join.h"
#include "io/pt-reader.h"
#include "text/pt-columns.h"
#include "text/pt-decode.h"

G_BEGIN_DECLS

typedef enum
{
  PT_FIELD_ID,
  PT_FIELD_NAME,
  PT_FIELD_GROUP,
  PT_FIELD_WEIGHT,
  PT_FIELD_X,
  PT_FIELD_Y,
  PT_FIELD_Z,
  PT_N_FIELDS,
} PtField;

typedef enum
{
  PT_RECORDS_TABLE,
  PT_RECORDS_LIST,  /* Groups side by side, as Python prints them. */
  PT_RECORDS_ARRAY, /* Coordinates column by column, in Matrix Market's format. */
} PtRecordsForm;

typedef struct
{
  PtDecoded *decoded;
  PtReader *reader; /* For numbers, errors and notices. */
  GError *failure;
  PtRecordsForm form;
  const char *list; /* Where the numbers of a list begin. */
  PtTable *table;
  PtColumns *columns;
  guint n_counts; /* The lines of one number above the rows, as Scotch writes them. */

  /* Once read. */
  guint n_rows;
  GArray *lines;
  GPtrArray *cells[PT_N_FIELDS]; /* NULL for a field that no column has. */
  GStringChunk *texts;

  /* Once matched. */
  guint32 *vertex_of; /* For each row, or PT_NONE. */
  guint n_matched;
  PtField key; /* The field that matched, or PT_N_FIELDS if the rows went by their place. */
} PtRecords;

/* pt-records.c */

/* @graph is the one that the rows are about, or NULL. */
PtRecords *pt_records_new (GBytes *bytes,
                           const char *name,
                           const char *sheet,
                           PtHeaderChoice header,
                           const PtGraph *graph,
                           GCancellable *cancellable,
                           GError **error);
void pt_records_free (PtRecords *self);

static inline gboolean
pt_records_has_column (const PtRecords *self, PtField field)
{
  return pt_columns_find (self->columns, field) != PT_NO_COLUMN;
}

/* Returns: how many columns there are, without the margin. */
guint pt_records_get_width (const PtRecords *self);

/* Returns: whether a dimension and a count stand above rows of a label and its coordinates. */
gboolean pt_records_are_scotch_points (const PtRecords *self);

/* Unless a heading names the vertices, takes the first column for their ids if it has no meaning.
 *
 * Returns: whether it did. */
gboolean pt_records_guess_ids (PtRecords *self);

/* Of two columns without headings, the one that names a vertex of @graph may be the second. */
void pt_records_find_names (PtRecords *self, const PtGraph *graph);

/* Returns: the column that has @heading, in any letter case, or PT_NO_COLUMN. @heading may be NULL.
 */
guint pt_records_find_heading (const PtRecords *self, const char *heading);

/* Returns: (transfer full): the heading of @column in quotation marks, or else its number. */
char *pt_records_dup_column_name (const PtRecords *self, guint column);

gboolean pt_records_read (PtRecords *self);

/* Forgets the cells of @field, and frees its column. */
void pt_records_drop_field (PtRecords *self, PtField field);

/* Returns: the cell, or "" if no column has @field. */
static inline const char *
pt_records_get (const PtRecords *self, guint row, PtField field)
{
  return self->cells[field] != NULL ? self->cells[field]->pdata[row] : "";
}

/* Makes errors cite the line of @row, or the last if there is no such row. Returns: the reader. */
PtReader *pt_records_at (PtRecords *self, guint row);

/* Adds the notices of the table layer, with that on the columns which were not used. */
void pt_records_notice_layout (PtRecords *self);

/* Returns: whether @cell is empty, or says that there is no value, as R's “NA” does. */
gboolean pt_cell_is_missing (const char *cell);

/* pt-records-match.c */

/* Returns: whether the numbers that were guessed to be ids are more likely data. */
gboolean pt_records_doubt_ids (PtRecords *self, const PtJoin *join);

/* Finds the vertex of each row: by its id or name, or by its place in @order. Fails if a vertex has
 * two rows, or if rows without ids are too many or too few. */
gboolean pt_records_match (PtRecords *self, const PtJoin *join, PtRowOrder order);

/* Returns: (transfer full) (nullable): the vertex of each of @n_rows that go by number, if the
 * vertices are named by numbers that fit. */
guint32 *pt_join_dup_by_number (const PtJoin *join, guint n_rows);

/* Returns: the first row that has no vertex, or PT_NONE. */
guint32 pt_records_find_unmatched (const PtRecords *self);

/* For when there are such rows: fails at the first, or tells that they were left out. */
gboolean pt_records_fail_unmatched (PtRecords *self);
void pt_records_notice_unmatched (PtRecords *self);

/* Returns: the first of @n_vertices that has no row, or PT_NONE. */
guint32 pt_records_find_missing (const PtRecords *self, guint n_vertices);

/* Returns: the name of @vertex for a message. */
PtText pt_vertex_show (const PtGraph *graph, guint vertex);

/* The readers of each kind. Each leaves @join as it was if it fails. */

gboolean pt_coordinates_read (PtRecords *self, PtJoin *join);
gboolean pt_vertex_table_read (PtRecords *self, PtJoin *join);
gboolean pt_partition_file_read (PtRecords *self, PtJoin *join);

/* Each returns what matched rows give all the vertices of the graph, or NULL. */
PtPoint *pt_records_dup_positions (PtRecords *self, const PtGraph *graph);
PtPartition *pt_records_dup_partition (PtRecords *self, const PtJoin *join);

/* Returns: (transfer full) (nullable): @text as a table with tabs, if it is keys with values. */
char *pt_pairs_dup_table (const char *text);

/* Returns: (transfer full) (nullable): the partition, if @text lists the vertices of each group. */
PtPartition *pt_group_lists_dup_partition (const char *text, const PtGraph *graph);

/* The same with each list on the rank that its label names. Fails if there is no such rank. */
PtPartition *pt_group_lists_dup_mapping (PtRecords *self, const PtJoin *join);

/* pt-join.c */

/* Takes over @partition. */
void pt_join_add_partition (PtJoin *self, const char *name, PtPartition *partition);

/* pt-join-detect.c */

/* Returns: whether the headings are those of an edge list or a matrix. */
gboolean pt_records_are_graph (const PtRecords *self);

/* Returns: (transfer full) (nullable): the first of several sheets whose headings are those of
 * this @kind, or of any with PT_JOIN_NONE. */
char *
pt_join_dup_sheet (GBytes *bytes, const char *name, PtJoinKind kind, GCancellable *cancellable);

/* Returns: the kind that @self is most like, given that it is no graph. */
PtJoinKind pt_records_guess_kind (PtRecords *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtRecords, pt_records_free)

G_END_DECLS
