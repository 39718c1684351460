/* partita-cli solve */

#include "base/pt-i18n.h"
#include "cli/pt-cli-goal.h"
#include "cli/pt-cli-interrupt.h"
#include "cli/pt-cli-json.h"
#include "cli/pt-cli-output.h"
#include "cli/pt-cli-score.h"
#include "cli/pt-cli-why.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-tables.h"
#include "solve/explain/pt-explain.h"
#include "solve/pt-solve.h"

typedef struct
{
  char *speedup, *parts, *algorithm, *output;
  gboolean why;
} Flags;

static void
clear_flags (Flags *flags)
{
  g_free (flags->speedup);
  g_free (flags->parts);
  g_free (flags->algorithm);
  g_free (flags->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, clear_flags)

static gboolean
read_flags (const Flags *flags, gboolean json, PtGoal *goal, GError **error)
{
  guint64 n_groups = 0;

  if (flags->speedup != NULL && flags->parts != NULL)
    return pt_cli_refuse (error, _ ("Give either --speedup or --parts, not both."));
  if (json && g_strcmp0 (flags->output, "-") == 0)
    return pt_cli_refuse (error, _ ("--json and “--output -” cannot share the standard output."));

  if (flags->why && g_strcmp0 (flags->output, "-") == 0)
    return pt_cli_refuse (error, _ ("--why and “--output -” cannot share the standard output."));

  if (flags->algorithm != NULL &&
      !pt_method_from_string (flags->algorithm, PT_TRAIT_SOLVER, &goal->method))
    return pt_cli_refuse (error, _ ("--algorithm takes auto, eq2_1 or eq3_1."));

  if (!pt_cli_parse_number ("--speedup", flags->speedup, 1, 1e15, &goal->speedup, error) ||
      !pt_cli_parse_count ("--parts", flags->parts, 1, PT_MAX_VERTICES, &n_groups, error))
    return FALSE;
  goal->n_groups = (guint) n_groups;
  return TRUE;
}

static gboolean
choose_target (const PtCliInput *input, PtGoal *goal, GError **error)
{
  if (goal->n_groups == 0 && goal->speedup == 0)
    goal->speedup = input->speedup;
  return goal->n_groups > 0 || goal->speedup > 0 ||
         pt_cli_refuse (error, _ ("Give a target: --speedup S or --parts K."));
}

typedef struct
{
  const PtGraph *graph;
  PtCounters *counters;
} Run;

static char *
describe_run (gpointer data)
{
  const Run *run = data;
  gint64 tk = 0;
  g_autoptr (PtPartition) best = pt_counters_dup_best (run->counters, &tk);
  double examined = (double) run->counters->examined, total = run->counters->total;
  g_autofree char *count =
      total > 0
          ? g_strdup_printf (_ ("examined: %s of at most %s"), pt_number_show_count (examined).text,
                             pt_number_show_count (total).text)
          : g_strdup_printf (_ ("examined: %s"), pt_number_show_count (examined).text);

  if (best == NULL)
    return g_steal_pointer (&count);
  /* Translators: the last %s is “examined: 1234”. */
  return g_strdup_printf (_ ("best so far: np %u, Tk %s; %s"), pt_partition_count_used (best),
                          pt_ticks_show (run->graph, tk).text, count);
}

static PtAnswer *
solve (PtCli *cli, const PtGraph *graph, const PtGoal *goal, GError **error)
{
  g_autoptr (PtCounters) counters = pt_counters_new ();
  Run run = { graph, counters };
  PtCliProgress *progress;
  PtAnswer *answer;

  pt_cli_catch_interrupt (cli);
  progress = pt_cli_progress_new (describe_run, &run);
  answer = pt_solve (graph, goal, counters, cli->interrupt, error);
  pt_cli_progress_free (progress);
  if (answer == NULL)
    g_prefix_error (error, "%s: ", cli->words[0]);
  return answer;
}

/* The solver may have used up the time limit, so the proof gets as much again. */
static PtExplanation *
explain (PtCli *cli,
         const PtGraph *graph,
         const PtGoal *goal,
         const PtAnswer *answer,
         GError **error)
{
  g_autoptr (GCancellable) cancellable = pt_cli_cancel_after (cli, goal->time_limit);
  PtStop stop = { cancellable };
  g_autoptr (PtProof) proof = pt_explain_answer (graph, goal, answer, &stop, error);

  return proof != NULL ? pt_explanation_new (graph, proof) : NULL;
}

static void
add_number (PtJsonWriter *json, const char *key, gboolean known, double value)
{
  if (known)
    pt_json_add_double (json, key, value);
  else
    pt_json_add_null (json, key);
}

static void
print_json (const PtCliInput *input,
            const PtGoal *goal,
            const PtAnswer *answer,
            const PtReport *groups,
            const PtExplanation *why)
{
  g_autoptr (PtJsonWriter) json = pt_cli_json_new ();
  const PtGraph *graph = input->graph;
  double serial = (double) graph->serial_ticks;
  gboolean found = answer->partition != NULL;
  PtText name;

  pt_json_add_string (json, "status", pt_status_to_string (answer->status));
  pt_json_add_string (json, "reason", answer->reason);
  if (found)
    pt_json_add_int (json, "np", answer->n_groups);
  else
    pt_json_add_null (json, "np");
  pt_json_add_int (json, "np_lower_bound", answer->n_groups_bound);
  add_number (json, "tk", found, pt_ticks_to_time (graph, answer->tk));
  add_number (json, "tk_lower_bound", found, pt_ticks_to_time (graph, answer->tk_bound));
  pt_json_add_double (json, "t1", graph->vertex_weight_sum);
  add_number (json, "limit", goal->n_groups == 0,
              graph->vertex_weight_sum / MAX (goal->speedup, 1));
  add_number (json, "speedup", found, serial / (double) MAX (answer->tk, 1));
  add_number (json, "best_speedup", answer->least_tk > 0,
              serial / (double) MAX (answer->least_tk, 1));
  if (answer->blamed_vertex != PT_NONE)
    pt_json_add_string (json, "blamed_vertex",
                        pt_graph_get_name (graph, answer->blamed_vertex, &name));
  pt_json_add_traffic (json, graph, answer->partition);
  pt_json_add_partition (json, graph, answer->partition);
  pt_report_write_json (groups, json, "groups");

  if (answer->prices != NULL)
    {
      pt_json_begin_array (json, "prices", PT_JSON_COMPACT);
      for (guint v = 0; v < graph->n_vertices; v++)
        pt_json_add_int (json, NULL, answer->prices[v]);
      pt_json_end (json);
      pt_json_add_int (json, "price_cap", answer->price_cap);
    }
  pt_json_add_critical_path (json, input->critical_path, graph);
  pt_json_add_boolean (json, "rounded", graph->rounded);
  pt_json_add_int (json, "examined", (gint64) answer->examined);
  pt_json_add_double (json, "seconds", answer->seconds);
  if (why != NULL)
    pt_json_add_why (json, graph, why);
  pt_cli_json_print (json);
}

static void
print_text (const PtCliInput *input,
            const PtGoal *goal,
            const PtAnswer *answer,
            const PtReport *groups)
{
  const PtGraph *graph = input->graph;

  if (answer->partition != NULL)
    g_print (ngettext ("%u processor reaches %s×\n", "%u processors reach %s×\n", answer->n_groups),
             answer->n_groups, pt_number_show_speedup (graph->serial_ticks, answer->tk).text);
  else
    g_print (answer->status == PT_STATUS_UNREACHABLE ? _ ("%s× cannot be reached\n")
                                                     : _ ("No answer for %s×\n"),
             pt_show_all_digits (goal->speedup).text);
  g_print ("%s\n", answer->reason);
  if (input->critical_path != NULL)
    g_print (_ ("In the order of the tasks, the critical path allows at most %s×.\n"),
             pt_number_show_speedup (graph->serial_ticks, input->critical_path->ticks).text);
  g_print ("\n");

  if (answer->partition != NULL)
    {
      pt_cli_print_table (groups);
      g_print ("\n");
      pt_cli_print_traffic (graph, answer->partition);
      g_print ("Tk %s, ", pt_ticks_show (graph, answer->tk).text);
    }
  g_print ("T1 %s, ", pt_ticks_show (graph, graph->serial_ticks).text);
  if (goal->n_groups == 0)
    g_print (_ ("limit %s, "), pt_ticks_show_limit (graph, goal->speedup).text);
  g_print (_ ("examined %s in %s\n"), pt_number_write ((double) answer->examined).text,
           pt_number_show_duration (answer->seconds).text);
}

static PtExit
run_solve (PtCli *cli, GError **error)
{
  g_auto (Flags) flags = { 0 };
  const GOptionEntry entries[] = {
    { "speedup", 0, 0, G_OPTION_ARG_STRING, &flags.speedup,
      N_ ("Find the fewest processors that reach this speedup"), "S" },
    { "parts", 0, 0, G_OPTION_ARG_STRING, &flags.parts,
      N_ ("Find the least finish time Tk on exactly this many processors"), "K" },
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &flags.algorithm,
      N_ ("auto (the default), or a published search: eq2_1 or eq3_1"), N_ ("NAME") },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &flags.output,
      N_ ("Write the partition: in a .partita document, a .csv table, a .rankfile, or else as "
          "METIS does"),
      N_ ("FILE") },
    { "why", 0, 0, G_OPTION_ARG_NONE, &flags.why,
      N_ ("Also give the simplest proof that no answer is better"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (PtCliGoal) options = pt_cli_goal_new (cli);
  g_autoptr (PtCliInput) input = pt_cli_input_new (cli);
  g_autoptr (PtAnswer) answer = NULL;
  g_autoptr (PtReport) groups = NULL;
  g_autoptr (PtExplanation) why = NULL;
  PtGoal *goal = &options->goal;

  pt_cli_offer_bom (cli);
  if (!pt_cli_parse (cli, entries, 1, 1, error) || !read_flags (&flags, cli->json, goal, error) ||
      !pt_cli_input_read (input, cli, cli->words[0], error) ||
      !choose_target (input, goal, error) || !pt_cli_goal_read (options, input, error) ||
      !pt_cli_check_partition_output (cli, input, flags.output, error))
    return PT_EXIT_BAD_INPUT;

  answer = solve (cli, input->graph, goal, error);
  if (answer == NULL)
    return PT_EXIT_BAD_INPUT;
  if (flags.why && (why = explain (cli, input->graph, goal, answer, error)) == NULL)
    return PT_EXIT_BAD_INPUT;
  groups = pt_loads_report_new (input->graph, answer->partition, TRUE);

  /* The answer is printed first, so that a file that cannot be written does not lose it. */
  if (cli->json)
    print_json (input, goal, answer, groups, why);
  else if (answer->partition == NULL || g_strcmp0 (flags.output, "-") != 0)
    print_text (input, goal, answer, groups);
  if (!cli->json && why != NULL)
    pt_cli_print_why (input->graph, why);

  if (answer->partition == NULL)
    return PT_EXIT_NO_PARTITION;
  if (flags.output != NULL &&
      !pt_cli_save_partition (cli, flags.output, input, goal, answer->partition, error))
    return PT_EXIT_BAD_INPUT;
  return PT_EXIT_DONE;
}

const PtCliCommand pt_command_solve = {
  .name = "solve",
  .operands = N_ ("FILE"),
  .summary = N_ ("Find the fewest processors that reach a speedup"),
  .example = "graph.csv --speedup 2",
  .run = run_solve,
};
