#include "cli/pt-cli-output.h"

#include "base/pt-i18n.h"
#include "cli/pt-cli-files.h"
#include "cli/pt-cli-json.h"
#include "document/pt-document-format.h"
#include "io/join/pt-partition-file.h"
#include "io/pt-export.h"
#include "render/pt-style.h"
#include "text/pt-cells.h"
#include "text/pt-compression.h"

gboolean
pt_cli_output_choose (const char *id, const char *path, PtFormat *format, GError **error)
{
  g_autofree char *ids = pt_format_dup_ids (TRUE);
  g_autofree char *choices = g_strconcat ("partita, ", ids, NULL);

  *format = PT_FORMAT_AUTO;
  if (id != NULL ? g_str_equal (id, "partita") : pt_document_format_has_suffix (path))
    return TRUE;

  *format = id != NULL ? pt_format_from_id (id) : pt_format_from_file_name (path);
  if (pt_format_can_write (*format) && *pt_find_packed_suffix (path) == '\0')
    return TRUE;
  if (pt_format_can_write (*format))
    pt_cli_refuse (error, _ ("To pack the output, write it to “-” and pipe it through gzip."));
  else
    pt_cli_refuse (
        error,
        _ ("Name the output .partita, .csv, .edges, .graph, .dot or .graphml, or give --to "
           "with one of %s."),
        choices);
  return FALSE;
}

static gboolean
write_document (PtCli *cli, const PtContents *contents, const char *path, GError **error)
{
  g_autoptr (GFile) file = pt_cli_file_new (path);
  g_autoptr (GBytes) bytes = NULL;

  if (!g_str_equal (path, "-"))
    return pt_cli_check_output (cli, path, error) && pt_contents_save (contents, file, NULL, error);
  bytes = pt_contents_write (contents);
  return pt_cli_save (cli, path, bytes, error);
}

GStrv
pt_cli_output_write (PtCli *cli,
                     const PtContents *contents,
                     const PtPartition *partition,
                     const char *path,
                     PtFormat format,
                     GError **error)
{
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (contents);
  PtExport content = { graph, pt_contents_get_points (contents), partition, pt_group_rgb,
                       contents->critical_path != NULL };
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = NULL;
  GStrv losses;

  if (format == PT_FORMAT_AUTO)
    return write_document (cli, contents, path, error) ? g_new0 (char *, 1) : NULL;

  bytes = pt_cells_add_bom (pt_export_write (&content, format, error),
                            cli->bom && pt_format_has_separator (format));
  if (bytes == NULL || !pt_cli_save (cli, path, bytes, error))
    return NULL;
  losses = pt_export_list_losses (&content, format);
  for (guint i = 0; losses[i] != NULL; i++)
    g_printerr ("%s: %s\n", name, losses[i]);
  return losses;
}

void
pt_cli_print_table (const PtReport *report)
{
  g_autofree char *text = pt_report_dup_text (report);

  g_print ("%s", text);
}

gboolean
pt_cli_print_report (PtCli *cli, const PtReport *report, const char *output, GError **error)
{
  g_autoptr (GBytes) csv = pt_cells_add_bom (pt_report_write_csv (report), cli->bom);
  gboolean csv_only = g_strcmp0 (output, "-") == 0;

  if (!csv_only && cli->json)
    {
      g_autoptr (PtJsonWriter) json = pt_cli_json_new ();

      pt_report_write_json (report, json, "rows");
      pt_cli_json_print (json);
    }
  else if (!csv_only)
    pt_cli_print_table (report);
  return output == NULL || pt_cli_save (cli, output, csv, error);
}

static gboolean
save_document (PtCli *cli,
               const char *path,
               const PtCliInput *input,
               const PtGoal *goal,
               const PtPartition *partition,
               GError **error)
{
  g_autoptr (PtContents) contents = pt_cli_input_dup_contents (input);
  g_auto (GStrv) losses = NULL;

  pt_contents_set_partition (contents, partition);
  pt_contents_set_pins (contents, goal->pins);
  contents->target_groups = goal->n_groups;
  if (goal->n_groups == 0)
    contents->target = goal->speedup;
  losses = pt_cli_output_write (cli, contents, NULL, path, PT_FORMAT_AUTO, error);
  return losses != NULL;
}

gboolean
pt_cli_save_partition (PtCli *cli,
                       const char *path,
                       const PtCliInput *input,
                       const PtGoal *goal,
                       const PtPartition *partition,
                       GError **error)
{
  PtPartitionFormat format = pt_partition_format_from_file_name (path);
  g_autoptr (GBytes) bytes = NULL;

  if (pt_document_format_has_suffix (path))
    return save_document (cli, path, input, goal, partition, error);
  bytes = pt_cells_add_bom (pt_partition_file_write (input->graph, partition, format),
                            cli->bom && format == PT_PARTITION_FORMAT_CSV);
  return pt_cli_save (cli, path, bytes, error);
}

gboolean
pt_cli_check_rankfile (const PtCliInput *input, GError **error)
{
  return input->graph->machine != NULL ||
         pt_cli_refuse (error, _ ("A rankfile names hosts, so it needs --machine."));
}

gboolean
pt_cli_check_partition_output (PtCli *cli,
                               const PtCliInput *input,
                               const char *path,
                               GError **error)
{
  if (path != NULL && pt_partition_format_from_file_name (path) == PT_PARTITION_FORMAT_RANKFILE &&
      !pt_cli_check_rankfile (input, error))
    return FALSE;
  if (path != NULL && input->document != NULL && pt_document_format_has_suffix (path))
    pt_cli_unprotect (cli, path);
  return pt_cli_check_output (cli, path, error);
}
