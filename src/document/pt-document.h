/* The graph being edited, with its history. It belongs to one thread; what its getters return is
 * immutable, so a worker may take a reference to it.
 *
 * Every edit is one undo step, unless it changes nothing or stands in a group. An edit of the graph
 * takes O(n + m) time, any other O(n) at most, and a step keeps only what it changed.
 *
 * "changed" (PtChange changes) is emitted once after each edit, inside a group too. The read-only
 * properties "can-undo", "can-redo" and "modified" are notified after it, if they differ. */

#pragma once

#include "document/pt-change.h"
#include "document/pt-contents.h"

G_BEGIN_DECLS

/* An edge, by its ends in either order. */
typedef struct
{
  guint32 u, v;
} PtEdgeEnds;

#define PT_TYPE_DOCUMENT (pt_document_get_type ())
G_DECLARE_FINAL_TYPE (PtDocument, pt_document, PT, DOCUMENT, GObject)

/* Returns: (transfer full): an unmodified document of @contents, or an empty one if NULL. */
PtDocument *pt_document_new (const PtContents *contents);

/* Reading. All is borrowed until the next edit. */

/* These two may hold an answer that is hidden, so widgets use pt_workspace_get_partition(). */
const PtContents *pt_document_get_contents (PtDocument *self);
const PtPartition *pt_document_get_partition (PtDocument *self);

const PtGraph *pt_document_get_graph (PtDocument *self);
double pt_document_get_target (PtDocument *self);

/* Returns: (nullable): the machine, or NULL for identical processors. */
const PtTopology *pt_document_get_machine (PtDocument *self);

/* Returns: the np to find the least Tk on, or 0 if the target speedup is the question. */
guint pt_document_get_target_groups (PtDocument *self);

/* Returns: (nullable): the critical path, if the graph has dependencies. */
const PtCriticalPath *pt_document_get_critical_path (PtDocument *self);

/* Returns: (nullable): a few lines on what to notice and to try. */
const char *pt_document_get_notes (PtDocument *self);

/* Returns: (nullable): a PtPoint for each vertex, or NULL until the graph is laid out. */
GBytes *pt_document_get_positions (PtDocument *self);
const PtPoint *pt_document_get_points (PtDocument *self);

/* Returns: (nullable): the pins as PtGoal takes them, or NULL if there are none. */
const guint32 *pt_document_get_pins (PtDocument *self);
gboolean pt_document_is_pinned (PtDocument *self, guint vertex);

guint pt_document_get_n_attempts (PtDocument *self);
const PtAttempt *pt_document_get_attempt (PtDocument *self, guint index);

/* Returns: whether it is a homework exercise. Then it is locked, and copying fails. */
gboolean pt_document_is_exercise (PtDocument *self);

/* Returns: (nullable): the challenge, which locks the document too, and its pins. */
const PtChallenge *pt_document_get_challenge (PtDocument *self);

/* Returns: whether edits of the graph, the target and the cost do nothing, or fail if they take a
 * GError. Widgets ask pt_workspace_allows() instead. */
gboolean pt_document_is_locked (PtDocument *self);

/* Returns: the index now of what was @vertex before the latest PT_CHANGE_STRUCTURE, or PT_NONE if
 * it is gone. O(log n). */
guint32 pt_document_follow_vertex (PtDocument *self, guint vertex);

/* Editing the graph. Weights are from 0 to PT_MAX_WEIGHT. */

/* Adds a vertex to the first group, named with the first free one of A, B... Z, AA, or with the
 * next number if the last vertex is named by one.
 *
 * Returns: its index, which is the last, or PT_NONE if it is refused. */
guint32 pt_document_add_vertex (PtDocument *self, PtPoint position, double weight);

/* Removes @vertices with their edges, and @edges. */
void pt_document_remove (PtDocument *self,
                         const guint32 *vertices,
                         guint n_vertices,
                         const PtEdgeEnds *edges,
                         guint n_edges);

void pt_document_set_vertex_weight (PtDocument *self, guint vertex, double weight);

/* Adds the edge if it is missing, and removes it if @weight is 0. */
void pt_document_set_edge_weight (PtDocument *self, guint u, guint v, double weight);

/* Does the same to all of the ascending @vertices and of @edges, which has no repeats, in one edit.
 */
void pt_document_set_weights (PtDocument *self,
                              const guint32 *vertices,
                              guint n_vertices,
                              const PtEdgeEnds *edges,
                              guint n_edges,
                              double weight);

/* Fails if @name, less the spaces round it, is empty or another vertex's. */
gboolean pt_document_rename (PtDocument *self, guint vertex, const char *name, GError **error);

/* Sets the block of matrix cells that starts at @row and @column from a spreadsheet's @text: all of
 * them or, with @error set, none. Vertices are added if the block needs them. A block with names
 * along its top and left sides names its vertices. Other text is read as a file is, with @notices,
 * which may be NULL; if it is no matrix, it is appended as by pt_document_paste(). */
gboolean pt_document_paste_cells (PtDocument *self,
                                  guint row,
                                  guint column,
                                  const char *text,
                                  GStrv *notices,
                                  GError **error);

/* Returns: (transfer full): the matrix with its names, as a spreadsheet pastes it; or NULL if it is
 * too large for that, or a homework exercise. */
