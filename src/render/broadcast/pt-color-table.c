#include "render/broadcast/pt-color-table.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "render/broadcast/pt-grid-layout.h"
#include "render/broadcast/pt-table-cells.h"

/* In text sizes. */
#define COLOR_PITCH 1.5

/* A process lights up on each level on which it has sent or received. */
static PtGlow *
find_color_glows (const PtBroadcastDiagram *diagram)
{
  const PtReplay *replay = diagram->replay;
  guint n_ranks = replay->topology->n_ranks;
  guint step = pt_broadcast_diagram_get_step (diagram);
  PtGlow *glows = g_new0 (PtGlow, (gsize) n_ranks * replay->topology->n_levels);

  for (guint i = 0; i < replay->schedule->n_messages && replay->flights[i].step <= step; i++)
    {
      const PtMessage *message = replay->flights[i].message;
      PtGlow *row = glows + (gsize) message->level * n_ranks;

      row[message->from] = row[message->to] =
          replay->flights[i].step == step ? PT_GLOW_NOW : PT_GLOW_DONE;
    }
  return glows;
}

/* Ranks that do not fit beside each other go on in further bands, all of about one length. */
static guint
count_columns (const PtTopology *topology, const PtStyle *style, double width)
{
  double least = (topology->n_ranks > 100 ? 2.2 : 1.75) * style->text_size;
  double most = fmax (floor ((width - PT_TABLE_GUTTER * style->text_size) / least), 1);

  return (guint) ceil (topology->n_ranks / ceil (topology->n_ranks / most));
}

static double
get_band_height (const PtTopology *topology, const PtStyle *style)
{
  return (topology->n_levels + 1) * COLOR_PITCH * style->text_size;
}

static double
get_colors_height (gconstpointer data, const PtStyle *style, double width)
{
  const PtBroadcastDiagram *diagram = data;
  const PtTopology *topology = diagram->replay->topology;

  if (pt_table_find_placeholder (diagram, FALSE) != NULL)
    return PT_TABLE_PLACEHOLDER * style->text_size;
  return ceil ((double) topology->n_ranks / count_columns (topology, style, width)) *
         get_band_height (topology, style);
}

/* Returns: the heading of @rank, under which its cells stand, each of the same size. */
static PtRect
get_color_heading (const PtTopology *topology, const PtStyle *style, PtRect box, guint rank)
{
  guint n_columns = count_columns (topology, style, box.width);
  guint band = rank / n_columns;
  double gutter = PT_TABLE_GUTTER * style->text_size;
  double width = fmin ((box.width - gutter) / n_columns, 3 * style->text_size);

  return (PtRect){ box.x + gutter + rank % n_columns * width,
                   box.y + band * get_band_height (topology, style), width,
                   COLOR_PITCH * style->text_size };
}

static void
draw_color_column (const PtBroadcastDiagram *diagram,
                   cairo_t *cr,
                   const PtStyle *style,
                   const PtGlow *glows,
                   guint rank,
                   PtRect cell)
{
  const PtTopology *topology = diagram->replay->topology;
  gboolean is_root = rank == diagram->replay->schedule->root;

  pt_draw_text (cr, style, pt_rect_get_centre (cell), pt_rank_show (diagram->replay, rank).text,
                &(PtTextFormat){ .size = 0.76 * style->text_size,
                                 .bold = is_root,
                                 .color = is_root ? style->ink : style->dim });
  for (guint level = 0; level < topology->n_levels; level++)
    {
      guint32 color = pt_topology_get_color (topology, rank, level);

      cell.y += cell.height;
      pt_table_draw_cell (cr, style, pt_rect_grow (cell, -style->scale), level,
                          glows[level * topology->n_ranks + rank],
                          color == PT_NONE ? "–" : pt_number_write (color).text);
    }
}

