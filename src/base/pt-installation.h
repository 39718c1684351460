/* Where Partita's own files are. They are found from the running program, so an installation can be
 * moved, and a build tree works as it is. Icons, examples, lessons and help are compiled in. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  PT_FOLDER_PROGRAMS,
  PT_FOLDER_LIBEXEC,
  PT_FOLDER_LOCALE,
  PT_FOLDER_SCHEMAS,
} PtFolder;

/* Returns: (transfer full): the absolute path of @folder, which need not exist. */
char *pt_installation_dup_folder (PtFolder folder);

/* Returns: (transfer full) (nullable): the path of the program @name in libexec, or in the folder
 * that PARTITA_LIBEXEC names. */
char *pt_installation_find_program (const char *name);

G_END_DECLS
