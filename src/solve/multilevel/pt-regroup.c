/* The problem: turn a partition into one with another number of groups, so that the search for one
 * np can start from the incumbent of another. The method for fewer groups is greedy pairwise
 * merging on the quotient graph: the lightest groups each take the partner that gives the lightest
 * union. For more, each new group is seeded with one vertex of a heavy group, and refinement grows
 * it.
 *
 * Invariant: two groups with pins never merge, and a seed is a free vertex from a group that has
 * another. So the pins are kept and no group is emptied.
 *
 * It always succeeds if np is at least the number of pins, and at most that plus the free vertices.
 * While there are too many groups one has no pin, and that one can merge with any other. While a
 * group is empty some other has a free vertex to spare.
 *
 * A round of merging takes O(n + m + np log np) and removes up to a third of the groups. Seeding
 * takes O(n + np). */

#include "base/pt-compare.h"
#include "solve/multilevel/pt-coarse-graph.h"
#include "solve/multilevel/pt-invariants.h"

static gboolean
may_merge (const PtCoarseGraph *groups, const guint32 *merged, guint a, guint b)
{
  return merged[b] == PT_NONE && (groups->pin[a] == PT_NONE || groups->pin[b] == PT_NONE);
}

/* Returns: the group, adjacent or else @spare, whose union with @a is lightest; or PT_NONE. */
static guint
choose_partner (const PtCoarseGraph *groups, const guint32 *merged, guint a, guint spare)
{
  guint chosen = spare != PT_NONE && may_merge (groups, merged, a, spare) ? spare : PT_NONE;
  gint64 least = chosen != PT_NONE ? groups->alone[chosen] : G_MAXINT64;

  for (guint arc = groups->first_arc[a]; arc < groups->first_arc[a + 1]; arc++)
    {
      guint b = groups->neighbour[arc];

      if (may_merge (groups, merged, a, b) && groups->alone[b] - 2 * groups->arc_ticks[arc] < least)
        {
          least = groups->alone[b] - 2 * groups->arc_ticks[arc];
          chosen = b;
        }
    }
  return chosen;
}

/* Merges up to @n_merges pairs of the vertices of @groups, lightest first. One without a pin can
 * merge with any other, so while there is such a one, at least one pair merges.
 *
 * Returns: how many are left. @merged has the new number of each. */
static guint
merge_pairs (const PtCoarseGraph *groups, guint n_merges, guint32 *merged)
{
  guint n = groups->n_vertices, n_left = 0, spare = 0;
  g_autofree guint32 *order = g_new (guint32, n);

  for (guint g = 0; g < n; g++)
    {
      order[g] = g;
      merged[g] = PT_NONE;
    }
  g_qsort_with_data (order, (int) n, sizeof *order, pt_compare_by_ticks, groups->alone);

  for (guint i = 0; i < n && n_left < n_merges; i++)
    {
      guint a = order[i], b;

      if (merged[a] != PT_NONE || groups->pin[a] != PT_NONE)
        continue;
      merged[a] = n_left;
      while (spare < n && merged[order[spare]] != PT_NONE)
        spare++;
      b = choose_partner (groups, merged, a, spare < n ? order[spare] : PT_NONE);
      if (b != PT_NONE)
        merged[b] = n_left;
      n_left++;
    }
  for (guint g = 0; g < n; g++)
    if (merged[g] == PT_NONE)
      merged[g] = n_left++;
  return n_left;
}

static gboolean
merge_groups (const PtCoarseGraph *self,
              guint n_now,
              guint n_groups,
              const PtStop *stop,
              guint32 *group)
{
  g_autofree guint32 *merged = g_new (guint32, n_now);

  while (n_now > n_groups)
    {
      g_autoptr (PtCoarseGraph) groups = pt_coarse_graph_contract (self, group, n_now, stop);

      if (groups == NULL || pt_stop_is_due (stop))
        return FALSE;

      /* A third at a time, so that the heaviest are spared while the light can still merge. */
      n_now = merge_pairs (groups, MIN (n_now - n_groups, n_now / 3 + 1), merged);
      for (guint v = 0; v < self->n_vertices; v++)
        group[v] = merged[group[v]];
    }
  return TRUE;
}

/* Gives each empty group a free vertex: first one each from the groups heavier than the mean, and
 * then from any that can spare one. */
static void
seed_groups (const PtCoarseGraph *self, guint n_groups, guint32 *group)
{
  g_autofree guint32 *size = g_new0 (guint32, n_groups);
  g_autofree gint64 *surplus = g_new0 (gint64, n_groups);
  gint64 share = 0;
  guint empty = 0;

  for (guint v = 0; v < self->n_vertices; v++)
    {
      size[group[v]]++;
      surplus[group[v]] += self->alone[v];
      share += self->alone[v];
    }
  share /= n_groups;

  for (guint round = 0; round < 2; round++)
    for (guint v = 0; v < self->n_vertices; v++)
      {
        while (empty < n_groups && size[empty] > 0)
          empty++;
        if (empty == n_groups)
          return;
        if (self->pin[v] != PT_NONE || size[group[v]] < 2 ||
            (round == 0 && surplus[group[v]] <= share))
          continue;
        size[group[v]]--;
        surplus[group[v]] -= share;
        group[v] = empty;
        size[empty]++;
      }
}

gboolean
pt_coarse_graph_regroup (const PtCoarseGraph *self,
                         guint n_before,
                         guint n_groups,
                         const PtStop *stop,
                         guint32 *group)
{
  g_assert (n_groups >= self->n_pins && n_groups <= self->n_pins + self->n_free);

  if (!merge_groups (self, n_before, n_groups, stop, group))
    return FALSE;
  seed_groups (self, n_groups, group);
  g_assert (pt_coarse_graph_is_partition (self, n_groups, group));
  return TRUE;
}
