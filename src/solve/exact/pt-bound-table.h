/* All that is known of a small problem: for each np, the incumbent (the best partition so far) and
 * the best lower bound. Every technique takes its question from the table and records its results
 * there, which is how the techniques, and the points of a curve, help each other. Any thread may
 * call anything. */

#pragma once

#include "base/pt-stop.h"
#include "model/pt-certificate.h"
#include "model/pt-counters.h"
#include "solve/exact/pt-symmetry.h"
#include "solve/pt-argument.h"
#include "solve/pt-work.h"

G_BEGIN_DECLS

/* A decision problem: is there a partition into @n_groups groups, or unless @exactly into fewer,
 * with every load at most @limit? */
typedef struct
{
  guint n_groups;
  gint64 limit;
  gboolean exactly;
} PtQuestion;

static inline gboolean
pt_question_equal (const PtQuestion *a, const PtQuestion *b)
{
  return a->n_groups == b->n_groups && a->limit == b->limit && a->exactly == b->exactly;
}

/* No price is higher than this, and none is negative. */
#define PT_PRICE_UNIT ((gint64) 1 << 20)

/* A solution of the dual of the set cover problem, in whole numbers. The profit of a group is the
 * sum of its vertices' prices, and no group within some limit has a profit above @cap. */
typedef struct
{
  gint64 price[PT_MAX_EXACT_VERTICES];
  gint64 sum;
  gint64 cap;
} PtPrices;

typedef struct
{
  _Atomic gint64 tk; /* G_MAXINT64 until there is a partition. */
  _Atomic gint64 bound;
  PtArgument argument;
  PtCertificate *certificate; /* Of the bound, or NULL. */
  guint8 group[PT_MAX_EXACT_VERTICES];
  PtPrices *estimate; /* The latest prices for this np, which prove nothing; or NULL. */
} PtBoundTableEntry;

typedef struct
{
  const PtProblem *problem;
  const PtStop *stop;
  PtCounters *counters;

  /* The goal, which is the least Tk on @n_groups or else the fewest within @limit. For a curve they
   * are 0 and -1. The table keeps the counters up to date on it. */
  guint n_groups;
  gint64 limit;
  guint max_groups; /* The fewest are not sought beyond this. At first it is n. */

  _Atomic guint n_changes;
  _Atomic gsize n_bytes; /* Of the budget below. */

  /* The mutex guards the orbits, the prices, and all that is not atomic in an entry. */
  GMutex mutex;
  gboolean has_orbits;
  PtOrbits orbits;
  PtPrices prices; /* The best for the goal's limit; the cap is 0 if there are none. */
  PtBoundTableEntry entry[PT_MAX_EXACT_VERTICES + 1];
} PtBoundTable;

/* The most memory that the lists and memo tables of one run may take together. */
#define PT_MEMORY_BUDGET ((gsize) 256 << 20)

/* Borrows @problem, @stop and @counters. */
PtBoundTable *pt_bound_table_new (const PtProblem *problem,
                                  const PtStop *stop,
                                  PtCounters *counters,
                                  guint n_groups,
                                  gint64 limit);
void pt_bound_table_free (PtBoundTable *self);

/* Scores a partition that keeps the pins, with groups numbered anyhow below n. O(n + m).
 *
 * Returns: its np if it is the best so far for that, or else 0. */
guint pt_bound_table_offer (PtBoundTable *self, const guint8 *group);

/* Copies out the best partition into @n_groups groups, numbered in order of first appearance, so
 * that pin i is in group i. There must be one.
 *
 * Returns: its Tk. */
gint64 pt_bound_table_read (PtBoundTable *self, guint n_groups, guint8 *group);

/* Returns: (transfer full): the same as a partition of the graph, with its Tk in @tk. */
PtPartition *pt_bound_table_dup_partition (PtBoundTable *self, guint n_groups, gint64 *tk);

void pt_bound_table_raise_bound (PtBoundTable *self, guint n_groups, PtBound bound);

/* Records that the answer to @question is no. */
void pt_bound_table_refute (PtBoundTable *self, const PtQuestion *question, PtArgument argument);

/* Records what @prices, which hold for @limit, prove: that it takes at least sum / cap groups. */
void pt_bound_table_add_prices (PtBoundTable *self, const PtPrices *prices, gint64 limit);

/* Records the claim of @certificate, which has been checked. */
void pt_bound_table_add_certificate (PtBoundTable *self,
                                     const PtCertificate *certificate,
                                     PtArgument argument);

/* Returns: (transfer full) (nullable): the certificate of the bound for @n_groups, which is put in
 *   @bound. */
PtCertificate *pt_bound_table_dup_certificate (PtBoundTable *self, guint n_groups, gint64 *bound);

/* Keeps @prices, estimated for about the least Tk on @n_groups, as a start for other searches. */
void pt_bound_table_set_estimate (PtBoundTable *self, guint n_groups, const PtPrices *prices);

/* Copies out the estimate for the np nearest to @n_groups.
 *
 * Returns: FALSE if none is near. */
gboolean pt_bound_table_find_estimate (PtBoundTable *self, guint n_groups, PtPrices *prices);

/* Returns: whether @question is still unanswered, and there is time left to work on it. */
gboolean pt_bound_table_is_open (const PtBoundTable *self, const PtQuestion *question);

/* Returns: the fewest groups known to keep within @limit, or 0 if none are. */
guint pt_bound_table_find_fewest (const PtBoundTable *self, gint64 limit);

/* Returns: the fewest groups that might keep within @limit, or n if none can. */
guint pt_bound_table_find_fewest_possible (const PtBoundTable *self, gint64 limit);

/* Returns: the question whose "no" would prove the incumbent for @n_groups groups optimal; or, if
 * that is 0, the fewest groups known for the goal's limit. */
PtQuestion pt_bound_table_get_question (const PtBoundTable *self, guint n_groups);

/* Returns: (transfer none): the orbits of the problem, which the first call finds. */
const PtOrbits *pt_bound_table_get_orbits (PtBoundTable *self);

/* Takes @n_bytes of the memory budget, if there are that many left. */
gboolean pt_bound_table_reserve (PtBoundTable *self, gsize n_bytes);
void pt_bound_table_release (PtBoundTable *self, gsize n_bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtBoundTable, pt_bound_table_free)

G_END_DECLS
