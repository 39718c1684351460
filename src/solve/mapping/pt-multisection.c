/* The problem: a first mapping in which few edges cross the dear links. The method is hierarchical
 * multisection: split the graph among the children of the machine's top cluster, and then each part
 * among the children of its own.
 *
 * A split is posed as a problem on identical processors, one for each child, and is solved by a
 * V-cycle. Whatever a vertex will cost its child besides the edges cut now counts as its compute:
 * its own weight, its edges that were cut further up, and a guess at those that will be cut further
 * down. A child with less speed than the others gets the difference as a pinned filler vertex. So
 * equal loads there mean shares in proportion to speed here.
 *
 * With start-up costs it can pay to have few neighbours rather than few cut edges. A cluster can
 * therefore be cut into strips instead: its vertices are ordered by their signed distance from a
 * small bisection, so that an edge joins only vertices that are close in that order.
 *
 * Invariant: each vertex is bound for a range of groups, and holds the first number of that range.
 * A pinned vertex is in the range of its pin's group.
 *
 * It takes one V-cycle on the whole graph, in pieces, for each level of the machine. */

#include "solve/mapping/pt-multisection.h"

#include "solve/multilevel/pt-vcycle.h"

/* The ticks of a split are scaled to about this sum, so that rounding them does no harm. */
#define TOTAL_TICKS 1e12

#define TEMPERATURE 0.42

/* If a child gets less than this of its share, the split is made again with cheaper edges. */
#define STARVED_SHARE 0.25
#define RETRY_DISCOUNT 5

/* Every strip repeats the flaws of the bisection, so a small graph gets several tries at that. */
#define STRIP_VERTICES 8000U
#define MAX_STRIP_CYCLES 8U

/* In a plane, a group of n vertices has about this share, over the root of n, of its edges cut. */
#define CUT_SHARE 1.2
#define MAX_CUT_SHARE 0.6

typedef struct
{
  const PtMultisection *plan;
  const PtCoarseGraph *level;
  PtRandom *random;
  const PtStop *stop;
  guint32 *group;
  guint32 *index; /* Of each vertex among the members of its range. */
} Splitter;

/* The vertices that are bound for the groups from @first up to @end. */
typedef struct
{
  guint32 *members;
  guint n_members;
  guint first, end;
} Range;

/* Child c has the groups from first[c] up to first[c + 1]. */
typedef struct
{
  guint n;
  guint32 *first;
  double factor;       /* Of the links between them. */
  double inner_factor; /* Of those within them, on average, or 0 if each is one rank. */
} Children;

static double
get_factor (const Splitter *self, guint a, guint b)
{
  const PtRankChoice *choice = self->plan->choice;

  return (double) choice->graph->machine->link[pt_rank_choice_get_level (choice, a, b)].factor /
         PT_HUNDREDTHS;
}

static double
sum_speeds (const Splitter *self, guint first, guint end)
{
  const PtRankChoice *choice = self->plan->choice;
  double sum = 0;

  for (guint g = first; g < end; g++)
    sum += choice->graph->machine->speed[choice->rank[g]];
  return sum / PT_HUNDREDTHS;
}

/* Fills in @children, whose array has room, for a @range whose ranks meet at @depth. */
static void
find_children (const Splitter *self, Range range, guint depth, Children *children)
{
  guint n_inner;

  children->first[children->n++] = range.first;
  for (guint g = range.first + 1; g < range.end; g++)
    if (pt_rank_choice_get_level (self->plan->choice, g - 1, g) == depth)
      children->first[children->n++] = g;
    else
      children->inner_factor += get_factor (self, g - 1, g);
  children->first[children->n] = range.end;
  n_inner = range.end - range.first - children->n;
  children->inner_factor /= MAX (n_inner, 1);
  children->factor = get_factor (self, range.first, range.end - 1);
}

/* Returns: the child that @vertex is pinned to, or PT_NONE. */
static guint32
find_pinned_child (const Splitter *self, const Children *children, guint vertex)
{
  guint32 pin = self->level->pin[vertex], low = 0, high = children->n;

  if (pin == PT_NONE)
    return PT_NONE;
  while (high - low > 1)
    if (children->first[(low + high) / 2] <= self->plan->pin_group[pin])
      low = (low + high) / 2;
    else
      high = (low + high) / 2;
  return low;
}

