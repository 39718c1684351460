/* The printed exercise. Callable on any thread. @handout is as pt_homework_dup_handout() gives it,
 * and the lecturer's @instructions may be NULL. */

#pragma once

#include "document/pt-contents.h"
#include "render/pt-picture.h"

G_BEGIN_DECLS

/* Returns: (transfer full) (element-type PtPicture): its A4 pages, for the print style. */
GPtrArray *pt_homework_sheet_new (const PtContents *handout, const char *instructions);

/* Adds those pages to @pdf. */
void pt_homework_sheet_print (const PtContents *handout, const char *instructions, PtPdf *pdf);

G_END_DECLS
