/* What a reader of an HTML page would see, roughly: enough to search it. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Any UTF-8 will do for @html. Scripts and styles are left out.
 *
 * Returns: (transfer full): its text, with a line for each paragraph. */
char *pt_html_dup_text (const char *html);

G_END_DECLS
