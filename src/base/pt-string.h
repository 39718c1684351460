/* What GLib lacks for text that people have typed. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns: (transfer full): the first @most characters of @text, or all if it has fewer. */
static inline char *
pt_string_dup_start (const char *text, glong most)
{
  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), most));
}

/* Replaces *@field by @text as valid UTF-8 with no outer spaces, or by NULL if nothing is left.
 * @text may be NULL, or the old value. */
static inline void
pt_string_set_stripped (char **field, const char *text)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text != NULL ? text : "", -1));

  g_free (*field);
  *field = *valid != '\0' ? g_steal_pointer (&valid) : NULL;
}

G_END_DECLS
