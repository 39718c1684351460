/* Vertex ids. Vertices are only ever appended, removed, or put back where they were, so their ids
 * always ascend, and any two states of a document can be compared by walking both at once. */

#pragma once

#include "document/pt-change.h"
#include "document/pt-contents.h"

G_BEGIN_DECLS

static inline const guint32 *
pt_contents_get_ids (const PtContents *self)
{
  return g_bytes_get_data (self->ids, NULL);
}

/* Returns: the index of @id in @ids, or PT_NONE. O(log n). */
guint32 pt_ids_find (GBytes *ids, guint32 id);

/* Returns: (transfer full): for each of @ids, its index in @others or PT_NONE. O(n). */
guint32 *pt_ids_match (GBytes *ids, GBytes *others);

/* Makes @attempts, which belong to any state of the same document, those of @self. */
void pt_contents_adopt_attempts (PtContents *self, GPtrArray *attempts);

/* Returns: whether the two lists hold the same attempts, whatever vertices came or went between. */
gboolean pt_attempts_are_same (const GPtrArray *a, const GPtrArray *b);

/* Returns: (transfer full): @self with each group on the rank that @moved gives it, or on that of
 * its own number if NULL. A group that has none takes an idle rank, or else joins another. */
PtPartition *
pt_partition_fit (const PtPartition *self, const PtTopology *machine, const guint32 *moved);

/* Changes nothing else, so the caller must make the rest fit. */
void pt_contents_replace_machine (PtContents *self, const PtTopology *machine);

/* Returns: whether the two lists would be saved alike. */
gboolean pt_attempts_equal (const GPtrArray *first, const GPtrArray *second);

/* Returns: whether @self can be saved without a graph of its own, if @base is saved too. */
gboolean pt_contents_can_share_graph (const PtContents *self, const PtContents *base);

/* Call this when @self has been given another graph. */
void pt_contents_update_critical_path (PtContents *self);

/* Returns: whether two states of a document differ as PT_CHANGE_SCENES says. */
gboolean pt_contents_scenes_differ (const PtContents *a, const PtContents *b);

/* Returns: what differs between two states of a document. Shared parts are not looked at. */
PtChange pt_contents_find_changes (const PtContents *a, const PtContents *b);

/* Puts @bytes, which it takes over, in @field. */
void pt_bytes_replace (GBytes **field, GBytes *bytes);

G_END_DECLS
