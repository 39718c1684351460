/* partita-cli page: a small graph as a web page to try it on. */

#include "base/pt-i18n.h"
#include "cli/pt-cli-input.h"
#include "cli/pt-cli-json.h"
#include "model/machine/pt-machine.h"
#include "teach/web/pt-web-page.h"
#include "text/pt-file.h"

static gboolean
set_question (PtContents *contents,
              const PtGraph *graph,
              const char *speedup,
              const char *parts,
              GError **error)
{
  guint64 n_groups = speedup != NULL ? 0 : contents->target_groups;

  if (speedup != NULL && parts != NULL)
    return pt_cli_refuse (error, _ ("Give either --speedup or --parts, not both."));
  if ((speedup != NULL || parts != NULL) &&
      (contents->challenge != NULL || contents->variant != NULL))
    return pt_cli_refuse (error, _ ("This document sets its own question."));
  if (!pt_cli_parse_number ("--speedup", speedup, 1, PT_MAX_TARGET, &contents->target, error) ||
      !pt_cli_parse_count ("--parts", parts, 1, pt_machine_get_most_groups (graph), &n_groups,
                           error))
    return FALSE;
  contents->target_groups = (guint) n_groups;
  return TRUE;
}

static PtExit
run (PtCli *cli, GError **error)
{
  g_autofree char *speedup = NULL, *parts = NULL, *name = NULL, *title = NULL;
  const GOptionEntry entries[] = {
    { "speedup", 0, 0, G_OPTION_ARG_STRING, &speedup,
      N_ ("Ask for the fewest processors that reach this speedup"), "S" },
    { "parts", 0, 0, G_OPTION_ARG_STRING, &parts,
      N_ ("Ask for the least finish time on this many processors"), "K" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (PtCliInput) input = pt_cli_input_new (cli);
  g_autoptr (PtContents) contents = NULL;
  g_autoptr (GBytes) page = NULL;

  input->allow_exercise = TRUE;
  if (!pt_cli_parse (cli, entries, 2, 2, error) ||
      !pt_cli_input_read (input, cli, cli->words[0], error))
    return PT_EXIT_BAD_INPUT;

  contents = pt_cli_input_dup_contents (input);
  name = g_filename_display_basename (cli->words[0]);
  title = pt_file_name_dup_stem (name);
  if (!set_question (contents, input->graph, speedup, parts, error) ||
      (page = pt_web_page_write (contents, title, error)) == NULL ||
      !pt_cli_save (cli, cli->words[1], page, error))
    return PT_EXIT_BAD_INPUT;

  if (cli->json && !g_str_equal (cli->words[1], "-"))
    {
      g_autoptr (PtJsonWriter) json = pt_cli_json_new ();

      pt_json_add_int (json, "bytes", (gint64) g_bytes_get_size (page));
      pt_cli_json_print (json);
    }
  return PT_EXIT_DONE;
}

const PtCliCommand pt_command_page = {
  .name = "page",
  .operands = N_ ("FILE OUT.html"),
  .summary = N_ ("Write a web page on which to split a small graph"),
  .example = "tasks.csv tasks.html --speedup 2",
  .run = run,
};
