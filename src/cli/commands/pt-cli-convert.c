/* partita-cli convert: a graph from one format into another. */

#include "base/pt-i18n.h"
#include "cli/pt-cli-input.h"
#include "cli/pt-cli-json.h"
#include "cli/pt-cli-output.h"
#include "io/join/pt-partition-file.h"
#include "io/pt-export.h"
#include "render/pt-style.h"

/* Returns: whether writing @input as @format keeps all that its own file, at @path, holds. */
static gboolean
loses_nothing (PtCli *cli, const PtCliInput *input, const char *path, PtFormat format)
{
  PtExport content = { input->graph, input->positions, input->partition, pt_group_rgb };
  g_autoptr (GBytes) old = NULL, rewritten = NULL;
  g_auto (GStrv) losses = NULL;

  if (format == PT_FORMAT_AUTO)
    return input->document != NULL;
  if (input->join != NULL || !g_str_equal (input->format, pt_format_get_id (format)))
    return FALSE;

  /* These two hold nothing but a graph, so what was not read is in the notices. */
  losses = pt_export_list_losses (&content, format);
  if ((format == PT_FORMAT_MATRIX || format == PT_FORMAT_METIS) && input->notices[0] == NULL)
    return losses[0] == NULL;

  /* The others may hold columns and attributes that were never read. */
  old = pt_cli_load (cli, path, NULL);
  rewritten = pt_export_write (&content, format, NULL);
  return old != NULL && rewritten != NULL && g_bytes_equal (old, rewritten);
}

static gboolean
check_output (PtCli *cli, const PtCliInput *input, PtFormat format, GError **error)
{
  const char *path = cli->words[1];

  if (!pt_cli_check_output (cli, path, NULL) && !g_str_equal (path, "-") &&
      loses_nothing (cli, input, path, format))
    pt_cli_unprotect (cli, path);
  return pt_cli_check_output (cli, path, error);
}

static gboolean
read_partition (PtCliInput *input, PtCli *cli, const char *path, GError **error)
{
  if (path == NULL)
    return TRUE;
  g_clear_pointer (&input->partition, pt_partition_unref);
  input->partition = pt_cli_input_load_partition (input, cli, path, error);
  return input->partition != NULL;
}

static void
print_json (const char *format, GStrv losses)
{
  g_autoptr (PtJsonWriter) json = pt_cli_json_new ();

  pt_json_add_string (json, "format", format);
  pt_json_begin_array (json, "losses", PT_JSON_COMPACT);
  for (guint i = 0; losses[i] != NULL; i++)
    pt_json_add_string (json, NULL, losses[i]);
  pt_json_end (json);
  pt_cli_json_print (json);
}

static gboolean
write_graph (const PtCliInput *input, PtCli *cli, PtFormat format, GError **error)
{
  g_autoptr (PtContents) contents = pt_cli_input_dup_contents (input);
  g_auto (GStrv) losses = NULL;

  /* Only a document needs its positions in pixels. */
  if (format != PT_FORMAT_AUTO)
    pt_contents_set_positions (contents, input->positions);
  losses = pt_cli_output_write (cli, contents, input->partition, cli->words[1], format, error);
  if (losses == NULL)
    return FALSE;
  if (cli->json && !g_str_equal (cli->words[1], "-"))
    print_json (format == PT_FORMAT_AUTO ? "partita" : pt_format_get_id (format), losses);
  return TRUE;
}

static gboolean
convert_graph (PtCliInput *input, PtCli *cli, const char *to, const char *partition, GError **error)
{
  PtFormat format;

  return pt_cli_output_choose (to, cli->words[1], &format, error) &&
         pt_cli_input_read (input, cli, cli->words[0], error) &&
         check_output (cli, input, format, error) &&
         read_partition (input, cli, partition, error) && write_graph (input, cli, format, error);
}

static gboolean
convert_to_rankfile (PtCliInput *input, PtCli *cli, const char *path, GError **error)
{
  g_autoptr (PtPartition) partition = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (pt_cli_input_read (input, cli, cli->words[0], error) && pt_cli_check_rankfile (input, error))
    partition = pt_cli_input_dup_partition (input, cli, path, error);
  if (partition == NULL)
    return FALSE;

  bytes = pt_partition_file_write (input->graph, partition, PT_PARTITION_FORMAT_RANKFILE);
  if (!pt_cli_save (cli, cli->words[1], bytes, error))
    return FALSE;
  if (cli->json && !g_str_equal (cli->words[1], "-"))
    print_json ("rankfile", (char *[]){ NULL });
  return TRUE;
}

static gboolean
asks_for_rankfile (const char *to, const char *path)
{
  return to != NULL ? g_str_equal (to, "rankfile")
                    : pt_partition_format_from_file_name (path) == PT_PARTITION_FORMAT_RANKFILE;
}

static PtExit
run (PtCli *cli, GError **error)
{
  g_autoptr (PtCliInput) input = pt_cli_input_new (cli);
  g_autofree char *to = NULL;
  g_autofree char *partition = NULL;
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &to, N_ ("The format to write, if not as OUT’s name says"),
      PT_CLI_OUTPUT_FORMATS "|rankfile" },
    { "partition", 0, 0, G_OPTION_ARG_FILENAME, &partition,
      N_ ("Add the processors in this file, with their colours"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  pt_cli_offer_bom (cli);
  if (!pt_cli_parse (cli, entries, 2, 2, error) ||
      !(asks_for_rankfile (to, cli->words[1]) ? convert_to_rankfile (input, cli, partition, error)
                                              : convert_graph (input, cli, to, partition, error)))
    return PT_EXIT_BAD_INPUT;
  return PT_EXIT_DONE;
}

const PtCliCommand pt_command_convert = {
  .name = "convert",
  .operands = N_ ("IN OUT"),
  .summary = N_ ("Write a graph in another format"),
  .example = "tasks.csv tasks.graphml",
  .run = run,
};
