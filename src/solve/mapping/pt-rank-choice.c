/* The problem: choose np of a machine's ranks. Fast ranks lower the compute and close ones the
 * communication, and which matters more depends on the graph. So there is a family of greedy
 * choices, from the fastest ranks anywhere to the fewest clusters, and the caller tries them.
 *
 * A choice is the head of a list that is built up the machine's tree. A cluster's list joins those
 * of its children, the best child first: one that holds a rank in use, and then the one whose list
 * has most speed. No list is longer than the number of ranks wanted, so a large slow cluster does
 * not win by ranks that would stay idle. */

#include "solve/mapping/pt-rank-choice.h"

typedef struct
{
  guint32 rank;
  guint32 speed;
  guint32 turn; /* Its place in the list of its child, if the children take turns. */
} Candidate;

/* The list of a child. */
typedef struct
{
  guint first, length;
  guint n_in_use;
  guint64 speed;
} Run;

typedef struct
{
  const PtTopology *machine;
  PtRankPreference preference;
  const guint32 *group_of;
  guint n_wanted;
  Candidate *list;
} Chooser;

PtRankChoice *
pt_rank_choice_new (const PtGraph *graph, guint n_groups)
{
  PtRankChoice *self = g_new (PtRankChoice, 1);

  *self = (PtRankChoice){ graph, n_groups, g_new0 (guint32, n_groups) };
  return self;
}

void
pt_rank_choice_free (PtRankChoice *self)
{
  g_free (self->rank);
  g_free (self);
}

guint32 *
pt_rank_choice_invert (const PtRankChoice *self)
{
  guint32 *group_of = g_new (guint32, self->graph->machine->n_ranks);

  memset (group_of, 0xff, self->graph->machine->n_ranks * sizeof *group_of);
  for (guint g = 0; g < self->n_groups; g++)
    group_of[self->rank[g]] = g;
  return group_of;
}

static int
compare_runs (gconstpointer first, gconstpointer second, gpointer unused)
{
  const Run *a = first, *b = second;

  if ((a->n_in_use > 0) != (b->n_in_use > 0))
    return a->n_in_use > 0 ? -1 : 1;
  return (a->speed < b->speed) - (a->speed > b->speed);
}

static int
compare_candidates (gconstpointer first, gconstpointer second, gpointer unused)
{
  const Candidate *a = first, *b = second;

  if (a->speed != b->speed)
    return a->speed > b->speed ? -1 : 1;
  return (a->turn > b->turn) - (a->turn < b->turn);
}

/* A stable sort that takes O(n) if there is nothing to do, as on most machines. */
static void
sort (gpointer items, guint n, gsize size, GCompareDataFunc compare)
{
  for (guint i = 1; i < n; i++)
    if (compare ((char *) items + (i - 1) * size, (char *) items + i * size, NULL) > 0)
      {
        g_qsort_with_data (items, (int) n, size, compare, NULL);
        return;
      }
}

/* Replaces the @runs, which make up @whole, by the list of their cluster at @level. */
static void
join_runs (const Chooser *self, Run *runs, guint n_runs, guint level, Run *whole)
{
  g_autofree Candidate *joined = g_new (Candidate, whole->length + 1);
  guint n = 0;

  sort (runs, n_runs, sizeof *runs, compare_runs);
  for (guint i = 0; i < n_runs; i++)
    for (guint j = 0; j < runs[i].length; j++)
      {
        joined[n] = self->list[runs[i].first + j];
        joined[n++].turn = self->preference.spread ? j + runs[i].n_in_use : 0;
      }
  if (level >= self->preference.packed)
    sort (joined, n, sizeof *joined, compare_candidates);

  whole->length = MIN (n, self->n_wanted);
  for (guint i = 0; i < whole->length; i++)
    {
      self->list[whole->first + i] = joined[i];
      whole->speed += joined[i].speed;
    }
}

static Run
list_rank (const Chooser *self, guint32 rank, guint first)
{
  if (self->group_of[rank] != PT_NONE)
    return (Run){ first, 0, 1, 0 };
  self->list[first] = (Candidate){ rank, self->machine->speed[rank], 0 };
  return (Run){ first, 1, 0, self->machine->speed[rank] };
}

/* Lists the preferred idle ranks of @cluster from the place @first on. */
static Run
list_cluster (const Chooser *self, const PtCluster *cluster, guint first)
{
  g_autofree Run *runs = g_new (Run, cluster->n_children);
  Run whole = { .first = first };

  for (guint i = 0; i < cluster->n_children; i++)
    {
      PtChild child = self->machine->children[cluster->first_child + i];

      runs[i] =
          child.cluster == PT_NONE
              ? list_rank (self, child.lowest_rank, first + whole.length)
              : list_cluster (self, &self->machine->clusters[child.cluster], first + whole.length);
      whole.length += runs[i].length;
      whole.n_in_use += runs[i].n_in_use;
    }
  join_runs (self, runs, cluster->n_children, cluster->level, &whole);
  return whole;
}

void
pt_rank_choice_complete (PtRankChoice *self, guint n_kept, PtRankPreference preference)
{
  const PtTopology *machine = self->graph->machine;
  g_autofree guint32 *group_of =
      pt_rank_choice_invert (&(PtRankChoice){ self->graph, n_kept, self->rank });
  g_autofree Candidate *list = g_new0 (Candidate, machine->n_ranks);
  Chooser chooser = { machine, preference, group_of, self->n_groups - n_kept, list };

  list_cluster (&chooser, &machine->clusters[PT_WHOLE_GRID], 0);
  for (guint g = n_kept; g < self->n_groups; g++)
    self->rank[g] = list[g - n_kept].rank;
}

/* Returns: the lowest rank of the child that holds @rank, of a cluster at @level. */
static guint32
find_child (const PtTopology *machine, guint32 rank, guint level)
{
  guint32 cluster = pt_topology_find_cluster (machine, rank, level + 1);

  return cluster == PT_NONE ? rank : machine->clusters[cluster].lowest_rank;
}

static int
compare_in_tree (gconstpointer first, gconstpointer second, gpointer machine)
{
  guint32 a = *(const guint32 *) first, b = *(const guint32 *) second;
  guint level = pt_topology_get_link_level (machine, a, b);

  a = find_child (machine, a, level);
  b = find_child (machine, b, level);
  return (a > b) - (a < b);
}

void
pt_rank_choice_sort (PtRankChoice *self)
{
  g_qsort_with_data (self->rank, (int) self->n_groups, sizeof *self->rank, compare_in_tree,
                     self->graph->machine);
}
