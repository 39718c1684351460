/* Edits a document's title and notes. */

#pragma once

#include <adwaita.h>

#include "workspace/scenes/pt-lecture.h"

G_BEGIN_DECLS

#define PT_TYPE_NOTES_DIALOG (pt_notes_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PtNotesDialog, pt_notes_dialog, PT, NOTES_DIALOG, AdwWindow)

void pt_notes_dialog_show (GtkWindow *parent, PtDocument *document);

G_END_DECLS
