/* Translations. Include this for _(), N_(), C_() and ngettext(). */

#pragma once

#include <glib/gi18n.h>

G_BEGIN_DECLS

/* Adopts the user's locale and binds the catalogues. Call it first in main(). */
void pt_i18n_init (void);

G_END_DECLS
