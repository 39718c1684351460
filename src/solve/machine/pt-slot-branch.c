/* Problem: is there an assignment of the vertices to one set of ranks within a limit?
 *
 * Method: depth-first branch and bound. It branches on the vertex that is heaviest for the slots
 * left to it, cheapest slot first, and pt-slot-filter.c prunes. If an empty slot has room for only
 * a few, it branches on which vertex goes there instead: the best mapping onto slow or distant
 * ranks gives them little, and what they cost the others then counts early.
 *
 * Invariant: a slot leaves a vertex's domain at a node only if no assignment within the limit
 * extends the node in that way. That stays true as the limit falls, and makes two uses of symmetry
 * sound together:
 *
 * - If exchanging two blocks of empty slots changes no speed or link, only the lower block is
 *   tried. A block is a rank, or the ranks of a host or a site.
 * - If a vertex fails in a slot, so would any free vertex with the same weight and edges, and in
 *   any slot that such an exchange leads to. */

#include "solve/machine/pt-slot-branch.h"

#include "solve/machine/pt-slot-filter.h"

/* This makes a vertex's weight count for more than how few slots it has left. */
#define EXTRA_SLOTS 6

#define FEW_PLACES 3

/* Exchanging the slots of @lower with those of @higher, in order, changes nothing. */
typedef struct
{
  PtMask lower, higher;
} Exchange;

typedef struct
{
  guint8 vertex, slot;
  double cost;
} Branch;

typedef struct
{
  PtSlotNode node;
  guint n_branches, n_tried;
  Branch branch[PT_MAX_SET_RANKS];
} Frame;

struct _PtSlotBranch
{
  PtSlotFilter filter;
  guint n_exchanges;
  Exchange exchanges[2 * PT_MAX_SET_RANKS];
  PtMask twins[PT_MAX_ASSIGNED_VERTICES];

  gboolean is_started;
  int depth; /* Of the last frame. */
  guint8 slot[PT_MAX_ASSIGNED_VERTICES];
  Frame frame[];
};

static gboolean
is_exchange (const PtSlotTables *tables, PtMask lower, PtMask higher)
{
  const PtSetMember *member = tables->set->member;
  guint8 image[PT_MAX_SET_RANKS];

  if ((lower & higher) != 0 || __builtin_popcountll (lower) != __builtin_popcountll (higher))
    return FALSE;
  for (guint s = 0; s < tables->n_slots; s++)
    image[s] = (guint8) s;
  for (PtMask from = lower, to = higher; from != 0; from &= from - 1, to &= to - 1)
    {
      int s = __builtin_ctzll (from), t = __builtin_ctzll (to);

      if (s > t || member[s].speed != member[t].speed || member[s].is_pinned || member[t].is_pinned)
        return FALSE;
      image[s] = (guint8) t;
      image[t] = (guint8) s;
    }
  PT_FOR_EACH_BIT (s, lower)
    for (guint t = 0; t < tables->n_slots; t++)
      if (tables->factor[s][t] != tables->factor[image[s]][image[t]] ||
          tables->startup[s][t] != tables->startup[image[s]][image[t]])
        return FALSE;
  return TRUE;
}

/* Lists each slot, and the slots in each cluster, by their lowest slot.
 *
 * Returns: how many different blocks there are. */
static guint
list_blocks (const PtSlotTables *tables, PtMask blocks[2 * PT_MAX_SET_RANKS])
{
  const PtTopology *machine = tables->problem->graph->machine;
  const PtSetMember *member = tables->set->member;
  guint n_blocks = 0;

  for (guint s = 0; s < tables->n_slots; s++)
    {
      PtMask at_level[PT_MAX_PATH + 1] = { 0 }, block = PT_BIT (s);

      for (guint t = 0; t < tables->n_slots; t++)
        if (t != s)
          at_level[pt_topology_get_link_level (machine, member[s].rank, member[t].rank)] |=
              PT_BIT (t);
      blocks[n_blocks++] = block;
      for (guint level = machine->n_levels; level-- > 0;)
        {
          block |= at_level[level];
          if (at_level[level] != 0 && (guint) __builtin_ctzll (block) == s)
            blocks[n_blocks++] = block;
        }
    }
  return n_blocks;
}

/* Like blocks are opened in order, so each need only be compared with the one before it. */
static void
find_exchanges (PtSlotBranch *self)
{
  PtMask blocks[2 * PT_MAX_SET_RANKS];
  guint n_blocks = list_blocks (self->filter.tables, blocks);

  for (guint i = 1; i < n_blocks; i++)
    for (guint j = i; j-- > 0;)
      if (is_exchange (self->filter.tables, blocks[j], blocks[i]))
        {
          self->exchanges[self->n_exchanges++] = (Exchange){ blocks[j], blocks[i] };
          break;
        }
}

