#include "base/pt-installation.h"

#include "base/platform/pt-platform.h"
#include "pt-config.h"

/* From the top, which is the folder above that of the running program. */
static const struct
{
  const char *installed;
  const char *built;
} folders[] = {
  [PT_FOLDER_PROGRAMS] = { PT_BINDIR, "src" },
  [PT_FOLDER_LIBEXEC] = { PT_LIBEXECDIR, "src/libexec" },
  [PT_FOLDER_LOCALE] = { PT_LOCALEDIR, "po" },
  [PT_FOLDER_SCHEMAS] = { PT_DATADIR "/glib-2.0/schemas", "data" },
};

char *
pt_installation_dup_folder (PtFolder folder)
{
  g_autofree char *program = pt_platform_dup_program_path ();
  g_autofree char *top = g_canonicalize_filename (program != NULL ? "../.." : "/usr", program);
  g_autofree char *marker = g_build_filename (top, "meson-info", NULL);
  gboolean is_built = g_file_test (marker, G_FILE_TEST_IS_DIR);

  return g_canonicalize_filename (is_built ? folders[folder].built : folders[folder].installed,
                                  top);
}

char *
pt_installation_find_program (const char *name)
{
  g_autofree char *own = pt_installation_dup_folder (PT_FOLDER_LIBEXEC);
  const char *chosen = g_getenv ("PARTITA_LIBEXEC");
  g_autofree char *path = g_build_filename (chosen != NULL ? chosen : own, name, NULL);

  /* This adds the system's suffix for programs. With a folder in @path, it searches no other. */
  return g_find_program_in_path (path);
}
