/* A grid as a tree: a row for each level, then the processes, then room for the arrows. */

#include <math.h>

#include "render/broadcast/pt-grid-layout.h"

#define LARGEST_RADIUS 22
#define ARROW_SHARE 0.25

static double
measure_gutter (const PtTopology *topology, const PtStyle *style)
{
  double width = 0;

  for (guint level = 0; level < MIN (topology->n_levels, PT_N_COST_LEVELS + 1); level++)
    width = fmax (width, pt_text_measure (style, (PtPoint){ 0 }, pt_level_get_name (level),
                                          &(PtTextFormat){ .size = 0.86 * style->text_size })
                             .width);
  return width + 16 * style->scale;
}

static double
measure_node (const PtTopology *topology, guint cluster, const PtStyle *style)
{
  g_autofree char *label = pt_cluster_dup_label (topology, cluster);
  double width =
      pt_text_measure (style, (PtPoint){ 0 }, label, &(PtTextFormat){ .bold = TRUE }).width;

  return fmax (width + 20 * style->scale, 74 * style->scale);
}

void
pt_grid_layout_branch (PtGridLayout *self, const PtTopology *topology, const PtStyle *style)
{
  g_autofree guint *first_leaf = g_new0 (guint, topology->n_clusters);
  PtRect area = self->area;
  double slot;
  double base;

  self->gutter = fmin (measure_gutter (topology, style), 0.22 * area.width);
  slot = (area.width - self->gutter) / topology->n_ranks;
  self->radius =
      fmax (fmin (fmin (0.42 * slot, LARGEST_RADIUS * style->scale), 0.07 * area.height), 0.01);
  self->pitch = ((1 - ARROW_SHARE) * area.height - 2.4 * self->radius) / topology->n_levels;
  base = area.y + topology->n_levels * self->pitch + 1.4 * self->radius;

  /* A parent comes before its children, and hands each its run of leaves. */
  for (guint c = 0; c < topology->n_clusters; c++)
    {
      const PtCluster *cluster = &topology->clusters[c];
      double width = fmin (0.94 * slot * cluster->n_ranks, measure_node (topology, c, style));
      double height = fmin (0.62 * self->pitch, 1.75 * style->text_size);
      guint leaf = first_leaf[c];

      self->boxes[c] =
          (PtRect){ area.x + self->gutter + slot * (leaf + cluster->n_ranks / 2.0) - width / 2,
                    area.y + (cluster->level + 0.5) * self->pitch - height / 2, width, height };
      for (guint i = 0; i < cluster->n_children; i++)
        {
          PtChild child = topology->children[cluster->first_child + i];

          if (child.cluster == PT_NONE)
            self->centres[child.lowest_rank] =
                (PtPoint){ area.x + self->gutter + slot * (leaf + 0.5), base };
          else
            first_leaf[child.cluster] = leaf;
          leaf += child.cluster == PT_NONE ? 1 : topology->clusters[child.cluster].n_ranks;
        }
    }
}
