/* partita-cli broadcast: plans and times a broadcast, or compares the algorithms. */

#include <math.h>

#include "base/pt-i18n.h"
#include "broadcast/pt-broadcast-report.h"
#include "broadcast/pt-sets.h"
#include "cli/input/pt-cli-machine.h"
#include "cli/pt-cli-json.h"
#include "cli/pt-cli-output.h"
#include "model/machine/pt-topology-examples.h"

/* A readable table stops here; JSON has everything. */
#define MAX_SHOWN_RANKS 64U

typedef struct
{
  PtTopology *topology;
  PtBroadcast algorithm;
  guint root;
  PtCosts costs;
  gboolean compare;
} Request;

static void
clear_request (Request *request)
{
  g_clear_pointer (&request->topology, pt_topology_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, clear_request)

static void
add_numbers (PtJsonWriter *json, const char *key, const guint32 *numbers, guint count)
{
  pt_json_begin_array (json, key, PT_JSON_COMPACT);
  for (guint i = 0; i < count; i++)
    pt_json_add_int (json, NULL, numbers[i]);
  pt_json_end (json);
}

static void
add_colors (PtJsonWriter *json, const PtTopology *topology)
{
  pt_json_begin_array (json, "colors", PT_JSON_COMPACT);
  for (guint level = 0; level < topology->n_levels; level++)
    {
      pt_json_begin_array (json, NULL, PT_JSON_COMPACT);
      for (guint rank = 0; rank < topology->n_ranks; rank++)
        {
          guint32 color = pt_topology_get_color (topology, rank, level);

          if (color == PT_NONE)
            pt_json_add_null (json, NULL);
          else
            pt_json_add_int (json, NULL, color);
        }
      pt_json_end (json);
    }
  pt_json_end (json);
}

static void
add_sets (PtJsonWriter *json, const PtTopology *topology, guint root)
{
  g_autofree guint32 *sets = pt_sets_new (topology, root);

  pt_json_begin_array (json, "sets", PT_JSON_COMPACT);
  for (guint level = 0; level < topology->n_levels; level++)
    {
      pt_json_begin_array (json, NULL, PT_JSON_COMPACT);
      for (guint c = topology->first_cluster[level]; c < topology->first_cluster[level + 1]; c++)
        add_numbers (json, NULL, sets + topology->clusters[c].first_child,
                     topology->clusters[c].n_children);
      pt_json_end (json);
    }
  pt_json_end (json);
}

/* Returns: (transfer full): the output's object, which begins with what was asked. */
static PtJsonWriter *
begin_json (const Request *request)
{
  PtJsonWriter *json = pt_cli_json_new ();

  pt_json_add_int (json, "ranks", request->topology->n_ranks);
  pt_json_add_int (json, "root", request->root);
  pt_json_add_int (json, "bytes", (gint64) request->costs.bytes);
  return json;
}

static void
print_json (const Request *request, const PtSchedule *schedule, const PtReport *totals)
{
  const PtTopology *topology = request->topology;
  g_autoptr (PtJsonWriter) json = begin_json (request);
  PtReport *messages = pt_messages_report_new (schedule, NULL);

  pt_report_write_json_row (totals, 0, json);
  add_colors (json, topology);
  add_sets (json, topology, request->root);
  pt_report_write_json (messages, json, "messages");
  pt_report_unref (messages);

  pt_json_begin_array (json, "arrival_ns", PT_JSON_COMPACT);
  for (guint rank = 0; rank < topology->n_ranks; rank++)
    pt_json_add_int (json, NULL, schedule->arrival[rank]);
  pt_json_end (json);
  pt_cli_json_print (json);
}

static void
print_tables (const PtTopology *topology, guint root)
{
  g_autoptr (PtReport) colors = pt_colors_report_new (topology);
  g_autoptr (PtReport) sets = pt_sets_report_new (topology, root);

  g_print ("\n%s\n", _ ("Colors, by level and process:"));
  pt_cli_print_table (colors);
  g_print ("\n%s\n", _ ("Sets, by stage:"));
  pt_cli_print_table (sets);
}

static void
print_totals (const Request *request, const PtReport *totals)
{
  g_autofree char *size = g_format_size_full (request->costs.bytes, G_FORMAT_SIZE_IEC_UNITS);
  guint n_ranks = request->topology->n_ranks;

  /* Translators: the first is a size, such as "1.0 MiB". */
  g_print (ngettext ("%s from P%u, among %u process\n\n", "%s from P%u, among %u processes\n\n",
                     n_ranks),
           size, request->root, n_ranks);
  pt_cli_print_table (totals);
}

/* Returns: (transfer full): the schedule of @algorithm, whose row it adds to @totals; or NULL. */
static PtSchedule *
plan (const PtCli *cli,
      const Request *request,
      PtBroadcast algorithm,
      PtReport *totals,
      GError **error)
{
  PtSchedule *schedule = pt_schedule_new (request->topology, algorithm, request->root,
                                          &request->costs, cli->interrupt, error);

  if (schedule != NULL)
    pt_algorithms_report_add (totals, algorithm, schedule->completion, schedule->n_on_level,
                              request->topology->n_levels);
  return schedule;
}

static gboolean
show_one (const PtCli *cli, const Request *request, GError **error)
{
  const PtTopology *topology = request->topology;
  g_autoptr (PtReport) totals = pt_algorithms_report_new ();
  g_autoptr (PtSchedule) schedule = plan (cli, request, request->algorithm, totals, error);

  if (schedule == NULL)
    return FALSE;
  if (cli->json)
    {
      print_json (request, schedule, totals);
      return TRUE;
    }

  print_totals (request, totals);
  if (topology->n_ranks > MAX_SHOWN_RANKS)
    g_print ("\n%s\n", _ ("Add --json for the colors, sets and sends."));
  else if (request->algorithm == PT_BROADCAST_MULTILEVEL)
    print_tables (topology, request->root);
  if (topology->n_ranks <= MAX_SHOWN_RANKS && schedule->n_messages > 0)
    {
      g_autoptr (PtReport) messages = pt_messages_report_new (schedule, NULL);

      g_print ("\n");
      pt_cli_print_table (messages);
    }
  return TRUE;
}

static gboolean
show_all (const PtCli *cli, const Request *request, GError **error)
{
  g_autoptr (PtReport) totals = pt_algorithms_report_new ();
  g_autoptr (PtJsonWriter) json = NULL;

  for (PtBroadcast algorithm = 0; algorithm < PT_N_BROADCASTS; algorithm++)
    {
      g_autoptr (PtSchedule) schedule = NULL;

      if (request->topology->n_ranks > pt_broadcast_get_max_ranks (algorithm))
        {
          g_printerr (_ ("“%s” is left out: its limit of processes is %u.\n"),
                      pt_broadcast_to_string (algorithm), pt_broadcast_get_max_ranks (algorithm));
          continue;
        }
      schedule = plan (cli, request, algorithm, totals, error);
      if (schedule == NULL)
        return FALSE;
    }

  if (!cli->json)
    {
      print_totals (request, totals);
      return TRUE;
    }
  json = begin_json (request);
  pt_report_write_json (totals, json, "rows");
  pt_cli_json_print (json);
  return TRUE;
}

static gboolean
parse_link (const char *text, PtCosts *costs, GError **error)
{
  g_auto (GStrv) fields = g_strsplit_set (text, "=,", -1);
  guint64 level = 0;
  double latency = 0;
  double overhead = 0;
  double gap = 0;

  if (g_strv_length (fields) != 4)
    return pt_cli_refuse (
        error, _ ("--link takes a level and three times, like 0=10000000,20000,1000, not “%s”"),
        text);
  if (!pt_cli_parse_count ("--link", fields[0], 0, PT_N_COST_LEVELS - 1, &level, error) ||
      !pt_cli_parse_number ("--link", fields[1], 0, PT_MAX_DELAY, &latency, error) ||
      !pt_cli_parse_number ("--link", fields[2], 0, PT_MAX_DELAY, &overhead, error) ||
      !pt_cli_parse_number ("--link", fields[3], 0, PT_MAX_GAP, &gap, error))
    return FALSE;
  costs->link[level] = (PtLinkCost){ llround (latency), llround (overhead), gap };
  return TRUE;
}

static gboolean
parse_request (PtCli *cli, Request *request, GError **error)
{
  g_autofree char *root = NULL;
  g_autofree char *bytes = NULL;
  g_autofree char *algorithm = NULL;
  g_auto (GStrv) links = NULL;
  guint64 rank = 0;
  const GOptionEntry entries[] = {
    { "root", 0, 0, G_OPTION_ARG_STRING, &root, N_ ("The rank that has the data (default 0)"),
      "R" },
    { "bytes", 0, 0, G_OPTION_ARG_STRING, &bytes, N_ ("The size of the message (default 1048576)"),
      "N" },
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &algorithm,
      N_ ("multilevel (default), flat, binomial, via-p0, greedy (up to 4096 processes) or optimal "
          "(up to 16)"),
      "A" },
    { "compare", 0, 0, G_OPTION_ARG_NONE, &request->compare, N_ ("Show one row for each algorithm"),
      NULL },
    { "link", 0, 0, G_OPTION_ARG_STRING_ARRAY, &links,
      N_ ("Latency, overhead and time for a byte on a level from 0 to 3, in nanoseconds"),
      N_ ("LEVEL=L,o,G") },
    G_OPTION_ENTRY_NULL,
  };

  if (!pt_cli_parse (cli, entries, 0, 1, error) ||
      !pt_cli_parse_count ("--root", root, 0, PT_MAX_RANKS - 1, &rank, error) ||
      !pt_cli_parse_count ("--bytes", bytes, 0, PT_MAX_BYTES, &request->costs.bytes, error) ||
      (algorithm != NULL && !pt_broadcast_from_string (algorithm, &request->algorithm, error)))
    return FALSE;
  for (guint i = 0; links != NULL && links[i] != NULL; i++)
    if (!parse_link (links[i], &request->costs, error))
      return FALSE;

  request->root = (guint) rank;
  request->topology = cli->words[0] != NULL ? pt_cli_load_machine (cli, cli->words[0], error)
                                            : pt_topology_new_paper ();
  return request->topology != NULL;
}

static PtExit
run (PtCli *cli, GError **error)
{
  g_auto (Request) request = { .algorithm = PT_BROADCAST_MULTILEVEL,
                               .costs = pt_costs_get_default () };

  if (!parse_request (cli, &request, error) ||
      !(request.compare ? show_all (cli, &request, error) : show_one (cli, &request, error)))
    return PT_EXIT_BAD_INPUT;
  return PT_EXIT_DONE;
}

const PtCliCommand pt_command_broadcast = {
  .name = "broadcast",
  .operands = N_ ("[TOPOLOGY]"),
  .summary = N_ ("Plan and time a broadcast over a grid; with no file, Wang and Su’s example"),
  .example = "grid.hosts --root 5 --bytes 1024",
  .run = run,
};
