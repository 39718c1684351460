/* Problem: choose k - 1 vertices to stand alone, with all others in one group, for the least Tk. A
 * search from a balanced partition does not get there, as the partitions on the way are worse.
 *
 * Method: local search by swaps, from three starts: the vertices that are lightest alone, those
 * that add least to the large group by leaving it, and a greedy choice of one at a time.
 *
 * Invariant: the large group's load is exact, and so is the change that each vertex would make to
 * it by being outside. All pins but one stand alone, and that one stays in the large group.
 *
 * Soundness: it claims no bound.
 *
 * Complexity: O(n) if the large group's compute alone rules it out, which is usual. Otherwise O(n
 * log k) a start, and O(n) a swap within a fixed budget. */

#include "solve/pt-lopsided.h"

#include "base/pt-compare.h"
#include "solve/pt-work.h"

#define MAX_WORK (10 * PT_MEGAWORK) /* For each start. */

typedef enum
{
  START_LIGHTEST,
  START_LEAST_CHANGE,
  START_GREEDY,
  N_STARTS,
} LopsidedStart;

typedef struct
{
  const PtProblem *problem;
  GCancellable *cancellable;
  gint64 work;

  gint64 large;   /* Its load. */
  gint64 *change; /* For each vertex: that load with it outside, less that with it inside. */
  guint8 *is_single;
  guint32 *singles; /* The pins come first. */
  guint n_singles, n_pinned;
} Lopsided;

static void
flip (Lopsided *self, guint32 v)
{
  const PtProblem *problem = self->problem;
  gint64 sign = self->is_single[v] ? -1 : 1;

  self->is_single[v] = !self->is_single[v];
  self->large += sign * self->change[v];
  for (guint32 arc = problem->first_arc[v]; arc < problem->first_arc[v + 1]; arc++)
    self->change[problem->neighbour[arc]] -= sign * 2 * problem->arc_ticks[arc];
}

static void
add_single (Lopsided *self, guint32 v)
{
  self->singles[self->n_singles++] = v;
  flip (self, v);
}

/* Returns: the highest load of a single vertex other than @except. */
static gint64
find_heaviest (const Lopsided *self, guint32 except)
{
  gint64 heaviest = 0;

  for (guint i = 0; i < self->n_singles; i++)
    if (self->singles[i] != except)
      heaviest = MAX (heaviest, self->problem->alone[self->singles[i]]);
  return heaviest;
}

/* Returns: the free vertex whose leaving gives the least Tk, and then the lightest large group. A
 *   tie goes to @present, which may be PT_NONE. */
static guint32
choose (Lopsided *self, guint32 present)
{
  const PtProblem *problem = self->problem;
  gint64 others = find_heaviest (self, present), least = G_MAXINT64;
  guint32 chosen = PT_NONE;

  for (guint32 v = problem->n_pins; v < problem->n_vertices; v++)
    if (!self->is_single[v])
      {
        gint64 tk = MAX (MAX (others, problem->alone[v]), self->large + self->change[v]);

        if (tk < least || (tk == least && self->change[v] < self->change[chosen] + (v == present)))
          {
            least = tk;
            chosen = v;
          }
      }
  self->work += 3 * (gint64) problem->n_vertices;
  return chosen;
}

/* Adds the free vertices with the lowest @key, up to @n_singles in all. It gathers candidates, and
 * whenever they are twice too many it keeps the better half. */
static void
add_lowest (Lopsided *self, const gint64 *key, guint n_singles)
{
  guint n = self->problem->n_vertices, n_wanted = n_singles - self->n_singles, n_held = 0;
  g_autofree guint32 *held = g_new0 (guint32, 2 * n_wanted + 1);
  gint64 threshold = G_MAXINT64;

  for (guint32 v = self->problem->n_pins; v < n && n_wanted > 0; v++)
    {
      if (!self->is_single[v] && key[v] < threshold)
        held[n_held++] = v;
      if (n_held < 2 * n_wanted && v + 1 < n)
        continue;
      g_qsort_with_data (held, (int) n_held, sizeof *held, pt_compare_by_ticks, (gpointer) key);
      n_held = n_wanted;
      threshold = key[held[n_wanted - 1]];
    }
  for (guint i = 0; i < n_wanted; i++)
    add_single (self, held[i]);
}

static void
begin (Lopsided *self, LopsidedStart start, guint n_singles)
{
  const PtProblem *problem = self->problem;
  guint32 kept = 0;

  self->work = self->n_singles = 0;
  self->large = problem->graph->serial_ticks;
  for (guint32 v = 0; v < problem->n_vertices; v++)
    {
      self->is_single[v] = FALSE;
      self->change[v] = problem->alone[v] - 2 * problem->vertex_ticks[v];
      if (v < problem->n_pins && problem->alone[v] > problem->alone[kept])
        kept = v;
    }
  for (guint32 v = 0; v < problem->n_pins; v++)
    if (v != kept)
      add_single (self, v);
  self->n_pinned = self->n_singles;

  while (start == START_GREEDY && self->n_singles < n_singles && self->work < MAX_WORK)
    add_single (self, choose (self, PT_NONE));
  add_lowest (self, start == START_LIGHTEST ? problem->alone : self->change, n_singles);
}

static void
swap_singles (Lopsided *self)
{
  guint n_free = self->n_singles - self->n_pinned, n_unchanged = 0;

  for (guint i = 0; n_unchanged < n_free && self->work < MAX_WORK &&
                    !g_cancellable_is_cancelled (self->cancellable);
       i++)
    {
      guint32 *single = &self->singles[self->n_pinned + i % n_free], before = *single;

      flip (self, before);
      *single = choose (self, before);
      flip (self, *single);
      n_unchanged = *single == before ? n_unchanged + 1 : 0;
    }
}

static gboolean
may_beat (const PtProblem *problem, guint n_groups, gint64 tk)
{
  gint64 heaviest = 0;

  for (guint v = 0; v < problem->n_vertices; v++)
    heaviest = MAX (heaviest, problem->vertex_ticks[v]);
  return problem->graph->serial_ticks - (__int128) heaviest * (n_groups - 1) < tk;
}

guint32 *
pt_lopsided_find (const PtProblem *problem, guint n_groups, GCancellable *cancellable, gint64 *tk)
{
  guint n = problem->n_vertices;
  g_autofree gint64 *change = NULL;
  g_autofree guint8 *is_single = NULL;
  g_autofree guint32 *singles = NULL;
  guint32 *group = NULL;

  g_assert (n_groups >= MAX (problem->n_pins, 1) && n_groups <= n);

  if (!may_beat (problem, n_groups, *tk))
    return NULL;
  change = g_new0 (gint64, n);
  is_single = g_new0 (guint8, n);
  singles = g_new0 (guint32, n_groups);
  for (LopsidedStart start = 0; start < N_STARTS && !g_cancellable_is_cancelled (cancellable);
       start++)
    {
      Lopsided self = { problem, cancellable, 0, 0, change, is_single, singles };
      gint64 found;

      begin (&self, start, n_groups - 1);
      swap_singles (&self);
      found = MAX (self.large, find_heaviest (&self, PT_NONE));
      if (found >= *tk)
        continue;
      *tk = found;
      g_free (group);
      group = g_new0 (guint32, n);
      for (guint i = 0; i < self.n_singles; i++)
        group[singles[i]] = i + 1;
    }
  return group;
}
