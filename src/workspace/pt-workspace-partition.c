/* The partition that the workspace shows, and the attempts.
 *
 * The document holds an answer just as it holds the user's own work, and undo can bring back any
 * earlier one. To know which to hide, the workspace keeps a digest of each partition that a method
 * has made, until the user makes the same one. */

#include "workspace/pt-workspace-private.h"

/* FNV-1a, a group at a time. */
static guint64
digest (const PtPartition *partition)
{
  guint64 hash = 0xcbf29ce484222325;

  for (guint v = 0; v < partition->n_vertices; v++)
    hash = (hash ^ partition->group[v]) * 0x100000001b3;
  return hash;
}

void
pt_workspace_mark_answer (PtWorkspace *self, const PtPartition *partition, gboolean is_answer)
{
  guint64 key = digest (partition);

  if (is_answer)
    g_hash_table_add (self->answers, g_memdup2 (&key, sizeof key));
  else
    g_hash_table_remove (self->answers, &key);
}

void
pt_workspace_track_answer (PtWorkspace *self, PtChange changes)
{
  const PtPartition *partition = pt_document_get_partition (self->document);
  guint64 key = digest (partition);

  /* An answer stays one when vertices or ranks come or go. */
  if ((changes & (PT_CHANGE_STRUCTURE | PT_CHANGE_MACHINE)) && self->holds_answer)
    pt_workspace_mark_answer (self, partition, TRUE);
  self->holds_answer = g_hash_table_contains (self->answers, &key);
}

/* The user has made the document's partition, so it is no longer an answer to hide. */
static void
mark_as_own (PtWorkspace *self)
{
  if (!self->holds_answer)
    return;
  pt_workspace_mark_answer (self, pt_document_get_partition (self->document), FALSE);
  pt_workspace_update (self, PT_CHANGE_PARTITION);
}

gboolean
pt_workspace_choose_shown (PtWorkspace *self)
{
  gboolean hidden = pt_workspace_get_answers_hidden (self);
  g_autoptr (PtPartition) chosen = NULL;

  g_assert (!hidden || self->preview == NULL);

  if (hidden && self->holds_answer)
    chosen = pt_contents_dup_blank_partition (pt_document_get_contents (self->document));
  else if (self->preview != NULL)
    chosen = pt_partition_ref (self->preview);
  else
    chosen = pt_partition_ref (pt_document_get_partition (self->document));

  if (self->shown != NULL && pt_partition_equal (self->shown, chosen))
    return FALSE;
  g_clear_pointer (&self->shown, pt_partition_unref);
  self->shown = g_steal_pointer (&chosen);
  return TRUE;
}

const PtPartition *
pt_workspace_get_partition (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  return self->shown;
}

const PtLoads *
pt_workspace_get_loads (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  return self->loads;
}

void
pt_workspace_set_partition (PtWorkspace *self, const PtPartition *partition)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));
  g_return_if_fail (partition->n_vertices == self->graph->n_vertices);

  pt_document_set_partition (self->document, partition);
  mark_as_own (self);
}

PtPartition *
pt_workspace_match (PtWorkspace *self, const PtPartition *partition)
{
  return self->graph->machine != NULL ? pt_partition_ref (partition)
                                      : pt_partition_match (partition, self->shown);
}

void
pt_workspace_put_answer (PtWorkspace *self, const PtPartition *partition, PtPartitionSetter set)
{
  g_autoptr (PtPartition) matched = pt_workspace_match (self, partition);

  pt_workspace_mark_answer (self, matched, TRUE);

  /* The document would not report a partition that it holds already. */
  if (pt_partition_equal (matched, pt_document_get_partition (self->document)))
    pt_workspace_update (self, PT_CHANGE_PARTITION);
  else
    set (self->document, matched);
}

void
pt_workspace_show_answer (PtWorkspace *self, const PtPartition *partition)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));
  g_return_if_fail (partition->n_vertices == self->graph->n_vertices);

  pt_workspace_put_answer (self, partition, pt_document_set_partition);
}

/* Opens an undo group, and makes the shown partition the document's: the user edits what they see.
 */
