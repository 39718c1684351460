#include "base/pt-i18n.h"

#include <locale.h>

#include "base/pt-installation.h"
#include "pt-config.h"

static void
bind_domain (const char *domain)
{
  g_autofree char *catalogues = pt_installation_dup_folder (PT_FOLDER_LOCALE);

  bindtextdomain (domain, catalogues);
}

void
pt_i18n_bind_library (const char *domain)
{
  if (PT_IS_BUNDLE)
    bind_domain (domain);
}

void
pt_i18n_init (void)
{
  /* NOLINTBEGIN(concurrency-mt-unsafe): no thread exists yet */
  setlocale (LC_ALL, "");

  /* A bare system has no locale set, and GLib would print "×" and "µs" with question marks. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");
  /* NOLINTEND(concurrency-mt-unsafe) */

  bind_domain (GETTEXT_PACKAGE);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* GLib starts its translations with the first message that it needs. */
  g_free (g_format_size (G_MAXUINT16));
  pt_i18n_bind_library ("glib20");
}
