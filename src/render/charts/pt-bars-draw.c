/* How the load bars look. */

#include <math.h>

#include "base/pt-i18n.h"
#include "model/pt-ticks.h"
#include "render/charts/pt-bars-private.h"
#include "render/pt-levels.h"

static gboolean
fits (const PtStyle *style, const char *text, const PtTextFormat *format, PtRect span)
{
  return pt_text_measure (style, (PtPoint){ 0 }, text, format).width + 3 * style->scale <=
         span.width;
}

/* The number in a block is always its time. A name goes before it where there is room. */
static void
draw_block_label (const PtBarsLayout *self,
                  cairo_t *cr,
                  PtRect span,
                  const PtBarsBlock *block,
                  PtColor fill)
{
  const PtGraph *graph = self->bars->graph;
  const PtStyle *style = self->style;
  PtTextFormat format = { .size = MIN (0.88 * style->text_size, 0.7 * span.height),
                          .color = pt_color_get_ink (fill) };
  PtText time = pt_ticks_show (graph, block->length);
  PtPoint centre = pt_rect_get_centre (span);
  g_autofree char *named = NULL;

  if (span.width < 0.7 * format.size || !fits (style, time.text, &format, span))
    return;

  if (block->part.kind != PT_BARS_VERTEX)
    {
      PtRect plate = pt_text_measure (style, centre, time.text, &format);

      /* Without hatching between them, neighbouring numbers would read as one. */
      if (plate.width + 9 * style->scale > span.width)
        return;

      pt_path_rounded (cr, (PtRect){ plate.x - 2, plate.y + 1, plate.width + 4, plate.height - 2 },
                       3);
      pt_set_color (cr, fill);
      cairo_fill (cr);
    }
  else if (graph->names != NULL)
    named = g_strconcat (graph->names[block->part.index], " ", time.text, NULL);
  pt_draw_text (cr, style, centre,
                named != NULL && fits (style, named, &format, span) ? named : time.text, &format);
}

static double
get_limit_x (const PtBarsLayout *self, PtRect row)
{
  return row.x + self->bar_left +
         round (self->bar_width * pt_bars_get_limit (self->bars) / self->longest);
}

/* Returns: the part of @span for a label: its wider side, if the limit line runs through it. */
static PtRect
avoid_limit (const PtBarsLayout *self, PtRect row, PtRect span)
{
  double before = get_limit_x (self, row) - span.x, after = span.width - before - 2;

  if (self->bars->limit < 0 || before <= 0 || after <= 0)
    return span;
  return (PtRect){ before > after ? span.x : span.x + span.width - after, span.y,
                   MAX (before, after), span.height };
}

static void
draw_blocks (const PtBarsLayout *self,
             cairo_t *cr,
             PtRect row,
             guint group,
             PtBarsPart kind,
             PtColor fill)
{
  const PtBarsBlock *blocks = NULL;
  guint n_blocks = pt_bars_layout_get_blocks (self, group, kind, &blocks);
  double gap = round (self->style->scale);

  for (guint i = 0; i < n_blocks; i++)
    {
      PtRect span = pt_bars_layout_get_span (self, row, blocks[i].start, blocks[i].length);

      if (blocks[i].start > 0)
        {
          pt_set_color (cr, self->style->background);
          cairo_rectangle (cr, span.x, span.y, gap, span.height);
          cairo_fill (cr);
        }
      draw_block_label (self, cr, avoid_limit (self, row, span), &blocks[i], fill);
    }
}

static void
draw_levels (const PtBarsLayout *self, cairo_t *cr, PtRect row, const PtLoad *load)
{
  gint64 start = load->compute;

  for (guint level = G_N_ELEMENTS (load->at_level); level-- > 0; start += load->at_level[level])
    {
      pt_set_color (cr, pt_level_get_color (self->style, level));
      pt_draw_hatch (cr, self->style,
                     pt_bars_layout_get_span (self, row, start, load->at_level[level]));
    }
}

