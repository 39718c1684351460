#include "teach/web/pt-web-data.h"

#include <math.h>

#include "base/pt-string.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"
#include "render/pt-levels.h"
#include "teach/challenge/pt-judge.h"
#include "teach/homework/marking/pt-answer-line.h"

#define MAX_NAME_LENGTH 40

static void
add_tasks (PtJsonWriter *out,
           const PtContents *contents,
           const PtGraph *graph,
           const PtPartition *start)
{
  const PtPoint *points = pt_contents_get_points (contents);

  pt_json_begin_array (out, "tasks", PT_JSON_COMPACT);
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      PtText scratch;
      const char *whole = pt_graph_get_name (graph, v, &scratch);
      g_autofree char *name = pt_string_dup_start (whole, MAX_NAME_LENGTH);

      pt_json_begin_object (out, NULL, PT_JSON_COMPACT);
      pt_json_add_string (out, "name", name);
      pt_json_add_int (out, "ticks", graph->vertex_ticks[v]);
      pt_json_add_number (out, "x", round (points[v].x));
      pt_json_add_number (out, "y", round (points[v].y));
      pt_json_add_int (out, "start", start->group[v]);
      pt_json_add_boolean (out, "isPinned",
                           pt_contents_is_pinned (contents, v) &&
                               contents->challenge->kind != PT_CHALLENGE_PROOF);
      pt_json_end (out);
    }
  pt_json_end (out);
}

static void
add_messages (PtJsonWriter *out, const PtGraph *graph)
{
  pt_json_begin_array (out, "messages", PT_JSON_COMPACT);
  for (guint u = 0; u < graph->n_vertices; u++)
    for (guint32 arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
      if (u < graph->neighbour[arc])
        {
          pt_json_begin_array (out, NULL, PT_JSON_COMPACT);
          pt_json_add_int (out, NULL, u);
          pt_json_add_int (out, NULL, graph->neighbour[arc]);
          pt_json_add_int (out, NULL, graph->arc_ticks[arc]);
          pt_json_end (out);
        }
  pt_json_end (out);
}

static void
add_processor (PtJsonWriter *out,
               const PtTopology *machine,
               guint group,
               const char *name,
               PtColor fill)
{
  g_autofree char *heading = machine != NULL ? pt_rank_dup_heading (machine, group) : NULL;
  guint depth = machine != NULL ? machine->clusters[machine->home[group]].level : 0;

  pt_json_begin_object (out, NULL, PT_JSON_COMPACT);
  pt_json_add_string (out, "name", name);
  pt_json_add_string (out, "fill", pt_color_write (fill).text);
  pt_json_add_string (out, "ink", pt_color_write (pt_color_get_ink (fill)).text);
  pt_json_add_int (out, "speed", machine != NULL ? machine->speed[group] : PT_HUNDREDTHS);
  pt_json_add_string (out, "heading", heading);
  pt_json_begin_array (out, "path", PT_JSON_COMPACT);
  for (guint level = 1; level <= depth; level++)
    pt_json_add_int (out, NULL, pt_topology_find_cluster (machine, group, level));
  pt_json_end (out);
  pt_json_end (out);
}

/* An answer line has one digit for an identical processor, and that is never 0. */
static guint
count_processors (const PtContents *contents, const PtGraph *graph)
{
  if (contents->challenge->kind == PT_CHALLENGE_SWAP)
    return 2;
  if (graph->machine != NULL)
    return graph->machine->n_ranks;
  if (pt_challenge_kind_has_count (contents->challenge->kind))
    return MIN (contents->target_groups, graph->n_vertices);
  return MIN (graph->n_vertices, PT_LINE_BASE - 1);
}

/* Where tasks are picked, two stand-ins are the states of a task. */
static void
add_processors (PtJsonWriter *out, const PtContents *contents, const PtGraph *graph, guint least)
{
  PtStyle style;

  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);
  pt_json_begin_array (out, "processors", PT_JSON_COMPACT);
  if (contents->challenge->kind == PT_CHALLENGE_PROOF)
    {
      add_processor (out, NULL, 0, "", style.neutral);
      add_processor (out, NULL, 1, "✓", style.accent);
    }
  else
    for (guint group = 0; group < MAX (count_processors (contents, graph), least); group++)
      add_processor (out, graph->machine, group, pt_machine_show_group (graph->machine, group).text,
                     pt_style_get_group_color (&style, group));
  pt_json_end (out);
}

static void
add_links (PtJsonWriter *out, const PtGraph *graph)
{
  const PtTopology *machine = graph->machine;

  pt_json_begin_array (out, "links", PT_JSON_COMPACT);
  for (guint level = 0; level < (machine != NULL ? machine->n_levels : 1); level++)
    {
      pt_json_begin_object (out, NULL, PT_JSON_COMPACT);
      pt_json_add_int (out, "factor",
                       machine != NULL ? machine->link[level].factor : PT_HUNDREDTHS);
      pt_json_add_int (out, "startup", machine != NULL ? graph->startup_ticks[level] : 0);
      pt_json_end (out);
    }
  pt_json_end (out);
}

static void
add_question (PtJsonWriter *out, const PtContents *contents, const PtGraph *graph)
{
  PtChallengeKind kind = contents->challenge->kind;
  g_autofree char *goal = pt_challenge_dup_goal (contents);

  pt_json_add_string (out, "gesture",
                      kind == PT_CHALLENGE_SWAP    ? "swap"
                      : kind == PT_CHALLENGE_PROOF ? "pick"
                                                   : "split");
  pt_json_add_string (out, "goal", goal);
  pt_json_add_string (out, "instructions", contents->challenge->instructions);
  pt_json_add_string (out, "limitText", pt_ticks_show_limit (graph, contents->target).text);
  if (kind == PT_CHALLENGE_SWAP || pt_challenge_kind_has_count (kind))
    {
      pt_json_add_null (out, "limit");
      pt_json_add_int (out, "count", kind == PT_CHALLENGE_SWAP ? 2 : contents->target_groups);
    }
  else
    {
      pt_json_add_int (out, "limit", pt_ticks_limit (graph, contents->target));
      pt_json_add_null (out, "count");
    }
}

GBytes *
pt_web_data_write (const PtContents *contents)
{
  g_autoptr (PtJsonWriter) out = pt_json_writer_new ();
  g_autoptr (PtGraph) graph = pt_contents_dup_problem (contents);
  g_autoptr (PtPartition) start = pt_challenge_dup_blank (contents);

  pt_json_begin_object (out, NULL, PT_JSON_COMPACT);
  pt_json_add_string (out, "variant", contents->variant);
  pt_json_add_string (out, "student", contents->student);
  pt_json_add_number (out, "ticksPerUnit",
                      (double) graph->tick_parts * pow (10, graph->tick_exponent));
  pt_json_add_boolean (out, "isMachine", graph->machine != NULL);
  add_question (out, contents, graph);
  add_tasks (out, contents, graph, start);
  add_messages (out, graph);
  add_processors (out, contents, graph, start->n_groups);
  add_links (out, graph);
  pt_web_words_write (out, graph->machine);
  pt_json_end (out);
  return pt_json_writer_finish (out);
}
