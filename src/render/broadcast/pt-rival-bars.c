#include "render/broadcast/pt-rival-bars.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "broadcast/pt-broadcast-report.h"

/* In text sizes. */
#define HEADING 1.3
#define PITCH 2.9
#define LINE 1.25
#define BAR 0.7
#define TIME_WIDTH 5.3

/* The most of a row's width that its counts of sends take. */
#define COUNTS_SHARE 0.45

static PtRect
get_row (const PtStyle *style, PtRect box, PtBroadcast algorithm)
{
  return (PtRect){ box.x, box.y + (HEADING + (guint) algorithm * PITCH) * style->text_size,
                   box.width, PITCH * style->text_size };
}

/* Each level that has a send gets room for its number, and the rest is shared by count. */
static void
draw_counts (cairo_t *cr, const PtStyle *style, const PtRival *rival, PtRect bar)
{
  PtTextFormat format = { .size = 0.76 * style->text_size, .bold = TRUE };
  double least[PT_N_COST_LEVELS] = { 0 };
  double spare = bar.width;
  double total = 0;

  for (guint level = 0; level < PT_N_COST_LEVELS; level++)
    if (rival->n_on_level[level] > 0)
      {
        least[level] = pt_text_measure (style, (PtPoint){ 0 },
                                        pt_number_show (rival->n_on_level[level]).text, &format)
                           .width;
        spare -= least[level];
        total += rival->n_on_level[level];
      }
  for (guint level = 0; level < PT_N_COST_LEVELS; level++)
    if (rival->n_on_level[level] > 0)
      {
        double share = rival->n_on_level[level] / total;
        PtRect part = { bar.x, bar.y, spare >= 0 ? least[level] + share * spare : share * bar.width,
                        bar.height };

        pt_set_color (cr, pt_level_get_color (style, level));
        cairo_rectangle (cr, part.x, part.y, fmax (part.width - 1, 1), part.height);
        cairo_fill (cr);
        format.color = pt_color_get_ink (pt_level_get_color (style, level));
        if (part.width >= least[level])
          pt_draw_text (cr, style,
                        (PtPoint){ part.x + (part.width - 1) / 2, part.y + part.height / 2 },
                        pt_number_show (rival->n_on_level[level]).text, &format);
        bar.x += part.width;
      }
}

static double
find_slowest (const PtRivals *rivals)
{
  gint64 slowest = 1;

  for (PtBroadcast each = 0; each < PT_N_BROADCASTS; each++)
    slowest = MAX (slowest, rivals->rival[each].completion);
  return (double) slowest;
}

static double
get_counts_width (const PtStyle *style, double width)
{
  PtTextFormat format = { .size = 0.9 * style->text_size, .bold = TRUE };
  double widest_name = 0;

  for (PtBroadcast each = 0; each < PT_N_BROADCASTS; each++)
    widest_name = fmax (
        widest_name,
        pt_text_measure (style, (PtPoint){ 0 }, pt_broadcast_get_title (each), &format).width);
  return CLAMP (width - widest_name - 4 * style->scale, 1, fmax (COUNTS_SHARE * width, 1));
}

static char *
dup_time (const PtBroadcastDiagram *diagram, PtBroadcast algorithm)
{
  const PtRival *rival = &diagram->rivals.rival[algorithm];
  guint most = pt_broadcast_get_max_ranks (algorithm);

  if (diagram->replay->topology->n_ranks > most)
    return g_strdup_printf (ngettext ("up to %u process", "up to %u processes", most), most);
  return g_strdup (rival->is_timed ? pt_nanoseconds_show ((double) rival->completion).text : "?");
}

/* The name and the counts stand on the first line, and the bar with its time on the second. */
static void
draw_row (const PtBroadcastDiagram *diagram,
          cairo_t *cr,
          const PtStyle *style,
          PtRect row,
          PtBroadcast algorithm)
{
  const PtRival *rival = &diagram->rivals.rival[algorithm];
  gboolean is_chosen = algorithm == diagram->replay->schedule->algorithm;
  g_autofree char *time = dup_time (diagram, algorithm);
  double size = style->text_size, gap = 0.4 * size;
  double width = row.width - 2 * gap;
  double counts = get_counts_width (style, width);
  PtPoint first = { row.x + gap, row.y + (PITCH - LINE) * size / 2 };
  PtPoint second = { first.x, first.y + LINE * size };
  PtTextFormat format = { .size = 0.9 * size, .bold = is_chosen, .anchor = PT_ANCHOR_LEFT };

  if (is_chosen)
    {
      pt_path_rounded (cr, row, 5 * style->scale);
      pt_set_color (cr, pt_color_with_alpha (style->ink, 0.08));
      cairo_fill (cr);
    }
  pt_draw_text (cr, style, first, pt_broadcast_get_title (algorithm), &format);
  if (rival->is_timed)
    {
      double length = fmax ((width - gap - TIME_WIDTH * size) * (double) rival->completion /
                                find_slowest (&diagram->rivals),
                            1);

      pt_set_color (cr, pt_color_mix (style->ink, style->background, is_chosen ? 0.15 : 0.5));
      cairo_rectangle (cr, second.x, second.y - BAR * size / 2, length, BAR * size);
      cairo_fill (cr);
      second.x += length + gap;
      draw_counts (cr, style, rival,
                   (PtRect){ first.x + width - counts, first.y - size / 2, counts, size });
    }
  format.color = rival->is_timed ? style->ink : style->dim;
  pt_draw_text (cr, style, second, time, &format);
}