/* Finds what each member of @range will cost its child, whichever that is, in @cost.
 *
 * Returns: their sum. The number of arcs among them is added to @n_arcs. */
static double
estimate_costs (const Splitter *self,
                Range range,
                const Children *children,
                double *cost,
                guint *n_arcs)
{
  const PtCoarseGraph *level = self->level;
  double n_ranks = range.end - range.first, total = 0;
  double speed = sum_speeds (self, range.first, range.end) / n_ranks;
  double share =
      MIN (self->plan->caution * CUT_SHARE * sqrt (n_ranks / range.n_members), MAX_CUT_SHARE);

  for (guint i = 0; i < range.n_members && !pt_stop_poll (self->stop, i); i++)
    {
      guint v = range.members[i];

      cost[i] = (double) level->vertex_ticks[v] / speed;
      for (guint arc = level->first_arc[v]; arc < level->first_arc[v + 1]; arc++)
        {
          guint other = self->group[level->neighbour[arc]];

          *n_arcs += other == range.first;
          cost[i] += (double) level->arc_ticks[arc] * (other == range.first
                                                           ? share * children->inner_factor
                                                           : get_factor (self, range.first, other));
        }
      total += cost[i];
    }
  return total;
}

/* Appends a vertex that has the arcs written so far, up to @end. */
static void
finish_vertex (PtCoarseGraph *part, guint v, guint end, gint64 ticks, guint size, guint32 pin)
{
  part->first_arc[v + 1] = end;
  part->vertex_ticks[v] = part->alone[v] = ticks;
  for (guint arc = part->first_arc[v]; arc < end; arc++)
    part->alone[v] += part->arc_ticks[arc];
  part->size[v] = size;
  part->pin[v] = pin;
  part->n_free -= pin != PT_NONE;
}

/* Gives each child the vertex that makes up for its lack of speed, when all share @ticks. */
static void
add_fillers (const Splitter *self, const Children *children, double ticks, PtCoarseGraph *part)
{
  guint n = part->n_vertices - children->n;
  double all = sum_speeds (self, children->first[0], children->first[children->n]), most = 0;

  for (guint c = 0; c < children->n; c++)
    most = MAX (most, sum_speeds (self, children->first[c], children->first[c + 1]));
  for (guint c = 0; c < children->n; c++)
    finish_vertex (
        part, n + c, part->first_arc[n],
        (gint64) (ticks * (most - sum_speeds (self, children->first[c], children->first[c + 1])) /
                  all),
        1, c);
  part->n_pins = children->n;
}

/* Returns: (transfer full): the members of @range and then the fillers, or NULL if stopped. */
static PtCoarseGraph *
pose_split (Splitter *self, Range range, const Children *children)
{
  const PtCoarseGraph *level = self->level;
  g_autofree double *cost = g_new0 (double, range.n_members);
  guint n_arcs = 0, end = 0;
  double total = estimate_costs (self, range, children, cost, &n_arcs), edges = 1, scale;
  g_autoptr (PtCoarseGraph) part =
      pt_coarse_graph_new_blank (range.n_members + children->n, n_arcs);

  for (guint i = 0; i < range.n_members; i++)
    {
      self->index[range.members[i]] = i;
      edges += (double) (level->alone[range.members[i]] - level->vertex_ticks[range.members[i]]);
    }
  scale = TOTAL_TICKS / (total * children->n + edges * children->factor + 1);

  for (guint i = 0; i < range.n_members; i++)
    {
      guint v = range.members[i];

      if (pt_stop_poll (self->stop, i))
        return NULL;
      for (guint arc = level->first_arc[v]; arc < level->first_arc[v + 1]; arc++)
        if (self->group[level->neighbour[arc]] == range.first)
          {
            part->neighbour[end] = self->index[level->neighbour[arc]];
            part->arc_ticks[end++] =
                (gint64) (scale * children->factor * (double) level->arc_ticks[arc]);
          }
      finish_vertex (part, i, end, (gint64) (scale * cost[i]), level->size[v],
                     find_pinned_child (self, children, v));
    }
  add_fillers (self, children, scale * total, part);
  return g_steal_pointer (&part);
}