static void
draw_bar (const PtBarsLayout *self, cairo_t *cr, PtRect row, guint group)
{
  const PtStyle *style = self->style;
  const PtLoad *load = &self->bars->loads->group[group];
  PtColor color = pt_style_get_group_color (style, group);
  PtColor tint = pt_color_mix (style->background, color, 0.2);
  PtRect bar = pt_bars_layout_get_span (self, row, 0, pt_load_total (load));
  PtRect hatched = pt_bars_layout_get_span (self, row, load->compute, load->communication);

  bar.width = MAX (1, bar.width);
  cairo_save (cr);
  pt_path_rounded (cr, bar, 4 * style->scale);
  cairo_clip (cr);
  pt_set_color (cr, tint);
  cairo_paint (cr);
  pt_set_color (cr, color);
  cairo_rectangle (cr, bar.x, bar.y, hatched.x - bar.x, bar.height);
  cairo_fill (cr);
  pt_set_color (cr, pt_color_mix (color, style->ink, 0.1));
  if (self->has_levels)
    draw_levels (self, cr, row, load);
  else
    pt_draw_hatch (cr, style, hatched);
  draw_blocks (self, cr, row, group, PT_BARS_VERTEX, color);
  draw_blocks (self, cr, row, group, PT_BARS_ARC, tint);

  pt_path_rounded (cr, bar, 4 * style->scale);
  pt_set_color (cr,
                pt_color_mix (color, style->ink, style->flags & PT_STYLE_HIGH_CONTRAST ? 1 : 0.12));
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static PtRect
get_swatch (const PtBarsLayout *self, PtRect row)
{
  PtRect bar = pt_bars_layout_get_span (self, row, 0, 0);

  return (PtRect){ row.x + self->padding, bar.y, self->swatch_width, bar.height };
}

static void
draw_row (const PtBarsLayout *self, cairo_t *cr, PtRect row, guint group)
{
  const PtStyle *style = self->style;
  const PtBars *bars = self->bars;
  gint64 total = pt_load_total (&bars->loads->group[group]);
  double middle = row.y + row.height / 2;
  PtTextFormat format = { .bold = total == bars->loads->tk, .anchor = PT_ANCHOR_RIGHT };

  pt_draw_swatch (cr, style, get_swatch (self, row), bars->graph->machine, group);
  if (group == bars->brush)
    {
      pt_path_rounded (cr, pt_rect_grow (get_swatch (self, row), 2.5 * style->scale),
                       8 * style->scale);
      pt_set_color (cr, style->ink);
      cairo_set_line_width (cr, 2 * style->scale);
      cairo_stroke (cr);
    }
  if (bars->loads->group[group].size == 0 && bars->graph->machine != NULL)
    {
      format =
          (PtTextFormat){ 0.86 * style->text_size, .anchor = PT_ANCHOR_LEFT, .color = style->dim };
      /* Translators: a processor that has no task. */
      pt_draw_text (cr, style, (PtPoint){ row.x + self->bar_left, middle }, _ ("idle"), &format);
      return;
    }
  draw_bar (self, cr, row, group);

  /* Work that is not split yet has missed nothing. */
  if (bars->limit >= 0 && total > bars->limit && bars->loads->n_used > 1)
    format.color = style->bad;
  pt_draw_text (cr, style, (PtPoint){ row.x + self->value_right, middle },
                pt_ticks_show (bars->graph, total).text, &format);
  if (total == bars->loads->tk)
    pt_bars_draw_bottleneck_sign (
        cr, style, (PtPoint){ row.x + self->value_right + 8 * style->scale, middle });
}

static void
draw_heading (const PtBarsLayout *self, cairo_t *cr, PtRect row, const PtBarsRow *heading)
{
  const PtStyle *style = self->style;
  g_autofree char *text = pt_bars_dup_heading (self->bars, heading);
  PtTextFormat format = { 0.86 * style->text_size, TRUE, PT_ANCHOR_LEFT | PT_ANCHOR_BOTTOM,
                          MAX (1, row.width - 2 * self->padding), .color = style->dim };

  if (heading->begins_site)
    {
      pt_set_color (cr, style->edge);
      cairo_rectangle (cr, row.x + self->padding, round (row.y + 0.12 * row.height),
                       format.max_width, 1);
      cairo_fill (cr);
    }
  pt_draw_text (cr, style, (PtPoint){ row.x + self->padding, row.y + row.height }, text, &format);
}

static void
draw_new_slot (const PtBarsLayout *self, cairo_t *cr, PtRect row)
{
  const PtStyle *style = self->style;
  const PtBars *bars = self->bars;
  gboolean is_held = bars->brush != PT_NONE && (bars->brush >= bars->loads->n_groups ||
                                                bars->loads->group[bars->brush].size == 0);
  PtRect swatch = get_swatch (self, row);
  PtTextFormat format = { .size = 0.93 * style->text_size,
                          .color = is_held ? style->ink : style->dim };

  cairo_save (cr);
  pt_path_rounded (cr, pt_rect_grow (swatch, -0.5), 0.28 * swatch.height);
  pt_set_color (cr, format.color);
  cairo_set_line_width (cr, (is_held ? 2 : 1) * style->scale);
  if (!is_held)
    pt_set_dashed (cr);
  cairo_stroke (cr);
  cairo_restore (cr);
  pt_draw_text (cr, style, pt_rect_get_centre (swatch), "+", &format);

  format.anchor = PT_ANCHOR_LEFT;
  format.max_width = MAX (1, self->column_width - self->bar_left);
  pt_draw_text (cr, style, (PtPoint){ row.x + self->bar_left, row.y + row.height / 2 },
                _ ("New processor"), &format);
}

/* A limit that is off the scale has only its number, and an arrow that points its way. */
static void
draw_limit (const PtBarsLayout *self, cairo_t *cr, guint column)
{
  const PtStyle *style = self->style;
  const PtBars *bars = self->bars;
  gboolean is_on_scale = pt_bars_get_limit (bars) <= self->longest;
  guint n_rows = MIN (self->n_rows, bars->rows->len - column * self->n_rows);
  PtRect row = pt_bars_layout_get_row (self, column * self->n_rows);
  double width = round (1.2 * style->line_width);
  double x = get_limit_x (self, row);
  PtTextFormat format = { .size = 0.86 * style->text_size, .bold = TRUE, .color = style->good };
  /* Translators: the greatest load that still reaches the target speedup. */
  g_autofree char *limit = g_strdup_printf (_ ("limit %s"), pt_bars_show_limit (bars).text);
  g_autofree char *text = g_strconcat (limit, is_on_scale ? "" : " →", NULL);
  double half = pt_text_measure (style, (PtPoint){ 0 }, text, &format).width / 2;

  pt_draw_text (
      cr, style,
      (PtPoint){ MAX (row.x + half, MIN (x, row.x + row.width - half)), row.y - 9 * style->scale },
      text, &format);
  if (!is_on_scale)
    return;

  /* The line would strike a heading out. */
  for (guint first = 0, end = 0; first < n_rows; first = end + 1)
    {
      for (end = first;
           end < n_rows && !pt_bars_get_row (bars, column * self->n_rows + end)->is_heading;)
        end++;
      if (end > first)
        cairo_rectangle (cr, x, row.y + first * self->pitch - 1, width,
                         (end - first) * self->pitch + 1);
    }
  pt_set_color (cr, pt_color_with_alpha (style->background, 0.7));
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  pt_set_color (cr, style->good);
  cairo_fill (cr);
}

void
pt_bars_draw (gconstpointer data, cairo_t *cr, const PtStyle *style, PtRect box)
{
  const PtBars *self = data;
  PtBarsLayout layout = pt_bars_layout_make (self, style, box);
  double left, top, right, bottom;

  cairo_save (cr);
  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  pt_bars_draw_legend (self, cr, style,
                       (PtRect){ box.x + layout.padding, box.y, box.width - layout.padding, 0 });
  for (guint index = 0; index < self->rows->len; index++)
    {
      PtRect row = pt_bars_layout_get_row (&layout, index);

      if (row.y >= bottom || row.y + row.height <= top)
        continue;
      if (pt_bars_get_row (self, index)->is_heading)
        draw_heading (&layout, cr, row, pt_bars_get_row (self, index));
      else
        draw_row (&layout, cr, row, pt_bars_get_row (self, index)->group);
    }
  if (self->has_new_slot)
    draw_new_slot (&layout, cr, pt_bars_layout_get_row (&layout, self->rows->len));

  for (guint column = 0; self->limit >= 0 && column * layout.n_rows < self->rows->len; column++)
    draw_limit (&layout, cr, column);
  cairo_restore (cr);
}

/* Outlines @part even where the blocks are too thin to be drawn, so that it can still be found. */
static void
outline_block (const PtBarsLayout *self, cairo_t *cr, PtRect box, PtChartPart part)
{
  const PtBars *bars = self->bars;
  guint group = pt_bars_get_bar (bars, part).index;
  PtRect row = pt_bars_locate (bars, self->style, box, part);

  for (guint i = bars->first_block[group]; i < bars->first_block[group + 1]; i++)
    {
      const PtBarsBlock *block = &g_array_index (bars->blocks, PtBarsBlock, i);

      if (!pt_chart_part_equal (block->part, part))
        continue;
      pt_path_rounded (
          cr, pt_rect_grow (pt_bars_layout_get_span (self, row, block->start, block->length), 1),
          3);
      pt_set_color (cr, self->style->lit);
      cairo_set_line_width (cr, 2.5 * self->style->scale);
      cairo_stroke (cr);
    }
}

void
pt_bars_draw_highlight (gconstpointer data,
                        cairo_t *cr,
                        const PtStyle *style,
                        PtRect box,
                        PtChartPart part,
                        PtHighlight highlight)
{
  PtBarsLayout layout = pt_bars_layout_make (data, style, box);
  guint32 u, v;

  pt_bars_get_ends (data, part, &u, &v);
  if (u != PT_NONE)
    outline_block (&layout, cr, box, part);
  else if (part.kind != PT_BARS_LEGEND && part.kind != PT_BARS_LIMIT &&
           part.kind != PT_BARS_HEADING)
    pt_chart_highlight_row (cr, style, pt_bars_locate (data, style, box, part), highlight);

  /* Both ends pay for a cut edge. */
  if (part.kind == PT_BARS_ARC)
    outline_block (&layout, cr, box, pt_bars_find_block (data, v, u));
}