static gboolean
are_twins (const PtSlotTables *tables, const PtMask *neighbours, guint u, guint v)
{
  const PtProblem *problem = tables->problem;

  if (problem->vertex_ticks[u] != problem->vertex_ticks[v] ||
      tables->allowed[u] != tables->allowed[v] ||
      ((neighbours[u] ^ neighbours[v]) & ~PT_BIT (u) & ~PT_BIT (v)) != 0)
    return FALSE;
  PT_FOR_EACH_BIT (other, neighbours[u] & ~PT_BIT (v))
    if (pt_problem_get_row (problem, u)[other] != pt_problem_get_row (problem, v)[other])
      return FALSE;
  return TRUE;
}

static void
find_twins (PtSlotBranch *self)
{
  const PtProblem *problem = self->filter.tables->problem;

  for (guint v = 0; v < problem->n_vertices; v++)
    for (guint u = 0; u < problem->n_vertices; u++)
      if (are_twins (self->filter.tables, self->filter.neighbours, u, v))
        self->twins[v] |= PT_BIT (u);
}

PtSlotBranch *
pt_slot_branch_new (const PtSlotTables *tables)
{
  guint n = tables->n_vertices;
  PtSlotBranch *self = g_malloc0 (sizeof *self + (n + 1) * sizeof (Frame));
  PtSlotNode *root = &self->frame[0].node;

  pt_slot_filter_init (&self->filter, tables);
  self->depth = -1;
  find_exchanges (self);
  find_twins (self);
  root->free = G_MAXUINT64 >> (PT_MAX_ASSIGNED_VERTICES - n);
  root->empty = tables->slots;
  memset (root->places, (int) (n - tables->n_slots + 1), tables->n_slots);
  memcpy (root->domain, tables->allowed, n * sizeof (PtMask));
  return self;
}

void
pt_slot_branch_free (PtSlotBranch *self)
{
  g_free (self);
}

/* Adds @v's edges to slot @s if @sign is 1, and takes them away if that is -1. */
static void
count_edges (PtSlotBranch *self, guint v, guint s, int sign)
{
  const PtProblem *problem = self->filter.tables->problem;

  for (guint32 arc = problem->first_arc[v]; arc < problem->first_arc[v + 1]; arc++)
    self->filter.ticks[problem->neighbour[arc]][s] += sign * problem->arc_ticks[arc];
}

/* Makes @child, which is @node with @v in slot @s. */
static void
assign (PtSlotBranch *self, const PtSlotNode *node, guint v, guint s, PtSlotNode *child)
{
  const PtSlotTables *tables = self->filter.tables;
  const PtProblem *problem = tables->problem;

  child->free = node->free & ~PT_BIT (v);
  child->empty = node->empty & ~PT_BIT (s);
  memcpy (child->load, node->load, tables->n_slots * sizeof (gint64));
  memcpy (child->linked, node->linked, tables->n_slots * sizeof (PtMask));
  memcpy (child->touched, node->touched, tables->n_vertices * sizeof (PtMask));
  memcpy (child->domain, node->domain, tables->n_vertices * sizeof (PtMask));
  memcpy (child->places, node->places, tables->n_slots);

  if (child->places[s] > 0)
    child->places[s]--;
  child->load[s] += tables->time[v][s];
  PT_FOR_EACH_BIT (t, node->touched[v] & ~PT_BIT (s))
    {
      gint64 cost = self->filter.ticks[v][t] * tables->factor[s][t] +
                    (node->linked[s] & PT_BIT (t) ? 0 : tables->startup[s][t]);

      child->load[s] += cost;
      child->load[t] += cost;
      child->linked[s] |= PT_BIT (t);
      child->linked[t] |= PT_BIT (s);
    }
  for (guint32 arc = problem->first_arc[v]; arc < problem->first_arc[v + 1]; arc++)
    child->touched[problem->neighbour[arc]] |= PT_BIT (s);
  count_edges (self, v, s, 1);
  self->slot[v] = (guint8) s;
}

static guint
choose_vertex (const PtSlotBranch *self, const PtSlotNode *node)
{
  const PtProblem *problem = self->filter.tables->problem;
  double best = -1;
  guint chosen = 0;

  PT_FOR_EACH_BIT (v, node->free)
    {
      int n_slots = __builtin_popcountll (node->domain[v]);
      double urgency = (double) problem->alone[v] / (n_slots + EXTRA_SLOTS);

      if (n_slots <= 1)
        return (guint) v;
      if (urgency > best)
        {
          best = urgency;
          chosen = (guint) v;
        }
    }
  return chosen;
}

/* Adds a branch to @frame, which keeps the cheapest first. */
static void
add_branch (const PtSlotBranch *self, Frame *frame, guint v, guint s)
{
  Branch branch = { (guint8) v, (guint8) s, self->filter.cost[v][s] };
  guint place = frame->n_branches++;

  for (; place > 0 && branch.cost < frame->branch[place - 1].cost; place--)
    frame->branch[place] = frame->branch[place - 1];
  frame->branch[place] = branch;
}

