/* Where the processes, clusters and editing handles of a grid stand in its picture. */

#pragma once

#include "render/broadcast/pt-broadcast-diagram.h"

G_BEGIN_DECLS

/* The strip for a box's name, in radii. */
#define PT_GRID_HEADER 1.25

typedef enum
{
  PT_GRID_ITEM_RANK,
  PT_GRID_ITEM_CLUSTER,
  PT_GRID_ITEM_ADD_RANK,
  PT_GRID_ITEM_ADD_MACHINE, /* For the whole grid, it adds a site. */
  PT_GRID_ITEM_REMOVE_RANK,
  PT_GRID_ITEM_REMOVE_CLUSTER,
} PtGridItemKind;

typedef struct
{
  PtGridItemKind kind;
  guint32 index; /* The rank or cluster that it is, removes, or adds to. */
  PtRect box;
} PtGridItem;

typedef struct
{
  PtGridShape shape;
  PtRect area;   /* All but the legend, which is under it. */
  double radius; /* Of a process. */

  PtPoint *centres; /* By rank. */
  PtRect *boxes;    /* By cluster. */
  GArray *items;    /* Of PtGridItem, in reading order; later ones lie on top. */

  double site_header; /* For boxes: the height of the strip for a site's name. */

  /* For a tree: the width of the levels' labels, and the height of a level. */
  double gutter;
  double pitch;
} PtGridLayout;

/* Fits @topology, of at most PT_MAX_DRAWN_RANKS, into @box. Only boxes have editing handles.
 *
 * Returns: (transfer full): the layout. */
PtGridLayout *pt_grid_layout_new (const PtTopology *topology,
                                  PtGridShape shape,
                                  gboolean is_editing,
                                  const PtStyle *style,
                                  PtRect box);
void pt_grid_layout_free (PtGridLayout *self);

/* Returns: (nullable): the topmost item at @point. */
const PtGridItem *pt_grid_layout_hit (const PtGridLayout *self, PtPoint point);

/* Returns: (nullable): the item of that @kind and @index. */
const PtGridItem *
pt_grid_layout_find (const PtGridLayout *self, PtGridItemKind kind, guint32 index);

/* Returns: (transfer full): the short name of @cluster in a picture. */
char *pt_cluster_dup_label (const PtTopology *topology, guint cluster);

/* The two shapes. Each fills in the radius, centres and boxes, and the first any handles to add. */
void pt_grid_layout_nest (PtGridLayout *self,
                          const PtTopology *topology,
                          gboolean is_editing,
                          const PtStyle *style);
void pt_grid_layout_branch (PtGridLayout *self, const PtTopology *topology, const PtStyle *style);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtGridLayout, pt_grid_layout_free)

G_END_DECLS
