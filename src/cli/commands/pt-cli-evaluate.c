/* partita-cli evaluate: what a partition from elsewhere costs. */

#include "base/pt-i18n.h"
#include "cli/pt-cli-input.h"
#include "cli/pt-cli-score.h"

static PtExit
run (PtCli *cli, GError **error)
{
  g_autoptr (PtCliInput) input = pt_cli_input_new (cli);
  g_autoptr (PtPartition) partition = NULL;

  input->allow_exercise = TRUE;
  if (!pt_cli_parse (cli, NULL, 1, 2, error) ||
      !pt_cli_input_read (input, cli, cli->words[0], error))
    return PT_EXIT_BAD_INPUT;
  partition = pt_cli_input_dup_partition (input, cli, cli->words[1], error);
  if (partition == NULL)
    return PT_EXIT_BAD_INPUT;

  pt_cli_print_score (cli, input->graph, partition);
  return PT_EXIT_DONE;
}

const PtCliCommand pt_command_evaluate = {
  .name = "evaluate",
  .operands = N_ ("FILE [PARTITION_FILE]"),
  .summary = N_ ("Score a partition that another program made"),
  .example = "tasks.graph tasks.graph.part.2",
  .run = run,
};
