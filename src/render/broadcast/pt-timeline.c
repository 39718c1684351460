#include "render/broadcast/pt-timeline.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "broadcast/pt-broadcast-report.h"
#include "broadcast/pt-captions.h"

/* Among hundreds of rows a bar is higher than its own, so that it is still seen. */
#define LEAST_BAR_HEIGHT 4

typedef struct
{
  const PtBroadcastDiagram *diagram;
  const PtStyle *style;
  PtRect plot;
  double pitch;
  PtTextFormat label;
  gint64 time; /* At the diagram's position. */
} Timeline;

static Timeline
make_timeline (const PtBroadcastDiagram *diagram, const PtStyle *style, PtRect box)
{
  guint n_ranks = diagram->replay->topology->n_ranks;
  Timeline self = {
    diagram, style, box, 0, { .size = 0.8 * style->text_size, .color = style->dim }
  };
  double gutter = pt_text_measure (style, (PtPoint){ 0 },
                                   pt_rank_show (diagram->replay, n_ranks - 1).text, &self.label)
                      .width +
                  8 * style->scale;

  self.plot.x += gutter;
  self.plot.width = fmax (box.width - gutter - 6 * style->scale, 1);
  self.plot.y += 5 * style->scale;
  self.pitch = CLAMP ((box.height - 1.6 * style->text_size) / n_ranks, 0.01, 2 * style->text_size);
  self.plot.height = self.pitch * n_ranks;
  self.time = llround (pt_replay_get_time (diagram->replay, diagram->position));
  return self;
}

static double
get_x (const Timeline *self, double time)
{
  const PtReplay *replay = self->diagram->replay;
  double share = self->diagram->is_stretched
                     ? pt_replay_get_position (replay, time) / MAX (replay->n_steps, 1)
                     : time / (double) MAX (replay->schedule->completion, 1);

  return self->plot.x + share * self->plot.width;
}

static double
get_y (const Timeline *self, guint rank)
{
  return self->plot.y + (rank + 0.5) * self->pitch;
}

/* Returns: the first of 1, 2, 5, 10, 20 and so on that is at least @least. */
static double
round_up (double least)
{
  double power = pow (10, floor (log10 (fmax (least, 1))));

  if (least <= power)
    return power;
  return least <= 2 * power ? 2 * power : (least <= 5 * power ? 5 : 10) * power;
}

static void
draw_axis (const Timeline *self, cairo_t *cr)
{
  const PtReplay *replay = self->diagram->replay;
  gboolean is_stretched = self->diagram->is_stretched;
  double span = is_stretched ? replay->n_steps : (double) replay->schedule->completion;
  double stride = round_up (span * 6.2 * self->label.size / self->plot.width);
  double bottom = self->plot.y + self->plot.height;
  PtTextFormat format = self->label;
  PtText previous = { "" };

  format.anchor = PT_ANCHOR_TOP;
  cairo_set_line_width (cr, self->style->scale);
  for (guint i = 0; i * stride <= span; i++)
    {
      double time = is_stretched ? pt_replay_get_time (replay, i * stride) : i * stride;
      PtText text = i == 0 ? pt_number_write (0) : pt_nanoseconds_show (time);
      PtPoint at = { get_x (self, time), bottom + 2 * self->style->scale };
      PtRect box = pt_text_measure (self->style, at, text.text, &format);

      pt_set_color (cr, self->style->faint);
      pt_draw_line (cr, (PtPoint){ at.x, self->plot.y }, at);

      /* Arrivals can be so close that their times round alike. */
      if (g_str_equal (text.text, previous.text) ||
          (self->diagram->is_hidden && time > (double) self->time))
        continue;
      previous = text;
      if (box.x + box.width <= self->plot.x + self->plot.width + 6 * self->style->scale)
        pt_draw_text (cr, self->style, at, text.text, &format);
    }

  format.anchor = PT_ANCHOR_LEFT | PT_ANCHOR_BOTTOM;
  if (is_stretched && replay->n_steps > 1)
    pt_draw_text (cr, self->style, (PtPoint){ self->plot.x + 4 * self->style->scale, bottom },
                  _ ("Not to scale"), &format);
}

