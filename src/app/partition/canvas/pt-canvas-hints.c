/* What the canvas says: the line under it, and its description for screen readers. */

#include "app/partition/canvas/pt-canvas-private.h"
#include "base/pt-i18n.h"
#include "model/pt-ticks.h"

static const char *
get_draw_hint (PtCanvas *self)
{
  const PtSelection *selection = pt_canvas_get_selection (self);

  switch (pt_graph_view_get_hover (self->view).kind)
    {
    case PT_HIT_RIM:
      return _ ("Drag to another task to add a message");
    case PT_HIT_VERTEX:
      return _ ("Click and type its time · Drop it on another task to add a message");
    case PT_HIT_EDGE:
      return _ ("Click and type its time · Ctrl+click selects several");
    case PT_HIT_NOTHING:
    default:
      if (selection->vertices->len > 0 || selection->edge.u != PT_NONE)
        return _ ("Type a time for all that is selected · F2 renames · Delete removes");
      return _ ("Double-click to add a task · Drop one task on another to add a message");
    }
}

static const char *
get_keys_hint (PtCanvas *self)
{
  if (pt_workspace_get_machine (self->workspace) != NULL)
    return _ ("Click to compare moves · 0 to 9 picks a processor, N an idle one");
  return pt_document_get_challenge (pt_canvas_get_document (self)) != NULL
             ? _ ("Click to compare moves · 1 to 9 or N picks a processor")
             : _ ("Click to compare moves · 1 to 9 or N picks a processor · P pins");
}

static const char *
get_assign_hint (PtCanvas *self)
{
  if (pt_quiz_takes_picks (pt_canvas_get_quiz (self)))
    return _ ("Click a task to pick it · The arrow keys and Enter do the same");
  if (self->brush != PT_NONE)
    return _ ("Click or sweep over tasks to paint them · Esc puts the brush down");
  if (pt_hit_is_vertex (pt_graph_view_get_hover (self->view)) ||
      pt_canvas_get_selection (self)->vertices->len > 0)
    return get_keys_hint (self);
  return _ ("Drag a task onto another task or a bar to change its processor");
}

void
pt_canvas_update_hint (PtCanvas *self)
{
  const char *text;

  if (self->message != NULL)
    text = self->message;
  else if (pt_workspace_is_busy (self->workspace))
    text = _ ("Working…");
  else if (self->edit.open)
    text = _ ("Enter accepts · Tab goes on · Esc cancels");
  else if (self->drag.tool != NULL && self->drag.begun && self->drag.tool->hint != NULL)
    text = _ (self->drag.tool->hint);
  else
    text = self->assigning ? get_assign_hint (self) : get_draw_hint (self);

  gtk_label_set_text (self->hint, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->hint), self->message);
  gtk_widget_set_css_classes (GTK_WIDGET (self->hint),
                              (const char *[]){ "hint-line",
                                                self->message == NULL
                                                    ? "dim-label"
                                                    : (self->message_is_error ? "error" : "accent"),
                                                NULL });
}

void
pt_canvas_say (PtCanvas *self, gboolean is_error, const char *format, ...)
{
  va_list args;

  g_free (self->message);
  va_start (args, format);
  self->message = g_strdup_vprintf (format, args);
  va_end (args);
  self->message_is_error = is_error;
  pt_canvas_update_hint (self);
}

void
pt_canvas_tell_of_failure (gpointer self, const PtCommand *command, const PtOutcome *outcome)
{
  if (outcome->error != NULL)
    pt_canvas_say (self, TRUE, "%s", outcome->error->message);
}

void
pt_canvas_tell_of_drop (PtCanvas *self)
{
  const PtGraph *graph = pt_workspace_get_graph (self->workspace);
  const PtDrag *drag = &self->drag;
  g_autoptr (PtLoads) loads = drag->preview != NULL ? pt_loads_new (graph, drag->preview) : NULL;
  PtText first, second;

  g_clear_pointer (&self->message, g_free);
  if (loads != NULL)
    pt_canvas_say (self, FALSE, _ ("On processor %s: finish time %s → %s"),
                   pt_machine_show_group (graph->machine, drag->onto_group).text,
                   pt_ticks_show (graph, pt_workspace_get_loads (self->workspace)->tk).text,
                   pt_ticks_show (graph, loads->tk).text);
  else if (drag->onto_vertex != PT_NONE)
    pt_canvas_say (self, FALSE, _ ("Let go for a message between %s and %s"),
                   pt_graph_get_name (graph, drag->pressed.vertex, &first),
                   pt_graph_get_name (graph, drag->onto_vertex, &second));
  else
    pt_canvas_update_hint (self);
}

