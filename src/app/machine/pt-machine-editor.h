/* The editor of the document's machine: a small window that stays open beside the pages, which
 * follow each edit. It holds no state of its own, and closes if the machine goes. */

#pragma once

#include <adwaita.h>

#include "workspace/machine/pt-workspace-machine.h"

G_BEGIN_DECLS

#define PT_TYPE_MACHINE_EDITOR (pt_machine_editor_get_type ())
G_DECLARE_FINAL_TYPE (PtMachineEditor, pt_machine_editor, PT, MACHINE_EDITOR, AdwWindow)

/* Presents the one editor of the window of @widget. A document that has no machine gets @first. */
void pt_machine_editor_show (GtkWidget *widget, PtWorkspace *workspace, const PtTopology *first);

/* For the editor's rows. */

/* Makes @edit, which @control asks for. If @cause is not NULL it tells that instead, and takes it.
 */
void pt_machine_editor_apply (GtkWidget *control, const PtTopologyEdit *edit, GError *cause);

/* Calls @commit when new text in @entry is accepted, by Enter or by leaving. */
void pt_machine_entry_watch (GtkEditable *entry, void (*commit) (GtkWidget *, const char *text));

/* Shows the value @text in @entry. What is being typed there stays, unless the value is new. */
void pt_machine_entry_show (GtkEditable *entry, const char *text);

void pt_machine_control_set_name (gpointer control, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
