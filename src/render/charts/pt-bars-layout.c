/* Where the rows and blocks of the load bars lie. */

#include <math.h>
#include <string.h>

#include "model/pt-ticks.h"
#include "render/charts/pt-bars-private.h"
#include "render/pt-levels.h"

/* More rows than this are set closer together. */
#define MAX_ROOMY_ROWS 12

/* In pixels. Blocks that are narrower than this on average would be only noise. */
#define MIN_BLOCK_WIDTH 5

/* A limit further than this beyond Tk is off the scale, so that the bars keep their length. */
#define MAX_LIMIT_OVER_TK 1.6

static double
measure_bold (const PtStyle *style, const char *text)
{
  return pt_text_measure (style, (PtPoint){ 0 }, text, &(PtTextFormat){ .bold = TRUE }).width;
}

/* The widest load has the most characters, and need not be the greatest: 9.75 beside 12. */
static double
measure_values (const PtBars *self, const PtStyle *style)
{
  PtText widest = pt_ticks_show (self->graph, self->loads->tk);

  for (guint group = 0; group < MIN (self->loads->n_groups, 256); group++)
    {
      PtText text = pt_ticks_show (self->graph, pt_load_total (&self->loads->group[group]));

      if (strlen (text.text) > strlen (widest.text))
        widest = text;
    }
  return measure_bold (style, widest.text);
}

/* Large type is set as close as it can be read, so that eight bars stay in view. */
static double
choose_pitch (const PtBars *self, const PtStyle *style)
{
  if (style->flags & PT_STYLE_PRESENTATION)
    return round (1.45 * style->text_size);
  if (self->graph->machine != NULL)
    return round (23 * style->scale);
  return round ((self->rows->len > MAX_ROOMY_ROWS ? 24 : 31) * style->scale);
}

static double
choose_longest (const PtBars *self)
{
  double tk = (double) MAX (1, self->loads->tk), limit = pt_bars_get_limit (self);

  return limit <= MAX_LIMIT_OVER_TK * tk ? MAX (tk, limit) : tk;
}

/* Returns: whether some column of @n_rows would end in a heading. */
static gboolean
strands_heading (const PtBars *self, guint n_rows)
{
  for (guint end = n_rows; end < self->rows->len; end += n_rows)
    if (pt_bars_get_row (self, end - 1)->is_heading)
      return TRUE;
  return FALSE;
}

PtBarsLayout
pt_bars_layout_make (const PtBars *bars, const PtStyle *style, PtRect box)
{
  double scale = style->scale, gap = 24 * scale;
  guint n_rows = pt_bars_count_rows (bars);
  PtText last = pt_machine_show_group (bars->graph->machine, MAX (bars->loads->n_groups, 1) - 1);
  PtBarsLayout self = { .bars = bars,
                        .style = style,
                        .origin = { box.x, box.y },
                        .has_levels = pt_levels_differ (bars->graph->machine),
                        .pitch = choose_pitch (bars, style),
                        .padding = round (4 * scale),
                        .longest = choose_longest (bars) };

  self.n_rows = MAX (1, (n_rows + bars->n_columns - 1) / bars->n_columns);
  while (strands_heading (bars, self.n_rows))
    self.n_rows++;
  self.legend_height =
      pt_bars_draw_legend (bars, NULL, style, (PtRect){ .width = box.width - self.padding });
  self.top = self.legend_height + round ((bars->limit >= 0 ? 19 : 4) * scale);
  self.column_pitch = floor ((box.width + gap) / bars->n_columns);
  self.column_width = self.column_pitch - gap;

  self.swatch_width = round (MAX (22 * scale, measure_bold (style, last.text) + 9 * scale));
  self.bar_left = self.padding + self.swatch_width + round (6 * scale);
  self.value_right = self.column_width - self.padding - 11 * scale;
  self.bar_width =
      MAX (1, self.value_right - measure_values (bars, style) - 8 * scale - self.bar_left);
  return self;
}

PtRect
pt_bars_layout_get_row (const PtBarsLayout *self, guint index)
{
  guint column = index / self->n_rows, row = index % self->n_rows;

  return (PtRect){ self->origin.x + column * self->column_pitch,
                   self->origin.y + self->top + row * self->pitch, self->column_width,
                   self->pitch };
}

