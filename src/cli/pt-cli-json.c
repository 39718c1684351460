#include "cli/pt-cli-json.h"

#include "cli/pt-cli-stdout.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-tables.h"

PtJsonWriter *
pt_cli_json_new (void)
{
  PtJsonWriter *json = pt_json_writer_new ();

  pt_json_begin_object (json, NULL, PT_JSON_COMPACT);
  return json;
}

void
pt_cli_json_print (PtJsonWriter *json)
{
  g_autoptr (GBytes) text = NULL;

  pt_json_end (json);
  text = pt_json_writer_finish (json);
  pt_cli_stdout_write (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}

void
pt_json_add_partition (PtJsonWriter *json, const PtGraph *graph, const PtPartition *partition)
{
  g_autoptr (PtReport) report = pt_report_new ((PtReportColumn[]){ { 0 } });

  pt_report_add_partition_columns (report, graph, NULL);
  pt_report_add_partition (report, graph, partition);
  pt_report_write_json_row (report, 0, json);
}

void
pt_json_add_critical_path (PtJsonWriter *json, const PtCriticalPath *path, const PtGraph *graph)
{
  PtText scratch;

  if (path == NULL)
    return;
  pt_json_begin_object (json, "critical_path", PT_JSON_COMPACT);
  pt_json_add_double (json, "length", pt_ticks_to_time (graph, path->ticks));
  pt_json_add_double (json, "speedup_limit",
                      path->ticks > 0 ? (double) graph->serial_ticks / (double) path->ticks : 1);
  pt_json_begin_array (json, "names", PT_JSON_COMPACT);
  for (guint i = 0; i < path->n_vertices; i++)
    pt_json_add_string (json, NULL, pt_graph_get_name (graph, path->vertices[i], &scratch));
  pt_json_end (json);
  pt_json_end (json);
}
