/* The problem: moving one vertex at a time never takes a whole group to a better rank. The method
 * is the pairwise exchange heuristic for quadratic assignment, on the graph of the groups: a group
 * moves to an idle rank, or trades ranks with another group of the same speed.
 *
 * Refinement follows and balances the loads again, so a move is judged by the load that all ranks
 * would then share. If rank r has the speed s, the work w and the communication c, and each w / s +
 * c equals t, then t = (sum of w + sum of s c) / (sum of s). That is only an estimate, and no Tk
 * comes from here.
 *
 * After one contraction, a proposal takes O(levels) for each link of the groups that it moves. */

#include "solve/mapping/pt-rank-choice.h"

#define PROPOSALS_A_GROUP 40
#define MAX_LINKS_READ 1000000

typedef struct
{
  PtRankChoice *choice;
  const PtCoarseGraph *groups;
  guint32 *group_of;
  double work;  /* The numerator of t, */
  double speed; /* and its denominator. */
  gsize n_links_read;
} Exchange;

static double
get_speed (const Exchange *self, guint32 rank)
{
  return (double) self->choice->graph->machine->speed[rank] / PT_HUNDREDTHS;
}

/* Returns: what the links of group @g, which may be PT_NONE, add to the numerator. A link between
 * two groups that trade ranks is counted twice, but costs the same before and after. */
static double
weigh_links (Exchange *self, guint32 g)
{
  const PtCoarseGraph *groups = self->groups;
  const guint32 *rank = self->choice->rank;
  double sum = 0;

  if (g == PT_NONE)
    return 0;
  for (guint arc = groups->first_arc[g]; arc < groups->first_arc[g + 1]; arc++)
    {
      guint32 other = rank[groups->neighbour[arc]];

      sum += (get_speed (self, rank[g]) + get_speed (self, other)) *
             (double) pt_machine_time_link (self->choice->graph, rank[g], other,
                                            groups->arc_ticks[arc]);
      self->n_links_read++;
    }
  return sum;
}

/* Exchanges whatever the ranks @a and @b hold. */
static void
trade (Exchange *self, guint32 a, guint32 b)
{
  guint32 on_a = self->group_of[a], on_b = self->group_of[b];

  self->group_of[a] = on_b;
  self->group_of[b] = on_a;
  if (on_a != PT_NONE)
    self->choice->rank[on_a] = b;
  if (on_b != PT_NONE)
    self->choice->rank[on_b] = a;
}

static gboolean
is_pinned (const Exchange *self, guint32 g)
{
  return g != PT_NONE && self->groups->pin[g] != PT_NONE;
}

/* Returns: any rank, or as often one that shares a host with a neighbour of group @g. */
static guint32
draw_rank (const Exchange *self, guint g, PtRandom *random)
{
  const PtTopology *machine = self->choice->graph->machine;
  guint first = self->groups->first_arc[g], degree = self->groups->first_arc[g + 1] - first;
  const PtCluster *host;
  guint32 neighbour;

  if (degree == 0 || pt_random_below (random, 2) == 0)
    return pt_random_below (random, machine->n_ranks);
  neighbour = self->groups->neighbour[first + pt_random_below (random, degree)];
  host = &machine->clusters[machine->home[self->choice->rank[neighbour]]];
  return machine->children[host->first_child + pt_random_below (random, host->n_children)]
      .lowest_rank;
}

static void
propose (Exchange *self, gboolean forced, PtRandom *random)
{
  guint32 g = pt_random_below (random, self->choice->n_groups);
  guint32 from = self->choice->rank[g], to = draw_rank (self, g, random),
          other = self->group_of[to];
  double faster = get_speed (self, to) - get_speed (self, from), work;

  if (is_pinned (self, g) || is_pinned (self, other) ||
      (!forced && other != PT_NONE && faster != 0))
    return;
  work = self->work - weigh_links (self, g) - weigh_links (self, other);
  trade (self, from, to);
  work += weigh_links (self, g) + weigh_links (self, other);
  if (forced || work / (self->speed + faster) < (1 - 1e-9) * self->work / self->speed)
    {
      self->work = work;
      self->speed += other == PT_NONE ? faster : 0;
    }
  else
    trade (self, from, to);
}

void
pt_rank_choice_improve (PtRankChoice *self,
                        const PtCoarseGraph *level,
                        const guint32 *group,
                        gboolean perturb,
                        PtRandom *random,
                        const PtStop *stop)
{
  g_autoptr (PtCoarseGraph) groups = pt_coarse_graph_contract (level, group, self->n_groups, stop);
  g_autofree guint32 *group_of = pt_rank_choice_invert (self);
  Exchange exchange = { self, groups, group_of };

  if (groups == NULL)
    return;
  for (guint g = 0; g < self->n_groups && !pt_stop_poll (stop, g); g++)
    {
      exchange.work += (double) groups->vertex_ticks[g] + weigh_links (&exchange, g) / 2;
      exchange.speed += get_speed (&exchange, self->rank[g]);
    }
  for (guint i = 0; i < PROPOSALS_A_GROUP * self->n_groups &&
                    exchange.n_links_read < MAX_LINKS_READ && !pt_stop_poll (stop, i);
       i++)
    propose (&exchange, FALSE, random);
  if (perturb)
    propose (&exchange, TRUE, random);
}
