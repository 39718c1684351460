/* partita-cli: picks the command. */

#include "base/platform/pt-platform.h"
#include "base/pt-i18n.h"
#include "cli/pt-cli-stdout.h"
#include "cli/pt-cli.h"
#include "pt-config.h"

/* Each is defined in pt-cli-NAME.c. */
extern const PtCliCommand pt_command_solve;
extern const PtCliCommand pt_command_curve;
extern const PtCliCommand pt_command_broadcast;
extern const PtCliCommand pt_command_compare;
extern const PtCliCommand pt_command_convert;
extern const PtCliCommand pt_command_distribute;
extern const PtCliCommand pt_command_evaluate;
extern const PtCliCommand pt_command_experiment;
extern const PtCliCommand pt_command_generate;
extern const PtCliCommand pt_command_homework;
extern const PtCliCommand pt_command_info;
extern const PtCliCommand pt_command_page;
extern const PtCliCommand pt_command_render;

static const PtCliCommand *const commands[] = {
  &pt_command_solve,      &pt_command_curve,
  &pt_command_evaluate,   &pt_command_distribute,
  &pt_command_info,       &pt_command_convert,
  &pt_command_generate,   &pt_command_render,
  &pt_command_page,       &pt_command_compare,
  &pt_command_experiment, &pt_command_homework,
  &pt_command_broadcast,  NULL,
};

static char *
dup_usage (void)
{
  GString *usage = g_string_new (_ ("Usage: partita-cli COMMAND [OPTION…] [FILE…]"));

  g_string_append (usage, "\n\n");
  for (gsize i = 0; commands[i] != NULL; i++)
    g_string_append_printf (usage, "  %-11s %s\n", commands[i]->name, _ (commands[i]->summary));
  g_string_append_printf (usage, "\n%s\n",
                          _ ("“partita-cli COMMAND --help” lists the options of a command."));
  return g_string_free (usage, FALSE);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) words = pt_platform_dup_arguments (argv);
  const char *word = argc > 1 ? words[1] : "";
  g_autofree char *usage = NULL;

  pt_platform_init ();
  pt_i18n_init ();
  pt_platform_return_large_blocks ();
  pt_cli_stdout_init ();

  for (gsize i = 0; commands[i] != NULL; i++)
    if (g_str_equal (word, commands[i]->name))
      return pt_cli_run (commands[i], words + 1);

  if (g_str_equal (word, "--version"))
    {
      g_print ("partita-cli %s\n", PT_VERSION);
      return PT_EXIT_DONE;
    }

  usage = dup_usage ();
  if (g_str_equal (word, "--help") || g_str_equal (word, "-h"))
    {
      g_print ("%s", usage);
      return PT_EXIT_DONE;
    }
  if (argc > 1)
    g_printerr (_ ("There is no command “%s”.\n"), word);
  g_printerr ("%s", usage);
  return PT_EXIT_BAD_INPUT;
}