static char *
dup_description (PtCanvas *self)
{
  const PtGraph *graph = pt_workspace_get_graph (self->workspace);
  const PtSelection *selection = pt_canvas_get_selection (self);
  PtEdgeEnds edge = selection->edge;
  guint32 v = selection->focus;
  PtText first, second;

  if (edge.u != PT_NONE)
    return g_strdup_printf (_ ("The message between %s and %s takes %s"),
                            pt_graph_get_name (graph, edge.u, &first),
                            pt_graph_get_name (graph, edge.v, &second),
                            pt_number_show (pt_graph_get_edge_weight (graph, edge.u, edge.v)).text);
  if (v == PT_NONE)
    return g_strdup_printf (_ ("Tasks: %u. Messages: %u. The arrow keys move among the tasks."),
                            graph->n_vertices, graph->n_edges);
  return g_strdup_printf (
      pt_document_is_pinned (pt_canvas_get_document (self), v)
          ? _ ("Task %s takes %s, pinned to processor %s")
          : _ ("Task %s takes %s, on processor %s"),
      pt_graph_get_name (graph, v, &first), pt_number_show (graph->vertex_weight[v]).text,
      pt_machine_show_group (graph->machine, pt_workspace_get_partition (self->workspace)->group[v])
          .text);
}

void
pt_canvas_update_description (PtCanvas *self)
{
  g_autofree char *description = dup_description (self);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

/* The search for a hint, which takes a while on a large graph. */
typedef struct
{
  PtGraph *graph;
  PtPartition *partition;
  guint32 *pins;
  gboolean found;
  PtMove move;
} HintSearch;

static void
search (gpointer data, GCancellable *cancellable)
{
  HintSearch *work = data;

  work->found = pt_moves_find_best (work->graph, work->partition, work->pins, &work->move);
}

static void
free_search (gpointer data)
{
  HintSearch *work = data;

  pt_graph_unref (work->graph);
  pt_partition_unref (work->partition);
  g_free (work->pins);
  g_free (work);
}

static void
show_found (gpointer owner, gpointer data)
{
  PtCanvas *self = owner;
  const HintSearch *work = data;
  const PtMove *move = &work->move;
  const guint32 lit[] = { move->vertex, move->partner };
  PtText first, second;

  if (!work->found)
    {
      pt_canvas_say (self, FALSE, "%s", _ ("No single move or swap among these processors helps"));
      return;
    }

  pt_graph_view_set_lit (self->view, lit, move->partner != PT_NONE ? 2 : 1, NULL, 0);
  pt_graph_view_reveal (self->view, move->vertex);
  if (move->partner == PT_NONE)
    pt_canvas_say (self, FALSE, _ ("Move %s to processor %s for a finish time of %s"),
                   pt_graph_get_name (work->graph, move->vertex, &first),
                   pt_machine_show_group (work->graph->machine, move->group).text,
                   pt_ticks_show (work->graph, move->tk).text);
  else
    pt_canvas_say (self, FALSE, _ ("Swap %s and %s for a finish time of %s"),
                   pt_graph_get_name (work->graph, move->vertex, &first),
                   pt_graph_get_name (work->graph, move->partner, &second),
                   pt_ticks_show (work->graph, move->tk).text);
}

void
pt_canvas_show_best_move (PtCanvas *self)
{
  static const PtJobKind kind = { search, NULL, show_found, free_search };
  HintSearch *work = g_new0 (HintSearch, 1);

  work->graph = pt_graph_ref (pt_workspace_get_graph (self->workspace));
  work->partition = pt_partition_ref (pt_workspace_get_partition (self->workspace));
  work->pins = g_memdup2 (pt_document_get_pins (pt_canvas_get_document (self)),
                          work->graph->n_vertices * sizeof *work->pins);
  pt_job_start (&self->hint_job, &kind, work, self);
}
