/* large FILE NP THREADS STOP [HOSTFILE]: watches pt_solve() from outside as the window does, and
 * prints what it saw as JSON. An NP below 0 stands for a target speedup. It presses Stop after STOP
 * seconds, at the first answer if that is 0, and never if it is below 0. */

#include <stdio.h>
#include <sys/resource.h>

#include "base/platform/pt-platform.h"
#include "io/machine/pt-topology-file.h"
#include "io/pt-import.h"
#include "model/machine/pt-machine.h"
#include "solve/pt-solve.h"
#include "text/pt-file.h"

#define POLL_INTERVAL 200 /* Microseconds. */

typedef struct
{
  const PtGraph *graph;
  PtGoal goal;
  PtCounters *counters;
  GCancellable *cancellable;
  _Atomic gboolean done;
} Run;

static double
get_seconds (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

static gpointer
solve (gpointer data)
{
  Run *run = data;
  PtAnswer *answer = pt_solve (run->graph, &run->goal, run->counters, run->cancellable, NULL);

  run->done = TRUE;
  return answer;
}

static void
watch (Run *run, double stop_after)
{
  double start = get_seconds (), first = -1, stopped = -1, end;
  GThread *thread = g_thread_new ("solve", solve, run);
  g_autoptr (PtAnswer) answer = NULL;
  gint64 first_tk = -1;
  struct rusage usage;

  for (; !run->done; g_usleep (first < 0 || stop_after >= 0 ? POLL_INTERVAL : 25 * POLL_INTERVAL))
    {
      g_autoptr (PtPartition) best =
          first < 0 ? pt_counters_dup_best (run->counters, &first_tk) : NULL;

      if (best != NULL)
        first = get_seconds () - start;
      if (stopped < 0 &&
          (stop_after == 0 ? first >= 0 : stop_after > 0 && get_seconds () - start >= stop_after))
        {
          stopped = get_seconds ();
          g_cancellable_cancel (run->cancellable);
        }
    }
  answer = g_thread_join (thread);
  end = get_seconds ();
  g_assert (answer != NULL);

  getrusage (RUSAGE_SELF, &usage);
  printf ("\"edges\": %u, \"first_seconds\": %g, \"first_tk\": %" G_GINT64_FORMAT
          ", \"seconds\": %g, \"np\": %u, \"tk\": %" G_GINT64_FORMAT
          ", \"stop_seconds\": %g, \"megabytes\": %g}\n",
          run->graph->n_edges, first, first_tk, end - start, answer->n_groups, answer->tk,
          stopped < 0 ? 0 : end - stopped, (double) usage.ru_maxrss * 1024 / 1e6);
}

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file = argc == 5 || argc == 6 ? g_file_new_for_path (argv[1]) : NULL;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (PtCounters) counters = pt_counters_new ();
  g_autoptr (GFile) hostfile = argc == 6 ? g_file_new_for_path (argv[5]) : NULL;
  g_autoptr (PtTopology) machine =
      hostfile != NULL ? pt_topology_load (hostfile, argv[5], NULL, NULL) : NULL;
  g_autoptr (PtGraph) graph = NULL;
  double start = get_seconds (), np;
  g_autoptr (PtImport) import = NULL;
  GBytes *bytes;
  Run run = { .counters = counters, .cancellable = cancellable };

  pt_platform_return_large_blocks (); /* As partita-cli does. */
  bytes = file != NULL ? pt_file_load (file, NULL, NULL, NULL) : NULL;
  import = bytes != NULL ? pt_import_bytes (bytes, argv[1], NULL, NULL, NULL, NULL) : NULL;
  g_clear_pointer (&bytes, g_bytes_unref);
  if (import == NULL || (hostfile != NULL && machine == NULL))
    {
      g_printerr ("usage: large FILE NP THREADS STOP [HOSTFILE]\n");
      return 2;
    }
  np = g_ascii_strtod (argv[2], NULL);
  graph = pt_graph_new_on_machine (import->graph, machine);
  run.graph = graph;
  run.goal.n_groups = (guint) MAX (np, 0);
  run.goal.speedup = MAX (-np, 0);
  run.goal.n_threads = (guint) g_ascii_strtod (argv[3], NULL);
  printf ("{\"read_seconds\": %g, ", get_seconds () - start);
  watch (&run, g_ascii_strtod (argv[4], NULL));
  return 0;
}
