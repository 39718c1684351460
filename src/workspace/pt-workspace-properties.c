/* The workspace's properties. Nearly all are derived, several from more than one source. So no code
 * lists which change affects which: after any change, each is compared with its last value. */

#include "workspace/pt-workspace-commands.h"
#include "workspace/pt-workspace-private.h"

enum
{
  /* Plain values. */
  PROP_COST = 1,
  PROP_TARGET,
  PROP_TARGET_GROUPS,
  PROP_ANSWERS_HIDDEN,
  PROP_HIDDEN_BY_USER,
  PROP_SOLVING,
  PROP_CURVE_BUSY,
  PROP_ARRANGING,
  PROP_BUSY,
  PROP_HAS_OWN_WORK,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_MODIFIED,
  PROP_ALLOWS_EDIT,
  PROP_ALLOWS_EXPORT,
  PROP_ALLOWS_METHODS,
  PROP_ALLOWS_SOLVE,
  PROP_ALLOWS_REVEAL,
  N_PLAIN_PROPS,

  /* Pointers to values that change in place. */
  PROP_CURVE = N_PLAIN_PROPS,
  PROP_RUN,
  PROP_SELECTION,
  N_PROPS,
};

#define READ_ONLY (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define WRITABLE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

static GParamSpec *properties[N_PROPS];

static gboolean
get_boolean (PtWorkspace *self, guint id)
{
  switch (id)
    {
    case PROP_ANSWERS_HIDDEN:
      return pt_workspace_get_answers_hidden (self);
    case PROP_HIDDEN_BY_USER:
      return pt_workspace_get_hidden_by_user (self);
    case PROP_SOLVING:
      return pt_workspace_is_solving (self);
    case PROP_CURVE_BUSY:
      return pt_workspace_is_curve_busy (self);
    case PROP_BUSY:
      return pt_workspace_is_busy (self);
    case PROP_HAS_OWN_WORK:
      return pt_workspace_has_own_work (self);
    case PROP_CAN_UNDO:
      return pt_document_can_undo (self->document);
    case PROP_CAN_REDO:
      return pt_document_can_redo (self->document);
    case PROP_MODIFIED:
      return pt_document_is_modified (self->own_document);
    case PROP_ALLOWS_EDIT:
      return pt_workspace_allows (self, PT_ALLOW_EDIT);
    case PROP_ALLOWS_EXPORT:
      return pt_workspace_allows (self, PT_ALLOW_EXPORT);
    case PROP_ALLOWS_METHODS:
      return pt_workspace_allows (self, PT_ALLOW_METHODS);
    case PROP_ALLOWS_SOLVE:
      return pt_workspace_allows (self, PT_ALLOW_SOLVE);
    case PROP_ALLOWS_REVEAL:
      return pt_workspace_allows (self, PT_ALLOW_REVEAL);
    default:
      g_return_val_if_reached (FALSE);
    }
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PtWorkspace *self = PT_WORKSPACE (object);

  switch (id)
    {
    case PROP_COST:
      g_value_set_double (value, pt_workspace_get_cost (self));
      break;
    case PROP_TARGET:
      g_value_set_double (value, pt_workspace_get_target (self));
      break;
    case PROP_TARGET_GROUPS:
      g_value_set_uint (value, pt_workspace_get_target_groups (self));
      break;
    case PROP_ARRANGING:
      g_value_set_double (value, pt_workspace_get_arranging (self));
      break;
    case PROP_CURVE:
      g_value_set_pointer (value, (gpointer) pt_workspace_get_curve (self));
      break;
    case PROP_RUN:
      g_value_set_pointer (value, (gpointer) pt_workspace_get_run (self));
      break;
    case PROP_SELECTION:
      g_value_set_pointer (value, (gpointer) pt_workspace_get_selection (self));
      break;
    default:
      g_value_set_boolean (value, get_boolean (self, id));
    }
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ANSWERS_HIDDEN)
    pt_workspace_set_answers_hidden (PT_WORKSPACE (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static GParamSpec *
new_boolean (const char *name, GParamFlags flags)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, flags);
}

