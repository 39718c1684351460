/* What the window says of the partition that it shows. */

#pragma once

#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

typedef enum
{
  PT_TONE_NEUTRAL,
  PT_TONE_GOOD, /* The target is reached. */
  PT_TONE_BAD,  /* It is missed, or out of reach. */
} PtTone;

typedef struct
{
  PtTone tone;
  char *headline;
  GString *detail;
  double reachable_target; /* To offer in place of one that is out of reach, or 0. */
} PtVerdict;

PtVerdict *pt_verdict_new (PtWorkspace *workspace);
void pt_verdict_free (PtVerdict *self);

/* Returns: the speedup of @tk in hundredths, rounded down so that it is reached. */
double pt_get_reachable_speedup (const PtGraph *graph, gint64 tk);

/* Returns: @target with two decimals, or with more if it has them. */
PtText pt_show_target (double target);

/* Returns: the speedup of the partition on show, to the nearest hundredth; but rounded down where
 * it would seem to reach a target that it misses, or to beat the best speedup. */
PtText pt_show_achieved_speedup (PtWorkspace *workspace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtVerdict, pt_verdict_free)

G_END_DECLS
