/* What the table of sets and the table of colors share. */

#pragma once

#include "render/broadcast/pt-broadcast-diagram.h"

G_BEGIN_DECLS

/* In text sizes: the width of the rows' numbers, a line of sets, and the height of a placeholder.
 */
#define PT_TABLE_GUTTER 1.3
#define PT_SET_PITCH 1.75
#define PT_TABLE_PLACEHOLDER 3.0

typedef enum
{
  PT_GLOW_NONE,
  PT_GLOW_DONE, /* Tinted: its send arrived in an earlier step. */
  PT_GLOW_NOW,  /* Filled: its send arrives in this step. */
} PtGlow;

void pt_table_draw_cell (cairo_t *cr,
                         const PtStyle *style,
                         PtRect box,
                         guint level,
                         PtGlow glow,
                         const char *text);
void
pt_table_draw_row_number (cairo_t *cr, const PtStyle *style, PtPoint at, guint number, guint level);

/* Returns: (nullable): why a table is not shown. */
const char *pt_table_find_placeholder (const PtBroadcastDiagram *diagram, gboolean needs_sets);

G_END_DECLS
