#include "render/broadcast/pt-set-table.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "render/broadcast/pt-grid-layout.h"
#include "render/broadcast/pt-table-cells.h"

/* A set of one has nothing to send, and is done as soon as it has the data. */
static PtGlow
find_set_glow (const PtBroadcastDiagram *diagram, const PtStageCell *cell)
{
  const PtReplay *replay = diagram->replay;
  const guint32 *ranks = &g_array_index (replay->table->ranks, guint32, cell->first_rank);
  guint step = pt_broadcast_diagram_get_step (diagram);
  PtGlow glow = step > 0 && pt_replay_holds_data (replay, ranks[0], step) && cell->n_ranks == 1
                    ? PT_GLOW_DONE
                    : PT_GLOW_NONE;

  for (guint i = 1; i < cell->n_ranks; i++)
    if (replay->received[ranks[i]] <= step)
      glow = MAX (glow, replay->received[ranks[i]] == step ? PT_GLOW_NOW : PT_GLOW_DONE);
  return glow;
}

static gboolean
is_withheld (const PtBroadcastDiagram *diagram, const PtStageCell *cell)
{
  return diagram->is_hidden && find_set_glow (diagram, cell) == PT_GLOW_NONE;
}

/* Flows the cells of a stage into lines from the top of @box, draws them if there is a @cr, and
 * adds their boxes to @places if there is one.
 *
 * Returns: their height. */
static double
flow_stage (const PtBroadcastDiagram *diagram,
            cairo_t *cr,
            const PtStyle *style,
            const PtStage *stage,
            PtRect box,
            GArray *places)
{
  const PtStageTable *table = diagram->replay->table;
  PtTextFormat format = { .size = 0.88 * style->text_size,
                          .bold = TRUE,
                          .max_width = box.width - style->text_size,
                          .wrap = TRUE };
  double pitch = PT_SET_PITCH * style->text_size;
  double gap = 3 * style->scale;
  PtRect place = { box.x, box.y, 0, pitch };

  for (guint i = 0; i < stage->n_cells; i++)
    {
      const PtStageCell *cell = &g_array_index (table->cells, PtStageCell, stage->first_cell + i);
      g_autofree char *text = pt_stage_table_dup_cell (table, cell, diagram->replay->names);
      PtRect size = pt_text_measure (style, (PtPoint){ 0 }, text, &format);

      place.x += place.width;
      place.width = size.width + 0.45 * style->text_size + gap;
      if (place.x > box.x && place.x + place.width > box.x + box.width + gap)
        place = (PtRect){ box.x, place.y + pitch, place.width, pitch };

      /* Only the wide area's set, which is alone in its stage, can be longer than a line. */
      if (size.height > pitch)
        place =
            (PtRect){ box.x, place.y, box.width + gap, fmax (size.height + 2 * gap, 2 * pitch) };
      if (places != NULL)
        g_array_append_val (places, place);
      if (cr != NULL)
        pt_table_draw_cell (
            cr, style,
            (PtRect){ place.x, place.y + gap / 2, place.width - gap, place.height - gap },
            stage->level, find_set_glow (diagram, cell), is_withheld (diagram, cell) ? "?" : text);
    }
  return place.y + place.height - box.y;
}

static double
flow_sets (const PtBroadcastDiagram *diagram,
           cairo_t *cr,
           const PtStyle *style,
           PtRect box,
           GArray *places)
{
  const GArray *stages = diagram->replay->table->stages;
  PtTextFormat format = { .size = 0.8 * style->text_size,
                          .anchor = PT_ANCHOR_RIGHT,
                          .color = style->dim };
  double gutter = PT_TABLE_GUTTER * style->text_size;
  double y = box.y;

  for (guint i = 0; i < stages->len; i++)
    {
      const PtStage *stage = &g_array_index (stages, PtStage, i);
      g_autofree char *level = g_strdup_printf (_ ("level %u"), stage->level);
      PtPoint at = { box.x + box.width, y + PT_SET_PITCH * style->text_size / 2 };
      double width =
          box.width - gutter - pt_text_measure (style, at, level, &format).width - 4 * style->scale;

      if (cr != NULL)
        {
          pt_table_draw_row_number (cr, style, (PtPoint){ box.x, at.y }, i, stage->level);
          pt_draw_text (cr, style, at, level, &format);
        }
      y += flow_stage (diagram, cr, style, stage, (PtRect){ box.x + gutter, y, width, 0 }, places);
    }
  return y - box.y;
}

static double
get_sets_height (gconstpointer data, const PtStyle *style, double width)
{
  const PtBroadcastDiagram *diagram = data;

  if (pt_table_find_placeholder (diagram, TRUE) != NULL)
    return PT_TABLE_PLACEHOLDER * style->text_size;
  return flow_sets (diagram, NULL, style, (PtRect){ 0, 0, width, 0 }, NULL);
}

