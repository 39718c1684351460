#include "base/platform/windows/pt-windows-private.h"
#include "support/system/pt-test-system.h"

/* This needs windows.h first. */
#include <tlhelp32.h>

#define LOGGED_OUT 15

static HANDLE held;

guint
test_count_threads (void)
{
  HANDLE threads = CreateToolhelp32Snapshot (TH32CS_SNAPTHREAD, 0);
  THREADENTRY32 thread = { sizeof thread };
  guint count = 0;

  for (BOOL more = Thread32First (threads, &thread); more; more = Thread32Next (threads, &thread))
    count += thread.th32OwnerProcessID == GetCurrentProcessId ();
  CloseHandle (threads);
  return count;
}

/* The file can then be opened for writing, but not replaced. */
void
test_spoil_saving (const char *path)
{
  held = CreateFileA (path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING,
                      0, NULL);
  g_assert_true (held != INVALID_HANDLE_VALUE);
}

void
test_allow_saving (void)
{
  CloseHandle (held);
}

static BOOL CALLBACK
end_session (HWND window, LPARAM unused)
{
  SendMessageW (window, WM_ENDSESSION, TRUE, ENDSESSION_LOGOFF);
  return TRUE;
}

void
test_log_out (void)
{
  EnumThreadWindows (GetCurrentThreadId (), end_session, 0);
  TerminateProcess (GetCurrentProcess (), LOGGED_OUT);
}

gboolean
test_was_logged_out (GSubprocess *process)
{
  return g_subprocess_get_exit_status (process) == LOGGED_OUT;
}
