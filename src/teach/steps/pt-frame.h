/* All that there is to show of one step of a method. Reference counted: a trace fills it in, and
 * once it is shared nobody changes it. What a method has no use for is left 0. */

#pragma once

#include "model/pt-loads.h"
#include "render/graph/pt-diagram.h"
#include "teach/steps/pt-tally.h"

G_BEGIN_DECLS

/* On more vertices than this nobody reads a number beside each, and making them is slow. */
#define PT_FRAME_MAX_NOTES 3000

#define PT_FRAME_MAX_FACTS 2
#define PT_FRAME_MAX_PROBES 34 /* Enough to bisect any number of vertices. */

typedef struct
{
  const char *name, *short_name, *about; /* Translated, and static. */
  PtText value;
} PtFact;

typedef struct
{
  PtPoint from, to;
} PtSegment;

typedef struct
{
  PtGraph *graph;    /* The one to draw: that of the run, or a contraction of it. */
  GBytes *positions; /* Of a contraction only. */
  guint n_vertices;

  guint line;     /* Of the pseudocode. */
  char *sentence; /* What has just happened. */
  char *working;  /* The values of the pseudocode, and the sums that gave them. */
  gboolean shows_answer;
  gboolean concluded; /* The method has run to its end. */
  PtFact facts[PT_FRAME_MAX_FACTS];
  guint n_facts;
  PtTally *tally;

  PtPartition *partition;
  PtLoads *loads;
  gint64 limit; /* -1 for none. */

  /* Each has an item a vertex, as in PtDiagramData. */
  char **notes;
  guint8 *locked;
  guint8 *unassigned;
  double *shades;

  guint32 lit[2]; /* The vertices that the sentence names. */
  guint n_lit;

  /* In the units of the positions. */
  gboolean has_centre, has_axis, has_divider;
  PtPoint centre;
  PtSegment axis, divider;

  /* Of a binary search: the np still in question, and those tried so far. */
  guint interval_low, interval_high;
  guint probes[PT_FRAME_MAX_PROBES];
  guint n_probes;

  /* Of a search: the np of its last hit. */
  guint n_found;
} PtFrame;

/* Returns: (transfer full): a frame that shows @groups, with their loads, or no groups if NULL. */
PtFrame *pt_frame_new (const PtGraph *graph, const guint32 *groups);
PtFrame *pt_frame_ref (const PtFrame *self);
void pt_frame_unref (PtFrame *self);

/* Sets the line of the pseudocode, and the sentence. */
void pt_frame_say (PtFrame *self, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Adds a line to the working. */
void pt_frame_work_out (PtFrame *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

void pt_frame_add_fact (PtFrame *self, const char *name, const char *about, PtText value);
void pt_frame_add_tk (PtFrame *self);

/* Adds the two scores of the partition, side by side. */
void pt_frame_add_cut_and_tk (PtFrame *self);

/* Returns: the diagram of @self, which borrows from both. @positions are those of the run. */
PtDiagramData pt_frame_get_diagram_data (const PtFrame *self, GBytes *positions);

/* Draws the centre and the lines over the graph. */
void pt_frame_draw_overlay (const PtFrame *self,
                            cairo_t *cr,
                            const PtStyle *style,
                            const PtViewport *viewport);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtFrame, pt_frame_unref)

G_END_DECLS
