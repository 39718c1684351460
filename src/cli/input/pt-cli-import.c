#include "cli/input/pt-cli-import.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "text/workbook/pt-workbook.h"

gboolean
pt_cli_choose (const char *option,
               const char *word,
               const char *choices,
               int *index,
               GError **error)
{
  g_auto (GStrv) words = g_strsplit (choices, ", ", -1);
  g_autofree char *shown = NULL;

  for (int i = 0; word != NULL && words[i] != NULL; i++)
    if (g_ascii_strcasecmp (word, words[i]) == 0)
      *index = i;
  if (word == NULL || *index >= 0)
    return TRUE;
  shown = g_utf8_make_valid (word, -1);
  return pt_cli_refuse (error, _ ("%s takes one of %s, not “%s”"), option, choices, shown);
}

static gboolean
check_columns (const char *list, GError **error)
{
  g_auto (GStrv) ids = g_strsplit (list != NULL ? list : "", ",", -1);

  for (GStrv id = ids; *id != NULL; id++)
    {
      int index = -1;

      if (**id != '\0' &&
          !pt_cli_choose ("--columns", *id, "source, target, weight, name, time, " PT_COLUMN_IGNORE,
                          &index, error))
        return FALSE;
    }
  return TRUE;
}

/* @options borrows from @self. */
static gboolean
parse_flags (PtCliInput *self, PtImportOptions *options, GError **error)
{
  static const char separators[] = ",;\t| ";
  g_autofree char *ids = pt_format_dup_ids (FALSE);
  const char *word = self->flags.separator;
  int format = -1, separator = -1, symmetrize = -1, header = -1;

  if (word != NULL && strlen (word) == 1 && strchr (separators, *word) != NULL)
    separator = (int) (strchr (separators, *word) - separators);
  if (!pt_cli_choose ("--input-format", self->flags.format, ids, &format, error) ||
      !pt_cli_choose ("--separator", word, "comma, semicolon, tab, bar, space", &separator,
                      error) ||
      !pt_cli_choose ("--header", self->flags.header, "yes, no", &header, error) ||
      !check_columns (self->flags.columns, error) ||
      !pt_cli_choose ("--symmetrize", self->flags.symmetrize, "sum, mean, max", &symmetrize, error))
    return FALSE;

  *options = (PtImportOptions){
    .format = PT_FORMAT_AUTO + 1 + format,
    .choice = self->flags.choice,
    .encoding = self->flags.encoding,
    .separator = separator >= 0 ? separators[separator] : '\0',
    .vertex_weight = self->flags.vertex_weight ? self->flags.vertex_weight : self->flags.weight,
    .edge_weight = self->flags.edge_weight ? self->flags.edge_weight : self->flags.weight,
    .symmetrize = PT_SYMMETRIZE_SUM + symmetrize,
    .use_values = self->flags.use_values,
    .corrections = { PT_HEADER_YES + header, self->flags.columns },
    .row_entries = self->flags.row_entries,
    .directed = self->flags.directed,
    .n_ranks = self->machine != NULL ? self->machine->n_ranks : 0,
  };
  return TRUE;
}

/* Returns: (nullable): a sentence on the flag that may get past @failure. */
static const char *
find_advice (PtCli *cli, GBytes *bytes, const PtImportOptions *options, const GError *failure)
{
  g_auto (GStrv) choices = NULL;

  if (g_error_matches (failure, PT_ERROR, PT_ERROR_ASYMMETRIC))
    return _ ("To combine such cells, add --symmetrize with sum, mean or max.");
  if (failure->domain != PT_ERROR || failure->code == PT_ERROR_TOO_LARGE || options->choice != NULL)
    return NULL;
  choices = pt_import_dup_choices (bytes, cli->interrupt);
  if (g_strv_length (choices) < 2)
    return NULL;
  return pt_workbook_detect (bytes) ? _ ("To choose, add --sheet with a name.")
                                    : _ ("To choose, add --matrix with a name.");
}

gboolean
pt_cli_input_import (PtCliInput *self, PtCli *cli, GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (PtImport) import = NULL;
  g_autoptr (GError) failure = NULL;
  PtImportOptions options;
  const char *advice;

  if (!parse_flags (self, &options, error))
    return FALSE;
  import = pt_import_bytes (bytes, name, &options, NULL, cli->interrupt, &failure);
  if (failure != NULL && (advice = find_advice (cli, bytes, &options, failure)) != NULL)
    g_set_error (error, failure->domain, failure->code, "%s\n%s", failure->message, advice);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  if (import == NULL)
    return FALSE;

  self->graph = pt_graph_new_on_machine (import->graph, self->machine);
  self->positions = g_steal_pointer (&import->positions);
  self->partition = g_steal_pointer (&import->partition);
  self->notices = g_steal_pointer (&import->notices);
  self->timed_notices = g_steal_pointer (&import->timed_notices);
  self->dependencies = g_steal_pointer (&import->dependencies);
  self->format = pt_format_get_id (import->format);
  return TRUE;
}
