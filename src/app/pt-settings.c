#include "app/pt-settings.h"

#include "base/pt-installation.h"
#include "pt-config.h"

#define MAX_RECENT 6

/* g_settings_new() would end the program if the schema were missing. */
static GSettings *
open_settings (void)
{
  g_autofree char *schemas = pt_installation_dup_folder (PT_FOLDER_SCHEMAS);
  g_autoptr (GSettingsSchemaSource) own = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();

  own = g_settings_schema_source_new_from_directory (schemas, source, FALSE, NULL);
  if (own != NULL)
    source = own;
  if (source != NULL)
    schema = g_settings_schema_source_lookup (source, PT_APP_ID, TRUE);
  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}

GSettings *
pt_settings_get (void)
{
  static GSettings *settings;
  static gboolean tried;

  if (!tried)
    settings = open_settings ();
  tried = TRUE;
  return settings;
}

void
pt_settings_add_recent (GFile *file)
{
  GSettings *settings = pt_settings_get ();
  g_autofree char *uri = g_file_get_uri (file);
  const char *kept[MAX_RECENT + 1] = { uri };
  g_auto (GStrv) old = NULL;
  guint n_kept = 1;

  if (settings == NULL)
    return;

  old = g_settings_get_strv (settings, "recent-files");
  for (guint i = 0; old[i] != NULL && n_kept < MAX_RECENT; i++)
    if (!g_str_equal (old[i], uri))
      kept[n_kept++] = old[i];
  g_settings_set_strv (settings, "recent-files", kept);
}

static void
fill_recent_menu (GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (pt_settings_get (), "recent-files");

  g_menu_remove_all (menu);
  for (guint i = 0; uris[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);
      g_autofree char *base = g_file_get_basename (file);
      g_autofree char *name = g_filename_display_name (base != NULL ? base : uris[i]);
      g_autoptr (GString) label = g_string_new (name);
      g_autoptr (GMenuItem) item = NULL;

      g_string_replace (label, "_", "__", 0); /* One would mark a mnemonic. */
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "win.open-recent", "s", uris[i]);
      g_menu_append_item (menu, item);
    }
}

GMenuModel *
pt_settings_new_recent_menu (void)
{
  GMenu *menu = g_menu_new ();

  if (pt_settings_get () != NULL)
    {
      g_signal_connect_object (pt_settings_get (), "changed::recent-files",
                               G_CALLBACK (fill_recent_menu), menu, G_CONNECT_SWAPPED);
      fill_recent_menu (menu);
    }
  return G_MENU_MODEL (menu);
}
