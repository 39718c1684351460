/* Writes an export on a worker, and tells the user how that ended. */

#pragma once

#include <gtk/gtk.h>

#include "model/machine/pt-topology.h"
#include "workspace/saving/pt-snapshot.h"

G_BEGIN_DECLS

/* For a dialog that has chosen @file. It closes after a success. After a failure it stays, so that
 * another place or format can be tried, and gets @failed. This takes @snapshot. */
void pt_export_from_dialog (GtkWindow *dialog,
                            GFile *file,
                            PtSnapshot *snapshot,
                            void (*failed) (GtkWindow *dialog));

/* Asks where to put @csv, suggesting @name, and writes it there after a byte order mark. It takes
 * @csv. */
void pt_export_csv (GtkWidget *widget, const char *name, GBytes *csv);

/* The same for @machine, as a hostfile. */
void pt_export_hostfile (GtkWidget *widget, const char *name, const PtTopology *machine);

G_END_DECLS
