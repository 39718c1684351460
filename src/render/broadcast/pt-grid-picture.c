#include "render/broadcast/pt-grid-picture.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "broadcast/pt-captions.h"
#include "render/broadcast/pt-grid-arrows.h"

#define SMALLEST_TEXT 6.5

static void
fill_and_stroke (cairo_t *cr, PtColor fill, PtColor line, double width)
{
  pt_set_color (cr, fill);
  cairo_fill_preserve (cr);
  pt_set_color (cr, line);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static double
get_corner (const PtGridLayout *layout, PtRect box)
{
  return layout->shape == PT_GRID_TREE ? box.height / 2
                                       : fmin (0.5 * layout->radius, box.height / 2);
}

/* A cluster wears the colour of the links inside it. */
static void
draw_cluster (const PtTopology *topology,
              const PtGridLayout *layout,
              guint cluster,
              cairo_t *cr,
              const PtStyle *style)
{
  g_autofree char *label = pt_cluster_dup_label (topology, cluster);
  PtColor color = pt_level_get_color (style, topology->clusters[cluster].level);
  gboolean is_stark = (style->flags & (PT_STYLE_HIGH_CONTRAST | PT_STYLE_PRINT)) != 0;
  PtRect box = layout->boxes[cluster];
  PtPoint at = pt_rect_get_centre (box);
  PtTextFormat format = {
    .size = fmin (0.93 * style->text_size, fmin (0.62 * box.height, 0.3 * box.width)),
    .bold = topology->clusters[cluster].level <= PT_LEVEL_SITE,
    .max_width = 0.92 * box.width,
    .color = pt_color_mix (color, style->ink, 0.45),
  };

  pt_path_rounded (cr, box, get_corner (layout, box));
  fill_and_stroke (
      cr, pt_color_mix (style->background, color, layout->shape == PT_GRID_TREE ? 0.12 : 0.06),
      pt_color_mix (style->background, color, is_stark ? 0.9 : 0.42),
      fmin (style->scale, 0.2 * layout->radius));
  if (layout->shape == PT_GRID_BOXES)
    {
      double header = topology->clusters[cluster].level == PT_LEVEL_SITE
                          ? layout->site_header
                          : PT_GRID_HEADER * layout->radius;

      at = (PtPoint){ box.x + 0.36 * header, box.y + 0.54 * header };
      format.size =
          fmin (style->text_size, fmax (0.58 * header, fmin (0.8 * header, 10 * style->scale)));
      format.anchor = PT_ANCHOR_LEFT;
      format.max_width = box.width - header;
    }
  if (format.size >= SMALLEST_TEXT)
    pt_draw_text (cr, style, at, label, &format);
}

static void
draw_level_band (const PtGridLayout *layout, guint level, cairo_t *cr, const PtStyle *style)
{
  g_autofree char *title = g_strdup_printf (_ ("Level %u"), level);
  PtRect band = { layout->area.x, layout->area.y + level * layout->pitch, layout->area.width,
                  layout->pitch };
  PtColor color = pt_level_get_color (style, level);
  PtPoint at = { band.x + 8 * style->scale, band.y + band.height / 2 };
  PtTextFormat format = {
    .size = fmin (0.86 * style->text_size, 0.33 * band.height),
    .bold = TRUE,
    .anchor = PT_ANCHOR_LEFT | PT_ANCHOR_BOTTOM,
    .max_width = layout->gutter,
    .color = color,
  };

  pt_path_rounded (cr, pt_rect_grow (band, -0.04 * band.height),
                   fmin (6 * style->scale, band.height / 3));
  pt_set_color (cr, pt_color_with_alpha (color, 0.06));
  cairo_fill (cr);
  if (format.size < SMALLEST_TEXT)
    return;
  pt_draw_text (cr, style, at, title, &format);
  format.bold = FALSE;
  format.anchor = PT_ANCHOR_LEFT | PT_ANCHOR_TOP;
  format.color = style->dim;
  pt_draw_text (cr, style, at, pt_level_get_name (level), &format);
}

static void
draw_branches (const PtTopology *topology,
               const PtGridLayout *layout,
               cairo_t *cr,
               const PtStyle *style)
{
  for (guint level = 0; level < topology->n_levels; level++)
    draw_level_band (layout, level, cr, style);

  pt_set_color (cr, style->edge);
  cairo_set_line_width (cr, fmin (0.8 * style->line_width, 0.2 * layout->radius + 0.2));
  for (guint c = 0; c < topology->n_clusters; c++)
    for (guint i = 0; i < topology->clusters[c].n_children; i++)
      {
        PtChild child = topology->children[topology->clusters[c].first_child + i];
        PtRect above = layout->boxes[c];
        PtRect below = child.cluster != PT_NONE
                           ? layout->boxes[child.cluster]
                           : pt_rect_around (layout->centres[child.lowest_rank], layout->radius);

        pt_draw_line (cr, (PtPoint){ above.x + above.width / 2, above.y + above.height },
                      (PtPoint){ below.x + below.width / 2, below.y });
      }
}

/* A process is hollow until it has the data, and the root has a second ring. */
static void
draw_rank (const PtBroadcastDiagram *diagram,
           const PtGridLayout *layout,
           guint rank,
           cairo_t *cr,
           const PtStyle *style)
{
  gboolean is_root = rank == diagram->replay->schedule->root;
  gboolean holds = pt_replay_holds_data (diagram->replay, rank, diagram->position);
  gboolean has_group = diagram->groups != NULL && diagram->groups[rank] != PT_NONE;
  guint name = pt_replay_name (diagram->replay, rank);
  PtColor color = has_group ? pt_style_get_group_color (style, diagram->groups[rank])
                            : pt_color_mix (style->ink, style->background, is_root ? 0 : 0.3);
  PtColor fill = holds ? color : style->background;
  double radius = layout->radius;
  gboolean is_roomy = radius >= 11;
  PtText label = is_roomy ? pt_rank_show (diagram->replay, rank) : pt_number_write (name);
  double size = fmin (is_roomy ? 0.76 : 1.15, 2.3 / (double) strlen (label.text)) * radius;

  if (is_root)
    {
      pt_path_circle (cr, layout->centres[rank], 1.16 * radius);
      fill_and_stroke (cr, style->background, style->ink, 0.1 * radius);
    }
  pt_path_circle (cr, layout->centres[rank], 0.95 * radius);
  fill_and_stroke (cr, fill, color, (has_group ? 0.16 : 0.09) * radius);
  if (size >= SMALLEST_TEXT)
    pt_draw_text (cr, style, layout->centres[rank], label.text,
                  &(PtTextFormat){ .size = size,
                                   .bold = holds,
                                   .color = holds ? pt_color_get_ink (fill) : style->ink });
}

static void
draw_cross (cairo_t *cr, PtPoint at, PtPoint arm)
{
  pt_draw_line (cr, (PtPoint){ at.x - arm.x, at.y - arm.y },
                (PtPoint){ at.x + arm.x, at.y + arm.y });
  pt_draw_line (cr, (PtPoint){ at.x + arm.y, at.y - arm.x },
                (PtPoint){ at.x - arm.y, at.y + arm.x });
}

static void
path_item (const PtGridLayout *layout, const PtGridItem *item, double margin, cairo_t *cr)
{
  gboolean is_box = item->kind == PT_GRID_ITEM_CLUSTER || item->kind == PT_GRID_ITEM_ADD_MACHINE;

  pt_path_rounded (cr, pt_rect_grow (item->box, margin),
                   margin + (is_box ? get_corner (layout, item->box) : item->box.width / 2));
}

static void
draw_handle (const PtGridLayout *layout, const PtGridItem *item, cairo_t *cr, const PtStyle *style)
{
  PtPoint at = pt_rect_get_centre (item->box);
  double size = fmin (0.86 * style->text_size, 0.8 * layout->radius);
  gboolean has_label = item->kind == PT_GRID_ITEM_ADD_MACHINE && size >= SMALLEST_TEXT;

  cairo_save (cr);
  path_item (layout, item, 0, cr);
  if (item->kind == PT_GRID_ITEM_REMOVE_RANK || item->kind == PT_GRID_ITEM_REMOVE_CLUSTER)
    {
      fill_and_stroke (cr, style->background, style->dim, 0.06 * item->box.width);
      pt_set_color (cr, style->bad);
      cairo_set_line_width (cr, 0.11 * item->box.width);
      draw_cross (cr, at, (PtPoint){ 0.19 * item->box.width, 0.19 * item->box.width });
    }
  else
    {
      cairo_set_line_width (cr, 0.08 * layout->radius);
      pt_set_dashed (cr);
      fill_and_stroke (cr, pt_color_with_alpha (style->accent, 0.06), style->accent,
                       0.08 * layout->radius);
      cairo_set_dash (cr, NULL, 0, 0);
      cairo_set_line_width (cr, 0.14 * layout->radius);
      if (!has_label)
        draw_cross (cr, at, (PtPoint){ 0.42 * layout->radius, 0 });
    }
  cairo_restore (cr);

  if (has_label)
    pt_draw_text (
        cr, style, at, item->index == PT_WHOLE_GRID ? _ ("+ Site") : _ ("+ Machine"),
        &(PtTextFormat){ .size = size, .max_width = item->box.width, .color = style->accent });
}

void
pt_grid_draw (const PtBroadcastDiagram *diagram,
              const PtGridLayout *layout,
              cairo_t *cr,
              const PtStyle *style)
{
  const PtTopology *topology = diagram->replay->topology;
  PtRect legend = layout->area;

  legend.y += legend.height + 6 * style->scale;
  if (layout->shape == PT_GRID_TREE)
    draw_branches (topology, layout, cr, style);
  else
    pt_level_draw_legend (cr, style, legend, topology->n_levels);
  for (guint c = layout->shape == PT_GRID_TREE ? 0 : 1; c < topology->n_clusters; c++)
    draw_cluster (topology, layout, c, cr, style);

  pt_grid_draw_arrows (diagram, layout, cr, style);
  for (guint i = 0; i < layout->items->len; i++)
    {
      const PtGridItem *item = &g_array_index (layout->items, PtGridItem, i);

      if (item->kind == PT_GRID_ITEM_RANK)
        draw_rank (diagram, layout, item->index, cr, style);
      else if (item->kind != PT_GRID_ITEM_CLUSTER)
        draw_handle (layout, item, cr, style);
    }
  pt_grid_draw_packets (diagram, layout, cr, style);
}

void
pt_grid_draw_ring (const PtGridLayout *layout,
                   const PtGridItem *item,
                   cairo_t *cr,
                   const PtStyle *style)
{
  path_item (layout, item, item->kind == PT_GRID_ITEM_RANK ? 0.3 * layout->radius : 0, cr);
  pt_set_color (cr, style->accent);
  cairo_set_line_width (cr, 2 * style->scale);
  cairo_stroke (cr);
}

static char *
dup_rank_description (const PtBroadcastDiagram *diagram, guint rank)
{
  g_autofree char *facts = pt_broadcast_diagram_dup_rank (diagram, rank);

  return g_strjoin (
      "\n", facts, rank != diagram->replay->schedule->root ? _ ("Click to make it the root") : NULL,
      NULL);
}

static char *
dup_cluster_description (const PtReplay *replay, guint index, const char *label)
{
  const PtTopology *topology = replay->topology;
  const PtCluster *cluster = &topology->clusters[index];
  guint root = replay->schedule->root;
  g_autofree char *facts = g_strdup_printf (
      ngettext ("%s: %u process\nColor %u on level %u\nIts master is P%u",
                "%s: %u processes\nColor %u on level %u\nIts master is P%u", cluster->n_ranks),
      label, cluster->n_ranks, index - topology->first_cluster[cluster->level], cluster->level,
      pt_replay_name (replay,
                      pt_topology_holds (topology, index, root) ? root : cluster->lowest_rank));

  return g_strjoin ("\n", facts, pt_level_get_meaning (cluster->level), NULL);
}

char *
pt_grid_item_dup_description (const PtGridItem *item, const PtBroadcastDiagram *diagram)
{
  const PtReplay *replay = diagram->replay;
  g_autofree char *label = NULL;

  if (item->kind == PT_GRID_ITEM_RANK)
    return dup_rank_description (diagram, item->index);
  if (item->kind == PT_GRID_ITEM_REMOVE_RANK)
    return g_strdup_printf (_ ("Remove %s"), pt_rank_show (replay, item->index).text);

  label = pt_cluster_dup_label (replay->topology, item->index);
  if (item->kind == PT_GRID_ITEM_CLUSTER)
    return dup_cluster_description (replay, item->index, label);
  if (item->kind == PT_GRID_ITEM_REMOVE_CLUSTER)
    return g_strdup_printf (_ ("Remove %s"), label);
  if (item->kind == PT_GRID_ITEM_ADD_RANK)
    return g_strdup_printf (_ ("Add a process to %s"), label);
  return item->index == PT_WHOLE_GRID ? g_strdup (_ ("Add a site"))
                                      : g_strdup_printf (_ ("Add a machine to %s"), label);
}

char *
pt_grid_dup_tooltip (const PtBroadcastDiagram *diagram, const PtGridLayout *layout, PtPoint point)
{
  const PtGridItem *item = pt_grid_layout_hit (layout, point);
  PtRect area = layout->area;
  guint32 send = item == NULL || item->kind == PT_GRID_ITEM_CLUSTER
                     ? pt_grid_hit_arrow (diagram, layout, point)
                     : PT_NONE;

  if (send != PT_NONE)
    return pt_broadcast_diagram_dup_send (diagram, send);
  if (item != NULL)
    return pt_grid_item_dup_description (item, diagram);
  if (layout->shape == PT_GRID_TREE ? point.x < area.x + layout->gutter
                                    : point.y > area.y + area.height)
    return pt_replay_dup_levels (diagram->replay);
  return NULL;
}

static double
get_height (gconstpointer data, const PtStyle *style, double width)
{
  return 0.52 * width;
}

static char *
dup_description (gconstpointer data, PtChartPart part)
{
  const PtBroadcastDiagram *diagram = data;
  guint n_ranks = diagram->replay->topology->n_ranks;

  if (n_ranks > PT_MAX_DRAWN_RANKS)
    return g_strdup_printf (
        _ ("There are too many processes to draw: %u, and the limit is %u. The times still hold."),
        n_ranks, PT_MAX_DRAWN_RANKS);
  return g_strdup_printf (
      ngettext ("%u process; the root is P%u.", "%u processes; the root is P%u.", n_ranks), n_ranks,
      pt_replay_name (diagram->replay, diagram->replay->schedule->root));
}

static void
draw (gconstpointer data, cairo_t *cr, const PtStyle *style, PtRect box)
{
  const PtBroadcastDiagram *diagram = data;
  g_autoptr (PtGridLayout) layout = NULL;
  g_autofree char *placeholder = NULL;

  if (diagram->replay->topology->n_ranks > PT_MAX_DRAWN_RANKS)
    {
      placeholder = dup_description (diagram, PT_NO_PART);
      pt_draw_placeholder (cr, style, box, placeholder);
      return;
    }
  layout = pt_grid_layout_new (diagram->replay->topology, diagram->shape, FALSE, style, box);
  pt_grid_draw (diagram, layout, cr, style);
}

const PtChart pt_chart_grid = {
  .title = N_ ("Processes"),
  .width = 800,
  .min_width = PT_BROADCAST_MIN_WIDTH,
  .get_height = get_height,
  .draw = draw,
  .dup_description = dup_description,
};
