#include "render/broadcast/pt-broadcast-diagram.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "broadcast/pt-captions.h"
#include "model/machine/pt-machine.h"

void
pt_broadcast_diagram_clear (PtBroadcastDiagram *self)
{
  g_clear_pointer (&self->replay, pt_replay_unref);
  g_clear_pointer (&self->groups, g_free);
}

static void
free_diagram (gpointer data)
{
  pt_broadcast_diagram_clear (data);
  g_free (data);
}

PtPicture *
pt_broadcast_diagram_dup_picture (const PtBroadcastDiagram *self, const PtChart *chart)
{
  PtBroadcastDiagram *copy = g_memdup2 (self, sizeof *self);

  copy->replay = pt_replay_ref (self->replay);
  copy->groups = g_memdup2 (self->groups, self->replay->topology->n_ranks * sizeof *self->groups);
  return pt_chart_dup_picture (chart, copy, free_diagram);
}

guint
pt_broadcast_diagram_get_step (const PtBroadcastDiagram *self)
{
  return (guint) ceil (self->position);
}

gboolean
pt_broadcast_diagram_reveals (const PtBroadcastDiagram *self, guint step)
{
  return !self->is_hidden || step <= pt_broadcast_diagram_get_step (self);
}

char *
pt_broadcast_diagram_dup_send (const PtBroadcastDiagram *self, guint send)
{
  g_autofree char *name = pt_replay_dup_send (self->replay, send);
  g_autofree char *working = pt_replay_dup_send_working (self->replay, send, !self->is_hidden);

  return g_strjoin ("\n", name, working, NULL);
}

char *
pt_broadcast_diagram_dup_rank (const PtBroadcastDiagram *self, guint rank)
{
  const PtReplay *replay = self->replay;
  g_autofree char *path = pt_topology_dup_path (replay->topology, replay->topology->home[rank]);
  const char *place = path + (*path == '/');
  guint name = pt_replay_name (replay, rank);

  if (rank == replay->schedule->root)
    return g_strdup_printf (_ ("Process P%u on %s\nThe root: it has the data from the start"), name,
                            place);
  if (!pt_broadcast_diagram_reveals (self, replay->received[rank]))
    return g_strdup_printf (_ ("Process P%u on %s\nWaits for the data"), name, place);
  return g_strdup_printf (_ ("Process P%u on %s\nHas the data at %s"), name, place,
                          pt_nanoseconds_show ((double) replay->schedule->arrival[rank]).text);
}

double
pt_level_draw_legend (cairo_t *cr, const PtStyle *style, PtRect box, guint n_levels)
{
  double size = fmin (0.86 * style->text_size, fmax (box.width / 46, 12));
  PtTextFormat format = { .size = size, .anchor = PT_ANCHOR_LEFT, .color = style->dim };
  double pitch = 1.6 * size;
  double sample = 1.8 * size;
  PtPoint at = { box.x, box.y + pitch / 2 };

  for (guint level = 0; level < MIN (n_levels, PT_N_COST_LEVELS); level++)
    {
      g_autofree char *text = g_strdup_printf ("%u %s", level, pt_level_get_name (level));
      double width = 1.25 * sample + pt_text_measure (style, at, text, &format).width;

      if (at.x > box.x && at.x + width > box.x + box.width)
        at = (PtPoint){ box.x, at.y + pitch };
      if (cr != NULL)
        {
          cairo_save (cr);
          pt_level_set_stroke (cr, style, level, 1);
          pt_draw_line (cr, at, (PtPoint){ at.x + sample, at.y });
          cairo_restore (cr);
          pt_draw_text (cr, style, (PtPoint){ at.x + 1.25 * sample, at.y }, text, &format);
        }
      at.x += width + 0.7 * sample;
    }
  return at.y + pitch / 2 - box.y;
}

GArray *
pt_broadcast_list_parts (guint kind, guint count)
{
  GArray *parts = g_array_sized_new (FALSE, FALSE, sizeof (PtChartPart), count);

  for (PtChartPart part = { kind, 0 }; part.index < count; part.index++)
    g_array_append_val (parts, part);
  return parts;
}

PtText
pt_rank_show (const PtReplay *replay, guint rank)
{
  return pt_machine_show_group (replay->topology, pt_replay_name (replay, rank));
}

void
pt_draw_placeholder (cairo_t *cr, const PtStyle *style, PtRect box, const char *text)
{
  pt_draw_text (cr, style, pt_rect_get_centre (box), text,
                &(PtTextFormat){ .size = 0.93 * style->text_size,
                                 .max_width = box.width,
                                 .wrap = TRUE,
                                 .color = style->dim });
}
