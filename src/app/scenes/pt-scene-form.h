/* The fields of one scene: its words, what it shows, and its challenge. Each edits the document at
 * once, and a run of typing is one undo step. */

#pragma once

#include <adwaita.h>

#include "workspace/scenes/pt-lecture.h"

G_BEGIN_DECLS

#define PT_TYPE_SCENE_FORM (pt_scene_form_get_type ())
G_DECLARE_FINAL_TYPE (PtSceneForm, pt_scene_form, PT, SCENE_FORM, AdwBin)

/* Call it again whenever the scenes of @document have changed. */
void pt_scene_form_show (PtSceneForm *self, PtDocument *document, guint index);

G_END_DECLS
