#include "broadcast/pt-sets.h"

/* Fills in the set of a @cluster that holds the root, in its child @holder. The other masters are
 * lowest ranks, and so are in order already: those above the root follow it, then those below. */
static void
rotate_to_root (const PtTopology *topology,
                guint32 cluster,
                PtChild holder,
                guint root,
                guint32 *sets)
{
  const PtCluster *parent = &topology->clusters[cluster];
  const PtChild *children = topology->children + parent->first_child;
  guint32 *set = sets + parent->first_child;
  guint above = 0;

  while (above < parent->n_children && children[above].lowest_rank <= root)
    above++;

  *set++ = root;
  for (guint i = 0; i < parent->n_children; i++)
    {
      guint32 master = children[(above + i) % parent->n_children].lowest_rank;

      if (master != holder.lowest_rank)
        *set++ = master;
    }
  g_assert (set == sets + parent->first_child + parent->n_children);
}

guint32 *
pt_sets_new (const PtTopology *topology, guint root)
{
  guint n_children = topology->n_ranks + topology->n_clusters - 1;
  guint32 *sets;
  PtChild holder = { PT_NONE, root };

  g_return_val_if_fail (root < topology->n_ranks, NULL);

  sets = g_new (guint32, n_children);
  for (guint i = 0; i < n_children; i++)
    sets[i] = topology->children[i].lowest_rank;
  for (guint32 c = topology->home[root]; c != PT_NONE; c = topology->clusters[c].parent)
    {
      rotate_to_root (topology, c, holder, root, sets);
      holder = (PtChild){ c, topology->clusters[c].lowest_rank };
    }
  return sets;
}

guint
pt_binomial_first_distance (guint size)
{
  return size < 2 ? 0 : 1U << (g_bit_storage (size - 1) - 1);
}

static void
add_cell (PtStageTable *self, guint32 cluster, const guint32 *ranks, guint n_ranks)
{
  PtStageCell cell = { cluster, self->ranks->len, n_ranks };

  g_array_append_val (self->cells, cell);
  g_array_append_vals (self->ranks, ranks, n_ranks);
}

/* Adds the stage that is number @step within @level.
 *
 * Returns: FALSE if the level has no such stage. */
static gboolean
add_stage (PtStageTable *self,
           const PtTopology *topology,
           const guint32 *sets,
           guint level,
           guint step)
{
  PtStage stage = { level, self->cells->len, 0 };

  for (guint c = topology->first_cluster[level]; c < topology->first_cluster[level + 1]; c++)
    {
      const guint32 *set = sets + topology->clusters[c].first_child;
      guint size = topology->clusters[c].n_children;
      guint distance = level == PT_LEVEL_WIDE_AREA ? 0 : pt_binomial_first_distance (size) >> step;

      if (distance == 0 && step == 0)
        add_cell (self, c, set, size);
      for (guint i = 0; distance > 0 && i + distance < size; i += 2 * distance)
        add_cell (self, c, (guint32[]){ set[i], set[i + distance] }, 2);
    }

  stage.n_cells = self->cells->len - stage.first_cell;
  if (stage.n_cells > 0)
    g_array_append_val (self->stages, stage);
  return stage.n_cells > 0;
}

PtStageTable *
pt_stage_table_new (const PtTopology *topology, guint root)
{
  g_autofree guint32 *sets = pt_sets_new (topology, root);
  PtStageTable *self = g_new (PtStageTable, 1);

  self->stages = g_array_new (FALSE, FALSE, sizeof (PtStage));
  self->cells = g_array_new (FALSE, FALSE, sizeof (PtStageCell));
  self->ranks = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (guint level = 0; level < topology->n_levels; level++)
    for (guint step = 0; add_stage (self, topology, sets, level, step); step++)
      ;
  return self;
}

void
pt_stage_table_free (PtStageTable *self)
{
  g_array_unref (self->stages);
  g_array_unref (self->cells);
  g_array_unref (self->ranks);
  g_free (self);
}

static void
append_cell (const PtStageTable *self, const PtStageCell *cell, const guint32 *names, GString *text)
{
  const guint32 *ranks = &g_array_index (self->ranks, guint32, cell->first_rank);

  for (guint i = 0; i < cell->n_ranks; i++)
    g_string_append_printf (text, "%c%u", i == 0 ? '{' : ',',
                            names != NULL ? names[ranks[i]] : ranks[i]);
  g_string_append_c (text, '}');
}

char *
pt_stage_table_dup_cell (const PtStageTable *self, const PtStageCell *cell, const guint32 *names)
{
  GString *text = g_string_new (NULL);

  append_cell (self, cell, names, text);
  return g_string_free (text, FALSE);
}

char *
pt_stage_table_dup_stage (const PtStageTable *self, guint stage)
{
  const PtStage *row = &g_array_index (self->stages, PtStage, stage);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < row->n_cells; i++)
    {
      if (i > 0)
        g_string_append_c (text, ' ');
      append_cell (self, &g_array_index (self->cells, PtStageCell, row->first_cell + i), NULL,
                   text);
    }
  return g_string_free (text, FALSE);
}
