/* The state of the Why view: the argument that was asked for, the step on show, and the tasks with
 * which the user tries to beat it. It reads the workspace and never changes it. It closes at any
 * edit, and as soon as answers are hidden.
 *
 * Signals:
 *   "changed" ()   anything here may differ */

#pragma once

#include "teach/why/pt-walkthrough.h"
#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

#define PT_TYPE_WHY (pt_why_get_type ())
G_DECLARE_FINAL_TYPE (PtWhy, pt_why, PT, WHY, GObject)

/* Returns: (transfer full): a closed one. @workspace must outlive it. */
PtWhy *pt_why_new (PtWorkspace *workspace);

/* Returns: whether there is an answer to explain, and it may be shown. */
gboolean pt_why_can_ask (PtWorkspace *workspace);

/* Opens, if it can, and seeks the argument on a worker: for the curve's point at @n_groups or, if
 * that is 0, for the verdict. */
void pt_why_ask (PtWhy *self, guint n_groups);

/* The same, at @step. It seeks nothing if it is given the @walkthrough. */
void pt_why_resume (PtWhy *self, guint n_groups, guint step, const PtWalkthrough *walkthrough);

/* Returns: the np that the argument is about, or 0 if it is about the target speedup. */
guint pt_why_get_n_groups (PtWhy *self);

/* Ends the search early, with the best argument so far. */
void pt_why_stop (PtWhy *self);
void pt_why_close (PtWhy *self);

gboolean pt_why_is_open (PtWhy *self);
gboolean pt_why_is_seeking (PtWhy *self);

/* Returns: (nullable): the argument, once it is found. */
const PtWalkthrough *pt_why_get_walkthrough (PtWhy *self);

/* Returns: (nullable): why there is no argument, or what a published search made of the question.
 */
const char *pt_why_get_remark (PtWhy *self);

/* The steps are those of the explanation, then the answer and the trial if there are any. */
guint pt_why_get_n_steps (PtWhy *self);
guint pt_why_get_step (PtWhy *self);

/* A @step beyond either end stands for that end. */
void pt_why_set_step (PtWhy *self, int step);

/* Returns: (nullable): the trial, if that is the step on show. */
const PtProofTrial *pt_why_get_trial (PtWhy *self);

/* Returns: (nullable): the picture of the step on show. */
const PtIllustration *pt_why_get_illustration (PtWhy *self);

/* Changes the tasks of the trial by the ascending @vertices, if it is on show. */
void pt_why_select (PtWhy *self, PtSelectMode mode, const guint32 *vertices, guint n_vertices);

/* Returns: (transfer full) (nullable): the slide of the whole argument, and that of the step on
 * show. */
GPtrArray *pt_why_list_pictures (PtWhy *self);

G_END_DECLS