static void
draw_sets (gconstpointer data, cairo_t *cr, const PtStyle *style, PtRect box)
{
  const PtBroadcastDiagram *diagram = data;

  if (pt_table_find_placeholder (diagram, TRUE) != NULL)
    pt_draw_placeholder (cr, style, box, pt_table_find_placeholder (diagram, TRUE));
  else
    flow_sets (diagram, cr, style, box, NULL);
}

/* Returns: (transfer full): the PtRect of each cell. */
static GArray *
place_sets (const PtBroadcastDiagram *diagram, const PtStyle *style, PtRect box)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (PtRect));

  if (pt_table_find_placeholder (diagram, TRUE) == NULL)
    flow_sets (diagram, NULL, style, box, places);
  return places;
}

static GArray *
list_set_stops (gconstpointer data)
{
  const PtBroadcastDiagram *diagram = data;

  return pt_broadcast_list_parts (1, pt_table_find_placeholder (diagram, TRUE) != NULL
                                         ? 0
                                         : diagram->replay->table->cells->len);
}

static PtRect
locate_set (gconstpointer data, const PtStyle *style, PtRect box, PtChartPart part)
{
  g_autoptr (GArray) places = place_sets (data, style, box);

  return g_array_index (places, PtRect, part.index);
}

static PtChartPart
hit_set (gconstpointer data, const PtStyle *style, PtRect box, PtPoint point)
{
  g_autoptr (GArray) places = place_sets (data, style, box);

  for (guint i = 0; i < places->len; i++)
    if (pt_rect_contains (g_array_index (places, PtRect, i), point))
      return (PtChartPart){ 1, i };
  return PT_NO_PART;
}

static void
highlight_set (gconstpointer data,
               cairo_t *cr,
               const PtStyle *style,
               PtRect box,
               PtChartPart part,
               PtHighlight highlight)
{
  pt_chart_highlight_row (cr, style, locate_set (data, style, box, part), highlight);
}

static char *
dup_set_tooltip (gconstpointer data, PtChartPart part)
{
  const PtBroadcastDiagram *diagram = data;
  const PtStageTable *table = diagram->replay->table;
  const PtStageCell *cell = &g_array_index (table->cells, PtStageCell, part.index);
  g_autofree char *label = pt_cluster_dup_label (diagram->replay->topology, cell->cluster);
  g_autofree char *set = pt_stage_table_dup_cell (table, cell, diagram->replay->names);
  guint first = g_array_index (table->ranks, guint32, cell->first_rank);

  if (is_withheld (diagram, cell))
    return g_strdup (_ ("The answers are hidden"));
  return g_strdup_printf (cell->n_ranks == 1 ? _ ("%s: in the set %s, P%u has nobody to send to")
                                             : _ ("%s: in the set %s, P%u sends to the rest"),
                          label, set, pt_replay_name (diagram->replay, first));
}

static void
append_stage (GString *text, const PtBroadcastDiagram *diagram, guint index)
{
  const PtStageTable *table = diagram->replay->table;
  const PtStage *stage = &g_array_index (table->stages, PtStage, index);

  g_string_append_printf (text, "%s%u:", index > 0 ? "\n" : "", index);
  for (guint i = 0; i < stage->n_cells; i++)
    {
      const PtStageCell *cell = &g_array_index (table->cells, PtStageCell, stage->first_cell + i);
      g_autofree char *set = pt_stage_table_dup_cell (table, cell, diagram->replay->names);

      g_string_append_printf (text, " %s", is_withheld (diagram, cell) ? "?" : set);
    }
}

static char *
dup_sets_description (gconstpointer data, PtChartPart part)
{
  const PtBroadcastDiagram *diagram = data;
  const char *placeholder = pt_table_find_placeholder (diagram, TRUE);
  GString *text;

  if (part.kind != 0)
    return dup_set_tooltip (data, part);
  text = g_string_new (placeholder);
  for (guint i = 0; placeholder == NULL && i < diagram->replay->table->stages->len; i++)
    append_stage (text, diagram, i);
  return g_string_free (text, FALSE);
}

const PtChart pt_chart_sets = {
  .title = N_ ("Sets"),
  .width = 420,
  .min_width = PT_BROADCAST_MIN_WIDTH,
  .has_rows = TRUE,
  .get_height = get_sets_height,
  .draw = draw_sets,
  .draw_highlight = highlight_set,
  .hit = hit_set,
  .locate = locate_set,
  .list_stops = list_set_stops,
  .dup_description = dup_sets_description,
  .dup_tooltip = dup_set_tooltip,
};
