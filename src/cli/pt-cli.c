#include "cli/pt-cli.h"

#include <locale.h>

#include "base/platform/pt-platform.h"
#include "base/pt-i18n.h"
#include "base/pt-number.h"
#include "cli/pt-cli-interrupt.h"

static PtExit
run (const PtCliCommand *command, char **argv)
{
  g_autofree char *program = g_strconcat ("partita-cli ", command->name, NULL);
  g_autofree char *example =
      g_strdup_printf ("%s\n  %s %s\n", _ ("Example:"), program, command->example);
  g_autoptr (GOptionContext) options =
      g_option_context_new (command->operands != NULL ? _ (command->operands) : NULL);
  g_autoptr (GCancellable) interrupt = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GHashTable) inputs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  PtCli cli = { options, g_strdupv (argv), .interrupt = interrupt, .inputs = inputs };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &cli.json, N_ ("Print one JSON object"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  PtExit status;

  g_set_prgname (program);
  g_option_context_set_summary (options, _ (command->summary));
  g_option_context_set_description (options, example);
  g_option_context_add_main_entries (options, entries, GETTEXT_PACKAGE);

  status = command->run (&cli, &error);
  pt_cli_release_interrupt (&cli);
  g_strfreev (cli.words);

  if (error != NULL)
    g_printerr ("%s\n", error->message);
  return status;
}

PtExit
pt_cli_run (const PtCliCommand *command, char **argv)
{
  for (char **word = argv + 1; *word != NULL; word++)
    for (gsize i = 0; i < G_N_ELEMENTS (command->verbs) && command->verbs[i] != NULL; i++)
      if (g_str_equal (*word, strchr (command->verbs[i]->name, ' ') + 1))
        {
          g_free (*word);
          memmove (word, word + 1, g_strv_length (word) * sizeof *word);
          return run (command->verbs[i], argv);
        }
  return run (command, argv);
}

void
pt_cli_offer_bom (PtCli *self)
{
  const GOptionEntry entries[] = {
    { "bom", 0, 0, G_OPTION_ARG_NONE, &self->bom,
      N_ ("Begin CSV with a byte order mark, for Excel on Windows"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (self->options, entries, GETTEXT_PACKAGE);
}

/* Drops the command's name, and the "--" that GOption leaves before an operand like "-x". */
static void
keep_operands (GStrv words)
{
  gboolean past_dashes = FALSE;
  guint kept = 0;

  g_free (words[0]);
  for (guint i = 1; words[i] != NULL; i++)
    if (!past_dashes && g_str_equal (words[i], "--"))
      {
        past_dashes = TRUE;
        g_free (words[i]);
      }
    else
      words[kept++] = words[i];
  words[kept] = NULL;
}

gboolean
pt_cli_parse (PtCli *self, const GOptionEntry *entries, guint least, guint most, GError **error)
{
  guint n_operands;

  if (entries != NULL)
    g_option_context_add_main_entries (self->options, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (self->options, &self->words, error))
    return FALSE;

  keep_operands (self->words);
  n_operands = g_strv_length (self->words);
  if (n_operands < least || n_operands > most)
    return pt_cli_refuse (error,
                          n_operands < least ? _ ("An argument is missing. See “%s --help”.")
                                             : _ ("There are too many arguments. See “%s --help”."),
                          g_get_prgname ());

  if (self->json)
    {
      pt_platform_stop_translating ();
      setlocale (LC_NUMERIC, "C"); /* NOLINT(concurrency-mt-unsafe): there is no other thread yet */
    }
  return TRUE;
}

gboolean
pt_cli_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, args));
  va_end (args);
  return FALSE;
}

gboolean
pt_cli_parse_number (const char *option,
                     const char *text,
                     double least,
                     double most,
                     double *value,
                     GError **error)
{
  if (text == NULL ||
      (pt_number_parse (text, -1, TRUE, value) && *value >= least && *value <= most))
    return TRUE;

  return pt_cli_refuse (error, _ ("%s takes a number from %s to %s, not “%s”"), option,
                        pt_number_show (least).text, pt_number_show (most).text, text);
}

gboolean
pt_cli_parse_count (const char *option,
                    const char *text,
                    guint64 least,
                    guint64 most,
                    guint64 *value,
                    GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, value, NULL))
    return TRUE;

  return pt_cli_refuse (error, _ ("%s takes a whole number from %s to %s, not “%s”"), option,
                        pt_number_show ((double) least).text, pt_number_show ((double) most).text,
                        text);
}
