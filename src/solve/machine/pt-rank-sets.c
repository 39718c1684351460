/* Problem: a machine has far too many sets of np ranks to search each, but most are alike, or
 * plainly worse than another.
 *
 * Method: dynamic programming over the machine's tree, with dominance. Set A dominates set B if the
 * members of B can be matched with those of A so that no speed falls, no link gets dearer and the
 * pinned ranks stay. Any mapping onto B is then at least as good on A. Interchangeable ranks, hosts
 * and sites are the case in which each dominates the other.
 *
 * Invariant: for some children of a cluster, the front of size s dominates every set of s of their
 * ranks that holds all their pinned ones.
 *
 * Soundness: every other rank has links of one and the same level to all of those ranks. So a set
 * that dominates another still does when the same ranks are added to both. A match that is not
 * found in time only keeps a set too many. Whatever else is dropped makes the list incomplete. */

#include "solve/machine/pt-rank-sets.h"

#include "solve/pt-work.h"

#define MAX_WORK (50 * PT_MEGAWORK)
#define MAX_FRONT 1000
#define MAX_CHILDREN 256
#define MATCH_STEPS_A_MEMBER 8

typedef struct
{
  gboolean has_pin;
  guint32 top_speed;
  guint64 speeds;
} Summary;

typedef struct
{
  const PtGraph *graph;
  const PtTopology *machine;
  guint size;
  guint8 *is_pinned; /* By rank. */
  Summary *summary;  /* By cluster. */
  const PtStop *stop;
  gint64 work;
  gboolean is_complete;
} Lister;

typedef struct
{
  guint n_ranks; /* Of the children that were looked at. */
  GPtrArray *by_size[PT_MAX_SET_RANKS + 1];
} Fronts;

static void
fronts_free (Fronts *fronts)
{
  for (guint size = 0; size <= PT_MAX_SET_RANKS; size++)
    g_clear_pointer (&fronts->by_size[size], g_ptr_array_unref);
  g_free (fronts);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fronts, fronts_free)

static guint
count_sets (const Fronts *fronts, guint size)
{
  return fronts->by_size[size] != NULL ? fronts->by_size[size]->len : 0;
}

static void
add_set (Fronts *fronts, PtRankSet *set)
{
  if (fronts->by_size[set->n_members] == NULL)
    fronts->by_size[set->n_members] = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (fronts->by_size[set->n_members], set);
}

static gboolean
comes_before (const PtSetMember *a, const PtSetMember *b)
{
  if (a->speed != b->speed)
    return a->speed > b->speed;
  if (a->factors != b->factors)
    return a->factors < b->factors;
  return a->home != b->home ? a->home < b->home : a->rank < b->rank;
}

static void
insert_member (PtRankSet *set, PtSetMember member, guint32 more_factors)
{
  guint place = set->n_members++;

  member.factors += more_factors;
  for (; place > 0 && comes_before (&member, &set->member[place - 1]); place--)
    set->member[place] = set->member[place - 1];
  set->member[place] = member;
}

static PtRankSet *
new_set (guint room)
{
  return g_malloc0 (sizeof (PtRankSet) + room * sizeof (PtSetMember));
}

/* Returns: (transfer full): the union of two sets whose links to each other have @factor. */
static PtRankSet *
join (const PtRankSet *a, const PtRankSet *b, guint32 factor)
{
  PtRankSet *set = new_set (a->n_members + b->n_members);

  for (guint i = 0; i < a->n_members; i++)
    insert_member (set, a->member[i], b->n_members * factor);
  for (guint i = 0; i < b->n_members; i++)
    insert_member (set, b->member[i], a->n_members * factor);
  return set;
}

typedef struct
{
  Lister *lister;
  const PtRankSet *better, *worse;
  guint8 image[PT_MAX_SET_RANKS]; /* In @better, of each member of @worse. */
  int steps_left;
} Match;

