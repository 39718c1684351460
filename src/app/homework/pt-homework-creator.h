/* The page of the Homework dialog that makes the exercises.
 *
 * "created" (PtHomeworkCreator *self, GFile *key, gpointer user_data) tells where the key went. */

#pragma once

#include <adwaita.h>

#include "document/pt-contents.h"

G_BEGIN_DECLS

#define PT_TYPE_HOMEWORK_CREATOR (pt_homework_creator_get_type ())
G_DECLARE_FINAL_TYPE (PtHomeworkCreator, pt_homework_creator, PT, HOMEWORK_CREATOR, AdwBin)

/* Tells what “the open document” is now. */
void pt_homework_creator_set_document (PtHomeworkCreator *self, const PtContents *contents);

G_END_DECLS
