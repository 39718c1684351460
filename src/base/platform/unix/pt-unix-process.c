/* The process on Unix: its arguments, signals, allocator, limits and locale. */

#include <glib-unix.h>
#include <locale.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/platform/pt-platform.h"

/* Sanitizers reserve terabytes of addresses. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define IS_SANITIZED TRUE
#elif defined(__has_feature)
#define IS_SANITIZED (__has_feature (address_sanitizer) || __has_feature (thread_sanitizer))
#else
#define IS_SANITIZED FALSE
#endif

static void (*before_termination) (void);
static int timeout_status;

void
pt_platform_init (void)
{
  sigaction (SIGXFSZ, &(struct sigaction){ .sa_handler = SIG_IGN }, NULL);
}

GStrv
pt_platform_dup_arguments (char **argv)
{
  return g_strdupv (argv);
}

char *
pt_platform_dup_program_path (void)
{
  return g_file_read_link ("/proc/self/exe", NULL);
}

void
pt_platform_return_large_blocks (void)
{
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD, 1 << 20); /* NOLINT(concurrency-mt-unsafe) */
  mallopt (M_TRIM_THRESHOLD, 8 << 20); /* NOLINT(concurrency-mt-unsafe) */
#endif
}

static gboolean
on_terminating_signal (gpointer number)
{
  before_termination ();
  sigaction (GPOINTER_TO_INT (number), &(struct sigaction){ .sa_handler = SIG_DFL }, NULL);
  kill (getpid (), GPOINTER_TO_INT (number));
  return G_SOURCE_REMOVE;
}

void
pt_platform_before_termination (void (*func) (void))
{
  static const int numbers[] = { SIGHUP, SIGINT, SIGTERM };

  g_return_if_fail (before_termination == NULL);

  before_termination = func;
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      struct sigaction old;

      /* A signal that is ignored, as under nohup, stays so. */
      if (sigaction (numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
        g_unix_signal_add (numbers[i], on_terminating_signal, GINT_TO_POINTER (numbers[i]));
    }
}

GSource *
pt_platform_interrupt_source_new (void)
{
  return g_unix_signal_source_new (SIGINT);
}

static void
lower_limit (int resource, rlim_t most)
{
  struct rlimit limit;

  if (getrlimit (resource, &limit) != 0)
    return;
  limit.rlim_cur = MIN (limit.rlim_cur, most);
  setrlimit (resource, &limit);
}

static void
on_timeout (int number)
{
  _exit (timeout_status);
}

void
pt_platform_limit_process (gsize memory, guint seconds, int status)
{
  timeout_status = status;
  sigaction (SIGXCPU, &(struct sigaction){ .sa_handler = on_timeout }, NULL);
  lower_limit (RLIMIT_CPU, seconds);
  lower_limit (RLIMIT_CORE, 0);
  if (!IS_SANITIZED)
    lower_limit (RLIMIT_DATA, memory);
}

static gpointer
new_utf8_locale (gpointer unused)
{
  return newlocale (LC_CTYPE_MASK, "C.UTF-8", (locale_t) 0);
}

gpointer
pt_platform_enter_utf8 (void)
{
  static GOnce utf8 = G_ONCE_INIT;

  return uselocale (g_once (&utf8, new_utf8_locale, NULL));
}

void
pt_platform_leave_utf8 (gpointer before)
{
  uselocale (before);
}

void
pt_platform_stop_translating (void)
{
  setlocale (LC_MESSAGES, "C"); /* NOLINT(concurrency-mt-unsafe): there is no other thread yet */
}
