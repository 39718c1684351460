/* In the machine's editor, the cores of one host that have one speed: a line of a hostfile. The
 * first line of a site has the site's own fields above it. */

#pragma once

#include <gtk/gtk.h>

#include "model/machine/pt-topology-text.h"

G_BEGIN_DECLS

#define PT_TYPE_MACHINE_ROW (pt_machine_row_get_type ())
G_DECLARE_FINAL_TYPE (PtMachineRow, pt_machine_row, PT, MACHINE_ROW, GtkBox)

/* Shows the line of @machine that starts at @rank. */
void pt_machine_row_show (PtMachineRow *self, const PtTopology *machine, guint rank);

G_END_DECLS
