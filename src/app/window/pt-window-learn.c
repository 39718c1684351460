/* Learn, and the puzzles of practice. */

#include "app/learning/pt-learn-dialog.h"
#include "app/pt-settings.h"
#include "app/window/pt-window-private.h"

static void
on_learn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_learn_dialog_show (self, PT_WINDOW (self)->practice);
}

static void
on_next_puzzle (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pt_practice_next (PT_WINDOW (self)->practice);
}

static gboolean
load_progress (GValue *value, GVariant *progress, gpointer unused)
{
  g_value_set_variant (value, progress);
  return TRUE;
}

static GVariant *
store_progress (const GValue *value, const GVariantType *type, gpointer unused)
{
  return g_value_dup_variant (value);
}

void
pt_window_init_learning (PtWindow *self)
{
  static const GActionEntry actions[] = { { "learn", on_learn },
                                          { "next-puzzle", on_next_puzzle } };

  self->practice = pt_practice_new (self->workspace);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_object_bind_property (self->practice, "active",
                          g_action_map_lookup_action (G_ACTION_MAP (self), "next-puzzle"),
                          "enabled", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (self->practice, "ready", G_CALLBACK (pt_window_open_contents), self);
  if (pt_settings_get () != NULL)
    g_settings_bind_with_mapping (pt_settings_get (), "practice-progress", self->practice,
                                  "progress", G_SETTINGS_BIND_DEFAULT, load_progress,
                                  store_progress, NULL, NULL);
}