/* Keeps the best of @n_cycles.
 *
 * Returns: (transfer full): the child of each member of @range, or NULL if stopped. */
static guint32 *
split (Splitter *self, Range range, const Children *children, guint n_cycles)
{
  g_autoptr (PtCoarseGraph) part = pose_split (self, range, children);
  g_autofree guint32 *child_of = g_new (guint32, children->n);
  g_autofree guint32 *child = g_new (guint32, range.n_members);
  gint64 least = G_MAXINT64;

  for (guint round = 0; part != NULL && round < n_cycles; round++)
    {
      PtVCycle cycle = {
        .n_groups = children->n,
        .n_trials = self->plan->n_trials,
        .seed = pt_random_next (self->random),
        .n_sweeps = self->plan->n_sweeps * (round + 1),
        .temperature = TEMPERATURE,
        .tk_goal = -1,
      };
      g_autoptr (PtPartition) found = NULL;

      pt_vcycle_run (&cycle, part, self->stop, NULL);
      found = cycle.partition;
      if (found == NULL || cycle.tk >= least)
        continue;
      least = cycle.tk;
      for (guint c = 0; c < children->n; c++)
        child_of[found->group[range.n_members + c]] = c;
      for (guint i = 0; i < range.n_members; i++)
        child[i] = child_of[found->group[i]];
    }
  return least < G_MAXINT64 ? g_steal_pointer (&child) : NULL;
}

static gboolean
touches_other_side (const Splitter *self, Range range, const guint32 *side, guint i)
{
  const PtCoarseGraph *level = self->level;
  guint v = range.members[i];

  for (guint arc = level->first_arc[v]; arc < level->first_arc[v + 1]; arc++)
    if (self->group[level->neighbour[arc]] == range.first &&
        side[self->index[level->neighbour[arc]]] != side[i])
      return TRUE;
  return FALSE;
}

/* Lists the members of @range by index in @queue: breadth first from the cut between their two
 * sides, and then the components that the cut does not touch. */
static void
walk_from_cut (const Splitter *self, Range range, const guint32 *side, guint32 *queue)
{
  const PtCoarseGraph *level = self->level;
  g_autofree guint8 *seen = g_new0 (guint8, range.n_members);
  guint n_queued = 0, unseen = 0;

  for (guint i = 0; i < range.n_members; i++)
    if (touches_other_side (self, range, side, i))
      seen[queue[n_queued++] = i] = TRUE;
  for (guint head = 0; head < range.n_members; head++)
    {
      guint v;

      for (; head == n_queued; unseen++)
        if (!seen[unseen])
          seen[queue[n_queued++] = unseen] = TRUE;
      v = range.members[queue[head]];
      for (guint arc = level->first_arc[v]; arc < level->first_arc[v + 1]; arc++)
        if (self->group[level->neighbour[arc]] == range.first &&
            !seen[self->index[level->neighbour[arc]]])
          seen[queue[n_queued++] = self->index[level->neighbour[arc]]] = TRUE;
    }
}

/* Deals the vertices in @order to the groups of @range, in proportion to their speeds. */
static void
slice (Splitter *self, Range range, const guint32 *order)
{
  const PtCoarseGraph *level = self->level;
  double per_speed = 0, room;
  guint g = range.first;

  /* A vertex that has no compute still counts for a little. */
  for (guint i = 0; i < range.n_members; i++)
    per_speed += (double) level->vertex_ticks[order[i]] + 1e-3;
  per_speed /= sum_speeds (self, range.first, range.end);
  room = per_speed * sum_speeds (self, g, g + 1);
  for (guint i = 0; i < range.n_members; i++)
    {
      guint v = order[i];
      double ticks = (double) level->vertex_ticks[v] + 1e-3;

      for (; room < ticks / 2 && g + 1 < range.end; g++)
        room += per_speed * sum_speeds (self, g + 1, g + 2);
      room -= ticks;
      self->group[v] = level->pin[v] != PT_NONE ? self->plan->pin_group[level->pin[v]] : g;
    }
}

