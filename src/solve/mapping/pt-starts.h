/* The ways to begin a mapping. Refinement does not get from one to another, so they compete. */

#pragma once

#include "solve/mapping/pt-rank-choice.h"

G_BEGIN_DECLS

#define PT_NO_STRIPS G_MAXUINT

typedef struct
{
  PtRankPreference preference;
  guint strip_level; /* As in PtMultisection, or PT_NO_STRIPS. */

  /* Where links cost more than a rank can save, a rank that must be used is best given next to
   * nothing. The ranks that share the work, called busy, are halved this many times. */
  guint n_halvings;
  gboolean needs_choice; /* With all ranks busy it is the same as an earlier start. */
} PtStart;

/* Returns: (transfer full) (element-type PtStart): those that may differ on @machine, the likeliest
 * first. The first applies to any np. */
GArray *pt_starts_list (const PtTopology *machine);

/* @choice is in order of preference, after the ranks of @n_pins.
 *
 * Returns: how many of its first ranks are busy; 0 if @self does not apply, or has halved them
 * until their compute alone would take @tk. */
guint
pt_start_count_busy (const PtStart *self, const PtRankChoice *choice, guint n_pins, gint64 tk);

/* Gives each empty group of the partition @group one of the lightest free vertices of @level. There
 * are enough if @n_groups is at most its pins and free vertices. O(n log n) if a group is empty. */
void pt_starts_fill_idle (const PtCoarseGraph *level, guint n_groups, guint32 *group);

G_END_DECLS
