/* Which rows the load bars have, and in what order. */

#include "render/charts/pt-bars-private.h"

/* On a larger machine only the first idle rank under each heading has a row. */
#define MAX_UNFOLDED_RANKS 32

typedef struct
{
  PtBars *bars;
  const PtLoads *before;
  const PtTopology *machine;
  guint heading;     /* The latest, as a row. */
  gboolean has_idle; /* It has a row for an idle rank. */
} Listing;

static gboolean
was_used (const PtLoads *before, guint group)
{
  return group < before->n_groups && before->group[group].size > 0;
}

static void
list_rank (Listing *self, guint rank)
{
  const PtTopology *machine = self->machine;
  GArray *rows = self->bars->rows;
  guint32 above = rows->len > 0 ? pt_bars_get_row (self->bars, self->heading)->group : PT_NONE;
  gboolean was_idle = !was_used (self->before, rank);

  if (above == PT_NONE || machine->home[above] != machine->home[rank] ||
      machine->speed[above] != machine->speed[rank])
    {
      PtBarsRow heading = { rank, TRUE };

      heading.begins_site = above != PT_NONE &&
                            pt_topology_get_link_level (machine, above, rank) == PT_LEVEL_WIDE_AREA;
      self->heading = rows->len;
      self->has_idle = FALSE;
      g_array_append_val (rows, heading);
    }

  if (was_idle && self->has_idle && !was_used (self->bars->loads, rank) &&
      machine->n_ranks > MAX_UNFOLDED_RANKS)
    g_array_index (rows, PtBarsRow, self->heading).n_folded++;
  else
    g_array_append_vals (rows, &(PtBarsRow){ rank }, 1);
  self->has_idle |= was_idle;
}

/* A hostfile may name a host twice, so the tree gives the order, and not the ranks' numbers. */
static void
list_cluster (Listing *self, guint cluster) /* NOLINT(misc-no-recursion): PT_MAX_PATH deep */
{
  const PtCluster *node = &self->machine->clusters[cluster];

  for (guint i = 0; i < node->n_children; i++)
    {
      PtChild child = self->machine->children[node->first_child + i];

      if (child.cluster != PT_NONE)
        list_cluster (self, child.cluster);
      else
        list_rank (self, child.lowest_rank);
    }
}

void
pt_bars_keep_rows (PtBars *self, const PtLoads *before)
{
  g_array_set_size (self->rows, 0);
  if (self->graph->machine != NULL)
    {
      list_cluster (&(Listing){ self, before, self->graph->machine }, PT_WHOLE_GRID);
      return;
    }

  for (guint32 group = 0; group < self->loads->n_groups; group++)
    if (was_used (self->loads, group) || was_used (before, group))
      g_array_append_vals (self->rows, &(PtBarsRow){ group }, 1);
}

guint
pt_bars_count_rows (const PtBars *self)
{
  return self->rows->len + (self->has_new_slot ? 1 : 0);
}
