/* Keeps a trace, and the frame of one of its steps, up to date in the background. Like the
 * workspace, it gives out only what may be shown. */

#pragma once

#include "teach/steps/pt-trace.h"
#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

typedef struct _PtStepper PtStepper;

/* @on_change is called from the main loop when a getter has something new. @workspace must
 * outlive all use of the stepper. */
PtStepper *
pt_stepper_new (PtWorkspace *workspace, void (*on_change) (gpointer owner), gpointer owner);
void pt_stepper_free (PtStepper *self);

/* Resumes work, if the workspace allows PT_ALLOW_METHODS. If @setup differs from the last one, it
 * starts again at step 0.
 *
 * Returns: whether it starts again. */
gboolean pt_stepper_set_setup (PtStepper *self, const PtTraceSetup *setup);

/* Stops all work until the next pt_stepper_set_setup(), and keeps what is done. */
void pt_stepper_pause (PtStepper *self);

/* Asks for the frame of @step. Steps that are asked for while one is being made are passed over,
 * all but the last. */
void pt_stepper_go_to (PtStepper *self, guint step);

/* Returns: 0 until the trace of the present setup is ready. */
guint pt_stepper_get_last_step (const PtStepper *self);

/* Returns: the next @landmark after @step; or @step if there is none, as while a trace is made. */
guint pt_stepper_find_next (const PtStepper *self, PtLandmark landmark, guint step);

/* Returns: (nullable): the latest frame of the present setup, which may be that of a step asked for
 * earlier. While answers are hidden, a placeholder stands in for a frame that shows one. */
const PtFrame *pt_stepper_get_frame (const PtStepper *self);

/* On a machine, give the setup the graph without it. The method's result is then placed on it.
 *
 * Returns: (nullable): the result of the latest frame, as the workspace can show it. */
const PtPartition *pt_stepper_get_result (const PtStepper *self);

/* Returns: (transfer full) (nullable): what the latest frame comes to on the machine, beside
 * @curve, if there is a machine and the method has concluded. */
char *pt_stepper_dup_placement (const PtStepper *self, const PtCurve *curve);

/* Returns: (nullable): why the present setup has no trace. */
const char *pt_stepper_get_error (const PtStepper *self);

/* Returns: whether the work under way has taken long enough to be noticed. */
gboolean pt_stepper_is_slow (const PtStepper *self);

G_END_DECLS