static gboolean
may_match (const Match *match, guint next, const PtSetMember *to)
{
  const PtTopology *machine = match->lister->machine;
  const gint64 *startup = match->lister->graph->startup_ticks;
  const PtSetMember *from = &match->worse->member[next];

  if (to->speed < from->speed || to->factors > from->factors ||
      ((to->is_pinned || from->is_pinned) && to->rank != from->rank))
    return FALSE;
  match->lister->work += 8 * (gint64) next;
  for (guint i = next; i-- > 0;)
    {
      guint before = pt_topology_get_link_level (machine, from->rank, match->worse->member[i].rank);
      guint after = pt_topology_get_link_level (machine, to->rank,
                                                match->better->member[match->image[i]].rank);

      if (machine->link[after].factor > machine->link[before].factor ||
          startup[after] > startup[before])
        return FALSE;
    }
  return TRUE;
}

static gboolean
extend_match (Match *match, guint next, guint64 taken)
{
  const PtSetMember *last = NULL;

  if (next == match->worse->n_members)
    return TRUE;
  match->lister->work += 2 * (gint64) match->better->n_members;
  for (guint i = 0; i < match->better->n_members && match->steps_left > 0; i++)
    {
      const PtSetMember *to = &match->better->member[i];

      if ((taken >> i & 1) || (last != NULL && last->home == to->home && last->speed == to->speed &&
                               !last->is_pinned && !to->is_pinned))
        continue;
      last = to;
      if (!may_match (match, next, to))
        continue;
      match->image[next] = (guint8) i;
      match->steps_left--;
      if (extend_match (match, next + 1, taken | (guint64) 1 << i))
        return TRUE;
    }
  return FALSE;
}

static gboolean
dominates (Lister *self, const PtRankSet *better, const PtRankSet *worse)
{
  Match match = { self, better, worse,
                  .steps_left = MATCH_STEPS_A_MEMBER * (int) worse->n_members };
  gint64 factors_saved = 0;

  for (guint i = 0; i < worse->n_members; i++, self->work += 2)
    {
      if (better->member[i].speed < worse->member[i].speed)
        return FALSE;
      factors_saved += (gint64) worse->member[i].factors - better->member[i].factors;
    }
  return factors_saved >= 0 && extend_match (&match, 0, 0);
}

/* Once this holds, the aim is only to finish with some set. */
static gboolean
is_hurried (const Lister *self)
{
  return self->work > MAX_WORK;
}

/* Takes @set.
 *
 * Returns: whether it was added. */
static gboolean
offer (Lister *self, Fronts *fronts, PtRankSet *set)
{
  g_autofree PtRankSet *owned = set;
  GPtrArray *front = fronts->by_size[set->n_members];
  guint n_sets = count_sets (fronts, set->n_members);

  self->work += 100 + 10 * (gint64) set->n_members;
  for (guint i = n_sets; i-- > 0;)
    if (dominates (self, front->pdata[i], set))
      return FALSE;
  for (guint i = n_sets; i-- > 0;)
    if (dominates (self, set, front->pdata[i]))
      g_ptr_array_remove_index (front, i);
  if (count_sets (fronts, set->n_members) == MAX_FRONT)
    {
      self->is_complete = FALSE;
      return FALSE;
    }
  add_set (fronts, g_steal_pointer (&owned));
  return TRUE;
}

/* Offers each union of a set in @front with one in @other, either of which may be NULL. */
static gboolean
offer_unions (Lister *self, Fronts *to, const GPtrArray *front, const GPtrArray *other, guint level)
{
  gboolean is_changed = FALSE;

  for (guint i = 0; front != NULL && other != NULL && i < front->len; i++)
    for (guint j = 0; j < other->len; j++)
      {
        const PtRankSet *a = front->pdata[i], *b = other->pdata[j];

        if (is_hurried (self) && count_sets (to, a->n_members + b->n_members) > 0)
          {
            self->is_complete = FALSE;
            return is_changed;
          }
        is_changed |= offer (self, to, join (a, b, self->machine->link[level].factor));
      }
  return is_changed;
}

/* Adds the ranks of @child to @fronts, over links of @level. Sizes that the rest of the machine
 * could not make up are left out.
 *
 * Returns: whether a set that holds any of them was kept. */
