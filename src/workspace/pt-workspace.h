/* The live state of one window, without its widgets: the document, and all that is derived from it
 * or not saved with it. Whatever it returns belongs to the graph as it is now, and is borrowed
 * until the next change.
 *
 * It gives out only what may be shown. While answers are hidden the curve is empty, there is no
 * run, and a partition that a method made is replaced by a blank one. So a widget may show all that
 * it gets here. One that runs a method itself asks pt_workspace_allows() first, and withholds the
 * results while "answers-hidden" is set.
 *
 * Signals:
 *   "changed" (PtChange changes)   after an edit. Listen here and not to the document, which may be
 *                                  replaced. It comes before the edit's notifications.
 *   "arranged" ()                  a layout has ended, and its positions are in place
 *
 * Properties that are notified only when their value differs:
 *   "answers-hidden"               writable
 *   "cost", "target", "target-groups", "hidden-by-user", "solving", "curve-busy", "arranging",
 *   "busy", "has-own-work"
 *   "can-undo", "can-redo"         those of the document on show
 *   "modified"                     that of the own document: see pt-workspace-scene.h
 *   "allows-edit" and so on        one for each PtPermission
 *
 * Pointer properties, notified when what they point to may differ:
 *   "curve"                        the curve or the unpinned one
 *   "run"                          a run began, went on, ended or was outdated
 *   "selection" */

#pragma once

#include "model/pt-curve.h"
#include "model/pt-loads.h"
#include "workspace/pt-arrange.h"
#include "workspace/pt-plot-settings.h"
#include "workspace/pt-run.h"
#include "workspace/pt-selection.h"

G_BEGIN_DECLS

typedef enum
{
  PT_ALLOW_EDIT,    /* Changing the graph, the target or the cost. */
  PT_ALLOW_EXPORT,  /* Copying or exporting the graph in a form that can be read back. */
  PT_ALLOW_METHODS, /* Running a method on the graph: to step, to compare, or for a hint. */
  PT_ALLOW_SOLVE,   /* pt_workspace_solve() */
  PT_ALLOW_REVEAL,  /* Choosing whether answers are hidden. */
} PtPermission;

#define PT_TYPE_WORKSPACE (pt_workspace_get_type ())
G_DECLARE_FINAL_TYPE (PtWorkspace, pt_workspace, PT, WORKSPACE, GObject)

/* Returns: (transfer full): a workspace with an empty document. Dispose of it to stop its work. */
PtWorkspace *pt_workspace_new (void);

PtDocument *pt_workspace_get_document (PtWorkspace *self);
void pt_workspace_set_document (PtWorkspace *self, PtDocument *document);

/* Returns: whether the user may do this now. A homework exercise allows none of them. A challenge
 * allows no edit, and until it is finished only export. What is not allowed is also refused here or
 * by the document, so asking serves to disable a control. */
gboolean pt_workspace_allows (PtWorkspace *self, PtPermission permission);

/* The problem. */

/* Returns: the document's graph, on its machine, with its edges scaled by the communication cost.
 */
const PtGraph *pt_workspace_get_graph (PtWorkspace *self);

double pt_workspace_get_cost (PtWorkspace *self);

/* With @amend, this joins the undo step of the previous call. It is a command, which on a large
 * graph takes effect later: see pt-workspace-commands.h. */
void pt_workspace_set_cost (PtWorkspace *self, double cost, gboolean amend);

/* The question: either the fewest processors that reach the target speedup, or the least Tk on
 * exactly np. The target is remembered while np is asked for. PT_CHANGE_TARGET covers both.
 *
 * When the question changes the partition follows, unless it is unfinished work of the user's. With
 * @amend, a change joins the undo step of the previous one. */

double pt_workspace_get_target (PtWorkspace *self);

/* The partition follows only where the curve has the proven answer. */
void pt_workspace_set_target (PtWorkspace *self, double target, gboolean amend);

/* Returns: the np asked for, at most one for each vertex and each rank; or 0 if the speedup is the
 * question. */
guint pt_workspace_get_target_groups (PtWorkspace *self);

/* Starts the solver if the curve does not have the answer. */
void pt_workspace_set_target_groups (PtWorkspace *self, guint n_groups, gboolean amend);

/* Returns: T1 over the target, in ticks; or -1 if there is no limit: np is asked for, or T1 is 0.
 */
gint64 pt_workspace_get_limit (PtWorkspace *self);

/* The partition. */

/* Returns: the partition to show. It is the document's, except that the solver's best so far stands
 * in for it during a run, and a blank one while it is an answer that is hidden. */
const PtPartition *pt_workspace_get_partition (PtWorkspace *self);
const PtLoads *pt_workspace_get_loads (PtWorkspace *self);

