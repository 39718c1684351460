/* partita-cli convert: a graph from one format into another. */

#include "cli/pt-cli-input.h"
#include "cli/pt-cli-json.h"
#include "core/pt-i18n.h"
#include "io/pt-export.h"
#include "render/pt-style.h"

static gboolean
choose_format (const char *id, const char *path, PtFormat *format, GError **error)
{
  g_autofree char *ids = pt_format_dup_ids (TRUE);

  *format = id != NULL ? pt_format_from_id (id) : pt_format_from_file_name (path);
  if (pt_format_can_write (*format) && !g_str_has_suffix (path, ".gz"))
    return TRUE;
  if (pt_format_can_write (*format))
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("To pack the output, write it to “-” and pipe it through gzip."));
  else
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("Name the output .csv, .edges, .graph, .dot or .graphml, or give --to with one "
                    "of %s."),
                 ids);
  return FALSE;
}

static gboolean
read_partition (PtCliInput *input, PtCli *cli, const char *path, GError **error)
{
  if (path == NULL)
    return TRUE;
  g_clear_pointer (&input->partition, pt_partition_unref);
  input->partition = pt_cli_load_partition (cli, path, input->graph, error);
  return input->partition != NULL;
}

static void
print_json (PtFormat format, GStrv losses)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  pt_json_add_string (builder, "format", pt_format_get_id (format));
  json_builder_begin_array (json_builder_set_member_name (builder, "losses"));
  for (guint i = 0; losses[i] != NULL; i++)
    json_builder_add_string_value (builder, losses[i]);
  json_builder_end_array (builder);
  pt_json_print (json_builder_end_object (builder));
}

static gboolean
write_graph (const PtCliInput *input, PtCli *cli, PtFormat format, GError **error)
{
  PtExport content = { input->graph, input->positions, input->partition, pt_group_rgb };
  g_autoptr (GBytes) bytes = pt_export_write (&content, format, error);
  g_auto (GStrv) losses = pt_export_list_losses (&content, format);
  g_autofree char *name = g_filename_display_name (cli->words[1]);

  if (bytes == NULL || !pt_cli_save (cli->words[1], bytes, error))
    return FALSE;
  for (guint i = 0; losses[i] != NULL; i++)
    g_printerr ("%s: %s\n", name, losses[i]);
  if (cli->json && !g_str_equal (cli->words[1], "-"))
    print_json (format, losses);
  return TRUE;
}

static PtExit
run (PtCli *cli, GError **error)
{
  g_autoptr (PtCliInput) input = pt_cli_input_new (cli);
  g_autofree char *to = NULL;
  g_autofree char *partition = NULL;
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &to, N_ ("The format to write, if not as OUT’s name says"),
      "matrix|edgelist|metis|dot|graphml" },
    { "partition", 0, 0, G_OPTION_ARG_FILENAME, &partition,
      N_ ("Add the groups in this file, with their colours"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  PtFormat format;

  if (!pt_cli_parse (cli, entries, 2, 2, error) ||
      !choose_format (to, cli->words[1], &format, error) ||
      !pt_cli_input_read (input, cli, cli->words[0], error) ||
      !read_partition (input, cli, partition, error) || !write_graph (input, cli, format, error))
    return PT_EXIT_BAD_INPUT;
  return PT_EXIT_DONE;
}

const PtCommand pt_command_convert = {
  .name = "convert",
  .operands = N_ ("IN OUT"),
  .summary = N_ ("Write a graph in another format"),
  .example = "tasks.csv tasks.graphml",
  .run = run,
};
