/* Keeps the picture of a diagram as a texture. A quick diagram is drawn within the frame. A slow
 * one is drawn on a worker, and meanwhile the last picture is shown, moved and scaled into place.
 */

#pragma once

#include <gtk/gtk.h>

#include "render/graph/pt-overlay.h"
#include "render/pt-picture.h"

G_BEGIN_DECLS

/* A copy of some marks that can be shared with a worker. */
typedef struct
{
  GBytes *vertices; /* Of guint32, or NULL. */
  GBytes *edges;    /* Of PtDiagramEdge, or NULL. */
} PtSharedMarks;

/* All that a picture depends on. Diagrams and marks never change, so they are compared by address.
 */
typedef struct
{
  PtDiagram *diagram;
  PtStyle style;
  PtViewport viewport;
  int scale_factor;
  PtSharedMarks lit, selected; /* Those too many to draw over the picture in each frame. */
} PtRenderRequest;

typedef struct _PtDiagramCache PtDiagramCache;

/* @widget is redrawn whenever a picture arrives. */
PtDiagramCache *pt_diagram_cache_new (GtkWidget *widget);
void pt_diagram_cache_free (PtDiagramCache *self);

/* Drops the picture, and any that is being drawn. */
void pt_diagram_cache_clear (PtDiagramCache *self);

/* Shows the cached picture, and draws a new one if that does not match @request. */
void pt_diagram_cache_snapshot (PtDiagramCache *self,
                                const PtRenderRequest *request,
                                GtkSnapshot *snapshot);

/* Returns: (nullable): the labels of the picture, if it is of @request's graph and view. */
const PtLabels *pt_diagram_cache_get_labels (const PtDiagramCache *self,
                                             const PtRenderRequest *request);

/* Returns: marks that borrow from @self. */
PtMarks pt_shared_marks_get (PtSharedMarks self);

void pt_shared_marks_clear (PtSharedMarks *self);

/* Returns: (transfer full): what pt_picture_render() gives, as a texture. For any thread. */
GdkTexture *
pt_texture_new_for_picture (const PtPicture *picture, const PtStyle *style, double resolution);

G_END_DECLS
