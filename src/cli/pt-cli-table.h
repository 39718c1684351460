/* A table for people, whose columns line up in any language. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _PtCliTable PtCliTable;

/* @alignments, which is borrowed, has an 'l' or an 'r' for each column. */
PtCliTable *pt_cli_table_new (const char *alignments);
void pt_cli_table_free (PtCliTable *self);

/* Takes a cell for each column. */
void pt_cli_table_add_row (PtCliTable *self, ...) G_GNUC_NULL_TERMINATED;
void pt_cli_table_print (const PtCliTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtCliTable, pt_cli_table_free)

G_END_DECLS
