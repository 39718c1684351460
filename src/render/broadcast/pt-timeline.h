/* The timeline of a broadcast: a row for each process, with a bar while it sends and a line to
 * where the message arrives. The rows shrink to fit, so that the whole broadcast is always seen. */

#pragma once

#include "render/broadcast/pt-broadcast-diagram.h"

G_BEGIN_DECLS

typedef enum
{
  PT_TIMELINE_SEND = 1, /* The index is that of its flight. */
  PT_TIMELINE_ROW,      /* The index is the rank. */
} PtTimelinePartKind;

extern const PtChart pt_chart_timeline;

/* Returns: the step whose end is nearest to @x. */
guint
pt_timeline_hit (const PtBroadcastDiagram *diagram, const PtStyle *style, PtRect box, double x);

G_END_DECLS
