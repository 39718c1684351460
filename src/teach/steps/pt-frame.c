#include "teach/steps/pt-frame.h"

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"

PtFrame *
pt_frame_new (const PtGraph *graph, const guint32 *groups)
{
  PtFrame *self = g_atomic_rc_box_new0 (PtFrame);

  self->graph = pt_graph_ref (graph);
  self->n_vertices = graph->n_vertices;
  self->limit = -1;
  if (groups != NULL)
    {
      self->partition = pt_partition_new (graph->n_vertices, groups);
      self->loads = pt_loads_new (graph, self->partition);
    }
  return self;
}

PtFrame *
pt_frame_ref (const PtFrame *self)
{
  return g_atomic_rc_box_acquire ((PtFrame *) self);
}

static void
clear_frame (gpointer data)
{
  PtFrame *self = data;

  for (guint v = 0; self->notes != NULL && v < self->n_vertices; v++)
    g_free (self->notes[v]);
  g_free (self->notes);
  g_free (self->sentence);
  g_free (self->working);
  g_free (self->locked);
  g_free (self->unassigned);
  g_free (self->shades);
  g_clear_pointer (&self->tally, pt_tally_unref);
  g_clear_pointer (&self->partition, pt_partition_unref);
  g_clear_pointer (&self->positions, g_bytes_unref);
  g_clear_pointer (&self->loads, pt_loads_free);
  pt_graph_unref (self->graph);
}

void
pt_frame_unref (PtFrame *self)
{
  g_atomic_rc_box_release_full (self, clear_frame);
}

void
pt_frame_say (PtFrame *self, guint line, const char *format, ...)
{
  va_list arguments;

  g_free (self->sentence);
  va_start (arguments, format);
  self->sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->line = line;
}

void
pt_frame_work_out (PtFrame *self, const char *format, ...)
{
  GString *text = g_string_new (self->working);
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
  g_free (self->working);
  self->working = g_string_free (text, FALSE);
}

void
pt_frame_add_fact (PtFrame *self, const char *name, const char *about, PtText value)
{
  g_return_if_fail (self->n_facts < PT_FRAME_MAX_FACTS);

  self->facts[self->n_facts++] = (PtFact){ name, name, about, value };
}

void
pt_frame_add_tk (PtFrame *self)
{
  pt_frame_add_fact (
      self, _ ("Finish time Tk"), _ ("When the last processor finishes its tasks and messages"),
      self->loads != NULL ? pt_ticks_show (self->graph, self->loads->tk) : (PtText){ "–" });
  self->facts[self->n_facts - 1].short_name = "Tk";
}

void
pt_frame_add_cut_and_tk (PtFrame *self)
{
  /* Translators: a noun: the total weight of the edges between groups. */
  pt_frame_add_fact (self, _ ("Cut"), _ ("The total time of the messages between processors"),
                     self->loads != NULL ? pt_ticks_show (self->graph, self->loads->cut)
                                         : (PtText){ "–" });
  pt_frame_add_tk (self);
}

PtDiagramData
pt_frame_get_diagram_data (const PtFrame *self, GBytes *positions)
{
  return (PtDiagramData){
    .graph = self->graph,
    .positions = self->positions != NULL ? self->positions : positions,
    .partition = self->partition,
    .notes = (const char *const *) self->notes,
    .locked = self->locked,
    .unassigned = self->unassigned,
    .shades = self->shades,
  };
}

void
pt_frame_draw_overlay (const PtFrame *self,
                       cairo_t *cr,
                       const PtStyle *style,
                       const PtViewport *viewport)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  pt_set_color (cr, style->ink);
  cairo_set_line_width (cr, style->line_width * 1.3);
  if (self->has_axis && !self->has_divider)
    pt_draw_arrow (cr, pt_viewport_to_screen (viewport, self->axis.from),
                   pt_viewport_to_screen (viewport, self->axis.to));
  if (self->has_divider)
    {
      cairo_set_line_width (cr, style->line_width * 2);
      pt_draw_line (cr, pt_viewport_to_screen (viewport, self->divider.from),
                    pt_viewport_to_screen (viewport, self->divider.to));
    }
  if (self->has_centre)
    {
      pt_path_diamond (cr, pt_viewport_to_screen (viewport, self->centre), 10 * style->scale);
      cairo_fill_preserve (cr);
      pt_set_color (cr, style->background);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}
