/* Runs each test in a child process with a new home, on one private X server. */

#include <execinfo.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "app/pt-application.h"
#include "base/pt-i18n.h"
#include "base/pt-installation.h"
#include "base/pt-job.h"
#include "support/pt-test-folder.h"
#include "support/ui/pt-ui-private.h"

#define PATIENCE_SECONDS 120
#define POLL_MS 20
#define CALLS_REPORTED 30
#define STEPS_REPORTED 25

typedef struct
{
  const char *file;
  const char *name;
  GTestFunc run;
} Test;

static GSList *tests;
static GPid server;
static GApplication *application;
static GQueue steps = G_QUEUE_INIT;

void
ui_add_test (const char *file, const char *name, GTestFunc run)
{
  tests = g_slist_append (tests, g_memdup2 (&(Test){ file, name, run }, sizeof (Test)));
}

/* Waiting */

static void
add_step (char *step)
{
  if (g_test_verbose ())
    g_printerr ("  %s\n", step);
  g_queue_push_tail (&steps, step);
  if (steps.length > STEPS_REPORTED)
    g_free (g_queue_pop_head (&steps));
}

void
ui_note (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add_step (g_strdup_vprintf (format, args));
  va_end (args);
}

gint64
ui_wait_begin (const char *format, ...)
{
  const char *patience = g_getenv ("PARTITA_PATIENCE");
  gint64 seconds = patience != NULL ? g_ascii_strtoll (patience, NULL, 10) : PATIENCE_SECONDS;
  g_autofree char *what = NULL;
  va_list args;

  va_start (args, format);
  what = g_strdup_vprintf (format, args);
  va_end (args);
  ui_note ("wait for %s", what);
  return g_get_monotonic_time () + seconds * G_USEC_PER_SEC;
}

static gboolean
keep_polling (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
ui_wait_more (gint64 deadline)
{
  /* Not every awaited state wakes the main loop: a file does not. */
  guint poll = g_timeout_add (POLL_MS, keep_polling, NULL);

  if (g_get_monotonic_time () > deadline)
    g_error ("Gave up: %s", (char *) g_queue_peek_tail (&steps));
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (poll);
  ui_settle ();
}

void
ui_wait_for_jobs (void)
{
  ui_note ("wait for the jobs");
  pt_job_wait_for_all ();
  ui_settle ();
}

/* The child */

/* A failed assertion and a fatal warning both end here. The process is lost anyway, so it does not
 * matter that a signal handler should not print. */
static void
report_failure (int number)
{
  void *calls[CALLS_REPORTED];

  signal (number, SIG_DFL);
  /* NOLINTBEGIN(bugprone-signal-handler,cert-sig30-c) */
  backtrace_symbols_fd (calls, backtrace (calls, CALLS_REPORTED), STDERR_FILENO);
  g_printerr ("\nThe last steps:\n");
  for (GList *link = steps.head; link != NULL; link = link->next)
    g_printerr ("  %s\n", (char *) link->data);
  if (application != NULL)
    ui_print_screen ();
  /* NOLINTEND(bugprone-signal-handler,cert-sig30-c) */
  raise (number);
}

static void
on_window_added (GtkApplication *self, GtkWindow *window)
{
  gtk_window_set_default_size (window, UI_WIDTH, UI_HEIGHT);
}

static void
on_startup (GApplication *self)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-long-press-time", G_MAXINT / 4, NULL);
}

void
ui_start (const char *arguments)
{
  g_auto (GStrv) argv = NULL;
  int status = 0;

  g_assert_null (application);
  g_assert_true (g_shell_parse_argv (ui_format ("partita %s", arguments), NULL, &argv, NULL));
  ui_note ("start with “%s”", arguments);

  pt_i18n_init ();
  application = G_APPLICATION (pt_application_new ());
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);

  /* This is g_application_run() up to its main loop, which the test runs itself. */
  G_APPLICATION_GET_CLASS (application)->local_command_line (application, &argv, &status);
  g_assert_cmpint (status, ==, 0);
  UI_WAIT_FOR (ui_windows ()[0] != NULL, "the window");
  ui_settle ();
}

/* Every test ends by destroying its windows, so that faults in doing so show too. */
static void
stop_application (void)
{
  GList *windows;

  ui_note ("destroy the windows");
  while ((windows = gtk_application_get_windows (GTK_APPLICATION (application))) != NULL)
    gtk_window_destroy (windows->data);
  pt_job_wait_for_all ();
}