static void
draw (gconstpointer data, cairo_t *cr, const PtStyle *style, PtRect box)
{
  const PtBroadcastDiagram *diagram = data;
  PtTextFormat heading = { .size = 0.82 * style->text_size,
                           .anchor = PT_ANCHOR_RIGHT | PT_ANCHOR_TOP,
                           .color = style->dim };

  if (!diagram->is_hidden)
    pt_draw_text (cr, style, (PtPoint){ box.x + box.width - 0.4 * style->text_size, box.y },
                  _ ("Sends by level"), &heading);
  for (PtBroadcast each = 0; each < PT_N_BROADCASTS; each++)
    draw_row (diagram, cr, style, get_row (style, box, each), each);
}

static PtRect
locate (gconstpointer data, const PtStyle *style, PtRect box, PtChartPart part)
{
  return get_row (style, box, part.index);
}

static void
draw_highlight (gconstpointer data,
                cairo_t *cr,
                const PtStyle *style,
                PtRect box,
                PtChartPart part,
                PtHighlight highlight)
{
  pt_chart_highlight_row (cr, style, get_row (style, box, part.index), highlight);
}

static GArray *
list_stops (gconstpointer data)
{
  return pt_broadcast_list_parts (1, PT_N_BROADCASTS);
}

static PtChartPart
hit (gconstpointer data, const PtStyle *style, PtRect box, PtPoint point)
{
  for (PtBroadcast each = 0; each < PT_N_BROADCASTS; each++)
    if (pt_rect_contains (get_row (style, box, each), point))
      return (PtChartPart){ 1, each };
  return PT_NO_PART;
}

static double
get_height (gconstpointer data, const PtStyle *style, double width)
{
  return (HEADING + (guint) PT_N_BROADCASTS * PITCH) * style->text_size;
}

static void
append_rival (GString *text, const PtBroadcastDiagram *diagram, PtBroadcast algorithm)
{
  const PtRival *rival = &diagram->rivals.rival[algorithm];
  g_autofree char *time = dup_time (diagram, algorithm);

  g_string_append_printf (text, "%s: %s", pt_broadcast_get_title (algorithm), time);
  for (guint level = 0; rival->is_timed && level < PT_N_COST_LEVELS; level++)
    if (rival->n_on_level[level] > 0)
      {
        guint count = rival->n_on_level[level];

        g_string_append_c (text, '\n');
        /* Translators: %s is a kind of link, such as “Wide area”. */
        g_string_append_printf (text, ngettext ("%s: %u send", "%s: %u sends", count),
                                pt_level_get_name (level), count);
      }
}

static char *
dup_description (gconstpointer data, PtChartPart part)
{
  GString *text = g_string_new (NULL);

  if (part.kind != 0)
    {
      append_rival (text, data, part.index);
      g_string_append_printf (text, "\n%s", pt_broadcast_get_summary (part.index));
    }
  for (PtBroadcast each = 0; part.kind == 0 && each < PT_N_BROADCASTS; each++)
    {
      if (each > 0)
        g_string_append_c (text, '\n');
      append_rival (text, data, each);
    }
  return g_string_free (text, FALSE);
}

static char *
dup_csv (gconstpointer data)
{
  const PtBroadcastDiagram *diagram = data;
  g_autoptr (PtReport) report = pt_algorithms_report_new ();

  for (PtBroadcast each = 0; each < PT_N_BROADCASTS; each++)
    {
      const PtRival *rival = &diagram->rivals.rival[each];

      if (rival->is_timed)
        pt_algorithms_report_add (report, each, rival->completion, rival->n_on_level,
                                  PT_N_COST_LEVELS);
    }
  return pt_report_dup_csv (report);
}

const PtChart pt_chart_rivals = {
  .title = N_ ("Algorithms"),
  .width = 560,
  .min_width = PT_BROADCAST_MIN_WIDTH,
  .has_rows = TRUE,
  .get_height = get_height,
  .draw = draw,
  .draw_highlight = draw_highlight,
  .hit = hit,
  .locate = locate,
  .list_stops = list_stops,
  .get_cursor = pt_chart_get_pointer_cursor,
  .dup_description = dup_description,
  .dup_tooltip = dup_description,
  .dup_csv = dup_csv,
};