/* A row is tinted from when its process has the data. */
static void
draw_rows (const Timeline *self, cairo_t *cr, double now)
{
  const PtReplay *replay = self->diagram->replay;
  const PtStyle *style = self->style;
  PtTextFormat format = self->label;
  guint stride;

  format.anchor = PT_ANCHOR_RIGHT;
  format.size = CLAMP (0.86 * self->pitch, MIN (9, format.size), format.size);
  stride = 1U << (guint) fmax (ceil (log2 (1.05 * format.size / self->pitch)), 0);
  for (guint rank = 0; rank < replay->topology->n_ranks; rank++)
    {
      double y = get_y (self, rank);
      double from = get_x (self, (double) replay->schedule->arrival[rank]);

      cairo_set_line_width (cr, 0.8 * self->pitch);
      pt_set_color (cr, pt_color_with_alpha (style->ink, 0.035));
      pt_draw_line (cr, (PtPoint){ self->plot.x, y },
                    (PtPoint){ self->plot.x + self->plot.width, y });
      pt_set_color (cr, pt_color_with_alpha (style->ink, 0.08));
      pt_draw_line (cr, (PtPoint){ fmin (from, now), y }, (PtPoint){ now, y });

      format.bold = rank == replay->schedule->root;
      format.color = format.bold ? style->ink : style->dim;
      if (rank % stride == 0)
        pt_draw_text (cr, style, (PtPoint){ self->plot.x - 5 * style->scale, y },
                      pt_rank_show (replay, rank).text, &format);
    }
}

static PtRect
get_bar (const Timeline *self, const PtMessage *message)
{
  double left = get_x (self, (double) message->start);
  double height = fmax (0.8 * self->pitch, LEAST_BAR_HEIGHT * self->style->scale);

  return (PtRect){ left, get_y (self, message->from) - height / 2,
                   fmax (get_x (self, (double) message->sent) - left - 0.8, 1.5), height };
}

static void
draw_message (const Timeline *self, cairo_t *cr, const PtMessage *message, double alpha)
{
  const PtStyle *style = self->style;
  PtColor color = pt_level_get_color (style, message->level);
  PtPoint arrival = { get_x (self, (double) message->arrival), get_y (self, message->to) };
  PtRect bar = get_bar (self, message);
  double size = fmin (0.95 * bar.height, self->label.size);

  pt_set_color (cr, pt_color_with_alpha (color, alpha));
  cairo_set_line_width (cr, fmin (0.8 * style->line_width, 0.3 * self->pitch + 0.2));
  pt_draw_line (cr, (PtPoint){ bar.x + bar.width, get_y (self, message->from) }, arrival);
  pt_path_circle (cr, arrival, CLAMP (0.24 * self->pitch, 1, 3.5 * style->scale));
  cairo_fill (cr);
  pt_path_rounded (cr, bar, fmin (fmin (bar.width, bar.height) / 2, 2.5 * style->scale));
  cairo_fill (cr);

  if (message->sent <= self->time && size >= 7 && bar.width >= 2.2 * size)
    pt_draw_text (cr, style, pt_rect_get_centre (bar),
                  pt_rank_show (self->diagram->replay, message->to).text,
                  &(PtTextFormat){ .size = size, .bold = TRUE, .color = pt_color_get_ink (color) });
}

static void
draw (gconstpointer data, cairo_t *cr, const PtStyle *style, PtRect box)
{
  const PtBroadcastDiagram *diagram = data;
  const PtReplay *replay = diagram->replay;
  const PtSchedule *schedule = replay->schedule;
  Timeline self = make_timeline (diagram, style, box);
  double now = get_x (&self, pt_replay_get_time (replay, diagram->position));
  gboolean is_over = diagram->position >= replay->n_steps;

  if (replay->topology->n_ranks > PT_MAX_DRAWN_RANKS)
    return;

  draw_axis (&self, cr);
  draw_rows (&self, cr, now);
  for (guint i = 0; !is_over && !diagram->is_hidden && i < schedule->n_messages; i++)
    draw_message (&self, cr, &schedule->messages[i], 0.2);

  cairo_save (cr);
  if (!is_over)
    {
      cairo_rectangle (cr, box.x, box.y, now - box.x, box.height);
      cairo_clip (cr);
    }
  for (guint i = 0; i < schedule->n_messages; i++)
    if (replay->flights[i].start < diagram->position)
      draw_message (&self, cr, replay->flights[i].message, 1);
  cairo_restore (cr);

  if (is_over)
    return;
  pt_set_color (cr, style->ink);
  cairo_set_line_width (cr, style->line_width);
  pt_draw_line (cr, (PtPoint){ now, self.plot.y },
                (PtPoint){ now, self.plot.y + self.plot.height });
}

