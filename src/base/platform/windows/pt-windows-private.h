/* What the files of the Windows implementation share. */

#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "base/platform/pt-platform.h"

G_BEGIN_DECLS

/* Returns: (transfer full) (nullable): the path of the open @file, with no link in it. */
char *pt_windows_dup_path (HANDLE file);

/* Does the part of pt_platform_init() that concerns the standard streams. */
void pt_windows_init_streams (void);

G_END_DECLS
