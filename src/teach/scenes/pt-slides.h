/* Scenes as slides. Each shows what its scene shows, and hides what that hides. All of this is
 * synchronous, may take seconds, and may run on any thread. */

#pragma once

#include "render/pt-picture.h"
#include "teach/scenes/pt-findings.h"

G_BEGIN_DECLS

/* @heading is NULL for a thumbnail, which has no words. @hidden is hidden besides what the scene
 * hides. A search ends after @seconds.
 *
 * Returns: (transfer full): the slide, which may lack parts if it was cancelled. */
PtPicture *pt_findings_dup_slide (const PtFindings *findings,
                                  const char *heading,
                                  PtParts hidden,
                                  double seconds,
                                  GCancellable *cancellable);

/* Returns: (transfer full): the slide of scene number @index of @document. */
PtPicture *pt_slides_dup_one (const PtContents *document, guint index, GCancellable *cancellable);

/* @n_done, which may be NULL, counts the slides for another thread to read.
 *
 * Returns: (transfer full): a PDF of all scenes of @document, or NULL with @error set. */
GBytes *pt_slides_encode (const PtContents *document,
                          const PtStyle *style,
                          _Atomic guint *n_done,
                          GCancellable *cancellable,
                          GError **error);

G_END_DECLS
