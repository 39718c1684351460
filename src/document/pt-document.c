/* The document's present state. Its history and its edits are in the files beside this one. */

#include "document/pt-document-state.h"

enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_MODIFIED,
  N_PROPS,
};

G_STATIC_ASSERT (N_PROPS == G_N_ELEMENTS (((PtDocument *) NULL)->notified));

G_DEFINE_FINAL_TYPE (PtDocument, pt_document, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

void
pt_document_install (PtDocument *self, const PtContents *contents, PtRevision revision)
{
  g_autoptr (PtContents) old = self->contents;

  g_assert (contents->partition->n_vertices == contents->graph->n_vertices);
  g_assert (g_bytes_get_size (contents->ids) == contents->graph->n_vertices * sizeof (guint32));
  g_assert (g_bytes_get_size (contents->pinned) == contents->graph->n_vertices);
  g_assert (pt_machine_holds (contents->machine, contents->partition));

  self->contents = pt_contents_ref (contents);
  self->revision = revision;
  if (old->ids != contents->ids && !g_bytes_equal (old->ids, contents->ids))
    pt_bytes_replace (&self->former_ids, g_bytes_ref (old->ids));
  if (old->pinned != contents->pinned || old->partition != contents->partition)
    {
      g_free (self->pins);
      self->pins = pt_contents_dup_pins (contents);
    }
}

static void
pt_document_finalize (GObject *object)
{
  PtDocument *self = PT_DOCUMENT (object);

  pt_contents_unref (self->contents);
  g_free (self->pins);
  g_bytes_unref (self->former_ids);
  pt_undo_free (self->history);
  g_array_unref (self->groups);
  g_clear_pointer (&self->origin, pt_contents_unref);

  G_OBJECT_CLASS (pt_document_parent_class)->finalize (object);
}

static gboolean
get_boolean (PtDocument *self, guint id)
{
  switch (id)
    {
    case PROP_CAN_UNDO:
      return pt_document_can_undo (self);
    case PROP_CAN_REDO:
      return pt_document_can_redo (self);
    case PROP_MODIFIED:
      return pt_document_is_modified (self);
    default:
      g_return_val_if_reached (FALSE);
    }
}

static void
pt_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, get_boolean (PT_DOCUMENT (object), id));
}

static void
pt_document_class_init (PtDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = pt_document_finalize;
  object_class->get_property = pt_document_get_property;

  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", PT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, PT_TYPE_CHANGE);
}

static void
pt_document_init (PtDocument *self)
{
  self->contents = pt_contents_new (NULL, NULL);
  self->former_ids = g_bytes_ref (self->contents->ids);
  pt_document_init_history (self);
}

PtDocument *
pt_document_new (const PtContents *contents)
{
  PtDocument *self = g_object_new (PT_TYPE_DOCUMENT, NULL);

  if (contents != NULL)
    {
      g_autoptr (PtContents) copy = pt_contents_copy (contents);

      /* Attempts may remember vertices of another document, whose ids this one would reuse. */
      for (guint i = 0; i < contents->attempts->len; i++)
        {
          const PtAttempt *attempt = contents->attempts->pdata[i];

          pt_contents_remove_attempt (copy, 0);
          pt_contents_add_attempt (copy, attempt->name, attempt->kind, attempt->partition);
        }
      pt_document_install (self, copy, self->revision);
      if (copy->graph->n_vertices > 0)
        self->next_id = pt_contents_get_ids (copy)[copy->graph->n_vertices - 1] + 1;
    }
  return self;
}

const PtContents *
pt_document_get_contents (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), NULL);

  return self->contents;
}

const PtGraph *
pt_document_get_graph (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), NULL);

  return self->contents->graph;
}

const PtPartition *
pt_document_get_partition (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), NULL);

  return self->contents->partition;
}

double
pt_document_get_target (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), 0);

  return self->contents->target;
}

const PtTopology *
pt_document_get_machine (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), NULL);

  return self->contents->machine;
}

guint
pt_document_get_target_groups (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), 0);

  if (self->contents->challenge != NULL)
    return pt_challenge_kind_has_count (self->contents->challenge->kind)
               ? self->contents->target_groups
               : 0;
  return pt_document_is_exercise (self) ? 0 : self->contents->target_groups;
}

GBytes *
pt_document_get_positions (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), NULL);

  return self->contents->positions;
}

const PtPoint *
pt_document_get_points (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), NULL);

  return pt_contents_get_points (self->contents);
}

const PtCriticalPath *
pt_document_get_critical_path (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), NULL);

  return self->contents->critical_path;
}

const char *
pt_document_get_notes (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), NULL);

  return self->contents->notes;
}

const guint32 *
pt_document_get_pins (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), NULL);

  return self->pins;
}

gboolean
pt_document_is_pinned (PtDocument *self, guint vertex)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), FALSE);
  g_return_val_if_fail (vertex < self->contents->graph->n_vertices, FALSE);

  return pt_contents_is_pinned (self->contents, vertex);
}

guint
pt_document_get_n_attempts (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), 0);

  return self->contents->attempts->len;
}

const PtAttempt *
pt_document_get_attempt (PtDocument *self, guint index)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), NULL);
  g_return_val_if_fail (index < self->contents->attempts->len, NULL);

  return self->contents->attempts->pdata[index];
}

gboolean
pt_document_is_exercise (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), FALSE);

  return self->contents->variant != NULL;
}

const PtChallenge *
pt_document_get_challenge (PtDocument *self)
{
  g_return_val_if_fail (PT_IS_DOCUMENT (self), NULL);

  return self->contents->challenge;
}

gboolean
pt_document_is_locked (PtDocument *self)
{
  return pt_document_is_exercise (self) || self->contents->challenge != NULL;
}

guint32
pt_document_follow_vertex (PtDocument *self, guint vertex)
{
  gsize size;
  const guint32 *ids = g_bytes_get_data (self->former_ids, &size);

  return vertex < size / sizeof *ids ? pt_ids_find (self->contents->ids, ids[vertex]) : PT_NONE;
}

guint32
pt_document_reserve_ids (PtDocument *self, guint count)
{
  self->next_id += count;
  return self->next_id - count;
}

void
pt_document_announce (PtDocument *self, PtChange changes)
{
  self->draft_changes |= changes;
  if (changes != 0)
    g_signal_emit (self, changed_signal, 0, changes);

  for (guint id = 1; id < N_PROPS; id++)
    if (self->notified[id] != get_boolean (self, id))
      {
        self->notified[id] = get_boolean (self, id);
        g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
      }
}

void
pt_document_lay_out (PtDocument *self, GBytes *positions)
{
  g_autoptr (PtContents) contents = NULL;

  g_return_if_fail (PT_IS_DOCUMENT (self));
  g_return_if_fail (g_bytes_get_size (positions) ==
                    self->contents->graph->n_vertices * sizeof (PtPoint));

  if (self->contents->positions != NULL)
    return;
  contents = pt_contents_copy (self->contents);
  contents->positions = g_bytes_ref (positions);
  pt_document_install (self, contents, self->revision);
  pt_document_announce (self, PT_CHANGE_POSITIONS);
}

void
pt_document_set_first_partition (PtDocument *self, const PtPartition *partition)
{
  g_autoptr (PtContents) contents = NULL;
  PtChange changes;

  g_return_if_fail (PT_IS_DOCUMENT (self));

  contents = pt_contents_copy (self->contents);
  pt_contents_set_partition (contents, partition);
  changes = pt_contents_find_changes (self->contents, contents);
  pt_document_install (self, contents, self->revision);
  pt_document_announce (self, changes);
}
