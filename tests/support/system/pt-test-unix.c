#include <signal.h>
#include <sys/resource.h>

#include "support/system/pt-test-system.h"

static struct rlimit usual;

guint
test_count_threads (void)
{
  g_autoptr (GDir) tasks = g_dir_open ("/proc/self/task", 0, NULL);
  guint count = 0;

  g_assert_nonnull (tasks);
  while (g_dir_read_name (tasks) != NULL)
    count++;
  return count;
}

/* A limit on the size of files fails a write half way, as a full disk does. */
void
test_spoil_saving (const char *path)
{
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4096, usual.rlim_max });
}

void
test_allow_saving (void)
{
  setrlimit (RLIMIT_FSIZE, &usual);
}

void
test_log_out (void)
{
  g_assert_no_errno (raise (SIGTERM));
}

gboolean
test_was_logged_out (GSubprocess *process)
{
  return g_subprocess_get_if_signaled (process) && g_subprocess_get_term_sig (process) == SIGTERM;
}
