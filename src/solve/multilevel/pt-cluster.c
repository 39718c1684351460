/* Each vertex that is still alone joins the neighbour, or the neighbour's cluster, to which it has
 * the heaviest edge for that cluster's size. Unlike matching, this also shrinks stars. */

#include "solve/multilevel/pt-level.h"

/* Vertices are visited at random within a block, and blocks in order, to stay in the cache. */
#define BLOCK 1024

/* A rating is multiplied by this plus a random byte, so that no two cycles coarsen alike. */
#define STEADINESS 1024

/* Joining a cluster rates less than pairing off, which keeps the levels close together. */
#define TAKEN_FACTOR 0.5

/* What choosing among neighbours reads of each, kept together. */
typedef struct
{
  guint32 leader; /* The vertex that stands for its cluster, or PT_NONE while it is alone. */
  guint32 size;   /* Of the cluster, kept by its leader; likewise @ticks. */
  gint64 ticks;
} Member;

typedef struct
{
  const PtLevel *level;
  const PtClusterRules *rules;
  Member *member;
  guint32 *waiting; /* By heaviest neighbour, the last vertex that could join none. */
  guint n_free;
} Clustering;

static inline guint
get_leader (const Clustering *self, guint v)
{
  return self->member[v].leader == PT_NONE ? v : self->member[v].leader;
}

static inline gboolean
may_join (const Clustering *self, guint v, guint leader)
{
  const PtClusterRules *rules = self->rules;
  const Member *a = &self->member[v], *b = &self->member[leader];

  return a->ticks + b->ticks <= rules->most_ticks && a->size + b->size <= rules->most_size &&
         (rules->label == NULL || rules->label[v] == rules->label[leader]) &&
         (self->level->n_pins == 0 || self->level->pin[v] == self->level->pin[leader]) &&
         (!rules->pairs_only || b->leader == PT_NONE);
}

static guint
choose_neighbour (const Clustering *self, guint v, guint64 noise)
{
  const PtLevel *level = self->level;
  guint chosen = PT_NONE;
  float best = 0;

  for (guint arc = level->first_arc[v]; arc < level->first_arc[v + 1]; arc++)
    {
      guint leader = get_leader (self, level->neighbour[arc]);
      float ticks = (float) level->arc_ticks[arc];
      float rating;

      noise *= 0x9e3779b97f4a7c15U;
      rating = ticks * ticks * (float) (int) (STEADINESS + (noise >> 56)) /
               (float) self->member[leader].size;
      rating *= self->member[leader].leader != PT_NONE ? (float) TAKEN_FACTOR : 1;
      if (rating > best && may_join (self, v, leader))
        {
          best = rating;
          chosen = leader;
        }
    }
  return chosen;
}

/* Leaves of a full cluster, and vertices with no edge, can only join others like themselves. */
static guint
choose_sibling (Clustering *self, guint v)
{
  const PtLevel *level = self->level;
  guint degree = level->first_arc[v + 1] - level->first_arc[v];
  guint parent = degree > 0 ? level->neighbour[level->first_arc[v]] : level->n_vertices;
  guint sibling = self->waiting[parent] - 1;

  if (degree > 2)
    return PT_NONE;
  if (sibling != PT_NONE && self->member[sibling].leader == PT_NONE && may_join (self, v, sibling))
    return sibling;
  self->waiting[parent] = v + 1;
  return PT_NONE;
}

static void
visit (Clustering *self, guint v, PtRandom *random)
{
  guint leader;

  if (self->member[v].leader != PT_NONE)
    return;
  leader = choose_neighbour (self, v, pt_random_next (random) | 1);
  if (leader == PT_NONE)
    leader = choose_sibling (self, v);
  if (leader == PT_NONE)
    return;

  self->member[v].leader = self->member[leader].leader = leader;
  self->member[leader].size += self->member[v].size;
  self->member[leader].ticks += self->member[v].ticks;
  self->n_free -= self->level->pin[v] == PT_NONE;
}

static guint
number_clusters (const Clustering *self, guint32 *cluster)
{
  guint n_clusters = 0;

  for (guint v = 0; v < self->level->n_vertices; v++)
    {
      cluster[v] = n_clusters;
      n_clusters += get_leader (self, v) == v;
    }
  for (guint v = 0; v < self->level->n_vertices; v++)
    cluster[v] = cluster[get_leader (self, v)];
  return n_clusters;
}

guint
pt_level_cluster (const PtLevel *self,
                  const PtClusterRules *rules,
                  PtRandom *random,
                  const PtBrake *brake,
                  guint32 *cluster)
{
  guint n = self->n_vertices;
  g_autofree Member *member = g_new (Member, n);
  g_autofree guint32 *waiting = g_new0 (guint32, n + 1);
  Clustering clustering = { self, rules, member, waiting, self->n_free };
  guint32 order[BLOCK];

  for (guint v = 0; v < n; v++)
    member[v] = (Member){ PT_NONE, self->size[v], self->vertex_ticks[v] };

  for (guint start = 0; start < n; start += BLOCK)
    {
      guint length = MIN (BLOCK, n - start);

      if (pt_brake_is_on (brake))
        return 0;
      for (guint i = 0; i < length; i++)
        order[i] = start + i;
      pt_random_shuffle (random, order, length);
      for (guint i = 0; i < length && clustering.n_free > rules->fewest_free; i++)
        visit (&clustering, order[i], random);
    }
  return number_clusters (&clustering, cluster);
}
