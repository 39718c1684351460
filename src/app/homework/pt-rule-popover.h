/* The rule for points: a field for each verdict that the homework can get. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/marking/pt-marking.h"

G_BEGIN_DECLS

/* Returns: (transfer floating): a popover that shows the rule of @marking whenever it opens. */
GtkWidget *pt_rule_popover_new (PtMarking *marking);

G_END_DECLS