static gboolean
merge (Lister *self, Fronts **fronts, const Fronts *child, guint level)
{
  g_autoptr (Fronts) old = *fronts;
  guint n_ranks = old->n_ranks + child->n_ranks, n_others = self->machine->n_ranks - n_ranks;
  gboolean is_changed = FALSE;

  if (pt_stop_is_due (self->stop))
    self->work += MAX_WORK;
  *fronts = g_new0 (Fronts, 1);
  (*fronts)->n_ranks = n_ranks;
  for (guint size = self->size - MIN (n_others, self->size); size <= self->size; size++)
    {
      for (guint i = 0; count_sets (child, 0) > 0 && i < count_sets (old, size); i++)
        add_set (*fronts, join (old->by_size[size]->pdata[i], child->by_size[0]->pdata[0], 0));
      for (guint part = 1; part <= size; part++)
        is_changed |=
            offer_unions (self, *fronts, old->by_size[size - part], child->by_size[part], level);
    }
  return is_changed;
}

static const PtChild *
get_child (const PtTopology *machine, guint cluster, guint index)
{
  return &machine->children[machine->clusters[cluster].first_child + index];
}

/* Among the ranks whose path ends at @cluster, only the fastest of the free ones matter. */
static Fronts *
list_own_ranks (const Lister *self, guint cluster)
{
  const PtTopology *machine = self->machine;
  guint32 factor = machine->link[machine->clusters[cluster].level].factor;
  g_autofree PtRankSet *fastest = new_set (self->size + 1), *single = new_set (1);
  PtRankSet *set = new_set (self->size);
  Fronts *fronts = g_new0 (Fronts, 1);

  for (guint i = 0; i < machine->clusters[cluster].n_children; i++)
    if (get_child (machine, cluster, i)->cluster == PT_NONE)
      {
        guint32 rank = get_child (machine, cluster, i)->lowest_rank;
        PtSetMember member = { rank, machine->speed[rank], 0, cluster, self->is_pinned[rank] };

        fronts->n_ranks++;
        insert_member (member.is_pinned ? set : fastest, member, 0);
        fastest->n_members = MIN (fastest->n_members, self->size);
      }
  for (guint i = 0; i < set->n_members; i++)
    set->member[i].factors = (set->n_members - 1) * factor;

  add_set (fronts, set);
  single->n_members = 1;
  for (guint i = 0; i < fastest->n_members && set->n_members < self->size; i++)
    {
      single->member[0] = fastest->member[i];
      set = join (set, single, factor);
      add_set (fronts, set);
    }
  return fronts;
}

/* Returns: whether cluster @a can stand in for @b: neither has a pin, and child by child it has the
 *   same tree or more, with speeds that are no lower. */
static gboolean
covers (const Lister *self, guint a, guint b)
{
  const PtTopology *machine = self->machine;

  if (self->summary[a].has_pin || self->summary[b].has_pin ||
      machine->clusters[a].n_children < machine->clusters[b].n_children)
    return FALSE;
  for (guint i = 0; i < machine->clusters[b].n_children; i++)
    {
      const PtChild *x = get_child (machine, a, i), *y = get_child (machine, b, i);

      if (x->cluster == PT_NONE || y->cluster == PT_NONE
              ? x->cluster != y->cluster ||
                    machine->speed[x->lowest_rank] < machine->speed[y->lowest_rank]
              : !covers (self, x->cluster, y->cluster))
        return FALSE;
    }
  return TRUE;
}

/* Returns: whether no set needs @cluster, as one of the @n_better siblings before it in @chosen can
 *   stand in for it and is not in use. */
static gboolean
is_spare (const Lister *self, const guint32 *chosen, guint n_better, guint cluster)
{
  for (guint i = 1; i <= self->size; i++)
    if (i > n_better || !covers (self, chosen[n_better - i], cluster))
      return FALSE;
  return TRUE;
}

static gboolean
is_more_promising (const Summary *a, const Summary *b)
{
  if (a->has_pin != b->has_pin)
    return a->has_pin;
  return a->top_speed != b->top_speed ? a->top_speed > b->top_speed : a->speeds > b->speeds;
}

/* Puts the clusters inside @cluster in @chosen, the most promising first.
 *
 * Returns: how many there are. */
