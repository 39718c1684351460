/* For build-aux/test-portability: Debian has none of GIO's headers for Windows. */

#pragma once

#include <gio/gio.h>

GOutputStream *g_win32_output_stream_new (void *handle, gboolean close_handle);
