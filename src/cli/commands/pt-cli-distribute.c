/* partita-cli distribute: strips, blocks or cyclic, and what they cost. */

#include "base/pt-i18n.h"
#include "cli/pt-cli-goal.h"
#include "cli/pt-cli-output.h"
#include "cli/pt-cli-score.h"

static PtExit
run (PtCli *cli, GError **error)
{
  g_autofree char *parts = NULL, *output = NULL, *account = NULL;
  const GOptionEntry entries[] = {
    { "parts", 0, 0, G_OPTION_ARG_STRING, &parts,
      N_ ("The number of processors (default: the document’s, or 4)"), "K" },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Write the partition: in a .partita document, a .csv table, a .rankfile, or else as "
          "METIS does"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (PtCliInput) input = pt_cli_input_new (cli);
  g_autoptr (PtPartition) partition = NULL;
  PtDistribution distribution;
  PtGoal goal = { 0 };

  pt_cli_offer_bom (cli);
  if (!pt_cli_parse (cli, entries, 2, 2, error) ||
      !pt_cli_parse_distribution (cli->words[1], &distribution, error) ||
      !pt_cli_input_read (input, cli, cli->words[0], error) ||
      !pt_cli_choose_groups (parts, input, &goal.n_groups, error) ||
      !pt_cli_check_partition_output (cli, input, output, error))
    return PT_EXIT_BAD_INPUT;

  goal.pins = input->pins;
  partition = pt_distribute (distribution, input->graph, input->positions, goal.pins, goal.n_groups,
                             &account);
  g_printerr ("%s\n", account);
  if (cli->json || g_strcmp0 (output, "-") != 0)
    pt_cli_print_score (cli, input->graph, partition);
  if (output != NULL && !pt_cli_save_partition (cli, output, input, &goal, partition, error))
    return PT_EXIT_BAD_INPUT;
  return PT_EXIT_DONE;
}

const PtCliCommand pt_command_distribute = {
  .name = "distribute",
  .operands = N_ ("FILE strips|blocks|cyclic"),
  .summary = N_ ("Share a grid out in strips, in blocks or cyclically"),
  .example = "grid.partita blocks --parts 16",
  .run = run,
};
