/* The GSimpleAction called @name in @map, which is any GActionMap. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

static inline GSimpleAction *
pt_actions_get (gpointer map, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (map), name));
}

static inline void
pt_actions_enable (gpointer map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (pt_actions_get (map, name), enabled);
}

G_END_DECLS
