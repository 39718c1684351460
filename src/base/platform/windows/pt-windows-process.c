/* The process on Windows: its arguments, its end, Ctrl+C and limits. */

#include <glib/gi18n.h>

#include "base/platform/windows/pt-windows-private.h"

#define TICKS_A_SECOND 10000000
#define WATCH_INTERVAL (G_USEC_PER_SEC / 4)

typedef struct
{
  guint seconds;
  int status;
} TimeLimit;

static void (*before_termination) (void);

/* The sources that wait for Ctrl+C. Windows reports it on a thread of its own. */
static GSList *interrupt_sources;
G_LOCK_DEFINE_STATIC (interrupt_sources);

void
pt_platform_init (void)
{
  pt_windows_init_streams ();

  /* Text is drawn on workers too, which Cairo's own fonts for Windows do not bear. */
  g_setenv ("PANGOCAIRO_BACKEND", "fontconfig", FALSE);
  /* The canvas is drawn by Cairo anyway, and this needs no OpenGL driver. */
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  /* GLib would start a message bus, which listens on a port and outlives the window. */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
}

GStrv
pt_platform_dup_arguments (char **argv)
{
  return g_win32_get_command_line ();
}

char *
pt_platform_dup_program_path (void)
{
  g_autofree wchar_t *path = g_new (wchar_t, G_MAXINT16);
  DWORD length = GetModuleFileNameW (NULL, path, G_MAXINT16);

  return length > 0 ? g_utf16_to_utf8 (path, length, NULL, NULL, NULL) : NULL;
}

/* The heap of Windows does so by itself. */
void
pt_platform_return_large_blocks (void)
{
}

static LRESULT CALLBACK
on_message (HWND window, UINT message, WPARAM is_ending, LPARAM reason)
{
  if (message == WM_ENDSESSION && is_ending)
    before_termination ();
  return DefWindowProcW (window, message, is_ending, reason);
}

/* The end of a session is announced to windows, so there is a hidden one. GDK runs its messages. */
void
pt_platform_before_termination (void (*func) (void))
{
  WNDCLASSW class = {
    .lpfnWndProc = on_message,
    .hInstance = GetModuleHandleW (NULL),
    .lpszClassName = L"PtTermination",
  };

  g_return_if_fail (before_termination == NULL);

  before_termination = func;
  RegisterClassW (&class);
  CreateWindowW (class.lpszClassName, L"", WS_POPUP, 0, 0, 0, 0, NULL, NULL, class.hInstance, NULL);
}

static BOOL WINAPI
on_console_event (DWORD event)
{
  BOOL is_handled = FALSE;

  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
    return FALSE;
  G_LOCK (interrupt_sources);
  for (GSList *link = interrupt_sources; link != NULL; link = link->next)
    {
      g_source_set_ready_time (link->data, 0);
      is_handled = TRUE;
    }
  G_UNLOCK (interrupt_sources);
  return is_handled;
}

static gboolean
dispatch_interrupt (GSource *source, GSourceFunc func, gpointer data)
{
  g_source_set_ready_time (source, -1);
  return func (data);
}

static void
forget_interrupt_source (GSource *source)
{
  G_LOCK (interrupt_sources);
  interrupt_sources = g_slist_remove (interrupt_sources, source);
  G_UNLOCK (interrupt_sources);
  SetConsoleCtrlHandler (on_console_event, FALSE);
}

GSource *
pt_platform_interrupt_source_new (void)
{
  static GSourceFuncs funcs = { .dispatch = dispatch_interrupt };
  GSource *source = g_source_new (&funcs, sizeof *source);

  g_source_set_dispose_function (source, forget_interrupt_source);
  G_LOCK (interrupt_sources);
  interrupt_sources = g_slist_prepend (interrupt_sources, source);
  G_UNLOCK (interrupt_sources);
  SetConsoleCtrlHandler (on_console_event, TRUE);
  return source;
}

static guint64
to_ticks (FILETIME time)
{
  return (guint64) time.dwHighDateTime << 32 | time.dwLowDateTime;
}

/* A job can limit time too, but then chooses the exit status itself. */
static gpointer
watch_time (gpointer data)
{
  const TimeLimit *limit = data;
  FILETIME created, ended, kernel, user;

  while (GetProcessTimes (GetCurrentProcess (), &created, &ended, &kernel, &user))
    {
      if ((to_ticks (kernel) + to_ticks (user)) / TICKS_A_SECOND >= limit->seconds)
        TerminateProcess (GetCurrentProcess (), limit->status);
      g_usleep (WATCH_INTERVAL);
    }
  return NULL;
}

void
pt_platform_limit_process (gsize memory, guint seconds, int status)
{
  static TimeLimit time_limit;
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
    .BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    .ProcessMemoryLimit = memory,
  };
  HANDLE job = CreateJobObjectW (NULL, NULL);

  SetErrorMode (SEM_NOGPFAULTERRORBOX);
  SetInformationJobObject (job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject (job, GetCurrentProcess ());

  time_limit = (TimeLimit){ seconds, status };
  g_thread_unref (g_thread_new ("time limit", watch_time, &time_limit));
}

/* The C library here knows no UTF-8, so libarchive is built to use that whatever the locale. */
gpointer
pt_platform_enter_utf8 (void)
{
  return NULL;
}

void
pt_platform_leave_utf8 (gpointer before)
{
}

/* Windows has no LC_MESSAGES. Naming the domain again empties the cache of gettext. */
void
pt_platform_stop_translating (void)
{
  g_setenv ("LANGUAGE", "C", TRUE);
  textdomain (GETTEXT_PACKAGE);
}
