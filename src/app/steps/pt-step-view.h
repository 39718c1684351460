/* Shows one frame of a trace: the graph, the pseudocode, the numbers and the sentence. */

#pragma once

#include <adwaita.h>

#include "model/pt-curve.h"
#include "teach/steps/pt-trace.h"

G_BEGIN_DECLS

#define PT_TYPE_STEP_VIEW (pt_step_view_get_type ())
G_DECLARE_FINAL_TYPE (PtStepView, pt_step_view, PT, STEP_VIEW, AdwBin)

/* Shows the bare graph of @setup, which is copied, and its pseudocode. */
void pt_step_view_set_setup (PtStepView *self, const PtTraceSetup *setup);

/* Shows @frame, which belongs to that setup. @curve is the graph's, and @hidden says
 * that it is empty because answers are hidden. @result may be NULL, or is said in place of the
 * comparison with @curve. */
void pt_step_view_show_frame (PtStepView *self,
                              const PtFrame *frame,
                              const PtCurve *curve,
                              gboolean hidden,
                              const char *result);

/* Shows the bare graph, with @message in place of the sentence. */
void pt_step_view_show_message (PtStepView *self, const char *message);

/* Returns: (transfer full): a PtPicture of each thing on show. The view must have a setup. */
GPtrArray *pt_step_view_list_pictures (PtStepView *self);

G_END_DECLS
