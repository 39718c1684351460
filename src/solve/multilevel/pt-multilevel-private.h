/* What the three searches over V-cycles share. pt-multilevel.c explains the design. */

#pragma once

#include "solve/mapping/pt-mapping.h"
#include "solve/multilevel/pt-multilevel.h"

G_BEGIN_DECLS

#define PT_MAX_POPULATION 32

/* The best partition known for one np. */
typedef struct
{
  guint n_groups;
  guint age; /* The generations spent on it, which sets how long the next one is. */
  PtPartition *partition;
  gint64 tk;
  double temperature; /* Of the cycle that found it. */
  guint start;        /* Likewise. */
} PtIncumbent;

struct _PtMultilevel
{
  const PtGraph *graph;
  PtCoarseGraph *finest;
  PtMapper *mapper; /* NULL on identical processors. */
  PtCounters *counters;
  PtStop stop;
  PtRandom random;

  guint fewest_groups, most_groups; /* That the pins and the machine allow. */
  guint n_threads;
  guint population_size; /* Cycles in a generation: an even number, and enough for the threads. */
  guint patience;        /* Generations to try before judging that they have stopped gaining. */

  GPtrArray *incumbents; /* Of PtIncumbent, by ascending np. */

  /* What counts as an answer to publish: this np or, if that is 0, a Tk within this limit. */
  guint wanted_groups;
  gint64 limit;
};

/* Returns: (nullable): the incumbent for @n_groups. */
PtIncumbent *pt_multilevel_get_incumbent (const PtMultilevel *self, guint n_groups);

/* Returns: (nullable): the nearest incumbent with fewer groups if @side is -1, or more if it is 1.
 */
PtIncumbent *pt_multilevel_get_neighbour (const PtMultilevel *self, guint n_groups, int side);

/* Returns: (nullable): the incumbent with the fewest groups whose Tk is within @limit. */
PtIncumbent *pt_multilevel_get_within (const PtMultilevel *self, gint64 limit);

/* Returns: whether partitions into @n_groups differ enough for a search to improve on the first.
 * With one group they do not, nor with the most on identical processors, which are single vertices.
 */
static inline gboolean
pt_multilevel_has_choice (const PtMultilevel *self, guint n_groups)
{
  return n_groups > 1 && (n_groups < self->most_groups || self->mapper != NULL);
}

/* Returns: a cycle with a seed of its own, and more sweeps the higher @age is. Age 0 is the quick
 * cycle that gives a first answer. */
PtVCycle
pt_multilevel_plan (PtMultilevel *self, guint n_groups, guint age, const PtIncumbent *parent);

/* Runs @cycles on the threads, updates the incumbents, and publishes better answers. The caller
 * releases the cycles' partitions. The outcome does not depend on which thread ran which. */
void pt_multilevel_run (PtMultilevel *self, PtVCycle *cycles, guint n_cycles);

/* Unless @n_groups has an incumbent, runs a quick cycle from scratch, and another from the
 * incumbent of a nearby np if there is one.
 *
 * Returns: (nullable): the incumbent; NULL if stopped. */
PtIncumbent *pt_multilevel_probe (PtMultilevel *self, guint n_groups);

/* pt-evolution.c */

/* When an evolution has stalled. */
typedef enum
{
  PT_EVOLVE_BRIEFLY,       /* Once its first immigrants have been recombined. */
  PT_EVOLVE_WHILE_GAINING, /* When its rate of gain is negligible. */
  PT_EVOLVE_TO_GOAL,       /* When that rate will not reach the goal. */
} PtEvolveMode;

/* Improves @incumbent until its Tk is within @tk_goal or it stalls. */
void pt_multilevel_evolve (PtMultilevel *self,
                           PtIncumbent *incumbent,
                           gint64 tk_goal,
                           PtEvolveMode mode);

/* pt-fewest-groups.c */

/* Probes the np between @too_few and the first incumbent within @limit, which exists, until they
 * are nearly adjacent. */
void pt_multilevel_narrow_bracket (PtMultilevel *self, gint64 limit, guint too_few);

G_END_DECLS