guint
pt_timeline_hit (const PtBroadcastDiagram *diagram, const PtStyle *style, PtRect box, double x)
{
  const PtReplay *replay = diagram->replay;
  Timeline self = make_timeline (diagram, style, box);
  double share = CLAMP ((x - self.plot.x) / self.plot.width, 0, 1);
  double position =
      diagram->is_stretched
          ? share * replay->n_steps
          : pt_replay_get_position (replay, share * (double) replay->schedule->completion);
  double before = get_x (&self, pt_replay_get_time (replay, floor (position)));
  double after = get_x (&self, pt_replay_get_time (replay, ceil (position)));

  return (guint) (x - before < after - x ? floor (position) : ceil (position));
}

/* Returns: how many sends can be pointed at. They are the first to arrive. */
static guint
count_sends (const PtBroadcastDiagram *diagram)
{
  const PtReplay *replay = diagram->replay;

  if (replay->topology->n_ranks > PT_MAX_DRAWN_RANKS)
    return 0;
  return pt_replay_count_arrived (
      replay, diagram->is_hidden ? pt_broadcast_diagram_get_step (diagram) : replay->n_steps);
}

static PtChartPart
hit (gconstpointer data, const PtStyle *style, PtRect box, PtPoint point)
{
  const PtBroadcastDiagram *diagram = data;
  Timeline self = make_timeline (diagram, style, box);
  guint n_ranks = diagram->replay->topology->n_ranks;
  guint n_sends = count_sends (diagram);
  double row = floor ((point.y - self.plot.y) / self.pitch);

  for (guint i = 0; i < n_sends; i++)
    {
      const PtMessage *message = diagram->replay->flights[i].message;
      PtPoint arrival = { get_x (&self, (double) message->arrival), get_y (&self, message->to) };

      if (pt_rect_contains (pt_rect_grow (get_bar (&self, message), 1), point) ||
          pt_rect_contains (pt_rect_around (arrival, fmax (self.pitch / 2, 2)), point))
        return (PtChartPart){ PT_TIMELINE_SEND, i };
    }
  if (row < 0 || row >= n_ranks || n_ranks > PT_MAX_DRAWN_RANKS)
    return PT_NO_PART;
  return (PtChartPart){ PT_TIMELINE_ROW, (guint32) row };
}

static PtRect
locate (gconstpointer data, const PtStyle *style, PtRect box, PtChartPart part)
{
  const PtBroadcastDiagram *diagram = data;
  Timeline self = make_timeline (diagram, style, box);

  if (part.kind == PT_TIMELINE_SEND)
    return get_bar (&self, diagram->replay->flights[part.index].message);
  return (PtRect){ box.x, get_y (&self, part.index) - self.pitch / 2, box.width, self.pitch };
}

static void
draw_highlight (gconstpointer data,
                cairo_t *cr,
                const PtStyle *style,
                PtRect box,
                PtChartPart part,
                PtHighlight highlight)
{
  if (part.kind == PT_TIMELINE_SEND)
    pt_chart_highlight_row (cr, style, pt_rect_grow (locate (data, style, box, part), 3),
                            highlight);
}

static GArray *
list_stops (gconstpointer data)
{
  return pt_broadcast_list_parts (PT_TIMELINE_SEND, count_sends (data));
}

static double
get_height (gconstpointer data, const PtStyle *style, double width)
{
  const PtBroadcastDiagram *diagram = data;

  return fmin (diagram->replay->topology->n_ranks * 18.0, 720) * style->scale +
         1.6 * style->text_size;
}

static char *
dup_description (gconstpointer data, PtChartPart part)
{
  const PtBroadcastDiagram *diagram = data;

  if (part.kind == PT_TIMELINE_SEND)
    return pt_broadcast_diagram_dup_send (diagram, part.index);
  if (part.kind == PT_TIMELINE_ROW)
    return pt_broadcast_diagram_dup_rank (diagram, part.index);
  return pt_replay_dup_caption (diagram->replay, pt_broadcast_diagram_get_step (diagram));
}

static char *
dup_csv (gconstpointer data)
{
  const PtBroadcastDiagram *diagram = data;
  g_autoptr (PtReport) report =
      pt_messages_report_new (diagram->replay->schedule, diagram->replay->names);

  return pt_report_dup_csv (report);
}

const PtChart pt_chart_timeline = {
  .title = N_ ("Timeline"),
  .width = 800,
  .min_width = PT_BROADCAST_MIN_WIDTH,
  .has_rows = TRUE,
  .get_height = get_height,
  .draw = draw,
  .draw_highlight = draw_highlight,
  .hit = hit,
  .locate = locate,
  .list_stops = list_stops,
  .dup_description = dup_description,
  .dup_tooltip = dup_description,
  .dup_csv = dup_csv,
};