static void
draw_colors (gconstpointer data, cairo_t *cr, const PtStyle *style, PtRect box)
{
  const PtBroadcastDiagram *diagram = data;
  const PtTopology *topology = diagram->replay->topology;
  guint n_columns = count_columns (topology, style, box.width);
  g_autofree PtGlow *glows = NULL;

  if (pt_table_find_placeholder (diagram, FALSE) != NULL)
    {
      pt_draw_placeholder (cr, style, box, pt_table_find_placeholder (diagram, FALSE));
      return;
    }
  glows = find_color_glows (diagram);
  for (guint rank = 0; rank < topology->n_ranks; rank++)
    {
      PtRect heading = get_color_heading (topology, style, box, rank);

      for (guint level = 0; rank % n_columns == 0 && level < topology->n_levels; level++)
        pt_table_draw_row_number (cr, style,
                                  (PtPoint){ box.x, heading.y + (level + 1.5) * heading.height },
                                  level, level);
      draw_color_column (diagram, cr, style, glows, rank, heading);
    }
}

static guint
count_color_cells (const PtBroadcastDiagram *diagram)
{
  const PtTopology *topology = diagram->replay->topology;

  return pt_table_find_placeholder (diagram, FALSE) != NULL
             ? 0
             : topology->n_ranks * topology->n_levels;
}

static GArray *
list_color_stops (gconstpointer data)
{
  return pt_broadcast_list_parts (1, count_color_cells (data));
}

static PtRect
locate_color (gconstpointer data, const PtStyle *style, PtRect box, PtChartPart part)
{
  const PtBroadcastDiagram *diagram = data;
  const PtTopology *topology = diagram->replay->topology;
  PtRect cell = get_color_heading (topology, style, box, part.index / topology->n_levels);

  cell.y += (part.index % topology->n_levels + 1) * cell.height;
  return cell;
}

static PtChartPart
hit_color (gconstpointer data, const PtStyle *style, PtRect box, PtPoint point)
{
  guint n_cells = count_color_cells (data);

  for (PtChartPart part = { 1, 0 }; part.index < n_cells; part.index++)
    if (pt_rect_contains (locate_color (data, style, box, part), point))
      return part;
  return PT_NO_PART;
}

static void
highlight_color (gconstpointer data,
                 cairo_t *cr,
                 const PtStyle *style,
                 PtRect box,
                 PtChartPart part,
                 PtHighlight highlight)
{
  pt_chart_highlight_row (cr, style, locate_color (data, style, box, part), highlight);
}

static char *
dup_color_tooltip (gconstpointer data, PtChartPart part)
{
  const PtBroadcastDiagram *diagram = data;
  const PtTopology *topology = diagram->replay->topology;
  guint rank = part.index / topology->n_levels, level = part.index % topology->n_levels;
  guint32 color = pt_topology_get_color (topology, rank, level);
  g_autofree char *label = NULL;

  if (color == PT_NONE)
    return g_strdup_printf (_ ("P%u has no links on level %u"),
                            pt_replay_name (diagram->replay, rank), level);
  label = pt_cluster_dup_label (topology, pt_topology_find_cluster (topology, rank, level));
  return g_strdup_printf (_ ("P%u has color %u on level %u: the number of its cluster, %s"),
                          pt_replay_name (diagram->replay, rank), color, level, label);
}

static char *
dup_colors_description (gconstpointer data, PtChartPart part)
{
  const PtBroadcastDiagram *diagram = data;
  const PtTopology *topology = diagram->replay->topology;
  const char *placeholder = pt_table_find_placeholder (diagram, FALSE);
  GString *text;

  if (part.kind != 0)
    return dup_color_tooltip (data, part);
  text = g_string_new (placeholder);
  for (guint level = 0; placeholder == NULL && level < topology->n_levels; level++)
    {
      g_string_append_printf (text, "%s%u:", level > 0 ? "\n" : "", level);
      for (guint rank = 0; rank < topology->n_ranks; rank++)
        {
          guint32 color = pt_topology_get_color (topology, rank, level);

          g_string_append_printf (text, " %s",
                                  color == PT_NONE ? "-" : pt_number_write (color).text);
        }
    }
  return g_string_free (text, FALSE);
}

const PtChart pt_chart_colors = {
  .title = N_ ("Colors"),
  .width = 480,
  .min_width = PT_BROADCAST_MIN_WIDTH,
  .has_rows = TRUE,
  .get_height = get_colors_height,
  .draw = draw_colors,
  .draw_highlight = highlight_color,
  .hit = hit_color,
  .locate = locate_color,
  .list_stops = list_color_stops,
  .dup_description = dup_colors_description,
  .dup_tooltip = dup_color_tooltip,
};
