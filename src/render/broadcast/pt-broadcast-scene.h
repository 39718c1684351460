/* What the pictures of a broadcast show, and the look that they share. */

#pragma once

#include "broadcast/pt-replay.h"
#include "broadcast/pt-rivals.h"
#include "render/pt-picture.h"

G_BEGIN_DECLS

/* Beyond this, only the algorithms' bars are drawn. */
#define PT_MAX_DRAWN_RANKS 512U

typedef enum
{
  PT_GRID_BOXES, /* Sites and machines as nested boxes. */
  PT_GRID_TREE,  /* As the paper draws it. */
} PtGridShape;

typedef struct
{
  PtReplay *replay;
  guint32 *groups; /* NULL, or the group whose colour each rank wears. */
  PtRivals rivals;
  double position;
  PtGridShape shape;
  gboolean is_stretched; /* The timeline gives every step the same width. */
} PtBroadcastScene;

/* One way to picture a scene. Its functions need a scene that has a replay. */
typedef struct
{
  const char *title;  /* Untranslated. */
  double width;       /* What suits it, at a scale of 1. */
  gboolean is_smooth; /* It changes within a step. */

  double (*get_height) (const PtBroadcastScene *scene, const PtStyle *style, double width);
  void (*draw) (const PtBroadcastScene *scene, cairo_t *cr, const PtStyle *style, PtRect box);

  /* Each returns new text: all of it in words, a tooltip or NULL, and a CSV table. The last two
   * may be missing. */
  char *(*dup_description) (const PtBroadcastScene *scene);
  char *(*dup_hint) (const PtBroadcastScene *scene,
                     const PtStyle *style,
                     PtRect box,
                     PtPoint point);
  char *(*dup_csv) (const PtBroadcastScene *scene);
} PtChart;

/* Lets go of the replay and the groups. */
void pt_broadcast_scene_clear (PtBroadcastScene *self);

/* Returns: (transfer full): @chart of the scene as it is now, for export. */
PtPicture *pt_broadcast_scene_dup_picture (const PtBroadcastScene *self, const PtChart *chart);

/* Returns: the step under way or just ended, or 0 at the start. */
guint pt_broadcast_scene_get_step (const PtBroadcastScene *self);

/* Levels differ in colour, and also in the width and dashes of their lines. */
PtColor pt_level_get_color (const PtStyle *style, guint level);
void pt_level_set_stroke (cairo_t *cr, const PtStyle *style, guint level, double weight);

/* Returns: the height of a legend of @n_levels, which it draws in @box if @cr is not NULL. */
double pt_level_draw_legend (cairo_t *cr, const PtStyle *style, PtRect box, guint n_levels);

/* Returns: "P5". */
PtText pt_rank_show (guint rank);

/* Draws @text, dim and wrapped, in the middle of @box: why there is no picture. */
void pt_draw_excuse (cairo_t *cr, const PtStyle *style, PtRect box, const char *text);

G_END_DECLS
