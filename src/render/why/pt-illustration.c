#include "render/why/pt-illustration.h"

#include <math.h>
#include <string.h>

#include "base/pt-i18n.h"

/* In pixels. Smaller vertices leave no room for figures between them. */
#define MIN_LABELLED_RADIUS 8

/* In radii. */
#define MAX_FLAG_WIDTH 3.3

PtIllustration *
pt_illustration_new (const PtGraph *graph)
{
  PtIllustration *self = g_new (PtIllustration, 1);

  *self = (PtIllustration){
    .diagram.graph = pt_graph_ref (graph),
    .members = g_array_new (FALSE, FALSE, sizeof (guint32)),
    .ringed = g_array_new (FALSE, FALSE, sizeof (guint32)),
    .paid = g_array_new (FALSE, FALSE, sizeof (PtDiagramEdge)),
    .arrows = g_array_new (FALSE, FALSE, sizeof (PtFlowArrow)),
    .flags = g_array_new (FALSE, FALSE, sizeof (PtVertexFlag)),
    .legend = g_string_new (NULL),
    .gauges = pt_gauges_new (),
  };
  return self;
}

void
pt_illustration_free (PtIllustration *self)
{
  PtDiagramData *diagram = &self->diagram;

  for (guint v = 0; diagram->notes != NULL && v < diagram->graph->n_vertices; v++)
    g_free ((char *) diagram->notes[v]);
  g_free ((gpointer) diagram->notes);
  g_free ((gpointer) diagram->pins);
  g_free ((gpointer) diagram->unassigned);
  g_free ((gpointer) diagram->shades);
  if (diagram->partition != NULL)
    pt_partition_unref ((PtPartition *) diagram->partition);
  pt_graph_unref ((PtGraph *) diagram->graph);

  g_array_unref (self->members);
  g_array_unref (self->ringed);
  g_array_unref (self->paid);
  g_array_unref (self->arrows);
  g_array_unref (self->flags);
  g_string_free (self->legend, TRUE);
  g_array_unref (self->gauges);
  g_clear_pointer (&self->bars, pt_bars_free);
  g_free (self);
}

void
pt_illustration_show_group (PtIllustration *self, const GArray *members)
{
  const PtGraph *graph = self->diagram.graph;
  guint8 *outside;

  g_return_if_fail (self->diagram.partition == NULL);

  outside = g_malloc (graph->n_vertices);
  memset (outside, TRUE, graph->n_vertices);
  for (guint i = 0; i < members->len; i++)
    outside[g_array_index (members, guint32, i)] = FALSE;
  self->diagram.partition = pt_partition_new (graph->n_vertices, NULL);
  self->diagram.unassigned = outside;
  g_array_append_vals (self->members, members->data, members->len);

  for (guint i = 0; i < members->len; i++)
    {
      guint32 u = g_array_index (members, guint32, i);

      for (guint arc = graph->first_arc[u]; arc < graph->first_arc[u + 1]; arc++)
        {
          PtDiagramEdge edge = { MIN (u, graph->neighbour[arc]), MAX (u, graph->neighbour[arc]) };

          if (outside[graph->neighbour[arc]])
            g_array_append_val (self->paid, edge);
        }
    }
}

void
pt_illustration_explain (PtIllustration *self, const char *sentence)
{
  g_string_append_printf (self->legend, "%s%s", self->legend->len > 0 ? " " : "", sentence);
}

gpointer
pt_illustration_get_chart (const PtIllustration *self, const PtChart **chart)
{
  *chart = self->bars != NULL ? &pt_chart_bars : &pt_chart_gauges;
  if (self->bars != NULL)
    return self->bars;
  return self->gauges->len > 0 ? self->gauges : NULL;
}

PtOverlay
pt_illustration_get_overlay (const PtIllustration *self)
{
  PtOverlay overlay = PT_NO_OVERLAY;

  overlay.lit = (PtMarks){ (gconstpointer) self->ringed->data, self->ringed->len,
                           (gconstpointer) self->paid->data, self->paid->len };
  return overlay;
}

static PtTextFormat
get_format (const PtStyle *style, double radius)
{
  return (PtTextFormat){ .size = MAX (0.5 * radius, MIN (0.75 * radius, 0.9 * style->text_size)),
                         .bold = TRUE };
}

/* An arrow with a label runs beside its edge, so that the edge's own weight can still be read. */
static void
draw_arrow (const PtFlowArrow *arrow,
            cairo_t *cr,
            const PtStyle *style,
            const PtPoint ends[2],
            double radius)
{
  double length = MAX (hypot (ends[1].x - ends[0].x, ends[1].y - ends[0].y), 1e-9);
  PtPoint along = { (ends[1].x - ends[0].x) / length, (ends[1].y - ends[0].y) / length };
  gboolean is_labelled = arrow->label.text[0] != '\0' && radius >= MIN_LABELLED_RADIUS;
  double aside = is_labelled ? 0.72 * radius : 0, gap = MIN (radius, 0.3 * length);
  PtPoint from = { ends[0].x + gap * along.x + aside * along.y,
                   ends[0].y + gap * along.y - aside * along.x };
  PtPoint to = { from.x + (length - 2 * gap) * along.x, from.y + (length - 2 * gap) * along.y };
  PtTextFormat format = get_format (style, radius);

  pt_set_color (cr, style->good);
  cairo_set_line_width (cr, MIN (style->line_width, 0.2 * length) * (1 + 2 * arrow->strength));
  if (length > 14)
    pt_draw_arrow (cr, from, to);
  else
    pt_draw_line (cr, ends[0], ends[1]);
  if (is_labelled)
    pt_draw_pill (cr, style,
                  (PtPoint){ 0.55 * from.x + 0.45 * to.x + 0.3 * aside * along.y,
                             0.55 * from.y + 0.45 * to.y - 0.3 * aside * along.x },
                  arrow->label.text, &format, style->good);
}

