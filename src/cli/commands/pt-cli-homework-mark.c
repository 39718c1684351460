/* partita-cli homework mark: marks what students hand in. */

#include "base/pt-i18n.h"
#include "cli/pt-cli-files.h"
#include "cli/pt-cli-output.h"
#include "teach/homework/marking/pt-marks-report.h"

/* All that was handed in is an input, but for the marks of an earlier run. */
static gboolean
check_marks_output (PtCli *cli, const char *output, const PtReport *report, GError **error)
{
  g_autofree char *key = g_build_filename (cli->words[0], PT_HOMEWORK_KEY_NAME, NULL);

  if (output == NULL)
    return TRUE;
  pt_cli_protect (cli, cli->words[0], 0);
  pt_cli_protect (cli, key, 0);
  pt_cli_protect (cli, cli->words[1], PT_HOMEWORK_MAX_DEPTH + 1);
  pt_cli_unprotect_table (cli, output, report);
  return pt_cli_check_output (cli, output, error);
}

static gboolean
mark (PtCli *cli, const char *output, GError **error)
{
  g_autoptr (GFile) key = pt_cli_file_new (cli->words[0]);
  g_autoptr (GFile) folder = pt_cli_file_new (cli->words[1]);
  g_autoptr (PtHomework) homework = pt_homework_load (key, cli->interrupt, error);
  g_autoptr (GPtrArray) marks =
      homework != NULL ? pt_homework_mark (homework, folder, cli->interrupt, error) : NULL;
  g_autoptr (PtReport) report = NULL;

  if (marks == NULL)
    return FALSE;
  report = pt_marks_report_new (marks);
  return check_marks_output (cli, output, report, error) &&
         pt_cli_print_report (cli, report, output, error);
}

static PtExit
run (PtCli *cli, GError **error)
{
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output, N_ ("Write the marks as CSV"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  pt_cli_offer_bom (cli);
  return pt_cli_parse (cli, entries, 2, 2, error) && mark (cli, output, error) ? PT_EXIT_DONE
                                                                               : PT_EXIT_BAD_INPUT;
}

const PtCliCommand pt_command_homework_mark = {
  .name = "homework mark",
  .operands = N_ ("KEY FOLDER"),
  .summary = N_ ("Mark the returned files"),
  .example = "week5/key.json returned --output marks.csv",
  .run = run,
};