/* Returns: FALSE if stopped. */
static gboolean
cut_strips (Splitter *self, Range range)
{
  guint32 first[] = { range.first, (range.first + range.end) / 2, range.end };
  guint n_cycles = CLAMP (STRIP_VERTICES / range.n_members, 1, MAX_STRIP_CYCLES);
  g_autofree guint32 *side = split (self, range, &(Children){ 2, first, 1, 1 }, n_cycles);
  g_autofree guint32 *queue = g_new0 (guint32, range.n_members);
  g_autofree guint32 *order = g_new0 (guint32, range.n_members);
  guint left = 0, right = range.n_members;

  if (side == NULL)
    return FALSE;
  walk_from_cut (self, range, side, queue);
  for (guint i = range.n_members; i-- > 0;)
    order[side[queue[i]] == 0 ? left++ : --right] = range.members[queue[i]];
  slice (self, range, order);
  return TRUE;
}

/* A split can fall into cutting nothing, and refinement does not find its way back from there. */
static gboolean
starves_a_child (const Splitter *self, Range range, const Children *children, const guint32 *child)
{
  g_autofree double *ticks = g_new0 (double, children->n);
  double per_speed = 0;

  for (guint i = 0; i < range.n_members; i++)
    {
      ticks[child[i]] += (double) self->level->vertex_ticks[range.members[i]];
      per_speed += (double) self->level->vertex_ticks[range.members[i]];
    }
  per_speed /= sum_speeds (self, range.first, range.end);
  for (guint c = 0; c < children->n; c++)
    if (ticks[c] <
        STARVED_SHARE * per_speed * sum_speeds (self, children->first[c], children->first[c + 1]))
      return TRUE;
  return FALSE;
}

/* Sorts the members of @range by their @child, and binds them for it. Those of child c then start
 * at @start[c], which is 0 before. */
static void
assign_to_children (Splitter *self,
                    Range range,
                    const Children *children,
                    const guint32 *child,
                    guint32 *start)
{
  g_autofree guint32 *members = g_memdup2 (range.members, range.n_members * sizeof (guint32));

  for (guint i = 0; i < range.n_members; i++)
    start[child[i]]++;
  for (guint c = 0; c < children->n; c++)
    start[c + 1] += start[c];
  for (guint i = range.n_members; i-- > 0;)
    {
      range.members[--start[child[i]]] = members[i];
      self->group[members[i]] = children->first[child[i]];
    }
}

/* Returns: FALSE if stopped. */
static gboolean
map_range (Splitter *self, Range range)
{
  guint depth = pt_rank_choice_get_level (self->plan->choice, range.first, range.end - 1);
  g_autofree guint32 *first = g_new0 (guint32, range.end - range.first + 1);
  g_autofree guint32 *start = g_new0 (guint32, range.end - range.first + 1);
  g_autofree guint32 *child = NULL;
  Children children = { .first = first };

  if (range.end - range.first == 1 || range.n_members == 0)
    return TRUE;
  if (depth >= self->plan->strip_level)
    return cut_strips (self, range);
  find_children (self, range, depth, &children);
  child = split (self, range, &children, 1);
  if (child != NULL && starves_a_child (self, range, &children, child))
    {
      g_free (child);
      children.factor /= RETRY_DISCOUNT;
      child = split (self, range, &children, 1);
    }
  if (child == NULL)
    return FALSE;
  assign_to_children (self, range, &children, child, start);
  for (guint c = 0; c < children.n; c++)
    if (!map_range (self, (Range){ range.members + start[c], start[c + 1] - start[c], first[c],
                                   first[c + 1] }))
      return FALSE;
  return TRUE;
}

gboolean
pt_multisection_run (const PtMultisection *self,
                     const PtCoarseGraph *level,
                     PtRandom *random,
                     const PtStop *stop,
                     guint32 *group)
{
  guint n = level->n_vertices, n_groups = self->choice->n_groups;
  g_autofree guint32 *members = g_new (guint32, n);
  g_autofree guint32 *index = g_new0 (guint32, n);
  Splitter splitter = { self, level, random, stop, group, index };

  for (guint v = 0; v < n; v++)
    {
      members[v] = v;
      group[v] = 0;
    }
  return map_range (&splitter, (Range){ members, n, 0, n_groups });
}
