#include "cli/pt-cli-goal.h"

#include "base/platform/pt-platform.h"
#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "model/machine/pt-ranks.h"

#define DEFAULT_TIME_LIMIT 10
#define LAST_MOMENT 1e-6
#define REDRAW_INTERVAL (250 * G_TIME_SPAN_MILLISECOND)

PtCliGoal *
pt_cli_goal_new (PtCli *cli)
{
  PtCliGoal *self = g_new0 (PtCliGoal, 1);
  const GOptionEntry entries[] = {
    { "pin", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->pin_flags,
      N_ ("Pin a task to a processor; may be repeated"), N_ ("NAME=PROCESSOR") },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &self->time_limit,
      N_ ("Stop after this long; 0 for never (default: 10, but never for Eq2_1 and Eq3_1)"),
      N_ ("SECONDS") },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &self->threads,
      N_ ("Use this many threads (default: one for each core)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed,
      N_ ("Start the random choices from this seed"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (cli->options, entries, GETTEXT_PACKAGE);
  return self;
}

void
pt_cli_goal_free (PtCliGoal *self)
{
  g_free (self->time_limit);
  g_free (self->threads);
  g_free (self->seed);
  g_strfreev (self->pin_flags);
  g_free (self->pins);
  g_free (self);
}

/* @group is that of @pin, from 0. The last "=" divides, because a name may hold one. */
static gboolean
parse_pin_group (const char *pin, const PtTopology *machine, guint32 *group, GError **error)
{
  const char *equals = strrchr (pin, '=');
  guint64 number;

  if (equals != NULL && machine != NULL)
    {
      if (pt_rank_parse (equals + 1, 1, machine, group, error))
        return TRUE;
      g_prefix_error (error, "--pin %s: ", pin);
      return FALSE;
    }
  if (equals == NULL ||
      !g_ascii_string_to_unsigned (equals + 1, 10, 1, PT_MAX_VERTICES, &number, NULL))
    return pt_cli_refuse (
        error, _ ("--pin takes a task and a processor from 1, such as A=1, not “%s”"), pin);
  *group = (guint32) number - 1;
  return TRUE;
}

static gboolean
read_pin (const char *flag, const PtGraph *graph, guint32 *pins, GError **error)
{
  g_autofree char *text =
      g_utf8_validate (flag, -1, NULL) ? g_strdup (flag) : g_filename_display_name (flag);
  guint32 group = PT_NONE, vertex;

  if (!parse_pin_group (text, graph->machine, &group, error))
    return FALSE;
  *strrchr (text, '=') = '\0';
  vertex = pt_graph_find_vertex (graph, text);
  if (vertex == PT_NONE || (pins[vertex] != PT_NONE && pins[vertex] != group))
    return pt_cli_refuse (error,
                          vertex == PT_NONE ? _ ("--pin: the graph has no task “%s”")
                                            : _ ("--pin: task “%s” is pinned to two processors"),
                          text);
  pins[vertex] = group;
  return TRUE;
}

/* The flags add to the pins of a document, and override them. */
static gboolean
read_pins (PtCliGoal *self, const PtCliInput *input, GError **error)
{
  guint n = input->graph->n_vertices;

  self->goal.pins = input->pins;
  if (self->pin_flags == NULL)
    return TRUE;

  self->goal.pins = self->pins = g_new (guint32, n + 1);
  memset (self->pins, 0xff, n * sizeof (guint32));
  for (guint i = 0; self->pin_flags[i] != NULL; i++)
    if (!read_pin (self->pin_flags[i], input->graph, self->pins, error))
      return FALSE;
  for (guint v = 0; input->pins != NULL && v < n; v++)
    if (self->pins[v] == PT_NONE)
      self->pins[v] = input->pins[v];
  return TRUE;
}

gboolean
pt_cli_goal_read (PtCliGoal *self, const PtCliInput *input, GError **error)
{
  PtGoal *goal = &self->goal;
  guint64 n_threads = 0;

  goal->time_limit = goal->method == PT_METHOD_AUTOMATIC ? DEFAULT_TIME_LIMIT : 0;
  if (!pt_cli_parse_number ("--time-limit", self->time_limit, 0, 1e9, &goal->time_limit, error) ||
      !pt_cli_parse_count ("--threads", self->threads, 1, 1024, &n_threads, error) ||
      !pt_cli_parse_count ("--seed", self->seed, 0, G_MAXUINT64, &goal->seed, error))
    return FALSE;
  goal->n_threads = (guint) n_threads;
  self->start = g_get_monotonic_time ();
  return read_pins (self, input, error);
}

gboolean
pt_cli_goal_has_time_limit (const PtCliGoal *self)
{
  return self->time_limit != NULL;
}

void
pt_cli_goal_start_searching (PtCliGoal *self)
{
  if (!pt_cli_goal_has_time_limit (self))
    self->start = g_get_monotonic_time ();
}

double
pt_cli_goal_get_time_left (const PtCliGoal *self)
{
  double spent = (double) (g_get_monotonic_time () - self->start) / G_USEC_PER_SEC;

  return self->goal.time_limit > 0 ? MAX (self->goal.time_limit - spent, LAST_MOMENT) : 0;
}

double
pt_cli_goal_get_search_time (const PtCliGoal *self)
{
  return MAX (pt_cli_goal_get_time_left (self), self->goal.time_limit / 4);
}

gboolean
pt_cli_parse_distribution (const char *word, PtDistribution *distribution, GError **error)
{
  g_autofree char *shown = g_utf8_make_valid (word, -1);

  if (pt_distribution_from_string (word, distribution))
    return TRUE;
  return pt_cli_refuse (error, _ ("A distribution is strips, blocks or cyclic, not “%s”."), shown);
}

gboolean
pt_cli_choose_groups (const char *parts, const PtCliInput *input, guint *n_groups, GError **error)
{
  guint n = input->graph->n_vertices;
  guint asked = input->document != NULL ? input->document->target_groups : 0;
  guint n_ranks = input->graph->machine != NULL ? input->graph->machine->n_ranks : G_MAXUINT;
  guint64 count = MIN (asked > 0 ? asked : PT_USUAL_GROUPS, CLAMP (n, 1, n_ranks));

  if (!pt_cli_parse_count ("--parts", parts, 1, PT_MAX_VERTICES, &count, error))
    return FALSE;
  *n_groups = (guint) count;
  if (count <= MIN (n, n_ranks))
    return TRUE;
  if (count > n_ranks)
    pt_refuse (
        error,
        ngettext ("The machine has only %u rank.", "The machine has only %u ranks.", n_ranks),
        n_ranks);
  else
    pt_refuse (error,
               ngettext ("The graph has %u task, and each processor needs one of its own.",
                         "The graph has %u tasks, and each processor needs one of its own.", n),
               n);
  return FALSE;
}

struct _PtCliProgress
{
  PtCliProgressFunc describe;
  gpointer data;
  GAsyncQueue *end; /* Anything pushed here ends the thread. */
  GThread *thread;
};

/* Wrapping is turned off while the line is written, or a long one would scroll at each redraw. */
static gpointer
draw_progress (gpointer data)
{
  PtCliProgress *self = data;
  gint64 start = g_get_monotonic_time ();
  gboolean drawn = FALSE;

  for (; g_async_queue_timeout_pop (self->end, REDRAW_INTERVAL) == NULL; drawn = TRUE)
    {
      g_autofree char *text = self->describe (self->data);
      gint64 seconds = (g_get_monotonic_time () - start) / G_USEC_PER_SEC;

      g_printerr ("\r\033[?7l%d:%02d  %s\033[K\033[?7h", (int) (seconds / 60), (int) (seconds % 60),
                  text);
    }
  if (drawn)
    g_printerr ("\r\033[K");
  return NULL;
}

PtCliProgress *
pt_cli_progress_new (PtCliProgressFunc describe, gpointer data)
{
  PtCliProgress *self = g_new (PtCliProgress, 1);

  *self = (PtCliProgress){ describe, data, g_async_queue_new () };
  if (pt_platform_is_terminal (stderr) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0)
    self->thread = g_thread_new ("progress", draw_progress, self);
  return self;
}

void
pt_cli_progress_free (PtCliProgress *self)
{
  g_async_queue_push (self->end, self);
  if (self->thread != NULL)
    g_thread_join (self->thread);
  g_async_queue_unref (self->end);
  g_free (self);
}
