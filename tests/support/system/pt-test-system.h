/* What tests need of the operating system. Each file beside this header implements it for one. */

#pragma once

#include <gio/gio.h>

/* Returns: the number of threads that this process has. */
guint test_count_threads (void);

/* Between these calls, saving more than 4096 bytes over the file at @path fails. */
void test_spoil_saving (const char *path);
void test_allow_saving (void);

/* Tells this process to end, as logging out does. */
void test_log_out (void);
gboolean test_was_logged_out (GSubprocess *process);
