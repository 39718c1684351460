/* All methods on the open graph, on the Compare page. It runs by itself, and only while shown. */

#pragma once

#include <adwaita.h>

#include "document/scenes/pt-scene.h"
#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

#define PT_TYPE_COMPARISON_VIEW (pt_comparison_view_get_type ())
G_DECLARE_FINAL_TYPE (PtComparisonView, pt_comparison_view, PT, COMPARISON_VIEW, AdwBin)

void pt_comparison_view_set_workspace (PtComparisonView *self, PtWorkspace *workspace);

/* Returns: its buttons, for the page to put in its bar. */
GtkWidget *pt_comparison_view_get_controls (PtComparisonView *self);

/* Its np and its chosen row. */
void pt_comparison_view_capture_scene (PtComparisonView *self, PtSceneView *view);
void pt_comparison_view_show_scene (PtComparisonView *self, const PtSceneView *view);

/* Returns: whether it was running. */
gboolean pt_comparison_view_stop (PtComparisonView *self);

/* Returns: (transfer full) (nullable): each PtPicture of the selected row, as it is shown. */
GPtrArray *pt_comparison_view_list_pictures (PtComparisonView *self, const char *title);

G_END_DECLS
