#include "cli/pt-cli-interrupt.h"

#include "base/platform/pt-platform.h"

/* The main thread is busy solving, and a signal handler may not cancel, so a thread waits here. */
struct _PtCliWatcher
{
  GMainContext *context;
  GThread *thread;
  gboolean done;
};

static gboolean
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_REMOVE;
}

/* Takes @source. */
static void
cancel_on (PtCliWatcher *watcher, GSource *source, GCancellable *cancellable)
{
  g_source_set_callback (source, cancel, g_object_ref (cancellable), g_object_unref);
  g_source_attach (source, watcher->context);
  g_source_unref (source);
}

static gpointer
watch (gpointer data)
{
  PtCliWatcher *watcher = data;

  while (!g_atomic_int_get (&watcher->done))
    g_main_context_iteration (watcher->context, TRUE);
  return NULL;
}

void
pt_cli_catch_interrupt (PtCli *cli)
{
  if (cli->watcher != NULL)
    return;
  cli->watcher = g_new0 (PtCliWatcher, 1);
  cli->watcher->context = g_main_context_new ();
  cancel_on (cli->watcher, pt_platform_interrupt_source_new (), cli->interrupt);
  cli->watcher->thread = g_thread_new ("interrupt", watch, cli->watcher);
}

void
pt_cli_release_interrupt (PtCli *cli)
{
  g_autofree PtCliWatcher *watcher = g_steal_pointer (&cli->watcher);

  if (watcher == NULL)
    return;
  g_atomic_int_set (&watcher->done, TRUE);
  g_main_context_wakeup (watcher->context);
  g_thread_join (watcher->thread);
  g_main_context_unref (watcher->context);
}

GCancellable *
pt_cli_cancel_after (PtCli *cli, double seconds)
{
  g_autoptr (GSource) interrupted = NULL;
  GCancellable *cancellable;
  GSource *timeout;

  pt_cli_catch_interrupt (cli);
  if (seconds == 0)
    return g_object_ref (cli->interrupt);

  cancellable = g_cancellable_new ();
  timeout = g_timeout_source_new ((guint) CLAMP (1000 * seconds, 1, G_MAXINT));
  interrupted = g_cancellable_source_new (cli->interrupt);
  g_source_set_dummy_callback (interrupted);
  g_source_add_child_source (timeout, interrupted);
  cancel_on (cli->watcher, timeout, cancellable);
  return cancellable;
}
