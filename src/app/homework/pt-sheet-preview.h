/* The sheet of one student, or the reason why there can be none. A click shows it in full. */

#pragma once

#include <adwaita.h>

#include "teach/homework/pt-homework.h"

G_BEGIN_DECLS

#define PT_TYPE_SHEET_PREVIEW (pt_sheet_preview_get_type ())
G_DECLARE_FINAL_TYPE (PtSheetPreview, pt_sheet_preview, PT, SHEET_PREVIEW, AdwBin)

/* Makes the exercise on a worker. @name is the student's, or NULL. */
void pt_sheet_preview_show (PtSheetPreview *self, const PtAssignment *assignment, const char *name);
void pt_sheet_preview_show_fault (PtSheetPreview *self, const char *text);

G_END_DECLS
