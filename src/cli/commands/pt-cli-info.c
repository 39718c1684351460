/* partita-cli info: what a file holds, as it was read. */

#include "base/pt-i18n.h"
#include "cli/input/pt-cli-machine.h"
#include "cli/pt-cli-input.h"
#include "cli/pt-cli-json.h"
#include "model/pt-ticks.h"

#define SHOWN_NAMES 12

static void
print_json (const PtCliInput *input)
{
  g_autoptr (PtJsonWriter) json = pt_cli_json_new ();
  const PtGraph *graph = input->graph;
  PtText scratch;

  pt_json_add_string (json, "format", input->format);
  pt_json_add_int (json, "vertices", graph->n_vertices);
  pt_json_add_int (json, "edges", graph->n_edges);
  pt_json_add_double (json, "vertex_weight_sum", graph->vertex_weight_sum);
  pt_json_add_double (json, "edge_weight_sum", graph->edge_weight_sum);
  pt_json_add_boolean (json, "has_positions", input->positions != NULL);
  pt_json_add_partition (json, graph, input->partition);
  pt_json_add_machine (json, graph->machine);
  pt_json_add_critical_path (json, input->critical_path, graph);

  pt_json_begin_array (json, "names", PT_JSON_COMPACT);
  for (guint v = 0; v < graph->n_vertices; v++)
    pt_json_add_string (json, NULL, pt_graph_get_name (graph, v, &scratch));
  pt_json_end (json);

  pt_json_begin_array (json, "notices", PT_JSON_COMPACT);
  for (guint i = 0; input->notices[i] != NULL; i++)
    pt_json_add_string (json, NULL, input->notices[i]);
  pt_json_end (json);
  pt_cli_json_print (json);
}

static void
print_summary (const PtCliInput *input)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const PtGraph *graph = input->graph;
  PtText scratch;

  for (guint v = 0; v < MIN (graph->n_vertices, SHOWN_NAMES); v++)
    g_string_append_printf (names, "%s%s", v > 0 ? ", " : "",
                            pt_graph_get_name (graph, v, &scratch));
  if (graph->n_vertices > SHOWN_NAMES)
    g_string_append (names, ", …");

  g_print (_ ("Format:         %s\n"
              "Tasks:          %u\n"
              "Messages:       %u\n"
              "Total work T1:  %s\n"
              "Message time:   %s\n"
              "Names:          %s\n"),
           input->format, graph->n_vertices, graph->n_edges,
           pt_number_show (graph->vertex_weight_sum).text,
           pt_number_show (graph->edge_weight_sum).text, names->str);
  if (input->critical_path != NULL)
    g_print (_ ("Critical path:  %s\n"),
             pt_ticks_show_bound (graph, input->critical_path->ticks).text);
  if (graph->machine != NULL)
    pt_cli_print_machine (graph->machine);
}

static PtExit
run (PtCli *cli, GError **error)
{
  g_autoptr (PtCliInput) input = pt_cli_input_new (cli);

  input->allow_exercise = TRUE;
  if (!pt_cli_parse (cli, NULL, 1, 1, error) ||
      !pt_cli_input_read (input, cli, cli->words[0], error))
    return PT_EXIT_BAD_INPUT;
  if (cli->json)
    print_json (input);
  else
    print_summary (input);
  return PT_EXIT_DONE;
}

const PtCliCommand pt_command_info = {
  .name = "info",
  .operands = N_ ("FILE"),
  .summary = N_ ("Show what a graph file holds"),
  .example = "tasks.csv",
  .run = run,
};
