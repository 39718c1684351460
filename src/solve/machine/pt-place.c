/* Problem: a rank for each group, with the least Tk. It is a bottleneck quadratic assignment.
 *
 * Method: each group is contracted to a vertex. Mapping k vertices onto exactly k ranks is then the
 * problem that pt-rank-search.c solves. More groups than that takes start on the fastest ranks, in
 * order, since methods that bisect give near groups near numbers. Then random exchanges of ranks
 * are kept while they lower the sum of the loads' 16th powers. */

#include "solve/machine/pt-place.h"

#include "base/pt-error.h"
#include "base/pt-i18n.h"
#include "base/pt-random.h"
#include "model/machine/pt-machine.h"
#include "solve/machine/pt-rank-search.h"
#include "solve/machine/pt-relaxation.h"
#include "solve/pt-work.h"

#define WORK (120 * PT_MEGAWORK)

/* Ranks whose numbers differ by less are likely to share a host. */
#define NEARBY 8

typedef struct
{
  const PtProblem *groups;
  const guint32 *pins;
  guint32 *rank;  /* By group. */
  guint32 *group; /* By rank, or PT_NONE. */
  gint64 *load;   /* By group. */
  double scale;   /* Keeps the powers within range. */
  gint64 work;
} Placement;

static double
add_load (Placement *self, guint group, gint64 more)
{
  double before = self->scale * (double) self->load[group];
  double after = self->scale * (double) (self->load[group] += more);

  for (guint i = 0; i < 4; i++)
    {
      before *= before;
      after *= after;
    }
  return after - before;
}

/* Moves @group to rank @to, where another may still be.
 *
 * Returns: the change in the sum of the powers. */
static double
move_group (Placement *self, guint group, guint to)
{
  const PtProblem *groups = self->groups;
  const PtGraph *graph = groups->graph;
  guint from = self->rank[group];
  gint64 own = pt_machine_time_work (graph, to, groups->vertex_ticks[group]) -
               pt_machine_time_work (graph, from, groups->vertex_ticks[group]);
  double change = 0;

  for (guint32 arc = groups->first_arc[group]; arc < groups->first_arc[group + 1]; arc++)
    {
      guint other = self->rank[groups->neighbour[arc]];
      gint64 more = pt_machine_time_link (graph, to, other, groups->arc_ticks[arc]) -
                    pt_machine_time_link (graph, from, other, groups->arc_ticks[arc]);

      own += more;
      change += add_load (self, groups->neighbour[arc], more);
    }
  self->rank[group] = to;
  self->work += 30 + 25 * (gint64) pt_problem_get_degree (groups, group);
  return change + add_load (self, group, own);
}

static double
exchange_ranks (Placement *self, guint a, guint b)
{
  guint32 on_a = self->group[a], on_b = self->group[b];

  self->group[a] = on_b;
  self->group[b] = on_a;
  return (on_a != PT_NONE ? move_group (self, on_a, b) : 0) +
         (on_b != PT_NONE ? move_group (self, on_b, a) : 0);
}

static void
try_exchange (Placement *self, PtRandom *random)
{
  const PtProblem *groups = self->groups;
  guint n_ranks = groups->graph->machine->n_ranks, to = pt_random_below (random, n_ranks);
  guint group = pt_random_below (random, groups->n_vertices), from = self->rank[group];
  guint degree = pt_problem_get_degree (groups, group);

  if (degree > 0 && pt_random_below (random, 4) > 0)
    to = (self->rank[groups
                         ->neighbour[groups->first_arc[group] + pt_random_below (random, degree)]] +
          n_ranks - NEARBY + pt_random_below (random, 2 * NEARBY + 1)) %
         n_ranks;
  self->work += 30;
  if (self->pins[group] == PT_NONE &&
      (self->group[to] == PT_NONE || self->pins[self->group[to]] == PT_NONE) &&
      exchange_ranks (self, from, to) > 0)
    exchange_ranks (self, from, to);
}

/* Fills in the loads.
 *
 * Returns: Tk. */
static gint64
measure (Placement *self)
{
  const PtProblem *groups = self->groups;
  gint64 tk = 0;

  for (guint g = 0; g < groups->n_vertices; g++)
    {
      self->load[g] = pt_machine_time_work (groups->graph, self->rank[g], groups->vertex_ticks[g]);
      for (guint32 arc = groups->first_arc[g]; arc < groups->first_arc[g + 1]; arc++)
        self->load[g] +=
            pt_machine_time_link (groups->graph, self->rank[g], self->rank[groups->neighbour[arc]],
                                  groups->arc_ticks[arc]);
      tk = MAX (tk, self->load[g]);
    }
  return tk;
}