G_NORETURN static void
run_in_child (const Test *test, const char *home)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  signal (SIGABRT, report_failure);
  signal (SIGTRAP, report_failure);
  dup2 (STDERR_FILENO, STDOUT_FILENO); /* Only the parent speaks TAP. */
  g_log_set_default_handler (g_log_default_handler, NULL);
  g_setenv ("HOME", home, TRUE);
  g_setenv ("XDG_RUNTIME_DIR", home, TRUE);
  g_assert_cmpstr (g_get_home_dir (), ==, home);
  g_assert_no_errno (g_chdir (home));

  test->run ();
  if (application != NULL)
    stop_application ();
  _exit (EXIT_SUCCESS);
}

/* The parent. It starts no thread, so that it may fork. */

static void
end_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static void
start_server (void)
{
  /* With -r a key that is held does not repeat. The screen holds a window at scale 2. */
  g_auto (GStrv) argv =
      g_strsplit ("Xvfb -displayfd 1 -screen 0 2200x1600x24 -nolisten tcp -noreset -r", " ", -1);
  g_autoptr (GIOChannel) output = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *number = NULL;
  int fd;

  g_spawn_async_with_pipes (NULL, argv, NULL,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                G_SPAWN_STDERR_TO_DEV_NULL,
                            end_with_parent, NULL, &server, NULL, &fd, NULL, &error);
  g_assert_no_error (error);
  output = g_io_channel_unix_new (fd);
  g_io_channel_set_close_on_unref (output, TRUE);
  g_io_channel_read_line (output, &number, NULL, NULL, NULL);
  g_assert_nonnull (number);
  g_setenv ("DISPLAY", ui_format (":%s", g_strchomp (number)), TRUE);
}

static void
stop_server (void)
{
  if (server == 0)
    return;
  kill (server, SIGTERM);
  waitpid (server, NULL, 0);
  server = 0;
}

static void
run_test (gconstpointer test)
{
  g_autoptr (TestFolder) home = test_folder_new ();
  g_autoptr (GError) error = NULL;
  int status = 0;
  GPid child;

  if (server == 0)
    start_server ();
  child = fork ();
  g_assert_no_errno (child);
  if (child == 0)
    run_in_child (test, home);

  g_assert_no_errno (waitpid (child, &status, 0));
  if (!g_spawn_check_wait_status (status, &error))
    {
      g_test_fail_printf ("%s", error->message);
      stop_server (); /* A key or a button may still be down. */
    }
}

/* Nothing of the user's desktop may reach a test, nor the reverse. */
static void
isolate_environment (void)
{
  static const char *const unset[] = {
    "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "WAYLAND_DISPLAY",
    "GDK_SCALE",      "GTK_THEME",       "GTK_IM_MODULE", "GTK_USE_PORTAL", "LANGUAGE",
  };
  static const char *const set[][2] = {
    { "ADW_DISABLE_PORTAL", "1" }, { "DBUS_SESSION_BUS_ADDRESS", "disabled:" },
    { "GDK_BACKEND", "x11" },      { "GDK_DEBUG", "gl-disable" },
    { "GIO_USE_VFS", "local" },    { "GSETTINGS_BACKEND", "memory" },
    { "GSK_RENDERER", "cairo" },   { "GTK_A11Y", "test" },
    { "LC_ALL", "C.UTF-8" },
  };
  g_autofree char *programs = pt_installation_dup_folder (PT_FOLDER_PROGRAMS);

  for (guint i = 0; i < G_N_ELEMENTS (unset); i++)
    g_unsetenv (unset[i]);
  for (guint i = 0; i < G_N_ELEMENTS (set); i++)
    g_setenv (set[i][0], set[i][1], TRUE);
  g_setenv ("PATH", ui_format ("%s:%s", programs, g_getenv ("PATH")), TRUE);
}

int
main (int argc, char **argv)
{
  int status;

  isolate_environment ();
  g_test_init (&argc, &argv, NULL);
  for (GSList *link = tests; link != NULL; link = link->next)
    {
      const Test *test = link->data;
      const char *place = ui_replace (test->file, "^.*unit/app(.*/)test-(.*)\\.c$", "\\1\\2");

      g_test_add_data_func (ui_format ("%s/%s", place, ui_replace (test->name, "_", "-")), test,
                            run_test);
    }
  status = g_test_run ();
  stop_server ();
  return status;
}
