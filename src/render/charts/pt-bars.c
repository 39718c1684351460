/* What the load bars hold. */

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-bars-private.h"

/* A larger graph has no blocks: they would be too thin, and listing them would take a frame. */
#define MAX_BLOCK_EDGES 20000
#define MAX_BLOCK_VERTICES 5000

/* On a machine every rank has a load, so that an idle one is no special case. */
static PtLoads *
copy_loads (const PtGraph *graph, const PtLoads *loads)
{
  guint n_groups = graph->machine != NULL ? graph->machine->n_ranks : loads->n_groups;
  PtLoads *copy = g_malloc0 (sizeof *copy + n_groups * sizeof (PtLoad));

  memcpy (copy, loads, sizeof *copy + loads->n_groups * sizeof (PtLoad));
  copy->n_groups = n_groups;
  return copy;
}

PtBars *
pt_bars_new (const PtGraph *graph, const PtPartition *partition, const PtLoads *loads, gint64 limit)
{
  PtBars *self;

  if (loads == NULL)
    return NULL;
  g_return_val_if_fail (partition == NULL || partition->n_groups <= loads->n_groups, NULL);

  self = g_new (PtBars, 1);
  *self = (PtBars){ .graph = pt_graph_ref (graph),
                    .loads = copy_loads (graph, loads),
                    .limit = limit,
                    .n_columns = 1,
                    .brush = PT_NONE,
                    .rows = g_array_new (FALSE, FALSE, sizeof (PtBarsRow)) };
  pt_bars_keep_rows (self, loads);
  if (partition != NULL && graph->n_vertices <= MAX_BLOCK_VERTICES &&
      graph->n_edges <= MAX_BLOCK_EDGES)
    {
      self->partition = pt_partition_ref (partition);
      pt_bars_list_blocks (self);
    }
  return self;
}

void
pt_bars_free (PtBars *self)
{
  g_clear_pointer (&self->partition, pt_partition_unref);
  g_clear_pointer (&self->blocks, g_array_unref);
  g_free (self->first_block);
  g_array_unref (self->rows);
  pt_graph_unref (self->graph);
  pt_loads_free (self->loads);
  g_free (self);
}

void
pt_bars_get_ends (const PtBars *self, PtChartPart part, guint32 *u, guint32 *v)
{
  *u = part.kind == PT_BARS_VERTEX ? part.index : PT_NONE;
  *v = PT_NONE;
  if (part.kind != PT_BARS_ARC && part.kind != PT_BARS_STARTUP)
    return;

  *v = self->graph->neighbour[part.index];
  for (*u = 0; self->graph->first_arc[*u + 1] <= part.index;)
    (*u)++;
}

PtChartPart
pt_bars_find_block (const PtBars *self, guint32 u, guint32 v)
{
  guint32 arc;

  if (self->partition == NULL || u >= self->graph->n_vertices ||
      (v != PT_NONE && v >= self->graph->n_vertices))
    return PT_NO_PART;
  if (v == PT_NONE)
    return (PtChartPart){ PT_BARS_VERTEX, u };

  arc = pt_graph_find_arc (self->graph, u, v);
  if (arc == PT_NONE || self->partition->group[u] == self->partition->group[v])
    return PT_NO_PART;
  return (PtChartPart){ PT_BARS_ARC, arc };
}

PtChartPart
pt_bars_get_bar (const PtBars *self, PtChartPart part)
{
  guint32 u, v;

  if (part.kind == PT_BARS_BAR || part.kind == PT_BARS_SWATCH)
    return (PtChartPart){ PT_BARS_BAR, part.index };

  pt_bars_get_ends (self, part, &u, &v);
  return u != PT_NONE ? (PtChartPart){ PT_BARS_BAR, self->partition->group[u] } : PT_NO_PART;
}

double
pt_bars_get_limit (const PtBars *self)
{
  return self->limit >= 0 && self->target > 0 ? (double) self->graph->serial_ticks / self->target
                                              : (double) self->limit;
}

PtText
pt_bars_show_limit (const PtBars *self)
{
  return self->target > 0 ? pt_ticks_show_limit (self->graph, self->target)
                          : pt_ticks_show (self->graph, self->limit);
}

static GArray *
list_stops (gconstpointer data)
{
  const PtBars *self = data;
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (PtChartPart));
  PtChartPart slot = { PT_BARS_NEW_SLOT, 0 };

  for (guint row = 0; row < self->rows->len; row++)
    if (!pt_bars_get_row (self, row)->is_heading)
      g_array_append_vals (stops, &(PtChartPart){ PT_BARS_BAR, pt_bars_get_row (self, row)->group },
                           1);
  if (self->has_new_slot)
    g_array_append_val (stops, slot);
  return stops;
}

static const char *
get_cursor (PtChartPart part)
{
  return part.kind == PT_BARS_LEGEND || part.kind == PT_BARS_LIMIT || part.kind == PT_BARS_HEADING
             ? NULL
             : "pointer";
}

const PtChart pt_chart_bars = {
  .title = N_ ("Load bars"),
  .width = 440,
  .min_width = 160,
  .has_rows = TRUE,
  .get_height = pt_bars_get_height,
  .draw = pt_bars_draw,
  .draw_highlight = pt_bars_draw_highlight,
  .hit = pt_bars_hit,
  .locate = pt_bars_locate,
  .list_stops = list_stops,
  .get_cursor = get_cursor,
  .dup_description = pt_bars_dup_description,
  .dup_tooltip = pt_bars_dup_description,
};