static guint
choose_subclusters (Lister *self, guint cluster, guint32 chosen[MAX_CHILDREN + 1])
{
  guint n_chosen = 0;

  for (guint i = 0; i < self->machine->clusters[cluster].n_children; i++)
    {
      guint32 child = get_child (self->machine, cluster, i)->cluster;
      guint low = 0, high = n_chosen;

      if (child == PT_NONE)
        continue;
      while (low < high)
        if (is_more_promising (&self->summary[child], &self->summary[chosen[(low + high) / 2]]))
          high = (low + high) / 2;
        else
          low = (low + high) / 2 + 1;
      if (is_spare (self, chosen, low, child))
        continue;
      memmove (&chosen[low + 1], &chosen[low], (n_chosen - low) * sizeof *chosen);
      chosen[low] = child;
      if (n_chosen == MAX_CHILDREN && !is_spare (self, chosen, n_chosen, chosen[n_chosen]))
        self->is_complete = FALSE;
      n_chosen = MIN (n_chosen + 1, MAX_CHILDREN);
    }
  return n_chosen;
}

static Fronts *
list_cluster (Lister *self, guint cluster)
{
  guint32 chosen[MAX_CHILDREN + 1];
  guint n_chosen = choose_subclusters (self, cluster, chosen);
  Fronts *fronts = list_own_ranks (self, cluster);
  gboolean was_useful = TRUE;

  for (guint i = 0; i < n_chosen; i++)
    {
      g_autoptr (Fronts) child = NULL;

      /* If one child added nothing, neither will one that it covers. */
      if (!was_useful && covers (self, chosen[i - 1], chosen[i]))
        continue;
      if (is_hurried (self) && !self->summary[chosen[i]].has_pin && count_sets (fronts, self->size))
        {
          self->is_complete = FALSE;
          break;
        }
      child = list_cluster (self, chosen[i]);
      was_useful = merge (self, &fronts, child, self->machine->clusters[cluster].level);
    }
  return fronts;
}

static void
add_summary (Summary *sum, Summary part)
{
  sum->has_pin |= part.has_pin;
  sum->top_speed = MAX (sum->top_speed, part.top_speed);
  sum->speeds += part.speeds;
}

static int
compare_sets (gconstpointer first, gconstpointer second)
{
  const PtRankSet *a = *(PtRankSet *const *) first, *b = *(PtRankSet *const *) second;
  gint64 speeds = 0, factors = 0;

  for (guint i = 0; i < a->n_members; i++)
    {
      speeds += (gint64) b->member[i].speed - a->member[i].speed;
      factors += (gint64) a->member[i].factors - b->member[i].factors;
    }
  return speeds != 0 ? (speeds > 0) - (speeds < 0) : (factors > 0) - (factors < 0);
}

GPtrArray *
pt_rank_sets_list (const PtGraph *graph,
                   guint size,
                   const guint32 *pinned,
                   guint n_pinned,
                   const PtStop *stop,
                   gboolean *is_complete)
{
  const PtTopology *machine = graph->machine;
  g_autofree guint8 *is_pinned = g_new0 (guint8, machine->n_ranks);
  g_autofree Summary *summary = g_new0 (Summary, machine->n_clusters);
  Lister lister = { graph, machine, size, is_pinned, summary, stop, .is_complete = TRUE };
  g_autoptr (Fronts) fronts = NULL;

  g_return_val_if_fail (n_pinned <= size && size <= MIN (machine->n_ranks, PT_MAX_SET_RANKS), NULL);

  for (guint i = 0; i < n_pinned; i++)
    is_pinned[pinned[i]] = TRUE;
  for (guint r = 0; r < machine->n_ranks; r++)
    add_summary (&summary[machine->home[r]],
                 (Summary){ is_pinned[r], machine->speed[r], machine->speed[r] });
  for (guint c = machine->n_clusters - 1; c > 0; c--)
    add_summary (&summary[machine->clusters[c].parent], summary[c]);

  fronts = list_cluster (&lister, PT_WHOLE_GRID);
  *is_complete = lister.is_complete;
  g_ptr_array_sort (fronts->by_size[size], compare_sets);
  return g_steal_pointer (&fronts->by_size[size]);
}
