/* partita-cli evaluate: what a partition from elsewhere costs. */

#include "base/pt-i18n.h"
#include "cli/pt-cli-input.h"
#include "cli/pt-cli-score.h"

static PtExit
run (PtCli *cli, GError **error)
{
  g_autoptr (PtCliInput) input = pt_cli_input_new (cli);
  g_autoptr (PtPartition) partition = NULL;
  const PtGraph *graph;

  input->allow_exercise = TRUE;
  if (!pt_cli_parse (cli, NULL, 1, 2, error) ||
      !pt_cli_input_read (input, cli, cli->words[0], error))
    return PT_EXIT_BAD_INPUT;
  graph = input->graph;
  if (cli->words[1] != NULL)
    partition = pt_cli_input_load_partition (input, cli, cli->words[1], error);
  else if (input->partition != NULL)
    partition = pt_partition_ref (input->partition);
  else
    pt_cli_refuse (error, _ ("The graph comes with no partition, so name a file that holds one."));
  if (partition == NULL)
    return PT_EXIT_BAD_INPUT;

  pt_cli_print_score (cli, graph, partition);
  return PT_EXIT_DONE;
}

const PtCliCommand pt_command_evaluate = {
  .name = "evaluate",
  .operands = N_ ("FILE [PARTITION_FILE]"),
  .summary = N_ ("Score a partition that another program made"),
  .example = "tasks.graph tasks.graph.part.2",
  .run = run,
};