static void
start_in_order (Placement *self, const PtPartition *partition)
{
  const PtTopology *machine = self->groups->graph->machine;
  guint n_groups = self->groups->n_vertices, next = 0;
  g_autofree guint32 *sorted = pt_machine_sort_ranks (machine, self->pins, n_groups);
  g_autofree guint8 *is_spare = g_new0 (guint8, machine->n_ranks);
  g_autofree guint32 *image = g_new0 (guint32, partition->n_groups); /* From 1; 0 if empty. */

  memset (self->group, 0xff, machine->n_ranks * sizeof *self->group);
  for (guint g = 0; g < n_groups; g++)
    is_spare[sorted[g]] = TRUE;
  for (guint g = 0; g < n_groups; g++)
    if (self->pins[g] != PT_NONE)
      is_spare[self->pins[g]] = FALSE;
  for (guint v = 0; v < partition->n_vertices; v++)
    image[partition->group[v]] = self->groups->image[v] + 1;

  for (guint i = 0; i < partition->n_groups; i++)
    if (image[i] > 0)
      {
        guint g = image[i] - 1;

        while (self->pins[g] == PT_NONE && !is_spare[next])
          next++;
        self->rank[g] = self->pins[g] != PT_NONE ? self->pins[g] : next++;
        self->group[self->rank[g]] = g;
      }
}

static PtPartition *
place_many (const PtProblem *groups,
            const PtPartition *partition,
            const guint32 *pins,
            const PtStop *stop)
{
  guint n_groups = groups->n_vertices;
  g_autofree guint32 *rank = g_new0 (guint32, n_groups), *first = NULL;
  g_autofree guint32 *group = g_new (guint32, groups->graph->machine->n_ranks);
  g_autofree guint32 *of_vertex = g_new (guint32, partition->n_vertices);
  g_autofree gint64 *load = g_new (gint64, n_groups);
  Placement placement = { groups, pins, rank, group, load };
  PtRandom random = { 0 };
  const guint32 *best;
  gint64 first_tk;

  start_in_order (&placement, partition);
  first = g_memdup2 (rank, n_groups * sizeof *rank);
  first_tk = measure (&placement);
  placement.scale = 1 / (double) MAX (first_tk, 1);
  for (guint step = 0; placement.work < WORK && !pt_stop_poll (stop, step); step++)
    try_exchange (&placement, &random);

  best = measure (&placement) < first_tk ? rank : first;
  for (guint v = 0; v < partition->n_vertices; v++)
    of_vertex[v] = best[groups->image[v]];
  return pt_partition_new (partition->n_vertices, of_vertex);
}

static PtPartition *
place_few (const PtProblem *groups, const guint32 *pins, const PtStop *stop)
{
  g_autoptr (PtRankSearch) search = pt_rank_search_new (groups, pins, groups->n_vertices, 0, stop);

  while (pt_rank_search_is_open (search, G_MAXINT64) && search->work < WORK &&
         !pt_stop_is_due (stop))
    pt_rank_search_take_turn (search, G_MAXINT64);
  return pt_rank_search_dup_partition (search);
}

gboolean
pt_place_check_room (const PtTopology *machine, guint n_groups, GError **error)
{
  if (machine == NULL || n_groups <= machine->n_ranks)
    return TRUE;
  g_set_error (error, PT_ERROR, PT_ERROR_INVALID,
               ngettext ("The machine has only %u processor, and this takes %u.",
                         "The machine has only %u processors, and this takes %u.",
                         machine->n_ranks),
               machine->n_ranks, n_groups);
  return FALSE;
}

PtPartition *
pt_place_groups (const PtGraph *graph,
                 const PtPartition *partition,
                 const guint32 *pins,
                 const PtStop *stop,
                 GError **error)
{
  g_autoptr (PtProblem) groups = NULL;
  g_autofree guint32 *group_pins = NULL;

  if (graph->machine == NULL || graph->n_vertices == 0)
    return pt_partition_ref (partition);
  groups = pt_problem_new (graph, partition->group);
  if (!pt_place_check_room (graph->machine, groups->n_vertices, error))
    return NULL;
  group_pins = pt_problem_list_pins (groups, pins);
  return groups->n_vertices <= PT_MAX_SET_RANKS ? place_few (groups, group_pins, stop)
                                                : place_many (groups, partition, group_pins, stop);
}

PtPartition *
pt_place_in_order (const PtPartition *partition, const guint32 *pins)
{
  g_autofree guint32 *rank = NULL, *of_vertex = NULL;
  g_autofree guint8 *is_taken = NULL;
  guint next = 0;

  if (pins == NULL)
    return pt_partition_ref (partition);
  rank = g_new (guint32, partition->n_groups);
  of_vertex = g_new (guint32, partition->n_vertices);
  is_taken = g_new0 (guint8, partition->n_groups);
  memset (rank, 0xff, partition->n_groups * sizeof *rank);
  for (guint v = 0; v < partition->n_vertices; v++)
    if (pins[v] != PT_NONE)
      {
        rank[partition->group[v]] = pins[v];
        if (pins[v] < partition->n_groups)
          is_taken[pins[v]] = TRUE;
      }
  for (guint g = 0; g < partition->n_groups; g++)
    if (rank[g] == PT_NONE)
      {
        while (is_taken[next])
          next++;
        rank[g] = next++;
      }
  for (guint v = 0; v < partition->n_vertices; v++)
    of_vertex[v] = rank[partition->group[v]];
  return pt_partition_new (partition->n_vertices, of_vertex);
}
