/* What a partial assignment implies for the vertices that are still free. */

#pragma once

#include "solve/machine/pt-slot-tables.h"

G_BEGIN_DECLS

/* Loads are as in PtSlotTables, and count only the edges between assigned vertices. */
typedef struct
{
  PtMask free;  /* Vertices. */
  PtMask empty; /* Slots. */
  gint64 load[PT_MAX_SET_RANKS];
  PtMask linked[PT_MAX_SET_RANKS]; /* The slots with which it shares an edge. */
  guint8 places[PT_MAX_SET_RANKS]; /* No more free vertices than this can join it. */

  /* For a free vertex: the slots that hold a neighbour, and those that it may still take. */
  PtMask touched[PT_MAX_ASSIGNED_VERTICES];
  PtMask domain[PT_MAX_ASSIGNED_VERTICES];
} PtSlotNode;

typedef struct
{
  const PtSlotTables *tables;
  gint64 limit; /* In hundredths of a tick. */
  gint64 work;  /* Done so far. */

  gint64 least_factor[PT_MAX_SET_RANKS];
  PtMask neighbours[PT_MAX_ASSIGNED_VERTICES];
  guint8 heaviest[PT_MAX_ASSIGNED_VERTICES][PT_MAX_ASSIGNED_VERTICES]; /* Them, by falling edge. */

  /* The edges from each free vertex to each slot. The search keeps this up to date. */
  gint64 ticks[PT_MAX_ASSIGNED_VERTICES][PT_MAX_SET_RANKS];

  /* Results. What a vertex adds to a slot's load wherever it goes, and the load with all of that.
   */
  gint64 forced[PT_MAX_ASSIGNED_VERTICES][PT_MAX_SET_RANKS];
  gint64 least_load[PT_MAX_SET_RANKS];

  /* What a vertex in a slot adds to all loads, each weighted by its speed. */
  double cost[PT_MAX_ASSIGNED_VERTICES][PT_MAX_SET_RANKS];
  double least_cost[PT_MAX_ASSIGNED_VERTICES];

  gint64 own[PT_MAX_SET_RANKS]; /* What the vertex at hand adds to each slot by joining it. */
} PtSlotFilter;

/* Sets up a zeroed filter. It borrows @tables. */
void pt_slot_filter_init (PtSlotFilter *self, const PtSlotTables *tables);

/* Narrows the domains of @node. O((n + m) k) for k slots.
 *
 * Returns: FALSE if no way to assign the free vertices is within the limit. */
gboolean pt_slot_filter_run (PtSlotFilter *self, PtSlotNode *node);

G_END_DECLS
