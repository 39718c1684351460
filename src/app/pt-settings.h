/* The user's settings. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Returns: (transfer none) (nullable): the settings, or NULL if their schema is not installed, in
 * which case nothing is remembered. */
GSettings *pt_settings_get (void);

/* Puts @file first among the recent files. */
void pt_settings_add_recent (GFile *file);

/* Returns: (transfer full): a menu of the recent files that keeps itself up to date. */
GMenuModel *pt_settings_new_recent_menu (void);

G_END_DECLS