void
pt_workspace_install_properties (GObjectClass *object_class)
{
  properties[PROP_COST] = g_param_spec_double ("cost", NULL, NULL, 0, PT_MAX_COST, 1, READ_ONLY);
  properties[PROP_TARGET] =
      g_param_spec_double ("target", NULL, NULL, 1, PT_MAX_TARGET, PT_DEFAULT_TARGET, READ_ONLY);
  properties[PROP_TARGET_GROUPS] =
      g_param_spec_uint ("target-groups", NULL, NULL, 0, G_MAXUINT, 0, READ_ONLY);
  properties[PROP_ANSWERS_HIDDEN] = new_boolean ("answers-hidden", WRITABLE);
  properties[PROP_HIDDEN_BY_USER] = new_boolean ("hidden-by-user", READ_ONLY);
  properties[PROP_SOLVING] = new_boolean ("solving", READ_ONLY);
  properties[PROP_CURVE_BUSY] = new_boolean ("curve-busy", READ_ONLY);
  properties[PROP_ARRANGING] = g_param_spec_double ("arranging", NULL, NULL, -1, 1, -1, READ_ONLY);
  properties[PROP_BUSY] = new_boolean ("busy", READ_ONLY);
  properties[PROP_HAS_OWN_WORK] = new_boolean ("has-own-work", READ_ONLY);
  properties[PROP_CAN_UNDO] = new_boolean ("can-undo", READ_ONLY);
  properties[PROP_CAN_REDO] = new_boolean ("can-redo", READ_ONLY);
  properties[PROP_MODIFIED] = new_boolean ("modified", READ_ONLY);
  properties[PROP_ALLOWS_EDIT] = new_boolean ("allows-edit", READ_ONLY);
  properties[PROP_ALLOWS_EXPORT] = new_boolean ("allows-export", READ_ONLY);
  properties[PROP_ALLOWS_METHODS] = new_boolean ("allows-methods", READ_ONLY);
  properties[PROP_ALLOWS_SOLVE] = new_boolean ("allows-solve", READ_ONLY);
  properties[PROP_ALLOWS_REVEAL] = new_boolean ("allows-reveal", READ_ONLY);
  properties[PROP_CURVE] = g_param_spec_pointer ("curve", NULL, NULL, READ_ONLY);
  properties[PROP_RUN] = g_param_spec_pointer ("run", NULL, NULL, READ_ONLY);
  properties[PROP_SELECTION] = g_param_spec_pointer ("selection", NULL, NULL, READ_ONLY);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

void
pt_workspace_init_properties (PtWorkspace *self)
{
  self->notified = g_array_new (FALSE, TRUE, sizeof (GValue));
  g_array_set_size (self->notified, N_PLAIN_PROPS);
  for (guint id = 1; id < N_PLAIN_PROPS; id++)
    g_value_init (&g_array_index (self->notified, GValue, id), properties[id]->value_type);
}

static void
notify_pointer (PtWorkspace *self, guint id, gboolean *changed)
{
  if (!*changed)
    return;
  *changed = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
notify_plain (PtWorkspace *self, guint id)
{
  GValue *last = &g_array_index (self->notified, GValue, id);
  g_auto (GValue) now = G_VALUE_INIT;

  get_property (G_OBJECT (self), id, g_value_init (&now, G_VALUE_TYPE (last)), properties[id]);
  if (g_param_values_cmp (properties[id], &now, last) == 0)
    return;
  g_value_copy (&now, last);
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

void
pt_workspace_notify (PtWorkspace *self)
{
  notify_pointer (self, PROP_SELECTION, &self->selection_changed);
  notify_pointer (self, PROP_CURVE, &self->curve_changed);
  notify_pointer (self, PROP_RUN, &self->run_changed);
  for (guint id = 1; id < N_PLAIN_PROPS; id++)
    notify_plain (self, id);
}
