/* The blocks that make up each load bar. */

#include "model/analysis/pt-traffic.h"
#include "render/charts/pt-bars-private.h"

/* Adds a block at the end of @group, which is the last group so far. */
static void
append_block (PtBars *self, guint group, PtChartPart part, gint64 length)
{
  PtBarsBlock block = { part, 0, length };

  if (self->blocks->len > self->first_block[group])
    {
      const PtBarsBlock *last = &g_array_index (self->blocks, PtBarsBlock, self->blocks->len - 1);

      block.start = last->start + last->length;
    }
  g_array_append_val (self->blocks, block);
}

guint
pt_bars_get_level (const PtBars *self, guint group, PtChartPart part)
{
  guint32 other = self->partition->group[self->graph->neighbour[part.index]];

  return self->graph->machine != NULL
             ? pt_topology_get_link_level (self->graph->machine, group, other)
             : 0;
}

/* @started holds, for each group, one more than the latest that has paid its start-up to it. */
static void
append_arc (PtBars *self, guint group, guint32 arc, guint level, guint32 *started)
{
  const PtGraph *graph = self->graph;
  guint32 other = self->partition->group[graph->neighbour[arc]];
  PtChartPart part = { PT_BARS_ARC, arc };

  if (other == group || pt_bars_get_level (self, group, part) != level)
    return;
  if (graph->machine == NULL)
    {
      append_block (self, group, part, graph->arc_ticks[arc]);
      return;
    }

  if (graph->startup_ticks[level] > 0 && started[other] != group + 1)
    append_block (self, group, (PtChartPart){ PT_BARS_STARTUP, arc }, graph->startup_ticks[level]);
  started[other] = group + 1;
  append_block (self, group, part, pt_machine_time_edges (graph, level, graph->arc_ticks[arc]));
}

static void
append_group (PtBars *self, guint group, const guint32 *vertices, guint32 *started)
{
  const PtGraph *graph = self->graph;
  guint size = self->loads->group[group].size;

  for (guint i = 0; i < size; i++)
    {
      gint64 ticks = graph->vertex_ticks[vertices[i]];

      append_block (self, group, (PtChartPart){ PT_BARS_VERTEX, vertices[i] },
                    graph->machine != NULL ? pt_machine_time_work (graph, group, ticks) : ticks);
    }

  /* The nearest links come first. */
  for (guint level = graph->machine != NULL ? graph->machine->n_levels : 1; level-- > 0;)
    for (guint i = 0; i < size; i++)
      for (guint32 arc = graph->first_arc[vertices[i]]; arc < graph->first_arc[vertices[i] + 1];
           arc++)
        append_arc (self, group, arc, level, started);
}

void
pt_bars_list_blocks (PtBars *self)
{
  guint n_groups = self->partition->n_groups;
  g_autofree guint32 *first = g_new (guint32, n_groups + 1);
  g_autofree guint32 *vertices = pt_partition_sort_vertices (self->partition, first);
  g_autofree guint32 *started = g_new0 (guint32, n_groups);

  self->blocks = g_array_new (FALSE, FALSE, sizeof (PtBarsBlock));
  self->first_block = g_new0 (guint32, self->loads->n_groups + 1);
  for (guint group = 0; group < self->loads->n_groups; group++)
    {
      if (group < n_groups)
        append_group (self, group, vertices + first[group], started);
      self->first_block[group + 1] = self->blocks->len;
    }
}
