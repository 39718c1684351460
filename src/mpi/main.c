/* partita-bcast: runs a schedule on real MPI with point-to-point calls, checks every rank's bytes
 * against MPI_Bcast, and prints both times.
 *
 * Only rank 0 parses options, reads the file and prints, since the other hosts may not have the
 * file. MPI's default error handler ends the job, so no MPI call here can return a failure. */

#include <math.h>
#include <mpi.h>

#include "base/platform/pt-platform.h"
#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "base/pt-random.h"
#include "broadcast/pt-schedule.h"
#include "io/machine/pt-topology-file.h"
#include "model/machine/pt-topology-examples.h"
#include "pt-config.h"

#define MAX_REPEATS 1000000

typedef enum
{
  STATUS_RUN = -1,
  STATUS_DONE,
  STATUS_WRONG_BYTES,
  STATUS_BAD_INPUT,
} Status;

typedef struct
{
  int rank, n_ranks;
  int n_bytes, n_repeats;
  int first_root, last_root;

  /* On rank 0 only. */
  PtTopology *topology;
  PtBroadcast algorithm;
} Job;

/* A schedule without its times. */
typedef struct
{
  int root;
  int n_messages;
  int (*ends)[2]; /* The sender and the receiver of each. */
} Route;

static gboolean
parse_count (const char *option, const char *text, int least, int most, int *value, GError **error)
{
  gint64 number = *value;

  if (text != NULL && !g_ascii_string_to_signed (text, 10, least, most, &number, NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("%s takes a whole number from %s to %s, not “%s”"), option,
                   pt_number_write (least).text, pt_number_write (most).text, text);
      return FALSE;
    }
  *value = (int) number;
  return TRUE;
}

static gboolean
load_topology (Job *job, const char *path, GError **error)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autofree char *name = path != NULL ? g_filename_display_name (path) : NULL;

  job->topology =
      file != NULL ? pt_topology_load (file, name, NULL, error) : pt_topology_new_paper ();
  if (job->topology == NULL)
    return FALSE;
  if (job->topology->n_ranks == (guint) job->n_ranks)
    return TRUE;

  g_set_error (error, PT_ERROR, PT_ERROR_INVALID,
               _ ("The number of processes is %d, but the topology needs “mpiexec -n %u”"),
               job->n_ranks, job->topology->n_ranks);
  return FALSE;
}

static Status
parse_job (Job *job, char **argv, GError **error)
{
  g_autoptr (GOptionContext) options = g_option_context_new (_ ("[TOPOLOGY]"));
  g_auto (GStrv) words = pt_platform_dup_arguments (argv);
  g_autofree char *root = NULL;
  g_autofree char *bytes = NULL;
  g_autofree char *repeat = NULL;
  g_autofree char *algorithm = NULL;
  gboolean help = FALSE;
  gboolean version = FALSE;
  const GOptionEntry entries[] = {
    { "root", 0, 0, G_OPTION_ARG_STRING, &root,
      N_ ("The rank that has the data (default: each in turn)"), "R" },
    { "bytes", 0, 0, G_OPTION_ARG_STRING, &bytes, N_ ("The size of the message (default 1048576)"),
      "N" },
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &algorithm,
      N_ ("multilevel (default), flat, binomial, via-p0, greedy (up to 4096 processes) or optimal "
          "(up to 16)"),
      "A" },
    { "repeat", 0, 0, G_OPTION_ARG_STRING, &repeat,
      N_ ("Report the fastest of this many runs (default 3)"), "N" },
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Print the version"), NULL },
    { "help", 'h', 0, G_OPTION_ARG_NONE, &help, N_ ("Show this help"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  /* GOption's own --help would exit, and leave the other ranks waiting. */
  g_option_context_set_help_enabled (options, FALSE);
  g_option_context_set_summary (options,
                                _ ("Run a broadcast on MPI and check it against MPI_Bcast"));
  g_option_context_set_description (options, "  mpiexec -n 12 partita-bcast --root 5\n");
  g_option_context_add_main_entries (options, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (options, &words, error))
    return STATUS_BAD_INPUT;
  if (help || version)
    {
      g_autofree char *usage = g_option_context_get_help (options, TRUE, NULL);

      g_print ("%s", help ? usage : "partita-bcast " PT_VERSION "\n");
      return STATUS_DONE;
    }
  if (g_strv_length (words) > 2)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   _ ("There are too many arguments. See “%s --help”."), g_get_prgname ());
      return STATUS_BAD_INPUT;
    }

  if (!load_topology (job, words[1], error) ||
      !parse_count ("--root", root, 0, job->n_ranks - 1, &job->first_root, error) ||
      !parse_count ("--bytes", bytes, 0, G_MAXINT, &job->n_bytes, error) ||
      !parse_count ("--repeat", repeat, 1, MAX_REPEATS, &job->n_repeats, error) ||
      (algorithm != NULL && !pt_broadcast_from_string (algorithm, &job->algorithm, error)))
    return STATUS_BAD_INPUT;
  job->last_root = root != NULL ? job->first_root : job->n_ranks - 1;
  return STATUS_RUN;
}

/* Returns: rank 0's @value. */
static int
share (int value)
{
  MPI_Bcast (&value, 1, MPI_INT, 0, MPI_COMM_WORLD);
  return value;
}

