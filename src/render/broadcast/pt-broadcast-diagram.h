/* What the pictures of a broadcast show, and the look that they share. */

#pragma once

#include "broadcast/pt-replay.h"
#include "broadcast/pt-rivals.h"
#include "render/charts/pt-chart.h"
#include "render/pt-levels.h"

G_BEGIN_DECLS

/* Beyond this, only the algorithms' bars are drawn. */
#define PT_MAX_DRAWN_RANKS 512U

#define PT_BROADCAST_MIN_WIDTH (15 * PT_TEXT_SIZE)

typedef enum
{
  PT_GRID_BOXES, /* Sites and machines as nested boxes. */
  PT_GRID_TREE,  /* As the paper draws it. */
} PtGridShape;

/* The data of every chart in this folder. They need it to have a replay. */
typedef struct
{
  PtReplay *replay;
  guint32 *groups; /* NULL, or the group whose colour each rank wears: PT_NONE if it is idle. */
  PtRivals rivals;
  double position;
  PtGridShape shape;
  gboolean is_stretched; /* The timeline gives every step the same width. */
  gboolean is_hidden;    /* Answers are hidden: nothing tells of what comes after the position. */
} PtBroadcastDiagram;

/* Lets go of the replay and the groups. */
void pt_broadcast_diagram_clear (PtBroadcastDiagram *self);

/* Returns: (transfer full): @chart of the diagram as it is now, for export. */
PtPicture *pt_broadcast_diagram_dup_picture (const PtBroadcastDiagram *self, const PtChart *chart);

/* Returns: the step under way or just ended, or 0 at the start. */
guint pt_broadcast_diagram_get_step (const PtBroadcastDiagram *self);

/* Returns: whether what happens in @step may be told. */
gboolean pt_broadcast_diagram_reveals (const PtBroadcastDiagram *self, guint step);

/* Returns: (transfer full): what @send is and when it arrives, in two lines. */
char *pt_broadcast_diagram_dup_send (const PtBroadcastDiagram *self, guint send);

/* Returns: (transfer full): where @rank is and when it has the data, in two lines. */
char *pt_broadcast_diagram_dup_rank (const PtBroadcastDiagram *self, guint rank);

/* Returns: the height of a legend of @n_levels, which it draws in @box if @cr is not NULL. */
double pt_level_draw_legend (cairo_t *cr, const PtStyle *style, PtRect box, guint n_levels);

/* Returns: (transfer full): a chart's stops, which are @count parts of @kind. */
GArray *pt_broadcast_list_parts (guint kind, guint count);

/* Returns: "P5". */
PtText pt_rank_show (const PtReplay *replay, guint rank);

/* Draws @text, dim and wrapped, in the middle of @box: why there is no picture. */
void pt_draw_placeholder (cairo_t *cr, const PtStyle *style, PtRect box, const char *text);

G_END_DECLS
