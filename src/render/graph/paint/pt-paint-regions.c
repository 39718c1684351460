/* The tint of each processor's region, and the line between regions. */

#include <math.h>

#include "render/graph/paint/pt-regions.h"

/* With more edges in view than this, only the vertices on the cut take their ground back. */
#define MAX_CORE_EDGES 100

/* In pixels. */
#define LEAST_BORDER_WIDTH 0.8

/* A border is at most this share of the breadth of a region beside it. */
#define MAX_BORDER_SHARE 0.05

/* The less there is to see of the vertices, the more the region has to carry the colour. */
static PtColor
get_tint (const PtPainter *self, guint32 group)
{
  const PtStyle *style = self->style;
  PtColor color = pt_style_get_group_color (style, group);
  /* A colour close to the background's needs more of itself to be seen. */
  double amount = 0.13 + 0.26 / pt_color_get_contrast (color, style->background);

  if (!self->regions->halos)
    amount += style->flags & PT_STYLE_DARK ? 0.46 : 0.27;
  else if (style->flags & PT_STYLE_DARK)
    amount += 0.1;
  return pt_color_mix (style->background, color, amount);
}

/* A group's cells are filled as one path, which leaves no seams between them. */
static void
paint_cells (const PtPainter *self, GArray *cells)
{
  for (guint i = 0; i < cells->len && !pt_painter_should_stop (self, i); i++)
    {
      const PtRegionCell *cell = &g_array_index (cells, PtRegionCell, i);
      const PtPoint *corners = &g_array_index (self->regions->corners, PtPoint, cell->first_corner);

      cairo_new_sub_path (self->cr);
      for (guint j = 0; j < cell->n_corners; j++)
        cairo_line_to (self->cr, corners[j].x, corners[j].y);

      if (i + 1 == cells->len || cell[1].group != cell->group)
        {
          pt_set_color (self->cr, get_tint (self, cell->group));
          cairo_fill (self->cr);
        }
    }
  cairo_new_path (self->cr);
}

/* Where halos overlap, one covers the other and they never mix. Each vertex then takes back the
 * ground round itself, and along the edges of its halo. */
static void
paint_cores (const PtPainter *self)
{
  const PtRegions *regions = self->regions;

  cairo_set_line_width (self->cr, 1.3 * self->radius);
  for (guint i = 0; self->edges->len <= MAX_CORE_EDGES && i < self->edges->len; i++)
    {
      PtDiagramEdge edge = g_array_index (self->edges, PtDiagramEdge, i);
      guint32 group = pt_diagram_get_group (self->diagram, edge.u);
      PtPoint line[2];

      if (group == PT_NONE || !pt_regions_follow (regions, self, edge) ||
          !pt_painter_find_line (self, edge, 0, line))
        continue;
      pt_set_color (self->cr, get_tint (self, group));
      pt_draw_line (self->cr, line[0], line[1]);
    }

  for (guint i = 0; i < self->vertices->len; i++)
    {
      guint32 vertex = g_array_index (self->vertices, guint32, i);
      guint32 group = pt_diagram_get_group (self->diagram, vertex);

      if (self->edges->len > MAX_CORE_EDGES && group != PT_NONE &&
          !pt_painter_has_cut_edge (self, vertex))
        continue;
      pt_path_circle (self->cr, pt_painter_locate (self, vertex), regions->padding - 0.5);
      pt_set_color (self->cr, group != PT_NONE ? get_tint (self, group) : self->style->background);
      cairo_fill (self->cr);
    }
}

void
pt_paint_regions (const PtPainter *self)
{
  if (!pt_regions_are_filled (self->regions))
    return;

  paint_cells (self, self->regions->claims);
  paint_cells (self, self->regions->cells);
  if (self->regions->halos)
    paint_cores (self);
}

/* Returns: a width at which the borders are bold, but take little of the regions. */
static double
get_border_width (const PtPainter *self)
{
  const PtRegions *regions = self->regions;
  double area = 0, length = 0;

  for (guint i = 0; i < regions->cells->len; i++)
    area += g_array_index (regions->cells, PtRegionCell, i).area;
  for (guint i = 0; i < regions->borders->len; i++)
    {
      const PtPoint *ends = g_array_index (regions->borders, PtBorder, i).ends;

      length += hypot (ends[1].x - ends[0].x, ends[1].y - ends[0].y);
    }
  return CLAMP (0.11 * area / length, LEAST_BORDER_WIDTH,
                (self->diagram->data.thumbnail ? 1 : 3) * pt_painter_get_map_scale (self));
}

/* Returns: (transfer full): the area in view of each group. */
static double *
measure_groups (const PtPainter *self)
{
  GArray *cells = self->regions->cells;
  double *areas = g_new0 (double, self->diagram->data.partition->n_groups);

  for (guint i = 0; i < cells->len; i++)
    {
      const PtRegionCell *cell = &g_array_index (cells, PtRegionCell, i);

      areas[cell->group] += cell->area;
    }
  return areas;
}

void
pt_paint_borders (const PtPainter *self)
{
  g_autofree double *areas = NULL;
  GArray *borders;
  double usual;

  if (!pt_painter_has_borders (self))
    return;

  borders = self->regions->borders;
  areas = measure_groups (self);
  usual = get_border_width (self);
  cairo_save (self->cr);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < borders->len && !pt_painter_should_stop (self, i); i++)
    {
      const PtBorder *border = &g_array_index (borders, PtBorder, i);
      guint32 a = border->groups[0], b = border->groups[1];
      double breadth = sqrt (MIN (areas[a], areas[b]));

      pt_set_color (self->cr, pt_painter_get_cut_color (self, a, b, self->style->ink));
      cairo_set_line_width (self->cr,
                            pt_painter_get_cut_boldness (self, a, b) *
                                CLAMP (MAX_BORDER_SHARE * breadth, LEAST_BORDER_WIDTH, usual));
      pt_draw_line (self->cr, border->ends[0], border->ends[1]);
      pt_labels_block_line (self->labels, border->ends[0], border->ends[1]);
    }
  cairo_restore (self->cr);
}

gboolean
pt_painter_has_borders (const PtPainter *self)
{
  return self->regions != NULL && self->regions->borders->len > 0;
}
