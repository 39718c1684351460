/* What a tooltip says of a task or a message. */

#include "base/pt-i18n.h"
#include "render/graph/paint/pt-painter.h"
#include "render/graph/pt-overlay.h"
#include "render/pt-levels.h"

/* A sentence has room for a name of this many characters. */
#define MAX_NAME_LENGTH 24

/* Returns: (transfer full): the name of @vertex for use in a sentence. If that is cut short, the
 * whole name is added to @lines. */
static char *
dup_short_name (const PtPainter *self, guint32 vertex, GString *lines)
{
  g_autofree char *name = g_strdelimit (pt_painter_dup_name (self, vertex), "\n", ' ');
  g_autofree char *start = NULL;

  if (g_utf8_strlen (name, -1) <= MAX_NAME_LENGTH)
    return g_steal_pointer (&name);

  g_string_append_printf (lines, "%s\n", name);
  start = g_utf8_substring (name, 0, MAX_NAME_LENGTH / 2);
  return g_strconcat (start, "…", NULL);
}

static PtText
show_group (const PtPainter *self, guint32 group)
{
  return pt_machine_show_group (self->diagram->machine, group);
}

/* Shows the facts that do not fit in the vertex. */
static char *
dup_vertex_words (const PtPainter *self, guint32 vertex)
{
  GString *lines = g_string_new (NULL);
  g_autofree char *name = dup_short_name (self, vertex, lines);
  PtText weight = pt_number_show (self->graph->vertex_weight[vertex]);
  guint32 group = pt_diagram_get_group (self->diagram, vertex);
  const char *const *notes = self->diagram->data.notes;

  if (self->diagram->data.of_groups)
    g_string_append_printf (lines, _ ("Processor %s has a load of %s"),
                            show_group (self, group).text, weight.text);
  else if (group != PT_NONE)
    g_string_append_printf (lines, _ ("Task %s takes %s, on processor %s"), name, weight.text,
                            show_group (self, group).text);
  else
    g_string_append_printf (lines, _ ("Task %s takes %s"), name, weight.text);
  if (notes != NULL && notes[vertex] != NULL)
    g_string_append_printf (lines, "\n%s", notes[vertex]);
  return g_string_free (lines, FALSE);
}

static char *
dup_edge_words (const PtPainter *self, PtDiagramEdge edge)
{
  GString *lines = g_string_new (NULL);
  g_autofree char *first = dup_short_name (self, edge.u, lines);
  g_autofree char *second = dup_short_name (self, edge.v, lines);
  guint32 group = pt_diagram_get_group (self->diagram, edge.u),
          other = pt_diagram_get_group (self->diagram, edge.v);

  if (self->diagram->data.of_groups)
    {
      g_string_printf (
          lines, _ ("The messages between processors %s and %s take %s"),
          show_group (self, group).text, show_group (self, other).text,
          pt_number_show (pt_graph_get_edge_weight (self->graph, edge.u, edge.v)).text);
      return g_string_free (lines, FALSE);
    }

  g_string_append_printf (
      lines, _ ("The message between %s and %s takes %s"), first, second,
      pt_number_show (pt_graph_get_edge_weight (self->graph, edge.u, edge.v)).text);
  g_string_append (lines, group != PT_NONE && other != PT_NONE ? "\n" : "");
  if (group != PT_NONE && group == other)
    g_string_append (lines, _ ("It is free, because both are on one processor"));
  else if (group != PT_NONE && other != PT_NONE && self->graph->machine != NULL)
    {
      g_autofree char *paid =
          pt_link_dup_sentence (self->graph->machine, group, other,
                                pt_graph_get_edge_weight (self->graph, edge.u, edge.v));

      g_string_append (lines, paid);
    }
  else if (group != PT_NONE && other != PT_NONE)
    g_string_append_printf (lines, _ ("Processors %u and %u both pay for it"),
                            MIN (group, other) + 1, MAX (group, other) + 1);
  return g_string_free (lines, FALSE);
}

char *
pt_overlay_dup_words (const PtDiagram *diagram,
                      const PtStyle *style,
                      const PtViewport *viewport,
                      PtHit hit)
{
  PtPainter painter = pt_painter_make (diagram, NULL, style, viewport, 0);

  if (hit.kind == PT_HIT_EDGE)
    return dup_edge_words (&painter, (PtDiagramEdge){ hit.vertex, hit.other });
  return pt_hit_is_vertex (hit) ? dup_vertex_words (&painter, hit.vertex) : NULL;
}
