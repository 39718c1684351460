/* Sets and marks homework. It is a window of its own, so that it can stand beside the one that
 * shows each attempt. */

#pragma once

#include "app/window/pt-window.h"

G_BEGIN_DECLS

#define PT_TYPE_HOMEWORK_DIALOG (pt_homework_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PtHomeworkDialog, pt_homework_dialog, PT, HOMEWORK_DIALOG, AdwWindow)

/* Shows the dialog of @window. It keeps its class list and marks until @window closes. */
void pt_homework_dialog_show (PtWindow *window, PtWorkspace *workspace);

G_END_DECLS
