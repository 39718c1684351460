/* The load bars: under a legend, a row for each group that is not empty. A bar is made of a block
 * for each of its vertices and cut edges, where those are wide enough to see.
 *
 * On a machine idle ranks have rows too, under a heading for each host and speed, and the messages
 * of a bar are in the order of their levels. */

#pragma once

#include "model/pt-loads.h"
#include "render/charts/pt-chart.h"

G_BEGIN_DECLS

typedef struct
{
  PtGraph *graph;
  PtLoads *loads;
  gint64 limit;  /* -1 for none. */
  double target; /* The speedup that @limit comes from, or 0. With it the limit is shown exactly. */
  guint n_columns;       /* The rows run down one column and on into the next. */
  gboolean can_paint;    /* The swatches are buttons. */
  guint32 brush;         /* The group whose swatch is held down, or PT_NONE. */
  gboolean has_new_slot; /* A last row stands for a group that does not exist yet. */

  /*< private >*/
  GArray *rows; /* Of PtBarsRow. */
  PtPartition *partition;
  GArray *blocks;
  guint32 *first_block;
} PtBars;

typedef enum
{
  PT_BARS_BAR = 1, /* Its index is a group. */
  PT_BARS_SWATCH,  /* A group. */
  PT_BARS_VERTEX,  /* A vertex. */
  PT_BARS_ARC,     /* An arc of a cut edge, from the group that has the block. */
  PT_BARS_STARTUP, /* The first arc from the group that has the block to some other. */
  PT_BARS_HEADING, /* A row. */
  PT_BARS_NEW_SLOT,
  PT_BARS_LEGEND,
  PT_BARS_LIMIT,
} PtBarsPart;

/* Of PtBars. Rows outside the clip cost nothing to draw. */
extern const PtChart pt_chart_bars;

/* @loads, which are copied, are those of @partition. Without a @partition there are no blocks.
 *
 * Returns: (transfer full) (nullable): one column of bars, or NULL if @loads is. */
PtBars *pt_bars_new (const PtGraph *graph,
                     const PtPartition *partition,
                     const PtLoads *loads,
                     gint64 limit);
void pt_bars_free (PtBars *self);

/* Returns: the limit as people read it. */
PtText pt_bars_show_limit (const PtBars *self);

guint pt_bars_count_rows (const PtBars *self);

/* For the preview of a move: gives a row also to each group that has a vertex @before it, so that
 * the rows stay under the pointer. */
void pt_bars_keep_rows (PtBars *self, const PtLoads *before);

/* Returns: the bar that @part belongs to, or PT_NO_PART. */
PtChartPart pt_bars_get_bar (const PtBars *self, PtChartPart part);

/* Returns: the block of the edge from @u to @v or, if @v is PT_NONE, of the vertex @u. PT_NO_PART
 * if it has none. */
PtChartPart pt_bars_find_block (const PtBars *self, guint32 u, guint32 v);

/* The reverse. Both are PT_NONE if @part is no block. */
void pt_bars_get_ends (const PtBars *self, PtChartPart part, guint32 *u, guint32 *v);

/* Returns: (transfer full): the load of @group as a sum, such as "19 + 9 = 28". */
char *pt_bars_dup_sum (const PtBars *self, guint group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtBars, pt_bars_free)

G_END_DECLS
