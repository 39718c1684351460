/* What the load bars say. */

#include "base/pt-i18n.h"
#include "model/machine/pt-topology-text.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-bars-private.h"
#include "render/pt-levels.h"

/* A screen reader is told of this many bars at once. The arrow keys reach the others. */
#define MAX_DESCRIBED 12

static PtText
show_group (const PtBars *self, guint group)
{
  return pt_machine_show_group (self->graph->machine, group);
}

char *
pt_bars_dup_heading (const PtBars *self, const PtBarsRow *row)
{
  g_autofree char *heading = pt_rank_dup_heading (self->graph->machine, row->group);
  GString *text = g_string_new (heading);

  if (row->n_folded > 0)
    {
      g_string_append (text, " · ");
      g_string_append_printf (text, ngettext ("%u more is idle", "%u more are idle", row->n_folded),
                              row->n_folded);
    }
  return g_string_free (text, FALSE);
}

char *
pt_bars_dup_sum (const PtBars *self, guint group)
{
  const PtLoad *load = &self->loads->group[group];

  return g_strdup_printf ("%s + %s = %s", pt_ticks_show (self->graph, load->compute).text,
                          pt_ticks_show (self->graph, load->communication).text,
                          pt_ticks_show (self->graph, pt_load_total (load)).text);
}

/* Tells where @rank is, and what its messages cost on each level. */
static void
describe_rank (const PtBars *self, GString *text, guint rank)
{
  const PtTopology *machine = self->graph->machine;
  const PtLoad *load = &self->loads->group[rank];
  g_autofree char *host = pt_topology_dup_host (machine, rank);

  g_string_append_c (text, '\n');
  g_string_append_printf (text, _ ("It is on %s, and has speed %s."), host,
                          pt_hundredths_show (machine->speed[rank]).text);
  for (guint level = 0; level < G_N_ELEMENTS (load->at_level); level++)
    if (load->at_level[level] > 0)
      g_string_append_printf (text, "\n%s: %s", pt_level_get_name (level),
                              pt_ticks_show (self->graph, load->at_level[level]).text);
  if (self->can_paint && load->size > 0)
    g_string_append_printf (text, "\n%s",
                            _ ("Drag the bar onto another to move all its tasks there."));
}

static void
describe_group (const PtBars *self, GString *text, guint group)
{
  const PtLoad *load = &self->loads->group[group];

  if (text->len > 0)
    g_string_append_c (text, '\n');
  if (load->size == 0 && self->graph->machine != NULL)
    {
      g_string_append_printf (text, _ ("Processor %s is idle."), show_group (self, group).text);
      return;
    }

  g_string_append_printf (text, _ ("Processor %s: tasks %s + messages %s = %s."),
                          show_group (self, group).text,
                          pt_ticks_show (self->graph, load->compute).text,
                          pt_ticks_show (self->graph, load->communication).text,
                          pt_ticks_show (self->graph, pt_load_total (load)).text);
  if (pt_load_total (load) == self->loads->tk)
    g_string_append_printf (text, " %s", _ ("It finishes last."));
  if (self->limit >= 0 && pt_load_total (load) > self->limit)
    g_string_append_printf (text, " %s", _ ("It is over the limit."));
}

static void
describe_all (const PtBars *self, GString *text)
{
  for (guint i = 0, n_described = 0; i < self->rows->len && n_described < MAX_DESCRIBED; i++)
    {
      const PtBarsRow *row = pt_bars_get_row (self, i);

      if (row->is_heading ||
          (self->graph->machine != NULL && self->loads->group[row->group].size == 0))
        continue;
      describe_group (self, text, row->group);
      n_described++;
    }
}