/* Fills in the messages of @route on every rank. Only rank 0 gets an @error. */
static gboolean
share_route (const Job *job, Route *route, GError **error)
{
  g_autoptr (PtSchedule) schedule = NULL;
  PtCosts costs = pt_costs_get_default ();

  costs.bytes = job->n_bytes;
  if (job->rank == 0)
    schedule = pt_schedule_new (job->topology, job->algorithm, route->root, &costs, NULL, error);
  for (guint i = 0; schedule != NULL && i < schedule->n_messages; i++)
    {
      route->ends[i][0] = (int) schedule->messages[i].from;
      route->ends[i][1] = (int) schedule->messages[i].to;
    }

  route->n_messages = share (schedule != NULL ? (int) schedule->n_messages : -1);
  if (route->n_messages > 0)
    MPI_Bcast (route->ends, 2 * route->n_messages, MPI_INT, 0, MPI_COMM_WORLD);
  return route->n_messages >= 0;
}

/* Every rank takes its messages in the one order of the schedule, so blocking calls cannot
 * deadlock: both ends of the first unfinished message have nothing left before it. */
static void
send_by_route (const Job *job, const Route *route, guint8 *data)
{
  for (int i = 0; i < route->n_messages; i++)
    if (route->ends[i][0] == job->rank)
      MPI_Send (data, job->n_bytes, MPI_BYTE, route->ends[i][1], 0, MPI_COMM_WORLD);
    else if (route->ends[i][1] == job->rank)
      MPI_Recv (data, job->n_bytes, MPI_BYTE, route->ends[i][0], 0, MPI_COMM_WORLD,
                MPI_STATUS_IGNORE);
}

static void
send_by_library (const Job *job, const Route *route, guint8 *data)
{
  MPI_Bcast (data, job->n_bytes, MPI_BYTE, route->root, MPI_COMM_WORLD);
}

/* Gives the root the bytes of @seed, and the others their complement, so that any byte that fails
 * to arrive is wrong.
 *
 * Returns: the seconds that the slowest rank spent in @send. */
static double
time_run (const Job *job,
          const Route *route,
          void (*send) (const Job *, const Route *, guint8 *),
          guint64 seed,
          guint8 *data)
{
  PtRandom random = { seed };
  double seconds;
  double slowest;

  for (int i = 0; i < job->n_bytes; i++)
    data[i] = (guint8) (pt_random_next (&random) ^ (job->rank == route->root ? 0 : 0xff));

  MPI_Barrier (MPI_COMM_WORLD);
  seconds = MPI_Wtime ();
  send (job, route, data);
  seconds = MPI_Wtime () - seconds;
  MPI_Allreduce (&seconds, &slowest, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
  return slowest;
}

/* Returns: whether every rank got the same bytes both ways, in every run. */
static gboolean
try_route (const Job *job, const Route *route)
{
  g_autofree guint8 *ours = g_malloc ((gsize) job->n_bytes + 1);
  g_autofree guint8 *theirs = g_malloc ((gsize) job->n_bytes + 1);
  double our_time = G_MAXDOUBLE;
  double their_time = G_MAXDOUBLE;
  int is_right = TRUE;
  int n_right;

  for (int run = 0; run < job->n_repeats; run++)
    {
      guint64 seed = (guint64) route->root * MAX_REPEATS + run;

      our_time = fmin (our_time, time_run (job, route, send_by_route, seed, ours));
      their_time = fmin (their_time, time_run (job, route, send_by_library, seed, theirs));
      is_right &= memcmp (ours, theirs, job->n_bytes) == 0;
    }

  MPI_Allreduce (&is_right, &n_right, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
  if (job->rank == 0)
    /* Translators: "root 5: multilevel 1.2 ms, MPI_Bcast 1.1 ms, same bytes on 12 of 12". */
    g_print (_ ("root %d: %s %s, MPI_Bcast %s, same bytes on %d of %d\n"), route->root,
             pt_broadcast_to_string (job->algorithm), pt_nanoseconds_show (our_time * 1e9).text,
             pt_nanoseconds_show (their_time * 1e9).text, n_right, job->n_ranks);
  return n_right == job->n_ranks;
}

static Status
run_job (Job *job, GError **error)
{
  g_autofree int *ends = g_new (int, 2 * (gsize) job->n_ranks);
  Route route = { .ends = (int (*)[2]) ends };
  Status status = STATUS_DONE;

  job->n_bytes = share (job->n_bytes);
  job->n_repeats = share (job->n_repeats);
  job->last_root = share (job->last_root);
  for (route.root = share (job->first_root); route.root <= job->last_root; route.root++)
    {
      if (!share_route (job, &route, error))
        return STATUS_BAD_INPUT;
      if (!try_route (job, &route))
        status = STATUS_WRONG_BYTES;
    }
  return status;
}

int
main (int argc, char **argv)
{
  Job job = { .n_bytes = 1 << 20, .n_repeats = 3, .algorithm = PT_BROADCAST_MULTILEVEL };
  g_autoptr (GError) error = NULL;
  Status status;

  pt_i18n_init ();
  g_set_prgname ("partita-bcast");
  MPI_Init (&argc, &argv);
  MPI_Comm_rank (MPI_COMM_WORLD, &job.rank);
  MPI_Comm_size (MPI_COMM_WORLD, &job.n_ranks);

  status = share (job.rank == 0 ? parse_job (&job, argv, &error) : STATUS_RUN);
  if (status == STATUS_RUN)
    status = run_job (&job, &error);
  if (error != NULL)
    g_printerr ("%s\n", error->message);

  g_clear_pointer (&job.topology, pt_topology_unref);
  MPI_Finalize ();
  return status;
}
