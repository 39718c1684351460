/* Learn: the one way in for a student. */

#pragma once

#include <adwaita.h>

#include "workspace/learning/pt-course.h"
#include "workspace/learning/pt-practice.h"

G_BEGIN_DECLS

#define PT_TYPE_LEARN_DIALOG (pt_learn_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PtLearnDialog, pt_learn_dialog, PT, LEARN_DIALOG, AdwWindow)

void pt_learn_dialog_show (GtkWindow *parent, PtCourse *course, PtPractice *practice);

G_END_DECLS