/* Shows a @partition that the user made, also if it equals an answer that is hidden. */
void pt_workspace_set_partition (PtWorkspace *self, const PtPartition *partition);

/* Shows a @partition that some method made, keeping the colours where it can. On a machine its
 * groups are ranks, and stay as they are. One undo step. */
void pt_workspace_show_answer (PtWorkspace *self, const PtPartition *partition);

/* Puts those of @vertices that are not pinned into @group.
 *
 * Returns: how many were pinned elsewhere, and stayed there. */
guint
pt_workspace_assign (PtWorkspace *self, const guint32 *vertices, guint n_vertices, guint group);

/* Returns: (transfer full): what pt_workspace_assign() would make of the partition. */
PtPartition *pt_workspace_preview_assign (PtWorkspace *self,
                                          const guint32 *vertices,
                                          guint n_vertices,
                                          guint group);

/* Pins @vertices to the groups that they are shown in, or unpins them if all are pinned. */
void pt_workspace_toggle_pins (PtWorkspace *self, const guint32 *vertices, guint n_vertices);

/* Keeps the shown partition as an attempt.
 *
 * Returns: the attempt, which is an earlier one if that holds the same partition. */
const PtAttempt *pt_workspace_keep_attempt (PtWorkspace *self);

/* Returns: what the document's attempt number @index costs on the graph as it is now. */
const PtLoads *pt_workspace_get_attempt_loads (PtWorkspace *self, guint index);

void pt_workspace_restore_attempt (PtWorkspace *self, guint index);

/* Returns: whether the user has changed more than the target, and which answer shows. */
gboolean pt_workspace_has_own_work (PtWorkspace *self);

/* Answers. */

/* Hidden by the user, or because of a homework exercise or an unfinished challenge. */
gboolean pt_workspace_get_answers_hidden (PtWorkspace *self);
void pt_workspace_set_answers_hidden (PtWorkspace *self, gboolean hidden);

/* Returns: whether the user hides answers and could reveal them. This governs what a homework
 * exercise has no reason to hide: its own notes, and answers about other graphs. */
gboolean pt_workspace_get_hidden_by_user (PtWorkspace *self);

/* Returns: the curve so far, which keeps the pins. It may have no points. */
const PtCurve *pt_workspace_get_curve (PtWorkspace *self);

/* Returns: (nullable): the curve without the pins, if there are any. */
const PtCurve *pt_workspace_get_unpinned_curve (PtWorkspace *self);

/* Returns: how the curve is plotted. It outlasts the document. */
PtPlotSettings *pt_workspace_get_plot_settings (PtWorkspace *self);

/* Returns: whether more points may yet arrive. */
gboolean pt_workspace_is_curve_busy (PtWorkspace *self);

/* Tells the search for the curve which np are in view; both are 0 if none are. */
void pt_workspace_set_curve_focus (PtWorkspace *self, guint first, guint last);

/* Returns: an np such that the pins or the curve prove that no fewer groups reach the target. */
guint pt_workspace_get_fewest_bound (PtWorkspace *self);

/* Starts the solver on the question, if that is allowed. Only the automatic method takes an np. */
void pt_workspace_solve (PtWorkspace *self, PtMethod method);

/* Solves a document that has just been opened, unless it has a partition of its own. The search is
 * a short one, and its answer is neither an undo step nor a modification. */
void pt_workspace_solve_opened (PtWorkspace *self);

/* Shows the curve's partition into @n_groups, or starts the solver on one. If np is the question,
 * it becomes @n_groups. */
void pt_workspace_show_best_on (PtWorkspace *self, guint n_groups);

void pt_workspace_stop (PtWorkspace *self);
gboolean pt_workspace_is_solving (PtWorkspace *self);

/* Returns: (nullable): the run under way; or the last one, until its problem or partition changes.
 */
const PtRun *pt_workspace_get_run (PtWorkspace *self);

/* Layout. A document without positions gets one by itself. */

void pt_workspace_arrange (PtWorkspace *self, PtArrangeKind kind);
void pt_workspace_stop_arranging (PtWorkspace *self);

/* Returns: how far the layout has come, from 0 to 1, or -1 if none is under way. */
double pt_workspace_get_arranging (PtWorkspace *self);

/* Selection. */

const PtSelection *pt_workspace_get_selection (PtWorkspace *self);
void pt_workspace_select (PtWorkspace *self,
                          PtSelectMode mode,
                          const guint32 *vertices,
                          guint n_vertices);
void pt_workspace_select_edge (PtWorkspace *self, guint u, guint v);
void pt_workspace_toggle_edge (PtWorkspace *self, guint u, guint v);

/* See pt_selection_take_edges(). */
void pt_workspace_select_edges (PtWorkspace *self);

G_END_DECLS
