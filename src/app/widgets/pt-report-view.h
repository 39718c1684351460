/* A PtReport in the window: the titles, a list of rows of which one can be selected, and the
 * footer. Only the rows near the visible ones have widgets.
 *
 * Properties:
 *   "label"                   the accessible name of the list
 *   "prefix-title"            the heading over whatever "row-created" puts before the cells;
 *                             that then takes the spare width, and CSS gives the cells theirs
 *   "max-list-height"         with this, the list is as tall as its rows and no taller than that
 *   "single-click-activate"
 *   "wrap"                    a cell that does not fit takes a second line
 *
 * Signals:
 *   "selection-changed" ()
 *   "row-activated" (guint row)
 *   "row-created" (GtkBox *box, guint row)   a chance to add to the box that holds the row's cells
 */

#pragma once

#include <gtk/gtk.h>

#include "text/pt-report.h"

G_BEGIN_DECLS

#define PT_TYPE_REPORT_VIEW (pt_report_view_get_type ())
G_DECLARE_FINAL_TYPE (PtReportView, pt_report_view, PT, REPORT_VIEW, GtkBox)

/* Shows @report, which has the same columns as any before it. Rows that both have keep their
 * widgets and their selection, so a table can be shown again and again as it grows. */
void pt_report_view_set_report (PtReportView *self, const PtReport *report);

/* Returns: the selected row, or PT_NONE. */
guint32 pt_report_view_get_selected (PtReportView *self);
void pt_report_view_select (PtReportView *self, guint row);

G_END_DECLS
