/* "on [Identical Processors]": chooses the document's machine, and leads to its editor. */

#pragma once

#include <adwaita.h>

#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

#define PT_TYPE_MACHINE_CHOOSER (pt_machine_chooser_get_type ())
G_DECLARE_FINAL_TYPE (PtMachineChooser, pt_machine_chooser, PT, MACHINE_CHOOSER, AdwBin)

void pt_machine_chooser_set_workspace (PtMachineChooser *self, PtWorkspace *workspace);

G_END_DECLS
