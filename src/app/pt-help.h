/* A short help on the gestures and symbols. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define PT_TYPE_HELP (pt_help_get_type ())
G_DECLARE_FINAL_TYPE (PtHelp, pt_help, PT, HELP, AdwWindow)

void pt_help_show (GtkWindow *parent);

G_END_DECLS
