#include "workspace/views/pt-view-words.h"

#include "base/pt-i18n.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"
#include "workspace/views/pt-views.h"

char *
pt_describe_cell (PtWorkspace *workspace, PtCell cell)
{
  const PtGraph *graph = pt_document_get_graph (pt_workspace_get_document (workspace));
  PtText weight = pt_number_show (pt_cell_get_weight (cell, graph)), first, second;
  const char *row, *column;

  if (MAX (cell.row, cell.column) >= graph->n_vertices)
    return g_strdup (_ ("Type a time to add a task, or paste cells"));
  row = pt_graph_get_name (graph, cell.row, &first);
  column = pt_graph_get_name (graph, cell.column, &second);
  if (cell.row == cell.column)
    return g_strdup_printf (_ ("Task %s takes %s"), row, weight.text);
  if (pt_cell_get_weight (cell, graph) == 0)
    return g_strdup_printf (_ ("No message between %s and %s"), row, column);
  return g_strdup_printf (_ ("The message between %s and %s takes %s"), row, column, weight.text);
}

static char *
describe_group (PtWorkspace *workspace, const PtTraffic *traffic, guint32 group)
{
  const PtGraph *graph = pt_workspace_get_graph (workspace);
  const PtLoad *load = &pt_workspace_get_loads (workspace)->group[group];
  guint n_neighbours = pt_traffic_count_neighbours (traffic, group);
  g_autofree char *tasks =
      g_strdup_printf (ngettext ("%u task", "%u tasks", load->size), load->size);
  g_autofree char *neighbours =
      g_strdup_printf (ngettext ("%u neighbour", "%u neighbours", n_neighbours), n_neighbours);

  /* Translators: as in "Processor 1: 2 tasks, 1 neighbour, load 14 + 4 = 18". */
  return g_strdup_printf (_ ("Processor %s: %s, %s, load %s + %s = %s"),
                          pt_machine_show_group (graph->machine, group).text, tasks, neighbours,
                          pt_ticks_show (graph, load->compute).text,
                          pt_ticks_show (graph, load->communication).text,
                          pt_ticks_show (graph, pt_load_total (load)).text);
}

char *
pt_describe_block (PtWorkspace *workspace, guint32 group, guint32 other)
{
  const PtTraffic *traffic = pt_views_get_traffic (pt_workspace_get_views (workspace));
  guint32 low = MIN (group, other), high = MAX (group, other);
  const PtGraph *graph = pt_workspace_get_graph (workspace);
  PtText first = pt_machine_show_group (graph->machine, low),
         second = pt_machine_show_group (graph->machine, high);
  PtGroupLink link;

  if (traffic == NULL || high >= pt_workspace_get_loads (workspace)->n_groups)
    return g_strdup (_ ("Working…"));
  if (group == other)
    return describe_group (workspace, traffic, group);

  link = pt_traffic_find_link (traffic, low, high);
  if (link.n_edges == 0)
    return g_strdup_printf (_ ("Processors %s and %s exchange no messages"), first.text,
                            second.text);
  if (graph->machine != NULL)
    link.ticks = pt_machine_time_link (graph, low, high, link.ticks);
  return g_strdup_printf (
      ngettext ("Processors %s and %s both pay %s for %u message",
                "Processors %s and %s both pay %s for %u messages", link.n_edges),
      first.text, second.text, pt_ticks_show (graph, link.ticks).text, link.n_edges);
}

char *
pt_describe_matrix_part (PtWorkspace *workspace, PtMatrixPart part, PtCell cell)
{
  const PtPartition *partition = pt_workspace_get_partition (workspace);
  g_autofree char *entry = NULL, *block = NULL;

  if (part == PT_MATRIX_NOTHING)
    return NULL;
  if (MAX (cell.row, cell.column) >= partition->n_vertices)
    return pt_describe_cell (workspace, cell);

  block = pt_describe_block (workspace, partition->group[cell.row], partition->group[cell.column]);
  if (part != PT_MATRIX_CELL)
    return g_steal_pointer (&block);
  entry = pt_describe_cell (workspace, cell);
  return g_strconcat (g_strdelimit (entry, "\n", ' '), "\n", block, NULL);
}
