/* A small problem on one set of ranks, as tables. Member i of the set is slot i, and each slot must
 * get a vertex.
 *
 * Loads here are in hundredths of a tick, so that an edge costs its ticks times a factor with no
 * division. Where compute times are rounded, each vertex's is rounded down by itself, so such a
 * load is never above the true one. */

#pragma once

#include "solve/machine/pt-rank-sets.h"
#include "solve/pt-problem.h"

G_BEGIN_DECLS

#define PT_MAX_ASSIGNED_VERTICES PT_MAX_SET_RANKS

/* A bit for each slot, or for each vertex. */
typedef guint64 PtMask;

#define PT_BIT(index) ((PtMask) 1 << (index))

/* Runs over the bits of @mask, from the lowest. */
#define PT_FOR_EACH_BIT(index, mask)                                                               \
  for (PtMask index##_rest = (mask), (index) = 0;                                                  \
       index##_rest != 0 && ((index) = (PtMask) __builtin_ctzll (index##_rest), TRUE);             \
       index##_rest &= index##_rest - 1)

/* Immutable. */
typedef struct
{
  const PtProblem *problem;
  const PtRankSet *set;
  guint n_vertices, n_slots;
  PtMask slots;
  PtMask allowed[PT_MAX_ASSIGNED_VERTICES]; /* The slots that its pin leaves each vertex. */
  gint64 time[PT_MAX_ASSIGNED_VERTICES][PT_MAX_SET_RANKS];

  /* Both are 0 from a slot to itself. */
  gint64 factor[PT_MAX_SET_RANKS][PT_MAX_SET_RANKS];
  gint64 startup[PT_MAX_SET_RANKS][PT_MAX_SET_RANKS];
} PtSlotTables;

/* Borrows @problem, whose graph has a machine, and @set. @pins has a rank in @set or PT_NONE for
 * each vertex of the problem.
 *
 * Returns: (transfer full): the tables, for g_free(). */
PtSlotTables *
pt_slot_tables_new (const PtProblem *problem, const guint32 *pins, const PtRankSet *set);

/* Returns: the true Tk, in ticks, with each vertex in its @slot. O(n + m). */
gint64 pt_slot_tables_measure (const PtSlotTables *self, const guint8 *slot);

G_END_DECLS
