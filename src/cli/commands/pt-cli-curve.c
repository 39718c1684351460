/* partita-cli curve */

#include "base/pt-i18n.h"
#include "cli/pt-cli-goal.h"
#include "cli/pt-cli-interrupt.h"
#include "cli/pt-cli-json.h"
#include "cli/pt-cli-output.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-tables.h"
#include "solve/pt-solve.h"

typedef struct
{
  _Atomic guint n_points, n_proven;
} Tally;

static void
count_points (const PtCurve *curve, gpointer data)
{
  Tally *tally = data;
  guint n_proven = 0;

  for (guint i = 0; i < curve->points->len; i++)
    n_proven += pt_curve_point_is_proven (pt_curve_get_point (curve, i));
  tally->n_points = curve->points->len;
  tally->n_proven = n_proven;
}

static char *
describe_tally (gpointer data)
{
  const Tally *tally = data;

  return g_strdup_printf (_ ("points: %u, proven: %u"), (guint) tally->n_points,
                          (guint) tally->n_proven);
}

static void
print_json (const PtGraph *graph, const PtCurve *curve, const PtReport *points)
{
  g_autoptr (PtJsonWriter) json = pt_cli_json_new ();
  double serial = (double) graph->serial_ticks;

  pt_report_write_json (points, json, "points");
  pt_json_add_double (json, "t1", graph->vertex_weight_sum);
  if (curve->least_tk > 0)
    pt_json_add_double (json, "best_speedup", serial / (double) curve->least_tk);
  else
    pt_json_add_null (json, "best_speedup");
  pt_json_add_boolean (json, "best_speedup_proven", curve->least_tk == curve->least_tk_bound);
  pt_json_add_boolean (json, "rounded", graph->rounded);
  pt_json_add_double (json, "seconds", curve->seconds);
  pt_cli_json_print (json);
}

static void
print_text (const PtGraph *graph, const PtCurve *curve, const PtReport *points)
{
  pt_cli_print_table (points);
  if (curve->least_tk > 0)
    g_print (curve->least_tk == curve->least_tk_bound ? _ ("\nThe best possible speedup is %s×.\n")
                                                      : _ ("\nThe best speedup found is %s×.\n"),
             pt_number_show_speedup (graph->serial_ticks, curve->least_tk).text);
  if (graph->rounded)
    {
      g_autofree char *rounding = pt_ticks_describe_rounding (graph);

      g_print ("%s\n", rounding);
    }
}

static PtExit
run_curve (PtCli *cli, GError **error)
{
  g_autofree char *max_parts = NULL;
  const GOptionEntry entries[] = {
    { "max-parts", 0, 0, G_OPTION_ARG_STRING, &max_parts, N_ ("Stop at this many processors"),
      "K" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (PtCliGoal) options = pt_cli_goal_new (cli);
  g_autoptr (PtCliInput) input = pt_cli_input_new (cli);
  g_autoptr (PtCurve) curve = NULL;
  g_autoptr (PtReport) points = NULL;
  PtCliProgress *progress;
  guint64 most_groups = 0;
  Tally tally = { 0 };

  if (!pt_cli_parse (cli, entries, 1, 1, error) ||
      !pt_cli_parse_count ("--max-parts", max_parts, 1, PT_MAX_VERTICES, &most_groups, error) ||
      !pt_cli_input_read (input, cli, cli->words[0], error) ||
      !pt_cli_goal_read (options, input, error))
    return PT_EXIT_BAD_INPUT;
  options->goal.n_groups = (guint) most_groups;
  options->goal.speedup = input->speedup;

  pt_cli_catch_interrupt (cli);
  progress = pt_cli_progress_new (describe_tally, &tally);
  curve =
      pt_solve_curve (input->graph, &options->goal, count_points, &tally, cli->interrupt, error);
  pt_cli_progress_free (progress);
  if (curve == NULL)
    {
      g_prefix_error (error, "%s: ", cli->words[0]);
      return PT_EXIT_BAD_INPUT;
    }

  points = pt_curve_report_new (input->graph, curve);
  (cli->json ? print_json : print_text) (input->graph, curve, points);
  return PT_EXIT_DONE;
}

const PtCliCommand pt_command_curve = {
  .name = "curve",
  .operands = N_ ("FILE"),
  .summary = N_ ("Find the least finish time Tk for each number of processors"),
  .example = "graph.csv --max-parts 8",
  .run = run_curve,
};
