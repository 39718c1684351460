/* A first mapping, made by splitting the graph as the machine's tree splits. */

#pragma once

#include "solve/mapping/pt-rank-choice.h"

G_BEGIN_DECLS

typedef struct
{
  const PtRankChoice *choice; /* Sorted. */
  const guint32 *pin_group;   /* For each pin of the level, the group that is on its rank. */
  double n_sweeps;            /* Of the V-cycle that makes a split. */
  guint n_trials;

  /* Multiplies the guess at how many edges the splits further down will cut. */
  double caution;

  /* A cluster at this level or below is cut into strips, one for each of its ranks. */
  guint strip_level;
} PtMultisection;

/* Leaves in @group a partition of @level that keeps the pins. A group may be empty.
 *
 * Returns: FALSE if stopped. */
gboolean pt_multisection_run (const PtMultisection *self,
                              const PtCoarseGraph *level,
                              PtRandom *random,
                              const PtStop *stop,
                              guint32 *group);

G_END_DECLS
