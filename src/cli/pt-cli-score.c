#include "cli/pt-cli-score.h"

#include "base/pt-i18n.h"
#include "cli/pt-cli-json.h"
#include "cli/pt-cli-output.h"
#include "model/analysis/pt-traffic.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-tables.h"

void
pt_json_add_traffic (PtJsonWriter *json, const PtGraph *graph, const PtPartition *partition)
{
  g_autoptr (PtTraffic) traffic = NULL;

  if (partition == NULL)
    {
      pt_json_add_null (json, "cut");
      pt_json_add_null (json, "communication_volume");
      pt_json_add_null (json, "max_neighbours");
      return;
    }
  traffic = pt_traffic_new (graph, partition);
  pt_json_add_double (json, "cut", pt_ticks_to_time (graph, traffic->cut));
  pt_json_add_int (json, "communication_volume", traffic->volume);
  pt_json_add_int (json, "max_neighbours", traffic->max_neighbours);
}

void
pt_cli_print_traffic (const PtGraph *graph, const PtPartition *partition)
{
  g_autoptr (PtTraffic) traffic = pt_traffic_new (graph, partition);

  g_print (_ ("Communication volume %u, most neighbours %u\n"), traffic->volume,
           traffic->max_neighbours);
}

static void
print_json (const PtGraph *graph,
            const PtPartition *partition,
            const PtLoads *loads,
            const PtReport *groups)
{
  g_autoptr (PtJsonWriter) json = pt_cli_json_new ();

  pt_json_add_int (json, "np", loads->n_used);
  pt_json_add_double (json, "tk", pt_ticks_to_time (graph, loads->tk));
  pt_json_add_double (json, "t1", graph->vertex_weight_sum);
  pt_json_add_traffic (json, graph, partition);
  if (loads->tk > 0)
    pt_json_add_double (json, "speedup", (double) graph->serial_ticks / (double) loads->tk);
  else
    pt_json_add_null (json, "speedup");
  pt_json_add_partition (json, graph, partition);
  pt_report_write_json (groups, json, "groups");
  pt_cli_json_print (json);
}

void
pt_cli_print_score (PtCli *cli, const PtGraph *graph, const PtPartition *partition)
{
  g_autoptr (PtLoads) loads = pt_loads_new (graph, partition);
  g_autoptr (PtReport) groups = pt_loads_report_new (graph, partition, TRUE);

  if (cli->json)
    {
      print_json (graph, partition, loads, groups);
      return;
    }
  pt_cli_print_table (groups);
  g_print ("\n");
  pt_cli_print_traffic (graph, partition);
  g_print (_ ("np %u, Tk %s, cut %s, speedup %s×\n"), loads->n_used,
           pt_ticks_show (graph, loads->tk).text, pt_ticks_show (graph, loads->cut).text,
           pt_number_show_speedup (graph->serial_ticks, loads->tk).text);
}