static PtPoint
locate (const PtDiagram *diagram, const PtViewport *viewport, guint vertex)
{
  return pt_viewport_to_screen (viewport, pt_diagram_get_position (diagram, vertex));
}

/* A bare load could be taken for the number of a task. */
static char *
dup_flag_text (const PtVertexFlag *flag, const PtStyle *style, double radius)
{
  PtTextFormat format = get_format (style, radius);
  /* Translators: a small label on a task, with a processor's load. Keep it short. */
  g_autofree char *named = g_strdup_printf (_ ("load %s"), flag->text.text);

  if (!flag->is_load)
    return g_strdup (flag->text.text);
  if (pt_pill_measure (style, (PtPoint){ 0 }, named, &format).width <= MAX_FLAG_WIDTH * radius)
    return g_steal_pointer (&named);
  return g_strconcat ("→", flag->text.text, NULL);
}

/* A flag touches its vertex, as near the top as there is room. */
static void
draw_flag (const PtVertexFlag *flag,
           PtLabels *room,
           cairo_t *cr,
           const PtStyle *style,
           PtPoint at,
           double radius)
{
  static const double turns[] = { 0, -0.125, 0.125, -0.25, 0.25, -0.375, 0.375, 0.5 };
  PtTextFormat format = get_format (style, radius);
  g_autofree char *text = dup_flag_text (flag, style, radius);
  PtRect size = pt_pill_measure (style, at, text, &format);
  PtPoint chosen = { at.x, at.y - 0.85 * radius - size.height / 2 };

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      PtPoint way = { sin (2 * G_PI * turns[i]), -cos (2 * G_PI * turns[i]) };
      PtPoint centre = { at.x + way.x * (0.85 * radius + size.width / 2),
                         at.y + way.y * (0.85 * radius + size.height / 2) };
      PtPoint clear = { centre.x + way.x * (0.25 * radius + 3),
                        centre.y + way.y * (0.25 * radius + 3) };

      if (pt_labels_has_room (room, pt_rect_grow (pt_rect_centre_on (size, clear), -3)))
        {
          chosen = centre;
          break;
        }
    }
  pt_labels_block (room, pt_draw_pill (cr, style, chosen, text, &format,
                                       flag->is_load ? style->bad : style->good));
}

void
pt_illustration_draw_marks (const PtIllustration *self,
                            const PtDiagram *diagram,
                            const PtLabels *labels,
                            cairo_t *cr,
                            const PtStyle *style,
                            const PtViewport *viewport)
{
  double radius = pt_diagram_get_radius (diagram, style, viewport->zoom);
  g_autoptr (PtLabels) room =
      labels != NULL ? pt_labels_copy (labels) : pt_labels_new (pt_viewport_get_rect (viewport));

  cairo_save (cr);
  for (guint i = 0; i < self->arrows->len; i++)
    {
      const PtFlowArrow *arrow = &g_array_index (self->arrows, PtFlowArrow, i);
      PtPoint ends[] = { locate (diagram, viewport, arrow->tail),
                         locate (diagram, viewport, arrow->head) };

      draw_arrow (arrow, cr, style, ends, radius);
    }
  for (guint i = 0; i < self->flags->len && radius >= MIN_LABELLED_RADIUS; i++)
    {
      const PtVertexFlag *flag = &g_array_index (self->flags, PtVertexFlag, i);

      draw_flag (flag, room, cr, style, locate (diagram, viewport, flag->vertex), radius);
    }
  cairo_restore (cr);
}

void
pt_illustration_draw_fitted (const PtIllustration *self,
                             GBytes *positions,
                             cairo_t *cr,
                             const PtStyle *style,
                             PtRect box)
{
  PtOverlay overlay = pt_illustration_get_overlay (self);
  PtDiagramData data = self->diagram;
  g_autoptr (PtDiagram) diagram = NULL;
  g_autoptr (PtLabels) labels = NULL;
  PtViewport viewport;

  data.positions = positions;
  diagram = pt_diagram_new (&data, NULL);
  viewport = pt_diagram_fit (diagram, style, box.width, box.height);

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  labels = pt_diagram_draw_full (diagram, cr, style, &viewport, 0, NULL);
  pt_diagram_draw_caption (diagram, cr, style, &viewport);
  pt_overlay_draw (&overlay, diagram, labels, cr, style, &viewport);
  pt_illustration_draw_marks (self, diagram, labels, cr, style, &viewport);
  cairo_restore (cr);
}
