#include "base/pt-i18n.h"

#include <locale.h>

#include "base/pt-installation.h"

void
pt_i18n_init (void)
{
  g_autofree char *catalogues = pt_installation_dup_folder (PT_FOLDER_LOCALE);

  /* NOLINTBEGIN(concurrency-mt-unsafe): no thread exists yet */
  setlocale (LC_ALL, "");

  /* A bare system has no locale set, and GLib would print "×" and "µs" with question marks. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");
  /* NOLINTEND(concurrency-mt-unsafe) */

  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
