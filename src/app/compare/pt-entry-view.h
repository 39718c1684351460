/* One entry of a comparison in full: its method's idea, its split, its loads and their sum.
 *
 * Signals:
 *   "use" ()   the user wants to work on this split
 */

#pragma once

#include <gtk/gtk.h>

#include "render/graph/pt-diagram.h"
#include "teach/compare/pt-comparison.h"

G_BEGIN_DECLS

#define PT_TYPE_ENTRY_VIEW (pt_entry_view_get_type ())
G_DECLARE_FINAL_TYPE (PtEntryView, pt_entry_view, PT, ENTRY_VIEW, GtkBox)

/* Shows @entry, which may be NULL, as @diagram. If that has no partition, only the method is told.
 */
void pt_entry_view_show (PtEntryView *self, const PtEntry *entry, const PtDiagramData *diagram);

/* Brings the whole graph into view. */
void pt_entry_view_fit (PtEntryView *self);

/* See pt_graph_view_get_zoomed_part(). */
PtRect pt_entry_view_get_zoomed_part (PtEntryView *self);

G_END_DECLS
