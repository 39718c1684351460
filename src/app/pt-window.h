/* One document's window. It composes the pages and routes actions to them. */

#pragma once

#include <adwaita.h>

#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

#define PT_TYPE_WINDOW (pt_window_get_type ())
G_DECLARE_FINAL_TYPE (PtWindow, pt_window, PT, WINDOW, AdwApplicationWindow)

PtWindow *pt_window_new (GtkApplication *application);

PtWorkspace *pt_window_get_workspace (PtWindow *self);

G_END_DECLS