static gboolean
is_possible (const Exchange *exchange, const PtSlotNode *node)
{
  return ((exchange->lower | exchange->higher) & ~node->empty) == 0;
}

/* Returns: the one of the empty @slots that has the fewest places, if those are few; or PT_NONE. */
static guint32
choose_slot (const PtSlotNode *node, PtMask slots)
{
  guint32 chosen = PT_NONE;

  PT_FOR_EACH_BIT (s, slots)
    if (node->places[s] <= (chosen != PT_NONE ? node->places[chosen] : FEW_PLACES))
      chosen = (guint32) s;
  return chosen;
}

static void
plan_branches (const PtSlotBranch *self, Frame *frame)
{
  const PtSlotNode *node = &frame->node;
  guint v = choose_vertex (self, node);
  PtMask slots = self->filter.tables->slots;
  guint32 slot = PT_NONE;

  for (guint i = 0; i < self->n_exchanges; i++)
    if (is_possible (&self->exchanges[i], node))
      slots &= ~self->exchanges[i].higher;
  if (__builtin_popcountll (node->domain[v] & slots) > 1)
    slot = choose_slot (node, slots & node->empty);

  frame->n_branches = frame->n_tried = 0;
  if (slot == PT_NONE)
    PT_FOR_EACH_BIT (s, node->domain[v] & slots)
      add_branch (self, frame, v, (guint) s);
  else
    PT_FOR_EACH_BIT (u, node->free)
      if (node->domain[u] & PT_BIT (slot))
        add_branch (self, frame, (guint) u, slot);
}

/* Takes up the node that is one deeper than the last frame.
 *
 * Returns: whether it is a whole assignment within @limit. */
static gboolean
enter (PtSlotBranch *self, gint64 limit)
{
  Frame *frame = &self->frame[self->depth + 1];

  self->filter.work += 100;
  if (!pt_slot_filter_run (&self->filter, &frame->node))
    return FALSE;
  if (frame->node.free == 0)
    return pt_slot_tables_measure (self->filter.tables, self->slot) <= limit;
  plan_branches (self, frame);
  self->depth++;
  return FALSE;
}

/* Returns: slot @s, and those that exchanges at @node take it to. */
static PtMask
find_like_slots (const PtSlotBranch *self, const PtSlotNode *node, guint s)
{
  PtMask like = PT_BIT (s);

  for (guint i = 0; i < self->n_exchanges && (like & node->empty) != 0; i++)
    if (is_possible (&self->exchanges[i], node))
      for (Exchange rest = self->exchanges[i]; rest.lower != 0;
           rest.lower &= rest.lower - 1, rest.higher &= rest.higher - 1)
        like |= like & rest.lower & -rest.lower ? rest.higher & -rest.higher : 0;
  return like;
}

static void
close_branch (PtSlotBranch *self, Frame *frame)
{
  Branch branch = frame->branch[frame->n_tried - 1];
  PtMask like = find_like_slots (self, &frame->node, branch.slot);

  count_edges (self, branch.vertex, branch.slot, -1);
  PT_FOR_EACH_BIT (twin, self->twins[branch.vertex] & frame->node.free)
    frame->node.domain[twin] &= ~like;
}

/* Returns: (nullable): the next branch of @frame that has not been ruled out meanwhile. */
static const Branch *
take_branch (Frame *frame)
{
  while (frame->n_tried < frame->n_branches)
    {
      const Branch *branch = &frame->branch[frame->n_tried++];

      if (frame->node.domain[branch->vertex] & PT_BIT (branch->slot))
        return branch;
    }
  return NULL;
}

PtBranchOutcome
pt_slot_branch_run (PtSlotBranch *self, gint64 limit, gint64 *work, guint64 *n_nodes, guint8 *slot)
{
  gboolean is_found = FALSE;

  self->filter.limit = PT_HUNDREDTHS * limit;
  self->filter.work = 0;
  *n_nodes += !self->is_started;
  if (!self->is_started)
    enter (self, limit);
  self->is_started = TRUE;

  while (self->depth >= 0 && !is_found && self->filter.work < *work)
    {
      Frame *frame = &self->frame[self->depth];
      const Branch *branch;

      if (frame->n_tried > 0)
        close_branch (self, frame);
      branch = take_branch (frame);
      if (branch == NULL)
        {
          self->depth--;
          continue;
        }
      assign (self, &frame->node, branch->vertex, branch->slot, &frame[1].node);
      is_found = enter (self, limit);
      ++*n_nodes;
    }

  *work -= self->filter.work;
  if (!is_found)
    return self->depth >= 0 ? PT_BRANCH_PAUSED : PT_BRANCH_EXHAUSTED;
  memcpy (slot, self->slot, self->filter.tables->n_vertices);
  return PT_BRANCH_FOUND;
}