static void
begin_editing_shown (PtWorkspace *self)
{
  g_autoptr (PtPartition) shown = pt_partition_ref (self->shown);

  pt_document_begin (self->document);
  pt_document_set_partition (self->document, shown);
}

guint
pt_workspace_assign (PtWorkspace *self, const guint32 *vertices, guint n_vertices, guint group)
{
  g_autofree guint32 *moved = g_new (guint32, n_vertices);
  guint n_moved = 0, n_held = 0;

  g_return_val_if_fail (PT_IS_WORKSPACE (self), 0);

  for (guint i = 0; i < n_vertices; i++)
    {
      g_return_val_if_fail (vertices[i] < self->graph->n_vertices, 0);

      if (self->shown->group[vertices[i]] == group)
        continue;
      if (pt_document_is_pinned (self->document, vertices[i]))
        n_held++;
      else
        moved[n_moved++] = vertices[i];
    }

  if (n_moved > 0)
    {
      begin_editing_shown (self);
      pt_document_assign (self->document, moved, n_moved, group);
      mark_as_own (self);
      pt_document_end (self->document);
    }
  return n_held;
}

PtPartition *
pt_workspace_preview_assign (PtWorkspace *self,
                             const guint32 *vertices,
                             guint n_vertices,
                             guint group)
{
  g_autofree guint32 *groups = NULL;

  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  groups = g_memdup2 (self->shown->group, self->shown->n_vertices * sizeof *groups);
  for (guint i = 0; i < n_vertices; i++)
    if (!pt_document_is_pinned (self->document, vertices[i]))
      groups[vertices[i]] = group;
  return pt_partition_new (self->shown->n_vertices, groups);
}

void
pt_workspace_toggle_pins (PtWorkspace *self, const guint32 *vertices, guint n_vertices)
{
  gboolean all_pinned = TRUE;

  g_return_if_fail (PT_IS_WORKSPACE (self));

  if (n_vertices == 0)
    return;
  for (guint i = 0; i < n_vertices; i++)
    all_pinned &= pt_document_is_pinned (self->document, vertices[i]);

  begin_editing_shown (self);
  pt_document_set_pinned (self->document, vertices, n_vertices, !all_pinned);
  pt_document_end (self->document);
}

const PtAttempt *
pt_workspace_keep_attempt (PtWorkspace *self)
{
  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);

  return pt_document_get_attempt (
      self->document,
      pt_document_keep_attempt (self->document, NULL, PT_ATTEMPT_KEPT, self->shown));
}

static gboolean
is_of_no_attempt (gpointer partition, gpointer loads, gpointer document)
{
  for (guint i = 0; i < pt_document_get_n_attempts (document); i++)
    if (pt_document_get_attempt (document, i)->partition == partition)
      return FALSE;
  return TRUE;
}

void
pt_workspace_prune_attempt_loads (PtWorkspace *self, PtChange changes)
{
  if (changes & PT_CHANGE_TIMES)
    g_hash_table_remove_all (self->attempt_loads);
  else if (changes & PT_CHANGE_ATTEMPTS)
    g_hash_table_foreach_remove (self->attempt_loads, is_of_no_attempt, self->document);
}

const PtLoads *
pt_workspace_get_attempt_loads (PtWorkspace *self, guint index)
{
  const PtPartition *partition;
  PtLoads *loads;

  g_return_val_if_fail (PT_IS_WORKSPACE (self), NULL);
  g_return_val_if_fail (index < pt_document_get_n_attempts (self->document), NULL);

  partition = pt_document_get_attempt (self->document, index)->partition;
  loads = g_hash_table_lookup (self->attempt_loads, partition);
  if (loads == NULL)
    {
      loads = pt_loads_new (self->graph, partition);
      g_hash_table_insert (self->attempt_loads, pt_partition_ref (partition), loads);
    }
  return loads;
}

void
pt_workspace_restore_attempt (PtWorkspace *self, guint index)
{
  g_return_if_fail (PT_IS_WORKSPACE (self));

  pt_document_restore_attempt (self->document, index);
  mark_as_own (self);
}
