/* In the machine's editor, the factor and the start-up of the links on one level. */

#pragma once

#include <gtk/gtk.h>

#include "model/machine/pt-topology-text.h"

G_BEGIN_DECLS

#define PT_TYPE_LINK_ROW (pt_link_row_get_type ())
G_DECLARE_FINAL_TYPE (PtLinkRow, pt_link_row, PT, LINK_ROW, GtkBox)

void pt_link_row_show (PtLinkRow *self, guint level, PtLevelCost cost);

G_END_DECLS
