/* Every method on one graph at one np, beside partitions that people made. Reference counted. One
 * thread runs it, while any other reads the entries that are done; those never change again. */

#pragma once

#include <gio/gio.h>

#include "model/pt-answer.h"
#include "model/pt-loads.h"

G_BEGIN_DECLS

typedef struct
{
  const char *method; /* The untranslated word that scripts rely on; "given" for a person's. */
  char *title;
  const char *idea; /* As pt_method_get_idea(). */
  gboolean given;
  gboolean proven; /* No partition into this many groups that keeps the pins has a lower Tk. */
  gboolean breaks_pins;
  double seconds;
  PtPartition *partition;
  PtLoads *loads;
  guint volume, max_neighbours; /* As in PtTraffic. */
} PtEntry;

typedef struct _PtComparison PtComparison;

/* @goal gives np, the seed, and the pins, time limit and threads of the solver's own two methods.
 * The textbook methods ignore pins. @positions has a PtPoint for each vertex; if it is NULL, the
 * geometric methods have no entry.
 *
 * Returns: (transfer full): the comparison, or NULL with @error set if np is out of range. */
PtComparison *
pt_comparison_new (const PtGraph *graph, GBytes *positions, const PtGoal *goal, GError **error);
PtComparison *pt_comparison_ref (const PtComparison *self);
void pt_comparison_unref (PtComparison *self);

/* Adds an entry, with any number of groups. Call it before the comparison is shared. */
void pt_comparison_add_given (PtComparison *self, const char *title, const PtPartition *partition);

/* Works out the next entry: the given ones first, and the slowest last. A cancelled textbook method
 * has no entry; the solver gives its best so far. A method that the pins leave no partition has
 * none.
 *
 * Returns: FALSE if it was cancelled or nothing was left. */
gboolean pt_comparison_advance (PtComparison *self, GCancellable *cancellable);

/* Returns: whether only the solver's entry is left to work out. */
gboolean pt_comparison_is_solver_next (const PtComparison *self);

/* Replaces the goal's time limit. Only the thread that runs the comparison may call it. */
void pt_comparison_set_time_limit (PtComparison *self, double seconds);

/* Returns: (nullable): the title of the method whose turn it is. */
const char *pt_comparison_get_next_title (const PtComparison *self);

const PtGraph *pt_comparison_get_graph (const PtComparison *self);

/* Returns: how many entries are done. */
guint pt_comparison_count (const PtComparison *self);
const PtEntry *pt_comparison_get_entry (const PtComparison *self, guint index);

typedef struct
{
  guint n_groups; /* The comparison's own. */
  gint64 cut, tk; /* The least of the entries that have that many groups. */
} PtComparisonBest;

/* Looks at the first @n_entries. */
PtComparisonBest pt_comparison_find_best (const PtComparison *self, guint n_entries);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PtComparison, pt_comparison_unref)

G_END_DECLS