PtRect
pt_bars_layout_get_span (const PtBarsLayout *self, PtRect row, gint64 start, gint64 length)
{
  double left = round (self->bar_width * (double) start / self->longest);
  double right = round (self->bar_width * (double) (start + length) / self->longest);
  double inset = round (0.13 * row.height);

  return (PtRect){ row.x + self->bar_left + left, row.y + inset, right - left,
                   row.height - 2 * inset };
}

guint
pt_bars_layout_get_blocks (const PtBarsLayout *self,
                           guint group,
                           PtBarsPart kind,
                           const PtBarsBlock **first)
{
  const PtBars *bars = self->bars;
  const PtLoad *load = &bars->loads->group[group];
  gint64 ticks = kind == PT_BARS_VERTEX ? load->compute : load->communication;
  guint start, end;

  if (bars->blocks == NULL)
    return 0;

  start = bars->first_block[group] + (kind == PT_BARS_VERTEX ? 0 : load->size);
  end = kind == PT_BARS_VERTEX ? start + load->size : bars->first_block[group + 1];
  *first = (const PtBarsBlock *) bars->blocks->data + start;
  if (self->bar_width * (double) ticks / self->longest < (end - start) * MIN_BLOCK_WIDTH)
    return 0;
  return end - start;
}

double
pt_bars_get_height (gconstpointer data, const PtStyle *style, double width)
{
  PtBarsLayout layout = pt_bars_layout_make (data, style, (PtRect){ .width = width });

  return layout.top + layout.n_rows * layout.pitch + layout.padding;
}

static PtChartPart
hit_row (const PtBarsLayout *self, PtRect row, guint group, PtPoint point)
{
  if (self->bars->can_paint && point.x < row.x + self->bar_left - self->padding)
    return (PtChartPart){ PT_BARS_SWATCH, group };

  for (PtBarsPart kind = PT_BARS_VERTEX; kind <= PT_BARS_ARC; kind++)
    {
      const PtBarsBlock *blocks = NULL;
      guint n_blocks = pt_bars_layout_get_blocks (self, group, kind, &blocks);

      for (guint i = 0; i < n_blocks; i++)
        if (pt_rect_contains (
                pt_bars_layout_get_span (self, row, blocks[i].start, blocks[i].length), point))
          return blocks[i].part;
    }
  return (PtChartPart){ PT_BARS_BAR, group };
}

PtChartPart
pt_bars_hit (gconstpointer data, const PtStyle *style, PtRect box, PtPoint point)
{
  const PtBars *self = data;
  PtBarsLayout layout = pt_bars_layout_make (self, style, box);
  guint index = 0;

  if (pt_rect_contains ((PtRect){ box.x, box.y, box.width, layout.legend_height }, point))
    return (PtChartPart){ PT_BARS_LEGEND, 0 };
  if (self->limit >= 0 &&
      pt_rect_contains ((PtRect){ box.x, box.y, box.width, layout.top - 1 }, point))
    return (PtChartPart){ PT_BARS_LIMIT, 0 };

  for (; index < self->rows->len; index++)
    {
      PtRect row = pt_bars_layout_get_row (&layout, index);

      if (!pt_rect_contains (row, point))
        continue;
      if (pt_bars_get_row (self, index)->is_heading)
        return (PtChartPart){ PT_BARS_HEADING, index };
      return hit_row (&layout, row, pt_bars_get_row (self, index)->group, point);
    }
  if (self->has_new_slot && pt_rect_contains (pt_bars_layout_get_row (&layout, index), point))
    return (PtChartPart){ PT_BARS_NEW_SLOT, 0 };
  return PT_NO_PART;
}

/* Every part lies in its row, and what is in no bar counts as after them all. */
PtRect
pt_bars_locate (gconstpointer data, const PtStyle *style, PtRect box, PtChartPart part)
{
  const PtBars *self = data;
  PtBarsLayout layout = pt_bars_layout_make (self, style, box);
  guint group = pt_bars_get_bar (self, part).index, index = 0;

  while (index < self->rows->len && (pt_bars_get_row (self, index)->is_heading ||
                                     pt_bars_get_row (self, index)->group != group))
    index++;
  return pt_bars_layout_get_row (&layout, index);
}
