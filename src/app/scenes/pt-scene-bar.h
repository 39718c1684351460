/* The bar under the pages of a document that has scenes: where the lecture is, and the caption. Its
 * buttons run the window's actions. */

#pragma once

#include <adwaita.h>

#include "workspace/scenes/pt-lecture.h"

G_BEGIN_DECLS

#define PT_TYPE_SCENE_BAR (pt_scene_bar_get_type ())
G_DECLARE_FINAL_TYPE (PtSceneBar, pt_scene_bar, PT, SCENE_BAR, AdwBin)

/* Call it once. @lecture outlives the bar. */
void pt_scene_bar_set_lecture (PtSceneBar *self, PtLecture *lecture);

/* @lesson is the one of pt-lessons.h that is being played, or PT_NONE. */
void pt_scene_bar_set_lesson (PtSceneBar *self, guint lesson);

gboolean pt_scene_bar_has_focus (PtSceneBar *self);

/* Takes the focus, or keeps it where it is in the bar, although a page that comes on show during
 * the next frames will grab it. */
void pt_scene_bar_hold_focus (PtSceneBar *self);

G_END_DECLS