static void
describe_block_on_machine (const PtBars *self,
                           GString *text,
                           PtChartPart part,
                           guint32 u,
                           guint32 v)
{
  const PtGraph *graph = self->graph;
  guint rank = self->partition->group[u];
  PtText first, second;

  if (part.kind == PT_BARS_VERTEX)
    g_string_printf (
        text, _ ("Task %s takes %s / %s = %s at this speed."), pt_graph_get_name (graph, u, &first),
        pt_ticks_show (graph, graph->vertex_ticks[u]).text,
        pt_hundredths_show (graph->machine->speed[rank]).text,
        pt_ticks_show (graph, pt_machine_time_work (graph, rank, graph->vertex_ticks[u])).text);
  else if (part.kind == PT_BARS_STARTUP)
    g_string_printf (
        text, _ ("%s and %s each pay a start-up of %s, however many messages they share."),
        show_group (self, rank).text, show_group (self, self->partition->group[v]).text,
        pt_ticks_show (graph, graph->startup_ticks[pt_bars_get_level (self, rank, part)]).text);
  else
    {
      g_autofree char *paid = pt_link_dup_sentence (graph->machine, rank, self->partition->group[v],
                                                    graph->arc_weight[part.index]);

      g_string_printf (text, _ ("The message between %s and %s takes %s"),
                       pt_graph_get_name (graph, u, &first), pt_graph_get_name (graph, v, &second),
                       pt_number_show (graph->arc_weight[part.index]).text);
      g_string_append_printf (text, "\n%s", paid);
    }
}

static void
describe_block (const PtBars *self, GString *text, PtChartPart part)
{
  const PtGraph *graph = self->graph;
  PtText first, second;
  guint32 u, v;

  pt_bars_get_ends (self, part, &u, &v);
  if (graph->machine != NULL)
    describe_block_on_machine (self, text, part, u, v);
  else if (v == PT_NONE)
    g_string_printf (text, _ ("Task %s takes %s."), pt_graph_get_name (graph, u, &first),
                     pt_ticks_show (graph, graph->vertex_ticks[u]).text);
  else
    g_string_printf (
        text, _ ("The message between %s and %s takes %s, both here and on processor %u."),
        pt_graph_get_name (graph, u, &first), pt_graph_get_name (graph, v, &second),
        pt_ticks_show (graph, graph->arc_ticks[part.index]).text, self->partition->group[v] + 1);
  describe_group (self, text, self->partition->group[u]);
}

char *
pt_bars_dup_description (gconstpointer data, PtChartPart part)
{
  const PtBars *self = data;
  GString *text = g_string_new (NULL);

  switch (part.kind)
    {
    case PT_BARS_BAR:
      describe_group (self, text, part.index);
      if (self->graph->machine != NULL)
        describe_rank (self, text, part.index);
      break;
    case PT_BARS_SWATCH:
      g_string_printf (text, _ ("Paint tasks onto processor %s"),
                       show_group (self, part.index).text);
      break;
    case PT_BARS_HEADING:
      g_string_free (text, TRUE);
      return pt_bars_dup_heading (self, pt_bars_get_row (self, part.index));
    case PT_BARS_VERTEX:
    case PT_BARS_ARC:
    case PT_BARS_STARTUP:
      describe_block (self, text, part);
      break;
    case PT_BARS_NEW_SLOT:
      g_string_assign (text,
                       _ ("Drag a task here, or click and then paint tasks onto a new processor"));
      break;
    case PT_BARS_LEGEND:
      g_string_assign (
          text, _ ("Each bar is how long one processor is busy: with its own tasks, and with their "
                   "messages to other processors. The longest bar is the finish time Tk."));
      break;
    case PT_BARS_LIMIT:
      g_string_printf (text,
                       self->graph->machine != NULL
                           ? _ ("One processor of speed 1 takes %s. To reach the target speedup, "
                                "every processor must finish within %s.")
                           : _ ("One processor alone takes %s. To reach the target speedup, every "
                                "processor must finish within %s."),
                       pt_ticks_show (self->graph, self->graph->serial_ticks).text,
                       pt_bars_show_limit (self).text);
      break;
    default:
      describe_all (self, text);
    }
  return g_string_free (text, FALSE);
}
