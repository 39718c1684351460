#include "teach/homework/pt-sheet-words.h"

#include "base/pt-i18n.h"
#include "document/challenge/pt-challenge.h"
#include "model/machine/pt-topology-text.h"
#include "model/pt-graph-builder.h"
#include "model/pt-ticks.h"
#include "render/pt-levels.h"

#define MAX_NAME_LENGTH 80 /* In characters. */
#define MAX_LABEL_WIDTH 3  /* In narrow characters. */

static gboolean
is_label (const char *name)
{
  guint width = 0;

  for (const char *at = name; *at != '\0' && width <= MAX_LABEL_WIDTH; at = g_utf8_next_char (at))
    width += g_unichar_isalnum (g_utf8_get_char (at)) ? 1 + g_unichar_iswide (g_utf8_get_char (at))
                                                      : MAX_LABEL_WIDTH + 1;
  return width > 0 && width <= MAX_LABEL_WIDTH;
}

PtGraph *
pt_sheet_dup_graph (const PtGraph *graph)
{
  g_autoptr (PtGraphBuilder) builder = pt_graph_builder_new ();
  gboolean has_labels = TRUE, has_numbers = TRUE;

  for (guint v = 0; graph->names != NULL && v < graph->n_vertices; v++)
    {
      const char *name = graph->names[v];

      has_labels &= is_label (name) && pt_graph_find_vertex (graph, name) == v;
      has_numbers &= name[strspn (name, "0123456789")] == '\0';
    }
  if (has_labels || has_numbers)
    return pt_graph_ref (graph);
  for (guint u = 0; u < graph->n_vertices; u++)
    {
      pt_graph_builder_add_vertex (builder, NULL, graph->vertex_weight[u]);
      for (guint32 arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
        if (u < graph->neighbour[arc])
          pt_graph_builder_add_edge (builder, u, graph->neighbour[arc], graph->arc_weight[arc]);
    }
  return pt_graph_builder_end (builder);
}

char *
pt_sheet_dup_rules (const PtContents *handout)
{
  if (pt_challenge_get_kind (handout->challenge) == PT_CHALLENGE_SWAP)
    return g_strdup (
        _ ("Circles are tasks, lines are messages, and each number is a time. The cut is "
           "the time of all messages between the two processors."));
  if (handout->machine != NULL)
    return g_strdup (_ (
        "Circles are tasks, lines are messages, and each number is a time. The load of processor "
        "i is Qi, the time of its tasks divided by its speed, plus Ri: for each other processor "
        "that it has messages with, their time × the factor of the link, and its start-up once. "
        "The largest load is the finish time Tk."));
  return g_strdup (
      _ ("Circles are tasks, lines are messages, and each number is a time. The load of processor "
         "i is Qi, the time of its tasks, plus Ri, the time of their messages with tasks on other "
         "processors. The largest load is the finish time Tk."));
}

static void
append_hosts (GString *text, const PtTopology *machine)
{
  for (guint rank = 0, count; rank < machine->n_ranks; rank += count)
    {
      g_autofree char *host = pt_topology_dup_host (machine, rank);
      g_autoptr (GString) ranks = g_string_new (pt_machine_show_group (machine, rank).text);

      count = pt_topology_count_alike (machine, rank);
      if (count > 1)
        g_string_append_printf (ranks, "–%s",
                                pt_machine_show_group (machine, rank + count - 1).text);
      g_string_append (text, rank > 0 ? "; " : " ");
      /* Translators: as in "P0–P3 on north/node1, speed 2". */
      g_string_append_printf (text, _ ("%s on %s, speed %s"), ranks->str, host,
                              pt_hundredths_show (machine->speed[rank]).text);
    }
}

char *
pt_sheet_dup_machine (const PtTopology *machine)
{
  GString *text = g_string_new (_ ("Processors:"));
  const char *separator = " ";

  append_hosts (text, machine);
  g_string_append_printf (text, "\n%s", _ ("Links:"));
  for (guint level = 0; level < machine->n_levels; level++)
    if (pt_topology_has_links (machine, level))
      {
        g_autofree char *costs = pt_level_dup_costs (machine, level);

        g_string_append_printf (text, "%s%s%s", separator, costs,
                                pt_level_cost_is_default (machine->link[level]) ? " ×1" : "");
        separator = "; ";
      }
  return g_string_free (text, FALSE);
}

static void
append_names (GString *text, const PtGraph *graph, guint first, guint end)
{
  PtText scratch;

  for (guint v = first; v < MIN (end, graph->n_vertices); v++)
    g_string_append_printf (text, "%s%s", v > first ? " " : "",
                            pt_graph_get_name (graph, v, &scratch));
}

char *
pt_sheet_dup_example (const PtContents *handout, const PtGraph *graph)
{
  GString *example = g_string_new (handout->machine != NULL ? "P0: " : "");
  gboolean is_split = pt_challenge_kind_is_split (pt_challenge_get_kind (handout->challenge));
  guint half = MIN (graph->n_vertices / 2, 3);

  append_names (example, graph, 0, is_split ? half : 2);
  if (is_split)
    {
      g_string_append (example, handout->machine != NULL ? " | P1: " : " | ");
      append_names (example, graph, half, 2 * half);
    }
  return g_string_free (example, FALSE);
}

char *
pt_sheet_dup_notation (const PtContents *handout, const PtGraph *graph)
{
  g_autofree char *example = pt_sheet_dup_example (handout, graph);

  return g_strdup_printf (
      pt_challenge_kind_is_split (pt_challenge_get_kind (handout->challenge))
          ? _ ("Your answer: all the tasks, with a bar between processors, written like %s")
          : _ ("Your answer: the tasks that you pick, written like %s"),
      example);
}

char *
pt_sheet_dup_task (const PtContents *handout, const PtGraph *graph, guint vertex)
{
  const char *sign = graph->names == NULL ? "#" : "";
  GString *text = g_string_new (sign);
  PtText scratch;

  g_string_append (text, pt_graph_get_name (graph, vertex, &scratch));
  if (graph->names == NULL && handout->graph->names != NULL)
    {
      const char *name = handout->graph->names[vertex];
      glong length = g_utf8_strlen (name, -1);
      g_autofree char *start = g_utf8_substring (name, 0, MIN (length, MAX_NAME_LENGTH));

      /* The isolates keep a name that runs from right to left from reordering the numbers. */
      g_string_append_printf (text, "  \u2068%s%s\u2069", g_strdelimit (start, "\n", ' '),
                              length > MAX_NAME_LENGTH ? "…" : "");
    }
  g_string_append_printf (text, ":  %s", pt_ticks_show (graph, graph->vertex_ticks[vertex]).text);
  for (guint32 arc = graph->first_arc[vertex]; arc < graph->first_arc[vertex + 1]; arc++)
    g_string_append_printf (text, "%s%s%s\u00a0(%s)",
                            arc > graph->first_arc[vertex] ? ",  " : "  ↔  ", sign,
                            pt_graph_get_name (graph, graph->neighbour[arc], &scratch),
                            pt_ticks_show (graph, graph->arc_ticks[arc]).text);
  return g_string_free (text, FALSE);
}