char *pt_document_copy_cells (PtDocument *self, GError **error);

/* Returns: (transfer full): @vertices and the edges between them, as text for the clipboard; or
 * NULL for a homework exercise. */
char *
pt_document_copy (PtDocument *self, const guint32 *vertices, guint n_vertices, GError **error);

/* Appends the graph in @text, which is from pt_document_copy() or in any format that opens, but
 * is no homework exercise. Names that are taken are replaced. It is centred on @centre or, if NULL,
 * put beside its original. @notices, which may be NULL, gets those of a format other than ours.
 *
 * Returns: how many vertices were added, which are the last; or 0 with @error set. */
guint pt_document_paste (PtDocument *self,
                         const char *text,
                         const PtPoint *centre,
                         GStrv *notices,
                         GError **error);

/* Positions. */

/* Gives a graph that has none its first @positions. That is no undo step, and no modification. */
void pt_document_lay_out (PtDocument *self, GBytes *positions);

void pt_document_set_positions (PtDocument *self, GBytes *positions);
void pt_document_move (PtDocument *self, const guint32 *vertices, guint n_vertices, PtPoint offset);

/* The partition. Pins follow their vertices, so a tool that respects pins leaves those out. */

/* Puts @vertices in @group, which counts from 0 and may lie beyond the last. Nothing happens if
 * the machine has no such rank. */
void pt_document_assign (PtDocument *self, const guint32 *vertices, guint n_vertices, guint group);
void pt_document_set_partition (PtDocument *self, const PtPartition *partition);

/* The same for a graph that was opened without one. That is no undo step, and no modification. */
void pt_document_set_first_partition (PtDocument *self, const PtPartition *partition);

void pt_document_set_pinned (PtDocument *self,
                             const guint32 *vertices,
                             guint n_vertices,
                             gboolean pinned);
void pt_document_clear_pins (PtDocument *self);

/* @target is at least 1. */
void pt_document_set_target (PtDocument *self, double target);
void pt_document_set_target_groups (PtDocument *self, guint n_groups);

/* @cost is from 0 to PT_MAX_COST. */
void pt_document_set_cost (PtDocument *self, double cost);

/* @machine is NULL for identical processors, and then the groups close up. If it is an edit of the
 * present one, @moved tells where each rank went, as pt_topology_edit() does; if that is NULL,
 * ranks keep their numbers. A group whose rank is gone loses its pins, and takes an idle rank or
 * else joins another group. Attempts follow alike. An exercise keeps its machine. */
void pt_document_set_machine (PtDocument *self, const PtTopology *machine, const guint32 *moved);

/* @challenge may be NULL. That of a homework exercise stays. */
void pt_document_set_challenge (PtDocument *self, const PtChallenge *challenge);

/* Keeps @partition, or the current one if NULL, as @name, or as "Attempt N" if NULL. Without a
 * @name, a partition that is kept already is not kept again.
 *
 * Returns: the attempt's index. */
guint pt_document_keep_attempt (PtDocument *self,
                                const char *name,
                                PtAttemptKind kind,
                                const PtPartition *partition);
void pt_document_remove_attempt (PtDocument *self, guint index);
void pt_document_rename_attempt (PtDocument *self, guint index, const char *name);
void pt_document_restore_attempt (PtDocument *self, guint index);

/* History. */

/* Names one state of a document: an edit gives a new one, and undoing it brings back the old. It is
 * never 0. */
typedef guint64 PtRevision;

/* Makes one step of all edits up to the matching pt_document_end(). Groups may nest. Nothing can be
 * undone or redone while one is open. */
void pt_document_begin (PtDocument *self);

/* Begins a group that joins the step which made @revision, if nothing has happened since, and is a
 * step of its own otherwise. A slider's run of changes is one step like this:
 *
 *   pt_document_amend (document, self->run);
 *   pt_document_set_target (document, value);
 *   self->run = pt_document_end (document);
 */
void pt_document_amend (PtDocument *self, PtRevision revision);

/* Returns: the revision to amend the group's step by, or 0 if it left no step. */
PtRevision pt_document_end (PtDocument *self);

/* Ends the innermost group, and takes back what was done since it began. */
void pt_document_cancel (PtDocument *self);

gboolean pt_document_is_in_group (PtDocument *self);

gboolean pt_document_can_undo (PtDocument *self);
gboolean pt_document_can_redo (PtDocument *self);
void pt_document_undo (PtDocument *self);
void pt_document_redo (PtDocument *self);

PtRevision pt_document_get_revision (PtDocument *self);
gboolean pt_document_is_modified (PtDocument *self);

/* Records that @revision is the one on disk; 0 for none, as for recovered work. */
void pt_document_mark_saved (PtDocument *self, PtRevision revision);

/* Drafts, for editing on a worker. */

/* No group may be open.
 *
 * Returns: (transfer full): a document with the same contents and history, which it shares. It may
 * be handed to another thread. */
PtDocument *pt_document_new_draft (PtDocument *self);

/* Makes what was done to @draft happen to @self, with one "changed", in O(n) at most.
 *
 * Returns: FALSE, having done nothing, if both have changed since the draft was made. */
gboolean pt_document_merge (PtDocument *self, PtDocument *draft);

G_END_DECLS
