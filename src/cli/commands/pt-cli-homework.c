/* partita-cli homework: its verbs. */

#include "base/pt-i18n.h"
#include "cli/pt-cli.h"

extern const PtCliCommand pt_command_homework_create;
extern const PtCliCommand pt_command_homework_mark;
extern const PtCliCommand pt_command_homework_record;
extern const PtCliCommand pt_command_homework_results;

/* This runs only if there is no verb. */
static PtExit
run (PtCli *cli, GError **error)
{
  g_option_context_set_ignore_unknown_options (cli->options, TRUE);
  if (pt_cli_parse (cli, NULL, 0, G_MAXUINT, error))
    pt_cli_refuse (
        error,
        _ ("Use “create”, “mark”, “record” or “results”. With --help, each lists its options."));
  return PT_EXIT_BAD_INPUT;
}

const PtCliCommand pt_command_homework = {
  .name = "homework",
  .operands = N_ ("create CLASS_LIST FOLDER | mark KEY RETURNED | record KEY [STUDENT] | results "
                  "KEY [RETURNED]"),
  .summary = N_ ("Set each student an exercise, or mark the returned files"),
  .example = "create class.txt week5 --size 9 --seed 5\n"
             "  partita-cli homework mark week5/key.json returned --output marks.csv\n"
             "  partita-cli homework create --help\n"
             "  partita-cli homework mark --help\n"
             "  partita-cli homework record --help\n"
             "  partita-cli homework results --help",
  .run = run,
  .verbs = { &pt_command_homework_create, &pt_command_homework_mark, &pt_command_homework_record,
             &pt_command_homework_results },
};
