#include "model/machine/pt-topology-builder.h"

typedef struct
{
  const char *name; /* Borrowed from its key. */
  guint32 parent;
  guint level;
} Draft;

struct _PtTopologyBuilder
{
  GArray *drafts;
  GArray *home;
  GArray *speeds;
  guint32 speed;
  PtLevelCost link[PT_MAX_PATH + 1];
  GHashTable *numbers; /* From "PARENT/NAME" to the draft's index. */
};

PtTopologyBuilder *
pt_topology_builder_new (void)
{
  PtTopologyBuilder *self = g_new0 (PtTopologyBuilder, 1);
  Draft grid = { "", PT_NONE, 0 };

  self->drafts = g_array_new (FALSE, FALSE, sizeof (Draft));
  self->home = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->speeds = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->speed = PT_HUNDREDTHS;
  for (guint level = 0; level <= PT_MAX_PATH; level++)
    self->link[level].factor = PT_HUNDREDTHS;
  self->numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_array_append_val (self->drafts, grid);
  return self;
}

void
pt_topology_builder_free (PtTopologyBuilder *self)
{
  g_array_unref (self->drafts);
  g_array_unref (self->home);
  g_array_unref (self->speeds);
  g_hash_table_unref (self->numbers);
  g_free (self);
}

static const Draft *
get_draft (const PtTopologyBuilder *self, guint index)
{
  return &g_array_index (self->drafts, Draft, index);
}

guint
pt_topology_builder_enter (PtTopologyBuilder *self, guint parent, const char *name)
{
  g_autofree char *key = g_strdup_printf ("%u/%s", parent, name);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, key));
  Draft draft = { strchr (key, '/') + 1, parent, get_draft (self, parent)->level + 1 };

  g_return_val_if_fail (draft.level <= PT_MAX_PATH, parent);

  if (number != 0)
    return number;
  number = self->drafts->len;
  g_array_append_val (self->drafts, draft);
  g_hash_table_insert (self->numbers, g_steal_pointer (&key), GUINT_TO_POINTER (number));
  return number;
}

void
pt_topology_builder_add_ranks (PtTopologyBuilder *self, guint cluster, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      g_array_append_val (self->home, cluster);
      g_array_append_val (self->speeds, self->speed);
    }
}

void
pt_topology_builder_set_speed (PtTopologyBuilder *self, guint32 speed)
{
  g_return_if_fail (speed >= 1 && speed <= PT_MAX_HUNDREDTHS);

  self->speed = speed;
}

void
pt_topology_builder_set_link (PtTopologyBuilder *self, guint level, PtLevelCost cost)
{
  g_return_if_fail (level <= PT_MAX_PATH && cost.factor <= PT_MAX_HUNDREDTHS);
  g_return_if_fail (cost.startup >= 0 && cost.startup <= PT_MAX_WEIGHT);

  self->link[level] = cost;
}

guint
pt_topology_builder_get_n_ranks (const PtTopologyBuilder *self)
{
  return self->home->len;
}

/* Counts the levels and clusters of @topology. Ranks come in ascending order, so the first to
 * reach a cluster is its lowest, and the clusters of a level are met in order of color.
 *
 * Returns: (transfer full): the final number of each draft, or PT_NONE if it has no rank. */
static guint32 *
number_drafts (const PtTopologyBuilder *self, PtTopology *topology)
{
  guint32 *number = g_new (guint32, self->drafts->len);
  guint n_colors[PT_MAX_PATH + 1] = { 0 };

  memset (number, 0xff, self->drafts->len * sizeof *number);
  for (guint rank = 0; rank < self->home->len; rank++)
    for (guint32 d = g_array_index (self->home, guint32, rank);
         d != PT_NONE && number[d] == PT_NONE; d = get_draft (self, d)->parent)
      number[d] = n_colors[get_draft (self, d)->level]++;

  for (guint level = 0; level <= PT_MAX_PATH && n_colors[level] > 0; level++)
    {
      topology->n_levels++;
      topology->n_clusters += n_colors[level];
      topology->first_cluster[level + 1] = topology->n_clusters;
    }
  for (guint d = 0; d < self->drafts->len; d++)
    if (number[d] != PT_NONE)
      number[d] += topology->first_cluster[get_draft (self, d)->level];
  return number;
}

static void
count_members (PtTopology *topology)
{
  guint n_children = 0;

  for (guint rank = topology->n_ranks; rank-- > 0;)
    {
      PtCluster *home = &topology->clusters[topology->home[rank]];

      home->lowest_rank = rank;
      home->n_ranks++;
      home->n_children++;
    }
  for (guint c = topology->n_clusters - 1; c > PT_WHOLE_GRID; c--)
    {
      const PtCluster *cluster = &topology->clusters[c];
      PtCluster *parent = &topology->clusters[cluster->parent];

      parent->lowest_rank = MIN (parent->lowest_rank, cluster->lowest_rank);
      parent->n_ranks += cluster->n_ranks;
      parent->n_children++;
    }
  for (guint c = 0; c < topology->n_clusters; c++)
    {
      topology->clusters[c].first_child = n_children;
      n_children += topology->clusters[c].n_children;
    }
}

/* Each rank enters itself, and every cluster of which it is the lowest, among their siblings. */
static void
list_children (PtTopology *topology)
{
  g_autofree guint *listed = g_new0 (guint, topology->n_clusters);

  topology->children = g_new (PtChild, topology->n_ranks + topology->n_clusters - 1);
  for (guint rank = 0; rank < topology->n_ranks; rank++)
    {
      PtChild child = { PT_NONE, rank };

      for (guint32 c = topology->home[rank]; c != PT_NONE; c = topology->clusters[c].parent)
        {
          topology->children[topology->clusters[c].first_child + listed[c]++] = child;
          if (topology->clusters[c].lowest_rank != rank)
            break;
          child.cluster = c;
        }
    }
}

PtTopology *
pt_topology_builder_end (const PtTopologyBuilder *self)
{
  g_autofree guint32 *number = NULL;
  PtTopology *topology;

  g_return_val_if_fail (self->home->len > 0, NULL);

  topology = g_atomic_rc_box_new0 (PtTopology);
  number = number_drafts (self, topology);
  topology->clusters = g_new0 (PtCluster, topology->n_clusters);
  for (guint d = 0; d < self->drafts->len; d++)
    if (number[d] != PT_NONE)
      {
        const Draft *draft = get_draft (self, d);

        topology->clusters[number[d]] = (PtCluster){
          .name = g_strdup (draft->name),
          .parent = d == PT_WHOLE_GRID ? PT_NONE : number[draft->parent],
          .level = draft->level,
          .lowest_rank = PT_NONE,
        };
      }

  topology->n_ranks = self->home->len;
  topology->home = g_new (guint32, topology->n_ranks);
  for (guint rank = 0; rank < topology->n_ranks; rank++)
    topology->home[rank] = number[g_array_index (self->home, guint32, rank)];
  topology->speed = g_memdup2 (self->speeds->data, topology->n_ranks * sizeof *topology->speed);
  memcpy (topology->link, self->link, sizeof topology->link);

  count_members (topology);
  list_children (topology);
  return topology;
}
