/* Translations. Include this for _(), N_(), C_() and ngettext(). */

#pragma once

#include <glib/gi18n.h>

G_BEGIN_DECLS

/* Adopts the user's locale and binds the catalogues. Call it first in main(). */
void pt_i18n_init (void);

/* In a bundle, points the library whose text domain is @domain at the catalogues in there. A
 * library binds its own when it starts, so call this afterwards. */
void pt_i18n_bind_library (const char *domain);

G_END_DECLS
