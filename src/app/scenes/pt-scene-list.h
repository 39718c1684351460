/* The dialog that lists the scenes with their thumbnails, to edit, reorder and delete them. */

#pragma once

#include <adwaita.h>

#include "workspace/scenes/pt-lecture.h"

G_BEGIN_DECLS

#define PT_TYPE_SCENE_LIST (pt_scene_list_get_type ())
G_DECLARE_FINAL_TYPE (PtSceneList, pt_scene_list, PT, SCENE_LIST, AdwWindow)

void pt_scene_list_show (GtkWindow *parent, PtLecture *lecture);

G_END_DECLS
