/* Writes a document's scenes as slides on a worker, and is the bar that shows meanwhile. */

#pragma once

#include <adwaita.h>

#include "workspace/scenes/pt-lecture.h"

G_BEGIN_DECLS

#define PT_TYPE_SLIDE_EXPORT (pt_slide_export_get_type ())
G_DECLARE_FINAL_TYPE (PtSlideExport, pt_slide_export, PT, SLIDE_EXPORT, AdwBin)

/* Gives up any export under way for this one. @file is written only when all slides are drawn. */
void pt_slide_export_start (PtSlideExport *self, PtLecture *lecture, GFile *file);

G_END_DECLS
